"""`town` and `scroll` in a real window under Xvfb, beside SDL's renderer on its fastest driver."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

import scenes
from contenders import PEER_TOLERANCE, Contender, Libgame, Peer
from frames import finalists
from programs import DRIVER
from rows import BenchError, Context, Row, Sample, fastest, say
from x_screen import Pixels, lingering, watched

SCENES = "town", "scroll"
MODES = "whole-software", "bands-software", "whole-opengl", "whole-opengles2"  # See driver.c.
TRIAL_FRAMES, MOST_FRAMES = 8, 150
TARGET = 3


def _promising(program: Path, scene: Path, frames: int) -> list[Peer]:
    trial = {}
    for peer in (Peer("SDL's renderer", mode, (program,)) for mode in MODES):
        try:
            trial[peer] = peer.time(scene, min(TRIAL_FRAMES, frames)).median or 0
        except BenchError:
            say(f"{peer.title} does not run here")
    if not trial:
        raise BenchError("no driver of SDL's renderer runs here")
    return finalists(trial)


def _run(contender: Contender, scene: Path, frames: int, screen: Pixels, expected: Pixels) -> Sample:
    screen[...] = 0  # Or the last run's picture could pass for this one's.
    sample = contender.time(scene, frames)
    difference = int((np.maximum(screen, expected) - np.minimum(screen, expected)).max())
    if difference > (PEER_TOLERANCE if isinstance(contender, Peer) else 0):
        raise BenchError(
            f"{scene.name}: the window of {contender.title} differs from the frame off screen by {difference}"
        )
    return sample


def _row(context: Context, program: Path, screen: Pixels, scene: Path) -> Row:
    expected = Libgame("libgame", "", (context.command,)).last_frame(scene, context.frames)
    sides = Libgame("libgame", "--window", (context.command,)), *_promising(program, scene, context.frames)
    ours, *peers = context.interleave(
        {side.title: partial(_run, side, scene, context.frames, screen, expected) for side in sides}
    ).values()
    return Row(f"{scene.name}, in a window", "ms", ours, fastest(*peers), TARGET)


def measure(context: Context) -> Iterator[Row]:
    context = replace(context, frames=min(context.frames, MOST_FRAMES))
    program = context.compile("peer_renderer", *DRIVER, "peer_renderer.c", packages=["sdl2", "x11"])
    with watched(context.scratch, scenes.VIEW) as (environment, screen), lingering(environment, scenes.VIEW):
        os.environ.update(environment)
        for name in SCENES:
            if name in context.scenes:
                yield _row(context, program, screen, context.scene(name))
