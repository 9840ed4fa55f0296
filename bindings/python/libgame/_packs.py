"""Packs, and where a game's files are."""

import os
from collections.abc import Iterable

from ._engine import Engine, own_engine
from ._marshal import Description, FilePath, encode_path
from ._native import ffi, lib

Paths = FilePath | Iterable[FilePath]


def _listed(paths: Paths) -> list[FilePath]:
    return [paths] if isinstance(paths, str | bytes | os.PathLike) else list(paths)


def describe_origin(path: FilePath, overlays: Paths, allow: Paths) -> Description:
    desc = Description(lib.gm_load_desc_init, path=encode_path(path))
    for member, count, paths in ("overlays", "overlay_count", overlays), ("allowed", "allowed_count", allow):
        texts = [ffi.new("char[]", encode_path(each)) for each in _listed(paths)]
        desc.keep(texts)
        desc.set(member, ffi.new("const char *[]", texts))
        desc.set(count, len(texts))
    return desc


def pack(
    path: FilePath,
    target: FilePath,
    *,
    over: FilePath | None = None,
    overlays: Paths = (),
    allow: Paths = (),
    engine: Engine | None = None,
) -> list[str]:
    """Checks a game, and writes the files that it uses into one pack, which load() takes. Gives the warnings.

    With `over`, it writes a patch: only what the files at `path` change in that game and its `overlays`.
    """
    if over is None:
        function, origin = lib.gm_game_pack, describe_origin(path, overlays, allow)
    else:
        function, origin = lib.gm_game_pack_patch, describe_origin(over, [*_listed(overlays), path], allow)
    return own_engine(engine)._get_lines(function, origin.pointer, encode_path(target))
