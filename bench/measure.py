"""Measures libgame beside its peers, once both sides are seen to do the same work. See docs/benchmarks.md."""

import argparse
import json
import os
import platform
import re
import signal
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import programs
import report
import scenes
import sections
from contenders import PEER_MODES
from rows import ROOT, BenchError, Context, say
from sections import SECTIONS, USUAL, Result


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    add = parser.add_argument
    extras = ", ".join(name for name in SECTIONS if name not in USUAL)
    add("names", nargs="*", metavar="SECTION", help=f"by default {', '.join(USUAL)}; there are also {extras}")
    add("--all", action="store_true", help="run every section")
    add("--runs", type=int, default=5, metavar="N", help="runs of each program (default: %(default)s)")
    add("--frames", type=int, default=scenes.FRAMES, metavar="N", help="frames a run (at most %(default)s)")
    add("--scene", action="append", choices=scenes.SCENES, help="in frames and growth, only this scene")
    add("--skip", action="append", choices=list(PEER_MODES)[1:], help="in frames, leave out this peer")
    add("--picture", action="append", type=Path, metavar="FILE", help="in colors, one more picture")
    add("--data", type=Path, default=os.environ.get("LIBGAME_TEST_DATA"), metavar="DIR", help="the test data")
    add("--build", type=Path, metavar="DIR", help="measure the libgame that was made in DIR, and build none")
    add("--work", type=Path, default=ROOT / "build-bench", metavar="DIR", help="where to build and install")
    add("--json", action="store_true", help="print JSON, with every run's figure, in place of the tables")
    add(
        "--from", action="append", type=Path, dest="saved", metavar="FILE", help="take results from this JSON"
    )
    add("--write-docs", action="store_true", help="write the results into docs/ and the README")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}; there are {', '.join(SECTIONS)}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if not 1 <= args.frames <= scenes.FRAMES:
        parser.error(f"--frames must be from 1 to {scenes.FRAMES}, since after that sprites leave the page")
    return args


def machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, under {system}"
    )


def measure(names: list[str], args: argparse.Namespace) -> dict[str, Result]:
    work = args.work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    build = programs.built(args.build) if args.build else programs.build(work)
    results = {}
    with tempfile.TemporaryDirectory(dir=work) as shared:
        for name in names:
            say(f"measuring {name}")
            with tempfile.TemporaryDirectory(dir=shared) as scratch:
                context = Context(
                    *(build, work, Path(shared), Path(scratch), args.runs, args.frames),
                    data=args.data and args.data.resolve(),
                    scenes=tuple(args.scene or scenes.SCENES),
                    skipped=tuple(args.skip or ()),
                    pictures=tuple(args.picture or ()),
                )
                results[name] = sections.run(name, context)
            results[name].machine = machine()
            if not args.json:
                print(report.text(name, results[name]), flush=True)
    return results


def load(path: Path) -> dict[str, Result]:
    try:
        saved = json.loads(path.read_text())
        return {name: Result.from_json(saved[name]) for name in SECTIONS if name in saved}
    except (ValueError, KeyError, TypeError) as error:
        raise BenchError(f"{path} is not what --json prints: {error!r}") from error


def to_json(results: dict[str, Result]) -> str:
    def rows(result: Result) -> list[dict[str, object]]:
        return [asdict(row) | {"ratio": row.ratio, "met": row.met} for row in result.rows]

    return json.dumps({name: asdict(each) | {"rows": rows(each)} for name, each in results.items()}, indent=1)


def main() -> int:
    args = parse_arguments()
    results: dict[str, Result] = {}
    for path in args.saved or ():
        results |= load(path)
    if not args.json:
        print(*(report.text(name, result) for name, result in results.items()), sep="\n", end="")
    if names := list(SECTIONS) if args.all else args.names or ([] if args.saved else USUAL):
        results |= measure(names, args)
        (args.work / "results.json").write_text(to_json(results))
    print(to_json(results) if args.json else report.summary(results))
    if args.write_docs:
        report.write_docs(results, ROOT)
    failures = {name: result.failure for name, result in results.items() if result.failure}
    for name, failure in failures.items():
        say(f"{name} failed: {failure}")
    if failures and names:
        say(f"to measure only what failed, add: --from {args.work / 'results.json'} {' '.join(failures)}")
    return int(bool(failures))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except (BenchError, OSError) as error:
        sys.exit(f"bench: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
