"""The music, ambience and effects of Evenmere."""
