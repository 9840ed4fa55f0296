"""How long `libgame solve` takes to settle the adventures of adventure.py."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from adventure import BEGGAR, Adventure
from rows import BenchError, Context, Figure, Row, Sample, output

LIMIT_SECONDS = 60
SEEDS = (1, 2, 3)


def _commands(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line and not line.startswith(("#", "expect "))]


def _solve(context: Context, game: Path, harms: list[str]) -> Sample:
    out, start = game / "solved", time.monotonic()
    command: list[str | Path] = [
        context.command,
        "solve",
        game,
        "--out",
        out,
        "--time",
        str(2 * LIMIT_SECONDS),
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = time.monotonic() - start
    found = [_commands(path)[-1] for path in out.glob("stuck-*.walk")]
    if (done.returncode, found) != (1 if harms else 0, harms) or "not a proof" in done.stdout:
        raise BenchError(f"{game.name} was not settled as it should be:\n{done.stdout}")
    if "[end: won]" not in output(context.command, "play", game, out / "end-won.walk"):
        raise BenchError(f"the walkthrough of {game.name} does not win")
    return Sample(seconds)


def measure(context: Context) -> Iterator[Row]:
    for seed, dead_end in [*((seed, False) for seed in SEEDS), (SEEDS[0], True)]:
        name, made = f"adventure {seed}{', with a dead end' * dead_end}", Adventure(seed, dead_end)
        game = made.write(context.scratch / name)
        harms = [f"use {made.alms} on {BEGGAR}"] * dead_end
        runs = [_solve(context, game, harms) for _ in range(min(context.runs, 3))]
        note = f"won in {len(_commands(game / 'solved' / 'end-won.walk'))} commands"
        yield Row(name, "s", Figure.of("libgame", runs), limit=LIMIT_SECONDS, note=note)
