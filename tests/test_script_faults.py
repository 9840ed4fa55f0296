"""Faults at run time, and the budgets that stop what would never end."""

import pytest

import libgame as gm
from scripting import on_click, opened, play, start, suffer, thing, write_game


def faulty(folder, text, **markup):
    """Clicks the well, which must give one fault, at the mark. Gives the game, the lines and the fault."""
    (place,) = write_game(folder, text, **markup)
    game = opened(gm.load(folder))
    lines, (fault,) = suffer(game, "click well")
    assert fault.startswith(place + ": "), fault
    assert game.faults == [fault]
    return game, lines, fault


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.n = 1 ▸/ 0", "division by zero"),
        ("▸self.n /= self.unset", "division by zero"),
        ('say "{900000000000000 ▸* 2}"', "overflow"),
        ("say self.unset.▸x", "unset is none"),
        ("self.unset.▸x = 1", "unset is none"),
        ("say self.word ▸+ 1", "needs a number, not text"),
        ("▸self.x = self.word", "x takes a number"),
        ("wait self.▸word", "needs a number"),
        ("wait ▸-1", "from 0 to"),
        ("walk self.▸word to gate", "needs an object"),
        ("give lamp to self.▸unset", "needs a character"),
        ("▸spawn self.word at gate", "prototype"),
        ("▸for each in self.word: pass", "needs a list"),
        ('choose:\n  "a" if 1 ▸/ 0: pass', "division by zero"),
        ("together:\n  say 1 ▸/ 0", "division by zero"),
        ("cutscene:\n  say 1 ▸/ 0", "division by zero"),
    ],
)
def test_a_fault_names_its_place_and_object_and_ends_only_that_handler(tmp_path, line, words):
    text = (
        on_click(f'self.word = "a"\nsend other to self\n{line}\nsay "never"')
        + 'on other:\n  wait 1\n  say "other"'
    )
    game, lines, fault = faulty(tmp_path, text)
    assert "well, on click: " in fault
    assert words in fault
    assert lines == ["other"]
    assert play(game, "click rope") == ["[got: coil of rope]"]


def test_a_fault_in_a_function_is_placed_there_and_names_the_caller(tmp_path):
    game = "<script>\nfunction half(n):\n  return 1 ▸/ n\n</script>"
    assert "well, on click" in faulty(tmp_path, "on click: say 1 + half(0)", game=game)[2]


def test_using_what_has_gone_says_so(tmp_path):
    text = "on birth: remove rope\non click: give ▸rope to player"
    assert '"rope" has been removed' in faulty(tmp_path, text)[2]


def test_every_goes_on_after_a_fault(tmp_path):
    game = start(tmp_path, "every 1 seconds:\n  self.n += 1\n  self.m = 1 / (self.n - 1)")
    assert len(suffer(game, "wait 3.5")[1]) == 1
    assert dict(game["well"].params) == {"n": 3, "m": 0.5}


def test_play_goes_on_after_a_fault_and_fails_at_the_end(tmp_path, cli):
    (place,) = write_game(tmp_path, "on click: say 1 ▸/ 0")
    result = cli("play", tmp_path, input="click well\nclick rope\n")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "[got: coil of rope]")
    assert result.stderr.startswith(f"{place}: well, on click: division by zero")


LONG_TEXT = 'let t = "x"\nfor i in range(15): t += t\n'


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("while true: pass", "budget"),
        ("while true:\n  self.n += 1\n  continue", "budget"),
        ("for a in range(9999):\n  for b in range(9999): pass", "budget"),
        ('while true:\n  choose:\n    "a" if false: pass', "budget"),
        ("while true:\n  together:\n    pass", "budget"),
        ("while true:\n  walk bob to stairs\n  else: pass", "budget"),
        ("while true: walk player to player", "budget"),
        ("while true: spawn_one()", "budget"),
        ("while true: let all = range(100000)", "budget"),
        ("while true:\n  give stone to bob\n  let n = count(bob, coin) or bob has coin", "budget"),
        ("say doubling(60)", "budget"),
        ("deeper()", "200 deep"),
        ("say nested()", "too deep"),
        ("say hides_a_wait() + 1", "line of its own"),
        ('let t = "x"\nwhile true: t += t', "at most 65536 bytes"),
        ('let t = "x"\nwhile true: t = "{t}{t}"', "at most 65536 bytes"),
        ("let l = [1]\nwhile true: l += l", "at most 1000000"),
        ("let l = [1]\nwhile true: l = [l, l, l, l]", "at most 1000000"),
        ("let l = [1]\nwhile true: l = [l]", "32 deep"),
        ("say range(2000000)", "at most 1000000"),
        (LONG_TEXT + "while true: let n = count(t)", "budget"),
        (LONG_TEXT + "while true: send keep to self with t = t", "budget"),
    ],
)
def test_what_would_never_end_is_stopped_and_named(tmp_path, lines, words):
    more = """
function deeper(): deeper()
function nested(): return 1 + nested()
function doubling(n): return n and doubling(n - 1) + doubling(n - 1)
function hides_a_wait(): pause()
function pause(): wait 1
function spawn_one():
    let new = spawn bat at gate
    hide new
on keep: self.kept += 1
"""
    game = start(tmp_path, on_click(lines) + more, game='<prototype name="stone" kind="item"/>')
    _, (fault,) = suffer(game, "click well")
    assert fault.startswith(f"{tmp_path / 'well.script'}:")
    assert "well, on click" in fault
    assert words in fault
    assert game.evaluate("well.kept < 1000")
    assert play(game, "click rope") == ["[got: coil of rope]"]


@pytest.mark.parametrize(
    "text",
    [
        "on ping: send ping to self",
        "on ping:\n  send ping to self\n  send ping to self",
        "on ping:\n  send ping to self\n  wait 100",
        'on ping:\n  send ping to self\n  choose:\n    "a": pass',
        "on ping:\n  for i in range(50000): pass\n  send ping to self",
    ],
)
def test_a_storm_is_stopped_and_named_and_others_go_on(tmp_path, text):
    clock = thing("clock", "on birth:\n  wait 2\n  self.rang = true")
    game, _, fault = faulty(tmp_path, f"on click: send ping to self\n▸{text}", yard=clock)
    assert "well, on ping" in fault
    assert "budget" in fault
    assert play(game, "wait 3", "print clock.rang") == ["true"]


@pytest.mark.parametrize("lines", ["while true: send ping to self", "send ping to self"])
def test_a_storm_spares_what_others_sent_in_the_same_tick(tmp_path, lines):
    clock = thing("clock", "every 1 seconds: send ring to self\non ring: self.rings += 1")
    text = f"every 1 seconds: {lines}\non ping:\n  send ping to self\n  send ping to self"
    game = start(tmp_path, text, game=clock.replace("thing", "item"), yard=clock.replace("clock", "watch"))
    assert all("well, " in fault for fault in suffer(game, "wait 1.5")[1])
    assert game.evaluate("[clock.rings, watch.rings]") == [1, 1]


def test_the_handlers_that_use_up_a_tick_are_blamed_and_not_the_first_to_run(tmp_path):
    busy = thing("busy", "every 1 seconds:\n  for i in range(300000): pass", 'kind="thing"', "prototype")
    text = "every 1 seconds:\n  wait 0.5\n  self.done = true"
    game = start(
        tmp_path, text, game=busy, yard='<thing name="b" like="busy"/>' + '<thing like="busy"/>' * 40
    )
    _, (fault,) = suffer(game, "wait 1.75")
    assert "busy, every 1 seconds" in fault
    assert game["well"].params["done"]


def test_a_storm_of_births_is_stopped(tmp_path):
    imp = thing("imp", "▸on birth:\n  remove self\n  spawn imp at gate", 'kind="thing"', "prototype")
    assert "imp, on birth: a storm" in faulty(tmp_path, "on click: spawn imp at gate", game=imp)[2]


def test_a_storm_between_two_pages_is_stopped(tmp_path):
    yard = "<script>on enter: if game.on: move player to stairs</script>"
    cellar = "<script>on enter: move player to gate</script>"
    game = start(tmp_path, on_click("game.on = true\nmove player to stairs"), yard=yard, cellar=cellar)
    _, (fault,) = suffer(game, "click well")
    assert "on enter: a storm" in fault


def test_honest_work_stays_within_the_budgets(tmp_path):
    lines = """
        for round in range(5):
            let i = 0
            while i < 100000:
                i += 1
                self.sum += i
            wait 0
        for i in range(20000): send count to self
    """
    game = start(tmp_path, on_click(lines) + "on count: self.heard += 1")
    play(game, "click well")
    assert dict(game["well"].params) == {"sum": 5 * 5000050000, "heard": 20000}
