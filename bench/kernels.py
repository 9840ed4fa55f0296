"""Each kind of blit beside the faster of pixman and SDL2's surfaces, in the cache and out of it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from rows import BenchError, Context, Figure, Row, Sample, each_of, fastest, output

PROGRAM = (
    "bench/blits/race"  # It calls what the library does not export, so the library's Makefile builds it.
)
SIZES = {"in cache": (128, 96), "out of cache": (3840, 2160)}
BLENDING = {"blend", "blend, prepared"}

# In levels of a colour. SDL rounds its products down, and every library has its own filters.
MOST_APART = {"pixman": 0, "SDL2": 3}
MEAN_APART_IF_SAMPLED = 2


def row_of(race: Mapping[str, Any], place: str) -> Row:
    """From a line that the program printed."""
    name = f"{race['name']}, {place}"
    figures = {side: Figure.of(side, list(map(Sample, each["ns"]))) for side, each in race["sides"].items()}
    ours = figures.pop("libgame")
    for peer in figures:
        most, mean = race["sides"][peer]["most"], race["sides"][peer]["mean"]
        if mean > MEAN_APART_IF_SAMPLED if race["sampled"] else most > MOST_APART[peer]:
            raise BenchError(f"{name}: {peer} differs from libgame by up to {most}, and by {mean} on average")
    return Row(name, "ns", ours, fastest(*figures.values()), target=1.5 if race["name"] in BLENDING else 1)


def measure(context: Context, sizes: Mapping[str, tuple[int, int]] = SIZES) -> Iterator[Row]:
    try:
        output("make", PROGRAM, cwd=context.build)
    except BenchError as error:
        raise BenchError(
            f"{error}\n{PROGRAM} needs pixman to be installed when libgame is configured."
        ) from error
    races = [
        (json.loads(line), place)
        for place, size in sizes.items()
        for line in output(context.build / PROGRAM, *map(str, (*size, context.runs))).splitlines()
    ]
    return each_of(races, lambda race: [row_of(*race)])
