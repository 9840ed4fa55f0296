"""Finding, reading and replacing files."""

import os
import resource
import signal
import stat

import pytest

import libgame as gm
from authoring import assert_fault, faults, in_game, load, write

LIBRARY = '<library><param name="from" value="{}"/></library>'


def test_paths_as_windows_allows_them(tmp_path):
    write(tmp_path, LIBRARY.format("there"), "Parts/井 one/Library.xml")
    write(tmp_path, in_game(r'<include file=".\parts\井 ONE\library.XML"/>'), "GAME.XML")
    assert gm.load(tmp_path).params["from"] == "there"


def test_exact_letter_case_wins_and_is_never_guessed(tmp_path):
    for name in ("a.xml", "A.xml"):
        write(tmp_path, LIBRARY.format(name), name)
    assert load(tmp_path, in_game('<include file="A.xml"/>')).params["from"] == "A.xml"
    assert_fault(tmp_path, write(tmp_path, in_game('<include ▸file="a.XML"/>')), "letter case")


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("sounds/splsah.wav", 'did you mean "splash.wav"?'),
        ("sounds/splash.ogg", 'did you mean "splash.wav"?'),
        ("sound/splash.wav", 'did you mean "sounds"?'),
        (r"C:\sounds\splash.wav", "no drive"),
        ("sounds/splash.wav/x", "not a folder"),
        ("dangling", "a link to a file that is not there"),
        ("", "empty"),
        ("x" * 5000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_missing_files(tmp_path, written, words):
    write(tmp_path, "", "sounds/splash.wav")
    (tmp_path / "dangling").symlink_to("nowhere")
    assert_fault(tmp_path, write(tmp_path, in_game(f'<sound name="a" ▸file="{written}"/>')), words)


@pytest.mark.parametrize(("make", "words"), [(os.mkfifo, "a pipe"), (os.mkdir, "a folder")])
@pytest.mark.parametrize(
    "markup",
    [
        '<include ▸file="odd"/>',
        '<sound name="a" ▸file="odd"/>',
        '<image name="a" ▸file="odd"/>',
        '<item ▸script="odd"/>',
    ],
)
def test_only_ordinary_files_are_read(tmp_path, markup, make, words):
    make(tmp_path / "odd")
    assert_fault(tmp_path, write(tmp_path, in_game(markup)), words)


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge.xml").open("wb") as file:
        file.truncate((256 << 20) + 1)
    assert_fault(tmp_path, write(tmp_path, in_game('<include ▸file="huge.xml"/>')), "the limit is 268435456")


def test_a_game_is_a_folder_or_a_file(tmp_path):
    write(tmp_path, '<game title="Other"><page name="a"/></game>', "other.xml")
    assert gm.load(tmp_path / "other.xml").title == "Other"
    with pytest.raises(gm.Error, match=r'no file "game\.xml"'):
        gm.load(tmp_path)
    with pytest.raises(gm.Error, match=r'did you mean "other\.xml"'):
        gm.load(tmp_path / "ohter.xml")


def test_a_script_file_is_text_and_is_blamed_once(tmp_path):
    places = write(tmp_path, 'on click:\r\n  say "caf▸é"', "a.script", "cp1252")
    write(tmp_path, in_game('<item script="a.script"/><item script="./a.script"/>'))
    assert_fault(tmp_path, places, "not UTF-8")
    write(tmp_path, 'on click:\r\n  say "café"', "a.script", "utf-16")
    assert len(gm.load(tmp_path).contents) == 3


def test_messages_cannot_drive_a_terminal(tmp_path):
    write(tmp_path, in_game('<include file="a&#10;&#x9b;b"/>'))
    (fault,) = faults(tmp_path)
    assert fault.isprintable()


@pytest.mark.parametrize("exists", [True, False])
def test_replacing_goes_through_links(tmp_path, tiny, exists):
    (tmp_path / "real").mkdir()
    target, link = tmp_path / "real" / "out.png", tmp_path / "link.png"
    if exists:
        target.write_text("old")
        target.chmod(0o664)
    (tmp_path / "real" / "hop").symlink_to("out.png")
    link.symlink_to("real/hop")
    gm.convert(tiny / "well.png", link)
    assert link.is_symlink()
    assert target.read_bytes().startswith(b"\x89PNG")
    assert not exists or stat.S_IMODE(target.stat().st_mode) == 0o664
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["hop", "link.png", "out.png", "real"]


def test_a_failed_write_keeps_the_old_file_and_leaves_nothing(tmp_path, tiny, cli):
    def allow_little():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))

    target = tmp_path / "out.png"
    target.write_text("old")
    result = cli("convert", tiny / "yard.png", target, preexec_fn=allow_little)
    assert result.returncode == 1
    assert f'cannot write "{target}"' in result.stderr
    assert target.read_text() == "old"
    assert list(tmp_path.iterdir()) == [target]


def test_a_pipe_is_not_replaced(tmp_path, tiny):
    os.mkfifo(tmp_path / "out.png")
    with pytest.raises(gm.FileError, match="a pipe"):
        gm.convert(tiny / "well.png", tmp_path / "out.png")
    assert (tmp_path / "out.png").is_fifo()
