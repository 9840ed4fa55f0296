"""Random clicks, drags and keys over each editor. Nothing may crash, and undoing it all gives the same bytes.

For a longer hunt, see LIBGAME_MONKEY in docs/building.md.
"""

import os
import random
import re
import shutil
import xml.etree.ElementTree as ET

import pytest

FIRST_SEED, SEEDS, ACTS = map(int, os.environ.get("LIBGAME_MONKEY", "0 1 70").split())
SIZE = (1100, 600)

PANES = ["scene", "image", "item", "animation", "character", "event"]

# The seeds take the games in turn. Each has what each editor begins on.
GAMES = [
    ("tests/data/tiny", ["yard", "mira", "rope", "mira", "mira", "well"]),
    ("examples/dusk", ["square", "square_fountain", "square", "ida", "maud", "maud"]),
    ("examples/thornwick", ["town", "hero", "steel_sword", "hero", "hero", "wolf"]),
]
KEYS = [
    *("return", "escape", "tab", "delete", "backspace", "space", "home", "end", "pagedown"),
    *("f2", "f6", "shift+f5", "f8", "shift+f12", "ctrl+j"),
    *(held + arrow for held in ("", "shift+", "alt+") for arrow in ("up", "down", "left", "right")),
    *(f"ctrl+{letter}" for letter in "acdvxyz"),
    *"bcefgprstvw",
]
TEXTS = ["0", "7", "-3", "0.5", "99999", "1e308", "well", "yard", "a b", '<&"é{', "on click:", " "]
PRESSED = {"button", "tool", "checkbox", "radio", "slider", "tabs", "list", "tree"}
OPENED = {"dropdown", "menu"}
TYPED = {"field", "number", "textarea"}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def shown_within(widget):
    if widget.area[2] > 0 and widget.area[3] > 0:
        yield widget
        for child in widget.children:
            yield from shown_within(child)


class Monkey:
    """It keeps to the open game: it leaves the menu bar alone, and does not browse in a file dialog."""

    def __init__(self, e, pane, seed, picture):
        self.e, self.pane, self.picture = e, pane, picture
        self.chance = random.Random(f"{pane} {seed}")

    def pixel(self, widget):
        widget.reveal()
        x, y, width, height = widget.area
        return x + self.chance.randrange(max(width, 1)), y + self.chance.randrange(max(height, 1))

    def target(self):
        """Any control is as likely as another, whatever its size. Half of the acts are on a work area."""
        e, chance = self.e, self.chance
        region = (
            e.dialog or e[chance.choices([f"pane_{self.pane}", "side", "project", "dock"], [16, 4, 2, 1])[0]]
        )
        if region.name == "dock" and e.shows("solver"):
            return e["dock_problems"]  # A search goes by the clock, so the seed would not repeat it.
        leaves = [each for each in shown_within(region) if each.name and each.enabled] or [e["status"]]
        controls = [each for each in leaves if each.kind in PRESSED | OPENED | TYPED]
        areas = [each for each in leaves if not each.children and min(each.area[2:]) > 60]
        return chance.choice(chance.choice([controls, areas, controls, areas, leaves]) or leaves)

    def act(self):
        e, chance = self.e, self.chance
        if e.dialog is not None and "dialog_files" in e.dialog:
            return e.answer(str(self.picture)) if chance.random() < 0.7 else e.key("escape")
        if "popup" in e.window:
            return e.pick(chance.randrange(8))
        if e.dialog is None and (e.front != self.pane or not e.shows("panes")):
            return e.key(f"ctrl+{PANES.index(self.pane) + 1}")
        act = chance.choices(["point", "key", "wait", "drop"], [40, 12, 2, 1])[0]
        if act == "key":
            return e.key(chance.choice(KEYS))
        if act == "wait":
            return e.wait(1)
        return e.drop(self.picture, e.dialog or "panes") if act == "drop" else self.point_at(self.target())

    def point_at(self, widget):
        e, chance = self.e, self.chance
        pixel, kind = self.pixel(widget), widget.kind
        hold = chance.choice([*[None] * 9, "shift", "ctrl", "alt"])
        if kind in TYPED:
            e.click_pixel(pixel, clicks=chance.choice([1, 2]))
            e.type(chance.choice(TEXTS))
            e.key(chance.choice(["return", "return", "tab"]))
        elif kind in PRESSED | OPENED and kind not in {"list", "tree"}:
            e.click_pixel(pixel)
        elif (act := chance.random()) < 0.5:
            e.click_pixel(pixel, chance.choice([*["left"] * 5, "right"]), chance.choice([1, 1, 2]), hold)
        elif act < 0.8:
            e.drag_pixels(
                pixel, self.pixel(widget), button=chance.choice([*["left"] * 6, "right"]), hold=hold
            )
        elif act < 0.93:
            self.drag_with_a_key(pixel, self.pixel(widget))
        else:
            e.window.wheel(pixel, chance.choice([-2, -1, 1, 2]))
            e.turn()

    def drag_with_a_key(self, first, last):
        """What is being dragged may be deleted or undone under the pointer."""
        window = self.e.window
        window.pointer_move(first)
        window.pointer_down(first, "left")
        window.pointer_move(last)
        self.e.key(self.chance.choice(["ctrl+z", "ctrl+y", "delete", "escape", self.chance.choice(KEYS)]))
        window.pointer_move(last := (last[0] + 3, last[1]))
        window.pointer_up(last, "left")
        self.e.turn()


def put_things_down(e):
    """Leaves dialogs, menus and half-typed fields."""
    for _ in range(8):
        if e.dialog is not None or "popup" in e.window:
            e.key("escape")
    assert e.dialog is None
    e.click("status")
    e.key("ctrl+p")
    e.wait(1)


def repeat(e, tool):
    for _ in range(10 * ACTS):
        if e[tool].enabled:
            e.window.click(e.point(tool))
            e.turn()
    assert not e[tool].enabled, e.status


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + SEEDS))
@pytest.mark.parametrize("pane", PANES)
def test_whatever_is_done_is_undone_to_the_same_bytes(edit, cli, source_dir, tmp_path, pane, seed):
    folder, subjects = GAMES[seed % len(GAMES)]
    game = shutil.copytree(source_dir / folder, tmp_path / "game")
    picture = shutil.copy(source_dir / "tests/data/tiny/mira.png", tmp_path / "stranger.png")
    before = contents(game)
    e = edit(game, size=SIZE)
    e.select(subjects[PANES.index(pane)])
    e.pane(pane)
    monkey = Monkey(e, pane, seed, picture)
    for _ in range(ACTS):
        monkey.act()
    put_things_down(e)
    repeat(e, "tool_redo")
    assert contents(game) == before
    e.save()
    changed = contents(game)
    assert changed != before
    if pane != "event":  # Where markup can be typed.
        for path in game.rglob("*.xml"):
            # A script is raw text, in which < is allowed.
            ET.fromstring(re.sub(rb"(?s)<script>.*?</script>", b"", path.read_bytes()))
    assert cli("check", game).returncode in {0, 1}

    repeat(e, "tool_undo")
    e.save()
    assert contents(game) == before
    repeat(e, "tool_redo")
    e.save()
    assert contents(game) == changed
