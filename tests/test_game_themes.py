"""A game's <view> and <theme>."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from interfaces import seen


def write(folder, markup):
    Image.new("RGB", (8, 8), (10, 200, 30)).save(folder / "frame.png")
    (folder / "game.xml").write_text(
        f'<game size="200 100">\n{markup}\n<image name="frame" file="frame.png"/>'
        '<page name="p" size="200 100"/></game>'
    )
    return folder


def shown(game):
    window = gm.Window(present="offscreen", size=(200, 100), engine=game.engine)
    return window, window.add_view(game)


def test_a_view_has_the_properties_of_the_tag_until_a_host_says_otherwise(tmp_path):
    game = gm.load(write(tmp_path, '<view bare="true" tooltip="old" padding="3"/>'))
    window, view = shown(game)
    assert view.get("bare") is True
    view.set(bare=False)
    write(tmp_path, '<view bare="true" tooltip="new"/>')
    game.reload()
    window.paint()
    assert (view.get("bare"), view.get("tooltip"), view.get("padding")) == (False, "new", None)


def test_a_theme_with_no_name_is_the_view_s_and_has_the_game_s_images(tmp_path):
    themes = """<theme like="base"><style for="box" skin="frame" width="20" height="20"/></theme>
                <theme name="base"><style for="dot" fill="{}" width="20" height="20"/></theme>"""
    game = gm.load(write(tmp_path, themes.format("#ff0000")))
    window, view = shown(game)
    view.add_markup(
        '<row place="top left" gap="0"><stack class="box"/><stack class="dot" theme="base"/></row>'
    )
    assert np.array_equal(seen(window)[10, [10, 30]], [(10, 200, 30), (255, 0, 0)])
    write(tmp_path, themes.format("#0000ff"))
    game.reload()
    assert np.array_equal(seen(window)[10, [10, 30]], [(10, 200, 30), (0, 0, 255)])


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<view bar="true"/>', '2:7: <view> has no property "bar"; did you mean "bare"'),
        ('<view bare="7"/>', "2:7: bare must be true or false"),
        ('<view theme="lihgt"/>', '2:7: there is no theme "lihgt"'),
        ("<view/><view/>", "2:8: a game has one <view>"),
        ("<view><label/></view>", "2:7: there is no tag <label>"),
        ('<theme><style for="a" skin="fram"/></theme>', '2:23: there is no image "fram"; did you mean'),
        ('<theme><style for="a" skin="frame 1"/></theme>', "2:23: after .* a frame, from 0 to 0"),
        ('<theme name="a" like="a"/>', '2:17: there is no theme "a"'),
        ("<theme/><theme/>", "2:9: the <theme> at .* has this name too"),
    ],
)
def test_faults_have_their_places(tmp_path, markup, fault):
    with pytest.raises(gm.DataError, match="game.xml:" + fault):
        gm.load(write(tmp_path, markup))


def test_fit_says_how_a_game_grows(tmp_path):
    write(tmp_path, "")
    (tmp_path / "game.xml").write_text(
        '<game size="200 100"><view fit="contain"/><page name="p" size="200 100" color="#ff0000"/></game>'
    )
    window, view = shown(gm.load(tmp_path))
    window.size = (300, 200)
    for fit, size in (None, (300, 150)), ("whole", (200, 100)), ("contain", (300, 150)), ("auto", (200, 100)):
        if fit:
            view.fit = fit
        red = (seen(window) == (255, 0, 0)).all(axis=2)
        assert (red.any(axis=0).sum(), red.any(axis=1).sum()) == size
    view.fit = "contain"
    window.paint()
    assert view.project((100, 10)) == (150, 40)


def test_a_skin_for_buttons_leaves_those_with_no_box_readable(tmp_path):
    game = gm.load(write(tmp_path, '<theme like="light"><style for="button" skin="frame"/></theme>'))
    window, view = shown(game)
    window.size = (800, 400)
    button = view.add("button", "Go", place="top right")

    def skinned():
        return (seen(window) == (10, 200, 30)).all(axis=2).any()

    assert skinned()
    button.set(**{"class": "flat"})
    assert not skinned()
    game.menus.start(title=True)
    assert not skinned()
    assert game.menus.screen == "title"


@pytest.mark.parametrize(
    ("styled", "used", "meant"),
    [
        ("window, buton", "hud", ["button"]),
        ("slidr.thumb", "", ["slider"]),
        ("button", "panel primery", ["primary"]),
        ("helth.bar", "health", ["health", "helth"]),
        ("health.bar stack", "health hud", []),
        ("pointer.walk load_screen list.icon a_host_s_own", "unrelated", []),
    ],
)
def test_a_misspelt_style_or_class_is_warned_of(tmp_path, styled, used, meant):
    markup = f"""<theme><style for="{styled}" gap="1"/></theme>
                 <interface name="i"><progress class="{used}"/></interface>"""
    warnings = [str(warning) for warning in gm.load(write(tmp_path, markup)).warnings]
    assert [warning.split('did you mean "')[1].split('"')[0] for warning in warnings] == meant
