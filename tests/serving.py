"""A server on loopback, and text players who reach it by Python's own TLS."""

import os
import signal
import socket
import ssl
import subprocess
import tempfile
import time

import pytest

from conftest import PATIENCE_SECONDS

# Shorter than the suite's own, since a line that never comes is the usual way to fail here.
PATIENCE = float(os.environ.get("LIBGAME_TEST_PATIENCE", PATIENCE_SECONDS / 5))
PASSWORD = "open-sesame"

# Limits that tests of anything else must not meet. An option that a test gives takes the place of its own.
GENEROUS = {"--max-rate": 10000, "--max-chat": 100000, "--max-logins": 100000, "--login-seconds": 3600}


def connect(address, alpn=None, source=None):
    """A TLS socket that takes any certificate. `source` is another loopback address to call from."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    if alpn:
        context.set_alpn_protocols([alpn])
    host, port = address.rsplit(":", 1)
    plain = socket.create_connection((host.strip("[]"), int(port)), PATIENCE, source and (source, 0))
    plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return context.wrap_socket(plain)


class TextPlayer:
    """A MUD client. `heard` has every line that it has read."""

    def __init__(self, address, source=None):
        self.socket = connect(address, source=source)
        self.unread = b""
        self.heard = []
        self.marks = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.socket.close()

    def send(self, *lines):
        self.socket.sendall("".join(f"{line}\r\n" for line in lines).encode())

    def line(self):
        """The next line, or None once the server has gone."""
        while b"\r\n" not in self.unread:
            try:
                more = self.socket.recv(65536)
            except TimeoutError:
                raise AssertionError(f"nothing more came after {self.heard[-20:]}") from None
            except OSError:
                more = b""
            if not more:
                return None
            self.unread += more
        line, self.unread = self.unread.split(b"\r\n", 1)
        self.heard.append(line.decode())
        return self.heard[-1]

    def until(self, *starts):
        """The lines up to and including the next that begins in one of these ways."""
        lines = []
        while not lines or not lines[-1].startswith(starts):
            lines.append(self.line())
            assert lines[-1] is not None, f"the server closed before {starts}, after {self.heard[-20:]}"
        return lines

    def rest(self):
        """The lines until the server closes."""
        return list(iter(self.line, None))

    def do(self, *commands):
        """Sends commands, and gives all that is heard until they have settled."""
        self.marks += 1
        self.send(*commands, f"ping {self.marks}")
        return self.until(f"[pong: {self.marks}]")[:-1]

    def enter(self, verb, name, password=PASSWORD):
        """Gives the answer to `register` or `login`."""
        self.send(f"{verb} {name} {password}")
        return self.until("[welcome: ", "[refused: ")[-1]


class Server:
    """`libgame serve` on a free port. Use it in a `with`. Keyword arguments are subprocess's."""

    def __init__(self, cli, game, data, *options, listen="127.0.0.1:0", **popen):
        self.data = data
        self.players = []
        self.errors = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        limits = [word for pair in GENEROUS.items() if pair[0] not in options for word in pair]
        arguments = ["--listen", listen, "--data", data, "--cheap-passwords", *limits, *options]
        self.process = cli.start("serve", game, *arguments, **{"stderr": self.errors, **popen})
        first = self.process.stdout.readline()
        if not first.startswith("listening on "):
            self.kill()
            if "without its" in self.log():
                pytest.skip(self.log())
            raise AssertionError(f"the server did not start: {first}{self.log()}")
        self.address = first.split()[-1]

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if self.process.returncode is None and not failure:
                assert self.stop() == 0, self.log()
        finally:
            self.kill()
            if failure:
                print(self.log())
            for player in self.players:
                player.close()
            self.process.stdout.close()
            self.errors.close()

    def log(self):
        """What it has written to standard error."""
        size = os.fstat(self.errors.fileno()).st_size
        return os.pread(self.errors.fileno(), size, 0).decode(errors="replace")

    def logs(self, text):
        """Waits for this in its log, which is written a little after players are told."""
        deadline = time.monotonic() + PATIENCE
        while text not in self.log():
            assert time.monotonic() < deadline, f"{text!r} was never logged"
            time.sleep(0.01)

    def stop(self):
        """Sends SIGTERM, and gives its status."""
        self.process.send_signal(signal.SIGTERM)
        try:
            return self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    def connect(self, source=None):
        """A text player who has not logged in."""
        self.players.append(TextPlayer(self.address, source))
        return self.players[-1]

    def register(self, name, password=PASSWORD):
        """A new account's player, with the opening read into `heard`."""
        return self.entered("register", name, password)

    def login(self, name, password=PASSWORD):
        return self.entered("login", name, password)

    def entered(self, verb, name, password):
        player = self.connect()
        answer = player.enter(verb, name, password)
        assert answer.lower() == f"[welcome: {name}]".lower(), answer
        player.do()
        return player
