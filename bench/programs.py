"""Gets each contender ready to run. Whatever is built or installed goes into the work folder."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

from contenders import BenchError, Words, output

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYGAME_CE = "2.5.8"

# For each C peer, its name in pkg-config and in Debian.
_LIBRARIES = {"pixman": ("pixman-1", "libpixman-1-dev"), "sdl": ("sdl2", "libsdl2-dev")}


def say(text: str) -> None:
    """Tells of progress, apart from the results."""
    print(f"bench: {text}", file=sys.stderr, flush=True)


def _compile(name: str, work: Path) -> Words:
    library, package = _LIBRARIES[name]
    try:
        flags = output("pkg-config", "--cflags", "--libs", library).split()
    except BenchError as error:
        raise BenchError(f"{library} is missing; on Debian: apt install pkgconf {package}") from error
    program = work / f"peer_{name}"
    output("cc", "-O2", HERE / "driver.c", HERE / f"peer_{name}.c", *flags, "-o", program)
    return (program,)


def _install_pygame_ce(work: Path) -> Path:
    """pygame-ce has an environment to itself, since it and pygame both own the module `pygame`."""
    folder = work / f"pygame-ce-{PYGAME_CE}"
    python, finished = folder / "bin" / "python", folder / "finished"
    if not (finished.exists() and python.exists()):
        say(f"installing pygame-ce {PYGAME_CE} and numpy, with pip, into {folder}")
        try:
            output(sys.executable, "-m", "venv", "--clear", folder)
            output(python, "-m", "pip", "install", "--only-binary=:all:", f"pygame-ce=={PYGAME_CE}", "numpy")
        except BenchError as error:
            advice = "It needs pip's index, and on Debian python3-venv. To do without: --skip pygame-ce"
            raise BenchError(f"cannot install pygame-ce: {error}\n{advice}") from error
        finished.touch()
    return python


def peer(name: str, work: Path) -> Words:
    """The command of a peer."""
    if name in _LIBRARIES:
        return _compile(name, work)
    if name == "pygame-ce":
        return (_install_pygame_ce(work), "-I", HERE / "peer_pygame.py")
    if not importlib.util.find_spec("pygame"):
        raise BenchError(
            "pygame is missing; on Debian: apt install python3-pygame. To do without: --skip pygame"
        )
    return (sys.executable, HERE / "peer_pygame.py")


def libgame(work: Path) -> Path:
    """Builds the command from these sources, or brings an earlier build up to date."""
    # configure refuses to make a second build of sources that were configured in place.
    build = ROOT if (ROOT / "config.status").exists() else work / "libgame"
    say(f"building libgame in {build}")
    try:
        if not (ROOT / "configure").exists():
            output(ROOT / "autogen.sh", cwd=ROOT)
        if not (build / "Makefile").exists():
            build.mkdir(exist_ok=True)
            output(ROOT / "configure", "--without-python", cwd=build)
        output("make", f"-j{os.cpu_count() or 1}", "tools/libgame", cwd=build)
    except BenchError as error:
        raise BenchError(
            f"cannot build libgame: {error}\n./quickstart installs what the build needs."
        ) from error
    return build / "tools" / "libgame"


def find(command: str) -> Path:
    """A command that the user named, by its path or from the PATH."""
    path = shutil.which(command)
    if not path:
        raise BenchError(f"{command} is not a program")
    return Path(path).absolute()
