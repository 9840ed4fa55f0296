"""Paths beside a plain A*: on the Moving AI maps if the test data has them, and otherwise on seeded maps."""

import math
import random
import statistics
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rows import BenchError, Context, Figure, Row, sample_of

TARGET, LIMIT_MS = 20, 2
COMPARED, LONGEST = (
    64,
    16,
)  # Of each map's problems: those that the peer does too, and those asked of new pages.
MOST_RUNS = 3
ROUNDING = 0.01  # In cells.
SIDE, SEEDED_PROBLEMS = 512, 400

Problem = tuple[int, ...]  # The start's column and row, and the goal's.
Cells = list[list[str]]


@dataclass(frozen=True)
class Map:
    name: str
    rows: list[str]
    problems: list[Problem]  # The shortest first.


@dataclass(frozen=True)
class Times:
    """In microseconds: for each problem that was timed in that way, the median of the runs."""

    peer: list[float]
    new_page: list[float]
    first: list[float]
    again: list[float]
    after_door: list[float]
    kept_mb: float


def moving_ai(folder: Path) -> Iterator[Map]:
    for path in sorted(folder.glob("*.map")):
        words = path.read_text().split()
        rows = ["".join("." if c in ".GS" else "#" for c in row) for row in words[words.index("map") + 1 :]]
        lines = [line.split() for line in path.with_suffix(".map.scen").read_text().splitlines()[1:]]
        problems = [
            tuple(map(int, line[4:8])) for line in sorted(filter(None, lines), key=lambda w: float(w[8]))
        ]
        yield Map(path.stem, rows, [p for p in problems if rows[p[1]][p[0]] == rows[p[3]][p[2]] == "."])


def fill(cells: Cells, x: int, y: int, width: int, height: int, ground: str) -> None:
    for row in cells[y : y + height]:
        row[x : x + width] = ground * len(row[x : x + width])


def rooms(cells: Cells, rng: random.Random, side: int = 16) -> None:
    for line in range(side, SIDE, side):
        fill(cells, line, 0, 1, SIDE, "#")
        fill(cells, 0, line, SIDE, 1, "#")
        for first in range(0, SIDE, side):
            for x, y in (line, first + rng.randrange(1, side)), (first + rng.randrange(1, side), line):
                cells[y][x] = "." if rng.random() < 0.8 else "#"


def town(cells: Cells, rng: random.Random) -> None:
    for _ in range(300):
        fill(cells, rng.randrange(SIDE), rng.randrange(SIDE), rng.randint(4, 30), rng.randint(4, 30), "#")


def lakes(cells: Cells, rng: random.Random) -> None:
    for _ in range(70):
        x, y, radius = rng.randrange(SIDE), rng.randrange(SIDE), rng.randint(8, 36)
        for row in range(max(y - radius, 0), y + radius):
            half = math.isqrt(radius**2 - (row - y) ** 2)
            fill(cells, max(x - half, 0), row, min(x, half) + half, 1, "#")


def layout(draw: Callable[[Cells, random.Random], None]) -> list[str]:
    cells = [["."] * SIDE for _ in range(SIDE)]
    draw(cells, random.Random(1))
    return ["".join(row) for row in cells]


def free_cells(rows: list[str]) -> list[tuple[int, int]]:
    return [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]


def seeded(draw: Callable[[Cells, random.Random], None]) -> Map:
    rng, rows = random.Random(2), layout(draw)
    free = free_cells(rows)
    problems = [(*rng.choice(free), *rng.choice(free)) for _ in range(SEEDED_PROBLEMS)]
    return Map(draw.__name__, rows, sorted(problems, key=lambda p: math.dist(p[:2], p[2:])))


def run(program: Path, chart: Map) -> tuple[float, list[list[float]]]:
    """Gives the bytes kept, and the five times of each problem."""
    others = chart.problems[:-LONGEST]
    random.Random(1).shuffle(others)
    problems = others + chart.problems[-LONGEST:]
    lines = [f"{len(chart.rows[0])} {len(chart.rows)} {len(problems)} {COMPARED} {LONGEST}", *chart.rows]
    lines += [" ".join(map(str, problem)) for problem in problems]
    done = subprocess.run(program, input="\n".join(lines), capture_output=True, text=True)
    if done.returncode:
        raise BenchError(
            f"paths on {chart.name} ended with status {done.returncode}:\n{done.stderr.rstrip()}"
        )
    (kept,), *results = ([float(word) for word in line.split()] for line in done.stdout.splitlines())
    for problem, (best, length, *_) in zip(problems[:COMPARED], results, strict=False):
        if (length < 0) != (best < 0) or length > best + ROUNDING:
            raise BenchError(
                f"on {chart.name}, the path for {problem} is {length} cells long, and A*'s is {best}"
            )
    return kept, [result[2:] for result in results]


def time_map(program: Path, chart: Map, runs: int) -> Times:
    kept, results = zip(*(run(program, chart) for _ in range(runs)), strict=True)
    medians = [
        [statistics.median(way) for way in zip(*problem, strict=True)]
        for problem in zip(*results, strict=True)
    ]
    peer, new_page, first, again, after_door = (
        [time * 1000 for time in way if time >= 0] for way in zip(*medians, strict=True)
    )
    return Times(peer, new_page, first, again, after_door, max(kept) / 2**20)


def figure(name: str, times: list[float]) -> Figure:
    return Figure.of(name, [sample_of(times)])


def measure(context: Context) -> list[Row]:
    maps = list(moving_ai(context.data / "movingai")) if context.data else []
    source = "the Moving AI maps" if maps else "seeded maps"
    maps = maps or [seeded(draw) for draw in (rooms, town, lakes)]
    program = context.compile("paths", "paths.c", "peer_astar.c", libgame=True)
    timed = {chart.name: time_map(program, chart, min(context.runs, MOST_RUNS)) for chart in maps}

    def every(way: str) -> list[float]:
        return [time for times in timed.values() for time in getattr(times, way)]

    def beside_peer(name: str, way: str, note: str, target: float | None = None) -> Row:
        return Row(name, "µs", figure("libgame", every(way)), figure("A*", every("peer")), target, note=note)

    def slowest(name: str, way: str, note: str) -> Row:
        return Row(name, "ms", Figure("libgame", max(every(way)) / 1000), limit=LIMIT_MS, note=note)

    each = [
        Row(f"path: {name}", "µs", figure("libgame", t.again), figure("A*", t.peer))
        for name, t in timed.items()
    ]
    typical = statistics.geometric_mean(row.ratio or 0 for row in each)
    return [
        beside_peer(
            "path", "again", f"on {source}; the geometric mean of the maps' ratios is {typical:.0f}", TARGET
        ),
        beside_peer("path, after a door", "after_door", "with the repair"),
        slowest("slowest path", "first", f"of {len(every('first')):,}, each asked once, from a new page on"),
        slowest("slowest path, on a new page", "new_page", "with all of the preparation"),
        Row(
            "kept for paths",
            "MiB",
            Figure("libgame", max(t.kept_mb for t in timed.values())),
            note="the most of any map",
        ),
        *each,
    ]
