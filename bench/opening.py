"""Times a packed game of 2,000 pages to its first frame, beside one of 20. See docs/packs.md."""

import io
import time
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import art
from rows import Context, Row, Sample, json_output, output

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


def _open(command: Path, game: Path) -> Sample:
    start = time.perf_counter()
    report = json_output(command, "profile", game, "--frames", "1")
    return Sample(1000 * (time.perf_counter() - start), memory_mb=report["peak_rss_mb"])


def measure(context: Context, pages: int = MANY) -> list[Row]:
    games: dict[str, Path] = {}
    for count in FEW, pages:
        folder, pack = context.scratch / str(count), context.scratch / f"{count}.pak"
        _write_game(folder, count)
        output(context.command, "pack", folder, pack)
        games |= {f"{count:,} pages, in a folder": folder, f"{count:,} pages, packed": pack}
    figures = context.interleave(
        {name: partial(_open, context.command, game) for name, game in games.items()}
    )
    few_loose, few, many_loose, many = figures.values()
    return [
        Row(many.name, "ms", many, few, 1 / MOST_RATIO),
        Row(many_loose.name, "ms", many_loose, few_loose),
    ]
