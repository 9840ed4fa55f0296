"""Saves pictures, and keeps the <image> tags that describe them."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

from . import finish
from .canvas import Canvas
from .shapes import Outline, Point, points

Area = tuple[int, int, int, int]


def _shapes(left: int, top: int, **outlines: Outline | None) -> str:
    text = ""
    for name, outline in outlines.items():
        if outline is not None:
            pairs = ", ".join(f"{x - left:.0f} {y - top:.0f}" for x, y in points(outline))
            text += f' {name}="{pairs}"'
    return text


class Album:
    """Every position given to it is on the page."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tags: list[str] = []

    def _save(self, name: str, picture: Image.Image) -> str:
        picture.save(self.folder / "pictures" / f"{name}.png", optimize=True)
        return f"pictures/{name}.png"

    def background(self, name: str, c: Canvas, rich: bool = False) -> None:
        file = self._save(name, finish.background(c, rich))
        self.tags.append(f'<image name="{name}" file="{file}"/>')

    def walk(self, page: str, c: Canvas, floor: Outline) -> None:
        picture = Image.new("1", (c.w, c.h))
        ImageDraw.Draw(picture).polygon(points(floor).ravel().tolist(), 1)
        self._save(f"{page}_walk", picture)

    def cut_out(self, page: str, c: Canvas, name: str, foundation: str, body: Outline) -> None:
        whole = finish.mask(c.masks[name])
        bounds = whole.getbbox()
        assert bounds
        left, top = bounds[:2]
        file = self._save(name, whole.crop(bounds))
        shapes = _shapes(
            left, top, anchor=[tuple(points(foundation).mean(0))], foundation=foundation, body=body
        )
        self.tags.append(
            f'<image name="{name}" from="{page}" mask="{file}" at="{left} {top}"\n        {shapes}/>'
        )

    def prop(
        self,
        name: str,
        area: Area,
        anchor: Point,
        paint: Callable[[Canvas, float], None],
        *,
        frames: int = 1,
        fps: float = 8,
        depth: float | None = None,
        night: bool = False,
    ) -> None:
        """`paint` is told how far through the loop each frame is. `depth` is the y at which it is sorted."""
        left, top, w, h = area
        columns = next(n for n in (4, 3, 2, 1) if frames % n == 0)
        sheet = Image.new("RGBA", (w * columns, h * frames // columns))
        for i in range(frames):
            c = Canvas(*area, night=night)
            paint(c, i / frames)
            sheet.paste(finish.sprite(c), (i % columns * w, i // columns * h))
        if sheet.width * sheet.height > 60_000:
            sheet = sheet.quantize(256, Image.Quantize.LIBIMAGEQUANT)
        shapes = _shapes(
            left, top, anchor=[anchor], foundation=None if depth is None else [(anchor[0], depth)]
        )
        tag = f'<image name="{name}" file="{self._save(name, sheet)}"{shapes}'
        action = f'<action name="stand" frames="0-{frames - 1}" fps="{fps:g}"/>'
        self.tags.append(f'{tag} grid="{w} {h}">\n    {action}\n  </image>' if frames > 1 else f"{tag}/>")
