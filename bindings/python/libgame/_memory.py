"""The part of a game that is about the memory that its resources take."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Literal

from ._marshal import Description, decode
from ._native import lib
from ._page import Scope

State = Literal["unloaded", "loading", "loaded", "in use", "spilled"]

_STATES: dict[int, State] = {
    lib.GM_RESOURCE_UNLOADED: "unloaded",
    lib.GM_RESOURCE_LOADING: "loading",
    lib.GM_RESOURCE_LOADED: "loaded",
    lib.GM_RESOURCE_IN_USE: "in use",
    lib.GM_RESOURCE_SPILLED: "spilled",
}


@dataclass(frozen=True)
class ResourceInfo:
    """One image or sound of a game. `loads` is how often its file has been read."""

    kind: Literal["picture", "sound"]
    name: str | None
    file: str | None
    state: State
    bytes: int
    spilled_bytes: int
    loads: int


@dataclass(frozen=True)
class MemoryInfo:
    """What a game keeps, in bytes, and the budget in force. `preloads` are the `loads` made ahead of need."""

    picture_bytes: int
    sound_bytes: int
    picture_peak: int
    sound_peak: int
    picture_budget: int
    sound_budget: int
    spilled_bytes: int
    loads: int
    preloads: int
    releases: int
    release_after: float
    preload: bool
    resources: tuple[ResourceInfo, ...]


class Budgeted(Scope):
    def set_budget(
        self,
        *,
        picture_bytes: int | None = None,
        sound_bytes: int | None = None,
        release_after: float | None = None,
        preload: bool | None = None,
    ) -> None:
        """Changes what it may keep, and for how many seconds unused (math.inf is for ever).

        `preload` is whether the pages that the present one leads to are read ahead. None leaves a setting be.
        """
        budget = Description(
            lib.gm_budget_init,
            picture_bytes=picture_bytes,
            sound_bytes=sound_bytes,
            release_after=release_after,
            preload=preload,
        )
        self._call(lib.gm_game_set_budget, budget.pointer)

    def release_unused(self) -> None:
        """Releases every picture and sound that is not shown or playing. Each comes back at need."""
        self._call(lib.gm_game_release_unused)

    def memory(self) -> MemoryInfo:
        """Tells what its pictures and sounds take, in all and one by one."""
        info = self._engine._get_struct("gm_memory_info", lib.gm_game_get_memory, self._handle)
        totals = {field.name: getattr(info, field.name) for field in fields(MemoryInfo)[:-2]}
        resources = tuple(self._resource(index) for index in range(info.resource_count))
        return MemoryInfo(**totals, preload=bool(info.preload), resources=resources)

    def _resource(self, index: int) -> ResourceInfo:
        info = self._engine._get_struct("gm_resource_info", lib.gm_game_get_resource, self._handle, index)
        return ResourceInfo(
            kind="sound" if info.kind == lib.GM_RESOURCE_SOUND else "picture",
            name=decode(info.name) or None,
            file=decode(info.file) or None,
            state=_STATES[info.state],
            bytes=info.bytes,
            spilled_bytes=info.spilled_bytes,
            loads=info.loads,
        )
