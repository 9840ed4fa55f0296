"""Times orders, ticks and painting with 200 units, and the ticks of a town full of walkers."""

import math
import random
import time
from collections.abc import Callable, Iterator
from functools import partial

import libgame as gm
from paths import free_cells, layout, town
from rows import BenchError, Context, Figure, Row, sample_of

UNITS, ABREAST, SPACING = 200, 14, 14
COLUMNS, ROWS, GATE = 160, 90, range(41, 49)
CELL, WALKERS, TOWN_TICKS, DOOR_TICKS = 8, (200, 2000), 600, 30


def army(side: str, count: int, left: int) -> str:
    return "".join(
        f'<character like="soldier" side="{side}" '
        f'at="{left + i % ABREAST * SPACING} {270 + i // ABREAST * SPACING}"/>'
        for i in range(count)
    )


def markup(armies: str, walled: bool) -> str:
    rows = (
        "." * (COLUMNS // 2) + ".#"[walled and row not in GATE] + "." * (COLUMNS // 2 - 1)
        for row in range(ROWS)
    )
    cells = "\n".join(rows)
    return f"""<game size="1280 720" side="blue"><view controls="strategy"/>
    <image name="soldier" file="soldier.png"/>
    <prototype name="soldier" kind="character" image="soldier" radius="6" guards="80">
      <param name="health" value="12"/><param name="max_health" value="12"/>
      <script>
        on hit:
            self.health -= 1
            if not self.health:
                remove self
      </script>
    </prototype>
    <page name="field" size="1280 720"><walk>{cells}</walk>{armies}</page></game>"""


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _battle(context: Context, name: str, text: str, goal: tuple[int, int]) -> Iterator[Row]:
    (context.scratch / "game.xml").write_text(text)
    game = gm.load(context.scratch)
    window = gm.Window(game, present="offscreen")
    window.paint()
    window.press("ctrl+a")
    order = milliseconds(partial(game.act_order, "move", window.views[0].selection, goal))
    ticks, paintings = [], []
    for tick in range(900):
        ticks.append(milliseconds(partial(game.tick, 1)))
        if tick % 10 == 0:
            paintings.append(milliseconds(window.paint))
    window.close()
    yield Row(f"{name}: the order", "ms", Figure("libgame", order))
    slowest = f"the slowest took {max(ticks):.2f} ms"
    yield Row(f"{name}: a tick", "ms", Figure.of("libgame", [sample_of(ticks)]), note=slowest)
    yield Row(f"{name}: a painting", "ms", Figure.of("libgame", [sample_of(paintings)]))


def _errands(count: int) -> Iterator[Row]:
    """Each goes its own way and steps round the others, while doors shut and open."""
    rng, rows = random.Random(1), layout(town)
    places = [((x + 0.5) * CELL, (y + 0.5) * CELL) for x, y in rng.sample(free_cells(rows), 3 * count)]
    starts, goals, doors = places[:count], places[count : 2 * count], places[2 * count :]
    game = gm.Game("Errands", size=(1280, 720))
    page = game.add_page("town", size=(len(rows[0]) * CELL, len(rows) * CELL), walk=rows)
    walkers = [page.add_character(at=start, radius=3, speed=60) for start in starts]
    orders = [milliseconds(partial(one.walk_to, goal)) for one, goal in zip(walkers, goals, strict=True)]
    ticks = []
    for tick in range(TOWN_TICKS):
        if tick % DOOR_TICKS == 0:
            door, opens = divmod(tick // DOOR_TICKS, 2)
            x, y = doors[door]
            page.set_ground((int(x), int(y), 1, 1), "flat" if opens else "obstacle")
        ticks.append(milliseconds(partial(game.tick, 1)))
    # They walk a pixel a tick.
    gone = sum(math.dist(one.position, start) for one, start in zip(walkers, starts, strict=True))
    if gone < count * TOWN_TICKS * 0.75:
        raise BenchError(f"{count} walkers went only {gone / count:.0f} pixels each in {TOWN_TICKS} ticks")
    name, slowest = f"{count:,} on errands", f"the slowest took {max(ticks):.2f} ms"
    yield Row(f"{name}: one's path", "ms", Figure.of("libgame", [sample_of(orders)]))
    yield Row(f"{name}: a tick", "ms", Figure.of("libgame", [sample_of(ticks)]), note=slowest)


def measure(context: Context) -> Iterator[Row]:
    soldier = gm.Picture((16, 24))
    soldier.fill("#c0a060")
    soldier.save(context.scratch / "soldier.png")
    foes = army("blue", UNITS // 2, 300) + army("red", UNITS // 2, 700)
    yield from _battle(context, "200 cross a field", markup(army("blue", UNITS, 60), False), (1100, 360))
    yield from _battle(context, "200 file through a gate", markup(army("blue", UNITS, 380), True), (900, 150))
    yield from _battle(context, "100 fight 100", markup(foes, False), (600, 320))
    for count in WALKERS:
        yield from _errands(count)
