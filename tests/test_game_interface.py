"""What a game gets with no work: speech, choices, the inventory, names, hints, cursors and the log."""

import random
import shutil

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load
from talking import Player

GAME = """<game title="The fair" size="320 200" player="mira">
  <include file="images.xml"/>
  <prototype name="coin" kind="item" image="lamp" quantity="1"/>
  <prototype name="pebble" kind="item" image="rope"/>
  <page name="yard" title="The yard">
    <background image="yard"/>
    <character name="mira" title="Mira" image="mira" at="60 120" speed="600">
      <item name="rope" title="coil of rope" image="rope" description="Ten yards of it."/>
      <item name="hook" title="iron hook">
        <script>
          on use rope:
              game.combined = true
        </script>
      </item>
      <weapon name="sword" image="chest"/>
    </character>
    <character name="keeper" title="Keeper" image="keeper" at="200 120" speech_color="#000060"
               description="Tall.">
      <script>
        on talk:
            game.talked = true
        on hit:
            game.hit = true
      </script>
    </character>
    <thing name="well" title="old well" image="well" at="130 100" description="It is deep.">
      <script>
        on use rope:
            game.tied = true
      </script>
    </thing>
    <item name="lamp" title="brass lamp" image="lamp" at="270 90"/>
    <trigger name="sky" title="the sky" area="0 0 40 30">
      <script>
        on click:
            game.sky = true
      </script>
    </trigger>
  </page>
  <page name="panel" size="100 60">
    <button name="knob" image="lamp" at="50 40">
      <script>
        on click:
            game.turned = true
      </script>
    </button>
  </page>
  MORE
</game>"""

THIRTY_OPTIONS = "choose:\n" + "".join(f'  "Option {n}":\n    game.chosen = {n}\n' for n in range(1, 31))


@pytest.fixture
def start(tiny, tmp_path):
    shutil.copytree(tiny, tmp_path, dirs_exist_ok=True)
    return lambda more="", **view: Player(load(tmp_path, GAME.replace("MORE", more)), **view)


def run(player, lines):
    player.game.execute(lines)
    player.wait()


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def contrast(pixels):
    """As WCAG defines it, between the lightest and the darkest."""
    levels = pixels.reshape(-1, 3) / 255
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )
    return (light.max() + 0.05) / (light.min() + 0.05)


def test_speech_is_over_the_speaker_until_it_is_skipped_and_in_no_screenshot(start):
    player = start()
    before, shot = player.pixels(), np.array(player.game.screenshot())
    run(player, 'say keeper "A <b>fine</b> [b]day[/b]."')
    assert player.text("speech.words") == "A <b>fine</b> [b]day[/b]."
    x, y, width, height = player.window["speech.bubble"].area
    assert abs(x + width / 2 - 600) <= 3
    assert 200 < y + height < 300
    assert np.array_equal(player.game.screenshot(), shot)
    player.click((20, 150))
    player.window.pointer_leave()
    player.wait(30)
    assert np.array_equal(player.pixels(), before)


@pytest.mark.parametrize("corner", [(0, 0), (319, 0), (0, 199), (319, 199)])
def test_bubbles_keep_in_sight_and_apart(start, corner):
    player = start(speech="over")
    player.game["keeper"].position = player.game["mira"].position = corner
    run(player, 'say keeper "' + "Many words. " * 12 + '"')
    run(player, 'say mira "Indeed."')
    first = player.window["speech.bubble"]
    areas = [first.area]
    first.name = "first"
    areas.append(player.window["speech.bubble"].area)
    assert all(x >= 0 and y >= 0 and x + w <= 960 and y + h <= 600 for x, y, w, h in areas)
    assert not overlap(*areas)
    assert not any(overlap(area, player.window["inventory_bar.all"].area) for area in areas)


@pytest.mark.parametrize(("theme", "color"), [("dark", "#000060"), ("light", "#ffff80")])
def test_any_speech_color_can_be_read(start, theme, color):
    player = start(theme=theme)
    run(player, f'keeper.speech_color = "{color}"\nsay keeper "████"')
    pixels = player.pixels("speech.words")
    ground = player.pixels("speech.bubble")[20, 5]
    assert contrast(np.array([pixels[10, 5], ground])) >= 4.5
    red, _, blue = map(int, pixels[10, 5])
    assert blue - red > 20 if theme == "dark" else red - blue > 20


def test_the_box_is_for_a_portrait_or_a_speaker_out_of_sight(start):
    player = start()
    run(player, 'keeper.portrait = "well"\nsay keeper "Hello."')
    assert (player.text("speech.speaker"), player.text("speech.text")) == ("Keeper", "Hello.")
    assert player.shows("speech.portrait")
    assert not player.shows("speech.bubble")
    assert not player.shows("inventory.rope")
    player.press("space")
    run(player, 'open panel\nsay mira "A knob."')
    assert player.text("speech.text") == "A knob."
    assert not player.shows("speech.portrait")


def test_a_description_goes_by_itself_and_the_engine_sleeps_until_then(start):
    player = start()
    player.click("well", "right")
    assert player.text("speech.narration") == "It is deep."
    player.window.engine.step(0)
    player.wait(1)
    assert 1 < player.window.engine.rest < 3
    player.wait(180)
    assert not player.shows("speech.narration")


def test_a_notice_tells_what_was_got(start):
    player = start()
    run(player, "give 10 coin to mira\ngive coin to mira\ngive coin to mira")
    assert player.text("notices.text") == "Got coin ×12"
    assert player.window["inventory.coin"].count == "12"
    player.wait(200)
    assert not player.shows("notices.text")


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [(["3"], 3), (["0"], 10), (["down", "return"], 2), (["pad up", "pad up", "pad a"], 29)],
)
def test_keys_choose(start, keys, chosen):
    player = start()
    run(player, THIRTY_OPTIONS)
    player.press(*keys[:-1])
    assert len(keys) == 1 or overlap(
        player.window[f"choices.{chosen}"].area, player.window["choices.scroll"].area
    )
    player.press(keys[-1])
    assert player.game.params["chosen"] == chosen
    assert not player.shows("choices.panel")
    assert player.game["mira"].position == (60, 120)


def test_the_wheel_reaches_the_last_of_many_options(start):
    player = start()
    run(player, 'say keeper "Which?"\n' + THIRTY_OPTIONS)
    player.press("space")
    assert player.text("choices.cue") == "Which?"
    player.window.wheel(player.place("choices.1"), 100)
    player.window.advance(1)
    player.wait()
    player.click("choices.30")
    assert player.game.params["chosen"] == 30


def test_a_question_is_typed_and_its_letters_do_nothing_else(start, tmp_path):
    player = start()
    (tmp_path / "fr.po").write_text('msgctxt "answer"\nmsgid "oil"\nmsgstr "huile"\n')
    player.game.set_language(tmp_path / "fr.po")
    run(player, 'say "Well?"\ngame.word = ask "Password?"')
    player.press("space")
    assert player.text("question.text") == "Password?"
    for letter in "huile":
        player.window.key_down(letter)
        player.window.type(letter)
        player.wait()
    assert not player.shows("log.panel")
    player.press("return")
    assert player.game.params["word"] == "oil"
    assert player.window.focus == player.view


def test_a_question_leaves_the_keys_with_another_widget(start):
    player = start()
    other = player.window.add("field")
    other.focus()
    run(player, 'game.word = ask "Password?"')
    assert player.window.focus == other


def test_names_and_cursors_tell_what_a_click_does(start):
    player = start()
    cursors = []
    for what, name in [
        ("keeper", "Talk to Keeper"),
        ("well", "Look at old well"),
        ("lamp", "Take brass lamp"),
    ]:
        player.point(what)
        assert player.text("names.text") == name
        cursors.append(np.array(player.window.cursor_picture()[0]).tobytes())
    assert len(set(cursors)) == 3
    player.point((10, 10))
    assert (player.text("names.text"), player.window.cursor) == ("the sky", "hand")
    player.click((10, 10))
    assert player.game.params["sky"]
    player.point((100, 150))
    assert (player.text("names.text"), player.window.cursor) == (None, "arrow")


@pytest.mark.parametrize("place", ["bottom", "top"])
def test_dialogue_stands_where_it_is_told_and_notices_opposite(start, place):
    player = start(speech="box", dialogue=place)
    run(player, 'give coin to player\nsay keeper "Well?"\nchoose:\n  "Yes.":\n    pass')

    def at_top(name):
        return player.window[name].center[1] < player.window.size[1] / 2

    assert at_top("speech.box") == (place == "top") != at_top("notices.text")
    assert player.shows("inventory.rope") == (place == "top")
    player.until(lambda: player.shows("choices.panel"))
    assert at_top("choices.panel") == (place == "top")


def test_a_thin_item_is_taken_by_its_box_whatever_is_behind(start, tmp_path):
    pole = np.zeros((60, 12, 4), np.uint8)
    pole[:, [0, -1]] = 255
    Image.fromarray(pole).save(tmp_path / "pole.png")
    player = start('<image name="pole" file="pole.png"/><prototype name="pole" kind="item" image="pole"/>')
    run(player, "game.pole = spawn pole at 130, 104")
    player.point((130, 90))
    assert "pole" in player.text("names.text")
    run(player, "game.pole.y = 96")
    player.point((130, 91))
    assert "well" in player.text("names.text")


@pytest.mark.parametrize(("scaling", "fills"), [("auto", False), ("smooth", True)])
def test_a_painted_portrait_fills_its_room(start, tmp_path, scaling, fills):
    Image.new("RGB", (70, 70), "red").save(tmp_path / "face.png")
    player = start('<image name="face" file="face.png"/>', scaling=scaling)
    run(player, 'keeper.portrait = "face"\nsay keeper "Well?"')
    width = (player.pixels("speech.portrait") == (255, 0, 0)).all(axis=2).any(axis=0).sum()
    assert width > 100 if fills else width == 70


def test_mere_scenery_does_not_hide_an_area(start):
    player = start('<prototype name="smoke" image="well"/>')
    run(player, "game.smoke = spawn smoke at 20, 35")
    player.point((20, 25))
    assert player.text("names.text") == "the sky"
    run(player, 'game.smoke.description = "Thick."\ngame.smoke.title = "smoke cloud"')
    player.point((20, 26))
    assert player.text("names.text") == "Look at smoke cloud"


def test_a_name_does_not_hide_whom_it_names(start):
    player = start(scale=2)
    player.point("keeper")
    _, top, _, height = player.window["names.tag"].area
    keeper = player.game["keeper"]
    shown = np.array(player.game.screenshot())
    keeper.visible = False
    head = np.nonzero((shown != np.array(player.game.screenshot())).any(axis=2))[0].min() * 2
    assert head - 30 < top + height <= head


def test_a_name_follows_what_comes_under_a_resting_pointer(start):
    player = start()
    player.point((100, 145))
    player.game["keeper"].position = (100, 150)
    player.window.engine.step(0)
    assert 0 <= player.window.engine.rest < 0.1
    player.wait()
    assert player.text("names.text") == "Talk to Keeper"


def test_an_author_has_cursors_of_their_own(start, tiny):
    player = start(
        '<theme><style for="pointer.talk" cursor_image="lamp" cursor_scale="1"/>'
        '<style for="pointer.walk" cursor="crosshair"/></theme>'
    )
    player.point("keeper")
    assert player.window.cursor_picture()[0].size == gm.Picture.load(tiny / "lamp.png").size
    player.point((100, 150))
    assert player.window.cursor == "crosshair"


def test_an_item_is_used_by_two_clicks_or_by_dragging(start):
    player = start()
    player.click("inventory.rope")
    player.point("well")
    assert player.text("names.text") == "Use coil of rope on old well"
    player.click("well")
    assert player.game.params["tied"]
    for target, result in [("well", "tied"), ("inventory.hook", "combined")]:
        player.game.params[result] = False
        player.window.pointer_down(player.place("inventory.rope"))
        player.point(target)
        player.window.pointer_up(player.place(target))
        player.wait()
        assert player.game.params[result]


@pytest.mark.parametrize("undo", ["right", "escape", "remove", "load"])
def test_an_item_leaves_the_hand(start, tmp_path, undo):
    player = start()
    player.game.save(tmp_path / "a.save")
    player.click("inventory.rope")
    {
        "right": lambda: player.click((100, 150), "right"),
        "escape": lambda: player.press("escape"),
        "remove": lambda: run(player, "remove rope"),
        "load": lambda: player.game.restore(tmp_path / "a.save"),
    }[undo]()
    player.wait()
    player.point("well")
    assert player.text("names.text") == "Look at old well"


def choose_row(player, row, rows):
    x, y, width, height = player.window["popup"].area
    player.window.click((x + width // 2, y + height * (2 * row + 1) // (2 * rows)))
    player.wait()


def test_the_right_button_offers_the_other_acts(start):
    player = start()
    player.click("inventory.sword", "right")
    choose_row(player, 2, 4)  # Use on, look, equip, drop.
    assert player.window["inventory.sword"].equipped
    player.click("keeper", "right")
    choose_row(player, 1, 3)  # Talk, attack, look.
    player.until(lambda: player.game.params.get("hit"))
    player.click("inventory.rope", "right")
    choose_row(player, 2, 3)
    assert not player.shows("inventory.rope")


@pytest.mark.parametrize(
    ("bag", "right", "down", "act", "turn", "attack"),
    [
        ("i", "right", "down", "return", "tab", "x"),
        ("pad y", "pad right", "pad down", "pad a", "pad right shoulder", "pad x"),
    ],
)
def test_keys_alone_do_every_act(start, bag, right, down, act, turn, attack):
    player = start()
    params = player.game.params
    player.press(bag, act, act, turn, turn)
    assert player.text("names.text") == "Use coil of rope on old well"
    player.press(act)
    assert params["tied"]
    player.press(bag, act, act, bag, right, act)
    assert params["combined"]
    player.press(bag, right, act, down, down, act)
    assert player.window["inventory.sword"].equipped
    player.window.key_down(right)
    player.wait(13)
    player.window.key_up(right)
    player.wait()
    assert (player.text("names.key"), player.text("names.text")) == (
        "A" if "pad" in act else "E",
        "Talk to Keeper",
    )
    player.press(act, attack)
    player.until(lambda: params.get("talked") and params.get("hit"))
    run(player, "open panel")
    player.press(right, act)
    assert params["turned"]


def test_a_stick_walks_and_then_chooses(start):
    player = start()
    player.window.stick(0.7, 0.7)
    player.wait(3)
    player.window.stick(0, 0)
    x, y = player.game["mira"].position
    assert y - x == pytest.approx(60)
    assert x > 60
    run(player, THIRTY_OPTIONS)
    player.window.stick(0, 1)
    player.window.stick(0, 0)
    player.press("pad a")
    assert player.game.params["chosen"] == 2


def test_a_script_has_the_first_say_over_a_key(start):
    player = start('<script>\non key "i":\n  game.heard = true\n</script>')
    player.press("i")
    assert player.game.params["heard"]
    assert not player.shows("names.text")


def test_the_bar_pages_through_many_items_and_folds_away(start):
    player = start()
    run(player, "let n = 0\nwhile n < 40:\n  give pebble to mira\n  n += 1")
    x, _, width, _ = player.window["inventory_bar.all"].area
    assert 0 < x < x + width < 960
    assert not player.shows("inventory.rope")
    for _ in range(3):
        player.click("inventory_bar.earlier")
    assert player.shows("inventory.rope")
    player.click("inventory_bar.fold")
    assert player.window["inventory_bar.all"].area[2] < 60


def test_hints_mark_each_thing_while_they_are_held(start):
    player = start()
    before = player.pixels()
    player.window.key_down("h")
    player.wait()
    changed = (player.pixels() != before).any(axis=2)
    for x, y in map(player.place, ["keeper", "well", "lamp", (20, 15)]):
        assert changed[max(y - 50, 0) : y, x].any()
    assert not changed[450:].any()
    player.window.key_up("h")
    player.wait()
    assert np.array_equal(player.pixels(), before)


def test_the_log_has_what_was_said_and_chosen(start):
    player = start()
    run(player, 'say keeper "Which?"\n' + THIRTY_OPTIONS)
    player.press("space", "4", "l")
    lines = [[label.text for label in row.children] for row in player.window["log.entries"].children]
    assert lines == [["Keeper", "Which?"], ["", "Option 4"]]
    player.click((5, 5))
    assert not player.shows("log.panel")
    assert not player.game.params.get("sky")
    player.window.wheel((400, 400), -1)
    player.wait()
    assert player.shows("log.panel")


def test_the_ending_is_shown_in_the_players_language(start, tmp_path):
    player = start()
    (tmp_path / "zh.po").write_text('msgid ""\nmsgstr "Language: zh\\n"\n\nmsgid "Keeper"\nmsgstr "看守"\n')
    player.game.set_language(tmp_path / "zh.po")
    player.point("keeper")
    assert player.text("names.text") == "与看守交谈"
    run(player, 'end "won"')
    assert player.text("ending.text") == "剧终"
    assert not player.shows("inventory.rope")


@pytest.mark.parametrize(
    "view",
    [
        'bare="true"',
        'speech="off" inventory="off" choices="false" notices="false" names="false" '
        'cursors="false" hints="false" log="false" ending="false"',
    ],
)
def test_all_of_it_can_be_switched_off_and_the_game_still_played(start, view):
    player = start(f"<view {view}/>", scale=1)
    run(player, 'give coin to mira\nsay keeper "Which?"\n' + THIRTY_OPTIONS + 'end "won"')
    for key in ["space", "l", "2", "h"]:
        player.point("keeper")
        assert np.array_equal(player.pixels(), np.array(player.game.screenshot())[..., :3])
        player.press(key)
    assert player.game.params["chosen"] == 2


def test_a_shortcut_is_the_hosts(start):
    player, heard = start(), []
    player.window.on_key(lambda key, *_: heard.append(key))
    player.window.press("ctrl+s")
    player.window.press("ctrl+i")
    player.window.engine.step(0)
    assert {"s", "i"} <= set(heard)


def test_an_icon_stands_for_an_item(start):
    player = start()
    player.game["hook"].icon = "rope"
    player.wait()
    hook, rope = (player.pixels(f"inventory.{name}")[10:-10, 10:-10].astype(int) for name in ("hook", "rope"))
    assert abs(hook - rope).max() < 8


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_done_by_the_interface_replays_without_it(start, tmp_path, seed):
    player, chance = start(scale=2), random.Random(seed)
    game, window = player.game, player.window
    game.save(tmp_path / "a.save")
    game.record(tmp_path / "a.replay")
    keys = [*"ieqxhl12", "tab", "return", "escape", "space", "left", "right", "down", "pad a", "pad b"]
    lines = [
        'say keeper "Hm."',
        'ask "Who?"',
        'choose:\n  "A":\n    pass\n  "B":\n    pass',
        "give pebble to mira",
        "open panel",
    ]

    def somewhere():
        return player.place(chance.choice(["keeper", "well", (120, 180), (160, 180), (160, 170), (50, 150)]))

    deeds = [
        (8, lambda: window.click(somewhere(), chance.choice(["left", "left", "right", "middle"]))),
        (2, lambda: window.pointer_down(somewhere())),
        (2, lambda: window.pointer_up(somewhere())),
        (12, lambda: window.press(chance.choice(keys))),
        (1, lambda: window.wheel(somewhere(), chance.choice([-1, 1]))),
        (2, lambda: game.execute(chance.choice(lines))),
        (0.5, lambda: game.restore(tmp_path / "a.save")),
        (0.5, lambda: player.view.set(inventory=chance.choice(["top", "bottom"]))),
        (6, lambda: game.tick(3)),
        (6, window.paint),
    ]
    for deed in chance.choices([deed for _, deed in deeds], [weight for weight, _ in deeds], k=400):
        deed()
    game.record(None)
    again = gm.load(tmp_path)
    again.replay(tmp_path / "a.replay")
    assert again.hash() == game.hash()


def test_long_words_leave_room_for_the_reply(start):
    player = start(scale=1)
    long = "On and on. " * 200
    run(player, f'say "{long}"\n{THIRTY_OPTIONS}game.word = ask "{long}"')
    player.press("space")
    player.click("choices.1")
    player.window.type("yes")
    player.click("question.ok")
    assert (player.game.params["chosen"], player.game.params["word"]) == (1, "yes")
