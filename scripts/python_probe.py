"""Answers configure's questions about the Python that runs it.

build        prints what it lacks for building the bindings, and fails if that is anything
test         the same for running the tests
executable   its own path, past any shim
cflags       the flags that find Python.h
site PREFIX  where under PREFIX a package belongs
"""

from __future__ import annotations

import importlib
import site
import sys
import sysconfig
from pathlib import Path

OLDEST = (3, 10)


def unimportable(*modules: str) -> list[str]:
    missing = []
    for module in modules:
        try:
            importlib.import_module(module)
        except ImportError:
            missing.append(module)
    return missing


def lacking_to_build() -> list[str]:
    if sys.version_info < OLDEST:
        return ["the features of Python {}.{}".format(*OLDEST)]
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return unimportable("cffi") + ([] if has_headers else ["Python.h"])


def site_under(prefix: Path) -> Path:
    """Prefers a folder that this Python searches: on Debian, the standard layout's is not one."""
    for folder in map(Path, [sysconfig.get_path("platlib"), *site.getsitepackages()]):
        if folder.is_relative_to(prefix) and folder.relative_to(prefix).parts[0].startswith("lib"):
            return folder.relative_to(prefix)
    standard = sysconfig.get_path("platlib", "posix_prefix", {"base": "/", "platbase": "/"})
    return Path(standard.lstrip("/"))


def main(question: str, prefix: str = "/") -> int:
    if question in {"build", "test"}:
        lacking = lacking_to_build() if question == "build" else unimportable("pytest", "numpy", "PIL")
        print(", ".join(lacking))
        return 1 if lacking else 0
    includes = dict.fromkeys(sysconfig.get_path(name) for name in ("include", "platinclude"))
    answers = {
        "executable": sys.executable,
        "cflags": " ".join(f"-I{folder}" for folder in includes),
        "site": str(site_under(Path(prefix))),
    }
    print(answers[question])
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
