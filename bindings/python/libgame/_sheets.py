"""Preparing art: finding the figures in a sheet, and reducing a picture's colours."""

from ._marshal import CData, Color, Rectangle, rgb
from ._native import lib
from ._picture import Picture


def _need_picture(picture: object) -> None:
    if not isinstance(picture, Picture):
        raise TypeError(f"expected a Picture, not {type(picture).__name__}; Picture.load() reads a file")


def _rectangles(numbers: CData, count: int) -> list[Rectangle]:
    return [(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]) for i in range(0, 4 * count, 4)]


def find_figures(sheet: Picture, *, key: Color | None = None, gap: int = 0) -> list[Rectangle]:
    """Gives (x, y, width, height) for each separate figure in a sheet, by rows from the top left.

    The ground is what is clear or of the colour `key`; with neither, the colour of the top left pixel. Pieces
    with at most `gap` pixels between them are one figure.
    """
    _need_picture(sheet)
    color = -1 if key is None else rgb(key)
    return sheet._engine._get_array(
        "int32_t", _rectangles, lib.gm_picture_find_figures, sheet._handle, color, gap
    )


def reduce_colors(picture: Picture, colors: int = 256, *, dither: bool = True) -> Picture:
    """Makes a paletted copy with at most `colors`. `dither` smooths gradients, and spares flat areas."""
    _need_picture(picture)
    return Picture._made_by(
        picture._engine, lib.gm_picture_reduce_colors, picture._handle, colors, bool(dither)
    )
