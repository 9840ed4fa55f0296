"""Fields that hold numbers, and typing with a gamepad."""

import pytest

from interfaces import Log, window_with


def focused(markup):
    window = window_with(f'<column padding="10">{markup}<button name="ok" text="OK"/></column>')
    window["field"].focus()
    return window, window["field"], Log(window, "field", ("change", "submit", "close"))


def pad(window, buttons):
    for button in buttons.split():
        window.press("pad " + button.replace("_", " "))


@pytest.mark.parametrize(
    ("typed", "value", "shown"),
    [
        ("7", 7, "7.00"),
        ("-3,456", -3.46, "-3.46"),
        (".5", 0.5, "0.50"),
        ("8.", 8, "8.00"),
        ("12 kg", 12, "12.00"),
        ("\u2212\uff12\u3002\uff15", -2.5, "-2.50"),
        ("500", 100, "100.00"),
        ("-" + "9" * 30, -10, "-10.00"),
        ("-", 1, "1.00"),
        ("1.2.3", 1, "1.00"),
        ("4-2", 1, "1.00"),
    ],
)
@pytest.mark.parametrize("key", ["return", "tab"])
def test_what_is_typed_is_made_a_number_in_range(typed, value, shown, key):
    window, field, _ = focused('<number name="field" value="1" min="-10" max="100" decimals="2"/>')
    window.press("ctrl+a")
    window.type(typed)
    window.press(key)
    assert (field.value, field.text) == (value, shown)


def test_a_number_out_of_range_is_left_alone_until_it_is_finished():
    window, field, log = focused('<number name="field" min="10" max="99"/>')
    window.press("ctrl+a")
    window.type("4")
    assert (field.text, field.value, log.take()) == ("4", 10, [])
    window.type("2")
    window.press("return")
    assert log.take() == [("field", "change", 42), ("field", "submit", 42)]
    field.max = 20
    assert (field.text, field.value, log.take()) == ("20", 20, [])


def test_steps_are_exact_and_stop_at_the_limits():
    window, field, _ = focused('<number name="field" step="0.1" max="1.5"/>')
    for key, text in [
        ("up", "0.1"),
        ("pad right", "0.2"),
        ("up", "0.3"),
        ("pageup", "1.3"),
        ("pageup", "1.5"),
    ]:
        window.press(key)
        assert field.text == text
    window.wheel(field.center, 1)
    assert field.value == 1.4
    window.press("pad down")
    window.wheel(field.center, 1)
    assert (field.value, window["ok"].focused) == (1.4, True)


def test_an_arrow_repeats_while_it_is_held():
    window, field, _ = focused('<number name="field" max="5"/>')
    x, y, width, height = field.area
    window.pointer_down((x + width - 10, y + 8))
    window.paint()
    assert field.value == 1
    for _ in range(10):
        window.advance(0.2)
        window.paint()
    window.pointer_up((x + width - 10, y + 8))
    assert field.value == 5
    window.click((x + width - 10, y + height - 8))
    window.advance(2)
    window.paint()
    assert field.value == 4


def test_a_gamepad_types_a_name():
    window, field, log = focused('<field name="field"/>')
    pad(window, "a left_trigger right a")  # B
    pad(window, "left_trigger " * 4 + "left left a a x y down a left_shoulder left_shoulder a")
    assert field.text == "Bjt t"
    log.take()
    pad(window, "start")
    assert log.take() == [("field", "submit", "Bjt t")]
    assert ("keyboard" in window, field.focused, field.anchor) == (False, True, field.caret)


def test_the_keyboard_has_an_authors_letters_and_takes_clicks():
    window, field, _ = focused('<field name="field" keyboard="абв где | АБВ"/>')
    pad(window, "a down a up up a down down down a")
    x, y, _, _ = window["keyboard"].area
    window.click((x + 20, y + 20))
    assert field.text == "гАА"


def test_the_keyboard_gives_way_without_a_word():
    window, field, log = focused('<field name="field"/>')
    pad(window, "a b")
    assert "keyboard" not in window
    pad(window, "a")
    window.click((390, 290))
    assert ("keyboard" in window, log.take()) == (False, [])
    pad(window, "a")
    window.type("real")
    assert ("keyboard" in window, field.text) == (False, "real")
    pad(window, "a")
    field.close()
    assert "keyboard" not in window


def test_a_number_has_a_keypad():
    window, field, _ = focused('<number name="field" max="50"/>')
    pad(window, "a x a a start")
    assert field.value == 50


def test_precision_keeps_places_that_are_not_always_shown():
    window, field, _ = focused('<number name="field" precision="2"/>')
    for typed, shown in [("1.256", "1.26"), ("3", "3")]:
        window.press("ctrl+a")
        window.type(typed)
        window.press("return")
        assert field.text == shown
