"""Objects that come back after a time."""

import pytest

import libgame as gm
from authoring import load, write
from scripting import WORLD, play, script, start, thing

APPLE = '<item name="apple" at="30 100" returns="10"/>'


def lying(game, name):
    return [each for each in game["yard"].contents if each.name == name]


def test_an_item_comes_back_on_time_after_it_is_picked_up_and_again_after_that(tmp_path):
    game = start(tmp_path, yard=APPLE)
    for carried in 1, 2, 3:
        game.execute("give apple of yard to player" if carried == 1 else "give game.fresh to player")
        game.tick(599)
        assert lying(game, "apple") == []
        game.tick()
        (fresh,) = lying(game, "apple")
        assert fresh.position == (30, 100)
        assert len(game["mira"].contents) == carried
        game.params["fresh"] = fresh
    game.tick(2000)
    assert len(lying(game, "apple")) == 1


def test_its_name_means_the_one_in_hand_before_the_newest(tmp_path):
    game = start(tmp_path, "on use apple: remove apple", yard=APPLE)
    play(game, "click apple", "wait 11", "expect player has apple", "use apple on well")
    play(game, "expect not player has apple", "expect apple.page == yard")
    assert [game["apple"]] == lying(game, "apple")
    assert play(game, "click apple") == ["[got: apple]"]


def test_a_character_comes_back_whole_and_is_born_again(tmp_path):
    rat = f"""<character name="rat" at="50 50" returns="2"><param name="health" value="3"/><item name="tail"/>
    {script("on birth: game.births += 1")}</character>"""
    game = start(tmp_path, yard=rat)
    heard = []
    game["rat"].on("death")(lambda message: heard.append(message.name))
    for births in 2, 3:
        game.execute("rat.health = 0\nmove rat to stairs\nremove rat")
        play(game, "wait 1", "expect not rat", "wait 1.1", f"expect game.births == {births}")
        play(game, "expect rat.health == 3 and rat.page == yard and rat.x == 50 and rat has tail")
        for number in range(1100):  # Python forgets the handlers of the dead as others come.
            game.on(f"other_{number}")(print)
    assert heard == ["death", "death"]


def test_what_is_dropped_or_spawned_brings_no_more(tmp_path):
    game = start(
        tmp_path, game='<prototype name="pear" kind="item" returns="1"/>', yard='<item like="pear"/>'
    )
    game.execute("let more = spawn pear at gate\nremove more")
    play(game, "click pear", "wait 2", "drop pear", "click pear", "wait 2")
    assert len([each for each in game["yard"].contents if each.title == "pear"]) == 1


def test_a_host_can_say_so_of_an_object_that_is_defined(tmp_path):
    game = start(tmp_path)
    game["rope"].returns = 1
    for _ in range(3):
        game["rope"].remove()
        game.tick(60)
        assert game["rope"].position == (60, 100)


def test_the_wait_is_saved_and_begins_for_what_went_before_the_author_said_so(tmp_path):
    game = start(tmp_path, yard=APPLE + '<item name="plum" at="30 100"/>')
    play(game, "click apple", "click plum", "wait 4")
    game.save(tmp_path / "a.save")
    again = gm.load(tmp_path)
    assert again.restore(tmp_path / "a.save") == []
    for each in game, again:
        each.tick(400)
    assert (again.hash(), len(lying(again, "apple"))) == (game.hash(), 1)

    later = start(tmp_path, yard='<item name="plum" at="30 100" returns="3"/>' + APPLE)
    assert later.restore(tmp_path / "a.save") == []
    later.tick(400)
    assert (len(lying(later, "apple")), len(lying(later, "plum"))) == (1, 1)


@pytest.mark.parametrize(("more", "bobs"), [("", 0), ('separate="all"', 1)])
def test_in_a_shared_world_it_comes_back_for_all_or_for_its_player(tmp_path, more, bobs):
    write(tmp_path, "", "well.script")
    yard = f'<item name="apple" at="30 100" returns="10" {more}/>' + thing(
        "bin", "on use apple: remove apple"
    )
    game = load(tmp_path, WORLD.format(game="", yard=yard, cellar=""))
    ann, bob = game.join("ann"), game.join("bob")

    def seen(player):
        return "\n".join(player.command("look")).count("apple")

    for _ in range(2):
        assert "[got: apple]" in ann.command("click apple")
        ann.command("use apple on bin")
        assert (seen(ann), seen(bob)) == (0, bobs)
        game.tick(600)
        assert (seen(ann), seen(bob)) == (1, 1)


def test_check_warns_where_it_can_have_no_effect(tmp_path):
    write(tmp_path, "", "well.script")
    places = write(
        tmp_path,
        WORLD.format(
            game='▸<item name="orb" returns="5"/>',
            yard='<character name="tam">▸<item returns="5"/></character>',
            cellar="",
        ),
    )
    warnings = gm.load(tmp_path).warnings
    assert sorted(warning.split(": ")[0] for warning in warnings) == sorted(places)
    assert all("returns has no effect" in warning for warning in warnings)
