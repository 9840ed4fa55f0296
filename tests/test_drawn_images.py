"""Images that scripts draw. The oracle is the same drawing made on a picture."""

import subprocess
import sys

import numpy as np
import pytest

import libgame as gm
from authoring import assert_fault, load, write

GAME = """<game size="60 40"><image name="dot" file="dot.png" grid="2 2"/>
<image name="sign" size="60 40" anchor="0 0"><script>
{}
</script></image><page name="room" size="60 40">{}</page></game>"""
THING = '<thing name="it" image="sign" at="0 0"><param name="level" value="4"/></thing>'
POINTS = [(3, 3), (50, 9), (20, 35)]


@pytest.fixture
def folder(tmp_path):
    gm.Picture((4, 2), bytes([255, 0, 0, 255] * 2 + [0, 0, 255, 255] * 2) * 2).save(tmp_path / "dot.png")
    return tmp_path


def drawing(folder, *lines, page=THING):
    return load(folder, GAME.format("on draw:\n" + "".join(f"    {line}\n" for line in lines), page))


def lit(picture):
    return int(np.asarray(picture)[..., :3].any(axis=2).sum())


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ('fill "#ff800080"', lambda p: p.rectangle("#ff800080", (0, 0, 60, 40))),
        ('fill rectangle 2, 3, 9, 5 with "#ffffff"', lambda p: p.fill("#ffffff", (2, 3, 9, 5))),
        ('draw rectangle 2, 3, 9, 9 with "#ffffff", 2', lambda p: p.rectangle("#ffffff", (2, 3, 9, 9), 2)),
        (
            'fill ellipse 2, 3, 30, 20 with "#00ff00"',
            lambda p: p.ellipse("#00ff00", (2, 3, 30, 20), smooth=True),
        ),
        (
            'draw ellipse 2, 3, 30, 20 with "#00ff00"',
            lambda p: p.ellipse("#00ff00", (2, 3, 30, 20), 1, smooth=True),
        ),
        ('fill polygon points with "#00ffff"', lambda p: p.polygon("#00ffff", POINTS, smooth=True)),
        ('draw line points with "#00ffff", 3', lambda p: p.line("#00ffff", POINTS, 3, smooth=True)),
        ("draw image dot frame 1 at 5, 6", lambda p: p.fill("#0000ff", (5, 6, 2, 2))),
        (
            'draw text "b{self.level}" at 4, 2 with "#ffffff", 20',
            lambda p: gm.Font(size=20).draw(p, "b4", (4, 2)),
        ),
    ],
)
def test_each_word_draws_as_a_host_would(folder, line, same):
    game = drawing(folder, f"let points = {[list(point) for point in POINTS]}", line)
    expected = gm.Picture.new((60, 40), "#000000")
    same(expected)
    assert lit(expected)
    assert np.abs(np.asarray(game.screenshot()).astype(int) - np.asarray(expected)).max() <= 1


def test_it_follows_what_it_reads_and_otherwise_rests(folder):
    game = drawing(folder, 'fill rectangle 0, 0, self.level + game.extra, 1 with "#ffffff"')
    with gm.Window(game, present="offscreen") as window:
        assert lit(window.capture()) == 4
        game.params["extra"] = 3
        window.paint()
        assert lit(window.capture()) == 7
        painted = window.painted_pixels
        game.params["unrelated"] = 1
        game.tick(5)
        window.paint()
        assert window.painted_pixels == painted


def test_one_that_reads_the_time_moves(folder):
    game = drawing(
        folder, 'fill rectangle 0, 0, game.ticks, 1 with "#ffffff"', page='<background image="sign"/>'
    )
    with gm.Window(game, present="offscreen") as window:
        for ticks in range(1, 5):
            game.tick()
            window.paint()
            assert lit(window.capture()) == ticks


def test_looking_changes_nothing(folder):
    game = drawing(folder, 'fill rectangle 0, 0, random(1, 60), 1 with "#ffffff"')
    before = game.hash()
    assert len({lit(game.screenshot()) for _ in range(5)}) == 1
    assert game.hash() == before


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["fill self.level"], "a colour is text"),
        (["while true:", '    fill rectangle 0, 0, 1, 1 with "#ffffff"'], "at most 10000 strokes"),
        (["while true:", "    pass"], "budget"),
        (["draw image sign at 0, 0"], "itself drawn by a script"),
    ],
)
def test_a_fault_is_a_warning_and_the_rest_stays(folder, lines, words):
    game = drawing(folder, 'fill rectangle 0, 0, 3, 1 with "#ffffff"', *lines)
    assert lit(game.screenshot()) == 3
    with pytest.warns(gm.ScriptWarning, match=rf"game.xml:\d+:\d+: it, on draw: .*{words}"):
        game.tick()


@pytest.mark.parametrize(
    ("script", "page", "words"),
    [
        ("on draw:\n    ▸self.level = 1", "", "cannot change the game"),
        ("on draw:\n    ▸wait 1", "", "cannot change the game or wait"),
        ('on draw:\n    fill ▸"red"', "", "a colour is text"),
        ("on draw:\n    draw image ▸dat at 0, 0", "", '"dot"'),
        ("▸on click:\n    pass", "", 'only "on draw:"'),
        (
            "on draw:\n    pass",
            '<script>\non enter:\n    ▸fill "#000000"\n</script>',
            "of an <image> can draw",
        ),
    ],
)
def test_check_finds_what_cannot_work(folder, script, page, words):
    assert_fault(folder, write(folder, GAME.format(script, page)), words)


def test_its_text_is_translated(folder):
    game = drawing(folder, 'draw text "i" at 0, 0 with "#ffffff"')
    assert 'msgid "i"' in game.strings()
    write(folder, 'msgid "i"\nmsgstr "WWW"\n', "xx.po")
    with gm.Window(game, present="offscreen") as window:
        before = lit(window.capture())
        game.set_language(folder / "xx.po")
        window.paint()
        assert lit(window.capture()) > 3 * before


def test_the_gallery_has_something_on_every_card(source_dir, tmp_path):
    program = source_dir / "examples" / "gallery" / "gallery.py"
    result = subprocess.run([sys.executable, program, tmp_path / "a.png"], capture_output=True, check=True)
    assert result.stderr == b""
    cards = np.asarray(gm.Picture.load(tmp_path / "a.png")).reshape(5, 140, 8, 132, 4)[:, :110].swapaxes(1, 2)
    assert [len(np.unique(card.reshape(-1, 4), axis=0)) > 1 for row in cards for card in row][:37] == [
        True
    ] * 37
