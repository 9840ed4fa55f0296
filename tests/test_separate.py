"""What authors make separate for each player of a shared world."""

import contextlib
import os
import random

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, in_page, load, write
from listening import write_tones
from scripting import play, script, thing

WORLD = """<game player="mira" size="160 120" {root}>
<image name="red" file="red.png"/>
<image name="bars" file="bars.png" anchor="4 0" body="0 0, 8 0, 8 90, 0 90"/>
<prototype name="coin" kind="item" quantity="1"/>
<prototype name="spark" kind="thing" image="red"/>
{game}
<page name="yard" title="The yard" size="160 120" {yard_has}>
<spot name="gate" at="20 60"/>
<character name="mira" at="20 60" speed="600"/>
<thing name="hatch" at="30 20"><script>on click: move player to stairs</script></thing>
{yard}
</page>
<page name="cellar" title="The cellar" size="160 120" {cellar_has}>
<spot name="stairs" at="20 60"/>
<thing name="ladder" at="30 20"><script>on click: move player to gate</script></thing>
{cellar}
</page>
</game>"""
OWN = 'separate="all"'


@pytest.fixture
def folder(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    Image.new("RGB", (8, 90), "blue").save(tmp_path / "bars.png")
    return tmp_path


def markup(**parts):
    return WORLD.format(
        **dict.fromkeys(("root", "game", "yard", "yard_has", "cellar", "cellar_has"), "") | parts
    )


def join(game, *names):
    players = [game.join(name) for name in names]
    for player in players:
        player.settle()
    return players


def shared(folder, **parts):
    game = load(folder, markup(**parts))
    return game, *join(game, "ann", "bob")


def look(player):
    return "\n".join(player.command("look"))


def red_pixels(game, player):
    player.watch()
    return int((np.asarray(game.screenshot())[..., :3] == (255, 0, 0)).all(axis=2).sum())


def assert_absent(player, name):
    with pytest.raises(gm.RefusedError, match="here"):
        player.command(f"click {name}")


def test_each_player_has_their_own_of_an_object(folder):
    game, ann, bob = shared(folder, yard=f'<item name="rope" image="red" at="80 60" {OWN}/>')
    assert red_pixels(game, ann) == red_pixels(game, bob) == 64
    assert ann.command("click rope") == ["[got: rope]"]
    assert (red_pixels(game, ann), red_pixels(game, bob)) == (0, 64)
    assert (ann.evaluate("player has rope"), bob.evaluate("player has rope")) == (True, False)
    assert bob.command("click rope") == ["[got: rope]"]
    ann.command("drop rope")
    assert (red_pixels(game, ann), red_pixels(game, bob)) == (64, 0)
    with pytest.raises(gm.RefusedError, match="not here"):
        bob.act("click", ann.evaluate("rope"))


def test_nobody_gets_a_second_by_coming_again(folder):
    game, ann, _ = shared(folder, yard=thing("cake", "on click: remove self", f'at="80 60" {OWN}'))
    for command in "click cake", "click hatch", "click ladder":
        ann.command(command)
    ann.quit()
    game.tick(60)
    ann, cy = join(game, "ann", "cy")
    assert_absent(ann, "cake")
    assert ann.evaluate("cake") is None
    assert "cake" in look(cy)


def test_a_name_means_the_copy_of_whoever_acts_even_from_another_page(folder):
    game, ann, bob = shared(
        folder,
        yard=thing("lever", "on click: lamp.pulls += 1"),
        cellar=thing("lamp", "on birth: self.owner = player", OWN),
    )
    for player in ann, bob, ann:
        player.command("click lever")
    assert (ann.evaluate("lamp.pulls"), bob.evaluate("lamp.pulls")) == (2, 1)
    assert ann.evaluate("lamp.owner == player and lamp.name == 'lamp'".replace("'", '"'))
    assert "pulls" not in game["lamp"].params


def test_a_copy_is_born_before_its_page_hears_of_the_player(folder):
    cellar = script('on enter: say "{lamp.lit}"') + thing("lamp", "on birth: self.lit = true", OWN)
    _, ann, _ = shared(folder, cellar=cellar)
    assert ann.command("click hatch") == ["[page: The cellar]", "true"]


def test_a_separate_item_that_changes_hands_serves_its_new_owner(folder):
    yard = f'<item name="key" at="40 60" {OWN}/>' + thing(
        "post", "on click:\n    if game.waiting: give key to game.waiting\n    game.waiting = player"
    )
    yard += thing("door", 'on use key:\n    remove key\n    say "Open."')
    _, ann, bob = shared(folder, yard=yard)
    bob.command("click post")
    ann.command("click key")
    ann.command("click post")
    assert (ann.evaluate("player has key"), bob.evaluate("player has key")) == (False, True)
    assert ann.evaluate("key") is None
    assert bob.command("use key on door")[-1] == "Open."
    assert not bob.evaluate("player has key")
    assert bob.command("click key") == ["[got: key]"]


def test_a_shared_character_may_carry_one_for_each(folder):
    yard = f"""<character name="smith" at="60 60"><item name="key" {OWN}/>
    {script("on talk: if self has key: give key to player")}</character>"""
    yard = yard.replace("on talk: if", "on talk:\n    if")
    _, ann, bob = shared(folder, yard=yard)
    assert ann.evaluate("count(contents(smith))") == 1
    assert [ann.command("talk smith"), ann.command("talk smith")] == [["[got: key]"], []]
    assert bob.command("talk smith") == ["[got: key]"]


def test_what_a_copy_says_spawns_and_notices_is_its_players_alone(folder):
    ghost = """
        on click:
            spawn spark at self
            say self "Boo."
            self.company = count(near(self, 500))
        on near 20: player.chilled += 1
    """
    game, ann, bob = shared(folder, yard=thing("ghost", ghost, f'at="120 60" {OWN}'))
    assert ann.command("click ghost") == ["ghost: Boo."]
    assert bob.transcript() == []
    assert (red_pixels(game, ann), red_pixels(game, bob)) == (64, 0)
    assert ann.evaluate("ghost.company") == 3  # The hatch, the spark and Ann.
    ann.command("walk 120 60")
    assert (ann.evaluate("player.chilled"), bob.evaluate("player.chilled")) == (1, None)


def test_a_separate_prototype_is_spawned_for_the_player(folder):
    game, ann, bob = shared(
        folder,
        game=f'<prototype name="prize" kind="item" image="red" {OWN}/>',
        yard=thing("tree", "on click: spawn prize at 90, 90"),
    )
    ann.command("click tree")
    assert (red_pixels(game, ann), red_pixels(game, bob)) == (64, 0)
    assert_absent(bob, "prize")


def test_a_separate_guard_fights_only_its_player_and_a_pet_follows_only_them(folder):
    game = """<prototype name="dart" kind="thing" speed="300"/>"""
    yard = f"""<character name="wolf" at="140 60" side="wild" guards="200" {OWN}>
    <weapon reach="200" rate="2" projectile="dart" equipped="true"/></character>
    <character name="dog" at="20 100" follows="player" {OWN}/>"""
    text = markup(game=game, yard=yard).replace(
        'speed="600"/>', 'speed="600" side="tame">' + script("on hit: self.foes += [sender]") + "</character>"
    )
    game = load(folder, text)
    ann, bob = join(game, "ann", "bob")
    game.tick(120)
    for player in ann, bob:
        assert set(player.evaluate("player.foes")) == {player.evaluate("wolf")}
    ann.command("click hatch")
    game.tick(30)
    assert (ann.evaluate("dog.page == cellar"), bob.evaluate("dog.page == yard")) == (True, True)


def test_each_player_has_their_own_of_a_page(folder):
    cellar = script("on enter: self.visits += 1") + '<item name="gem" image="red" at="80 60"/>'
    cellar += thing("echo", 'on click: say self "Hello."')
    game, ann, bob = shared(folder, cellar=cellar, cellar_has=OWN)
    for player in ann, bob:
        assert player.command("click hatch") == ["[page: The cellar]"]
    assert "bob" not in look(ann)
    assert ann.command("click echo") == ["echo: Hello."]
    assert ann.command("click gem") == ["[got: gem]"]
    assert bob.transcript() == []
    assert (red_pixels(game, ann), red_pixels(game, bob), red_pixels(game, ann)) == (0, 64, 0)
    ann.command("click ladder")
    ann.command("drop gem")
    ann.command("click hatch")
    assert (ann.evaluate("cellar.visits"), bob.evaluate("cellar.visits")) == (2, 1)
    assert_absent(ann, "gem")
    bob.command("click gem")
    bob.command("click ladder")
    assert "gem" in look(bob).split("\n")[1]


def test_players_may_start_on_a_separate_page_or_be_put_on_one_by_the_host(folder):
    game, ann, bob = shared(folder, yard=script("on enter: self.visits += 1"), yard_has=OWN, cellar_has=OWN)
    assert ann.page != bob.page
    assert ann.evaluate("yard.visits") == bob.evaluate("yard.visits") == 1
    ann.move_to((50, 50), game["cellar"])
    game.tick()
    bob.move_to((50, 50), ann.page)
    game.tick()
    assert len({ann.page, bob.page, game["cellar"]}) == 3
    assert "ladder" in look(ann)
    assert "ladder" in look(bob)


def test_a_close_up_may_be_separate(folder):
    _, ann, bob = shared(
        folder,
        yard=thing("box", "on click: open cellar"),
        cellar=thing("dial", 'on click:\n    self.turns += 1\n    say "{self.turns}"'),
        cellar_has=OWN,
    )
    for player in ann, bob:
        player.command("click box")
    assert [player.command("click dial") for player in (ann, ann, bob)] == [["1"], ["2"], ["1"]]


@pytest.mark.parametrize("where", [{"cellar_has": OWN}, {}])
def test_copies_rest_while_their_player_is_elsewhere(folder, where):
    clock = thing("clock", "every 1 second: player.beats += 1", "" if where else OWN)
    game, ann, bob = shared(folder, cellar=clock, **where)
    beats = []
    for command in "wait 0", "click hatch", "click ladder", "click hatch":
        ann.command(command)
        game.tick(180)
        beats.append(ann.params.get("beats", 0))
    ann.quit()
    game.tick(600)
    assert [*beats, ann.params["beats"]] == [0, 3, 3, 6, 6]
    assert "beats" not in bob.params
    assert game.faults == []


def test_a_page_lists_the_copies_only_of_those_who_are_on_it(folder):
    yard = script("on leave: player.left = count(contents(self))") + f'<item name="rope" {OWN}/>'
    game, ann, _ = shared(folder, yard=yard)

    def ropes():
        return [each.name for each in game["yard"].contents].count("rope") - 1  # One is the pattern.

    counts = [ropes()]
    for name in "hatch", "ladder":
        ann.command(f"click {name}")
        counts.append(ropes())
    assert counts == [2, 1, 2]
    assert ann.params["left"] == 3  # The hatch, her rope and Bob.


def test_visibility_may_be_separate(folder):
    yard = thing(
        "lamp",
        "on click: hide self\non near 10: player.warm = true",
        'image="red" at="80 60" separate="visible"',
    )
    yard += thing("switch", "on click:\n    show lamp\n    lamp.shows += 1")
    game, ann, bob = shared(folder, yard=yard)
    assert red_pixels(game, ann) == 64
    ann.command("click lamp")
    assert (red_pixels(game, ann), red_pixels(game, bob)) == (0, 64)
    assert (ann.evaluate("lamp.visible"), bob.evaluate("lamp.visible")) == (False, True)
    assert_absent(ann, "lamp")
    ann.command("walk 80 60")
    assert "warm" not in ann.params
    ann.command("click switch")
    assert (ann.params["warm"], bob.evaluate("lamp.shows"), red_pixels(game, ann)) == (True, 1, 64)
    game["lamp"].visible = False
    assert (red_pixels(game, ann), red_pixels(game, bob)) == (64, 0)


def test_parameters_may_be_separate_all_together_or_one_by_one(folder):
    chest = """<thing name="chest" separate="gold"><param name="gold" value="5"/>
    <script>
    on click:
        player.gold += self.gold
        self.gold = none
        self.opened += 1
        game.score += 1
    </script></thing>"""
    game, ann, bob = shared(folder, yard=chest, root='separate="params"')
    for player in ann, ann, bob:
        player.command("click chest")
    assert [
        player.evaluate("[player.gold, chest.gold, chest.opened, game.score]") for player in (ann, bob)
    ] == [
        [5, None, 3, 2],
        [5, None, 3, 1],
    ]
    assert game["chest"].params["gold"] == 5


def test_music_may_be_separate(folder):
    write_tones(folder)
    sounds = '<sound name="calm" file="calm.wav"/><sound name="wild" file="tense.wav"/>'
    yard = thing("drum", 'on click: yard.music = "wild"')
    _, ann, bob = shared(folder, game=sounds, yard=yard, yard_has='music="calm" separate="music"')
    ann.command("click drum")
    assert (ann.evaluate("yard.music"), bob.evaluate("yard.music")) == ("wild", "calm")


def course(game, walker, goal):
    walker.begin(f"walk {goal[0]} {goal[1]}")
    places = []
    for _ in range(50):
        game.tick()
        places.append(walker.position)
    return places


@pytest.mark.parametrize("what", ["all", "visible"])
def test_a_separate_body_blocks_just_as_a_shared_one_does_and_only_those_who_see_it(folder, what):
    def bars(more):
        return thing("bars", "on click: hide self", f'image="bars" at="80 0" {more}')

    game, ann, bob = shared(folder, yard=bars(f'separate="{what}"'))
    closed, blocked, _ = shared(folder, yard=bars(""))
    opened, free, _ = shared(folder)
    bob.command("click bars")
    dice = random.Random(3)
    for side in range(8):
        goal = (dice.randrange(10, 70) + 80 * (1 - side % 2), dice.randrange(5, 60))
        assert course(game, ann, goal) == course(closed, blocked, goal)
        assert course(game, bob, goal) == course(opened, free, goal)
    for player in ann, bob:
        player.steer((1, 0))
    game.tick(30)
    assert (ann.x < 77, bob.x > 150) == (True, True)


def test_one_player_alone_finds_nothing_changed(folder):
    def transcript(own, some):
        yard = f'<item name="rope" at="80 60" {own}/>' + thing("bell", "every 1 second: self.rung += 1", some)
        with load(folder, markup(yard=yard, cellar='<item name="gem"/>', cellar_has=own)) as game:
            return play(game, "click rope", "click hatch", "click gem", "wait 3", "print bell.rung", "look")

    assert transcript(OWN, 'separate="visible params"') == transcript("", "")


def test_a_host_makes_things_separate_and_hears_their_copies():
    game = gm.Game("Made in code", size=(100, 100))
    yard = game.add_page("yard", size=(100, 100))
    yard.add_character("mira", at=(10, 10), player=True)
    well = yard.add_thing("well", at=(20, 10), separate="all", params={"depth": 3})
    pump = yard.add_thing("pump", at=(20, 20))
    pump.separate = "all"
    pump.params["strokes"] = 7
    heard = []
    well.on("click")(lambda message: heard.append(message.target))
    ann, bob = join(game, "ann", "bob")
    pump.on("click")(lambda message: heard.append(message.target))
    for player, name in (ann, "well"), (bob, "well"), (bob, "pump"):
        player.command(f"click {name}")
    assert heard == [ann.evaluate("well"), bob.evaluate("well"), bob.evaluate("pump")]
    assert len({well, pump, *heard}) == 5
    assert ann.evaluate("[well.depth, pump.strokes]") == [3, 7]
    with pytest.raises(gm.RefusedError, match="before play has begun"):
        pump.separate = None
    with pytest.raises(gm.ArgumentError, match='did you mean "visible"'):
        yard.add_thing("tub", separate="visble")


def test_a_character_that_is_removed_takes_its_copies_with_it(folder):
    cellar = thing("pit", "on click: remove player") + '<item name="gem"/>'
    game, ann, _ = shared(folder, cellar=cellar, cellar_has=OWN, yard=f'<item name="rope" {OWN}/>')
    count = len(game["yard"].contents)
    ann.command("click hatch")
    ann.command("click gem")
    ann.begin("click pit")
    game.tick(5)
    assert len(game["yard"].contents) == count - 2
    (ann,) = join(game, "ann")
    ann.command("click hatch")
    assert ann.command("click gem") == ["[got: gem]"]


BUSY = {
    "root": 'separate="params"',
    "yard": f'<item name="rope" at="60 60" returns="2" {OWN}/><item name="apple" at="50 90" returns="1"/>'
    + thing(
        "bars", "on click:\n    hide self\n    game.opened += 1", 'image="bars" at="80 0" separate="visible"'
    )
    + f'<character name="cat" at="120 60" wanders="30" {OWN}/>',
    "cellar": '<character name="rat" at="90 60" wanders="30"/><item name="gem" at="60 60" returns="1"/>'
    + thing("drip", "every 0.5 seconds:\n    self.drops += random(1, 9)\n    wait 0.2"),
    "cellar_has": OWN,
}
DEEDS = [f"click {name}" for name in ("hatch", "ladder", "rope", "apple", "bars", "gem")]
DEEDS += ["drop rope", "drop gem", "walk 140 30", "walk 10 10", "quit"]


@pytest.mark.parametrize("seed", range(3))
def test_a_save_at_any_moment_goes_on_as_the_game_does(folder, seed):
    def step(game, name, deed, ticks):
        if (game, name) not in playing:
            playing[game, name] = game.join(name)
        if deed == "quit":
            playing.pop((game, name)).quit()
        else:
            with contextlib.suppress(gm.RefusedError):
                playing[game, name].begin(deed)
        game.tick(ticks)
        return game.hash()

    game, ann, bob = shared(folder, **BUSY)
    playing = {(game, "ann"): ann, (game, "bob"): bob}
    dice = random.Random(seed)
    for _ in range(12):
        game.save(folder / "now.save")
        with gm.load(folder) as again:
            assert again.restore(folder / "now.save") == []
            assert again.hash() == game.hash()
            for _ in range(5):
                move = dice.choice(["ann", "bob", "cy"]), dice.choice(DEEDS), dice.randrange(1, 50)
                assert step(again, *move) == step(game, *move)


@pytest.mark.filterwarnings("ignore::libgame.ScriptWarning")
def test_a_save_that_lies_about_whose_things_are_loads_or_is_refused(folder):
    game, ann, bob = shared(folder, **BUSY)
    for player, names in (ann, "rope apple bars hatch gem"), (bob, "hatch ladder"):
        for name in names.split():
            player.command(f"click {name}")
    game.save(folder / "true.save")
    lines = [line.split(" ") for line in (folder / "true.save").read_text().splitlines()]
    ours = [line for line in lines if line[0] in {"copy", "own", "made", "place"} or '"whose"' in line]
    keys = sorted({word for line in lines for word in line if word.startswith("@")})
    dice, loaded = random.Random(1), 0
    for _ in range(int(os.environ.get("LIBGAME_TEST_SEEDS", "6")) * 10):
        lie = list(dice.choice(ours))
        lie[dice.randrange(1, len(lie))] = dice.choice([*keys, "none", "900", '"page"', '"cellar"'])
        place = dice.randrange(3, len(lines) - 1)
        told = [*lines[:place], lie, *lines[place + dice.randrange(2) :]]
        (folder / "false.save").write_text("\n".join(map(" ".join, told)))
        with (
            gm.load(folder) as again,
            contextlib.suppress(gm.Error),
        ):
            again.restore(folder / "false.save")
            loaded += 1
            for player in join(again, "ann", "bob"):
                again.tick(70)
                player.remove()
            again.tick(130)
            again.save(folder / "later.save")
    assert loaded > 5


def test_a_save_outlives_changes_to_what_is_separate(folder):
    game, ann, _ = shared(folder, cellar='<item name="gem"/>', cellar_has=OWN, yard=thing("cake", "", OWN))
    ann.command("click hatch")
    ann.command("click gem")
    game.save(folder / "old.save")

    game = load(
        folder, markup(cellar='<item name="orb"/><item name="gem"/>', cellar_has=OWN, yard=thing("cake", ""))
    )
    assert game.restore(folder / "old.save") == []
    ann = game.join("ann")
    ann.command("click ladder")
    assert ann.evaluate("count(near(cake, 1))") == 0
    assert ann.evaluate("cake") == game["cake"]
    ann.command("click hatch")
    assert ann.command("click orb") == ["[got: orb]"]
    assert "gem" not in look(ann)


def test_what_is_made_separate_later_is_there_for_all_though_one_had_taken_it(folder):
    game, ann, bob = shared(folder, yard='<item name="rope"/>' + thing("cake", "on click: remove self"))
    for player, name in (ann, "rope"), (ann, "cake"), (bob, "hatch"):
        player.command(f"click {name}")
    game.save(folder / "old.save")

    yard = f'<item name="rope" {OWN}/>' + thing("cake", 'on click: say "Sweet."', OWN)
    game = load(folder, markup(yard=yard, cellar_has=OWN))
    assert game.restore(folder / "old.save") == []
    ann, bob = join(game, "ann", "bob")
    assert ann.evaluate("player has rope")
    assert bob.page != game["cellar"]
    bob.command("click ladder")
    assert bob.command("click rope") + bob.command("click cake") == ["[got: rope]", "Sweet."]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<thing separate=▸"true"/>', ['write separate="all"']),
        ('<thing separate=▸"visble"/>', ['did you mean "visible"']),
        ('<thing separate=▸"music"/>', ['"music" cannot be separate']),
        ('<thing separate=▸"weight"/>', ['"weight" cannot be separate', "the name of a parameter"]),
        ('<thing separate=▸"opend"><param name="opened" value="0"/></thing>', ['did you mean "opened"']),
        ('<thing separate=▸"all visible"/>', ["alone"]),
        ('<thing separate=▸""/>', ["alone"]),
        ('<map separate=▸"all"/>', ["make its page separate"]),
    ],
)
def test_a_setting_that_means_nothing_is_a_fault(tmp_path, text, words):
    assert_fault(tmp_path, write(tmp_path, in_page(text.replace("separate=▸", "▸separate="))), *words)


def test_check_warns_of_a_handler_that_can_reach_nobodys_copy(folder):
    yard = thing("clock", "every 1 second: ▸lamp.lit = true\non click: lamp.lit = false")
    (place,) = write(folder, markup(yard=yard + thing("lamp", "every 1 second: lamp.lit = true", OWN)))
    (warning,) = gm.load(folder).warnings
    assert warning.startswith(place)
    assert 'each player has their own "lamp"' in warning
