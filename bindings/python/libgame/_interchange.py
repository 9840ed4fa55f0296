"""Pixels in the forms that other libraries use. None of those libraries is imported here."""

from __future__ import annotations

import struct
import zlib
from typing import TYPE_CHECKING

from ._marshal import Color, Pair

if TYPE_CHECKING:
    import PIL.Image


def opaque_rgba(pixels: bytes, channels: int) -> bytearray:
    """Widens grey or R G B pixels."""
    wide = bytearray(b"\xff") * (len(pixels) // channels * 4)
    for channel in range(3):
        wide[channel::4] = pixels[channel % channels :: channels]
    return wide


def pillow_pixels(image: PIL.Image.Image) -> tuple[bytes, list[Color] | None]:
    """Gives R G B A pixels, or indices and their palette."""
    if not hasattr(image, "getbands"):
        raise TypeError(f"expected an image of Pillow's, not {type(image).__name__}")
    if image.mode == "I" or image.mode.startswith("I;16"):  # Pillow would clip these to 8 bits.
        image = image.convert("I").point(lambda level: level * (1 / 256))
    if image.mode != "P":
        return image.convert("RGBA").tobytes(), None
    # Pillow keeps a palette's alpha in several ways, and applies them all in converting.
    swatch = image.crop((0, 0, 256, 1))
    swatch.frombytes(bytes(range(256)))
    return image.tobytes(), list(struct.iter_unpack("4B", swatch.convert("RGBA").tobytes()))


def png(size: Pair, pixels: bytearray) -> bytes:
    """Packs R G B A pixels as a PNG file."""

    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    stride = size[0] * 4
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    head = chunk(b"IHDR", struct.pack(">2I5B", *size, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
