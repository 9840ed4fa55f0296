"""Every kind of picture and every operation, a card each. Given a file name, it writes that instead.

game.xml has the kinds and looks that a data file can name. This adds what a host draws.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path

import libgame as gm

HERE = Path(__file__).resolve().parent
SIZE, COLUMNS, CELL = (112, 88), 8, (132, 140)
GOLD, SKY, LEAF = "#e8c170", "#5fcde4", "#6abe30"

game = gm.load(HERE, allow=[HERE.parent / "harbour"])
engine = game.engine
font = gm.Font(size=13, engine=engine)


def art(name: str) -> gm.Picture:
    return gm.Picture.load(HERE.parent / "harbour" / f"{name}.png", engine=engine)


def card(color: str = "#2a3544") -> gm.Picture:
    return gm.Picture.new(SIZE, color, engine=engine)


def drawn(draw: Callable[[gm.Picture], object], under: gm.Picture | None = None) -> gm.Picture:
    picture = under.convert("direct") if under else card()
    draw(picture)
    return picture


def water() -> gm.Picture:
    blues = [(20 + 8 * i, 70 + 14 * i, 140 + 12 * i) for i in (0, 1, 2, 4, 8, 4, 2, 1)]
    picture = gm.Picture(SIZE, palette=blues, engine=engine)
    for ring in range(24):
        picture.ellipse(gm.Index(ring % 8), (3 * ring - 16, 3 * ring - 28, 144 - 6 * ring, 144 - 6 * ring))

    async def flow() -> None:
        while True:
            await game.wait(0.1)
            picture.cycle_palette(0, 8)

    game.start(flow())
    return picture


def bars(picture: gm.Picture, _area: object) -> None:
    for index, height in enumerate((30, 55, 42, 75, 64)):
        picture.fill(SKY, (8 + 20 * index, 84 - height, 16, height))


def shapes(picture: gm.Picture) -> None:
    picture.ellipse(SKY, (8, 8, 56, 44), smooth=True)
    picture.ellipse(GOLD, (44, 30, 60, 50), 4, smooth=True)


def bevels(picture: gm.Picture) -> None:
    picture.bevel("#8090a0", (10, 10, 92, 30), 4)
    picture.bevel("#8090a0", (10, 48, 92, 30), -4)


def clipped(picture: gm.Picture) -> None:
    with picture.clipped((16, 12, 48, 48)):
        picture.blit(tree, (24, 12))


def inverted(picture: gm.Picture) -> None:
    with picture.lock() as pixels, memoryview(pixels).cast("B") as raw:
        for channel in range(3):
            raw[channel::4] = bytes(255 - value for value in raw[channel::4])


village, tree, crate = art("harbour"), art("apple_tree"), art("crate")
scene, cat = village.crop((330, 118, *SIZE)), art("cat").crop((0, 0, 20, 16))
glow = drawn(lambda p: p.ellipse("#c08030", (20, 8, 72, 72), smooth=True), card("#000000"))
keyed = drawn(lambda p: p.blit(art("flame"), (36, 14), (0, 0, 20, 30), scale=2), card("#ff00ff"))
star = [(56, 6), (79, 80), (16, 33), (96, 33), (33, 80)]
words: list[str | gm.Span] = ["Take the ", gm.Span("golden key", color=GOLD, bold=True), " and go."]

CARDS = {
    "palette cycling": water(),
    "by the host": gm.Picture.hosted(SIZE, bars, engine=engine),
    "colour key": drawn(lambda p: p.blit(keyed, key="#ff00ff")),
    "add": drawn(lambda p: p.blit(glow, blend="add"), scene),
    "multiply": drawn(lambda p: p.blit(glow, blend="multiply"), scene),
    "nearest": drawn(lambda p: p.blit(cat, (6, 4), scale=5)),
    "smooth": drawn(lambda p: p.blit(cat, (6, 4), scale=5, smooth=True)),
    "rotation": drawn(lambda p: p.blit(tree, (23, 11), angle=30, smooth=True)),
    "clip": drawn(clipped),
    "tiled": drawn(lambda p: p.tile(crate)),
    "nine-slice": drawn(lambda p: p.nine_slice(crate, (6, 6, 100, 76), border=6)),
    "line": drawn(lambda p: p.line(LEAF, [(10, 70), (36, 20), (64, 60), (100, 14)], 5, smooth=True)),
    "polygon": drawn(lambda p: p.polygon(GOLD, star, smooth=True)),
    "ellipse": drawn(shapes),
    "bevel": drawn(bevels),
    "scroll": drawn(lambda p: p.scroll(40, 24, wrap=True), scene),
    "resize": village.resize(SIZE, smooth=True),
    "direct access": drawn(inverted, scene),
    "8 colours": gm.reduce_colors(scene, 8),
    "wrapped, spans": drawn(lambda p: font.draw(p, words, (6, 8), width=100, size=16, align="center")),
    "outline": drawn(lambda p: font.draw(p, "Ahoy!", (12, 24), size=28, outline=3, bold=True), scene),
    "Chinese": drawn(lambda p: font.draw(p, "灯塔亮了。船回到了港口。", (6, 8), width=100, size=18)),
    "Arabic, mixed": drawn(lambda p: font.draw(p, "مرحبا يا Mira في الميناء", (6, 8), width=100, size=18)),
}

wall = game["wall"]
for place, (title, picture) in enumerate(CARDS.items(), len(wall.contents)):
    row, column = divmod(place, COLUMNS)
    wall.add_thing(title=title, image=picture, at=(CELL[0] * column + 66, CELL[1] * row + 108))
labels = gm.Picture(wall.size, engine=engine)
for place, thing in enumerate(wall):
    row, column = divmod(place, COLUMNS)
    font.draw(labels, thing.title, (CELL[0] * column, CELL[1] * row + 114), width=CELL[0], align="center")
wall.add_foreground(labels)

if len(sys.argv) > 1:
    game.tick(150)
    game.screenshot().save(sys.argv[1])
else:
    game.run()
