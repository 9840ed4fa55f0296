"""Times a packed game of 2,000 pages to its first frame, beside one of 20. See docs/packs.md."""

import argparse
import io
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import art
import programs
from contenders import BenchError, output

VIEW, CELLS = (1920, 1080), (240, 135)
FEW, MANY, MOST_RATIO = 20, 2000, 2

_START = """<game size="1920 1080" player="hero">
<image name="figure" file="figure.png"/>
<prototype name="tree" kind="thing" image="figure"><script>
  on look:
      say "An old tree."
</script></prototype>
"""
_PAGE = """<image name="view{number}" file="views/{number}.png"/>
<page name="page{number}" title="Page {number}">
  <background image="view{number}"/>
  <walk file="walks/{number}.png"/>
  <spot name="entrance" at="200 900"/>
  <thing like="tree" at="600 700"/>
  <thing name="door" image="figure" at="1700 900"><script>
    on click:
        move player to entrance of page{next}
  </script></thing>{hero}
</page>
"""
_HERO = '\n  <character name="hero" image="figure" at="200 900"/>'


def _write_game(folder: Path, pages: int) -> None:
    """Each page has files of its own. Only the one that shows is painted, or it would take gigabytes."""
    rng = np.random.default_rng(1)
    (folder / "views").mkdir(parents=True)
    (folder / "walks").mkdir()
    art.painting(rng, VIEW).save(folder / "views" / "0.png")
    art.sprite(rng, (64, 96)).save(folder / "figure.png")
    plain = io.BytesIO()
    Image.new("1", VIEW).save(plain, "PNG")
    markup = [_START]
    for number in range(pages):
        if number:
            (folder / "views" / f"{number}.png").write_bytes(plain.getvalue())
        walk = Image.new("1", CELLS, 1)
        for x, y in rng.integers(0, (200, 70), (4, 2)).tolist():
            ImageDraw.Draw(walk).ellipse((x, y, x + 40, y + 30), fill=0)
        walk.save(folder / "walks" / f"{number}.png")
        markup.append(_PAGE.format(number=number, next=(number + 1) % pages, hero="" if number else _HERO))
    (folder / "game.xml").write_text("".join([*markup, "</game>\n"]))


def _milliseconds(command: Path, game: Path) -> float:
    start = time.perf_counter()
    output(command, "profile", game, "--frames", "1")
    return 1000 * (time.perf_counter() - start)


def _measure(command: Path, work: Path, pages: int, runs: int) -> float:
    """Prints the medians, and gives the ratio of the packs'."""
    games = []
    for count in FEW, pages:
        folder, pack = work / str(count), work / f"{count}.pak"
        if not folder.exists():
            _write_game(folder, count)
        output(command, "pack", folder, pack)
        games += [folder, pack]
    rounds = [[_milliseconds(command, game) for game in games] for _ in range(runs)]
    few_loose, few, many_loose, many = map(statistics.median, zip(*rounds, strict=True))
    print("| pages | folder, ms | pack, ms |\n|---|---|---|")
    print(f"| {FEW} | {few_loose:.1f} | {few:.1f} |\n| {pages} | {many_loose:.1f} | {many:.1f} |")
    return float(many / few)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--libgame", default="libgame", help="the command to time")
    parser.add_argument("--pages", type=int, default=MANY, help="of the larger game")
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--work", type=Path, help="keep the games in this folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            command = programs.find(options.libgame)
            ratio = _measure(command, options.work or Path(scratch), options.pages, options.runs)
        except BenchError as error:
            programs.say(str(error))
            return 1
    print(f"\nPacked, the larger takes {ratio:.2f} times as long. The target is at most {MOST_RATIO}.")
    return int(ratio > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
