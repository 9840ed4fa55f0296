"""Times the scene editor on a page of 5,000 objects, from the input to the painted window."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import art
from rows import ROOT, BenchError, Context, Figure, Row, Sample, output, sample_of

sys.path.append(str(ROOT / "tests"))
from editing import Editing  # type: ignore[import-not-found]

STAGE, PAGE, OBJECTS = "scene_stage", (4096, 3072), 5000
FRAME_MS, PAUSE_MS = 16.7, 100
MIDDLE = (PAGE[0] // 2, PAGE[1] // 2)


def _write_game(folder: Path, objects: int) -> None:
    rng = np.random.default_rng(1)
    folder.mkdir()
    art.painting(rng, PAGE).save(folder / "ground.png", compress_level=1)
    lines = ['<game size="960 540">', '  <image name="ground" file="ground.png"/>']
    for number in range(8):
        art.sprite(rng, (48, 64)).save(folder / f"{number}.png")
        lines.append(f'  <image name="i{number}" file="{number}.png" body="8 56, 40 56, 40 64, 8 64"/>')
    lines += ['  <page name="wood">', '    <background image="ground"/>']
    places = [*rng.integers((0, 0), PAGE, (objects - 1, 2)).tolist(), (MIDDLE[0], MIDDLE[1] + 32)]
    lines += [f'    <thing name="t{i}" image="i{i % 8}" at="{x} {y}"/>' for i, (x, y) in enumerate(places)]
    (folder / "game.xml").write_text("\n".join([*lines, "  </page>", "</game>", ""]))


def _timed(e: Any, act: Callable[[], object]) -> float:
    start = time.process_time()
    act()
    e.turn()
    return 1000 * (time.process_time() - start)


def _sweep(e: Any, frames: int) -> Sample:
    x, y = e.point(STAGE, MIDDLE)
    steps = [(x + 5 + 2 * (i % 40), y + i % 40) for i in range(frames)]
    return sample_of([_timed(e, partial(e.window.pointer_move, at)) for at in steps])


def _drag(e: Any, frames: int, button: str = "left") -> tuple[Sample, Sample]:
    x, y = e.point(STAGE, MIDDLE)
    e.window.advance(1)
    e.window.pointer_down((x, y), button)
    e.turn()
    moving = _sweep(e, frames)
    if button == "middle":
        e.window.pointer_move((x, y))
    return moving, Sample(_timed(e, lambda: e.window.pointer_up((x + 20, y + 20), button)))


def _run(context: Context, game: Path, objects: int) -> dict[str, Sample]:
    frames, before, samples = min(context.frames, 80), (game / "game.xml").read_text(), {}
    with Editing(context.build, game) as e:
        e.pane("scene")
        for view in "the whole page", "at 100%":
            while view == "at 100%" and e[STAGE].magnify < 1:
                e.wheel(STAGE, -1, MIDDLE)
            samples[f"hover, {view}"] = _sweep(e, frames)
            samples[f"pan, {view}"] = _drag(e, frames, "middle")[0]
            e.click_at(STAGE, MIDDLE)
            for many, count in ("one", 1), ("all", objects):
                if count > 1:
                    e.key("ctrl+a")
                samples[f"drag {many}, {view}"], samples[f"release {many}, {view}"] = _drag(e, frames)
                e.save()
                after = (game / "game.xml").read_text()
                if (moved := len(set(after.splitlines()) - set(before.splitlines()))) != count:
                    raise BenchError(f"a drag of {count} objects changed {moved} lines")
                e.key("ctrl+z", "escape")
                e.save()
        at = e.point(STAGE, MIDDLE)
        notches = [1] * 7 + [-1] * 10 + [1] * 3
        samples["zoom"] = sample_of([_timed(e, partial(e.window.wheel, at, by)) for by in notches])
    return samples


def measure(context: Context, objects: int = OBJECTS) -> Iterator[Row]:
    if not (context.build / "tests" / ".libs" / "editors.so").exists():
        output("make", "-C", context.build, "tests/editors.la")
    os.environ["XDG_STATE_HOME"] = str(context.scratch)
    _write_game(game := context.scratch / "game", objects)
    runs = [_run(context, game, objects) for _ in range(context.runs)]
    for name in sorted(runs[0]):
        limit = None if "release all" in name else PAUSE_MS if "release" in name else FRAME_MS
        yield Row(name, "ms", Figure.of("libgame", [run[name] for run in runs]), limit=limit)
