"""What an operator has: orders, the log, metrics, stopping, and the systemd unit."""

import contextlib
import fcntl
import logging
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

import pytest

import libgame as gm
from certificates import shown_by
from conftest import native_environment
from serving import PASSWORD, PATIENCE, Server, TextPlayer

DATE = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ"


@pytest.fixture
def data(tmp_path):
    """Its path is longer than a socket's may be."""
    return tmp_path / ("long " * 25) / "data"


@pytest.fixture
def server(cli, tiny, data):
    with Server(cli, tiny, data, "--metrics", "127.0.0.1:0") as server:
        yield server


@pytest.fixture
def admin(cli, data):
    def order(*words, status=0, **options):
        result = cli("admin", *words, "--data", data, **options)
        assert result.returncode == status, result.stderr
        return result.stderr if status else result.stdout

    return order


def test_players_accounts_and_status_are_listed(server, admin):
    bob, _ = server.register("bob"), server.register("Ann")
    assert re.fullmatch(
        f"Ann\t127.0.0.1\tyard\ttext\t{DATE}\nbob\t127.0.0.1\tyard\ttext\t{DATE}\n", admin("who")
    )
    status = gm.Admin(server.data).status()
    wanted = {
        "state": "running",
        "players": "2",
        "address": server.address,
        "certificate": shown_by(bob.socket),
    }
    assert wanted.items() <= status.items()
    assert server.stop() == 0 and not (server.data / "admin.sock").exists()
    assert (admin("status"), admin("who")) == ("state\tstopped\naccounts\t2\n", "")
    assert re.fullmatch(f"Ann\t{DATE}\t{DATE}\t\t\nbob\t{DATE}\t{DATE}\t\t\n", admin("accounts"))


def test_a_kick_drops_one_player_who_may_return(server, admin):
    ann, bob = server.register("ann"), server.register("bob")
    admin("kick", "ANN", "calm down")
    assert ann.rest()[-1] == "[bye: kicked: calm down]"
    assert "ann is not playing" in admin("kick", "ann", status=1)
    admin("announce", "Be kind. {1 + 1} %s")
    assert "[server: Be kind. {1 + 1} %s]" in bob.do()
    server.login("ann")


def test_a_ban_outlasts_a_kill_and_is_lifted_on_a_stopped_server(cli, tiny, server, admin):
    ann = server.register("ann")
    admin("ban", "ann", "it's 'spam'; --")
    assert ann.rest()[-1] == "[bye: banned: it's 'spam'; --]"
    server.kill()
    (account,) = gm.Admin(server.data).accounts()
    assert (account.name, account.banned, account.reason) == ("ann", True, "it's 'spam'; --")
    with Server(cli, tiny, server.data) as again:
        assert again.connect().enter("login", "ann") == "[refused: this account is banned: it's 'spam'; --]"
        assert admin("status").startswith("state\trunning")
    admin("unban", "ann")
    with Server(cli, tiny, server.data) as again:
        again.login("ann")


def test_a_reset_ends_the_session_and_the_old_password(cli, tiny, server, admin, tmp_path):
    ann = server.register("ann")
    made = admin("password", "ann").strip()
    assert ann.rest()[-1] == "[bye: your password was reset]"
    assert server.connect().enter("login", "ann").startswith("[refused")
    server.login("ann", made)
    assert made not in server.log()
    server.kill()
    (tmp_path / "secret").write_text("größer als je\r\n", "utf-16")
    assert admin("password", "ann", "--password-file", tmp_path / "secret") == ""
    with Server(cli, tiny, server.data) as again:
        again.login("ann", "größer als je")


def test_a_backup_of_a_running_or_stopped_server_can_be_served(cli, tiny, server, admin, tmp_path):
    assert "[got: coil of rope]" in server.register("ann").do("click rope")
    for name in "running", "stopped":
        (tmp_path / name).mkdir()
        admin("backup", "world.db", cwd=tmp_path / name)
        assert "there already" in admin("backup", "world.db", cwd=tmp_path / name, status=1)
        assert 'missing/world.db"' in admin("backup", tmp_path / "missing/world.db", status=1)
        with Server(cli, tiny, tmp_path / name) as restored:
            assert "rope" in "".join(restored.login("ann").do("inventory"))
        server.kill()


def test_the_log_says_when_a_data_folder_has_no_accounts(cli, tiny, tmp_path):
    with Server(cli, tiny, tmp_path / "data") as first:
        first.register("ann")
        assert first.stop() == 0 and "no accounts yet" in first.log()
    with Server(cli, tiny, tmp_path / "data") as second:
        assert second.stop() == 0 and "no accounts yet" not in second.log()


def test_the_only_default_folder_is_found(cli, tiny, user_data):
    assert "no server has one" in cli("admin", "status").stderr
    with cli.start("serve", tiny, "--listen", ":0") as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert f"address\t{address}" in cli("admin", "status").stdout
        finally:
            process.terminate()
    (user_data / "libgame/Other/server").mkdir(parents=True)
    refused = cli("admin", "status")
    assert (
        refused.returncode == 2 and "Other/server" in refused.stderr and "The_Well/server" in refused.stderr
    )


def test_the_log_says_why_a_player_left(server):
    server.register("ann").send("quit")
    server.logs("ann left: quit\n")


def test_a_wrong_order_is_explained_and_changes_nothing(cli, server, admin, tmp_path):
    server.register("annabel")
    before = admin("accounts")
    for words, status, told in [
        (["bann", "annabel"], 2, 'did you mean "ban"'),
        (["ban"], 2, "needs an account's name"),
        (["ban", "anabel"], 1, 'did you mean "annabel"'),
        (["ban", "annabel", "one\n[welcome: two]"], 2, "one line"),
        (["ban", "annabel", "x" * 256], 1, "at most 255"),
        (["who", "annabel"], 2, "takes no name"),
        (["announce", "two", "words"], 2, "in quotes"),
        (["announce", "x" * 5000], 1, "at most 4096"),
        (["password", "annabel", "on-the-line"], 2, "--password-file"),
        (["password", "annabel", "--password-file", os.devnull], 1, "no password"),
    ]:
        assert told in admin(*words, status=status)
    assert admin("accounts") == before
    server.stop()
    assert "needs a server that is running" in admin("announce", "hello", status=1)
    nowhere = cli("admin", "who", "--data", tmp_path / "nowhere")
    assert nowhere.returncode == 1 and "nowhere" in nowhere.stderr and not (tmp_path / "nowhere").exists()


def test_a_visitor_who_talks_nonsense_or_leaves_harms_nothing(server, admin, monkeypatch):
    server.register("ann")
    monkeypatch.chdir(server.data)
    for said in b"", b"ban\0ann", b"\xff" * 20000, b"password\0ann\0plain\0", b"\0\0\0\0", b"backup\0\0/\0":
        with socket.socket(socket.AF_UNIX) as visitor:
            visitor.connect("admin.sock")
            visitor.sendall(said)
    assert "banned" not in admin("accounts")
    server.login("ann")


def test_a_host_gives_orders_to_its_own_server_and_gets_its_log(tiny, data, tmp_path, caplog):
    def play():
        with TextPlayer(server.address) as ann:
            ann.enter("register", "ann")
            return ann.rest()

    caplog.set_level(logging.INFO, "libgame.server")
    start = datetime.now(timezone.utc).replace(microsecond=0)
    with (
        ThreadPoolExecutor() as pool,
        gm.Server(gm.load(tiny), "127.0.0.1:0", data, cheap_passwords=True) as server,
    ):
        admin, playing = gm.Admin(server), pool.submit(play)
        while not admin.who() and not playing.done():
            server.step(0.1)
        (ann,) = admin.who()
        assert ann[:4] == ("ann", "127.0.0.1", "yard", "text") and ann.since >= start
        admin.announce("Goodbye.")
        admin.ban("ann", "a\u202eb\u2028c")
        admin.backup(tmp_path / "world.db")
        while not playing.done():
            server.step(0.1)
        assert "[server: Goodbye.]" in playing.result()
        with pytest.raises(gm.NotFoundError):
            admin.kick("bob")
        server.stop()
        with pytest.raises(gm.Error, match="has stopped"):
            admin.who()
    assert gm.Admin(tmp_path).accounts()[0].banned
    assert ("libgame.server", logging.INFO, "the operator banned ann: a b c") in caplog.record_tuples
    assert caplog.messages[-1].startswith("stopped")


def test_the_log_has_dated_lines_and_no_secrets(server):
    server.register("ann").do("say private words")
    server.connect().enter("login", "ann", "wrong-guess")
    server.connect().enter("login", "x\x1b[2J", "wrong-guess")
    assert server.stop() == 0
    log = server.log()
    assert all(re.fullmatch(f"{DATE} (info|warning): [ -~]+", line) for line in log.splitlines()), log
    assert " warning: wrong password for ann from 127.0.0.1\n" in log
    assert not re.search(f"private words|wrong-guess|{PASSWORD}", log)


def test_a_log_that_nobody_reads_waits_and_stops_nothing(cli, tiny, data):
    reading, writing = os.pipe()
    fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 4096)
    with open(reading) as log, Server(cli, tiny, data, stderr=writing) as server:
        os.close(writing)
        ann = server.register("ann")
        for _ in range(40):
            gm.Admin(data).announce("x" * 400)
        assert len(ann.do()) == 40
        announced = (line for line in log if "announced" in line)
        assert len([next(announced) for _ in range(40)]) == 40


def test_lines_past_the_limit_are_dropped_and_counted(tiny, data, caplog):
    caplog.set_level(logging.INFO, "libgame.server")
    with gm.Server(gm.load(tiny), "127.0.0.1:0", data) as server:
        server.step()
        caplog.clear()
        for number in range(4100):
            gm.Admin(server).announce(str(number))
        server.step()
        assert caplog.messages == ["4 lines of this log were lost"] + [
            f"the operator announced: {number}" for number in range(4, 4100)
        ]


def test_under_systemd_lines_have_priorities(cli, tiny, data, tmp_path):
    with (tmp_path / "journal").open("w") as journal:
        status = os.fstat(journal.fileno())
        environment = {**os.environ, "JOURNAL_STREAM": f"{status.st_dev}:{status.st_ino}"}
        with Server(cli, tiny, data, stderr=journal, env=environment):
            pass
    assert {line[:3] for line in (tmp_path / "journal").read_text().splitlines()} == {"<6>", "<4>"}


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_stops_it_cleanly(cli, tiny, data, how):
    with Server(cli, tiny, data, preexec_fn=lambda: signal.signal(how, signal.SIG_DFL)) as server:
        ann = server.register("ann")
        server.process.send_signal(how)
        assert ann.rest()[-1] == "[bye: the server is stopping]"
        assert server.process.wait(PATIENCE) == 0
        assert "everything stored" in server.log()


def fetch(server, path="/metrics", **options):
    url = f"http://{gm.Admin(server.data).status()['metrics']}{path}"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(url, **options), timeout=PATIENCE) as reply:
        assert reply.headers["Content-Type"].startswith("text/plain; version=0.0.4")
        return reply.read().decode()


def test_metrics_are_well_formed_true_and_documented(server, source_dir):
    server.register("ann").do("say one", "say two")
    server.connect().enter("login", "ann", "wrong-guess")
    types, values = {}, {}
    for line in fetch(server).splitlines():
        if match := re.fullmatch(r"# TYPE libgame_(\w+) (counter|gauge|histogram|summary)", line):
            assert match[1] not in types and (match[2] == "counter") == match[1].endswith("_total")
            types[family := match[1]] = match[2]
        elif not line.startswith("# HELP libgame_"):
            sample = re.fullmatch(
                rf'libgame_({family}(_bucket|_sum|_count)?(\{{\w+="[^"]+"\}})?) ([\d.]+)', line
            )
            values[sample[1]] = float(sample[4])
    known = {"players": 1, "connections": 2, "accounts": 1, "chat_lines_total": 2, "logins_refused_total": 1}
    assert known.items() <= values.items()
    assert values["sent_bytes_total"] > 500 and values["store_commit_seconds_count"] >= 1
    buckets = [value for name, value in values.items() if "_bucket" in name]
    assert buckets == sorted(buckets) and buckets[-1] == values["tick_seconds_count"] > 0
    manual = (source_dir / "docs/server.md").read_text().partition("| metric |")[2].partition("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", manual)) == set(types)


def test_the_metrics_port_serves_nothing_else(server):
    assert fetch(server, method="HEAD") == "" and "libgame_players 0\n" in fetch(server, "/metrics?x=1")
    for code, options in [
        (404, {"path": "/metricsx"}),
        (404, {"path": "/../identity.pem"}),
        (405, {"data": b"x"}),
        (431, {"headers": {"Long": "x" * 9000}}),
    ]:
        with pytest.raises(urllib.error.HTTPError) as caught:
            fetch(server, **options)
        with contextlib.closing(caught.value):
            assert caught.value.code == code


def test_the_systemd_unit_is_valid_and_its_commands_work(cli, tiny, build_dir, tmp_path):
    text = (build_dir / "tools/support/libgame@.service").read_text()

    def command(key):
        line = re.search(f"(?m)^{key}=/\\S+/libgame (.*)", text)[1].replace(
            "$OPTIONS", "--listen 127.0.0.1:0"
        )
        places = {"/srv/libgame/%i": tiny, "${STATE_DIRECTORY}": tmp_path / "state"}
        return [places.get(word, word) for word in shlex.split(line)]

    with cli.start(*command("ExecStart")) as service:
        try:
            assert service.stdout.readline().startswith("listening on ")
            assert cli(*command("ExecReload")).returncode == 0
        finally:
            service.terminate()
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    (tmp_path / "libgame@.service").write_text(re.sub(r"=/\S+/libgame ", "=/bin/true ", text))
    verify = ["systemd-analyze", "verify", "--man=no", tmp_path / "libgame@village.service"]
    result = subprocess.run(verify, capture_output=True, text=True, env=native_environment(os.environ))
    assert result.returncode == 0 and "libgame@" not in result.stderr, result.stderr


def test_a_scripts_fault_is_a_line_of_the_log(cli, tiny, data, tmp_path):
    game = shutil.copytree(tiny, tmp_path / "game")
    markup = (game / "game.xml").read_text()
    script = "<script>\non join:\n  game.share = 1 / (game.nothing or 0)\n</script></game>"
    (game / "game.xml").write_text(markup.replace("</game>", script))
    with Server(cli, game, data) as server:
        server.register("ann")
        assert server.stop() == 0
        assert re.search(rf"(?m)^{DATE} warning: \S*game.xml:\d+:\d+: ", server.log()), server.log()
