"""Sounds that scripts and hosts play, judged by the mixed samples."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

import libgame as gm
from authoring import load
from listening import LEVEL, RATE, TICK, TONES, Listener, level, markup, pitch, tone, write_tones
from recordings import ffmpeg, midi


@pytest.fixture
def folder(tmp_path):
    write_tones(tmp_path)
    return tmp_path


@pytest.fixture
def listen(folder):
    made = []
    yield lambda **parts: made.append(Listener(folder, **parts)) or made[-1]
    for each in made:
        assert each.game.faults == []
        each.output.close()
        each.window.close()


def thing(script, at="500 50", name="well"):
    return f'<thing name="{name}" at="{at}"><script>\n{script}\n</script></thing>'


def silent(samples):
    return np.abs(samples).max() < 1e-4


def test_an_effect_starts_on_its_tick_and_is_heard_sample_for_sample(listen):
    ear = listen(yard=thing("on birth:\n wait 0.25\n play beep"))
    heard = ear.hear(60)
    assert not heard[: 15 * TICK].any()
    for side in heard[15 * TICK : 45 * TICK].T:
        np.testing.assert_allclose(side, tone("beep"), atol=1e-6)
    assert silent(heard[46 * TICK :])


@pytest.mark.parametrize("name", ["beep", "click"])
def test_a_slow_frame_loses_nothing_of_a_sound(listen, name):
    ear = listen(yard=thing(f"on birth:\n wait 0.02\n play {name}"))
    ear.hear(1)
    ear.game.tick(3)
    heard = ear.hear(40)[:, 0]
    np.testing.assert_allclose(heard[: len(tone(name))], tone(name), atol=1e-6)
    assert silent(heard[len(tone(name)) + TICK :])


@pytest.mark.parametrize("name", ["hum", "scale"])
def test_a_loop_has_no_gap_and_goes_on_while_the_game_stalls(listen, name):
    ear = listen()
    ear.game.play(name, loop=True)
    heard = np.concatenate([ear.hear(10), ear.read(7 * RATE), ear.hear(10)])[:, 1]
    np.testing.assert_allclose(heard, np.resize(tone(name), len(heard)), atol=1e-6)


def test_pause_seek_and_tell(listen):
    ear = listen()
    track = ear.game.play("scale", start=1)
    assert (pitch(ear.hear(30)), track.time, track.length, track.sound) == (400, 1.5, 6, "scale")
    track.pause()
    assert silent(ear.hear(60)[TICK:])
    assert (track.time, track.paused) == (1.5, True)
    track.resume()
    assert [pitch(ear.hear(30)) for _ in range(2)] == [400, 500]
    track.time = 4.25
    np.testing.assert_allclose(ear.hear(6)[TICK:, 0], tone("scale")[204000 + TICK :][: 5 * TICK], atol=1e-5)
    ear.game.tick(60)  # The host skips ahead, and so does the sound.
    assert pitch(ear.settled()) == 800
    track.stop()
    assert (track.ended, ear.game.tracks) == (True, [])
    assert silent(ear.settled())
    track.pause()


def note(key):
    """A second of the ocarina, which is nearly a sine."""
    return f"00 90{key:02X}7F 8740 80{key:02X}00"


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("ending", ["ogg", "mp3", "flac", "mid"])
def test_every_format_plays_and_seeks_both_ways(folder, ending, packed):
    file, pitches = folder / f"music.{ending}", TONES["scale"][1]
    if ending == "mid":
        keys = range(69, 81, 2)
        pitches = [440 * 2 ** ((key - 69) / 12) for key in keys]
        file.write_bytes(midi(" ".join(["00 C04F", *map(note, keys), "00"])))
    elif shutil.which("ffmpeg"):
        ffmpeg("-i", folder / "scale.wav", "-ar", 44100, file)
    else:
        pytest.skip("ffmpeg is not installed")
    ear = Listener(folder, more=f'<sound name="music" file="{file.name}"/>', packed=packed)
    track = ear.game.play("music")
    assert track.length == pytest.approx(6, abs=0.06)
    assert pitch(ear.hear(30)[6 * TICK :]) == pytest.approx(pitches[0], abs=6)
    for second in 4, 1, 5:
        track.time = second
        assert pitch(ear.hear(30)[6 * TICK :]) == pytest.approx(pitches[second], abs=6)
        assert track.time == second + 0.5
    ear.hear(40)
    assert track.ended
    ear.game.engine.close()


@pytest.mark.parametrize("name", ["hum", "scale"])
def test_what_is_playing_outlasts_any_budget(listen, name):
    ear = listen()
    ear.game.set_budget(sound_bytes=1, release_after=0)
    ear.game.play(name, loop=True)
    blocks = []
    for _ in range(15):
        blocks.append(ear.hear(10))
        ear.window.paint()
        ear.game.release_unused()
    heard = np.concatenate(blocks)[:, 0]
    np.testing.assert_allclose(heard, np.resize(tone(name), len(heard)), atol=1e-6)


def test_scripts_give_the_same_orders(listen):
    ear = listen()
    run = ear.game.execute
    run("game.first = play scale with start = 2, volume = 0.5")
    assert level(ear.settled(), 500) == (0.5, 0.5)
    run("play scale\npause game.first")
    heard = ear.settled()
    assert (level(heard, 300), level(heard, 500)) == ((1, 1), (0, 0))
    run("seek scale to 5\nresume all sounds\nfade game.first to 2")
    assert level(ear.settled(), 800) == (3, 3)
    assert ear.game.evaluate('[playing("scale"), playing("hum"), position("scale"), position("hum")]') == [
        True,
        False,
        5.1166,
        None,
    ]
    run("silence scale")
    assert silent(ear.settled())


def test_fades_are_even_to_the_sample_without_the_ticks_help(listen):
    ear = listen()
    track = ear.game.play("hum", loop=True, fade=1, volume=2)
    np.testing.assert_allclose(ear.hear(60)[:, 0], tone("hum") * np.linspace(0, 2, RATE), atol=1e-4)
    track.stop(fade=1)
    np.testing.assert_allclose(ear.read(RATE)[:, 0], tone("hum") * np.linspace(2, 0, RATE), atol=1e-4)
    ear.game.tick(45)
    assert track.volume == 0.5
    ear.game.tick(15)
    assert track.ended


def test_no_order_clicks(listen):
    ear = listen()
    track = ear.game.play("hum", loop=True)
    heard = [ear.hear(2)]
    orders = [track.pause, track.resume, lambda: track.fade(0, 0), lambda: track.fade(1, 0)]
    orders += [lambda: setattr(track, "time", 0.3025), lambda: track.move_to((590, 50)), track.stop]
    for order in orders:
        order()
        heard.append(ear.hear(3))
    assert np.abs(np.diff(np.concatenate(heard), axis=0)).max() < 2 * LEVEL * 2 * np.pi * 200 / RATE


@pytest.mark.parametrize(
    ("at", "sides"),
    [
        ("500 50", (1, 1)),
        ("500 0", (0.75, 0.75)),
        ("550 50", (0.45, 0.75)),
        ("400 50", (0.5, 0.1)),
        ("700 50", (0, 0)),
    ],
)
def test_a_place_sets_pan_and_loudness(listen, at, sides):
    for place in "self", at.replace(" ", ", "):
        ear = listen(yard=thing(f"on birth:\n loop hum at {place}", at))
        assert level(ear.settled(), 200) == sides


def test_a_sound_follows_its_object_and_the_listener(listen):
    ear = listen(yard=thing("on birth:\n loop hum at self with reach = 400", "600 50"))
    game = ear.game
    assert level(ear.settled(), 200) == (0.15, 0.75)
    game["mira"].x = 800
    assert level(ear.settled(), 200) == (0.5, 0.1)
    game["well"].x = 800
    assert level(ear.settled(), 200) == (1, 1)
    game.execute("move mira to stairs")
    assert silent(ear.settled())
    game.execute("move mira to well")
    assert level(ear.settled(), 200) == (1, 1)
    game.execute("play beep at well\nremove well")
    heard = ear.settled()
    assert (level(heard, 200), level(heard, 1000)) == ((0, 0), (1, 1))


def test_a_pages_loop_stays_there_and_is_not_doubled(listen):
    ear = listen(yard="<script>\non enter:\n loop hum\n</script>")
    assert level(ear.settled(), 200) == (1, 1)
    ear.game.execute("move mira to stairs")
    assert silent(ear.settled())
    ear.game.execute("move mira to yard")
    assert level(ear.settled(), 200) == (1, 1)


def test_volumes_multiply(listen):
    ear = listen(page='music="calm"', more='<sound name="soft" file="hum.wav" volume="0.5" group="Voice"/>')
    game, volumes = ear.game, gm.Volumes(ear.game.engine)
    game.play("soft", loop=True)
    game.play("beep", loop=True)

    def levels():
        heard = ear.settled()
        return [level(heard, each)[0] for each in (400, 200, 1000)]

    assert levels() == [1, 0.5, 1]
    game.execute("game.music_volume = 0.5")
    before = game.hash()
    volumes.voice, volumes.effects, volumes.master = 0.4, 0, 0.5
    assert game.hash() == before
    assert levels() == [0.25, 0.1, 0]
    assert (volumes.voice, [track.group for track in game.tracks]) == (0.4, ["music", "voice", "effects"])


def test_page_music_cross_fades(listen):
    ear = listen(page='music="calm"', cellar='music="tense" crossfade="2"')
    np.testing.assert_allclose(ear.hear(60)[:, 0], tone("calm")[:RATE], atol=1e-6)
    ear.game.execute("move mira to stairs")
    halves = [ear.hear(30) for _ in range(5)]
    for pitches, levels in (400, [0.875, 0.625, 0.375, 0.125, 0]), (700, [0.125, 0.375, 0.625, 0.875, 1]):
        assert [level(half, pitches)[0] for half in halves] == pytest.approx(levels, abs=0.011)
    assert [track.sound for track in ear.game.tracks] == ["tense"]


def test_music_goes_on_across_pages_and_can_be_changed(listen):
    ear = listen(game='music="calm" crossfade="0"', page='music="calm"')
    game = ear.game
    (track,) = game.tracks
    game.execute("move mira to stairs")
    assert (level(ear.settled(), 400), game.tracks) == ((1, 1), [track])
    game.execute('cellar.music = "tense"')
    heard = ear.settled()
    assert (level(heard, 400), level(heard, 700)) == ((0, 0), (1, 1))
    game.execute("silence tense")
    assert silent(ear.settled())
    game["cellar"].music = game.music = None
    game.execute("open yard")
    assert pitch(ear.settled()) == 400


def test_the_end_is_told_to_scripts_and_hosts_with_nobody_listening(folder):
    script = """on click:
        play beep
        wait for beep
        self.waited = game.ticks
on sound_end:
        self.ended = [message.sound, game.ticks]"""
    game = load(folder, markup(yard=thing(script)))
    ends = []
    game.on("sound_end")(lambda message: ends.append((message.params["track"], game.ticks)))
    game["well"].send("click")
    game.tick(0)
    stopped, held = game.play("hum"), game.play("hum")
    stopped.stop(fade=0.1)
    held.pause()
    for tick in range(100):
        if tick == 10:
            held.resume()
        game.tick()
    assert dict(game["well"].params) == {"waited": 30, "ended": ["beep", 30]}
    assert ends == [(1, 30), (held.number, 70)]


def test_a_handler_awaits_a_track_however_it_ends(folder):
    game = load(folder, markup(yard='<thing name="well"/>'))
    woke = []

    @game["well"].on("go")
    async def go(_):
        await game.play("hum", loop=True).wait()
        woke.append(game.ticks)

    game["well"].send("go")
    game.tick(0)
    game.tick(200)
    game.stop_sounds(fade=1)
    game.tick(200)
    assert woke == [260]


@pytest.mark.parametrize(("language", "heard"), [(None, 900), ("fr", 1100), ("fr_CA", 1100), ("de", 900)])
def test_a_line_waits_for_its_longest_voice_in_every_language(listen, folder, language, heard):
    ear = listen(yard=thing('on birth:\n say self "Hi." voiced hello\n self.done = game.ticks'))
    if language:
        (folder / "it.po").write_text(f'msgid ""\nmsgstr "Language-Team: x\\nLanguage: {language}\\n"\n')
        ear.game.set_language(folder / "it.po")
    assert pitch(ear.hear(30)) == heard
    ear.game.tick(300)
    assert ear.game["well"].params["done"] == 240


def test_skipping_a_line_stops_its_voice(listen):
    ear = listen()
    ear.game.say("Hello.", voice="hello")
    assert (pitch(ear.settled()), ear.game.tracks[0].group) == (900, "voice")
    ear.game.act("skip")
    assert silent(ear.settled())


def test_a_button_is_heard(listen):
    ear = listen(yard='<button name="ok" sound="beep" at="9 9"/>')
    ear.game.act("click", ear.game["ok"])
    assert pitch(ear.settled()) == 1000


BUSY = thing("on birth:\n loop hum at self with fade = 9\n wait for hum\n self.done = true", "550 50")


def test_sound_comes_back_after_a_load(listen, folder):
    ear, other = (listen(page='music="scale"', yard=BUSY) for _ in range(2))
    ear.game.play("tense").pause()
    ear.game.say("Hello.", voice="hello")
    ear.hear(150)
    ear.game.save(folder / "save")
    first = ear.hear(120)
    for each in ear, other:
        each.game.restore(folder / "save")
        np.testing.assert_allclose(each.hear(120)[TICK:], first[TICK:], atol=1e-4)
    assert ear.game.hash() == other.game.hash()
    other.game.execute("silence hum")
    assert other.game.hash() != ear.game.hash()
    other.game.tick()
    assert other.game["well"].params["done"]


def test_a_save_outlives_a_sound(folder):
    game = load(folder, markup(more='<sound name="old" file="hum.wav"/>'))
    game.play("old", loop=True)
    game.play("hum", loop=True)
    game.save(folder / "save")
    game = load(folder, markup(page='music="calm"'))
    (warning,) = game.restore(folder / "save")
    assert 'the sound "old" was playing' in warning
    assert [track.sound for track in game.tracks] == ["hum", "calm"]


def test_a_hosts_orders_are_replayed(folder):
    game = load(folder, markup(page='music="calm"', yard=BUSY))
    game.record(folder / "replay")
    track = game.play("scale", at=game["well"], volume=0.5)
    for order in track.pause, track.resume, lambda: track.move_to((1, 2)), lambda: track.stop(9):
        game.tick(20)
        order()
    game.tick(20)
    game.record(None)
    again = gm.load(folder)
    again.replay(folder / "replay")
    assert again.hash() == game.hash()
    assert [(each.sound, each.time) for each in again.tracks] == [
        (each.sound, each.time) for each in game.tracks
    ]


def test_two_engines_keep_their_own_sound(folder):
    ears = []
    for name in "hum", "beep":
        game = gm.Game(size=(9, 9), engine=gm.Engine())
        game.add_page("yard", size=(9, 9))
        game.define_sound("it", folder / f"{name}.wav")
        game.play("it", loop=True)
        ears.append((game, gm.Window(game, present="offscreen"), gm.SoundOutput(game.engine)))
    gm.Volumes(ears[0][0].engine).master = 0.5
    first, second = (np.array(output.read(4800)).reshape(-1, 2) for _, _, output in ears)
    assert [level(heard, each)[0] for heard in (first, second) for each in (200, 1000)] == [0.5, 0, 0, 1]
    ears[0][0].engine.close()
    np.testing.assert_allclose(np.array(ears[1][2].read(4800))[::2], tone("beep")[4800:9600], atol=1e-6)
    ears[1][0].engine.close()


def test_of_too_many_sounds_the_loudest_and_the_music_are_heard(listen):
    ear = listen(page='music="calm"')
    ear.game.music_volume = 0.1
    ear.game.execute("for i in range(5000):\n play beep with volume = 0.01\n if i % 1000 == 0: wait 0.01")
    ear.game.tick(6)
    ear.game.play("hum")
    heard = ear.settled()
    assert len(ear.game.tracks) == 4096
    assert [level(heard, each)[0] for each in (400, 200)] == [0.1, 1]
    assert level(heard, 1000)[0] <= 0.62


def test_a_file_that_is_lost_is_warned_of_once(listen, folder):
    ear = listen()
    (folder / "hum.wav").unlink()

    def play():
        ear.game.play("hum")
        return ear.hear(2)

    with pytest.warns(gm.ScriptWarning, match=r"game\.xml:1:\d+: .*hum\.wav") as warnings:
        assert all(silent(play()) for _ in range(3))
    assert len(warnings) == 1


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ({"yard": thing("on click:\n loop humm")}, 'no sound is named "humm"'),
        ({"yard": thing("on click:\n play hum with volum = 1")}, 'no option "volum"'),
        ({"yard": thing("on click:\n play hum at self with volume = 5")}, "volume must be from 0 to 4"),
        ({"yard": thing('on click:\n say "Hi." voiced helo')}, 'no sound is named "helo"'),
        ({"page": 'music="clam"'}, 'no sound is named "clam"'),
        ({"more": '<sound name="x" file="hum.wav" group="noise"/>'}, "must be effects, music or voice"),
        ({"more": '<sound name="x" file="hum.wav"><voice language="fr" file="no.wav"/></sound>'}, "no.wav"),
    ],
)
def test_an_authors_slip_is_one_fault(folder, parts, fault):
    with pytest.raises(gm.Error, match=fault) as raised:
        load(folder, markup(**parts))
    assert len(str(raised.value).splitlines()) == 1


def test_a_hosts_slip_changes_nothing(folder):
    game = load(folder, markup())
    before = game.hash()
    for slip, message in [
        (lambda: game.play("humm"), 'no sound is named "humm"'),
        (lambda: game.play("hum", volume=-1), "volume"),
        (lambda: game.play("hum", group="noise"), "effects, music or voice"),
        (lambda: gm.Track(game, 0).stop(), "not the number of a track"),
        (lambda: game.define_sound("hum", folder / "hum.wav"), "already"),
        (lambda: game.define_sound("new", folder / "game.xml"), "game.xml"),
    ]:
        with pytest.raises(gm.Error, match=message):
            slip()
    assert game.hash() == before


ON_THE_SCREEN = """
import os, sys, time, libgame as gm
game = gm.load(sys.argv[1])
window = gm.Window(game)
card = os.environ["SDL_DISKAUDIOFILE"]
deadline = time.monotonic() + 60
def heard():
    if os.environ["SDL_AUDIODRIVER"] != "disk":
        return True
    return (os.path.exists(card) and len(open(card, "rb").read().strip(b"\\0")) > 99999)
while not (game["well"].params.get("done") and heard()) and time.monotonic() < deadline:
    game.engine.step(0.02)
print(game["well"].params["done"])
"""


@pytest.mark.parametrize("driver", ["disk", "none-such"])
def test_the_card_plays_and_without_one_all_goes_on(folder, driver, display):
    script = "on birth:\n play click\n wait for click\n self.done = true"
    (folder / "game.xml").write_text(markup(page='music="scale"', yard=thing(script)))
    settings = {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(folder / "card")}
    result = subprocess.run(
        [sys.executable, "-c", ON_THE_SCREEN, folder],
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )
    assert result.stdout == "True\n", result.stderr
    if driver == "disk":
        played = np.trim_zeros(np.fromfile(folder / "card", "<f4")[::2])[:9600]
        assert abs(pitch(played.reshape(-1, 1)) - 300) <= 5
    else:
        assert result.stderr == ""
