"""The resident memory of a painted page with cut-outs, beside that of the same layers as SDL surfaces."""

import os
import re
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

import art
import programs
import scenes
from contenders import PEER_MODES, BenchError, Contender, Libgame, Peer, check_frame, output

NAME = "memory"
MOST_SHARE = 0.35
FRAMES = 20
ENDLESS = 10**8  # Frames.
PAGES = {(1920, 1080): ("painted", "true colour", "reduced"), (640, 480): ("painted",)}  # By view.

# Sprites pass between the ground and its cut-outs, which could not be told apart in a frame without them.
SPEC = scenes.Spec((4096, 4096), (64, 96), count=300, movers=30, step=2, scrolls=True)


@dataclass(frozen=True)
class Row:
    """Medians in MiB. `page` is what the page adds to the same program with a page of one pixel."""

    view: str
    scene: str
    name: str
    steady: float
    peak: float
    page_steady: float
    page_peak: float


def _grounds(command: Path, folder: Path, pages: Sequence[str]) -> Iterator[tuple[str, Image.Image]]:
    yield "bare", Image.new("RGB", (1, 1))
    if "painted" in pages:
        yield "painted", art.background(np.random.default_rng(0), SPEC.page)
    if "true colour" in pages or "reduced" in pages:
        original = art.painting(np.random.default_rng(0), SPEC.page)
        if "true colour" in pages:
            yield "true colour", original
        if "reduced" in pages:
            original.save(folder / "original.png", compress_level=1)
            output(command, "convert", folder / "original.png", folder / "reduced.png", "--colors", "256")
            with Image.open(folder / "reduced.png") as reduced:
                yield "reduced", reduced


def _processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _watch(who: Contender, scene: Path, frames: int) -> tuple[float, float]:
    """Gives a process's resident memory and its peak, once it has worked longer than a whole run takes."""
    before = os.times()
    output(*who.command(scene, frames))
    after = os.times()
    whole = after.children_user + after.children_system - before.children_user - before.children_system
    with subprocess.Popen(who.command(scene, ENDLESS), stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and _processor_seconds(process.pid) < 1.5 * whole + 0.05:
                time.sleep(0.01)
            if process.returncode is not None:
                raise BenchError(f"{NAME}: {who.name} ended early, with status {process.returncode}")
            status = Path(f"/proc/{process.pid}/status").read_text()
        finally:
            process.kill()
    sizes = dict(re.findall(r"^(Vm\w+):\s*(\d+)", status, re.MULTILINE))
    return int(sizes["VmRSS"]) / 1024, int(sizes["VmHWM"]) / 1024


def measure_view(command: Path, folder: Path, runs: int, view: art.Size) -> list[Row]:
    spec, label, frames = replace(SPEC, view=view), f"{view[0]}x{view[1]}", FRAMES
    pixman, sdl = Peer("pixman", "over", programs.peer("pixman", folder)), programs.peer("sdl", folder)
    field: list[Contender] = [Peer(f"sdl {mode}", mode, sdl) for mode in PEER_MODES["sdl"]]
    field.append(Libgame("libgame", "", (command,)))
    rows, bare, scene = [], {}, folder / NAME
    for page, ground in _grounds(command, folder, PAGES[view]):
        scenes.write_over(ground, NAME, spec, np.random.default_rng(1), scene)
        if page != "bare":
            reference = pixman.last_frame(scene, frames)
            for who in field:
                check_frame(who, scene, frames, reference)
        for who in field:
            steadies, peaks = zip(*(_watch(who, scene, frames) for _ in range(runs)), strict=True)
            steady, peak = statistics.median(steadies), statistics.median(peaks)
            if page == "bare":
                bare[who] = steady
            else:
                rows.append(Row(label, page, who.name, steady, peak, steady - bare[who], peak - bare[who]))
    return rows


def measure(command: Path, folder: Path, runs: int) -> list[Row]:
    return [row for view in PAGES for row in measure_view(command, folder, runs, view)]


def describe(rows: list[Row]) -> str:
    columns = ("page_steady", "page_peak", "steady", "peak")
    titles = "".join(f"{title:>14}" for title in ("page", "page, peak", "process", "process, peak"))
    lines = [f"{'view':11}{NAME:13}{'program':11}{titles}"]
    for row in rows:
        # Plain SDL comes first on each page.
        peer = next(other for other in rows if (other.view, other.scene) == (row.view, row.scene))
        pairs = [(getattr(row, column), getattr(peer, column)) for column in columns]
        lines.append(
            f"{row.view:11}{row.scene:13}{row.name:11}" + "".join(f"{a:8.1f}{a / b:6.0%}" for a, b in pairs)
        )
    goal = f"The goal for a painted page is at most {MOST_SHARE:.0%}."
    return "\n".join([*lines, f"Resident MiB, and the share of plain SDL's. {goal}\n"])
