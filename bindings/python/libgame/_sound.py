"""A game's sounds and tracks, and an engine's mixed sound, taken by its host."""

from __future__ import annotations

import math
from array import array
from collections.abc import Awaitable, Mapping
from typing import TYPE_CHECKING, Literal

from ._engine import Closable, Engine, need_engine
from ._entity import Entity, Setting
from ._errors import ArgumentError, HandleError
from ._marshal import Buffer, CData, Description, FilePath, Point, decode, doubles, encode, encode_path
from ._native import ffi, lib
from ._page import Scope

if TYPE_CHECKING:
    from ._game import Game

SoundGroup = Literal["effects", "music", "voice"]
GROUPS: dict[SoundGroup, int] = {
    "effects": lib.GM_GROUP_EFFECTS,
    "music": lib.GM_GROUP_MUSIC,
    "voice": lib.GM_GROUP_VOICE,
}
FLOAT_FORMATS = {"f", "@f", "=f", "B"}


class SoundOutput(Closable):
    """Takes an engine's mixed sound in place of the sound card, until it is closed.

    It hears each game that a window shows, off screen too. A frame is two floats, left and right, and there
    are `rate` frames a second: read about 800 for each tick.
    """

    rate: int = lib.GM_SOUND_RATE
    """Frames a second."""
    channels: int = lib.GM_SOUND_CHANNELS
    """Floats a frame."""

    def __init__(self, engine: Engine) -> None:
        need_engine(engine)._call(lib.gm_sound_set_output, lib.GM_SOUND_HOST)
        self._engine: Engine | None = engine

    def read(self, frames: int) -> array[float]:
        """Gives the next frames, from each game's present tick on, as one flat array."""
        if not 0 <= frames < 2**31:
            raise ArgumentError(f"cannot read {frames} frames")
        samples = array("f", [0]) * (frames * self.channels)
        self.read_into(samples)
        return samples

    def read_into(self, buffer: Buffer) -> None:
        """Fills a buffer of 32-bit floats, or of bytes, with the next frames."""
        if self._engine is None:
            raise HandleError("the sound output is closed")
        with memoryview(buffer) as view:
            if view.format not in FLOAT_FORMATS:
                raise ArgumentError(f"the buffer must hold 32-bit floats or bytes, not {view.format!r}")
            frames, rest = divmod(view.nbytes, self.channels * ffi.sizeof("float"))
        with ffi.from_buffer("float[]", buffer, require_writable=True) as samples:
            if rest or (frames and int(ffi.cast("uintptr_t", samples)) % ffi.alignof("float")):
                raise ArgumentError("the buffer must hold whole frames, and start at a multiple of 4 bytes")
            self._engine._call(lib.gm_sound_read, samples, frames)

    def close(self) -> None:
        """Gives the sound back to the sound card. Closing twice does nothing."""
        engine, self._engine = self._engine, None
        if engine is not None and not engine.closed:
            engine._call(lib.gm_sound_set_output, lib.GM_SOUND_DEVICE)


def group_number(group: SoundGroup | None) -> int | None:
    if group is not None and group not in GROUPS:
        raise ArgumentError(f"the group is effects, music or voice, not {group!r}")
    return None if group is None else GROUPS[group]


def place(game: Game, at: Entity | Point | None) -> tuple[int, float, float]:
    """Gives a source and a point, as the C API takes them."""
    if at is None or isinstance(at, Entity):
        return game._handle_of(at), math.nan, math.nan
    x, y = doubles([at])
    return 0, x, y


class Track:
    """One playing of a sound. Times are seconds. Orders to one that has ended do nothing."""

    def __init__(self, game: Game, number: int) -> None:
        self.game: Game = game
        """The game that plays it."""
        self.number: int = number
        """What the message "sound_end" carries as `track`."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Track) and (self.game, self.number) == (other.game, other.number)

    def __hash__(self) -> int:
        return hash((self.game, self.number))

    def __repr__(self) -> str:
        return f"<libgame.Track {self.number}>"

    def _info(self) -> CData:
        return self.game._engine._get_struct(
            "gm_track_info", lib.gm_track_get_info, self.game._handle, self.number
        )

    @property
    def sound(self) -> str:
        """The name of its sound, or "" once it has ended."""
        return decode(self._info().sound)

    @property
    def group(self) -> SoundGroup:
        """Which of the volumes governs it."""
        number = self._info().group
        return next(name for name, each in GROUPS.items() if each == number)

    @property
    def length(self) -> float:
        """Of its sound."""
        return float(self._info().length)

    @property
    def paused(self) -> bool:
        """Whether it is held where it is."""
        return bool(self._info().state == lib.GM_TRACK_PAUSED)

    @paused.setter
    def paused(self, paused: bool) -> None:
        (self.pause if paused else self.resume)()

    @property
    def ended(self) -> bool:
        """True once it has played to its end or been stopped."""
        return bool(self._info().state == lib.GM_TRACK_ENDED)

    @property
    def time(self) -> float:
        """How far into its sound it is. Setting it seeks."""
        return float(self._info().time)

    @time.setter
    def time(self, seconds: float) -> None:
        self.game._call(lib.gm_track_seek, self.number, seconds)

    @property
    def volume(self) -> float:
        """From 0 to 4, as far as any fade has come."""
        return float(self._info().volume)

    @volume.setter
    def volume(self, volume: float) -> None:
        self.fade(volume, 0)

    @property
    def loop(self) -> bool:
        """Whether it starts again at its end."""
        return bool(self._info().loop)

    @loop.setter
    def loop(self, loop: bool) -> None:
        self.game._call(lib.gm_track_set_loop, self.number, bool(loop))

    def pause(self) -> None:
        """Holds it where it is."""
        self.game._call(lib.gm_track_pause, self.number)

    def resume(self) -> None:
        """Undoes pause()."""
        self.game._call(lib.gm_track_resume, self.number)

    def stop(self, fade: float = 0) -> None:
        """Ends it, once it has faded out for so many seconds."""
        self.game._call(lib.gm_track_stop, self.number, fade)

    def fade(self, volume: float, seconds: float) -> None:
        """Takes its volume evenly to another."""
        self.game._call(lib.gm_track_set_volume, self.number, volume, seconds)

    def move_to(self, at: Entity | Point | None) -> None:
        """Gives it another place, as play() takes one."""
        self.game._call(lib.gm_track_move, self.number, *place(self.game, at))

    def wait(self) -> Awaitable[None]:
        """For a handler to await: its end, however that comes."""
        if self.ended:
            return self.game.execute("pass")
        return self.game.execute("wait for track", track=f"{self.sound}#{self.number}")


class Volumes:
    """The player's own volumes for all of an engine's games, from 0 to 4. No game sees or saves them."""

    class _Volume:
        def __init__(self, group: int) -> None:
            self._group = group

        def __get__(self, volumes: Volumes, owner: object = None) -> float:
            if volumes is None:
                return self  # For help(), which asks the class.
            return volumes._engine._get("double", float, lib.gm_sound_get_volume, self._group)

        def __set__(self, volumes: Volumes, volume: float) -> None:
            volumes._engine._call(lib.gm_sound_set_volume, self._group, volume)

    __slots__ = ("_engine",)
    master = _Volume(lib.GM_GROUP_MASTER)
    """The factor on all sound."""
    effects = _Volume(lib.GM_GROUP_EFFECTS)
    """The factor on effects."""
    music = _Volume(lib.GM_GROUP_MUSIC)
    """The factor on music."""
    voice = _Volume(lib.GM_GROUP_VOICE)
    """The factor on voices."""

    def __init__(self, engine: Engine) -> None:
        self._engine = need_engine(engine)


class Audible(Scope):
    """The part of a game that is about its sounds."""

    music = Setting[str | None]("The sound that loops on pages that have no music of their own.")
    crossfade = Setting[float]("The seconds that one page's music takes to give way to the next's.")
    music_volume = Setting[float]("The game's own factor on all music. It is saved.")
    effects_volume = Setting[float]("The game's own factor on all effects. It is saved.")
    voice_volume = Setting[float]("The game's own factor on all voices. It is saved.")

    def define_sound(
        self,
        name: str,
        path: FilePath,
        *,
        volume: float | None = None,
        group: SoundGroup | None = None,
        voices: Mapping[str, FilePath] | None = None,
    ) -> None:
        """Adds a sound. `voices` gives the file that stands in for it in each other language."""
        for language, file in [(None, path), *(voices or {}).items()]:
            desc = Description(
                lib.gm_sound_desc_init,
                name=name,
                file=encode_path(file),
                language=language,
                volume=volume,
                group=group_number(group),
            )
            self._call(lib.gm_game_define_sound, desc.pointer)

    def sound_length(self, sound: str) -> float:
        """Gives the seconds for which a sound plays."""
        return self._engine._get("double", float, lib.gm_sound_get_length, self._handle, encode(sound))

    def play(
        self,
        sound: str,
        *,
        at: Entity | Point | None = None,
        volume: float | None = None,
        loop: bool = False,
        fade: float | None = None,
        start: float | None = None,
        reach: float | None = None,
        group: SoundGroup | None = None,
        owner: Entity | None = None,
    ) -> Track:
        """Starts a sound. If it plays to its end, `owner`, or else the game, is sent "sound_end".

        `at` is an object that it follows, a point on the page in view, or the only page on which it is heard.
        It falls silent `reach` pixels from the player. It rises for `fade` seconds, from `start` seconds in.
        """
        desc = Description(
            lib.gm_track_desc_init,
            volume=volume,
            loop=bool(loop),
            fade=fade,
            start=start,
            reach=reach,
            group=group_number(group),
        )
        desc.pointer.source, desc.pointer.x, desc.pointer.y = place(self.game, at)
        handle = self._handle_of(owner) or self._handle
        number = self._engine._get("int64_t", int, lib.gm_sound_play, handle, encode(sound), desc.pointer)
        return Track(self.game if owner is None else owner.game, number)

    @property
    def tracks(self) -> list[Track]:
        """Those that have not ended, oldest first: the host's, the scripts' and the page's music."""
        return self._engine._get_array(
            "int64_t",
            lambda numbers, count: [Track(self.game, numbers[i]) for i in range(count)],
            lib.gm_track_list,
            self._handle,
        )

    def pause_sounds(self) -> None:
        """Pauses every track."""
        self._call(lib.gm_track_pause, lib.GM_ALL_TRACKS)

    def resume_sounds(self) -> None:
        """Resumes every track."""
        self._call(lib.gm_track_resume, lib.GM_ALL_TRACKS)

    def stop_sounds(self, fade: float = 0) -> None:
        """Ends every track, once it has faded out for so many seconds."""
        self._call(lib.gm_track_stop, lib.GM_ALL_TRACKS, fade)
