"""The references leave out nothing that is in the engine's tables. For the C API, see test_man.py;
for the options of commands, test_cli.py."""

import re

import pytest

from manual_blocks import TOP


def read(*patterns):
    return "".join(
        path.read_text(encoding="utf-8") for pattern in patterns for path in sorted(TOP.glob(pattern))
    )


def found(pattern, *sources):
    names = re.findall(pattern, read(*sources))
    assert names, f"{pattern} no longer finds the table"
    return names


def as_code(*pages):
    """Gives the words that pages set as code, in a heading or a line."""
    prose = re.sub(r"(?ms)^```.*?^```", "", read(*(f"docs/{page}.md" for page in pages)))
    return set(re.findall(r"\w+", " ".join(re.findall(r"(?m)`[^`\n]*`|^### .*", prose))))


def in_man(page, first, last):
    text = read(f"man/{page}").partition(f".SH {first}\n")[2].partition(f".SH {last}\n")[0]
    return set(re.findall(r"\w+", re.sub(r"\\f.", " ", text)))


def tags():
    rows = found(r'(?s)\n    (\{"\w+", .*?\}\}),', "libgame/load/schema.c")
    return {name for row in rows for name in re.findall(r'"(\w+)"', row)}


def properties():
    rows = found(r'\[FIELD_\w+\] =\s+\{"(\w+)"([^}]*)', "libgame/world/field_table.c")
    return {name for name, rest in rows if not re.search("KEPT|FIELD_HIDDEN", rest)}  # Only saves know those.


def words():
    return set(re.findall("[a-z]+", " ".join(found(r'WORD\("(.*?)"', "libgame/world/words.c"))))


def functions():
    return set(found(r'\{"\w+", "(\w+)\(', "libgame/world/functions.c"))


def text_commands():
    return set(found(r'\{"(\w+)", "[^"]*", do_', "libgame/play/commands.c"))


def widgets():
    sources = "libgame/ui/**/*.c", "libgame/view/**/*.c"
    return set(
        found(r"\{PROPERTY\(\w+, (\w+),", *sources) + found(r'_kind = \{\s*\.name = "(\w+)"', sources[0])
    )


REFERENCES = {
    "tags": (tags, lambda: as_code("data-files", "menus", "sound", "themes")),
    "tags in man": (tags, lambda: in_man("libgame.7", "DATA FILES", "SCRIPTS")),
    "properties": (properties, lambda: as_code("data-files", "objects", "scripts")),
    "words": (words, lambda: as_code("scripts", "sound")),
    "words in man": (words, lambda: in_man("libgame.7", "SCRIPTS", "ENVIRONMENT")),
    "functions": (functions, lambda: as_code("scripts")),
    "functions in man": (functions, lambda: in_man("libgame.7", "SCRIPTS", "ENVIRONMENT")),
    "text commands": (text_commands, lambda: as_code("text-play")),
    "text commands in man": (text_commands, lambda: in_man("libgame.1", "TEXT COMMANDS", "EXIT STATUS")),
    "widgets": (widgets, lambda: as_code("*")),
}


@pytest.mark.parametrize("subject", REFERENCES)
def test_nothing_is_left_out(subject):
    table, reference = REFERENCES[subject]
    assert sorted(table() - reference()) == []
