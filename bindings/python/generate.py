"""Writes the C source of libgame._native, with declarations read from the public headers.

Usage: generate.py INCLUDE_FOLDER OUTPUT.c
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import cffi

UMBRELLA = "libgame/libgame.h"


def declarations(include: Path, header: str, seen: set[str]) -> Iterator[str]:
    """Yields the lines of a header that cffi can read, with those of the headers that it includes."""
    if header in seen:
        return
    seen.add(header)
    text = (include / header).read_text(encoding="utf-8")
    text = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    for line in text.splitlines():
        if included := re.match(r"#include <(libgame/.+)>", line):
            yield from declarations(include, included[1], seen)
        elif constant := re.match(r"#define (GM_\w+) ", line):
            yield f"#define {constant[1]} ..."
        elif not line.startswith("#"):
            yield line


def main(include: str, output: str) -> None:
    builder = cffi.FFI()
    builder.cdef("\n".join(declarations(Path(include), UMBRELLA, set())))
    builder.set_source("libgame._native", f"#include <{UMBRELLA}>")
    builder.emit_c_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
