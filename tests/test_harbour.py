"""The example game can be won, by text and by the mouse."""

import pytest

import libgame as gm


@pytest.fixture
def folder(source_dir):
    return source_dir / "examples/harbour"


def test_the_walkthrough_wins(cli, folder):
    checked = cli("check", folder)
    assert (checked.returncode, checked.stderr) == (0, "")
    result = cli("play", folder, folder / "lit.walk")
    assert (result.returncode, result.stderr) == (0, "")
    marks = [line for line in result.stdout.splitlines() if line.startswith("[")]
    assert marks == [
        "[page: The harbour]",
        "[got: flint]",
        "[got: can of oil]",
        "[page: The lamp room]",
        "[page: The harbour]",
        "[end: lit]",
    ]


def test_the_lamp_needs_both_flint_and_oil(folder):
    game = gm.load(folder)
    game.command("click lighthouse")
    assert game.command("click striker") == ["Wren: The striker has no flint. Old Tam might."]
    for line in "close", "talk sailor", "choose 3", "click lighthouse":
        game.command(line)
    assert game.command("click striker") == ["Wren: A spark, but the lamp is dry."]
    assert game.evaluate("player.ending") is None


@pytest.mark.parametrize("seconds", [0, 7, 31, 120])
def test_the_mouse_and_a_digit_win_wherever_the_cat_has_strayed(folder, seconds):
    game = gm.load(folder)
    start = game["cat"].position
    game.tick(60 * seconds)
    assert (game["cat"].position != start) == (seconds > 0)
    with gm.Window(game, present="offscreen") as window:

        def click(x, y):
            left = min(max(int(game.player.x) - 240, 0), 800 - 480)
            top = min(max(int(game.player.y) - 135, 0), 480 - 270)
            window.paint()
            window.click((int(x) - left, int(y) - top))
            game.tick(60 * 20)

        click(408, 330)  # Old Tam.
        window.key_down("3")
        game.tick(60 * 10)
        click(270, 280)
        for _ in range(5):  # He can be hidden by the fence or by Wren.
            if game.evaluate("cat.follows") is None:
                click(game["cat"].x, game["cat"].y - 5)
        click(400, 250)
        click(518, 240)  # Marigold.
        click(716, 330)  # The lighthouse.
        window.paint()
        window.click((152 + 140, 67 + 114))  # The striker.
        game.tick(60 * 10)
    assert (game.evaluate("player.ending"), game.faults) == ("lit", [])
