"""A game's menus, and the slots and settings that they keep for the player."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Literal, TypeVar

from ._entity import copy_value, write_value
from ._events import Events
from ._marshal import Description, FilePath, decode, encode, encode_path
from ._native import ffi, lib
from ._page import Scope
from ._picture import Picture

Handler = TypeVar("Handler", bound=Callable[[str], object])
SlotState = Literal["sound", "damaged", "later"]

STATES: dict[int, SlotState] = {
    lib.GM_SLOT_SOUND: "sound",
    lib.GM_SLOT_DAMAGED: "damaged",
    lib.GM_SLOT_LATER: "later",
}
LAST_DATE = 253402300799  # The end of the year 9999, past which there is no datetime.


@dataclass(frozen=True)
class Slot:
    """A save. One that is not sound has only its name and state."""

    name: str
    state: SlotState
    """"later" is for one that a later version of libgame saved."""
    page: str
    """The title of the page in play, in the player's language."""
    date: datetime | None
    ticks: int


class Menus:
    """A game's menus. Settings are its items: game.menus["music_volume"] = 0.5."""

    def __init__(self, game: HasMenus) -> None:
        self._game = game

    def start(
        self,
        folder: FilePath | None = None,
        *,
        title: bool | None = None,
        autosave: bool | None = None,
        hosted: Iterable[str] = (),
    ) -> None:
        """Starts them, as run() does by itself. "New game" goes back to the game as it is now.

        `folder` is for slots and settings. `hosted` names the screens that the host draws itself.
        """
        desc = Description(
            lib.gm_menus_desc_init,
            folder=None if folder is None else encode_path(folder),
            title=title,
            autosave=autosave,
            hosted=hosted if isinstance(hosted, str) else " ".join(hosted),
        )
        self._do(lib.gm_menus_start, desc.pointer)

    @property
    def started(self) -> bool:
        """True once start() or Game.run() has started them."""
        return bool(self._info().started)

    @property
    def paused(self) -> bool:
        """Whether they hold the game's clock and sound. tick() still ticks."""
        return bool(self._info().paused)

    @property
    def screen(self) -> str | None:
        """The one in front: title, pause, save, load, settings, ending or confirm."""
        return decode(self._info().screen) or None

    @property
    def folder(self) -> Path | None:
        """Where the slots and settings are kept."""
        path = os.fsdecode(self._info().folder)
        return Path(path) if path else None

    def do(self, action: str) -> None:
        """Does what a button with that action would, such as "settings" or "save quick", but asks nothing."""
        self._do(lib.gm_menus_do, encode(action))

    @property
    def slots(self) -> list[Slot]:
        """The saves that there are, the newest first."""
        engine, handle = self._game._engine, self._game._handle
        slots = []
        for index in range(engine._get("int32_t", int, lib.gm_menus_count_slots, handle)):
            info = engine._get_struct("gm_slot_info", lib.gm_menus_get_slot, handle, index)
            sound = info.state == lib.GM_SLOT_SOUND
            date = datetime.fromtimestamp(min(info.date, LAST_DATE), timezone.utc) if sound else None
            slots.append(Slot(decode(info.name), STATES[info.state], decode(info.page), date, info.ticks))
        return slots

    def thumbnail(self, slot: str) -> Picture | None:
        """Reads a slot's picture, if it has one."""
        engine = self._game._engine
        handle = engine._get_handle(lib.gm_menus_copy_thumbnail, self._game._handle, encode(slot))
        if not handle:
            return None
        picture = Picture.__new__(Picture)
        picture._own(engine, handle)
        return picture

    def on_screen(self, handler: Handler) -> Handler:
        """Decorates a function, plain or async, that is given each new screen's name, or "" for none."""
        self._game._events.menu_watchers.append(handler)
        return handler

    def __getitem__(self, name: str) -> Any:
        return self._game._engine._get(
            "gm_value", copy_value, lib.gm_menus_get_setting, self._game._handle, encode(name)
        )

    def __setitem__(self, name: str, value: float | bool | str) -> None:
        target = ffi.new("gm_value *")
        _kept = write_value(self._game, target, value)
        self._do(lib.gm_menus_set_setting, encode(name), target)

    def _info(self) -> Any:
        return self._game._engine._get_struct("gm_menus_info", lib.gm_menus_get_info, self._game._handle)

    def _do(self, function: Any, *arguments: object) -> None:
        self._game._call(function, *arguments)
        self._game._engine._dispatch()


class HasMenus(Scope):
    _events: Events

    @property
    def menus(self) -> Menus:
        """Its title screen, pause menu, slots and settings."""
        return Menus(self)
