"""Every problem of the Moving AI benchmarks has a path that touches no obstacle and is no longer than listed.

Run with -s to see the lengths and times.
"""

import time
from itertools import pairwise

import numpy as np
import pytest

import libgame as gm

CELL = 8
UNITS = 10_000  # Positions are whole numbers of these to a pixel.
SIDE = CELL * UNITS
LISTED_ROUNDING = 0.01  # In cells.

PROBLEM_COUNTS = {
    "16room_000": 1860,
    "AR0011SR": 1280,
    "Aftershock": 1810,
    "arena": 160,
    "battleground": 1237,
    "brc202d": 2519,
    "den520d": 888,
    "ht_chantry": 470,
    "lak303d": 1060,
    "maze512-32-0": 5760,
}
# These problems start or end inside a tree or a wall of their own map, so no path can be clear.
ENDS_IN_OBSTACLES = {"battleground": 7}


def read_map(path):
    """Gives rows of terrain, with "." for every kind of land."""
    lines = path.read_text().split()
    return [row.replace("G", ".").replace("S", ".") for row in lines[lines.index("map") + 1 :]]


def walk_rows(terrain, passable):
    return ["".join("." if c == passable else "#" for c in row) for row in terrain]


def read_problems(path):
    """Gives each start and goal, as the middle of its cell, and the optimal length in cells."""
    for line in path.read_text().splitlines()[1:]:
        if line.strip():
            *cells, optimum = line.split()[4:]
            x, y, to_x, to_y = (int(cell) * CELL + CELL // 2 for cell in cells)
            yield (x, y), (to_x, to_y), float(optimum)


class Obstacles:
    """Tells exactly, in integers, whether a path touches a blocking cell, its border, or the map's."""

    def __init__(self, rows):
        blocked = np.pad([[c == "#" for c in row] for row in rows], 1, constant_values=True)
        self.above = np.pad(blocked.cumsum(axis=0), ((1, 0), (0, 0)))
        self.size = np.array([len(rows[0]), len(rows)]) * SIDE

    def touch(self, path):
        points = np.rint(np.array(path) * UNITS).astype(np.int64)
        if (points <= 0).any() or (points >= self.size).any():
            return True
        points += SIDE  # For the padding.
        legs = np.array([(*min(leg), *max(leg)) for leg in pairwise(points.tolist())])

        # One entry for each column that each leg touches.
        first = (legs[:, 0] - 1) // SIDE
        counts = legs[:, 2] // SIDE - first + 1
        column = np.arange(counts.sum()) + np.repeat(first - counts.cumsum() + counts, counts)
        x0, y0, x1, y1 = np.repeat(legs, counts, axis=0).T

        # The heights at which it enters and leaves the column, times `run`.
        run = np.maximum(x1 - x0, 1)
        enters = y0 * run + (np.maximum(column * SIDE, x0) - x0) * (y1 - y0)
        leaves = y1 * run - (x1 - np.minimum((column + 1) * SIDE, x1)) * (y1 - y0)
        top = (np.minimum(enters, leaves) - 1) // (run * SIDE)
        bottom = np.maximum(enters, leaves) // (run * SIDE)
        return bool((self.above[bottom + 1, column] > self.above[top, column]).any())


@pytest.mark.parametrize(
    ("path", "touches"),
    [
        ([(4, 4), (20, 4), (20, 20), (4, 20)], False),
        ([(4, 12), (20, 12)], True),
        ([(12, 20), (12, 4)], True),
        ([(4, 8), (20, 8)], True),
        ([(16, 4), (16, 20)], True),
        ([(4, 7.9999), (20, 7.9999)], False),
        ([(16.0001, 4), (16.0001, 20)], False),
        ([(4, 12), (12, 4)], True),
        ([(4, 12), (12, 3.9999)], False),
        ([(20, 12), (12, 20)], True),
        ([(20, 12), (12, 20.0001)], False),
        ([(12, 12), (12, 12)], True),
        ([(4, 4), (-4, 4)], True),
    ],
)
def test_the_oracle_feels_the_least_touch(path, touches):
    assert Obstacles(["...", ".#.", "..."]).touch(path) == touches


@pytest.mark.parametrize("name", PROBLEM_COUNTS)
def test_every_problem(test_data, name):
    terrain = read_map(test_data / "movingai" / f"{name}.map")
    problems = list(read_problems(test_data / "movingai" / f"{name}.map.scen"))
    assert len(problems) == PROBLEM_COUNTS[name]
    ratios, seconds, misplaced = [], [], 0
    with gm.Game(name, size=(320, 200)) as game:
        # A problem that starts in water stays in it, and one on land stays on land.
        ways = {}
        for passable, page_name in (".", "land"), ("W", "water"):
            rows = walk_rows(terrain, passable)
            ways[passable] = game.add_page(page_name, walk=rows), Obstacles(rows)
        for start, goal, optimum in problems:
            ends = [terrain[y // CELL][x // CELL] for x, y in (start, goal)]
            if not set(ends) <= set(ways):
                assert ways["."][0].find_path(start, goal, nearest=True)
                misplaced += 1
                continue
            page, obstacles = ways[ends[0]]
            began = time.perf_counter()
            path = page.find_path(start, goal)
            seconds.append(time.perf_counter() - began)
            assert path, f"no path from {start} to {goal}"
            assert (path[0], path[-1]) == (start, goal)
            assert not obstacles.touch(path), path
            length = np.hypot(*np.diff(path, axis=0).T).sum() / CELL
            assert length <= optimum + LISTED_ROUNDING, path
            ratios.append(length / optimum if optimum else 1)
    assert misplaced == ENDS_IN_OBSTACLES.get(name, 0)
    print(
        f"\n{name}: {len(problems)} problems; length to optimum: mean {np.mean(ratios):.4f},",
        f"worst {max(ratios):.6f}; ms: mean {np.mean(seconds) * 1000:.3f}, worst {max(seconds) * 1000:.3f}",
    )
