"""The editors' project and the disk: encodings, saving, changes from outside, and recovery."""

import os
import resource
import shutil
from pathlib import Path

import pytest

from projects import RefusedError

GAME = '<game>\n  <page name="a" size="9 9" script="a.script"/>\n</game>\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "game.xml").write_text(GAME)
    (tmp_path / "game" / "a.script").write_text("# one\n")
    return tmp_path / "game"


def on_disk(folder):
    return {path: (path.read_bytes(), path.stat().st_ino) for path in folder.rglob("*") if path.is_file()}


def change_both(project):
    project.set(project.root, title="New")
    project.need(project.file_set_text(project.file("a.script"), "# two\n"))


@pytest.mark.parametrize("game", ["examples/dusk", "examples/thornwick", "tests/data/tiny"])
def test_the_sample_games_are_held_to_the_byte(open_project, source_dir, game):
    project, index = open_project(source_dir / game), 0
    while file := project.project_file_at(index):
        name, index = project.file_name(file), index + 1
        project.need(project.file_replace(file, 0, 0, "\n"))
        assert project.bytes(name) == b"\n" + (source_dir / game / name).read_bytes()
        assert project.project_undo()
    assert index > 2
    assert not project.project_is_changed()


def test_saving_leaves_alone_what_has_not_changed(open_project, folder):
    before, project = on_disk(folder), open_project(folder)
    project.set(project.root, title="x")
    project.set(project.root, title=None)
    project.save()
    assert on_disk(folder) == before


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        (b"a\r\nb\nc\rd", "a\nB\nnew\nc\nd", b"a\r\nB\nnew\nc\rd"),
        (b"a\r\nb", "a\nb\nc\n", b"a\r\nb\r\nc\r\n"),
        (b"a\rb\n\nc", "a\n\nc", b"a\r\rc"),
        (b"\xef\xbb\xbfa\r\n\x1a", "é\n", b"\xef\xbb\xbf\xc3\xa9\r\n\x1a"),
        (b"# encoding: GBK\n", "# encoding: GBK\n井\n", b"# encoding: GBK\n\xbe\xae\n"),
        (b"# encoding: GBK\n\xbe\xae\n", "井\n", "井\n".encode()),
        # This encoding has two codes for one sign.
        (b"# coding: sjis\n\x87\x90\na\n", "# coding: sjis\n≒\nb\n", b"# coding: sjis\n\x87\x90\nb\n"),
    ],
)
def test_lines_keep_their_bytes_and_their_ends(open_project, folder, before, text, after):
    (folder / "a.script").write_bytes(before)
    project = open_project(folder)
    project.need(project.file_set_text(project.file("a.script"), text))
    project.save()
    assert (folder / "a.script").read_bytes() == after
    assert open_project(folder).text("a.script") == text


def test_a_script_has_the_encoding_of_the_markup_that_names_it(open_project, folder):
    (folder / "game.xml").write_text(f'<?xml version="1.0" encoding="windows-1252"?>{GAME}')
    (folder / "a.script").write_bytes(b"# caf\xe9\n")
    project = open_project(folder)
    file = project.file("a.script")
    project.need(project.file_replace(file, 0, 0, "# €\n"))
    assert project.bytes("a.script") == b"# \x80\n# caf\xe9\n"
    assert not project.file_replace(file, 0, 0, "# 井\n")
    assert 'a.script is in windows-1252, which has no "井"' in project.project_error()
    project.set(project.root, title="é井")
    assert b'title="\xe9&#20117;"' in project.bytes()


def test_a_file_that_is_not_text_is_kept_as_it_is(open_project, folder):
    (folder / "a.script").write_bytes(b"# caf\xe9\n")
    project = open_project(folder)
    assert not project.file_set_text(project.file("a.script"), "")
    assert project.problems[0][:3] == ("a.script", 1, 6)
    assert not project.project_is_changed()


def test_links_and_modes_are_kept(open_project, folder):
    (folder / "a.script").rename(folder / "real.script")
    (folder / "a.script").symlink_to("real.script")
    (folder / "game.xml").chmod(0o640)
    project = open_project(folder)
    assert project.file("real.script") == project.file("A.SCRIPT")
    change_both(project)
    project.save()
    assert (folder / "a.script").is_symlink()
    assert (folder / "real.script").read_text() == "# two\n"
    assert (folder / "game.xml").stat().st_mode & 0o777 == 0o640


def test_nothing_outside_the_game_is_read_or_written(open_project, folder):
    (folder / "out").symlink_to(folder.parent)
    (folder.parent / "secret.script").write_text("")
    project = open_project(folder)
    for name in ("out/secret.script", "out/new.script", "../secret.script", folder.parent / "new.script"):
        assert not project.project_file(name, True)
        assert "outside the game's folder" in project.project_error()


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write to any file")
def test_a_read_only_file_stops_all_saving(open_project, folder):
    (folder / "game.xml").chmod(0o444)
    before, project = on_disk(folder), open_project(folder)
    change_both(project)
    with pytest.raises(RefusedError, match=r"game\.xml.*permission is denied"):
        project.save()
    assert on_disk(folder) == before
    assert project.project_is_changed()


def test_a_full_disk_loses_nothing(open_project, folder):
    before, project = on_disk(folder), open_project(folder)
    change_both(project)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        saved = project.project_save()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not saved and "game.xml" in project.project_error()
    assert on_disk(folder) == before
    project.save()
    assert (folder / "a.script").read_text() == "# two\n"


def test_a_new_file_comes_with_saving_and_goes_with_undo(open_project, folder):
    project = open_project(folder)
    assert project.project_fresh_file_name("A.script") == "A_2.script"
    project.need(project.project_file("more/b.script", True))
    assert project.project_fresh_file_name("more/b.script") == "more/b_2.script"
    assert not (folder / "more").exists()
    project.save()
    assert (folder / "more" / "b.script").exists()
    assert project.project_undo()
    project.save()
    assert not (folder / "more" / "b.script").exists()


def test_a_change_from_outside_is_a_step_of_undo(open_project, folder):
    project = open_project(folder)
    page = project.find("a")
    (folder / "game.xml").write_bytes(GAME.replace('"a"', '"b"').encode("utf-16"))
    assert project.project_notice() is None
    assert (project.find("b"), project.project_is_changed()) == (page, False)
    assert project.project_undo()
    assert project.bytes() == GAME.encode()


@pytest.mark.parametrize("keep_ours", [True, False])
def test_a_file_that_changes_on_both_sides_waits(open_project, folder, keep_ours):
    project = open_project(folder)
    change_both(project)
    (folder / "a.script").write_text("# theirs\n")
    with pytest.raises(RefusedError, match=r"a\.script has been changed outside"):
        project.save()
    project.need(project.project_settle(project.project_notice(), keep_ours))
    project.save()
    assert (folder / "a.script").read_text() == ("# two\n" if keep_ours else "# theirs\n")


def test_files_that_come_and_go_outside_are_noticed(open_project, folder, tiny):
    project = open_project(folder)
    image = project.add(project.root, "image", name="i", file="i.png")
    (folder / "a.script").unlink()
    project.project_notice()
    assert len(project.problems) == 2
    (folder / "a.script").write_text("")
    project.project_notice()
    assert len(project.problems) == 1
    shutil.copy(tiny / "yard.png", folder / "i.png")
    project.project_notice()
    assert project.problems == []
    first = project.preview_frame(image, 0)
    shutil.copy(tiny / "mira.png", folder / "i.png")
    project.project_notice()
    assert project.preview_frame(image, 0) not in {0, first}


def recoveries():
    return sorted((Path(os.environ["XDG_STATE_HOME"]) / "libgame" / "recovery").glob("*"))


@pytest.fixture
def crashed(open_project, folder):
    project = open_project(folder)
    change_both(project)
    project.need(project.file_set_bytes(project.project_file("art/new.png", True), b"\x89\0\n", 3))
    project.need(project.project_keep_recovery())
    return folder


def test_unsaved_changes_outlast_a_crash(open_project, crashed):
    assert [path.stat().st_mode & 0o777 for path in recoveries()] == [0o600]
    project = open_project(crashed / "game.xml")
    assert project.project_has_recovery() and not project.project_is_changed()
    project.need(project.project_recover())
    project.save()
    assert (crashed / "game.xml").read_text() == GAME.replace("<game>", '<game title="New">')
    assert (crashed / "art" / "new.png").read_bytes() == b"\x89\0\n"
    assert recoveries() == []


def test_recovery_asks_before_it_overwrites_later_work(open_project, crashed):
    (crashed / "a.script").write_text("# later\n")
    project = open_project(crashed)
    project.need(project.project_recover())
    assert project.file_name(project.project_notice()) == "a.script"
    assert not project.project_save()


def test_recovery_can_be_forgotten(open_project, crashed):
    open_project(crashed).project_forget_recovery()
    assert recoveries() == []


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data.replace(b"y 1", b"y 2", 1)])
def test_recovery_that_cannot_be_read_is_put_aside(open_project, crashed, spoil):
    (path,) = recoveries()
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    project = open_project(crashed)
    assert not project.project_has_recovery()
    change_both(project)
    project.need(project.project_keep_recovery())
    assert path.with_suffix(".older").read_bytes() == spoilt
