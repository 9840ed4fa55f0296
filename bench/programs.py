"""Gets libgame and the frames' peers ready to run."""

import importlib.util
import os
import sys
from pathlib import Path

from rows import HERE, ROOT, BenchError, Context, Words, output, say

DRIVER = "driver.c", "stage.c", "repaint.c"  # The game loop that a C peer is linked with.
_PACKAGES = {"pixman": "pixman-1", "sdl": "sdl2"}  # The C peers, and their names in pkg-config.


def peer(name: str, context: Context) -> Words:
    """The command of a peer."""
    if name in _PACKAGES:
        return (context.compile(f"peer_{name}", *DRIVER, f"peer_{name}.c", packages=[_PACKAGES[name]]),)
    if name == "pygame-ce":
        return (*context.pygame_ce(), HERE / "peer_pygame.py")
    if not importlib.util.find_spec("pygame"):
        raise BenchError(
            "pygame is missing; on Debian: apt install python3-pygame. To do without: --skip pygame"
        )
    return (sys.executable, HERE / "peer_pygame.py")


def build(work: Path) -> Path:
    """Builds libgame from these sources, or brings an earlier build up to date. Gives the build's folder."""
    # configure refuses to make a second build of sources that were configured in place.
    folder = ROOT if (ROOT / "config.status").exists() else work / "libgame"
    say(f"building libgame in {folder}")
    try:
        if not (ROOT / "configure").exists():
            output(ROOT / "autogen.sh", cwd=ROOT)
        if not (folder / "Makefile").exists():
            folder.mkdir(exist_ok=True)
            output(ROOT / "configure", "--disable-static", cwd=folder)
        output("make", f"-j{os.cpu_count() or 1}", cwd=folder)
    except BenchError as error:
        raise BenchError(
            f"cannot build libgame: {error}\n./quickstart installs what the build needs."
        ) from error
    return folder


def built(folder: Path) -> Path:
    """A build that the user named."""
    for needed in "tools/libgame", "run-python":
        if not (folder / needed).exists():
            raise BenchError(f"{folder} has no {needed}: name the folder in which libgame was made")
    return folder.resolve()
