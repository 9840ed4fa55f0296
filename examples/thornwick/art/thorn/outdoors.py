"""The town and the field."""

from pathlib import Path

from . import plants
from .colors import RED
from .light import daylight
from .plan import Plan, union, without
from .sprite import Sprite, Tones, rim
from .tilesets import Props, Tiles


def _lawn(m: Plan, forest: Tones) -> None:
    m.ground("grass", m.box(-9, -9, 99, 99))
    m.ground("sunny grass", without(m.noise(5, 22) + m.noise(1.5, 12) - 7, forest + 50))
    m.ground("shady grass", union(forest + 24 + m.noise(2, 10), m.noise(5, 22) + m.noise(1.5, 10) - 16))
    m.ground("forest floor", forest - 2)


def _forest(m: Plan, forest: Tones, bare: Tones, trees: str) -> None:
    """Fill a region with trees. It blocks, and so does the strip that their crowns hide."""
    m.scatter(trees, forest - 4, 1.55)
    m.scatter("bush bush bush elder", without(forest + 2, forest - 14), 0.5)
    m.scatter("fern", without(forest + 20, forest - 2, bare + 12), 0.8, 70)
    cross = Sprite(16, 16)
    cross.fill(rim(cross.all) | cross.line(0, 0, 15, 15), RED, 4)
    marker = m.tiles.add([cross])
    m.layer("Collision", lambda x, y: marker * (max(m.depth(forest, x + 0.5, y + dy) for dy in (0.5, 2)) > 0))


def _rows(m: Plan, name: str, x: float, y: float, columns: int, rows: int, step: float = 1) -> None:
    for row in range(rows):
        for column in range(columns):
            m.put(name, x + column * step, y + row * step)


def town(tiles: Tiles, props: Props, folder: Path) -> None:
    m = Plan("town", 50, 39, tiles, props)
    road = m.stroke(1.25, 28, 20, 36, 20.5, 43, 19, 52, 20)
    forest = without(-m.box(2.2, 4, 45.6, 33.4) + m.noise(4, 13), m.box(40, 17, 14, 7.5))
    square = union(m.oval(25, 19, 7.4, 4.9), m.stroke(1.3, 26.4, 12, 26, 16), m.oval(35.5, 17.4, 4, 1.9))
    paths = union(
        road,
        square + 7,
        m.stroke(0.9, 20, 19, 16, 18.5, 14.5, 16, 14.3, 12.6),
        m.stroke(0.9, 21, 22, 18, 25, 17, 28.5, 12, 28.4, 10.8, 27),
        m.stroke(0.8, 27, 23, 29, 27, 29, 32.6, 25, 32.6, 24.4, 31.6),
        m.stroke(0.75, 41.5, 19, 42.5, 15, 41, 11),
    ) + m.noise(2, 2.5)
    pond = union(m.oval(38.5, 27.6, 5.4, 3.2), m.stroke(1.3, 40, 28, 43, 31, 41.5, 36, 43, 42)) + m.noise(
        3, 5
    )
    beds = union(m.box(5.4, 14.4, 6.6, 3.8), m.box(4.6, 29.6, 7.6, 3), m.box(13.4, 30, 5.2, 2.8))
    _lawn(m, forest)
    for ground, region in ("path", paths), ("cobbles", square), ("soil", beds), ("water", pond):
        m.ground(ground, region)
    bare = union(paths, pond, beds)
    m.sprinkle("Details", [
        (plants.LILIES, pond - 10, 0.3),
        (plants.PEBBLES, without(paths, square + 12), 0.2),
        (plants.FALLEN_LEAVES, union(m.oval(33, 10, 3, 2), m.oval(18.5, 22.5, 3, 2)), 0.8),
        (plants.DAISIES, without(m.noise(4, 30), bare), 0.45),
        (plants.POPPIES, without(m.noise(4, 22), bare), 0.4),
        (plants.BLUEBELLS, without(forest + 40, bare), 0.2),
        (plants.BUTTERCUPS, -bare, 0.05),
        (plants.TUFTS, -bare, 0.16),
    ])  # fmt: skip

    m.thing("", "start", 25, 20.5)
    m.thing("", "from_field", 46.5, 19.7)
    m.way("to_field", 49, 16, 1, 8)
    for kind, name, x, y in (
        ("belfry", "belfry", 25, 18.5),
        ("elder", "maren", 28, 18.8),
        ("smith", "brannock", 36.2, 17.2),
        ("herbalist", "nettle", 12.9, 16.6),
        ("child", "pip", 31, 24.6),
        ("farmer", "hob", 14.6, 27.6),
        ("well", "well", 20.4, 20.2),
        ("sign", "town_sign", 44, 17.9),
        ("chest", "town_chest", 44.8, 8.4),
    ):
        m.thing(kind, name, x, y)
    m.thing("pot", "", 30, 12.6, 31, 12.9, 17, 13.2, 40, 16.6, 5.6, 27.6)

    m.furnish("""
        hall: 24.5 12
        cottage: 13.2 12.6
        forge: 36 16
        farmhouse: 9.6 27
        lodge: 23.5 31.6
        mill: 41 11.2
        stall: 19.2 16.6
        anvil: 37.9 17.6
        logs: 32 15.9
        cart: 15.2 25.6
        barrel: 21.2 12.6, 34 16.6, 27 31.6, 16.9 16.4
        crate: 22.3 12.7, 43.2 11.6
        bench: 29.6 22.2, 35 24
        bunting: 26.1 15.4
        lamp: 22.2 15.4, 30 15.4, 23 23.8, 33 22.2, 46 17.9
        maple: 33 9.6, 18.4 23
        birch: 45 26, 6 10, 18 8.4
        apple: 35.5 7.4, 5.4 21.6, 31.6 31
        oak: 8 8
        thorn: 36.6 33.6
        haystack: 4.6 25.4, 38 10.2
        washing: 7.6 12.8
        scarecrow: 8.6 31.4
        hen: 12.8 29.4, 16.4 27, 7.4 28.4
        duck: 37 27.6, 39.4 28.8
        roses: 24.2 12.8, 28.6 12.7, 10.6 13.2, 21.4 32.2
        sunflower: 5 14.2, 5.9 14, 7.4 27.6, 8.3 27.7, 26.3 32.2
        butterfly: 8 16, 19 10.6, 34 25.4
        smoke: 22.1 5.3, 11.55 7.3, 37.6 10.1
        stone: 42.6 24.6
        boulder: 44.4 28.6
    """)
    for row, herb in enumerate(("lavender", "flax", "cabbage")):
        _rows(m, herb, 6.3, 15.6 + row * 1.1, 5, 1, 1.2)
    _rows(m, "wheat", 5.3, 30.6, 9, 4, 0.78)
    _rows(m, "pumpkin", 14.3, 31.1, 4, 2, 1.15)
    _rows(m, "fence", 5, 19, 8, 1)
    _rows(m, "fence_side", 4.9, 16, 1, 3)
    _rows(m, "fence", 37, 22.6, 9, 1)
    _forest(m, without(forest, pond + 8), bare, "oak oak elm elm ash ash maple pine birch")
    m.scatter("reeds", without(pond + 6, pond - 5, m.noise(2, 12) - 3), 0.8, 16)
    m.scatter("rushes", without(forest + 44, forest + 8, bare + 10), 1.2, 26)
    roofs = union(m.box(19, 3, 11, 9), m.box(9, 5, 9, 8), m.box(32, 9, 8, 7))
    lawn = without(-bare - 14, forest + 12, roofs)
    for flower in "poppies", "daisies", "cornflowers":
        m.scatter(flower, without(lawn, m.noise(3, 20) + 11), 0.9, 14)
    m.write(folder)
    daylight(m, folder, forest + 24)


def field(tiles: Tiles, props: Props, folder: Path) -> None:
    m = Plan("field", 64, 48, tiles, props)
    cliff = m.stroke(1.35, -2, 9, 6, 7, 14, 9, 21, 7, 27, 7, 33, 7, 37, 5, 40, -1)
    river = union(
        m.stroke(1.5, 27, -2, 27, 6),
        m.oval(27, 11, 4, 2.8),
        m.stroke(1.9, 27, 11, 25, 17, 29.5, 22, 28.5, 26, 28.5, 32, 25, 38, 28, 44, 27, 50),
    )
    wood = union(
        m.oval(50, 47, 7, 7),
        m.oval(63, 31, 6, 5),
        m.oval(2, 46, 9, 7),
        m.oval(1, 21, 5, 3),
        m.box(-3, -3, 40, 8),
    )
    forest = without(
        union(-m.box(1.8, 2.6, 60.4, 44.6), wood) + m.noise(4, 13),
        m.box(-3, 27, 9, 7.5),
        river + 10,
        cliff + 6,
    )
    moor = m.oval(54, 9, 19, 16) + m.noise(3, 20) + m.noise(1, 9)
    road = m.stroke(1.15, -2, 30, 7, 30, 13, 27, 20, 29.5, 25, 28.5, 32, 28.5, 39, 28, 45, 24, 52, 21, 52, 12)
    paths = union(road, m.oval(38, 38.4, 3.4, 2.2), m.stroke(0.75, 36, 29, 35, 33, 38, 37)) + m.noise(2, 3)
    _lawn(m, forest)
    for ground, region in (
        ("moor", moor),
        ("dark moor", without(m.noise(4, 18) + m.noise(1.5, 10) - 6, 24 - moor)),
        ("path", paths),
        ("water", river),
        ("cliff", cliff),
    ):
        m.ground(ground, region)
    m.layers["Water"][27:30, 25:32] = 0
    bare = union(paths, river, cliff)
    meadow = without(-bare, moor)
    m.sprinkle("Details", [
        (plants.LILIES, without(river - 12, cliff + 40), 0.07),
        (plants.PEBBLES, without(paths, river), 0.2),
        (plants.HEATHER, without(moor, bare, m.noise(4, 30) - 12), 0.75),
        (plants.DRY_TUFTS, without(moor, bare), 0.35),
        (plants.DAISIES, without(m.oval(9, 14.5, 4, 3), bare), 0.8),
        (plants.POPPIES, without(meadow, m.noise(5, 26)), 0.7),
        (plants.DAISIES, without(meadow, m.noise(5, 26)), 0.5),
        (plants.BLUEBELLS, without(meadow, -forest - 50), 0.25),
        (plants.TOADSTOOLS, without(meadow, -forest - 36), 0.1),
        (plants.BUTTERCUPS, meadow, 0.06),
        (plants.TUFTS, meadow, 0.2),
    ])  # fmt: skip

    m.thing("", "from_town", 3.5, 30)
    m.thing("", "from_barrow", 52, 14.6)
    m.way("to_town", 0, 26, 1, 9)
    m.way("to_barrow", 51, 11, 2, 1.4)
    for kind, name, x, y in (
        ("sign", "field_sign", 6.4, 28.2),
        ("shrine", "field_shrine", 48.6, 19),
        ("grave", "queen_grave", 9.6, 14.8),
        ("chest", "field_chest", 59.4, 41.6),
        ("herb", "herb_1", 21, 12.6),
        ("herb", "herb_2", 19.6, 41.6),
        ("herb", "herb_3", 55, 34),
    ):
        m.thing(kind, name, x, y)
    m.thing("slime_lair", "", 13, 23, 14, 33, 20, 25, 19, 36, 16, 18)
    m.thing("wolf_lair", "", 36, 22, 44, 31, 51, 29)
    m.thing("bat_lair", "", 40, 14, 58, 21)
    m.thing("pot", "", 34.6, 38.6, 41.4, 37, 42.2, 37.6, 47, 13.8, 57, 13.8, 22.6, 31.6)

    m.furnish("""
        barrow: 52 13
        bridge: 28.5 30.4
        railing: 28.5 27.3, 28.5 30.1
        waterfall: 27 9.8
        thorn: 8 14.2
        tent: 38.6 36.8
        campfire: 37.4 39.2
        crate: 35.4 36.6
        logs: 40.6 40.4
        menhir: 50.2 6.2, 52 5.6, 53.8 6.2
        menhir: 49.4 15.8, 54.6 15.8, 54.8 19, 44.4 15.4, 59.4 15.4, 46 21.4
        snag: 43 10, 57.6 25, 42.4 19.4
        ruin: 34.4 13.6, 45 36.4
        headstone: 33.4 15.4, 35.6 15.8
        lamp: 24.2 27
        cart: 9.6 32.6
        oak: 9.4 24, 33 43
        maple: 22.4 21, 13.4 39.4, 55.4 38.4
        birch: 32.6 25, 22 34.6, 17 12.6, 32 34.6
        boulder: 22.4 10, 31.8 10.2, 3.6 11.4, 48.4 33.6, 38.6 9
        stone: 26.2 19, 26.6 37, 28 42, 13.6 11.4, 40 25.6
        duck: 26 15.4
        butterfly: 11 16, 17 31.6, 41 26, 21 16
    """)
    _rows(m, "fence", 2, 27.8, 4, 1)
    _rows(m, "fence", 2, 32.6, 6, 1)
    mound = m.oval(52, 9, 8.5, 5.6)
    m.scatter("pine pine fir fir snag", without(forest - 4, -moor), 1.8)
    _forest(m, forest, bare, "oak oak elm ash ash maple pine pine fir birch")
    m.scatter("reeds", without(river + 6, river - 5, m.noise(2, 12) - 3, cliff + 30, paths + 24), 0.8, 30)
    m.furnish("gorse: 43.4 5.4, 39.4 18.6, 60 9.4, 45.4 17.4")
    m.scatter("sedge", without(moor, mound, bare + 10, forest), 1.2, 30)
    m.scatter("rushes", without(meadow - 10, forest, m.noise(4, 20) + 6), 0.9, 70)
    for flower in "poppies", "daisies", "cornflowers", "fern":
        m.scatter(flower, without(meadow - 14, forest + 12, m.noise(4, 20) + 11), 0.9, 30)
    m.scatter("heather", without(moor + 14, mound, bare + 14, forest, m.noise(3, 20) + 4), 0.9, 60)
    m.write(folder)
    daylight(m, folder, union(forest + 24, moor * 0.35))
