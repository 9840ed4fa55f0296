"""Compiles C against the build under test, with a user's own commands."""

import os

from conftest import native_environment


def compiler_environment(source_dir, build_dir, folder):
    """Gives an environment in which pkg-config finds the build, by a file written in `folder`."""
    library = build_dir / ".libs"
    sanitizers = "-fsanitize=address,undefined" if os.environ.get("LIBGAME_SANITIZED") else ""
    (folder / "libgame.pc").write_text(
        "Name: libgame\nDescription: The build\nVersion: 0\n"
        f'Cflags: "-I{source_dir}/libgame/include" -Wall -Wextra -Werror\n'
        f'Libs: "-L{library}" "-Wl,-rpath,{library}" -lgame {sanitizers}\n'
    )
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return native_environment({**environment, "PKG_CONFIG_PATH": str(folder)})
