"""A server on one core, with bots that walk and talk on the others."""

import json
import os
import random
import select
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import libgame as gm
from rows import BenchError, Context, Figure, Row, Sample, Words, peak_memory_mb, say

BOTS, PAGES, SECONDS, MOST_RUNS = 2000, 20, 15, 3
MOST_TICK_MS, MOST_BYTES, MOST_STRAINED = 16, 2000, 1
MORE_BOTS, FEWER_BOTS, MOST_BOTS, TRIAL_SECONDS = 1000, 500, 8000, 10
WALK_SECONDS = 3  # The swarm's own pace.
WIDTH, HEIGHT, CELL, OBSTACLES, WANDERERS = 1280, 800, 8, 40, 10
LOOK_SECONDS = 0.1
WATCHED = 50  # Bots whose characters are checked for having moved.


def _page(number: int, dice: random.Random) -> str:
    columns, rows = WIDTH // CELL, HEIGHT // CELL
    cells = [["."] * columns for _ in range(rows)]
    for _ in range(OBSTACLES):
        x, y, w, h = (
            dice.randrange(columns - 8),
            dice.randrange(rows - 8),
            dice.randint(2, 8),
            dice.randint(2, 8),
        )
        for row in cells[y : y + h]:
            row[x : x + w] = "#" * w
    for row in cells[rows // 2 - 4 : rows // 2 + 4]:
        row[:] = "." * columns  # A street, where all arrive.
    walk = "\n".join(map("".join, cells))
    wanderers = "".join(
        f'<character image="person" wanders="120" at="{dice.randrange(WIDTH)} {HEIGHT // 2}"/>'
        for _ in range(WANDERERS)
    )
    hero = "" if number else '<character name="hero" image="person" at="8 400" speed="80" radius="3"/>'
    return f'<page name="page{number}" size="{WIDTH} {HEIGHT}"><walk>{walk}</walk>{wanderers}{hero}</page>'


def write(folder: Path, pages: int) -> Path:
    dice = random.Random(1)
    folder.mkdir(parents=True, exist_ok=True)
    gm.Picture.new((64, 32), "#c0a060").save(folder / "person.png")
    dealing = "".join(
        f"    if game.joined % {pages} == {number}:\n        move player to page{number}\n"
        for number in range(pages)
    )
    (folder / "game.xml").write_text(
        '<game title="Crowds" size="640 400" player="hero"><script>\n'
        f"on join:\n    game.joined += 1\n{dealing}"
        f"    move player to random(400, {WIDTH - 400}), {HEIGHT // 2}\n</script>\n"
        '<image name="person" file="person.png" grid="16 32"><action name="stand" frames="0"/>'
        '<action name="walk" frames="0-3" fps="8"/></image>\n'
        + "\n".join(_page(number, dice) for number in range(pages))
        + "</game>\n"
    )
    return folder


@dataclass(frozen=True)
class Run:
    server: gm.ServerStats
    swarm: dict[str, Any]
    fault: str  # Why it does not count, or "".

    @property
    def strained(self) -> float:
        """The percentage of ticks that left out updates."""
        return 100 * self.server.strained_ticks / max(self.server.ticks, 1)

    @property
    def holds(self) -> bool:
        return (
            not self.fault and self.server.tick_99 * 1000 <= MOST_TICK_MS and self.strained <= MOST_STRAINED
        )

    @property
    def ticks(self) -> Sample:
        return Sample(self.server.tick_99 * 1000, self.server.tick_median * 1000)

    @property
    def note(self) -> str:
        ticks = self.server
        due = max(ticks.ticks + ticks.dropped_ticks, 1)
        return (
            f"{self.strained:.0f}% strained, {ticks.dropped_ticks / due:.0%} dropped, "
            f"the longest {ticks.tick_longest * 1000:.0f} ms{'; ' if self.fault else ''}{self.fault}"
        )


def _serve_until(server: gm.Server, pipe: IO[bytes] | None, meanwhile: Callable[[], object] = bool) -> str:
    """Serves until the swarm writes there, and looks ten times a second. Gives what it wrote."""
    assert pipe
    while not select.select([pipe], [], [], 0)[0]:
        meanwhile()
        next_look = time.monotonic() + LOOK_SECONDS
        while (left := next_look - time.monotonic()) > 0:
            server.step(left)
    return pipe.readline().decode()


def _serve(server: gm.Server, swarm: "subprocess.Popen[bytes]", bots: int, pages: int) -> Run:
    """The swarm tells on standard error when all are in, and on standard output when it has done."""
    told = _serve_until(server, swarm.stderr)
    if not told.startswith(f"{bots} of"):
        return Run(server.stats(), {}, told.strip() or "the swarm has ended")
    watched = [server.find_player(f"bot{number + 1}") for number in range(min(bots, WATCHED))]
    still = {each: each.position for each in watched}
    spread = len({each.page for each in watched})
    figures = [server.stats(reset=True)]

    def look() -> None:
        """The last figures are from before the bots all leave at once."""
        if (now := server.stats()).players == bots:
            figures.append(now)
            for each in [each for each, start in still.items() if each.position != start]:
                del still[each]

    report = json.loads(_serve_until(server, swarm.stdout, look) or "{}")
    faults = {
        "bots were lost": report.get("playing") != bots or report["drops"],
        "commands were refused": report.get("refused"),
        "the swarm fell behind": report.get("walks", 0)
        < 0.9 * bots * report.get("seconds", 0) / WALK_SECONDS,
        "bots have not moved": len(still) > len(watched) // 2,
        "the bots are not spread over the pages": spread < min(pages, len(watched)) // 2,
    }
    return Run(figures[-1], report, next((fault for fault, found in faults.items() if found), ""))


def run(context: Context, bots: int, pages: int, seconds: int = SECONDS, options: Words = ()) -> Run:
    say(f"mud: {bots} bots over {pages} pages")
    cores = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory(dir=context.scratch) as scratch, gm.Engine() as engine:
        folder = Path(scratch)
        game = gm.load(write(folder / "game", pages), engine=engine)
        os.sched_setaffinity(0, cores[:1])  # The server's threads inherit it.
        try:
            with gm.Server(
                game, "127.0.0.1:0", folder / "data", cheap_passwords=True, max_connections=bots + 16
            ) as server:
                words = f"swarm {server.address} --bots {bots} --seconds {seconds} --range 400".split()
                command = [context.command, *words, "--known-hosts", folder / "pins", *options]
                with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as swarm:
                    try:
                        os.sched_setaffinity(swarm.pid, cores[1:] or cores)
                        return _serve(server, swarm, bots, pages)
                    finally:
                        swarm.kill()
        finally:
            os.sched_setaffinity(0, cores)


def _ticks_row(name: str, runs: Sequence[Run], limit: float | None = None) -> Row:
    worst = max(runs, key=lambda each: each.server.tick_99)
    figure = Figure.of("libgame", [each.ticks for each in runs])
    return Row(f"{name}: 99% of ticks", "ms", figure, limit=limit, note=worst.note)


def _bytes_row(name: str, runs: Sequence[Run], limit: float | None = None) -> Row:
    figure = Figure.of("libgame", [Sample(each.swarm["bytes_to_each"]) for each in runs])
    most, seen = (max(each.swarm[key] for each in runs) for key in ("most_bytes_to_one", "objects_seen"))
    note = f"at most {most:,.0f} to one; each sees {seen:.0f} objects"
    return Row(f"{name}: a second to each", "B", figure, limit=limit, note=note)


def breaking_point(trial: Callable[[int], Run], holds: bool) -> Iterator[Row]:
    """Goes up from BOTS if the server holds them, or else down, with one run at each size."""
    up, down = range(BOTS + MORE_BOTS, MOST_BOTS + 1, MORE_BOTS), range(BOTS - FEWER_BOTS, 0, -FEWER_BOTS)
    verdicts = {BOTS: holds}
    for bots in up if holds else down:
        tried = trial(bots)
        verdicts[bots] = tried.holds
        yield _ticks_row(f"{bots:,} over {PAGES} pages", [tried])
        if tried.holds != holds:
            break
    most = max((bots for bots, held in verdicts.items() if held), default=0)
    broken = [bots for bots, held in verdicts.items() if not held]
    note = f"{min(broken):,} are too many" if broken else "no more were tried"
    yield Row(f"the most that {PAGES} pages hold", "bots", Figure("libgame", most), note=note)


def measure(context: Context) -> Iterator[Row]:
    runs = [run(context, BOTS, PAGES) for _ in range(min(context.runs, MOST_RUNS))]
    if faults := [each.fault for each in runs if each.fault]:
        raise BenchError(f"mud: {faults[0]}")
    name = f"{BOTS:,} over {PAGES} pages"
    yield _ticks_row(name, runs, MOST_TICK_MS)
    strained = Figure.of("libgame", [Sample(each.strained) for each in runs])
    yield Row(f"{name}: strained ticks", "%", strained, limit=MOST_STRAINED)
    yield _bytes_row(name, runs, MOST_BYTES)
    yield Row(
        f"{name}: the server's memory", "MiB", Figure("libgame", peak_memory_mb()), note="with Python's"
    )
    holds = sum(each.holds for each in runs) > len(runs) / 2
    yield from breaking_point(lambda bots: run(context, bots, PAGES, TRIAL_SECONDS), holds)
    crowd = run(context, BOTS, 1)
    if not crowd.swarm:
        raise BenchError(f"mud: with all on one page, {crowd.fault}")
    yield _ticks_row(f"{BOTS:,} on one page", [crowd])
    yield _bytes_row(f"{BOTS:,} on one page", [crowd])
