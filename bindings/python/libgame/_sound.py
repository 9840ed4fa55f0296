"""An engine's sound, taken by its host."""

from __future__ import annotations

from array import array

from ._engine import Closable, Engine
from ._errors import ArgumentError, HandleError
from ._marshal import Buffer
from ._native import ffi, lib
from ._page import Scope

FLOAT_FORMATS = {"f", "@f", "=f", "B"}


class SoundOutput(Closable):
    """Takes an engine's mixed sound in place of the sound card, until it is closed.

    It hears each game that a window shows, off screen too. A frame is two floats, left and right, and there
    are `rate` frames a second: read about 800 for each tick.
    """

    rate: int = lib.GM_SOUND_RATE
    channels: int = lib.GM_SOUND_CHANNELS

    def __init__(self, engine: Engine) -> None:
        if not isinstance(engine, Engine):
            raise TypeError(f"expected an Engine, such as game.engine, not {type(engine).__name__}")
        engine._call(lib.gm_sound_set_output, lib.GM_SOUND_HOST)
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


class Audible(Scope):
    """The part of a game that is about its sounds."""
