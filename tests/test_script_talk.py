"""Speech, choices, questions, cut-scenes, close-ups and keys."""

import pytest

import libgame as gm
from scripting import on_click, play, script, start, thing, told


def ticks_taken(folder, lines):
    game = start(folder, on_click(f"let began = game.ticks\n{lines}\nself.took = game.ticks - began"))
    play(game, "click well")
    return game["well"].params["took"]


@pytest.mark.parametrize(
    ("lines", "ticks"),
    [
        ('say ""', 60),
        ('say bob "0123456789"', 90),
        ('say "井戸"', 66),
        ('say "{100 * 100}"', 75),
        ("wait 0.5", 30),
        ("wait 2 seconds", 120),
        ("wait 0", 1),
        ("together:\n  wait 1\n  wait 3\n  wait 2", 180),
        ("together:\n  together:\n    wait 1\n  for n in [1, 2]: wait n", 180),
    ],
)
def test_a_wait_takes_its_time(tmp_path, lines, ticks):
    assert ticks_taken(tmp_path, lines) == ticks


def test_the_player_can_skip_a_line(tmp_path):
    game = start(tmp_path, on_click('say bob "One."\nsay "Two."'))
    game.act("click", game["well"])
    game.tick(5)
    assert game.transcript() == ["Bob: One."]
    game.act("skip")
    game.tick()
    assert game.transcript() == ["Two."]


TOPICS = """
    while true:
        choose:
            "Who?" once:
                say bob "Bob."
            "Secret {1 + 1}" if self.known:
                say bob "Hush."
            "Tell me." once if not self.known: self.known = true
            "Bye.":
                break
    say "Gone."
"""


def test_a_choice_numbers_what_it_shows_and_offers_some_only_once(tmp_path):
    game = start(tmp_path, on_click(TOPICS))
    assert play(game, "click well") == ["  1. Who?", "  2. Tell me.", "  3. Bye."]
    assert play(game, "choose 1") == ["Bob: Bob.", "  1. Tell me.", "  2. Bye."]
    assert play(game, "choose 1") == ["  1. Secret 2", "  2. Bye."]
    assert play(game, "choose Bye.", "click well") == ["Gone.", "  1. Secret 2", "  2. Bye."]


def test_once_is_kept_by_each_object(tmp_path):
    pattern = thing(
        "imp", 'on talk:\n  choose:\n    "Hi" once: pass\n  say "Done."', 'kind="thing"', "prototype"
    )
    game = start(tmp_path, game=pattern, yard='<thing name="a" like="imp"/><thing name="b" like="imp"/>')
    assert play(game, "talk a", "choose 1", "talk a", "talk b") == ["  1. Hi", "Done.", "Done.", "  1. Hi"]


def test_the_chosen_options_condition_is_tested_again(tmp_path):
    game = start(tmp_path, on_click('choose:\n  "Buy" if not self.sold: say "never"\n  "Leave": pass'))
    play(game, "click well")
    game["well"].params["sold"] = True
    assert play(game, "choose 1") == ["That is no longer possible.", "  1. Leave"]


def test_choices_take_turns(tmp_path):
    more = 'on offer:\n  choose:\n    "{message.n}": pass'
    game = start(tmp_path, on_click("for n in [1, 2]: send offer to self with n = n") + more)
    assert play(game, "click well") == ["  1. 1"]
    assert play(game, "choose 1") == ["  1. 2"]


def test_a_choice_closes_when_its_object_goes(tmp_path):
    game = start(tmp_path, on_click('choose:\n  "a": pass') + "every 5 seconds: remove self")
    play(game, "click well")
    assert game.options == ["a"]
    game.tick(300)
    assert game.options is None


def test_ask_gives_what_was_typed_as_text(tmp_path):
    game = start(
        tmp_path, on_click('player.word = ask "Word, {player}?"\nlet n = ask "Number?"\nsay number(n) + 1')
    )
    assert "Word, Mira?" in play(game, "click well")[0]
    with pytest.raises(gm.RefusedError, match="answer first"):
        game.command("click rope")
    assert play(game, "answer Open {1 / 0} 井", "answer 41")[-1] == "42"
    assert game["mira"].params["word"] == "Open {1 / 0} 井"


def test_the_player_cannot_act_until_a_cutscene_is_over(tmp_path):
    game = start(tmp_path, on_click("cutscene:\n  pause()\nwait 10") + "function pause(): wait 1")
    game.act("click", game["well"])
    game.tick(30)
    with pytest.raises(gm.RefusedError, match="cut-scene"):
        game.act("click", game["rope"])
    game.tick(40)
    assert play(game, "click rope") == ["[got: coil of rope]"]


@pytest.mark.parametrize("way_out", ["stop", "walk bob to stairs", "remove self", "break"])
def test_a_cutscene_lets_go_however_it_ends(tmp_path, way_out):
    game = start(tmp_path, on_click(f"for n in [1]:\n  cutscene:\n    wait 1\n    {way_out}"))
    assert play(game, "click well", "click rope") == ["[got: coil of rope]"]


def test_the_parts_of_together_begin_in_order_and_see_the_locals(tmp_path):
    lines = """
        let word = "Now"
        cutscene:
            together:
                walk bob to gate
                say player "{word}!"
                say bob "{word}?"
        say bob.x
    """
    assert told(tmp_path, lines) == ["Mira: Now!", "Bob: Now?", "200"]


def test_a_part_that_fails_lets_the_others_finish_and_then_ends_the_handler(tmp_path):
    lines = 'together:\n  walk bob to stairs\n  for n in [1, 2]: say n\nsay "never"'
    assert told(tmp_path, lines) == ["1", "2"]


def test_a_closeup_is_played_while_the_player_stays_where_she_is(tmp_path):
    dial = thing("dial", 'on click:\n  walk player to self\n  say "{player.page}"\n  close')
    doors = script("on enter: game.opened += 1\non leave: game.closed += 1")
    game = start(tmp_path, "on click: open cellar", cellar=dial + doors)
    assert play(game, "click well") == ["[page: The cellar]"]
    with pytest.raises(gm.RefusedError):
        game.command("click rope")
    assert play(game, "click dial") == ["The yard", "[page: The yard]"]
    play(game, "click well", "close")
    assert game.evaluate("[game.opened, game.closed, mira.x, game.closeup]") == [2, 2, 20, None]


def test_a_key_goes_to_objects_then_the_page_then_the_game(tmp_path):
    game = start(
        tmp_path,
        'on key a: say "well"\non key "Page Up": say "up"',
        yard=script('on key a: say "never"\non key 1: say "page"'),
        game=script('on key: say "game {message.key}"'),
    )
    assert play(game, "press A", "press 1", "press page up", "press z") == ["well", "page", "up", "game z"]


def test_end_stops_the_handler_and_the_players_acts(tmp_path):
    game = start(tmp_path, on_click('end "won"\nsay "never"'))
    assert play(game, "click well") == ["[end: won]"]
    with pytest.raises(gm.RefusedError, match="ended"):
        game.command("click rope")
