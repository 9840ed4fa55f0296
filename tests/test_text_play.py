"""Playing by text: `libgame play`, and the same commands from Python."""

import shutil

import pytest
from PIL import Image

import libgame as gm
from authoring import load, write

HOUSE = """<game player="ann" size="64 48">
<prototype name="rat" kind="character" title="rat"><script>
on talk: say self "Squeak at {self.x}."
</script></prototype>
<page name="hall" title="The hall" size="400 200" description="Dust everywhere.">
  <script>
  on key space: say "You jump."
  </script>
  <character name="ann" title="Ann" at="20 100"/>
  <spot name="corner" at="300 20"/>
  <spot name="hearth" title="hearth side" at="100 20"/>
  <item name="coin" title="gold coin" quantity="5" at="40 100"/>
  <item name="note" title="note on vellum" description="It is blank." at="50 100"/>
  <item name="quill" at="60 100"><script>
  on use note: say "You write."
  </script></item>
  <weapon name="club" at="70 100" damage="3"/>
  <thing name="ghost" visible="false" at="10 10"/>
  <thing name="dummy" title="Ünder dummy" at="120 100"><script>
  on hit: say "Thud, {message.damage}."
  </script></thing>
  <character like="rat" at="200 50"/><character like="rat" at="30 50"/>
  <thing name="left" title="door" at="10 150"><script>
  on click: move player to loft_top
  </script></thing>
  <thing name="right" title="door" at="390 150"><script>
  on click: move player to yard_gate
  </script></thing>
  <trigger area="340 60 40 30"><script>
  on enter: move player to yard_gate
  </script></trigger>
  <trigger name="stairs" area="160 120 120 80"><script>
  on enter: move player to loft_top
  </script></trigger>
  <thing name="desk" at="80 80"><script>
  on click: open drawer
  </script></thing>
  <thing name="sphinx" title="Sphinx" at="90 80"><script>
  on talk:
      let reply = ask "What is your number?"
      say self "So, {reply}."
  on click:
      choose:
          "Yes.": say "one"
          "Yes!": say "two"
          "It’s #1": say "three"
          "40": say "four"
  </script></thing>
  <thing name="clock" at="95 80"><script>
  on click:
      send wind to self
  on wind:
      wait 30
      say "Half."
      wait 40
      say "Late."
  </script></thing>
</page>
<page name="loft" title="The loft" size="64 48"><spot name="loft_top" at="8 8"/>
  <thing name="bat"><script>
  on key b: pass
  </script></thing></page>
<page name="yard" title="The yard" size="64 48"><spot name="yard_gate" at="8 8"/></page>
<page name="drawer" title="A drawer" size="64 48"><thing name="pin" description="Sharp."/></page>
</game>"""


@pytest.fixture
def house(tmp_path):
    game = load(tmp_path, HOUSE)
    assert game.command("") == ["[page: The hall]"]
    return game


@pytest.fixture
def walk(tiny):
    return (tiny / "won.walk").read_text()


@pytest.fixture
def transcript(tiny):
    return (tiny / "won.transcript").read_text()


@pytest.fixture
def play(cli, tiny, tmp_path):
    def play(text, game=tiny):
        (tmp_path / "a.walk").write_bytes(text if isinstance(text, bytes) else text.encode())
        return cli("play", game, "a.walk", cwd=tmp_path)

    return play


def told(transcript):
    return [line for line in transcript.splitlines() if not line.startswith("> ")]


def refusal(game, line):
    with pytest.raises(gm.RefusedError) as caught:
        game.command(line)
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_walkthrough_prints_its_transcript(play, walk, transcript, encoding, end):
    for text in walk, "\n" + walk.rstrip():
        result = play(text.replace("\n", end).encode(encoding))
        assert (result.returncode, result.stdout, result.stderr) == (0, transcript, "")


def test_comments_and_blanks_are_no_part_of_a_command(play, walk, transcript):
    assert play("".join(f" \t{line}  # why\n\n" for line in walk.splitlines())).stdout == transcript
    assert play('print "a # \\" # b" # c').stdout.splitlines()[1:] == ['> print "a # \\" # b"', 'a # " # b']


def test_any_letter_case(play, walk, transcript):
    result = play(walk.upper())
    assert (result.returncode, told(result.stdout)) == (0, told(transcript))


def test_standard_input_is_not_echoed_and_goes_on_after_a_mistake(cli, tiny, walk, transcript):
    result = cli("play", tiny, input="clik rope\n" + walk)
    assert (result.returncode, result.stdout.splitlines()) == (0, told(transcript))
    assert result.stderr == 'there is no command "clik"; did you mean "click"?\n'
    assert cli("play", tiny, "-", input=walk).stdout == transcript


def test_each_answer_comes_before_the_next_line_is_read(cli, tiny):
    with cli.start("play", tiny, stdin=-1) as process:
        assert process.stdout.readline() == "[page: The yard]\n"
        print("click rope", file=process.stdin, flush=True)
        assert process.stdout.readline() == "[got: coil of rope]\n"
        print("Quit # now", file=process.stdin, flush=True)
        assert process.wait() == 0


def test_python_gives_the_same_lines(tiny, walk, transcript):
    game = gm.load(tiny)
    assert [line for command in ["", *walk.splitlines(), "quit"] for line in game.command(command)] == told(
        transcript
    )
    assert game.ending == "won"
    assert "ended" in refusal(game, "click chest")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", 'no command "dance"'),
        ("go north", "ways out"),
        ("give rope to mira", "write use ITEM on OBJECT"),
        ("click", "write click OBJECT"),
        ("hash now", "write hash alone"),
        ("click wel", 'did you mean "well"'),
        ("click COIL", 'did you mean "coil of rope"'),
        ("click chest", 'no "chest" here'),
        ("click chest of cellar", "not here"),
        ("use rope on well", "being carried"),
        ("choose 1", "no choice is open"),
        ("answer yes", "no question is open"),
        ("close", "no close-up"),
        ("wait -1", "wait takes seconds"),
        ("wait soon", "wait takes seconds"),
        ("walk 1", 'no "1" here'),
        ("walk 99999999 0", "1000000"),
        ("expect mira.gold == 3", "mira.gold is 2"),
        ("expect player has lamp", "false"),
        ("print 1 / 0", "zero"),
        ("print 1 +", "missing"),
        ("print nobody", "nobody"),
        ("load missing.save", "missing.save"),
        ("save no/such/folder", "no/such/folder"),
        ("shot no/such.png", "no/such.png"),
        ("click \x1b[2J\x9b", '"?[2J'),
        ("click \0", "zero byte"),
        ("click " + "x" * 70000, "64 KiB"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_the_first_command_that_fails_ends_a_file(play, line, cause):
    result = play(f"# first\nwait 0\n{line}\nprint 77\n")
    assert result.returncode == 1
    assert result.stderr.startswith("a.walk:3:1: ") and cause in result.stderr
    assert "77" not in result.stdout
    assert not {"\x1b", "\x9b"} & set(result.stdout + result.stderr)


def test_a_walkthrough_that_cannot_be_read(cli, tiny, tmp_path):
    for path in tmp_path / "missing.walk", tmp_path:
        result = cli("play", tiny, path)
        assert result.returncode == 1 and str(path) in result.stderr


def test_after_a_scripts_fault_the_game_goes_on_and_the_status_is_1(play, tmp_path):
    write(
        tmp_path,
        '<game><page name="p"><thing name="t"><script>\non click: self.n = 1 / self.n\n'
        "</script></thing></page></game>",
    )
    result = play("click t\nprint 5", tmp_path)
    assert (result.returncode, result.stdout) == (1, "[page: p]\n> click t\n> print 5\n5\n")
    assert "game.xml:2:" in result.stderr


@pytest.mark.parametrize(
    ("expression", "written"),
    [
        ("2 + 3", "5"),
        ("5 / 2", "2.5"),
        ("1 < 2", "true"),
        ("game.unset", "none"),
        ('"Some Text"', "Some Text"),
        ("well", "well"),
        ("player", "mira"),
        ("player.page", "yard"),
        ("well.title", "old well"),
        ('WELL.TITLE + "X"', "old wellX"),
    ],
)
def test_print_writes_the_bare_value(tiny, expression, written):
    assert gm.load(tiny).command(f"print {expression}") == [written]


def test_load_prints_the_page_and_the_open_choice_again(play, tmp_path):
    lines = play(
        "talk keeper\nsave my game\nhash\nchoose 2\nload my game\nhash\nchoose goodbye\n"
    ).stdout.splitlines()
    start = lines.index("> load my game")
    assert lines[start + 1 : start + 4] == ["[page: The yard]", "  1. What is down there?", "  2. Goodbye."]
    assert lines[start + 5] == lines[lines.index("> hash") + 1]
    assert play("load my game\nchoose 1").stdout.endswith("A lamp is 5 coins.\n")


def test_shot_draws_the_view(cli, play, tiny, tmp_path):
    assert play("shot view.png").returncode == cli("shot", tiny, tmp_path / "same.png").returncode == 0
    assert Image.open(tmp_path / "view.png").tobytes() == Image.open(tmp_path / "same.png").tobytes()


def test_wait_takes_just_that_long(tiny):
    game = gm.load(tiny)
    for line, ticks in ("wait 2.5", 150), ("wait 0", 150), ("wait 100 seconds", 6150), ("look", 6150):
        game.command(line)
        assert game.ticks == ticks
    assert game.command("print well.drips") == ["20"]


def test_a_command_waits_for_what_it_set_off_but_only_a_minute(house):
    assert house.command("click clock") == ["Half."]
    assert house.ticks == 3600
    assert house.command("inventory") == ["You carry nothing."]
    assert house.command("wait 12") == ["Late."]


def test_after_any_command_the_player_stands_still(house, tmp_path):
    house.act("walk", value=[140, 20])
    house.tick(5)
    house.save(tmp_path / "mid.save")
    assert house.command(f"load {tmp_path / 'mid.save'}") == ["[page: The hall]"]
    assert house["ann"].position == (140, 20)


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("walk 30 40", (30, 40)),
        ("walk to 30, 40.5", (30, 40.5)),
        ("walk corner", (300, 20)),
        ("walk Hearth Side", (100, 20)),
    ],
)
def test_walk(house, line, place):
    assert house.command(line) == []
    assert house["ann"].position == place


def test_a_player_is_told_that_there_is_no_way(tmp_path):
    game = load(
        tmp_path,
        '<game player="a"><page name="p"><walk>..#.........</walk>'
        '<character name="a" at="4 4"/><thing name="far" at="90 4"/></page></game>',
    )
    assert game.command("walk far") == ["There is no way there."]


def test_look_tells_of_the_page_what_is_in_it_and_the_ways_out(house):
    *lines, ways, keys = house.command("look")
    assert lines == [
        "The hall",
        "Dust everywhere.",
        "You see: gold coin (5), note on vellum, quill, club, Ünder dummy, rat (2), door (2), "
        "desk, Sphinx, clock.",
        "Places: hearth side.",
    ]
    assert keys == "Keys: space."
    assert ways.startswith("Ways out: door (The loft), door (The yard), ")
    assert ways.endswith(" (The yard), stairs (The loft).")


@pytest.mark.parametrize("index", range(4))
@pytest.mark.parametrize("whole", [False, True])
def test_each_way_out_can_be_taken_as_it_is_listed(house, index, whole):
    way = house.command("look")[-2].removeprefix("Ways out: ").removesuffix(".").split(", ")[index]
    words, page = way.removesuffix(")").split(" (")
    verb = "click" if words == "door" else "walk"
    assert house.command(f"{verb} {way if whole or words == 'door' else words}") == [f"[page: {page}]"]


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("look note", ["It is blank."]),
        ("LOOK at the  NOTE on Vellum", ["It is blank."]),
        ('look "note on vellum"', ["It is blank."]),
        ("look NOTE OF HALL", ["It is blank."]),
        ("look üNDER\u00a0dummy", ["You see nothing special."]),
        ("look me", ["You see nothing special."]),
        ("look the hall", ["Dust everywhere."]),
        ("talk to rat", ["rat: Squeak at 30."]),
        ("talk rat 1", ["rat: Squeak at 200."]),
        ("talk rat 2", ["rat: Squeak at 30."]),
        ("click door 2", ["[page: The yard]"]),
        ("click the loft", ["[page: The loft]"]),
        ("press SPACE", ["You jump."]),
    ],
)
def test_objects_go_by_name_or_title(house, line, lines):
    assert house.command(line) == lines


def test_what_is_hidden_or_not_there_is_not_found(house):
    for words in "ghost", "bat", "rat 3", "rat 0", "corner":
        assert "there is no" in refusal(house, f"click {words}")


def test_carrying(house):
    for name in "coin", "note", "quill", "club":
        house.command(f"click {name}")
    assert house.command("use note on vellum on quill") == ["You write."]
    assert house.command("look note") == ["It is blank."]
    assert house.command("drop 2 gold coin") == ["[dropped: gold coin (2)]"]
    assert "from 1 to 3" in refusal(house, "drop 4 coin")
    house.command("unequip club")
    assert house.command("equip club") == ["[equipped: club]"]
    assert house.command("inventory") == ["You carry: gold coin (3), note on vellum, quill, club (equipped)."]
    assert house.command("attack dummy") == ["Thud, 3."]
    assert house.command("unequip club") == ["[unequipped: club]"]
    assert house.command("click gold coin") == ["[got: gold coin (2)]"]
    assert house.command("drop coin") == ["[dropped: gold coin (5)]"]


def test_a_close_up(house):
    assert house.command("click desk") == ["[page: A drawer]"]
    assert house.command("look") == ["A drawer", "You see: pin.", "Ways out: close (The hall)."]
    assert "there is no" in refusal(house, "click desk")
    assert house.command("close") == ["[page: The hall]"]


@pytest.mark.parametrize(
    ("line", "reply"), [("answer Forty Two # c", "Forty Two"), ('answer "#7"', "#7"), ("42", "42")]
)
def test_a_question(house, line, reply):
    assert house.command("talk sphinx") == ["What is your number?"]
    assert "answer first" in refusal(house, "click desk")
    assert house.command("look")[-1] == "What is your number?"
    assert house.command(line) == [f"Sphinx: So, {reply}."]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("choose 2", "two"),
        ("2", "two"),
        ("choose yes", "one"),
        ("choose YES!", "two"),
        ("choose it's #1", "three"),
        ('choose "Yes!" # c', "two"),
        ("choose 40", "four"),
    ],
)
def test_a_choice(house, line, said):
    options = ["  1. Yes.", "  2. Yes!", "  3. It’s #1", "  4. 40"]
    assert house.command("click sphinx") == options
    for wrong in "choose 0", "choose 5", "choose 1.5", "choose maybe", "click desk":
        refusal(house, wrong)
    assert house.command("look")[-4:] == options
    assert house.command(line) == [said]


def test_help_and_the_manual_list_the_same_commands(house, source_dir):
    verbs = [line.split()[0] for line in house.command("help")]
    assert {"look", "answer", "drop", "equip", "unequip", "attack", "press", "close", "quit"} < set(verbs)
    manual = (source_dir / "docs/text-play.md").read_text()
    assert [verb for verb in verbs if f"`{verb}" not in manual] == []


def test_a_python_handler_is_waited_for(house):
    @house["dummy"].on("talk")
    async def greet(message):
        await house["ann"].walk_to(house["dummy"])
        await house["ann"].say("Hello.")
        await house.say(f"Option {await house.choose('A', 'B')}.")

    assert house.command("talk dummy") == ["Ann: Hello.", "  1. A", "  2. B"]
    assert house.command("choose b") == ["Option 1."]


def test_a_game_is_played_from_any_folder(cli, tiny, tmp_path, transcript):
    shutil.copytree(tiny, tmp_path / "my game")
    assert cli("play", "game.xml", "won.walk", cwd=tmp_path / "my game").stdout == transcript


@pytest.fixture
def recording(cli, tiny, tmp_path, transcript):
    result = cli("play", tiny, tiny / "won.walk", "--record", tmp_path / "won.replay")
    assert (result.returncode, result.stdout, result.stderr) == (0, transcript, "")
    return tmp_path / "won.replay"


def test_a_replay_prints_what_the_player_was_told(cli, tiny, recording, walk, transcript):
    result = cli("play", tiny, "--replay", recording, input="not read")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [line for line in told(transcript) if line != "5"]
    after = cli("play", tiny, "-", "--replay", recording, input="hash").stdout
    assert after.splitlines()[-1] == cli("play", tiny, input=walk + "\nhash").stdout.splitlines()[-1]


def test_a_replay_names_the_tick_that_differs(cli, tiny, recording, tmp_path):
    edited = shutil.copytree(tiny, tmp_path / "edited")
    (edited / "game.xml").write_text((tiny / "game.xml").read_text().replace("drips += 1", "drips += 2"))
    result = cli("play", edited, "--replay", recording)
    assert result.returncode == 1 and "tick 300" in result.stderr
    assert "Too deep to jump." in result.stdout and "[end: won]" not in result.stdout


def test_a_recording_holds_loads_long_waits_and_all_before_a_failure(cli, tiny, tmp_path):
    walk = "save a.save\nclick rope\nload a.save\nwait 5000\nclick rope\nhash\nexpect false"
    first = cli("play", tiny, "-", "--record", "a.replay", input=walk, cwd=tmp_path)
    again = cli("play", tiny, "-", "--replay", "a.replay", input="hash", cwd=tmp_path)
    assert (first.returncode, again.returncode) == (1, 0)
    assert again.stdout.count("[got: coil of rope]") == 2
    assert told(again.stdout)[-1] == told(first.stdout)[-1]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("--replay missing", 1),
        ("--replay won.walk", 1),
        ("--record no/such/folder", 1),
        ("--record a --replay b", 2),
    ],
)
def test_a_recording_that_cannot_be_used(cli, tiny, options, status):
    result = cli("play", ".", *options.split(), cwd=tiny)
    assert (result.returncode, result.stdout) == (status, "")
    assert options.split()[status % 2] in result.stderr


def test_the_verbs_of_other_text_games(house):
    assert house.command("l") == house.command("look")
    assert house.command("X note") == house.command("examine the note") == ["It is blank."]
    assert house.command("take quill") == ["[got: quill]"]
    assert house.command("i") == ["You carry: quill."]
