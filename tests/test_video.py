"""Videos, against what the ffmpeg command makes of them."""

import os
import random
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load
from filming import avi, ffmpeg, reference, require_video

FRAMES = 24
MADE = {
    "cinepak.avi": "-c:v cinepak -max_strips 1 -max_extra_cb_iterations 0 -s 32x24",
    "msvideo1.avi": "-c:v msvideo1",
    "mjpeg.avi": "-c:v mjpeg",
    "raw.avi": "-c:v rawvideo -pix_fmt bgr24",
    "odd.avi": "-c:v rawvideo -pix_fmt yuv420p -s 45x27",
    "mpeg4.avi": "-c:v mpeg4 -bf 2 -s 46x30",
    "mpeg4.mp4": "-c:v mpeg4 -bf 2 -colorspace bt709",
    "uneven.mkv": "-c:v mpeg4 -vf setpts=PTS+floor(N/3) -fps_mode passthrough",
    "alpha.mov": "-c:v qtrle -vf format=rgba,colorchannelmixer=aa=0.5,format=argb",
    "mpeg2.mpg": "-c:v mpeg2video -bf 2 -r 25",
}
PALETTE = b"".join(bytes([i, 255 - i, i * 7 % 256, 0]) for i in range(256))


def rle_frames(recolor):
    """FFmpeg 5 cannot write RLE. After each key frame, a frame paints one run of 3 pixels."""
    for i in range(FRAMES):
        if recolor and i == 7:
            yield b"00pc", bytes([0, 0, 0, 0]) + PALETTE[4:] + PALETTE[:4], False
        if i % 6:
            yield b"00dc", bytes([0, 2, i, i % 6, 3, 9 * i, 0, 1]), False
        else:
            yield b"00dc", bytes([32, i + 1, 0, 0]) * 16 + bytes([0, 1]), True


WRITTEN = {"rle.avi": False, "recolored.avi": True}


@pytest.fixture(scope="module")
def videos(build_dir, tmp_path_factory):
    require_video(build_dir)
    folder = tmp_path_factory.mktemp("videos")
    outputs = [
        w for name, how in MADE.items() for w in ("-g", 6, "-frames", FRAMES, *how.split(), folder / name)
    ]
    ffmpeg("-f", "lavfi", "-i", "testsrc2=s=64x48:r=10", *outputs)
    for name, recolor in WRITTEN.items():
        (folder / name).write_bytes(avi((32, 16), list(rle_frames(recolor)), palette=PALETTE))
    data = (folder / "msvideo1.avi").read_bytes()
    (folder / "unindexed.avi").write_bytes(data.replace(b"idx1", b"JUNK"))
    return folder


def pixels_at(video, seconds):
    video.seek(seconds)
    return np.array(video)


def frames_of(path):
    """Gives (start, pixels) for each frame, played in order; None for pixels where it is damaged."""
    with gm.Picture.load(path) as video:
        frames, time = [], 0
        while time < video.length:
            try:
                frames.append((time, pixels_at(video, time)))
            except gm.DataError:
                frames.append((time, None))
            time = video.frame_span[1]
        return frames


@pytest.mark.parametrize("name", [*MADE, *WRITTEN, "unindexed.avi"])
def test_frames_and_times_are_ffmpegs_in_any_order(cli, videos, tmp_path, name):
    expected, starts = reference(videos / name)
    done = cli("convert", videos / name, tmp_path / "%04d.png")
    assert (done.returncode, done.stderr) == (0, "")
    files, lengths = zip(*(line.rsplit(" ", 1) for line in done.stdout.splitlines()), strict=True)
    assert len(files) == len(expected) == FRAMES
    assert list(map(float, lengths)) == pytest.approx([*np.diff(starts) * 1000, 1000 * starts[1]], abs=1)
    converted = np.array([np.asarray(Image.open(file).convert("RGBA")) for file in files])
    # On other processors it is the command that rounds otherwise.
    tolerance = 0 if os.uname().machine == "x86_64" else 4
    assert np.abs(converted.astype(int) - expected).max() <= tolerance

    with gm.Picture.load(videos / name) as video:
        in_order = [pixels_at(video, start + 0.001) for start in starts]
        assert len({frame.tobytes() for frame in in_order}) > FRAMES // 2
        for i in random.Random(name).choices(range(FRAMES), k=2 * FRAMES):
            assert np.array_equal(pixels_at(video, starts[i] + 0.001), in_order[i]), i


def test_pixels_do_not_depend_on_the_processor(videos):
    script = """if True:
        import ctypes, ctypes.util, hashlib, sys, numpy, libgame as gm
        def digest():
            total = hashlib.sha256()
            for path in sys.argv[1:]:
                with gm.Picture.load(path) as video:
                    video.seek(0.55)
                    total.update(numpy.array(video).tobytes())
            return total.digest()
        fast = digest()
        (library,) = {line.split()[-1] for line in open("/proc/self/maps") if "libavutil" in line}
        ctypes.CDLL(library).av_force_cpu_flags(0)
        assert digest() == fast
    """
    subprocess.run([sys.executable, "-c", script, *(videos / name for name in MADE)], check=True)


def test_an_empty_frame_lengthens_the_one_before(videos, tmp_path):
    key, delta, *_ = rle_frames(recolor=False)
    empty = (b"00dc", b"", False)
    (tmp_path / "v.avi").write_bytes(avi((32, 16), [key, empty, delta, empty, empty], palette=PALETTE))
    assert [start for start, _ in frames_of(tmp_path / "v.avi")] == pytest.approx([0, 0.2])
    assert gm.Picture.load(tmp_path / "v.avi").length == pytest.approx(0.5)


def test_only_what_changed_is_painted(videos, tmp_path):
    first = b"00dc", bytes([128, 1, 0, 0]) * 128 + bytes([0, 1]), True
    second = b"00dc", bytes([0, 2, 50, 50, 3, 99, 0, 1]), False
    (tmp_path / "v.avi").write_bytes(avi((128, 128), [first, second, second], palette=PALETTE))
    game = load(
        tmp_path,
        '<game size="128 128"><image name="v" file="v.avi"/>'
        '<page name="p"><background image="v"/></page></game>',
    )
    with gm.Window(game, present="offscreen") as window:
        window.paint()
        painted = []
        for _ in range(2):
            before = window.painted_pixels
            game.tick(6)
            window.paint()
            painted.append(window.painted_pixels - before)
        assert 3 <= painted[0] <= 16 * 16
        assert painted[1] == 0
        assert np.array_equal(np.array(window.capture()), reference(tmp_path / "v.avi")[0][2])


@pytest.mark.parametrize("name", ["msvideo1.avi", "mjpeg.avi", "raw.avi", "uneven.mkv"])
def test_a_file_that_is_cut_short_keeps_its_good_frames(cli, videos, tmp_path, name):
    data, cut = (videos / name).read_bytes(), tmp_path / name
    first, end = max(data.find(b"movi"), 0), data.rfind(b"idx1") % len(data)
    cut.write_bytes(data[: first + (end - first) * 3 // 4])
    kept, whole = frames_of(cut), frames_of(videos / name)
    assert FRAMES // 3 < len(kept) < FRAMES
    for (start, pixels), (expected_start, expected) in zip(kept, whole, strict=False):
        assert start == expected_start
        assert np.array_equal(pixels, expected)
    done = cli("convert", cut, tmp_path / "%04d.png")
    assert len(done.stdout.splitlines()) == len(kept)
    assert re.fullmatch(f".*{name}: .*cut short.*\n", done.stderr)


def test_a_damaged_stretch_shows_the_last_good_frame(videos, tmp_path, capfd):
    data = bytearray((videos / "mpeg4.avi").read_bytes())
    at = [found.end() for found in re.finditer(b"\0\0\1\xb6", data)][7]
    data[at + 2 : at + 40] = bytes(38)
    (tmp_path / "v.avi").write_bytes(data)
    frames, whole = frames_of(tmp_path / "v.avi"), dict(frames_of(videos / "mpeg4.avi"))
    (bad,) = (i for i, (_, pixels) in enumerate(frames) if pixels is None)
    assert 0 < bad < len(frames) - 6
    assert all(pixels is None or np.array_equal(pixels, whole[start]) for start, pixels in frames)
    with gm.Picture.load(tmp_path / "v.avi") as video:
        video.seek(2.3)
        with pytest.raises(gm.DataError, match=r"v\.avi: the video is damaged from 0\.\d+ to 1\.\d+ seconds"):
            video.seek(frames[bad][0] + 0.15)
        assert np.array_equal(np.array(video), frames[bad - 1][1])
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["cinepak.avi", "mpeg4.mp4", "uneven.mkv", "rle.avi"])
def test_scrambled_files_give_frames_or_an_error(videos, tmp_path, capfd, name):
    chance, whole, played = random.Random(name), (videos / name).read_bytes(), 0
    for _ in range(12):
        data = bytearray(whole)
        for _ in range(6):
            data[chance.choice([1, -1]) * int(len(data) * chance.random() ** 3)] = chance.randrange(256)
        (tmp_path / name).write_bytes(data)
        try:
            played += bool(frames_of(tmp_path / name))
        except (gm.DataError, gm.LimitError) as error:
            assert name in str(error)  # noqa: PT017
    assert played
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("size", [(30000, 30000), (8192, 8192), (20000, 16)])
def test_a_huge_size_is_refused(videos, tmp_path, size):
    (tmp_path / "v.avi").write_bytes(avi(size, list(rle_frames(recolor=False)), palette=PALETTE))
    with pytest.raises(gm.LimitError, match=r"v\.avi: a video of {} by {} is too large".format(*size)):
        gm.Picture.load(tmp_path / "v.avi")


def test_an_unknown_codec_is_named(videos, tmp_path):
    (codec,) = struct.unpack("<I", b"ZQZQ")
    (tmp_path / "v.avi").write_bytes(avi((32, 16), list(rle_frames(recolor=False)), codec=codec))
    with pytest.raises(gm.DataError, match=r"v\.avi: .*no decoder.*ZQZQ"):
        gm.Picture.load(tmp_path / "v.avi")


@pytest.mark.parametrize(
    "text",
    [
        "ffconcat version 1.0\n#\1\nfile mpeg4.mp4\n",
        "#EXTM3U\n#\1\n#EXT-X-TARGETDURATION:3\n#EXTINF:2,\nmpeg4.mp4\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_list_of_other_files_is_not_followed(cli, videos, tmp_path, text):
    shutil.copy(videos / "mpeg4.mp4", tmp_path)
    (tmp_path / "list.m3u8").write_text(text + "#" * 64)
    done = cli("convert", "list.m3u8", "out.png", cwd=tmp_path)
    assert done.returncode == 1
    assert re.fullmatch(r"list\.m3u8: .*format.*\n", done.stderr)


def test_ffmpeg_is_loaded_at_first_use_and_still_logs_for_the_host(videos):
    script = """if True:
        import ctypes, sys, libgame as gm
        def loaded():
            return {line.split()[-1] for line in open("/proc/self/maps") if "libavutil" in line}
        gm.Game("none").tick()
        assert not loaded()
        gm.Picture.load(sys.argv[1])
        ctypes.CDLL(*loaded()).av_log(None, 16, b"the host's own")
    """
    done = subprocess.run(
        [sys.executable, "-c", script, videos / "mjpeg.avi"], capture_output=True, check=True
    )
    assert done.stderr == b"the host's own"


def test_the_module_is_found_where_it_is_installed_or_else_named(cli, build_dir, videos, tmp_path):
    for library in (build_dir / ".libs").glob("libgame.so*"):
        shutil.copy(library, tmp_path, follow_symlinks=False)
    moved = type(cli)(build_dir / "tools" / ".libs" / "libgame")
    arguments = "convert", videos / "raw.avi", tmp_path / "out.png"
    environment = {**os.environ, "LD_LIBRARY_PATH": str(tmp_path)}
    assert re.search(r"raw\.avi: .*without its video module", moved(*arguments, env=environment).stderr)
    (tmp_path / "libgame").mkdir()
    shutil.copy(build_dir / ".libs" / "libgame-video.so", tmp_path / "libgame")
    assert moved(*arguments, env=environment).returncode == 0


@pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="the sanitizer keeps what is freed")
def test_memory_does_not_grow_as_it_plays(videos, tmp_path):
    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    frames = [(b"00dc", bytes([128, i % 256, 0, 0]) * 128 + bytes([0, 1]), True) for i in range(1000)]
    (tmp_path / "v.avi").write_bytes(avi((128, 128), frames, palette=PALETTE))
    with gm.Picture.load(tmp_path / "v.avi") as video:
        video.seek(1)
        before = resident()
        for i in range(10, len(frames)):
            video.seek(i / 10)
        assert resident() - before < 4 << 20  # The frames come to 64 MB.
