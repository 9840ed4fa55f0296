"""The maps of examples/thornwick: what is placed in them can be reached, and what should block does."""

import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

import libgame as gm

MAPS = Path(__file__).parent.parent / "examples" / "thornwick" / "maps"
RADIUS = 4


def load(name):
    """Give a map's page, and the middle of each object in its layer `Things` as Tiled stores it."""
    game = gm.load(MAPS / f"{name}.tmx")
    things = []
    for thing in ET.parse(MAPS / f"{name}.tmx").find("objectgroup[@name='Things']"):
        x, y, width, height = (float(thing.get(key, 0)) for key in ("x", "y", "width", "height"))
        things.append((thing.get("name") or thing.get("type"), (x + width / 2, y + height / 2)))
    return game, game[name], things


@pytest.mark.parametrize(
    ("name", "arrival"), [("town", "from_field"), ("field", "from_town"), ("dungeon", "from_field")]
)
def test_everything_can_be_walked_to(name, arrival):
    game, page, things = load(name)
    with game:
        start = dict(things)[arrival]
        assert len(things) > 10
        assert [thing for thing in things if page.find_path(start, thing[1], radius=RADIUS) is None] == []


@pytest.mark.parametrize(
    ("name", "start", "goal", "crossing"),
    [
        ("field", "from_town", "from_barrow", (448, 424, 16, 64)),
        ("dungeon", "from_field", "arena", (432, 312, 32, 8)),
    ],
)
def test_the_bridge_and_the_gate_are_the_only_ways(name, start, goal, crossing):
    game, page, things = load(name)
    with game:
        ends = dict(things)[start], dict(things)[goal]
        assert page.find_path(*ends, radius=RADIUS)
        page.set_ground(crossing, "obstacle")
        assert page.find_path(*ends, radius=RADIUS) is None
