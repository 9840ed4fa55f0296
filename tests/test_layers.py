"""The check of the layer order accepts what is allowed, and names each kind of breach."""

import subprocess
import sys

import pytest

HEADERS = {
    "libgame/include/libgame/game.h": "",
    "libgame/base/array.h": "",
    "libgame/world/world.h": '#include "base/array.h"',
    "libgame/load/load.h": "",
    "libgame/render/list.h": '#include "world/world.h"',
    "libgame/platform/video.h": "#include <SDL.h>",
    "tools/options.h": "",
}


@pytest.fixture
def check(source_dir, tmp_path):
    def run(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"/* A comment. */\n{text}\n")
        command = [sys.executable, source_dir / "scripts/check_layers.py", tmp_path]
        return subprocess.run(command, capture_output=True, text=True)

    return run


def test_what_is_allowed_passes(check):
    allowed = {
        "libgame/api/game.c": '#include <libgame/game.h>\n#include "world/world.h"',
        "libgame/world/walk/path.c": '#include "world/world.h"\n#include <stdlib.h>',
        "libgame/picture/codecs/bmp.c": "#include <SDL.h>",
        "libgame/files/folder.c": "#include <sys/stat.h>",
        "tools/main.c": '#include <libgame/game.h>\n#include "options.h"\n#include <unistd.h>',
    }
    result = check({**HEADERS, **allowed})
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("source", "header", "cause"),
    [
        ("libgame/base/a.c", '"world/world.h"', "world/ lies above base/"),
        ("libgame/base/a.c", '"../world/world.h"', "world/ lies above base/"),
        ("libgame/world/walk/a.h", "<load/load.h>", "load/ lies above world/"),
        ("libgame/world/a.c", "<libgame/game.h>", "include/ lies above world/"),
        ("libgame/view/a.c", '"load/load.h"', "view/ may not see load/"),
        (
            "libgame/view/a.c",
            '"render/list.h"',
            "through libgame/render/list.h, but view/ may not see world/",
        ),
        ("libgame/include/libgame/a.h", '"base/array.h"', "include/ may not see base/"),
        ("libgame/picture/a.c", "<SDL2/SDL_video.h>", "only platform/, sound/, picture/codecs/ may see it"),
        ("libgame/ui/a.c", '"platform/video.h"', "includes SDL.h through libgame/platform/video.h"),
        ("libgame/world/a.c", "<time.h>", "only platform/, files/, base/, net/link/uv/ may see it"),
        ("libgame/api/a.c", '"tools/options.h"', "may not depend on its users"),
        ("tools/a.c", '"base/array.h"', "only the public headers"),
        ("examples/a.c", '"../libgame/base/array.h"', "only the public headers"),
    ],
)
def test_a_breach_is_named(check, source, header, cause):
    result = check({**HEADERS, source: f"#  include {header}"})
    assert result.returncode == 1
    [fault] = result.stderr.splitlines()
    assert fault.startswith(f"{source}:2: ") and cause in fault


def test_a_new_folder_must_be_given_its_place(check):
    result = check({"libgame/magic/a.c": ""})
    assert result.returncode == 1 and "add it to LAYERS" in result.stderr


def test_a_tree_with_no_sources_fails(check):
    result = check({})
    assert result.returncode == 1 and "no sources" in result.stderr
