"""Tiled tilesets: one of 16-pixel tiles in a sheet, and one of separate pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from . import grounds
from .figure import Box
from .sprite import Sprite, sheet

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n'


def _details(boxes: Sequence[Box], frames: Sequence[int], milliseconds: int) -> str:
    """Give a tile's collision shapes and animation."""
    shapes = "".join(
        f'<object id="{i}" x="{x}" y="{y}" width="{width}" height="{height}"/>'
        for i, (x, y, width, height) in enumerate(boxes, 1)
    )
    shown = "".join(f'<frame tileid="{frame}" duration="{milliseconds}"/>' for frame in frames)
    return f"<objectgroup>{shapes}</objectgroup>" * bool(boxes) + f"<animation>{shown}</animation>" * (
        len(frames) > 1
    )


class Tiles:
    """A sheet that grows as maps ask for tiles. Its grounds are terrains, for Tiled's terrain brush."""

    def __init__(self, name: str, terrains: Sequence[str]) -> None:
        self.name = name
        self.sprites: list[Sprite] = []
        self.known: dict[bytes, int] = {}
        self.details = self.terrains = ""
        for ground in terrains:
            self.terrains += f'  <wangset name="{ground}" type="corner" tile="-1">\n'
            self.terrains += f'   <wangcolor name="{ground}" color="#ff8000" tile="-1" probability="1"/>\n'
            for a, b, c, d in list(product((0, 1), repeat=4))[1:]:
                gid = self.ground(ground, tuple(inside * 18 - 9 for inside in (a, b, c, d)), 0)
                self.terrains += f'   <wangtile tileid="{gid - 1}" wangid="0,{b},0,{d},0,{c},0,{a}"/>\n'
            self.terrains += "  </wangset>\n"

    def add(self, frames: Sequence[Sprite], boxes: Sequence[Box] = ()) -> int:
        """Give a tile's number in a map, or 0 if it is empty."""
        if not frames[0].ink.any():
            return 0
        key = b"".join(frame.ink.tobytes() for frame in frames) + repr(boxes).encode()
        if key not in self.known:
            first = len(self.sprites)
            self.known[key] = first + 1
            self.sprites += frames
            if details := _details(boxes, range(first, len(self.sprites)), 260):
                self.details += f' <tile id="{first}">{details}</tile>\n'
        return self.known[key]

    def ground(self, ground: str, corners: grounds.Corners, variant: int) -> int:
        frames = [
            grounds.tile(ground, corners, variant, i) for i in range(4 if ground in grounds.FLOWING else 1)
        ]
        boxes: list[Box] = []
        if ground in grounds.BLOCKING:
            depth = grounds.Patch(corners, 0, 0).depth
            boxes = [(x, y, 8, 8) for y in (0, 8) for x in (0, 8) if depth[y + 12, x + 12] > 0]
        return self.add(frames, [(0, 0, 16, 16)] if len(boxes) == 4 else boxes)

    def write(self, folder: Path) -> None:
        picture = sheet(self.sprites, 30)
        picture.save(folder / f"{self.name}.png")
        (folder / f"{self.name}.tsx").write_text(
            f'{HEAD}<tileset version="1.8" name="{self.name}" tilewidth="16" tileheight="16"'
            f' tilecount="{picture.height // 16 * 30}" columns="30">\n'
            f' <image source="{self.name}.png" width="{picture.width}" height="{picture.height}"/>\n'
            f"{self.details} <wangsets>\n{self.terrains} </wangsets>\n</tileset>\n"
        )


@dataclass
class Prop:
    """A piece of scenery. It blocks `foot`: a width and height, centred, 3 pixels above its bottom."""

    frames: list[Sprite]
    foot: tuple[int, int] | None = None
    flat: bool = False
    milliseconds: int = 150
    boxes: Sequence[Box] = ()


class Props:
    """A collection of pictures, most of them tall, which characters pass behind."""

    def __init__(self, props: dict[str, Prop]) -> None:
        self.props = props
        self.ids: dict[str, int] = {}
        count = 0
        for name, prop in props.items():
            self.ids[name] = count
            count += len(prop.frames)

    def write(self, folder: Path) -> None:
        tiles = []
        for name, prop in self.props.items():
            first, width, height = self.ids[name], prop.frames[0].width, prop.frames[0].height
            boxes = list(prop.boxes)
            if prop.foot:
                boxes.append(((width - prop.foot[0]) // 2, height - 3 - prop.foot[1], *prop.foot))
            details = _details(boxes, range(first, first + len(prop.frames)), prop.milliseconds)
            for i, frame in enumerate(prop.frames):
                file = f"props/{name}.png" if i == 0 else f"props/{name}-{i}.png"
                frame.save(folder / file)
                image = f'<image width="{width}" height="{height}" source="{file}"/>'
                tiles.append(f' <tile id="{first + i}">{image}{details * (i == 0)}</tile>\n')
        widest = max(prop.frames[0].width for prop in self.props.values())
        tallest = max(prop.frames[0].height for prop in self.props.values())
        (folder / "props.tsx").write_text(
            f'{HEAD}<tileset version="1.8" name="props" tilewidth="{widest}" tileheight="{tallest}"'
            f' tilecount="{len(tiles)}" columns="0">\n{"".join(tiles)}</tileset>\n'
        )
