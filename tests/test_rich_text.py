"""Rich text: its tags, links and inline widgets. A label is the oracle for how a style looks."""

import random

import numpy as np
import pytest

import libgame as gm
from interfaces import Log, painted_by, seen, window_with

RED = (255, 0, 0)


def rich(text, held="", size=(300, 200), **properties):
    window = window_with(
        f'<column><richtext name="text">{held}</richtext><button name="ok" text="OK"/></column>', size
    )
    window["text"].set(text=text, **properties)
    return window, window["text"]


def label(text, **properties):
    window = window_with('<column><label name="text"/><button text="OK"/></column>', (300, 200))
    window["text"].set(text=text, **properties)
    return seen(window)


def middle(area):
    return area[0] + area[2] // 2, area[1] + area[3] // 2


@pytest.mark.parametrize(
    ("text", "plain", "style"),
    [
        ("words that wrap " * 5, "words that wrap " * 5, {}),
        ("a [[b] <i>c</i> &amp;[br] d\r\n\ne", "a [b] <i>c</i> &amp;\nd\n\ne", {}),
        ("[b]one [i][/i]two[/b]", "one two", {"bold": True}),
        ("[B][i]世界 one[/i][/B]", "世界 one", {"bold": True, "italic": True}),
        ("[color=#f80]one\ntwo[/color]", "one\ntwo", {"color": "#f80"}),
        ("[color=accent][color=danger]one[/color][/color]", "one", {"color": "danger"}),
        ("[size=30]one[/size]", "one", {"font_size": 30}),
        ("[class=heading muted]one[/class]", "one", {"class_": "heading muted"}),
    ],
)
def test_tags_look_as_styles_do(text, plain, style):
    assert np.array_equal(seen(rich(text)[0]), label(plain, **style))


@pytest.mark.parametrize("wrap", [True, False])
def test_it_is_aligned_as_a_label_is(wrap):
    assert np.array_equal(
        seen(rich("one", text_align="end", wrap=wrap)[0]), label("one", text_align="end", wrap=wrap)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[b]x", r"\[b\] is never closed"),
        ("x[/b]", r"\[/b\] closes nothing"),
        ("[b][i]x[/b][/i]", r"\[/b\] comes while \[i\] is still open"),
        ("[colour=red]x[/colour]", 'did you mean "color"'),
        ("see [1]", r'no tag \[1\]; write "\[\["'),
        ("a [b", 'has no "]"'),
        ("[", 'has no "]"'),
        ("[color=reddish]x[/color]", "needs a colour"),
        ("[size=0]x[/size]", "a number from 1 to 1024"),
        ("[link]x[/link]", 'needs "=" and a value'),
        ("[b=1]x[/b]", "takes no value"),
        ("[link=a][link=b]x[/link][/link]", "inside another"),
        ("[b]" * 33, "at most 32 deep"),
        ("[link=a]x[/link]\n" * 1001, "at most 1000 links"),
        ("x" * 32769, "at most 32768 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_tags_are_refused(text, message):
    _, widget = rich("kept")
    with pytest.raises((gm.ArgumentError, gm.LimitError), match=message):
        widget.text = text
    assert widget.text == "kept"


def test_a_fault_in_markup_has_its_line():
    with pytest.raises(gm.Error, match=r"markup:2:\d+.*never closed"):
        window_with('<column>\n<richtext text="[b]x"/></column>')


@pytest.mark.parametrize(
    ("text", "bad"),
    [("[b]{game.n}", True), ("[link={game.n}]{{[[[/link]", False), ("[size={game.n}]x[/size]", False)],
)
def test_tags_are_checked_around_a_games_bindings(cli, tmp_path, text, bad):
    (tmp_path / "game.xml").write_text(
        f"""<game title="t" size="320 200"><param name="n" value="9"/><page name="p"/>
        <interface name="hud"><richtext text="{text}"/></interface></game>"""
    )
    result = cli("check", tmp_path)
    assert (bool(result.returncode), "[b] is never closed" in result.stdout + result.stderr) == (bad, bad)


def test_links_are_followed_by_keys_and_by_a_gamepad():
    window, _ = rich("Go [link=north]up[/link] or [link='the south']down[/link].")
    log = Log(window, "text", ["link"])
    for key in ("tab", "return", "pad right", "pad a", "pad down"):
        window.press(key)
    assert log.take() == [("text", "link", "north"), ("text", "link", "the south")]
    assert window["ok"].focused


def test_a_link_is_clicked_on_any_of_its_lines_and_nowhere_else():
    window, widget = rich("Plain words, " * 2 + f"[link=a]{'and a long link ' * 7}[/link] end")
    log = Log(window, "text", ["link"])
    window.press("tab")
    first, (_, _, width, height) = window.focus.area, widget.area
    assert height >= 3 * first[3]
    for point, hit in [
        (middle(first), 1),
        ((10, first[3] + 8), 1),
        ((5, height - 8), 1),
        ((10, 8), 0),
        ((width - 3, height - 8), 0),
    ]:
        window.click(point)
        window.paint()
        assert (len(log.take()), window.cursor) == (hit, "hand" if hit else "arrow")


def test_a_link_keeps_the_focus_while_the_text_changes():
    window, widget = rich("[link=a]5 gold[/link] [link=b]b[/link]")
    log = Log(window, "text", ["link"])
    window.press("tab")
    widget.text = "Now [link=c]6 gold[/link]"
    window.press("return")
    widget.text = "No links"
    window.press("return")
    assert (log.take(), widget.children) == ([("text", "link", "c")], [])


def test_a_widget_stands_in_the_line_wherever_it_is_named():
    coin = (
        '<stack name="coin" width="20" height="40" fill="#f00"/><label name="unused" text="x" color="#f00"/>'
    )
    window, widget = rich("a [widget=coin] b [widget=coin] [widget=missing]", coin)
    x, y, width, height = window["coin"].area
    red = (seen(window) == RED).all(axis=2)
    assert (width, height, widget.area[3], red.sum()) == (20, 40, 40, 2 * 20 * 40)
    assert red[y : y + height, x : x + width].all()
    window["coin"].height = 60
    assert widget.area[3] == 60
    window["coin"].close()
    assert not (seen(window) == RED).all(axis=2).any()


def test_a_long_text_scrolls_to_its_links_and_repaints_only_the_line_pointed_at():
    window = window_with('<scroll><richtext name="text"/></scroll>')
    window["text"].text = "".join(f"Line [b]{n}[/b] [link={n}]more[/link]\n" for n in range(300))
    window.press("tab")
    for _ in range(100):
        window.press("tab")
    window.advance(1)
    window.paint()
    x, y, _, height = window.focus.area
    assert 0 <= y <= 300 - height
    window.pointer_move((1, y))
    assert 0 < painted_by(window, lambda: window.pointer_move((x + 2, y + 2))) <= 48 * 400


def test_a_changed_text_is_measured_as_a_new_one_is():
    window, widget = rich("one\ntwo")
    for text in ["one\n[size=30]two[/size]", "one\n" + "two " * 30 + "\nthree", "one"]:
        window.paint()
        widget.text = text
        assert np.array_equal(seen(window), seen(rich(text)[0]))


def test_any_text_is_shown_or_refused():
    rng = random.Random(1)
    window, widget = rich("", '<label name="w" text="w"/>')
    atoms = ["a ", "אב ", "世", "\u0301", "\n", "[[", "]", "[br]", "[widget=w]", "\t"]
    tags = ["b", "u", "size=40", "link=x", "color=none", "class=heading"]

    def written(depth):
        tag = rng.choice(tags)
        if not depth or rng.random() < 0.4:
            return "".join(rng.choices(atoms, k=4))
        return f"[{tag}]{written(depth - 1)}{written(depth - 1)}[/{tag.split('=')[0]}]"

    shown = 0
    for _ in range(150):
        text = written(3)
        try:
            widget.set(
                text=text[: rng.randrange(len(text))] if rng.random() < 0.3 else text,
                width=rng.randint(1, 300),
            )
        except gm.ArgumentError:
            continue
        window.press(rng.choice(["tab", "return"]))
        window.paint()
        shown += 1
    assert 75 < shown < 150
