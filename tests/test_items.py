"""Items: picked up, carried, stacked, combined and equipped."""

import random

import pytest

import libgame as gm
from staging import NO_WAY, WALL, Scene, lever, prototype, script, tag

COIN = prototype("coin", "item", quantity=1)
BOB = tag("character", "bob", at="60 60")


class TestPickingUp:
    @pytest.mark.parametrize("kind", ["item", "weapon"])
    def test_it_is_walked_to_and_picked_up(self, tmp_path, kind):
        play = Scene(tmp_path, tag(kind, "rope", title="old rope", at="100 100"))
        assert play("click rope") == ["[got: old rope]"]
        assert play["[mira.x, mira has rope, rope.page, rope.carrier == mira]"] == [100, True, None, True]

    def test_its_own_handler_prevents_that_and_the_pages_does_not(self, tmp_path):
        bee = tag("item", "bee", 'on click:\n  say "Ouch."')
        play = Scene(tmp_path, bee, tag("item", "rope"), script('on click:\n  say "Page."'))
        assert play("click bee", "click rope") == ["Ouch.", "[got: rope]"]
        assert not play["mira has bee"]

    def test_pick_up_takes_its_place_but_only_where_it_lies(self, tmp_path):
        handler = 'on pick_up:\n  say "Careful."\n  give self to player'
        play = Scene(tmp_path, tag("item", "bee", handler, at="100 100", description="Cross."))
        assert play("click bee", "click bee") == ["Careful.", "[got: bee]", "Cross."]
        assert play["mira.x"] != 100

    def test_one_out_of_reach_stays(self, tmp_path):
        play = Scene(tmp_path, WALL, tag("item", "rope", at="250 100"))
        assert play("click rope") == [NO_WAY]
        assert not play["mira has rope"]

    @pytest.mark.parametrize("fate", ["hide self", "remove self", "give self to bob", "move self to stairs"])
    def test_one_that_goes_meanwhile_is_not_got(self, tmp_path, fate):
        play = Scene(tmp_path, BOB, tag("item", "rope", f"on birth:\n  wait 1\n  {fate}", at="250 100"))
        assert "[got: rope]" not in play("click rope")
        assert play.game["mira"].contents == []

    def test_one_that_drifts_is_caught_and_comes_to_rest(self, tmp_path):
        play = Scene(tmp_path, tag("item", "leaf", at="60 100", velocity="10 0"))
        assert play("click leaf", "drop leaf", "wait 2") == ["[got: leaf]", "[dropped: leaf]"]
        assert play["distance(leaf, mira)"] == 0

    def test_it_travels_with_its_carrier(self, tmp_path):
        play = Scene(
            tmp_path, lever("move player to stairs"), carried=tag("item", "rope", description="Long.")
        )
        assert play("click lever", "look rope", "drop rope")[1:] == ["Long.", "[dropped: rope]"]
        assert play["[rope.page == cellar, rope.x, rope.y]"] == [True, 50, 60]


class TestStacks:
    def test_they_join_whatever_they_are_named(self, tmp_path):
        piles = [tag("item", name, like="coin", quantity=n, title="coin") for name, n in (("a", 3), ("b", 4))]
        play = Scene(tmp_path, *piles, lever("give 2 coin to player"), top=COIN)
        assert play("click lever", "click a", "click b") == [f"[got: coin ({n})]" for n in (2, 3, 4)]
        assert play["[count(contents(mira)), count(mira, coin), mira has a, mira has b]"] == [
            1,
            9,
            True,
            True,
        ]
        play.assert_saves()

    def test_a_part_is_not_born_again(self, tmp_path):
        gold = tag("item", "gold", "on birth:\n  self.quantity = 10", quantity=1)
        play = Scene(tmp_path, carried=gold)
        assert play("drop 3 gold", "wait 1") == ["[dropped: gold (3)]"]
        assert play["count(yard, gold)"] == 3
        assert play["count(mira, gold)"] == 7

    def test_a_named_stack_outlives_its_parts(self, tmp_path):
        trade = lever("give 2 gold to bob\ngive gold to bob\ngive 4 gold to player\ngive 1 gold to bob")
        play = Scene(tmp_path, BOB, trade, carried=tag("item", "gold", quantity=10))
        assert play("click lever") == ["[got: gold (4)]"]
        assert play["[count(mira, gold), count(bob, gold), gold.carrier == bob]"] == [4, 6, True]

    def test_too_few_are_left_alone(self, tmp_path):
        pay = lever('take 3 coin from player\nelse:\n  say "Poor."\n  stop\nsay "Paid."')
        play = Scene(tmp_path, pay, top=COIN, carried=tag("item", "purse", like="coin", quantity=5))
        assert play("click lever", "click lever") == ["Paid.", "Poor."]
        assert play["count(mira, coin)"] == 2

    def test_the_last_is_used_up_when_the_handler_ends(self, tmp_path):
        text = 'on use:\n  self.quantity -= 1\n  say "Gulp."\n  say "{self.quantity} left."'
        play = Scene(tmp_path, carried=tag("item", "potion", text, quantity=2))
        assert play("use potion", "use potion") == ["Gulp.", "1 left.", "Gulp.", "0 left."]
        assert not play["mira has potion"]

    def test_items_with_no_quantity_are_counted_one_by_one(self, tmp_path):
        play = Scene(
            tmp_path, lever("give 3 egg to player\ntake egg from player"), top=prototype("egg", "item")
        )
        play("click lever")
        assert play["[count(mira, egg), count(contents(mira))]"] == [2, 2]

    @pytest.mark.parametrize("seed", range(4))
    @pytest.mark.parametrize("stacks", [True, False])
    def test_nothing_is_made_or_lost_in_trade(self, tmp_path, seed, stacks):
        deals = {  # What each does to Mira's, Bob's and the ground's.
            "give {} coin to mira": (1, 0, 0),
            "take {} coin from bob": (0, -1, 0),
            "give {} coin from mira to bob": (-1, 1, 0),
            "give {} coin from bob to mira": (1, -1, 0),
            "drop {} coin from mira": (-1, 0, 1),
        }
        levers = [lever(deal.format("game.n"), f"deal{i}") for i, deal in enumerate(deals)]
        play = Scene(tmp_path, BOB, *levers, top=COIN if stacks else prototype("coin", "item"))
        rng, held = random.Random(seed), [0, 0, 0]
        for _ in range(60):
            deal, n = rng.randrange(len(deals)), rng.randrange(5)
            play.game.params["n"] = n
            play(f"click deal{deal}")
            after = [a + n * b for a, b in zip(held, list(deals.values())[deal], strict=True)]
            held = after if min(after) >= 0 else held
            assert play["[count(mira, coin), count(bob, coin), count(yard, coin)]"] == held
        play.assert_saves()


class TestCombining:
    CARRIED = tag("item", "oil") + tag("item", "lamp", 'on use oil:\n  remove oil\n  say "Lit."')

    @pytest.mark.parametrize("command", ["use oil on lamp", "use lamp on oil"])
    def test_either_way_round(self, tmp_path, command):
        play = Scene(tmp_path, carried=self.CARRIED)
        assert play(command) == ["Lit."]
        assert not play["mira has oil"]

    def test_the_game_is_asked_before_it_is_turned_round(self, tmp_path):
        play = Scene(tmp_path, carried=self.CARRIED, top=script('on use:\n  say "Not {message.item}."'))
        assert play("use lamp on oil", "use oil on lamp") == ["Not lamp.", "Lit."]

    def test_only_what_is_carried_can_be_used(self, tmp_path):
        play = Scene(tmp_path, tag("item", "oil"), BOB)
        with pytest.raises(gm.RefusedError):
            play("use oil on bob")


class TestEquipping:
    ARMOUR = "on equipped:\n  player.armour += 2\non unequipped:\n  player.armour -= 2"

    def test_a_slot_holds_one(self, tmp_path):
        hats = tag("item", "cap", slot="head") + tag("item", "helm", slot="head") + tag("item", "ring")
        play = Scene(tmp_path, carried=hats + tag("weapon", "axe") + tag("weapon", "club"))
        play("equip cap", "equip ring", "equip axe", "equip club")
        assert play("equip helm") == ["[unequipped: cap]", "[equipped: helm]"]
        assert play["[cap.equipped, ring.equipped, axe.equipped, mira.weapon == club]"] == [
            False,
            True,
            False,
            True,
        ]

    @pytest.mark.parametrize(
        "parting",
        [
            "unequip helm",
            "drop helm",
            "give helm to bob",
            "take helm from player",
            "remove helm",
            "move helm to bob",
        ],
    )
    def test_every_parting_unequips(self, tmp_path, parting):
        play = Scene(tmp_path, BOB, lever(parting), carried=tag("item", "helm", self.ARMOUR))
        play("equip helm")
        assert play["mira.armour"] == 2
        play("click lever")
        assert play["[mira.armour, bob.armour]"] == [0, None]

    def test_one_defined_as_equipped_takes_its_slot_when_it_is_got(self, tmp_path):
        axe = tag("weapon", "axe", equipped="true")
        play = Scene(tmp_path, axe, carried=tag("weapon", "club", equipped="true"))
        assert play("click axe") == ["[got: axe]", "[unequipped: club]", "[equipped: axe]"]

    def test_a_handler_can_forbid_it(self, tmp_path):
        play = Scene(
            tmp_path, carried=tag("item", "ring", 'on drop:\n  say "Stuck."\non equip:\n  say "Small."')
        )
        assert play("drop ring", "equip ring") == ["Stuck.", "Small."]
        assert play["mira has ring and not ring.equipped"]
