"""Each slip in a data file gives one fault, at its place, that says how to mend it."""

import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, faults, in_game, in_page, write

WELL = '<image name="well" file="well.png"/>'


@pytest.fixture
def folder(tmp_path):
    Image.new("RGB", (32, 16), "white").save(tmp_path / "well.png")
    Image.new("1", (5, 5), 1).save(tmp_path / "mask.png")
    write(tmp_path, "not a picture", "notes.txt")
    return tmp_path


def image(attributes="", inside=""):
    """An image that others depend on, so that a fault in it has the chance to spread."""
    return in_page(
        f'<image name="a" {attributes}>{inside}</image><background image="a"/><thing image="a"/>'
        '<image name="b" from="a" mask="mask.png"/>'
    )


def sheet(inside):
    return image('file="well.png" grid="16 16"', inside)


NEAR_NAMES = [
    (in_page('▸<imgae name="a" file="well.png"/><thing image="a"/>'), "image"),
    ('<game player="me">▸<paeg name="a"><character name="me"/></paeg></game>', "page"),
    ('<game player="me"><page name="a">▸<charcter name="me"/></page></game>', "character"),
    ('<game>▸<inclde file="pages.xml"/></game>', "include"),
    ('<game>▸<grond name="a" symbol="~"/><page name="a"><walk>~</walk></page></game>', "ground"),
    ("▸<gmae/>", "game"),
    (image('▸flie="well.png"'), "file"),
    (image('file="well.png" ▸gird="16 16"', '<action name="a" frames="1"/>'), "grid"),
    (image('▸file="wel.png"', '<action name="a" frames="1"/>'), "well.png"),
    (in_page('<image ▸nmae="a" file="well.png"/><thing image="a"/>'), "name"),
    (in_page(WELL + '<thing ▸image="wlel"/>'), "well"),
    (in_page(WELL + '<background ▸image="Well"/>'), "well"),
    (in_page(WELL + '<image name="a" ▸from="wel" mask="mask.png"/>'), "well"),
    (in_page('<prototype name="guard"/><thing ▸like="gaurd"/>'), "guard"),
    (in_page('<prototype name="a" ▸kind="charater"><item/></prototype><character like="a"/>'), "character"),
    (in_page('<thing ▸facing="lfet"/>'), "left"),
    (in_game('<sound name="waltz" file="notes.txt"/><page name="a" ▸music="walz"/>'), "waltz"),
    ('<game ▸player="mria"><page name="yard"><character name="mira"/></page></game>', "mira"),
    ('<game ▸player="mira of yrad"><page name="yard"><character name="mira"/></page></game>', "yard"),
]

FAULTS = [
    ("▸<game/>", "no page"),
    ("▸<map/>", ".tmx"),
    ('<game ▸format="2" future="1"><later/></game>', "newer libgame"),
    ('<game ▸format="one"><page name="a"/></game>', "write 1"),
    ('<game ▸seed="18446744073709551616"><page name="a"/></game>', "whole number"),
    ('<game ▸size="320x200"><page name="a"/></game>', '"320 200"'),
    ('<game ▸size="16385 1"><page name="a"/></game>', "16384"),
    ('<game ▸player="a"><page name="p"><thing name="a"/></page></game>', "<thing>"),
    ('<game ▸player="a"><prototype name="a" kind="character"/><page name="p"/></game>', "<prototype>"),
    ('<game ▸player="a in p"><page name="p"/></game>', "mira of yard"),
    (
        '<game ▸player="a of q"><page name="p"><character name="a"/></page><page name="q"/></game>',
        "that page",
    ),
    (
        '<game ▸player="a"><page name="p"><character name="a"/></page>'
        '<page name="q"><character name="a"/></page></game>',
        '"a of q"',
    ),
    # The shape of the tree.
    (in_page("▸<banana/>"), "<page> holds image,"),
    (in_page('<image name="a" ▸src="well.png"/><thing image="a"/>'), "it takes name, file,"),
    (in_page('<image ▸id="a" file="well.png"/><thing image="a"/>'), "it takes name, file,"),
    (in_page('<script ▸src="a"/>'), "it takes none"),
    (in_game("▸<thing/>"), "put it in a <page>"),
    (in_page("<thing>▸<item/></thing>"), "<character>"),
    (in_page("<character><item>▸<item/></item></character>"), "<character>"),
    (in_page("<character>▸<character/></character>"), "put it in a <page>"),
    (in_page("<thing/>\n  ▸oops <thing/>"), '"oops'),
    (in_page("▸<spot/>"), 'name="..." and at="..."'),
    (in_page('▸<param name="a"/>'), 'value="..."'),
    (in_game("▸<page/>"), 'name="..."'),
    (in_game("▸<include/>"), 'file="..."'),
    # Names.
    (in_page('<thing ▸name="old well"/>'), "letters, digits and _"),
    (in_page('<image ▸name="a-b" file="well.png"/><thing image="a-b"/>'), "letters, digits and _"),
    (in_page('<param ▸name="" value="1"/>'), "letters, digits and _"),
    (in_page('<thing name="a"/>\n<spot ▸name="a" at="0 0"/>'), "game.xml:2"),
    (in_page('<thing ▸name="room"/>'), "<page>"),
    (in_page('<thing ▸name="a"/><prototype name="a"/>'), "<prototype>"),
    (in_page('<thing name="a"/><character><item ▸name="a"/></character>'), "<thing>"),
    (in_game('<page name="p"><thing name="a"/></page><item ▸name="a"/>'), "<thing>"),
    (in_game('<page name="p"><thing name="a"/></page><page ▸name="a"/>'), "<thing>"),
    (in_game(WELL + '<image ▸name="well" file="well.png"/>'), "<image>"),
    (in_game('<sound name="a" file="notes.txt"/><sound ▸name="a" file="notes.txt"/>'), "<sound>"),
    (
        in_game('<param name="a" value="1"/><param name="b" value="1"/><param ▸name="a" value="2"/>'),
        "<param>",
    ),
    (in_page('<thing ▸image="well.png"/>'), "not a file's"),
    # Objects.
    (in_page('<thing ▸at="1"/>'), "two numbers"),
    (in_page('<thing ▸at="1,5 2,5"/>'), "two numbers"),
    (in_page('<thing ▸at="1-2"/>'), "two numbers"),
    (in_page('<thing ▸at="1 99999999999999999999"/>'), "two numbers"),
    (in_page('<thing ▸velocity="0 -1000000.1"/>'), "1000000"),
    (in_page('<thing ▸speed="1,5"/>'), "with a point"),
    (in_page('<thing ▸speed="-1"/>'), "from 0 to 100000"),
    (in_page('<thing ▸radius="1025"/>'), "from 0 to 1024"),
    (in_page('<thing ▸visible="maybe"/>'), "true or false"),
    (in_page('<thing ▸notices="some"/>'), "players all"),
    (in_page('<thing ▸area="0 0 1 1"/>'), "trigger"),
    (in_page('<trigger ▸area="0 0 0 1"/>'), "above 0"),
    (in_page('<prototype name="a" ▸like="a"/><thing like="a"/>'), "cycle"),
    (in_page('<prototype name="a" like="b"/><prototype name="b" ▸like="a"/>'), "cycle"),
    (in_page('<prototype name="a" kind="character"><item ▸like="a"/></prototype>'), "cycle"),
    (in_page('<prototype name="a">▸<item/></prototype><thing like="a"/>'), 'kind="character"'),
    (in_page('<prototype name="a" kind="character"><item/></prototype><item ▸like="a"/>'), "carries"),
    # Images.
    (in_page('▸<image name="a"/>'), 'needs file="..."'),
    (in_page(WELL + '▸<image name="a" from="well"/>'), 'mask="..."'),
    (image('▸file="notes.txt"'), "notes.txt"),
    (image('file="well.png" ▸from="well" mask="mask.png"'), "one or the other"),
    (image('file="well.png" ▸at="1 1"'), "anchor"),
    (image('file="well.png" ▸key="pink"'), "#ff00ff"),
    (image('file="well.png" ▸grid="33 16"', '<action name="a" frames="1"/>'), "32 by 16"),
    (image('file="well.png" ▸grid="0 0"'), "from 1"),
    (image('file="well.png" ▸anchor="0.5 1"'), "whole"),
    (image('file="well.png" ▸body="0 0, 1 1, 2"'), "pairs"),
    (image('file="well.png" ▸trigger="0 0, 1 1"'), "from 3"),
    (image(f'file="well.png" ▸body="{"1 1 " * 1025}"'), "1024"),
    (image('file="well.png" ▸foundation="0 0, 9 0, 5 1, 12 0"'), "turns back"),
    (
        in_page('<image name="a" from="b" mask="mask.png"/><image name="b" ▸from="a" mask="mask.png"/>'),
        "cycle",
    ),
    (in_page(WELL + '<image name="a" from="well" mask="mask.png" ▸at="28 0"/>'), "over the edge"),
    (in_page(WELL + '<image name="a" from="well" mask="mask.png" ▸grid="1 1"/>'), "one frame"),
    (sheet('<action name="a" ▸frames="0-2"/>'), "0 to 1"),
    (sheet('<action name="a" frames="0" ▸fps="0"/>'), "0.001 to 1000"),
    (
        sheet('<action name="a" frames="0" facing="s"/>▸<action name="a" frames="1" facing="down"/>'),
        "already",
    ),
    (sheet('<action name="a" frames="0"/><action name="a" frames="1" ▸facing="x"/>'), "not a facing"),
    (sheet("".join(f'{"▸" * (i == 1024)}<action name="a{i}" frames="0"/>' for i in range(1030))), "1024"),
    # Pages and their ground.
    (in_game('<page name="a" ▸size="65537 8"><walk>..</walk></page>'), "65536"),
    (in_game(WELL + '▸<page name="a"><background image="well" at="65536 0"/></page>'), "65568 by 16"),
    (in_game(WELL + '▸<page name="a"><background image="well" at="0 -16"/></page>'), "32 by 0"),
    (in_game('<page name="a" ▸map="no.tmx"><walk file="mask.png"/></page>'), "no.tmx"),
    (in_page("▸<walk> </walk>"), "rows of text"),
    (in_page('▸<walk file="well.png">....</walk>'), "not both"),
    (in_page('<walk file="well.png"/>▸<walk file="well.png"/>'), "keep one"),
    (in_page('<walk ▸file="mask.png"/>'), "5 by 5"),
    (in_page("<walk>\n  ....\n  ▸...\n</walk>"), "row 2"),
    (in_page("<walk>\n  ▸...\n  ...\n</walk>"), "has 4 by 2"),
    (in_page("<walk>\n  ....\n  .▸xx.\n</walk>"), '"x"'),
    (in_game(f'<page name="a"><walk>▸{"." * 8193}</walk></page>'), "8192"),
    (in_game('<ground name="a" ▸symbol="~~"/><page name="a"><walk>~</walk></page>'), "one character"),
    (in_game('<ground name="a" ▸cost="0"/>'), "0.1 to 1000"),
    (in_game('▸<ground name="a" symbol="#"/>'), '"obstacle" already'),
    (in_game('<ground name="grass"/><ground ▸name="grass"/>'), "<ground>"),
    (in_game("".join(f'{"▸" * (i == 61)}<ground name="g{i}"/>' for i in range(62))), "at most 64"),
]


def near_mark(value):
    start = max(value.find("▸"), 0)
    return ascii(value[start : start + 30])


@pytest.mark.parametrize(("text", "meant"), NEAR_NAMES, ids=near_mark)
def test_misspellings_get_the_near_name(folder, text, meant):
    assert_fault(folder, write(folder, text), f'did you mean "{meant}"?')


@pytest.mark.parametrize(("text", "words"), FAULTS, ids=near_mark)
def test_one_slip_gives_one_fault(folder, text, words):
    assert_fault(folder, write(folder, text), words)


def test_one_run_reports_all_faults_in_all_files(folder, cli):
    places = write(folder, '<x>\n<image name="a" ▸file="no.png" ▸key="x"/>▸<wat/></x>', "art/images.xml")
    places += write(
        folder, in_page('<include file="art/images.xml"/><thing ▸at="x" ▸sped="1"/>\n<item ▸image="zebra"/>')
    )
    result = cli("check", folder)
    assert result.returncode == 1
    assert sorted(line.split(": ")[0] for line in result.stderr.splitlines() if ".xml:" in line) == sorted(
        places
    )


def test_names_are_not_missed_while_a_file_is_unread(folder):
    places = write(folder, "<x>\n<image name=▸a/></x>", "images.xml")
    write(folder, '<game player="me"><include file="images.xml"/><item image="a" like="b"/></game>')
    assert_fault(folder, places, "no quotes")


@pytest.mark.parametrize(
    ("markup", "words"),
    [('<thing ▸at="x"/>', "two numbers"), ('<image ▸name="a" file="well.png"/>', "included twice")],
)
def test_a_file_included_again_repeats_no_fault(folder, markup, words):
    places = write(folder, f"<x>{markup}</x>", "kit.xml")
    write(folder, in_page('<include file="kit.xml"/>' * 3))
    assert_fault(folder, places, words)


def test_a_cycle_of_includes(folder):
    places = write(folder, '<x><include ▸file="../game.xml"/></x>', "parts/a.xml")
    write(folder, in_game('<include file="parts/a.xml"/>'))
    assert_fault(folder, places, "cycle")


@pytest.mark.parametrize(("files", "times", "words"), [(33, 1, "32 includes deep"), (30, 10, "16 MiB")])
def test_includes_are_held_in(folder, files, times, words):
    for i in range(files):
        write(
            folder,
            "<x>" + f'<include file="{i + 1}.xml"/>' * times * (i + 1 < files) + "<item/></x>",
            f"{i}.xml",
        )
    write(folder, in_game('<include file="0.xml"/>'))
    (fault,) = faults(folder)
    assert words in fault


def test_a_chain_of_cutouts_is_held_in(folder):
    cuts = "".join(
        f'<image name="c{i + 1}" {"▸" * (i == 16)}from="c{i}" mask="mask.png"/>' for i in range(40)
    )
    assert_fault(folder, write(folder, in_game('<image name="c0" file="well.png"/>' + cuts)), "16 cut-outs")


def test_copies_are_held_in(folder):
    prototype = f'<prototype name="a"><param name="a" value="{"x" * (1 << 20)}"/></prototype>'
    write(folder, in_page(prototype + '<thing like="a"/>' * 100_000))
    (fault,) = faults(folder)
    assert "512 MiB" in fault


def test_the_list_of_faults_ends(folder):
    prototypes = "".join(f'<prototype name="guard{i}"/>' for i in range(2000))
    write(folder, in_page(prototypes + "".join(f'<thing like="gaurd{i}"/>' for i in range(50_000))))
    listed = faults(folder)
    assert len(listed) == 201
    assert listed[199].endswith('did you mean "guard199"?')
    assert "not listed" in listed[200]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (in_game('▸<ground name="gras" cost="2"/>'), 'did you mean "grass"?'),
        (in_game('<param name="a" ▸value="True"/>'), "lower case"),
    ],
)
def test_doubts_are_warnings(folder, text, words):
    (place,) = write(folder, text)
    (warning,) = gm.load(folder).warnings
    assert warning.startswith(f"{place}: warning: ")
    assert words in warning
