"""Skipped cut-scenes, against the same ones watched."""

import numpy as np
import pytest

import libgame as gm
from interfaces import painted_by, seen
from listening import Listener, level, write_tones
from scripting import on_click, play, start, thing, write_game
from test_camera import field_at, shown
from test_camera import start as start_field
from test_transitions import expected, looks_like

SCENE = on_click("""
    cutscene:
        say bob "Follow me."
        together:
            walk bob to gate
            pan to gate over 2
        give lamp to player
        game.roll = random(1, 1000)
        wait 20
        move player to stairs
    game.over = game.ticks
    say "Afterwards."
    """)
DRIPS = thing("drip", "every 0.3 seconds: self.sum += random(1, 9)")


def begun(folder, script=SCENE, **markup):
    game = start(folder, script, **{"yard": DRIPS, **markup})
    game.act("click", game["well"])
    game.tick(10)
    game.transcript()
    return game


def ticks(game):
    return game.evaluate("game.ticks")


def test_skipping_comes_to_the_very_world_that_watching_does(tmp_path):
    skipped, watched = begun(tmp_path), begun(tmp_path)
    skipped.act("skip_cutscene")
    skipped.advance(0)
    assert ticks(skipped) == skipped.params["over"] > 1300
    watched.tick(ticks(skipped) - 10)
    assert skipped.hash() == watched.hash()


def test_a_skip_is_replayed_exactly_and_survives_a_save(tmp_path):
    game = begun(tmp_path)
    game.record(tmp_path / "a.replay")
    game.act("skip_cutscene")
    game.tick(3)
    game.save(tmp_path / "a.save")
    game.advance(0)
    game.record(None)
    replayed, loaded = gm.load(tmp_path), gm.load(tmp_path)
    assert replayed.replay(tmp_path / "a.replay") == [] and loaded.restore(tmp_path / "a.save") == []
    loaded.advance(0)
    assert replayed.hash() == loaded.hash() == game.hash()


def test_text_play_skips_the_lines_and_tells_the_rest(tmp_path):
    game = begun(tmp_path, SCENE.replace("wait 20", 'wait 200\n        say "Unheard."'))
    assert play(game, "skip") == ["[got: brass lamp]", "[page: The cellar]", "Afterwards."]
    with pytest.raises(gm.RefusedError, match="no cut-scene"):
        game.command("skip")


def test_a_skip_stops_at_a_choice_and_the_rest_is_watched(tmp_path):
    game = begun(tmp_path, on_click('cutscene:\n wait 5\n choose:\n  "Yes":\n   say "Heard."\n wait 5'))
    game.act("skip_cutscene")
    game.advance(0)
    assert ticks(game) == 300 and game.transcript() == ["  1. Yes"]
    with pytest.raises(gm.RefusedError, match="choice"):
        game.act("skip_cutscene")
    game.act("choose", value=1)
    game.advance(0.1)
    assert ticks(game) == 306 and game.transcript() == ["Heard."]


def test_a_skip_stops_at_a_modal_interface(tmp_path):
    form = '<interface name="form" modal="true" open="false"><label text="Sign here"/></interface>'
    game = begun(tmp_path, on_click("cutscene:\n wait 5\n open interface form\n wait 5"), game=form)
    game.act("skip_cutscene")
    game.advance(0)
    assert ticks(game) == 300


def test_a_skip_gives_up_on_a_scene_that_never_ends(tmp_path):
    game = begun(tmp_path, on_click("cutscene:\n while true: wait 7"), yard="")
    game.act("skip_cutscene")
    game.advance(0)
    game.advance(0)
    assert ticks(game) == 10 + 10 * 60 * 60


def test_the_host_is_asked_at_the_tick_that_it_would_have_been(tmp_path):
    script = on_click("cutscene:\n wait 5\n send bell to self\n wait 5")
    game = begun(tmp_path, script, game='<message name="bell"/>')
    rung = []
    game["well"].on("bell")(lambda message: rung.append(ticks(game)))
    game.act("skip_cutscene")
    for _ in range(3):
        game.advance(0)
    assert rung == [300] and ticks(game) == 600


def test_a_skip_waits_at_the_usual_pace_for_a_hosts_word(tmp_path):
    engine = gm.Engine()

    @engine.word("juggle")
    async def juggle():
        await game.wait(1)

    write_game(tmp_path, on_click("cutscene:\n wait 5\n juggle\n wait 5"))
    game = gm.load(tmp_path, engine=engine)
    game.act("click", game["well"])
    game.tick(10)
    game.act("skip_cutscene")
    for _ in range(3):
        game.advance(0)
    assert ticks(game) == 300
    game.tick(61)
    game.advance(0)
    assert ticks(game) == 660


def test_the_picture_stands_through_a_long_skip_and_then_fades(tmp_path):
    game = start_field(tmp_path, "on click:\n cutscene:\n  cat.vx = 1\n  pan to tower over 30")
    window, _ = shown(game, bare=True, transitions="all")
    game.act("click", game["lever"])
    game.tick(0)
    game.act("skip_cutscene")
    for _ in range(3):
        assert np.array_equal(seen(window), field_at(100, 100))
        game.advance(0)
    game.tick(15)
    assert looks_like(window, expected("fade", 0.75, after=field_at(700, 300)))


def test_what_is_skipped_is_silent_and_what_lasts_goes_on(tmp_path):
    write_tones(tmp_path)
    scene = "on click:\n cutscene:\n  wait 3\n  loop hum\n  play calm\n  wait 0.05\n play beep"
    ear = Listener(tmp_path, yard=thing("well", scene))
    ear.game.act("click", ear.game["well"])
    ear.game.tick(5)
    ear.game.act("skip_cutscene")
    ear.game.advance(0)
    heard = ear.settled()
    assert [round(level(heard, pitch)[0]) for pitch in (200, 400, 1000)] == [1, 0, 1]
    ear.output.close()


def watching(folder, **properties):
    game = begun(folder, on_click("cutscene:\n wait 9\n cutscene: wait 1\ngame.over = true"), yard="")
    window = gm.Window(game, present="offscreen", size=(640, 400))
    window.views[0].set(**properties)
    window.paint()
    return game, window


def after(game, window, seconds):
    window.advance(seconds)
    window.paint()
    game.advance(0)
    return "over" in game.params


@pytest.mark.parametrize("key", ["backspace", "pad right trigger"])
@pytest.mark.parametrize("allowed", [True, False])
def test_a_key_skips_unless_the_view_forbids_it(tmp_path, key, allowed):
    game, window = watching(tmp_path, skipping=allowed)
    window.press(key)
    assert after(game, window, 0) == allowed


def test_the_hint_names_a_gamepads_button_once_one_is_used(tmp_path):
    _, window = watching(tmp_path)
    assert "Backspace" in window["cutscene.hint"].text
    window.press("pad left shoulder")
    window.paint()
    assert window["cutscene.hint"].text == "Press Right trigger to skip"


def test_a_held_click_skips_and_a_short_one_does_not(tmp_path):
    game, window = watching(tmp_path)
    window.pointer_down((300, 200))
    assert not after(game, window, 0.6)
    window.pointer_up((300, 200))
    assert not after(game, window, 0.6)
    window.pointer_down((300, 200))
    assert not after(game, window, 0.6) and after(game, window, 0.4)
    # The same hold does not take the next scene too.
    game.execute("game.over = none")
    game.act("click", game["well"])
    game.tick()
    assert not after(game, window, 0) and not after(game, window, 2)


@pytest.mark.parametrize("letterbox", [True, False])
def test_bars_and_the_hint_come_and_go(tmp_path, letterbox):
    game = gm.Game("Bars", size=(640, 400))
    game.add_page("sky", size=(640, 400), color="#4080c0")
    window = gm.Window(game, present="offscreen", size=(640, 400))
    window.views[0].set(letterbox=letterbox)
    plain = seen(window)
    game.execute("cutscene: wait 1")
    window.paint()
    window.advance(0.5)
    framed = seen(window)
    assert framed[-20:].any() != letterbox and np.array_equal(framed[60:-60], plain[60:-60])
    assert framed[:40, :300].max() > 200
    assert painted_by(window, lambda: window.advance(1)) == 0
    game.tick(60)
    window.paint()
    window.advance(0.5)
    assert np.array_equal(seen(window), plain)
