"""What a game needs of the machine, and what `libgame export` refuses. tests/installing/ runs exports."""

import shutil
from pathlib import Path

import pytest

import libgame as gm


@pytest.fixture
def needs_of(tmp_path, source_dir):
    def load(tags):
        (tmp_path / "game.xml").write_text(f'<game>{tags}<page name="p" size="8 8" title="Yard"/></game>')
        return gm.needs(gm.load(tmp_path))

    for name in "examples/harbour/tune.mid", "examples/gallery/pan.avi", "libgame/text/last_resort.ttf":
        shutil.copy(source_dir / name, tmp_path)
    return load


def names(needs, kind):
    return {need.name for need in needs if need.kind == kind}


@pytest.mark.parametrize(
    ("tags", "modules"),
    [
        ("", {"text"}),
        ('<sound name="a" file="tune.mid"/>', {"text", "midi"}),
        ('<image name="a" file="pan.avi"/>', {"text", "video"}),
    ],
)
def test_only_the_modules_that_its_files_call_for(needs_of, tags, modules):
    try:
        needs = needs_of(tags)
    except gm.Error as error:
        if "without its" not in str(error) and "needs a sound font" not in str(error):
            raise
        pytest.skip(str(error))
    assert names(needs, "module") == modules
    assert bool(names(needs, "sound_font")) == ("midi" in modules)
    assert all(need.path.is_file() for need in needs) and len(set(needs)) == len(needs)


def test_fonts_follow_the_theme_and_the_translations(needs_of, tmp_path):
    plain = names(needs_of('<font name="own" file="last_resort.ttf"/><view font="own"/>'), "font")
    if not plain:
        pytest.skip("the system has no fonts")
    assert not any("Last Resort" in name for name in plain)
    themed = needs_of('<theme><style for="all" font="monospace"/></theme>')
    assert "monospace" in {need.asked for need in themed}
    (tmp_path / "zh.po").write_text('msgid "Yard"\nmsgstr "院子"\n')
    if Path("/usr/share/fonts/truetype/wqy").exists():
        assert names(needs_of(""), "font") > plain


def test_export_writes_over_nothing(cli, tiny, tmp_path):
    (tmp_path / "notes").write_text("mine")
    for target, cause in (tmp_path, "is not empty"), (tmp_path / "notes", "Not a directory"):
        done = cli("export", tiny, target)
        assert done.returncode == 1 and cause in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_faulty_game_leaves_no_export(cli, tmp_path):
    (tmp_path / "game.xml").write_text("<game><pgae/></game>")
    done = cli("export", tmp_path, tmp_path / "out")
    assert done.returncode == 1 and "game.xml:1:7:" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["game.xml"]
