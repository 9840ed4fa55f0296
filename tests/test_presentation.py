"""Games with no player: turning pages, and the presentation control module."""

from pathlib import Path

import numpy as np
import pytest

import libgame as gm
from authoring import load
from interfaces import seen
from scripting import play, start
from test_camera import shown
from test_camera import start as start_field
from test_transitions import expected, looks_like

EXAMPLE = Path(__file__).resolve().parent.parent / "examples" / "presentation"
WANE, WHY, NOTHING = (170, 375), (370, 375), (480, 20)


def book(folder, game="", one="", two="", script=""):
    return load(
        folder,
        f"""<game size="64 48" {game}>
        <page name="one" size="64 48" {one}><script>\n{script}\n</script></page>
        <page name="index" size="32 32" aside="true"/>
        <page name="two" size="64 48" {two}><script>on enter: game.log += "in "
on leave: game.log += "out "</script></page>
        <page name="three" size="64 48"/></game>""",
    )


def page(game):
    return game.evaluate("game.page.name")


class Show:
    def __init__(self):
        self.game = gm.load(EXAMPLE)
        self.window = gm.Window(self.game, present="offscreen", size=(960, 540))
        self.settle()

    def settle(self):
        self.game.tick(31)
        self.window.advance(0.5)
        self.window.paint()
        return self.game.evaluate("(game.closeup or game.page).name")

    def after(self, deed, *arguments):
        getattr(self.window, deed)(*arguments)
        return self.settle()


def test_pages_turn_in_order_and_pass_over_those_aside(tmp_path):
    game = book(tmp_path)
    with pytest.raises(gm.RefusedError, match="no previous page"):
        game.command("previous")
    assert play(game, "next", "next", "previous")[-3:] == ["[page: two]", "[page: three]", "[page: two]"]
    assert game.params["log"] == "in out in "
    play(game, "next")
    with pytest.raises(gm.RefusedError, match="no next page"):
        game.command("next")


def test_a_handler_takes_the_place_of_the_turn(tmp_path):
    game = book(tmp_path, script="on next:\n self.seen += 1\n if self.seen == 2: go to three")
    play(game, "next")
    assert page(game) == "one"
    assert play(game, "next") == ["[page: three]"]


def test_a_game_with_a_player_turns_no_pages_but_lists_go_to_as_a_way_out(tmp_path):
    game = start(tmp_path, "on click: go to cellar")
    with pytest.raises(gm.RefusedError, match="no player"):
        game.command("next")
    assert any("old well" in line and "cellar" in line for line in play(game, "look"))
    assert play(game, "click well") == ["[page: The cellar]"] and game.player.position == (8, 8)


def test_turning_ends_a_pages_commentary(tmp_path):
    game = book(tmp_path, script='on enter:\n say "First."\n say "Second."')
    game.tick(5)
    game.act("next")
    game.tick(600)
    assert game.transcript() == ["First.", "[page: two]"]


def test_the_timer_turns_pages_and_is_saved(tmp_path):
    game = book(tmp_path, game='advance_after="2"', two='advance_after="1"')
    game.tick(119)
    assert page(game) == "one"
    game.save(tmp_path / "a.save")
    other = gm.load(tmp_path)
    assert other.restore(tmp_path / "a.save") == []
    for ticks, name in [(1, "two"), (59, "two"), (1, "three"), (999, "three")]:
        game.tick(ticks)
        other.tick(ticks)
        assert page(game) == name and other.hash() == game.hash()


def test_the_timer_waits_for_speech_and_close_ups_and_can_be_stopped(tmp_path):
    game = book(tmp_path, game='advance_after="0.5"', script='on enter: say "Twenty letters long."')
    game.tick(119)
    assert page(game) == "one"
    game.tick(1)
    game.execute("open index")
    game.tick(600)
    game.execute("close")
    game.tick(29)
    assert page(game) == "two"
    game.execute("two.advance_after = 0")
    game.tick(600)
    assert page(game) == "two"


def test_going_back_undoes_the_transition(tmp_path):
    game = start_field(tmp_path, room='transition="slide_left"')
    game.execute("game.player = none\ngo to room")
    game.tick(60)
    window, _ = shown(game, bare=True)
    before = seen(window)
    game.act("previous")
    game.tick(10)
    assert looks_like(window, expected("slide_right", 1 / 3, before, np.array(game.screenshot())[..., :3]))


def test_the_example_is_sound_and_goes_on_by_itself(cli):
    checked = cli("check", EXAMPLE)
    assert (checked.returncode, checked.stderr) == (0, "")
    game = gm.load(EXAMPLE)
    game.tick(8 * 60)
    assert page(game) == "phases"


def test_keys_clicks_the_wheel_and_a_gamepad_turn_pages():
    show = Show()
    pairs = [("right", "left"), ("space", "pageup"), ("pagedown", "pad left"), ("pad a", "pad left shoulder")]
    for on, back in pairs:
        assert (show.after("press", on), show.after("press", back)) == ("phases", "cover")
    assert (show.after("click", NOTHING), show.after("click", NOTHING, "right")) == ("phases", "cover")
    for _ in range(12):
        show.window.wheel(NOTHING, 0.4)
    assert (show.settle(), show.after("wheel", NOTHING, -1)) == ("phases", "cover")


def test_buttons_take_the_pointer_and_the_focus():
    show = Show()
    show.after("press", "right")
    assert show.after("click", WANE) == "phases" and show.game["moon"].params["shadow"] == 1
    assert (show.after("click", WHY), show.after("click", NOTHING)) == ("why", "phases")
    assert show.window.cursor != "hand"
    show.after("pointer_move", WANE)
    assert show.window.cursor == "hand"
    plain = seen(show.window)
    show.after("press", "down")
    rows, columns = np.nonzero((seen(show.window) != plain).any(axis=2))
    assert ((columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2) == (169.5, 373.5)
    assert show.after("press", "return") == "phases" and show.game["moon"].params["shadow"] == 2
    show.after("press", "pad down")
    assert (show.after("press", "pad a"), show.after("press", "escape")) == ("why", "phases")
    assert show.after("press", "return") == "thanks"
    show.after("press", "tab")
    assert show.after("press", "space") == "cover" and show.game.faults == []
