"""Packing games, overlays, and refusing bad packs. Python's zipfile is the oracle of the format."""

import os
import shutil
import struct
import wave
import zipfile

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import in_game, write

LABEL = ".libgame/pack"
FRENCH = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "Hello"\nmsgstr "{}"\n'
GREETER = """<game player="me"><include file="parts/gold.xml"/>
<page name="a" size="8 8"><character name="me"/><script>on enter:\n  say "Hello"</script></page></game>"""


@pytest.fixture(scope="module")
def packed(cli, tiny, tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "tiny.pak"
    result = cli("pack", tiny, path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    return path


def entries(path):
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        return {name: archive.read(name) for name in archive.namelist()}


def own_files(path):
    return sorted(name for name in entries(path) if not name.startswith(".libgame/"))


def zipped(path, files, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def spoil(path, name):
    """Changes one bit in the middle of an entry."""
    with zipfile.ZipFile(path) as archive:
        entry = archive.getinfo(name)
    data = bytearray(path.read_bytes())
    start = entry.header_offset + 30 + sum(struct.unpack_from("<HH", data, entry.header_offset + 26))
    data[start + entry.compress_size // 2] ^= 4
    path.write_bytes(data)


def gold(folder, amount, name="parts/gold.xml"):
    write(folder, f'<x><param name="gold" value="{amount}"/></x>', name)
    return folder


def greeter(folder):
    write(folder, GREETER)
    return gold(folder, 1)


def shown(folder, name):
    write(
        folder, f'<game><image name="a" file="{name}"/><page name="p"><background image="a"/></page></game>'
    )


def shot(game, **options):
    return np.asarray(game.screenshot(**options))


def test_the_same_transcript_and_screenshots(cli, tiny, packed):
    assert cli("play", packed, tiny / "won.walk").stdout == (tiny / "won.transcript").read_text()
    games = gm.load(tiny), gm.load(packed)
    for line in (tiny / "won.walk").read_text().splitlines():
        assert games[0].command(line) == games[1].command(line)
        assert np.array_equal(shot(games[0]), shot(games[1]))
        assert games[0].hash() == games[1].hash()


def test_every_command_takes_a_pack(cli, tiny, packed, tmp_path):
    for arguments in ["check"], ["shot", tmp_path / "a.png"], ["profile", "--frames=2"]:
        result = cli(arguments[0], packed, *arguments[1:])
        assert (result.returncode, result.stderr) == (0, "")
    texts = [
        [line for line in cli("strings", game).stdout.split("\n") if line.startswith("msgid")]
        for game in (tiny, packed)
    ]
    assert texts[0] == texts[1] != []
    assert cli("pack", packed, tmp_path / "again.pak").returncode == 0
    assert (tmp_path / "again.pak").read_bytes() == packed.read_bytes()


def test_saves_and_replays_go_both_ways(cli, tiny, packed, tmp_path):
    for first, second in (tiny, packed), (packed, tiny):
        assert cli("play", first, tiny / "won.walk", "--record", tmp_path / "r").returncode == 0
        replayed = cli("play", second, "--replay", tmp_path / "r")
        assert (replayed.returncode, replayed.stderr) == (0, "")
        assert "[end: " in replayed.stdout
        saver, loader = gm.load(first), gm.load(second)
        saver.command("talk keeper")
        saver.save(tmp_path / "s")
        assert loader.restore(tmp_path / "s") == []
        assert loader.hash() == saver.hash()


def test_the_same_bytes_from_any_place_and_time(cli, tiny, packed, tmp_path):
    copy = shutil.copytree(tiny, tmp_path / "elsewhere")
    for path in copy.iterdir():
        os.utime(path, (1e9, 1e9))
        path.chmod(0o600)
    assert cli("pack", ".", "b.pak", cwd=copy, env={**os.environ, "TZ": "UTC-13"}).returncode == 0
    assert (copy / "b.pak").read_bytes() == packed.read_bytes()


def test_what_is_unused_is_left_out(tiny, packed):
    assert own_files(packed) == sorted(path.name for path in tiny.iterdir() if path.stem != "won")
    assert entries(packed)[LABEL] == b"libgame pack 1\nstart game.xml\n"


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
@pytest.mark.parametrize("smooth", [False, True])
def test_converted_pictures_keep_their_pixels(tmp_path, mode, smooth):
    noise = np.random.default_rng(1).integers(0, 256, (67, 45, 4))
    picture = Image.fromarray(
        (np.cumsum(noise % 3, axis=0) + noise[0] if smooth else noise).astype(np.uint8)
    ).convert(mode)
    picture.save(tmp_path / "a.png", compress_level=0)
    shown(tmp_path, "a.png")
    gm.pack(tmp_path, tmp_path / "a.pak")
    (tmp_path / "quick").write_bytes(entries(tmp_path / "a.pak")["a.png"])
    assert (tmp_path / "quick").read_bytes().startswith(b"\x89GMPX")
    gm.convert(tmp_path / "quick", tmp_path / "b.png")
    assert np.array_equal(Image.open(tmp_path / "b.png").convert("RGBA"), picture.convert("RGBA"))
    (tmp_path / "quick").write_bytes((tmp_path / "quick").read_bytes()[:-5])
    with pytest.raises(gm.DataError, match="cut short"):
        gm.convert(tmp_path / "quick", tmp_path / "b.png")


@pytest.fixture
def large(tmp_path):
    """A game with an animation and a sound that are each too large to be held in memory."""
    noise = np.random.default_rng(2).integers(0, 256, (5, 480, 480), np.uint8)
    first, *rest = map(Image.fromarray, noise)
    first.save(tmp_path / "a.gif", save_all=True, append_images=rest, duration=100, loop=0)
    with wave.open(str(tmp_path / "a.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(2 << 20))
    write(
        tmp_path,
        '<game><image name="a" file="a.gif"/><sound name="a" file="a.wav"/>'
        '<page name="p"><background image="a"/></page></game>',
    )
    gm.pack(tmp_path, tmp_path / "a.pak")
    return tmp_path / "a.pak"


def test_large_media_are_stored_and_play_from_any_place(large):
    with zipfile.ZipFile(large) as archive:
        for name in "a.gif", "a.wav":
            assert archive.getinfo(name).compress_size == (large.parent / name).stat().st_size > 1 << 20
    games = gm.load(large.parent), gm.load(large)
    for ticks in 0, 20, 15, 6:
        for game in games:
            game.tick(ticks)
        assert np.array_equal(shot(games[0]), shot(games[1]))


def test_a_large_pack_is_verified_as_it_is_used(large):
    spoil(large, "a.gif")
    with pytest.raises(gm.DataError, match=r'entry "a\.gif" is damaged'):
        gm.check(large)
    game = gm.load(large)
    with pytest.warns(gm.ScriptWarning, match=r'entry "a\.gif" is damaged'):
        game.screenshot(), game.tick(0)


def test_a_faulty_game_or_translation_is_not_packed(cli, tmp_path):
    target = tmp_path / "a.pak"
    target.write_text("old")
    greeter(tmp_path)
    for name, text in (
        ("languages/fr.po", 'msgid "Hello"\nmsgstr "oops'),
        ("parts/gold.xml", "<x><oops/></x>"),
    ):
        write(tmp_path, text, name)
        result = cli("pack", tmp_path, target)
        assert result.returncode == 1
        assert f"{tmp_path / name}:" in result.stderr
        assert target.read_text() == "old"


def test_a_target_that_cannot_be_written(tiny, tmp_path):
    with pytest.raises(gm.FileError, match="no such file or folder"):
        gm.pack(tiny, tmp_path / "missing" / "a.pak")
    with pytest.raises(gm.FileError, match="a folder"):
        gm.pack(tiny, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_the_last_overlay_wins(cli, tmp_path):
    gm.pack(greeter(tmp_path / "game"), tmp_path / "game.pak")
    gold(tmp_path / "two", 2, "Parts/GOLD.xml")
    gm.pack(gold(tmp_path / "three", 3), tmp_path / "three.pak", over=tmp_path / "game.pak")
    for game in "game", "game.pak":
        for overlays, amount in (["two"], 2), (["two", "three.pak"], 3), (["three.pak", "two"], 2):
            options = [f"--with={each}" for each in overlays]
            assert cli("play", game, *options, input="print game.gold", cwd=tmp_path).stdout.endswith(
                f"{amount}\n"
            )
    with pytest.raises(gm.DataError, match=r"is a patch.*--with"):
        gm.load(tmp_path / "three.pak")
    gm.pack(tmp_path / "game.pak", tmp_path / "all.pak", overlays=tmp_path / "three.pak")
    assert gm.load(tmp_path / "all.pak").params["gold"] == 3


def test_a_patch_holds_only_what_changed(cli, tiny, packed, tmp_path):
    later = shutil.copytree(tiny, tmp_path / "later")
    Image.new("RGB", (30, 50), "red").save(later / "well.png")
    assert cli("pack", later, tmp_path / "patch.pak", "--over", packed).returncode == 0
    assert own_files(tmp_path / "patch.pak") == ["well.png"]
    patched = shot(gm.load(packed, overlays=[tmp_path / "patch.pak"]), whole=True)
    assert np.array_equal(patched, shot(gm.load(later), whole=True))
    assert not np.array_equal(patched, shot(gm.load(packed), whole=True))


def test_translations_come_in_the_pack_or_over_it(cli, tmp_path):
    write(greeter(tmp_path / "game"), FRENCH.format("Bonjour"), "Languages/fr.po")
    write(tmp_path / "german", FRENCH.format("Hallo"), "de.po")
    gm.pack(tmp_path / "game", tmp_path / "game.pak")
    gm.pack(tmp_path / "german", tmp_path / "de.pak", over=tmp_path / "game.pak")
    assert own_files(tmp_path / "de.pak") == ["de.po"]
    for code, word in ("fr-CA", "Bonjour"), ("de", "Hallo"):
        assert word in cli("play", "game.pak", "--with=de.pak", "--language", code, cwd=tmp_path).stdout


def test_a_reload_keeps_its_overlays_after_the_working_folder_changes(tmp_path, monkeypatch):
    gm.pack(greeter(tmp_path / "game"), tmp_path / "game.pak")
    gold(tmp_path / "mod", 2)
    monkeypatch.chdir(tmp_path)
    game = gm.load("game.pak", overlays="mod")
    monkeypatch.chdir(tmp_path / "game")
    gold(tmp_path / "mod", 5)
    game.reload()
    assert game.params["gold"] == 5


def test_an_entry_that_a_zip_tool_replaced_is_read_afresh(tiny, packed, tmp_path):
    later = shutil.copytree(tiny, tmp_path / "later")
    Image.new("RGB", (30, 50), "red").save(later / "well.png")
    files = {**entries(packed), "well.png": (later / "well.png").read_bytes()}
    edited = zipped(tmp_path / "edited.zip", files, zipfile.ZIP_DEFLATED)
    assert np.array_equal(shot(gm.load(edited), whole=True), shot(gm.load(later), whole=True))


def test_damage_to_any_entry_is_refused(packed, tmp_path):
    for method in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
        for name in entries(packed):
            spoil(zipped(tmp_path / "a.pak", entries(packed), method), name)
            with pytest.raises(gm.DataError, match=f'a.pak: the entry "{name}" is damaged'):
                gm.load(tmp_path / "a.pak")


@pytest.mark.parametrize("keep", [0, 3, 1000, -1, -30])
def test_a_pack_that_is_cut_short(packed, tmp_path, keep):
    (tmp_path / "a.pak").write_bytes(packed.read_bytes()[:keep])
    with pytest.raises(gm.DataError, match="not a pack"):
        gm.load(tmp_path / "a.pak")


@pytest.mark.parametrize("name", ["../a", "a/../../b", "/a", "..\\a", "C:/a", "a//b", "a/.."])
def test_a_name_that_leaves_the_pack(packed, tmp_path, name):
    with pytest.raises(gm.DataError, match="outside the pack"):
        gm.load(zipped(tmp_path / "a.pak", {**entries(packed), name: "x"}))


def test_a_pack_reads_nothing_beside_it(tmp_path):
    gold(tmp_path, 1, "gold.xml")
    for name in "../gold.xml", tmp_path / "gold.xml":
        files = {LABEL: "libgame pack 1\nstart game.xml\n", "game.xml": in_game(f'<include file="{name}"/>')}
        with pytest.raises(gm.DataError, match=r"a\.pak/game\.xml:2:10: .*nothing outside itself"):
            gm.load(zipped(tmp_path / "a.pak", files))


@pytest.mark.parametrize(
    ("count", "claimed", "words"),
    [
        (1, (256 << 20) + 1, "the limit is 268435456"),
        (9, 256 << 20, "the limit is 2147483648"),
        (1, 10, "damaged"),
    ],
)
def test_an_entry_that_unpacks_too_far(packed, tmp_path, count, claimed, words):
    with zipfile.ZipFile(zipped(tmp_path / "a.pak", entries(packed)), "a", zipfile.ZIP_DEFLATED) as archive:
        for number in range(count):
            archive.writestr(f"large{number}", bytes(1 << 20))
            archive.getinfo(f"large{number}").file_size = claimed
    with pytest.raises(gm.DataError, match=words):
        gm.load(tmp_path / "a.pak")


@pytest.mark.parametrize(("label", "words"), [("libgame pack 2\n", "newer libgame"), ("", "has no version")])
def test_the_version(packed, tmp_path, label, words):
    with pytest.raises(gm.DataError, match=words):
        gm.load(zipped(tmp_path / "a.pak", {**entries(packed), LABEL: label}))


def test_opening_reads_no_picture_and_finds_the_same(large):
    folder, rng = large.parent, np.random.default_rng(3)
    colors = np.array([(255, 255, 255), (0, 255, 0), (0, 0, 0)], np.uint8)
    Image.fromarray(colors[rng.integers(0, 3, (20, 40)).repeat(3, 0).repeat(5, 1)]).save(folder / "walk.png")
    sheet = Image.new("P", (40, 20))
    sheet.putpalette(colors.tobytes())
    sheet.paste(1, (2, 2, 9, 9))
    sheet.paste(2, (20, 3, 33, 17))
    sheet.save(folder / "sheet.png")
    markup = """<game><image name="a" file="a.gif"/><sound name="a" file="a.wav"/>
    <image name="b" file="sheet.png" grid="auto"><cycle colors="1-2"/><action name="x" frames="1"/></image>
    <image name="c" from="b" mask="sheet.png"/>
    <page name="p" size="1600 480"><walk file="walk.png"/></page></game>"""
    write(folder, markup)
    gm.pack(folder, large)
    for name in "a.gif", "a.wav", "sheet.png", "walk.png":
        spoil(large, name)
    games = gm.load(folder), gm.load(large)
    grounds = [
        [game["p"].ground_at((x, y)) for x in range(0, 1600, 8) for y in range(0, 480, 24)] for game in games
    ]
    assert grounds[0] == grounds[1]
    assert len(set(grounds[0])) == 3
    games[0].record(folder / "r")
    games[0].tick(1)
    games[0].record(None)
    assert games[1].replay(folder / "r") == []


def test_the_first_background_is_decoded_while_the_markup_is_read(tmp_path):
    def paint(folder, name, color, size=(16, 16)):
        (tmp_path / folder).mkdir(exist_ok=True)
        Image.new("RGB", size, color).save(tmp_path / folder / name)

    def opened(**how):
        game = gm.load(tmp_path / "game.pak", **how)
        early = game.memory().loads
        return early, tuple(np.asarray(game.screenshot())[8, 8, :3]), game.memory().loads

    markup = """<game player="me"><image name="small" file="small.png"/>
        <image name="other" file="other.png"/><image name="large" file="large.png" {}/>
        <page name="a"><background image="other"/></page>
        <page name="b" size="16 16"><background image="small"/><background image="large"/>
        <character name="me"/></page></game>"""
    paint("game", "small.png", "white", (4, 4))
    paint("game", "other.png", "lime")
    paint("game", "large.png", "red")
    write(tmp_path / "game", markup.format(""))
    gm.pack(tmp_path / "game", tmp_path / "game.pak")
    assert opened() == (0, (255, 0, 0), 2)
    assert opened(preload=True) == (1, (255, 0, 0), 2)
    paint("repainted", "large.png", "blue")
    assert opened(preload=True, overlays=tmp_path / "repainted") == (1, (0, 0, 255), 2)
    paint("resized", "large.png", "blue", (20, 20))
    assert opened(preload=True, overlays=tmp_path / "resized") == (0, (0, 0, 255), 2)
    write(tmp_path / "keyed", markup.format('key="#ff0000"'))
    assert opened(preload=True, overlays=tmp_path / "keyed") == (0, (0, 0, 0), 2)
    write(tmp_path / "broken", "not a picture", "large.png")
    with pytest.raises(gm.DataError, match=r"large\.png"):
        opened(preload=True, overlays=tmp_path / "broken")
