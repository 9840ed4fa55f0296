"""The part of a picture that is about its being an animation."""

from ._handle import Handle
from ._marshal import CData, decode
from ._native import lib


class Moving(Handle):
    """Times are seconds. A still has one frame and no length, and cannot be played."""

    @property
    def frames(self) -> int:
        """How many frames it has."""
        return int(self._animation().frames)

    @property
    def length(self) -> float:
        """The seconds that one play takes."""
        return float(self._animation().length)

    @property
    def time(self) -> float:
        """How far it has played. Setting it seeks."""
        return float(self._animation().time)

    @time.setter
    def time(self, seconds: float) -> None:
        self.seek(seconds)

    @property
    def frame_span(self) -> tuple[float, float]:
        """When the frame that it shows began, and when the next is due."""
        info = self._animation()
        return info.frame_start, info.frame_end

    @property
    def plays(self) -> int:
        """How often it plays before it ends; 0 for ever. At first, what its file asks."""
        return int(self._animation().plays)

    @plays.setter
    def plays(self, count: int) -> None:
        self._call(lib.gm_animation_set_plays, count)

    @property
    def loop(self) -> bool:
        """True if it plays for ever. Set to False, it ends with the play that it is in."""
        return self.plays == 0

    @loop.setter
    def loop(self, on: bool) -> None:
        self.plays = 0 if on else 1

    @property
    def paused(self) -> bool:
        """Whether its time stands still."""
        return bool(self._animation().paused)

    @paused.setter
    def paused(self, paused: bool) -> None:
        if paused:
            self.pause()
        elif self.paused:
            self.play()

    @property
    def ended(self) -> bool:
        """True once it has played to its end. It stays on its last frame."""
        return bool(self._animation().ended)

    @property
    def has_sound(self) -> bool:
        """True if it is a video with a sound track."""
        return bool(self._animation().has_sound)

    @property
    def fault(self) -> str | None:
        """How its file is cut short or damaged, as far as is known. The good frames play all the same."""
        return decode(self._animation().damage) or None

    def advance(self, seconds: float) -> bool:
        """Lets time pass, since it never moves by itself. True if this step brought it to its end.

        The first step that meets a damaged frame raises DataError, though its time passes too.
        """
        return self._engine._get("int32_t", bool, lib.gm_animation_advance, self._handle, seconds)

    def seek(self, seconds: float) -> None:
        """Shows the frame of that time, which is held within the length."""
        self._call(lib.gm_animation_seek, seconds)

    def play(self) -> None:
        """Undoes pause(). One that has ended starts again."""
        self._call(lib.gm_animation_play)

    def pause(self) -> None:
        """Holds it at its frame, so that advance() does nothing."""
        self._call(lib.gm_animation_pause)

    def _animation(self) -> CData:
        return self._engine._get_struct("gm_animation_info", lib.gm_animation_get_info, self._handle)
