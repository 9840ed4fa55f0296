"""`libgame play --coverage`. In these games a comment marks each line that is to be listed."""

import re

import pytest

GAME = """\
<game player="mira">
  <prototype name="bat" kind="thing">
    <script>
      on birth: self.born = true
      on click:
          if self.name == "second":
              say "The second."
          else:
              say "Another."
      on look: say "A bat."  # never
    </script>
  </prototype>
  <prototype name="coin" kind="item" quantity="1"/>
  <image name="gauge" size="4 4"><script>on draw: fill "#ffffff"</script></image>
  <interface name="bar">
    <label text="{game.rings}"/>
    <button name="ring" text="Ring"><script>on click: game.rings += 1</script></button>
    <button name="hush" text="Hush"><script>
      on click: game.rings = 0  # never
    </script></button>
  </interface>
  <page name="yard" size="320 200">
    <character name="mira" at="20 100"/>
    <thing like="bat" name="first" at="40 40"/>
    <thing like="bat" name="second" at="60 40"/>
    <thing name="well" at="140 100" script="well.script"/>
    <thing name="pump" at="180 100" script="well.script"/>
  </page>
</game>
"""

WELL = """\
on talk:
    choose:
        "Nothing.":
            pass
        "Silence.":  # never
            pass
        "Count to {2}.":
            for n in range(2):
                if n == 5:
                    continue  # never
                elif n == 1:
                    break
            while false:
                say "Not this,"  # never

                say "nor this."  # never
    if self.talked: stop  # part
    self.talked = twice(1)

on click:
    take 3 coin from player
    else:
        together:
            wait 1
            say "No bats."
        stop
    say "Paid."  # never

function twice(n):
    return 2 * n

function unused():  # never
    return 1  # never
"""

WALKS = {
    "one": "talk well\nchoose 1\nclick first\nclick ring\n",
    "two": "expect not well.talked\ntalk pump\nchoose 3\nclick second\n"
    "save {save}\nload {save}\nclick well\n",
}


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.xml").write_text(GAME)
    (tmp_path / "well.script").write_text(WELL)
    for name, text in WALKS.items():
        (tmp_path / name).write_text(text.format(save=tmp_path / "kept.save"))
    return tmp_path


def listed(output):
    """Each line of a file that a range holds, but for empty ones."""
    lines = set()
    for path, first, last, how in re.findall(r"^(.*):(\d+)(?:-(\d+))?: (never|ran only)", output, re.M):
        with open(path) as file:
            text = file.read().split("\n")
        numbers = range(int(first), int(last or first) + 1)
        lines |= {(path, n, "never" if how == "never" else "part") for n in numbers if text[n - 1]}
    return lines


def test_it_lists_just_the_lines_that_no_walkthrough_ran(cli, game):
    done = cli("play", game, "--coverage", game / "one", game / "two")
    assert (done.returncode, done.stderr) == (0, "")
    assert listed(done.stdout) == {
        (str(game / name), number, line.rpartition("# ")[2])
        for name in ("game.xml", "well.script")
        for number, line in enumerate((game / name).read_text().split("\n"), 1)
        if "  # " in line
    }
    lines = done.stdout.replace(f"{game}/", "").splitlines()
    assert lines[0] == "game.xml:10: never ran (bat, on look)"
    assert "well.script:14-16: never ran (on talk)" in lines
    assert lines[-1] == "23 of 33 lines ran (69%)."
    assert len(lines) == 9
    assert cli("play", game, game / "two", game / "one", "--coverage").stdout == done.stdout


def test_a_failed_walkthrough_counts_and_the_others_are_played(cli, game):
    (game / "bad").write_text("look first\nclick moon\nclick hush\n")
    done = cli("play", game, "--coverage", game / "bad", game / "missing", game / "one")
    assert done.returncode == 1
    assert f"{game}/bad:2:1: " in done.stderr and "missing" in done.stderr
    never = {number for path, number, _ in listed(done.stdout) if path.endswith("game.xml")}
    assert never == {7, 19}


def test_a_file_that_is_included_twice_counts_once(cli, tmp_path):
    (tmp_path / "game.xml").write_text(
        '<game><page name="a"><include file="bell.xml"/></page>'
        '<page name="b"><include file="bell.xml"/></page></game>'
    )
    (tmp_path / "bell.xml").write_text(
        '<part><thing name="bell"><script>on click: say "Ding."</script></thing></part>'
    )
    (tmp_path / "walk").write_text("click bell\n")
    assert cli("play", tmp_path, "--coverage", tmp_path / "walk").stdout == "1 of 1 line ran (100%).\n"


def test_by_hand_the_game_is_shown_too(cli, game):
    lines = cli("play", game, "--coverage", input="look first\n").stdout.splitlines()
    assert "A bat." in lines and lines[-1] == "2 of 33 lines ran (6%)."


def test_measuring_changes_nothing(cli, tiny, tmp_path):
    (tmp_path / "walk").write_text("click rope\nuse rope on well\nwait 20\n")
    for name, more in ("plain", []), ("measured", ["--coverage"]):
        assert cli("play", tiny, tmp_path / "walk", "--record", tmp_path / name, *more).returncode == 0
    assert (tmp_path / "plain").read_bytes() == (tmp_path / "measured").read_bytes()


@pytest.mark.parametrize(
    ("more", "cause"), [([], "too many without --coverage"), (["--coverage", "--record", "x"], "one FILE")]
)
def test_several_files_are_only_for_coverage(cli, game, more, cause):
    done = cli("play", game, game / "one", game / "two", *more)
    assert done.returncode == 2 and cause in done.stderr
