"""Playing on a server in a window: the login, chat, names, menus, and coming back after a drop."""

import os
import shutil

import numpy as np
import pytest
from PIL import ImageGrab

import libgame as gm
from authoring import write
from online import Visitor
from proxying import Proxy
from serving import PASSWORD, Server
from test_window import PATIENCE_SECONDS, desktop, wait_for, xdotool  # noqa: F401

TWO_PAGES = """<game size="320 200" player="hero">
  <page name="hall" size="320 200">
    <character name="hero" at="20 20"/><script>on key u: move player to attic</script>
  </page>
  <page name="attic" size="320 200"/></game>"""


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def server(cli, tiny, tmp_path):
    with Server(cli, tiny, tmp_path / "data") as server:
        yield server


@pytest.fixture
def ann(server, cache):
    with Visitor(server.address, cache) as ann:
        yield ann


def test_two_windows_and_a_text_client_play_thornwick_together(cli, source_dir, tmp_path, cache):
    with (
        Server(cli, source_dir / "examples/thornwick", tmp_path / "data") as server,
        Visitor(server.address, cache, size=(480, 270)) as ann,
        Visitor(server.address, cache, size=(480, 270)) as bob,
    ):
        ann.register("Ann"), bob.register("Bob")
        cleo = server.register("Cleo")
        assert {"Ann", "Bob"} <= set(" ".join(cleo.do("look")).replace(",", "").replace(".", "").split())
        ann.until(lambda: ann.find("Bob") and ann.find("Cleo") and bob.find("Ann"))

        # Ann fetches a sword by clicks, while Bob watches her go, and his own quest stays where it was.
        def task(visitor):
            return visitor.window["tasks"].children[0].text

        first_task, start = task(bob), bob.find("Ann").position
        ann.skip_until(lambda: not ann.shows("speech.narration"))
        ann.click_on("Maren")
        ann.until(lambda: ann.text("speech.speaker") == "Maren")
        ann.skip_until(
            lambda: "sword" in [item.name for item in ann.client.inventory] and task(ann) != first_task
        )
        bob.until(lambda: bob.find("Ann").position != start)
        assert task(bob) == first_task
        assert "sword" not in [item.name for item in bob.client.inventory]

        # Bob walks by keys, and Ann sees it.
        bob.skip_until(lambda: not bob.shows("speech.narration"))
        x = ann.find("Bob").position[0]
        bob.window.key_down("left")
        ann.until(lambda: ann.find("Bob").position[0] < x - 8)
        bob.window.key_up("left")

        bob.say("Is there a sword for me too?")
        assert cleo.until("<Bob>")[-1] == "<Bob> Is there a sword for me too?"
        cleo.send("say Ask Maren.", "quit")
        for visitor in (ann, bob):
            visitor.until(lambda visitor=visitor: not visitor.find("Cleo") and len(visitor.chat) == 2)
            assert visitor.chat == [("Bob", "Is there a sword for me too?"), ("Cleo", "Ask Maren.")]

        # The game's own pause screen is the journal, with what a server has no use for left out.
        ann.skip_until(lambda: not ann.shows("speech.box"))
        ann.press("escape")
        shown = ann.until(lambda: ann.shows("pause_screen") and ann.texts("pause_screen"))
        assert {"Ann", "Quests", "Resume", "Settings"} <= set(shown)
        assert not {"Save", "Load"} & set(shown)


def test_the_form_tells_each_refusal(server, ann):
    assert (ann.text("lobby.title"), ann.text("lobby.address")) == ("The Well", server.address)
    server.register("bob")
    ann.fill("bob", "not the password")
    assert "wrong" in ann.until(lambda: ann.text("lobby.cause")).lower()
    assert (ann.text("lobby.password"), ann.window["lobby.password"].focused) == ("", True)
    ann.click("lobby.switch")
    assert not ann.shows("lobby.cause")
    ann.fill("bob", PASSWORD, "another")
    assert ann.text("lobby.cause") == "The two passwords differ."
    ann.fill(PASSWORD)
    assert "taken" in ann.until(lambda: ann.text("lobby.cause"))
    ann.click("lobby.name")
    ann.fill("ann", PASSWORD, PASSWORD)
    ann.until(lambda: ann.in_play)

    # One who is put out is back at the form, with the reason, and can come in again.
    server.login("ann")
    assert "another place" in ann.until(lambda: ann.text("lobby.cause"))
    assert ann.text("lobby.name") == "ann"
    assert ann.text("lobby.password") == ""
    ann.fill(PASSWORD)
    ann.until(lambda: ann.in_play)


def test_a_changed_certificate_stops_a_login_until_it_is_trusted(cli, tiny, server, tmp_path, cache):
    with Proxy(server.address) as proxy, Server(cli, tiny, tmp_path / "other") as other:
        with Visitor(proxy.address, cache) as first:
            pinned = first.client.fingerprint
        proxy.server = other.address
        with Visitor(proxy.address, cache) as wary:
            assert not wary.shows("lobby.password")
            assert (
                "".join(wary.text("lobby.fingerprint").split())
                == wary.client.fingerprint.split(":")[1]
                != pinned
            )
            wary.press("return")
            assert wary.window.closing
        with Visitor(proxy.address, cache) as trusting:
            trusting.click("lobby.trust")
            trusting.until(lambda: trusting.client.state == "connected")
            trusting.register("ann")


def test_chat_goes_to_the_page_to_all_and_to_one(cli, tmp_path, cache):
    write(tmp_path, TWO_PAGES)
    with Server(cli, tmp_path, tmp_path / "data") as server, Visitor(server.address, cache) as ann:
        chat_among(ann.register("ann"), server.register("near"), server.register("far"))


def chat_among(ann, near, far):
    assert "[page: attic]" in far.do("press u")
    markup = "[b]{player.gold}[/b] <i> %s"
    for line in (markup, "/shout to all", "/tell far to one"):
        ann.say(line)
    ann.until(lambda: len(ann.chat) == 3)
    assert [line.split(" ")[-1] for line in near.do() if "ann" in line] == ["%s", "all"]
    assert [line.split(" ")[-1] for line in far.do() if "ann" in line] == ["all", "one"]
    near.do("tell ann psst")
    ann.until(lambda: len(ann.chat) == 4)
    for count, line in enumerate(("/r yes?", "/who", "/tell nobody hello", "/dance"), 5):
        ann.say(line)
        ann.until(lambda count=count: len(ann.chat) == count)
    assert ann.chat == [
        ("ann", markup),
        ("ann to all", "to all"),
        ("To far", "to one"),
        ("near to you", "psst"),
        ("To near", "yes?"),
        ("ann, far, near",),
        ("nobody of that name is playing",),
        ("/say TEXT, /shout TEXT, /tell NAME TEXT, /reply TEXT or /who",),
    ]


def test_typing_in_the_chat_does_not_play_and_its_key_is_not_typed(ann):
    start = ann.register("ann").client.player.position
    ann.window.key_down("t")
    ann.window.type("t")
    for letter in "add":
        ann.window.key_down(letter)
        ann.window.type(letter)
        ann.until(lambda: True)
    assert ann.text("chat.field") == "add"
    ann.press("return")
    ann.until(lambda: ann.chat == [("ann", "add")])
    assert ann.client.player.position == start
    assert len(ann.window["chat.lines"].children) == 1
    ann.window.advance(13)
    ann.until(lambda: not ann.window["chat.lines"].children)
    assert ann.chat == [("ann", "add")]


def test_a_name_stands_over_each_players_head(server, ann):
    def lettered(title):
        """Whether there is anything but the game's own picture over a figure."""
        dressed = ann.pixels()
        ann.view.bare = True
        bare = ann.pixels()
        ann.view.bare = False
        ann.window.paint()
        x, y = ann.place(title)
        return (dressed != bare)[y - 70 : y - 30, x - 10 : x + 10].any()

    ann.register("ann")
    server.register("bob").do("walk 160 120")
    ann.until(lambda: ann.find("bob") and np.allclose(ann.find("bob").position, (160, 120), atol=1))
    assert (lettered("bob"), lettered("Keeper")) == (True, False)


def test_a_long_saying_wraps_over_the_head_and_no_label_covers_it(server, ann):
    def bubble():
        """The rows in which its fill runs for long, above the chat."""
        fill = (ann.pixels() != quiet).any(axis=2) & (ann.pixels() > 220).all(axis=2)
        return np.flatnonzero(fill[: ann.place("bob")[1], ann.place("bob")[0] - 40 :].sum(axis=1) > 100)

    ann.register("ann")
    bob = server.register("bob")
    bob.do("walk 160 120")
    ann.until(lambda: ann.find("bob") and np.allclose(ann.find("bob").position, (160, 120), atol=1))
    quiet, heights = ann.pixels(), []
    for count in (4, 12, 30, 70):
        said = len(ann.chat)
        bob.do("say " + "word " * count)
        ann.until(lambda said=said: len(ann.chat) > said)
        heights.append(np.ptp(bubble()))
    assert heights[0] < heights[1] < heights[2] == heights[3]
    assert len(ann.window["chat.lines"].children) == 1
    ann.window.pointer_move(ann.place("bob"))
    ann.until(lambda: ann.shows("names.tag"))
    assert ann.window["names.tag"].area[1] > ann.place("bob")[1]


def test_the_players_own_walk_goes_round_a_wall_before_the_server_answers(server, tiny, cache):
    alone = gm.load(tiny)
    alone.command("walk 150 130")
    with Proxy(server.address) as proxy, Visitor(proxy.address, cache) as ann:
        start = ann.register("ann").client.player.position
        with proxy.held():
            ann.window.click(ann.view.project((150, 130)))
            ann.until(lambda: np.hypot(*np.subtract(ann.client.player.position, start)) > 10)
        ann.until(lambda: np.allclose(ann.client.player.position, alone["mira"].position, atol=1))


def test_the_menus_neither_pause_nor_save(server, ann, user_data):
    ann.register("ann").press("escape")
    ann.until(lambda: ann.shows("pause_screen"))
    assert [name for name in ("resume", "save", "load", "quit") if ann.window[name].visible] == [
        "resume",
        "quit",
    ]
    assert (ann.text("heading"), ann.text("title")) == ("Menu", "Log out")
    server.register("bob")
    ann.until(lambda: ann.find("bob"))
    ann.click("settings")
    assert (ann.window["text_size"].visible, ann.window["text_speed"].visible) == (True, False)
    ann.press("escape")
    ann.click("title")
    ann.until(lambda: ann.shows("lobby.name"))
    assert [path.name for path in (user_data / "libgame").rglob("*") if "save" in path.name] == []


def test_play_resumes_after_a_restart_with_a_new_version_of_the_game(cli, tiny, tmp_path, cache):
    game = shutil.copytree(tiny, tmp_path / "game")
    with (
        Server(cli, game, tmp_path / "data") as server,
        Proxy(server.address) as proxy,
        Visitor(proxy.address, cache) as ann,
    ):
        ann.register("ann").click_on("coil of rope")
        ann.until(lambda: ann.shows("inventory.rope"))
        before = ann.pixels()[20, 400]
        assert server.stop() == 0
        ann.until(lambda: ann.shows("lobby.resuming"))
        assert ann.shows("inventory.rope")

        images = game / "images.xml"
        images.write_text(
            images.read_text().replace("<image ", '<image name="new" file="lamp.png"/><image ', 1)
        )
        gm.Picture.new(gm.Picture.load(game / "yard.png").size, "#ff00ff").save(game / "yard.png")
        with Server(cli, game, tmp_path / "data") as again:
            proxy.server = again.address
            ann.until(lambda: ann.in_play and tuple(ann.pixels()[20, 400]) == (255, 0, 255) != tuple(before))
            ann.until(lambda: ann.shows("inventory.rope") and not ann.shows("lobby.resuming"))


@pytest.mark.parametrize("first", ["window", "client", "view"])
def test_its_parts_can_be_closed_in_any_order(ann, first):
    ann.register("ann")
    with pytest.raises(gm.RefusedError, match="has a window already"):
        ann.client.open_window(present="offscreen")
    getattr(ann, first).close()
    ann.engine.step(0)
    if first == "window":
        ann.window = ann.client.open_window(present="offscreen")
        ann.until(lambda: ann.in_play)


def test_join_needs_only_the_address(cli, server, desktop, tmp_path):  # noqa: F811
    bob = server.register("bob")
    server.register("ann").do("say first")
    with cli.start("join", server.address) as process:
        try:
            wait_for("the window", lambda: xdotool("getactivewindow", "getwindowname") == "The Well")

            def middle():
                return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getpixel((300, 400))

            wait_for("the form", lambda: middle() == (0x16, 0x18, 0x1D))
            xdotool("type", f"ann\t{PASSWORD}\r")
            wait_for("the game", lambda: middle()[1] > 60)
            xdotool("type", "the rope is mine\r")
            assert bob.until("<ann> he", "<ann> th")[-1] == "<ann> he rope is mine"
            xdotool("key", "alt+F4")
            assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (0, "")
        finally:
            process.kill()
    assert list((tmp_path / "libgame").iterdir())


def test_join_with_no_display_offers_text(cli, server):
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.endswith(("DISPLAY", "DRIVER", "PRESENT"))
    }
    done = cli("join", server.address, env=environment)
    assert done.returncode == 1
    assert "--text" in done.stderr
