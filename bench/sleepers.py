"""Times the ticks of 100 busy objects, alone and among 100,000 that sleep."""

import ctypes
import random
import subprocess
import time
from functools import partial
from pathlib import Path

from rows import BenchError, Context, Row, Sample

NAME = "sleepers"
BUSY, SLEEPERS, TICKS = 100, 100_000, 18_000
MOST_RATIO = 2
WARM_UP_SECONDS = 5  # Births and the first use of the walk map are a part of loading.

# The busy keep to the square, and the sleepers lie all over the rest of the same page.
SIDE, SQUARE = 16384, 1024

_BUSY = """
<prototype name="stroller" kind="character" wanders="120" radius="3"/>
<prototype name="runner" kind="character" speed="90" radius="3"><script>
  on birth:
      while true:
          walk self to random(200, 800), random(200, 800)
          else:
              wait 0.1
          game.work += 1
</script></prototype>
<prototype name="clock" kind="thing" velocity="30 0"><script>
  every 0.25 seconds:
      self.vx = -self.vx
      send chime to self with hour = random(1, 12)

  on chime:
      game.work += message.hour
</script></prototype>
<prototype name="sentry" kind="character" speed="70" patrols="west east"><script>
  on near 40:
      game.work += 1
</script></prototype>
"""

_SLEEPING = """
<prototype name="tree" kind="thing"><param name="fruit" value="0"/><script>
  every 3600 seconds:
      game.woken += 1
</script></prototype>
<prototype name="seed" kind="item"><script>
  on birth:
      wait 7200
      game.woken += 1
</script></prototype>
<prototype name="trap" kind="trigger" notices="all"><script>
  on enter:
      game.woken += 1
</script></prototype>
<prototype name="hermit" kind="character" radius="3"><script>
  on near 48:
      game.woken += 1

  on talk:
      say self "Go away."
</script></prototype>
"""


def _sleeper(number: int, dice: random.Random) -> str:
    x = y = 0
    while max(x, y) < SQUARE + 128:
        x, y = dice.randrange(SIDE - 32), dice.randrange(SIDE - 32)
    return [
        f'<thing like="tree" at="{x} {y}"/>',
        f'<item like="seed" at="{x} {y}"/>',
        f'<trigger like="trap" area="{x} {y} 24 24"/>',
        f'<character like="hermit" at="{x} {y}"/>',
    ][number % 4]


def write(folder: Path, sleepers: int) -> Path:
    dice = random.Random(1)
    sorts = [("character", "stroller"), ("character", "runner"), ("thing", "clock"), ("character", "sentry")]
    busy = []
    for number in range(BUSY):
        (kind, like), x, y = sorts[number % 4], dice.randrange(200, 800), dice.randrange(200, 800)
        busy.append(f'<{kind} name="busy{number}" like="{like}" at="{x} {y}"/>')
    # The busy are spread evenly through the file, so that they do not lie side by side in memory.
    lines = []
    for number, line in enumerate(busy):
        lines += [line, *(_sleeper(each, dice) for each in range(number, sleepers, BUSY))]
    folder.mkdir(parents=True)
    (folder / "game.xml").write_text(
        f'<game player="watcher">{_BUSY}{_SLEEPING}<page name="land" size="{SIDE} {SIDE}">\n'
        '<spot name="west" at="200 500"/><spot name="east" at="800 500"/>\n'
        '<character name="watcher" at="500 500"/>\n' + "\n".join(lines) + "\n</page></game>\n"
    )
    return folder


def _time(command: Path, game: Path, ticks: int) -> tuple[float, int]:
    """Plays the game as text, and reads the player process's own clock on each side of one long wait."""
    with subprocess.Popen(
        [command, "play", game], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as process:
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
            raise BenchError(f"{NAME}: cannot read the processor time of {command}")

        def wait(seconds: float) -> list[int]:
            assert process.stdin and process.stdout
            process.stdin.write(
                f'wait {seconds:.4f}\nprint "= {{game.ticks}} {{game.work}} {{game.woken + 0}}"\n'
            )
            for line in process.stdout:
                if line.startswith("= "):
                    return [time.clock_gettime_ns(clock.value), *map(int, line.split()[1:])]
            raise BenchError(f"{NAME}: {command} could not play {game}")

        start, first_tick, _, woken_at_start = wait(WARM_UP_SECONDS)
        end, last_tick, work, woken = wait(ticks / 60)
    woken -= woken_at_start
    if process.returncode or woken:
        raise BenchError(
            f"{NAME}: {command} ended with status {process.returncode}, and {woken} sleepers woke"
        )
    return (end - start) / 1000 / (last_tick - first_tick), work


def measure(context: Context, sleepers: int = SLEEPERS, ticks: int = TICKS) -> list[Row]:
    counts = set()

    def run(game: Path) -> Sample:
        microseconds, work = _time(context.command, game, ticks)
        counts.add(work)
        return Sample(microseconds)

    games = {
        "alone": write(context.scratch / "alone", 0),
        "among": write(context.scratch / "among", sleepers),
    }
    figures = context.interleave({name: partial(run, game) for name, game in games.items()})
    if len(counts) != 1:
        raise BenchError(f"{NAME}: the busy did not do the same in every run")
    name = f"a tick of {BUSY} among {sleepers:,}"
    return [Row(name, "µs", figures["among"], figures["alone"], 1 / MOST_RATIO)]
