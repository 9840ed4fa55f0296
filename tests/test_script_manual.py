"""docs/scripts.md: its examples play as it says, and it leaves out no word or function."""

import re
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parent.parent
MANUAL = (TOP / "docs" / "scripts.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", MANUAL)


@pytest.mark.parametrize("number", range(len(blocks("script"))))
def test_an_example_is_free_of_faults_and_plays_as_shown(tmp_path, cli, number):
    transcript = blocks("transcript")[number]
    (tmp_path / "game.xml").write_text(blocks("xml")[0], encoding="utf-8")
    (tmp_path / "well.script").write_text(blocks("script")[number], encoding="utf-8")
    (tmp_path / "walk").write_text("".join(re.findall("(?m)^> (.*\n)", transcript)), encoding="utf-8")
    checked, played = cli("check", tmp_path), cli("play", tmp_path, tmp_path / "walk")
    assert (checked.returncode, checked.stderr, played.returncode, played.stderr) == (0, "", 0, "")
    assert played.stdout == "[page: The yard]\n" + transcript


@pytest.mark.parametrize(
    ("source", "pattern"), [("words.c", r'WORD\("(\w+)'), ("functions.c", r'\{"\w+", "(\w+\()')]
)
def test_every_word_and_function_is_in_a_table(source, pattern):
    names = re.findall(pattern, (TOP / "libgame" / "world" / source).read_text(encoding="utf-8"))
    listed = "".join(re.findall(r"(?m)^\| (`[^|]*)", MANUAL))
    assert names
    assert [name for name in names if f"`{name}" not in listed] == []
