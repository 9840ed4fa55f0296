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


def test_random_play_reaches_every_sort_of_line_and_wait(fair, tmp_path):
    """Otherwise the test above would prove less than it seems to."""
    lines = "made removed dying pin local carry message walk noticed ground"
    waits = "time walk playback speech turn choice answer parts"
    fields = "shot closeup chosen quantity equipped follows home stop play_until resting_image frame"
    fields += " opacity brightness flip scale paused loop cue cued_at ends"
    unseen = {*lines.split(), *(f"wait {w}" for w in waits.split()), *(f"set {f}" for f in fields.split())}
    for seed in range(SEEDS):
        game = fresh(fair)
        for number in range(TURNS if unseen else 0):
            random_play.turn(game, seed, number)
            game.save(tmp_path / "save")
            for line in (tmp_path / "save").read_text().replace('"', "").splitlines():
                unseen -= {line.split()[0], " ".join(line.split()[:2])}
    assert unseen == set()


def test_values_come_back_exactly(fair, tmp_path):
    game = fresh(fair)
    texts = ["", 'a "b" \\ \\n\n\r\t\x01\x7f', "\ufeff\u2028😀", "\nend\n", "none", "@0", "x" * 65536]
    values = [*texts, True, False, 0, -0.0001, 2**40, [], [[game["dog"], [game["tent"], game]], None, "]"]]
    for number, value in enumerate(values):
        game["ada"].params[f"vé{number}"] = value
    game.execute(
        "ada.most = 800000000000000 + 122337203685476.9999\nada.least = -ada.most\nada.bruises = none"
    )
    expected, saved_hash = dict(game["ada"].params), game.hash()
    game.save(tmp_path / "save")
    game["ada"].params.clear()
    assert game.restore(tmp_path / "save") == []
    assert (dict(game["ada"].params), game.hash()) == (expected, saved_hash)


def test_a_save_from_before_the_first_tick_still_has_its_opening(fair, tmp_path):
    game, restored = fresh(fair), fresh(fair)
    game.save(tmp_path / "save")
    restored.tick(500)
    restored.restore(tmp_path / "save")
    restored.transcript()
    for each in game, restored:
        each.tick(10)
    assert (restored.params["visits"], restored.hash()) == (1, game.hash())


def test_what_a_host_makes_in_play_is_kept(fair, tmp_path):
    game, restored = fresh(fair), fresh(fair)
    game.tick()
    green = game["green"]
    green.add_spot("camp", (9, 9))
    green.add_trigger("snare", area=(30, 100, 40, 40)).params["set"] = True
    green.add_character("elf", at=(50, 50), speed=20).add_item("acorn")
    green.add_character("king_rat", like="rat", at=(60, 60))
    game["elf"].walk_to(game["camp"])
    game.save(tmp_path / "save")
    assert restored.restore(tmp_path / "save") == []
    for each in game, restored:
        each.tick(300)
    assert (restored["acorn"].carrier.position, restored.hash()) == ((9, 9), game.hash())


def test_a_save_of_format_1_loads_for_ever(fair):
    """Never write this file again: it stands for those that players have."""
    game = fresh(fair)
    assert game.restore(fair.with_name("fair-1.save")) == []
    assert game.question == "Which number, from 1 to 2?"
    assert (game["ada"].count("coin"), game["bow"].equipped, game["hedge"].visible) == (10, True, False)
    game.tick(30)  # The bell is in the middle of a loop.
    assert [what.name for what, _ in game.params["log"]] == ["dog", "guard", "seer"]
    assert game.command("answer 3")[0].startswith("Seer: Not 3, but ")
    assert game.options == ["A riddle, for a coin.", "Goodbye."]
    game.command("choose Goodbye")
    assert game["seer"].params["asked"] == ["who", False]
    assert game.faults == []


def test_a_dying_character_keeps_what_it_carries(fair, tmp_path):
    game, restored = fresh(fair), fresh(fair)
    game.tick()
    rat = game["green"].spawn("rat", (50, 50))
    rat.give(game["stick"])
    rat.remove()
    game.tick(5)
    game.save(tmp_path / "save")
    assert restored.restore(tmp_path / "save") == []
    assert restored["stick"].carrier is not None
    for each in game, restored:
        each.tick(60)
    assert ("stick" in restored, restored.hash()) == (False, game.hash())
