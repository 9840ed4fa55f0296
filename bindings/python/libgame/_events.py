"""One game's handlers, and the coroutines among them that wait for something that the game runs.

The engine listens for exactly the keys of `_handlers`. Nothing here refers to the game except through a
handler, so a game with none is freed when it is dropped.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Coroutine, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from ._controls import Input, input_of
from ._entity import Entity, ParamArray, Value, read_params, read_value, write_value
from ._errors import DataError, HandleError, Interrupted, NotFoundError, ScriptWarning
from ._kinds import draw
from ._marshal import CData, decode, encode
from ._native import ffi, lib
from ._tasks import Task, Wait, call_handler, run_task

if TYPE_CHECKING:
    from ._game import Game

Handler: TypeAlias = Callable[["Message"], object]
Key: TypeAlias = tuple[int, str | None]

FIRST_SWEEP = 1024
FAULTS_KEPT = 1000


@dataclass(frozen=True)
class Message:
    """A message that was delivered. message["x"] is short for message.params["x"]."""

    name: str
    target: Any
    """The game, page or object that it was sent to, which may have died since."""
    listener: Any
    """Whose handler has it: the target, its page or the game."""
    sender: Any
    """Who sent it, or None."""
    params: Mapping[str, Any]
    tick: int
    """The game's tick count when it was delivered."""
    player: Any = None
    """The character whose act began this chain of messages, or else the game's player."""

    def __getitem__(self, name: str) -> Any:
        return self.params[name]


@dataclass(frozen=True)
class Output:
    """Something that the player is told."""

    kind: str
    """speech, narration, option, question, page, got, dropped, lost, equipped, unequipped, end or sound."""
    text: str
    subject: Any
    """Who speaks, or the page or item; or None."""
    number: int
    """An option's number, or how many items."""
    player: Any = None
    """Who is told."""


class Events:
    def __init__(self) -> None:
        self._handlers: dict[Key, list[Handler]] = {}
        self._lasting: set[int] = set()  # Listeners that are heard at those that take their place.
        self._waits: dict[int, Wait[Any]] = {}
        self._next_sweep = FIRST_SWEEP
        self._holding = False
        self.watchers: list[Callable[[Output], object]] = []
        self.input_handlers: list[Callable[[Input], object]] = []
        self.faults: list[str] = []
        self.menu_watchers: list[Callable[[str], object]] = []
        self.replaying = False
        self.reloads = 0

    @property
    def attentive(self) -> bool:
        """Whether Python may have something to do after any tick."""
        return bool(self._handlers or self._waits or self.watchers)

    @property
    def waiting(self) -> list[Task]:
        return [task for wait in list(self._waits.values()) for task in wait.tasks]

    def hold_saves(self, game: Game) -> None:
        """Has every way of saving refuse, and name the handlers that wait, if any do."""
        names = ", ".join(sorted({getattr(task, "__qualname__", repr(task)) for task in self.waiting}))
        cause = (
            f"the Python handler {names} is waiting, and cannot be saved; let it end, or write it as a script"
        )
        game._call(lib.gm_game_hold_saves, encode(cause) if names else ffi.NULL)
        self._holding = bool(names)

    def review_hold(self, game: Game) -> None:
        """The same for the menus, which save by themselves. It is cheap while nothing changes."""
        if self._holding != any(wait.tasks for wait in list(self._waits.values())) and game.alive:
            self.hold_saves(game)

    def abandon_waits(self) -> None:
        tasks = self.waiting
        for wait in list(self._waits.values()):
            wait.done, wait.result = True, Interrupted("the game was put back to a save, or closed")
        self._waits.clear()
        for task in tasks:
            task.close()

    def close(self) -> None:
        self._handlers.clear()
        self.watchers.clear()
        self.menu_watchers.clear()
        self.input_handlers.clear()
        self.abandon_waits()

    # Handlers

    def add(self, listener: Entity, name: str | None, handler: Handler) -> None:
        if not callable(handler):
            raise TypeError(f"a handler is a function, not {type(handler).__name__}")
        self._sweep(listener.game)
        with listener._engine._lock:
            listener._call(lib.gm_listen, ffi.NULL if name is None else encode(name))
            self._handlers.setdefault((listener._handle, name), []).append(handler)
            if getattr(listener, "returns", None):
                self._lasting.add(listener._handle)

    def remove(self, listener: Entity, name: str | None, handler: Handler | None) -> None:
        key = listener._handle, name
        with listener._engine._lock:
            if kept := [other for other in self._handlers.get(key, ()) if handler not in (None, other)]:
                self._handlers[key] = kept
            elif self._handlers.pop(key, None) and listener.alive:
                listener._call(lib.gm_unlisten, ffi.NULL if name is None else encode(name))

    def _sweep(self, game: Game) -> None:
        """Forgets dead objects, each time that the table has doubled."""
        if len(self._handlers) < self._next_sweep:
            return
        for key in [key for key in list(self._handlers) if not game._wrap(key[0]).alive]:
            if key[0] not in self._lasting:
                self._handlers.pop(key, None)
        self._next_sweep = FIRST_SWEEP + 2 * len(self._handlers)

    def _deliver(self, message: Message) -> None:
        listener = message.listener._handle
        kinds = message.listener._engine._kinds
        own_tick = kinds and message.name == "tick" and message.listener == message.target
        if own_tick and message.target.alive and (kind := kinds.get(message.target.kind)):
            call_handler(kind.tick, message.target)
        for handler in [
            *self._handlers.get((listener, message.name), ()),
            *self._handlers.get((listener, None), ()),
        ]:
            call_handler(handler, message)

    def _tell(self, output: Output) -> None:
        for watcher in list(self.watchers):
            call_handler(watcher, output)

    def _tell_screen(self, screen: str) -> None:
        for watcher in list(self.menu_watchers):
            call_handler(watcher, screen)

    def _hand_over(self, given: Input) -> None:
        for handler in list(self.input_handlers):
            call_handler(handler, given)

    def _warn(self, text: str, is_fault: bool) -> None:
        if is_fault and len(self.faults) < FAULTS_KEPT:
            self.faults.append(text)
        warnings.warn(text, ScriptWarning, stacklevel=4)

    def receive(self, game: Game, event: CData) -> Callable[[], None]:
        """Copies an event out of C's memory, and gives the call that handles it."""
        name, params = decode(event.name), read_params(game, event.params, event.param_count)
        if event.type == lib.GM_EVENT_INPUT:
            window = game._engine._windows.get(event.listener)
            return partial(
                self._hand_over, input_of(name, window._views.get(event.target) if window else None, params)
            )
        target: Any
        target, listener, sender, player = (
            game._wrap(handle) if handle else None
            for handle in (event.target, event.listener, event.sender, event.player)
        )
        if event.type == lib.GM_EVENT_MESSAGE:
            return partial(self._deliver, Message(name, target, listener, sender, params, event.tick, player))
        if event.type == lib.GM_EVENT_DONE:
            return partial(self._finish, event.number, name, read_value(game, event.value))
        if event.type == lib.GM_EVENT_WORD:
            return partial(_begin_word, game, event.number, name, params)
        if event.type == lib.GM_EVENT_OUTPUT:
            return partial(self._tell, Output(name, decode(event.text), target, event.number, player))
        if event.type in (lib.GM_EVENT_FAULT, lib.GM_EVENT_WARNING):
            return partial(self._warn, decode(event.text), event.type == lib.GM_EVENT_FAULT)
        if event.type == lib.GM_EVENT_MENU:
            return partial(self._tell_screen, name)
        if event.type == lib.GM_EVENT_DRAW:
            return partial(draw, game._engine._kinds[name], target)
        self.reloads += event.type == lib.GM_EVENT_RELOADED
        if event.type == lib.GM_EVENT_REPLAYED:
            self.replaying = False
        return self.abandon_waits if event.type == lib.GM_EVENT_RESTORED else lambda: None

    # Waiting

    def execute(self, owner: Entity, lines: str, values: Mapping[str, Value]) -> Wait[Any]:
        array, run = ParamArray(owner, values), ffi.new("int64_t *")
        wait: Wait[Any] = Wait()
        with owner._engine._lock:  # Or another thread could hear of its end before it is listed.
            wait.result = owner._engine._get(
                "gm_value",
                partial(read_value, owner.game),
                lib.gm_run,
                owner._handle,
                encode(lines),
                array.pointer,
                array.count,
                run,
            )
            wait.done = not run[0]
            if not wait.done:
                self._waits[run[0]] = wait
        return wait

    def _finish(self, run: int, outcome: str, value: Any) -> None:
        wait = self._waits.pop(run, None)
        if wait is None:
            return
        endings = {"done": value, "failed": False, "fault": DataError(value)}
        wait.done, wait.result = True, endings.get(outcome, Interrupted("it was broken off"))
        tasks, wait.tasks = wait.tasks, []
        if outcome == "fault" and not tasks:
            raise wait.result
        with ExitStack() as stack:  # So that each goes on, whatever another raises.
            for task in reversed(tasks):
                stack.callback(run_task, task)


def _begin_word(game: Game, run: int, usage: str, params: Mapping[str, Any]) -> None:
    function = game._engine._words[usage]
    names = [part.lower() for part in usage.replace(",", " ").split() if "A" <= part[0] <= "Z"]

    def reply(value: Value, fault: str | None) -> None:
        target = ffi.new("gm_value *")
        _kept = write_value(game, target, value)
        with suppress(NotFoundError, HandleError):  # The handler or the game has ended meanwhile.
            game._call(
                lib.gm_reply, run, target, ffi.NULL if fault is None else fault.encode(errors="replace")
            )

    async def carry_out() -> None:
        try:
            result: Any = function(**{name: params.get(name) for name in names})
            reply(await result if isinstance(result, Coroutine) else result, None)
        except (Exception, KeyboardInterrupt) as error:
            reply(None, f"{type(error).__name__}: {error}")
            raise

    task = carry_out()
    task.__qualname__ = getattr(function, "__qualname__", usage)  # type: ignore[attr-defined]
    run_task(task)
