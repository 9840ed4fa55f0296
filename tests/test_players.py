"""Many players in one world, joined with no network."""

import contextlib
import random
import shutil

import numpy as np
import pytest

import libgame as gm
from authoring import load
from listening import TONES, Listener, pitch, write_tones
from scripting import script, thing, write_game

pytestmark = pytest.mark.filterwarnings("error::libgame.ScriptWarning")


def joined(game, *names):
    players = [game.join(name) for name in names or ("ann", "ben")]
    for player in players:
        player.settle()
    for player in players:
        player.transcript()
    return players


def world(folder, text="", **markup):
    """The game of scripting.py, in which the well has that script, and two players."""
    write_game(folder, text, **markup)
    game = gm.load(folder)
    return game, *joined(game)


def carried(player):
    return [item.title for item in player.contents]


def test_one_player_of_a_shared_world_is_told_what_a_lone_player_is(tiny):
    lines = [line.split("#")[0].strip() for line in next(tiny.glob("*.walk")).read_text().splitlines()]
    lines = [line for line in lines if line and line.split()[0] not in ("expect", "print", "hash")]
    alone, mira = gm.load(tiny), gm.load(tiny).join("Mira")
    wanted = alone.command("") + [told for line in lines for told in alone.command(line)]
    assert [told for line in lines for told in mira.command(line)] == wanted
    assert wanted[-1] == "[end: won]"


def test_each_gets_a_copy_of_the_player_and_what_it_carries(tmp_path):
    game = load(
        tmp_path,
        """<game player="mira"><page name="yard" size="200 100">
        <character name="mira" at="20 50"><param name="gold" value="2"/><item name="knife">"""
        + script('on look:\n  say "{mira.title}\'s, {knife.edge}"')
        + "</item>"
        + script("on birth:\n  self.born_for = player")
        + "</character>"
        + thing("stone", "on use knife:\n  knife.edge += 1\n  mira.gold += 1\non click:\n  remove knife")
        + "</page></game>",
    )
    ann, ben = joined(game)
    assert game.players == [ann, ben] and game.player is None
    assert [each.title for each in game["yard"].contents] == ["stone", "ann", "ben"]
    ann.command("use knife on stone")
    assert (ann.params["gold"], ben.params["gold"], ann.evaluate("player.born_for")) == (3, 2, None)
    assert (ann.command("look knife"), ben.command("look knife")) == (["ann's, 1"], ["ben's, none"])
    ben.command("click stone")
    assert (carried(ann), carried(ben)) == (["knife"], [])
    assert (ann.evaluate("mira has knife"), ben.evaluate("mira has knife")) == (True, False)


def test_a_game_made_in_code_is_shared_too(tmp_path):
    game = gm.Game()
    mira = game.add_page("yard", size=(100, 100)).add_character("mira", player=True)
    mira.add_item("knife")

    @mira.on("join")
    async def greet(message):
        await game.say(f"Hello, {message.player.title}.")
        message.player.params["pick"] = await game.choose("Red", "Blue")

    ann, ben = game.join("ann"), game.join("ben")
    assert ann.settle()[1:] == ["Hello, ann.", "  1. Red", "  2. Blue"]
    ben.command("choose 2"), ann.command("choose 1")
    assert (ann.params["pick"], ben.params["pick"], carried(ann), carried(ben)) == (
        0,
        1,
        ["knife"],
        ["knife"],
    )
    game.save(tmp_path / "a.save")
    assert game.restore(tmp_path / "a.save") == []
    assert carried(game.join("cy")) == ["knife"]


def test_what_cannot_be_shared_or_joined_is_refused(tiny):
    with pytest.raises(gm.ArgumentError, match="this game has none"):
        gm.Game().share()
    begun = gm.load(tiny)
    begun.tick()
    with pytest.raises(gm.RefusedError, match="before play"):
        begun.join("ann")
    game = gm.load(tiny)
    for name in ("", "a" * 129, "a\nb", "\x1b[2J"):
        with pytest.raises(gm.ArgumentError, match="name"):
            game.join(name)
    ann = game.join("ann")
    with pytest.raises(gm.RefusedError, match="playing already"):
        game.join("ann")
    with pytest.raises(gm.ArgumentError, match="own character"):
        game.player = game["keeper"]
    ann.quit()
    with pytest.raises(gm.RefusedError, match="has quit"):
        ann.command("look")


def test_speech_is_for_the_page_and_the_rest_for_one(tmp_path):
    game, ann, ben = world(
        tmp_path,
        """
        on click:
            say self "Hello, {player.title}."
            say "It echoes."
            choose:
                "Jump." once:
                    end "wet"
                "Leave.":
                    move player to stairs
        """,
    )
    (cy,) = joined(game, "cy")
    offer = ["It echoes.", "  1. Jump.", "  2. Leave."]
    assert cy.command("click well") == ["old well: Hello, cy.", *offer]
    assert cy.command("choose 2") == ["[page: The cellar]"]
    assert ann.command("click well") == ["[to cy:]", "old well: Hello, cy.", "old well: Hello, ann.", *offer]
    assert ben.command("click well")[-3:] == offer
    assert ann.command("choose 1") == ["[to ben:]", "old well: Hello, ben.", "[end: wet]"]
    assert (ann.ending, ben.ending, cy.transcript()) == ("wet", None, [])
    with pytest.raises(gm.RefusedError, match="ended"):
        ann.command("click rope")
    assert ben.evaluate("game.options") == ["Jump.", "Leave."]
    ann.quit()
    assert game.join("ann").command("click well")[-2:] == ["It echoes.", "  1. Leave."]


def test_what_no_player_set_off_has_no_player(tmp_path):
    game, ann, ben = world(
        tmp_path,
        'every 2 seconds:\n  say "Drip, {player} {mira}."',
        game=script('every 3 seconds:\n  say "A bell tolls."'),
    )
    ben.move_to(game["stairs"])
    game.tick(190)
    assert ann.transcript() == ["Drip, none none.", "A bell tolls."]
    assert ben.transcript() == ["[page: The cellar]", "A bell tolls."]


@pytest.mark.parametrize("words", ['end "x"', 'ask "Who?"', 'choose:\n    "A":\n      pass'])
def test_asking_nobody_is_a_fault(tmp_path, words):
    game, ann, _ = world(tmp_path, f"every 1 seconds:\n  {words}")
    with pytest.warns(gm.ScriptWarning, match="no player set"):
        game.tick(61)
    assert ann.command("click rope") == ["[got: coil of rope]"]


def test_a_blow_is_the_affair_of_whoever_takes_it(tmp_path):
    mira = thing("mira", 'on hit:\n  say "{sender.title} hits you."\n  end "dead"', tag="character")
    game = load(tmp_path, f'<game player="mira"><page name="yard" size="200 100">{mira}</page></game>')
    ann, ben = joined(game)
    with pytest.raises(gm.RefusedError, match="on your side"):
        ann.command("attack ben")
    ann.side, ben.side = "red", "blue"
    assert ann.command("attack ben") == []
    game.tick(200)
    assert (ben.transcript(), ann.ending) == (["ann hits you.", "[end: dead]"], None)


def test_questions_cut_scenes_close_ups_and_interfaces_are_each_players_own(tmp_path):
    game, ann, ben = world(
        tmp_path,
        """
        on talk:
            player.word = ask "Word?"
        on look:
            open cellar
        on click:
            cutscene:
                say "One."
                say "Two."
                player.done = game.ticks
        on use:
            open interface shop
        """,
        game='<interface name="shop" modal="true" open="false"><label text="{player.title}!"/></interface>',
    )
    ann.command("talk well"), ben.command("talk well"), ben.command("answer b"), ann.command("answer a")
    assert (ann.params["word"], ben.params["word"]) == ("a", "b")
    assert ann.command("look well") == ["[page: The cellar]"]
    assert (ann.closeup, ben.closeup, ben.transcript()) == (game["cellar"], None, [])
    ann.command("close")
    assert "ann!" in "".join(ann.command("use well"))
    assert ben.command("click rope") == ["[got: coil of rope]"]
    ann.command("close")

    start = game.ticks
    ann.begin("click well"), game.tick()
    assert (ann.in_cutscene, ben.in_cutscene) == (True, False)
    ben.begin("click well"), game.tick(), ann.act("skip_cutscene"), ben.settle()
    assert ann.params["done"] - start < 10 < 120 < ben.params["done"] - start


def test_each_sees_by_their_own_camera(tiny):
    game = gm.load(tiny)
    ann, ben = joined(game)
    ben.move_to(game["shaft"]), game.tick(600)
    alone = gm.load(tiny)
    alone.tick(600), ann.watch()
    assert np.array_equal(game.screenshot(), alone.screenshot())
    alone.player.move_to(alone["shaft"]), alone.tick(600), ben.watch()
    assert np.array_equal(game.screenshot(), alone.screenshot())
    assert game.command("print player.title") == ["ben"]


def test_each_hears_the_music_of_their_own_page(tmp_path):
    write_tones(tmp_path)
    one, other = "calm", "tense"
    listener = Listener(tmp_path, shared=True, page=f'music="{one}"', cellar=f'music="{other}"')
    ann, ben = joined(listener.game)
    ben.move_to(listener.game["stairs"])
    for player, name in ((ann, one), (ben, other), (ann, one)):
        player.watch(), listener.hear(70)
        assert pitch(listener.settled()) == TONES[name][1][0]


def test_music_that_one_player_starts_is_theirs_alone(tmp_path):
    write_tones(tmp_path)
    organ = thing("organ", 'on look:\n  loop calm with group = "music"\non talk:\n  silence all sounds')
    listener = Listener(tmp_path, shared=True, yard=organ)
    ann, ben = joined(listener.game)

    def hears(player):
        player.watch(), listener.hear(30)
        return bool(listener.settled().any())

    ann.command("look organ")
    assert (hears(ann), hears(ben)) == (True, False)
    ben.command("look organ"), ann.command("talk organ")
    assert (hears(ann), hears(ben)) == (False, True)
    ben.quit(), listener.game.tick()
    assert listener.game.tracks == []


@pytest.mark.parametrize(
    "handler",
    [
        "pass",
        "walk player to self\n  give self to player",
        "give self to player",
        "walk player to self\n  remove self\n  give coin to player",
    ],
)
@pytest.mark.parametrize("lag", [0, 1, 30])
def test_two_who_reach_for_one_item_leave_exactly_one(tmp_path, handler, lag):
    text = "on look:\n  pass" if handler == "pass" else f"on click:\n  {handler}"
    game, ann, ben = world(tmp_path, yard=thing("gem", text, 'at="90 160"', "item"))
    gem = game["gem"]
    ann.act("click", gem)
    if lag:
        game.tick(lag)
    if gem.page:
        ben.act("click", gem)
    game.tick(300)
    assert (len(ann.contents), len(ben.contents)) == (1, 0)
    assert not [line for line in ben.transcript() if line.startswith("[got")]


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("give rope to player", True),
        ("give 1 rope from game.owner to player", True),
        ("take rope from game.owner", True),
        ("remove rope", True),
        ("move rope to well", True),
        ("give rope to game.owner", False),
    ],
)
def test_a_player_is_told_of_what_another_takes(tmp_path, line, lost):
    _, ann, ben = world(
        tmp_path, f"on look:\n  game.owner = player\n  give rope to player\non click:\n  {line}"
    )
    (got,) = ann.command("look well")
    assert not [line for line in ben.command("click well") if line.startswith("[lost")]
    assert ann.transcript() == [got.replace("got", "lost")] * lost


def test_a_player_is_not_told_of_losing_what_they_spend(tmp_path):
    _, ann, _ = world(tmp_path, "on click:\n  give rope to player\n  take rope from player")
    assert [line[:5] for line in ann.command("click well")] == ["[got:"]


@pytest.mark.parametrize("separate", ["none", "all"])
def test_two_buyers_of_one_lamp(tiny, separate):
    game = gm.load(tiny)
    game["lamp"].separate = separate
    ann, ben = joined(game)
    for buyer in ann, ben:
        buyer.params["gold"] = 5
        buyer.command("talk keeper")
        assert "[got: brass lamp]" in buyer.command("choose 2")
    assert ("[lost: brass lamp]" in ann.transcript()) == (separate == "none")
    assert (ann.evaluate("player has lamp"), ben.evaluate("player has lamp")) == (separate == "all", True)


def test_scripts_hear_players_come_and_go(tmp_path):
    note = 'on {0}:\n  game.log += "{1} {0} {{player.title}} {{message.first}}, "\n'
    both = "".join(note.format(name, "game") for name in ("join", "quit"))
    yard = "".join(note.format(name, "yard") for name in ("join", "enter", "leave"))
    write_game(tmp_path, game='<param name="log" value=":"/>' + script(both), yard=script(yard))
    game = gm.load(tmp_path)
    (ann,) = joined(game, "ann")
    ann.command("click rope"), ann.quit(), game.tick()
    place = ann.position
    assert (ann.page, game.players) == (None, [])
    again = game.join("ann")
    assert again.settle() == ["[page: The yard]"]
    assert (again, again.position, carried(again)) == (ann, place, ["coil of rope"])
    assert game.params["log"][1:].split(", ")[:-1] == [
        "yard join ann true",
        "game join ann true",
        "yard enter ann none",
        "game quit ann none",
        "yard leave ann none",
        "yard join ann false",
        "game join ann false",
        "yard enter ann none",
    ]


TRADE = """
    on click:
        player.gold -= 5
        say self "One moment."
        walk player to bob
        wait {seconds}
        walk player to gate
        choose:
            "The lamp.":
                say self "Here."
                give lamp to player
                move player to stairs
    """


@pytest.mark.parametrize("seconds", [1, 30])
@pytest.mark.parametrize("ticks", [0, 1, 50, 120, 200, 300])
def test_one_who_quits_in_a_handler_loses_nothing(tmp_path, seconds, ticks):
    game, ann, ben = world(tmp_path, TRADE.format(seconds=seconds))
    ann.begin("click well"), game.tick(ticks), ann.quit(), game.tick(601)
    assert ann.page is None and "ann" not in "".join(ben.command("look")).partition("You see:")[2]
    game.tick(2400)
    ann = game.join("ann")
    assert ann.settle() == ["[page: The yard]", "  1. The lamp."]
    ann.begin("choose 1"), game.tick(), ann.quit(), game.tick(5)
    ann = game.join("ann")
    assert (ann.params["gold"], carried(ann), ann.page) == (-5, ["brass lamp"], game["cellar"])


def test_quitting_takes_nobody_through_a_wall(tmp_path):
    prize = "on click:\n  wait 20\n  walk player to self\n  player.won += 1"
    near, far = thing("near", prize, 'at="20 12"'), thing("far", prize, 'at="92 4"')
    rows = "\n".join(["....#......."] * 2)
    game = load(
        tmp_path,
        f"""<game player="mira"><page name="hall" size="96 16"><walk>{rows}</walk>
        <character name="mira" at="4 4"/>{near}{far}</page></game>""",
    )
    ann, ben = joined(game)
    ann.begin("click near"), ben.begin("click far"), game.tick(), ann.quit(), ben.quit(), game.tick(1500)
    assert (ann.params.get("won"), ann.position, ben.params.get("won")) == (1, (20, 12), None)


def test_one_who_quits_holds_nobody_up(tmp_path):
    talk = 'on talk:\n  choose:\n    "Hm.":\n      pass'
    plate = "on enter:\n  self.load += 1\non leave:\n  self.load -= 1"
    game, ann, _ = world(
        tmp_path,
        yard=thing("cat", talk, 'at="200 150" wanders="40"', "character")
        + thing("plate", plate, 'area="0 90 40 20"', "trigger"),
    )
    ann.command("talk cat")
    place = game["cat"].position
    game.tick(400)
    assert (game["cat"].position, game["plate"].params["load"]) == (place, 2)
    ann.quit(), game.tick(400)
    assert game["cat"].position != place and game["plate"].params["load"] == 1
    ann = game.join("ann")
    assert ann.settle()[-1] == "  1. Hm."
    assert ann.command("click rope") == ["[got: coil of rope]"]


def test_a_player_who_is_removed_starts_afresh(tmp_path):
    game, ann, ben = world(tmp_path, 'on click:\n  remove player\n  say "You drown."')
    ann.command("click rope"), ann.begin("click well"), game.tick()
    assert ann.transcript() == ["You drown."]
    game.tick(200)
    assert not ann.alive and game.players == [ben]
    assert carried(game.join("ann")) == []


def test_a_player_can_act_only_on_what_they_perceive(tmp_path):
    game, ann, ben = world(
        tmp_path,
        'on talk:\n  ask "Well?"',
        yard='<thing name="trap" title="secret trap" visible="false"/>',
        cellar='<thing name="cask"/>',
    )
    ben.command("click rope")
    before = game.hash()
    for name in ("trap", "cask", "rope", "lamp", "cellar"):
        for act in ("click", "look", "walk", "drop", "equip", "attack"):
            with pytest.raises(gm.RefusedError, match=r"^that is not here$"):
                ann.act(act, game[name])
        with pytest.raises(gm.RefusedError, match=r"^that is not here$"):
            ann.act("use", game["well"], game[name])
    for line in ("print 1", "expect true", "save a", "load a", "shot a.png", "hash"):
        with pytest.raises(gm.RefusedError, match="no command"):
            ann.begin(line)
        assert line.split()[0] not in " ".join(ann.command("help")).split()
    for line in ("click trap of yard", "click cask of cellar", "click nothing of cellar"):
        with pytest.raises(gm.RefusedError, match="there is no"):
            ann.begin(line)
    with pytest.raises(gm.RefusedError, match="who has joined"):
        game.act("click", game["well"])
    assert game.hash() == before
    ann.command("talk well")
    for answer in ("a\x1b[2J", "a\n[got: lamp]", "a" * 1025):
        with pytest.raises(gm.RefusedError, match="one line of text"):
            ann.act("answer", value=answer)
    with pytest.raises(gm.RefusedError, match="no question"):
        ben.act("answer", value="mine")


def test_nobody_orders_another_player_or_is_taken_for_a_thing(tmp_path):
    game, ann, ben = world(tmp_path)
    ann.side = ben.side = "red"
    with pytest.raises(gm.RefusedError, match="no orders"):
        ann.command("order ben to 200 20")
    joined(game, "coil of rope")
    assert ann.command("click coil of rope") == ["[got: coil of rope]"]


def test_players_do_not_block_a_doorway(tmp_path):
    rows = "\n".join(["....#....", "....#....", ".........", "....#....", "....#...."])
    game = load(
        tmp_path,
        f"""<game player="mira"><page name="hall" size="72 40"><walk>{rows}</walk>
        <character name="mira" at="12 20" radius="3"/></page></game>""",
    )
    ann, ben = joined(game)
    ann.command("walk 36 20"), ben.command("steer right 0.8")
    assert (ann.position, ben.position) == ((36, 20), (60, 20))


def test_whatever_moves_notices_each_player(tmp_path):
    game, ann, ben = world(
        tmp_path, yard=thing("ghost", "on near 10:\n  player.chill += 1", 'at="300 100" velocity="-100 0"')
    )
    game.tick(240)
    assert (ann.params["chill"], ben.params["chill"]) == (1, 1)


def test_nobody_strolls_on_a_page_with_no_player(tmp_path):
    game, ann, _ = world(tmp_path, cellar='<character name="rat" at="99 99" wanders="50"/>')
    game.tick(100_000_000)
    assert game["rat"].position == (99, 99)
    ann.move_to(game["stairs"]), game.tick(60)
    assert game["rat"].position != (99, 99)


def stir(game, players, dice, steps):
    lines = ["click rope", "drop rope", "talk keeper", "choose 1", "choose 2", "choose 3", "use rope on well"]
    lines += [
        "click well",
        "click way_up",
        "click chest",
        "walk 300 184",
        "steer up 0.2",
        "drop lamp",
        "click lamp",
    ]
    for _ in range(steps):
        name = dice.choice(["ann", "ben", "cy"])
        if name not in players:
            players[name] = game.join(name)
        elif dice.random() < 0.15:
            players.pop(name).quit()
        else:
            with contextlib.suppress(gm.RefusedError):
                players[name].begin(dice.choice(lines))
        game.tick(dice.choice([0, 1, 20, 200]))


@pytest.mark.parametrize("seed", range(6))
def test_saves_and_recordings_of_a_shared_world_come_out_the_same(tiny, tmp_path, seed):
    game, twin, players, twins = gm.load(tiny), gm.load(tiny), {}, {}
    dice, same_dice = random.Random(seed), random.Random(seed)
    game.share(), twin.share()
    with game.recording(tmp_path / "a.replay"):
        for _ in range(40):
            stir(game, players, dice, 4), stir(twin, twins, same_dice, 4)
            twin.save(tmp_path / "a.save")
            assert twin.restore(tmp_path / "a.save") == []
            assert twin.hash() == game.hash()
    replayed = gm.load(tiny)
    replayed.replay(tmp_path / "a.replay")
    assert replayed.hash() == game.hash()


def test_players_keep_their_places_through_a_reload_and_a_new_language(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    game = gm.load(folder)
    ann, ben = joined(game)
    ann.command("talk keeper"), ben.watch()
    (folder / "fr.po").write_text('msgid "coil of rope"\nmsgstr "corde"\n')
    game.set_language(folder / "fr.po")
    markup = folder / "game.xml"
    markup.write_text(markup.read_text().replace("<spot ", '<thing name="pump"/><spot ', 1))
    assert game.reload() == []
    assert ann.command("choose 1") == ["Keeper: The dark, mostly. A lamp is 5 coins."]
    assert (game.evaluate("player"), ben.command("click rope")[-1]) == (ben, "[got: corde]")
