"""A client written from docs/protocol.md plays on a real server, and learns nothing that it should not.
tests/c/wire compares the library's own replica with a local session."""

import math
import re
import shutil

import pytest

from serving import Server
from wire_client import (
    CARRIED,
    GAME,
    PLAYER,
    RECEIVED,
    SECTIONS,
    SENT,
    Reader,
    Ref,
    Way,
    WireClient,
    plain,
    ref,
    text,
    uint,
    value,
)

BYE_VERSION, BYE_MALFORMED, BYE_LIMIT, BYE_QUIT, REFUSED = 1, 2, 5, 10, 9

SECRETS = """<game title="Secrets" size="320 200" player="spy">
  <include file="images.xml"/>
  <image name="dial" size="20 20">
    <script>
      on draw:
          fill rectangle 0, 0, player.shown, 4 with "#ff0000"
    </script>
  </image>
  <param name="code" value="SECRET_game"/>
  <interface name="status">
    <label text="{player.shown}"/>
    <label visible="{player.motto}" text="Ready"/>
    <label visible="{player.shown > 99}" text="{player.motto}"/>
    <button text="More">
      <script>
        on click:
            player.shown += 1
      </script>
    </button>
  </interface>
  <interface name="safe" modal="true"><label text="{game.code}"/></interface>
  <page name="hall">
    <background image="yard"/>
    <character name="spy" image="mira" at="40 160" speed="2000">
      <param name="shown" value="7"/>
      <param name="motto" value="SECRET_param"/>
    </character>
    <character name="guard" image="keeper" at="200 160" description="SECRET_description">
      <item name="SECRET_key" image="lamp"/>
    </character>
    <thing name="gauge" image="dial" at="100 100"/>
    <thing name="hoard" title="LATER_hoard" image="chest" at="250 160" visible="false"/>
    <thing name="niche" title="OWN_niche" image="chest" at="280 160" visible="false" separate="visible"/>
    <trigger name="SECRET_trap" area="0 0 8 8">
      <script>
        on enter:
            say "SECRET_line"
      </script>
    </trigger>
    <spot name="SECRET_spot" at="1 1"/>
    <thing name="lever" image="rope" at="60 160">
      <script>
        on click:
            give purse to player
            show niche
            say "OWN_narration"
        on look:
            show hoard
        on talk:
            lay obstacle at 16, 8, 24, 8
            play splash at self with loop = true
            player.page.perspective = [0, 0.5, 200, 1]
            guard.tint = "#ff8000"
            pan to guard over 0.5 without waiting
            shake for 2 by 3
        on key "f":
            say "SECRET_handler"
      </script>
    </thing>
  </page>
  <item name="purse" title="OWN_purse" image="lamp"/>
  <page name="vault" title="SECRET_page" size="99 99">
    <thing name="SECRET_elsewhere" image="chest" at="50 50"/>
  </page>
</game>"""

BOUND = [[0, 1, 1, 2, 0], [0, 1]]


@pytest.fixture
def server(cli, tiny, tmp_path):
    with Server(cli, tiny, tmp_path / "data") as running:
        yield running


@pytest.fixture
def secrets(cli, tiny, tmp_path):
    shutil.copytree(tiny, tmp_path / "game")
    (tmp_path / "game" / "game.xml").write_text(SECRETS)
    with Server(cli, tmp_path / "game", tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="module")
def manual(source_dir):
    return (source_dir / "docs" / "protocol.md").read_text("utf-8")


def test_the_manual_numbers_packets_and_sections_as_the_client_does(manual):
    packets = manual[manual.index("## Packets") : manual.index("| reason |")]
    named = {
        int(number): name for number, name in re.findall(r"^\| (\d+) \| (\w+) \|", packets, re.MULTILINE)
    }
    assert named == dict(enumerate(SENT, 1)) | {number: name for number, (name, _) in RECEIVED.items()}
    sections = re.findall(r"^\| (\d+) (\w+) \|", manual[manual.index("### Sections") :], re.MULTILINE)
    assert [(int(number), name) for number, name in sections] == list(enumerate(SECTIONS, 1))


def test_the_manuals_example_says_what_it_claims(manual):
    packet = Reader(bytes.fromhex(re.search(r"```text\n(.*?)```", manual, re.DOTALL)[1]))
    reader = Reader(packet.take(packet.uint()))
    assert (reader.uint(), reader.uint(), divmod(reader.uint(), 8)) == (35, 2 * 6, (5, 4))
    way = Way(reader, 6)
    assert (way.since, way.points, way.pace, way.facing, way.manner) == (4, [(24, 168), (124, 168)], 80, 6, 1)
    assert not reader
    assert not packet


def test_a_client_sees_the_page_picks_up_and_talks(server):
    with WireClient(server.address) as ann:
        world = ann.register("ann").world
        assert ann.packets[0].title == "The Well"
        assert ann.packed, "the first update is worth packing"
        seen = world.seen()
        assert set(seen) == {"ann", "oak", "fence", "coil of rope", "Keeper", "old well"}
        assert (seen["ann"].ref, seen["ann"].flags & PLAYER) == (world.state.player, PLAYER)
        assert (world.own.at, world.state.speed, world.state.radius) == ((24, 168), 80, 3)
        assert (seen["old well"].way.points, seen["old well"].kind) == ([(208, 148)], "thing")
        assert world.find(world.pages[0].ref).title == "The yard"

        ann.act("click", seen["coil of rope"].ref)
        ann.until(lambda world: world.inventory)
        assert world.carried() == ["coil of rope"]
        assert world.find(world.inventory[0]).flags & CARRIED
        assert "coil of rope" not in world.seen()
        assert [(told.kind, told.words) for told in world.tidings] == [(6, "The yard"), (7, "coil of rope")]

        ann.act("talk", seen["Keeper"].ref)
        ann.until(lambda world: world.speech)
        assert world.speech[0][0] == seen["Keeper"].ref
        ann.act("skip")
        ann.until(lambda world: world.prompt)
        first = plain(world.prompt[0])
        ann.act("choose", given=1)
        assert (5, first) in [(told.kind, told.words) for told in world.tidings]


def test_anothers_walk_comes_as_a_way_that_keeps_to_their_true_place(server):
    with WireClient(server.address) as ann, WireClient(server.address) as bob:
        ann.register("ann"), bob.register("bob")
        truth = {}
        bob.click(bob.world.pages[0].ref, 70, 150)
        while bob.world.own.walking:
            truth[bob.world.tick] = bob.world.own.at
            bob.next("update")
        ann.until(lambda world: "bob" in world.seen() and world.seen()["bob"].way.points[-1] == (70, 150))
        way = ann.world.seen()["bob"].way
        assert bob.world.own.at == (70, 150)
        assert max(math.dist(way.at(tick), at) for tick, at in truth.items() if tick >= way.since) < 4.5

        bob.steer(0, -1)
        assert (bob.world.own.to_goal, bob.world.own.bearing) == ((0, 0), 1 + 2 * 4 + 1)
        ann.until(lambda world: world.seen()["bob"].way.manner == 2)
        bob.send("quit")
        assert bob.next("bye").reason == BYE_QUIT
        ann.until(lambda world: "bob" not in world.seen())


def test_lines_chat_pings_and_resuming(server):
    carl = server.register("carl")
    with WireClient(server.address) as ann:
        ann.register("ann", wants=2)
        assert ann.line("inventory").fault == 0
        assert "[page: The yard]" in [packet.line for packet in ann.packets if packet.kind == "text"]
        assert ann.line("click unicorn").fault
        ann.ask("say", uint(0), text(""), text("héllo"))
        assert carl.until("<ann>")[-1] == "<ann> héllo"
        carl.send("tell ann psst")
        while (chat := ann.next("chat")).name != "carl":
            pass
        assert (chat.scope, chat.to, chat.words) == (2, "ann", "psst")
        ann.ask("post", text("order"), ref(GAME), ref(GAME), uint(1), text("count"), value(2))
        assert vars(ann.next("done")).items() >= {"serial": ann.serial, "fault": REFUSED}.items()
        ann.send("ping", uint(2**64 - 1))
        assert ann.next("pong").number == 2**64 - 1
        assert ann.world.own is None
    with WireClient(server.address) as again:
        again.greet(wants=0)
        again.send("resume", text("ann"), bytes(len(ann.welcome.token)))
        assert again.next("refused").reason == 3
        again.send("resume", text("ann"), ann.welcome.token)
        assert again.next("welcome").name == "ann"
        again.send("watch")
        again.until(lambda world: "carl" in world.seen())


def test_a_client_is_told_only_what_its_player_perceives(secrets):
    with WireClient(secrets.address, BOUND) as ann, WireClient(secrets.address, BOUND) as bob:
        ann.register("ann"), bob.register("bob")
        lever = ann.world.seen()["lever"].ref
        ann.act("click", lever)
        ann.until(
            lambda world: world.carried() == ["OWN_purse"] and "OWN_niche" in world.seen() and world.speech
        )
        assert b"LATER" not in ann.heard + bob.heard
        bob.act("look", lever)
        for client in (ann, bob):
            client.until(lambda world: "LATER_hoard" in world.seen())
            assert b"SECRET" not in client.heard
        assert b"OWN_narration" in ann.heard
        assert b"OWN" not in bob.heard

        # Refusals tell no more, whichever ref is tried.
        known = {thing.ref for thing in bob.world.objects.values()}
        unknown = [Ref(1, slot) for slot in range(30) if Ref(1, slot) not in known]
        for target in unknown:
            bob.ask("command", uint(1), ref(target), text("talk"), value(None))
        bob.counted_in()
        assert not re.search(rb"SECRET|OWN", bob.heard)


def test_interfaces_and_drawn_images_are_each_players_own(secrets):
    def shown(world):
        return [widget.values for widget in world.interfaces[0]], world.seen()["gauge"].look.strokes

    with WireClient(secrets.address, BOUND) as ann, WireClient(secrets.address, BOUND) as bob:
        ann.register("ann"), bob.register("bob")
        ann.act("widget", given=["status", 4, "click", None])
        bob.steer(0, 0)
        for world, count in (ann.world, 8), (bob.world, 7):
            assert list(world.interfaces) == [0]
            assert shown(world) == (
                [[], [count], [True], [False, None], []],
                [[0, 0xFFFF0000, 0, 0, 0, count, 4]],
            )


def test_the_camera_sounds_looks_and_ground(secrets):
    with WireClient(secrets.address, BOUND) as ann:
        world = ann.register("ann").world
        assert world.seen()["lever"].keys == ["f"]
        ann.act("talk", world.seen()["lever"].ref)
        ann.until(lambda world: world.ground)
        guard, camera = world.seen()["guard"], world.camera
        assert world.ground == [(40 + 2, 3, 2)]
        assert [(sound.at, sound.flags) for sound in world.sounds] == [((60, 160), 1 | 2 | 4)]
        assert world.pages[0].perspective == [(0, 0.5), (200, 1)]
        assert (guard.look.tint, guard.look.scale) == (0xFF8000, 1)
        assert (camera.followed, camera.goal, camera.pan_ticks) == (guard.ref, (200, 160), 30)
        assert (camera.shake_ticks, camera.pixels) == (120, 3)


def test_no_steering_is_faster_than_the_players_speed(server):
    with WireClient(server.address) as ann:
        ann.register("ann")
        began, start = ann.world.tick, ann.world.own.at
        for heading in (1, 0), (1, -1), (1000, 0), (1, -1), (1, 0):
            ann.steer(*heading)
        assert 0 < math.dist(start, ann.world.own.at) <= 80 * (ann.world.tick - began) / 60 + 1


def test_bad_packets_end_only_their_own_connection(server):
    hello = b"\4\1\1\1\0"
    cases = [
        (b"\5\1\2new", BYE_VERSION, "version 1"),
        (b"\0", BYE_MALFORMED, "no message of type 0"),
        (b"\2\x0b\0", BYE_MALFORMED, "out of turn"),
        (hello + b"\1\x23", BYE_MALFORMED, "no message of type 35"),
        (hello + b"\3\x0b\0\0", BYE_MALFORMED, "bytes follow"),
        (hello + b"\4\3a\0b", BYE_MALFORMED, "text has no end"),
        (hello + b"\5\3\xff\0b\0", BYE_MALFORMED, "not UTF-8"),
        (hello + b"\xff" * 11, BYE_MALFORMED, "too long"),
        (hello + uint(2**40), BYE_LIMIT, "at most 4096 bytes"),
    ]
    with WireClient(server.address) as ann:
        ann.register("ann")
        for sent, reason, why in cases:
            with WireClient(server.address) as other:
                other.socket.sendall(sent)
                bye = other.next("bye")
                assert (bye.reason, why in bye.why) == (reason, True), bye
        assert ann.line("look").fault == 0
