"""Each scene made larger in one way at a time, beside the scene as it is."""

import math
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import programs
import scenes
from contenders import REFERENCE_MODE, Libgame, Peer, check_frame
from rows import Context, Row, each_of

TIMES = 10
LARGE_VIEW = (3840, 2160)
MOST_FRAMES = {"crowd": 20}
MOST_RUNS = 3  # Loading the larger games takes most of the time.
SLACK = 1.5  # For noise, and for caches that hold less of a larger scene.


def _repainted(base: Path, folder: Path, spec: scenes.Spec) -> None:
    """The base's ground, repeated to fill the page, under the spec's own objects."""
    ground = Image.new("P", spec.page)
    with Image.open(base / "ground.png") as tile:
        ground.putpalette(tile.getpalette() or [])
        for top in range(0, ground.height, tile.height):
            for left in range(0, ground.width, tile.width):
                ground.paste(tile, (left, top))
    scenes.write_over(ground, base.name, spec, np.random.default_rng(0), folder)


def more_objects(base: Path, folder: Path, spec: scenes.Spec) -> None:
    _repainted(base, folder, replace(spec, count=spec.count * TIMES, movers=spec.movers * TIMES))


def larger_view(base: Path, folder: Path, spec: scenes.Spec) -> None:
    """A page that was the size of the view grows with it, and is as thickly peopled as before."""
    if not spec.scrolls:
        spec = replace(spec, page=LARGE_VIEW, count=spec.count * 4, movers=spec.movers * 4)
    _repainted(base, folder, replace(spec, view=LARGE_VIEW))


def _copy_game(base: Path, folder: Path) -> str:
    folder.mkdir()
    for picture in base.glob("*.png"):
        shutil.copy(picture, folder)
    return (base / "game.xml").read_text()


def larger_page(base: Path, folder: Path, spec: scenes.Spec) -> None:
    """The scene keeps the top left corner. The rest is as thickly peopled, by objects that stand still."""
    markup, rng = _copy_game(base, folder), np.random.default_rng(0)
    width, height = (round(side * math.sqrt(TIMES)) for side in spec.page)
    for file in filter(Path.exists, (folder / "ground.png", folder / "canopy_mask.png")):
        with Image.open(file) as picture:
            larger = Image.new(picture.mode, (width, height))
            larger.paste(picture)
            if palette := picture.getpalette():
                larger.putpalette(palette)
        larger.save(file, compress_level=1)
    places = rng.integers(spec.sprite, (width, height), (spec.count * TIMES * 2, 2))
    places = places[(places >= np.add(spec.page, spec.sprite)).any(axis=1)][: spec.count * (TIMES - 1)]
    others = "".join(f'<thing image="sprite{x % scenes.KINDS}" at="{x} {y}"/>\n' for x, y in places.tolist())
    markup = re.sub('(<page .*size=)".*"', rf'\1"{width} {height}"', markup)
    (folder / "game.xml").write_text(markup.replace("</page>", f"{others}</page>"))


def more_pages(base: Path, folder: Path, spec: scenes.Spec) -> None:
    """The other pages are copies in which all stands still."""
    markup = _copy_game(base, folder)
    inside = markup[markup.index("<background") : markup.index("</page>")]
    inside = re.sub(' (name|velocity)="[^"]*"', "", inside)
    size = f"{spec.page[0]} {spec.page[1]}"
    others = "".join(f'<page name="copy{n}" size="{size}">{inside}</page>\n' for n in range(1, TIMES))
    (folder / "game.xml").write_text(markup.replace("</game>", f"{others}</game>"))


@dataclass(frozen=True)
class Way:
    write: Callable[[Path, Path, scenes.Spec], None]
    factor: int  # How much more is visible and changing, in a scene in which anything changes.


WAYS = {
    "10x objects": Way(more_objects, TIMES),
    "10x page area": Way(larger_page, 1),
    "10x pages": Way(more_pages, 1),
    "3840x2160": Way(larger_view, 4),
}


def _scene(context: Context, pixman: Peer, name: str) -> Iterator[Row]:
    base, spec = context.scene(name), scenes.SCENES[name]
    frames = min(context.frames, MOST_FRAMES.get(name, 100))
    ours = Libgame("libgame", "", (context.command,))
    games = {name: base}
    unchanged = pixman.last_frame(base, frames)
    for title, way in WAYS.items():
        folder = games[title] = context.scratch / f"{name}, {title}"
        way.write(base, folder, spec)
        check_frame(ours, folder, frames, unchanged if way.factor == 1 else pixman.last_frame(folder, frames))
    figures = context.interleave({title: partial(ours.time, game, frames) for title, game in games.items()})
    figures = {title: replace(figure, version="") for title, figure in figures.items()}
    for title, way in WAYS.items():
        shutil.rmtree(games[title])
        most = SLACK * (way.factor if spec.movers else 1)
        yield Row(f"{name}, {title}", "ms", figures[title], figures[name], 1 / most)


def measure(context: Context) -> Iterator[Row]:
    pixman = Peer("pixman", REFERENCE_MODE, programs.peer("pixman", context))
    context = replace(context, runs=min(context.runs, MOST_RUNS))
    return each_of(context.scenes, partial(_scene, context, pixman))
