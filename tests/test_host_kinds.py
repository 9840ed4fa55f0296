"""Kinds of object that a host adds."""

from typing import ClassVar

import numpy as np
import pytest

import libgame as gm
from authoring import write

GAME = """<game player="me" size="32 32"><prototype name="spark" kind="fire" heat="9"/>
<page name="room" size="32 32"><character name="me" at="1 1"/>
<FIRE name="hearth" at="10 10" heat="100" fuel="oak"><script>
on click:
    self.heat += 50
    if self is fire:
        spawn spark at [20, 20]
</script></FIRE></page></game>"""


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def make_engine(drawn):
    def make():
        engine = gm.Engine()

        @engine.kind
        class Fire(gm.Kind):
            fields: ClassVar = {"heat": 1, "fuel": "peat", "lit": True}
            interval = 10
            size = (4, 4)

            def tick(self, fire):
                fire.params["heat"] -= 1

            def draw(self, fire):
                drawn.append(fire)
                return gm.Picture((4, 4), bytes([fire.params["heat"], 0, 0, 255]) * 16, engine=fire.engine)

        return engine

    return make


@pytest.fixture
def load(tmp_path, make_engine):
    write(tmp_path, GAME)
    return lambda: gm.load(tmp_path, engine=make_engine())


def red_at(picture, x, y):
    return np.asarray(picture)[y, x, 0]


def test_its_fields_are_attributes_with_defaults(load):
    hearth = load()["hearth"]
    assert (hearth.kind, dict(hearth.params)) == ("fire", {"heat": 100, "fuel": "oak", "lit": True})


def test_it_ticks_and_is_drawn_as_it_changes(load):
    game = load()
    assert red_at(game.screenshot(), 10, 8) == 100
    with gm.Window(game, present="offscreen") as window:
        window.paint()
        game.tick(35)
        window.paint()
        assert red_at(window.capture(), 10, 8) == 97
        game.act("click", game["hearth"])
        game.tick()
        window.paint()
        assert (red_at(window.capture(), 10, 8), red_at(window.capture(), 20, 18)) == (147, 9)
        game["hearth"].remove()
        window.paint()
        assert red_at(window.capture(), 10, 8) == 0


def test_many_changes_ask_for_one_drawing(load, drawn):
    game = load()
    game.tick(0)
    drawn.clear()
    for heat in range(50):
        game["hearth"].params["heat"] = heat
    game.tick(2)
    assert drawn == [game["hearth"]]


def test_it_saves_hashes_replays_and_reloads_like_the_rest(load, tmp_path):
    game = load()
    game.record(tmp_path / "tape")
    game.command("click hearth")
    game.tick(25)
    game.save(tmp_path / "save")
    game.tick(40)
    game.record(None)

    restored, replayed, reloaded = load(), load(), load()
    for each in (restored, reloaded):
        assert each.restore(tmp_path / "save") == []
    reloaded.reload()
    restored.tick(40)
    reloaded.tick(40)
    replayed.replay(tmp_path / "tape")
    for each in (restored, replayed, reloaded):
        assert each.hash() == game.hash()
        assert np.array_equal(each.screenshot(), game.screenshot())
    restored["hearth"].params["lit"] = False
    assert restored.hash() != game.hash()


def test_a_field_keeps_its_type(load, tmp_path):
    game = load()
    with pytest.raises(gm.ArgumentError, match="heat"):
        game["hearth"].params["heat"] = "warm"
    with pytest.raises(gm.DataError, match="heat"):
        game["hearth"].execute("self.heat = word", word="warm")
    write(tmp_path, GAME.replace('heat="100"', 'heat="warm"'))
    with pytest.raises(gm.DataError, match=r"game.xml:3:\d+: .*must be a number"):
        load()


def test_it_behaves_as_the_kind_that_it_is_like():
    engine = gm.Engine()
    engine.kind(type("Potion", (gm.Kind,), {"like": "item", "fields": {"sips": 3}}))
    game = gm.Game(engine=engine)
    room = game.add_page("room", size=(64, 64))
    me = room.add_character("me", player=True)
    potion = room.add("potion", "tonic", at=(40, 40))
    game.command("click tonic")
    assert (potion.carrier, potion.params["sips"]) == (me, 3)


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"name": "page"}, "already use"),
        ({"name": "fire"}, "already is a kind"),
        ({"name": "Big"}, "lower case"),
        ({"name": "two words"}, "name"),
        ({"like": "dragon"}, "dragon"),
        ({"fields": {"x": 1}}, "already has a property"),
        ({"fields": {"at": 1}}, "already use"),
        ({"fields": {"bag": [1]}}, "number, a truth or text"),
        ({"fields": {f"f{index}": 0 for index in range(33)}}, "at most 32"),
        ({"size": (4, 4)}, "both a size and draw"),
    ],
)
def test_a_bad_kind_is_refused(make_engine, members, words):
    with pytest.raises(gm.Error, match=words):
        make_engine().kind(type("Odd", (gm.Kind,), members))


def test_an_exception_in_its_tick_reaches_the_caller():
    engine = gm.Engine()
    engine.kind(type("Bomb", (gm.Kind,), {"tick": lambda _kind, _bomb: 1 / 0}))
    game = gm.Game(engine=engine)
    game.add_page("room", size=(8, 8)).add("bomb")
    with pytest.raises(ZeroDivisionError):
        game.tick(2)
