"""The benchmark's scenes come out as pixman paints them, and its checks and sums hold. Nothing is timed."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

BENCH = Path(__file__).resolve().parent.parent / "bench"
sys.path.insert(0, str(BENCH))

import contenders  # noqa: E402
import frames  # noqa: E402
import from_python  # noqa: E402
import growth  # noqa: E402
import memory  # noqa: E402
import messages  # noqa: E402
import mud  # noqa: E402
import programs  # noqa: E402
import report  # noqa: E402
import rows  # noqa: E402
import scenes  # noqa: E402
import sections  # noqa: E402
import sleepers  # noqa: E402
import starting  # noqa: E402
import tour  # noqa: E402
import x_screen  # noqa: E402
from rows import Figure, Row, Sample  # noqa: E402

FRAMES = 7


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    root = tmp_path_factory.mktemp("shared")
    yield root
    shutil.rmtree(root)  # The scenes take 100 MB.


@pytest.fixture
def context(cli, shared, tmp_path, monkeypatch):
    monkeypatch.delenv("LD_PRELOAD", raising=False)  # A sanitizer is for Python's sake, not the compiler's.
    build = Path(cli.path).parent.parent
    monkeypatch.setenv("LD_LIBRARY_PATH", str(build / ".libs"))
    (tmp_path / "scratch").mkdir()
    return rows.Context(build, tmp_path, shared, tmp_path / "scratch", runs=1, frames=FRAMES)


@pytest.fixture
def ours(context):
    return contenders.Libgame("libgame", "", (context.command,))


@pytest.fixture
def pixman(context):
    if not shutil.which("pkg-config") or subprocess.run(["pkg-config", "--exists", "pixman-1"]).returncode:
        pytest.skip("pixman is not installed")
    return contenders.Peer("pixman", contenders.REFERENCE_MODE, programs.peer("pixman", context))


@pytest.mark.parametrize("name", scenes.SCENES)
def test_the_last_frame_is_pixmans(context, ours, pixman, name):
    reference = pixman.last_frame(context.scene(name), FRAMES)
    for mode in ("", "--threads 2"):
        contenders.check_frame(replace(ours, mode=mode), context.scene(name), FRAMES, reference)


def test_every_method_of_the_c_peers_paints_the_same(context, pixman):
    reference = pixman.last_frame(context.scene("scroll"), FRAMES)
    for mode in contenders.PEER_MODES["pixman"][1:]:
        assert (replace(pixman, mode=mode).last_frame(context.scene("scroll"), FRAMES) == reference).all(), (
            mode
        )


@pytest.mark.parametrize("method", ["batch", "each"])
def test_a_scene_moved_from_python_ends_on_pixmans_frame(context, pixman, method):
    ours = from_python.PythonGame("libgame", method, (context.python, BENCH / "python_game.py"))
    scene = context.scene("town")
    contenders.check_frame(ours, scene, FRAMES, pixman.last_frame(scene, FRAMES))


@pytest.mark.skipif(not shutil.which("lua5.4"), reason="Lua 5.4 is not installed")
@pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="the program would need the sanitizer too")
def test_messages_leave_every_object_as_luas_do(context):
    assert [row.peer.version for row in messages.measure(context)] == ["5.4"] * 3


def test_one_bit_of_difference_stops_the_benchmark(context, ours, pixman):
    reference = pixman.last_frame(context.scene("town"), FRAMES)
    reference[20, 30, 1] ^= 1
    with pytest.raises(rows.BenchError, match=r"town: .* in 1 pixels, by up to 1, first at 30, 20"):
        contenders.check_frame(ours, context.scene("town"), FRAMES, reference)


def test_a_peer_that_is_a_frame_behind_stops_the_benchmark(context, pixman):
    town = context.scene("town")
    with pytest.raises(rows.BenchError, match="differs from pixman's"):
        contenders.check_frame(pixman, town, FRAMES - 1, pixman.last_frame(town, FRAMES))


def test_a_trial_keeps_the_modes_that_are_near_the_best():
    assert frames.finalists({"fourth": 1.3, "near": 1.1, "best": 1, "third": 1.2}) == [
        "best",
        "near",
        "third",
    ]
    assert frames.finalists({"slow": 9, "best": 1}) == ["best"]


def test_sides_take_turns_and_stand_by_their_medians(context):
    times = iter([1, 10, 9, 30, 2, 20])
    figures = replace(context, runs=3).interleave({name: lambda: Sample(next(times)) for name in "ab"})
    assert [(each.value, each.runs) for each in figures.values()] == [(2, [1, 9, 2]), (20, [10, 30, 20])]
    assert rows.sample_of(range(200, 0, -1)) == Sample(100.5, 100, 198)


@pytest.mark.parametrize(
    ("target", "limit", "met"),
    [(None, None, None), (3, None, True), (3.1, None, False), (None, 2, True), (3, 1.9, False)],
)
def test_a_row_meets_all_that_is_asked_or_misses(target, limit, met):
    assert Row("row", "ms", Figure("us", 2), Figure("them", 6), target, limit).met is met


@pytest.mark.parametrize(
    ("fault", "told"), [("raise BenchError('unequal')", "unequal"), ("os._exit(3)", "it ended with status 3")]
)
def test_a_module_that_fails_keeps_its_earlier_rows(context, tmp_path, monkeypatch, fault, told):
    (tmp_path / "faulty.py").write_text(
        "import os\nfrom rows import *\ndef measure(_):\n"
        f" yield Row('first', 'ms', Figure('us', 1))\n {fault}\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    result = sections.run("faulty", context)
    assert ([row.name for row in result.rows], result.failure) == (["first"], told)


def test_results_are_written_into_the_docs(tmp_path):
    (tmp_path / "docs").mkdir()
    for page in "README.md", "docs/benchmarks.md":
        shutil.copyfile(BENCH.parent / page, tmp_path / page)
    lines = [Row(name, "ms", Figure("us", 2), Figure("a <peer>", 14), 8) for name in report.HEADLINE]
    lines.append(Row("lost", "ms", Figure("us", 4), Figure("a rival", 1)))
    report.write_docs({name: sections.Result("an abacus", 1, lines) for name in sections.SECTIONS}, tmp_path)
    page = (tmp_path / "docs/benchmarks.md").read_text()
    assert "| town | 2.00 ms | a <peer> | 14.0 ms | 7.00x | 8x: **missed** |" in page
    assert "- Frames, lost: a rival is 4.00 times as good." in page
    assert "7.0 times as fast under a panning camera" in " ".join(
        (tmp_path / "README.md").read_text().split()
    )
    assert "a <peer>" in ElementTree.parse(tmp_path / "docs/benchmarks.svg").getroot().itertext()


@pytest.mark.usefixtures("pixman")
def test_one_command_measures_and_reads_its_own_json(context, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHON", sys.executable)
    options = ["frames", "--scene=town", "--runs=2", "--frames=2", "--skip=pygame", "--skip=pygame-ce"]
    printed = rows.output(BENCH / "run", *options, "--json", "--build", context.build, "--work", tmp_path)
    town, *others = json.loads(printed)["frames"]["rows"]
    assert (town["name"], len(town["ours"]["runs"]), len(town["peer"]["runs"]), len(others)) == (
        "town",
        2,
        2,
        2,
    )
    assert town["ratio"] == town["peer"]["value"] / town["ours"]["value"]
    assert rows.output(BENCH / "run", "--from", tmp_path / "results.json", "--json") == printed


@pytest.mark.parametrize("way", growth.WAYS)
def test_a_grown_scene_is_still_pixmans(context, ours, pixman, way):
    spec = replace(scenes.SCENES["town"], page=(800, 760), view=(800, 760), count=20, movers=4)
    base, grown, rng = context.scratch / "base", context.scratch / "grown", scenes.np.random.default_rng(0)
    scenes.write_over(scenes.art.background(rng, spec.page), "base", spec, rng, base)
    factor = growth.WAYS[way].factor
    growth.WAYS[way].write(base, grown, spec)
    assert (grown / "game.xml").read_text().count("<thing") == (80 if factor == 4 else 200)
    contenders.check_frame(ours, grown, FRAMES, pixman.last_frame(base if factor == 1 else grown, FRAMES))


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="Xvfb is not installed")
def test_both_sides_show_the_scene_in_a_window(context):
    result = sections.run("presenting", replace(context, frames=2, scenes=("town",)))
    assert ([row.name for row in result.rows], result.failure) == (["town, in a window"], "")


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="Xvfb is not installed")
def test_a_start_ends_only_with_the_whole_picture(context, monkeypatch):
    picture = starting.first_frame(context, context.scratch / "first.png")
    with x_screen.watched(context.scratch, picture.shape[1::-1]) as (environment, screen):
        assert starting.start(starting.ours(context), environment, screen, picture).memory_mb > 1
        picture[20, 30, 1] ^= 1
        monkeypatch.setattr(starting, "PATIENCE_SECONDS", 1)
        with pytest.raises(rows.BenchError, match="did not come"):
            starting.start(starting.ours(context), environment, screen, picture)


def test_the_busy_do_the_same_among_sleepers(context):
    (row,) = sleepers.measure(context, sleepers=2000, ticks=120)
    assert (context.scratch / "among" / "game.xml").read_text().count(" like=") == 2000 + sleepers.BUSY
    assert (row.ours.name, row.peer.name) == ("among", "alone")


def test_bots_are_dealt_to_the_pages_and_walk(context):
    run = mud.run(context, bots=6, pages=3, seconds=1, options=("--walk", "200", "--talk", "0"))
    # Whether they have moved within that second depends on the machine.
    assert run.fault in ("", "the swarm fell behind", "bots have not moved")
    assert run.server.players == run.swarm["playing"] == 6


@pytest.mark.parametrize("trouble", [{"tick_99": 0.017}, {"strained_ticks": 7}, {"fault": "bots were lost"}])
@pytest.mark.parametrize(
    ("capacity", "tried", "most", "note"),
    [
        (4200, [3000, 4000, 5000], 4000, "5,000 are too many"),
        (1200, [1500, 1000], 1000, "1,500 are too many"),
        (100, [1500, 1000, 500], 0, "500 are too many"),
        (99_000, [3000, 4000, 5000, 6000, 7000, 8000], 8000, "no more were tried"),
    ],
)
def test_the_breaking_point_is_sought_up_or_down(trouble, capacity, tried, most, note):
    def trial(bots):
        figures = {"ticks": 600, "tick_99": 0.016, "strained_ticks": 6} | (trouble if bots > capacity else {})
        fault = figures.pop("fault", "")
        return mud.Run(
            mud.gm.ServerStats(**dict.fromkeys(mud.gm.ServerStats.__annotations__, 0) | figures), {}, fault
        )

    *sizes, last = mud.breaking_point(trial, holds=capacity >= mud.BOTS)
    assert [row.name.split()[0] for row in sizes] == [f"{bots:,}" for bots in tried]
    assert (last.ours.value, last.note) == (most, note)


def test_a_tour_stays_within_its_budget(context):
    held, free = tour.measure(context, pages=24, size=(320, 200), budget_mb=1)
    assert 0.5 < held.ours.value <= 1
    assert free.ours.value > 24 * 320 * 200 * 4 / tour.MB


@pytest.mark.skipif("LIBGAME_SANITIZED" in os.environ, reason="a sanitizer has memory of its own")
@pytest.mark.usefixtures("pixman")
def test_a_painted_page_takes_a_fraction_of_its_surfaces(context):
    page, _ = memory.measure_view(context, (640, 480))
    shutil.rmtree(context.scratch)
    # Neither can take less than its ground: four bytes a pixel, and one.
    assert 64 < page.peer.value < 85
    assert page.ours.value > 16 and page.met
