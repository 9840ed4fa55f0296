"""Public sets of BMP, PNG, GIF and FLIC files give their reference pixels and times through the command."""

import configparser
import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageSequence

from test_codecs import rgba

USUAL_DELAY = 100  # For a frame of an animation that states none.


@pytest.fixture
def convert(cli, tmp_path):
    """Gives a file's frames, and their lengths in milliseconds."""

    def convert(path):
        result = cli("convert", path, tmp_path / "%04d.png")
        assert (result.returncode, result.stderr) == (0, "")
        lines = [line.rsplit(" ", 1) for line in result.stdout.splitlines()]
        assert [name for name, _ in lines] == [str(tmp_path / f"{i:04d}.png") for i in range(len(lines))]
        return np.array([rgba(tmp_path / name) for name, _ in lines]), [int(time) for _, time in lines]

    return convert


def files(folder, pattern):
    paths = sorted(folder.glob(pattern))
    assert paths
    return paths


def as_played(delays):
    return [delay or USUAL_DELAY for delay in delays] if len(delays) > 1 else delays


def pillows_frames(path):
    """A clear pixel's colour means nothing, and becomes black."""
    with Image.open(path) as image:
        pairs = [
            (np.array(f.convert("RGBA")), f.info.get("duration", 0)) for f in ImageSequence.Iterator(image)
        ]
    frames = np.array([frame for frame, _ in pairs])
    frames[frames[..., 3] == 0] = 0
    return frames, [delay for _, delay in pairs]


def test_png_suite(test_data, convert):
    for path in files(test_data / "png", "*.png"):
        assert np.array_equal(convert(path)[0], [rgba(path)]), path.name


def test_bmp_suite(test_data, convert):
    folder = test_data / "bmp"
    references = dict(line.split() for line in (folder / "REFERENCES.tsv").read_text().splitlines())
    for path in files(folder, "*.bmp"):
        error = np.abs(convert(path)[0].astype(int) - rgba(folder / references[path.name])).max()
        assert error <= path.name.startswith(("pal8", "rgb16")), path.name


def test_pygif_suite(test_data, convert):
    for path in files(test_data / "gif/pygif", "*.gif"):
        answer = configparser.ConfigParser(interpolation=None)
        answer.read(path.with_suffix(".conf"), encoding="utf-8")
        config = answer["config"]
        expected = [answer[name] for name in config["frames"].split(",") if name]
        frames, times = convert(path)
        assert frames.shape[1:3] == (int(config["height"]), int(config["width"])), path.name
        if expected:  # There are none for the one that draws text.
            pixels = b"".join((path.parent / frame["pixels"]).read_bytes() for frame in expected)
            assert frames.tobytes() == pixels, path.name
            assert times == as_played([int(frame.get("delay", 0)) * 10 for frame in expected]), path.name


def test_pillows_gifs(test_data, convert):
    for path in files(test_data / "gif/pillow", "*.gif"):
        (frames, times), (expected, delays) = convert(path), pillows_frames(path)
        assert np.array_equal(frames, expected), path.name
        assert times == as_played(delays), path.name


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")
def test_flics(test_data, convert):
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    for path in files(test_data / "flic", "*.fl[ic]"):
        frames, times = convert(path)
        if path.name.startswith("hopper"):  # FFmpeg finds no frame in these.
            expected, (delay,) = pillows_frames(path)
        else:
            command = ["ffmpeg", "-i", path, "-vsync", "0", "-f", "rawvideo", "-pix_fmt", "rgba", "-"]
            result = subprocess.run(command, capture_output=True, env=environment, check=True)
            expected = np.frombuffer(result.stdout, np.uint8).reshape(-1, *frames.shape[1:])[:-1]
            delay = round(1000 / float(result.stderr.split(b" tbr")[0].split()[-1]))
        assert np.array_equal(frames, expected), path.name
        assert times == [delay] * len(expected), path.name
