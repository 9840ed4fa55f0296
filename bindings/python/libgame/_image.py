"""Images: descriptions that any game can use, and what a game makes of one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias
from weakref import WeakKeyDictionary

from ._entity import ParamArray, Part, Property, Value
from ._errors import ArgumentError
from ._marshal import (
    Color,
    Description,
    FilePath,
    Pair,
    Point,
    Rectangle,
    dedented,
    doubles,
    encode,
    encode_path,
    rgb,
    spread,
)
from ._native import ffi, lib
from ._picture import Picture

if TYPE_CHECKING:
    from ._game import Game


@dataclass(frozen=True)
class Cue:
    """What happens as a frame of an action begins. `step` is a place in the action's frames, from 0.

    The game's sound of that name is played at the object, and the message is sent to the object.
    """

    step: int
    _: KW_ONLY
    sound: str | None = None
    message: str | None = None


@dataclass(frozen=True)
class Action:
    """A run of frames, as "0-3", "0 1 2 1" or numbers. Objects show "stand" and "walk" by themselves.

    A frame has seconds of its own in "0:1.5 1-3", or as a pair: `[(0, 1.5), 1, 2, 3]`.
    """

    name: str
    frames: str | Sequence[int | tuple[int, float]]
    _: KW_ONLY
    facing: str | None = None
    fps: float | None = None
    cues: Sequence[Cue] = ()


@dataclass(frozen=True, eq=False)
class Image:
    """A picture with what a game needs to know about it. Nothing is read until a game uses it.

    `source` is a Picture, or the file of a picture, an animation or a video. With `mask`, a file, this is a
    cut-out of any other image: the pixels under the mask's white, with its top left at `at`. With `rect` or
    `frame`, it is that part of one. With no source, it is its `layers`, from the back, each an image or an
    image and its offset; or it has a `size`, and its `script` draws it.

    `grid="auto"` takes the figures in a sheet as its frames, and pieces within `gap` pixels as one figure. A
    cycle is the first and last places of some colours in the palette, and how many places they move in a
    second. Shapes are points in a frame's own pixels.

    A Picture that is not of the game's engine is copied as it is now, so it neither plays nor changes.
    """

    source: ImageLike | None = None
    _: KW_ONLY
    name: str | None = None
    grid: Pair | Literal["auto"] | None = None
    key: Color | None = None
    anchor: Pair | None = None
    foundation: Sequence[Point] = ()
    body: Sequence[Point] = ()
    trigger: Sequence[Point] = ()
    actions: Sequence[Action] = ()
    params: Mapping[str, Value] | None = None
    mask: FilePath | None = None
    at: Pair | None = None
    rect: Rectangle | None = None
    frame: int | None = None
    layers: Sequence[ImageLike | tuple[ImageLike, Pair]] = ()
    size: Pair | None = None
    script: str | None = None
    gap: int | None = None
    cycles: Sequence[tuple[int, int, float]] = ()
    loop: bool | None = None
    compressed: bool = False


class GameImage(Part):
    """An image that is in a game. Its parameters can only be read."""

    name = Property[str | None]("Its name, if it has one.")
    frames = Property[int]("How many frames it has.")
    length = Property[float | None]("In seconds, if it is an animation or a video.")

    @property
    def size(self) -> Pair:
        """The size of a frame."""
        return self._pair("width", "height")

    @property
    def anchor(self) -> Pair:
        """The point of a frame that stands on an object's position."""
        return self._pair("anchor_x", "anchor_y")

    def add_action(self, action: Action) -> None:
        """Adds a run of frames, which objects can then show by its name."""
        frames = action.frames
        if not isinstance(frames, str):
            frames = " ".join(
                f"{one[0]}:{one[1]:f}" if isinstance(one, tuple) else str(one) for one in frames
            )
        desc = Description(
            lib.gm_action_desc_init, name=action.name, facing=action.facing, frames=frames, fps=action.fps
        )
        names = [
            [
                ffi.NULL if name is None else ffi.new("char[]", encode(name))
                for name in (cue.sound, cue.message)
            ]
            for cue in action.cues
        ]
        desc.keep(names)
        _set_array(
            desc, "cue", [(cue.step, *pair) for cue, pair in zip(action.cues, names, strict=True)], "action"
        )
        self._call(lib.gm_image_add_action, desc.pointer)


ImageLike: TypeAlias = FilePath | Picture | Image | GameImage
"""What serves wherever an image is wanted."""


class Images:
    """The images that one game has made, so that it makes each only once."""

    def __init__(self) -> None:
        self._files: dict[str, int] = {}
        self._others: WeakKeyDictionary[Image | Picture, int] = WeakKeyDictionary()

    def handle(self, game: Game, image: ImageLike | None) -> int:
        if image is None or isinstance(image, GameImage):
            return game._handle_of(image)
        if isinstance(image, (Image, Picture)):
            if image not in self._others:
                self._others[image] = self._make(game, image if isinstance(image, Image) else Image(image))
            return self._others[image]
        if not isinstance(image, (str, os.PathLike)):
            raise TypeError(
                f"an image is a path, a Picture or an Image, not {type(image)};"
                " Picture.from_array() and Picture.from_pillow() take other libraries'"
            )
        file = os.path.join(os.getcwd(), image)
        if file not in self._files:
            self._files[file] = self._make(game, Image(image))
        return self._files[file]

    def _make(self, game: Game, image: Image) -> int:
        if isinstance(image.grid, str) and image.grid != "auto":
            raise ArgumentError(f'a grid is the size of a frame, or "auto", not {image.grid!r}')
        desc = Description(
            lib.gm_image_desc_init,
            name=image.name,
            key=rgb(image.key),
            script=dedented(image.script),
            find_frames=image.grid == "auto",
            gap=image.gap,
            frame=image.frame,
            loop=image.loop,
            compressed=image.compressed,
            **spread("x y", image.at),
            **spread("width height", image.size),
            **spread("grid_width grid_height", None if isinstance(image.grid, str) else image.grid),
            **spread("anchor_x anchor_y", image.anchor),
        )
        _set_shape(desc, "foundation", image.foundation)
        _set_shape(desc, "body", image.body)
        _set_shape(desc, "trigger", image.trigger)
        ParamArray(game, image.params).add_to(desc)
        self._set_source(game, desc, image)
        layers = [layer if isinstance(layer, tuple) else (layer, (0, 0)) for layer in image.layers]
        _set_array(desc, "layer", [(self.handle(game, shown), *at) for shown, at in layers])
        _set_array(desc, "cycle", image.cycles)
        made = GameImage(game, game._engine._get_handle(lib.gm_image_create, game._handle, desc.pointer))
        for action in image.actions:
            made.add_action(action)
        return made._handle

    def _set_source(self, game: Game, desc: Description, image: Image) -> None:
        if image.mask is not None:
            desc.set("mask", encode_path(image.mask))
        if image.rect is not None:
            if image.size is not None:
                raise ArgumentError("a part has the size of its rect")
            for name, value in spread("x y width height", image.rect).items():
                desc.set(name, value)
        is_cut = any(way is not None for way in (image.mask, image.rect, image.frame))
        if image.mask is None and image.at is not None:
            raise ArgumentError("a cut-out needs a mask")
        if is_cut:
            desc.set("from", self.handle(game, image.source))
        elif isinstance(image.source, (Image, GameImage)):
            raise ArgumentError("a cut-out needs a mask, and a part a rect or a frame")
        elif isinstance(image.source, Picture):
            picture = image.source._within(game._engine)
            desc.keep(picture)
            desc.set("picture", picture._handle)
        elif image.source is not None:
            desc.set("file", encode_path(image.source))


def _set_array(desc: Description, name: str, rows: Sequence[Sequence[object]], owner: str = "image") -> None:
    try:
        desc.set(f"{name}s", ffi.new(f"gm_{owner}_{name}[]", [tuple(row) for row in rows]))
    except OverflowError:
        raise ArgumentError(f"a number of a {name} is out of range") from None
    desc.set(f"{name}_count", len(rows))


def _set_shape(desc: Description, name: str, points: Iterable[Point]) -> None:
    if len(array := doubles(points)):
        desc.set(name, array)
        desc.set(f"{name}_count", len(array) // 2)
