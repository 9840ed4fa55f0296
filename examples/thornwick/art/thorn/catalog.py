"""Every piece of scenery that the maps can place, with what it blocks."""

from collections.abc import Callable

from . import buildings, clutter, crypt, plants
from .colors import AMBER, BLUE, CREAM, GOLD, GRASS, LEAF, MOOR, PINE, PLUM, RED, SLATE, WATER, WOOD
from .props import headstone
from .sprite import Sprite
from .tilesets import Prop, Props


def _frames(draw: Callable[[int], Sprite], count: int = 4) -> list[Sprite]:
    return [draw(frame) for frame in range(count)]


def _swaying(seed: int, ramp: int, head: int, count: int) -> Prop:
    return Prop(
        [plants.stalks(seed, ramp, head, count, lean) for lean in (0, 1)], milliseconds=600 + seed * 70
    )


def props() -> Props:
    return Props({
        "hall": Prop([buildings.house(120, 2, RED, WATER)], (120, 60)),
        "cottage": Prop([buildings.house(96, 1, GOLD, PINE)], (96, 44)),
        "farmhouse": Prop([buildings.house(96, 1, GOLD, RED, timbered=False)], (96, 44)),
        "lodge": Prop([buildings.house(88, 1, SLATE, RED)], (88, 44)),
        "forge": Prop(_frames(buildings.forge), (96, 48)),
        "mill": Prop(_frames(buildings.mill, 8), (44, 22), milliseconds=180),
        "stall": Prop([buildings.stall(PINE)], (44, 14)),
        "oak": Prop([plants.oak(1, 31)], (12, 8)),
        "elm": Prop([plants.oak(2, 25)], (10, 8)),
        "ash": Prop([plants.oak(5, 27, GRASS)], (12, 8)),
        "maple": Prop([plants.oak(3, 26, AMBER)], (10, 8)),
        "apple": Prop([plants.oak(4, 22, fruit=11)], (8, 8)),
        "birch": Prop([plants.birch(1)], (6, 7)),
        "pine": Prop([plants.pine(1, 5)], (8, 8)),
        "fir": Prop([plants.pine(2, 4)], (8, 8)),
        "thorn": Prop([plants.thorn(2, blossom=True)], (10, 8)),
        "snag": Prop([plants.thorn(5, blossom=False)], (10, 8)),
        "bush": Prop([plants.bush(1)], (14, 7)),
        "roses": Prop([plants.bush(2, LEAF, RED)], (14, 7)),
        "elder": Prop([plants.bush(3, LEAF, CREAM)], (14, 7)),
        "gorse": Prop([plants.bush(4, PINE, GOLD)], (14, 7)),
        "wheat": _swaying(1, GOLD, GOLD, 22),
        "reeds": _swaying(2, LEAF, WOOD, 9),
        "rushes": _swaying(3, GRASS, 0, 12),
        "sedge": _swaying(4, MOOR, 0, 12),
        "lavender": Prop([plants.stalks(5, PINE, PLUM, 14)]),
        "flax": Prop([plants.stalks(6, LEAF, BLUE, 14)]),
        "fern": Prop([plants.fern()]),
        "poppies": Prop([plants.flowers(1, RED)]),
        "daisies": Prop([plants.flowers(2, CREAM)]),
        "cornflowers": Prop([plants.flowers(3, BLUE)]),
        "heather": Prop([plants.heather()]),
        "butterfly": Prop(_frames(clutter.butterfly, 8), milliseconds=110),
        "bunting": Prop([clutter.bunting(125)]),
        "pumpkin": Prop([plants.vegetable(AMBER)]),
        "cabbage": Prop([plants.vegetable(PINE)]),
        "sunflower": Prop([plants.sunflower()]),
        "fence": Prop([clutter.fence(across=True)], (16, 3)),
        "fence_side": Prop([clutter.fence(across=False)], (4, 16)),
        "barrel": Prop([clutter.barrel()], (12, 8)),
        "crate": Prop([clutter.crate()], (14, 8)),
        "logs": Prop([clutter.logs()], (28, 8)),
        "anvil": Prop([clutter.anvil()], (12, 6)),
        "haystack": Prop([clutter.haystack()], (26, 10)),
        "cart": Prop([clutter.cart()], (40, 10)),
        "lamp": Prop([clutter.lamp()], (6, 4)),
        "bench": Prop([clutter.bench()], (28, 6)),
        "washing": Prop(_frames(clutter.washing), milliseconds=240),
        "scarecrow": Prop([clutter.scarecrow()], (4, 4)),
        "hen": Prop(_frames(lambda i: clutter.bird(i, swims=False)), milliseconds=330),
        "duck": Prop(_frames(lambda i: clutter.bird(i, swims=True)), milliseconds=380),
        "smoke": Prop(_frames(clutter.smoke), milliseconds=240),
        "stone": Prop([clutter.rock(1, 12, 10)], (10, 6)),
        "boulder": Prop([clutter.rock(2, 26, 20)], (24, 10)),
        "menhir": Prop([clutter.menhir(4)], (14, 8)),
        "headstone": Prop([headstone(4)], (14, 6)),
        "ruin": Prop([clutter.ruin(3)], (46, 8)),
        "tent": Prop([clutter.tent()], (48, 20)),
        "campfire": Prop(_frames(clutter.campfire), (18, 8)),
        "bridge": Prop([clutter.planks(112)], flat=True),
        "railing": Prop([clutter.railing(112)], (108, 3)),
        "waterfall": Prop(_frames(clutter.waterfall), flat=True, milliseconds=120),
        "barrow": Prop([clutter.barrow()], flat=True, boxes=[
            (64, 16, 112, 24), (32, 40, 176, 32), (8, 72, 224, 40), (32, 112, 72, 16), (136, 112, 72, 16),
            (88, 128, 16, 12), (136, 128, 16, 12),
        ]),
        "pillar": Prop([crypt.pillar(50)], (16, 10)),
        "stump": Prop([crypt.pillar(24)], (16, 10)),
        "torch": Prop(_frames(crypt.torch), flat=True, milliseconds=120),
        "brazier": Prop(_frames(crypt.brazier), (12, 6), milliseconds=120),
        "candles": Prop(_frames(crypt.candles, 2), milliseconds=220),
        "tomb": Prop([crypt.tomb(robbed=False)], (22, 30)),
        "open_tomb": Prop([crypt.tomb(robbed=True)], (22, 30)),
        "banner": Prop([crypt.banner()], flat=True),
        "web": Prop([crypt.web()], flat=True),
        "toadstools": Prop([crypt.toadstools()]),
        "hoard": Prop([crypt.hoard(1)], flat=True),
        "throne": Prop([crypt.throne()], (36, 16)),
        "dais": Prop([crypt.dais()], flat=True),
        "carpet": Prop([crypt.carpet(150)], flat=True),
        "circle": Prop([crypt.circle()], flat=True),
    })  # fmt: skip
