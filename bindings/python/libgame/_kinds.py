"""A host's own kinds of object."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from ._engine import Engine
from ._entity import ParamArray
from ._errors import ArgumentError
from ._handle import Handle
from ._marshal import Description, Pair, spread
from ._native import lib

if TYPE_CHECKING:
    from ._object import Object
    from ._picture import Picture


class Kind:
    """Subclass it, and give that to Engine.kind(). Keep an object's state in its fields."""

    name: ClassVar[str | None] = None
    """Also its tag in data files. By default, the name of the class in lower case."""
    like: ClassVar[str] = "thing"
    """The engine's kind whose properties and behaviour it has."""
    fields: ClassVar[Mapping[str, bool | float | str]] = {}
    """Each is an attribute in data files and one of an object's params, with this default and this type."""
    interval: ClassVar[int] = 1
    """The ticks between two calls of tick()."""
    size: ClassVar[Pair | None] = None
    """Of what draw() gives, for an object that has no image."""

    def tick(self, obj: Object, /) -> object:
        """If a subclass has it, it is called for each object. It may be async."""

    def draw(self, obj: Object, /) -> Picture | None:
        """If a subclass has it, it is called when an object is born or restored, and when its fields change.

        The picture must be made with the object's engine.
        """


def define_kind(engine: Engine, kind: type[Kind]) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Kind)):
        raise TypeError(f"expected a subclass of Kind, not {kind!r}")
    name = kind.name or kind.__name__.lower()
    draws, ticks = kind.draw is not Kind.draw, kind.tick is not Kind.tick
    if draws != (kind.size is not None):
        raise ArgumentError(f"the kind {name!r} needs both a size and draw(), or neither")
    desc = Description(
        lib.gm_kind_desc_init,
        name=name,
        like=kind.like,
        interval=kind.interval if ticks else 0,
        **spread("width height", kind.size),
    )
    owner = Handle()
    owner._engine = engine
    ParamArray(owner, kind.fields).add_to(desc, "fields", "field_count")
    instance = kind()
    engine._call(lib.gm_engine_define_kind, desc.pointer)
    engine._kinds[name] = instance


def draw(kind: Kind, obj: Object) -> None:
    if obj.alive:
        picture = kind.draw(obj)
        obj._call(lib.gm_object_set_picture, obj._handle_of(picture))
