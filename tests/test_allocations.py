"""Once a game is steady, a frame allocates nothing: not in its tick, its widgets or its painting."""

import os
import platform
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field

import pytest
from PIL import Image

from conftest import Command

pytestmark = pytest.mark.skipif(
    "LIBGAME_SANITIZED" in os.environ or platform.libc_ver()[0] != "glibc",
    reason="the counter stands in for glibc's allocator",
)

WARMING, WATCHED = 600, 300

PACING = """
let x = player.x
let y = player.y
while true:
    walk player to x - 50, y
    walk player to x, y
"""


@dataclass
class Frame:
    allocations: int
    painted: int
    callers: list = field(default_factory=list)  # Of its first allocation, for addr2line.


@pytest.fixture(scope="module")
def watch(source_dir, build_dir, tmp_path_factory):
    """Plays a game beside a script, and gives the frames that come after the warming."""
    program, library = tmp_path_factory.mktemp("steady") / "steady", build_dir / ".libs"
    command = [*shlex.split(os.environ.get("CC", "cc")), source_dir / "tests/c/steady.c", "-o", program]
    command += [f"-I{source_dir}/libgame/include", f"-L{library}", f"-Wl,-rpath,{library}", "-lgame"]
    subprocess.run(command, check=True)

    def play(game, script="pass"):
        environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        result = Command(program)(game, script, WARMING + WATCHED, env=environment)
        assert result.returncode == 0, result.stderr
        frames = []
        for line in result.stdout.splitlines():
            if line.startswith("frame "):
                frames.append(Frame(*map(int, line.split()[1:])))
            else:
                frames[-1].callers.append(line)
        assert len(frames) == WARMING + WATCHED
        return frames[WARMING:]

    return play


def assert_steady(frames, excused=0):
    assert sum(frame.painted > 0 for frame in frames) > WATCHED / 20, "too little happens"
    guilty = [frame for frame in frames if frame.allocations]
    if len(guilty) > excused:
        pytest.fail(
            "\n".join([f"{len(guilty)} frames allocate, such as from:", *guilty[len(guilty) // 2].callers])
        )


@pytest.fixture
def square(tmp_path):
    """A page larger than its view, where a third of 600 things turn about every second."""
    Image.effect_noise((800, 600), 60).convert("P").save(tmp_path / "ground.png")
    Image.radial_gradient("L").resize((24, 32)).convert("RGBA").save(tmp_path / "box.png")
    things = "".join(
        f'<thing like="{"post" if n % 3 else "pacer"}" at="{60 + n * 37 % 680} {60 + n * 53 % 480}"/>'
        for n in range(600)
    )
    (tmp_path / "game.xml").write_text(f"""<game size="480 270" player="hero">
      <image name="ground" file="ground.png"/><image name="box" file="box.png"/>
      <prototype name="post" kind="thing" image="box"/>
      <prototype name="pacer" kind="thing" image="box" velocity="30 30"><script>
        every 1 seconds:
            while true:
                self.vx = -self.vx
                wait 0.5
                self.vy = -self.vy
                wait 0.5
      </script></prototype>
      <page name="square" size="800 600"><background image="ground"/>
        <character name="hero" image="box" at="400 300"/>{things}
      </page></game>""")
    return tmp_path


def test_movers_scripts_and_a_panning_camera(watch, square):
    assert_steady(watch(square, "player.speed = 10\nwalk player to 700, 320"))


def test_the_counter_sees_a_game_that_grows(watch, square):
    frames = watch(square, 'let text = "a"\nwhile true:\n    text = "{text}a"\n    wait 0.1')
    assert sum(frame.allocations > 0 for frame in frames) >= WATCHED // 6


@pytest.mark.parametrize("game", ["harbour", "harbour/adventure.xml", "dusk"])
def test_an_example_allocates_only_when_something_begins(watch, source_dir, game):
    # Walks begin, people speak, and things pass under the pointer.
    assert_steady(watch(source_dir / "examples" / game, PACING), excused=WATCHED // 12)


def test_an_animation(watch, source_dir, tmp_path):
    shutil.copy(source_dir / "examples/gallery/boat.flc", tmp_path)
    (tmp_path / "game.xml").write_text(
        '<game size="480 270"><image name="reel" file="boat.flc" loop="true"/>'
        '<page name="wall" size="480 270"><thing image="reel" at="240 260"/></page></game>'
    )
    assert_steady(watch(tmp_path))
