"""PNG, JPEG and BMP files: against Pillow, against files built here byte by byte, and damaged."""

import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps

import libgame as gm

RED, GREEN, BLUE, BLACK = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255)
PALETTE = b"\0\0\xff\0" + b"\0\xff\0\0" + b"\xff\0\0\0"  # Red, green and blue, as BMP has them.
RUNS_8, RUNS_4, BIT_FIELDS = 1, 2, 3


def rgba(path):
    """Pillow's reading, mended where its conversion loses 16-bit greys or a clear grey."""
    with Image.open(path) as image:
        if image.format != "PNG" or (image.mode != "L" and not image.mode.startswith("I")):
            return np.asarray(image.convert("RGBA"))
        depth, levels = path.read_bytes()[24], np.asarray(image)
        samples = levels // (255 // (2**depth - 1)) if depth < 8 else levels
        grey = levels >> 8 if depth == 16 else levels
        return np.dstack([grey, grey, grey, np.where(samples == clear_grey(path), 0, 255)])


def clear_grey(path):
    _, found, rest = path.read_bytes().partition(b"tRNS")
    return int.from_bytes(rest[:2], "big") if found else -1


@pytest.fixture
def load(tmp_path):
    def load(data):
        path = tmp_path / "picture"
        path.write_bytes(data)
        return gm.Picture.load(path)

    return load


@pytest.fixture
def convert(tmp_path):
    """Gives the path of the PNG that a file becomes. Unlike a Picture, it is never premultiplied."""

    def convert(path):
        assert gm.convert(path, tmp_path / "out.png") == []
        return tmp_path / "out.png"

    return convert


def colors(picture):
    return [[tuple(pixel) for pixel in row] for row in np.asarray(picture).tolist()]


def noise(mode, size=(13, 7)):
    generator = random.Random(mode)
    image = Image.frombytes(mode, size, generator.randbytes(size[0] * size[1] * 4))
    if mode == "P":
        image.putpalette(generator.randbytes(768))
    return image


def chunk(tag, data):
    return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))


def png(size, depth, kind, rows, extra=b""):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, depth, kind, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + chunk(b"IEND", b"")


def bmp(size, bits, pixels, *, compression=0, table=b"", masks=(), offset=None):
    fields = struct.pack(f"<{len(masks)}I", *masks)
    length = 56 if len(masks) == 4 else 40
    info = struct.pack("<IiiHHI12xII", length, *size, 1, bits, compression, len(table) // 4, 0)
    start = 14 + len(info + fields + table)
    head = b"BM" + struct.pack("<I4xI", start + len(pixels), start if offset is None else offset)
    return head + info + fields + table + pixels


@pytest.mark.parametrize(
    ("suffix", "mode", "options", "written"),
    [
        ("png", "1", {}, "P"),
        ("png", "L", {}, "P"),
        ("png", "L", {"transparency": noise("L").getpixel((0, 0))}, "P"),
        ("png", "LA", {}, "RGBA"),
        ("png", "P", {}, "P"),
        ("png", "P", {"transparency": bytes(range(200))}, "P"),
        ("png", "P", {"bits": 2}, "P"),
        ("png", "RGB", {}, "RGBA"),
        ("png", "RGB", {"transparency": noise("RGB").getpixel((0, 0))}, "RGBA"),
        ("png", "RGBA", {}, "RGBA"),
        ("png", "I;16", {}, "P"),
        ("bmp", "1", {}, "P"),
        ("bmp", "L", {}, "P"),
        ("bmp", "P", {}, "P"),
        ("bmp", "RGB", {}, "RGBA"),
    ],
)
def test_what_pillow_writes_passes_unchanged(tmp_path, convert, suffix, mode, options, written):
    path = tmp_path / f"in.{suffix}"
    noise(mode).save(path, **options)
    out = convert(path)
    assert np.array_equal(rgba(out), rgba(path))
    with Image.open(out) as image:
        assert image.mode == written
    assert gm.Picture.load(path).kind == ("paletted" if written == "P" else "direct")


def jpeg(mode="RGB", **options):
    file = io.BytesIO()
    noise(mode, (37, 21)).save(file, "JPEG", **options)
    return file.getvalue()


@pytest.mark.parametrize("mode", ["L", "RGB", "CMYK"])
@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_equals_pillows(load, tmp_path, mode, progressive):
    picture = load(jpeg(mode, progressive=progressive, icc_profile=bytes(100_000)))
    assert picture.kind == ("paletted" if mode == "L" else "direct")
    assert np.abs(rgba(tmp_path / "picture").astype(int) - picture).max() <= (mode == "CMYK")


@pytest.mark.parametrize("orientation", range(10))
@pytest.mark.parametrize("order", ["<", ">"])
def test_a_jpeg_is_turned_upright(load, tmp_path, orientation, order):
    tiff = struct.pack(f"{order}HIHHHIH6x", 42, 8, 1, 0x112, 3, 1, orientation)
    picture = load(jpeg(exif=b"Exif\0\0" + (b"II" if order == "<" else b"MM") + tiff))
    with Image.open(tmp_path / "picture") as image:
        assert np.array_equal(picture, ImageOps.exif_transpose(image).convert("RGBA"))


def test_a_jpeg_needs_no_end_mark(load):
    assert load(jpeg()[:-2]).tobytes() == load(jpeg()).tobytes()


def test_a_clear_grey_of_16_bits_spares_its_neighbour(load):
    picture = load(png((2, 1), 16, 0, [b"\x80\x01\x80\x02"], chunk(b"tRNS", b"\x80\x01")))
    assert np.asarray(picture)[0, :, 3].tolist() == [0, 255]


def test_gamma_is_not_applied(load):
    picture = load(png((1, 1), 8, 2, [b"\x10\x80\xc0"], chunk(b"gAMA", struct.pack(">I", 250000))))
    assert colors(picture) == [[(0x10, 0x80, 0xC0, 255)]]


def test_a_damaged_comment_is_passed_over_in_silence(load, capfd):
    comment = chunk(b"tEXt", b"Title\0x")[:-4] + b"oops"
    assert colors(load(png((1, 1), 8, 2, [b"\xff\0\0"], comment))) == [[RED]]
    assert capfd.readouterr() == ("", "")


GOOD = {
    "png index past the palette": (png((2, 1), 8, 3, [b"\0\7"], chunk(b"PLTE", b"\xff\0\0")), [[RED, BLACK]]),
    "index past the palette": (bmp((2, 1), 8, b"\1\xc8\0\0", table=PALETTE), [[GREEN, BLACK]]),
    "two bits": (bmp((3, 1), 2, b"\x18\0\0\0", table=PALETTE), [[RED, GREEN, BLUE]]),
    "four bits": (bmp((3, 1), 4, b"\x21\0\0\0", table=PALETTE), [[BLUE, GREEN, RED]]),
    "last row not padded": (bmp((1, 2), 24, b"\0\0\xff\0\xff\0\0"), [[BLUE], [RED]]),
    "top down": (bmp((1, -2), 24, b"\0\0\xff\0\xff\0\0\0"), [[RED], [BLUE]]),
    "offset of zero": (bmp((1, 1), 8, b"\2", table=PALETTE, offset=0), [[BLUE]]),
    "offset forgets the palette": (bmp((1, 1), 8, b"\2", table=PALETTE, offset=54), [[BLUE]]),
    "junk fourth byte": (bmp((2, 1), 32, b"\0\0\xff\x37\0\xff\0\0"), [[RED, GREEN]]),
    "five bits a channel": (bmp((2, 1), 16, b"\x00\xfc\x10\0"), [[RED, (0, 0, 132, 255)]]),
    "bit fields": (
        bmp((2, 1), 16, b"\xe0\x07\x1f\0", compression=BIT_FIELDS, masks=(0xF800, 0x7E0, 0x1F)),
        [[GREEN, BLUE]],
    ),
    "ten bits a channel": (
        bmp((1, 1), 32, b"\0\xfc\x0f\0", compression=BIT_FIELDS, masks=(0x3FF00000, 0xFFC00, 0x3FF)),
        [[GREEN]],
    ),
    "alpha": (
        bmp(
            (2, 1),
            32,
            b"\xff\0\0\x80\0\0\0\0",
            compression=BIT_FIELDS,
            masks=(255, 255 << 8, 255 << 16, 255 << 24),
        ),
        [[(255, 0, 0, 128), (0, 0, 0, 0)]],
    ),
    "alpha never filled in": (
        bmp((1, 1), 32, b"\xff\0\0\0", compression=BIT_FIELDS, masks=(255, 255 << 8, 255 << 16, 255 << 24)),
        [[RED]],
    ),
    "runs with no end mark": (
        bmp((3, 2), 8, b"\3\1\0\0" + b"\0\3\2\1\0\0", compression=RUNS_8, table=PALETTE),
        [[BLUE, GREEN, RED], [GREEN] * 3],
    ),
    "runs that jump and end early": (
        bmp((3, 2), 8, b"\0\2\1\1\1\2\0\1", compression=RUNS_8, table=PALETTE),
        [[RED, BLUE, RED], [RED] * 3],
    ),
    "a run past the row's end": (
        bmp((3, 2), 4, b"\x09\x12\0\0\0\3\x22\x10\0\1", compression=RUNS_4, table=PALETTE),
        [[BLUE, BLUE, GREEN], [GREEN, BLUE, GREEN]],
    ),
    "os/2": (
        b"BM" + struct.pack("<I4xIIHHHH", 0, 32, 12, 2, 1, 1, 1) + b"\0\0\xff\xff\0\0" + b"\x40\0\0\0",
        [[RED, BLUE]],
    ),
}


@pytest.mark.parametrize("name", GOOD)
def test_odd_but_ordinary_files(load, name):
    data, expected = GOOD[name]
    assert colors(load(data)) == expected


PLAIN_PNG = png((2, 2), 8, 0, [b"ab", b"cd"])
BAD = {
    "empty": (b"", "is empty"),
    "text": (b"hello, world", "not a picture"),
    "long text": (b"<game/>\r\n" * 99, "not a picture"),
    "zeros": (bytes(999), "not a picture"),
    "photoshop": (b"8BPS" + bytes(99), "Photoshop files cannot be read"),
    "jpeg with an early end": (jpeg()[:-99] + b"\xff\xd9", "damaged"),
    "jpeg that promises a gigabyte": (jpeg().replace(b"\0\x15\0\x25", b"\x40\0\x40\0", 1), "cannot hold"),
    "jpeg too large": (jpeg().replace(b"\0\x15\0\x25", b"\xf0\0\xf0\0", 1), "too large"),
    "png copied as text": (PLAIN_PNG.replace(b"\r\n", b"\n", 1), "copied as text"),
    "png with a changed byte": (PLAIN_PNG[:45] + b"?" + PLAIN_PNG[46:], "damaged"),
    "png with too few rows": (png((2, 3), 8, 0, [b"ab"]), "damaged"),
    "png with damaged transparency": (
        png((1, 1), 8, 0, [b"a"], chunk(b"tRNS", b"\0a")[:-4] + b"oops"),
        "tRNS",
    ),
    "png that promises a gigabyte": (png((16384, 16384), 8, 6, [b""]), "cannot hold 16384 by 16384"),
    "png too wide": (png((40000, 1), 1, 0, [bytes(5000)]), "too large"),
    "png of no width": (png((0, 1), 8, 0, [b""]), "no pixels"),
    "bmp that promises a gigabyte": (bmp((16384, 16384), 32, bytes(64)), "cannot hold 16384 by 16384"),
    "bmp runs that promise too much": (bmp((16384, 16384), 8, b"\0\1", compression=RUNS_8), "cannot hold"),
    "bmp runs cut short": (bmp((3, 2), 8, b"\3\1\0\0\1\1", compression=RUNS_8, table=PALETTE), "cut short"),
    "bmp of the least height": (bmp((1, -(2**31)), 24, bytes(4)), "too large"),
    "bmp of 7 bits": (bmp((1, 1), 7, bytes(4)), "depth 7"),
    "bmp that holds a jpeg": (bmp((1, 1), 0, bytes(4), compression=4), "compression 4"),
    "bmp with a split mask": (bmp((1, 1), 16, bytes(4), compression=BIT_FIELDS, masks=(5, 8, 16)), "mask"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_named_with_its_cause(load, tmp_path, capfd, name):
    data, cause = BAD[name]
    with pytest.raises((gm.DataError, gm.LimitError), match=cause) as caught:
        load(data)
    assert str(caught.value).startswith(f"{tmp_path / 'picture'}: ")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "data", [PLAIN_PNG[:-12], bmp((4, 2), 8, bytes(8), table=PALETTE)], ids=["png", "bmp"]
)
def test_a_file_cut_anywhere_is_refused(load, data):
    assert load(data).height == 2
    for length in range(4, len(data)):
        with pytest.raises(gm.DataError, match="cut short"):
            load(data[:length])


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_cut_anywhere_is_refused(load, progressive):
    data = jpeg(progressive=progressive)
    for length in range(3, len(data) - 3, 7):
        with pytest.raises(gm.DataError, match="cut short"):
            load(data[:length])


def test_a_bmp_with_changed_bytes_is_read_or_refused(load):
    generator, outcomes = random.Random(1), set()
    samples = [data for data, _ in GOOD.values() if data.startswith(b"BM")]
    for _ in range(600):
        data = bytearray(generator.choice(samples))
        for _ in range(2):
            data[generator.randrange(2, len(data))] = generator.choice([0, 1, 2, 4, 8, 32, 127, 255])
        try:
            outcomes.add(load(data).kind)
        except (gm.DataError, gm.LimitError):
            outcomes.add("refused")
    assert outcomes == {"direct", "paletted", "refused"}
