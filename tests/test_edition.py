"""What a server gives a window of its game, and the cache that keeps it."""

import contextlib
import ctypes
import hashlib
import os
import random
import select
import shutil
import socket
import ssl
import threading
import warnings

import numpy as np
import pytest

import certificates
import libgame as gm
import listening
from authoring import write
from online import Visitor
from proxying import Proxy
from serving import PASSWORD, Server
from tiled_maps import layer, noise, objects, scatter, tag
from wire_client import Reader, WireClient, signed, uint, unpack

PIECE = 32768

KINDS = """<game size="320 200" player="hero">
  <image name="village" file="harbour.png"/>
  <image name="hero" file="hero.png" grid="16 28" anchor="8 26"><action name="walk" frames="0-2"/></image>
  <image name="barrel" file="barrel.png" foundation="0 18, 17 14" body="0 10, 17 10, 17 18"/>
  <image name="tree" file="apple_tree.png" compressed="true"/>
  <image name="square" from="village" rect="300 150 60 40"/>
  <image name="oak" from="village" mask="oak_mask.png" at="548 136" anchor="51 90"/>
  <image name="gulls" file="gull.png" grid="auto"/>
  <image name="pile" size="30 44"><layer image="barrel" at="1 23"/><layer image="gulls" at="0 0"/></image>
  <theme><style for="hud" fill="#204060" radius="2"/></theme>
  <interface name="purse"><row class="hud" place="bottom"><picture image="barrel"/>
    <label text="Gold"/><label text="{player.gold}"/>
    <button text="Spend"><script>on click: player.gold -= 1</script></button>
  </row></interface>
  <page name="quay" color="#336699" size="320 200">
    <background image="square" at="10 10"/><foreground image="barrel" at="20 30"/>
    <character name="hero" image="hero" at="160 100"><param name="gold" value="7"/></character>
    <thing image="oak" at="80 150"/><thing image="tree" at="250 110"/>
    <thing image="gulls" at="130 30"/><thing image="pile" at="200 150"/><thing image="barrel" at="165 104"/>
  </page></game>"""

SECRETS = """<game title="Vault" size="320 200" player="hero">
  <sound name="SECRET_sound" file="SECRET_file.wav"/>
  <interface name="letter" modal="true">
    <label name="words" place="center" text="The SECRET is under the mat."/>
  </interface>
  <page name="hall" size="320 200" color="#445566">
    <character name="hero" at="20 20"><param name="SECRET_name" value="SECRET value"/></character>
    <thing name="SECRET_door" title="SECRET door" at="50 50" visible="false"/>
    <script>
      on key o: open interface letter
      on key g: say "Good day, {player}."
      on key s: say "A SECRET line."
      on key k:
          let word = ask "The word?"
          if word == "SECRET friend": say "Enter."
    </script>
  </page>
  <page name="SECRET_page" title="SECRET title" size="64 64"/></game>"""

FRENCH = """msgid ""
msgstr "Language: fr\\nContent-Type: text/plain; charset=UTF-8\\n"

msgid "Good day, {player}."
msgstr "Bonjour, {player} !"

msgid "A SECRET line."
msgstr "Une ligne SECRETe."

msgid "Enter."
msgstr "Entrez."

msgid "Chat"
msgstr "Causer"

msgctxt "answer"
msgid "SECRET friend"
msgstr "ami SECRET"
"""


def hash_of(data):
    """As docs/protocol.md has it."""
    digest = bytes(32)
    for start in range(0, len(data), PIECE):
        digest = hashlib.sha256(digest + hashlib.sha256(data[start : start + PIECE]).digest()).digest()
    return digest


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def kinds(tmp_path, source_dir):
    write(tmp_path / "kinds", KINDS)
    for name in ("harbour", "hero", "barrel", "apple_tree", "oak_mask", "gull"):
        shutil.copy(source_dir / f"examples/harbour/{name}.png", tmp_path / "kinds")
    return tmp_path / "kinds"


@pytest.fixture
def vault(tmp_path, tiny):
    write(tmp_path / "vault", SECRETS)
    write(tmp_path / "vault", FRENCH, "fr.po")
    shutil.copy(tiny / "splash.wav", tmp_path / "vault/SECRET_file.wav")
    return tmp_path / "vault"


def assert_looks_the_same(game, visitor):
    """The oracle is the game itself, played alone."""
    with gm.Window(game, present="offscreen", size=visitor.window.size) as window:
        window.views[0].bare = visitor.view.bare = True
        game.tick()
        window.paint()
        expected = np.array(window.capture())[..., :3]
    assert len(np.unique(expected.reshape(-1, 3), axis=0)) > 3
    visitor.until(lambda: np.array_equal(visitor.pixels(), expected))


@pytest.mark.parametrize("packed", [False, True])
def test_every_kind_of_image_and_an_interface_look_as_they_do_alone(cli, kinds, tmp_path, cache, packed):
    if packed:
        gm.pack(kinds, kinds := tmp_path / "kinds.pak")
    with Server(cli, kinds, tmp_path / "data") as server, Visitor(server.address, cache) as ann:
        assert_looks_the_same(gm.load(kinds), ann.register("ann"))


@pytest.mark.parametrize(
    "layout",
    [
        {"renderorder": "left-up"},
        {"orientation": "isometric"},
        {"orientation": "staggered", "staggeraxis": "x", "staggerindex": "odd"},
    ],
    ids=lambda layout: next(iter(layout.values())),
)
def test_a_map_looks_as_it_does_alone(cli, studio, tmp_path, cache, layout):
    sheet = studio.sheet()
    sign = tag(
        "object", tag("text", "Keep out", color="#ff0000"), id=1, x=4, y=4, width=80, height=20, rotation=10
    )
    statue = tag("object", id=2, gid=3, x=30, y=40, width=24, height=30, rotation=30)
    path = studio.write(
        sheet,
        layer(scatter(6, flips=(0, 1 << 31, 1 << 29)), tintcolor="#c0ffc0"),
        objects(sign, statue, name="Things"),
        **layout,
    )
    with Server(cli, path, tmp_path / "data") as server, Visitor(server.address, cache) as ann:
        assert_looks_the_same(gm.load(path), ann.register("ann"))


def test_a_hosts_own_pictures_are_sent(tmp_path, cache):
    def build():
        game = gm.Game("Drawn", size=(64, 48))
        page = game.add_page("room", size=(64, 48))
        page.add_character(
            "hero", image=gm.Image(gm.Picture.from_pillow(noise((20, 20), 1))), at=(30, 30), player=True
        )
        return game

    with (
        gm.Server(build(), listen="127.0.0.1:0", data=tmp_path / "data", cheap_passwords=True) as server,
        Visitor(server.address, cache, step=lambda: server.step(0)) as ann,
    ):
        assert_looks_the_same(build(), ann.register("ann"))


def test_the_cache_holds_no_secret_and_translations_open_as_lines_are_told(cli, vault, tmp_path, cache):
    with (
        Server(cli, vault, tmp_path / "data") as server,
        Visitor(server.address, cache, language="fr-CA") as ann,
    ):
        ann.register("ann")
        assert ann.text("chat.open") == "Causer"
        ann.until((cache / hash_of((vault / "SECRET_file.wav").read_bytes()).hex()).exists)
        ann.press("g")
        ann.until(lambda: ann.text("speech.narration") == "Bonjour, ann !")
        ann.skip_until(lambda: not ann.shows("speech.narration"))
        ann.press("k")
        ann.until(lambda: ann.shows("question.answer") and ann.window["question.answer"].focused)
        ann.fill("Ami  secret")
        ann.until(lambda: ann.text("speech.narration") == "Entrez.")
        files = [path.read_bytes() for path in cache.iterdir()]
        assert sorted(path.name for path in cache.iterdir()) == sorted(hash_of(data).hex() for data in files)
        (description,) = (unpack(data) for data in files if data.startswith(b"\x28\xb5\x2f\xfd"))
        assert b"Vault" in description
        assert not [data for data in [description, *files] if b"SECRET" in data or b"Bonjour" in data]


def test_an_interfaces_words_are_given_only_to_one_who_is_shown_it(cli, vault, tmp_path, cache):
    words = b"The SECRET is under the mat."
    file = signed(len(words)) + words

    def fetch(client, *request):
        client.send("fetch", *request)
        return client.next("piece").data

    with Server(cli, vault, tmp_path / "data") as server, WireClient(server.address) as bob:
        bob.register("bob", wants=0)
        request = uint(32), hash_of(file), uint(0)
        with Visitor(server.address, cache) as ann:
            ann.register("ann").press("o")
            ann.until(lambda: ann.shows("words"))
            assert ann.text("words") == words.decode()
            assert fetch(bob, *request) == b""
        assert bob.line("press o").fault == 0
        assert fetch(bob, *request) == file
        for nonsense in (
            b"\x20short",
            uint(32) + bytes(32) + uint(0),
            uint(32) + hash_of(file) + uint(1),
            b"\xff" * 12,
        ):
            assert fetch(bob, nonsense) == b""


def test_files_are_fetched_once_and_again_if_they_are_damaged(cli, kinds, tmp_path, cache):
    harbour = (kinds / "harbour.png").read_bytes()
    kept = cache / hash_of(harbour).hex()
    assert len(harbour) > PIECE

    def received(name):
        with Visitor(server.address, cache) as visitor:
            return visitor.register(name).client.traffic[1]

    with Server(cli, kinds, tmp_path / "data") as server:
        assert received("ann") > len(harbour) * 0.9
        forgotten, foreign = cache / ("0" * 64), cache / "notes.txt"
        for path in (forgotten, foreign):
            path.write_text("old")
            os.utime(path, (0, 0))
        assert received("bob") < 10000
        assert (forgotten.exists(), foreign.exists()) == (False, True)
        kept.write_bytes(harbour[:-1] + b"?")
        assert received("cat") > len(harbour) * 0.9
        assert kept.read_bytes() == harbour


def test_a_long_fetch_shows_its_progress_and_goes_on_after_a_drop(cli, tmp_path, cache):
    write(tmp_path, '<game size="64 64" player="hero"><image name="big" file="big.png"/><page name="p">'
          '<background image="big"/><character name="hero" at="9 9"/></page></game>')  # fmt: skip
    noise((1000, 1000), 1).save(tmp_path / "big.png", compress_level=0)
    size = (tmp_path / "big.png").stat().st_size
    with (
        Server(cli, tmp_path, tmp_path / "data") as server,
        Proxy(server.address, lag=0.02) as proxy,
        Visitor(proxy.address, cache) as ann,
    ):
        ann.click("lobby.switch")
        ann.fill("ann", PASSWORD, PASSWORD)
        ann.until(lambda: ann.shows("lobby.progress") and ann.window["lobby.progress"].value > 400)
        assert ann.text("lobby.amount").endswith(f" / {-(-size * 10 // 2**20) / 10} MB")
        proxy.cut()
        ann.until(lambda: ann.in_play)
        assert ann.client.traffic[1] < size * 1.25
    assert not [path for path in cache.iterdir() if path.name.startswith(".")]


def test_what_cannot_be_fetched_or_kept_is_told_in_the_login_form(cli, kinds, tmp_path, cache):
    def complaint(name, cache):
        with Visitor(server.address, cache) as visitor:
            visitor.click("lobby.switch")
            visitor.fill(name, PASSWORD, PASSWORD)
            visitor.until(lambda: visitor.client.state == "closed")
            return visitor.text("lobby.cause")

    with Server(cli, kinds, tmp_path / "data") as server:
        assert str(kinds / "game.xml") in complaint("ann", kinds / "game.xml/cache")
        (kinds / "hero.png").write_bytes(changed := (kinds / "hero.png").read_bytes()[::-1])
        assert "does not match its hash" in complaint("bob", cache)
        assert changed not in [path.read_bytes() for path in cache.iterdir()]


def test_music_comes_during_play(cli, tmp_path, cache):
    listening.write_tones(tmp_path)
    write(tmp_path, listening.markup(page='music="tense"'))
    with Server(cli, tmp_path, tmp_path / "data") as server, Visitor(server.address, cache) as ann:
        output = gm.SoundOutput(ann.window.engine)
        ann.register("ann")
        ann.until(lambda: listening.pitch(np.array(output.read(4800)).reshape(-1, 2)) == 700)
        ann.until(
            lambda: (
                len([path for path in cache.iterdir() if len(path.name) == 64]) == len(listening.TONES) + 1
            )
        )


def pack(plain):
    zstd = ctypes.CDLL("libzstd.so.1")
    zstd.ZSTD_compress.restype = ctypes.c_size_t
    room = ctypes.create_string_buffer(len(plain) + 1000)
    return ctypes.string_at(
        room, zstd.ZSTD_compress(room, ctypes.c_size_t(len(room)), plain, ctypes.c_size_t(len(plain)), 1)
    )


class Forger:
    """Stands before a server, and passes on all but the description, for which it gives its own."""

    def __init__(self, server, folder):
        certificate = certificates.make(folder, "forger", host="IP:127.0.0.1")
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(certificate.path, certificate.key)
        self.context.set_alpn_protocols(["libgame/1"])
        self.server, self.description = server, b""
        self.door = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.door.getsockname()[1]}"
        self.thread = threading.Thread(target=self.admit, daemon=True)
        self.thread.start()

    def close(self):
        self.door.shutdown(socket.SHUT_RDWR)
        self.thread.join()
        self.door.close()

    def admit(self):
        with contextlib.suppress(OSError):
            while near := self.door.accept()[0]:
                near.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with (
                    contextlib.suppress(OSError),
                    self.context.wrap_socket(near, server_side=True) as near,
                    WireClient(self.server) as far,
                ):
                    self.relay(near, far.socket)

    def answer(self, packet):
        label = uint(32) + hash_of(self.description)
        if packet == b"\x09":
            return label + uint(len(self.description))
        return self.description if packet == b"\x09" + label + uint(0) else None

    def relay(self, near, far):
        unread = {near: b"", far: b""}
        while True:
            for source in select.select([near, far], [], [])[0]:
                if not (more := source.recv(65536)):
                    return
                reader = Reader(unread[source] + more)
                with contextlib.suppress(EOFError):
                    while True:
                        unread[source] = reader.data[reader.at :]
                        packet, sink = reader.take(reader.uint()), far if source is near else near
                        if source is near and (piece := self.answer(packet)):
                            packet, sink = b"\x28" + piece, near
                        sink.sendall(uint(len(packet)) + packet)


@pytest.mark.parametrize("which", ["kinds", "map"])
def test_no_description_crashes_a_client(cli, kinds, studio, tmp_path, cache, which):
    dice, rounds = random.Random(which), int(os.environ.get("LIBGAME_TEST_ROUNDS", "10"))
    statue = tag("object", id=2, gid=3, x=30, y=40, width=24, height=30, rotation=30)
    game = (
        kinds
        if which == "kinds"
        else studio.write(studio.sheet(), layer(scatter(6)), objects(statue, name="Things"))
    )
    outcomes = set()
    with (
        Server(cli, game, tmp_path / "data") as server,
        contextlib.closing(Forger(server.address, tmp_path)) as forger,
    ):
        with Visitor(server.address, cache) as ann:
            ann.register("ann")
        (sound,) = (
            unpack(data) for path in cache.iterdir() if (data := path.read_bytes())[:4] == b"\x28\xb5\x2f\xfd"
        )
        for turn in range(rounds):
            plain = bytearray(sound)
            for _ in range(dice.randint(1, 3) if turn else 0):
                at = dice.randrange(len(plain))
                plain[at : at + 1] = dice.choice(
                    [signed(dice.randint(-2, 20)), signed(1 << dice.randrange(63)), bytes([plain[at] ^ 2])]
                )
            forger.description = pack(bytes(plain))
            with Visitor(forger.address, cache, size=(320, 200)) as ann, warnings.catch_warnings():
                warnings.simplefilter("ignore")
                ann.fill("ann", PASSWORD)
                with contextlib.suppress(gm.DataError, gm.LimitError, gm.NotFoundError):
                    ann.until(lambda ann=ann: ann.in_play or ann.text("lobby.cause"))
                    outcomes.add("played" if ann.in_play else "refused")
            assert turn or outcomes == {"played"}
    assert outcomes == {"played", "refused"}
