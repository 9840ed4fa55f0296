"""Objects, and the calls that make them on a page, in a character's hands or in a game."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypedDict, cast

from ._entity import Entity, ParamArray, Property, Setting, Value
from ._errors import ArgumentError, NotFoundError
from ._handle import Resource
from ._image import ImageLike
from ._marshal import (
    CData,
    Color,
    Description,
    Point,
    Rectangle,
    check_options,
    dedented,
    doubles,
    number,
    rgb,
    spread,
)
from ._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._game import Game
    from ._page import Page

PAIR = ffi.typeof("double[2]")


class ObjectOptions(TypedDict, total=False):
    """How to make an object. What is left out comes from the prototype `like`, or has its default."""

    like: str | None
    title: str | None
    description: str | None
    image: ImageLike | None
    at: Point | None
    velocity: Point | None
    speed: float | None
    radius: float | None
    facing: str | None
    visible: bool | None
    area: Rectangle | None
    params: Mapping[str, Value] | None
    properties: Mapping[str, Value] | None
    """Those of its kind that a data file gives as attributes, such as a weapon's "reach"."""
    script: str | None
    separate: str | None
    returns: float | None


def _tint_text(color: Any) -> str | None:
    return None if color is None else f"#{rgb(color):06x}"


def _point(target: Point) -> CData:
    """Gives x and y. A name or a page, which a script would take, is refused with the way to write it."""
    given: object = target
    if isinstance(given, str):
        raise ArgumentError(f"expected a point or an object, not a name; write game[{given!r}]")
    if isinstance(given, Entity):
        raise ArgumentError(
            f"expected a point or an object, not {given!r}; give a spot, or a point and a page"
        )
    return doubles([target])


def describe_object(game: Game, kind: str | None, name: str | None, options: ObjectOptions) -> Description:
    check_options("an object", options, ObjectOptions)
    desc = Description(
        lib.gm_object_desc_init,
        kind=kind,
        name=name,
        script=dedented(options.get("script")),
        image=game._images.handle(game, options.get("image")),
        **{key: options.get(key) for key in ("like", "title", "speed", "radius", "facing", "visible")},
        **spread("x y", options.get("at")),
        **spread("vx vy", options.get("velocity")),
        **spread("area_x area_y area_width area_height", options.get("area")),
    )
    ParamArray(game, options.get("params")).add_to(desc)
    properties = options.get("properties")
    for key in ("description", "separate", "returns"):
        if (value := options.get(key)) is not None:
            properties = {**(properties or {}), key: cast("Value", value)}
    ParamArray(game, properties).add_to(desc, "properties", "property_count")
    return desc


class Holder(Entity):
    """A page holds any object; a character carries items and weapons; in a game, those are nowhere."""

    _setters: ClassVar[dict[str, Callable[[Any, Any], None]]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        cls._setters = {
            name: member.__set__ for name, member in members.items() if isinstance(member, Setting)
        } | {
            name: member.fset
            for name, member in members.items()
            if isinstance(member, property) and member.fset is not None
        }

    if not TYPE_CHECKING:  # A type checker would take it for leave to set anything.

        def __setattr__(self, name: str, value: object) -> None:
            """A page or an object has many Python objects, so what was set on one of them would be lost."""
            if setter := self._setters.get(name):  # What super() would find, at a third of the cost.
                return setter(self, value)
            if not name.startswith("_") and not hasattr(type(self), name) and not isinstance(self, Resource):
                raise AttributeError(
                    f"there is no property {name!r}; for a value of your own, set params[{name!r}]"
                )
            return super().__setattr__(name, value)

    def add(
        self, kind: str | None = None, name: str | None = None, **options: Unpack[ObjectOptions]
    ) -> Object:
        """Makes an object, and sends it "birth". With no kind, it has its prototype's or is a thing."""
        desc = describe_object(self.game, kind, name, options)
        return Object(self.game, self._engine._get_handle(lib.gm_object_create, self._handle, desc.pointer))

    def add_item(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes an item: something that can be picked up and carried."""
        return self.add("item", name, **options)

    def add_weapon(self, name: str | None = None, **options: Unpack[ObjectOptions]) -> Object:
        """Makes a weapon: an item to attack with."""
        return self.add("weapon", name, **options)


class Object(Holder):
    """What stands on a page, walks about or is carried; or a spot, which is only a named place."""

    name = Property[str | None]("Its name, if it has one.")
    page: Property[Page | None] = Property("The page that it is on.")
    carrier: Property[Object | None] = Property("The character who carries it.")
    x = Setting[float]("Of its anchor, from the left. Setting it ends a walk.")
    y = Setting[float]("Of its anchor, from the top. Setting it ends a walk.")
    vx = Setting[float]("Its velocity to the right, in pixels a second.")
    vy = Setting[float]("Its velocity downwards, in pixels a second.")
    visible = Setting[bool]("A hidden object is not drawn, takes no clicks and blocks nobody.")
    speed = Setting[float]("Of walking, and along its path, in pixels a second.")
    radius = Setting[float]("How far it keeps from obstacles as it walks.")
    facing = Setting[str]('"down", "up", "left", "right", "down_left" and so on.')
    image = Setting[str | None]("The name of its image.")
    action = Property[str | None]("The name of the action that it shows.")
    frame = Setting[int | None](
        "The frame of its image that it shows. Setting it holds that frame, until it is set to None."
    )
    walking = Property[bool]("True while it walks or is steered.")
    description = Setting[str | None]("What a look at it tells, if no handler does.")
    portrait = Setting[str | None]("The name of the image that is shown beside what it says.")
    speech_color = Setting[str | None]('Of what it says, as "#rrggbb".')
    notices = Setting[str]('Whom its area and its sight notice: "players" or "all".')
    sight = Setting[float | None]('Whoever comes within this many pixels sends it "near".')
    approach = Setting[Sequence[float] | None]("Where those who walk to it stand, from its anchor.")
    path = Setting[Sequence[Sequence[float]] | None](
        "Points to glide through, from where it stands as this is set."
    )
    path_mode = Setting[str]('How it goes over its path: "once", "loop" or "bounce".')
    separate = Setting[str | None](
        'What each player of a shared world has their own of: "all", "visible", "params" or their names.'
    )
    returns = Setting[float | None](
        "The seconds after it is picked up or removed until another takes its place."
    )
    follows: Setting[Object | None] = Setting("Whom a character follows.")
    wanders = Setting[float | None]("How far a character strays from where it was when this was set.")
    side = Setting[str | None]("The name of the side that it is on.")
    guards = Setting[float | None](
        "A character with a side attacks the foes that come within this many pixels."
    )
    pursues = Setting[float | None](
        "How far from its post a guard goes after a foe; by default twice guards."
    )
    patrols = Setting[Sequence[Value] | None]("The spots, objects or points that a character goes round.")
    weapon: Property[Object | None] = Property("The weapon that a character has equipped.")
    in_cutscene = Property[bool]("Whether a cut-scene is playing for a player's character.")
    quantity = Setting[int]("How many an item is. One that has been given a quantity is a stack.")
    slot = Setting[str | None]("Of the items that are equipped, only one has each slot.")
    equipped = Property[bool]("Whether an item is equipped.")
    reach = Setting[float]("A weapon's, in pixels.")
    rate = Setting[float]("A weapon's attacks a second.")
    damage = Setting[float]('What a weapon\'s "hit" carries.')
    projectile = Setting[str | None]("The prototype of what a weapon shoots.")
    then = Setting[str]('What an animation does after one round: "loop", "stop" or "die".')
    hover = Setting[str | None]("The name of a button's image under the pointer.")
    pressed = Setting[str | None]("The name of a button's image while it is held down.")
    sound = Setting[str | None](
        "The name of the sound that a button plays on a click, or a weapon on an attack."
    )
    video = Setting[str | None]("The name of the image that a button plays once.")
    ground = Setting[str | None]("The ground that a map lays under itself.")
    over = Setting[bool]("Whether a map is drawn over all objects, and not under.")
    opacity = Setting[float]("From 0, clear, to 1.")
    brightness = Setting[float]("From -1, black, to 1, white.")
    flip = Setting[str]('How it is mirrored about its anchor: "none", "x", "y" or "both".')
    scale = Setting[float]("How large it is drawn, about its anchor. Its body and trigger stay as they are.")
    fade = Setting[float]("The opacity that it takes while it hides the player.")
    time = Setting[float | None]("In seconds, how far its animation or video has played. Setting it seeks.")
    length = Property[float | None]("Of its image in seconds, if that is an animation or a video.")
    paused = Setting[bool]("Whether its time stands still.")
    loop = Setting[bool]('If False, its animation stops at the end, and it is sent "finish".')
    icon = Setting[str | None]("The name of the image that stands for an item in the inventory bar.")
    worn = Setting[str | None]("The name of the image that an item lays over its carrier while equipped.")

    @property
    def tint(self) -> str:
        """The colour by which its own are multiplied, as "#rrggbb". It can be set to any Color."""
        return str(self._read(lib.gm_get, "tint"))

    @tint.setter
    def tint(self, color: Color | None) -> None:
        self._write(lib.gm_set, "tint", _tint_text(color))

    @property
    def position(self) -> Point:
        """Where its anchor is. Setting it ends a walk."""
        pair = ffi.new(PAIR)
        self._engine._invoke(lib.gm_objects_get_positions, ((self._handle,), 1, pair))
        return number(pair[0]), number(pair[1])

    @position.setter
    def position(self, point: Point) -> None:
        if type(point) in (tuple, list) and len(point) == 2:
            self._engine._invoke(lib.gm_object_move, (self._handle, 0, point[0], point[1]))
        else:
            self.move_to(point)

    @property
    def velocity(self) -> Point:
        """Pixels a second, straight through anything."""
        return self._pair("vx", "vy")

    @velocity.setter
    def velocity(self, velocity: Point) -> None:
        pair = velocity if type(velocity) is tuple and len(velocity) == 2 else doubles([velocity])
        self._engine._invoke(lib.gm_objects_set_velocities, ((self._handle,), 1, pair))

    def move_to(self, target: Point | Object, page: Page | None = None) -> None:
        """Puts it at once at a point, of its own page or another, or where a spot or object is."""
        if isinstance(target, Object):
            page = page or target._page_or_error()
            target = target.position
        self._call(lib.gm_object_move, self._handle_of(page), *_point(target))

    def walk_to(self, target: Point | Object) -> Awaitable[bool]:
        """Starts it walking to a point, spot or object, or as near as it can get.

        A handler may await the result, which is True if it has arrived: at the very point, or within 24
        pixels of the object. If the walk is broken off, awaiting it raises Interrupted.
        """
        page = self._page_or_error()
        if isinstance(target, Object) and target._page_or_error() != page:
            raise ArgumentError(f"{self!r} cannot walk to {target!r}, which is on another page")
        goal = target if isinstance(target, Object) else list(_point(target))
        return self.execute("walk self to goal\nreturn true", goal=goal)

    def head_for(self, at: Point) -> None:
        """Starts a walk that nothing awaits. It is sent "arrive", with `reached`, where the walk ends."""
        self._call(lib.gm_object_walk, *doubles([at]))

    def say(self, text: str, *, voice: str | None = None) -> Awaitable[None]:
        """Has it speak, with the sound `voice` if one is named. A handler may await the end of the line."""
        if voice is not None:
            return self.execute("say self text voiced voice", text=text, voice=voice)
        return self.execute("say self text", text=text)

    def animate(self, action: str | None = None, *, forever: bool = False) -> Awaitable[None]:
        """Plays an action of its image; or with none, the animation or video that its image is.

        A handler may await the end of one that plays once.
        """
        if action is not None:
            return self.execute(f"animate self action{' forever' * forever}", action=action)
        if not forever:
            return self.execute("animate self")
        self.time, self.loop, self.paused = 0, True, False
        return self.execute("pass")

    def attack(self, target: Object) -> Awaitable[bool]:
        """Walks within reach and strikes, once its weapon is ready. The result is False if it cannot."""
        return self.execute("attack target\nelse: return false\nreturn true", target=target)

    def give(self, item: Object | str, count: int | None = None) -> None:
        """Puts an item, or new ones of a prototype, in this character's hands."""
        self._do(
            "give item to self" if count is None else "give amount item to self",
            item=self._named(item),
            amount=count,
        )

    def take(self, item: Object | str, count: int = 1) -> bool:
        """Uses up that many of what it carries. False, with none taken, if it has fewer."""
        return self._try("take amount item from self", item=self._named(item), amount=count)

    def drop(self, item: Object | str, count: int | None = None) -> bool:
        """Puts down an item, or that many. False if it has too few."""
        return self._try(
            "drop item from self" if count is None else "drop amount item from self",
            item=self._named(item),
            amount=count,
        )

    def equip(self, item: Object | str) -> bool:
        """Takes an item in hand, or puts it on. False if it does not carry the item."""
        return self._try("equip self with item", item=self._named(item))

    def unequip(self, item: Object | str) -> None:
        """Puts away an item that is equipped."""
        self._do("unequip item", item=self._named(item))

    def count(self, item: Object | str) -> int:
        """How many it carries of an item, a prototype or a kind."""
        return int(self._do("return count(self, item)", item=self._named(item)))

    def _named(self, item: Object | str) -> Entity | str:
        """An object's name stands for it. Any other is a prototype's or a kind's."""
        try:
            return self.game[item] if isinstance(item, str) else item
        except NotFoundError:
            return item

    def _try(self, line: str, **values: Any) -> bool:
        return bool(self._do(f"{line}\nreturn true", **values))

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
