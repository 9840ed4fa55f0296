"""The objects of Tiled maps as a game's: their kinds, names, shapes, parameters and scripts."""

import re

import numpy as np
import pytest

import libgame as gm
from tiled_maps import FLIP_X, SQUARE, layer, objects, only, properties, run_tiled, tag

POINT = tag("point")
HERO = tag("character", name="hero", at="4 60")


def things(*children, **attributes):
    return objects(*children, name="Things", **attributes)


def typed(*items):
    """Properties, each from its name, its type and its value."""
    return tag("properties", *[tag("property", name=n, type=kind, value=v) for n, kind, v in items])


def script(text):
    return tag("properties", f'<property name="script">{text}</property>')


def write_game(studio, library="", page="", map_name="map.tmx"):
    yard = tag("page", HERO, page, name="yard", map=map_name)
    (studio.folder / "game.xml").write_text(tag("game", library, yard, player="hero"))
    return studio.folder


def play(studio, *children, library="", page="", **attributes):
    studio.write(*children, **attributes)
    return gm.load(write_game(studio, library, page))


def value(game, expression):
    (line,) = game.command(f"print {expression}")[-1:]
    return line


def walk_across(game, y):
    game.player.position = (2, y)
    game.command(f"walk 78 {y}")


# Kinds and names


@pytest.mark.parametrize(
    ("attributes", "inside", "kind", "at"),
    [
        ({"type": "thing", **SQUARE}, "", "thing", (28, 24)),
        ({"class_": "Trigger", **SQUARE}, "", "trigger", (28, 16)),
        ({"type": "spot", **SQUARE}, "", "spot", (28, 16)),
        ({"type": "item", "x": 20.5, "y": 30.25}, POINT, "item", (20.5, 30.25)),
        ({"type": "character", "gid": 1, "x": 16, "y": 32}, "", "character", (24, 32)),
        ({"gid": 2, "x": 16, "y": 32}, "", "weapon", (24, 32)),
        ({"gid": 2, "type": "button", "x": 16, "y": 32}, "", "button", (24, 32)),
        ({"x": 20, "y": 30}, POINT, "spot", (20, 30)),
        (SQUARE, "", "trigger", (28, 16)),
        ({"gid": 1, "x": 16, "y": 32}, "", "thing", (24, 32)),
        ({"gid": 1, "x": 16, "y": 32}, properties(sort=False), "map", (24, 32)),
    ],
)
def test_the_class_or_else_the_form_gives_the_kind(studio, attributes, inside, kind, at):
    sheet = studio.sheet(tag("tile", id=1, type="weapon"))
    game = play(studio, sheet, things(tag("object", inside, name="it", **attributes)))
    assert (value(game, "it.kind"), game["it"].position, game.warnings) == (kind, at, [])


def test_a_prototype_gives_its_image_parameters_and_script(studio):
    picture = studio.picture("guard.png", (10, 20))
    library = tag("image", name="guard", file="guard.png") + tag(
        "prototype",
        tag("param", name="gold", value=1),
        tag("param", name="rank", value=2),
        tag(
            "script", 'on talk:\n    say "{self.gold} {self.rank} {self.speed}"\non look:\n    say "A guard."'
        ),
        name="guard",
        kind="character",
        image="guard",
    )
    own = typed(
        ("gold", "int", 5), ("speed", "float", 12.5), ("script", None, "on look: say &quot;Bram.&quot;")
    )
    bram = tag("object", own, name="bram", type="guard", gid=1, x=32, y=40)
    game = play(studio, studio.sheet(), things(bram), library=library)
    assert game.command("talk bram")[-1] == "5 2 12.5"
    assert game.command("look bram") == ["Bram."]
    seen, drawn = np.asarray(game.screenshot())[20:40, 35:45], np.asarray(picture)
    assert np.array_equal(seen[..., :3], drawn[..., :3])


def test_names_that_are_shared_or_taken_get_their_number(studio):
    written = ["Old Chest", "coin", "coin", "yard", "gem", "cellar", "player", "coin_2"]
    spots = [tag("object", POINT, id=i + 1, name=name, x=i, y=0) for i, name in enumerate(written)]
    studio.write(things(*spots))
    write_game(studio, tag("prototype", name="gem"))
    text = (studio.folder / "game.xml").read_text().replace("</game>", '<page name="cellar"/></game>')
    (studio.folder / "game.xml").write_text(text)
    game = gm.load(studio.folder)
    names = ["Old_Chest", "coin_2_2", "coin_3", "yard_4", "gem_5", "cellar_6", "player_7", "coin_2"]
    assert [(game[name].position[0], game[name].title) for name in names] == list(enumerate(written))


def test_an_unknown_class_is_named_once_and_keeps_its_properties(studio):
    own = properties(speed="fast")
    game = play(
        studio,
        things(*[tag("object", own, name=name, type="triger", **SQUARE) for name in "ab"]),
    )
    assert dict(game["b"].params) == {"class": "triger", "speed": "fast"}
    (warning,) = game.warnings
    assert warning.startswith(studio.place_of('<object name="a"'))
    assert 'did you mean "trigger"' in warning


def test_a_painted_tile_of_a_known_class_is_an_object(studio):
    coin = tag("prototype", name="coin", kind="item", quantity=1)
    sheet = studio.sheet(tag("tile", properties(quantity=3), id=0, type="coin"))
    game = play(studio, sheet, layer(only(2, 1)), library=coin)
    assert np.asarray(game.screenshot())[16:32, 32:48, :3].any()
    game.command("click coin")
    assert value(game, "count(hero, coin)") == "3"
    assert not np.asarray(game.screenshot())[..., :3].any()


def test_hiding_in_tiled_hides_a_picture_but_leaves_an_area_at_work(studio):
    area = tag("object", script("on enter:\n    game.entered = true"), type="trigger", **SQUARE)
    shown = tag("object", properties(visible=True), name="shown", type="thing", gid=1)
    game = play(studio, studio.sheet(), things(area, shown, tag("object", name="ghost", gid=1), visible=0))
    walk_across(game, 12)
    assert (game.params["entered"], game["ghost"].visible, game["shown"].visible) == (True, False, True)


@pytest.mark.parametrize(
    ("layout", "at"),
    [
        ({}, (32 + 3, 16 + 5)),
        ({"orientation": "isometric", "tilewidth": 32}, (4 * 16 + (2 - 1) * 16 + 3, (2 + 1) * 8 + 5)),
        ({"orientation": "staggered"}, (35, 21)),
        ({"orientation": "hexagonal", "hexsidelength": 8}, (35, 21)),
        ({"orientation": "oblique", "skewx": 4}, (35 + 4, 21)),
    ],
)
def test_positions_in_each_orientation(studio, layout, at):
    game = play(studio, things(tag("object", POINT, name="it", x=32, y=16), offsetx=3, offsety=5), **layout)
    assert game["it"].position == at


# Shapes


@pytest.mark.parametrize(
    ("inside", "attributes", "hit", "missed"),
    [
        ("", SQUARE, 12, 26),
        (tag("ellipse"), {"x": 16, "y": 8, "width": 40, "height": 30}, 20, 40),
        (tag("polygon", points="0,0 30,0 0,30"), {"x": 16, "y": 8}, 30, 40),
        (tag("polyline", points="0,0 10,20"), {"x": 40, "y": 8}, 20, 30),
        ("", {"x": 40, "y": 8, "width": 30, "height": 4, "rotation": 60}, 30, 40),
        ("", {"gid": 1, "x": 32, "y": 32}, 20, 34),
    ],
)
def test_a_triggers_shape_is_its_area(studio, inside, attributes, hit, missed):
    counts = script("on enter:\n    self.count += 1")
    area = tag("object", counts, inside, name="it", type="trigger", **attributes)
    game = play(studio, studio.sheet(), things(area))
    walk_across(game, missed)
    assert value(game, "it.count") == "none"
    walk_across(game, hit)
    assert value(game, "it.count") == "1"


def test_an_isometric_rectangle_is_a_diamond(studio):
    counts = script("on enter:\n    self.count += 1")
    area = tag("object", counts, name="it", type="trigger", x=16, y=16, width=16, height=16)
    game = play(studio, things(area), orientation="isometric", tilewidth=32)
    for at, count in ((52, 18), "none"), ((76, 30), "none"), ((52, 24), "1"):
        game.player.position = at
        game.tick(1)
        assert value(game, "it.count") == count


def is_free(game, point):
    return game.pages[0].find_path(game.player.position, point) is not None


@pytest.mark.parametrize(("own", "blocks"), [("", True), (properties(collision=False), False)])
def test_a_things_shape_is_a_body_that_goes_with_it(studio, own, blocks):
    door = tag("object", own, name="door", type="thing", x=32, y=-8, width=8, height=90)
    game = play(studio, things(door))
    assert is_free(game, (70, 30)) != blocks
    game["door"].visible = False
    assert is_free(game, (70, 30))


def test_a_tiles_shapes_are_its_objects_body_flipped_and_stretched(studio):
    shapes = [tag("object", x=0, y=y, width=4, height=4) for y in (0, 12)]
    sheet = studio.sheet(tag("tile", objects(*shapes, name=None), id=0))
    rock = tag("object", name="rock", gid=1 | FLIP_X, x=16, y=40, width=48, height=32)
    game = play(studio, sheet, things(rock))
    assert [is_free(game, (x, 24)) for x in (22, 46, 58, 70)] == [True, True, False, True]
    assert game["yard"].ground_at((58, 24)) == "flat"


def test_a_character_patrols_its_line(studio):
    line = tag("polyline", points="0,0 30,0 30,20")
    game = play(studio, things(tag("object", line, name="cat", type="character", x=10, y=10)))
    corners = [(10, 10), (40, 10), (40, 30)]
    visited = [game["cat"].position]
    for _ in range(200):
        game.tick(1)
        if game["cat"].position in corners and game["cat"].position != visited[-1]:
            visited.append(game["cat"].position)
    assert visited[:5] == [*corners, (40, 10), (10, 10)]


# Parameters and scripts


def test_properties_become_parameters(studio):
    studio.picture("note.png", (1, 1))
    more = """<property name="long story">one\ntwo</property>
        <property name="stats" type="class">
        <properties><property name="hp" type="int" value="7"/></properties></property>
        <property name="loot" type="list"><item type="int" value="1"/><item value="gem"/></property>
        <property name="note" type="file" value="note.png"/>
        <property name="hue" type="color" value="#80102030"/>
        <property name="nobody" type="object" value="0"/></properties>"""
    listed = properties(wet=True, level=3, pace=1.5, code="007").replace("</properties>", more)
    game = play(studio, listed, things(tag("object", listed, POINT, name="it", type="thing")))
    expected = {"wet": True, "level": 3, "pace": 1.5, "code": "007", "long_story": "one\ntwo", "stats_hp": 7}
    expected.update(loot=[1, "gem"], note="note.png", hue="#80102030")
    assert dict(game["yard"].params) == dict(game["it"].params) == expected
    assert game.warnings == []


def test_properties_that_are_attributes(studio):
    own = typed(
        ("Title", None, "Rex"), ("tint", "color", "#ff102030"), ("follows", "object", 2), ("reach", "int", 4)
    )
    game = play(studio, things(tag("object", own, name="dog", type="character"), tag("object", POINT, id=2)))
    assert [value(game, f"dog.{name}") for name in ("title", "tint", "follows")] == [
        "Rex",
        "#102030",
        "object_2",
    ]
    assert dict(game["dog"].params) == {"reach": 4}


def door_and_mat():
    leads = typed(("to", "object", 9), ("script", None, "on click: move player to self.to"))
    door = tag("object", leads, name="door", type="thing", **SQUARE)
    return typed(("home", "object", 9)), things(door, tag("object", POINT, id=9, x=70, y=50))


def test_an_object_property_is_that_object_and_survives_a_save(studio):
    game = play(studio, *door_and_mat())
    game.tick(1)
    before = game.hash()
    game.save(studio.folder / "a.save")
    game.command("click door")
    assert game.player.position == game["yard"].params["home"].position == (70, 50)
    game.command(f"load {studio.folder / 'a.save'}")
    assert game.hash() == before
    assert game["door"].params["to"] == game["object_9"]


def test_a_tile_a_template_and_an_object_each_override_the_last(studio):
    studio.sheet(tag("tile", properties(a=1, b=1, c=1), id=2, type="item"), source="sets/a.tsx")
    (studio.folder / "sets/use.script").write_text('on look:\n    say "{self.a}{self.b}{self.c} {self.art}"')
    inherited = typed(
        ("b", "int", 2), ("c", "int", 2), ("script", "file", "use.script"), ("art", "file", "sheet1.png")
    )
    (studio.folder / "sets/gem.tx").write_text(
        tag(
            "template",
            tag("tileset", firstgid=1, source="a.tsx"),
            tag("object", inherited, name="gem", gid=3),
        )
    )
    game = play(studio, things(tag("object", properties(c=3), template="sets/gem.tx", x=16, y=32)))
    assert game.command("look gem")[-1] == "123 sets/sheet1.png"
    assert np.array_equal(
        np.asarray(game.screenshot())[16:32, 16:32, :3], np.asarray(studio.tiles[2])[..., :3]
    )


def test_a_json_template(studio):
    studio.sheet(source="a.tsx")
    (studio.folder / "gem.tj").write_text(
        """{"type": "template", "tileset": {"firstgid": 1, "source": "a.tsx"},
        "object": {"gid": 2, "name": "gem",
        "type": "item", "width": 16, "height": 16,
        "properties": [{"name": "worth", "type": "int", "value": 4}]}}"""
    )
    game = play(studio, things(tag("object", template="gem.tj", x=16, y=32)))
    assert (game["gem"].kind, game["gem"].position, game["gem"].params["worth"]) == ("item", (24, 32), 4)


def test_a_map_that_tiled_saves_as_json_is_the_same_game(studio):
    listed, shapes = door_and_mat()
    rock = tag(
        "object", script("on look:\n    say &quot;Hard.&quot;"), id=3, name="rock", type="thing", gid=1, y=9
    )
    game = play(studio, listed, studio.sheet(), shapes, things(rock))
    run_tiled("tiled", "--export-map", "json", studio.path, studio.folder / "map.tmj", folder=studio.folder)
    other = gm.load(write_game(studio, map_name="map.tmj"))
    for command in "look rock", "click door", "hash":
        assert other.command(command) == game.command(command)


def test_the_pages_script_overrides_the_maps(studio):
    mine = tag("script", "on ring:\n    game.rung = 2")
    game = play(studio, script("on enter:\n    send ring to self\non ring:\n    game.rung = 1"), page=mine)
    game.tick(1)
    assert game.params["rung"] == 2


def test_check_sees_a_maps_objects(studio, cli):
    studio.write(things(tag("object", properties(gold=1), POINT, name="well")))
    write_game(studio, page=tag("script", "on enter:\n    walk player to well\n    game.gold = well.gold"))
    assert cli("check", studio.folder).stderr == ""
    write_game(studio, page=tag("script", "on enter:\n    walk player to wel"))
    with pytest.raises(gm.DataError, match=r'game\.xml:\d+:\d+: .*did you mean "well"'):
        gm.check(studio.folder)


FAULTS = {
    "script": (script("on click:\n    say 1\n    remove nobody"), {}, "nobody", "nobody"),
    "syntax": (script("on click:\n    sya 1"), {}, "sya", "say"),
    "script file": (typed(("script", "file", "gone.script")), {}, 'value="gone', "gone.script"),
    "attribute": (properties(speed="fast"), {}, '<property name="speed', "must be one number"),
    "image": (properties(image="wel"), {}, '<property name="image', 'no image "wel"'),
    "tile": ("", {"gid": 99}, "<object type", "tile 99, which no tileset has"),
    "far": ("", {"x": 1000001}, 'x="1000001', "must be a number"),
    "vast": ("", {"width": 40000, "height": 4}, "<object type", "at most 32768 a side"),
    "stretched": ("", {"gid": 1, "width": 40000, "height": 4}, "<object type", "at most 32768 a side"),
}


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.parametrize("alone", [True, False])
def test_a_fault_names_its_place_in_the_map(studio, name, alone):
    inside, attributes, culprit, cause = FAULTS[name]
    path = studio.write(studio.sheet(), things(tag("object", inside, type="thing", name="it", **attributes)))
    with pytest.raises(gm.DataError) as caught:
        gm.check(path if alone else write_game(studio, page=tag("script", "on enter:\n    hide it")))
    assert re.fullmatch(f"{re.escape(studio.place_of(culprit))}.*{cause}.*", str(caught.value))


def test_a_fault_in_a_json_script_names_the_property_and_the_scripts_line(studio):
    path = studio.folder / "map.tmj"
    path.write_text(
        '{"type": "map", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, '
        '"layers": [], "properties":\n'
        '[{"name": "script", "type": "string", "value": "on enter:\\n    say 1\\n    remove nobody"}]}'
    )
    with pytest.raises(gm.DataError, match=r"map\.tmj:2:\d+: script:3:12: .*nobody"):
        gm.check(path)


def test_a_name_that_the_page_has_too_is_a_fault(studio):
    with pytest.raises(gm.DataError, match=r"already the name of the <spot> at .*map\.tmx:2"):
        play(studio, things(tag("object", POINT, name="hero")))


def thing(*children, **attributes):
    return things(tag("object", *children, **{"type": "thing", **attributes}))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (things(tag("object", **SQUARE), tag("object", **SQUARE)), "does nothing"),
        (thing(typed(("script", "file", "sheet1.png")), type=None), "give the object a class"),
        (thing(typed(("script", None, "chest.lua"))), "another language"),
        (thing(typed(("friend", "object", 77))), "no such object"),
        (thing(typed(("art", "file", "gone.png"))), "gone.png"),
        (thing(typed(("big", "float", "1e99"))), "too large"),
        (thing(typed(("odd", "vector", "1 2"))), "cannot hold"),
        (thing(properties(x=1)), "rename it"),
        (thing(tag("ellipse"), type="map", **SQUARE), "upright rectangle"),
        (thing(tag("text", "Inn", halign="justify"), **SQUARE), "justified"),
        (things(tag("object", gid=1, name="a"), tag("object", gid=1, name="b"), parallaxx=2), "no parallax"),
        (layer(only(1, 1), properties(sort=True), parallaxx=2), "cannot sort"),
    ],
    ids=lambda each: "" if "<" in each else each,
)
def test_what_is_not_supported_is_named_once(studio, body, cause):
    (warning,) = gm.load(studio.write(studio.sheet(), body)).warnings
    assert re.match(f"{re.escape(str(studio.path))}:\\d+:\\d+: warning: .*{cause}", warning)


# Maps by themselves, and in code


@pytest.mark.parametrize(
    "marks",
    [{"name": "player"}, {"name": "Start"}, {"type": "spawn"}, {"name": "player", "type": "character"}],
)
def test_a_map_says_where_its_player_starts(studio, marks):
    game = gm.load(studio.write(things(tag("object", POINT, x=12, y=40, **marks))))
    assert (game.player.name, game.player.position) == ("player", (12, 40))
    assert np.asarray(game.screenshot())[16:40, 4:20, :3].any()


def test_a_host_adds_a_map_with_its_objects(studio):
    game = gm.Game()
    yard = game.add_page("yard", map=studio.write(*door_and_mat()))
    hero = yard.add_character("hero", at=(4, 60), player=True)
    game.command("click door")
    assert hero.position == yard.params["home"].position == (70, 50)

    with pytest.raises(gm.Error, match=r"map\.tmx:\d+:\d+: play has begun"):
        game.add_page("late", map=studio.path)
    mat = tag("object", id=1, name="mat", gid=1, x=16, y=32)
    late = game.add_page("late", map=studio.write(typed(("home", "object", 1)), studio.sheet(), things(mat)))
    game.save(studio.folder / "a.save")
    game.command(f"load {studio.folder / 'a.save'}")
    assert game["late"].params["home"] == game["mat"]
    assert np.asarray(game["late"].screenshot())[16:32, 16:32, :3].any()
    assert late.name == "late"


def test_every_public_map_with_objects_plays(test_data):
    maps = [path for path in (test_data / "tiled").rglob("*.tmx") if b"<object " in path.read_bytes()]
    assert len(maps) > 10
    for path in maps:
        game = gm.load(path)
        game.tick(2)
        assert game.screenshot().size == game.size, path


def test_a_pack_holds_what_properties_name_and_plays_the_same(studio, cli, tmp_path_factory):
    sheet = studio.sheet(source="sets/a.tsx")
    studio.picture("note.png", (1, 1))
    (studio.folder / "sets/use.script").write_text('on look:\n    say "{self.art}"')
    own = typed(("script", "file", "use.script"), ("art", "file", "../note.png"))
    (studio.folder / "sets/gem.tx").write_text(tag("template", tag("object", own, name="gem", type="item")))
    game = play(studio, sheet, things(tag("object", template="sets/gem.tx", gid=1, x=16, y=32)))
    path = tmp_path_factory.mktemp("packed") / "game.pak"
    assert cli("pack", studio.folder, path).returncode == 0
    packed = gm.load(path)
    assert packed.command("look gem")[-1] == game.command("look gem")[-1] == "note.png"
    assert (packed.hash(), packed.warnings) == (game.hash(), [])
    assert np.array_equal(packed.screenshot(), game.screenshot())
