"""Exported games, run in a root that has only the C library and a shell."""

import os
import re
import shutil
import subprocess
import wave
from pathlib import Path

import pytest
from PIL import Image, ImageChops

GAME = """<game title="Bare" size="480 200" player="mira">
  <sound name="tune" file="tune.mid"/>
  <sound name="bell" file="bell.ogg"/>
  <page name="yard" music="tune"><character name="mira"/></page>
  <interface name="words">
    <column>
      <label>Plain, and 长暮</label>
      <label bold="true" italic="true">Bold italic 长暮</label>
      <label font="serif">With serifs</label>
      <label font="monospace" bold="true">Of one width</label>
    </column>
  </interface>
</game>
"""


def make_bare_root(root):
    linked = re.findall(r"/\S+", subprocess.check_output(["ldd", "/bin/sh"], text=True))
    libc = next(Path(path) for path in linked if "/libc.so" in path)
    parts = [
        libc.with_name(name)
        for name in ("libm.so.6", "libpthread.so.0", "libresolv.so.2", "libdl.so.2", "librt.so.1")
    ]
    for path in map(Path, ["/bin/sh", *linked, *parts]):
        (root / path.parent.relative_to("/")).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, root / path.relative_to("/"))
    for name in "tmp", "dev":
        (root / name).mkdir()


@pytest.fixture(scope="module")
def root(cli, source_dir, tmp_path_factory):
    """Holds the game's files in source/, and its export in "my game"."""
    root = tmp_path_factory.mktemp("root")
    (root / "source").mkdir()
    (root / "source/game.xml").write_text(GAME)
    shutil.copy(source_dir / "examples/harbour/tune.mid", root / "source")
    bell = source_dir / "examples/harbour/bell.wav"
    subprocess.run(["ffmpeg", "-v", "error", "-i", bell, root / "source/bell.ogg"], check=True)
    done = cli("export", root / "source", root / "my game")
    assert (done.returncode, done.stderr) == (0, "")
    make_bare_root(root)
    return root


@pytest.fixture
def bare(root):
    """Runs a command there, with no network."""
    enter = [shutil.which("unshare"), "--map-root-user", "--net", f"--root={root}"]
    if subprocess.run([*enter, "/bin/sh", "-c", ":"]).returncode:
        pytest.skip("this machine does not allow unshare")

    def run(*command, **environment):
        done = subprocess.run(
            [*enter, *command],
            env={"HOME": "/tmp", **environment},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


def test_it_plays(cli, root, bare):
    assert (
        cli("play", root / "source", "-", "--record", root / "tmp/a.replay", input="wait 0.2\n").returncode
        == 0
    )
    told = bare(
        "/my game/play", "--replay", "/tmp/a.replay", SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy"
    )
    assert "[page: yard]" in told


def test_its_text_is_drawn_as_on_the_authors_machine(cli, root, bare):
    cli("profile", root / "source", "--frames", 1, "--shot", root / "tmp/here.png")
    bare("/my game/runtime/libgame", "profile", "/my game/game.pak", "--frames=1", "--shot=/tmp/there.png")
    here, there = (Image.open(root / "tmp" / name).convert("L") for name in ("here.png", "there.png"))
    # The system's own rules may hint a font otherwise. Another font or glyph would differ by all of its ink.
    assert ImageChops.difference(here, there).getextrema()[1] < 160 < 200 < here.getextrema()[1]


def test_its_sounds_are_decoded(cli, root, bare):
    # A bar of one note.
    track = bytes.fromhex("00903c64 60803c00 00ff2f00")
    (root / "source/note.mid").write_bytes(b"MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x0c" + track)
    for name in "bell.ogg", "note.mid":
        cli("convert", root / "source" / name, root / "tmp/here.wav")
        bare("/my game/runtime/libgame", "convert", f"/source/{name}", "/tmp/there.wav")
        assert (root / "tmp/here.wav").read_bytes() == (root / "tmp/there.wav").read_bytes()
        with wave.open(str(root / "tmp/there.wav")) as sound:
            assert any(sound.readframes(20000))


def test_all_that_is_bundled_has_its_licence(root):
    folder = root / "my game"
    lines = (folder / "licences/README.txt").read_text().splitlines()
    rows = {name: rest for name, *rest in (line.split("\t") for line in lines if "\t" in line)}
    files = {str(path.relative_to(folder)) for path in (folder / "runtime").rglob("*") if path.is_file()}
    assert set(rows) == {name for name in files if not re.search(r"/libgame[^/]*$|fonts\.conf", name)}
    for licence, _source in rows.values():
        text = (folder / "licences" / licence).read_text(errors="replace")
        for common in re.findall(r"/usr/share/common-licenses/(L?GPL-\d(?:\.\d)?)\b", text):
            assert (folder / "licences/common-licenses" / common).exists() or not Path(
                "/usr/share/common-licenses", common
            ).exists()
    assert "Permission is hereby granted" in (folder / "licences/libgame.txt").read_text()


def test_a_plain_game_takes_less(cli, tiny, root, tmp_path):
    assert cli("export", tiny, ".", cwd=tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["game.pak", "licences", "play", "runtime"]
    assert os.listdir(tmp_path / "runtime/lib/libgame") == ["libgame-text.so"]
    assert not list(tmp_path.rglob("*.sf2")) and not list(tmp_path.rglob("libc.so*"))
    assert set(os.listdir(tmp_path / "runtime/fonts")) < set(os.listdir(root / "my game/runtime/fonts"))


def test_a_file_of_no_package_needs_a_licence_beside_it(cli, root, tmp_path):
    font = shutil.copy(root / "my game/runtime/sound_font.sf2", tmp_path / "own.sf2")
    environment = {**os.environ, "LIBGAME_SOUND_FONT": str(font)}
    done = cli("export", root / "source", tmp_path / "a", env=environment)
    assert done.returncode == 0 and done.stderr.startswith(f"{font}: warning: found no licence")
    (tmp_path / "LICENSE.txt").write_text("Free to all.")
    assert cli("export", root / "source", tmp_path / "b", env=environment).stderr == ""
    assert (tmp_path / "b/licences/sound_font.sf2.txt").read_text() == "Free to all."
