"""The map of the barrow's inside."""

from pathlib import Path

import numpy as np

from . import crypt
from .light import torchlight
from .plan import Plan, union, without
from .tilesets import Props, Tiles

# The king's hall, the gate, the shrine's room, the pillared hall, the entry, the crypt and the cistern.
_ROOMS = (
    (18, 3, 20, 13), (27, 16, 2, 4), (23, 20, 10, 4), (26, 24, 4, 4), (19, 28, 18, 10), (26, 38, 4, 4),
    (20, 42, 16, 7), (26, 49, 4, 3), (3, 25, 12, 14), (15, 32, 4, 3), (41, 24, 13, 16), (37, 32, 4, 3),
)  # fmt: skip


def _masonry(m: Plan) -> None:
    floor = np.zeros((m.height + 4, m.width + 2), bool)
    for x, y, width, height in _ROOMS:
        floor[y : y + height, x : x + width] = True
    lower, upper = np.roll(floor, -1, 0) & ~floor, np.roll(floor, -2, 0) & ~floor
    seen = np.pad(floor | lower | upper, 1)
    variants = m.dice.choice([0, 1, 1, 2, 3, 4, 5, 6, 7, 8], floor.shape)
    for name, x_foot, y_foot in m.scenery:
        if name in ("torch", "banner"):
            variants[round(y_foot + 0.3), int(x_foot - 0.4) : int(x_foot + 0.4) + 1] = 0

    def wall(x: int, y: int) -> int:
        if floor[y, x]:
            return 0
        if lower[y, x] or upper[y, x]:
            variant = variants[y + 2 - lower[y, x], x]
            tile = crypt.face(variant, upper=not lower[y, x], left=floor[y, x - 1], right=floor[y, x + 1])
        else:
            tile = crypt.top(seen[y : y + 3, x : x + 3], variants[y, x])
        return m.tiles.add([tile], [(0, 0, 16, 16)])

    rooms = union(*(m.box(*room) for room in _ROOMS))
    pools = union(m.oval(46, 28.4, 3.2, 2.2), m.oval(48.6, 37.4, 4, 1.9)) + m.noise(2, 3)
    m.layer("Floor", lambda x, y: m.tiles.add([crypt.floor(m.dice.randint(21))]) * int(floor[y, x]))
    m.ground("moss", without(union(pools + 30, m.noise(3, 26) - 15), -rooms - 16, m.oval(28, 11, 7, 5)))
    m.ground("pool", pools)
    m.sprinkle("Details", [(crypt.litter(), without(rooms, pools + 8, m.oval(28, 11, 5, 4)), 0.08)])
    m.layer(
        "Shade",
        lambda x, y: (
            m.tiles.add([crypt.shade(above=not floor[y - 1, x], left=not floor[y, x - 1])]) * int(floor[y, x])
        ),
    )
    m.layer("Walls", wall)


def dungeon(tiles: Tiles, props: Props, folder: Path) -> None:
    m = Plan("dungeon", 56, 52, tiles, props)
    m.thing("", "from_field", 28, 48.6)
    m.thing("", "arena", 28, 11)
    m.way("to_field", 26, 51, 4, 1)
    for kind, name, x, y in (
        ("sign", "barrow_sign", 30.8, 47.2),
        ("chest", "key_chest", 9, 26.6),
        ("chest", "barrow_chest", 52, 25.8),
        ("shrine", "barrow_shrine", 24.6, 21.4),
        ("gate", "gate", 28, 20),
        ("throne", "throne", 28, 8.4),
        ("bell_stand", "bell_stand", 30.6, 5.2),
    ):
        m.thing(kind, name, x, y)
    m.thing("bat_lair", "", 22, 43.6, 34, 43.6, 51.5, 29, 43, 36)
    m.thing("archer_lair", "", 21, 30, 35, 30, 28, 30.5)
    m.thing("skeleton_lair", "", 28, 35, 9, 30)
    m.thing("slime_lair", "", 7, 34, 11, 35)
    m.thing("wisp_lair", "", 46, 32.6, 51, 33)
    m.thing(
        "pot", "", 20.7, 47.6, 21.6, 48.4, 35.2, 48.2, 19.8, 37.4, 36.2, 37.4, 32.2, 21, 3.8, 38.2, 42, 25
    )

    m.furnish("""
        dais: 28 6.7
        throne: 28 5
        circle: 28 14.4
        carpet: 28 37.6
        hoard: 24.9 5, 21 4.8, 35 5
        brazier: 22.4 7, 33.6 7, 19.4 15.4, 36.6 15.4, 25.4 33.4, 30.6 33.4
        pillar: 19.2 8, 36.8 8, 19.2 12, 36.8 12, 23 31.6, 33 31.6, 23 36, 24 45.6
        pillar: 32 45.6, 50.6 27.4
        stump: 33 36, 43 38.6, 46.4 28.8
        tomb: 4.6 28.6, 13.4 28.6, 4.6 36.6
        open_tomb: 4.6 32.6, 13.4 38.4
        torch: 20.5 2.6, 35.5 2.6, 25.5 19.6, 30.5 19.6
        torch: 21.5 27.6, 34.5 27.6, 23.5 41.6, 32.5 41.6
        torch: 6.5 24.6, 11.5 24.6, 16.9 31.6, 39 31.6, 51.5 23.6
        banner: 24.5 2.9, 31.5 2.9, 24.5 27.9, 31.5 27.9, 9 24.9
        web: 3.75 24.5, 19.75 27.5, 20.75 41.5, 41.75 23.5, 18.75 2.5
        candles: 7.4 26.4, 10.6 26.6, 6 37.4, 11.8 38.4, 23.6 22.8, 26.2 5.6
        toadstools: 42.4 28, 49 30.6, 53 35.6, 44.4 39.4, 46 25.2, 34.8 46
        barrel: 33.6 48.8
        crate: 20.8 43
    """)
    _masonry(m)
    m.write(folder)
    torchlight(
        m, folder, [(1, 28, 50.5, 90), (0, 24.6, 20.4, 40), (0, 28, 11, 90), (0, 47, 33, 70), (1, 9, 32, 50)]
    )
