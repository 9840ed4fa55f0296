"""The programs that are timed, behind one interface: each plays a scene, and can hand over its last frame."""

import tempfile
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rows import BenchError, Sample, Words, json_output, output

Frame = NDArray[np.uint8]  # height x width x RGB

# SDL and pygame round their blends differently from pixman, and that adds up where soft edges overlap. A
# sprite out of place or out of order is off by far more.
PEER_TOLERANCE = 12

# A mode is METHOD-FORM; see driver.c and peer_pygame.py.
_PYGAME_MODES = [f"{how}-{form}" for how in ("blits", "dirty") for form in ("plain", "rle", "premultiplied")]
_C_METHODS = "", "whole-", "bands-", "rectangles-"
PEER_MODES = {
    "pixman": [f"{how}over" for how in _C_METHODS],
    "sdl": [how + form for how in _C_METHODS for form in ("plain", "rle")],
    "pygame": _PYGAME_MODES,
    "pygame-ce": _PYGAME_MODES,
}
REFERENCE_MODE = "over"  # pixman at its plainest says what a frame should be.


@dataclass(frozen=True)
class Contender(ABC):
    """A program in one mode."""

    name: str
    mode: str
    program: Words

    @property
    def title(self) -> str:
        return f"{self.name} {self.mode}".rstrip()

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
        return Sample(**json_output(*self.command(scene, frames)))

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
        printed = json_output(*self.command(scene, frames))
        version = f"{output(*self.program, '--version').split()[-1]} ({printed['kernels']})"
        mean = printed["tick_ms"] + printed["paint_ms"]
        return Sample(mean, printed["median_ms"], printed["p99_ms"], printed["peak_rss_mb"], version)

    def last_frame(self, scene: Path, frames: int) -> Frame:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "frame.png")
            output(*self.command(scene, frames), "--shot", out)
            with Image.open(out) as picture:
                return np.asarray(picture.convert("RGB"))


def check_frame(contender: Contender, scene: Path, frames: int, reference: Frame) -> None:
    """Raises unless a contender ends on pixman's frame: exactly for libgame, and nearly for a peer."""
    who = f"{scene.name}: the last frame of {contender.title}"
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
