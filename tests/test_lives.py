"""Spawning and removing."""

import pytest

from staging import Scene, lever, prototype, tag

KEY = tag("item", "key", "on death:\n  game.lost = true")


def test_a_spawn_is_a_copy_that_is_born_at_its_target(tmp_path):
    rat = prototype("rat", "character", 'on birth:\n  say "{self} {self.x} {self.size}"', tag("item", "tail"))
    play = Scene(tmp_path, lever("game.pet = spawn rat at stairs\ngame.pet.size = 2"), top=rat)
    assert play("click lever") == ["rat 50 2"]
    assert play["game.pet.page == cellar and game.pet is rat and count(contents(game.pet)) == 1"]


def test_it_leaves_at_once_and_goes_when_both_handlers_have_ended(tmp_path):
    rat = tag("thing", "rat", 'on death:\n  wait 2\n  say "{self} by {sender}"')
    play = Scene(tmp_path, rat, lever("remove rat\ngame.page_then = rat.page\nwait 6\ngame.seen = rat.title"))
    play.game.act("click", play.game["lever"])
    assert play.tick(300) == ["rat by lever"]
    assert play["[game.page_then, rat != none, count(contents(yard))]"] == [None, True, 2]
    play.assert_saves()
    assert play["[game.seen, rat]"] == ["rat", None]


def test_its_other_handlers_end_with_it(tmp_path):
    text = 'on birth:\n  wait 5\n  say "Late."\nevery 1 seconds:\n  say "Tick."\n'
    text += 'on click:\n  remove self\n  say "A."\n  say "B."'
    assert Scene(tmp_path, tag("thing", "rat", text))("click rat", "wait 9") == ["A.", "B."]


def test_it_dies_once(tmp_path):
    rat = tag("thing", "rat", 'on death:\n  remove self\n  say "Eek."')
    assert Scene(tmp_path, rat, lever("remove rat\nremove rat"))("click lever", "click lever") == ["Eek."]


@pytest.mark.parametrize(
    ("bequest", "place"),
    [
        ("give key to player", "mira has key"),
        ("give 1 key from self to player", "mira has key"),
        ("drop key", "key.page == yard and key.x == 70"),
        ("for each in contents(self):\n    move each to self", "key.page == yard and key.x == 70"),
    ],
)
def test_the_dying_can_hand_on_what_they_carry(tmp_path, bequest, place):
    guard = tag("character", "guard", f"on death:\n  wait 1\n  {bequest}", KEY, at="70 70")
    play = Scene(tmp_path, guard, lever("remove guard"))
    play("click lever", "wait 1")
    assert play[f"{place} and not game.lost and not guard"]


def test_the_rest_dies_with_them(tmp_path):
    play = Scene(tmp_path, tag("character", "guard", "on death:\n  wait 1", KEY), lever("remove guard"))
    play.game.act("click", play.game["lever"])
    play.tick(30)
    assert play["guard has key"]
    play.assert_saves()
    assert play["[game.lost, key]"] == [True, None]


def test_the_players_death_can_end_the_game(tmp_path):
    last_words = '<script>\non death:\n  say self "Alas."\n  end "dead"\n</script>'
    play = Scene(tmp_path, lever("remove player"), carried=last_words)
    assert play("click lever") == ["Mira: Alas.", "[end: dead]"]
