"""Frames with times of their own, and the sounds and messages on frames."""

import itertools
import math
import random
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, in_game, write
from listening import TICK, Listener, tone, write_tones
from staging import Scene, tag

LOG = "on birth:\n  self.log = []\non beat:\n  self.log = self.log + [[game.ticks, message.step]]"


def image(frames, steps=(), fps=8, name="stand", more=""):
    cues = "".join(f'<cue step="{step}" message="beat"/>' for step in steps)
    action = f'<action name="{name}" frames="{frames}" fps="{fps}">{cues}</action>'
    return f'<image name="smith" file="sheet.png" grid="16 16">{action}{more}</image>'


def smithy(folder, *arguments, kind="thing", attributes=None, **options):
    smith = tag(kind, "smith", LOG, image="smith", at="100 100", **attributes or {})
    return Scene(folder, smith, top=image(*arguments, **options))


def log(play):
    return [tuple(entry) for entry in play["smith.log"]]


@pytest.mark.parametrize("seed", range(12))
def test_frames_and_cues_follow_exact_fractions(tmp_path, seed):
    chance = random.Random(seed)
    fps = chance.choice([5, 8, 12, 25, 200])
    times = [
        chance.choice([None, None, "0.004", "0.05", "0.125", "0.7"]) for _ in range(chance.randint(1, 7))
    ]
    steps = sorted(chance.sample(range(len(times)), chance.randint(1, len(times))))
    play = smithy(tmp_path, " ".join(f"{i}:{t}" if t else str(i) for i, t in enumerate(times)), steps, fps)
    starts = [0, *itertools.accumulate(60 * (Fraction(t) if t else Fraction(1, fps)) for t in times)]
    whole = starts.pop()
    for tick in range(200):
        assert play["smith.frame"] == max(i for i, start in enumerate(starts) if start <= tick % whole)
        play.tick()
    due = {(math.ceil(n * whole + starts[step]), step) for n in range(int(200 / whole) + 1) for step in steps}
    assert log(play) == sorted(one for one in due if one[0] <= 200)
    play.assert_saves()


def test_what_plays_once_lasts_as_its_frames_do_and_cues_once(tmp_path):
    play = smithy(tmp_path, "0-1:0.5 2", [0, 2], 10, name="bow")
    play.tick(7)
    play.game.execute("animate smith bow\ngame.done = game.ticks")
    play.tick(300)
    assert (log(play), play["game.done"]) == ([(7, 0), (67, 2)], 73)


def test_an_animation_that_stops_cues_no_more(tmp_path):
    play = smithy(tmp_path, "0 1:1", [0, 1], 10, kind="animation", attributes={"then": "stop"})
    play.tick(300)
    assert log(play) == [(0, 0), (6, 1)]


def test_turning_neither_repeats_nor_loses_a_cue(tmp_path):
    left = '<action name="stand" facing="left" frames="2 3" fps="10"><cue step="1" message="beat"/></action>'
    play = smithy(tmp_path, "0 1", [1], 10, more=left)
    for tick in range(31):
        play.game["smith"].facing = "left" if tick % 2 else "right"
        play.tick()
    assert log(play) == [(6, 1), (18, 1), (30, 1)]


@pytest.mark.parametrize(("name", "off", "on"), [("visible", False, True), ("frame", 0, None)])
def test_what_is_not_shown_does_nothing(tmp_path, name, off, on):
    play = smithy(tmp_path, "0 1", [1], 10)
    setattr(play.game["smith"], name, off)
    play.tick(20)
    setattr(play.game["smith"], name, on)
    play.tick(10)
    assert log(play) == [(30, 1)]


@pytest.mark.parametrize("ticks", [5, 6, 7])
def test_a_save_about_a_cue_has_it_just_once(tmp_path, ticks):
    play = smithy(tmp_path, "0 1", [1], 10)
    play.tick(ticks)
    play.game.save(tmp_path / "save")
    other = gm.load(tmp_path)
    other.restore(tmp_path / "save")
    other.tick(20 - ticks)
    assert [tuple(entry) for entry in other.evaluate("smith.log")] == [(6, 1), (18, 1)]


@pytest.mark.parametrize("shared", [False, True])
def test_a_sound_starts_on_its_tick_and_only_where_somebody_is(tmp_path, shared):
    write_tones(tmp_path)
    Image.new("RGB", (128, 16)).save(tmp_path / "sheet.png")
    bell = """<image name="bell" file="sheet.png" grid="16 16">
        <action name="stand" frames="0:0.25 1:9"><cue step="1" sound="beep"/></action></image>"""
    thing = '<thing name="bell" image="bell" at="500 50"/>'
    ear = Listener(tmp_path, shared=shared, yard=thing, more=f'{bell}<page name="far">{thing}</page>')
    if shared:
        ear.game.tick(20)
        assert not ear.game.evaluate('playing("beep")')
        ear.game.join("ann")
        ear.game.tick(555)
        assert ear.game.evaluate('playing("beep")')
    else:
        heard = ear.hear(60)[:, 0]
        assert not heard[: 15 * TICK].any()
        np.testing.assert_allclose(heard[15 * TICK : 45 * TICK], tone("beep"), atol=1e-6)
    ear.output.close()
    ear.window.close()


def test_a_host_gives_times_and_cues(tmp_path):
    play = Scene(tmp_path, tag("thing", "box", image="crate"))
    crate, heard = play.game.find_image("crate"), []
    play.game["box"].on("beat")(lambda message: heard.append((message.tick, message["action"])))
    for cue, words in [
        (gm.Cue(2, message="a"), "no step 2"),
        (gm.Cue(0), "needs"),
        (gm.Cue(0, sound="x"), "x"),
    ]:
        with pytest.raises(gm.Error, match=words):
            crate.add_action(gm.Action("stand", "0 1", cues=[cue]))
    crate.add_action(gm.Action("stand", [(0, 0.5), 1], fps=10, cues=[gm.Cue(1, message="beat")]))
    play.tick(70)
    assert heard == [(30, "stand"), (66, "stand")]


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ('frames="▸0:0">', "from 0.001 to 3600"),
        ('frames="▸0 1:">', "after a colon"),
        ('frames="0 1"><cue ▸step="2" message="beat"/>', "no step 2"),
        ('frames="0 1"><cue ▸step="0.5" message="beat"/>', "whole"),
        ('frames="0 1">▸<cue step="1"/>', "a sound, a message or both"),
        ('frames="0 1">▸<cue message="beat"/>', "step"),
        ('frames="0 1"><cue step="1" ▸sound="bang"/>', 'no sound "bang"'),
        ('frames="0 1"><cue step="1" ▸message="a b"/>', "a b"),
    ],
)
def test_faults(tmp_path, action, words):
    Image.new("RGB", (128, 16)).save(tmp_path / "sheet.png")
    action = action.replace('frames="▸', '▸frames="')
    markup = f'<image name="a" file="sheet.png" grid="16 16"><action name="b" {action}</action></image>'
    assert_fault(tmp_path, write(tmp_path, in_game(markup)), words)


def test_the_checker_doubts_a_message_that_nobody_handles(tmp_path):
    Image.new("RGB", (128, 16)).save(tmp_path / "sheet.png")
    write(tmp_path, in_game(image("0", [0]) + "<script>on birth: wait 1</script>"))
    (warning,) = gm.load(tmp_path).warnings
    assert 'nobody handles the message "beat"' in warning
