"""The backgrounds and props of The Long Dusk. paint.py runs these."""
