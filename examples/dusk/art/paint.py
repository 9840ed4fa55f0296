"""Paints pictures/ and writes scenery.xml. Needs numpy, and Pillow with libimagequant.

Usage: python3 paint.py [PAGE]...
"""

import importlib
import re
import sys
from pathlib import Path

from scenery.album import Album

PAGES = ("landing", "square", "teahouse", "workshop", "hill", "tower")
GAME = Path(__file__).resolve().parent.parent


def main(pages: list[str]) -> None:
    if not set(pages) <= set(PAGES):
        sys.exit(f"the pages are {', '.join(PAGES)}")
    index = GAME / "scenery.xml"
    old = index.read_text() if index.exists() else ""
    sections = dict(re.findall(r"  <!-- (\w+) -->\n(.*?)\n\n", old, re.DOTALL))
    for page in pages:
        album = Album(GAME)
        importlib.import_module(f"scenery.{page}").paint(album)
        sections[page] = "\n".join(f"  {tag}" for tag in album.tags)
    body = "".join(f"  <!-- {page} -->\n{sections[page]}\n\n" for page in PAGES if page in sections)
    index.write_text(f"<!-- Written by art/paint.py. -->\n<library>\n{body}</library>\n")


if __name__ == "__main__":
    main(sys.argv[1:] or list(PAGES))
