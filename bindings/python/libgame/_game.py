"""Games: making and loading them, and letting time pass. There is one Game object for each game."""

from __future__ import annotations

import math
import operator
import os
from collections.abc import Awaitable, Coroutine, Iterable
from typing import TYPE_CHECKING, Any

from ._engine import Engine, own_engine
from ._entity import Property, Setting
from ._errors import ArgumentError
from ._events import Events
from ._handle import Resource
from ._history import Recordable
from ._image import GameImage, ImageLike, Images
from ._marshal import Color, Description, FilePath, Pair, dedented, encode, encode_path, rgb, spread
from ._memory import Budgeted
from ._menus import HasMenus
from ._native import lib
from ._object import Object, ObjectOptions, describe_object
from ._packs import Paths, describe_origin
from ._page import Page
from ._picture import Picture
from ._play import Playable
from ._players import Shareable
from ._sound import Audible
from ._tasks import Task, run_task
from ._window import Window, WindowOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Python acts on Ctrl-C only between calls, so no call runs more busy ticks than this.
LONGEST_STRETCH = 64


class Game(Playable, Shareable, Recordable, Audible, Budgeted, HasMenus, Resource):
    """A set of pages. `size` is the view's; by default, the first page's. It has no window until run()."""

    player = Setting[Object | None]("The character that the player steers and the camera follows.")
    side = Setting[str | None]("The side that takes orders, unless the player's character has one.")
    page = Property[Page | None]("The page in play.")
    ticks = Property[int]("How many ticks have run.")
    text_speed = Setting[float]("From 0.25 to 4. It divides the time that a line of speech waits.")

    def __init__(
        self,
        title: str | None = None,
        size: Pair | None = None,
        *,
        seed: int = 0,
        script: str | None = None,
        engine: Engine | None = None,
    ) -> None:
        desc = Description(
            lib.gm_game_desc_init,
            title=title,
            seed=seed,
            script=dedented(script),
            **spread("width height", size),
        )
        self._make(engine, lib.gm_game_create, desc.pointer)

    @property
    def game(self) -> Game:
        """Itself, as for its pages and objects."""
        return self

    @property
    def pages(self) -> list[Page]:
        """Its pages, in the order that they were made."""
        return [page for page in self.contents if isinstance(page, Page)]

    @property
    def warnings(self) -> list[str]:
        """The doubts that came up while loading it."""
        return self._engine._get_lines(lib.gm_game_warnings, self._handle)

    def add_page(
        self,
        name: str,
        *,
        title: str | None = None,
        size: Pair | None = None,
        color: Color | None = None,
        background: ImageLike | None = None,
        walk: FilePath | Iterable[str] | None = None,
        cell: int | None = None,
        map: FilePath | None = None,
        script: str | None = None,
    ) -> Page:
        """Adds a page. `walk` is a picture file, or rows of text: a list, or one str of several lines.

        `cell` is the side of a walk cell, by default 8.
        """
        desc = Description(
            lib.gm_page_desc_init,
            name=name,
            title=title,
            color=rgb(color),
            cell=cell,
            script=dedented(script),
            background=self._images.handle(self, background),
            map=None if map is None else encode_path(map),
            **spread("width height", size),
        )
        if isinstance(walk, str) and "\n" in walk:
            desc.set("walk_rows", walk)
        elif isinstance(walk, (str, bytes, os.PathLike)):
            desc.set("walk_file", encode_path(walk))
        elif walk is not None:
            desc.set("walk_rows", "\n".join(walk))
        return Page(self, self._engine._get_handle(lib.gm_page_create, self._handle, desc.pointer))

    def add_image(self, image: ImageLike) -> GameImage:
        """Adds an image now, where otherwise its first use would."""
        return GameImage(self, self._images.handle(self, image))

    def find_image(self, name: str) -> GameImage:
        """Gives the image of that name."""
        return GameImage(self, self._engine._get_handle(lib.gm_image_find, self._handle, encode(name)))

    def define_ground(
        self,
        name: str,
        *,
        symbol: str | None = None,
        color: Color | None = None,
        blocks: bool | None = None,
        cost: float | None = None,
        speed: float | None = None,
    ) -> None:
        """Adds a kind of ground, or replaces one.

        `symbol` stands for it in rows of text, and `color` in a walk picture. `cost` is what a pixel of it
        counts for in choosing a route, and `speed` is a factor on the speed of whoever walks on it.
        """
        desc = Description(
            lib.gm_ground_desc_init,
            name=name,
            symbol=symbol,
            color=rgb(color),
            blocks=blocks,
            cost=cost,
            speed=speed,
        )
        self._call(lib.gm_game_define_ground, desc.pointer)

    def define_prototype(self, name: str, kind: str | None = None, **options: Unpack[ObjectOptions]) -> None:
        """Adds a pattern for `like`, which is on no page."""
        desc = describe_object(self, kind, name, options)
        self._call(lib.gm_game_define_prototype, desc.pointer)

    def tick(self, ticks: int = 1) -> None:
        """Runs that many ticks at once, whatever the clock says. Handlers run after each."""
        left, first = operator.index(ticks), True
        while True:
            try:
                # Events may be waiting already, so no idle ticks are passed over.
                if first and (left == 1 or self._is_attentive()):
                    self._call(lib.gm_game_tick, min(left, 1))
                    left -= min(left, 1)
                else:
                    busy = 1 if self._is_attentive() else LONGEST_STRETCH
                    left = self._engine._get("int64_t", int, lib.gm_game_tick_some, self._handle, left, busy)
            finally:
                self._engine._dispatch()
            first = False
            if left == 0 or not self.alive:
                return

    def _is_attentive(self) -> bool:
        return bool(self._events.attentive or self._engine._words or self._engine._kinds or self.replaying)

    def advance(self, seconds: float) -> int:
        """Runs the ticks that are due after that much time, and then the handlers. Gives how many ran.

        After a stall it runs MAX_CATCH_UP busy ticks and lets the others go.
        """
        ticks = self._engine._get("int64_t", int, lib.gm_game_advance, self._handle, seconds)
        self._engine._dispatch()
        return ticks

    def wait(self, seconds: float) -> Awaitable[None]:
        """For a handler to await: that much of the game's time, to the nearest tick, and at least one."""
        if not 0 <= seconds < math.inf:
            raise ArgumentError(f"cannot wait for {seconds} seconds")
        return self.execute("wait seconds", seconds=seconds)

    def start(self, coroutine: Task) -> None:
        """Runs a coroutine as an async handler is run: now, until it must wait, and on in later ticks."""
        if not isinstance(coroutine, Coroutine):
            raise TypeError(f"expected a coroutine, as from calling an async function, not {coroutine!r}")
        run_task(coroutine)
        self._events.review_hold(self)

    def hash(self) -> int:
        """Gives a hash of the whole world. The same game and calls give the same hash on every machine."""
        return self._engine._get("uint64_t", int, lib.gm_game_hash, self._handle)

    def screenshot(self, page: Page | None = None, *, whole: bool = False) -> Picture:
        """Paints the view, or all of a page; by default, the one in play. It needs no display."""
        return self._screenshot(page, whole)

    def run(self, *, menus: bool = True, **options: Unpack[WindowOptions]) -> None:
        """Plays it in a window until the user closes that, or Ctrl-C raises KeyboardInterrupt.

        On the screen it starts the game's menus, unless that is done or menus=False forbids it.
        """
        with Window(self, **options) as window:
            if menus and window.present != "offscreen" and not self.menus.started:
                self.menus.start()
            window.run()

    def close(self) -> None:
        """Frees the game, with its images, pages, objects and views, and ends the handlers that wait."""
        try:
            self._events.close()
        finally:
            self._engine._games.pop(self._handle, None)
            super().close()

    def _make(self, engine: Engine | None, function: Any, argument: object) -> None:
        engine = own_engine(engine)
        self._own(engine, engine._get_handle(function, argument))
        self._events = Events()
        self._images = Images()
        engine._games[self._handle] = self

    def _wrap(self, handle: int) -> Any:
        """Gives what a handle names: this game, or a page or object of it. Only an object can have died."""
        if handle == self._handle:
            return self
        return (Page if self._engine._kind(handle) == lib.GM_HANDLE_PAGE else Object)(self, handle)

    def _repr_png_(self) -> bytes | None:
        return super()._repr_png_() if self.alive and self.pages else None

    def _label(self) -> str:
        return repr(self.title)


def load(
    path: FilePath,
    *,
    overlays: Paths = (),
    allow: Paths = (),
    preload: bool = False,
    engine: Engine | None = None,
) -> Game:
    """Loads a folder that holds a game.xml, that file itself, a pack, or a Tiled map.

    `overlays` are packs or folders to lay over it, the last on top. It reads nothing outside those and its
    own folder, but for the folders in `allow`. With `preload`, a pack's first background is decoded
    meanwhile. DataError lists every fault.
    """
    game = Game.__new__(Game)
    if overlays or allow or preload:
        origin = describe_origin(path, overlays, allow)
        origin.set("preload", preload)
        game._make(engine, lib.gm_game_load_with, origin.pointer)
    else:
        game._make(engine, lib.gm_game_load, encode_path(path))
    return game


def check(
    path: FilePath, *, overlays: Paths = (), allow: Paths = (), engine: Engine | None = None
) -> list[str]:
    """Looks for faults as load() does, but also decodes every picture. Gives the warnings."""
    if not (overlays or allow):
        return own_engine(engine)._get_lines(lib.gm_game_check, encode_path(path))
    origin = describe_origin(path, overlays, allow)
    return own_engine(engine)._get_lines(lib.gm_game_check_with, origin.pointer)
