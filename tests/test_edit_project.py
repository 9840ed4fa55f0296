"""What an edit does to a game's text, and how the editors read it."""

import shutil

import pytest

from authoring import write


@pytest.fixture
def opened(open_project, tmp_path):
    def open_with(text, **others):
        write(tmp_path, text)
        for name, other in others.items():
            path = tmp_path / name.replace("__", "/").replace("_", ".")
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(other if isinstance(other, bytes) else other.encode())
        return open_project(tmp_path)

    return open_with


def names(project, node):
    return [project.node_label(child) for child in project.children(node)]


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("<Thing  AT = '1 2' />", {"at": "it's"}, "<Thing  AT = 'it&apos;s' />"),
        ("<thing at='1' />", {"title": 'a "<&\n'}, "<thing at='1' title='a \"&lt;&amp;&#10;' />"),
        ('<thing title="&#65;"/>', {"title": "A"}, '<thing title="&#65;"/>'),
        ('<thing a="1" b="2" c="3"/>', {"b": None}, '<thing a="1" c="3"/>'),
        ('<thing a="1"\n   b="2" c="3"/>', {"b": None}, '<thing a="1"\n   c="3"/>'),
        ('<thing a="1"\n   b="2"\n   c="3"/>', {"b": None}, '<thing a="1"\n   c="3"/>'),
    ],
)
def test_an_attribute_changes_alone(opened, before, change, after):
    project = opened(f"<game>{before}</game>")
    project.set(project.node_first(project.root), **change)
    assert project.text() == f"<game>{after}</game>"


def test_numbers_keep_their_commas_and_spelling(opened):
    project = opened('<game><image body="0.50,1  2,3"/></game>')
    image = project.node_first(project.root)
    project.need(project.node_set_numbers(image, "body", [0.5, 1, 2.25, 3], 4))
    project.need(project.node_set_numbers(image, "trigger", [1, 2, 3, 4, 5, -6], 6))
    assert project.attributes(image) == {"body": "0.50,1  2.25,3", "trigger": "1 2, 3 4, 5 -6"}


def test_tags_come_and_go_on_their_own_lines(opened):
    first = (
        '<game>\n\t<page name="a">\n\t\t<thing name="b"/> <!-- B. -->\n\t\t<!-- C. -->\n'
        '\t\t<thing name="c"/>\n\t\t<script>on enter: wait 1</script>\n\t</page>\n</game>\n'
    )
    project = opened(first)
    page = project.find("a")
    added = [
        project.add(page, "item", name="d"),
        project.add(page, "background"),
        project.add(page, "spot", before=project.find("c")),
        project.add(project.find("c"), "param"),
    ]
    assert project.text() == (
        '<game>\n\t<page name="a">\n\t\t<background/>\n\t\t<thing name="b"/> <!-- B. -->\n\t\t<spot/>\n'
        '\t\t<!-- C. -->\n\t\t<thing name="c">\n\t\t\t<param/>\n\t\t</thing>\n\t\t<item name="d"/>\n'
        "\t\t<script>on enter: wait 1</script>\n\t</page>\n</game>\n"
    )
    assert all(project.node_remove(node) for node in added)
    assert project.text() == first
    assert not project.project_is_changed()


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("<script/>", "a\n  b", "<script>\n    a\n      b\n  </script>"),
        ("<script>a</script>", "b < c", "<script>b < c</script>"),
        ("<script>a</script>", "a\nb\n", "<script>\n    a\n    b\n  </script>"),
        ("<script>\n\ta \n\n\tb\n</script>", "a \n\nc\n", "<script>\n\ta \n\n\tc\n</script>"),
        ("<script>a</script>", "</script>]]>", "<script><![CDATA[</script>]]]]><![CDATA[>]]></script>"),
        ("<label>a &amp; b</label>", "a < b", "<label>a &lt; b</label>"),
        ("<walk>\n ..\n <!-- x -->\n ##\n</walk>", "..\n#.\n", "<walk>\n ..\n <!-- x -->\n #.\n</walk>"),
        ("<walk>\n ..<!-- x -->\n</walk>", "#.\n", "<walk>\n #.<!-- x -->\n</walk>"),
    ],
)
def test_text_changes_by_lines(opened, before, text, after):
    project = opened(f"<game>\n  {before}\n</game>")
    node = project.node_first(project.root)
    project.need(project.node_set_text(node, text))
    assert project.text() == f"<game>\n  {after}\n</game>"
    assert project.node_text(node).split() == text.split()


def test_a_step_that_fails_is_taken_back_whole(opened):
    project = opened('<game><page name="a"/></game>')
    project.project_begin("Step", None)
    project.add(project.root, "page", name="b")
    project.node_set(project.root, "title", "\x01")
    project.node_remove(0)
    assert not project.project_end()
    assert "a character that markup cannot" in project.project_error()
    assert not project.project_is_changed()
    assert project.project_undo_label() is None
    assert not project.find("b")


def test_steps_join_until_they_are_sealed(opened):
    project = opened("<game/>")
    for title in "abc":
        with project.step("Type", merge="title"):
            project.set(project.root, title=title)
        if title == "b":
            project.project_seal()
    assert project.project_undo() and project.text() == '<game title="b"/>'
    assert project.project_undo() and project.text() == "<game/>"
    assert project.project_redo_label() == "Type"


def test_what_makes_no_sense_is_refused(opened):
    project = opened('<game><page name="a"><thing name="b"/></page></game>')
    page, thing, file = project.find("a"), project.find("b"), project.file()
    for done in [
        project.node_move(page, thing, 0),
        project.node_remove(project.root),
        project.node_set(thing, "a b", "1"),
        project.node_set(12345, "at", "1"),
        project.node_add_markup(page, 0, "<thing>"),
        project.node_add_markup(page, project.root, "<thing/>"),
        project.node_set_text(page, "words"),
        project.file_replace(file, 3, 1000, ""),
        project.file_replace(file, 0, 0, b"\xff"),
        project.project_file("../outside.xml", True),
    ]:
        assert not done
    assert project.project_undo_label() is None


def test_names_are_found_on_their_page_first(opened):
    project = opened(
        '<game><image name="door"/><prototype name="p" speed="3"/><page name="a"><thing name="door"/></page>'
        '<page name="b"><thing name="door" like="p"/></page></game>'
    )
    a, b = project.find("a"), project.find("b")
    door = project.find("door", page=b)
    assert [project.node_parent(project.find("door", page=page)) for page in (0, a, b)] == [a, a, b]
    assert project.node_tag(project.find("door", "image")) == "image"
    assert project.node_inherited(door, "speed", None) == "3"
    project.set(door, name="door_2")
    assert project.find("door_2") == door
    assert project.node_parent(project.find("door", page=b)) == a
    wishes = {
        "door": "door_3",
        " Old well (2)": "Old_well_2",
        "player": "player_2",
        "3": "thing_3",
        "": "thing",
    }
    assert {wish: project.project_fresh_name(None, wish) for wish in wishes} == wishes


def test_an_include_stands_for_its_children_and_paths_follow(opened):
    project = opened(
        '<game>\n <include file="ART\\a.xml"/>\n <page name="p"/>\n</game>',
        art__a_xml='<library>\n <image name="a" file="a.png"/>\n</library>',
        art__a_png=b"",
    )
    assert names(project, project.root) == ["a", "p"]
    added = project.add(project.root, "image", name="b", file="b.png")
    assert '<image name="b" file="../b.png"/>' in project.text("art/a.xml")
    assert project.node_parent(added) == project.root
    image = project.find("a", "image")
    assert project.node_markup(image) == '<image name="a" file="art/a.png"/>'
    project.need(project.node_move(image, project.find("p"), 0))
    assert project.node_get(image, "file") == "art/a.png"


def test_a_file_that_is_included_twice_is_one_text_in_both_places(opened):
    page = '<page name="{}" size="9 9"><include file="both.xml"/></page>'
    project = opened(
        f"<game>{page.format('a')}{page.format('b')}</game>", both_xml='<library><thing name="t"/></library>'
    )
    a, b = project.find("a"), project.find("b")
    things = [project.find("t", page=each) for each in (a, b)]
    assert [project.node_parent(each) for each in things] == [a, b]
    assert [project.preview_node(project.preview_handle(each)) for each in things] == things
    project.set(things[1], name="u")
    project.add(b, "thing", name="own")
    assert (names(project, a), names(project, b)) == (["u"], ["u", "own"])
    assert project.problems == []


def test_includes_may_repeat_but_not_circle(opened):
    twice = {f"f{i}_xml": "<l>" + 2 * f'<include file="f{i + 1}.xml"/>' + "</l>" for i in range(3)}
    project = opened(
        '<game><include file="f0.xml"/></game>', f3_xml='<l><spot/><include file="game.xml"/></l>', **twice
    )
    assert names(project, project.root) == ["spot"] * 8
    assert "cycle" in project.problems[0][3]


def test_markup_that_is_not_well_formed_opens_and_can_be_mended(opened):
    project = opened('<game>\n<page name="a" size="9 9">\n</game>')
    assert project.problems[0][:2] == ("game.xml", 3)
    assert not project.node_set(project.root, "title", "x")
    assert "game.xml:3:" in project.project_error()
    project.need(project.file_set_text(project.file(), '<game>\n<page name="a" size="9 9"/>\n</game>'))
    assert project.problems == []
    assert project.preview_is_current()
    assert project.preview_handle(project.find("a"))


def test_tags_outlast_typing(opened):
    project = opened('<game><page name="a" size="9 9"><thing name="b"/><thing name="c"/></page></game>')
    nodes, file = [project.find(name) for name in "abc"], project.file()
    game = project.preview_game()
    project.need(project.file_set_text(file, project.text().replace("<thing", "<spot <thing", 1)))
    assert (project.preview_game(), project.preview_is_current()) == (game, False)
    assert not project.node_remove(nodes[1])
    project.need(
        project.file_set_text(file, project.text().replace("<spot ", "<spot/>").replace('"c"', '"d"'))
    )
    assert [project.find(name) for name in "abd"] == nodes


def test_places_lead_to_tags_and_back(opened):
    project = opened(
        '<game>\n <page name="é"><thing name="b" script="b.script"/>\n  <script>\n    on enter: wait 1\n'
        "  </script>\n </page>\n</game>",
        b_script="",
    )
    thing, script = project.children(project.find("é"))
    at, text_at = project.node_location(thing), project.node_text_location(script)
    assert (at.line, at.column, text_at.line, text_at.column) == (2, 17, 4, 5)
    assert [project.project_node_at(each) for each in (at, text_at)] == [thing, script]
    assert project.project_node_at([at.file, 3, 1]) == project.find("é")
    assert project.project_node_at([project.file("b.script"), 1, 1]) == thing


@pytest.fixture
def well(open_project, tiny, tmp_path):
    return open_project(shutil.copytree(tiny, tmp_path / "well"))


def test_the_preview_has_unsaved_files_and_minds_no_script(well, tiny, tmp_path, cli):
    shutil.copy(tiny / "yard.png", tmp_path / "new.png")
    file = well.need(well.project_import(tmp_path / "new.png", "art"))
    assert well.project_import(tmp_path / "new.png", "art") == file
    image = well.add(well.root, "image", name="new", file=well.node_path_to(well.root, file))
    drawn = well.add(well.root, "image", name="drawn", size="4 4")
    well.need(well.node_set_text(well.add(drawn, "script"), "on draw: nonsense"))
    well.need(well.file_set_text(well.file("keeper.script"), "on talk:\n    mumble\n"))
    assert well.preview_is_current()
    assert well.preview_frame(image, 0) and well.preview_frame(drawn, 0)
    assert not well.preview_frame(image, 1)
    assert not well.project_load_game()

    problems = well.problems
    well.save()
    told = cli("check", ".", cwd=tmp_path / "well").stderr.replace("./", "")
    assert len(problems) == 2
    assert all(f"{name}:{line}:{column}: {text}" in told for name, line, column, text, _ in problems)


def test_a_new_preview_decodes_only_the_pictures_that_changed(well):
    def loads():
        assert all(well.preview_frame(well.find(name, "image"), 0) for name in ("yard", "oak", "mira"))
        return well.loads(well.preview_game())

    assert loads() == 3
    well.set(well.find("mira"), at="30 160")
    assert loads() == 0
    mask = well.node_file(well.find("oak", "image"), "mask")
    well.need(well.file_set_picture(mask, well.file_picture(mask)))
    assert loads() == 1
    well.set(well.find("yard", "image"), key="#ff00ff")
    assert loads() == 2


def test_five_thousand_objects_move_in_one_step(opened):
    lines = [f'<thing name="t{i}" at="{i} 0"/> <!-- {i} -->\n' for i in range(5000)]
    text = f'<game><page name="p" size="9 9">\n{"".join(lines)}</page></game>'
    project = opened(text)
    things = list(project.children(project.find("p")))
    with project.step():
        for i, thing in enumerate(things):
            project.node_set_numbers(thing, "at", [i, 7], 2)
    assert project.bytes().decode() == text.replace(' 0"', ' 7"')
    assert project.preview_node(project.preview_handle(things[-1])) == things[-1]
    assert project.project_undo() and not project.project_is_changed()
