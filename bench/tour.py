"""The memory that a tour of many painted pages takes, under a budget for pictures and without."""

from pathlib import Path

import numpy as np
from PIL import Image

import art
from rows import BenchError, Context, Figure, Row, json_output

NAME = "tour"
PAGES = 200
SIZE = (1920, 1080)
BUDGET_MB = 64
NO_BUDGET_MB = 1_000_000
PAINTINGS = 5
TICKS_A_PAGE = 6
MB = 1 << 20

PAGE = """<image name="ground{n}" file="ground{n}.png"/>
<image name="front{n}" from="ground{n}" mask="front.png"/>
<page name="page{n}"><background image="ground{n}"/><thing image="front{n}"/><spot name="way{n}" at="0 0"/>
{inside}</page>"""
ONWARD = "<script>\non enter:\n    wait {seconds}\n    move player to way{n}\n</script>"


def write(folder: Path, pages: int, size: tuple[int, int]) -> Path:
    """Gives the last page's painting. Pages take turns among a few, but the engine cannot tell."""
    rng = np.random.default_rng(0)
    art.blobs(rng, size, 0.15).save(folder / "front.png")
    parts = []
    for n in range(pages):
        ground = folder / f"ground{n}.png"
        if n < PAINTINGS:
            art.painting(rng, size).save(ground, compress_level=1)
        else:
            ground.hardlink_to(folder / f"ground{n % PAINTINGS}.png")
        inside = '<character name="guest"/>' if n == 0 else ""
        inside += ONWARD.format(seconds=TICKS_A_PAGE / 60, n=n + 1) if n + 1 < pages else ""
        parts.append(PAGE.format(n=n, inside=inside))
    body = "\n".join(parts)
    (folder / "game.xml").write_text(f'<game size="{size[0]} {size[1]}" player="guest">\n{body}\n</game>\n')
    return ground


def _tour(command: Path, folder: Path, pages: int, last: Path, budget_mb: int | None) -> Row:
    shot = folder / "shot.png"
    options = [
        "--picture-budget",
        str(budget_mb or NO_BUDGET_MB),
        "--release-after",
        "1000000",
        "--shot",
        str(shot),
    ]
    report = json_output(command, "profile", folder, "--frames", str(pages * (TICKS_A_PAGE + 2)), *options)
    memory = report["memory"]
    with Image.open(shot) as seen, Image.open(last) as painted:
        arrived = np.array_equal(np.asarray(seen.convert("RGB")), np.asarray(painted))
    if not arrived or memory["loads"] < 2 * pages:
        raise BenchError(f"{NAME}: {command} did not show every page")
    figure = Figure("libgame", memory["picture_peak"] / MB, memory_mb=report["peak_rss_mb"])
    name = f"pictures, under a budget of {budget_mb} MiB" if budget_mb else "pictures, with no budget"
    note = f"{memory['loads']} files read, {memory['preloads']} of them ahead"
    return Row(name, "MiB", figure, limit=budget_mb, note=note)


def measure(
    context: Context, pages: int = PAGES, size: tuple[int, int] = SIZE, budget_mb: int = BUDGET_MB
) -> list[Row]:
    last = write(context.scratch, pages, size)
    return [_tour(context.command, context.scratch, pages, last, budget) for budget in (budget_mb, None)]
