"""What `libgame solve` writes and says: its files, its report, its statuses and its chart."""

import itertools
import re
import shutil
import signal
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from conftest import PATIENCE_SECONDS

SVG = "{http://www.w3.org/2000/svg}"
OUT = Path("out")


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_game(*things):
    """Each is a name and a script, which goes in game/NAME.script."""
    Path("game").mkdir(exist_ok=True)
    lines = ['<game player="me">', '<page name="hall" size="640 100"><character name="me" at="5 50"/>']
    for number, (name, script) in enumerate(things, 1):
        Path(f"game/{name}.script").write_text(script, encoding="utf-8")
        lines.append(f'<thing name="{name}" at="{number * 20} 50" script="{name}.script"/>')
    Path("game/game.xml").write_text("\n".join([*lines, "</page></game>"]), encoding="utf-8")


def solve(cli, *options, **more):
    return cli("solve", "game", "--out", OUT, *options, **more)


def walks():
    return sorted(path.name for path in OUT.glob("*.walk"))


def commands(name):
    return [line for line in (OUT / name).read_text(encoding="utf-8").splitlines() if line[0] != "#"]


DOOR = ("door", 'on click:\n if not game.jammed: end "out"')
LEVER = ("lever", "on click: game.jammed = true")
ENDLESS = ("wheel", 'on click:\n game.n += 1\n if game.n * game.n == 2: end "never"')


def test_a_sound_game_is_proved(cli):
    write_game(DOOR)
    result = solve(cli)
    assert result.returncode == 0
    assert '"out": out/end-out.walk (1 step)' in result.stdout
    assert result.stdout.splitlines()[-1].startswith("Proved")
    assert commands("end-out.walk") == ["click door"]
    assert "# game: ../game\n" in (OUT / "end-out.walk").read_text()


def test_a_dead_end_is_told_with_its_place(cli):
    write_game(DOOR, LEVER)
    result = solve(cli)
    assert (result.returncode, walks()) == (1, ["end-out.walk", "stuck-1.walk"])
    assert "Proved" not in result.stdout
    harm = re.search(r"game/lever.script:1:\d+: (.*lever.*) See out/stuck-1.walk", result.stderr)[1]
    assert f"# The last step does the harm. {harm}\nclick lever\n" in (OUT / "stuck-1.walk").read_text()
    assert solve(cli, stderr=subprocess.STDOUT).stdout.count(harm) == 1


def test_a_fault_has_a_walkthrough_that_meets_it(cli):
    write_game(DOOR, ("abacus", "on click: say 1 / game.nothing"))
    result = solve(cli)
    played = cli("play", "game", OUT / "fault-1.walk")
    assert (result.returncode, played.returncode) == (1, 1)
    assert "division by zero" in played.stderr
    assert played.stderr in result.stderr
    assert played.stderr in result.stdout


def test_what_is_never_reached_has_its_line(cli):
    write_game(DOOR, ("ghost", "on haunt: say 1"))
    result = solve(cli)
    assert result.returncode == 0
    assert re.search(r'Never reached:\n  game/ghost.script:1:\d+: the handler ".*on haunt"', result.stdout)
    write_game(DOOR, ("ghost", 'on haunt: end "haunted"'))
    result = solve(cli)
    assert result.returncode == 1
    assert re.search(r'game/ghost.script:1:\d+: the ending "haunted" cannot be reached', result.stderr)


def test_any_name_of_an_ending_makes_a_file_of_its_own(cli):
    names = ["../up", ".._up", "Won", "won", "a\\nclick b", "结局 一", "é" * 200, "é" * 201, "<b>&\\\\N"]
    write_game(*((f"t{i}", f'on click: end "{name}"') for i, name in enumerate(names)))
    assert solve(cli).returncode == 0
    assert sorted(path.name for path in Path().iterdir()) == ["game", "out"]
    assert len({name.lower() for name in walks()}) == len(names)
    assert sorted(commands(name) for name in walks()) == [[f"click t{i}"] for i in range(len(names))]
    assert commands("end-.._up.walk") == ["click t1"]
    assert commands("end-结局 一.walk") == ["click t5"]
    pictures = [(OUT / "chart.svg").read_bytes()]
    if shutil.which("dot"):
        pictures.append(subprocess.check_output(["dot", "-Tsvg", OUT / "chart.dot"]))
    for picture in pictures:
        texts = {text.text for text in ET.fromstring(picture).iter(SVG + "text")}
        assert {"ending: <b>&\\N", "ending: 结局 一"} <= texts


def test_only_what_an_earlier_search_wrote_is_removed(cli):
    write_game(DOOR, LEVER, ("hatch", 'on click:\n if not game.jammed: end "down"'))
    solve(cli)
    shutil.copy(OUT / "stuck-1.walk", OUT / "stuck-kept.walk")
    (OUT / "end-mine.walk").write_text("look\n")
    write_game(DOOR)
    result = solve(cli)
    assert walks() == ["end-mine.walk", "end-out.walk", "stuck-kept.walk"]
    assert "since no search wrote them:\n  out/end-mine.walk\n" in result.stdout
    Path("game/game.xml").write_text("<game>")
    assert solve(cli).returncode == 1
    assert "end-out.walk" in walks()


def test_a_folder_that_cannot_be_written_is_told_of_before_the_search(cli):
    write_game(ENDLESS)
    result = cli("solve", "game", "--out", "game/game.xml/out")
    assert (result.returncode, result.stdout) == (1, "")
    assert "cannot write in game/game.xml/out: Not a directory" in result.stderr
    assert cli("solve", "game").returncode == 2


def test_progress_is_shown_and_ctrl_c_cuts_the_search_off(cli):
    write_game(DOOR, ENDLESS)
    with cli.start("solve", "game", "--out", OUT, "--threads", 1, "--time", PATIENCE_SECONDS) as process:
        try:
            assert re.match(r"Searching: [\d,]+ states?, ", process.stderr.readline())
            process.send_signal(signal.SIGINT)
            report, _ = process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            process.kill()
    assert process.returncode == 3
    assert "cut off: it was interrupted" in report
    assert "not a proof" in report
    assert not re.search("Proved|Never|cannot", report)
    assert commands("end-out.walk") == ["click door"]


def test_the_chart_shows_what_needs_what(cli):
    needs = {"a": "", "b": "", "c": "a", "d": "ab", "e": "c", "f": "b", "g": "e", "z": "dfg"}
    write_game(
        *(
            (
                name,
                f"on click:\n if {' and '.join(f'game.{each}' for each in before) or 'true'}: "
                + ('end "won"' if name == "z" else f"game.{name} = true"),
            )
            for name, before in needs.items()
        )
    )
    assert solve(cli).returncode == 0
    expected = {(f"click {each}", f"click {name}") for name, before in needs.items() for each in before}

    dot = (OUT / "chart.dot").read_text()
    labels = dict(re.findall(r"(step\d+) \[.*?<b>(.*?)</b>", dot))
    assert {(labels[a], labels[b]) for a, b in re.findall(r"(\w+) -> (\w+)", dot)} == expected

    svg = ET.parse(OUT / "chart.svg").getroot()
    boxes = {}
    for step in svg.iterfind(f".//{SVG}g[@class='step']"):
        x, y, width, height = (int(step[0].get(key)) for key in ("x", "y", "width", "height"))
        assert 0 < x < x + width < int(svg.get("width"))
        assert 0 < y < y + height < int(svg.get("height"))
        boxes[step[1].text] = (x, y, x + width, y + height)
    for a, b in itertools.combinations(boxes.values(), 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]

    def boxes_at(x, y):
        return [name for name, box in boxes.items() if box[0] <= x <= box[2] and box[1] <= y <= box[3]]

    drawn = set()
    for line, arrow in svg.iterfind(f".//{SVG}g[@class='edge']"):
        points = [(int(x), int(y)) for x, y in re.findall(r"(\d+) (\d+)", line.get("d"))]
        (start,) = boxes_at(*points[0])
        (end,) = boxes_at(*map(int, arrow.get("points").split()[0].split(",")))
        assert {name for point in points for name in boxes_at(*point)} == {start}
        drawn.add((start, end))
    assert drawn == expected
