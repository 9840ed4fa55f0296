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

BOTS, PAGES, SECONDS = 2000, 20, 20
MOST_TICK_MS, MOST_BYTES = 16, 2000
MORE_BOTS, MOST_BOTS = 1000, 12_000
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
        f'<game title="Crowds" size="640 400" player="hero"><script>\non join:\n    game.joined += 1\n{dealing}'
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
    def holds(self) -> bool:
        """Without leaving out updates."""
        ticks = self.server
        return ticks.tick_99 * 1000 <= MOST_TICK_MS and ticks.strained_ticks <= ticks.ticks / 100

    @property
    def note(self) -> str:
        return f"{self.server.strained_ticks} ticks strained, {self.server.dropped_ticks} dropped; the longest took {self.server.tick_longest * 1000:.0f} ms"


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
                words = [
                    "--bots",
                    bots,
                    "--seconds",
                    seconds,
                    "--range",
                    400,
                    "--known-hosts",
                    folder / "pins",
                ]
                command = [context.command, "swarm", server.address, *map(str, words), *options]
                with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as swarm:
                    try:
                        os.sched_setaffinity(swarm.pid, cores[1:] or cores)
                        return _serve(server, swarm, bots, pages)
                    finally:
                        swarm.kill()
        finally:
            os.sched_setaffinity(0, cores)


def _rows(name: str, runs: Sequence[Run], judged: bool) -> Iterator[Row]:
    def figure(of: Callable[[Run], Sample]) -> Figure:
        return Figure.of("libgame", [of(each) for each in runs])

    ticks = figure(lambda each: Sample(each.server.tick_99 * 1000, each.server.tick_median * 1000))
    sent = figure(lambda each: Sample(each.swarm["bytes_to_each"]))
    most = max(each.swarm["most_bytes_to_one"] for each in runs)
    worst = max(runs, key=lambda each: each.server.tick_99)
    yield Row(f"{name}: 99% of ticks", "ms", ticks, limit=MOST_TICK_MS if judged else None, note=worst.note)
    yield Row(
        f"{name}: a second to each",
        "B",
        sent,
        limit=MOST_BYTES if judged else None,
        note=f"at most {most:,.0f} to one",
    )


def _breaking_point(context: Context) -> Row:
    """A run at each size."""
    held, bots = BOTS, BOTS + MORE_BOTS
    note = "no more were tried"
    while bots <= MOST_BOTS:
        tried = run(context, bots, PAGES)
        if tried.fault or not tried.holds:
            slow = f"99% of ticks took up to {tried.server.tick_99 * 1000:.0f} ms; {tried.note}"
            note = f"with {bots:,}, {tried.fault or slow}"
            break
        held, bots = bots, bots + MORE_BOTS
    return Row(f"the most that {PAGES} pages hold", "bots", Figure("libgame", held), note=note)


def measure(context: Context) -> Iterator[Row]:
    runs = [run(context, BOTS, PAGES) for _ in range(context.runs)]
    if faults := [each.fault for each in runs if each.fault]:
        raise BenchError(f"mud: {faults[0]}")
    name = f"{BOTS:,} over {PAGES} pages"
    yield from _rows(name, runs, judged=True)
    strained = [Sample(100 * each.server.strained_ticks / each.server.ticks) for each in runs]
    yield Row(f"{name}: ticks that left out updates", "%", Figure.of("libgame", strained), limit=1)
    yield Row(
        "the server's memory for them", "MiB", Figure("libgame", peak_memory_mb()), note="with Python's"
    )
    if sum(each.holds for each in runs) > len(runs) / 2:
        yield _breaking_point(context)
    crowd = run(context, BOTS, 1)
    if crowd.fault:
        raise BenchError(f"mud: with all on one page, {crowd.fault}")
    yield from _rows(f"{BOTS:,} on one page", [crowd], judged=False)
