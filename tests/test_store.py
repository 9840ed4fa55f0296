"""What a server keeps across restarts, and what it does when its disk or its data fails it."""

import resource
import shutil
import sqlite3
import stat
import time
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import pytest

import libgame as gm
from serving import PATIENCE, Server
from trading import BAZAAR, audit, deals, enter_all, last_receipt, listed


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def query(data, sql, *values):
    with closing(sqlite3.connect(data / "world.db")) as database, database:
        return database.execute(sql, values).fetchall()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def carried(player):
    return dict(listed(player.do("inventory"), "You carry: "))


def shown(player, thing):
    """What a thing of these games tells: it offers a choice, which takes no time."""
    return player.do(f"look {thing}", "choose 1")[0].removeprefix("  1. ")


def refusal(cli, game, data):
    result = cli("serve", game, "--listen", "127.0.0.1:0", "--data", data)
    assert result.returncode == 1
    return result.stderr


def write_game(folder, body, attributes='title="Inn" player="guest"'):
    folder.mkdir(exist_ok=True)
    (folder / "game.xml").write_text(f'<game size="320 200" {attributes}>{body}</game>')
    return folder


def script(*lines):
    return "<script>\n" + "\n".join(lines) + "\n</script>"


def tells(text):
    return f'on look:\n  choose:\n    "{text}": pass'


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_accounts_characters_and_the_world_outlast_a_restart(cli, data, ending):
    with Server(cli, BAZAAR, data) as server:
        ann, bob = server.register("ann"), server.register("bob", "another-one")
        assert "[got: ruby]" in ann.do("click ruby")
        assert "[dropped: coin (7)]" in bob.do("drop 7 coin")
        getattr(server, ending)()
    with Server(cli, BAZAAR, data) as server:
        assert server.connect().enter("login", "bob").startswith("[refused")
        assert server.connect().enter("register", "Ann").startswith("[refused")
        bob = server.login("bob", "another-one")
        assert carried(bob) == {"coin": 43, "token bob0": 1, "token bob1": 1}
        assert {"pearl", "coin"} <= (seen := listed(bob.do("look"), "You see: ")).keys()
        assert not {"ruby", "ann"} & seen.keys()
        assert carried(server.login("ann")) == {"coin": 50, "ruby": 1, "token ann0": 1, "token ann1": 1}


def test_a_walk_is_stored_as_it_goes(cli, tmp_path, data):
    snail = f'<character name="snail" at="0 50" velocity="2 0">{script(tells("{self.x}"))}</character>'
    game = write_game(
        tmp_path / "game", f'<page name="hall" size="320 200"><character name="guest"/>{snail}</page>'
    )
    with Server(cli, game, data) as server:
        ann = server.register("ann")
        until(lambda: float(shown(ann, "snail")) > 1)
        reached = float(shown(ann, "snail"))
    text = query(data, "SELECT text FROM records WHERE key = ?", '@"hall/snail"')[0][0]
    assert float(text.split("\nplace ")[1].split()[1]) >= reached


def test_a_commit_writes_only_what_changed(cli, tmp_path, data):
    crates = "".join(f'<thing name="crate{i}">{script("on talk: self.n += 1")}</thing>' for i in range(300))
    game = write_game(
        tmp_path / "game", f'<page name="hall" size="320 200"><character name="guest"/>{crates}</page>'
    )
    with Server(cli, game, data) as server:
        ann = server.register("ann")
        before = dict(query(data, "SELECT key, text FROM records"))
        assert len(before) > 300
        query(data, "CREATE TABLE seen (key)")
        for event in ("INSERT", "UPDATE"):
            query(
                data,
                f"CREATE TRIGGER on_{event} AFTER {event} ON records "
                "BEGIN INSERT INTO seen VALUES (new.key); END",
            )
        ann.do("talk crate7", "inventory")
        written = {key for (key,) in query(data, "SELECT key FROM seen")}
    assert '@"hall/crate7"' in written
    assert len(written) <= 4, written


BOOK = script("on click: self.signed = player", "on talk: self.signed = none", tells("{self.signed}"))
PULSE = script(
    "on look:",
    "  let before = player.beats",
    "  wait 0.5",
    "  choose:",
    '    "{player.beats - before}": pass',
)
INN = f"""<prototype name="coin" kind="item" quantity="1"/>
<page name="hall" size="320 200">
  <character name="guest"><item like="coin" quantity="9"/>
    {script("every 0.1 seconds: self.beats += 1", "on talk: player.friend = self")}
  </character>
  <thing name="book">{BOOK}</thing>
  <thing name="tip">{script("on click: give 2 coin from player to player.friend")}</thing>
  <thing name="pulse">{PULSE}</thing>
</page>"""


def loaded(server):
    with closing(HTTPConnection(gm.Admin(server.data).status()["metrics"], timeout=PATIENCE)) as connection:
        connection.request("GET", "/metrics")
        lines = connection.getresponse().read().decode().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("libgame_store_characters "))


def test_a_character_is_loaded_only_while_it_plays_or_is_referred_to(cli, tmp_path, data):
    game = write_game(tmp_path / "game", INN)
    with Server(cli, game, data, "--metrics", "127.0.0.1:0") as server:
        ann, bob, cyd, dov = map(server.register, ["ann", "bob", "cyd", "dov"])
        ann.do("click book")
        cyd.do("talk bob")
        bob.do("talk cyd")
        assert loaded(server) == 4
        for player in (ann, bob, cyd):
            player.send("quit")
            player.rest()
        until(lambda: loaded(server) == 2)
        assert shown(dov, "book") == "ann"
    with Server(cli, game, data, "--metrics", "127.0.0.1:0") as server:
        dov = server.login("dov")
        assert loaded(server) == 2
        assert shown(dov, "book") == "ann"
        dov.do("talk book")
        until(lambda: loaded(server) == 1)

        cyd = server.login("cyd")
        assert loaded(server) == 3
        cyd.do("click tip")
        cyd.send("quit")
        until(lambda: loaded(server) == 1)
        assert carried(server.login("bob")) == {"coin": 11}
        assert carried(server.login("cyd")) == {"coin": 7}


def test_coming_back_does_not_double_a_timer(cli, tmp_path, data):
    game = write_game(tmp_path / "game", INN.replace("every 0.1 seconds", "every 0.5 seconds"))
    with Server(cli, game, data) as server:
        ann = server.register("ann")
        for _ in range(4):
            ann.send("quit")
            ann.rest()
            ann = server.login("ann")
        assert shown(ann, "pulse") == "1"


# A new version of the game

TREE = script(
    "on click:",
    "  give apple to player",
    "  give pear to player",
    "  player.gold += 4",
    "  self.picked += 1",
    tells("{self.picked} {player.gold}"),
)
FIRST = f"""<prototype name="apple" kind="item"/><prototype name="pear" kind="item"/>
<page name="hall" title="Hall" size="320 200">
  <character name="guest"><param name="gold" value="0"/></character>
  <item name="key"/>
  <thing name="tree">{TREE}</thing>
  <thing name="stairs">{script("on click: move player to bed")}</thing>
  <thing name="oracle">{script("on talk:", "  choose:", '    "Old answer.": give apple to player')}</thing>
</page>
<page name="attic" title="Attic" size="320 200"><spot name="bed" at="9 9"/></page>"""

SECOND = f"""<prototype name="fruit" was="apple" kind="item"/>
<page name="garden" title="Garden" size="320 200"/>
<page name="lobby" was="hall" title="Lobby" size="320 200">
  <thing name="oracle">{script("on talk:", "  choose:", '    "New answer.": pass')}</thing>
  <thing name="bush" was="tree">{script(tells("{self.picked} {player.purse}"))}</thing>
  <item name="key" title="iron key"/>
  <item name="map"/>
  <character name="visitor"><param name="purse" was="gold" value="0"/></character>
</page>"""


def test_a_new_version_of_the_game_takes_over(cli, tmp_path, data):
    game = write_game(tmp_path / "game", FIRST)
    with Server(cli, game, data) as server:
        ann, bob, cyd = map(server.register, ["ann", "bob", "cyd"])
        ann.do("click key", "click tree")
        assert "[page: Attic]" in bob.do("click tree", "click stairs")
        assert cyd.do("talk oracle") == ["  1. Old answer."]

    write_game(game, SECOND, 'title="Inn" player="visitor"')
    with Server(cli, game, data) as server:
        ann, cyd = server.login("ann"), server.login("cyd")
        assert carried(ann) == {"iron key": 1, "fruit": 1}
        server.logs('made from "pear" was left out')
        assert shown(ann, "bush") == "2 4"
        assert listed(ann.do("look"), "You see: ").keys() == {"oracle", "bush", "map", "cyd"}
        assert "  1. Old answer." in cyd.heard
        assert cyd.do("choose 1", "talk oracle", "choose 1") == ["[got: fruit]", "  1. New answer."]

    # Here the old name is something else's, and bob's records have been through neither change.
    write_game(game, SECOND + '<prototype name="apple" kind="item"/>', 'title="Inn" player="visitor"')
    with Server(cli, game, data) as server:
        bob = server.login("bob")
        assert "[page: Lobby]" in bob.heard
        assert carried(bob) == {"fruit": 1}
        assert shown(bob, "bush") == "2 4"
        assert carried(server.login("ann")) == {"iron key": 1, "fruit": 1}
    assert not query(data, "SELECT key FROM records WHERE key LIKE '%hall%'")

    # The data as it was before each change is kept.
    assert sorted(path.name for path in data.glob("edition*")) == ["edition-1.db", "edition-2.db"]
    (tmp_path / "old").mkdir()
    shutil.copy(data / "edition-1.db", tmp_path / "old" / "world.db")
    with Server(cli, write_game(game, FIRST), tmp_path / "old") as server:
        assert carried(server.login("ann")) == {"key": 1, "apple": 1, "pear": 1}


def test_another_games_data_is_refused_and_left_alone(cli, tiny, data):
    with Server(cli, BAZAAR, data) as server:
        server.register("ann")
    before = query(data, "SELECT * FROM records")
    assert "another game" in refusal(cli, tiny, data)
    assert query(data, "SELECT * FROM records") == before


# The folder


def test_one_server_to_a_folder_which_only_its_owner_reads(cli, data):
    with Server(cli, BAZAAR, data) as server:
        assert f'another server is using "{data}"' in refusal(cli, BAZAAR, data)
        server.register("ann")
        files = list(data.glob("world.db*"))
        assert len(files) == 3
        assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}
    assert query(data, "PRAGMA journal_mode") == [("wal",)]
    assert query(data, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("PRAGMA user_version = 2", "has schema 2, and this libgame reads schemas up to 1"),
        ("PRAGMA application_id = 7", "another program's database"),
        ("UPDATE records SET text = replace(text, '\"save\" 1', '\"save\" 9')", "install a newer libgame"),
        ("DELETE FROM records WHERE key = 'clock'", "it has no clock"),
        ("DELETE FROM records WHERE key = 'edition 1'", "it names no game"),
        ("UPDATE records SET edition = 5 WHERE key = 'clock'", "unknown edition"),
        (
            "UPDATE records SET text = text || ' \"' WHERE key = '@\"market/stall\"'",
            'record @"market/stall":1:1: ',
        ),
        (None, "it is damaged"),
    ],
)
def test_damaged_data_is_refused_and_left_alone(cli, data, damage, cause):
    with Server(cli, BAZAAR, data):
        pass
    if damage:
        query(data, damage)
    else:
        (data / "world.db").write_bytes(b"not a database " * 100)
    before = (data / "world.db").read_bytes()
    message = refusal(cli, BAZAAR, data)
    assert cause in message
    assert "world.db" in message
    assert (data / "world.db").read_bytes() == before


def test_a_damaged_character_keeps_out_only_its_player(cli, data):
    with Server(cli, BAZAAR, data) as server:
        server.register("ann").do("drop 3 coin")
        server.register("bob")
    query(
        data,
        "UPDATE records SET text = text || char(10) || 'nonsense' WHERE owner = 'ann' AND text LIKE '%ann1%'",
    )
    before = query(data, "SELECT * FROM records WHERE owner = 'ann' ORDER BY key")
    with Server(cli, BAZAAR, data) as server:
        for _ in range(2):
            assert server.connect().enter("login", "ann").startswith("[refused")
        server.logs(" of ann:")
        server.logs('no line begins with "nonsense"')
        assert "ann" not in listed(server.login("bob").do("look"), "You see: ")
        assert query(data, "SELECT * FROM records WHERE owner = 'ann' ORDER BY key") == before
        query(data, "UPDATE records SET text = replace(text, 'nonsense', '')")
        assert carried(server.login("ann")) == {"coin": 47, "token ann0": 1, "token ann1": 1}


# A full disk, and backups


def leave_room(server, room):
    """No file of the server's may be written past so many bytes."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


@pytest.mark.parametrize("ending", ["room", "kill"])
def test_a_full_disk_pauses_play_and_loses_nothing(cli, data, ending):
    with Server(cli, BAZAAR, data) as server:
        players = enter_all(server, "register")
        ann, bob = players["ann"], players["bob"]
        ann.do("click stall")
        leave_room(server, 4096)
        ann.send("click ruby")
        assert not any("[got" in line for line in ann.until("[server: The game is paused"))
        bob.until("[server: The game is paused")
        server.logs("cannot write")
        bob.send("click pearl")
        assert "paused" in bob.until("[refused: ")[-1]
        assert server.connect().enter("register", "eve").startswith("[refused")
        if ending == "room":
            leave_room(server, resource.RLIM_INFINITY)
            ann.until("[got: ruby]")
            assert "[got: pearl]" in bob.do("click pearl")
        server.kill()
    with Server(cli, BAZAAR, data) as server:
        players = enter_all(server, "login")
        audit(players, {"ann": 1})
        assert ending == "kill" or ("ruby" in carried(players["ann"]) and "pearl" in carried(players["bob"]))


def test_a_stop_on_a_full_disk_says_so(cli, data):
    with Server(cli, BAZAAR, data) as server:
        server.register("ann")
        leave_room(server, 4096)
        assert server.stop() == 1
        server.logs("cannot write")


def test_a_backup_in_the_midst_of_trading_is_whole(cli, tmp_path, data):
    random = Random(2)
    copies = {}
    with Server(cli, BAZAAR, data) as server:
        players = enter_all(server, "register")
        for player in players.values():
            player.send(*deals(random, 12), "click stall", *deals(random, 40))
        for name, player in players.items():
            player.until("[got: receipt")
            (tmp_path / name).mkdir()
            copies[name] = last_receipt(player.heard)
            assert cli("admin", "--data", data, "backup", tmp_path / name / "world.db").returncode == 0
        again = cli("admin", "--data", data, "backup", data / "world.db")
        assert again.returncode == 1
        assert "is there already" in again.stderr
    for name, receipt in copies.items():
        assert [path.name for path in (tmp_path / name).iterdir()] == ["world.db"]
        assert stat.S_IMODE((tmp_path / name / "world.db").stat().st_mode) == 0o600
        with Server(cli, BAZAAR, tmp_path / name) as server:
            audit(enter_all(server, "login"), {name: receipt})
