"""Laying out and painting text. Pillow, through raqm, is the oracle for shaping and direction."""

import os
import random
import struct
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, features

import authoring
import libgame as gm
from libgame import Font, Span
from libgame._native import ffi, lib

OURS = "Libgame Last Resort"
FONTS = Path("/usr/share/fonts/truetype")
CHINESE = "你好，世界！这是一段很长的中文，用来测试“换行”是否正确（标点不在行首）。再见。"


def installed(name):
    if not (FONTS / name).exists():
        pytest.skip(f"{name} is not installed")
    return FONTS / name


@pytest.fixture(scope="module")
def engine():
    return gm.Engine()


@pytest.fixture(scope="module")
def font(engine):
    return Font(OURS, engine=engine, size=20)


@pytest.fixture(scope="module")
def dejavu(engine):
    return Font.load(installed("dejavu/DejaVuSans.ttf"), engine=engine, size=40)


@pytest.fixture(scope="module")
def ours(source_dir):
    return (source_dir / "libgame/text/last_resort.ttf").read_bytes()


def table(data, tag):
    """Gives the offset and length of one of a font's tables."""
    return struct.unpack_from(">II", data, data.index(tag) + 8)


def variant(data, advance, family="Shipped Test Family", bold=False):
    """Our font under another name, with every glyph as wide as `advance` thousandths of its size."""
    data = bytearray(data.replace(OURS.encode("utf-16-be"), family.encode("utf-16-be")))
    start, length = table(data, b"hmtx")
    for offset in range(start, start + length, 4):
        struct.pack_into(">H", data, offset, advance)
    if bold:
        struct.pack_into(">H", data, table(data, b"OS/2")[0] + 4, 700)
    return bytes(data)


def ink(picture):
    return np.asarray(picture)[..., 3]


def cropped(alpha):
    image = Image.fromarray(alpha)
    return image.crop(image.point(lambda value: value > 100).getbbox())


def likeness(a, b):
    """From 0 to 1, and forgiving of glyphs that are rounded to other pixels."""
    a, b = cropped(a), cropped(b)
    a, b = (np.asarray(each.filter(ImageFilter.GaussianBlur(2)), float) for each in (a, b.resize(a.size)))
    return np.corrcoef(a.ravel(), b.ravel())[0, 1]


def by_pillow(path, text, engine):
    image = Image.new("L", (900, 120))
    ImageDraw.Draw(image).text((20, 20), text, 255, ImageFont.truetype(str(path), 40, layout_engine=engine))
    return np.asarray(image)


def run(program, **environment):
    done = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow has no raqm")
@pytest.mark.parametrize(
    ("text", "needs_shaping"),
    [
        ("AVATAR office To.", False),
        ("مرحبا بالعالم لا", True),
        ("Go to القاهرة 12 now", True),
        ("قال (Hello) في 2024!", True),
        ("שלום, world עולם", True),
    ],
)
def test_lines_look_as_raqm_draws_them(dejavu, text, needs_shaping):
    path, mine = installed("dejavu/DejaVuSans.ttf"), ink(dejavu.render(text))
    expected = by_pillow(path, text, ImageFont.Layout.RAQM)
    assert cropped(mine).width == pytest.approx(cropped(expected).width, abs=5)
    assert likeness(mine, expected) > 0.9
    if needs_shaping:
        assert likeness(mine, by_pillow(path, text, ImageFont.Layout.BASIC)) < 0.75


def test_the_baseline_and_height_are_the_fonts(dejavu):
    ascent, descent = ImageFont.truetype(str(installed("dejavu/DejaVuSans.ttf")), 40).getmetrics()
    layout = dejavu.measure("H")
    assert (layout.baseline, layout.height) == (ascent, ascent + descent)
    assert np.flatnonzero(ink(dejavu.render("H")).max(axis=1) > 127)[-1] == ascent - 1


def test_chinese_comes_from_the_systems_fonts_and_breaks_rightly(font):
    path = installed("wqy/wqy-microhei.ttc")
    mine = ink(font.render("你好世界", size=40, language="zh-CN"))
    assert likeness(mine, by_pillow(path, "你好世界", ImageFont.Layout.BASIC)) > 0.85
    for width in range(80, 300, 13):
        lines = font.measure(CHINESE, width=width).lines
        assert "".join(line.text for line in lines) == CHINESE
        assert all(width - 80 < line.area[2] <= width for line in lines[:-1])
        assert not any(line.text[0] in "，。！）”" or line.text[-1] in "（“" for line in lines)


def test_wrapping_fills_lines_with_whole_words(font):
    chance = random.Random(4)
    text = " ".join("".join(chance.choices("abcdéiñmw", k=chance.randint(1, 7))) for _ in range(150))
    for width in (130, 211, 500):
        layout = font.measure(text, width=width)
        assert "".join(line.text for line in layout.lines) == text
        assert layout.width == max(line.area[2] for line in layout.lines) <= width
        for line, after in pairwise(layout.lines):
            assert line.text.endswith(" ") and text[after.start :].startswith(after.text)
            assert font.measure(line.text + after.text.split()[0] + " ").width > width


def test_a_word_wider_than_the_box_is_cut_with_no_hyphen(font):
    lines = font.measure("m" * 1000, width=100).lines
    assert "".join(line.text for line in lines) == "m" * 1000
    assert all(line.area[2] == len(line.text) * font.measure("m").width <= 100 for line in lines)


def test_long_arabic_stays_joined(dejavu):
    one, two, many = (dejavu.measure("ب" * count).width for count in (3, 4, 900))
    assert many == one + 897 * (two - one)


@pytest.mark.parametrize(
    ("align", "latin", "arabic"),
    [("start", 0, 2), ("center", 1, 1), ("end", 2, 0), ("left", 0, 0), ("right", 2, 2)],
)
def test_alignment_follows_each_paragraphs_direction(dejavu, align, latin, arabic):
    text, style = "Hello\nمرحبا", {"width": 300, "align": align}
    layout, alpha = dejavu.measure(text, **style), ink(dejavu.render(text, **style))
    assert [line.right_to_left for line in layout.lines] == [False, True]
    for line, halves in zip(layout.lines, (latin, arabic), strict=True):
        x, y, width, height = line.area
        assert x == (300 - width) * halves // 2
        columns = np.flatnonzero(alpha[y : y + height].any(axis=0)) + layout.picture_area[0]
        assert (columns[0], columns[-1]) == pytest.approx((x, x + width), abs=5)


def test_line_ends_and_spacing(font):
    height = font.measure("a").height
    layout = font.measure("é\r\nb\n\nc", spacing=2)
    assert [(line.text, line.start) for line in layout.lines] == [("é", 0), ("b", 3), ("", 5), ("c", 6)]
    assert [line.area[1] for line in layout.lines] == [0, 2 * height, 4 * height, 6 * height]
    assert layout.height == 7 * height


def test_empty_text_has_a_lines_height_and_no_ink(font):
    assert font.measure("").size == (0, font.measure("a").height)
    assert not ink(font.render("", outline=3)).any()


def test_text_is_never_markup(font):
    text = '<b>a</b> &amp; <span size="99999">_b {c} %s'
    assert font.measure(text).width == sum(font.measure(each).width for each in text)


def solid_colors(picture):
    pixels = np.asarray(picture).reshape(-1, 4)
    return {tuple(pixel[:3]) for pixel in pixels[pixels[:, 3] == 255].tolist()}


def test_spans_style_their_own_characters(font):
    font = font.styled(size=60, color="#0000ff")
    pixels = np.asarray(font.render(["éé ", Span("H", color="#ff0000"), " H"]))
    red = np.flatnonzero((pixels == (255, 0, 0, 255)).all(axis=2).any(axis=0))
    assert font.measure("éé ").width <= red[0] < red[-1] < font.measure("éé H").width
    assert solid_colors(font.render(["a", Span("b", bold=True)])) == {(0, 0, 255)}
    assert not ink(font.render(Span("H", color="#ff000000"))).any()
    plain = ink(font.render("Hi"))
    for option in ("bold", "italic"):
        styled = ink(font.render(Span("Hi", **{option: True})))
        assert np.array_equal(styled, ink(font.render("Hi", **{option: True})))
        assert not np.array_equal(styled, plain)
    assert ink(font.render(Span("Hi", underline=True))).min(axis=1).max() > 200 > plain.min(axis=1).max()


def test_a_colour_does_not_break_arabic_joins(dejavu):
    parts = ink(dejavu.render(["مر", Span("حب", color="#ff0000"), "ا"]))
    assert likeness(parts, ink(dejavu.render("مرحبا"))) > 0.999


def drawn(font, text, **style):
    picture = gm.Picture((300, 160), engine=font._engine)
    font.draw(picture, text, (40, 40), **style)
    return np.asarray(picture)


def test_an_outline_is_the_letters_grown_by_its_width(font):
    plain = drawn(font, "jÅ. W", size=60)[..., 3] > 127
    outlined = drawn(font, "jÅ. W", size=60, outline=7, outline_color="#ff0000")

    def grown(radius):
        steps = [(x, y) for x in range(-9, 10) for y in range(-9, 10) if x * x + y * y <= radius * radius]
        return np.any([np.roll(plain, step, (0, 1)) for step in steps], axis=0)

    assert (outlined[grown(5.5), 3] > 200).all() and not outlined[~grown(9), 3].any()
    assert (outlined[grown(5) & ~grown(2)] == (255, 0, 0, 255)).all()
    assert (outlined[plain, 1] > 100).all()


def test_a_translucent_outline_is_even_and_stays_out_of_the_letters(dejavu):
    inside = drawn(dejavu, "HH\nHH", spacing=0.7)[..., 3] == 255
    pixels = drawn(dejavu, "HH\nHH", spacing=0.7, outline=8, outline_color="#ff000080", color="#0000ff40")
    assert pixels[..., 3].max() == 128
    assert np.abs(pixels[inside].astype(int) - (0, 0, 255, 64)).max() <= 8


@pytest.mark.parametrize("shared", [True, False])
def test_drawing_is_the_rendered_picture_laid_over(font, engine, shared):
    style = {"outline": 3, "color": "#ffcc00", "italic": True}
    picture = gm.Picture((60, 30), bytes([0, 0, 99, 255]) * 1800, engine=engine if shared else None)
    font.draw(picture, "jump far away", (5, 12), **style)
    x, y, *size = font.measure("jump far away", **style).picture_area
    art = Image.fromarray(np.asarray(font.render("jump far away", **style)))
    assert x < 0 and list(art.size) == size
    expected = Image.new("RGBA", (60, 30), (0, 0, 99, 255))
    expected.alpha_composite(art, (5 + x, 12 + y))
    assert np.abs(np.asarray(picture).astype(int) - np.asarray(expected)).max() <= 1


def test_drawing_on_a_paletted_picture_takes_its_colours(font, engine):
    picture = gm.Picture((40, 40), palette=[(0, 0, 0), (250, 0, 0), (0, 0, 250)], engine=engine)
    font.draw(picture, "H", color="#ff0000", size=30)
    assert picture.kind == "paletted" and solid_colors(picture) == {(0, 0, 0), (250, 0, 0)}


def test_the_cache_tells_styles_apart_and_is_not_drawn_on(font):
    styles = [{}, {"size": 21}, {"color": 1}, {"bold": True}, {"italic": True}, {"outline": 1}, {"width": 99}]
    styles += [{"outline": 1, "outline_color": 9}, {"align": "right"}, {"spacing": 2}]
    first = [font.render("ab\nc", **style).tobytes() for style in styles]
    assert len(set(first)) == len(styles)
    font.draw(font.render("ab\nc"), "XX")
    assert [font.render("ab\nc", **style).tobytes() for style in styles] == first


@pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="the sanitizer holds on to freed memory")
def test_memory_does_not_grow_with_the_number_of_texts(font):
    def resident_after(numbers):
        for number in numbers:
            font.render(str(number), width=8000).close()  # 750 KiB each.
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")

    before = resident_after(range(30))
    assert resident_after(range(30, 200)) - before < 16 << 20


def test_a_loaded_font_goes_by_name_and_family_in_its_engine_alone(ours, tmp_path):
    engine, path = gm.Engine(), tmp_path / "wide.ttf"
    by_family = Font("No Such Font, shipped test family", engine=engine, size=10)
    usual = by_family.measure("iiii").width
    path.write_bytes(variant(ours, 2000))
    assert Font.load(path, engine=engine).name == "Shipped Test Family"
    path.write_bytes(b"")
    assert by_family.measure("iiii").width == 80 != usual
    assert Font("Shipped Test Family", size=10).measure("iiii").width == usual

    heavy = Font.load(variant(ours, 3000, bold=True), "heavy", engine=engine, size=10)
    assert heavy.measure("iiii").width == Font("heavy", engine=engine, size=10).measure("iiii").width == 120
    assert by_family.measure(["ii", Span("ii", bold=True)]).width == 100


def test_engines_that_come_and_go_do_not_see_each_others_glyphs(ours):
    for advance in (1000, 2000, 3000):
        with gm.Engine() as engine:
            assert (
                Font.load(variant(ours, advance), engine=engine, size=10).measure("i").width == advance / 100
            )


def test_a_loaded_font_comes_before_the_systems_of_that_family(ours):
    installed("dejavu/DejaVuSans.ttf")
    engine = gm.Engine()
    Font.load(variant(ours, 2000, "DejaVu Sans".ljust(len(OURS))), engine=engine)
    assert Font("DejaVu Sans", engine=engine, size=10).measure("i").width == 20


def test_each_game_has_its_own_names_for_its_fonts(ours, tmp_path):
    engine, games = gm.Engine(), []
    for advance in (1000, 2000):
        folder = tmp_path / str(advance)
        authoring.write(folder, authoring.in_game('<font name="title" file="title.ttf"/>'))
        (folder / "title.ttf").write_bytes(variant(ours, advance))
        games.append(gm.load(folder, engine=engine))
    assert [Font("title", game=game, size=10).measure("i").width for game in games * 2] == [10, 20, 10, 20]


def spoilt(data, tag):
    start, length = table(data, tag)
    return data[:start] + b"\x7f" * length + data[start + length :]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: b"", "not a TrueType"),
        (lambda data: b"<html>404</html>", "not a TrueType"),
        (lambda data: b"wOF2" + data[4:], "WOFF"),
        (lambda data: data[:7], "cut short"),
        (lambda data: data[:-40], "cut short"),
        (lambda data: b"ttcf\0\1\0\0\xff\xff\xff\xff", "damaged"),
        (lambda data: spoilt(data, b"glyf"), "damaged"),
        (lambda data: spoilt(data, b"cmap"), "damaged"),
    ],
)
def test_a_damaged_font_is_named(ours, engine, tmp_path, capfd, damage, words):
    (tmp_path / "bad.ttf").write_bytes(damage(ours))
    with pytest.raises(gm.DataError, match=rf"bad\.ttf: .*{words}"):
        Font.load(tmp_path / "bad.ttf", engine=engine)
    assert capfd.readouterr() == ("", "")


def test_fonts_with_bytes_changed_are_refused_or_drawn_in_silence(ours, capfd):
    chance, engine, outcomes = random.Random(4), gm.Engine(), set()
    for _ in range(30):
        data = bytearray(ours)
        for tag in chance.sample([b"head", b"hhea", b"maxp", b"OS/2", b"cmap", b"glyf", b"loca", b"name"], 3):
            start, length = table(ours, tag)
            for _ in range(3):
                data[start + chance.randrange(length)] = chance.randrange(256)
        try:
            Font.load(bytes(data), engine=engine).render("Some text é", outline=1)
            outcomes.add("drawn")
        except (gm.DataError, gm.LimitError):
            outcomes.add("refused")
    assert outcomes == {"drawn", "refused"} and capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("text", "style", "error", "words"),
    [
        ("a" * 32769, {}, gm.LimitError, "32768 bytes"),
        ("a" * 2000, {"size": 1000}, gm.LimitError, "too long for its size"),
        ("\n" * 900, {"size": 1000, "spacing": 16}, gm.LimitError, "too long for its size"),
        ("m" * 9000, {}, gm.LimitError, "32767 a side"),
        ("m\n" * 20, {"size": 500, "width": 9000}, gm.LimitError, "16777216 in all"),
        ("\t" * 257, {}, gm.LimitError, "256 tabs"),
        ([Span("a")] * 1025, {}, gm.LimitError, "1024 spans"),
        ("a", {"size": 0}, gm.ArgumentError, "size must be from 1 to 1024"),
        ("a", {"size": float("inf")}, gm.ArgumentError, "size"),
        ("a", {"outline": 65}, gm.ArgumentError, "outline"),
        ("a", {"width": -1}, gm.ArgumentError, "width"),
        ("a", {"spacing": 0}, gm.ArgumentError, "spacing"),
        ("a", {"align": "middle"}, gm.ArgumentError, "center"),
        ("a", {"language": "zh TW"}, gm.ArgumentError, "language"),
        ("a\ud800", {}, gm.ArgumentError, "Unicode"),
        (b"a", {}, TypeError, "str"),
        ("a", {"colour": 0}, TypeError, "color"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_refused(font, text, style, error, words):
    with pytest.raises(error, match=words):
        font.render(text, **style)


@pytest.mark.parametrize(
    ("text", "spans", "words"),
    [
        (b"ab\xff", [], "not UTF-8 at byte 2"),
        (b"\xed\xa0\x80", [], "not UTF-8 at byte 0"),
        (b"\xc0\x80", [], "not UTF-8 at byte 0"),
        (b"\xf4\x90\x80\x80", [], "not UTF-8 at byte 0"),
        ("é".encode(), [(0, 1, 0, 0)], "inside a character"),
        (b"ab", [(1, 2**31 - 1, 0, 0)], "outside the text"),
        (b"ab", [(0, 2, 0, 0), (1, 1, 0, 0)], "span 1 starts before"),
        (b"ab", [(0, 2, 64, 0)], "unknown flags"),
    ],
)
def test_what_only_c_can_get_wrong(engine, text, spans, words):
    desc, array = ffi.new("gm_text_desc *"), ffi.new("gm_text_span[]", spans)
    lib.gm_text_desc_init(desc, ffi.sizeof(desc[0]))
    desc.spans, desc.span_count = array, len(spans)
    with pytest.raises(gm.ArgumentError, match=words):
        engine._get_handle(lib.gm_text_render, text, desc)


def test_odd_characters_print_nothing(font, capfd):
    text = (
        "".join(map(chr, range(1, 0xA0))) + "\u202e\u2067\ufeff\uffff\ue000\U0010ffff\u2028a" + "\u0301" * 300
    )
    assert ink(font.render(text, width=200, outline=1)).any()
    assert capfd.readouterr() == ("", "")


def test_with_no_fonts_installed_latin_1_still_shows(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    program = """if True:
        import libgame
        font = libgame.Font(size=32)
        letters = [chr(code) for code in range(256) if chr(code).isprintable()]
        pictures = {font.render(each).tobytes() for each in letters}
        print(len(letters), len(pictures), font.measure("Hello").width)
        print(any(font.render("中").tobytes()))"""
    width = Font(OURS, size=32).measure("Hello").width
    assert run(program, FONTCONFIG_FILE=str(tmp_path / "fonts.conf")) == f"189 189 {width}\nTrue\n"


def test_pango_is_loaded_at_first_use_and_needs_no_configuration(tmp_path):
    program = """if True:
        import libgame
        font = libgame.Font()
        print("pango" in open("/proc/self/maps").read())
        print(any(font.render("a").tobytes()), "pango" in open("/proc/self/maps").read())"""
    assert run(program, FONTCONFIG_FILE=str(tmp_path / "missing.conf")) == "False\nTrue True\n"


def test_the_built_in_font_is_what_its_program_draws(source_dir, ours, tmp_path):
    subprocess.run([sys.executable, source_dir / "scripts/draw_font.py", tmp_path / "font.ttf"], check=True)
    assert (tmp_path / "font.ttf").read_bytes() == ours
