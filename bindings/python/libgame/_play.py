"""The part of a game that is about playing it: acts, text commands, dialogue and saves."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, Literal, TypeVar

from ._controls import Input, Module
from ._entity import Property, Value, read_value, write_value
from ._events import Events, Output
from ._marshal import FilePath, Pair, decode, encode, encode_path
from ._native import ffi, lib
from ._object import Object
from ._page import Page, Scope

Watcher = TypeVar("Watcher", bound=Callable[[Output], object])
InputHandler = TypeVar("InputHandler", bound=Callable[[Input], object])


class Playable(Scope):
    _events: Events

    options = Property[list[str] | None]("The texts of the choice that is open, if one is.")
    question = Property[str | None]("The question that waits for an answer, if one does.")
    closeup = Property[Page | None]("The page that is open over the one in play, if one is.")
    ending = Property[str | None]("The name of the ending, once the game has reached one.")

    @property
    def faults(self) -> list[str]:
        """The faults that its scripts have had in play: the first 1,000. Each is also a ScriptWarning."""
        return self._events.faults

    def command(self, line: str) -> list[str]:
        """Plays a text command, such as "click rope", until what it set off has ended or offers a choice.

        Gives the lines of the transcript that have not been taken yet. A player's mistake raises
        RefusedError.
        """
        self._hold_saves()
        text = encode(line)
        while True:
            try:
                done = self._engine._get("int32_t", bool, lib.gm_game_command, self._handle, text)
            finally:
                self._engine._dispatch()
            if done or not self.alive:
                return self.transcript() if self.alive else []
            text = ffi.NULL

    def transcript(self) -> list[str]:
        """Takes the lines that the player has been told since they were last taken."""
        return self._engine._get("const char *", decode, lib.gm_game_transcript, self._handle).split("\n")[
            :-1
        ]

    def on_output(self, watcher: Watcher) -> Watcher:
        """Decorates a function that is given each thing that the player is told, as an Output."""
        self._call(lib.gm_game_watch_output, True)
        self._events.watchers.append(watcher)
        return watcher

    def act(self, name: str, target: Object | Page | None = None, value: Value = None) -> None:
        """Has the player act, with no time passing: act("use", well, rope), act("choose", value=2)."""
        argument = ffi.new("gm_value *")
        _kept = write_value(self, argument, value)
        self._call(lib.gm_act, encode(name), self._handle_of(target), argument)

    def act_click(self, at: Pair, target: Object | Page | None = None) -> None:
        """Has the player click an object, or else the page that they see, at a point of that page."""
        x, y = at
        self._call(lib.gm_act_click, self._handle_of(target), x, y)

    def act_steer(self, direction: Pair) -> None:
        """Has the player keep walking as a stick does: from -1 to 1 each way, and slowly if it is short."""
        dx, dy = direction
        self._call(lib.gm_act_steer, dx, dy)

    def act_order(
        self,
        order: Literal["move", "attack", "stop"],
        units: Iterable[Object],
        target: Object | Pair | None = None,
    ) -> None:
        """Has the player order characters of their side: act_order("move", guards, (200, 80))."""
        if target is None and order == "move":
            raise TypeError("an order to move takes an object or a point")
        handles = [self._handle_of(unit) for unit in units]
        aim, (x, y) = (target, (0, 0)) if target is None or isinstance(target, Object) else (None, target)
        self._call(lib.gm_act_order, encode(order), handles, len(handles), self._handle_of(aim), x, y)

    @property
    def faced(self) -> Object | None:
        """What the player faces within 24 pixels, and could act on."""
        handle = self._engine._get_handle(lib.gm_game_get_faced, self._handle)
        return self.game._wrap(handle) if handle else None

    def set_controls(self, module: Module | None) -> None:
        """Gives all its views, now and later, a control module. None goes back to the one of its files."""
        self._call(lib.gm_game_set_controls, ffi.NULL if module is None else encode(module))

    def on_input(self, handler: InputHandler) -> InputHandler:
        """Decorates a function, plain or async, as the control module of its views. It gets each Input."""
        self.set_controls("host")
        self._events.input_handlers.append(handler)
        return handler

    def evaluate(self, expression: str) -> Any:
        """Works out an expression of the script language, such as "player has lamp"."""
        return self._engine._get(
            "gm_value", partial(read_value, self.game), lib.gm_evaluate, self._handle, encode(expression)
        )

    def say(self, text: str, *, voice: str | None = None) -> Awaitable[None]:
        """Narrates, with the sound `voice` if one is named. A handler may await the end of the line."""
        if voice is not None:
            return self.execute("say text voiced voice", text=text, voice=voice)
        return self.execute("say text", text=text)

    def ask(self, question: str) -> Awaitable[str]:
        """For a handler to await: what the player types in answer."""
        return self.execute("return ask question", question=question)

    def choose(self, *options: str) -> Awaitable[int]:
        """For a handler to await: the index, from 0, of the option that the player takes."""
        if not all(isinstance(option, str) for option in options):
            raise TypeError("each option is a str of its own, as in choose(*options)")
        lines = "".join(f'\n "{{options[{index}]}}": return {index}' for index in range(len(options)))
        return self.execute(f"choose:{lines}", options=options)

    def end(self, name: str) -> None:
        """Ends the game, with the ending of that name."""
        self._do("end name", name=name)

    def save(self, path: FilePath) -> None:
        """Saves the game as it is. While an async handler waits, that raises RefusedError and names it."""
        self._hold_saves()
        self._call(lib.gm_game_save, encode_path(path))

    def restore(self, path: FilePath) -> list[str]:
        """Puts the game back as it was saved, and gives a line for each thing that could not be kept.

        Objects and their handlers stay good. Async handlers that are waiting end.
        """
        losses = self._engine._get_lines(lib.gm_game_restore, self._handle, encode_path(path))
        self._engine._dispatch()
        return losses

    def set_language(self, path: FilePath | None) -> list[str]:
        """Has the game speak the language of a PO file, or with None its author's again.

        A code, such as "pt-BR", means the game's own file for that language.
        Gives a warning for each doubtful entry. A file with faults raises DataError and changes nothing.
        """
        encoded = ffi.NULL if path is None else encode_path(path)
        return self._engine._get_lines(lib.gm_game_set_language, self._handle, encoded)

    def strings(self) -> str:
        """Gives a PO template of all that a player can read in the game's definitions and scripts."""
        return self._engine._get("const char *", decode, lib.gm_game_strings, self._handle)

    def _hold_saves(self) -> None:
        self._events.hold_saves(self.game)
