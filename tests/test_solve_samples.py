"""`libgame solve` on whole games, and on copies of them with dead ends planted."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from exhaustive import Exhaustive
from solving import Solved, commands

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "bench"))

from adventure import BEGGAR, Adventure  # noqa: E402

TINY, DUSK = ROOT / "tests/data/tiny", ROOT / "examples/dusk"
slow = pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="too slow under a sanitizer")
GOODBYE = '        "Goodbye.":\n'


@pytest.fixture
def solve(cli, tmp_path):
    """Solves a copy of a game, after changes that are each a file, its old text and the new."""

    def run(game, *changes, options=()):
        copy = shutil.copytree(game, tmp_path / "game", ignore=shutil.ignore_patterns("art"))
        for name, old, new in changes:
            text = (copy / name).read_text()
            assert text.count(old) == 1
            (copy / name).write_text(text.replace(old, new))
        solved = Solved(cli, copy, tmp_path / "out", *options)
        solved.replay_all()
        return solved

    return run


def assert_harm_is_last(solved, losses=()):
    """For copies of tiny, whose drips the plain search must be told to leave out."""
    definition = solved.game / "game.xml"
    definition.write_text(definition.read_text().replace("drips", "idle_drips"))
    with Exhaustive(solved.game, losses) as plain:
        walks = [plain.follow(commands(path)) for path in solved.stuck]
        plain.explore()
        for steps in walks:
            assert [step.to in plain.winnable for step in steps[-2:]] == [True, False]


def test_tiny_can_always_be_won(solve):
    solved = solve(TINY)
    assert (solved.status, list(solved.endings), solved.stuck) == (0, ["won"], [])
    # The stone, the keeper, the lamp, the rope, tying it, going down and the chest.
    assert len(commands(solved.endings["won"])) == 7


def test_money_that_is_spent_on_something_else(solve):
    bun = '        "A bun, please." if player.gold >= 1 once:\n            player.gold -= 1\n'
    solved = solve(TINY, ("keeper.script", GOODBYE, bun + GOODBYE))
    assert (solved.status, list(solved.endings), len(solved.stuck)) == (1, ["won"], 1)
    assert len(commands(solved.stuck[0])) == 2
    assert "A bun, please" in solved.stuck[0].read_text()
    assert_harm_is_last(solved)


def test_an_item_that_is_given_away(solve):
    solved = solve(TINY, ("keeper.script", "on sold:", "on use rope:\n    remove rope\n\non sold:"))
    assert solved.status == 1
    assert [commands(path) for path in solved.stuck] == [["click rope", "use rope on keeper"]]


def test_a_way_down_with_no_way_back(solve):
    solved = solve(TINY, ("game.xml", "move player to well_side", 'say "It is out of reach."'))
    assert (solved.status, list(solved.endings)) == (1, ["won"])
    assert [commands(path) for path in solved.stuck] == [["click rope", "use rope on well", "click well"]]


def test_a_price_that_nobody_can_pay(solve):
    solved = solve(TINY, ("keeper.script", "price = 5", "price = 6"))
    assert (solved.status, solved.endings, solved.harms) == (1, {}, [])
    assert "I will take a lamp" in solved.report


@pytest.mark.parametrize("loss", [False, True])
def test_an_ending_is_a_dead_end_only_if_it_is_marked_as_a_loss(solve, loss):
    changes = [("game.xml", 'say player "Too deep to jump."', 'end "fell"')]
    changes += [("game.xml", "<include ", '<ending name="fell" loss="true"/><include ')] * loss
    solved = solve(TINY, *changes)
    assert (solved.status, sorted(solved.endings)) == (int(loss), ["fell", "won"])
    assert [commands(path) for path in solved.stuck] == [["click well"]] * loss


@slow
def test_dusk_can_always_be_won(solve):
    solved = solve(DUSK)
    assert (solved.status, sorted(solved.endings), solved.stuck) == (0, ["alone", "together"], [])
    for name, path in solved.endings.items():
        assert len(commands(path)) <= len(commands(DUSK / f"{name}.walk"))


@slow
def test_dead_ends_planted_in_dusk(solve):
    solved = solve(
        DUSK,
        ("scripts/tobias.script", 'say self "Keep it. I have packed forty."', "remove pear"),
        ("scripts/game.script", "make(bright_spoon, [spoon])", "make(bright_spoon, [spoon, oil])"),
        ("scripts/fountain.script", 'say player "Now I have wet string."', "remove string"),
    )
    assert (solved.status, sorted(solved.endings)) == (1, ["alone", "together"])
    # The twine is lost in the fountain or at its glint. The oil and the spoon combine in either order.
    assert {frozenset(harm.split()[1::2]) - {"glint", "fountain"} for harm in solved.harms} == {
        frozenset({"pear", "tobias"}),
        frozenset({"oil", "spoon"}),
        frozenset({"string"}),
    }


@pytest.mark.parametrize("limit", [("--time", "1"), ("--memory", "1")])
def test_a_search_that_cannot_end_is_cut_off_and_proves_nothing(solve, limit):
    endless = 'on look:\n    self.looks += 1\n    if self.looks == 100000000: end "stared"\n\non sold:'
    solved = solve(TINY, ("keeper.script", "on sold:", endless), options=limit)
    assert (solved.status, solved.stuck) == (3, [])
    assert "stared" not in solved.endings


def test_the_benchmarks_adventure_is_as_large_as_it_says_and_can_be_won(cli, tmp_path):
    game = Adventure(1, dead_end=True).write(tmp_path)
    text = (game / "game.xml").read_text()
    assert (text.count("<page "), text.count("<item "), text.count(f'"{BEGGAR}"')) == (30, 40, 1)
    assert "[end: won]" in cli("play", game, game / "won.walk").stdout
