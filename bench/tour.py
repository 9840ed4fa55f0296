"""The memory that a tour of many painted pages takes, under a budget for pictures and without."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

import art
from contenders import BenchError, output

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


@dataclass(frozen=True)
class Row:
    """Peaks in MiB: of the pictures by the engine's count, and of the whole process by the system's."""

    budget_mb: int | None
    pictures_mb: float
    resident_mb: float
    files_read: int
    read_ahead: int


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
    report = json.loads(
        output(command, "profile", folder, "--frames", str(pages * (TICKS_A_PAGE + 2)), *options)
    )
    memory = report["memory"]
    with Image.open(shot) as seen, Image.open(last) as painted:
        arrived = np.array_equal(np.asarray(seen.convert("RGB")), np.asarray(painted))
    if not arrived or memory["loads"] < 2 * pages:
        raise BenchError(f"{NAME}: {command} did not show every page")
    peak = memory["picture_peak"] / MB
    return Row(budget_mb, peak, report["peak_rss_mb"], memory["loads"], memory["preloads"])


def measure(
    command: Path, folder: Path, pages: int = PAGES, size: tuple[int, int] = SIZE, budget_mb: int = BUDGET_MB
) -> list[Row]:
    last = write(folder, pages, size)
    return [_tour(command, folder, pages, last, budget) for budget in (budget_mb, None)]


def describe(rows: list[Row]) -> str:
    lines = [
        f"{NAME}: {PAGES} pages of {SIZE[0]}x{SIZE[1]}. The goal is at most {BUDGET_MB} MiB of pictures."
    ]
    for row in rows:
        budget = f"budget {row.budget_mb}" if row.budget_mb else "no budget"
        lines.append(
            f"{budget}: {row.pictures_mb:.1f} MiB of pictures, {row.resident_mb:.1f} MiB resident; "
            f"{row.files_read} files read, {row.read_ahead} of them ahead"
        )
    return "\n".join(lines)
