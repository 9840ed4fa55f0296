"""What games, pages, objects and images share: values, properties, parameters and messages."""

from __future__ import annotations

import decimal
import numbers
import textwrap
from collections.abc import Awaitable, Callable, Iterator, Mapping, MutableMapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeAlias, TypeVar, Union, overload

from ._errors import ArgumentError, LimitError, NotFoundError
from ._handle import Handle
from ._marshal import CData, Description, decode, encode, number
from ._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._client import Client
    from ._events import Handler
    from ._game import Game

T = TypeVar("T")
H = TypeVar("H", bound="Handler")
Value: TypeAlias = Union[bool, float, str, "Entity", Sequence["Value"], None]
"""What a parameter, a message or a script can hold."""

DEEPEST_LIST = 32
VALUE_POINTER = ffi.typeof("gm_value *")
NUMBER_TYPE = lib.GM_VALUE_NUMBER
UNLENT_TYPES = {lib.GM_VALUE_NONE, lib.GM_VALUE_BOOL, lib.GM_VALUE_HANDLE}


def write_value(owner: Handle, target: CData, value: Value, depth: int = 0) -> object:
    """Fills a gm_value. The caller keeps the result, which owns the text and items, until C has read it."""
    if type(value) is float or (type(value) is int and value.bit_length() < 64):
        target.type, target.number = NUMBER_TYPE, value
    elif isinstance(value, bool):
        target.type, target.boolean = lib.GM_VALUE_BOOL, value
    elif isinstance(value, str):
        text = ffi.new("char[]", encode(value))
        target.type, target.text = lib.GM_VALUE_TEXT, text
        return text
    elif isinstance(value, Handle):
        target.type, target.handle = lib.GM_VALUE_HANDLE, owner._handle_of(value)
    elif isinstance(value, (int, float, numbers.Real, decimal.Decimal)):
        try:
            target.type, target.number = lib.GM_VALUE_NUMBER, float(value)
        except OverflowError:
            raise ArgumentError("the number is too large") from None
    elif isinstance(value, (list, tuple)):
        if depth > DEEPEST_LIST:
            raise LimitError("lists go too deep within each other")
        items = ffi.new("gm_value[]", len(value))
        target.type, target.items, target.count = lib.GM_VALUE_LIST, items, len(value)
        return items, [write_value(owner, items[i], item, depth + 1) for i, item in enumerate(value)]
    elif value is not None:
        raise TypeError(
            f"a value is a number, bool, str, list, game, page, object or None, not {type(value).__name__}"
        )
    return None


class _Unwrapped(int):
    """A handle that has been copied out of C's memory."""


def copy_value(value: CData) -> Any:
    if value.type == lib.GM_VALUE_NUMBER:
        return number(value.number)
    if value.type == lib.GM_VALUE_BOOL:
        return bool(value.boolean)
    if value.type == lib.GM_VALUE_TEXT:
        return decode(value.text)
    if value.type == lib.GM_VALUE_LIST:
        return [copy_value(value.items[index]) for index in range(value.count)]
    return _Unwrapped(value.handle) if value.type == lib.GM_VALUE_HANDLE else None


def _wrap_handles(game: Game | Client, value: Any) -> Any:
    if isinstance(value, list):
        return [_wrap_handles(game, item) for item in value]
    return game._wrap(int(value)) if isinstance(value, _Unwrapped) else value


def read_value(game: Game | Client, value: CData) -> Any:
    return _wrap_handles(game, copy_value(value))


def read_params(game: Game | Client, params: CData, count: int) -> dict[str, Any]:
    values = {decode(params[index].name): copy_value(params[index].value) for index in range(count)}
    return {name: _wrap_handles(game, value) for name, value in values.items()}


class ParamArray:
    """An array of gm_param, and the text that it points to."""

    def __init__(self, owner: Handle, params: Mapping[str, Value] | None) -> None:
        items = list((params or {}).items())
        self.count = len(items)
        self.pointer = ffi.new("gm_param[]", self.count)
        self._kept: list[object] = []
        for param, (name, value) in zip(self.pointer, items, strict=True):
            param.name = text = ffi.new("char[]", encode(name))
            self._kept += [text, write_value(owner, param.value, value)]

    def add_to(self, desc: Description, array: str = "params", count: str = "param_count") -> None:
        desc.keep(self)
        desc.set(array, self.pointer)
        desc.set(count, self.count)


class Property(Generic[T]):
    """A property that the engine keeps, under the name of the attribute."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name, self._encoded = name, encode(name)

    @overload
    def __get__(self, part: None, owner: type) -> Self: ...

    @overload
    def __get__(self, part: Part, owner: type) -> T: ...

    def __get__(self, part: Part | None, owner: type) -> Any:
        return self if part is None else part._read_encoded(lib.gm_get, self._encoded)

    def __set__(self, part: Part, value: NoReturn) -> None:
        raise AttributeError(f"{self._name} cannot be set")


class Setting(Property[T]):
    """A property that can be set."""

    def __set__(self, part: Part, value: T) -> None:
        target = ffi.new(VALUE_POINTER)
        _text = write_value(part, target, value)  # type: ignore[arg-type]  # It checks the type itself.
        part._engine._invoke(lib.gm_set, (part._handle, self._encoded, target))


class Part(Handle):
    """A game, or something in one. It keeps its game alive."""

    def __init__(self, game: Game, handle: int) -> None:
        self._game = game
        self._engine = game._engine
        self._handle = handle

    @property
    def game(self) -> Game:
        """The game that it is in."""
        return self._game

    @property
    def params(self) -> Params:
        """The author's own values."""
        return Params(self)

    def _read(self, function: CData, name: str) -> Any:
        return self._read_encoded(function, encode(name))

    def _read_encoded(self, function: CData, name: bytes) -> Any:
        """Only text and lists are lent, so only those are read again, under the guard that a loan needs."""
        found = ffi.new(VALUE_POINTER)
        self._engine._invoke(function, (self._handle, name, found))
        if found.type == NUMBER_TYPE:
            return number(found.number)
        if found.type in UNLENT_TYPES:
            return read_value(self.game, found)
        value = self._engine._borrow(lambda: copy_value(found), function, self._handle, name, found)
        return _wrap_handles(self.game, value)

    def _write(self, function: CData, name: str, value: Any) -> None:
        target = ffi.new(VALUE_POINTER)
        _text = write_value(self, target, value)
        self._engine._invoke(function, (self._handle, encode(name), target))

    def _pair(self, first: str, second: str) -> tuple[Any, Any]:
        return self._read(lib.gm_get, first), self._read(lib.gm_get, second)

    def _label(self) -> str:
        name = self._read(lib.gm_get, "name")
        return repr(name) if name else super()._label()


class Params(MutableMapping[str, Any]):
    """A live view of parameters, in the order of their names. Setting one to None removes it."""

    def __init__(self, owner: Part) -> None:
        self._owner = owner

    def __getitem__(self, name: str) -> Any:
        value = self._owner._read(lib.gm_param_get, name)
        if value is None:
            raise NotFoundError(f"{self._owner!r} has no parameter {name!r}")
        return value

    def __setitem__(self, name: str, value: Value) -> None:
        self._owner._write(lib.gm_param_set, name, value)

    def __delitem__(self, name: str) -> None:
        self[name]  # Raises if there is none.
        self[name] = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._copy())

    def __len__(self) -> int:
        return len(self._copy())

    def __repr__(self) -> str:
        return repr(self._copy())

    def _copy(self) -> dict[str, Any]:
        owner = self._owner
        params = owner._engine._get_array(
            "gm_param",
            lambda array, count: read_params(owner.game, array, count),
            lib.gm_param_list,
            owner._handle,
        )
        return {name: value for name, value in params.items() if value is not None}


class Entity(Part):
    """A game, page or object: what can be sent a message."""

    kind = Property[str]('Such as "page", "thing" or "character".')
    title = Setting[str]("What players know it as.")

    @property
    def contents(self) -> list[Any]:
        """A game's pages and what is nowhere, a page's spots and objects, or what a character carries."""
        handles = self._engine._get_array(
            "gm_handle", lambda array, count: [array[i] for i in range(count)], lib.gm_contents, self._handle
        )
        return [self.game._wrap(handle) for handle in handles]

    def send(self, name: str, /, *, sender: Entity | None = None, **params: Value) -> None:
        """Sends it a message, which the next tick delivers."""
        array = ParamArray(self, params)
        self._call(lib.gm_send, encode(name), self._handle_of(sender), array.pointer, array.count)

    def execute(self, lines: str, /, **values: Value) -> Awaitable[Any]:
        """Runs lines of script, in which this is `self` and `values` are locals, until they end or must wait.

        A handler may await the result: what the lines return, or False after a walk or the like that fails.
        """
        return self.game._events.execute(self, textwrap.dedent(lines), values)

    def _do(self, lines: str, /, **values: Value) -> Any:
        """The same for lines that do not wait."""
        return self.game._events.execute(self, lines, values).result

    def on(self, name: str | None = None) -> Callable[[H], H]:
        """Decorates a function, plain or async, to handle the message `name`, or with None every message.

        A message that an object has no handler for goes to its page's, and then to the game's. A handler for
        a player's act, such as "click", takes the place of what the act would do.
        """
        if callable(name):
            raise TypeError('on() needs the name of a message, as in @thing.on("click")')

        def add(handler: H) -> H:
            self.game._events.add(self, name, handler)
            return handler

        return add

    def off(self, name: str | None = None, handler: Handler | None = None) -> None:
        """Undoes on(name): for one handler, or by default for all."""
        self.game._events.remove(self, name, handler)
