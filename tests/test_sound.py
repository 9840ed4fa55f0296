"""Videos' sound, heard as a host hears it. In each half second the clip has its own grey and pitch."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

import libgame as gm
from authoring import load
from filming import ffmpeg, require_video

RATE, TICK, STEP, STEPS = 48000, 800, 0.5, 8
LEVEL = 0.4
PITCHES = [400 + 100 * i for i in range(STEPS)]
# No wave of the clip's moves faster than this from one sample to the next, with room for a fade.
STEEPEST = 1.3 * LEVEL * 2 * np.pi * PITCHES[-1] / RATE


def tune(rate):
    times = np.arange(int(STEPS * STEP * rate)) / rate
    return (LEVEL * np.sin(2 * np.pi * np.repeat(PITCHES, int(STEP * rate)) * times)).astype("<f4")


MADE = {
    "exact.avi": "-c:v rawvideo -pix_fmt bgr24 -c:a pcm_f32le -af pan=stereo|c0=c0|c1=-0.5*c0",
    "mono.avi": "-c:v mjpeg -c:a pcm_u8 -ar 22050",
    "aac.mp4": "-c:v mpeg4 -g 5 -bf 2 -c:a aac -ar 32000",
    "flac.mkv": "-c:v mpeg4 -g 5 -c:a flac -ar 44100",
    "mute.avi": "-c:v mjpeg -an",
}


@pytest.fixture(scope="module")
def clips(build_dir, tmp_path_factory):
    require_video(build_dir)
    folder = tmp_path_factory.mktemp("clips")
    (folder / "tune").write_bytes(tune(RATE).tobytes())
    greys = np.repeat(np.arange(STEPS, dtype=np.uint8) * 30, 5 * 16 * 16)
    ffmpeg(
        *("-f", "rawvideo", "-pix_fmt", "gray", "-s", "16x16", "-r", 10, "-i", "-"),
        *("-f", "f32le", "-ar", RATE, "-i", folder / "tune"),
        *(word for name, how in MADE.items() for word in (*how.split(), folder / name)),
        data=greys.tobytes(),
    )
    return folder


TV = '<thing name="tv" image="clip" at="8 16"/>'


class Audience:
    def __init__(self, folder, clip, page=TV, more="", game=""):
        shutil.copy(clip, folder)
        self.game = load(
            folder,
            f'<game size="16 16" {game}>'
            f'<image name="clip" file="{clip.name}" loop="true"/>'
            f'<page name="room" size="64 16">{page}</page>{more}</game>',
        )
        self.window = gm.Window(self.game, present="offscreen")
        self.output = gm.SoundOutput(self.game.engine)
        self.heard = []

    def read(self, frames):
        self.heard.append(np.array(self.output.read(frames)).reshape(-1, 2))
        return self.heard[-1]

    def play(self, ticks):
        """Gives the left side of so many ticks."""
        for _ in range(ticks):
            self.read(TICK)
            self.game.tick()
        return np.concatenate(self.heard[-ticks:])[:, 0]

    def step_shown(self):
        self.window.paint()
        return round(int(np.array(self.window.capture())[8, 8, 1]) / 30)

    def steepest(self):
        return np.abs(np.diff(np.concatenate([np.zeros((1, 2)), *self.heard]), axis=0)).max()


@pytest.fixture
def watch(clips, tmp_path):
    made = []

    def make(name="exact.avi", **markup):
        made.append(Audience(tmp_path, clips / name, **markup))
        return made[-1]

    yield make
    for audience in made:
        audience.game.engine.close()


def pitch(samples):
    return np.argmax(np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE)))


def assert_tune_from(samples, seconds):
    """After the first few milliseconds, in which it fades in, it is the tune to the sample."""
    expected = np.take(tune(RATE), round(seconds * RATE) + np.arange(len(samples)), mode="wrap")
    assert np.abs(samples - expected)[TICK:].max() < 1e-5


def test_the_samples_are_the_files_through_a_loop(watch):
    audience = watch()
    assert_tune_from(audience.play(300), 0)
    left, right = np.concatenate(audience.heard).T
    assert np.abs(right + 0.5 * left).max() < 1e-6


@pytest.mark.parametrize("name", ["exact.avi", "mono.avi", "aac.mp4", "flac.mkv"])
def test_the_pitch_changes_on_the_tick_that_the_frame_does(watch, name):
    audience, seen = watch(name), set()
    for start in 0, 2.9, 0.9, 3.9, 1.4:
        audience.game["tv"].time = start
        audience.play(1)
        for _ in range(35):
            step = audience.step_shown()
            samples = audience.play(1)
            assert pitch(samples) == pytest.approx(PITCHES[step], abs=15)
            assert samples.std() == pytest.approx(LEVEL / 2**0.5, rel=0.2)
            seen.add(step)
    assert seen == {0, 1, 2, 3, 5, 6, 7}


def test_pause_seek_and_restore_are_exact_and_make_no_click(watch, tmp_path):
    audience = watch()
    game = audience.game
    audience.play(31)
    game.save(tmp_path / "save")
    audience.play(10)
    game["tv"].paused = True
    assert np.abs(audience.play(20)[TICK:]).max() < 1e-5
    game["tv"].paused = False
    assert_tune_from(audience.play(10), 41 / 60)
    for time in 3.2, 3.38, 0.05:  # The second is only a tick from where it had come to.
        game["tv"].time = time
        assert_tune_from(audience.play(10), time)
    game.restore(tmp_path / "save")
    assert_tune_from(audience.play(10), 31 / 60)
    game["tv"].visible = False
    assert np.abs(audience.play(5)[TICK:]).max() < 1e-5
    assert audience.steepest() < STEEPEST


def test_one_that_does_not_loop_ends(watch):
    audience = watch()
    audience.game["tv"].loop = False
    audience.game["tv"].time = 3.8
    assert_tune_from(audience.play(12), 3.8)
    assert np.abs(audience.play(12)[TICK:]).max() < 1e-5


def test_after_a_stall_it_goes_on_from_the_worlds_time(watch):
    audience = watch()
    audience.play(7)
    stalled = np.concatenate([audience.read(TICK) for _ in range(60)])[:, 0]
    assert_tune_from(stalled[: RATE // 5], 7 / 60)
    assert np.abs(stalled[RATE // 3 :]).max() < 1e-5
    audience.game.tick(8)
    assert_tune_from(audience.play(10), 15 / 60)
    audience.game.tick(100)  # Now it is the listener who has stalled.
    assert_tune_from(audience.play(10), 125 / 60)
    assert audience.steepest() < STEEPEST


@pytest.mark.parametrize("fast", [1.003, 0.997])
def test_a_card_that_drifts_is_kept_in_step_without_a_jump(watch, fast):
    audience, ticks, block = watch(), 0, 1024
    for blocks in range(1, 45 * RATE // block):  # Left alone it would be 135 ms out.
        audience.read(block)
        due = int(blocks * block / fast / TICK)
        audience.game.tick(due - ticks)
        ticks = due
    left = np.concatenate(audience.heard)[:, 0]
    loudness = np.abs(left[: len(left) // 64 * 64]).reshape(-1, 64).max(axis=1)
    assert loudness[8:].min() > 0.95 * LEVEL
    assert audience.steepest() < STEEPEST
    for seconds in np.arange(36, 44, STEP):
        for offset, step in (-0.045, round(seconds / STEP) - 1), (0.035, round(seconds / STEP)):
            at = round((seconds + offset) * fast * RATE)
            assert pitch(left[at : at + 480]) == pytest.approx(PITCHES[step % STEPS], abs=20)


def test_backgrounds_and_what_is_out_of_view_are_heard(watch):
    assert_tune_from(watch(page='<background image="clip"/>').play(40), 0)
    assert_tune_from(watch(page='<thing name="far" image="clip" at="56 16"/>').play(5), 0)


def test_a_closeup_is_heard_while_it_is_open_and_another_page_is_not(watch):
    audience = watch(
        page='<character name="me" at="8 8"/>'
        '<thing name="box" at="8 8"><script>on look: open inside</script></thing>',
        more=f'<page name="inside" size="16 16">{TV}</page>',
        game='player="me"',
    )
    assert not audience.play(5).any()
    audience.game.command("look box")
    time = round(audience.game["tv"].time * 60) / 60
    assert_tune_from(audience.play(10), time)


def test_copies_in_step_are_heard_once_and_others_are_summed(watch):
    audience = watch(page=TV + '<thing name="other" image="clip" at="40 16"/>')
    assert_tune_from(audience.play(6), 0)
    audience.game["other"].time = 2
    first = tune(RATE)[6 * TICK : 16 * TICK]
    assert_tune_from(audience.play(10) - first, 2)


def test_engines_do_not_hear_each_other(watch):
    one, other, mute = watch(), watch(), watch("mute.avi")
    other.game["tv"].time = 2
    for _ in range(10):
        for audience in one, other, mute:
            audience.play(1)
    assert_tune_from(np.concatenate(other.heard)[:, 0], 2)
    assert not np.any(mute.heard)
    other.game.engine.close()
    assert_tune_from(one.play(10), 10 / 60)


def test_a_game_that_is_closed_or_reloaded_lets_go_of_its_voices(watch):
    audience = watch()
    audience.play(5)
    audience.game.reload()
    assert_tune_from(audience.play(5), 5 / 60)
    audience.game.close()
    assert np.abs(audience.read(2 * TICK)[TICK:]).max() < 1e-5
    assert audience.steepest() < STEEPEST


def test_misuse_is_an_error():
    with gm.Engine() as engine:
        with gm.SoundOutput(engine) as output, gm.SoundOutput(engine) as other:
            assert (output.rate, output.channels, len(output.read(0))) == (RATE, 2, 0)
            samples = np.ones((4, 2), np.float32)
            output.read_into(samples)
            assert not samples.any()
            for buffer in np.zeros(4), bytearray(12), memoryview(bytearray(9))[1:]:
                with pytest.raises(gm.ArgumentError):
                    output.read_into(buffer)
            with pytest.raises(gm.ArgumentError):
                output.read(-1)
            other.close()
            with pytest.raises(gm.Error, match="goes to the device"):
                output.read(1)
        with pytest.raises(gm.HandleError):
            output.read(1)


def play_on_screen(clips, folder, script, **environment):
    """Runs a script in which `show` opens an engine with a paused clip, and `run` steps them all."""
    Audience(folder, clips / "exact.avi").game.engine.close()
    start = """if True:
        import os, numpy, libgame as gm
        games, out = [], os.environ.get("SDL_DISKAUDIOFILE")
        def show(time, present="surface"):
            games.append(gm.load("."))
            games[-1]["tv"].time, games[-1]["tv"].paused = time, True
            gm.Window(games[-1], present=present)
            return games[-1]["tv"]
        def run(until=lambda: True):
            while [game.engine.step(0.005) for game in games] and not until():
                pass
        def level(pitch):
            left = numpy.fromfile(out, "f4")[::2][-4800:] if os.path.exists(out) else []
            return abs(numpy.fft.rfft(left)[pitch // 10]) / 2400 if len(left) == 4800 else 0
    """
    command = [sys.executable, "-c", start + script]
    environment = {**{k: v for k, v in os.environ.items() if k != "SDL_AUDIODRIVER"}, **environment}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)


def test_one_device_opens_when_it_is_needed_and_sums_the_engines(clips, tmp_path, display):
    script = """
        one, other, unseen = show(0), show(2), show(1, "offscreen")
        unseen.paused = False
        run()
        assert not os.path.exists(out)
        one.paused = other.paused = False
        def hold(*tvs):
            for tv, start in tvs:
                if not start <= tv.time < start + 0.45:
                    tv.time = start
            return True
        run(lambda: hold((one, 0), (other, 2), (unseen, 1)) and min(level(400), level(800)) > 0.3)
        assert level(600) < 0.1
        games.pop(0).engine.close()
        run(lambda: hold((other, 2)) and level(400) < 0.01 and level(800) > 0.3)
        def devices():
            return sum(os.path.realpath(f"/proc/self/fd/{fd}") == out for fd in os.listdir("/proc/self/fd"))
        assert devices() == 1
        games.pop(0).engine.close()
        assert devices() == 0
    """
    file = str(tmp_path.resolve() / "out.raw")
    done = play_on_screen(clips, tmp_path, script, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=file)
    assert done.returncode == 0, done.stderr


def test_with_no_card_it_plays_on_and_prints_nothing(clips, tmp_path, display):
    (tmp_path / "alsa.conf").write_text("")
    script = """
        tv = show(0)
        tv.paused = False
        run(lambda: tv.time > 0.1)
    """
    done = play_on_screen(clips, tmp_path, script, SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH="alsa.conf")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
