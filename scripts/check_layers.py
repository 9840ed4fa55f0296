"""Checks that every #include keeps to the order of the layers. Usage: check_layers.py [TOP OF THE SOURCE]"""

from __future__ import annotations

import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The folders of libgame/, from the top down. Each includes only from itself and from those after it.
LAYERS = (
    "api",
    "include",
    "view",
    "ui",
    "net",
    "render",
    "resource",
    "text",
    "picture",
    "sound",
    "platform",
    "play",
    "load",
    "world",
    "script",
    "model",
    "markup",
    "files",
    "base",
)

# What a layer may not see although it lies below: a view knows its game only through a session.
HIDDEN = {"view": ("play", "load", "world"), "include": LAYERS[2:]}

# Headers from outside the project, and the only folders of libgame/ that may see them.
CONFINED = {
    r"(SDL2/)?SDL.*\.h": ("platform", "sound", "picture/codecs"),
    r"(sys/.*|dirent|dlfcn|fcntl|poll|pthread|signal|time|unistd|windows)\.h": (
        "platform",
        "files",
        "base",
        "net/link/uv",
    ),
    r"(uv|sodium|openssl/.*)\.h": ("net/link/uv",),
}

# The folders beside libgame/ that use the library as any other program does.
CLIENTS = ("tools", "examples", "bindings")

# These have their own copy of base/, for its arrays, tables and text.
LARGE_TOOLS = ("tools/edit/", "tools/solve/", "tools/coverage.c")

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def layer_of(path: str) -> str | None:
    return path.split("/")[1] if path.startswith("libgame/") else None


def objection(source: str, header: str) -> str | None:
    """Says why the file `source` may not see `header`, if it may not."""
    own, other = layer_of(source), layer_of(header)
    if other == "base" and source.startswith(LARGE_TOOLS):
        return None
    if own is None:
        return "only the public headers may be used here" if other not in {None, "include"} else None
    if header.startswith(tuple(f"{client}/" for client in CLIENTS)):
        return "the library may not depend on its users"
    if other in HIDDEN.get(own, ()):
        return f"{own}/ may not see {other}/"
    if own in LAYERS and other in LAYERS and LAYERS.index(other) < LAYERS.index(own):
        return f"{other}/ lies above {own}/"
    for pattern, folders in CONFINED.items():
        if re.fullmatch(pattern, header) and not source.startswith(tuple(f"libgame/{f}/" for f in folders)):
            return "only " + ", ".join(f"{folder}/" for folder in folders) + " may see it"
    return None


class Sources:
    """The C files of the library and its clients, by their paths from the top, and what each includes."""

    def __init__(self, top: Path) -> None:
        paths = sorted(path for folder in ("libgame", *CLIENTS) for path in (top / folder).rglob("*.[ch]"))
        self.texts = {path.relative_to(top).as_posix(): path.read_text("utf-8") for path in paths}
        self.includes = {source: list(self.scan(source)) for source in self.texts}

    def scan(self, source: str) -> Iterator[tuple[int, str]]:
        """Gives each line that includes a header, and the header: by its path if it is the project's."""
        for number, line in enumerate(self.texts[source].splitlines(), 1):
            if match := INCLUDE.match(line):
                quote, name = match.groups()
                folders = [posixpath.dirname(source)] if quote == '"' else []
                paths = (
                    posixpath.normpath(f"{f}/{name}") for f in [*folders, "libgame/include", "libgame", "."]
                )
                yield number, next((path for path in paths if path in self.texts), name)

    def reached_by(self, header: str) -> list[str]:
        """Gives a header and all that it brings in, nearest first."""
        reached = [header]
        for path in reached:
            reached += [other for _, other in self.includes.get(path, []) if other not in reached]
        return reached

    def faults(self) -> Iterator[str]:
        for source, includes in self.includes.items():
            if layer_of(source) not in {None, *LAYERS}:
                yield f"{source}:1: its folder is not a layer; add it to LAYERS in scripts/check_layers.py"
            for number, header in includes:
                for seen in self.reached_by(header):
                    if why := objection(source, seen):
                        route = "" if seen == header else f" through {header}"
                        yield f"{source}:{number}: includes {seen}{route}, but {why}"
                        break


def main(top: Path) -> int:
    sources = Sources(top)
    faults = list(sources.faults()) if sources.texts else [f"{top}: there are no sources here"]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
