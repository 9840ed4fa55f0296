"""A view's own camera, and the one that scripts move."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load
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
    before = game.hash
    views[1].follow(game["cat"])
    views[2].look_at((5000, -7))
    views[3].camera = "room"
    expected = [field_at(100, 100), field_at(400, 200), field_at(720, 50), GROUNDS["room"]]
    assert np.array_equal(seen(window), np.hstack(expected))
    assert [view.page.name for view in views] == ["field", "field", "field", "room"]
    assert [view.seen[:2] for view in views] == [(20, 50), (320, 150), (640, 0), (0, 0)]
    assert game.hash == before and np.array_equal(shot(game), expected[0])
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
