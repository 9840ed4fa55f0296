"""libgame's side of from_python.py: it takes the velocities away, and moves the objects itself.

The method "batch" moves them all in one call, from numpy, and "each" sets the position of one after another.
"""

import argparse
import itertools
import json
import os
import time
from collections.abc import Callable
from pathlib import Path

import libgame as gm

Mover = tuple[gm.Object, float, float]  # With its step.


def in_a_batch(movers: list[Mover]) -> Callable[[], None]:
    import numpy as np

    batch = gm.Batch(thing for thing, _, _ in movers)
    places = batch.get_positions(np.empty((len(batch), 2)))
    steps = np.array([(dx, dy) for _, dx, dy in movers], float)

    def move() -> None:
        np.add(places, steps, out=places)
        batch.set_positions(places)

    return move


def one_by_one(movers: list[Mover]) -> Callable[[], None]:
    paths = [(thing, *thing.position, dx, dy) for thing, dx, dy in movers]
    ticks = itertools.count(1)

    def move() -> None:
        tick = next(ticks)
        for thing, x, y, dx, dy in paths:
            thing.position = x + dx * tick, y + dy * tick

    return move


def take_over(game: gm.Game) -> list[Mover]:
    movers = []
    for thing in game.contents[0].contents:
        vx, vy = thing.velocity
        if vx or vy:
            thing.velocity = 0, 0
            movers.append((thing, vx / 60, vy / 60))
    return movers


def main() -> None:
    methods = {"batch": in_a_batch, "each": one_by_one}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene_dir", type=Path)
    parser.add_argument("frames", type=int)
    parser.add_argument("method", choices=methods)
    parser.add_argument("out", type=Path, nargs="?", help="where to save the last frame, as a PNG")
    args = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"

    game = gm.load(args.scene_dir, engine=gm.Engine(threads=1))
    window = gm.Window(game, scale=1, present="offscreen")
    move = methods[args.method](take_over(game))
    window.paint()
    marks = [time.perf_counter()]
    for _ in range(args.frames):
        move()
        game.tick()
        window.paint()
        marks.append(time.perf_counter())
    peak_kb = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    times = [(end - start) * 1000 for start, end in itertools.pairwise(marks)]
    print(json.dumps({"times": times, "memory_mb": peak_kb / 1024}))
    if args.out:
        window.capture().save(args.out)


if __name__ == "__main__":
    main()
