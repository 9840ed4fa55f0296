"""Shared worlds with no network: several players in one game, as a server would have them."""

from __future__ import annotations

from functools import partial
from typing import Any

from ._entity import Property, Value, read_value, write_value
from ._marshal import decode, encode
from ._native import ffi, lib
from ._object import Object
from ._page import Page, Scope


class Player(Object):
    """One who has joined a shared game, and their character. Game.join() gives it."""

    ending = Property[str | None]("The name of the ending that they have reached since they joined.")
    closeup = Property[Page | None]("The page that they have open over their own, if they have one.")

    def command(self, line: str) -> list[str]:
        """Plays a text command as Game.command() does, and gives this player's new lines."""
        self._settle()
        self.begin(line)
        return self.settle()

    def begin(self, line: str) -> None:
        """Begins a text command with no time passing, so that several players can act in one tick."""
        self._call(lib.gm_player_command, encode(line))

    @property
    def settled(self) -> bool:
        """Whether all that their last text command set off has ended, or waits for them."""
        return self._engine._get("int32_t", bool, lib.gm_player_settled, self._handle)

    def settle(self) -> list[str]:
        """Runs the game until that is so, and gives their new lines."""
        self._settle()
        return self.transcript()

    def transcript(self) -> list[str]:
        """Takes the lines that this player has been told since they were last taken."""
        lines = self._engine._get("const char *", decode, lib.gm_player_transcript, self._handle)
        return lines.split("\n")[:-1]

    def act(self, name: str, target: Object | Page | None = None, value: Value = None) -> None:
        """As Game.act(), and checked as a server checks what comes over the network."""
        argument = ffi.new("gm_value *")
        _kept = write_value(self, argument, value)
        self._call(lib.gm_player_act, encode(name), self._handle_of(target), argument)

    def evaluate(self, expression: str) -> Any:
        """Works out an expression in which `player` is this one."""
        read = partial(read_value, self.game)
        return self._engine._get("gm_value", read, lib.gm_player_evaluate, self._handle, encode(expression))

    def watch(self) -> None:
        """Has the game's windows, sound and screenshots follow this player."""
        self._call(lib.gm_player_watch)

    def quit(self) -> None:
        """Leaves the game. Joining by the same name brings the character back."""
        self._call(lib.gm_player_quit)

    def _settle(self) -> None:
        if not self.settled:
            self.game.tick(0)
        while not self.settled:
            self.game.tick()


class Shareable(Scope):
    def share(self) -> None:
        """Makes it a shared world, before play has begun. Its player is the pattern for those who join."""
        self._call(lib.gm_game_share)

    def join(self, name: str) -> Player:
        """Has a player join, and shares the game if it is not shared yet. No time passes."""
        return Player(self.game, self._engine._get_handle(lib.gm_game_join, self._handle, encode(name)))

    @property
    def players(self) -> list[Object]:
        """The characters of those who are playing a shared game, oldest first."""
        handles = self._engine._get_array(
            "gm_handle",
            lambda array, count: [array[i] for i in range(count)],
            lib.gm_game_players,
            self._handle,
        )
        return [self.game._wrap(handle) for handle in handles]
