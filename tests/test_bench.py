"""The benchmark's scenes come out as pixman paints them, and its checks and sums hold. Nothing is timed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BENCH = Path(__file__).resolve().parent.parent / "bench"
sys.path.insert(0, str(BENCH))

import contenders  # noqa: E402
import measure  # noqa: E402
import memory  # noqa: E402
import programs  # noqa: E402
import scenes  # noqa: E402
import sleepers  # noqa: E402
import tour  # noqa: E402

FRAMES = 7


@pytest.fixture
def pixman(monkeypatch, tmp_path):
    if not shutil.which("pkg-config") or subprocess.run(["pkg-config", "--exists", "pixman-1"]).returncode:
        pytest.skip("pixman is not installed")
    monkeypatch.delenv("LD_PRELOAD", raising=False)  # A sanitizer is for Python's sake, not the compiler's.
    return contenders.Peer("pixman", "over", programs.peer("pixman", tmp_path))


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    root = tmp_path_factory.mktemp("scenes")

    def written(name):
        if not (root / name).exists():
            scenes.write(name, root / name)
        return root / name

    yield written
    shutil.rmtree(root)  # They take 100 MB.


@pytest.mark.parametrize("name", scenes.SCENES)
def test_the_last_frame_is_pixmans(cli, pixman, scene, name):
    reference = pixman.last_frame(scene(name), FRAMES)
    for mode in ("", "--threads 2"):
        contenders.check_frame(
            contenders.Libgame("libgame", mode, (cli.path,)), scene(name), FRAMES, reference
        )


def test_one_bit_of_difference_stops_the_benchmark(cli, pixman, scene):
    reference = pixman.last_frame(scene("town"), FRAMES)
    reference[20, 30, 1] ^= 1
    with pytest.raises(contenders.BenchError, match=r"town: .* in 1 pixels, by up to 1, first at 30, 20"):
        contenders.check_frame(
            contenders.Libgame("libgame", "", (cli.path,)), scene("town"), FRAMES, reference
        )


def test_a_peer_that_is_a_frame_behind_stops_the_benchmark(pixman, scene):
    with pytest.raises(contenders.BenchError, match="differs from pixman's"):
        contenders.check_frame(pixman, scene("town"), FRAMES - 1, pixman.last_frame(scene("town"), FRAMES))


def test_each_peer_stands_by_its_best_median():
    times = {
        contenders.Peer("pixman", "over", ()): [6, 6, 6],
        contenders.Peer("sdl", "plain", ()): [1, 9, 8],
        contenders.Peer("sdl", "rle", ()): [3, 50, 2],
        contenders.Libgame("libgame", "", ()): [1, 1.5, 2],
    }
    rows = measure.summarise(
        {who: [contenders.Sample(ms, 1, "") for ms in runs] for who, runs in times.items()}
    )
    assert [(row.name, row.mode, row.frame_ms, row.speedup) for row in rows] == [
        ("pixman", "over", 6, 0.5),
        ("sdl", "rle", 3, 1),
        ("libgame", "", 1.5, 2),
    ]


@pytest.mark.usefixtures("pixman")
def test_one_command_runs_it_all(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHON", sys.executable)
    options = ["--scene=town", "--runs=2", "--frames=2", "--skip=pygame", "--skip=pygame-ce", "--json"]
    printed = contenders.output(BENCH / "run", *options, "--libgame", cli.path, "--work", tmp_path)
    rows = json.loads(printed)["scenes"]["town"]
    assert [row["name"] for row in rows] == ["pixman", "sdl", "libgame", "libgame --copy"]
    assert all(len(row["runs_ms"]) == 2 for row in rows)


def test_the_busy_do_the_same_among_sleepers(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("LD_PRELOAD", raising=False)
    result = sleepers.measure(cli.path, tmp_path, runs=1, sleepers=2000, ticks=120)
    assert (tmp_path / "among" / "game.xml").read_text().count(" like=") == 2000 + sleepers.BUSY
    assert result.ratio == result.runs_us["among"][0] / result.runs_us["alone"][0]


def test_a_tour_stays_within_its_budget(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("LD_PRELOAD", raising=False)
    held, free = tour.measure(cli.path, tmp_path, pages=24, size=(320, 200), budget_mb=1)
    assert 0.5 < held.pictures_mb <= 1
    assert free.pictures_mb > 24 * 320 * 200 * 4 / tour.MB


@pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="a sanitizer has memory of its own")
@pytest.mark.usefixtures("pixman")
def test_a_painted_page_takes_a_fraction_of_its_surfaces(cli, tmp_path):
    rows = {row.name: row for row in memory.measure_view(cli.path, tmp_path, 1, (640, 480))}
    shutil.rmtree(tmp_path / memory.NAME)
    # Neither can take less than its ground: four bytes a pixel, and one.
    assert 64 < rows["sdl plain"].page_steady < 85
    assert 16 < rows["libgame"].page_steady <= memory.MOST_SHARE * rows["sdl plain"].page_steady
