"""A text area for code: its line numbers, suggestions and indenting."""

from interfaces import Log, seen
from test_fields import editing, press

WORDS = ["wait", ["walk", "Goes there"], "Wand", "say", "walker"]


def test_suggestions_follow_the_word_and_are_taken_by_keys():
    window, area = editing("textarea", suggestions=WORDS, rows=8)
    window.type("x wa")
    press(window, "down tab")
    assert area.text == "x walk"
    window.type(" wan")
    press(window, "return")
    assert area.text == "x walk Wand"


def test_enter_starts_a_line_after_a_whole_word_or_escape():
    window, area = editing("textarea", suggestions=WORDS, rows=8)
    window.type("walk")
    press(window, "return")
    window.type("wa")
    press(window, "escape return")
    assert area.text == "walk\nwa\n"


def test_ctrl_space_offers_all_and_tells_the_host():
    window, area = editing("textarea", suggestions=WORDS, rows=8)
    log = Log(window, "field", ("suggest",))
    press(window, "ctrl+space up return")
    assert (area.text, log.take()) == ("walker", [("field", "suggest", 0)])


def test_a_click_takes_a_suggestion():
    window, area = editing("textarea", suggestions=WORDS, rows=8)
    window.type("s")
    window.paint()
    window.click((area.area[0] + 40, area.area[1] + 42))
    assert area.text == "say"


def test_line_numbers_are_drawn_and_move_the_text_aside():
    window, area = editing("textarea", "a\na", line_numbers=True, color="none")
    x, y = area.area[:2]
    window["other"].focus()
    assert len({tuple(pixel) for row in seen(window)[y + 10 : y + 44, x + 8 : x + 30] for pixel in row}) > 2
    window.click((x + 32, y + 14))
    assert area.caret == 0
    area.line_numbers = False
    window.advance(1)
    window.click((x + 32, y + 14))
    assert area.caret == 1


def test_a_line_is_indented_once_more_after_a_sign():
    window, area = editing("textarea", indent=2, indent_after=":")
    for line in ("a:", "b:", "c", "d"):
        window.type(line)
        press(window, "return")
    assert area.text == "a:\n  b:\n    c\n    d\n    "


def test_undo_can_be_left_to_the_host():
    window, area = editing("textarea", undoes=False)
    window["all"].add_markup('<menu><command name="undo" shortcut="Ctrl+Z"/></menu>')
    log = Log(window, "undo", ("click",))
    window.type("a")
    press(window, "ctrl+z")
    assert (area.text, len(log.take())) == ("a", 1)
