"""Python's handlers, plain and async."""

import asyncio
import gc
import math
import weakref

import pytest

import libgame as gm


@pytest.fixture
def game(tiny):
    game = gm.load(tiny)
    game.tick()  # Past the births.
    return game


@pytest.fixture
def mira(game):
    game["mira"].move_to((20, 100), game.add_page("field", size=(320, 200)))
    game["mira"].speed = 60
    return game["mira"]


def outcome_of(game, awaitable):
    """Gives a list that gets the tick at which an await ends, and its result."""
    outcome, start = [], game.ticks

    async def wait():
        try:
            result = await awaitable
        except gm.Interrupted:
            result = "interrupted"
        outcome.extend([game.ticks - start, result])

    game.start(wait())
    return outcome


def test_handlers_run_in_order_until_taken_away(game):
    calls = []
    first = game.on("ring")(lambda m: calls.append(("first", m["times"])))
    game.on("ring")(lambda m: calls.append("second"))
    game.on()(lambda m: calls.append("any"))
    for off, expected in [
        (["other"], [("first", 3), "second", "any"]),
        (["ring", first], ["second", "any"]),
        (["ring"], ["any"]),
        ([], []),
    ]:
        game.off(*off)
        game.send("ring", times=3)
        game.tick()
        assert calls == expected
        calls.clear()


def test_handlers_run_after_each_tick(game):
    ticks = []

    @game.on("ring")
    def again(message):
        ticks.append((message.tick, game.ticks))
        game.send("ring")

    game.send("ring")
    game.tick(3)
    assert ticks == [(1, 2), (2, 3), (3, 4)]


def test_an_exception_comes_out_and_loses_no_other_event(game):
    heard = []
    game.on("ring")(lambda m: heard.append(1 / m["n"]))
    game.send("ring", n=0)
    game.send("ring", n=2)
    with pytest.raises(ZeroDivisionError):
        game.tick(5)
    game.tick(0)
    assert heard == [0.5]


def test_each_message_has_its_own_run_of_an_async_handler(game):
    log = []

    @game.on("ring")
    async def ring(message):
        log.append((game.ticks, "start"))
        await game.wait(message["seconds"])
        log.append((game.ticks, message["seconds"]))

    for seconds in 1, 0.1, 0, 0.1001:
        game.send("ring", seconds=seconds)
    game.tick(100)
    assert log == [*[(2, "start")] * 4, (3, 0), (8, 0.1), (8, 0.1001), (62, 1)]


@pytest.mark.parametrize("seconds", [-1, math.nan, math.inf])
def test_a_wait_that_makes_no_sense(game, seconds):
    with pytest.raises(gm.ArgumentError):
        game.wait(seconds)


def test_advance_runs_handlers(game):
    outcome = outcome_of(game, game.wait(0.05))
    game.advance(0.11)
    assert outcome == [6, None]


def test_asyncio_cannot_be_awaited(game):
    with pytest.raises(TypeError, match="own waits"):
        game.start(asyncio.sleep(0))


def test_games_of_one_engine_keep_their_own_handlers_and_time(game, tiny):
    other, heard = gm.load(tiny, engine=game.engine), []
    game.on("ring")(heard.append)
    outcome = outcome_of(game, game.wait(1))
    other.send("ring")
    other.tick(100)
    assert (heard, outcome) == ([], [])


@pytest.mark.parametrize("closed", ["game", "engine"])
def test_a_handler_may_close_its_game_which_ends_those_that_wait(game, closed):
    log = []

    async def sleeper():
        try:
            await game.wait(9)
        finally:
            log.append("ended")

    game.start(sleeper())
    game.on("quit")(lambda _: (game if closed == "game" else game.engine).close())
    game.send("quit")
    game.send("quit")
    game.tick(5)
    assert (log, game.alive) == (["ended"], False)


def test_the_handlers_of_the_dead_are_let_go(game):
    handlers = weakref.WeakSet()
    for _ in range(5000):
        moth = game.page.add_thing()
        handlers.add(moth.on("ring")(lambda _: None))
        moth.remove()
        game.tick()
    gc.collect()
    assert len(handlers) < 1500


class TestAwaitingAWalk:
    @pytest.mark.parametrize(("goal", "ticks"), [((50, 100), 30), ((20, 100), 1), ((20, 100 + 1 / 3), 1)])
    def test_it_ends_on_arrival(self, game, mira, goal, ticks):
        outcome = outcome_of(game, mira.walk_to(goal))
        game.tick(60)
        assert outcome == [ticks, True]

    def test_to_an_object_with_a_body(self, game):
        outcome = outcome_of(game, game["mira"].walk_to(game["well"]))
        game.tick(600)
        assert outcome[1] is True
        assert math.dist(game["mira"].position, game["well"].position) < 24

    def test_one_that_ended_before_it_is_awaited(self, game, mira):
        walk = mira.walk_to((30, 100))
        game.tick(60)
        mira.position = (0, 0)
        assert outcome_of(game, walk) == [0, True]

    @pytest.mark.parametrize(
        "act",
        [gm.Object.stop, gm.Object.remove, lambda o: o.move_to((5, 5)), lambda o: o.walk_to((200, 100))],
    )
    def test_one_that_is_broken_off(self, game, mira, act):
        outcome = outcome_of(game, mira.walk_to((200, 100)))
        game.tick(10)
        act(mira)
        game.tick(300)
        assert outcome == [11, "interrupted"]

    @pytest.mark.parametrize("ground", ["flat", "obstacle"])
    def test_a_click_elsewhere_breaks_it_off(self, game, mira, ground):
        mira.page.set_ground((40, 40, 16, 16), ground)
        outcome = outcome_of(game, mira.walk_to((200, 100)))
        window = gm.Window(game, present="offscreen")
        window.paint()
        window.click((48, 48))
        game.tick(300)
        assert outcome[1] == "interrupted"

    def test_uncaught_that_ends_the_handler_quietly(self, game, mira):
        log = []

        @mira.on("go")
        async def go(message):
            await mira.walk_to((message["x"], 100))
            log.append(mira.x)

        mira.send("go", x=30)
        mira.send("go", x=40)
        game.tick(60)
        assert log == [40]

    def test_arrive_still_goes_to_the_page_and_the_game(self, game, mira):
        heard = []
        for listener in game, mira.page, mira:
            listener.on("arrive")(lambda m: heard.append(m.listener))
            outcome = outcome_of(game, mira.walk_to((mira.x + 1, 100)))
            game.tick(5)
            assert outcome == [1, True]
        mira.walk_to((0, 100))
        game.tick(60)
        assert heard == [game, mira.page, mira, mira]

    def test_taking_a_handler_away_does_not_lose_the_walk(self, game, mira):
        mira.on("arrive")(print)
        outcome = outcome_of(game, mira.walk_to((30, 100)))
        mira.off("arrive")
        game.tick(60)
        assert outcome == [10, True]
