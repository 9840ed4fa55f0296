"""The resident memory of a painted page with cut-outs, beside that of the same layers as SDL surfaces."""

import os
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import art
import programs
import scenes
from contenders import REFERENCE_MODE, Contender, Libgame, Peer, check_frame
from rows import BenchError, Context, Figure, Row, Sample, output

NAME = "memory"
MOST_SHARE = 0.35
FRAMES = 20
ENDLESS = 10**8  # Frames.
PAGES = {(1920, 1080): ("painted", "true colour", "reduced"), (640, 480): ("painted",)}  # By view.

# Sprites pass between the ground and its cut-outs, which could not be told apart in a frame without them.
SPEC = scenes.Spec((4096, 4096), (64, 96), count=300, movers=30, step=2, scrolls=True)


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


def _memory(pid: int) -> Sample:
    sizes = dict(re.findall(r"^(Vm\w+):\s*(\d+)", Path(f"/proc/{pid}/status").read_text(), re.MULTILINE))
    return Sample(int(sizes.get("VmRSS", 0)) / 1024, memory_mb=int(sizes.get("VmHWM", 0)) / 1024)


def _has_settled(pid: int, whole: float, peak: float) -> bool:
    """The same work can take twice the time, so it must also have grown as a whole run does."""
    worked = _processor_seconds(pid)
    return worked > 1.5 * whole + 0.05 and (
        (_memory(pid).memory_mb or 0) > peak - 2 or worked > 10 * whole + 1
    )


def _watch(who: Contender, scene: Path, frames: int) -> Sample:
    """Gives a process's resident memory and its peak, once it has worked longer than a whole run takes."""
    before = os.times()
    peak = who.time(scene, frames).memory_mb or 0
    after = os.times()
    whole = after.children_user + after.children_system - before.children_user - before.children_system
    with subprocess.Popen(who.command(scene, ENDLESS), stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and not _has_settled(process.pid, whole, peak):
                time.sleep(0.01)
            if process.returncode is not None:
                raise BenchError(f"{NAME}: {who.name} ended early, with status {process.returncode}")
            return _memory(process.pid)
        finally:
            process.kill()


def measure_view(context: Context, view: art.Size) -> Iterator[Row]:
    """A page takes what it adds to the same program with a page of one pixel."""
    spec, scene = replace(SPEC, view=view), context.scratch / NAME
    pixman = Peer("pixman", REFERENCE_MODE, programs.peer("pixman", context))
    field = Libgame("libgame", "", (context.command,)), Peer("sdl", "plain", programs.peer("sdl", context))
    bare: dict[str, Figure] = {}
    for page, ground in _grounds(context.command, context.scratch, PAGES[view]):
        scenes.write_over(ground, NAME, spec, np.random.default_rng(1), scene)
        whole = context.interleave({who.title: partial(_watch, who, scene, FRAMES) for who in field})
        if page == "bare":
            bare = whole
            continue
        reference = pixman.last_frame(scene, FRAMES)
        for who in field:
            check_frame(who, scene, FRAMES, reference)
        name, target = f"{page}, {view[0]}x{view[1]}", None if page == "true colour" else 1 / MOST_SHARE
        ours, theirs = (Figure(who, whole[who].value - bare[who].value) for who in whole)
        yield Row(f"{name}: the page", "MiB", ours, theirs, target)
        ours, theirs = whole.values()
        yield Row(f"{name}: the process", "MiB", ours, theirs)


def measure(context: Context) -> Iterator[Row]:
    for view in PAGES:
        yield from measure_view(context, view)
