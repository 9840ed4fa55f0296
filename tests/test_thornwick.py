"""The role-playing game among the examples: its endings, its controls and its rules."""

import math
import re

import pytest

import libgame as gm
from scripting import play

ENDINGS = {"bell.walk": "[end: The Bell Rings]", "lullaby.walk": "[end: The Long Sleep]"}
KEYS = {
    "keyboard": {"act": "e", "attack": "space", "drink": "r", "dodge": "c", "swap": "f", "back": "escape"},
    "gamepad": {
        "act": "pad a",
        "attack": "pad x",
        "drink": "pad left shoulder",
        "dodge": "pad right shoulder",
        "swap": "pad right trigger",
        "back": "pad b",
    },
}


@pytest.fixture(scope="module")
def folder(source_dir):
    return source_dir / "examples" / "thornwick"


@pytest.fixture
def game(folder):
    with gm.load(folder) as game:
        play(game, "wait 5")
        yield game
        assert game.faults == []


def steps(walk):
    return [line for line in walk.read_text().splitlines() if line and not line.startswith("#")]


def meet(game, sort):
    """Puts a monster 50 pixels to the right of the player, on open ground, and gives it."""
    game.execute(
        f"""move player to arena of dungeon
player.king = "slain"
game.met = spawn {sort} at player.x + 50, player.y
game.met.lair = arena of dungeon"""
    )
    game.tick(1)
    return game.params["met"]


def test_it_is_free_of_faults_and_no_script_names_the_hero(folder, cli):
    result = cli("check", folder)
    assert (result.returncode, result.stderr) == (0, "")
    for script in (folder / "scripts").iterdir():
        assert not re.search(r"\bhero\b", script.read_text()), script


@pytest.mark.parametrize("walk", ENDINGS)
def test_each_walkthrough_reaches_its_ending(folder, cli, walk):
    result = cli("play", folder, folder / walk)
    assert (result.returncode, result.stderr) == (0, "")
    assert ENDINGS[walk] in result.stdout


def test_a_walkthrough_outlives_other_dice_and_a_save_in_the_last_fight(folder, game, tmp_path):
    lines = steps(folder / "lullaby.walk")
    middle = lines.index("fight thrall")
    play(game, "wait 1.7", *lines[:middle], f"save {tmp_path / 'king.save'}")
    with gm.load(folder) as again:
        assert ENDINGS["lullaby.walk"] in play(again, f"load {tmp_path / 'king.save'}", *lines[middle:])


@pytest.mark.parametrize("device", KEYS)
def test_it_is_played_by_keys_or_by_a_gamepad_alone(game, device):
    window = gm.Window(game, present="offscreen")
    hero = game["hero"]

    def press(deed, ticks=2):
        window.paint()
        window.press(KEYS[device][deed])
        game.tick(ticks)

    game.execute("move player to brannock\nplayer.y += 22\nface player up\nplayer.gold = 75")
    press("act", 30)
    press("act")  # Skips his greeting.
    press("act")  # Show me your wares.
    press("act")  # The first of them has the focus.
    press("back")
    assert game.evaluate('player.weapon is steel_sword and player.gold == 5 and not showing("shop")')

    game.execute("player.health = 1\ngive bow to player")
    press("drink")
    window.paint()
    assert window["health"].value == 20 and game.evaluate("count(player, potion)") == 1

    slime = meet(game, "slime")
    x, y = hero.position
    game.execute("face player left")
    press("dodge", 12)
    assert hero.position == pytest.approx((x - 30, y), abs=0.1)
    press("swap")
    game.execute("face player to game.met")
    for _ in range(3):
        press("attack", 36)
    assert not slime.alive and hero.params["experience"] == 3


def test_each_monster_hurts_one_who_stands_still(game):
    for sort in "slime", "bat", "wolf", "skeleton", "archer", "wisp":
        game["hero"].params["health"] = 100
        meet(game, sort)
        game.tick(240)
        assert 70 < game["hero"].params["health"] < 100, sort
        game.execute("remove game.met")
        game.tick(60)


def test_a_wolf_misses_one_who_steps_aside_as_it_crouches(game):
    wolf = meet(game, "wolf")
    for _ in range(120):
        game.tick(1)
        if wolf.tint != "#ffffff":
            break
    stood = game["hero"].position
    play(game, "wait 0.2", "steer down 0.4", "wait 0.5")
    assert game["hero"].params["health"] == 20
    assert wolf.position[0] < stood[0] and math.dist(wolf.position, stood) < 50


def test_one_who_falls_wakes_at_the_last_shrine_unless_they_have_an_elixir(game):
    play(game, "click well")
    meet(game, "slime")
    game.execute("player.gold = 40\ngive elixir to player\nsend hit to player with damage = 99")
    play(game, "wait 0.1", "expect player.page == dungeon and player.health == 20 and not player has elixir")
    game.execute("player.safe_until = 0\nsend hit to player with damage = 99")
    play(game, "wait 3", "expect player.page == town and player.gold == 30 and player.health == 20")
    assert game.evaluate("distance(player, player.haven)") < 20


def test_monsters_and_chests_come_back_but_treasure_does_not(game):
    play(game, "click chest", "wait 1", "expect player.gold == 30")
    game.execute("for each in field:\n  if each is wolf: remove each")
    assert play(game, "click chest") == ["It is empty, for now."]
    play(game, "wait 131", "click chest", "wait 1", "expect player.gold == 36 and count(field, wolf) == 3")


def test_nobody_leaves_the_village_unarmed(game):
    play(game, "walk to_field", "expect player.page == town", "talk Maren", "walk to_field")
    assert game.evaluate("player.page == field and player.weapon is sword")


def test_the_gate_is_the_only_way_to_the_king_and_needs_the_key(game):
    game.execute("move player to from_field of dungeon\nplayer.safe_until = 100000")
    assert play(game, "walk arena")[-1] == "There is no way there."
    assert play(game, "click iron gate")[0].startswith("Locked.")


def test_a_beaten_king_waits_for_one_who_has_not_learnt_the_song(game):
    game.execute('player.king = "bowed"\nmove player to arena of dungeon')
    assert not any("lullaby" in line for line in play(game, "wait 0.1", "talk King Aldric"))
    play(game, "choose 1")
    game.execute('player.song = "done"\ngive locket to player')
    play(game, "talk King Aldric", "choose 2", 'expect player.king == "asleep"')


def test_the_display_makes_way_for_a_cutscene(game):
    window = gm.Window(game, present="offscreen")
    game.execute("cutscene: wait 1")
    for hidden in True, False:
        window.paint()
        assert (game["hero"].in_cutscene, "health" in window and window["health"].area[2] > 0) == (
            hidden,
            not hidden,
        )
        game.tick(70)
