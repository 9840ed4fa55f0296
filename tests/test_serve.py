"""`libgame serve`, as text players meet it over TLS."""

import contextlib
import random
import re
import shutil
import socket
import ssl
import stat
import time

import pytest

from serving import PASSWORD, PATIENCE, Server, connect

# Its player is quick, since a server plays in real time.
INN = """<game title="The Inn" size="320 200" player="hero">
  <page name="hall" title="The hall" size="320 200">
    <character name="hero" title="Hero" at="100 100" speed="5000"/>
    <character name="tom" title="Old Tom" at="110 100">
      <script>
        on talk:
            let word = ask "The word?"
            say "You said {word}."
      </script>
    </character>
    <item name="mug" at="104 100"/>
    <thing name="pit" at="100 104">
      <script>
        on click:
            remove player
      </script>
    </thing>
    <thing name="stairs" at="96 100">
      <script>
        on click:
            move player to landing
      </script>
    </thing>
  </page>
  <page name="loft" title="The loft" size="320 200"><spot name="landing" at="50 50"/></page>
</game>
"""


@pytest.fixture(scope="module")
def inn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inn")
    (folder / "game.xml").write_text(INN)
    (folder / "fr.po").write_text('msgid "mug"\nmsgstr "chope"\n')
    return folder


@pytest.fixture
def serve(cli, inn, tmp_path):
    with contextlib.ExitStack() as stack:
        yield lambda *options, game=inn: stack.enter_context(Server(cli, game, tmp_path / "data", *options))


@pytest.fixture(scope="module")
def shared(cli, inn, tmp_path_factory):
    """For tests that leave the world as it was."""
    with Server(cli, inn, tmp_path_factory.mktemp("data")) as server:
        yield server


def test_the_small_game_is_played_unchanged(serve, tiny):
    server = serve(game=tiny)
    ann, bob = server.register("ann"), server.register("Bob")
    assert ann.heard[2:4] == ["[welcome: ann]", "[page: The yard]"]
    ann.send("click rope"), bob.send("click rope")
    told = ann.do("inventory") + bob.do("inventory")
    assert told.count("[got: coil of rope]") == 1
    assert sum("coil of rope" in line for line in told if line.startswith("You carry")) == 1
    assert ann.do("say Hello # there", "who") == ["<ann> Hello # there", "[who: ann, Bob]"]
    assert bob.do() == ["<ann> Hello # there"]
    bob.send("QUIT")
    assert bob.rest() == ["[bye: you have quit]"]
    assert ann.do("who") == ["[who: ann]"]


def test_lines_sent_all_at_once_are_played_in_turn(serve):
    player = serve().connect()
    player.send(f"register ann {PASSWORD}", "# a comment", "", "click mug", "click stairs", "say up", "quit")
    assert player.rest()[2:] == [
        "[welcome: ann]",
        "[page: The hall]",
        "[got: mug]",
        "[page: The loft]",
        "<ann> up",
        "[bye: you have quit]",
    ]


def test_lines_are_played_after_their_sender_has_shut_its_side(serve):
    player = serve().connect()
    player.send(f"register ann {PASSWORD}", "wait 1", "click mug")
    socket.socket.shutdown(player.socket, socket.SHUT_WR)
    assert player.rest()[-2:] == ["[got: mug]", "[bye: you have hung up]"]


def test_one_whose_character_is_removed_may_come_back_with_a_new_one(serve):
    server = serve()
    ann = server.register("ann")
    ann.send("click mug", "click pit")
    assert ann.rest() == ["[got: mug]", "[bye: your character is no more]"]
    assert server.login("ann").do("inventory") == ["You carry nothing."]


def test_chat_goes_to_the_page_to_all_or_to_one(serve):
    server = serve()
    ann, bob, cy = (server.register(name) for name in ("ann", "Bob", "cy"))
    cy.do("click stairs")
    said = ["<ann> here", "<ann shouts> all", "<ann tells Bob> psst"]
    assert ann.do("say here", "shout all", "tell BOB psst") == said
    assert (bob.do(), cy.do()) == (said, said[1:2])
    assert ann.do("tell zed hi", "tell bob", "say") == [
        "[refused: nobody of that name is playing]",
        "[refused: there is nothing to say]",
        "[refused: write say TEXT]",
    ]
    assert "at most 500 characters" in ann.do("say " + "é" * 501)[0]


def test_what_was_told_outlasts_a_kill_and_a_stop(serve):
    first = serve()
    assert first.register("ann").do("click mug") == ["[got: mug]"]
    first.kill()
    second = serve()
    ann = second.login("ANN")
    assert "[welcome: ann]" in ann.heard
    assert "mug" in ann.do("inventory")[0]
    ann.do("click stairs")
    assert second.stop() == 0
    assert ann.rest() == ["[bye: the server is stopping]"]
    third = serve()
    assert "[page: The loft]" in third.login("ann").heard
    assert "looks like" in third.connect().enter("register", "a_nn")


def test_an_account_is_in_one_place_at_a_time(serve):
    server = serve()
    first = server.register("ann")
    first.do("click mug")
    assert server.connect().enter("login", "ann", "wrong") == "[refused: wrong name or password]"
    assert first.do("who") == ["[who: ann]"]
    second = server.login("ann")
    assert first.rest() == ["[bye: this account has logged in from another place]"]
    assert second.do("who", "inventory") == ["[who: ann]", "You carry: mug."]


def test_one_of_those_who_race_for_a_name_gets_it(shared):
    players = [shared.connect() for _ in range(8)]
    for number, player in enumerate(players):
        player.send(f"register {('Racer', 'racer', 'ra_cer')[number % 3]} word{number}")
    answers = [player.until("[welcome", "[refused")[-1] for player in players]
    assert sum(answer.startswith("[welcome") for answer in answers) == 1


def test_nothing_is_played_before_logging_in(shared):
    player = shared.connect()
    assert player.do()[0] == "The Inn"
    for line in ("look", "say hi", "who", "hunter2"):
        assert player.do(line) == ["[refused: first write login NAME PASSWORD, or register NAME PASSWORD]"]
    assert player.do("login ann") == ["[refused: write login NAME PASSWORD]"]
    assert player.enter("login", "hunter2") == "[refused: wrong name or password]"
    assert "hunter2" not in shared.log()
    assert "register NAME PASSWORD" in player.do("help")


def test_a_password_is_the_rest_of_its_line_and_is_kept_nowhere(shared):
    password = "two  words # ünd 'more'"
    shared.register("dee", password)
    assert shared.connect().enter("login", "dee", "two  words").startswith("[refused")
    shared.login("dee", password)
    assert password not in shared.log()
    assert not any(password.encode() in path.read_bytes() for path in shared.data.iterdir() if path.is_file())


def test_a_name_of_two_words_is_not_cut_short_in_silence(shared):
    player = shared.connect()
    assert "a name is one word" in player.enter("register", "Mary Jane", "secret")
    assert player.enter("register", "Mary", "Jane secret") == "[welcome: Mary]"
    assert "after it is your password" in player.do()[0]
    assert "after it is your password" in shared.register("peggy", "sue secret").heard[3]
    assert "password" not in shared.login("Mary", "Jane secret").heard[3]


def test_authors_commands_are_refused(shared, tmp_path):
    player = shared.register("eve")
    file = tmp_path / "written"
    for line in ("print 1", "expect true", "hash", f"save {file}", f"load {file}", f"shot {file}.png"):
        (answer,) = player.do(line)
        assert answer.startswith("[refused: ")
    assert list(tmp_path.iterdir()) == []
    verbs = [line.split()[0] for line in player.do("help")]
    assert {"say", "tell", "click", "quit"} <= set(verbs)
    assert not {"print", "save", "login"} & set(verbs)
    assert len(verbs) == len(set(verbs))


def test_each_player_has_their_own_language(shared):
    french, english = shared.register("fay"), shared.register("gus")
    assert "chope" in " ".join(french.do("language fr_CA", "look"))
    assert "chope" not in " ".join(english.do("look"))
    assert english.do("language ../fr") == ['[refused: this game has no translation "../fr"]']
    assert "mug" in " ".join(french.do("language", "look"))


@pytest.fixture(scope="module")
def any_script(shared):
    """Without the module that knows other scripts, names are ASCII."""
    answer = shared.connect().enter("register", "Zoë")
    if "A to Z" in answer:
        pytest.skip("this build has no names module")
    assert answer == "[welcome: Zoë]"


@pytest.mark.usefixtures("any_script")
def test_a_password_is_the_same_from_any_keyboard(cli, shared):
    shared.register("kai", "gro\u0308ßer\u00a0als je")
    player = shared.connect()
    player.send("\ufefflogin\u3000kai\u00a0größer als\tje\u00a0")
    assert player.until("[welcome", "[refused")[-1] == "[welcome: kai]"
    reset = cli(
        "admin", "password", "kai", "--password-file", "-", "--data", shared.data, input="cafe\u0301 noir\n"
    )
    assert reset.returncode == 0
    shared.login("kai", "café noir")


def test_a_name_cannot_pass_for_another(shared):
    shared.register("Molly"), shared.register("Ian")
    player = shared.connect()
    taken = ["molly", "MOLLY", "M0lly", "MoIIy", "Mo11y", "rnolly", "Molly_", "lan", "iAN"]
    games = ["Old_Tom", "oldtom", "T0M", "Hero", "mug"]
    servers = ["Server", "ADMlN", "_system_"]
    no_names = ["a-b", "<b>", "{x}", "x';--", "\x1b[2J", "a\u202eb", "x" * 25, "123"]
    for names, why in ((taken, "taken"), (games, "the game"), (servers, "reserved"), (no_names, "letter")):
        for name in names:
            assert re.fullmatch(rf"\[refused: .*{why}.*", player.enter("register", name)), name
    assert player.enter("register", "Mollie") == "[welcome: Mollie]"


@pytest.mark.usefixtures("any_script")
def test_nor_can_one_in_another_script(shared):
    shared.register("coco")
    player = shared.connect()
    cyrillic, mixed, wide = "\u0441\u043e\u0441\u043e", "p\u0430ul", "\uff43\uff4f\uff43\uff4f"
    for name in (cyrillic, mixed, wide, "co\u200dco", "\u3164", "ZOË", "b\u0301\u0301"):
        assert player.enter("register", name).startswith("[refused"), name
    assert player.enter("login", "zoe\u0308") == "[welcome: Zoë]"
    for name in ("Иван", "小明", "さくら", "محمد"):
        shared.register(name)


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        (b"\x1b[2Jred\x07", "?[2Jred?"),
        ("a\u009b1mb".encode(), "a?1mb"),
        ("a\u202eb\u2066c\u2028[got: gold]".encode(), "abc [got: gold]"),
        (b"a" + b" \t" * 90 + b"<bob> b", "a <bob> b"),
        (b"\xc3( \xfe", "?( ?"),
        (b"{player.x} <b>%s%n</b> '); --", "{player.x} <b>%s%n</b> '); --"),
        ("می\u200cخواهم 你好".encode(), "می\u200cخواهم 你好"),
    ],
)
def test_chat_stays_text(shared, typed, heard):
    name = "talker" + "".join(random.Random(typed).choices("abcdef", k=8))
    with shared.register(name) as player:
        player.socket.sendall(b"say " + typed + b"\r\n")
        assert player.do() == [f"<{name}> {heard}"]


def test_a_typed_answer_stays_text(shared):
    player = shared.register("hal")
    assert player.do("talk tom") == ["The word?"]
    player.send("answer {1 + 1}\x1b\u202e")
    assert player.until("You said")[-1] == "You said {1 + 1}?."


def test_telnet_is_declined_and_every_line_ending_is_taken(shared):
    player = shared.connect()
    player.do()
    will, wont, do, dont = (b"\xff" + bytes([verb]) for verb in range(251, 255))
    window_size = b"\xff\xfa\x1f\x00\x0d\xff\xff\x0a\xff\xf0"
    typed = will + b"\x1f" + do + b"\x01" + wont + b"\x18" + dont + b"\x03" + window_size
    typed += b"ping a\rping b\r\0ping c\npi\xff\xf1ng d\r\nping " + "eé".encode() + b"\x7fx\b\r\n"
    for byte in typed:
        player.socket.sendall(bytes([byte]))
    wanted = dont + b"\x1f" + wont + b"\x01" + b"".join(b"[pong: %c]\r\n" % word for word in b"abcde")
    with player.socket.makefile("rb") as stream:
        assert stream.read(len(wanted)) == wanted


def test_a_mud_client_is_asked_to_hide_one_line(shared):
    player = shared.connect()
    player.do()
    will, wont, do, dont = (b"\xff" + bytes([verb]) + b"\x01" for verb in range(251, 255))
    notice = will + b"Your next line will not be shown.\r\n"
    with player.socket.makefile("rb") as stream:
        for typed, wanted in [
            (b"hide\r\n", notice),
            (dont + b"ping declined\r\n", b"[pong: declined]\r\n"),
            (b"HIDE\r\n", notice),
            (
                do + f"register shy {PASSWORD}\r\n".encode(),
                wont + b"\r\n[welcome: shy]\r\n[page: The hall]\r\n",
            ),
            (dont + b"hide\r\n", b"[refused: you are shy already]\r\n"),
        ]:
            player.socket.sendall(typed)
            assert stream.read(len(wanted)) == wanted


def test_random_bytes_harm_nobody(shared):
    rng = random.Random(9)
    words = [b"say ", b"use ", b"walk ", b"choose ", b"tell ", b"\r\n", b'"', b"#", b" on ", b"mug", b"\xff"]
    player = shared.register("ida")
    noise = b"".join(rng.choice(words) if rng.random() < 0.7 else rng.randbytes(3) for _ in range(3000))
    player.socket.sendall(noise + b"\r\n\xff\xf0\xff\xf0\r\nping end\r\n")
    heard = b""
    while not heard.endswith(b"[pong: end]\r\n"):
        heard += (more := player.socket.recv(65536))
        assert more
    text = re.sub(b"(?s)\xff[\xfc\xfe].", b"", heard).decode().replace("\r\n", "")
    assert not re.search("[\0-\x1f\x7f-\x9f]", text)


# Limits


def test_a_long_line_is_refused_and_the_next_is_taken(serve):
    player = serve("--max-message", 256).register("ann")
    longest = "say " + "x" * 252
    assert player.do(longest) == [f"<ann> {longest[4:]}"]
    for line in (longest + "x", longest * 40):
        assert player.do(line) == ["[refused: a line may have at most 256 bytes]"]


def test_a_player_cannot_shut_themself_out_for_long(shared):
    refusal = "[refused: on a server, give at most 60 seconds]"
    assert shared.register("jo").do("wait 61", "wait 1000000") == [refusal] * 2


def test_commands_past_the_rate_wait_and_none_is_lost(serve):
    server = serve("--max-rate", 20)
    hasty, other = server.connect(), server.connect()
    began = time.monotonic()
    hasty.send(*(f"ping x{number}" for number in range(60)))
    other.do()
    assert hasty.until("[pong: x59]")[2:] == [f"[pong: x{number}]" for number in range(60)]
    assert time.monotonic() - began > 0.9


def test_chat_past_the_rate_is_refused(serve):
    server = serve("--max-chat", 1)
    ann, bob = server.register("ann"), server.register("bob")
    assert ann.do("say a", "say b") == ["<ann> a", "[refused: you are talking too fast; wait a little]"]
    assert bob.do("say c") == ["<ann> a", "<bob> c"]
    assert "too fast" in server.login("ann").do("say d")[0]


def test_a_throttle_lets_go_again(serve):
    ann = serve("--max-chat", 600).register("ann")
    assert any("too fast" in ann.do(*["shout a"] * 50)[-1] for _ in range(100))
    assert any(ann.do("wait 0.1", "say b") == ["<ann> b"] for _ in range(100))


def test_wrong_passwords_are_throttled_without_locking_others_out(serve):
    server = serve("--max-logins", 1)
    server.register("ann"), server.register("bob")
    guessers = [server.connect() for _ in range(5)]
    for number, guesser in enumerate(guessers):
        guesser.send(f"login ann guess{number}")
    answers = [guesser.until("[refused")[-1] for guesser in guessers]
    assert answers.count("[refused: wrong name or password]") == 1
    assert "too many tries" in server.connect().enter("login", "Ann")
    server.login("bob")
    assert ["too many" in guessers[0].enter("login", name) for name in "xyz"] == [False, False, True]


def test_those_who_do_not_log_in_are_closed(serve):
    server = serve("--login-seconds", 2)
    host, port = server.address.split(":")
    with (
        socket.create_connection((host, int(port)), PATIENCE) as mute,
        connect(server.address, "libgame/1") as binary,
    ):
        assert server.connect().rest()[-1] == "[bye: the time to log in is over]"
        assert mute.recv(1) == b""
        assert b"the time to log in is over" in binary.recv(4096)


def test_connections_past_the_limit_are_turned_away(serve):
    server = serve("--max-connections", 2)
    ann, bob = server.register("ann"), server.register("bob")
    with pytest.raises((ssl.SSLError, ConnectionError)):
        server.connect()
    assert ann.do("who") == bob.do("who") == ["[who: ann, bob]"]


def test_one_who_never_reads_is_dropped_and_holds_up_nobody(serve):
    server = serve("--max-chat", 1000000, "--max-rate", 1000000)
    ann, _deaf = server.register("ann"), server.register("deaf")
    for _ in range(1000):
        if ann.do(*["say " + "\U0001f514" * 500] * 20, "who")[-1] == "[who: ann]":
            return
    pytest.fail("40 MB were sent to one who reads nothing")


def test_a_closed_server_takes_only_its_old_accounts(serve):
    first = serve()
    first.register("ann"), first.stop()
    second = serve("--closed")
    assert second.connect().enter("register", "bob") == "[refused: this server takes no new accounts]"
    second.login("ann")


# Starting


def test_it_keeps_to_loopback_and_to_the_users_folder_unless_told(cli, inn, user_data):
    with cli.start("serve", inn, "--listen", ":0") as process:
        try:
            assert re.fullmatch(r"listening on 127\.0\.0\.1:\d+\n", process.stdout.readline())
        finally:
            process.terminate()
    assert process.returncode == 0
    folder = user_data / "libgame/The_Inn/server"
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert (folder / "world.db").exists()


def test_what_keeps_it_from_starting_is_named(cli, shared, inn, tmp_path):
    def fault(game, listen, data):
        result = cli("serve", game, "--listen", listen, "--data", data)
        assert (result.returncode, result.stdout) == (1, "")
        return result.stderr

    assert shared.address in fault(inn, shared.address, tmp_path / "a")
    assert str(shared.data) in fault(inn, "127.0.0.1:0", shared.data)
    assert "game.xml" in fault(inn, "127.0.0.1:0", inn / "game.xml")
    assert "127.0.0.1:port" in fault(inn, "127.0.0.1:port", tmp_path / "a")
    empty = shutil.copytree(inn, tmp_path / "empty")
    (empty / "game.xml").write_text(INN.replace(' player="hero"', ""))
    assert "this game has none" in fault(empty, "127.0.0.1:0", tmp_path / "b")
    assert cli("serve", inn, "--max-rate", 0).returncode == 2
