"""The strategy control module, and the minimap."""

import math

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load
from interfaces import painted_by, seen

PAGE = (960, 600)


class Table:
    """A game in a window at twice its size. Points are the page's."""

    def __init__(self, folder, view="", more=""):
        ground = np.zeros((PAGE[1], PAGE[0], 3), np.uint8)
        ground[:, :480], ground[:, 480:] = (0, 0, 200), (200, 120, 0)
        Image.fromarray(ground).save(folder / "ground.png")
        Image.new("RGB", (10, 16), "gray").save(folder / "man.png")
        self.game = load(
            folder,
            f"""<game size="320 200" side="blue"><view controls="strategy" {view}/>
            <image name="ground" file="ground.png"/><image name="man" file="man.png"/>
            <prototype name="pike" kind="character" image="man" side="blue" radius="5"/>
            <prototype name="bow" kind="character" image="man" side="blue" radius="5"/>
            <page name="field"><background image="ground"/>
              <character name="a" like="pike" at="440 300"/><character name="b" like="pike" at="460 300"/>
              <character name="c" like="bow" at="480 300"/><character name="d" like="pike" at="540 300"/>
              <character name="orc" image="man" side="red" at="450 330" radius="5">
                <param name="health" value="2"/><param name="max_health" value="2"/>
                <script>\non hit:\n  self.health -= 1\n  if not self.health:\n    remove self\n</script>
              </character>
              {more}
            </page></game>""",
        )
        self.window = gm.Window(self.game, present="offscreen", scale=2)
        self.view = self.window.views[0]
        self.window.paint()

    def click(self, at, button="left", held=None):
        self.window.advance(1)
        if held:
            self.window.key_down(f"left {held}")
        self.window.click(self.view.project(at), button)
        if held:
            self.window.key_up(f"left {held}")

    def box(self, start, end):
        self.window.pointer_down(self.view.project(start))
        self.window.pointer_up(self.view.project(end))

    def wait(self, seconds):
        self.window.paint()
        for _ in range(round(seconds * 20)):
            self.window.advance(0.05)
            self.window.paint()

    @property
    def selected(self):
        return "".join(sorted(unit.name for unit in self.view.selection))

    @property
    def corner(self):
        return self.view.seen[:2]


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


def test_a_page_opens_on_the_players_units(table):
    assert table.view.seen == (320, 200, 320, 200)


def test_clicks_and_boxes_select_only_the_players_side(table):
    counts = []
    table.view.on("select")(counts.append)
    table.box((490, 340), (430, 280))
    assert table.selected == "abc"
    table.click((460, 292), held="shift")
    assert table.selected == "ac"
    table.click((540, 292), held="shift")
    assert table.selected == "acd"
    table.click((460, 292))
    assert table.selected == "b"
    table.click((450, 322))
    assert table.selected == ""
    table.game.tick(1)
    assert counts == [3, 2, 3, 1, 0]


def test_a_double_click_selects_the_like_in_view_and_ctrl_a_everyone(table):
    table.game["d"].position = 900, 300
    table.window.paint()
    table.click((440, 292))
    table.window.click(table.view.project((440, 292)))
    assert table.selected == "ab"
    table.window.press("ctrl+a")
    assert table.selected == "abcd"


def test_numbered_groups(table):
    table.box((430, 280), (465, 300))
    table.window.press("ctrl+1")
    table.click((540, 292))
    table.window.press("ctrl+2")
    table.window.press("1")
    assert table.selected == "ab"
    table.window.press("shift+2")
    assert table.selected == "abd"
    table.game["a"].remove()
    table.game["b"].position = 200, 450
    table.window.advance(1)
    table.window.press("1")
    assert (table.selected, table.corner) == ("b", (320, 200))
    table.window.press("1")
    assert table.corner == (40, 350)


def test_the_right_button_moves_and_attacks_and_a_replay_needs_no_window(table, tmp_path):
    game = table.game
    game.record(tmp_path / "r.replay")
    table.box((430, 280), (465, 300))
    table.click((380, 240), "right")
    game.tick(200)
    assert all(math.dist(game[name].position, (380, 240)) < 13 for name in "ab")
    assert game["c"].position == (480, 300)
    orc = game["orc"]
    table.window.paint()
    table.click((450, 322), "right")
    game.tick(20)
    table.window.press("q")
    game.tick(300)
    assert orc.alive
    table.click((450, 322), "right")
    game.tick(300)
    assert not orc.alive
    game.record(None)
    again = gm.load(tmp_path)
    again.replay(tmp_path / "r.replay")
    assert again.hash() == game.hash()


def test_a_click_on_a_building_reaches_its_script(tmp_path):
    table = Table(
        tmp_path,
        more='<thing name="hall" image="man" at="400 250">'
        "<script>\non click:\n  self.asked = true\n</script></thing>",
    )
    table.click((440, 292))
    table.click((400, 245))
    table.game.tick(1)
    assert table.game["hall"].params["asked"] and table.selected == "a"


def test_keys_edges_the_wheel_and_a_drag_scroll(table):
    window = table.window
    window.key_down("d")
    table.wait(0.5)
    window.key_up("d")
    assert table.corner == (470, 200)
    window.pointer_move((320, 1))
    table.wait(0.2)
    window.pointer_move((320, 200))
    table.wait(0.2)
    assert table.corner == (470, 140)
    window.pointer_down((320, 200), "middle")
    window.pointer_up((420, 160), "middle")
    assert table.corner == (420, 160)
    window.wheel((320, 200), 3)
    assert table.corner == (420, 260)


def test_it_sleeps_against_the_pages_edge_and_when_the_pointer_has_left(table):
    table.window.pointer_move((0, 200))
    table.wait(1.5)
    assert table.corner == (0, 200)
    table.window.engine.step()
    assert painted_by(table.window, lambda: table.wait(0.2)) == 0
    table.window.pointer_move((639, 200))
    table.window.pointer_leave()
    table.wait(0.2)
    assert table.corner == (0, 200)


def test_a_gamepad_selects_and_orders_with_sights(table):
    window = table.window

    def lean(x, y, seconds):
        window.stick(x, y)
        table.wait(seconds)
        window.stick(0, 0)
        window.paint()

    lean(0, -1, 0.1)
    window.key_down("pad a")
    lean(-1, 0, 0.3)
    lean(0, 1, 0.1)
    window.key_up("pad a")
    assert table.selected == "abc"
    lean(0, -1, 0.5)
    window.press("pad x")
    table.game.tick(300)
    assert all(math.dist(table.game[name].position, (426, 210)) < 15 for name in "abc")


def test_the_minimap_shows_the_page_and_takes_clicks(table):
    x, y, width, height = table.window["minimap"].area
    left, right = (x + width // 8, y + height // 4), (x + width * 7 // 8, y + height * 3 // 4)
    pixels = seen(table.window)
    assert pixels[left[::-1]].argmax() == 2 and pixels[right[::-1]].argmax() == 0
    table.click((440, 292))
    table.window.click(right, "right")
    table.window.click(left)
    assert table.corner[0] == 0 and abs(table.corner[1] - 45) < 15 and table.selected == "a"
    table.game.tick(600)
    assert math.dist(table.game["a"].position, (855, 460)) < 20
    assert (
        (seen(table.window)[right[1] - 2 : right[1] + 2, right[0] - 2 : right[0] + 2] == 255)
        .all(axis=2)
        .any()
    )


def test_the_parts_can_be_switched_off_and_a_minimap_put_elsewhere(tmp_path):
    table = Table(tmp_path, 'minimap="false" edge_scroll="false"')
    assert "minimap" not in table.window
    table.window.pointer_move((1, 1))
    table.wait(0.2)
    assert table.corner == (320, 200)
    own = table.view.add("minimap", place="top left", width=200, height=130)
    clicks = []
    own.on("click")(clicks.append)
    table.window.paint()
    own.click()
    table.game.tick(1)
    assert math.dist(clicks[0], (480, 300)) < 8


def test_what_is_drawn_follows_the_selection_and_health(table):
    plain = seen(table.window)
    table.view.selection = [table.game["a"], table.game["orc"]]
    assert table.selected == "a"
    rows, columns = np.nonzero((seen(table.window) != plain).any(axis=2)[:280])
    assert math.dist((columns.mean(), rows.mean()), table.view.project((440, 300))) < 6
    table.view.selection = []
    assert (seen(table.window) == plain).all()
    table.game["orc"].params["health"] = 1
    rows, columns = np.nonzero((seen(table.window) != plain).any(axis=2))
    assert math.dist((columns.mean(), rows.mean()), table.view.project((450, 313))) < 6


def test_the_example_is_won_with_the_mouse(source_dir):
    game = gm.load(source_dir / "examples/harbour/strategy.xml")
    window = gm.Window(game, present="offscreen", scale=2)
    view = window.views[0]
    window.paint()
    game.tick(1)
    window.paint()
    assert view.seen == (117, 111, 480, 270)  # On the units, which were born after the first painting.
    window.pointer_down(view.project((310, 195)))
    window.pointer_up(view.project((400, 275)))
    assert len(view.selection) == 12
    x, y, width, height = window["minimap"].area
    for goal in (110, 300), (660, 270), (60, 315):
        window.click((x + goal[0] * width // 800, y + goal[1] * height // 480), "right")
        game.tick(1100)
    assert (game.ending, game.faults) == ("Victory", [])
