"""The four scenes, beside pixman, SDL2's surfaces, pygame and pygame-ce."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import programs
from contenders import PEER_MODES, REFERENCE_MODE, Contender, Libgame, Peer, check_frame
from rows import Context, Figure, Row, Words, each_of, fastest
from scenes import SCENES

TARGETS = {"idle": 20, "town": 8, "scroll": 10, "crowd": 2}
TWO_THREADS_TARGET, MEMORY_TARGET = 3.5, 2
TRIAL_FRAMES = 12
TRIAL_MARGIN = 1.5  # A mode that is this many times slower than the best in a trial is not run in full.
MOST_FINALISTS = 3


def suited(peer: Peer, scene: str) -> bool:
    spec = SCENES[scene]
    if peer.mode.startswith("dirty"):
        return spec.mostly_still and not spec.scrolls
    if peer.mode.startswith("rectangles"):
        return spec.mostly_still
    return scene != "idle"  # A redraw cannot keep up with painting nothing.


def finalists(trial: dict[Peer, float]) -> list[Peer]:
    ranked = sorted(trial, key=trial.__getitem__)[:MOST_FINALISTS]
    return [peer for peer in ranked if trial[peer] <= TRIAL_MARGIN * trial[ranked[0]]]


def _try(peers: Iterable[Peer], scene: Path, frames: int) -> list[Peer]:
    return finalists({peer: peer.time(scene, min(frames, TRIAL_FRAMES)).median or 0 for peer in peers})


def _memory(figure: Figure) -> Figure:
    return Figure(figure.name, figure.memory_mb or 0)


def _scene(context: Context, commands: dict[str, Words], name: str) -> Iterator[Row]:
    scene, frames = context.scene(name), context.frames
    modes = [Peer(peer, mode, program) for peer, program in commands.items() for mode in PEER_MODES[peer]]
    pixman = Peer("pixman", REFERENCE_MODE, commands["pixman"])
    modes = [peer for peer in modes if suited(peer, name)]
    by_hand = [peer for peer in modes if peer.mode.startswith("rectangles")]
    usual = _try([peer for peer in modes if peer not in by_hand] or [pixman], scene, frames)
    by_hand = _try(by_hand, scene, frames)
    options = {"town": ["--copy"], "scroll": ["--copy"], "crowd": ["--threads 2"]}.get(name, [])
    ours = [Libgame("libgame", mode, (context.command,)) for mode in ["", *options]]
    field: list[Contender] = [*usual, *by_hand, *ours]

    reference = pixman.last_frame(scene, frames)
    for who in field:
        if who != pixman:
            check_frame(who, scene, frames, reference)
    figures = context.interleave({who.title: partial(who.time, scene, frames) for who in field})

    row = Row(name, "ms", figures["libgame"], fastest(*(figures[who.title] for who in usual)), TARGETS[name])
    yield row
    if name == "scroll" and row.peer:
        yield Row(f"{name}, memory", "MiB", _memory(row.ours), _memory(row.peer), MEMORY_TARGET)
    if threaded := figures.get("libgame --threads 2"):
        yield replace(row, name=f"{name}, two threads", ours=threaded, target=TWO_THREADS_TARGET)
    if copied := figures.get("libgame --copy"):
        yield replace(row, name=f"{name}, copied to a flat frame", ours=copied, target=None)
    if by_hand:
        best = fastest(*(figures[who.title] for who in by_hand))
        yield replace(row, name=f"{name}, beside dirty rectangles in C", peer=best, target=None)


def measure(context: Context) -> Iterator[Row]:
    commands = {name: programs.peer(name, context) for name in PEER_MODES if name not in context.skipped}
    return each_of(context.scenes, partial(_scene, context, commands))
