"""Hosting a game for many players."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, TypeVar

from ._engine import LONGEST_SLEEP
from ._entity import Entity, ParamArray, Value, read_params
from ._events import Message
from ._game import Game
from ._handle import Resource
from ._marshal import CData, Description, FilePath, decode, encode, encode_path
from ._native import ffi, lib
from ._object import Object
from ._tasks import call_handler

H = TypeVar("H", bound=Callable[..., object])


@dataclass(frozen=True)
class ServerStats:
    """How a server is doing. Times are in seconds, and a tick's has all the work since the last."""

    connections: int
    players: int
    ticks: int
    dropped_ticks: int
    """Those that there was no time for."""
    strained_ticks: int
    """Those in which it was so busy that it left out half of the updates."""
    commands: int
    bytes_sent: int
    """Before encryption."""
    bytes_received: int
    tick_mean: float
    tick_median: float
    tick_99: float
    tick_longest: float


class Server(Resource):
    """Hosts a game in which play has not begun, with what the folder `data` holds of an earlier run.

    The options are those of `libgame serve`. Its log goes to the logger "libgame.server".
    Closing it stops it cleanly.
    """

    def __init__(
        self,
        game: Game,
        listen: str | None = None,
        data: FilePath | None = None,
        *,
        certificate: FilePath | None = None,
        key: FilePath | None = None,
        metrics: str | None = None,
        closed: bool = False,
        max_connections: int | None = None,
        max_per_address: int | None = None,
        max_message: int | None = None,
        max_rate: int | None = None,
        max_chat: int | None = None,
        max_logins: int | None = None,
        login_seconds: int | None = None,
        cheap_passwords: bool = False,
    ) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, as from load(), not {type(game).__name__}")
        paths = {"data": data, "certificate": certificate, "key": key}
        desc = Description(
            lib.gm_server_desc_init,
            listen=listen,
            metrics=metrics,
            closed=closed,
            max_connections=max_connections,
            max_per_address=max_per_address,
            max_message=max_message,
            max_rate=max_rate,
            max_chat=max_chat,
            max_logins=max_logins,
            login_seconds=login_seconds,
            cheap_passwords=cheap_passwords,
            **{name: encode_path(path) for name, path in paths.items() if path is not None},
        )
        self._game = game
        self._handlers: dict[tuple[int, str], list[Callable[..., object]]] = {}
        self._stopped = False
        self._own(game._engine, game._engine._get_handle(lib.gm_server_create, game._handle, desc.pointer))
        self._engine._servers[self._handle] = self
        self._dispatch()

    @property
    def game(self) -> Game:
        """The game that it hosts."""
        return self._game

    @property
    def address(self) -> str:
        """The HOST:PORT that it listens on."""
        return self._engine._get("const char *", decode, lib.gm_server_get_address, self._handle)

    def step(self, max_wait: float = 0) -> None:
        """Runs one turn: the players' input, a tick if one is due, their output, and then the handlers.

        With nothing to do it first sleeps, for `max_wait` seconds at most, and never more than a tenth.
        """
        self._call(lib.gm_server_step, min(LONGEST_SLEEP if max_wait < 0 else max_wait, LONGEST_SLEEP))
        self._dispatch()

    def run(self) -> None:
        """Serves until it is stopped or closed, or Ctrl-C raises KeyboardInterrupt."""
        while self.alive and not self._stopped:
            self.step(LONGEST_SLEEP)

    def stop(self) -> None:
        """Sends the players away, and waits until all is stored. FileError means that it could not be."""
        self._stopped = True
        try:
            self._call(lib.gm_server_stop)
        finally:
            self._dispatch()

    def close(self) -> None:
        """Stops it, and frees its port and its folder. Closing twice does nothing."""
        try:
            if self.alive and not self._stopped:
                self.stop()
        finally:
            self._handlers.clear()
            super().close()

    def find_player(self, name: str) -> Object:
        """Gives the character of an account that is playing."""
        return Object(
            self._game, self._engine._get_handle(lib.gm_server_find_player, self._handle, encode(name))
        )

    def stats(self, *, reset: bool = False) -> ServerStats:
        """Gives its figures since the start, or since the last call with `reset`."""
        stats = ffi.new("gm_server_stats *")
        self._call(lib.gm_server_get_stats, stats, ffi.sizeof("gm_server_stats"), reset)
        return ServerStats(*(getattr(stats, field.name) for field in fields(ServerStats)))

    def send(
        self,
        name: str,
        /,
        *,
        to: Entity | None = None,
        target: Entity | None = None,
        sender: Entity | None = None,
        **params: Value,
    ) -> None:
        """Sends a network message to the client of the player `to`, to those on the page `to`, or to all."""
        array = ParamArray(self._game, params)
        whom, about, source = (self._handle_of(each) for each in (to, target, sender))
        self._call(lib.gm_server_send, whom, about, encode(name), source, array.pointer, array.count)

    def on(self, name: str) -> Callable[[H], H]:
        """Accepts the network message `name` from clients, and decorates a function to get each as a Message.

        Its `player` is who sent it. Its parameters are whatever their client chose, so check them.
        """
        if callable(name):
            raise TypeError('on() needs the name of a message, as in @server.on("wave")')

        def add(handler: H) -> H:
            self._call(lib.gm_server_accept, encode(name), 1)
            return self._add(lib.GM_EVENT_NETWORK, name, handler)

        return add

    def off(self, name: str) -> None:
        """Undoes on(name), so that the message is refused again."""
        self._call(lib.gm_server_accept, encode(name), 0)
        self._handlers.pop((lib.GM_EVENT_NETWORK, name), None)

    def on_join(self, handler: H) -> H:
        """Decorates a function that gets the name and the character of each who comes in."""
        return self._add(lib.GM_EVENT_JOIN, "", handler)

    def on_quit(self, handler: H) -> H:
        """Decorates a function that gets the name and the character, perhaps gone, of each who leaves."""
        return self._add(lib.GM_EVENT_QUIT, "", handler)

    def on_chat(self, handler: H) -> H:
        """Decorates a function that gets the speaker's name, the text, and its page, game or player."""
        return self._add(lib.GM_EVENT_CHAT, "", handler)

    def _dispatch(self) -> None:
        import logging  # Here, since it would slow the start of every game.

        levels = logging.INFO, logging.WARNING, logging.ERROR
        while (line := self._engine._get_struct("gm_log_line", lib.gm_server_next_log, self._handle)).text:
            logging.getLogger("libgame.server").log(levels[line.level], "%s", line.text.decode())
        self._engine._dispatch()

    def _add(self, event: int, name: str, handler: H) -> H:
        if not callable(handler):
            raise TypeError(f"a handler is a function, not {type(handler).__name__}")
        self._handlers.setdefault((event, name), []).append(handler)
        return handler

    def _handle_event(self, key: tuple[int, str], *arguments: object) -> None:
        for handler in list(self._handlers.get(key, ())):
            call_handler(handler, *arguments)

    def _receive(self, event: CData) -> Callable[[], None]:
        """Copies an event out of C's memory, and gives the call that handles it."""
        game, name = self._game, decode(event.name)
        target: Any
        target, player = (game._wrap(handle) if handle else None for handle in (event.target, event.player))
        if event.type == lib.GM_EVENT_NETWORK:
            params = read_params(game, event.params, event.param_count)
            message = Message(name, target, self, player, params, event.tick, player)
            return partial(self._handle_event, (event.type, name), message)
        details = (decode(event.text), target) if event.type == lib.GM_EVENT_CHAT else (player,)
        return partial(self._handle_event, (event.type, ""), name, *details)

    def _label(self) -> str:
        return self.address
