"""A game's own interfaces, in a window."""

import random
import shutil

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from interfaces import painted_by, seen
from scripting import play, start, write_game
from test_interfaces import FORM, GOLD, KEEPER, SHOP


def shown(game):
    window = gm.Window(present="offscreen", size=(864, 540), engine=game.engine)
    view = window.add_view(game)
    window.paint()
    return window, view


def with_interface(folder, inside, more="", script=""):
    game = start(folder, script, f'{GOLD}{more}<interface name="i">{inside}</interface>')
    return (game, *shown(game))


def run(game, window, statements):
    game.execute(statements)
    game.tick()
    window.paint()


def test_a_bar_follows_the_world_and_costs_nothing_meanwhile(tmp_path):
    game, window, view = with_interface(
        tmp_path,
        '<progress name="bar" value="{game.gold}" max="{20}" width="100"/>'
        '<label name="l" y="40" text=\'"{player}" has {{{game.gold}}} \\\' visible="{game.gold}"/>',
    )
    assert (view["bar"].value, view["bar"].max, view["l"].text) == (10, 20, '"Mira" has {10} \\')
    assert painted_by(window, lambda: game.tick(100)) == 0
    assert painted_by(window, lambda: game.execute("game.other = 1")) == 0
    assert 0 < painted_by(window, lambda: game.execute("game.gold = 0")) < 864 * 540 / 20
    assert (view["bar"].value, view["l"].visible) == (0, False)


def test_a_clock_moves_although_the_world_is_still(tmp_path):
    game, window, view = with_interface(tmp_path, '<label name="l">{floor(game.ticks / 60)}</label>')
    game.tick(130)
    window.paint()
    assert view["l"].text == "2"


def test_repeats_keep_their_order_through_any_change(tmp_path):
    inside = """<column name="c"><label each="a in game.first" text="{a}"/><label text="-"/>
      <row each="b in game.second" visible="{b != 3}"><label each="n in range(b)" text="{b}.{n}"/></row>
      <label text="="/></column>"""
    game, window, view = with_interface(tmp_path, inside)
    dice = random.Random(5)

    def texts(widget):
        if not widget.visible:
            return []
        return (
            [widget.text] if widget.kind == "label" else [t for each in widget.children for t in texts(each)]
        )

    for _ in range(25):
        first, second = ([dice.randrange(5) for _ in range(dice.randrange(4))] for _ in range(2))
        run(game, window, f"game.first = {first}\ngame.second = {second}")
        inner = [f"{b}.{n}" for b in second if b != 3 for n in range(b)]
        assert texts(view["c"]) == [*map(str, first), "-", *inner, "="]


@pytest.mark.parametrize(
    ("accept", "down", "cancel"), [("return", "down", "escape"), ("pad a", "pad down", "pad b")]
)
def test_a_shop_by_keys_or_a_gamepad_is_replayed_with_no_window(tmp_path, accept, down, cancel):
    write_game(
        tmp_path,
        KEEPER,
        GOLD + SHOP.replace("<row", "<column><row").replace("</interface>", "</column></interface>"),
    )
    game = gm.load(tmp_path)
    game.record(tmp_path / "r.replay")
    window, view = shown(game)
    play(game, "click well")
    window.paint()
    for key in down, accept, cancel:
        window.press(key)
        game.tick(200)
        window.paint()
    assert game.evaluate('[game.gold, showing("shop")]') == [0, False]
    assert window.focus == view and "buy" not in view
    game.record(None)
    other = gm.load(tmp_path)
    other.replay(tmp_path / "r.replay")
    assert other.hash() == game.hash()


def test_the_pointer_passes_a_display_but_not_a_modal_one(tmp_path):
    modal = '<interface name="m" modal="true"><window name="w" title="W"/></interface>'
    button = '<button name="b">B<script>on click: open interface m</script></button>'
    game, window, view = with_interface(tmp_path, button, modal)
    window.click((700, 400))
    game.tick()
    assert game["mira"].walking
    view["b"].click()
    window.paint()
    window.click((700, 400))
    game.tick()
    assert not game["mira"].walking
    x, y, width, _ = view["w"].area
    window.click((x + width - 14, y + 14))
    assert not game.evaluate('showing("m")')


def test_what_is_changed_in_the_window_reaches_the_world(tmp_path):
    named = FORM.replace('"form">', '"form"><column width="300">').replace(
        "</interface>", "</column></interface>"
    )
    game = start(tmp_path, "", GOLD + named.replace("<checkbox", '<checkbox name="brave"'))
    window, view = shown(game)
    view["who"].click()
    window.press("end")
    for text in "{", "[b]":
        window.type(text)
        window.paint()
    view["brave"].click()
    view["luck"].click()
    assert game.evaluate("[player.title, player.brave, player.luck]") == ["Mira{[b]", True, 3]


def test_a_change_that_is_refused_is_taken_back(tmp_path):
    game, window, view = with_interface(
        tmp_path, '<checkbox name="c" value="{game.on}"/>', script="on click:\n  cutscene: wait 5"
    )
    game.act("click", game["well"])
    game.tick()
    view["c"].click()
    window.paint()
    assert (view["c"].value, game.evaluate("game.on")) == (False, None)


def test_a_reload_a_save_and_a_language_show_at_once(tmp_path):
    game, window, view = with_interface(tmp_path, '<label name="l">Gold {game.gold}</label>')
    game.save(tmp_path / "s.save")
    run(game, window, "game.gold = 3")
    game.restore(tmp_path / "s.save")
    window.paint()
    assert view["l"].text == "Gold 10"
    inside = '<label name="l">Purse {game.gold}</label><dropdown name="d" items="mira|x"/>'
    write_game(tmp_path, "", f'{GOLD}<interface name="i">{inside}</interface>')
    game.reload()
    (tmp_path / "fr.po").write_text(
        'msgid "Purse {game.gold}"\nmsgstr "{game.gold} sous"\n\nmsgid "x"\nmsgstr "y"\n'
    )
    game.set_language(tmp_path / "fr.po")
    window.paint()
    assert (view["l"].text, view["d"].items) == ("10 sous", ["mira", "y"])


def test_pictures_are_the_game_s_images_and_play(tmp_path):
    frames = [Image.new("RGB", (8, 8), color) for color in ("red", "blue")]
    frames[0].save(tmp_path / "a.gif", save_all=True, append_images=frames[1:], duration=500, loop=0)
    Image.new("RGB", (8, 8), "lime").save(tmp_path / "g.png")
    images = """<image name="blink" file="a.gif"/><image name="green" file="g.png"/>
      <item name="gem" image="green"/>
      <image name="drawn" size="8 8"><script>on draw: fill "#ffff00"</script></image>"""
    inside = """<row place="top left"><picture name="a" image="blink" width="20" height="20"/>
      <picture name="b" image="{game.shown}" width="20" height="20"/></row>"""
    game, window, view = with_interface(tmp_path, inside, images)

    def color(name):
        x, y = view[name].center
        return tuple(seen(window)[y, x])

    assert (color("a"), color("b")) == ((255, 0, 0), (0, 0, 0))
    game.tick(31)
    run(game, window, "game.shown = gem")
    assert (color("a"), color("b")) == ((0, 0, 255), (0, 255, 0))
    run(game, window, 'game.shown = "drawn"')
    assert color("b") != (0, 255, 0)


def test_a_fault_in_a_binding_is_one_warning(tmp_path):
    game, window, view = with_interface(tmp_path, '<label name="l">{10 / game.gold}</label>')

    def empty_the_purse():
        for _ in range(3):
            run(game, window, "game.gold = 0")
            window.engine.step(0)

    with pytest.warns(Warning, match="game.xml:5:.*division by zero") as caught:
        empty_the_purse()
    assert len(caught) == 1
    run(game, window, "game.gold = 5")
    assert view["l"].text == "2"


def test_a_theme_has_the_game_s_colours_fonts_and_nine_slices(tmp_path, source_dir):
    skin = np.full((9, 9, 3), (200, 0, 0), np.uint8)
    skin[3:6, 3:6] = 0, 0, 200
    Image.fromarray(skin).save(tmp_path / "skin.png")
    shutil.copy(source_dir / "libgame/text/last_resort.ttf", tmp_path / "own.ttf")
    theme = """<image name="skin" file="skin.png"/><font name="own" file="own.ttf"/>
      <theme><color name="accent" value="#00ff00"/>
        <style for="box" skin="skin" slices="3" width="90" height="60"/>
        <style for="dot" fill="accent" width="10" height="10"/><style for="own" font="own"/></theme>"""
    inside = """<column place="top left"><stack name="box" class="box"/><stack name="dot" class="dot"/>
      <label name="own" class="own" align="start">Wim Wim</label>
      <label name="plain" align="start">Wim Wim</label></column>"""
    _, window, view = with_interface(tmp_path, inside, theme)
    x, y, width, height = view["box"].area
    expected = np.full((height, width, 3), (200, 0, 0))
    expected[3:-3, 3:-3] = 0, 0, 200
    assert np.array_equal(seen(window)[y : y + height, x : x + width], expected)
    assert tuple(seen(window)[view["dot"].center[::-1]]) == (0, 255, 0)
    assert view["own"].area[2] != view["plain"].area[2]


def test_a_choice_from_a_modal_one_takes_the_keys_and_gives_them_back(tmp_path):
    ask = """<interface name="m" modal="true" open="true"><button name="b">Haggle<script>
      on click:
        choose:
          "One": game.gold = 1
          "Two": game.gold = 2
    </script></button></interface>"""
    game, window, view = with_interface(tmp_path, "", ask)
    for key in "return", "2":
        window.press(key)
        game.tick()
        window.paint()
    assert game.evaluate("game.gold") == 2
    assert window.focus == view["b"]


def test_keys_reach_a_display_and_a_modal_one_s_handler(tmp_path):
    bag = '<interface name="bag" modal="true"><script>on key b: close</script></interface>'
    button = '<button name="b">Bag<script>on click: open interface bag</script></button>'
    game, window, _ = with_interface(tmp_path, button, bag)
    states = []
    for key in "tab", "return", "x", "b":
        window.press(key)
        game.tick()
        window.paint()
        states.append(game.evaluate('showing("bag")'))
    assert states == [False, True, True, False]
