"""Loads the engine before all else, so as to say what to install if the system lacks a library."""

import importlib
import re

PACKAGES = "libsdl2-2.0-0 libpng16-16 libjpeg62-turbo libgif7 libexpat1 libyajl2 libzstd1 libzip4"

try:
    importlib.import_module("._native", __package__)
except ImportError as error:
    missing = re.match(r"(?!libgame\.)(\S+): cannot open shared object file", str(error))
    if not missing:
        raise
    raise ImportError(
        f"libgame needs the system's library {missing[1]}, which is not installed. On Debian 12:\n"
        f"    sudo apt install {PACKAGES}\n"
        "If this libgame was built on another kind of system, build it again on this one.",
        name=error.name,
    ) from None
