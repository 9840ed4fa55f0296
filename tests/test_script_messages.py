"""Who handles a message and when, `every`, and birth and death."""

import random

import pytest

import libgame as gm
from scripting import on_click, opened, play, script, start, thing, told, write_game


def test_messages_wait_for_the_sender_and_come_in_order(tmp_path):
    lines = "send note to self with n = 1\nsend note to self with n = 2\nself.log = [0]\nwait 0\nsay self.log"
    more = """
        on note:
            self.log += [message.n]
            if message.n < 3: send note to self with n = message.n + 2
    """
    assert told(tmp_path, lines, more) == ["0, 1, 2, 3, 4"]


def test_player_follows_the_chain_and_sender_is_the_last_link(tmp_path):
    relay = thing("relay", 'on pass_on: send report to game with a = 1, b = "{sender}"')
    game = script('on report: say "{[player, sender, message.a, message.b, message.c]}"')
    assert told(tmp_path, "send pass_on to relay", yard=relay, game=game) == [
        "Mira, relay, 1, old well, none"
    ]


def test_player_is_whoever_entered_a_trigger_that_notices_all(tmp_path):
    text = 'on enter: send report to self\non report: game.log += ["{self} {player}"]'
    area = 'area="150 90 20 20"'
    yard = thing("all", text, area + ' notices="all"', "trigger") + thing("few", text, area, "trigger")
    lines = "walk bob to gate\nwalk player to gate\nsay game.log"
    assert told(tmp_path, lines, yard=yard) == ["all Bob, all Mira, few Mira"]


def test_an_act_goes_on_to_the_page_and_the_game(tmp_path):
    game = start(
        tmp_path,
        'on use lamp: say "well"\non birth: give lamp to bob',
        yard=script('on look: say "page {message.target}"'),
        game=script('on look: say "never"\non use: say "game {message.item} {message.target}"'),
    )
    assert play(game, "look bob", "click rope", "use rope on well") == [
        "page Bob",
        "[got: coil of rope]",
        "game coil of rope old well",
    ]


def test_the_handler_that_names_the_item_most_closely_is_the_one_that_runs(tmp_path):
    text = """
        on use: say "any"
        on use coin: say "coin"
        on use lucky: say "lucky"
        on look:
            for each in [lucky, rope, plain]: give each to player
    """
    game = start(
        tmp_path,
        text,
        game='<item name="lucky" like="gem"/><item name="plain" like="coin"/>'
        '<prototype name="gem" like="coin"/>',
    )
    play(game, "look well")
    assert play(game, *(f"use {item} on well" for item in ["lucky", "plain", "rope"])) == [
        "lucky",
        "coin",
        "any",
    ]


def test_near_fires_once_an_approach_for_each_distance(tmp_path):
    game = start(tmp_path, "on near 60: self.far += 1\non near 10: self.close += 1")
    play(game, "walk 100 120", "walk 110 120", "walk 20 100", "walk 140 105")
    assert dict(game["well"].params) == {"far": 2, "close": 1}


def test_birth_comes_before_the_first_pages_enter(tmp_path):
    game = start(tmp_path, "on birth: game.log += [player]", yard=script("on enter: game.log += [self]"))
    assert play(game, "print game.log") == ["[mira, yard]"]


@pytest.mark.parametrize(
    ("text", "ticks"),
    [
        ("every 2 seconds: note()", [120, 240, 360]),
        ("every 1.5 seconds:\n  note()\n  wait 2", [90, 270]),
        ("every 2 seconds:\n  note()\n  wait 2", [120, 240, 360]),
        ("every 3 seconds: note()\nevery 4 seconds: note()", [180, 240, 360]),
        ("every second:\n  note()\n  if game.ticks > 100: remove self", [60, 120]),
    ],
)
def test_every_waits_first_and_skips_a_turn_while_it_is_busy(tmp_path, text, ticks):
    game = start(tmp_path, text + "\nfunction note(): game.log += [game.ticks]")
    game.tick(400 - game.ticks)
    assert game.params["log"] == ticks


def test_a_spawned_object_is_born_and_counts_from_then(tmp_path):
    text = (
        "on birth: game.born = [game.ticks, self.gift]\nevery 1 seconds: game.beat = game.beat or game.ticks"
    )
    lines = """
        wait 0.25
        let new = spawn imp at gate
        new.gift = 7
        wait 2
        say [game.beat - game.born[0], game.born[1]]
    """
    assert told(tmp_path, lines, game=thing("imp", text, 'kind="thing"', "prototype")) == ["60, 7"]


def test_what_is_removed_leaves_at_once_and_goes_when_both_handlers_have_ended(tmp_path):
    imp = thing("imp", 'on death:\n  wait 1\n  say self "Alas, {sender}."\nevery 2 seconds: say "never"')
    lines = 'imp.age = 3\nremove imp\nremove imp\nsay "{imp in yard} {imp.page}"\nwait 5\nsay imp.age'
    game = start(tmp_path, on_click(lines), yard=imp)
    assert play(game, "click well", "print imp") == ["false none", "imp: Alas, old well.", "3", "none"]


def test_death_may_outlast_the_handler_that_caused_it(tmp_path):
    imp = thing("imp", "on death:\n  wait 3\n  spawn coin at self\n  say count(near([30, 30], 1))")
    assert told(tmp_path, "remove imp", yard=imp) == ["1"]


def test_a_handler_finishes_after_removing_its_own_object_and_its_others_end(tmp_path):
    more = 'on later:\n  wait 10\n  say "never"'
    game = start(
        tmp_path, on_click('send later to self\nwait 1\nremove self\nwait 1\nsay self "Bye."') + more
    )
    assert play(game, "click well", "wait 20") == ["old well: Bye."]


def test_what_has_gone_is_none_wherever_it_was_kept(tmp_path):
    game = start(tmp_path, on_click("give rope to player\nself.kept = [rope]\nself.one = rope\nremove rope"))
    play(game, "click well")
    assert play(game, "print [well.kept, well.one, player has rope]") == ["[[none], none, false]"]


def test_stacks_are_given_counted_taken_and_dropped(tmp_path):
    lines = """
        give 5 coin to bob
        give 2 coin to bob
        take 8 coin from bob
        else: say "too few"
        take 1 coin from bob
        drop 2 coin from bob
        say [count(bob, coin), count(contents(bob)), near(bob, 1)[0].quantity]
    """
    assert told(tmp_path, lines) == ["too few", "4, 1, 2"]


def hosted(folder, text):
    """The checker may warn of messages that only the host sends or hears."""
    write_game(folder, text)
    return opened(gm.load(folder))


@pytest.mark.parametrize("seed", range(3))
def test_waiting_handlers_wake_by_their_time_and_then_in_the_order_that_they_began(tmp_path, seed):
    text = """
        on nap:
            wait message.first / 60
            send woke to game with id = message.id
            wait message.second / 60
            send woke to game with id = message.id
    """
    game, dice, woken, expected = hosted(tmp_path, text), random.Random(seed), [], []
    game.on("woke")(lambda message: woken.append(message["id"]))
    lengths = [1, 2, 3, 64, 65, 66, 129]  # Some have the same remainder by a power of two.
    for number in range(600):
        first, second = dice.choice(lengths), dice.choice(lengths)
        game["well"].send("nap", id=number, first=first, second=second)
        expected += [(number // 20 + first, number), (number // 20 + first + second, number)]
        if number % 20 == 19:
            game.tick()
    game.tick(300)
    assert woken == [number for _, number in sorted(expected)]


def test_a_handler_has_nothing_left_from_an_earlier_one(tmp_path):
    text = """
        on note:
            self.heard = [message.word, message.other, sender]
    """
    game = hosted(tmp_path, text)
    well = game["well"]
    well.send("note", sender=game["bob"], word="first", other=[1, "two"])
    game.tick()
    assert well.params["heard"] == ["first", [1, "two"], game["bob"]]
    well.send("note", word="second")
    game.tick()
    assert well.params["heard"] == ["second", None, None]


def test_names_that_begin_alike_are_told_apart_however_many_there_are(tmp_path):
    text = """
        on messages:
            self.messages = message.parameter
        on messages_7:
            self.messages_7 = message.parameter_7
        on messages_700:
            self.messages_700 = message.parameter_700
    """
    game, heard = hosted(tmp_path, text), []
    game["well"].on()(lambda message: heard.append((message.name, message.params)))
    sent = [(f"messages_{n}", {f"parameter_{n}": f"text {n}", "parameter": n}) for n in range(800)]
    for name, params in sent:
        game["well"].send(name, **params)
    game.tick()
    assert heard == sent
    assert dict(game["well"].params) == {"messages_7": "text 7", "messages_700": "text 700"}
