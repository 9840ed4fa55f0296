"""GIF, FLI and FLC: their pixels and times, playing them, converting them, and damage."""

import os
import random
import re
import shutil
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from reels import (
    BACKGROUND,
    BLACKEN,
    BYTE_DELTA,
    COLORS,
    COLORS_64,
    COPY,
    PREVIOUS,
    RUNS,
    WORD_DELTA,
    chunk,
    flic,
    frame,
    gif,
    image,
    palette,
)

LETTERS = {(0, 0, 0, 255): "k", (255, 0, 0, 255): "r", (0, 255, 0, 255): "g", (0, 0, 255, 255): "b"}
RED_GREEN_BLUE = [image([[color]], delay=10 * color) for color in (1, 2, 3)]


@pytest.fixture
def file(tmp_path):
    def file(data):
        (tmp_path / "reel").write_bytes(data)
        return tmp_path / "reel"

    return file


@pytest.fixture
def load(file):
    return lambda data: gm.Picture.load(file(data))


def spelt(pixels):
    """A letter a pixel, with a dot for a clear one, and a space between rows."""
    rows = np.asarray(pixels).tolist()
    return " ".join("".join(LETTERS[tuple(pixel)] if pixel[3] else "." for pixel in row) for row in rows)


def rgba(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGBA"))


def film(picture):
    """Gives each frame and its milliseconds."""
    frames = []
    while not frames or picture.frame_span[1] < picture.length:
        if picture.length:
            picture.seek(picture.frame_span[1] if frames else 0)
        start, end = picture.frame_span
        frames.append((spelt(picture), round((end - start) * 1000)))
    return frames


FIRST = frame(palette(), chunk(COPY, bytes([1, 1, 1, 2, 2, 2])))
FILMS = {
    "kept": (gif((2, 1), image([[1]]), image([[2]], (1, 0), delay=3)), [("r.", 100), ("rg", 30)]),
    "keyed": (gif((2, 1), image([[1, 1]]), image([[0, 3]], key=0)), [("rr", 100), ("rb", 100)]),
    "a sprite leaves nothing": (
        gif((2, 1), image([[1, 0]], key=0, dispose=BACKGROUND), image([[0, 2]], key=0), background=3),
        [("r.", 100), (".g", 100)],
    ),
    "a full picture leaves the background": (
        gif((2, 1), image([[1, 1]], dispose=BACKGROUND), image([[2]]), background=3),
        [("rr", 100), ("gb", 100)],
    ),
    "put back": (
        gif((2, 1), image([[1]]), image([[2, 2]], dispose=PREVIOUS), image([[0]], key=0)),
        [("r.", 100), ("gg", 100), ("r.", 100)],
    ),
    "own colours": (
        gif((3, 1), image([[0, 1]]), image([[0]], (1, 0), colors=COLORS[::-1])),
        [("kr.", 100), ("kb.", 100)],
    ),
    "all 256 colours and a clear part": (
        gif((2, 1), image([[255]], bits=8), image([[1]], (1, 0), bits=8), colors=COLORS * 64),
        [("b.", 100), ("br", 100)],
    ),
    "an index past the colours": (gif((2, 1), image([[255]], bits=8, delay=None)), [("k.", 0)]),
    "over the edge": (
        gif((2, 1), image([[1, 2], [3, 3]], (1, 0)), image([[2]], (5, 5), dispose=PREVIOUS)),
        [(".r", 100), (".r", 100)],
    ),
    "interlaced": (gif((1, 5), image([[0], [1], [2], [3], [1]], interlaced=True)), [("k r g b r", 0)]),
    "parts of a frame": (
        gif((2, 1), image([[1, 1]]), image([[2]], delay=0), image([[3]], (1, 0), delay=5)),
        [("rr", 100), ("gb", 50)],
    ),
    "parts of a still": (
        gif((2, 1), image([[1]], delay=None), image([[2]], (1, 0), delay=None)),
        [("rg", 0)],
    ),
    "no delays": (gif((1, 1), image([[1]], delay=0), image([[2]], delay=0)), [("r", 100), ("g", 100)]),
    "no screen, and a stray zero": (gif((0, 0), b"\0", image([[1, 2]])), [("rg", 0)]),
    "runs, then nothing": (
        flic((3, 1), frame(palette(), chunk(RUNS, b"\0\2\1\xff\3")), frame(), prefix=chunk(0xF100, bytes(9))),
        [("rrb", 100), ("rrb", 100)],
    ),
    "byte delta": (
        flic((3, 2), FIRST, frame(chunk(BYTE_DELTA, b"\1\0\1\0" + b"\2" + b"\0\1\3" + b"\1\xff\0"))),
        [("rrr ggg", 100), ("rrr bgk", 100)],
    ),
    "word delta": (
        flic((3, 2), FIRST, frame(chunk(WORD_DELTA, b"\1\0" + b"\xff\xff\1\x80\1\0" + b"\0\xff\3\0"))),
        [("rrr ggg", 100), ("rrr bkr", 100)],
    ),
    "padded rows, then black": (
        flic((3, 2), frame(palette(), chunk(COPY, bytes([1, 2, 3, 0, 3, 2, 1, 0]))), frame(chunk(BLACKEN))),
        [("rgb bgr", 100), ("kkk kkk", 100)],
    ),
    "old colours and jiffies": (
        flic((3, 2), FIRST, frame(palette([(0, 0, 63)], 2, COLORS_64)), speed=35, magic=0xAF11),
        [("rrr ggg", 500), ("rrr bbb", 500)],
    ),
}


@pytest.mark.parametrize("name", FILMS)
def test_frames_and_their_lengths(load, name):
    data, expected = FILMS[name]
    picture = load(data)
    assert film(picture) == film(picture) == expected
    assert (picture.frames, picture.fault) == (len(expected), None)


@pytest.mark.parametrize("bits", [2, 8, 9, 11])
def test_codes_of_any_width(load, bits):
    generator = random.Random(bits)
    rows = [generator.choices(range(4), k=150) for _ in range(150)]
    picture = load(gif((150, 150), image(rows, bits=bits)))
    assert picture.kind == "paletted"
    assert np.array_equal(np.asarray(picture)[..., :3], np.array(COLORS)[np.array(rows)])


def test_what_pillow_writes(tmp_path):
    generator, frames = random.Random(4), [Image.new("RGB", (40, 30))]
    for _ in range(8):
        frames.append(frames[-1].copy())
        x, y = generator.randrange(30), generator.randrange(20)
        frames[-1].paste(tuple(generator.randbytes(3)), (x, y, x + 10, y + 10))
    times = list(range(20, 110, 10))
    frames[0].save(tmp_path / "a.gif", save_all=True, append_images=frames[1:], duration=times)
    written = gm.convert_frames(tmp_path / "a.gif", tmp_path / "%04d.png")
    assert [round(length * 1000) for _, length in written] == times
    for (path, _), expected in zip(written, frames, strict=True):
        assert np.array_equal(rgba(path)[..., :3], expected)


def scribbles(seed, count):
    """A GIF in which every frame depends on those before."""
    generator = random.Random(seed)
    images = [
        image(
            [generator.choices(range(4), k=3) for _ in range(2)],
            (generator.randrange(8), generator.randrange(8)),
            delay=generator.choice([0, 5, 30]),
            dispose=generator.randrange(4),
            key=generator.choice([None, 0]),
            colors=COLORS[::-1] if seed % 2 and generator.random() < 0.3 else None,
        )
        for _ in range(count)
    ]
    return gif((8, 8), *images)


@pytest.mark.parametrize("seed", range(2))
def test_a_time_gives_the_same_pixels_from_anywhere(load, seed):
    picture, seen = load(scribbles(seed, 200)), []
    while not picture.ended:
        seen.append((picture.time, picture.tobytes()))
        picture.advance(0.07)
    for time, pixels in random.Random(seed).choices(seen, k=300):
        picture.seek(time)
        assert picture.tobytes() == pixels


@pytest.mark.parametrize(
    ("data", "changes"),
    [
        (gif((3, 2), *[image([[1, 1, 1], [1, last, 1]]) for last in (1, 1, 2)]), (1, 1, 1, 1)),
        (flic((3, 2), FIRST, FIRST, frame(palette([(9, 9, 9)] * 2, 2))), (0, 1, 3, 1)),
    ],
    ids=["pixels", "colours"],
)
def test_only_what_differs_has_changed(load, data, changes):
    picture = load(data)
    for time, expected in (0.05, None), (0.1, None), (0.2, changes), (0, changes):
        revision = picture.revision
        picture.seek(time)
        assert picture.changed_since(revision) == expected


def test_playing_pausing_and_the_end(load):
    picture = load(gif((1, 1), *RED_GREEN_BLUE))
    assert (picture.kind, picture.length, picture.loop, picture.has_sound) == ("animated", 0.6, False, False)
    assert [picture.advance(1 / 30) for _ in range(3)] == [False] * 3
    assert (spelt(picture), picture.time, picture.frame_span) == ("g", 0.1, (0.1, 0.3))
    picture.pause()
    assert (picture.advance(9), picture.paused, spelt(picture)) == (False, True, "g")
    picture.play()
    assert [picture.advance(0.25) for _ in range(3)] == [False, True, False]
    assert (picture.ended, picture.time, spelt(picture)) == (True, 0.6, "b")
    picture.play()
    assert (picture.ended, picture.time, spelt(picture)) == (False, 0, "r")
    picture.loop = True
    assert (picture.advance(600_000.2), picture.time, spelt(picture)) == (False, 0.2, "g")
    picture.time = 99
    assert (picture.time, spelt(picture)) == (0.6, "b")


def test_it_plays_as_often_as_its_file_asks(load):
    assert load(gif((1, 1), *RED_GREEN_BLUE, repeats=0)).loop
    assert load(FILMS["byte delta"][0]).loop
    picture = load(gif((1, 1), *RED_GREEN_BLUE, repeats=2))
    assert picture.plays == 3
    assert [picture.advance(0.45) for _ in range(5)] == [False, False, False, True, False]


def test_wrong_use_is_refused(load):
    picture, still = load(gif((1, 1), *RED_GREEN_BLUE)), gm.Picture((1, 1))
    assert (still.frames, still.length, still.fault) == (1, 0, None)
    with pytest.raises(gm.ArgumentError, match="not an animation"):
        still.play()
    for seconds in (-1, float("nan"), 1e30):
        for call in (picture.seek, picture.advance):
            with pytest.raises(gm.ArgumentError, match="must be from 0"):
                call(seconds)
    with pytest.raises(gm.ArgumentError, match="-1 times"):
        picture.plays = -1


def test_convert_prints_each_frame(cli, file, tmp_path):
    source = file(gif((1, 1), *RED_GREEN_BLUE))
    result = cli("convert", source, "%s %04d.png", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "%s 0000.png 100\n%s 0001.png 200\n%s 0002.png 300\n"
    assert [spelt(rgba(path)) for path in sorted(tmp_path.glob("*.png"))] == ["r", "g", "b"]
    assert cli("convert", source, tmp_path / "first.png").stdout == ""
    assert spelt(rgba(tmp_path / "first.png")) == "r"
    assert cli("convert", "first.png", "still%04d.png", cwd=tmp_path).stdout == "still0000.png 0\n"
    with pytest.raises(gm.ArgumentError, match="no %04d"):
        gm.convert_frames(source, tmp_path / "first.png")


def test_convert_reduces_colours(cli, tmp_path):
    source, out = tmp_path / "in.png", tmp_path / "out.png"
    Image.linear_gradient("L").resize((32, 64)).convert("RGB").save(source)
    for options, dithered in ([], True), (["--no-dither"], False):
        assert cli("convert", source, out, "--colors", 4, *options).returncode == 0
        greys = rgba(out)[..., 0]
        assert len(np.unique(greys)) == 4
        assert (greys != greys[:, :1]).any() == dithered
    gm.convert(source, tmp_path / "again.png", colors=4, dither=False)
    assert (tmp_path / "again.png").read_bytes() == out.read_bytes()
    assert cli("convert", source, out, "--no-dither").returncode == 2
    with pytest.raises(gm.ArgumentError, match="colours"):
        gm.convert(source, out, colors=1)


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")
def test_convert_writes_a_videos_frames(cli, tmp_path):
    frames = np.frombuffer(random.Random(2).randbytes(3 * 8 * 8 * 3), np.uint8).reshape(3, 8, 8, 3)
    command = (
        "ffmpeg -v error -f rawvideo -pix_fmt rgb24 -s 8x8 -r 25 -i - -c:v rawvideo -pix_fmt bgr24 a.avi"
    )
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    subprocess.run(command.split(), input=frames.tobytes(), cwd=tmp_path, env=environment, check=True)
    result = cli("convert", "a.avi", "%04d.png", cwd=tmp_path)
    assert (result.stdout, result.stderr) == ("0000.png 40\n0001.png 40\n0002.png 40\n", "")
    assert np.array_equal([rgba(tmp_path / f"{i:04d}.png")[..., :3] for i in range(3)], frames)


@pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="sanitizers hold on to freed memory")
def test_memory_does_not_grow_with_length(file):
    script = """if True:
        import pathlib, re, sys, libgame
        picture = libgame.Picture.load(sys.argv[1])
        for part in (1, 0.3, 0.9, 0.6):
            picture.seek(picture.length * part)
        print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])"""
    one = image([[1, 2] * 8] * 16)
    short, long = (
        int(subprocess.check_output([sys.executable, "-c", script, file(gif((16, 16), one * count))]))
        for count in (100, 60_000)
    )
    assert long - short < 1024


@pytest.mark.parametrize(
    ("data", "spare"),
    [(gif((1, 1), *RED_GREEN_BLUE), 0), (flic((3, 2), FIRST, frame(), frame(chunk(BLACKEN))), 23)],
    ids=["gif", "flc"],
)
def test_a_file_cut_anywhere_keeps_its_good_frames(load, tmp_path, data, spare):
    whole, counts = [pixels for pixels, _ in film(load(data))], set()
    for length in range(6, len(data) - spare):
        try:
            picture = load(data[:length])
            complaint, frames = picture.fault, [pixels for pixels, _ in film(picture)]
        except gm.DataError as error:
            complaint, frames = str(error), []
        assert complaint.startswith(f"{tmp_path / 'reel'}: the file is cut short")
        assert frames == whole[: len(frames)]
        counts.add(len(frames))
    assert counts >= {0, 1, 2}


SPOILT = [
    gif((1, 1), *RED_GREEN_BLUE[:2], image([[3]])[:-8] + b"\0\0\2\2\xff\xff\0", image([[3]])),
    flic(
        (1, 1),
        frame(palette(), chunk(COPY, b"\1")),
        frame(chunk(COPY, b"\2")),
        frame(chunk(COPY, b"\3"), chunk(RUNS, b"\0\x70\1")),
        frame(chunk(COPY, b"\3")),
    ),
]


@pytest.mark.parametrize("data", SPOILT, ids=["gif", "flc"])
def test_a_damaged_frame_leaves_the_last_good_one(cli, load, tmp_path, data):
    picture = load(data)
    with pytest.raises(gm.DataError, match=r"reel: the file is damaged .* after 2 good frames") as caught:
        picture.advance(picture.length - 0.02)
    assert (spelt(picture), picture.fault) == ("g", str(caught.value))
    picture.advance(0.01)
    picture.seek(0)
    assert spelt(picture) == "r"
    with pytest.raises(gm.DataError):
        picture.seek(picture.length)
    assert spelt(picture) == "g"

    result = cli("convert", tmp_path / "reel", tmp_path / "%04d.png")
    assert (result.returncode, result.stderr) == (1, f"{caught.value}\n")
    assert len(result.stdout.splitlines()) == len(list(tmp_path.glob("*.png"))) == 2


BAD = {
    "gif of the greatest size": (gif((65535, 65535), image([[1]])), "too large"),
    "gif that promises a gigabyte": (gif((16384, 16384), image([[1]])), "cannot hold 16384 by 16384"),
    "gif too wide": (gif((40000, 1), image([[1]])), "too large"),
    "gif with no image": (gif((1, 1)), "no picture in it"),
    "flc of the greatest size": (flic((65535, 65535), FIRST), "too large"),
    "flc that promises too much": (flic((16384, 16384), FIRST), "cannot hold 16384 by 16384"),
    "flc of no width": (flic((0, 2), FIRST), "no pixels"),
    "flc with no frame": (flic((3, 2)), "no picture in it"),
    "flc with an empty chunk": (flic((3, 2), bytes(16)), "no length"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_named_with_its_cause(load, tmp_path, name):
    data, cause = BAD[name]
    with pytest.raises((gm.DataError, gm.LimitError), match=cause) as caught:
        load(data)
    assert str(caught.value).startswith(f"{tmp_path / 'reel'}: ")


def test_files_with_changed_bytes_are_played_or_refused(file, tmp_path, capfd):
    """LIBGAME_MUTATIONS says how many to try."""
    Image.radial_gradient("L").resize((24, 16)).convert("RGB").save(tmp_path / "a.jpg", progressive=True)
    samples = [data for data, _ in FILMS.values()] + [scribbles(1, 9), (tmp_path / "a.jpg").read_bytes()]
    samples.append(gif((9, 9), image([[1, 2, 3] * 3] * 9, bits=9), image([[1]], bits=11)))
    engine, outcomes = gm.Engine(), set()
    for seed in range(int(os.environ.get("LIBGAME_MUTATIONS", "500"))):
        generator = random.Random(seed)
        data = bytearray(generator.choice(samples))
        for _ in range(generator.randint(1, 4)):
            value = generator.choice([0, 1, 2, 127, 128, 255, generator.randrange(256)])
            data[generator.randrange(6, len(data))] = value
        try:
            picture = gm.Picture.load(file(data), engine=engine)
        except (gm.DataError, gm.LimitError):
            outcomes.add("refused")
            continue
        with picture:
            seen = {}
            for part in (1, 0.5, 0, 0.5, 1) if picture.length and picture.nbytes < 10_000 else ():
                with suppress(gm.DataError):
                    picture.seek(picture.length * part)
                assert seen.setdefault(part, picture.tobytes()) == picture.tobytes(), seed
            outcomes.add("damaged" if picture.fault else "whole")
    assert outcomes == {"refused", "damaged", "whole"}
    assert capfd.readouterr() == ("", "")


def test_the_manuals_game_plays(source_dir, tmp_path):
    (markup,) = re.findall(r"```xml\n(.*?)```", (source_dir / "docs/animation.md").read_text(), re.DOTALL)
    (tmp_path / "game.xml").write_text(f'<game size="320 200">{markup}</game>')
    (tmp_path / "gate.gif").write_bytes(gif((1, 1), *RED_GREEN_BLUE))
    (tmp_path / "falls.flc").write_bytes(flic((320, 200), frame(palette()), frame(palette([(0, 0, 255)]))))
    game = gm.load(tmp_path)

    def colors():
        return set(spelt(game.screenshot())) - {" "}

    assert colors() == {"k", "r"}
    game.tick(7)
    assert colors() == {"b", "r"}
    game["gate"].send("click")
    game.tick(8)
    assert colors() == {"k", "g"}
    assert "The gate stands open." in game.command("wait 1")


def test_the_manuals_example_runs(source_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "torch.gif").write_bytes(gif((1, 1), *RED_GREEN_BLUE, repeats=0))
    names = {"gm": gm}
    for block in re.findall(
        r"```python\n(.*?)```", (source_dir / "docs/animation.md").read_text(), re.DOTALL
    ):
        exec(block, names)
    assert names["torch"].ended
    assert spelt(rgba("torch0002.png")) == "b"
