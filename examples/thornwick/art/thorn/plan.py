"""A map in the making, and its TMX file. Places and lengths are in tiles, and depths in pixels."""

import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from .grounds import STEPS
from .sprite import Sprite, Tones
from .tilesets import HEAD, Props, Tiles

_FIRST_PROP = 10001
_THINGS = r'name="Things"[^>]*>\n(.*?) </objectgroup>'


class Plan:
    """A region is an array of how deep inside it each corner of the grid lies."""

    def __init__(self, name: str, width: int, height: int, tiles: Tiles, props: Props) -> None:
        self.name, self.width, self.height, self.tiles, self.props = name, width, height, tiles, props
        self.corners = Sprite(width + 1, height + 1, width)
        self.dice = self.corners.dice
        self.layers: dict[str, Tones] = {}
        self.scenery: list[tuple[str, float, float]] = []
        self.things: list[str] = []
        self.taken: list[tuple[float, float, float]] = []

    def stroke(self, radius: float, *points: float) -> Tones:
        """Make a region along a curve."""
        path = np.reshape(points, (-1, 2)) + 0.5
        for _ in range(3):
            cuts = np.stack([path[:-1] * 0.75 + path[1:] * 0.25, path[:-1] * 0.25 + path[1:] * 0.75], 1)
            path = np.concatenate([path[:1], cuts.reshape(-1, 2), path[-1:]])
        return (radius - self.corners.distance(*path.ravel())) * 16

    def oval(self, x: float, y: float, rx: float, ry: float) -> Tones:
        depth: Tones = (1 - np.hypot((self.corners.x - x) / rx, (self.corners.y - y) / ry)) * min(rx, ry) * 16
        return depth

    def box(self, x: float, y: float, width: float, height: float) -> Tones:
        across, down = self.corners.x - x, self.corners.y - y
        return -union(-across, across - width, -down, down - height) * 16

    def noise(self, size: float, pixels: float) -> Tones:
        return self.corners.grain(size) * pixels

    def depth(self, region: Tones, x: float, y: float) -> float:
        x, y = min(max(x, 0), self.width - 0.01), min(max(y, 0), self.height - 0.01)
        around = region[int(y) : int(y) + 2, int(x) : int(x) + 2]
        return float(np.array([1 - y % 1, y % 1]) @ around @ np.array([1 - x % 1, x % 1]))

    def layer(self, name: str, tile: Callable[[int, int], int]) -> None:
        self.layers[name] = np.array([[tile(x, y) for x in range(self.width)] for y in range(self.height)])

    def ground(self, ground: str, region: Tones) -> None:
        steps = np.array(STEPS)[abs(region[..., None] - np.array(STEPS)).argmin(2)]

        def tile(x: int, y: int) -> int:
            corners = tuple(int(step) for step in steps[y : y + 2, x : x + 2].ravel())
            if max(corners) <= -9 and ground != "cliff":
                return 0
            variant = self.dice.randint(12) if min(corners) >= 9 else 0
            return self.tiles.ground(ground, corners, y % 4 * 4 + x % 4 if ground == "cliff" else variant)

        self.layer(ground.capitalize(), tile)

    def sprinkle(self, name: str, kinds: Sequence[tuple[Sequence[Sprite], Tones, float]]) -> None:
        """Make a layer of small details, from their tiles, their regions and the chance of each cell."""

        def tile(x: int, y: int) -> int:
            for sprites, region, chance in kinds:
                if self.depth(region, x + 0.5, y + 0.5) > 6 and self.dice.rand() < chance:
                    return self.tiles.add([sprites[self.dice.randint(len(sprites))]])
            return 0

        self.layer(name, tile)

    def put(self, name: str, x: float, y: float) -> None:
        self.scenery.append((name, x, y))
        self.taken.append((x, y, 0.5))

    def furnish(self, table: str) -> None:
        """Stand props where lines such as `barrel: 3 4, 5.5 4` say."""
        for line in table.strip().splitlines():
            name, places = line.split(":")
            for place in places.split(","):
                self.put(name.strip(), *map(float, place.split()))

    def scatter(self, names: str, region: Tones, gap: float, most: int = 9999) -> None:
        """Stand props about a region, each `gap` from the rest. Some stand just off the map, and lean in."""
        for x, y in self.dice.uniform((-1, 0), (self.width + 1, self.height + 3), (12000, 2)):
            if (
                most
                and self.depth(region, x, y) > 0
                and all(math.hypot(x - a, y - b) > gap / 2 + room for a, b, room in self.taken)
            ):
                self.scenery.append((str(self.dice.choice(names.split())), x, y))
                self.taken.append((x, y, gap / 2))
                most -= 1

    def thing(self, kind: str, name: str, *points: float) -> None:
        """Mark where the game puts objects of a class; or with no class, a spot."""
        for x, y in zip(points[::2], points[1::2], strict=True):
            label = f' name="{name}"' * bool(name) + f' type="{kind}"' * bool(kind)
            self.things.append(f'{label} x="{x * 16:.0f}" y="{y * 16:.0f}"><point/></object>')
            self.taken.append((x, y, 2.5 if kind.endswith("lair") else 1.5))

    def way(self, name: str, x: float, y: float, width: float, height: float) -> None:
        place = f'x="{x * 16:.0f}" y="{y * 16:.0f}" width="{width * 16:.0f}" height="{height * 16:.0f}"'
        self.things.append(f' name="{name}" type="way" {place}/>')

    def _scenery(self, first_id: int, *, flat: bool) -> str:
        lines = ""
        for i, (name, x, y) in enumerate(sorted(self.scenery, key=lambda p: p[2]), first_id):
            if self.props.props[name].flat == flat:
                s, gid = self.props.props[name].frames[0], _FIRST_PROP + self.props.ids[name]
                place = f'x="{round(x * 16) - s.width // 2}" y="{round(y * 16)}"'
                lines += f'  <object id="{i}" gid="{gid}" {place} width="{s.width}" height="{s.height}"/>\n'
        return lines

    def write(self, folder: Path) -> None:
        """Write the map. A layer `Things` that is already in its file is kept, with any edits."""
        path = folder / f"{self.name}.tmx"
        things = "".join(f'  <object id="{i}"{t}\n' for i, t in enumerate(self.things, 1))
        if path.exists() and (kept := re.search(_THINGS, path.read_text(), re.S)):
            things = kept[1]
        first_id = max(map(int, re.findall(r'<object id="(\d+)"', things))) + 1
        next_id = first_id + len(self.scenery)
        size = f'width="{self.width}" height="{self.height}"'
        text = (
            f'{HEAD}<map version="1.8" orientation="orthogonal" renderorder="right-down" {size}'
            f' tilewidth="16" tileheight="16" nextlayerid="30" nextobjectid="{next_id}">\n'
            f' <tileset firstgid="1" source="{self.tiles.name}.tsx"/>\n'
            f' <tileset firstgid="{_FIRST_PROP}" source="props.tsx"/>\n'
        )
        for i, (name, cells) in enumerate(self.layers.items(), 5):
            rows = ",\n".join(",".join(map(str, row)) for row in cells)
            hidden = ' visible="0"' * (name == "Collision")
            text += f' <layer id="{i}" name="{name}" {size}{hidden}>\n'
            text += f'  <data encoding="csv">\n{rows}\n</data>\n </layer>\n'
        path.write_text(
            f'{text} <objectgroup id="1" name="Flat scenery">\n'
            '  <properties><property name="sort" type="bool" value="false"/></properties>\n'
            f"{self._scenery(first_id, flat=True)} </objectgroup>\n"
            f' <objectgroup id="2" name="Scenery">\n{self._scenery(first_id, flat=False)} </objectgroup>\n'
            f' <objectgroup id="3" name="Things">\n{things} </objectgroup>\n'
            ' <imagelayer id="4" name="Above: light" locked="1">\n'
            f'  <image source="{self.name}_light.png"/>\n </imagelayer>\n</map>\n'
        )


def union(*regions: Tones) -> Tones:
    joined: Tones = np.max(regions, 0)
    return joined


def without(region: Tones, *others: Tones) -> Tones:
    return -union(-region, *others)
