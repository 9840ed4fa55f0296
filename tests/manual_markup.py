"""Makes a whole game of a few tags or a script from the manual, with stock files for those it names."""

import re
import shutil
from pathlib import Path

from manual_blocks import TOP

CONTEXT = TOP / "tests/data/manual"
OBJECTS = {"thing", "item", "character", "weapon", "animation", "trigger", "button", "map", "spot"}
IN_GAME = {"image", "sound", "font", "ground", "prototype", "page", "view", "theme", "interface", "menus"}
IN_GAME |= {"budget", "word", "message", "ending", "include", "param", "script"}

# The engine tells a file's format from its content.
STAND_INS = {
    "png jpg bmp": "tests/data/tiny/yard.png",
    "gif": "examples/gallery/fountain.gif",
    "flc": "examples/gallery/boat.flc",
    "mp4 avi webm": "examples/gallery/pan.avi",
    "wav ogg mp3 flac mid": "tests/data/tiny/splash.wav",
    "ttf": "libgame/text/last_resort.ttf",
    "tmx": "tests/data/manual/town.tmx",
}


def supply_files(text):
    for endings, stand_in in STAND_INS.items():
        for name in re.findall(rf"(?<![\w/%.-])\w[\w/]*\.(?:{endings.replace(' ', '|')})\b", text):
            if not Path(name).exists() and not name.startswith(("examples/", "tests/", "docs/")):
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(TOP / stand_in, name)


def elements(markup):
    """Gives the outermost elements, as pairs of tag and text. A script's text need not be XML."""
    token = r'(?s)<!--.*?-->|<script>.*?</script>|<(/?)(\w+)(?:"[^"]*"|\'[^\']*\'|[^>"\'])*?(/?)>'
    depth = start = 0
    for match in re.finditer(token, markup):
        if match[0].startswith("<!--"):
            continue
        closes, tag, empty = match.groups() if match[2] else ("", "script", "/")
        start = match.start() if depth == 0 else start
        depth += -1 if closes else 0 if empty else 1
        if depth == 0:
            yield tag, markup[start : match.end()]
    assert depth == 0, "a tag is left open"


def names(markup):
    found = re.findall(r'<(\w+) name="(\w+)"', markup)
    return {(tag if tag in {"image", "sound", "interface"} else "", name) for tag, name in found}


def whole_game(fragment):
    """Puts each tag where it can stand in context.xml, which gives up the names that the fragment defines."""
    places = {"GAME": "", "PAGE": "", "WIDGETS": ""}
    for tag, text in elements(fragment):
        is_widget = tag not in IN_GAME | OBJECTS or (tag == "button" and " at=" not in text)
        places["WIDGETS" if is_widget else "GAME" if tag in IN_GAME else "PAGE"] += text + "\n"
    lines = (CONTEXT / "context.xml").read_text(encoding="utf-8").splitlines(keepends=True)
    context = "".join(line for line in lines if not names(line) & names(fragment))
    return re.sub("<!-- (GAME|PAGE|WIDGETS) -->", lambda mark: places[mark[1]], context)
