"""GIF and FLIC files, built byte by byte."""

import struct

COLORS = [(0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)]
KEEP, BACKGROUND, PREVIOUS = 1, 2, 3
COLORS_256, WORD_DELTA, COLORS_64, BYTE_DELTA, BLACKEN, RUNS, COPY = 4, 7, 11, 12, 13, 15, 16


def color_table(colors):
    """Gives the flags that announce a table, and the table. Its length is a power of two."""
    return (0x80 | len(colors).bit_length() - 2, b"".join(map(bytes, colors))) if colors else (0, b"")


def packed(pixels, bits):
    """LZW, as sub-blocks."""
    clear = 1 << bits
    known, run, value, length = {}, (), clear, bits + 1
    for pixel in [*pixels, None]:
        if not run or (*run, pixel) in known:
            run = (*run, pixel)
            continue
        value |= known.get(run, run[0]) << length
        length += min((clear + 1 + len(known)).bit_length(), 12)
        if clear + 2 + len(known) < 4096:
            known[(*run, pixel)] = clear + 2 + len(known)
        run = (pixel,)
    data = (value | clear + 1 << length).to_bytes(length // 8 + 3, "little")
    blocks = [data[i : i + 255] for i in range(0, len(data), 255)]
    return bytes([bits]) + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def image(rows, at=(0, 0), *, delay=10, dispose=KEEP, key=None, colors=None, bits=2, interlaced=False):
    """With a delay of None, it has no control block."""
    flags, table = color_table(colors)
    head = b"," + struct.pack("<4HB", *at, len(rows[0]), len(rows), flags | interlaced << 6) + table
    if interlaced:
        rows = rows[::8] + rows[4::8] + rows[2::4] + rows[1::2]
    if delay is not None:
        head = b"!\xf9\4" + struct.pack("<BHBx", dispose << 2 | (key is not None), delay, key or 0) + head
    return head + packed([pixel for row in rows for pixel in row], bits)


def gif(size, *images, colors=COLORS, background=0, repeats=None):
    flags, table = color_table(colors)
    loop = b"" if repeats is None else b"!\xff\x0bNETSCAPE2.0\3\1" + struct.pack("<Hx", repeats)
    return (
        b"GIF89a" + struct.pack("<HHBBx", *size, flags, background) + table + loop + b"".join(images) + b";"
    )


def chunk(kind, data=b""):
    return struct.pack("<IH", len(data) + 6, kind) + data


def frame(*chunks):
    return chunk(0xF1FA, struct.pack("<H8x", len(chunks)) + b"".join(chunks))


def palette(colors=COLORS, first=0, kind=COLORS_256):
    return chunk(kind, bytes([1, 0, first, len(colors)]) + b"".join(map(bytes, colors)))


def flic(size, *frames, speed=100, magic=0xAF12, prefix=b""):
    """A ring frame follows those given, as in real files."""
    body = prefix + b"".join(frames) + frame(chunk(BLACKEN))
    head = struct.pack("<I6HI", 128 + len(body), magic, len(frames), *size, 8, 3, speed)
    return head.ljust(128, b"\0") + body
