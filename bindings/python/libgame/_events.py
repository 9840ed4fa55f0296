"""One game's handlers, and the coroutines among them that wait for a time or a walk.

The engine listens for exactly the keys of `_handlers`, and for the "arrive" of each walker in `_walks`.
Nothing here refers to the game except through a handler, so a game with none is freed when it is dropped.
"""

from __future__ import annotations

import heapq
import itertools
import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

from ._entity import Entity, read_params
from ._errors import ArgumentError, Interrupted
from ._marshal import CData, Point, decode, encode
from ._native import ffi, lib
from ._tasks import Task, Wait, call_handler, run_task

if TYPE_CHECKING:
    from ._game import Game
    from ._object import Object

Handler: TypeAlias = Callable[["Message"], object]
Key: TypeAlias = tuple[int, str | None]

POSITION_STEP = 0.0001  # The world rounds positions to this.
FIRST_SWEEP = 64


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

    def __getitem__(self, name: str) -> Any:
        return self.params[name]


class Walk(Wait[bool]):
    def __init__(self, goal: Point, started: int) -> None:
        super().__init__()
        self.goal = goal
        self.started = started


class Events:
    def __init__(self) -> None:
        self._handlers: dict[Key, list[Handler]] = {}
        self._walks: dict[int, Walk] = {}
        self._timers: list[tuple[int, int, Wait[None]]] = []
        self._order = itertools.count()
        self._ready: deque[Task] = deque()
        self._next_sweep = FIRST_SWEEP

    @property
    def attentive(self) -> bool:
        """Whether Python may have something to do after any tick."""
        return bool(self._handlers or self._timers or self._ready or self._awaited_walks())

    def close(self) -> None:
        waits: list[Wait[Any]] = [*self._walks.values(), *(wait for _, _, wait in self._timers)]
        tasks = [*self._ready, *(task for wait in waits for task in wait.tasks)]
        for table in self._handlers, self._walks, self._timers, self._ready:
            table.clear()
        for task in tasks:
            task.close()

    # Handlers

    def add(self, listener: Entity, name: str | None, handler: Handler) -> None:
        if not callable(handler):
            raise TypeError(f"a handler is a function, not {type(handler).__name__}")
        self._listen(listener, name)
        self._handlers.setdefault((listener._handle, name), []).append(handler)

    def remove(self, listener: Entity, name: str | None, handler: Handler | None) -> None:
        key = listener._handle, name
        if key not in self._handlers:
            return
        self._handlers[key] = [other for other in self._handlers[key] if handler not in (None, other)]
        if not self._handlers[key]:
            del self._handlers[key]
            self._unlisten(listener, name)

    def _is_listening(self, listener: Entity, name: str | None) -> bool:
        return (listener._handle, name) in self._handlers or (
            name == "arrive" and listener._handle in self._walks
        )

    def _listen(self, listener: Entity, name: str | None) -> None:
        listener._call(lib.gm_listen, ffi.NULL if name is None else encode(name))

    def _unlisten(self, listener: Entity, name: str | None) -> None:
        if not self._is_listening(listener, name) and listener.alive:
            listener._call(lib.gm_unlisten, ffi.NULL if name is None else encode(name))

    def _sweep(self, game: Game) -> None:
        """Forgets dead objects, each time that the tables have doubled."""
        if len(self._handlers) + len(self._walks) < self._next_sweep:
            return
        for key in [key for key in self._handlers if not game._wrap(key[0]).alive]:
            del self._handlers[key]
        for walker in [walker for walker in map(game._wrap, self._walks) if not walker.alive]:
            self._break_off(walker)
        self._next_sweep = FIRST_SWEEP + 2 * (len(self._handlers) + len(self._walks))

    def receive(self, game: Game, event: CData) -> Callable[[], None]:
        """Copies an event out of C's memory, and gives the call that handles it."""
        name, params = decode(event.name), read_params(game, event.params, event.param_count)
        target, listener = game._wrap(event.target), game._wrap(event.listener)
        sender = game._wrap(event.sender) if event.sender else None
        return lambda: self._deliver(Message(name, target, listener, sender, params, event.tick))

    def _handlers_of(self, listener: Entity, name: str) -> list[Handler]:
        return [
            *self._handlers.get((listener._handle, name), ()),
            *self._handlers.get((listener._handle, None), ()),
        ]

    def _deliver(self, message: Message) -> None:
        if message.name == "arrive" and message.listener._handle in self._walks:
            message = self._arrive(message)
        for handler in self._handlers_of(message.listener, message.name):
            call_handler(handler, message)

    # Waiting

    def _finish(self, wait: Wait[Any], result: object) -> None:
        wait.done, wait.result = True, result
        self._ready.extend(wait.tasks)
        wait.tasks.clear()

    def after(self, game: Game, seconds: float) -> Wait[None]:
        if not 0 <= seconds < math.inf:
            raise ArgumentError(f"cannot wait for {seconds} seconds")
        wait: Wait[None] = Wait()
        due = game.ticks + max(1, round(seconds * lib.GM_TICKS_A_SECOND))
        heapq.heappush(self._timers, (due, next(self._order), wait))
        return wait

    def seconds_to_spare(self, game: Game) -> float:
        """How long the loop may sleep without making a handler late."""
        if self._ready:
            return 0
        if self._awaited_walks():
            return float(1 / lib.GM_TICKS_A_SECOND)
        return max(0, self._timers[0][0] - game.ticks) / lib.GM_TICKS_A_SECOND if self._timers else math.inf

    def resume(self, game: Game) -> None:
        """Goes on with the coroutines whose wait is over. No event may be waiting."""
        self._sweep(game)
        while self._timers and self._timers[0][0] <= game.ticks:
            self._finish(heapq.heappop(self._timers)[2], None)
        for handle in self._awaited_walks():
            walker = game._wrap(handle)
            if game.ticks > self._walks[handle].started and not (walker.alive and walker.walking):
                self._break_off(walker)
        # Only those that are ready now: two that keep breaking off each other's walk must not stop time.
        for _ in range(len(self._ready)):
            if self._ready:
                run_task(self._ready.popleft())

    # Walks

    def watch(self, walker: Object, goal: Point) -> Walk:
        """Follows a walk that has just begun."""
        if walker._handle in self._walks:
            self._break_off(walker)
        self._listen(walker, "arrive")
        walk = self._walks[walker._handle] = Walk(goal, walker.game.ticks)
        return walk

    def _awaited_walks(self) -> list[int]:
        return [handle for handle, walk in self._walks.items() if walk.tasks]

    def _end_walk(self, walker: Object, result: object) -> None:
        self._finish(self._walks.pop(walker._handle), result)
        self._unlisten(walker, "arrive")

    def _break_off(self, walker: Object) -> None:
        self._end_walk(walker, Interrupted("the walk was broken off"))

    def _arrive(self, message: Message) -> Message:
        """Ends a walk, and gives the message as it would have come had nobody been following the walk."""
        walker = message.listener
        if not walker.alive:
            self._break_off(walker)
            return message
        if not walker.walking:
            x, y = message.params.get("x"), message.params.get("y")
            goal = (x, y) if isinstance(x, int | float) and isinstance(y, int | float) else walker.position
            if math.dist(goal, self._walks[walker._handle].goal) > POSITION_STEP:
                self._break_off(walker)  # It arrived where a click sent it.
            else:
                self._end_walk(walker, bool(message.params.get("reached")))
        for listener in walker, walker.page, walker.game:
            if listener is not None and self._handlers_of(listener, message.name):
                return replace(message, listener=listener)
        return message
