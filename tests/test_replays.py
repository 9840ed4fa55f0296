"""Recording and replay. The oracle is the run that was recorded."""

import random
import re
import resource
import signal
import subprocess
import sys

import pytest

import libgame as gm
import random_play
from authoring import load, write

CLOCK = """<game player="me"><page name="room" size="200 100">
<character name="me" at="10 10"/>
<thing name="clock" at="50 50"><script>
every 1 seconds:
    self.beats += 1
    if self.beats == {odd}:
        self.odd = true
{more}
</script></thing></page></game>"""


@pytest.fixture
def fair(source_dir):
    return source_dir / "tests" / "data" / "fair"


@pytest.fixture
def tape(tmp_path):
    return tmp_path / "play.replay"


def record_clock(folder, tape, ticks=600):
    with load(folder, CLOCK.format(odd=99999, more="")) as game:
        game.record(tape)
        game["me"].walk_to((90, 10))
        game.tick(ticks)
        game.record(None)
        return game.hash()


def told(lines):
    return [line for line in lines if not line.startswith("refused: ")]


@pytest.mark.parametrize("seed", range(8))
def test_random_play_replays_to_the_same_hash_and_words(fair, tape, seed):
    game = gm.load(fair)
    start = random.Random(seed).choice([0, 15])
    random_play.play(game, seed, range(start))
    game.record(tape)
    turns = random_play.play(game, seed, range(start, 80))
    game.record(None)

    again = gm.load(fair)
    assert again.replay(tape) == []
    assert (again.ticks, again.hash()) == (game.ticks, game.hash())
    said = told(line for lines, _ in turns for line in lines)
    assert again.transcript()[-len(said) :] == said
    assert random_play.play(again, seed, range(80, 90)) == random_play.play(game, seed, range(80, 90))


def test_recording_changes_nothing(fair, tape):
    recorded = gm.load(fair)
    recorded.tick()
    recorded.record(tape)
    plain = gm.load(fair)
    plain.tick()
    assert random_play.play(recorded, 3, range(60)) == random_play.play(plain, 3, range(60))


def test_it_can_be_played_tick_by_tick(tmp_path, tape):
    final = record_clock(tmp_path, tape, 200)
    game = gm.load(tmp_path)
    game.replay(tape, at_once=False)
    game.tick(40)
    assert game.replaying
    assert game["me"].position == (50, 10)
    for deed in (lambda: game["me"].walk_to((0, 0)), game.reload, lambda: game.record(tmp_path / "other")):
        with pytest.raises(gm.RefusedError):
            deed()
    game.tick(160)
    assert not game.replaying
    assert game.hash() == final


def test_a_replay_can_be_left_and_played_on(tmp_path, tape):
    record_clock(tmp_path, tape)
    game, heard = gm.load(tmp_path), []
    game["clock"].on("wind")(heard.append)
    game.replay(tape, at_once=False)
    game.tick(130)
    game.replay(None)
    game["clock"].send("wind")
    game.tick(60)
    assert (game.replaying, len(heard), game["clock"].params["beats"]) == (False, 1, 3)


@pytest.mark.parametrize(
    ("odd", "more", "tick"),
    [(4, "", 240), (99999, "every 2.25 seconds:\n    self.extra = 1", 135)],
    ids=["in a busy tick", "in a tick that was quiet"],
)
def test_it_names_the_first_tick_that_differs(tmp_path, tape, odd, more, tick):
    record_clock(tmp_path, tape)
    game = load(tmp_path, CLOCK.format(odd=odd, more=more))
    with pytest.raises(
        gm.DataError, match=rf"play.replay:\d+:1: .* at tick {tick}; the game has been changed"
    ):
        game.replay(tape)
    assert (game.ticks, game.replaying) == (tick, False)


def test_a_harmless_edit_is_only_a_warning(tmp_path, tape):
    record_clock(tmp_path, tape)
    (warning,) = load(tmp_path, CLOCK.format(odd=88888, more="")).replay(tape)
    assert "has been changed" in warning


def host_game(engine=None):
    game = gm.Game("Host", size=(64, 64), engine=engine)
    room = game.add_page("room", size=(64, 64))
    room.add_character("me", at=(5, 5), player=True)
    room.add_item("coin", at=(20, 5))
    game.define_prototype("imp", "character", params={"teeth": 3}, script="on birth:\n    self.born = true")
    return game


def test_all_that_a_host_does_is_replayed_without_it(tape):
    game = host_game()
    room, me = game["room"], game["me"]

    @game["coin"].on("click")
    async def haggle(message):
        await me.say("Mine?")
        me.params["picked"] = await game.choose("Yes", "No")
        imp = room.add(like="imp", at=(9, 9), title='An "imp"\n', params={"owner": me, "teeth": None})
        imp.params["bag"] = [1, "two", [me, None]]
        imp.walk_to((40, 40))
        room.add_weapon("axe", at=(1, 2), properties={"damage": 4}).velocity = (1, 0.5)
        room.add_trigger(area=(1, 2, 3, 4)).remove()
        room.add_spot("here", (3, 3))
        room.set_ground((32, 0, 8, 8), "grass")
        imp.send("boo", sender=me, volume=11)
        me.position = (7, 7)
        me.speed = 30
        await game.execute("self.nothing = given", given=None)

    game.record(tape)
    game.command("click coin")
    game.command("choose 2")
    game.tick(90)
    game.record(None)
    assert me.params["picked"] == 1

    again = host_game()
    again.replay(tape)
    assert again.hash() == game.hash()
    assert again["coin"].carrier is None
    again.command("click coin")
    assert again["coin"].carrier == again["me"], "the recorded host no longer handles the click"


def test_a_hosts_words_are_not_called_again(tape):
    calls = []

    def make():
        engine = gm.Engine()
        engine.word("roll dice")(lambda: calls.append(1) or len(calls) * 7)
        game = gm.Game(engine=engine, script="every 1 seconds:\n    let n = roll dice\n    game.sum += n")
        game.add_page("room", size=(8, 8))
        return game

    game = make()
    game.record(tape)
    game.tick(180)
    game.close()
    again = make()
    again.replay(tape)
    assert (len(calls), again.params["sum"]) == (3, 42)


def test_loading_a_save_is_part_of_the_recording(tmp_path, tiny, tape):
    game = gm.load(tiny)
    game.record(tape)
    for line in (
        "walk 60 170",
        f"save {tmp_path / 'a.save'}",
        "click rope",
        f"load {tmp_path / 'a.save'}",
        "wait 7",
    ):
        game.command(line)
    game.record(None)
    (tmp_path / "a.save").unlink()
    again = gm.load(tiny)
    again.replay(tape)
    assert again.hash() == game.hash()
    assert any(line.startswith("[got: ") for line in again.transcript())
    assert again["rope"].carrier is None


def test_another_simulation_is_followed_by_its_saves(tmp_path, tape):
    final = record_clock(tmp_path, tape, 40000)
    text = tape.read_text()
    assert text.count("\nsave\n") == 3
    # As if walks had been slower then, and every hash another.
    text = re.sub(r'(?m)^(ticks \d+ "|stop ").', r"\g<1>0", text).replace("simulation ", "simulation 77")
    tape.write_text(re.sub(r"(?m)^do .*\n", "", text))
    game = gm.load(tmp_path)
    (warning,) = game.replay(tape, at_once=False)
    assert "follows its saves" in warning
    game.tick(17000)
    assert game["me"].position == (10, 10)
    game.tick(1000)
    assert game["me"].position == (90, 10)
    game.tick(22000)
    assert game.hash() == final


def test_the_first_format_always_plays(source_dir, tiny):
    """If it differs, the same commands now give another state: raise SIMULATION in replay.h."""
    game = gm.load(tiny)
    game.replay(source_dir / "tests" / "data" / "tiny-format-1.replay")
    assert game.ending == "won"


def test_whatever_part_was_written_can_be_played(tmp_path, tape):
    record_clock(tmp_path, tape, 200)
    whole = tape.read_bytes()
    reached = []
    for length in range(whole.index(b"\nend\n") + 5, len(whole) - 1, 7):
        tape.write_bytes(whole[:length])
        game = gm.load(tmp_path)
        (warning,) = game.replay(tape)
        assert "cut off" in warning
        reached.append(game.ticks)
    assert reached == sorted(reached)
    assert (reached[0], reached[-1]) == (0, 200)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_as_an_editor_saves_it(tmp_path, tape, encoding):
    final = record_clock(tmp_path, tape)
    tape.write_bytes(("\n" + tape.read_text()).rstrip().replace("\n", "\r\n").encode(encoding))
    game = gm.load(tmp_path)
    assert game.replay(tape) == []
    assert game.hash() == final


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('libgame "replay" 1', 'libgame "replay" 2', ":1:1: .*newer libgame"),
        ('libgame "replay" 1', "hello", ":1:1: this is not a recording"),
        ("\nload\n", "\n", ":3:1: .*first save is missing"),
        ("\nticks 1 ", "\ntocks 1 ", r':\d+:1: .*no line begins with "tocks"'),
        ("\nticks 1 ", "\nticks 0 ", r":\d+:1: .*within its range"),
        ('\ndo "run" @"room/me"', '\ndo "run" @"room/you"', 'at tick 0: it needs "room/you"'),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, tape, old, new, words):
    record_clock(tmp_path, tape)
    assert old in tape.read_text()
    tape.write_text(tape.read_text().replace(old, new))
    game = gm.load(tmp_path)
    with pytest.raises(gm.DataError, match=words):
        game.replay(tape)
    assert not game.replaying
    game.tick(60)
    assert game["clock"].params["beats"] == 1


@pytest.mark.filterwarnings("ignore::libgame.ScriptWarning")
def test_a_damaged_recording_is_refused_or_played(tape):
    test_all_that_a_host_does_is_replayed_without_it(tape)
    lines = tape.read_text().replace("simulation ", "simulation 77").split("\n")
    commands = [index for index, line in enumerate(lines) if line.startswith("do ")]
    tokens = sorted({token for index in commands for token in lines[index].split()} | {"-1", "999999", "[]"})
    dice, refused = random.Random(1), 0
    for _ in range(400):
        changed, index = list(lines), dice.choice(commands)
        parts = changed[index].split()
        parts[dice.randrange(1, len(parts))] = dice.choice(tokens)
        changed[index] = " ".join(parts)
        tape.write_text("\n".join(changed))
        with host_game() as game:
            try:
                game.replay(tape)
            except gm.DataError:
                refused += 1
            game.tick(5)
    assert 0 < refused < 400


def test_definitions_that_come_late_are_warned_of(tiny, tape):
    game = host_game()
    game.record(tape)
    game["room"].add_thing(image=tiny / "lamp.png")
    with pytest.warns(gm.ScriptWarning, match="holds no definitions"):
        game.tick()
    game.record(None)
    with pytest.raises(gm.DataError, match="needs an image"):
        host_game().replay(tape)


def test_a_full_disk_ends_the_recording_and_not_the_game(tmp_path, tape):
    write(tmp_path, CLOCK.format(odd=0, more=""))
    program = """
import sys, libgame as gm
game = gm.load(sys.argv[1])
game.record(sys.argv[2])
game.tick(60000)
print(game["clock"].params["beats"])
game.record(None)"""

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    command = [sys.executable, "-B", "-c", program, tmp_path, tape]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit, check=False)
    assert result.stdout == "1000\n"
    assert "the recording has ended, and the game goes on" in result.stderr
    assert "FileError" in result.stderr
    assert "cut off" in gm.load(tmp_path).replay(tape)[0]


def test_an_idle_game_records_next_to_nothing(tape):
    game = host_game()
    game.record(tape)
    game.tick(10**12)
    game.record(None)
    assert tape.stat().st_size < 2000
    again = host_game()
    again.replay(tape)
    assert again.ticks == 10**12


def test_only_a_recording_is_replaced(tmp_path, tape):
    record_clock(tmp_path, tape)
    game = gm.load(tmp_path)
    with pytest.raises(gm.FileError, match="is not a recording"):
        game.record(tmp_path / "game.xml")
    assert (tmp_path / "game.xml").read_text().startswith("<game")
    game.record(tape)
    game.close()
    assert "\ndo " not in tape.read_text()
