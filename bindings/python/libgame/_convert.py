"""Converting files."""

from __future__ import annotations

from ._engine import Engine
from ._marshal import FilePath, encode_path
from ._native import lib


def convert(source: FilePath, target: FilePath, *, engine: Engine | None = None) -> list[str]:
    """Converts a picture file, or the scenery of a Tiled map, to a PNG file. Gives the warnings."""
    return (engine or Engine())._get_lines(lib.gm_convert, encode_path(source), encode_path(target))
