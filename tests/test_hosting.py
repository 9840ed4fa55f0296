"""A server inside a Python host, and the hosts' own network messages."""

import concurrent.futures
import contextlib
import random
import time

import pytest

import libgame as gm
from serving import PASSWORD, PATIENCE, TextPlayer


@pytest.fixture(scope="module", autouse=True)
def modules(tiny, tmp_path_factory):
    try:
        start(tiny, tmp_path_factory.mktemp("probe")).close()
    except gm.PlatformError as error:
        if "without its" not in str(error):
            raise
        pytest.skip(str(error))


def start(tiny, folder):
    return gm.Server(gm.load(tiny), "127.0.0.1:0", folder / "data", cheap_passwords=True)


@pytest.fixture
def server(tiny, tmp_path):
    with start(tiny, tmp_path) as started:
        yield started


def during(server, play):
    """Serves on this thread while play() runs on another, and gives its result."""
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            while not playing.done():
                server.step(0.01)
        except BaseException:
            server.stop()
            raise
        return playing.result()


def as_text(server, verb, name, *commands):
    """Logs in, plays and quits; gives what the commands were answered."""
    address = server.address

    def play():
        with TextPlayer(address) as player:
            assert player.enter(verb, name) == f"[welcome: {name}]"
            player.do()
            lines = player.do(*commands)
            player.send("quit")
            player.rest()
            return lines

    return during(server, play)


@contextlib.contextmanager
def client_of(address, name):
    with gm.Client(address) as client:
        client.register(name, PASSWORD)
        yield client


def test_the_host_hears_who_comes_talks_and_goes(server):
    heard = []
    server.on_join(
        lambda name, who: heard.append(("join", name, who == server.find_player("ANN"), who.title))
    )
    server.on_chat(lambda name, text, to: heard.append((name, text, to.title)))
    server.on_quit(lambda name, _: heard.append(("quit", name)))
    as_text(server, "register", "Ann", "say a\x1b", "shout b", "tell ann c")
    chat = [("Ann", "a?", "The yard"), ("Ann", "b", "The Well"), ("Ann", "c", "Ann")]
    assert heard == [("join", "Ann", True, "Ann"), *chat, ("quit", "Ann")]
    with pytest.raises(gm.NotFoundError, match="not playing"):
        server.find_player("Ann")


def test_handles_and_handlers_outlast_the_putting_back_of_the_world(tiny, tmp_path):
    for visit, verb in enumerate(("register", "login"), 1):
        game = gm.load(tiny)
        well = game["well"]

        @well.on("look")
        def count(message, well=well):
            well.params["looks"] = well.params.get("looks", 0) + 1
            message.player.params["looks"] = message.player.params.get("looks", 0) + 10
            message.player.execute('say "{self.looks + there}"', there=well.params["looks"])

        with gm.Server(game, "127.0.0.1:0", tmp_path, cheap_passwords=True) as server:
            assert as_text(server, verb, "ann", "look well", "wait 0.1") == [str(11 * visit)]


def test_network_messages_go_both_ways(server):
    address, got = server.address, []

    @server.on("wave")
    def answer(message):
        got.append((message.player.title, message.sender.title, message.target.name, dict(message.params)))
        server.send("to_one", to=message.player, target=message.target, sender=message.player, far=[1.5, "é"])
        server.send("to_cellar", to=server.game["cellar"])
        server.send("to_yard", to=server.game["yard"])
        server.send("to_all")

    def play():
        with client_of(address, "ann") as ann, client_of(address, "bob") as bob:
            heard = {ann: [], bob: []}
            for client, messages in heard.items():
                client.on()(messages.append)
            ann.send("wave", ann["well"], times=2, words="{hi}")
            ann.wait(lambda: len(heard[ann]) >= 3, PATIENCE)
            bob.wait(lambda: len(heard[bob]) >= 2, PATIENCE)
            first = heard[ann][0]
            assert (first.target, first.sender, first["far"]) == (ann["well"], ann.player, [1.5, "é"])
            return [[message.name for message in messages] for messages in heard.values()]

    assert during(server, play) == [["to_one", "to_yard", "to_all"], ["to_yard", "to_all"]]
    assert got == [("ann", "ann", "well", {"times": 2, "words": "{hi}"})]


def test_only_accepted_messages_arrive_and_no_script_hears_them(server):
    address, got = server.address, []
    server.on("sold")(got.append), server.on("wave")(got.append), server.off("wave")

    def play():
        with client_of(address, "ann") as ann:
            for name in ("wave", "click"):
                with pytest.warns(gm.ScriptWarning, match=f'accepts no message "{name}"'):
                    ann.send(name, ann["keeper"]), ann.command("wait 0.1")
            ann.send("sold", ann["keeper"], amount=99), ann.command("wait 0.1")

    during(server, play)
    assert [message.name for message in got] == ["sold"]
    assert "takings" not in server.game["keeper"].params


def test_a_message_cannot_name_what_its_sender_does_not_perceive(server):
    address, got = server.address, []
    server.on("wave")(got.append)
    server.on("ask")(lambda _: server.send("secret", target=server.game["chest"]))

    def play():
        with client_of(address, "ann") as ann:
            told = []
            ann.on("secret")(told.append)
            ann.send("ask"), ann.wait(lambda: told, PATIENCE)
            for arguments, params in (([told[0].target], {}), ([], {"at": [1, told[0].target]})):
                with pytest.warns(gm.ScriptWarning, match="not here"):
                    ann.send("wave", *arguments, **params), ann.command("wait 0.1")

    during(server, play)
    assert got == []


def test_a_message_for_nobody_or_past_the_limit_is_refused(server):
    with pytest.raises(gm.NotFoundError, match="someone who is playing"):
        server.send("wave", to=server.game["keeper"])
    noise = random.Random(1)
    with pytest.raises(gm.LimitError, match="512 KB"):
        server.send("wave", **{f"p{number}": noise.randbytes(30000).hex() for number in range(30)})


def test_only_the_server_moves_its_game_on(server, tmp_path):
    game = server.game
    game.save(tmp_path / "a.save")
    for deed in (game.tick, game.reload, lambda: game.restore(tmp_path / "a.save"), lambda: gm.Server(game)):
        with pytest.raises(gm.RefusedError, match="while it has a server"):
            deed()
    assert game.advance(1) == 0


def test_a_game_that_has_been_played_cannot_be_served(tiny, tmp_path):
    game = gm.load(tiny)
    game.tick()
    with pytest.raises(gm.RefusedError, match="play has begun"):
        gm.Server(game, "127.0.0.1:0", tmp_path)
    with pytest.raises(gm.ArgumentError, match="max_rate"):
        gm.Server(gm.load(tiny), "127.0.0.1:0", tmp_path, max_rate=0)


def test_a_game_made_in_code_is_served(tmp_path):
    game = gm.Game("Field", size=(64, 64))
    game.add_page("field", size=(64, 64)).add_character("hero", at=(8, 8), player=True)
    with gm.Server(game, "127.0.0.1:0", tmp_path, cheap_passwords=True) as server:
        assert as_text(server, "register", "ann", "who") == ["[who: ann]"]


def test_closing_the_game_stops_its_server_and_stores_all(tiny, tmp_path):
    server = start(tiny, tmp_path)
    server.game["well"].params["depth"] = 9
    server.game.close()
    assert not server.alive
    with start(tiny, tmp_path) as again:
        assert again.game["well"].params["depth"] == 9


def test_the_world_keeps_to_the_clock_and_an_empty_server_sleeps(tiny, tmp_path):
    began = time.monotonic()
    with start(tiny, tmp_path) as server:
        steps = 0
        while server.game.ticks < 45:
            server.step(1)
            steps += 1
        assert server.game.ticks <= (time.monotonic() - began) * gm.TICKS_A_SECOND + 1
        assert steps < 40


def test_its_figures_add_up_and_can_be_reset(server):
    as_text(server, "register", "ann", "wait 0.2", "who")
    stats = server.stats(reset=True)
    sent = f"register ann {PASSWORD}|ping 1|wait 0.2|who|ping 2|quit|"
    assert stats.commands == 6
    assert stats.bytes_received == len(sent) + sent.count("|")
    assert stats.ticks >= 12
    assert 0 < stats.tick_median <= stats.tick_99 <= stats.tick_longest
    assert stats.tick_mean <= stats.tick_longest
    after = server.stats()
    assert (after.commands, after.ticks, after.bytes_sent, after.tick_99) == (0, 0, 0, 0)
