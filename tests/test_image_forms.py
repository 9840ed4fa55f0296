"""Parts, layers, found frames, cycles, scripts and fonts, in markup and from a host."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, in_game, load, write

SHEET = '<image name="sheet" file="sheet.png" grid="4 4"/>'
DRAWN = '<image name="drawn" size="4 4"><script>on draw: pass</script></image>'
FIGURES = [(1, 1, 4, 2), (7, 0, 2, 6)]


@pytest.fixture(autouse=True)
def pixels(tmp_path, monkeypatch):
    """Writes the art, and gives the sheet's pixels."""
    monkeypatch.chdir(tmp_path)
    dice = np.random.default_rng(4)
    sheet = dice.integers(1, 256, (8, 12, 3), dtype=np.uint8)
    Image.fromarray(sheet).save("sheet.png")
    Image.fromarray(sheet).quantize(64).save("palette.png")
    loose = np.zeros((8, 12, 4), np.uint8)
    Image.fromarray(loose).save("clear.png")
    for x, y, w, h in FIGURES:
        loose[y : y + h, x : x + w] = 255
    Image.fromarray(loose).save("loose.png")
    first, *rest = (Image.fromarray(np.roll(sheet, step)) for step in range(4))
    first.save("film.gif", save_all=True, append_images=rest, duration=100, loop=0)
    return sheet


def both(folder, markup, image):
    """A loaded game and a built one, in which the object `a` shows the image `it` at the top left."""
    page = '<page name="p" size="16 16"><thing name="a" image="it"/></page>'
    loaded = load(folder, f"<game>{SHEET}{markup}{page}</game>")
    built = gm.Game(size=(16, 16))
    built.add_page("p").add_thing("a", image=image)
    for game in loaded, built:
        game["a"].position = game.find_image("it").anchor
    return loaded, built


def view(game, frame=0):
    game["a"].frame = frame
    return np.asarray(game.screenshot())[..., :3]


def laid(*pieces):
    canvas = np.zeros((16, 16, 3), np.uint8)
    for piece, x, y in pieces:
        canvas[y : y + len(piece), x : x + len(piece[0])] = piece
    return canvas


def sheet():
    return gm.Image("sheet.png", grid=(4, 4))


def test_a_rectangle_may_have_a_grid_of_its_own(tmp_path, pixels):
    markup = '<image name="it" from="sheet" rect="3 1 6 5" grid="3 5"/>'
    for game in both(tmp_path, markup, gm.Image(sheet(), name="it", rect=(3, 1, 6, 5), grid=(3, 5))):
        assert (view(game, 1) == laid((pixels[1:6, 6:9], 0, 0))).all()


def test_a_frame(tmp_path, pixels):
    for game in both(
        tmp_path, '<image name="it" from="sheet" frame="4"/>', gm.Image(sheet(), name="it", frame=4)
    ):
        assert (view(game) == laid((pixels[4:8, 4:8], 0, 0))).all()


def test_layers_go_through_their_frames_together(tmp_path, pixels):
    markup = (
        '<image name="it"><layer image="sheet"/><layer image="pair" at="3 5"/></image>'
        '<image name="pair" from="sheet" rect="0 0 4 2" grid="2 2"/>'
    )
    pair = gm.Image(sheet(), rect=(0, 0, 4, 2), grid=(2, 2))
    for game in both(tmp_path, markup, gm.Image(name="it", layers=[sheet(), (pair, (3, 5))])):
        assert (game.find_image("it").size, game.find_image("it").frames) == ((5, 7), 6)
        assert (view(game, 5) == laid((pixels[4:8, 8:12], 0, 0), (pixels[0:2, 2:4], 3, 5))).all()


def test_found_frames_stand_at_the_bottom_centre(tmp_path):
    markup = '<image name="it" file="loose.png" grid="auto"/>'
    games = [*both(tmp_path, markup, gm.Image("loose.png", name="it", grid="auto"))]
    games += both(tmp_path, markup, gm.Image(gm.Picture.load("loose.png"), name="it", grid="auto"))[1:]
    for game in games:
        assert (game.find_image("it").size, game.find_image("it").frames) == ((4, 6), 2)
        assert (view(game, 0) == laid((np.full((2, 4, 3), 255), 0, 4))).all()
        assert (view(game, 1) == laid((np.full((6, 2, 3), 255), 1, 0))).all()


def test_a_gap_joins_pieces(tmp_path):
    markup = '<image name="it" file="loose.png" grid="Auto" gap="2"/>'
    for game in both(tmp_path, markup, gm.Image("loose.png", name="it", grid="auto", gap=2)):
        assert (game.find_image("it").size, game.find_image("it").frames) == ((8, 6), 1)


def test_cycles_come_round(tmp_path):
    markup = '<image name="it" file="palette.png"><cycle colors="0-59" fps="-60"/></image>'
    seen = []
    for game in both(tmp_path, markup, gm.Image("palette.png", name="it", cycles=[(0, 59, -60)])):
        seen.append([(view(game).tobytes(), game.tick(20))[0] for _ in range(4)])
    assert seen[0] == seen[1]
    assert (len(set(seen[0])), seen[0][0]) == (3, seen[0][3])


def test_what_is_made_from_an_animation_has_its_length(tmp_path):
    markup = (
        '<image name="it"><layer image="sheet"/><layer image="part"/></image>'
        '<image name="part" from="film" rect="0 0 2 2"/><image name="film" file="film.gif" loop="false"/>'
    )
    part = gm.Image(gm.Image("film.gif", loop=False), rect=(0, 0, 2, 2))
    for game in both(tmp_path, markup, gm.Image(name="it", layers=[sheet(), part])):
        assert (game["a"].length, game["a"].loop) == (0.4, False)


def test_a_hosts_picture_may_be_animated():
    game = gm.Game(size=(16, 16))
    thing = game.add_page("p").add_thing(
        "a", image=gm.Picture.load("film.gif", engine=game.engine), at=(6, 8)
    )
    game.tick(13)
    with Image.open("film.gif") as film:
        film.seek(2)
        assert (view(game) == laid((np.asarray(film.convert("RGB")), 0, 0))).all()
    assert thing.length == 0.4


def test_images_keep_their_files_beside_a_kind_that_a_host_draws(tmp_path):
    engine = gm.Engine()

    @engine.kind
    class Sign(gm.Kind):
        size = (5, 3)

        def draw(self, *arguments):
            pass

    write(tmp_path, in_game(SHEET + '<image name="it" from="sheet" rect="0 0 7 2"/>'))
    game = gm.load(tmp_path, engine=engine)
    assert [game.find_image(name).size for name in ("sheet", "it")] == [(4, 4), (7, 2)]


def test_a_damaged_animation_warns_and_fails_the_check(tmp_path, cli):
    whole = (tmp_path / "film.gif").read_bytes()
    (tmp_path / "film.gif").write_bytes(whole[:-40])
    (place,) = write(tmp_path, in_game('<image name="it" ▸file="film.gif"/>'))
    (warning,) = gm.load(tmp_path).warnings
    assert warning.startswith(f"{place}: warning: ")
    checked = cli("check", tmp_path)
    assert (checked.returncode, checked.stderr.count("film.gif")) == (1, 1)
    built = gm.Game()
    assert built.add_page("p").add_thing(image="film.gif").length == 0.3
    assert "film.gif" in built.warnings[0]


def test_scenery_that_a_script_draws_becomes_a_map(tmp_path):
    scenery = '<background image="drawn" at="8 4"/><foreground image="drawn"/>'
    page = load(tmp_path, f'<game>{DRAWN}<page name="p">{scenery}</page></game>')["p"]
    assert page.size == (12, 8)
    assert [(each.kind, each.position, each.over) for each in page] == [
        ("map", (10, 8), False),
        ("map", (2, 4), True),
    ]
    with pytest.raises(gm.ArgumentError, match="cannot be scenery"):
        gm.Game().add_page("p", background=gm.Image(size=(4, 4), script="on draw: pass"))


def chain(length, link, mark):
    """Images that are each made from the one before. The last has the mark."""
    return '<image name="n0" from="sheet" frame="0"/>' + "".join(
        link.format(n=n, before=n - 1).replace("▸", mark if n == length else "") for n in range(1, length + 1)
    )


DEEP = '<image name="n{n}"><layer ▸image="n{before}"/></image>'
DOUBLING = '▸<image name="n{n}"><layer image="n{before}"/><layer image="n{before}"/></image>'


def test_up_to_the_limits_all_is_drawn(tmp_path):
    for links, last in (chain(15, DEEP, ""), "n15"), (chain(9, DOUBLING, ""), "n9"):
        game = load(
            tmp_path, f'<game>{SHEET}{links}<page name="p"><background image="{last}"/></page></game>'
        )
        assert np.asarray(game.screenshot())[..., :3].all()


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ('<image name="a" from="sheet" ▸rect="10 0 4 4"/>', 'edge of the image "sheet", which is 12 by 8'),
        ('<image name="a" from="sheet" ▸rect="-1 0 4 4"/>', "over the edge"),
        ('<image name="a" from="sheet" ▸frame="6"/>', "frames are 0 to 5"),
        ('<image name="a" from="sheet" ▸frame="0.5"/>', "whole number"),
        ('<image name="a" from="sheet" rect="0 0 1 1" ▸frame="1"/>', "keep one"),
        ('<image name="a" from="sheet" frame="1" ▸key="#000"/>', "only for an image with a file"),
        ('▸<image name="a" rect="0 0 1 1"/>', 'from="..."'),
        ('<image name="a" file="sheet.png" ▸rect="0 0 1 1"/>', "belongs to a part"),
        ('<image name="a" file="sheet.png" ▸size="4 4"/>', "give its object a scale"),
        ('<image name="a" file="sheet.png" ▸gap="4"/>', 'grid="auto"'),
        ('<image name="a" file="sheet.png">▸<layer image="sheet"/></image>', "has no file"),
        ('<image name="a" file="clear.png" ▸grid="auto"/>', "no figure"),
        ('<image name="a" file="film.gif" ▸grid="auto"/>', "still picture"),
        ('<image name="a" ▸from="a" frame="0"/>', "cycle"),
        ('<image name="a"><layer image="b"/></image><image name="b" ▸from="a" frame="0"/>', "cycle"),
        ('<image name="a"><layer ▸image="shet"/></image>', 'did you mean "sheet"'),
        ('▸<image name="a"><layer image="sheet" at="-9 0"/></image>', "give it a size"),
        (
            '<image name="a"><layer image="sheet"/></image><image name="b" from="a" ▸frame="1"/>',
            "only frame 0",
        ),
        (chain(16, DEEP, "▸"), "more than 16"),
        (chain(10, DOUBLING, "▸"), "at most 1024 layers"),
        ('<image name="a" file="sheet.png">▸<cycle colors="0-3"/></image>', "no colours to cycle"),
        ('<image name="a" file="palette.png"><cycle ▸colors="3"/></image>', '"16-31"'),
        ('<image name="a" file="palette.png">▸<cycle colors="250-256"/></image>', "0 to 255"),
        ('<image name="a" file="palette.png">▸<cycle colors="0-3" fps="0"/></image>', "not 0"),
        ('<image name="a" file="palette.png"><cycle colors="0-3"/>▸<cycle colors="3-5"/></image>', "overlap"),
        ('▸<image name="a"><script>on draw: pass</script></image>', "needs size"),
        (DRAWN + '<image name="a"><layer ▸image="drawn"/></image>', "drawn by a script"),
        (DRAWN + '<item ▸worn="drawn"/>', "drawn by a script"),
        ('<font name="a" ▸file="none.ttf"/>', "no file"),
        (
            '<font name="a" file="sheet.png"/><font ▸name="a" file="sheet.png"/>',
            "already the name of the <font>",
        ),
    ],
    ids=lambda value: value[:60],
)
def test_faults(tmp_path, markup, words):
    assert_fault(tmp_path, write(tmp_path, in_game(SHEET + markup)), words)


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (gm.Image(), "needs one of"),
        (gm.Image("sheet.png", layers=["sheet.png"]), "needs one of"),
        (gm.Image("sheet.png", rect=(9, 0, 4, 4)), "over the edge"),
        (gm.Image("sheet.png", rect=(0, 0, 4, 4), frame=0), "one of a mask, a rectangle and a frame"),
        (gm.Image("sheet.png", frame=1), "no frame 1"),
        (gm.Image("sheet.png", size=(4, 4)), "its own size"),
        (gm.Image("sheet.png", grid="all"), '"auto"'),
        (gm.Image("palette.png", cycles=[(-(2**31), 2**31 - 1, 8)]), "0 to 255"),
        (gm.Image(layers=["sheet.png"] * 1025), "at most 1024"),
        (gm.Image(layers=["sheet.png"], key=0), "only a file or a picture"),
        (gm.Image(script="on draw: pass"), "give it a size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_hosts_mistakes(image, words):
    with pytest.raises(gm.Error, match=words):
        gm.Game().add_image(image)
