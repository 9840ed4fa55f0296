"""Objects, and the calls that make them on a page, in a character's hands or in a game."""

from __future__ import annotations

from collections.abc import Awaitable, Mapping
from typing import TYPE_CHECKING, TypedDict

from ._entity import Entity, ParamArray, Property, Setting, Value
from ._errors import ArgumentError
from ._image import ImageLike
from ._marshal import Description, Point, Rectangle, check_options, doubles, spread
from ._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._game import Game
    from ._page import Page


class ObjectOptions(TypedDict, total=False):
    """How to make an object. What is left out comes from the prototype `like`, or has its default."""

    like: str | None
    title: str | None
    image: ImageLike | None
    at: Point | None
    velocity: Point | None
    speed: float | None
    radius: float | None
    facing: str | None
    visible: bool | None
    area: Rectangle | None
    params: Mapping[str, Value] | None


def describe_object(game: Game, kind: str | None, name: str | None, options: ObjectOptions) -> Description:
    check_options("an object", options, ObjectOptions)
    desc = Description(
        lib.gm_object_desc_init,
        kind=kind,
        name=name,
        image=game._images.handle(game, options.get("image")),
        **{key: options.get(key) for key in ("like", "title", "speed", "radius", "facing", "visible")},
        **spread("x y", options.get("at")),
        **spread("vx vy", options.get("velocity")),
        **spread("area_x area_y area_width area_height", options.get("area")),
    )
    ParamArray(game, options.get("params")).add_to(desc)
    return desc


class Holder(Entity):
    """A page holds any object; a character carries items and weapons; in a game, those are nowhere."""

    def add(
        self, kind: str | None = None, name: str | None = None, **options: Unpack[ObjectOptions]
    ) -> Object:
        """Makes an object, and sends it "birth". With no kind, it has its prototype's or is a thing."""
        desc = describe_object(self.game, kind, name, options)
        return Object(self.game, self._engine._get_handle(lib.gm_object_create, self._handle, desc.pointer))

    def add_item(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        return self.add("item", name, **options)

    def add_weapon(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        return self.add("weapon", name, **options)


class Object(Holder):
    """What stands on a page, walks about or is carried; or a spot, which is only a named place."""

    name = Property[str | None]("Its name, if it has one.")
    page: Property[Page | None] = Property("The page that it is on.")
    carrier: Property[Object | None] = Property("The character who carries it.")
    x = Setting[float]("Setting it ends a walk.")
    y = Setting[float]("Setting it ends a walk.")
    vx = Setting[float]("In pixels a second.")
    vy = Setting[float]("In pixels a second.")
    visible = Setting[bool]("A hidden object is not drawn, takes no clicks and blocks nobody.")
    speed = Setting[float]("Of walking, in pixels a second.")
    radius = Setting[float]("How far it keeps from obstacles as it walks.")
    facing = Setting[str]('"down", "up", "left", "right", "down_left" and so on.')
    image = Property[str | None]("The name of its image.")
    action = Property[str | None]("The name of the action that it shows.")
    frame = Property[int]("The frame of its image that it shows.")
    walking = Property[bool]("True while it walks or is steered.")

    @property
    def position(self) -> Point:
        """Where its anchor is. Setting it ends a walk."""
        return self._pair("x", "y")

    @position.setter
    def position(self, point: Point) -> None:
        self.move_to(point)

    @property
    def velocity(self) -> Point:
        """Pixels a second, straight through anything."""
        return self._pair("vx", "vy")

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        handles = ffi.new("gm_handle[]", [self._handle])
        self._engine._call(lib.gm_objects_set_velocities, handles, 1, doubles([velocity]))

    def move_to(self, target: Point | Object, page: Page | None = None) -> None:
        """Puts it at once at a point, of its own page or another, or where a spot or object is."""
        if isinstance(target, Object):
            page = page or target._page_or_error()
            target = target.position
        self._call(lib.gm_object_move, self._handle_of(page), *doubles([target]))

    def walk_to(self, target: Point | Object) -> Awaitable[bool]:
        """Starts it walking to a point, spot or object, or as near as it can get.

        A handler may await the result, which is True if it stopped at the very point. If the walk is
        broken off, awaiting it raises Interrupted.
        """
        if isinstance(target, Object):
            if target._page_or_error() != self.page:
                raise ArgumentError(f"{self!r} cannot walk to {target!r}, which is on another page")
            target = target.position
        x, y = doubles([target])
        self._call(lib.gm_object_walk, x, y)
        return self.game._events.watch(self, (x, y))

    def steer(self, direction: Point) -> None:
        """Keeps it walking in a direction, sliding along what is in its way, as the arrow keys do."""
        self._call(lib.gm_object_steer, *doubles([direction]))

    def stop(self) -> None:
        """Ends its walk."""
        self.steer((0, 0))

    def remove(self) -> None:
        """Takes it off its page and sends it "death". It can be read until the tick after the delivery."""
        self._call(lib.gm_object_remove)

    def _page_or_error(self) -> Page:
        if (page := self.page) is None:
            raise ArgumentError(f"{self!r} is on no page")
        return page
