"""Text fields: editing, the caret, selection, input methods and what they cost."""

import random

import numpy as np
import pytest

import libgame as gm
from interfaces import Log, painted_by, seen, window_with


def editing(kind="field", text="", size=(300, 200), **properties):
    """A window with one focused field, a second after it, and the first."""
    window = window_with('<column name="all" padding="10"/>', size)
    field = window["all"].add(kind, name="field", text=text, **properties)
    window["all"].add("field", name="other")
    field.focus()
    window.paint()
    return window, field


def press(window, keys):
    for key in keys.split():
        window.press(key)


def selected(field):
    start, end = sorted((int(field.anchor), int(field.caret)))
    return field.text[start:end]


def caret_place(window, field):
    """The top left of what blinks."""
    lit = seen(window)
    window.advance(0.5)
    rows, columns = np.nonzero((lit != seen(window)).any(axis=2))
    window.advance(0.5)
    return int(columns.min()), int(rows.min())


def point_at(window, field, index):
    field.caret = index
    x, y = caret_place(window, field)
    return x, y + 8


def test_typing_tells_of_each_change_and_enter_submits():
    window, field = editing()
    log = Log(window, "field", ("change", "submit"))
    window.type("ab")
    press(window, "left backspace return")
    assert log.take() == [("field", "change", "ab"), ("field", "change", "b"), ("field", "submit", "b")]
    field.text = "set by\nthe host"
    assert (field.text, log.take()) == ("set by the host", [])


def test_keys_that_type_are_kept_from_the_host_and_others_are_not():
    window, _ = editing()
    keys = []
    window.on_key(keys.append)
    press(window, "w space 1 f5 escape")
    window.engine.step()
    assert keys == ["f5", "escape"]


GRAPHEMES = ["a", "e\u0301\u0323", "👩\u200d👩\u200d👧", "🇳🇿", "🇫🇷", "👍🏽", "世", "\u1112\u1161\u11ab", "z"]


def test_the_caret_and_delete_go_by_graphemes():
    window, field = editing(text="".join(GRAPHEMES))
    for grapheme in reversed(GRAPHEMES):
        window.press("shift+left")
        assert selected(field) == grapheme
        window.press("left")
    for count in range(1, len(GRAPHEMES) + 1):
        window.press("delete")
        assert field.text == "".join(GRAPHEMES[count:])


@pytest.mark.parametrize(("text", "left"), [("a👩\u200d👩\u200d👧", "a"), ("a🇳🇿", "a"), ("कि", "क")])
def test_backspace_takes_what_a_writer_expects(text, left):
    window, field = editing(text=text)
    window.press("backspace")
    assert field.text == left


@pytest.mark.parametrize(("text", "key", "way"), [("ab אבג cd", "right", 1), ("אב abc גד", "left", -1)])
def test_arrows_go_the_way_that_they_point_in_text_of_both_directions(text, key, way):
    window, field = editing(text=text)
    window.press("home")
    places = [caret_place(window, field)[0]]
    for _ in text:
        window.press(key)
        places.append(caret_place(window, field)[0])
    assert (np.diff(places) * way > 0).all()
    assert field.caret == len(text)


def test_ctrl_goes_by_words():
    window, field = editing(text="don't  stop, my_friend")
    press(window, "home ctrl+shift+right")
    assert selected(field) == "don't"
    press(window, "end ctrl+backspace")
    assert field.text == "don't  stop, "
    press(window, "ctrl+left ctrl+delete")
    assert field.text == "don't  , "


class Model:
    """What any editor does with plain letters."""

    def __init__(self):
        self.text, self.caret, self.anchor, self.clipboard = "", 0, 0, ""

    def put(self, text):
        start, end = sorted((self.caret, self.anchor))
        self.text = self.text[:start] + text + self.text[end:]
        self.caret = self.anchor = start + len(text)

    def press(self, keys):
        shift, key = keys.startswith("shift+"), keys.removeprefix("shift+")
        start, end = sorted((self.caret, self.anchor))
        before, after = max(self.caret - 1, 0), min(self.caret + 1, len(self.text))
        places = {
            "left": start if start < end and not shift else before,
            "right": end if start < end and not shift else after,
            "home": self.text.rfind("\n", 0, self.caret) + 1,
            "end": (self.text + "\n").index("\n", self.caret),
        }
        if key in places:
            self.caret = places[key]
            self.anchor = self.anchor if shift else self.caret
        if key in ("ctrl+c", "ctrl+x") and start < end:
            self.clipboard = self.text[start:end]
        if key in ("backspace", "delete") and start == end:
            self.caret = before if key == "backspace" else after
        if key in ("backspace", "delete", "ctrl+x"):
            self.put("")
        if key == "return" or (key == "ctrl+v" and self.clipboard):
            self.put("\n" if key == "return" else self.clipboard)


@pytest.mark.parametrize("seed", range(3))
def test_random_editing_agrees_with_a_model_and_can_all_be_undone(seed):
    rng, model = random.Random(seed), Model()
    window, field = editing("textarea", wrap=False)
    moves = ["left", "right", "home", "end"]
    keys = [
        *moves,
        *(f"shift+{key}" for key in moves),
        "backspace",
        "delete",
        "return",
        "ctrl+c",
        "ctrl+x",
        "ctrl+v",
    ]
    history = [""]
    for step in range(400):
        if rng.random() < 0.35:
            text = "".join(rng.choices("abé世 ", k=rng.randint(1, 3)))
            window.type(text)
            model.put(text)
        else:
            key = rng.choice(keys)
            window.press(key)
            model.press(key)
        assert (field.text, field.caret, field.anchor) == (model.text, model.caret, model.anchor), step
        history.append(model.text)
    earlier = reversed(history)
    for _ in history:
        if not field.text:
            break
        window.press("ctrl+z")
        assert field.text in earlier
    assert field.text == ""
    for _ in history:
        window.press("ctrl+y")
    assert field.text == model.text


def test_undo_takes_a_word_at_a_time_and_a_new_edit_ends_redo():
    window, field = editing()
    for letter in "one two":
        window.type(letter)
    window.press("ctrl+z")
    assert field.text == "one "
    window.press("ctrl+shift+z")
    assert field.text == "one two"
    window.press("ctrl+z")
    window.type("x")
    window.press("ctrl+y")
    assert field.text == "one x"


def test_the_pointer_selects_letters_words_and_lines():
    window, field = editing("textarea", "one two three\nfour five")
    in_two, in_five = point_at(window, field, 5), point_at(window, field, 21)
    window.pointer_down(in_two)
    window.pointer_up(in_five)
    assert selected(field) == "wo three\nfour fi"
    window.advance(1)
    for expected in ("", "two", "one two three\n"):
        window.click(in_two)
        assert selected(field) == expected
    window.advance(1)
    window.click(in_five)
    window.pointer_down(in_five)
    window.pointer_up(in_two)
    assert selected(field) == "two three\nfour five"
    window.advance(1)
    field.caret = 0
    window.key_down("left shift")
    window.click(in_two)
    assert selected(field) == "one t"
    window.paint()
    assert window.cursor == "text"


def test_a_drag_outside_goes_on_scrolling():
    window, field = editing("textarea", "line\n" * 100)
    x, y, _, height = field.area
    window.pointer_down((x + 5, y + 12))
    window.pointer_move((x + 12, y + height + 20))
    for _ in range(100):
        window.advance(0.05)
        window.paint()
    assert selected(field) == field.text


def test_tab_selects_a_line_but_coming_back_to_the_window_does_not():
    window, field = editing(text="name")
    press(window, "tab shift+tab")
    assert selected(field) == "name"
    window.press("end")
    window.blur()
    window._input(gm._native.lib.GM_INPUT_FOCUS)
    assert selected(field) == ""


def test_up_and_down_keep_their_column_across_a_short_line():
    window, field = editing("textarea", "0123456789\nab\n0123456789")
    field.caret = 7
    window.press("down")
    assert field.caret == 13
    window.press("down")
    assert field.caret == 21


def test_home_and_end_keep_to_a_wrapped_line():
    window, field = editing("textarea", "word " * 30)
    field.caret = 75
    _, y = caret_place(window, field)
    for key in ("end", "home"):
        window.press(key)
        assert 0 < field.caret < 150
        assert caret_place(window, field)[1] == y


def test_a_long_line_scrolls_to_keep_the_caret_in_sight():
    window, field = editing(text="a long line " * 900)
    x, _, width, _ = field.area
    for key in ("home", "end", "ctrl+left"):
        window.press(key)
        assert x < caret_place(window, field)[0] < x + width


def test_the_wheel_and_the_bar_scroll_without_moving_the_caret():
    window, field = editing("textarea", "\n".join(f"{n:04}" for n in range(1000)))
    x, y, width, height = field.area

    def top_line():
        window.advance(1)
        window.click((x + 12, y + 16))
        return field.caret // 5

    window.wheel(field.center, 3)
    assert field.caret == 0
    assert 6 <= top_line() <= 12
    window.pointer_down((x + width - 5, y + 10))
    window.pointer_up((x + width - 5, y + height + 50))
    assert top_line() >= 994


def test_a_composition_is_shown_in_place_and_is_no_part_of_the_text():
    window, field = editing(text="ab")
    log = Log(window, "field")
    window.press("left")
    x, _ = caret_place(window, field)
    window.compose("nihao")
    assert caret_place(window, field)[0] > x + 20
    press(window, "backspace left")  # They are the input method's.
    assert (field.text, log.take()) == ("ab", [])
    window.type("你好")
    assert field.text == "a你好b"
    window.compose("ma")
    window.compose("")
    window.compose("kept")
    window["other"].click()
    assert field.text == "a你好keptb"


def test_a_password_gives_nothing_away():
    window, field = editing(text="iii iii", password=True)
    before = seen(window)
    field.text = "WWWW世WW"
    assert np.array_equal(seen(window), before)
    press(window, "left backspace ctrl+a ctrl+c ctrl+x tab ctrl+v")
    assert (field.text, window["other"].text) == ("WWWW世W", "")


def test_a_read_only_text_can_only_be_copied():
    window, field = editing(text="fixed", read_only=True)
    window.type("x")
    window.compose("y")
    window.press("pad a")
    press(window, "backspace ctrl+a ctrl+x ctrl+v ctrl+z tab ctrl+v")
    assert (field.text, window["other"].text) == ("fixed", "fixed")


def test_max_length_counts_characters_and_cuts_what_is_pasted():
    window, field = editing(max_length=4)
    window.type("世界é")
    press(window, "ctrl+a ctrl+c end ctrl+v")
    assert field.text == "世界é世"
    window.press("shift+left")
    window.type("xyz")
    assert field.text == "世界éx"


def test_lines_that_are_pasted_into_one_are_joined():
    window, _ = editing("textarea", "one\r\ntwo\n")
    press(window, "ctrl+a ctrl+c tab ctrl+v")
    assert window["other"].text == "one two"


def test_a_placeholder_shows_only_while_there_is_no_text():
    window, field = editing(text="x")
    typed = seen(window)
    field.placeholder = "Name"
    assert np.array_equal(seen(window), typed)
    field.text = ""
    shown = seen(window)
    field.placeholder = ""
    assert not np.array_equal(seen(window), shown)


def test_the_right_button_has_a_menu_unless_the_author_gives_one():
    window, field = editing(text="ab", size=(300, 300))

    def choose(keys):
        window.click(field.center, "right")
        window.paint()
        press(window, keys)

    choose("s return")
    choose("c return")  # Cut
    assert field.text == ""
    choose("p return")
    window.press("shift+f10")
    window.paint()
    press(window, "p return")
    assert field.text == "abab"
    window.add_markup('<menu for="field"><command name="own" text="Own"/></menu>')
    log = Log(window, "own")
    choose("o return")
    assert (log.take(), "popup" in window) == ([("own", "click")], False)


def test_the_menu_speaks_the_language_of_a_game(tiny, tmp_path):
    def menu_width(copy):
        game = gm.load(tiny)
        (tmp_path / "xx.po").write_text(f'msgid "Copy"\nmsgstr "{copy}"\n')
        game.set_language(tmp_path / "xx.po")
        window = gm.Window(game, present="offscreen", size=(640, 400))
        field = window.views[0].add("field")
        window.paint()
        window.click(field.center, "right")
        window.paint()
        return window["popup"].area[2]

    assert menu_width("Make a copy of what is selected") > menu_width("Copy") + 50


def test_indenting():
    window, field = editing("textarea", "on click:", indent=4)
    press(window, "end return tab")
    window.type("a")
    press(window, "return")
    window.type("b")
    assert field.text == "on click:\n    a\n    b"
    press(window, "ctrl+a tab")
    assert selected(field) == "    on click:\n        a\n        b"
    press(window, "shift+tab shift+tab")
    assert field.text == "on click:\na\nb"
    press(window, "ctrl+z ctrl+tab")
    assert (field.text, window["other"].focused) == ("on click:\n    a\n    b", True)


def test_highlights_follow_the_edits():
    def shown(text, highlights):
        window, _field = editing("textarea", text, highlights=highlights)
        window["other"].focus()
        return seen(window)

    window, field = editing(
        "textarea", "世 red\nbold gone", highlights=[[2, 5, "#f00"], [6, 10, "bold"], [11, 15, "accent"]]
    )
    window.type("ab")
    field.caret = 5
    window.type("e")
    field.set(caret=13, anchor=18)
    window.press("delete")
    window["other"].click()
    window.pointer_leave()
    assert np.array_equal(seen(window), shown("ab世 reed\nbold", [[4, 8, "#f00"], [9, 13, "bold"]]))
    assert not np.array_equal(seen(window), shown("ab世 reed\nbold", []))


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"highlights": [[0, 2, "text"], [1, 3, "text"]]}, "highlight 1 is out of order"),
        ({"highlights": [[0, 2, "blinking"]]}, "highlight 0 must be"),
        ({"highlights": [[0.5, 2, "text"]]}, "highlight 0 must be"),
        ({"keyboard": ["a" * 21]}, "at most 20 characters"),
        ({"text": "x" * (4 * 2**20 + 1)}, "at most 4194304 bytes"),
    ],
)
def test_what_is_refused_changes_nothing(properties, message):
    _, field = editing(text="kept")
    with pytest.raises((gm.ArgumentError, gm.LimitError), match=message):
        field.set(**properties)
    assert (field.text, field.highlights, field.keyboard) == ("kept", [], [])


def test_a_blink_repaints_only_the_cells_of_the_caret():
    window, _ = editing("textarea", "some words\n" * 20)
    for _ in range(4):
        assert 0 < painted_by(window, lambda: window.advance(0.5)) <= 2 * 16 * 16


@pytest.mark.parametrize("how", ["blur", "hide", "wait"])
def test_a_caret_stops_waking_the_window(how):
    window = window_with('<column><field name="field"/><button name="ok" text="OK"/></column>')
    window["field"].focus()
    window.paint()
    assert 0 < window.engine.rest <= 0.5
    {"blur": window.blur, "hide": window["ok"].focus, "wait": lambda: window.advance(10)}[how]()
    window.advance(0.5)
    window.paint()
    assert window.engine.rest is None


def test_a_large_text_is_edited_anywhere_and_repaints_a_line():
    text = "".join(f"line {n} of a long script\n" for n in range(100_000))
    window, field = editing("textarea", text)
    press(window, "ctrl+end pageup home")
    assert painted_by(window, lambda: window.type("x")) <= 2 * 16 * field.area[2]
    at = int(field.caret) - 1
    assert len(text) - 200 < at < len(text)
    assert field.text == text[:at] + "x" + text[at:]


@pytest.mark.filterwarnings("error")
def test_a_text_with_no_room_can_shrink_under_its_view():
    window, field = editing("textarea", "ab\n" * 50)
    window.press("ctrl+end")
    window.paint()
    field.set(width=3, text="世" * 50)
    window.press("down")
    window.engine.step()
    assert field.caret == 50


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["field", "textarea"])
def test_any_input_leaves_a_field_whole(kind):
    rng = random.Random(5)
    pieces = [*GRAPHEMES, "אב", "عرب", " ", "\n", "\t", "\u202e", "\u0301", "\u2028", "\x01"]
    window, field = editing(kind, "x" * 4090)
    keys = [
        "left",
        "right",
        "up",
        "down",
        "home",
        "end",
        "pageup",
        "pagedown",
        "backspace",
        "delete",
        "return",
        "tab",
        "z",
        "y",
        "a",
        "c",
        "v",
        "x",
    ]
    changes = (
        [("password", True), ("password", False)]
        if kind == "field"
        else [("wrap", False), ("wrap", True), ("indent", 2)]
    )
    changes += [
        ("width", 3),
        ("width", 200),
        ("highlights", [[1, 4, "bold"], [4, 4100, "accent"]]),
        ("text", "é"),
    ]

    def somewhere():
        return rng.randint(-20, 320), rng.randint(-20, 120)

    acts = [
        lambda: window.type("".join(rng.choices(pieces, k=3))),
        lambda: window.compose(rng.choice([*pieces, ""])),
        lambda: window.compose(""),
        *[lambda: window.press(rng.choice(["", "", "shift+", "ctrl+", "ctrl+shift+"]) + rng.choice(keys))]
        * 5,
        lambda: window.pointer_down(somewhere()),
        lambda: window.pointer_up(somewhere()),
        lambda: window.wheel(somewhere(), rng.randint(-3, 3), rng.randint(-3, 3)),
        lambda: field.set(**dict([rng.choice(changes)])),
    ]
    for _ in range(300):
        field.focus()
        rng.choice(acts)()
        window.paint()
        assert max(field.caret, field.anchor) <= len(field.text)
    window.engine.step()
