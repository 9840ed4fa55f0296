"""The programs that are timed, behind one interface: each plays a scene, and can hand over its last frame."""

import json
import subprocess
import tempfile
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import scenes

Frame = NDArray[np.uint8]  # height x width x RGB
Words = tuple[str | Path, ...]

# SDL and pygame round their blends differently from pixman, and that adds up where soft edges overlap. A
# sprite out of place or out of order is off by far more.
PEER_TOLERANCE = 12

_PYGAME_MODES = [f"{how}-{form}" for how in ("blits", "dirty") for form in ("plain", "rle", "premultiplied")]
PEER_MODES = {
    "pixman": ["over"],
    "sdl": ["plain", "rle"],
    "pygame": _PYGAME_MODES,
    "pygame-ce": _PYGAME_MODES,
}


class BenchError(Exception):
    """Why the benchmark cannot go on, in words for its user."""


def output(*command: str | Path, cwd: Path | None = None) -> str:
    """Runs a command, and gives what it printed."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", cwd=cwd)
    except OSError as error:
        raise BenchError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        words = " ".join(map(str, command))
        raise BenchError(f"{words} ended with status {done.returncode}:\n{done.stderr.rstrip()}")
    return done.stdout


@dataclass(frozen=True)
class Sample:
    """One run."""

    frame_ms: float
    peak_rss_mb: float
    version: str


@dataclass(frozen=True)
class Contender(ABC):
    """A program in one mode. Those of one name share a row of the results, which the fastest fills."""

    name: str
    mode: str
    program: Words

    @abstractmethod
    def command(self, scene: Path, frames: int) -> Words: ...

    @abstractmethod
    def time(self, scene: Path, frames: int) -> Sample: ...

    @abstractmethod
    def last_frame(self, scene: Path, frames: int) -> Frame: ...


class Peer(Contender):
    def command(self, scene: Path, frames: int) -> Words:
        return (*self.program, scene, str(frames), self.mode)

    def time(self, scene: Path, frames: int) -> Sample:
        return Sample(**json.loads(output(*self.command(scene, frames))))

    def last_frame(self, scene: Path, frames: int) -> Frame:
        width, height = map(int, (scene / "scene.txt").read_text().split()[1:3])
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "frame.rgba")
            output(*self.command(scene, frames), out)
            return np.fromfile(out, np.uint8).reshape(height, width, 4)[..., :3]


class Libgame(Contender):
    """Its mode is options for `libgame profile`."""

    def command(self, scene: Path, frames: int) -> Words:
        return (*self.program, "profile", scene, "--frames", str(frames), *self.mode.split())

    def time(self, scene: Path, frames: int) -> Sample:
        printed = json.loads(output(*self.command(scene, frames)))
        version = f"{output(*self.program, '--version').split()[-1]} ({printed['kernels']})"
        return Sample(printed["tick_ms"] + printed["paint_ms"], printed["peak_rss_mb"], version)

    def last_frame(self, scene: Path, frames: int) -> Frame:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "frame.png")
            output(*self.command(scene, frames), "--shot", out)
            with Image.open(out) as picture:
                return np.asarray(picture.convert("RGB"))


def peer_modes(name: str, program: Words, spec: scenes.Spec) -> list[Peer]:
    """A peer in each mode that could suit a scene."""
    modes = [mode for mode in PEER_MODES[name] if spec.mostly_still or not mode.startswith("dirty")]
    return [Peer(name, mode, program) for mode in modes]


def check_frame(contender: Contender, scene: Path, frames: int, reference: Frame) -> None:
    """Raises unless a contender ends on pixman's frame: exactly for libgame, and nearly for a peer."""
    who = f"{scene.name}: the last frame of {contender.name} {contender.mode}".rstrip()
    frame = contender.last_frame(scene, frames)
    if frame.shape != reference.shape:
        raise BenchError(f"{who} is {frame.shape[1]}x{frame.shape[0]}, not the size of pixman's")
    difference = np.maximum(frame, reference) - np.minimum(frame, reference)
    tolerance = PEER_TOLERANCE if isinstance(contender, Peer) else 0
    if difference.max() > tolerance:
        wrong = np.argwhere((difference > tolerance).any(axis=2))
        raise BenchError(
            f"{who} differs from pixman's in {len(wrong)} pixels, "
            f"by up to {difference.max()}, first at {wrong[0][1]}, {wrong[0][0]}"
        )
