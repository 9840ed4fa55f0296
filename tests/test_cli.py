"""The libgame command: its usage, its exit statuses, and what each command writes."""

import json
import os
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
COMMANDS = [
    "new",
    "edit",
    "run",
    "play",
    "serve",
    "admin",
    "join",
    "shot",
    "check",
    "solve",
    "pack",
    "export",
    "strings",
    "convert",
    "profile",
    "swarm",
    "schema",
    "completion",
]

GAME = """<game size="64 48">
  <image name="field" file="field.png"/>
  <image name="cave" file="cave.png"/>
  <image name="box" file="box.png"/>
  <page name="field">
    <background image="field"/>
    <thing name="box" image="box" at="12 20" velocity="60 0"/>
  </page>
  <page name="cave"><background image="cave"/></page>
</game>
"""


def pixels(path):
    with Image.open(path) as picture:
        return np.array(picture.convert("RGB"))


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Makes the current folder one that holds `game`: a box that slides over a field, a pixel a tick."""
    monkeypatch.chdir(tmp_path)
    folder, rng = Path("game"), np.random.default_rng(1)
    folder.mkdir()
    for name, (width, height) in {"field": (64, 48), "cave": (100, 70), "box": (8, 8)}.items():
        Image.fromarray(rng.integers(0, 256, (height, width, 3), np.uint8)).save(folder / f"{name}.png")
    (folder / "game.xml").write_text(GAME)
    return folder


def field_after(game, ticks):
    expected = pixels(game / "field.png")
    expected[12:20, 8 + ticks : 16 + ticks] = pixels(game / "box.png")
    return expected


def done(result):
    """Gives the output of a command that must have succeeded without a word on standard error."""
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_version(cli):
    header = (ROOT / "libgame/include/libgame/engine.h").read_text()
    version = ".".join(re.findall(r"#define GM_VERSION_\w+ (\d+)", header))
    assert done(cli("--version")) == f"libgame {version}\n"


@pytest.mark.parametrize("word", ["--help", "-h", "help"])
def test_help_lists_the_commands(cli, word):
    text = done(cli(word))
    assert re.findall(r"^  (\w+) ", text, re.MULTILINE) == COMMANDS
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("command", COMMANDS)
def test_help_and_the_manuals_name_the_same_options(cli, command):
    text = done(cli(command, "--help"))
    assert text.split()[:3] == ["Usage:", "libgame", command]
    assert max(map(len, text.splitlines())) <= 80
    assert done(cli("help", command)) == done(cli(command, "--wrong", "-h")) == text
    starts = re.findall(r"^(?:  --.*?)? +(?=[A-Z][a-z]|A [a-z])", text.split("Options:")[1], re.MULTILINE)
    assert len(set(map(len, starts))) == 1, "what the options do is not in one column"

    def options(part):
        return set(re.findall(r"--[a-z-]+", part)) - {"--help"}

    manual = (ROOT / "man/libgame.1").read_text().replace("\\-", "-")
    section = re.search(rf"^\.SS {command}\n(.*?)^\.S[SH] ", manual, re.MULTILINE | re.DOTALL)[1]
    row = re.search(rf"^\| `{command}[ `].*", (ROOT / "docs/command-line.md").read_text(), re.MULTILINE)[0]
    # The manuals tell once of those that every GAME has.
    shared = {"--with", "--allow"} if f"{command} GAME" in text else set()
    assert options(text) == options(section) | shared == options(row) | shared


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", 'a command is missing, as in "libgame run GAME"'),
        ("dance game", 'unknown command "dance"'),
        ("chekc game", 'unknown command "chekc"; did you mean "check"?'),
        ("rnu game", 'did you mean "run"?'),
        ("RUN game", 'did you mean "run"?'),
        ("prof game", 'did you mean "profile"?'),
        ("screenshot game", 'did you mean "shot"?'),
        ("--verison", 'unknown option "--verison"; did you mean "--version"?'),
        ("--whole shot game a.png", 'a command must come before "--whole"'),
        ("check", "GAME is missing"),
        ("check game more", '"more" is one argument too many'),
        ("check game --whole", 'unknown option "--whole"'),
        ("shot game", "OUT.png is missing"),
        ("shot game game/game.xml", 'the name "game/game.xml" must end in .png'),
        ("shot game a.png --tiks=3", 'unknown option "--tiks"; did you mean "--ticks"?'),
        ("shot game a.png -whole", 'did you mean "--whole"?'),
        ("shot game a.png --=", 'unknown option "--"'),
        ("shot game a.png --whole=no", "--whole takes no value"),
        ("shot game a.png --page", "--page needs a value: --page NAME"),
        ("shot game a.png --page=", "--page needs a value: --page NAME"),
        ("shot game a.png --page --whole", "--page needs a value: --page NAME"),
        ("shot game a.png --ticks -1", '--ticks takes a whole number from 0 to 2147483647, not "-1"'),
        ("shot game a.png --ticks 1.5", 'not "1.5"'),
        ("shot game a.png --ticks 4294967297", 'not "4294967297"'),
        ("shot game a.png --ticks 99999999999999999999", 'not "99999999999999999999"'),
        ("convert game/box.png a.jpg", 'the name "a.jpg" must end in .png or .wav'),
        ("run game --full", 'did you mean "--fullscreen"?'),
        ("run game --scale 0", 'from 1 to 64, not "0"'),
        ("profile game", "--frames N is missing"),
        ("profile game --frames 0", 'not "0"'),
        ("profile game --frames 1 --threads 65", 'from 1 to 64, not "65"'),
        ("profile game --frames 1 --shot a", 'the name "a" must end in .png'),
    ],
)
def test_wrong_usage(cli, game, line, cause):
    result = cli(*line.split())
    assert (result.returncode, result.stdout) == (2, "")
    first, second = result.stderr.splitlines()
    assert first.endswith(cause) and "--help" in second
    assert os.listdir() == ["game"] and (game / "game.xml").read_text() == GAME


@pytest.mark.parametrize(
    "line",
    [
        "game a.png --ticks 5",
        "--ticks=5 game a.png",
        "game --ticks 9 --ticks 5 A.PNG",
        "game/game.xml --ticks 5 -- --help.png",
    ],
)
def test_options_stand_anywhere(cli, game, line):
    assert done(cli("shot", *line.split())) == ""
    (out,) = set(os.listdir()) - {"game"}
    assert np.array_equal(pixels(out), field_after(game, 5))


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize("line", ["--version", "--help", "profile game --frames 1"])
def test_a_failed_write_is_an_error(cli, game, line):
    with open("/dev/full", "w") as full:
        result = cli(*line.split(), stdout=full)
    assert result.returncode == 1 and "cannot write to standard output: No space left" in result.stderr


READERS = ["run {}", "shot {} a.png", "check {}", "profile {} --frames 1"]


@pytest.mark.parametrize("line", READERS)
def test_a_fault_gives_its_place(cli, game, line):
    (game / "game.xml").write_text(GAME.replace('image="box"', 'image="boxx"'))
    result = cli(*line.format(game).split())
    assert (result.returncode, result.stdout) == (1, "")
    assert re.fullmatch(r'game/game\.xml:7:\d+: .*"boxx".*did you mean "box"\?\n', result.stderr)
    assert os.listdir() == ["game"]


@pytest.mark.parametrize("line", READERS[1:])
def test_a_broken_picture_is_a_fault(cli, game, line):
    (game / "box.png").write_bytes((game / "box.png").read_bytes()[:100])
    result = cli(*line.format(game).split())
    assert (result.returncode, result.stdout) == (1, "")
    assert re.match(r"game/game\.xml:4:\d+: .*box\.png", result.stderr)


@pytest.mark.parametrize("line", [*READERS, "convert {} a.png"])
def test_a_missing_input_is_named(cli, game, line):
    result = cli(*line.format("nowhere").split())
    assert (result.returncode, result.stdout) == (1, "") and "nowhere" in result.stderr


@pytest.mark.parametrize("line", ["shot game", "convert game/box.png", "profile game --frames 1 --shot"])
def test_an_output_that_cannot_be_written_is_named(cli, game, line):
    result = cli(*line.split(), "nowhere/a.png")
    assert (result.returncode, result.stdout) == (1, "") and "nowhere/a.png" in result.stderr


def test_run_with_no_display_points_to_shot(cli, game, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LIBGAME_PRESENT")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = cli("run", game, env={**environment, "XDG_RUNTIME_DIR": str(tmp_path)})
    assert result.returncode == 1 and "no display" in result.stderr and "libgame shot" in result.stderr


def test_shot_of_another_page(cli, game):
    done(cli("shot", game, "whole.png", "--page", "cave", "--whole"))
    assert np.array_equal(pixels("whole.png"), pixels(game / "cave.png"))
    done(cli("shot", game, "view.png", "--page", "cave"))
    assert pixels("view.png").shape == (48, 64, 3)


@pytest.mark.parametrize(("name", "cause"), [("caev", 'did you mean "cave"?'), ("box", "takes a page")])
def test_shot_of_what_is_no_page(cli, game, name, cause):
    result = cli("shot", game, "a.png", "--page", name)
    assert result.returncode == 1 and cause in result.stderr and os.listdir() == ["game"]


def test_check_is_silent_on_a_sound_game(cli, tiny):
    assert done(cli("check", tiny)) == ""


def test_convert_keeps_the_pixels(cli, tiny, tmp_path):
    source = shutil.copy(tiny / "cellar.bmp", tmp_path / "地窖 1.bmp")
    assert done(cli("convert", source, tmp_path / "地窖 1.png")) == ""
    assert np.array_equal(pixels(tmp_path / "地窖 1.png"), pixels(source))


@pytest.mark.parametrize("options", [[], ["--copy"], ["--threads", "3"]])
def test_profile_plays_the_frames(cli, game, options):
    report = json.loads(done(cli("profile", game, "--frames", 9, "--shot", "a.png", *options)))
    assert np.array_equal(pixels("a.png"), field_after(game, 9))
    assert report["frames"] == 9
    assert all(report[name] > 0 for name in ("tick_ms", "paint_ms", "first_paint_ms", "peak_rss_mb"))
    # Of nine frames, the 99th percentile is the slowest, which lies between their mean and their sum.
    mean = report["tick_ms"] + report["paint_ms"]
    assert 0 < report["median_ms"] <= report["p99_ms"]
    assert mean - 1e-5 <= report["p99_ms"] <= 9 * mean + 1e-5
    # After the first paint, the box touches from two to four cells of 16x16 in each frame.
    assert 9 * 8 * 8 <= report["painted_pixels"] - 64 * 48 <= 9 * 4 * 16 * 16


def test_profile_paints_a_still_game_once(cli, game):
    (game / "game.xml").write_text(GAME.replace(' velocity="60 0"', ""))
    assert json.loads(done(cli("profile", game, "--frames", 50)))["painted_pixels"] == 64 * 48


def test_profile_does_not_count_its_parents_memory(cli, game):
    ballast = np.ones(200 << 20, np.uint8)
    assert json.loads(done(cli("profile", game, "--frames", 1)))["peak_rss_mb"] < ballast.nbytes >> 20


def test_the_kernels_can_be_chosen(cli, game, monkeypatch):
    monkeypatch.setenv("LIBGAME_KERNELS", "scalar")
    assert json.loads(done(cli("profile", game, "--frames", 1)))["kernels"] == "scalar"
    monkeypatch.setenv("LIBGAME_KERNELS", "abacus")
    result = cli("profile", game, "--frames", 1)
    assert result.returncode == 1 and "abacus" in result.stderr
