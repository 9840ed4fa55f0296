"""What a server allows each address. Other loopback addresses stand for other machines."""

import contextlib
import socket
import ssl
import time

import pytest

from serving import PASSWORD, PATIENCE, Server

HERE, THERE, YONDER = "127.0.0.1", "127.0.0.2", "127.0.0.3"


@pytest.fixture
def serve(cli, tiny, tmp_path):
    with socket.socket() as probe:
        try:
            probe.bind((THERE, 0))
        except OSError:
            pytest.skip("this system has only one loopback address")
    with contextlib.ExitStack() as stack:
        yield lambda *options: stack.enter_context(Server(cli, tiny, tmp_path / "data", *options))


def is_let_in(server, source):
    try:
        return bool(server.connect(source).do())
    except (ssl.SSLError, ConnectionError):
        return False


def test_an_address_has_only_so_many_connections_at_a_time(serve):
    server = serve("--max-per-address", 2)
    first = server.connect(THERE)
    assert [is_let_in(server, THERE) for _ in range(3)] == [True, False, False]
    assert all(is_let_in(server, source) for source in [YONDER] * 2 + [HERE] * 3)
    first.close()
    deadline = time.monotonic() + PATIENCE
    while not is_let_in(server, THERE):
        assert time.monotonic() < deadline, "its place was never given back"
        time.sleep(0.01)
    assert not is_let_in(server, THERE)


def test_an_address_makes_only_so_many_accounts(serve):
    server = serve("--max-logins", 1)
    assert server.connect(THERE).enter("register", "ann") == "[welcome: ann]"
    assert "too many tries" in server.connect(THERE).enter("register", "bob")
    assert server.connect(THERE).enter("login", "ann") == "[welcome: ann]"
    assert server.connect(YONDER).enter("register", "bob") == "[welcome: bob]"
    server.register("cyd"), server.register("dov")


def test_an_address_logs_in_only_so_often(serve):
    server = serve("--max-logins", 1, "--max-per-address", 100)
    server.register("ann")
    answers = (server.connect(THERE).enter("login", "ann") for _ in range(50))
    assert all(next(answers) == "[welcome: ann]" for _ in range(10))
    assert any("too many tries" in answer for answer in answers)
    assert server.connect(YONDER).enter("login", "ann") == "[welcome: ann]"


def test_a_guesser_does_not_lock_out_the_owner_elsewhere(serve):
    server = serve("--max-logins", 1)
    server.register("ann")
    guesser = server.connect(THERE)
    assert guesser.enter("login", "ann", "guess") == "[refused: wrong name or password]"
    assert "too many tries" in guesser.enter("login", "ann", PASSWORD)
    assert server.connect(YONDER).enter("login", "ann") == "[welcome: ann]"


def test_guesses_at_one_account_from_many_addresses_add_up(serve):
    server = serve("--max-logins", 1)
    server.register("ann"), server.register("bob")
    answers = (server.connect(f"127.0.0.{n}").enter("login", "ann", "guess") for n in range(10, 60))
    assert all("wrong name" in next(answers) for _ in range(10))
    assert any("too many tries" in answer for answer in answers)
    assert server.connect(THERE).enter("login", "bob") == "[welcome: bob]"


def test_a_weak_password_is_taken_only_from_the_servers_machine(serve):
    server = serve()
    player = server.connect(THERE)
    for weak in "1234567", "größer7":
        assert (
            player.enter("register", "annabelle", weak)
            == "[refused: choose a password of at least 8 characters]"
        )
    assert "not your name" in player.enter("register", "annabelle", "AnnaBelle")
    assert player.enter("register", "annabelle", "größer78") == "[welcome: annabelle]"
    server.register("bob", "x")
    assert server.connect(THERE).enter("login", "bob", "x") == "[welcome: bob]"
