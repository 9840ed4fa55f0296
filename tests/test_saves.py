"""A game that is saved at any tick, and restored in a fresh engine, goes on as if it had never stopped."""

import os
import random

import pytest

import libgame as gm
import random_play

SEEDS = int(os.environ.get("LIBGAME_TEST_SEEDS", "12"))
TURNS, TURNS_AFTER = 150, 25


def fresh(path):
    return gm.load(path, engine=gm.Engine())


@pytest.fixture(scope="module")
def fair(source_dir):
    return source_dir / "tests" / "data" / "fair"


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_restored_game_goes_on_like_one_that_never_stopped(fair, tmp_path, seed):
    unbroken = fresh(fair)
    expected = random_play.play(unbroken, seed, range(TURNS + TURNS_AFTER))
    assert unbroken.faults == []

    game, played = fresh(fair), 0
    save, again = tmp_path / "save", tmp_path / "again"
    for stop in sorted(random.Random(seed).sample(range(1, TURNS), 10)):
        assert random_play.play(game, seed, range(played, stop)) == expected[played:stop]
        played = stop
        game.save(save)
        restored = fresh(fair)
        assert restored.restore(save) == []
        restored.save(again)
        assert again.read_text() == save.read_text()
        assert restored.hash() == game.hash()
        restored.transcript()
        after = random_play.play(restored, seed, range(stop, stop + TURNS_AFTER))
        assert after == expected[stop : stop + TURNS_AFTER]
