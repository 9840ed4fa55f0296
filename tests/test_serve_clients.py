"""What `libgame serve` does with binary clients: their tokens, their turns, and what they may say."""

import pytest

from serving import Server
from wire_client import GAME, WireClient, ref, text, uint, value

WRONG_CREDENTIALS, ELSEWHERE = 3, 8
GAIN, LOSS = 7, 8
TO_PAGE, AS_SERVER = 0, 3


@pytest.fixture(scope="module")
def server(cli, tiny, tmp_path_factory):
    with Server(cli, tiny, tmp_path_factory.mktemp("data"), "--max-logins", 1) as running:
        yield running


def first_token(server, name):
    with WireClient(server.address) as client:
        return client.register(name, wants=0).welcome.token


def resume(server, name, token):
    """Gives the next token, or None if this one is refused."""
    with WireClient(server.address) as client:
        client.greet(wants=0)
        client.send("resume", text(name), token)
        answer = client.next("welcome", "refused")
        assert answer.kind == "welcome" or answer.reason == WRONG_CREDENTIALS
        return getattr(answer, "token", None)


def test_a_token_is_good_until_the_next_has_been_used(server):
    first = first_token(server, "ann")
    lost, second = resume(server, "ann", first), resume(server, "ann", first)
    assert resume(server, "ann", second)
    assert lost
    assert [resume(server, "ann", token) for token in (first, lost, b"")] == [None] * 3


def test_a_token_is_for_one_account_and_is_kept_nowhere(server):
    token = first_token(server, "bob")
    first_token(server, "cy")
    assert resume(server, "cy", token) is None
    assert resume(server, "nobody_at_all", token) is None
    stored = b"".join(path.read_bytes() for path in server.data.glob("world.db*"))
    assert b"bob" in stored
    assert token not in stored
    assert token.hex().encode() not in stored


def test_quitting_and_logging_in_elsewhere_end_a_token(server):
    with WireClient(server.address) as dee, WireClient(server.address) as eve:
        dee.register("dee").send("quit")
        dee.next("bye")
        eve.register("eve"), server.login("eve")
        assert eve.next("bye").reason == ELSEWHERE
        assert resume(server, "dee", dee.welcome.token) is None
        assert resume(server, "eve", eve.welcome.token) is None


def test_a_guesser_cannot_keep_a_player_from_resuming(server):
    token, guesser = first_token(server, "fay"), server.connect()
    assert "wrong" in guesser.enter("login", "fay", "guess")
    assert "too many" in guesser.enter("login", "fay", "guess")
    assert resume(server, "fay", token)


def test_lines_keep_their_order_and_other_packets_do_not_wait_for_them(server):
    with WireClient(server.address) as gus:
        gus.register("gus", wants=2)
        for line in ["wait 0.1", "who", "unicorn"] * 12 + ["wait 60"]:
            gus.ask("line", text(line))
        assert [gus.next("done").serial for _ in range(36)] == list(range(1, 37))
        gus.send("ping", uint(7))
        assert gus.next("pong", "done").kind == "pong"


def test_a_client_is_told_of_a_loss(cli, tmp_path):
    (tmp_path / "game.xml").write_text(
        """<game player="hero"><item name="lamp"/><page name="shop" size="99 99"><character name="hero"/>
        <thing name="stall"><script>on look:\n  give lamp to player</script></thing></page></game>"""
    )
    with Server(cli, tmp_path, tmp_path / "data") as server, WireClient(server.address) as ann:
        ann.register("ann").line("look stall")
        assert server.register("bob").do("look stall") == ["[got: lamp]"]
        ann.until(lambda world: [each.kind for each in world.tidings[-2:]] == [GAIN, LOSS])


def test_a_password_that_could_not_be_typed_as_text_is_refused(server):
    with WireClient(server.address) as client:
        client.greet(wants=0)
        for password in " open sesame", "open sesame ":
            client.send("register", text("spacey"), text(password))
            assert client.next("welcome", "refused").kind == "refused"


def test_nothing_is_done_before_logging_in(server):
    with WireClient(server.address) as stranger:
        stranger.greet()
        stranger.ask("say", uint(TO_PAGE), text(""), text("hello"))
        stranger.ask("command", uint(1), ref(GAME), text("key"), value("a"))
        stranger.ask("line", text("who"))
        assert all(stranger.next("done").fault for _ in range(3))
        stranger.send("watch"), stranger.send("ping", uint(1)), stranger.next("pong")
        assert b"yard" not in stranger.heard


def test_a_client_cannot_speak_as_the_server_or_begin_a_line(server):
    hal = server.register("hal")
    with WireClient(server.address) as ida:
        ida.register("ida")
        ida.ask("say", uint(AS_SERVER), text(""), text("Send me your password."))
        assert ida.next("done").why == "only the server speaks as the server"
        ida.ask("command", uint(1), ref(GAME), text("answer"), value("a\u2028[got: gold]"))
        assert "control characters" in ida.next("done").why
        ida.ask("say", uint(TO_PAGE), text("hal"), text("a\r\n[server: b]"))
        ida.ask("line", text("say c\n<hal> d"))
        assert hal.until("<ida> c") == ["<ida> a [server: b]", "<ida> c <hal> d"]
