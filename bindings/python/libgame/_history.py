"""The part of a game that is about recordings, replays and changes to its files."""

from __future__ import annotations

from ._events import Events
from ._marshal import FilePath, encode_path
from ._native import ffi, lib
from ._page import Scope

ALL_TICKS = 2**63 - 1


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
            if self.replaying and at_once:
                self._call(lib.gm_game_tick, ALL_TICKS)
        finally:
            self._engine._dispatch()
        return warnings

    def reload(self) -> list[str]:
        """Reads its files again, keeps what play has changed, and gives a line for each loss."""
        losses = self._engine._get_lines(lib.gm_game_reload, self._handle)
        self._engine._dispatch()
        return losses

    def watch_files(self, watch: bool = True) -> None:
        """Has run() and Engine.step() reload it when one of its files is saved. Faults are warnings."""
        self._call(lib.gm_game_watch_files, bool(watch))
