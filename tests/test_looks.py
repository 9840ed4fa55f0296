"""Objects' looks, worn images and perspective, as the world holds them and gives them to a view."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, in_game, in_page, load, write
from staging import Scene, lever, tag

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
IMAGES = (
    '<image name="red" file="red.png" anchor="0 8"/><image name="green" file="green.png" anchor="0 8"/>'
    '<image name="pole" file="pole.png" anchor="400 8"/>'
)
USUAL = {"opacity": 1, "brightness": 0, "tint": "#ffffff", "flip": "none", "scale": 1, "fade": 1}
OTHER = {"opacity": 0.5, "brightness": -0.25, "tint": "#ff8000", "flip": "both", "scale": 2.5, "fade": 0.3}


@pytest.fixture(autouse=True)
def art(tmp_path):
    for name, size, color in ("red", (8, 8), RED), ("green", (4, 8), GREEN), ("pole", (402, 8), BLUE):
        Image.new("RGB", size, color).save(tmp_path / f"{name}.png")


def box_of(game, color):
    """Left, top, right and bottom of that colour in the view, or None."""
    rows, columns = np.nonzero((np.asarray(game.screenshot())[..., :3] == color).all(axis=2))
    return (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) if len(rows) else None


def wide(folder, objects, page=""):
    return load(
        folder, f'<game size="64 64">{IMAGES}<page name="p" size="2000 2000" {page}>{objects}</page></game>'
    )


def looks(thing):
    return {name: getattr(thing, name) for name in USUAL}


class TestProperties:
    def test_tags_scripts_and_hosts_set_the_same(self, tmp_path):
        lines = "\n".join(f"b.{name} = {value!r}".replace("'", '"') for name, value in OTHER.items())
        things = [tag("thing", "a", **OTHER), tag("thing", "b"), tag("thing", "c")]
        play = Scene(tmp_path, *things, lever(lines))
        game = play.game
        assert looks(game["b"]) == USUAL
        play("click lever")
        for name, value in OTHER.items():
            setattr(game["c"], name, value)
        made = game["yard"].add_thing(properties=OTHER)
        assert [looks(each) for each in (game["a"], game["b"], game["c"], made)] == [OTHER] * 4
        play.assert_saves(1)

    @pytest.mark.parametrize("name", USUAL)
    def test_each_is_hashed_and_none_is_the_usual(self, tmp_path, name):
        games = [wide(tmp_path, f'<thing name="a" {name}="{OTHER[name]}"/>') for _ in range(2)]
        setattr(games[0]["a"], name, None)
        assert looks(games[0]["a"]) == USUAL
        assert games[0].hash() != games[1].hash()

    def test_a_tint_is_any_colour(self, tmp_path):
        thing = wide(tmp_path, '<thing name="a" tint="255 128 0"/>')["a"]
        assert thing.tint == "#ff8000"
        thing.tint = (1, 2, 3)
        assert thing.tint == "#010203"

    @pytest.mark.parametrize(
        ("markup", "words"),
        [
            ('<thing ▸opacity="50"/>', "from 0 to 1"),
            ('<thing ▸brightness="-2"/>', "from -1 to 1"),
            ('<thing ▸tint="red"/>', "must be a colour"),
            ('<thing ▸flip="left"/>', "none x y both"),
            ('<thing ▸scale="65"/>', "from 0 to 64"),
            ('<item ▸worn="hat"/>', 'no image "hat"'),
            ('<thing><script>on click: self.tint = ▸"#12"</script></thing>', "must be a colour"),
        ],
    )
    def test_faults(self, tmp_path, markup, words):
        assert_fault(tmp_path, write(tmp_path, in_page(markup)), words)

    def test_worn_stays_the_authors_word_where_a_script_sets_it(self, tmp_path):
        objects = tag("character", "mira") + tag("item", "boots") + lever("boots.worn = true")
        (tmp_path / "game.xml").write_text(f'<game player="mira"><page name="yard">{objects}</page></game>')
        game = gm.load(tmp_path)
        (warning,) = game.warnings
        assert "worn" in warning
        game.command("click lever")
        assert game["boots"].params["worn"] is True


class TestBeingSeen:
    def test_a_figure_is_seen_as_far_as_it_is_scaled(self, tmp_path):
        game = wide(tmp_path, '<thing name="a" image="red" at="8 520"/>')
        assert box_of(game, RED) is None
        game["a"].scale = 64
        assert box_of(game, RED) == (8, 8, 64, 64)
        game["a"].scale = 0
        assert box_of(game, RED) is None

    def test_and_as_far_as_it_is_flipped(self, tmp_path):
        game = wide(
            tmp_path,
            '<thing name="a" image="far" at="300 16" flip="x"/>'
            '<image name="far" file="red.png" anchor="-280 8"/>',
        )
        assert box_of(game, RED) == (12, 8, 20, 16)

    def test_and_as_far_as_its_perspective_enlarges_it(self, tmp_path):
        game = wide(tmp_path, '<character image="red" at="8 340"/><thing image="green" at="0 8"/>')
        game["p"].perspective = [0, 40]
        assert (box_of(game, RED), box_of(game, GREEN)) == ((8, 20, 64, 64), (0, 0, 4, 8))

    def test_and_as_far_as_what_it_wears(self, tmp_path):
        game = wide(
            tmp_path,
            '<character image="red" at="440 16"><item worn="pole" equipped="true"/></character>',
        )
        assert box_of(game, BLUE) == (40, 8, 64, 16)

    @pytest.mark.parametrize("name", ["opacity", "brightness", "tint", "flip", "scale"])
    def test_a_window_shows_a_change(self, tmp_path, name):
        game = wide(tmp_path, '<thing name="a" image="red" at="30 30"/>')
        window = gm.Window(game, present="offscreen", scale=1)
        window.paint()
        before = np.asarray(window.capture()).copy()
        setattr(game["a"], name, {**OTHER, "tint": "#808080"}[name])
        window.paint()
        after = np.asarray(window.capture())
        assert (after != before).any()
        assert (after == np.asarray(game.screenshot())).all()

    def test_a_body_does_not_scale(self, tmp_path):
        markup = (
            '<image name="rock" file="red.png" body="0 0, 8 0, 8 8, 0 8"/>'
            '<thing image="rock" at="100 100" scale="8"/>'
        )
        assert len(wide(tmp_path, markup)["p"].find_path((50, 80), (150, 80))) == 2


class TestWorn:
    MARKUP = (
        '<character name="a" image="red" at="8 16">'
        '<item name="hat" worn="green" equipped="true"/></character>'
        '<character name="b" image="red" at="40 16"/>'
    )

    @pytest.mark.parametrize(
        ("lines", "left"),
        [
            ("pass", 8),
            ("unequip hat", None),
            ("unequip hat\nequip hat", 8),
            ("hide hat", None),
            ("remove hat", None),
            ("move hat to 20, 40", None),
            ("give hat to b", None),
            ("give hat to b\nequip hat", 40),
        ],
    )
    def test_it_shows_while_it_is_equipped_and_after_a_restore(self, tmp_path, lines, left):
        game, other = wide(tmp_path, self.MARKUP), wide(tmp_path, self.MARKUP)
        game["a"].execute(lines)
        game.tick(2)
        game.save(tmp_path / "save")
        assert other.restore(tmp_path / "save") == []
        assert box_of(game, GREEN) == box_of(other, GREEN) == (left and (left, 8, left + 4, 16))

    @pytest.mark.parametrize(("before", "shown"), [(1, True), (7, True), (8, False)])
    def test_later_items_lie_over_earlier_ones_up_to_eight(self, tmp_path, before, shown):
        items = '<item worn="red" equipped="true"/>' * before + '<item worn="green" equipped="true"/>'
        game = wide(tmp_path, f'<character image="red" at="8 16">{items}</character>')
        assert (box_of(game, GREEN) is not None) == shown


class TestPerspective:
    SCALES = 'perspective="20 0.5, 40 1, 60 3"'

    @pytest.mark.parametrize(("y", "scale"), [(10, 0.5), (20, 0.5), (30, 0.75), (50, 2), (63, 3)])
    def test_size_and_pace_follow_it(self, tmp_path, y, scale):
        game = wide(tmp_path, f'<character name="a" image="red" at="8 {y}"/>', self.SCALES)
        assert box_of(game, RED) == (8, y - 8 * scale, 8 + 8 * scale, y)
        game["a"].walk_to((1000, y))
        game.tick(60)
        assert game["a"].x == 8 + 60 * scale

    def test_it_is_saved(self, tmp_path):
        play = Scene(tmp_path)
        play.game["yard"].perspective = [0, 0.25, 200, 1]
        play.game["mira"].walk_to((300, 190))
        play.assert_saves()

    @pytest.mark.parametrize(
        ("scales", "words"),
        [("20", "pairs of y and scale"), ("40 1 20 0.5", "from the top"), ("0 0", "from 0.01 to 64")],
    )
    def test_faults(self, tmp_path, scales, words):
        assert_fault(tmp_path, write(tmp_path, in_game(f'<page name="p" ▸perspective="{scales}"/>')), words)
