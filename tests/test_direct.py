"""The direct control module, and the text commands that stand for it."""

import math

import pytest
from PIL import Image

import libgame as gm
from authoring import load
from interfaces import painted_by

COUNTS_HITS = "<script>\non hit:\n  self.hits += 1\n</script>"
WALL = "<walk>{}</walk>".format("\n".join("." * 15 + ".#"[row < 13] + "." * 34 for row in range(38)))


def start(folder, objects="", carried="", at="100 100"):
    Image.new("RGB", (10, 20), "gray").save(folder / "man.png")
    game = load(
        folder,
        f"""<game size="320 200" player="mira"><view controls="direct"/><image name="man" file="man.png"/>
        <prototype name="arrow" kind="thing" speed="300"/>
        <page name="yard" size="400 304">
          <character name="mira" image="man" at="{at}" radius="3" side="good">{carried}</character>{objects}
        </page></game>""",
    )
    window = gm.Window(game, present="offscreen", scale=2)
    window.paint()
    return game, window


def play(game, window, ticks):
    for _ in range(ticks):
        game.tick(1)
        window.paint()


def hold(game, window, keys, ticks):
    for key in keys.split(","):
        window.key_down(key)
    play(game, window, ticks)
    for key in keys.split(","):
        window.key_up(key)


def prompt(window):
    window.paint()
    return (window["names.key"].text, window["names.text"].text) if "names.text" in window else None


@pytest.mark.parametrize(
    ("keys", "way"),
    [("d", (1, 0)), ("up", (0, -1)), ("pad left", (-1, 0)), ("s,right", (0.5**0.5,) * 2), ("a,d", (0, 0))],
)
def test_the_bound_keys_walk_while_they_are_held(tmp_path, keys, way):
    game, window = start(tmp_path)
    hold(game, window, keys, 30)
    play(game, window, 5)
    assert game["mira"].position == pytest.approx((100 + 30 * way[0], 100 + 30 * way[1]), abs=0.05)


@pytest.mark.parametrize(("lean", "speed"), [(0.1, 0), (0.54, 30), (1, 60)])
def test_a_stick_sets_the_direction_and_the_pace(tmp_path, lean, speed):
    game, window = start(tmp_path)
    angle = math.radians(22.5)
    window.stick(lean * math.cos(angle), lean * math.sin(angle))
    game.tick(60)
    assert game["mira"].position == pytest.approx(
        (100 + speed * math.cos(angle), 100 + speed * math.sin(angle)), abs=0.1
    )
    window.blur()
    assert not game["mira"].walking


@pytest.mark.parametrize(("y", "passes"), [(102, True), (90, False)])
def test_a_corner_that_is_only_just_missed_is_rounded(tmp_path, y, passes):
    game, _ = start(tmp_path, WALL, at=f"100 {y}")
    game.command("steer right 1")
    x, now = game["mira"].position
    assert x > 140 and 106 < now < 109 if passes else (x < 120 and now == y)


def test_a_wall_is_slid_along(tmp_path):
    game, _ = start(tmp_path, WALL, at="110 40")
    game.command("steer down_right 1")
    assert game["mira"].position == pytest.approx((117, 82), abs=1) and not game["mira"].walking


def test_the_prompt_names_what_is_faced_and_the_key_acts_on_it(tmp_path):
    game, window = start(
        tmp_path,
        """<character name="tam" title="Tam" image="man" at="118 100">
        <script>\non talk:\n  self.spoken = true\n</script></character>
        <item name="rope" image="man" at="86 100"/><thing name="stone" image="man" at="100 112"/>""",
    )
    assert prompt(window) is None and game.faced is None
    game.command("face right")
    assert prompt(window) == ("E", "Talk to Tam") and game.faced == game["tam"]
    assert painted_by(window, lambda: game.tick(5)) == 0
    window.press("pad a")
    game.tick(1)
    assert game["tam"].params["spoken"] and prompt(window)[0] == "A"
    hold(game, window, "a", 1)
    assert prompt(window) == ("E", "Take rope")
    window.press("e")
    game.tick(30)
    assert game.evaluate("player has rope") and prompt(window) is None


def test_an_item_is_chosen_and_used_by_keys(tmp_path):
    game, window = start(
        tmp_path,
        '<thing name="well" image="man" at="100 115">'
        "<script>\non use rope:\n  self.tied = true\n</script></thing>",
        '<item name="rope" image="man"/>',
    )
    for key in "i", "return", "return":
        window.press(key)
        window.paint()
    assert prompt(window) == ("E", "Use rope on well")
    window.press("e")
    game.tick(2)
    assert game["well"].params["tied"]


def test_a_swing_hits_only_a_foe_in_front_and_within_reach(tmp_path):
    places = {"front": "120 104", "behind": "92 100", "far": "140 100"}
    game, window = start(
        tmp_path,
        "".join(f'<thing name="{name}" at="{at}">{COUNTS_HITS}</thing>' for name, at in places.items())
        + f'<character name="friend" side="good" at="110 100">{COUNTS_HITS}</character>',
    )
    game.command("face right")
    for _ in range(3):
        window.press("space")
        game.tick(40)
    game.command("face up")
    game.command("wait 1")
    game.command("swing")
    assert [game[name].params.get("hits") for name in (*places, "friend")] == [2, None, None, None]
    assert game["mira"].position == (100, 100)


def test_a_shot_at_nothing_flies_ahead(tmp_path):
    game, _ = start(
        tmp_path,
        f'<thing name="deer" at="170 160" velocity="0 -260">{COUNTS_HITS}</thing>',
        '<weapon name="bow" reach="100" projectile="arrow" equipped="true"/>',
    )
    game.command("face right")
    game.command("swing")
    assert game["deer"].params["hits"] == 1


def test_held_keys_walk_on_after_a_blow_and_a_cut_scene_and_replay_exactly(tmp_path):
    game, window = start(
        tmp_path,
        f"""<thing name="pot" at="115 100">{COUNTS_HITS}</thing>
        <trigger name="gate" area="130 0 4 300">
        <script>\non enter:\n  cutscene:\n    wait 0.5\n</script></trigger>""",
    )
    game.record(tmp_path / "r.replay")
    window.key_down("d")
    window.press("space")
    play(game, window, 50)
    assert game["pot"].params["hits"] == 1 and 129 < game["mira"].x < 133
    play(game, window, 40)
    assert game["mira"].x > 150
    game.record(None)
    again = gm.load(tmp_path)
    again.replay(tmp_path / "r.replay")
    assert again.hash() == game.hash()


def test_other_keys_go_to_scripts(tmp_path):
    game, window = start(
        tmp_path, '<thing name="bell" at="5 5"><script>\non key "b":\n  self.rung = true\n</script></thing>'
    )
    window.press("b")
    game.tick(1)
    assert game["bell"].params["rung"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("steer sideways 1", "no direction"), ("steer left", "and seconds"), ("face", "write face")],
)
def test_a_mistaken_command_is_explained(tmp_path, line, cause):
    game, _ = start(tmp_path)
    with pytest.raises(gm.RefusedError, match=cause):
        game.command(line)


def test_the_example_is_won_by_keys(source_dir):
    game = gm.load(source_dir / "examples/harbour/direct.xml")
    window = gm.Window(game, present="offscreen")
    hold(game, window, "d", 22)
    assert prompt(window) == ("E", "Talk to Old Tam")
    window.press("e")
    game.tick(300)
    game.command("walk 470 245")
    for crab in [found for found in game["quay"].contents if found.title == "crab"]:
        for _ in range(30):
            if not crab.alive:
                break
            way = crab.x - game.player.x, crab.y - game.player.y
            window.stick(*(part / math.hypot(*way) for part in way))
            game.tick(5)
            window.stick(0, 0)
            window.press("pad x")
            game.tick(25)
    assert (game.ending, game.faults) == ("The quay is clear", [])


def test_the_adventure_example_is_won_by_clicks(source_dir):
    game = gm.load(source_dir / "examples/harbour/adventure.xml")
    window = gm.Window(game, present="offscreen", scale=2)
    view = window.views[0]

    def click(name):
        window.paint()
        window.click(view.project((game[name].x, game[name].y - 6)))
        game.tick(400)

    click("barrel")
    window.paint()
    window["inventory.herring"].click()
    click("cat")
    assert (game.ending, game.faults) == ("Fed", [])
