"""A wheel's `libgame` command. It lies outside the package, since importing that would slow every start."""

import ctypes
import os
import signal
import sys
from pathlib import Path

RUNTIME = Path(__file__).resolve().with_name("libgame") / "_runtime"


def main() -> None:
    """Becomes the real command."""
    try:
        ctypes.CDLL(str(next(RUNTIME.glob("lib/libgame.so.*"))))
    except OSError:
        try:
            import libgame  # noqa: F401 (It knows what to install.)
        except ImportError as error:
            sys.exit(str(error))
    # Python ignores these, and so would the command.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    os.execv(RUNTIME / "bin/libgame", ["libgame", *sys.argv[1:]])
