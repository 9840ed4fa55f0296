"""Two of the scenes with all motion set from Python in each frame, beside pygame-ce."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import programs
from contenders import PEER_MODES, REFERENCE_MODE, Contender, Frame, Peer, check_frame
from frames import suited
from rows import HERE, Context, Row, Sample, Words, each_of, json_output, output, sample_of

TARGET = 4
TRIAL_FRAMES = 12
MOST_FRAMES = {"town": 300, "crowd": 40}


class PythonGame(Contender):
    """Its mode is a method of python_game.py."""

    def command(self, scene: Path, frames: int) -> Words:
        return (*self.program, scene, str(frames), self.mode)

    def time(self, scene: Path, frames: int) -> Sample:
        return sample_of(**json_output(*self.command(scene, frames)))

    def last_frame(self, scene: Path, frames: int) -> Frame:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "frame.png")
            output(*self.command(scene, frames), out)
            with Image.open(out) as picture:
                return np.asarray(picture.convert("RGB"))


def _scene(context: Context, pygame: Words, name: str) -> Iterator[Row]:
    scene, frames = context.scene(name), min(context.frames, MOST_FRAMES[name])
    peers = [Peer("pygame-ce", mode, pygame) for mode in PEER_MODES["pygame-ce"]]
    trial = {
        peer: peer.time(scene, min(frames, TRIAL_FRAMES)).median or 0 for peer in peers if suited(peer, name)
    }
    best = min(trial, key=trial.__getitem__)
    # LayeredDirty's sprites are moved one at a time already.
    plain = Peer(best.name, best.mode.replace("blits", "each"), pygame)
    batch, each = (
        PythonGame("libgame", mode, (context.python, HERE / "python_game.py")) for mode in ("batch", "each")
    )

    field = dict.fromkeys([best, plain, batch, each])
    reference = Peer("pixman", REFERENCE_MODE, programs.peer("pixman", context)).last_frame(scene, frames)
    for who in field:
        check_frame(who, scene, frames, reference)
    figures = context.interleave({who.title: partial(who.time, scene, frames) for who in field})
    yield Row(f"{name}, moved in one call", "ms", figures[batch.title], figures[best.title], TARGET)
    yield Row(f"{name}, moved one by one", "ms", figures[each.title], figures[plain.title])


def measure(context: Context) -> Iterator[Row]:
    names = [name for name in context.scenes if name in MOST_FRAMES]
    if not names or "pygame-ce" in context.skipped:
        return iter(())
    return each_of(names, partial(_scene, context, programs.peer("pygame-ce", context)))
