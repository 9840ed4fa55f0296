"""`libgame join --text` and `libgame swarm`."""

import json
import os
import socket
import subprocess
import termios

import pytest

from online import Visitor
from proxying import Proxy
from serving import PASSWORD, Server


@pytest.fixture
def server(cli, tiny, tmp_path):
    with Server(cli, tiny, tmp_path / "data") as server:
        yield server


def read_until(stream, start):
    lines = [stream.readline()]
    while not lines[-1].startswith(start):
        assert lines[-1], f"no {start} after {lines}"
        lines.append(stream.readline())
    return lines


def test_a_walkthrough_prints_what_play_does(cli, tiny, server, tmp_path):
    steps = "# Far enough.\nCLICK rope  # it lies near\ninventory\nlook rope\n"
    (tmp_path / "alone.walk").write_text(steps)
    (tmp_path / "shared.walk").write_text(f"register ann {PASSWORD}\n{steps}", encoding="utf-16")
    alone, shared = (
        cli("play", tiny, tmp_path / "alone.walk"),
        cli("join", "--text", server.address, tmp_path / "shared.walk"),
    )
    assert (shared.returncode, shared.stderr) == (0, "")
    assert shared.stdout == f"> register ann {PASSWORD}\n[welcome: ann]\n{alone.stdout}"


@pytest.mark.parametrize("line", ["click moon", "print 1", "login ann nonsense"])
def test_the_first_failure_ends_a_walkthrough(cli, server, line):
    done = cli("join", "--text", server.address, "-", input=f"register ann {PASSWORD}\n{line}\nlook\n")
    assert done.returncode == 1 and done.stderr.startswith("<stdin>:2:1: ")
    assert done.stdout.endswith(f"> {line}\n")


def test_by_hand_play_goes_on_after_a_failure(cli, server):
    typed = f"look\r\nlogin ann {PASSWORD}\r\nregister ann {PASSWORD}\r\nsay hello\r\nquit\r\nsay more\r\n"
    done = cli("join", "--text", server.address, input=typed)
    lines = done.stdout.splitlines()
    assert done.returncode == 0 and lines[0].startswith("[refused: ")
    assert lines[1:] == ["[welcome: ann]", "[page: The yard]", "<ann> hello"]


def test_by_hand_each_refusal_is_said_once(cli, server):
    done = cli("join", "--text", server.address, input=f"login ann {PASSWORD}\nlook\n")
    assert done.stdout == "[refused: wrong name or password]\n"
    assert done.stderr == "first write login NAME PASSWORD, or register NAME PASSWORD\n"


def test_a_refused_login_in_a_walkthrough_names_its_line(cli, server):
    done = cli("join", "--text", server.address, "-", input=f"login ann {PASSWORD}\n")
    assert (done.returncode, done.stderr) == (1, "<stdin>:1:1: wrong name or password\n")


def test_a_window_empties_a_refused_password(server, tmp_path):
    server.register("ann")
    with Visitor(server.address, tmp_path / "cache") as ann:
        ann.fill("ann", "not the password")
        ann.until(lambda: ann.text("lobby.cause"))
        assert (ann.text("lobby.name"), ann.text("lobby.password")) == ("ann", "")
        ann.window.type(PASSWORD)
        ann.press("return")
        ann.until(lambda: ann.in_play)


def test_a_terminal_hides_the_line_after_hide(cli, server):
    keyboard, terminal = os.openpty()
    with cli.start("join", "--text", server.address, stdin=terminal) as ann:
        try:
            os.write(keyboard, b"hide\n")
            read_until(ann.stdout, "Your next line")
            os.write(keyboard, f"register ann {PASSWORD}\n".encode())
            read_until(ann.stdout, "[welcome: ann]")
        finally:
            os.write(keyboard, b"quit\n")
    with open(keyboard, "rb") as screen, open(terminal, "rb"):
        assert [screen.readline().strip() for _ in range(3)] == [b"hide", b"", b"quit"]
        assert termios.tcgetattr(terminal)[3] & termios.ECHO


def test_it_listens_and_resumes_while_nothing_is_typed(cli, server):
    with (
        Proxy(server.address) as proxy,
        cli.start("join", "--text", proxy.address, stdin=subprocess.PIPE) as ann,
    ):
        print(f"register ann {PASSWORD}", end="\r\n", file=ann.stdin, flush=True)
        read_until(ann.stdout, "[page: ")
        bob = server.register("bob")
        bob.do("say one")
        read_until(ann.stdout, "<bob> one")
        proxy.cut()
        assert "trying to resume" in read_until(ann.stderr, "libgame: resumed")[0]
        bob.do("say two")
        read_until(ann.stdout, "<bob> two")
        server.login("ann")
        assert ann.wait() == 1 and ann.stderr.read()


def test_a_changed_certificate_is_refused_until_it_is_trusted(cli, tiny, server, tmp_path):
    with Server(cli, tiny, tmp_path / "other") as other, Proxy(server.address) as proxy:
        join = "join", "--text", proxy.address, "--known-hosts", tmp_path / "pins"
        assert cli(*join).returncode == 0
        proxy.server = other.address
        refused = cli(*join, input=f"register ann {PASSWORD}\n")
        assert (refused.returncode, refused.stdout) == (1, "") and "--trust" in refused.stderr
        assert cli(*join, "--trust").returncode == 0
        assert "[welcome: ann]" in cli(*join, input=f"register ann {PASSWORD}\n").stdout


@pytest.mark.parametrize("command", [("join", "--text"), ("swarm",)])
def test_no_server_is_said_at_once(cli, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        done = cli(*command, address)
    assert (done.returncode, done.stdout) == (1, "") and address in done.stderr


def test_a_swarm_walks_and_talks_and_comes_again(cli, server):
    watcher = server.register("watcher")
    for _ in range(2):
        done = cli("swarm", server.address, "--bots", 5, "--seconds", 1, "--walk", 50, "--talk", 50)
        assert done.returncode == 0, done.stderr
        report = json.loads(done.stdout)
        assert (report["bots"], report["playing"], report["drops"]) == (5, 5, 0)
        assert report["said"] and report["seconds"] >= 1 and report["bytes_from_each"] > 0
    speakers = {line.split()[0] for line in watcher.do() if line.startswith("<")}
    assert speakers and speakers <= {f"<bot{number}>" for number in range(1, 6)}


def test_a_swarm_that_is_turned_away_says_why(cli, tiny, tmp_path):
    with Server(cli, tiny, tmp_path / "data", "--closed") as server:
        done = cli("swarm", server.address, "--bots", 3)
    assert done.returncode == 1 and json.loads(done.stdout)["playing"] == 0
    assert "3 of the bots are not playing" in done.stderr
