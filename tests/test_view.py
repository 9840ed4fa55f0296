"""What a window shows of maps, close-ups and buttons, and what the pointer and the keys do."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load

COLORS = {
    "red": (250, 0, 0),
    "green": (0, 250, 0),
    "blue": (0, 0, 250),
    "white": (250, 250, 250),
    "grey": (100, 100, 100),
}
RED, GREEN, BLUE, WHITE, GREY = COLORS.values()

# The images are 10 by 10, with the anchor at the top left. The close-up lies at 30, 20 in the view.
GAME = """<game size="100 60" player="hero">
  {images}
  <image name="small" file="small.png" anchor="0 0"/>
  <image name="ground" file="ground.png"/>
  <image name="paper" file="paper.png"/>
  <image name="slope" file="blue.png" anchor="0 0" foundation="0 {slope}, 10 {slope}"/>
  <page name="room"><background image="ground"/><character name="hero" at="90 50"/>{room}</page>
  <page name="note"><background image="paper"/>{note}</page>
  <script>{script}</script>
</game>"""

COUNTS = """<script>
on click:
    self.clicks += 1
    self.where = "{message.x} {message.y}"
on look:
    self.looks += 1
</script>"""
BUTTON = f'<button name="knob" image="red" hover="green" pressed="blue" at="10 10">{COUNTS}</button>'


class Shown:
    def __init__(self, game):
        self.game, self.window, self.keys = game, gm.Window(game, present="offscreen"), []
        self.window.on_key(self.keys.append)
        self.window.paint()

    def pixels(self):
        self.window.paint()
        return np.asarray(self.window.capture())[..., :3]

    def color(self, x, y):
        return tuple(self.pixels()[y, x])

    def settle(self):
        self.game.tick()
        self.window.paint()

    def click(self, x, y, button="left"):
        self.window.click((x, y), button)
        self.settle()

    def press(self, key):
        self.window.key_down(key)
        self.window.key_up(key)
        self.settle()

    def run(self, lines):
        self.game.execute(lines)
        self.settle()

    def __getitem__(self, expression):
        return self.game.evaluate(expression)


@pytest.fixture
def show(tmp_path):
    for name, color in COLORS.items():
        Image.new("RGB", (10, 10), color).save(tmp_path / f"{name}.png")
    Image.new("RGB", (2, 2), WHITE).save(tmp_path / "small.png")
    Image.new("RGB", (100, 60), GREY).save(tmp_path / "ground.png")
    images = "".join(f'<image name="{name}" file="{name}.png" anchor="0 0"/>' for name in COLORS)
    opened = []

    def make(room="", note="", script="", slope=0, paper=(40, 20)):
        noise = np.random.default_rng(1).integers(0, 256, (paper[1], paper[0], 3), np.uint8)
        Image.fromarray(noise).save(tmp_path / "paper.png")
        markup = GAME.format(images=images, room=room, note=note, script=script, slope=slope)
        opened.append(Shown(load(tmp_path, markup)))
        return opened[-1]

    yield make
    for shown in opened:
        shown.window.close()


@pytest.mark.parametrize("slope", [-50, 50])
@pytest.mark.parametrize("y", [8, 12])
@pytest.mark.parametrize(("over", "seen"), [("false", RED), ("true", BLUE)])
def test_a_map_keeps_to_its_layer_and_takes_no_clicks(show, slope, y, over, seen):
    shown = show(
        f'<thing name="box" image="red" at="10 10">{COUNTS}</thing>'
        f'<map image="slope" at="10 {y}" over="{over}"/><thing image="slope" at="60 10"/>',
        slope=slope,
    )
    assert shown.color(15, 15) == seen
    assert np.array_equal(shown.window.capture(), shown.game.screenshot())
    shown.click(15, 15)
    assert shown["box.clicks"] == 1


def test_maps_lie_in_order_of_definition_and_are_walked_on(show):
    shown = show('<map image="red" at="10 14"/><map image="green" at="10 10"/>')
    assert shown.color(15, 16) == GREEN
    shown.click(15, 16)
    shown.game.tick(300)
    assert shown.game.player.position == (15, 16)


@pytest.mark.parametrize("paper", [(40, 20), (41, 21), (140, 20), (120, 90)])
def test_a_closeup_is_centred_over_the_dimmed_page(show, tmp_path, paper):
    shown = show('<thing image="red" at="2 2"/>', paper=paper)
    before = shown.pixels()
    expected = Image.fromarray(before // 2)
    expected.paste(Image.open(tmp_path / "paper.png"), ((100 - paper[0]) // 2, (60 - paper[1]) // 2))
    shown.run("open note")
    assert np.array_equal(shown.pixels(), expected)
    assert np.array_equal(shown.window.capture(), shown.game.screenshot())
    assert np.array_equal(np.asarray(shown.game.screenshot(shown.game["room"]))[..., :3], before)
    shown.run("close")
    assert np.array_equal(shown.pixels(), before)


def test_only_what_changes_is_painted_in_and_under_a_closeup(show):
    shown = show('<thing name="box" image="red" at="2 2"/>', '<thing name="seal" image="red" at="2 2"/>')
    shown.run("open note")
    for name in "box", "seal":
        before = shown.window.painted_pixels
        shown.run(f"hide {name}")
        assert shown.window.painted_pixels - before == 10 * 10
    frames = shown.window.frames
    shown.settle()
    assert shown.window.frames == frames


def test_a_closeup_takes_the_clicks(show):
    shown = show(
        f'<thing name="box" image="red" at="35 25">{COUNTS}</thing>',
        f'<thing name="seal" image="green" at="5 5">{COUNTS}</thing>',
    )
    shown.window.size = (230, 120)  # Twice the size, 15 pixels from the left.
    shown.run("open note")
    shown.click(15 + 2 * 37, 2 * 28)
    shown.click(15 + 2 * 37, 2 * 28, "right")
    shown.click(15 + 2 * 60, 2 * 28)
    assert [shown[what] for what in ("seal.where", "seal.looks", "box.clicks")] == ["7 8", 1, None]
    assert shown["player.closeup == note"]
    assert not shown.game.player.walking


@pytest.mark.parametrize(
    "leave",
    [
        lambda shown: shown.click(34, 25),
        lambda shown: shown.click(105, 5),
        lambda shown: shown.click(50, 30, "right"),
        lambda shown: shown.press("escape"),
    ],
    ids=["outside", "on the border", "right button", "escape"],
)
def test_ways_to_close_a_closeup(show, leave):
    shown = show(f'<thing name="box" image="red" at="25 20">{COUNTS}</thing>')
    shown.window.size = (110, 60)
    shown.run("open note")
    leave(shown)
    assert (shown["player.closeup"], shown["box.clicks"], shown.keys) == (None, None, [])
    assert not shown.game.player.walking


def test_a_button_shows_its_three_pictures_and_clicks_on_release(show):
    shown = show(BUTTON)
    shown.settle()
    window, before = shown.window, shown.game.hash()
    for do, at, color in [
        (window.pointer_move, (9, 15), RED),
        (window.pointer_move, (10, 15), GREEN),
        (window.pointer_down, (10, 15), BLUE),
        (window.pointer_move, (30, 15), RED),
        (window.pointer_move, (19, 19), BLUE),
    ]:
        do(at)
        assert shown.color(15, 15) == color
    assert shown.game.hash() == before
    assert tuple(np.asarray(shown.game.screenshot())[15, 15, :3]) == RED
    window.pointer_up((19, 19))
    shown.settle()
    assert (shown["knob.clicks"], shown["knob.where"], shown.color(15, 15)) == (1, "19 19", GREEN)
    window.pointer_leave()
    assert shown.color(15, 15) == RED


def test_a_button_is_not_clicked_unless_it_is_both_pressed_and_released(show):
    shown = show(BUTTON + '<button name="other" image="red" hover="green" at="30 10"/>')
    window = shown.window
    window.pointer_down((15, 15))
    window.pointer_move((35, 15))
    assert shown.color(35, 15) == RED
    window.pointer_up((35, 15))
    window.pointer_down((35, 15))
    assert shown.color(35, 15) == GREEN  # It has no picture for being pressed.
    window.pointer_up((15, 15))
    window.pointer_down((15, 15))
    window.blur()
    window.pointer_up((15, 15))
    window.pointer_down((15, 15))
    shown.run("hide knob")
    window.pointer_up((15, 15))
    shown.settle()
    assert shown["knob.clicks"] is None
    assert not shown.game.player.walking


def test_hovering_follows_what_is_under_a_still_pointer(show):
    shown = show(BUTTON + '<thing name="lid" image="white" at="14 14" visible="false"/>')
    shown.window.pointer_move((15, 15))
    for lines, color in [
        ("show lid", RED),
        ("hide lid", GREEN),
        ("knob.x = 4", RED),
        ("knob.x = 10", GREEN),
        ("open note", (125, 0, 0)),
        ("close", GREEN),
    ]:
        shown.run(lines)
        assert shown.color(11, 11) == color, lines


def test_a_small_hover_picture_does_not_shrink_the_button(show):
    shown = show(note=BUTTON.replace("green", "small"))
    shown.run("open note")
    shown.window.pointer_move((48, 38))
    for _ in range(2):
        assert shown.color(40, 30) == WHITE
        assert shown.color(48, 38) != RED
    shown.click(48, 38)
    assert shown["knob.clicks"] == 1


def test_a_video_plays_in_spite_of_the_pointer(show):
    shown = show(BUTTON.replace("<button", '<button video="white"'))
    shown.click(15, 15)
    assert shown.color(15, 15) == WHITE
    shown.game.tick(60)
    assert shown.color(15, 15) == GREEN


def test_each_view_has_its_own_pointer(show):
    shown = show(BUTTON)
    shown.window.size = (200, 60)
    for x in 0, 100:
        shown.window.add_view(shown.game, (x, 0, 100, 60))
    for x, colors in [(15, [GREEN, RED]), (115, [RED, GREEN])]:
        shown.window.pointer_move((x, 15))
        assert [shown.color(15, 15), shown.color(115, 15)] == colors


@pytest.mark.parametrize(
    "skip", [lambda s: s.click(15, 15), lambda s: s.press("space")], ids=["click", "space"]
)
def test_skipping_speech_does_nothing_else(show, skip):
    shown = show(BUTTON)
    shown.run('say player "One."\ngame.said = 1\nsay "Two."\ngame.said = 2')
    for said in 1, 2:
        skip(shown)
        assert (shown["game.said"], shown["knob.clicks"], shown.keys) == (said, None, [])
    skip(shown)
    assert shown["knob.clicks"] == 1 or shown.keys == ["space"]


@pytest.mark.parametrize(("key", "chosen"), [("1", 1), ("keypad 3", 3), ("0", 10)])
def test_a_digit_takes_an_option(show, key, chosen):
    shown = show()
    shown.run("choose:\n" + "".join(f'  "Number {n}":\n    game.chosen = {n}\n' for n in range(1, 11)))
    shown.press(key)
    assert (shown["game.chosen"], shown.keys) == (chosen, [])
    shown.press(key)
    assert shown.keys == [key]


@pytest.mark.parametrize(
    "lines", ['choose:\n  "Yes":\n    pass', 'ask "Who?"', "cutscene:\n  wait 9", 'end "won"']
)
def test_what_the_game_refuses_is_no_error(show, lines):
    shown = show(BUTTON, script="on key:\n  game.keys += 1")
    shown.window.views[0].choices = False
    shown.run(lines)
    for at in (15, 15), (50, 30):
        shown.click(*at)
        shown.click(*at, "right")
    for key in "2", "left", "x", "escape", "space":
        shown.press(key)
    assert [shown[what] for what in ("knob.clicks", "knob.looks", "game.keys")] == [None] * 3
    assert shown.game.player.position == (90, 50)


def test_the_right_button_looks_and_does_not_walk(show):
    shown = show('<thing image="red" at="10 10" description="A red box."/>')
    shown.game.transcript()
    shown.click(50, 30, "right")
    shown.click(15, 15, "right")
    assert shown.game.transcript() == ["A red box."]
    assert not shown.game.player.walking
    with pytest.raises(gm.ArgumentError, match="left"):
        shown.window.click((15, 15), "fourth")


def test_a_key_goes_to_the_game_if_it_is_handled_and_else_to_the_host(show):
    shown = show(
        note="<script>on key:\n  game.turned = message.key</script>",
        script='on key "m":\n  game.maps += 1',
    )
    for key in "M", "q", "escape", "left":
        shown.press(key)
    assert (shown["game.maps"], shown.keys) == (1, ["q", "escape"])
    shown.run("open note")
    shown.press("left")
    assert (shown["game.turned"], shown.keys) == ("left", ["q", "escape"])
