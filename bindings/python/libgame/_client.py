"""Playing on a server."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from ._engine import Engine, own_engine
from ._entity import ParamArray, read_params, read_value, write_value
from ._errors import NotFoundError, PlatformError, RefusedError, ScriptWarning
from ._events import Message
from ._handle import Handle, Resource
from ._marshal import CData, Description, FilePath, Point, decode, encode, encode_path
from ._native import ffi, lib
from ._tasks import call_handler
from ._window import Window, WindowOptions, describe_window

if TYPE_CHECKING:
    from typing_extensions import Unpack

F = TypeVar("F", bound=Callable[..., object])

STATES = {
    lib.GM_CLIENT_CONNECTING: "connecting",
    lib.GM_CLIENT_CONNECTED: "connected",
    lib.GM_CLIENT_LOGGING_IN: "logging_in",
    lib.GM_CLIENT_PLAYING: "playing",
    lib.GM_CLIENT_RESUMING: "resuming",
    lib.GM_CLIENT_UNTRUSTED: "untrusted",
    lib.GM_CLIENT_CLOSED: "closed",
}


@dataclass(frozen=True)
class HeardChat:
    """A line of chat that a client has heard."""

    speaker: str
    """The name of their account."""
    text: str
    scope: str
    """page, all, one or server."""


class Remote(Handle):
    """Something in a server's world, as a client knows it. Each login and resumption makes it stale."""

    def __init__(self, client: Client, handle: int) -> None:
        self._client, self._engine, self._handle = client, client._engine, handle

    @property
    def name(self) -> str | None:
        """Its name, or None once it is out of sight."""
        name: str | None = self._read("name")
        return name

    @property
    def title(self) -> str | None:
        """What the player calls it."""
        title: str | None = self._read("title")
        return title

    @property
    def position(self) -> Point | None:
        """Where it is shown now; None for what is on no page."""
        x, y = self._read("x"), self._read("y")
        return None if x is None or y is None else (x, y)

    def _label(self) -> str:
        return repr(self.name)

    def _read(self, name: str) -> Any:
        arguments = self._client._handle, self._handle, encode(name)
        return self._engine._get("gm_value", partial(read_value, self._client), lib.gm_client_get, *arguments)


class Client(Resource):
    """One player's connection to a server, at HOST:PORT. It resumes by itself, for `patience` seconds.

    The first certificate seen at an address is pinned in the file `known_hosts`, unless a `fingerprint` says
    which one will do. Handlers run while a method waits, and in Engine.step().
    """

    def __init__(
        self,
        address: str,
        *,
        known_hosts: FilePath | None = None,
        fingerprint: str | None = None,
        language: str | None = None,
        perceives: bool = True,
        patience: float | None = None,
        engine: Engine | None = None,
    ) -> None:
        engine = own_engine(engine)
        desc = Description(
            lib.gm_client_desc_init,
            address=address,
            known_hosts=None if known_hosts is None else encode_path(known_hosts),
            fingerprint=fingerprint,
            language=language,
            perceives=perceives,
            patience=patience,
        )
        self._perceives = perceives
        self._handlers: dict[tuple[int, str | None], list[Callable[..., object]]] = {}
        self._answers: dict[int, str | None] = {}  # By command: why it failed, "" if it did not, or None.
        self._own(engine, engine._get_handle(lib.gm_client_create, desc.pointer))
        engine._clients[self._handle] = self

    # How it is doing

    @property
    def state(self) -> str:
        """connecting, connected, logging_in, playing, resuming, untrusted or closed."""
        return STATES[self._info().state]

    @property
    def cause(self) -> str:
        """Why it was last refused, dropped or closed."""
        return decode(self._info().cause)

    @property
    def name(self) -> str:
        """The name of its account."""
        return decode(self._info().name)

    @property
    def title(self) -> str:
        """The game's title."""
        return decode(self._info().title)

    @property
    def fingerprint(self) -> str:
        """Of the certificate that the server last showed."""
        return decode(self._info().fingerprint)

    @property
    def lag(self) -> float | None:
        """The seconds to the server and back, once that has been measured."""
        return float(self._info().lag) or None

    @property
    def traffic(self) -> tuple[int, int]:
        """The bytes that it has sent and received, with TLS's own."""
        info = self._info()
        return info.bytes_sent, info.bytes_received

    def fileno(self) -> int:
        """For a program that sleeps in select() or asyncio: call Engine.step() when this is readable."""
        return int(self._info().descriptor)

    # Coming and going

    def register(self, name: str, password: str) -> None:
        """Makes an account, and logs in to it."""
        self._enter(name, password, registers=True)

    def login(self, name: str, password: str) -> None:
        """Logs in. A refusal or a changed certificate raises RefusedError, and no server PlatformError."""
        self._enter(name, password, registers=False)

    def trust(self) -> None:
        """Pins the certificate that has made it untrusted, after which it can log in. Ask the user first."""
        self._call(lib.gm_client_trust)

    def open_window(self, *, cache: FilePath | None = None, **options: Unpack[WindowOptions]) -> Window:
        """Opens a window with a login form, unless it has logged in, and then the game and its chat."""
        window, desc = Window.__new__(Window), describe_window(options)
        folder = ffi.NULL if cache is None else encode_path(cache)
        window._open(self._engine, options, lib.gm_client_open_window, self._handle, desc.pointer, folder)
        return window

    def quit(self) -> None:
        """Leaves the game, and waits until the server has agreed."""
        self._call(lib.gm_client_quit)
        self.wait(lambda: self.state == "closed")

    def wait(self, until: Callable[[], object], timeout: float | None = None) -> None:
        """Steps the engine until the function gives something true. Raises TimeoutError after `timeout`."""
        deadline = None if timeout is None else time.monotonic() + timeout
        while not until():
            if deadline is not None and time.monotonic() > deadline:
                raise TimeoutError(
                    f"it has not happened in {timeout} seconds, and the client is {self.state}"
                )
            self._engine.step(1 / lib.GM_TICKS_A_SECOND)
            if self.state in ("closed", "untrusted"):
                time.sleep(1 / lib.GM_TICKS_A_SECOND)  # With no connection, a step has nothing to sleep on.

    # Playing

    def command(self, line: str) -> list[str]:
        """Plays a text command until what it set off has ended or offers a choice, as Game.command() does."""
        self._engine.step()
        self.wait(lambda: self.state != "resuming")
        number = self._engine._get("int64_t", int, lib.gm_client_command, self._handle, encode(line))
        self._answers[number] = None
        try:
            self.wait(lambda: self._answers[number] is not None)
        finally:
            failure = self._answers.pop(number)
        if failure:
            raise RefusedError(failure)
        return self.transcript()

    def transcript(self) -> list[str]:
        """Takes the lines that the player has been told since they were last taken."""
        text = self._engine._get("const char *", decode, lib.gm_client_transcript, self._handle)
        return text.split("\n")[:-1]

    def say(self, text: str, *, to: str | None = None) -> None:
        """Chats to the page, or to one player. This and the methods below do not wait: a refusal warns."""
        self._call(lib.gm_client_chat, ffi.NULL if to is None else encode(to or " "), encode(text))

    def shout(self, text: str) -> None:
        """Chats to all."""
        self._call(lib.gm_client_chat, b"", encode(text))

    def act(self, name: str, target: Remote | None = None, value: Any = None) -> None:
        """Has the player act: act("use", well, rope), act("choose", value=2)."""
        argument = ffi.new("gm_value *")
        _kept = write_value(self, argument, value)
        self._call(lib.gm_client_act, encode(name), self._handle_of(target), argument)

    def act_click(self, at: Point, target: Remote | None = None) -> None:
        """Has the player click an object, or else the page, at a point. A walk begins here at once."""
        x, y = at
        self._call(lib.gm_client_click, self._handle_of(target), x, y)

    def act_steer(self, direction: Point) -> None:
        """Has the player keep walking as a stick does, from -1 to 1 each way."""
        dx, dy = direction
        self._call(lib.gm_client_steer, dx, dy)

    def send(self, name: str, target: Remote | None = None, /, **params: Any) -> None:
        """Sends the server's host a network message that it accepts, for an object or else for the game."""
        array = ParamArray(self, params)
        self._call(lib.gm_client_send, self._handle_of(target), encode(name), array.pointer, array.count)

    # What the player perceives

    @property
    def player(self) -> Remote | None:
        """The player's character."""
        return self._wrap_or_none(self._scene()[0])

    @property
    def page(self) -> Remote | None:
        """The page that it is on."""
        return self._wrap_or_none(self._scene()[1])

    @property
    def objects(self) -> list[Remote]:
        """All that can be seen there."""
        return [self._wrap(handle) for handle in self._scene()[2]]

    @property
    def inventory(self) -> list[Remote]:
        """What the player carries, oldest first."""
        return [self._wrap(handle) for handle in self._scene()[3]]

    def __getitem__(self, name: str) -> Remote:
        """Finds what the player carries or sees, by its name or title."""
        for each in self.inventory + self.objects:
            if name in (each.name, each.title):
                return each
        raise NotFoundError(f'the player perceives no "{name}"')

    # Handlers

    def on(self, name: str | None = None) -> Callable[[F], F]:
        """Decorates a function that is given each network message of that name, or all, as a Message."""
        return partial(self._add, lib.GM_EVENT_NETWORK, name)

    def on_chat(self, handler: F) -> F:
        """Decorates a function that is given each line of chat, as a HeardChat."""
        return self._add(lib.GM_EVENT_CHAT, None, handler)

    def on_state(self, handler: F) -> F:
        """Decorates a function that is given each new state."""
        return self._add(lib.GM_EVENT_CONNECTION, None, handler)

    def _add(self, kind: int, name: str | None, handler: F) -> F:
        if not callable(handler):
            raise TypeError(f"a handler is a function, not {type(handler).__name__}")
        self._handlers.setdefault((kind, name), []).append(handler)
        return handler

    def _tell(self, kind: int, name: str | None, news: object) -> None:
        named = self._handlers.get((kind, name), ()) if name else ()
        for handler in [*named, *self._handlers.get((kind, None), ())]:
            call_handler(handler, news)

    def _receive(self, event: CData) -> Callable[[], None]:
        """Copies an event out of C's memory, and gives the call that handles it."""
        name, text = decode(event.name), decode(event.text)
        if event.type == lib.GM_EVENT_NETWORK:
            params: Mapping[str, Any] = read_params(self, event.params, event.param_count)
            target, sender = self._wrap_or_none(event.target), self._wrap_or_none(event.sender)
            return partial(
                self._tell, event.type, name, Message(name, target, self, sender, params, event.tick)
            )
        if event.type == lib.GM_EVENT_CHAT:
            return partial(self._tell, event.type, None, HeardChat(name, text, decode(event.value.text)))
        if event.type == lib.GM_EVENT_CONNECTION:
            return partial(self._tell, event.type, None, name)
        if event.type == lib.GM_EVENT_WARNING:
            return partial(warnings.warn, text, ScriptWarning, 4)
        if event.type == lib.GM_EVENT_DONE and event.number in self._answers:
            self._answers[event.number] = "" if name == "done" else text or "it has failed"
        return lambda: None

    def _enter(self, name: str, password: str, registers: bool) -> None:
        self._call(lib.gm_client_login, encode(name), encode(password), registers)
        self.wait(lambda: self.state != "logging_in")
        if self._perceives:
            self.wait(lambda: self.state != "playing" or self.player)
        if self.state not in ("playing", "resuming"):
            raise (PlatformError if self.state == "closed" else RefusedError)(self.cause)

    def _info(self) -> CData:
        return self._engine._get_struct("gm_client_info", lib.gm_client_get_info, self._handle)

    def _scene(self) -> tuple[int, int, list[int], list[int]]:
        scene = ffi.new("gm_client_scene *")

        def read() -> tuple[int, int, list[int], list[int]]:
            objects = [scene.objects[index] for index in range(scene.object_count)]
            return scene.player, scene.page, objects, [scene.carried[i] for i in range(scene.carried_count)]

        return self._engine._borrow(read, lib.gm_client_get_scene, self._handle, scene, ffi.sizeof(scene[0]))

    def _wrap(self, handle: int) -> Remote:
        return Remote(self, handle)

    def _wrap_or_none(self, handle: int) -> Remote | None:
        return Remote(self, handle) if handle else None
