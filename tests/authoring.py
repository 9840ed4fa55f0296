"""Writes games for tests. In markup, ▸ marks where a fault is expected, and is not written to the file."""

import re

import pytest

import libgame as gm

MARK = "▸"


def write(folder, text, name="game.xml", encoding="utf-8"):
    """Writes a file, and gives the FILE:LINE:COLUMN of each mark in it."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.replace(MARK, "").encode(encoding))
    return [
        f"{path}:{number}:{found.start() - earlier + 1}"
        for number, line in enumerate(re.split("\r\n|\r|\n", text), 1)
        for earlier, found in enumerate(re.finditer(MARK, line))
    ]


def load(folder, text):
    """Loads markup that must be free of faults and warnings."""
    write(folder, text)
    game = gm.load(folder)
    assert game.warnings == []
    return game


def faults(path):
    with pytest.raises(gm.DataError) as caught:
        gm.load(path)
    return str(caught.value).split("\n")


def assert_fault(folder, places, *words):
    """The game has just one fault, at the one place, and its message has the words."""
    (fault,) = faults(folder)
    assert [fault.split(": ")[0]] == places, fault
    for word in words:
        assert word in fault


def in_game(markup):
    return f'<game>\n{markup}\n<page name="last"/></game>'


def in_page(markup):
    return f'<game><page name="room" size="32 16">\n{markup}\n</page></game>'
