"""What windows and screenshots show of each kind of image, and how little of it they paint again."""

import warnings

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load, write

WIDTH, HEIGHT = 160, 96


def noise(seed, width, height):
    """Opaque RGBA."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


GROUND = noise(0, WIDTH, HEIGHT)
BOX = noise(1, 16, 12)


def over(*layers):
    """The ground, with each array laid at its x and y by Pillow."""
    frame = Image.fromarray(GROUND)
    for pixels, x, y in layers:
        layer = Image.new("RGBA", frame.size)
        layer.paste(Image.fromarray(np.ascontiguousarray(pixels)), (x, y))
        frame = Image.alpha_composite(frame, layer)
    return np.asarray(frame)


def faint(pixels, alpha):
    return np.dstack([pixels[..., :3], np.where(pixels[..., 3], alpha, 0).astype(np.uint8)])


def paletted(indices, palette):
    image = Image.fromarray(indices.astype(np.uint8), "P")
    image.putpalette(palette[..., :3].tobytes())
    return image


def save_gif(path, size, count=4, milliseconds=100, patch=(20, 20, 8, 8)):
    """Noise, in which a patch changes. Gives its frames."""
    rng, palette = np.random.default_rng(count), noise(9, 256, 1)[0]
    x, y, width, height = patch
    frames = np.repeat(rng.integers(0, 256, (1, *size[::-1])), count, 0)
    frames[:, y : y + height, x : x + width] = rng.integers(0, 256, (count, height, width))
    first, *rest = (paletted(frame, palette) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0, optimize=False)
    return palette[frames]


class Shown:
    def __init__(self, game):
        self.game, self.window = game, gm.Window(game, present="offscreen")
        self.window.paint()

    def paint(self, ticks=0):
        """Gives how many pixels it took."""
        before = self.window.painted_pixels
        self.game.tick(ticks)
        self.window.paint()
        return self.window.painted_pixels - before

    def pixels(self):
        """What the window shows, which a screenshot must too."""
        self.window.paint()
        pixels = np.array(self.window.capture())
        assert np.array_equal(pixels, np.asarray(self.game.screenshot()))
        return pixels

    def warnings(self, ticks=1):
        """Those of a painting and the ticks after it."""
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            self.window.paint()
            self.game.tick(ticks)
        return [str(each.message) for each in caught]

    def shows(self, wanted, within=0):
        return np.abs(self.pixels().astype(int) - wanted).max() <= within


def markup(images, page, background="ground", size=(WIDTH, HEIGHT)):
    return f"""<game size="{WIDTH} {HEIGHT}" player="hero">
      <image name="ground" file="ground.png"/><image name="box" file="box.png" anchor="0 0"/>{images}
      <page name="room" size="{size[0]} {size[1]}"><background image="{background}"/>{page}
        {"" if 'name="hero"' in page else '<character name="hero" at="0 0"/>'}</page></game>"""


@pytest.fixture
def save(tmp_path):
    def save(name, pixels):
        Image.fromarray(pixels).save(tmp_path / f"{name}.png")

    save("ground", GROUND)
    save("box", BOX)
    return save


@pytest.fixture
def show(tmp_path, save):
    shown = []

    def show(*arguments, **options):
        shown.append(Shown(load(tmp_path, markup(*arguments, **options))))
        return shown[-1]

    yield show
    for each in shown:
        each.window.close()


# Live pictures


def hosts_game(use):
    """A game in which a picture of 64 by 48 lies at 32, 16, used in some way. Gives the picture too."""
    game = gm.Game("Live", size=(WIDTH, HEIGHT))
    picture = gm.Picture.from_array(noise(2, 64, 48), engine=game.engine)
    page = game.add_page("room", background=gm.Picture.from_array(GROUND))
    use(page, picture)
    return Shown(game), picture


def as_thing(**options):
    return lambda page, picture: page.add_thing(
        image=gm.Image(picture, anchor=(0, 0), **options), at=(32, 16)
    )


USES = {
    "background": lambda page, picture: page.add_background(picture, at=(32, 16)),
    "foreground": lambda page, picture: page.add_foreground(picture, at=(32, 16)),
    "keyed background": lambda page, picture: page.add_background(gm.Image(picture, key=0), at=(32, 16)),
    "thing": as_thing(),
    "keyed thing": as_thing(key=0),
    "layer": lambda page, picture: page.add_thing(
        image=gm.Image(layers=[gm.Picture.from_array(BOX), picture], anchor=(0, 0)), at=(32, 16)
    ),
    "part": lambda page, picture: page.add_thing(
        image=gm.Image(picture, rect=(0, 0, 64, 48), anchor=(0, 0)), at=(32, 16)
    ),
}


@pytest.mark.parametrize("use", USES)
def test_drawing_on_a_picture_in_use_repaints_only_those_pixels(use):
    shown, picture = hosts_game(USES[use])
    wanted = noise(2, 64, 48)
    for x, y in (18, 20), (50, 3):
        picture.fill((1, 2, 3), (x, y, 5, 5))
        wanted[y : y + 5, x : x + 5] = 1, 2, 3, 255
        assert shown.paint() == 5 * 5
        assert shown.shows(over((wanted, 32, 16)))
    assert shown.paint() == 0


@pytest.mark.parametrize("use", ["keyed background", "keyed thing"])
def test_drawing_the_key_makes_a_hole(use):
    shown, picture = hosts_game(USES[use])
    picture.fill((0, 0, 0), (0, 0, 64, 20))
    assert shown.shows(over((noise(2, 64, 48)[20:], 32, 36)))


def test_many_small_changes_to_a_background_stay_small():
    shown, picture = hosts_game(USES["background"])
    for x in range(30):
        picture.fill((x, 2, 3), (x % 15, x // 15, 1, 1))
    assert shown.paint() == 15 * 2


def test_a_sprite_that_was_empty_appears_and_goes_again():
    shown, picture = hosts_game(USES["thing"])
    for color in (0, 0, 0, 0), (9, 8, 7, 255), (0, 0, 0, 0):
        picture.fill(color)
        assert shown.shows(over((np.full((48, 64, 4), color, np.uint8), 32, 16)))


def test_a_cut_out_follows_the_picture_that_it_is_cut_from(tmp_path):
    mask = np.zeros((48, 64), bool)
    mask[:, :32] = True
    Image.fromarray(mask).save(tmp_path / "mask.png")
    shown, picture = hosts_game(as_thing(mask=tmp_path / "mask.png", at=(0, 0)))
    picture.fill((1, 2, 3))
    assert shown.shows(over((np.full((48, 32, 4), (1, 2, 3, 255), np.uint8), 32, 16)))


# Parts and layers


def test_parts_of_parts_and_their_frames(show):
    shown = show(
        """<image name="half" from="ground" rect="30 20 60 40" grid="20 20" anchor="0 0"/>
           <image name="one" from="half" frame="4" anchor="0 0"/>""",
        '<thing image="half" at="0 0"/><thing image="one" at="100 50"/><foreground image="one" at="5 70"/>',
    )
    one = GROUND[40:60, 50:70]
    assert shown.shows(over((GROUND[20:40, 30:50], 0, 0), (one, 100, 50), (one, 5, 70)))


def test_found_frames_stand_at_the_bottom_centre(show, save):
    sheet = np.zeros((30, 60, 4), np.uint8)
    sheet[2:14, 2:18], sheet[3:9, 40:44] = BOX, BOX[:6, :4]
    save("sheet", sheet)
    shown = show(
        """<image name="sheet" file="sheet.png" grid="auto">
             <action name="stand" frames="0 1" fps="1"/></image>""",
        '<character image="sheet" at="50 50"/>',
    )
    assert shown.shows(over((BOX, 42, 38)))
    shown.paint(60)
    assert shown.shows(over((BOX[:6, :4], 48, 44)))


def test_layers_have_frames_and_are_sorted_as_one(show, save):
    strip, hat = noise(3, 32, 20), faint(noise(4, 16, 8), 128)
    save("strip", strip)
    save("hat", hat)
    shown = show(
        """<image name="strip" file="strip.png" grid="16 20"/><image name="hat" file="hat.png"/>
           <image name="doll" size="16 24" anchor="0 24"><layer image="strip" at="0 4"/><layer image="hat"/>
             <action name="stand" frames="0 1" fps="1"/></image>""",
        '<character image="doll" at="50 50"/><thing image="box" at="55 25"/>',
    )
    for x in 0, 16:
        assert shown.shows(over((BOX, 55, 25), (strip[:, x : x + 16], 50, 30), (hat, 50, 26)), within=2)
        shown.paint(60)


def test_what_is_worn_lies_anchor_on_anchor_and_takes_the_look(show, save):
    hat = noise(4, 8, 6)
    save("hat", hat)
    shown = show(
        '<image name="hat" file="hat.png" anchor="-2 4"/>',
        """<character name="doll" image="box" at="50 50">
             <item name="cap" worn="hat" equipped="true"/></character>""",
    )
    assert shown.shows(over((BOX, 50, 50), (hat, 52, 46)))
    shown.game["doll"].flip = "x"
    assert shown.shows(over((BOX[:, ::-1], 34, 50), (hat[:, ::-1], 40, 46)))


def test_compressed_images_look_the_same(show):
    shown = show(
        """<image name="packed" file="ground.png" compressed="true"/>
           <image name="parcel" file="box.png" compressed="true" anchor="0 0"/>""",
        '<thing image="parcel" at="9 9"/>',
        "packed",
    )
    assert shown.shows(over((BOX, 9, 9)))


# Time


@pytest.mark.parametrize("fps", [10, -10])
def test_a_palette_cycles_and_only_its_colours_are_painted(show, tmp_path, fps):
    palette, indices = noise(5, 256, 1)[0], np.random.default_rng(5).integers(32, 256, (HEIGHT, WIDTH))
    indices[2:6, 2:6] = np.arange(16, 32).reshape(4, 4)
    paletted(indices, palette).save(tmp_path / "sea.png")
    shown = show(f'<image name="sea" file="sea.png"><cycle colors="16-31" fps="{fps}"/></image>', "", "sea")
    for _ in range(18):
        assert shown.paint(5) == 0
        assert 0 < shown.paint(1) <= WIDTH * HEIGHT / 3
        palette[16:32] = np.roll(palette[16:32], np.sign(fps), 0)
        assert shown.shows(palette[indices])


@pytest.mark.parametrize("use", ["background", "foreground", 'thing at="0 0"'])
def test_an_animation_follows_the_ticks_and_only_its_changes_are_painted(show, tmp_path, use):
    frames = save_gif(tmp_path / "film.gif", (WIDTH, HEIGHT))
    shown = show('<image name="film" file="film.gif" anchor="0 0"/>', f'<{use} image="film"/>')
    for frame in 1, 2, 3:
        assert shown.paint(5) == 0
        assert shown.paint(1) == 8 * 8
        assert shown.shows(frames[frame])
    shown.paint(6)
    assert shown.shows(frames[0])
    shown.paint(24 * 1000 + 17)
    assert shown.shows(frames[2])


def test_scenery_that_does_not_loop_keeps_its_last_frame(show, tmp_path):
    frames = save_gif(tmp_path / "film.gif", (WIDTH, HEIGHT))
    shown = show('<image name="film" file="film.gif" loop="false"/>', "", "film")
    shown.paint(25)
    assert shown.shows(frames[3])
    assert shown.paint(100) == 0


def test_a_cut_out_of_an_animated_background_stays_in_step(show, tmp_path):
    frames = save_gif(tmp_path / "film.gif", (WIDTH, HEIGHT))
    Image.new("1", (12, 30), 1).save(tmp_path / "mask.png")
    shown = show(
        '<image name="film" file="film.gif"/><image name="post" from="film" mask="mask.png" at="18 10"/>',
        '<thing image="post"/><thing image="box" at="16 18"/>',
        "film",
    )
    for tick in range(30):
        wanted = frames[tick // 6 % 4].copy()
        wanted[18:30, 16:18], wanted[18:30, 30:32] = BOX[:, :2], BOX[:, 14:]
        assert shown.shows(wanted)
        shown.paint(1)


def test_each_object_has_a_time_of_its_own_in_every_view(show, tmp_path):
    frames = save_gif(tmp_path / "torch.gif", (8, 8), count=7, patch=(0, 0, 8, 8))
    places = [(i % 20 * 8, i // 20 * 8) for i in range(100)]
    shown = show(
        '<image name="torch" file="torch.gif" anchor="0 0"/>',
        "".join(f'<thing name="t{i}" image="torch" at="{x} {y}"/>' for i, (x, y) in enumerate(places)),
    )
    other = Shown(shown.game)
    for i in range(100):
        shown.game[f"t{i}"].time = i % 3 * 0.2
    shown.game["t0"].paused = True
    for step in range(9):
        wanted = over(*((frames[i and (i % 3 * 2 + step) % 7], *place) for i, place in enumerate(places)))
        assert shown.shows(wanted) and other.shows(wanted)
        assert shown.paint() == other.paint() == 0
        shown.game.tick(6)
    other.window.close()


def test_layers_of_different_lengths_each_loop(show, tmp_path):
    long = save_gif(tmp_path / "long.gif", (8, 8), count=5, patch=(0, 0, 8, 8))
    short = save_gif(tmp_path / "short.gif", (8, 8), count=2, patch=(0, 0, 8, 8))
    shown = show(
        """<image name="long" file="long.gif"/><image name="short" file="short.gif"/>
           <image name="both" anchor="0 0"><layer image="long"/><layer image="short" at="4 4"/></image>""",
        '<thing image="both" at="30 30"/>',
    )
    for step in range(12):
        assert shown.shows(over((long[step % 5], 30, 30), (short[step % 5 % 2], 34, 34)))
        shown.paint(6)


def test_what_is_out_of_view_is_not_read(show, tmp_path):
    save_gif(tmp_path / "film.gif", (40, 40))
    page = '<background image="film" at="700 0"/><thing image="film" at="800 50"/>'
    game = load(tmp_path, markup('<image name="film" file="film.gif"/>', page, size=(900, HEIGHT)))
    (tmp_path / "film.gif").unlink()
    shown = Shown(game)
    assert shown.paint(30) == 0
    assert shown.warnings() == []
    game["hero"].position = 800, 50
    (fault,) = shown.warnings()
    assert "film.gif" in fault
    shown.window.close()


def test_a_damaged_animation_keeps_its_good_frames_and_is_told_of_once(save, tmp_path):
    path = tmp_path / "film.gif"
    frames = save_gif(path, (WIDTH, HEIGHT), patch=(0, 0, 60, 60))
    path.write_bytes(path.read_bytes()[:-2000])
    write(tmp_path, markup('<image name="film" file="film.gif" loop="false"/>', "", "film"))
    shown = Shown(gm.load(tmp_path))
    told = []
    for frame in 0, 1, 2, 2, 2:
        assert shown.shows(frames[frame])
        told += shown.warnings(6)
    (fault,) = told
    assert "game.xml:2:" in fault and "film.gif" in fault
    shown.window.close()


# Looks

LOOKS = {
    'flip="x"': (BOX[:, ::-1], 34, 40),
    'flip="y"': (BOX[::-1], 50, 28),
    'flip="both" scale="3"': (BOX[::-1, ::-1].repeat(3, 0).repeat(3, 1), 2, 4),
    'scale="0.5"': (np.asarray(Image.fromarray(BOX).reduce(2)), 50, 40),
    'opacity="0.4"': (faint(BOX, 102), 50, 40),
    'opacity="0"': (faint(BOX, 0), 50, 40),
    'tint="#ff8000"': ((BOX * [1, 128 / 255, 0, 1]).round().astype(np.uint8), 50, 40),
    'brightness="-0.4"': ((BOX * [0.6, 0.6, 0.6, 1]).round().astype(np.uint8), 50, 40),
    'brightness="0.4"': ((BOX + (255 - BOX) * 0.4).round().astype(np.uint8), 50, 40),
}


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_is_about_the_anchor(show, look):
    shown = show("", f'<thing image="box" at="50 40" {look}/>')
    assert shown.shows(over(LOOKS[look]), within=0 if "flip" in look else 2)
    assert shown.paint(5) == 0


def test_clicks_follow_the_flip_and_scale(show, save):
    corner = np.zeros((10, 10, 4), np.uint8)
    corner[:3, 7:] = 255
    save("corner", corner)
    shown = show(
        '<image name="corner" file="corner.png" anchor="0 0"/>',
        '<thing name="it" image="corner" at="80 40" flip="x" scale="4">'
        "<script>on click:\n  self.clicks += 1</script></thing>",
    )
    for at, clicks in ((88, 41), None), ((79, 41), None), ((52, 45), None), ((51, 51), 1):
        shown.window.click(at)
        shown.paint(1)
        assert shown.game["it"].params.get("clicks") == clicks


@pytest.mark.parametrize(
    ("look", "x", "y", "in_front"),
    [
        ("", 66, 58, False),
        ("", 94, 42, True),
        ('flip="x"', 66, 42, True),
        ('flip="x"', 94, 58, False),
        ('scale="2"', 110, 25, True),
        ('scale="2"', 110, 15, False),
        ('flip="y"', 94, 58, False),
    ],
)
def test_a_foundation_follows_the_flip_and_scale(show, save, look, x, y, in_front):
    save("fence", np.full((40, 40, 4), 255, np.uint8))
    shown = show(
        '<image name="fence" file="fence.png" anchor="20 20" foundation="0 40, 40 0"/>',
        f'<thing image="fence" at="80 50" {look}/><thing image="box" at="{x} {y}"/>',
    )
    assert np.array_equal(shown.pixels()[y + 1, x + 1], BOX[1, 1]) == in_front


def test_a_thing_fades_only_while_it_hides_the_players_own_pixels(show, save):
    arch = noise(6, 60, 40)
    arch[10:, 15:45] = 0
    save("arch", arch)
    shown = show(
        '<image name="arch" file="arch.png"/>',
        '<thing image="arch" at="80 60" fade="0.4"/><character name="hero" image="box" at="70 35"/>',
    )
    assert shown.shows(over((BOX, 70, 35), (arch, 50, 20)))
    shown.game["hero"].position = 64, 35
    assert shown.shows(over((BOX, 64, 35), (faint(arch, 102), 50, 20)), within=2)
    shown.game["hero"].position = 65, 35
    assert shown.shows(over((BOX, 65, 35), (arch, 50, 20)))


def test_an_object_too_large_to_draw_is_a_warning(show, save):
    save("long", noise(7, 4000, 1))
    shown = show('<image name="long" file="long.png"/>', '<thing name="it" image="long" at="80 60"/>')
    shown.game["it"].scale = 16
    (fault,) = shown.warnings()
    assert shown.shows(GROUND)
    assert "scale of 16" in fault


# Scripts


def test_a_script_draws_for_each_object_and_only_changes_are_painted(show, tmp_path):
    frames = save_gif(tmp_path / "torch.gif", (4, 4), patch=(0, 0, 4, 4))
    shown = show(
        """<image name="torch" file="torch.gif"/><image name="bar" size="16 8" anchor="0 0"><script>
on draw:
    fill rectangle 0, 0, self.health, 4 with "#ff0000"
    if self.lit:
        draw image torch at 0, 4
</script></image>""",
        """<thing name="a" image="bar" at="16 16"><param name="health" value="5"/></thing>
           <thing name="b" image="bar" at="64 16"><param name="health" value="5"/></thing>""",
    )
    red = np.full((4, 16, 4), (255, 0, 0, 255), np.uint8)
    assert shown.shows(over((red[:, :5], 16, 16), (red[:, :5], 64, 16)))
    shown.game["a"].params.update(health=9, lit=True)
    for frame in frames:
        assert shown.paint() == 16 * 8
        assert shown.shows(over((red[:, :9], 16, 16), (frame, 16, 20), (red[:, :5], 64, 16)))
        assert shown.paint(5) == 0
        shown.game.tick()


def test_the_picture_of_a_hosts_kind_is_live_and_takes_a_look(tmp_path, save):
    engine = gm.Engine()
    picture = gm.Picture.from_array(noise(2, 64, 48), engine=engine)

    @engine.kind
    class Sign(gm.Kind):
        size = (64, 48)

        def draw(self, sign):
            return picture

    write(tmp_path, markup("", '<sign at="64 64" flip="x"/>'))
    shown = Shown(gm.load(tmp_path, engine=engine))
    shown.paint(1)
    wanted = noise(2, 64, 48)
    assert shown.shows(over((wanted[:, ::-1], 32, 16)))
    picture.fill((1, 2, 3), (2, 2, 5, 5))
    wanted[2:7, 2:7] = 1, 2, 3, 255
    assert shown.paint() == 5 * 5
    assert shown.shows(over((wanted[:, ::-1], 32, 16)))
    shown.window.close()
