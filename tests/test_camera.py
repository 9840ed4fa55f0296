"""A view's own camera, and the one that scripts move."""

import re

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import MARK, assert_fault, load, write
from interfaces import seen

VIEW = (160, 100)


def noise(seed, size):
    return np.random.default_rng(seed).integers(1, 256, (size[1], size[0], 3), np.uint8)


GROUNDS = {"field": noise(1, (800, 400)), "room": noise(2, VIEW), "note": noise(3, (60, 40))}


def start(folder, script="", game="", room="", note="", more=""):
    """A game whose pages show those grounds, and nothing else."""
    for name, pixels in GROUNDS.items():
        Image.fromarray(pixels).save(folder / f"{name}.png")
    return load(
        folder,
        f"""<game player="mira" size="160 100" {game}>{more}
        <image name="field" file="field.png"/><image name="room" file="room.png"/>
        <image name="note" file="note.png"/>
        <page name="field"><background image="field"/>
          <character name="mira" at="100 100"/>
          <character name="cat" at="400 200"><item name="bell"/></character>
          <spot name="tower" at="700 300"/>
          <thing name="lever" at="110 100"><script>\n{script}\n</script></thing>
        </page>
        <page name="room" {room}><background image="room"/><spot name="door" at="20 50"/></page>
        <page name="note" {note}><background image="note"/></page>
        </game>""",
    )


def shown(game, **properties):
    window = gm.Window(game, present="offscreen")
    window.views[0].set(**properties)
    window.paint()
    return window, window.views[0]


def field_at(x, y):
    """What a view that is centred there shows."""
    return GROUNDS["field"][y - 50 : y + 50, x - 80 : x + 80]


def shot(game):
    return np.array(game.screenshot())[..., :3]


def test_views_of_one_game_differ(tmp_path):
    game = start(tmp_path)
    window = gm.Window(engine=game.engine, present="offscreen", size=(640, 100))
    views = [window.add_view(game, (160 * i, 0, 160, 100), bare=True) for i in range(4)]
    before = game.hash()
    views[1].follow(game["cat"])
    views[2].look_at((5000, -7))
    views[3].camera = "room"
    expected = [field_at(100, 100), field_at(400, 200), field_at(720, 50), GROUNDS["room"]]
    assert np.array_equal(seen(window), np.hstack(expected))
    assert [view.page.name for view in views] == ["field", "field", "field", "room"]
    assert [view.seen[:2] for view in views] == [(20, 50), (320, 150), (640, 0), (0, 0)]
    assert game.hash() == before and np.array_equal(shot(game), expected[0])
    for view in views:
        view.follow(None)
    assert np.array_equal(seen(window), np.hstack([expected[0]] * 4))


def test_a_view_follows_across_pages_and_saves_and_stays_when_its_object_goes(tmp_path):
    game = start(tmp_path)
    window, view = shown(game, bare=True, camera="bell")
    game.save(tmp_path / "a.save")
    game.execute("move cat to door")
    assert np.array_equal(seen(window), GROUNDS["room"])
    game.restore(tmp_path / "a.save")
    game.execute("move cat to 300, 120")
    assert np.array_equal(seen(window), field_at(300, 120))
    game.execute("remove cat")
    game.tick(5)
    assert np.array_equal(seen(window), field_at(300, 120)) and view.page == game["field"]


def test_clicks_go_by_the_views_own_camera(tmp_path):
    game = start(tmp_path)
    window, view = shown(game, bare=True)
    view.look_at((200, 100))
    window.paint()
    window.click((30, 60))
    game.tick(120)
    assert game.player.position == (150, 110)


def test_a_bad_aim_is_refused_and_changes_nothing(tmp_path):
    game = start(tmp_path)
    _, view = shown(game, camera="cat")
    with pytest.raises(gm.NotFoundError, match='did you mean "tower"'):
        view.set(camera="towr")
    with pytest.raises(gm.HandleError, match="another game"):
        view.follow(gm.load(tmp_path, engine=game.engine)["cat"])
    with pytest.raises(gm.ArgumentError, match="x"):
        view.look_at((2_000_000, 0))
    assert view.seen == (320, 150, 160, 100)


def smooth(part):
    return part * part * (3 - 2 * part)


def middle(view):
    return view.seen[0] + 80, view.seen[1] + 50


def test_a_pan_eases_to_its_target_waits_and_comes_back(tmp_path):
    game = start(tmp_path, "on go:\n pan to tower over 2\n game.there = game.ticks\n pan back")
    window, view = shown(game, bare=True)
    game.execute("send go to lever")
    for tick in range(1, 121):
        game.tick()
        part = smooth(tick / 120)
        assert middle(view) == pytest.approx((100 + 600 * part, 100 + 200 * part), abs=0.51)
        if tick % 20 == 0:
            assert np.array_equal(seen(window), field_at(*middle(view)))
    assert game.params["there"] == 120 and np.array_equal(shot(game), field_at(700, 300))
    game.tick(30)
    assert middle(view) == (400, 200)
    game.execute("move mira to 200, 150")
    game.tick(30)
    assert middle(view) == (200, 150)


def test_a_pan_eases_to_where_the_edge_holds_it_and_a_new_one_starts_from_there(tmp_path):
    game = start(tmp_path)
    _, view = shown(game, bare=True)
    game.execute("pan to 9000, 100 over 1 without waiting\ngame.went_on = true")
    assert game.params["went_on"]
    game.tick(30)
    assert middle(view) == (410, 100)
    game.execute("pan to [210, 300] over 1 without waiting")
    assert middle(view) == (410, 100)
    game.tick(30)
    assert middle(view) == (310, 200)


def test_the_camera_follows_its_object_until_that_goes(tmp_path):
    game = start(tmp_path)
    _, view = shown(game, bare=True)
    game.execute("pan to bell over 0\ncat.vx = 60")
    game.tick(50)
    assert middle(view) == (450, 200)
    game.execute("remove cat")
    game.tick(50)
    assert middle(view) == (450, 200)
    game.execute("pan to player over 0")
    assert middle(view) == (100, 100)


def test_a_pan_cuts_to_another_page_and_ends_when_the_player_travels(tmp_path):
    game = start(tmp_path, 'on birth:\n wait 1\n say cat "Here."')
    window, view = shown(game, bare=True)
    game.execute("move cat to door\npan to cat over 0")
    game.tick(61)
    assert np.array_equal(seen(window), GROUNDS["room"]) and "cat: Here." in game.transcript()
    game.execute("pan to tower over 0\ngo to room\ngo to field")
    assert view.page.name == "field" and game.player.position == (700, 300)
    game.execute("move mira to 100, 100")
    assert middle(view) == (100, 100)


def test_a_shake_keeps_within_its_pixels_dies_away_and_takes_no_random_numbers(tmp_path):
    game, calm = start(tmp_path), gm.load(tmp_path)
    window, view = shown(game, bare=True)
    game.execute("shake for 1 by 8")
    offsets = []
    for _ in range(60):
        offsets.append(np.subtract(middle(view), (100, 100)))
        assert np.array_equal(seen(window), field_at(*middle(view)))
        game.tick()
    reach = np.abs(offsets).max(axis=1)
    assert 6 <= reach[:20].max() <= 8 and 1 <= reach[-7:].max() <= 1 and middle(view) == (100, 100)
    for each in (game, calm):
        each.execute("game.roll = random(1, 1000000)")
    assert game.params["roll"] == calm.params["roll"]


def test_a_page_that_fills_the_view_shakes_too(tmp_path):
    game = start(tmp_path)
    window, _ = shown(game, bare=True)
    game.execute("go to room\nshake for 1 by 6")
    picture = seen(window)
    assert not picture[:, -3:].any() and np.array_equal(picture, shot(game))
    game.tick(60)
    assert np.array_equal(seen(window), GROUNDS["room"])


def test_the_camera_is_saved_hashed_and_reloaded(tmp_path):
    game = start(tmp_path, "on go:\n shake for 3\n pan to cat over 2")
    before = game.hash()
    game.execute("pan to tower over 0")
    assert game.hash() != before
    game.execute("send go to lever")
    game.tick(40)
    game.save(tmp_path / "a.save")
    other = gm.load(tmp_path)
    assert other.restore(tmp_path / "a.save") == [] and game.reload() == []
    for _ in range(8):
        assert other.hash() == game.hash() and np.array_equal(shot(other), shot(game))
        other.tick(23)
        game.tick(23)
    assert np.array_equal(shot(other), field_at(400, 200))


@pytest.mark.parametrize(
    "value",
    [
        "7",
        '[500 0 @"field"]',
        "[]",
        '["a" @"field" -5]',
        '[0 90000000000000 @"field" 9000000000000 0 @"room" -9000000000000]',
    ],
)
def test_a_save_with_nonsense_for_a_camera_still_plays(tmp_path, value):
    game = start(tmp_path)
    game.execute("pan to cat over 1 without waiting\nshake for 1")
    game.save(tmp_path / "a.save")
    text, count = re.subn(r'(set "(?:pan|shake)") .*', rf"\1 {value}", (tmp_path / "a.save").read_text())
    (tmp_path / "a.save").write_text(text)
    game.restore(tmp_path / "a.save")
    game.tick(9)
    assert count == 2 and shot(game).all()


@pytest.mark.parametrize(
    "line", ["pan to tower over 9 without waiting", "shake for 9", "transition fade over 9"]
)
def test_a_window_wakes_while_the_picture_moves_and_then_sleeps(tmp_path, line):
    game = start(tmp_path)
    window, _ = shown(game, bare=True)
    game.execute(line)
    game.engine.step()
    assert game.engine.rest <= 1 / 59
    game.tick(9 * 60)
    game.engine.step()
    assert game.engine.rest is None or game.engine.rest > 1
    assert np.array_equal(seen(window), shot(game))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"pan to {MARK}towr", 'did you mean "tower"'),
        (f'pan to tower over {MARK}"long"', "a number"),
        (f'shake for 1 by {MARK}"lots"', "a number"),
        (f"transition {MARK}swirl", "wipe_left"),
        (f"go to {MARK}tower", "needs a page"),
    ],
)
def test_check_finds_faults(tmp_path, line, words):
    text = (
        f'<game><page name="a"><spot name="tower" at="1 1"/><script>on enter: {line}</script></page></game>'
    )
    assert_fault(tmp_path, write(tmp_path, text), words)


@pytest.mark.parametrize(
    ("line", "words"),
    [("pan to lost", "on no page"), ("pan back over -1", "from 0"), ("shake for 1 by 999", "to 256")],
)
def test_faults_in_play_leave_the_camera_alone(tmp_path, line, words):
    game = start(tmp_path, more='<item name="lost"/>')
    with pytest.raises(gm.Error, match=words):
        game.execute(line)
    assert np.array_equal(shot(game), field_at(100, 100))


def test_a_pan_sets_out_from_where_the_player_has_scrolled_to(tmp_path):
    game = start(tmp_path, more='<view controls="strategy" edge_scroll="false"/>')
    window, view = shown(game, bare=True)
    window.wheel((80, 20), 6, 12)
    window.paint()
    assert middle(view) == (300, 200)
    game.execute("pan to tower over 1")
    for tick in range(0, 61, 10):
        window.paint()
        part = smooth(tick / 60)
        assert middle(view) == pytest.approx((300 + 400 * part, 200 + 100 * part), abs=1)
        game.tick(10)
