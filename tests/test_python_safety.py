"""No use of the Python package crashes the interpreter, Ctrl-C works, and the engine lets go of the GIL."""

import gc
import shutil
import signal
import subprocess
import sys
import textwrap
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import libgame as gm
from conftest import PATIENCE_SECONDS
from random_python import Monkey

pytestmark = [
    pytest.mark.filterwarnings("ignore::libgame.ScriptWarning"),
    pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning"),
]
BUSY = "on birth:\n while true:\n  game.turns += 1\n  wait 0"


@pytest.fixture
def folder(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(tiny, tmp_path / "tiny"))
    yield
    while gc.collect():  # What is left over may write files.
        pass


def python(program, tiny):
    command = [sys.executable, "-c", "import os, sys, libgame as gm\n" + textwrap.dedent(program), tiny]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.mark.usefixtures("folder")
class TestAtRandom:
    def test_the_living_and_the_dead(self):
        outcomes = sum((Monkey(seed).play(400) for seed in range(4)), Counter())
        assert outcomes["done"] > 400 and outcomes["HandleError"] > 40

    def test_threads_that_share_an_engine(self):
        pool, before = [], sys.getswitchinterval()
        sys.setswitchinterval(1e-5)
        try:
            with gm.Engine(threads=2) as engine, ThreadPoolExecutor() as threads:
                monkeys = [Monkey(seed, pool, engine) for seed in range(3)]
                outcomes = list(threads.map(lambda monkey: monkey.play(300), monkeys))
        finally:
            sys.setswitchinterval(before)
        assert all(each["done"] for each in outcomes)


@pytest.mark.parametrize("closed", [lambda game: game, lambda game: game.engine])
@pytest.mark.parametrize(
    "drive",
    [
        lambda game: game.tick(9),
        lambda game: game.advance(0.1) and game.alive and game.advance(0.1),
        lambda game: game.command("wait 1"),
        lambda game: game.run(present="offscreen"),
    ],
)
@pytest.mark.parametrize("way", ["plain", "async", "word"])
def test_a_handler_may_close_its_own_game(closed, drive, way):
    engine = gm.Engine()
    engine.word("finish")(lambda: closed(game).close())
    game = gm.Game(size=(16, 16), engine=engine, script="on ring:\n finish" if way == "word" else None)
    game.add_page("room", size=(16, 16)).add_character("me", player=True)

    async def later(_):
        await game.wait(0)
        closed(game).close()

    if way != "word":
        game.on("ring")(later if way == "async" else lambda _: closed(game).close())
    game.send("ring")
    drive(game)
    assert not game.alive


def test_an_engine_that_is_closed_in_the_middle_of_a_call(tiny):
    game = gm.load(tiny)

    class Seconds:
        def __float__(self):  # As a signal handler might, this runs when the call has all but begun.
            game.engine.close()
            return 1.0

    assert game.advance(Seconds()) == 60
    assert not game.alive


def test_a_finalizer_finds_that_the_collector_has_closed_the_engine(tiny):
    errors = []

    class Owner:
        def __del__(self):
            try:
                self.game.tick()
            except gm.HandleError as error:
                errors.append(str(error))

    gc.collect()
    game = gm.load(tiny)
    owner = Owner()
    owner.game, owner.cycle = game, owner
    del game, owner
    gc.collect()
    assert errors == ["the engine is closed"]


def test_a_window_on_the_screen_is_the_main_threads(monkeypatch):
    monkeypatch.delenv("LIBGAME_PRESENT", raising=False)
    with ThreadPoolExecutor() as threads:
        assert threads.submit(gm.Window, present="offscreen").result().alive
        with pytest.raises(gm.PlatformError, match="main thread"):
            threads.submit(gm.Window).result()


def test_exit_with_everything_open(tiny):
    program = """
        import atexit, threading
        atexit.register(lambda: print(game.player.name))
        game = gm.load(sys.argv[1], engine=gm.Engine(threads=2))
        window = gm.Window(game, present="offscreen")
        game.page.add_thing(image=gm.Picture.hosted((4, 4), lambda *_: None, engine=game.engine), at=(9, 9))
        async def linger():
            await game.wait(1000)
        game.start(linger())
        started = threading.Event()
        def work(other=gm.load(sys.argv[1])):
            while True:
                other.screenshot()
                started.set()
        threading.Thread(target=work, daemon=True).start()
        started.wait()
    """
    assert python(program, tiny) == "mira\n"


def test_a_forked_child_leaves_its_parents_engines_alone(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = """
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        game = gm.load(sys.argv[1], engine=gm.Engine(threads=3))
        with game.recording("forked.replay"):
            game.command("click rope")
            if not os.fork():
                try:
                    game.tick()
                except gm.HandleError as error:
                    print("forked" in str(error), gm.load(sys.argv[1]).command("click rope"))
                sys.exit()
            print(os.wait()[1])
            game.command("use rope on well")
        again = gm.load(sys.argv[1])
        print(again.replay("forked.replay"), again.hash() == game.hash())
    """
    assert python(program, tiny) == "True ['[got: coil of rope]']\n0\n[] True\n"


@pytest.fixture
def ctrl_c():
    """Has the signal come once the process has worked for a moment. Too early is as good as later."""
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    gc.disable()  # A finalizer would swallow it.
    yield lambda: signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    gc.enable()
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize("script", [BUSY, BUSY.replace("while", "wait 1000000\n while")])
@pytest.mark.parametrize(
    "for_ages", [lambda game: game.tick(10**13), lambda game: game.command("wait 999999999")]
)
def test_ctrl_c_stops_what_would_take_days(ctrl_c, script, for_ages):
    game = gm.Game(size=(16, 16), script=script)
    game.add_page("room", size=(16, 16))
    with pytest.raises(KeyboardInterrupt):
        ctrl_c(), for_ages(game)
    ticks = game.ticks
    game.tick(5)
    assert game.ticks == ticks + 5


def test_ticks_come_out_the_same_in_any_strides(tiny):
    whole, single, heard = (gm.load(tiny) for _ in range(3))
    drips = []
    heard["well"].on("arrive")(drips.append)
    for game in whole, single, heard:
        game["well"].head_for((20, 100))
    whole.tick(1000), heard.tick(1000)
    for _ in range(1000):
        single.tick()
    assert (whole.ticks, heard.ticks, whole.hash(), len(drips)) == (1000, 1000, single.hash(), 1)


def test_idle_ticks_cost_nothing_even_with_handlers():
    game, woken = gm.Game(), []

    async def sleep():
        await game.wait(10**8)
        woken.append(game.ticks)

    game.start(sleep())
    game.tick(10**12)
    assert (woken, game.ticks) == ([60 * 10**8], 10**12)


def test_other_threads_run_while_the_engine_works():
    """With no switch by the clock, another thread gets a turn only if a call lets go of the GIL."""
    game, turns, gate = gm.Game(script=BUSY), [], threading.Lock()
    gate.acquire()
    thread = threading.Thread(target=lambda: turns.append(gate.acquire()))
    before = sys.getswitchinterval()
    sys.setswitchinterval(10 * PATIENCE_SECONDS)
    try:
        thread.start()
        gate.release()
        while not turns and game.ticks < 10**8:
            game.tick(1000)
        assert turns
    finally:
        sys.setswitchinterval(before)
        thread.join()


def test_the_menus_do_not_save_behind_a_waiting_handler(tiny, tmp_path):
    game = gm.load(tiny)
    game.menus.start(tmp_path, title=False)

    @game.on("ring")
    async def linger(_):
        await game.wait(1)

    game.send("ring")
    game.tick()
    with pytest.raises(gm.RefusedError, match="linger"):
        game.menus.do("save one")
    game.tick(60)
    game.menus.do("save one")
    assert "one" in [slot.name for slot in game.menus.slots]
