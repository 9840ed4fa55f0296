"""The part of a game that is about recordings, replays and changes to its files."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager

from ._engine import LONGEST_SLEEP
from ._events import Events
from ._marshal import FilePath, encode_path
from ._native import ffi, lib
from ._page import Scope

LONGEST_STRIDE = 2**40


class Recordable(Scope):
    _events: Events

    @property
    def replaying(self) -> bool:
        """True while its ticks play a recording."""
        return self._events.replaying

    @property
    def reloads(self) -> int:
        """How many times watch_files() has reloaded it."""
        return self._events.reloads

    def record(self, path: FilePath | None) -> None:
        """Records all that is done to the game from now on, until record(None) or close()."""
        self._call(lib.gm_game_record, ffi.NULL if path is None else encode_path(path))

    @contextmanager
    def recording(self, path: FilePath) -> Iterator[None]:
        """Records for the length of a with statement."""
        self.record(path)
        try:
            yield
        finally:
            if self.alive:
                self.record(None)

    def replay(self, path: FilePath | None, *, at_once: bool = True) -> list[str]:
        """Plays a recording of the game, and gives the warnings. DataError names the first tick that differs.

        Without `at_once` it only starts: tick() and run() then play it, until it ends or replay(None). No
        handler is called meanwhile. Afterwards the game can be played on.
        """
        self._engine._dispatch()
        text = ffi.NULL if path is None else encode_path(path)
        warnings = self._engine._get_lines(lib.gm_game_replay, self._handle, text)
        self._events.replaying = path is not None
        try:
            if at_once:
                self._finish_replay()
        finally:
            self._engine._dispatch()
        return warnings

    def _finish_replay(self) -> None:
        """It goes in strides, for Ctrl-C's sake. They grow while they are quick, as idle ones are."""
        stride = 1
        while self.replaying and self.alive:
            began = time.monotonic()
            self._call(lib.gm_game_tick, stride)
            quick = time.monotonic() - began < LONGEST_SLEEP / 4
            stride = min(2 * stride, LONGEST_STRIDE) if quick else max(stride // 2, 1)
            self._engine._dispatch()

    def reload(self) -> list[str]:
        """Reads its files again, keeps what play has changed, and gives a line for each loss."""
        losses = self._engine._get_lines(lib.gm_game_reload, self._handle)
        self._engine._dispatch()
        return losses

    def watch_files(self, watch: bool = True) -> None:
        """Has run() and Engine.step() reload it when one of its files is saved. Faults are warnings."""
        self._call(lib.gm_game_watch_files, bool(watch))
