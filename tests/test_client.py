"""gm.Client against a real server: coming and going, perceiving, chat, and trust."""

import select
import socket
import threading

import pytest

import libgame as gm
from proxying import Proxy
from serving import PASSWORD, PATIENCE, Server

FIELD = """<game title="Field" player="hero"><page name="field" title="The field" size="320 200">
<character name="hero" at="20 100" speed="600"/><item name="coin" title="gold coin" at="40 100"/>
<thing name="ghost" at="60 60" visible="false"/>
<thing name="bell" at="30 90"><script>
  on click:
      wait 3600
</script></thing></page></game>"""


@pytest.fixture
def field(tmp_path):
    (tmp_path / "game.xml").write_text(FIELD)
    return tmp_path / "game.xml"


@pytest.fixture
def server(cli, field, tmp_path):
    with Server(cli, field, tmp_path / "data") as server:
        yield server


def entered(address, name, **options):
    client = gm.Client(address, **options)
    client.register(name, PASSWORD)
    return client


def test_a_client_plays_by_text_and_perceives(server):
    ann = entered(server.address, "ann")
    assert (ann.state, ann.name, ann.title) == ("playing", "ann", "Field")
    assert ann.player.position == (20, 100) and ann["gold coin"].position == (40, 100)
    assert sorted(each.name for each in ann.objects if each != ann.player) == ["bell", "coin"]
    assert ann.command("click coin") == ["[welcome: ann]", "[page: The field]", "[got: gold coin]"]
    ann.wait(lambda: ann.inventory, PATIENCE)
    assert [(each.title, each.position) for each in ann.inventory] == [("gold coin", None)]
    with pytest.raises(gm.RefusedError, match="ghost"):
        ann.command("click ghost")
    ann.wait(lambda: ann.lag, PATIENCE)
    assert min(ann.traffic) > 0
    ann.quit()
    assert (ann.state, ann.cause) == ("closed", "")
    assert "ann" not in " ".join(server.register("bob").do("who"))


def test_acts_reach_the_world_and_a_refusal_warns(server):
    ann = entered(server.address, "ann")
    ann.act("click", ann["coin"])
    ann.wait(lambda: ann.inventory, PATIENCE)
    ann.act("choose", value=1)
    with pytest.warns(gm.ScriptWarning, match="no choice is open") as caught:
        ann.wait(lambda: len(caught), PATIENCE)


def test_a_refused_login_can_be_tried_again(server):
    server.register("ann").close()
    ann = gm.Client(server.address)
    with pytest.raises(gm.RefusedError, match="log in first"):
        ann.say("hello")
    with pytest.raises(gm.RefusedError):
        ann.login("ann", "not the password")
    assert ann.state == "connected" and ann.transcript() == [f"[refused: {ann.cause}]"]
    assert ann.command(f" LOGIN\tann  {PASSWORD}")[0] == "[welcome: ann]"
    with pytest.raises(gm.RefusedError, match="logged in already"):
        ann.login("ann", PASSWORD)


def test_chat_has_its_speaker_and_scope(server):
    engine = gm.Engine()
    ann, bob = (entered(server.address, name, engine=engine) for name in ("ann", "bob"))
    heard = []
    bob.on_chat(heard.append)
    ann.say("near"), ann.shout("far"), ann.say("aside", to="bob")
    bob.wait(lambda: len(heard) == 3, PATIENCE)
    assert heard == [
        gm.HeardChat("ann", *each) for each in (("near", "page"), ("far", "all"), ("aside", "one"))
    ]
    assert bob.transcript().count("<ann> near") == 1
    with pytest.raises(gm.HandleError, match="another client"):
        bob.act("click", ann["coin"])


def test_hosts_messages_go_both_ways_with_their_objects(field, tmp_path):
    game, done = gm.load(field), threading.Event()
    with gm.Server(game, "127.0.0.1:0", tmp_path / "data", cheap_passwords=True) as server:

        @server.on("ring")
        def answer(message):
            prizes = [message["with"][1], message["times"] * 2]
            server.send(
                "rung", to=message.player, target=message.target, sender=message.player, prizes=prizes
            )

        def serve():
            while not done.is_set():
                server.step(0.01)

        ann, heard = gm.Client(server.address), []
        ann.on("rung")(heard.append)
        thread = threading.Thread(target=serve)
        thread.start()
        try:
            ann.register("ann", PASSWORD)
            ann.send("ring", ann["bell"], times=1.5, **{"with": ["a", ann["coin"]]})
            ann.wait(lambda: heard, PATIENCE)
            assert heard == [
                gm.Message("rung", ann["bell"], ann, ann.player, {"prizes": [ann["coin"], 3]}, 0)
            ]
            ann.send("steal")
            with pytest.warns(gm.ScriptWarning, match='no message "steal"') as caught:
                ann.wait(lambda: len(caught), PATIENCE)
        finally:
            done.set()
            thread.join()


def test_its_descriptor_wakes_a_host_that_sleeps_elsewhere(server):
    ann, heard = entered(server.address, "ann"), []
    ann.on_chat(heard.append)
    server.register("bob").do("say wake up")
    while not heard:
        assert ann.engine.rest == 0 or select.select([ann], [], [], PATIENCE)[0]
        ann.engine.step()
    assert heard[0].text == "wake up"


def test_it_resumes_after_a_drop_and_sends_nothing_twice(server):
    with Proxy(server.address) as proxy:
        ann, states = entered(proxy.address, "ann"), []
        ann.command("click coin")
        before = ann.player
        ann.on_state(states.append)

        @ann.on_chat
        def cut_it_off(_):
            proxy.cut()

        ann.say("now")
        with pytest.raises(gm.RefusedError, match="ended before this was answered"):
            ann.command("wait 50")
        assert "gold coin" in " ".join(ann.command("inventory"))
        assert states == ["resuming", "playing"] and not before.alive
        ann.wait(lambda: ann.inventory, PATIENCE)


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_it_resumes_after_a_restart(cli, field, tmp_path, end):
    with Server(cli, field, tmp_path / "data") as first, Proxy(first.address) as proxy:
        ann = entered(proxy.address, "ann")
        ann.command("click coin")
        proxy.server = None
        end(first)
        ann.wait(lambda: ann.state == "resuming", PATIENCE)
        with Server(cli, field, tmp_path / "data") as second:
            proxy.server = second.address
            assert "gold coin" in " ".join(ann.command("inventory"))


def test_it_gives_up_when_its_patience_ends(server):
    with Proxy(server.address) as proxy:
        ann = entered(proxy.address, "ann", patience=0.3)
        proxy.server = None
        proxy.cut()
        ann.wait(lambda: ann.state == "closed", PATIENCE)
        assert ann.cause
        proxy.server = server.address
        ann.login("ann", PASSWORD)


def test_it_does_not_fight_a_login_from_elsewhere(server):
    ann, states = entered(server.address, "ann"), []
    ann.on_state(states.append)
    elsewhere = server.login("ann")
    ann.wait(lambda: states, PATIENCE)
    assert states == ["closed"] and ann.cause
    assert "ann" in " ".join(elsewhere.do("who"))


def test_a_changed_certificate_gets_no_token_and_no_password(cli, field, server, tmp_path):
    with Server(cli, field, tmp_path / "other") as other, Proxy(server.address) as proxy:
        ann = entered(proxy.address, "ann")
        first = ann.fingerprint
        proxy.server = other.address
        proxy.cut()
        ann.wait(lambda: ann.state == "untrusted", PATIENCE)
        assert ann.fingerprint not in ("", first)
        with pytest.raises(gm.RefusedError, match="certificate"):
            entered(proxy.address, "bob")
        with pytest.raises(gm.RefusedError, match="certificate"):
            entered(other.address, "bob", fingerprint=first)
        ann.trust()
        ann.register("ann", PASSWORD)
        assert entered(proxy.address, "bob").fingerprint == ann.fingerprint


def test_no_server_is_an_error_that_says_so():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(gm.PlatformError, match="no server is listening"):
            entered(f"127.0.0.1:{deaf.getsockname()[1]}", "ann")


def test_what_is_in_sight_keeps_its_handle_while_the_rest_are_swept_away(cli, tmp_path):
    def things(letter):
        return "".join(
            f'<thing name="{letter}{n}" like="stone" at="{n % 100} {n // 100}"/>' for n in range(2500)
        )

    (tmp_path / "game.xml").write_text(
        '<game player="hero">'
        '<prototype name="stone"><script>on click: move player to beyond</script></prototype>'
        f'<page name="here" size="320 200"><character name="hero" at="0 0"/>{things("a")}</page>'
        f'<page name="beyond" size="320 200">{things("b")}</page></game>'
    )
    with Server(cli, tmp_path / "game.xml", tmp_path / "data") as server:
        ann = entered(server.address, "ann")
        ann.wait(lambda: len(ann.objects) == 2501, PATIENCE)
        player, before = ann.player, ann.objects
        ann.command("click a0")
        ann.wait(lambda: {each.name for each in ann.objects} >= {f"b{n}" for n in range(2500)}, PATIENCE)
        after = ann.objects
        assert ann.objects == after and ann.player == player and set(before) & set(after) == {player}
        stones = {each.name: each.position for each in after if each != player}
        assert stones == {f"b{n}": (n % 100, n // 100) for n in range(2500)}
        with pytest.raises(gm.HandleError):
            next(each for each in before if each != player).position  # noqa: B018
