"""Pages: continuous scenes, their scenery, and the ways across them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ._entity import Property, Setting
from ._errors import NotFoundError
from ._image import ImageLike
from ._marshal import CData, Description, Pair, Point, Rectangle, decode, doubles, encode, number, spread
from ._native import lib
from ._object import Holder, Object, ObjectOptions
from ._picture import Picture

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Scope(Holder):
    """A game or a page: where names are looked up. Iterating gives its contents."""

    transition = Setting[str | None](
        "How a page comes into view. The game's serves for pages that have none."
    )
    separate = Setting[str | None](
        'What each player of a shared world has their own of: "all", "music", "params" or their names.'
    )
    transition_time = Setting[float]("The seconds that the transition takes.")
    advance_after = Setting[float](
        "In a game with no player, the seconds until a page is turned. 0 is never."
    )

    @property
    def size(self) -> Pair:
        """A page's size, or that of a game's view."""
        return self._pair("width", "height")

    def __getitem__(self, name: str) -> Any:
        """Finds a page, spot or object: the one on this page, or else the only one in the game.

        A game looks first on the page in play. "door of cellar" names the page.
        """
        return self.game._wrap(self._engine._get_handle(lib.gm_find, self._handle, encode(name)))

    def __contains__(self, what: object) -> bool:
        """Tells whether a name can be found from here, or whether something is among the contents."""
        if not isinstance(what, str):
            return what in self.contents
        try:
            self[what]
        except NotFoundError:
            return False
        return True

    def __iter__(self) -> Iterator[Any]:
        return iter(self.contents)

    def _repr_png_(self) -> bytes | None:
        if not self.alive:
            return None
        with self._screenshot(self if isinstance(self, Page) else None, False) as picture:
            return picture.to_png()

    def _screenshot(self, page: Page | None, whole: bool) -> Picture:
        if self._engine._kinds:
            self._engine._dispatch()  # Some may wait to be drawn.
        desc = Description(lib.gm_shot_desc_init, page=self._handle_of(page), whole=bool(whole))
        return Picture._made_by(self._engine, lib.gm_game_screenshot, self.game._handle, desc.pointer)


class Page(Scope):
    """One continuous scene."""

    name = Property[str]("Its name.")
    description = Setting[str | None]("What a look around tells, before the list of what is there.")
    notices = Setting[str]('Whose coming and going it is told of: "players" or "all".')
    music = Setting[str | None]("The name of the sound that loops while it is in view.")
    crossfade = Setting[float]("The seconds that its music takes to come in over the last page's.")
    aside = Setting[bool]("Whether turning the pages passes it by.")
    perspective = Setting[Sequence[float] | None](
        "y, scale, y, scale and so on, from the top: how large characters are there, and how fast they walk."
    )

    def add_character(
        self, name: str | None = None, *, player: bool = False, **options: Unpack[ObjectOptions]
    ) -> Object:
        """Makes a character, which with `player` becomes the game's player."""
        character = self.add("character", name, **options)
        if player:
            self.game.player = character
        return character

    def add_thing(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes a thing: scenery that can be acted on."""
        return self.add("thing", name, **options)

    def add_animation(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes an animation: an object that plays its image."""
        return self.add("animation", name, **options)

    def add_trigger(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes a trigger: an `area` that is sent "enter" and "leave"."""
        return self.add("trigger", name, **options)

    def add_button(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes a button, which is clicked without walking to it."""
        return self.add("button", name, **options)

    def add_map(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes a map object: ground that is drawn under or over all else."""
        return self.add("map", name, **options)

    def spawn(self, prototype: str, at: Point) -> Object:
        """Makes a copy of a prototype, as a script does."""
        made: Object = self._do("return spawn pattern at place", pattern=prototype, place=at)
        return made

    def add_spot(self, name: str, at: Point, *, title: str | None = None) -> Object:
        """Makes a named place."""
        return self.add("spot", name, at=at, title=title)

    def add_background(self, image: ImageLike, at: Pair | None = None) -> None:
        """Adds scenery under all objects, with its top left `at`: by default 0, 0, or a cut-out's place."""
        self._add_scenery(lib.GM_BACKGROUND, image, at)

    def add_foreground(self, image: ImageLike, at: Pair | None = None) -> None:
        """Adds scenery over all objects, as add_background() does under them."""
        self._add_scenery(lib.GM_FOREGROUND, image, at)

    def ground_at(self, at: Point) -> str:
        """Gives the name of the ground at a point."""
        return self._engine._get("const char *", decode, lib.gm_page_get_ground, self._handle, *doubles([at]))

    def set_ground(self, area: Rectangle, ground: str) -> None:
        """Sets the ground of every walk cell that (x, y, width, height) touches."""
        self._call(lib.gm_page_set_ground, *spread("x y width height", area).values(), encode(ground))

    def find_path(
        self, start: Point, goal: Point, radius: float = 0, *, nearest: bool = False
    ) -> list[Point] | None:
        """Gives points from start to goal, `radius` clear of obstacles and bodies, or None for no way.

        With `nearest`, a path to a goal that is out of reach ends as near to it as can be.
        """
        desc = Description(
            lib.gm_path_desc_init,
            radius=radius,
            nearest=bool(nearest),
            **spread("from_x from_y", start),
            **spread("to_x to_y", goal),
        )
        return (
            self._engine._get_array("double", _points, lib.gm_page_find_path, self._handle, desc.pointer)
            or None
        )

    def screenshot(self, *, whole: bool = False) -> Picture:
        """Paints the view of this page, or all of the page."""
        return self._screenshot(self, whole)

    def preload(self, *, wait: bool = False) -> None:
        """Begins to read its pictures and sounds on another thread; with `wait`, returns when they are in."""
        self._call(lib.gm_page_preload, bool(wait))

    def _add_scenery(self, layer: int, image: ImageLike, at: Pair | None) -> None:
        x, y = (lib.GM_DEFAULT, lib.GM_DEFAULT) if at is None else at
        self._call(lib.gm_page_add_scenery, layer, self.game._images.handle(self.game, image), x, y)


def _points(array: CData, count: int) -> list[Point]:
    return [(number(array[2 * index]), number(array[2 * index + 1])) for index in range(count)]
