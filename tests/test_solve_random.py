"""On small random games, `libgame solve` finds what a search with no reductions finds."""

import os

import pytest

from exhaustive import Exhaustive
from random_games import RandomGame
from solving import Solved, assert_agree

SEEDS = int(os.environ.get("LIBGAME_TEST_SEEDS", "4" if "LIBGAME_SANITIZED" in os.environ else "24"))


@pytest.mark.parametrize("seed", sorted({*range(SEEDS), 29}))  # In 29, a `near` runs after a loss.
def test_the_verdicts_are_those_of_a_plain_search(cli, tmp_path, seed):
    # By chance a third cannot be won at all, which tells little, so most of those are drawn again.
    for draw in range(3):
        made = RandomGame(f"{seed}.{draw}", puzzles=2 if seed < 24 else 2 + seed % 3)
        game = made.write(tmp_path / "game")
        with Exhaustive(game, ["lost"], made.anywhere, made.answers) as plain:
            if plain.explore().winnable or seed % 5 == 0 or draw == 2:
                if seed % 4 == 3:  # A billion times the states, for the ways that only large games take.
                    game = made.crowd(30).write(tmp_path / "crowded")
                assert_agree(Solved(cli, game, tmp_path / "out"), plain, made)
                break
