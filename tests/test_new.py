"""libgame new: each template is free of faults and can be won, and no file is ever written over."""

import os
import re
import resource
import runpy
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import libgame as gm
from compiling import compiler_environment

MODULES = ["adventure", "direct", "strategy", "presentation"]


@pytest.fixture
def new(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def new(folder, *options):
        result = cli("new", *options, "--", folder)
        assert (result.returncode, result.stderr) == (0, "")
        assert gm.check(folder) == []
        return result.stdout

    return new


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def test_the_help_lists_every_template(cli, source_dir):
    listed = re.findall(r"(?m)^  (\w+)  ", cli("new", "--help").stdout)
    folders = {path.parent.name for path in source_dir.glob("tools/templates/*/game.xml")}
    assert listed == [*MODULES, "python", "c", "blank"] and set(listed) == folders


@pytest.mark.parametrize("module", MODULES)
def test_a_template_of_data_is_played_to_its_end(new, cli, source_dir, module):
    new("game", "--template", module)
    for source in (source_dir / "tools/templates" / module).iterdir():
        assert Path("game", source.name).read_bytes() == source.read_bytes().replace(b"My game", b"game")
    assert Path("game/won.walk").read_text().splitlines()[-1].startswith("expect ")
    played = cli("play", "game", "game/won.walk")
    assert (played.returncode, played.stderr) == (0, "")


def test_the_python_template_passes_its_own_test(new, monkeypatch):
    new("game", "--template", "python")
    monkeypatch.syspath_prepend("game")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    try:
        runpy.run_path("game/test_game.py")["test_the_game_can_be_won"]()
        game = sys.modules["game"].make_game()
    finally:
        sys.modules.pop("game", None)

    # A click of the mouse finds the handler too.
    with game, gm.Window(game, present="offscreen", scale=1) as window:
        window.paint()
        window.click((240 + 518 - 420, 135 + 240 - 244))
        game.tick(120)
        assert "Marigold: My apples have rolled all over the quay." in game.transcript()


def test_the_c_template_builds_and_passes_its_own_test(new, source_dir, build_dir, tmp_path):
    new("game", "--template", "c")
    environment = compiler_environment(source_dir, build_dir, tmp_path)
    made = subprocess.run(
        ["make", "-s", "check"], cwd="game", env=environment, capture_output=True, text=True
    )
    assert (made.returncode, made.stderr) == (0, "")
    assert "3 to go!" in made.stdout and made.stdout.endswith("[end: won]\n")


@pytest.mark.parametrize(
    ("folder", "title"),
    [
        ("deep/er/长暮/", "长暮"),
        ('-Tam\'s <"R&D"> {x}', '-Tam\'s <"R&D"> {x}'),
        ("two\nlines", "My game"),
        (os.fsdecode(b"caf\xe9"), "My game"),
    ],
)
def test_the_folder_names_the_game(new, folder, title):
    advice = shlex.split(new(folder).partition("\n")[2])
    assert advice[0] == "cd" and Path(advice[1]).samefile(folder) and not advice[1].startswith("-")
    with gm.load(folder) as game:
        assert (game.title, game.player.title) == (title, "Wren")


def test_a_folder_keeps_what_it_holds(new, tmp_path):
    Path("notes.txt").write_text("mine")
    new(".")
    with gm.load(".") as game:
        assert (game.title, Path("notes.txt").read_text()) == (tmp_path.name, "mine")


@pytest.mark.parametrize("name", ["game", "game/game.xml", "game/art", "game/art/stall.png"])
def test_nothing_is_written_if_a_file_is_in_the_way(cli, tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    result = cli("new", "game", cwd=tmp_path)
    assert result.returncode == 1 and f"{name} is there already" in result.stderr
    assert contents(tmp_path) == before


def test_a_link_is_not_written_through(cli, tmp_path):
    (tmp_path / "won.walk").symlink_to("elsewhere")
    assert cli("new", tmp_path).returncode == 1
    assert os.listdir(tmp_path) == ["won.walk"]


def test_a_full_disk_leaves_no_half_of_a_game(cli, tmp_path):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    result = cli("new", tmp_path / "a/b", preexec_fn=limit)
    assert result.returncode == 1 and "harbour.png" in result.stderr
    assert not contents(tmp_path)


def test_a_misspelt_template(cli, tmp_path):
    result = cli("new", tmp_path / "game", "--template", "stratgy")
    assert result.returncode == 2 and 'did you mean "strategy"?' in result.stderr
    assert not contents(tmp_path)
