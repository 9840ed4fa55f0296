"""Makes videos for tests, and asks the ffmpeg command what is in them."""

import os
import shutil
import struct
import subprocess

import numpy as np
import pytest


def require_video(build_dir):
    if not shutil.which("ffmpeg"):
        pytest.skip("ffmpeg is not installed")
    if not (build_dir / "libgame-video.la").exists():
        pytest.skip("this build has no video module")


def ffmpeg(*arguments, data=None):
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    command = ["ffmpeg", "-v", "error", "-y", *map(str, arguments)]
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, env=environment, check=True).stdout


def reference(path):
    """Gives each frame as RGBA, and the second at which each begins."""
    times = path.with_suffix(".times")
    each = ["-an", "-fps_mode", "passthrough", "-enc_time_base", "1/1000000", "-pix_fmt", "rgba"]
    pixels = ffmpeg("-i", path, *each, "-f", "rawvideo", "-", *each, "-f", "framecrc", times)
    lines = times.read_text().splitlines()
    (size,) = (line.split()[-1] for line in lines if line.startswith("#dimensions"))
    width, height = map(int, size.split("x"))
    starts = np.array([int(line.split(",")[2]) for line in lines if not line.startswith("#")]) / 1e6
    return np.frombuffer(pixels, np.uint8).reshape(-1, height, width, 4), starts - starts[0]


def chunk(name, body):
    return name + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)


def avi(size, chunks, *, codec=1, bits=8, palette=b"", index=True):
    """An AVI of 10 frames a second, from (name, data, whether it is a key frame). Codec 1 is RLE8."""
    frames = sum(name != b"00pc" for name, _, _ in chunks)
    main = struct.pack("<10I16x", 100000, 0, 0, 0x10 * index, frames, 0, 1, 0, *size)
    stream = b"vids" + struct.pack("<12I4x", 0, 0, 0, 0, 1, 10, 0, frames, 0, 0, 0, 0)
    form = struct.pack("<3I2H6I", 40, *size, 1, bits, codec, 0, 0, 0, len(palette) // 4, 0) + palette
    streams = chunk(b"LIST", b"strl" + chunk(b"strh", stream) + chunk(b"strf", form))
    movie, entries = b"movi", b""
    for name, data, key in chunks:
        entries += name + struct.pack("<3I", 0x10 * key, len(movie), len(data))
        movie += chunk(name, data)
    body = chunk(b"LIST", b"hdrl" + chunk(b"avih", main) + streams) + chunk(b"LIST", movie)
    return chunk(b"RIFF", b"AVI " + body + (chunk(b"idx1", entries) if index else b""))
