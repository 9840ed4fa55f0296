"""What a control module of the host's own is given."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from ._marshal import Pair

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ._object import Object
    from ._page import Page
    from ._window import View

Module = Literal["adventure", "direct", "strategy", "presentation", "host"]


@dataclass(frozen=True)
class ViewPoint:
    """What lies at a point of a view."""

    at: Pair
    """On the close-up that is open, or else on the page in view."""
    page: Page | None
    """That page, or None if the point is beside its picture."""
    object: Object | None
    """The frontmost that was last painted there."""


@dataclass(frozen=True)
class Input:
    """Something that the user did in a view. What its kind does not have is None."""

    kind: str
    """pointer_down, _up, _move or _leave; wheel, key_down, key_up, stick, text, focus or blur."""
    view: View | None
    """None if it has been closed since."""
    at: Pair | None = None
    """Where the pointer is, on the page."""
    window_at: Pair | None = None
    page: Page | None = None
    object: Object | None = None
    button: str | None = None
    clicks: int | None = None
    key: str | None = None
    binding: str | None = None
    """What the player has bound the key to, such as "left" or "act"."""
    repeat: bool | None = None
    by: Pair | None = None
    """The wheel's notches, or the stick's lean."""
    text: str | None = None
    shift: bool = False
    ctrl: bool = False
    alt: bool = False


def input_of(kind: str, view: View | None, params: Mapping[str, Any]) -> Input:
    given = dict(params)
    for name, x, y in (("at", "x", "y"), ("window_at", "window_x", "window_y"), ("by", "dx", "dy")):
        if x in given:
            given[name] = given.pop(x), given.pop(y)
    return Input(kind, view, **given)
