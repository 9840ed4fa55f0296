"""Converting files."""

from __future__ import annotations

import os
from pathlib import Path

from ._engine import Engine, own_engine
from ._errors import ArgumentError
from ._marshal import CData, Description, FilePath, encode_path, lines
from ._native import ffi, lib

NUMBER = "%04d"


def _describe(source: FilePath, target: FilePath, colors: int | None, dither: bool) -> Description:
    return Description(
        lib.gm_convert_desc_init,
        source=encode_path(source),
        target=encode_path(target),
        colors=colors,
        dither=bool(dither),
    )


def convert(
    source: FilePath,
    target: FilePath,
    *,
    colors: int | None = None,
    dither: bool = True,
    engine: Engine | None = None,
) -> list[str]:
    """Converts a picture file, or the scenery of a Tiled map, to a PNG file. Gives the warnings.

    Of an animation it writes the first frame, or with %04d in `target` each. `colors`, from 2 to 256, reduces
    the picture to a palette of that many. If `target` ends in .wav, `source` is a sound.
    """
    engine = own_engine(engine)
    if colors is None:
        return engine._get_lines(lib.gm_convert, encode_path(source), encode_path(target))
    desc, warnings = _describe(source, target, colors, dither), ffi.new("const char **")
    return engine._borrow(
        lambda: lines(warnings[0]), lib.gm_convert_with, desc.pointer, warnings, ffi.NULL, ffi.NULL
    )


def convert_frames(
    source: FilePath,
    target: FilePath,
    *,
    colors: int | None = None,
    dither: bool = True,
    engine: Engine | None = None,
) -> list[tuple[Path, float]]:
    """Writes each frame as a PNG file, whose name is `target` with the frame's number for its last %04d.

    Gives each file's path and the frame's length in seconds. Of a damaged animation it writes the good
    frames, and then raises DataError.
    """
    before, found, after = os.fsdecode(target).rpartition(NUMBER)
    if not found:
        raise ArgumentError(f"{after!r} has no {NUMBER} to stand for a frame's number")

    def read(lengths: CData, count: int) -> list[tuple[Path, float]]:
        return [(Path(f"{before}{i:04d}{after}"), lengths[i]) for i in range(count)]

    desc = _describe(source, target, colors, dither)
    return own_engine(engine)._get_array("double", read, lib.gm_convert_with, desc.pointer, ffi.NULL)
