"""From exec to the first frame of tests/data/tiny in a window, beside pygame-ce showing the same picture."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from rows import HERE, ROOT, BenchError, Context, Figure, Row, Sample, Words, output, percentile
from x_screen import Pixels, watched

GAME = ROOT / "tests" / "data" / "tiny"
STARTS_A_RUN, PATIENCE_SECONDS, PAUSE_SECONDS = 5, 20, 0.0002
TARGET = 3


def _wait_for(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise BenchError(f"{what} did not come")
        time.sleep(PAUSE_SECONDS)


def start(command: Words, environment: dict[str, str], screen: Pixels, picture: Pixels) -> Sample:
    """The clock stops when the screen holds the whole picture."""
    _wait_for("a clear screen", lambda: not screen.any())
    last_row, seen = picture[-1].tobytes(), 0.0

    def is_shown() -> bool:
        nonlocal seen
        seen = time.perf_counter()
        return screen[-1].tobytes() == last_row and np.array_equal(screen, picture)

    began = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL) as process:
        try:
            _wait_for(f"the picture of {command[0]}", is_shown)
            peak = Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        finally:
            process.kill()
    return Sample(1000 * (seen - began), memory_mb=int(peak) / 1024)


def _figure(name: str, samples: list[Sample]) -> Figure:
    times = [sample.value for sample in samples]
    middle = Figure.of(name, samples)
    return Figure(name, middle.value, middle.value, percentile(times, 0.99), middle.memory_mb, runs=times)


def first_frame(context: Context, shot: Path) -> Pixels:
    """It is also saved, without the alpha that the peer would have to blend."""
    output(context.command, "shot", GAME, shot)
    picture = Image.open(shot).convert("RGB")
    picture.save(shot)
    return np.array(picture)


def ours(context: Context) -> Words:
    return (context.command, "run", GAME, "--scale", "1", "--saves", context.scratch)


def measure(context: Context) -> list[Row]:
    shot = context.scratch / "first.png"
    picture = first_frame(context, shot)
    sides: dict[str, Words] = {
        "libgame": ours(context),
        "pygame-ce": (*context.pygame_ce(), HERE / "start_pygame.py", shot),
    }
    with watched(context.scratch, (picture.shape[1], picture.shape[0])) as (environment, screen):
        rounds = [
            {name: start(command, environment, screen, picture) for name, command in sides.items()}
            for _ in range(1 + context.runs * STARTS_A_RUN)
        ]
    # The first round brings the files into memory.
    libgame, peer = (_figure(name, [each[name] for each in rounds[1:]]) for name in sides)
    return [Row("from exec to the first frame", "ms", libgame, peer, TARGET)]
