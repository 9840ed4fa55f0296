"""Results as tables, for the terminal and for the docs."""

import math
import re
import textwrap
from collections.abc import Mapping
from pathlib import Path

import plot
from rows import BenchError, Figure, Row
from sections import SECTIONS, USUAL, Result

HEADLINE = {
    "town": "with 30 of 300 sprites moving",
    "scroll": "under a panning camera",
    "crowd": "with 10,000 sprites all moving",
}
TIE = 0.99  # A peer that leads by less is not said to win.


def number(value: float | None) -> str:
    """Three significant digits, and no exponent."""
    if not value:
        return "" if value is None else "0"
    return f"{value:,.{max(2 - math.floor(math.log10(abs(value))), 0)}f}"


def _side(figure: Figure | None, unit: str) -> list[str]:
    if not figure:
        return ["", "", "", ""]
    return [f"{number(figure.value)} {unit}", *map(number, (figure.median, figure.p99, figure.memory_mb))]


def _target(row: Row, costs: bool) -> str:
    wants = []
    if row.target:
        wants.append(f"≤ {1 / row.target:.3g}x" if costs else f"{row.target:g}x")
    if row.limit is not None:
        wants.append(f"≤ {row.limit:g} {row.unit}")
    return f"{', '.join(wants)}: {'met' if row.met else 'MISSED'}" if wants else ""


def table(rows: list[Row], costs: bool) -> list[list[str]]:
    """The titles, and a line a row. A column that no row fills is left out."""
    each_side = ["median", "99%", "MiB"]
    lines = [["", "libgame", *each_side, "beside", "its figure", *each_side]]
    lines[0] += ["cost" if costs else "lead", "target", "note"]
    for row in rows:
        ratio = f"{number(1 / row.ratio if costs else row.ratio)}x" if row.ratio else ""
        sides = [*_side(row.ours, row.unit), row.peer.name if row.peer else "", *_side(row.peer, row.unit)]
        lines.append([row.name, *sides, ratio, _target(row, costs), row.note])
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    return [list(line) for line in zip(*columns, strict=True)]


def text(name: str, result: Result) -> str:
    cells = table(result.rows, SECTIONS[name].costs)
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
    failure = [f"FAILED: {result.failure}"] if result.failure else []
    return "\n".join([f"{SECTIONS[name].title} ({result.seconds:.0f} s)", *lines, *failure, ""])


def _versions(results: Mapping[str, Result]) -> str:
    figures = [
        side for each in results.values() for row in each.rows for side in (row.ours, row.peer) if side
    ]
    # A figure's name is the program's, and then its mode.
    names = {re.split("[ ,']", each.name)[0]: each.version for each in reversed(figures) if each.version}
    return ", ".join(
        version if version[0].isalpha() else f"{name} {version}" for name, version in sorted(names.items())
    )


def summary(results: Mapping[str, Result]) -> str:
    verdicts = [row.met for each in results.values() for row in each.rows if row.met is not None]
    machines = "; ".join(dict.fromkeys(each.machine for each in results.values()))
    versions = _versions(results)
    where = f"Measured on {machines}{', with ' if versions else ''}{versions}."
    return f"{where} {sum(verdicts)} of {len(verdicts)} targets are met."


def markdown(name: str, result: Result) -> str:
    lines = [f"| {' | '.join(line)} |" for line in table(result.rows, SECTIONS[name].costs)]
    if lines:
        lines.insert(1, "|" + "---|" * (lines[0].count("|") - 1))
    return "\n".join(lines).replace("MISSED", "**missed**")


def _losses(results: Mapping[str, Result]) -> str:
    lines = [
        f"- {SECTIONS[name].title}, {row.name}: {row.peer.name} is {number(1 / row.ratio)} times as good."
        for name, result in results.items()
        for row in result.rows
        if row.peer and row.ratio and row.ratio < TIE and not SECTIONS[name].costs
    ]
    return "\n".join(lines) or "In this run no peer leads on any row."


def _headline(frames: Result) -> str:
    ratios = {row.name: row.ratio for row in frames.rows}
    if missing := [scene for scene in HEADLINE if not ratios.get(scene)]:
        raise BenchError(f"the README's headline needs the scene {missing[0]}")
    first, second, third = (f"{ratios[scene]:.1f} times as fast {words}" for scene, words in HEADLINE.items())
    peers = "the fastest of pixman, SDL2 and pygame's ways of drawing sprites"
    return f"At 1920x1080 on one core, beside {peers}, it is {first}, {second}, and {third}."


def _fill(path: Path, blocks: Mapping[str, str]) -> None:
    page = path.read_text()
    for name, block in blocks.items():
        before, start, rest = page.partition(f"<!-- bench: {name} -->\n")
        _, end, after = rest.partition("<!-- end -->")
        if not end:
            raise BenchError(f"{path} has no place for {name}")
        page = f"{before}{start}\n{block}\n\n{end}{after}"
    path.write_text(page)


def write_docs(results: Mapping[str, Result], top: Path) -> None:
    """A section that failed keeps its table. What sums up the usual sections needs them all."""
    good = {name: result for name, result in results.items() if not result.failure}
    usual = {name: good[name] for name in USUAL if name in good}
    whole = len(usual) == len(USUAL)
    blocks = {name: markdown(name, result) for name, result in good.items()}
    for name in good:
        if not (whole and name in usual):
            blocks[name] += f"\n\nMeasured on {good[name].machine}."
    if whole:
        blocks |= {"machine": textwrap.fill(summary(usual), 120), "losses": _losses(usual)}
        _fill(top / "README.md", {"headline": textwrap.fill(_headline(usual["frames"]), 120)})
        groups = {SECTIONS[name].title: each.rows for name, each in usual.items() if not SECTIONS[name].costs}
        (top / "docs" / "benchmarks.svg").write_text(plot.svg(groups))
    _fill(top / "docs" / "benchmarks.md", blocks)
