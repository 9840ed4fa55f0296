"""Players of tests/data/bazaar, and an audit of all that is in it."""

import re
from collections import Counter
from pathlib import Path

from serving import PASSWORD

BAZAAR = Path(__file__).resolve().parent / "data" / "bazaar"
TRADERS = ["ann", "bob", "cyd", "dov"]
PURSE, BANK = 50, 10000
GEMS = ["ruby", "pearl"]

DEALS = [
    ["click stall"],
    ["click mint"],
    ["click post"],
    ["click pawnshop", "choose 1"],
    ["drop token"],
    ["click token"],
    *([f"{verb} {gem}"] for gem in GEMS for verb in ("click", "drop")),
]


def deals(random, count):
    """Commands, with a ping after each deal so that there is always something to hear."""
    return [line for _ in range(count) for line in [*random.choice(DEALS), "ping trade"]]


def listed(lines, start):
    """Counts the things on the line that begins so."""
    things = Counter()
    for line in lines:
        for thing in line.removeprefix(start).rstrip(".").split(", ") if line.startswith(start) else []:
            title, count = re.fullmatch(r"(.*?)(?: \((\d+)\))?", thing).groups()
            things[title] += int(count or 1)
    return things


def last_receipt(lines):
    return max(
        (int(match[1]) for line in lines if (match := re.match(r"\[got: receipt (\d+)", line))), default=0
    )


def enter_all(server, verb, names=TRADERS):
    """All at once, and past any choice that was left open."""
    players = {name: server.connect() for name in names}
    for name, player in players.items():
        player.send(f"{verb} {name} {PASSWORD}", "choose 1", "ping in")
    for name, player in players.items():
        assert f"[welcome: {name}]" in player.until("[pong: in]", "[refused: th")
    return players


def audit(players, receipts):
    """Finds every coin, gem and token once, and each purse as the books and its receipts have it."""
    for player in players.values():
        player.send("look books", "choose 1", "inventory", "look", "ping audit")
    everything = Counter()
    for name, player in players.items():
        lines = player.until("[pong: audit]")
        books = next(line.split()[1:] for line in lines if line.startswith("  1. bank"))
        books = dict(zip(books[::2], map(int, books[1::2]), strict=True))
        carried = listed(lines, "You carry: ")
        assert carried["coin"] == PURSE + books["balance"], (name, lines)
        assert books["deals"] >= receipts.get(name, 0), (name, lines)
        slips = [title for title in carried.elements() if title.startswith("receipt")]
        assert slips == [f"receipt {books['deals']}"] * (books["deals"] > 0), (name, lines)
        assert books["present"] == len(players)
        everything += carried
    everything += listed(lines, "You see: ")
    assert everything["coin"] + books["bank"] == BANK + PURSE * len(players)
    goods = {
        title: count for title, count in everything.items() if title in GEMS or title.startswith("token")
    }
    tokens = [f"token {name}{i}" for name in players for i in range(2)]
    assert goods == dict.fromkeys(GEMS + tokens, 1)
    return books
