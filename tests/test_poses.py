"""What objects show: animations, `animate`, `face`, and images and frames that scripts set."""

import pytest

from authoring import assert_fault, write
from staging import LIBRARY, Scene, lever, tag

BURST = [2] * 5 + [3] * 6 + [4] * 6 + [5] * 6


def frames(play, name, ticks):
    return [(play.tick(), play[f"{name}.frame"])[1] for _ in range(ticks)]


def smoke(text="on finish:\n  game.finished += 1", **attributes):
    return tag("animation", "smoke", text, image="puff", **attributes)


class TestAnimations:
    def test_it_loops(self, tmp_path):
        play = Scene(tmp_path, smoke())
        assert frames(play, "smoke", 47) == [*BURST, 2, *BURST]
        assert play["game.finished"] is None

    def test_it_stops_and_reports(self, tmp_path):
        play = Scene(tmp_path, smoke(then="stop"))
        assert frames(play, "smoke", 60) == BURST + [5] * 37
        assert play["game.finished"] == 1

    def test_it_dies_once_its_report_has_been_handled(self, tmp_path):
        play = Scene(tmp_path, smoke('on finish:\n  wait 1\n  say "{message.action}"', then="die"))
        play.tick(23)
        assert play["smoke.page == yard"]
        play.tick()
        assert play["smoke.page"] is None
        play.assert_saves()
        assert (play.tick(), play["smoke"]) == (["burst"], None)

    @pytest.mark.parametrize(
        "start", ["show smoke", 'smoke.image = none\nshow smoke\nwait 0.2\nsmoke.image = "puff"']
    )
    def test_it_starts_as_it_is_shown_or_given_an_image(self, tmp_path, start):
        play = Scene(tmp_path, smoke(then="stop", visible="false"), lever(start))
        play("wait 2")
        assert play["game.finished"] is None
        play("click lever")
        before = play["game.finished"] or 0
        assert frames(play, "smoke", 30)[-8:] == [5] * 8
        assert play["game.finished"] == before + 1


class TestActions:
    def test_animate_waits_and_then_it_stands_again(self, tmp_path):
        play = Scene(tmp_path, lever("animate player bow\ngame.done = game.ticks"), image="actor")
        play.game.act("click", play.game["lever"])
        assert frames(play, "mira", 31) == [5] * 9 + [6] * 10 + [7] * 10 + [0] * 2
        assert play["game.done"] == 30

    def test_forever_gives_way_to_walking_and_ends_with_halt(self, tmp_path):
        play = Scene(tmp_path, lever("animate player bow forever"), lever("halt player", "b"), image="actor")
        play("click lever", "wait 3")
        play.game["mira"].walk_to((30, 100))
        assert [(play.tick(6), play["mira.action"])[1] for _ in range(2)] == ["walk", "bow"]
        play("click b")
        assert play["mira.action"] == "stand"

    def test_a_speaker_talks(self, tmp_path):
        play = Scene(tmp_path, lever('say player "Hi"'), image="actor")
        play.game.act("click", play.game["lever"])
        assert frames(play, "mira", 67) == [2] * 65 + [0] * 2

    @pytest.mark.parametrize(
        ("how", "facing"), [("left", "left"), ("to lever", "up"), ("to [90, 99]", "right")]
    )
    def test_face(self, tmp_path, how, facing):
        play = Scene(tmp_path, lever(f"face player {how}"))
        play("click lever")
        assert play["mira.facing"] == facing


class TestImagesAndFrames:
    def test_a_frame_holds_until_it_is_none(self, tmp_path):
        play = Scene(tmp_path, smoke(frame=7), lever("smoke.frame = 1"), lever("smoke.frame = none", "b"))
        assert set(frames(play, "smoke", 30)) == {7}
        play("click lever")
        assert set(frames(play, "smoke", 30)) == {1}
        play("click b")
        assert set(frames(play, "smoke", 30)) == {2, 3, 4, 5}

    def test_an_image_brings_its_body(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "gate", image="long", at="100 108"), lever('gate.image = "puff"'))
        assert len(play.game["yard"].find_path((20, 100), (200, 100))) > 2
        play("click lever")
        assert len(play.game["yard"].find_path((20, 100), (200, 100))) == 2
        play.assert_saves()

    def test_a_frame_that_the_image_lacks(self, tmp_path):
        Scene(tmp_path)
        markup = f'<game>{LIBRARY}<page name="p"><thing image="puff" ▸frame="8"/></page></game>'
        assert_fault(tmp_path, write(tmp_path, markup), "from 0 to 7")
