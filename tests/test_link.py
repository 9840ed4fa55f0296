"""Connections: TLS, certificates and their pins, addresses, and callers who misbehave. Python's ssl and the
openssl command are the other side."""

import contextlib
import ctypes
import ctypes.util
import os
import resource
import shutil
import socket
import sqlite3
import ssl
import struct
import subprocess
import sys

import pytest

import certificates
from certificates import shown_by
from serving import PASSWORD, PATIENCE, Server, connect


@pytest.fixture(scope="module")
def server(cli, tiny, tmp_path_factory):
    with Server(cli, tiny, tmp_path_factory.mktemp("link") / "data", umask=0) as server:
        yield server


def plain(server):
    host, port = server.address.rsplit(":", 1)
    return socket.create_connection((host, int(port)), PATIENCE)


def until_closed(caller):
    heard = b""
    with contextlib.suppress(ConnectionResetError):
        while more := caller.recv(4096):
            heard += more
    return heard


def join(cli, address, *options, **environment):
    return cli("join", "--text", address, *options, input="", env={**os.environ, **environment})


def test_only_tls_1_3_is_spoken(server):
    with connect(server.address) as modern:
        assert modern.version() == "TLSv1.3"
    older = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    older.maximum_version = ssl.TLSVersion.TLSv1_2
    with pytest.raises(ssl.SSLError, match="PROTOCOL_VERSION"):
        older.wrap_socket(plain(server), server_hostname="localhost")
    with plain(server) as caller:
        caller.sendall(b"register ann open-sesame\r\n")
        assert b"welcome" not in until_closed(caller)


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [
        (["libgame/1"], "libgame/1"),
        (["h2", "libgame/1"], "libgame/1"),
        (["libgame/10", "x\tlibgame/1"], None),
    ],
)
def test_the_protocol_is_chosen_by_its_whole_name(server, offered, chosen):
    context = ssl.create_default_context(cafile=server.data / "identity.pem")
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.set_alpn_protocols(offered)
    with context.wrap_socket(plain(server), server_hostname="localhost") as caller:
        assert caller.selected_alpn_protocol() == chosen


def test_the_key_and_the_socket_are_private_whatever_the_umask(server):
    assert [(server.data / name).stat().st_mode & 0o777 for name in ("identity.pem", "admin.sock")] == [
        0o600
    ] * 2


def test_the_certificate_is_made_once_and_never_replaced(cli, tiny, server, tmp_path):
    seen = []
    for _ in range(2):
        with Server(cli, tiny, tmp_path) as own:
            seen.append(shown_by(own.connect().socket))
            own.logs(seen[-1])
    assert seen[0] == seen[1] != shown_by(server.connect().socket)
    identity = tmp_path / "identity.pem"
    damaged = identity.read_text()[:-100]
    identity.write_text(damaged)
    result = cli("serve", tiny, "--listen", "127.0.0.1:0", "--data", tmp_path)
    assert result.returncode == 1 and f"{identity}: " in result.stderr
    assert identity.read_text() == damaged


def test_an_operators_chain_is_served_and_renewed(cli, tiny, tmp_path):
    root = certificates.make(tmp_path, "root")
    middle = certificates.make(tmp_path, "middle", issuer=root)
    own = certificates.make(tmp_path, "own", issuer=middle, host="DNS:localhost", kind=["rsa:2048"])
    own.path.write_bytes(b"\xef\xbb\xbf" + own.path.read_bytes().replace(b"\n", b"\r\n"))
    context = ssl.create_default_context(cafile=root.path)
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    with Server(cli, tiny, tmp_path / "data", *own.options) as server:
        context.wrap_socket(plain(server), server_hostname="localhost").close()
        ann = server.register("ann")
        later = certificates.make(tmp_path, "later", issuer=middle, host="DNS:localhost")

        shutil.copy(later.path, own.path)
        halfway = cli("admin", "renew", "--data", server.data)
        assert halfway.returncode == 1 and "not the key of" in halfway.stderr
        assert shown_by(server.connect().socket) == shown_by(ann.socket)

        shutil.copy(later.key, own.key)
        assert cli("admin", "renew", "--data", server.data).stdout == later.fingerprint + "\n"
        assert shown_by(server.connect().socket) == later.fingerprint
        assert ann.do("say still here") == ["<ann> still here"]
    assert not (tmp_path / "data/identity.pem").exists()


def test_a_certificate_that_cannot_be_used_is_named(cli, tiny, tmp_path):
    own, other = (certificates.make(tmp_path, name, host="DNS:localhost") for name in ("own", "other"))
    locked, cut = tmp_path / "locked.key", tmp_path / "cut.pem"
    certificates.openssl("pkey", "-in", own.key, "-aes128", "-passout", "pass:secret", "-out", locked)
    cut.write_text(own.path.read_text() + other.path.read_text()[:200])
    for certificate, key, told in [
        (own.path, other.key, f"{other.key}: this is not the key"),
        (own.key, own.key, f"{own.key}: there is no certificate"),
        (own.path, own.path, f"{own.path}: there is no private key"),
        (own.path, locked, "passphrase"),
        (cut, own.key, f"{cut}: a certificate in it cannot be used"),
        (tmp_path / "none.pem", own.key, "no such file"),
    ]:
        options = certificates.Certificate(certificate, key).options
        result = cli("serve", tiny, "--listen", "127.0.0.1:0", "--data", tmp_path / "data", *options)
        assert (result.returncode, result.stdout) == (1, "") and told in result.stderr


def test_only_an_authority_for_that_host_overrides_a_pin(cli, tiny, tmp_path, user_data):
    root, stranger = certificates.make(tmp_path, "root"), certificates.make(tmp_path, "stranger")
    live = certificates.make(tmp_path, "live", host="IP:127.0.0.1")
    pins = user_data / "libgame/known_hosts"
    with Server(cli, tiny, tmp_path / "data", *live.options) as server:
        assert join(cli, server.address).returncode == 0
        pinned = live.fingerprint
        for issuer, host, trusted in [
            (stranger, "IP:127.0.0.1", False),
            (root, "DNS:localhost", False),
            (root, "IP:127.0.0.1", True),
            (None, "IP:127.0.0.1", False),
        ]:
            certificates.make(tmp_path, "live", issuer=issuer, host=host)
            assert cli("admin", "renew", "--data", server.data).returncode == 0
            result = join(cli, server.address, SSL_CERT_FILE=str(root.path))
            assert (result.returncode == 0) == trusted, result.stderr
            assert trusted or (pinned in result.stderr and live.fingerprint in result.stderr)
            pinned = live.fingerprint if trusted else pinned
            assert pins.read_text().endswith(f"{server.address} {pinned}\n")


WRONG = "sha256:" + "0" * 64


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("libgame-known-hosts 1\n{address} {wrong}\n{address} {right}\n", None),
        ("\ufeff# mine\r\n\r\n\tlocalhost:1 {wrong}", None),
        ("{address} {right}\n{address} {wrong}\n", "has changed"),
        ("\ufeff{address}\t{wrong}\r\n", "has changed"),
        ("libgame-known-hosts 1\r{address} {wrong}\r", "has changed"),
        ("# mine\r\n\r{address}\r\n", "pins:3: "),
        (":{port} {wrong}\n", "has changed"),
        ("libgame-known-hosts 1\n{address} sha256:12\n", "pins:2: "),
        ("libgame-known-hosts 2\n", "pins:1: a later libgame"),
    ],
)
def test_known_hosts_are_read_as_people_leave_them(cli, server, tmp_path, text, told):
    right = shown_by(server.connect().socket)
    text = text.format(
        address=server.address, port=server.address.split(":")[1], right=right, wrong=WRONG
    ).encode()
    pins = tmp_path / "pins"
    pins.write_bytes(text)
    result = join(cli, server.address, LIBGAME_KNOWN_HOSTS=str(pins))
    if told:
        assert result.returncode == 1 and told in result.stderr and pins.read_bytes() == text
    else:
        assert result.returncode == 0, result.stderr
        assert pins.read_bytes().startswith(text)
        assert pins.read_text().endswith(f"\n{server.address} {right}\n")


def test_a_server_is_reached_by_name_and_by_ipv6(cli, tiny, server, tmp_path):
    assert join(cli, server.address.replace("127.0.0.1", "LocalHost")).returncode == 0
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with Server(cli, tiny, tmp_path, listen="[::1]:0") as six:
        assert six.address.startswith("[::1]:") and join(cli, six.address).returncode == 0
        six.register("ann")
        assert cli("admin", "who", "--data", tmp_path).stdout.startswith("ann\t::1\t")


@pytest.mark.parametrize(
    "address",
    ["localhost:", "localhost:65536", "localhost:-1", "[::1", "[::1]0", "[]:0", "a b:0", "tls://localhost:0"],
)
def test_a_malformed_address_is_refused(cli, tiny, tmp_path, address):
    result = cli("serve", tiny, "--listen", address, "--data", tmp_path)
    assert result.returncode and f'"{address}" is not an address' in result.stderr


def test_what_is_not_a_libgame_server_is_said_so(cli, server, user_data):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(server.data / "identity.pem")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        for secure, told in (False, "does not speak TLS 1.3"), (True, "does not speak libgame/1"):
            with cli.start("join", "--text", f"127.0.0.1:{listener.getsockname()[1]}") as client:
                caller = listener.accept()[0]
                with context.wrap_socket(caller, server_side=True) if secure else caller as caller:
                    if not secure:
                        caller.sendall(b"Welcome to another MUD.\r\n")
                    assert told in client.communicate(timeout=PATIENCE)[1]
    assert not (user_data / "libgame/known_hosts").exists()


def test_callers_who_stall_or_vanish_hold_up_nobody(server):
    with contextlib.ExitStack() as stalled:
        for index in range(60):
            stalled.enter_context(plain(server)).sendall(b"\x16\x03\x01\x02\x00\x01"[: index % 7])
        for _ in range(10):
            with connect(server.address) as rude:
                rude.sendall(b"help\r\n" * 50)
                rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert server.register("patient").do("say hello") == ["<patient> hello"]


def test_a_handshake_that_never_ends_is_closed(cli, tiny, tmp_path):
    with Server(cli, tiny, tmp_path, "--login-seconds", 1) as server, plain(server) as caller:
        caller.sendall(b"\x16\x03\x01")
        assert until_closed(caller) == b""


def test_callers_wait_while_no_file_can_be_opened(cli, tiny, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))

    with Server(cli, tiny, tmp_path, preexec_fn=limit) as server:
        ann = server.register("ann")
        with contextlib.ExitStack() as crowd:
            for _ in range(60):
                crowd.enter_context(plain(server))
            assert ann.do("say crowded") == ["<ann> crowded"]
        server.register("bob")


def test_input_larger_than_every_buffer_arrives_whole_and_in_order(server):
    talker = server.register("talker")
    words = [f"{index:04}{'x' * 200}" for index in range(600)]
    assert talker.do(*(f"say {word}" for word in words)) == [f"<talker> {word}" for word in words]


def test_a_stream_of_key_changes_is_cut_off(server):
    tls = ctypes.CDLL(ctypes.util.find_library("ssl"))
    tls.TLS_client_method.restype = tls.SSL_CTX_new.restype = tls.SSL_new.restype = ctypes.c_void_p
    context = ctypes.c_void_p(tls.SSL_CTX_new(ctypes.c_void_p(tls.TLS_client_method())))

    def answers_after(changes):
        with plain(server) as caller:
            caller.setblocking(True)
            session, heard, more = (
                ctypes.c_void_p(tls.SSL_new(context)),
                b"",
                ctypes.create_string_buffer(999),
            )
            assert tls.SSL_set_fd(session, caller.fileno()) == 1 and tls.SSL_connect(session) == 1
            for _ in range(changes):
                tls.SSL_key_update(session, 0), tls.SSL_do_handshake(session)
            tls.SSL_write(session, b"ping 1\r\n", 8)
            while b"[pong" not in heard and (size := tls.SSL_read(session, more, len(more))) > 0:
                heard += more.raw[:size]
            tls.SSL_free(session), tls.ERR_clear_error()
            return b"[pong" in heard

    assert (answers_after(3), answers_after(1000)) == (True, False)
    tls.SSL_CTX_free(context)


def test_passwords_are_hashed_at_the_stated_cost(cli, server):
    server.register("strong").close()
    assert (
        cli(
            "admin", "password", "strong", "--password-file", "-", "--data", server.data, input=PASSWORD
        ).returncode
        == 0
    )
    with contextlib.closing(sqlite3.connect(server.data / "world.db")) as database:
        (kept,) = database.execute("select hash from accounts where name = 'strong'").fetchone()
    assert kept.startswith("$argon2id$v=19$m=65536,t=2,p=1$")
    server.login("strong")


def test_a_game_played_alone_loads_no_network_library(tiny):
    program = f"import libgame; libgame.load({str(tiny)!r}).tick(); print(open('/proc/self/maps').read())"
    maps = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "libgame.so" in maps
    assert not [name for name in ("libgame-link", "libuv", "libsodium", "libgame-sqlite") if name in maps]
