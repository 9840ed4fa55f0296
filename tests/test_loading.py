"""What each tag of a data file means, seen in the game that it makes."""

import itertools
import re
import shutil

import pytest
from PIL import Image

import libgame as gm
from authoring import in_game, in_page, load, write

KINDS = ["thing", "item", "character", "weapon", "animation", "trigger", "button"]


@pytest.fixture
def folder(tmp_path):
    Image.new("RGB", (64, 48), "red").save(tmp_path / "red.png")
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "blue.png")
    Image.new("1", (10, 6), 1).save(tmp_path / "mask.png")
    return tmp_path


def pixels(game):
    picture = game.screenshot(whole=True)
    return Image.frombytes("RGBA", picture.size, picture.tobytes()).convert("RGB")


def grounds(page):
    width, height = page.size
    return [[page.ground_at((x, y)) for x in range(0, width, 8)] for y in range(0, height, 8)]


def test_tiny(tiny):
    game = gm.load(tiny)
    assert (game.title, game.size, game.player.name, game.warnings) == ("The Well", (320, 200), "mira", [])
    assert [page.title for page in game.pages] == ["The yard", "Under the well"]
    assert (game["mira"].speed, game["mira"].radius, dict(game["mira"].params)) == (80, 3, {"gold": 2})
    assert game["oak"].position == (40 + 36, 24 + 104)
    assert game["lamp"].page is None
    assert not game["chest"].visible


def test_the_manual_s_first_game_loads(tmp_path, tiny, source_dir):
    manual = (source_dir / "docs" / "data-files.md").read_text(encoding="utf-8")
    shutil.copytree(tiny, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
    assert load(tmp_path, re.search("```xml\n(.*?)```", manual, re.DOTALL)[1]).player.title == "Mira"


@pytest.mark.parametrize("kind", KINDS)
def test_objects_and_their_defaults(folder, kind):
    game = load(
        folder,
        in_page(f"""
            <{kind} name="bare"/>
            <{kind} name="井_1" title="A well" image="red" at="1.5,-2" velocity=" 3 , 4 " speed="7.25"
                    radius="2" facing="NW" visible="False" notices="all"/>
            <image name="red" file="red.png"/>"""),
    )

    def state(o):
        return o.kind, o.title, o.image, o.position, o.velocity, o.speed, o.radius, o.facing, o.visible

    assert state(game["bare"]) == (kind, "bare", None, (0, 0), (0, 0), 60, 0, "down", True)
    assert state(game["井_1"]) == (kind, "A well", "red", (1.5, -2), (3, 4), 7.25, 2, "up_left", False)


def test_params_of_every_owner_and_type(folder):
    written = {"n": "-2.5", "yes": "true", "no": "false", "text": "1 2", "empty": "", "名": "井"}
    params = "".join(f'<param name="{name}" value="{value}"/>' for name, value in written.items())
    game = load(
        folder,
        f"""<game>{params}<image name="a" file="red.png">{params}</image>
            <page name="a">{params}<thing name="b">{params}</thing></page></game>""",
    )
    for owner in (game, game.find_image("a"), game["a"], game["b"]):
        assert dict(owner.params) == {**written, "n": -2.5, "yes": True, "no": False}
        assert owner.params["yes"] is True


def test_order_does_not_matter(folder):
    parts = [
        '<page name="a"><walk>~,</walk><character name="me" like="child"/></page>',
        '<prototype name="child" like="parent"/><ground name="mud" symbol=","/>',
        '<image name="cut" from="red" mask="mask.png" at="5 7"/><ground name="grass" symbol="~"/>',
        '<prototype name="parent" kind="character" image="cut"/><image name="red" file="red.png"/>',
    ]
    for order in itertools.permutations(parts):
        game = load(folder, f'<game player="me">{"".join(order)}</game>')
        assert game.player.position == (5 + 5, 7 + 6)
        assert grounds(game["a"]) == [["grass", "mud"]]


def test_prototypes(tmp_path):
    game = load(
        tmp_path,
        """<game>
          <prototype name="captain" like="guard" speed="50"><param name="rank" value="2"/></prototype>
          <prototype name="guard" kind="Character" title="Guard" speed="40" radius="3" at="4 5">
            <param name="rank" value="1"/><param name="alert" value="false"/>
            <weapon name="spear" like="arm"/>
          </prototype>
          <prototype name="arm"><param name="harm" value="9"/></prototype>
          <page name="gate">
            <character name="a" like="captain" radius="0"><item name="key"/></character>
            <character name="b" like="guard"/>
          </page>
        </game>""",
    )
    a, b = game["gate"].contents
    assert (a.title, a.speed, a.radius, a.position) == ("Guard", 50, 0, (4, 5))
    assert (dict(a.params), dict(b.params)) == ({"rank": 2, "alert": False}, {"rank": 1, "alert": False})
    carried = [(item.kind, item.name, item.title, item.params.get("harm")) for item in a.contents]
    assert carried == [("weapon", None, "spear", 9), ("item", "key", "key", None)]
    assert (b.speed, len(b.contents)) == (40, 1)


def test_two_pages_may_use_one_name(tmp_path):
    page = '<page name="{}"><character name="me"/><spot name="door" at="{} 2"/></page>'
    pages = page.format("yard", 1) + page.format("cellar", 3) + page.format("attic", 5)
    game = load(tmp_path, f'<game player="me of cellar">{pages}</game>')
    assert game.page.name == "cellar"
    assert (game["door"].position, game["door of yard"].position) == ((3, 2), (1, 2))


def test_includes_nest_and_paths_start_at_their_own_file(folder):
    write(folder, '<x><page name="a"><include file="deep/kit.xml"/></page></x>', "rooms/a.xml")
    write(folder, '<x><thing name="box"><include file="../../params.xml"/></thing></x>', "rooms/deep/kit.xml")
    write(folder, '<x><param name="n" value="1"/></x>', "params.xml")
    write(folder, '<x><image name="red" file="../red.png"/></x>', "art/images.xml")
    game = load(
        folder,
        """<game><include file="rooms/a.xml"/><include file="art/images.xml"/>
           <page name="b">
             <thing name="first"/><include file="rooms/deep/kit.xml"/><thing name="last"/>
           </page></game>""",
    )
    assert [thing.name for thing in game["b"].contents] == ["first", "box", "last"]
    assert game["box of a"].params["n"] == game["box of b"].params["n"] == 1
    assert game.find_image("red").size == (64, 48)


def test_one_file_linked_into_two_folders_has_two_meanings(tmp_path):
    write(tmp_path, '<x><include file="own.xml"/></x>', "shared.xml")
    for name in "ab":
        write(tmp_path, f'<x><page name="{name}"/></x>', f"{name}/own.xml")
        (tmp_path / name / "room.xml").symlink_to("../shared.xml")
    game = load(tmp_path, '<game><include file="a/room.xml"/><include file="b/room.xml"/></game>')
    assert [page.name for page in game.pages] == ["a", "b"]


@pytest.mark.parametrize(
    ("view", "attributes", "inside", "size"),
    [
        ("", "", "", (1280, 720)),
        ('size="100 50"', "", '<foreground image="red"/>', (100, 50)),
        ('size="100 50"', 'size="30,20"', '<background image="red"/>', (30, 20)),
        ("", "", '<background image="red" at="10 -8"/><background image="red"/>', (74, 48)),
        ("", "", "<walk>...\n...</walk>", (24, 16)),
        ("", "", '<walk file="mask.png"/>', (10, 6)),
        ('size="80 48"', "", '<walk file="mask.png"/>', (80, 48)),
    ],
)
def test_the_size_of_a_page(folder, view, attributes, inside, size):
    image = '<image name="red" file="red.png"/>'
    game = load(folder, f'<game {view}>{image}<page name="a" {attributes}>{inside}</page></game>')
    assert game["a"].size == size


def test_images(folder):
    game = load(
        folder,
        in_page("""
            <image name="sheet" file="red.png" grid="16 24" anchor="3 4">
              <action name="stand" frames="5"/><action name="stand" facing="left" frames="7-6" fps="30"/>
            </image>
            <thing name="a" image="sheet"/><thing name="b" image="sheet" facing="left"/>"""),
    )
    sheet = game.find_image("sheet")
    assert (sheet.size, sheet.frames, sheet.anchor) == ((16, 24), 8, (3, 4))
    assert (game["a"].frame, game["b"].frame) == (5, 7)
    game.tick(2)
    assert (game["a"].frame, game["b"].frame) == (5, 6)


@pytest.mark.parametrize("blue", ["#0000FF", "#00f", "0, 0, 255"])
def test_scenery_and_colours(folder, blue):
    game = load(
        folder,
        f"""<game><image name="red" file="red.png"/><image name="blue" file="blue.png"/>
            <image name="clear" file="blue.png" key="{blue}"/>
            <image name="cut" from="red" mask="mask.png" at="20 0"/>
            <page name="a" size="40 8" color="#123456">
              <foreground image="cut"/><foreground image="clear"/>
              <thing image="blue" at="20 8"/><background image="blue" at="8 0"/>
            </page></game>""",
    )
    row = [pixels(game).getpixel((x, 0)) for x in (0, 8, 19, 20, 29, 30)]
    assert row == [(0x12, 0x34, 0x56), (0, 0, 255), (0, 0, 255), (255, 0, 0), (255, 0, 0), (0x12, 0x34, 0x56)]


def test_walk_rows(tmp_path):
    rows = "\n\t.,#≈  \n\n  <!-- the shore -->\n  #≈..\n"
    sea = '<ground name="sea" symbol="≈" blocks="yes"/>'
    text = in_game(f'{sea}<page name="a" size="35 17"><walk>{rows}</walk></page>')
    page = load(tmp_path, text)["a"]
    last = ["obstacle", "sea", "flat", "flat", "flat"]
    assert grounds(page) == [["flat", "grass", "obstacle", "sea", "sea"], last, last]
    assert page.find_path((4, 4), (20, 12)) is None


@pytest.mark.parametrize("scale", [1, 8])
def test_walk_pictures(tmp_path, scale):
    picture = Image.new("RGB", (4, 1))
    picture.putdata([(255, 255, 255), (0, 255, 0), (0, 0, 0), (128, 64, 0)])
    picture.resize((4 * scale, scale), Image.Resampling.NEAREST).save(tmp_path / "walk.png")
    text = '<ground name="mud" color="#804000"/><page name="a" size="32 8"><walk file="walk.png"/></page>'
    assert grounds(load(tmp_path, in_game(text))["a"]) == [["flat", "grass", "obstacle", "mud"]]


def test_a_ground_s_speed_and_a_changed_obstacle(tmp_path):
    game = load(
        tmp_path,
        """<game><ground name="obstacle" blocks="false" speed="0.5"/>
           <page name="a"><walk>##########</walk><character name="me" at="4 4"/></page></game>""",
    )
    game["me"].walk_to((76, 4))
    game.tick(60)
    assert game["me"].position == (34, 4)


def test_the_seed_has_64_bits(tmp_path):
    seeds = (0, 1, 2**32, 2**64 - 1)
    assert len({load(tmp_path, f'<game seed="{seed}"><page name="a"/></game>').hash() for seed in seeds}) == 4


def test_long_chains_and_many_objects(tmp_path):
    count = 30_000
    chain = "".join(f'<prototype name="p{i}" like="p{i + 1}"/>' for i in range(count))
    things = "".join(f'<thing name="t{i}" like="p{i}" at="{i} 1"/>' for i in range(count))
    params = "".join(f'<param name="n{count - i:05}" value="{i}"/>' for i in range(count))
    game = load(tmp_path, in_page(f'{things}{chain}{params}<prototype name="p{count}" speed="9"/>'))
    assert (game["t0"].speed, game["t29999"].position, game["room"].params["n00001"]) == (
        9,
        (29999, 1),
        29999,
    )
