"""Async handlers as tasks. One that is not running is held by the Wait that it awaits."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeAlias, TypeVar

from ._errors import Error, Interrupted

T = TypeVar("T")
Task: TypeAlias = Coroutine[Any, Any, object]


class Wait(Generic[T]):
    """What a handler awaits."""

    def __init__(self) -> None:
        self.tasks: list[Task] = []
        self.done = False
        self.result: Any = None

    def __await__(self) -> Generator[Wait[T], None, T]:
        if not self.done:
            yield self
        if isinstance(self.result, Error):
            raise self.result
        result: T = self.result
        return result


def run_task(task: Task) -> None:
    """Runs a coroutine until it ends or must wait."""
    try:
        wait = task.send(None)
        while not isinstance(wait, Wait):
            wait = task.throw(
                TypeError(
                    "a handler can await only the game's own waits, such as say(), and coroutines that do"
                )
            )
    except (StopIteration, Interrupted):
        return
    wait.tasks.append(task)


def call_handler(handler: Callable[..., object], *arguments: object) -> None:
    result = handler(*arguments)
    if isinstance(result, Coroutine):
        run_task(result)
