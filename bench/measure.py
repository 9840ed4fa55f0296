"""Times libgame beside pixman, SDL2, pygame and pygame-ce, after checking that all paint the same frames."""

import argparse
import json
import os
import platform
import re
import statistics
import sys
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import colors
import memory
import programs
import scenes
import sleepers
import tour
from contenders import (
    PEER_MODES,
    BenchError,
    Contender,
    Libgame,
    Peer,
    Sample,
    Words,
    check_frame,
    peer_modes,
)

ALL_SCENES = [*scenes.SCENES, sleepers.NAME, memory.NAME, tour.NAME, colors.NAME]
TRIAL_FRAMES = 20
TRIAL_MARGIN = 2  # A mode this many times slower than its peer's best in a short trial is not run in full.


@dataclass(frozen=True)
class Row:
    """A contender's medians on one scene."""

    name: str
    mode: str
    version: str
    frame_ms: float
    peak_rss_mb: float
    runs_ms: list[float]
    speedup: float  # The fastest peer's time over this one's.


def promising(modes: list[Peer], scene: Path, frames: int) -> list[Peer]:
    if len(modes) == 1:
        return modes
    trial = {peer: peer.time(scene, min(frames, TRIAL_FRAMES)).frame_ms for peer in modes}
    return [peer for peer in modes if trial[peer] <= TRIAL_MARGIN * min(trial.values())]


def ours(name: str, command: Path) -> list[Libgame]:
    modes = ["", "--copy", *(["--threads 2"] if name == "crowd" else [])]
    return [Libgame(f"libgame {mode}".rstrip(), mode, (command,)) for mode in modes]


def summarise(samples: dict[Contender, list[Sample]]) -> list[Row]:
    """A row for each name, from the mode with the lowest median."""
    median = {who: statistics.median(run.frame_ms for run in runs) for who, runs in samples.items()}
    to_beat = min(time for who, time in median.items() if isinstance(who, Peer))
    rows = []
    for name in dict.fromkeys(who.name for who in samples):
        best = min((who for who in samples if who.name == name), key=median.__getitem__)
        runs, time = samples[best], median[best]
        peak = statistics.median(run.peak_rss_mb for run in runs)
        times = [run.frame_ms for run in runs]
        rows.append(Row(name, best.mode, runs[0].version, time, peak, times, to_beat / time))
    return rows


def measure(scene: Path, peers: dict[str, Words], command: Path, frames: int, runs: int) -> list[Row]:
    field: list[Contender] = []
    for name, program in peers.items():
        field += promising(peer_modes(name, program, scenes.SCENES[scene.name]), scene, frames)
    field += ours(scene.name, command)

    pixman, *others = field
    reference = pixman.last_frame(scene, frames)
    for contender in others:
        check_frame(contender, scene, frames, reference)

    # Each round runs everyone once, so that a slow spell of the machine falls on all alike.
    samples: dict[Contender, list[Sample]] = {contender: [] for contender in field}
    for _ in range(runs):
        for contender in field:
            samples[contender].append(contender.time(scene, frames))
    return summarise(samples)


def machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores"


def print_table(results: dict[str, list[Row]], frames: int, runs: int) -> None:
    print(f"{'scene':8}{'program':21}{'ms a frame':>11}{'spread':>8}{'MB':>7}{'speed':>10}  mode")
    for scene, rows in results.items():
        for row in rows:
            spread = (max(row.runs_ms) - min(row.runs_ms)) / row.frame_ms
            mode = row.mode if row.name in PEER_MODES else ""
            figures = f"{row.frame_ms:11.5f}{spread:8.0%}{row.peak_rss_mb:7.1f}{row.speedup:9.2f}x"
            print(f"{scene:8}{row.name:21}{figures}  {mode}".rstrip())
        print()
    versions = {row.name.split()[0]: row.version for rows in results.values() for row in rows}
    print(f"Medians of {runs} runs of {frames} frames. Speed is against the fastest peer on that scene.")
    print(", ".join(f"{name} {version}" for name, version in versions.items()))


def parse_arguments() -> argparse.Namespace:
    optional_peers = [name for name in PEER_MODES if name != "pixman"]
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    add = parser.add_argument
    add("--scene", action="append", choices=ALL_SCENES, help="run only this scene; may be repeated")
    add("--runs", type=int, default=5, metavar="N", help="runs of each program (default: %(default)s)")
    add("--frames", type=int, default=scenes.FRAMES, metavar="N", help="frames a run (at most %(default)s)")
    add("--json", action="store_true", help="print JSON, with every run's time, in place of the table")
    add("--libgame", metavar="PATH", help="the command to time (default: build it from these sources)")
    add(
        "--skip",
        action="append",
        default=[],
        choices=optional_peers,
        help="leave out a peer; may be repeated",
    )
    add("--picture", action="append", default=[], type=Path, metavar="FILE", help="one more for `colors`")
    add("--work", type=Path, default=programs.ROOT / "build-bench", metavar="DIR", help="where to build")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if not 1 <= args.frames <= scenes.FRAMES:
        parser.error(f"--frames must be from 1 to {scenes.FRAMES}, since after that sprites leave the page")
    return args


def main() -> None:
    args = parse_arguments()
    work = args.work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    wanted = dict.fromkeys(args.scene or ALL_SCENES)
    painted = [name for name in wanted if name in scenes.SCENES]
    peers = {name: programs.peer(name, work) for name in PEER_MODES if painted and name not in args.skip}
    command = programs.find(args.libgame) if args.libgame else programs.libgame(work)

    results = {}
    for name in painted:
        programs.say(f"checking and timing {name}")
        with tempfile.TemporaryDirectory(dir=work) as folder:
            scenes.write(name, Path(folder, name))
            results[name] = measure(Path(folder, name), peers, command, args.frames, args.runs)
    ticking = None
    if sleepers.NAME in wanted:
        programs.say(f"timing {sleepers.NAME}")
        with tempfile.TemporaryDirectory(dir=work) as folder:
            ticking = sleepers.measure(command, Path(folder), args.runs)

    weights = []
    if memory.NAME in wanted and "sdl" not in args.skip:
        programs.say(f"measuring {memory.NAME}")
        with tempfile.TemporaryDirectory(dir=work) as folder:
            weights = memory.measure(command, Path(folder), args.runs)
    tours = []
    if tour.NAME in wanted:
        programs.say(f"measuring {tour.NAME}")
        with tempfile.TemporaryDirectory(dir=work) as folder:
            tours = tour.measure(command, Path(folder))
    reductions = []
    if colors.NAME in wanted:
        programs.say(f"measuring {colors.NAME}")
        with tempfile.TemporaryDirectory(dir=work) as folder:
            reductions = colors.measure(command, Path(folder), args.runs, args.picture)

    if args.json:
        rows = {name: [asdict(row) for row in rows] for name, rows in results.items()}
        report = {"machine": machine(), "frames": args.frames, "scenes": rows}
        others = {
            sleepers.NAME: ticking and asdict(ticking),
            memory.NAME: [asdict(row) for row in weights],
            tour.NAME: [asdict(row) for row in tours],
            colors.NAME: [asdict(row) for row in reductions],
        }
        print(json.dumps({**report, **others}, indent=2))
        return
    if results:
        print_table(results, args.frames, args.runs)
    if ticking:
        print(sleepers.describe(ticking))
    if weights:
        print(memory.describe(weights))
    if tours:
        print(tour.describe(tours))
    if reductions:
        print(colors.describe(reductions))
    print(machine())


if __name__ == "__main__":
    try:
        main()
    except (BenchError, OSError) as error:
        sys.exit(f"bench: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
