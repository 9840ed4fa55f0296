"""The scene editor and the stage, judged by the files that they leave."""

import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image

import libgame as gm
from edit_steps import scene
from edit_steps.scene import STAGE
from test_edit_shell import tick, wait_for

WELL, KEEPER, ROPE, STONE, GRASS = (208, 140), (280, 120), (84, 104), (300, 184), (150, 60)


@pytest.fixture
def game(tiny, tmp_path):
    return shutil.copytree(tiny, tmp_path / "game")


@pytest.fixture
def e(edit, game):
    editing = edit(game)
    editing.pane("scene")
    return editing


def saved(e, game, page="yard"):
    e.save()
    return ElementTree.parse(game / "game.xml").find(f"page[@name='{page}']")


def named(page, name):
    return page.find(f"*[@name='{name}']")


def changed_lines(game, tiny):
    before, after = ((folder / "game.xml").read_text().splitlines() for folder in (tiny, game))
    return [line.strip() for line in after if line not in before]


def play(cli, game, *commands):
    done = cli("play", game, input="\n".join(commands) + "\n")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def seen(e, tmp_path, *points):
    e.shot(tmp_path / "seen.png")
    with Image.open(tmp_path / "seen.png") as shot:
        return [shot.convert("RGB").getpixel(e.point(STAGE, at)) for at in points]


def test_the_stage_shows_what_the_engine_draws_however_it_is_zoomed_and_panned(e, game, tmp_path):
    with gm.load(game) as loaded, loaded.screenshot() as shot:
        shot.save(tmp_path / "true.png")
    points = [(200 + 3 * i, 120 + 4 * i) for i in range(6)]
    with Image.open(tmp_path / "true.png") as true:
        expected = [true.convert("RGB").getpixel(at) for at in points]
    e.click("scene_markers")
    before, zoom = e.point(STAGE, GRASS), e[STAGE].magnify
    e.wheel(STAGE, -1, GRASS)
    assert e[STAGE].magnify > zoom
    assert e.point(STAGE, GRASS) == pytest.approx(before, abs=2)
    e.wheel(STAGE, -1, GRASS)
    left = e[STAGE].left
    e.drag_pixels(before, (before[0] - 50, before[1] - 40), button="middle")
    assert e[STAGE].left == left - 50
    e.drag_pixels(before, (before[0] - 10, before[1]), hold="space")
    assert e[STAGE].left == left - 60
    e.hover("scene_zoom_fit")
    assert seen(e, tmp_path, *points) == expected
    e.click("scene_zoom_fit")
    assert e[STAGE].magnify == zoom


def test_a_drag_changes_one_line_and_is_one_step(e, game, tiny):
    e.drag(STAGE, WELL, (190, 120), (178, 150))
    e.save()
    assert changed_lines(game, tiny) == ['<thing name="well" title="old well" image="well" at="178 158">']
    e.key("ctrl+z")
    e.save()
    assert (game / "game.xml").read_bytes() == (tiny / "game.xml").read_bytes()


def test_escape_gives_up_a_drag(e, game, tmp_path):
    e.click_at(STAGE, WELL)
    e.wait(1)
    before = seen(e, tmp_path, WELL, GRASS)
    e.window.pointer_down(e.point(STAGE, WELL))
    e.window.pointer_move(e.point(STAGE, GRASS))
    assert seen(e, tmp_path, GRASS, WELL)[0] == before[0]
    e.key("escape")
    e.window.pointer_up(e.point(STAGE, GRASS))
    assert seen(e, tmp_path, WELL, GRASS) == before
    assert "*" not in e.title


def test_a_band_takes_all_sorts_and_they_move_together(e, game):
    e.drag(STAGE, (170, 90), (318, 198))
    e.click_at(STAGE, KEEPER, hold="shift")
    e.key("left", "left", "shift+up")
    yard = saved(e, game)
    assert named(yard, "well").get("at") == "206 132"
    assert named(yard, "well_side").get("at") == "178 140"
    assert named(yard, "loose_stone").attrib == {
        "name": "loose_stone",
        "title": "loose stone",
        "area": "286 160 24 16",
    }
    assert named(yard, "keeper").get("at") == "280 132"


def test_snapping_and_resizing(e, game):
    e.click("scene_snap")
    e.drag(STAGE, KEEPER, (250, 90))
    e.click_at(STAGE, STONE)
    e.drag(STAGE, (288, 176), (259, 157))
    yard = saved(e, game)
    assert named(yard, "keeper").get("at") == "256 96"
    assert named(yard, "loose_stone").get("area") == "256 160 56 32"


def test_what_is_hidden_can_be_seen_and_moved(e, game):
    scene.show_page(e, "cellar")
    e.drag(STAGE, (250, 154), (200, 154))
    assert named(saved(e, game, "cellar"), "chest").get("at") == "200 160"


def test_copies_get_names_of_their_own_and_a_cut_keeps_its_name(e, game, cli):
    e.click_at(STAGE, KEEPER)
    e.key("ctrl+d", "ctrl+c")
    e.hover(STAGE, GRASS)
    e.key("ctrl+v")
    e.click_at(STAGE, ROPE)
    e.click_at(STAGE, ROPE, hold="alt")  # It lies behind the oak.
    e.key("ctrl+x")
    scene.show_page(e, "cellar")
    e.click_at(STAGE, (150, 100))
    e.key("ctrl+v")
    yard = saved(e, game)
    assert [each.get("name") for each in yard.findall("character")] == [
        "mira",
        "keeper",
        "keeper_2",
        "keeper_3",
    ]
    assert [int(part) for part in named(yard, "keeper_3").get("at").split()] == pytest.approx(GRASS, abs=1)
    assert named(yard, "rope") is None
    assert named(saved(e, game, "cellar"), "rope").get("title") == "coil of rope"
    play(cli, game, "expect rope.page == cellar")


def test_delete_takes_the_selection_and_never_the_page(e, game):
    e.click_at(STAGE, GRASS)
    e.key("delete")
    e.click_at(STAGE, STONE)
    e.key("delete")
    yard = saved(e, game)
    assert named(yard, "loose_stone") is None and named(yard, "well") is not None


def test_a_page_is_made_and_furnished(e, game, cli, tiny):
    scene.new_page(e, "The Attic")
    scene.place(e, "cellar", (100, 100))
    scene.place(e, "lamp", (60, 120), "item")
    scene.place(e, "mira", (90, 150))
    scene.add_spot(e, (30, 40))
    scene.add_trigger(e, (200, 20), (240, 50))
    e.fill("scene_find", "chest", submit=False)
    e.drag_pixels(e.point("scene_palette", (30, 30)), e.point(STAGE, (160, 100)))
    shutil.copy(tiny / "well.png", game.parent / "barrel.png")
    e.drop(game.parent / "barrel.png", STAGE, (260, 160))
    attic = saved(e, game, "the_attic")
    assert attic.get("title") == "The Attic"
    assert sorted((each.tag, each.get("image"), each.get("at") or each.get("area")) for each in attic) == [
        ("background", "cellar", None),
        ("character", "mira", "90 150"),
        ("item", "lamp", "60 120"),
        ("spot", None, "30 40"),
        ("thing", "barrel", "260 160"),
        ("thing", "chest", "160 100"),
        ("trigger", None, "200 20 40 30"),
    ]
    assert cli("check", game).returncode == 0


def test_exits_lead_there_and_back(e, game, cli):
    scene.link_exit(
        e, ((4, 110), (30, 140)), "cellar", (120, 170), back=(((150, 160), (190, 190)), (40, 160))
    )
    e.save()
    told = play(
        cli,
        game,
        "walk to_cellar",
        "expect player.page == cellar and player.x == 120",
        "walk to_yard",
        "expect player.page == yard and player.x == 40",
    )
    assert told.count("[page: The yard]") == 2


def test_a_door_that_led_elsewhere_keeps_its_lock(e, game, tiny):
    scene.link_exit(e, WELL, "cellar", (120, 170))
    e.save()
    assert changed_lines(game, tiny) == ["move player to from_yard", '<spot name="from_yard" at="120 170"/>']
    e.click_at(STAGE, WELL, clicks=2)
    assert e["scene_page"].value == 1


def test_an_exit_by_a_function_is_turned_too(edit, game, cli):
    text = (game / "game.xml").read_text().replace("move player to shaft", "descend(shaft of cellar, 2)")
    function = "<script>\nfunction descend(place, steps): move player to place\n</script></game>"
    (game / "game.xml").write_text(text.replace("</game>", function))
    e = edit(game)
    e.pane("scene")
    scene.link_exit(e, WELL, "cellar", (120, 170))
    assert "descend(from_yard, 2)" in named(saved(e, game), "well").find("script").text
    play(cli, game, "click rope", "use rope on well", "click well", "expect player.x == 120")


def test_nobody_arrives_inside_an_exit(e):
    scene.link_exit(e, ((4, 110), (30, 140)), "yard", (10, 120))
    assert "inside an exit" in e.status


@pytest.mark.parametrize("walk", ["picture", "rows"])
def test_walk_cells_follow_a_page_that_is_resized(edit, game, cli, walk):
    if walk == "rows":
        rows = "<walk>\n" + ("      #" + "." * 39 + "\n") * 25 + "    </walk>"
        (game / "game.xml").write_text(
            (game / "game.xml").read_text().replace('<walk file="yard_walk.png"/>', rows)
        )

    def grounds():
        with gm.load(game) as loaded:
            return [loaded["yard"].ground_at((x, y)) for x in range(4, 320, 8) for y in range(4, 190, 8)]

    before = grounds()
    e = edit(game)
    e.pane("scene")
    e.click("scene_scenery")
    e.fill("scene_width", 405)
    e.fill("scene_height", 190)
    e.click("scene_resize")
    assert saved(e, game).get("size") == "405 190"
    assert cli("check", game).returncode == 0
    assert grounds() == before and "obstacle" in before


def test_layers_are_added_moved_and_ordered(e, game):
    e.click("scene_scenery")
    e.choose("scene_add_foreground", "well")
    x, y = map(int, saved(e, game).find("foreground").get("at").split())
    e.drag(STAGE, (160, 100), (180, 90))
    e.click("scene_lower")
    layers = [each.attrib for each in saved(e, game).findall("background")]
    assert layers == [{"image": "yard"}, {"image": "well", "at": f"{x + 20} {y - 10}"}]
    e.click("scene_lower")
    assert [each.get("image") for each in saved(e, game).findall("background")] == ["well", "yard"]


def test_what_comes_from_a_map_says_so_and_stays(edit, tmp_path):
    (tmp_path / "game.xml").write_text('<game><page name="p" map="m.tmx"/></game>')
    (tmp_path / "m.tmx").write_text(
        '<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16"><objectgroup>'
        '<object id="1" name="hole" type="trigger" x="40" y="40" width="40" height="40"/>'
        '<object id="2" name="spot" x="9" y="9"><point/></object></objectgroup></map>'
    )
    e = edit(tmp_path)
    e.pane("scene")
    e.drag(STAGE, (60, 60), (160, 100))
    assert '"hole" comes from the Tiled map m.tmx' in e.status
    assert "*" not in e.title
    scene.add_spot(e, (200, 100))
    assert saved(e, tmp_path, "p").find("spot").get("name") == "spot_2"


def test_play_from_here(edit, game):
    text = (game / "game.xml").read_text()
    (game / "game.xml").write_text(text.replace("It is pitch dark.", "At {player.x}, {player.y}."))
    e = edit(game)
    scene.show_page(e, "cellar")
    e.click_at(STAGE, (152, 172), button="right")
    e.menu("Play from here", within="scene_menu")
    wait_for(lambda: "At 152, 172." in e["playing_log"].text, lambda: tick(e))
