"""Makes the gallery's three animations. Needs Pillow, numpy and ffmpeg."""

from __future__ import annotations

import struct
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

HERE = Path(__file__).resolve().parent
HARBOUR = HERE.parent / "harbour"


def sheet_frames(name: str, width: int) -> list[Image.Image]:
    sheet = Image.open(HARBOUR / name).convert("RGBA")
    return [sheet.crop((x, 0, x + width, sheet.height)) for x in range(0, sheet.width, width)]


def write_flc(path: Path, frames: list[Image.Image], milliseconds: int) -> None:
    """Each frame is a palette and plain pixels. The first comes again as the ring frame."""

    def chunk(kind: int, data: bytes) -> bytes:
        return struct.pack("<IH", 6 + len(data), kind) + data

    body = b""
    for frame in [*frames, frames[0]]:
        indexed = frame.convert("RGB").quantize(32)
        palette = bytes(indexed.getpalette() or [])[:96].ljust(96, b"\0")
        chunks = chunk(4, struct.pack("<HBB", 1, 0, 32) + palette) + chunk(16, indexed.tobytes())
        body += chunk(0xF1FA, struct.pack("<H8x", 2) + chunks)
    head = struct.pack("<I6HI", 128 + len(body), 0xAF12, len(frames), *frames[0].size, 8, 3, milliseconds)
    path.write_bytes(head.ljust(128, b"\0") + body)


def main() -> None:
    first, *rest = sheet_frames("fountain.png", 52)
    first.save(HERE / "fountain.gif", save_all=True, append_images=rest, duration=120, loop=0, disposal=2)

    sea = Image.new("RGBA", (76, 76), "#24568f")
    write_flc(
        HERE / "boat.flc", [Image.alpha_composite(sea, boat) for boat in sheet_frames("boat.png", 76)], 250
    )

    village = np.asarray(Image.open(HARBOUR / "harbour.png").convert("RGB"))
    lefts = [*range(300, 348, 2), *range(348, 300, -2)]
    command = "ffmpeg -v error -y -f rawvideo -pix_fmt rgb24 -s 112x80 -r 12 -i - -c:v mpeg4 -q:v 6 -bitexact"
    pan = b"".join(village[115:195, left : left + 112].tobytes() for left in lefts)
    subprocess.run([*command.split(), HERE / "pan.avi"], input=pan, check=True)


if __name__ == "__main__":
    main()
