"""The image editor, judged by the files that it saves."""

import math
import random
import struct
import time
import wave
import xml.etree.ElementTree as ET

import pytest
from PIL import Image, ImageDraw

import libgame as gm
from edit_steps import image as steps
from edit_steps.image import STAGE

GAME = """<game size="96 64">
  <!-- Art -->
  <image name="yard" file="yard.png"/>
  <image name="sheet" file="sheet.png"/>
  <image name="hat" file="hat.png"/>
  <page name="yard">
    <background image="yard"/>
  </page>
</game>
"""
THING = '<thing image="a" at="20 20"/>'
FIGURES = [(2, 3, 10, 12), (19, 2, 9, 13), (36, 5, 8, 10), (3, 19, 9, 11), (18, 20, 12, 10), (35, 18, 7, 12)]


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (folder / "game.xml").write_text(GAME)
    yard = Image.new("RGB", (96, 64), "#306030")
    draw = ImageDraw.Draw(yard)
    draw.ellipse((20, 10, 50, 40), "#805020")
    draw.ellipse((30, 20, 40, 30), "#306030")
    draw.rectangle((45, 22, 60, 28), "#8a5020")
    draw.rectangle((70, 40, 80, 50), "#805020")
    yard.save(folder / "yard.png")
    sheet = Image.new("RGB", (48, 32), "#ff00ff")
    for x, y, width, height in FIGURES:
        sheet.paste("#2040c0", (x, y, x + width, y + height))
    sheet.save(folder / "sheet.png")
    Image.new("RGB", (8, 4), "#ffff00").save(folder / "hat.png")
    return folder


@pytest.fixture
def saved(game, cli):
    """Saves, checks, and gives the tags that have names, by tag and name."""

    def save(e):
        e.save()
        done = cli("check", game)
        assert done.returncode == 0, done.stdout + done.stderr
        return {(tag.tag, tag.get("name")): tag for tag in ET.parse(game / "game.xml").iter()}

    return save


def open_on(edit, game, name):
    e = edit(game)
    e.select(name, within="Images")
    e.pane("image")
    return e


def write_tone(path):
    """Half a second of silence, and then half of a tone."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(
            bytes(8000) + b"".join(struct.pack("<h", int(30000 * math.sin(i * 1.5))) for i in range(4000))
        )


def masked(game, tag):
    """The pixels of the source that a cut-out has."""
    left, top = map(int, tag.get("at").split())
    mask = Image.open(game / tag.get("mask")).convert("L")
    assert mask.getbbox() == (0, 0, *mask.size)
    return {
        (left + x, top + y) for x in range(mask.width) for y in range(mask.height) if mask.getpixel((x, y))
    }


def block(left, top, right, bottom):
    return {(x, y) for x in range(left, right) for y in range(top, bottom)}


def test_importing_copies_a_file_and_names_it(edit, game, saved, tmp_path, source_dir):
    Image.new("RGB", (5, 5)).save(tmp_path / "Old door & key.PNG")
    write_tone(tmp_path / "tone.wav")
    (tmp_path / "notes.png").write_text("Not a picture.")
    font = source_dir / "libgame" / "text" / "last_resort.ttf"
    e = edit(game)
    steps.import_file(e, tmp_path / "Old door & key.PNG")
    for path in (tmp_path / "tone.wav", font, game / "hat.png"):
        e.drop(path)
    assert "already" in e.status
    e.drop(tmp_path / "notes.png")
    assert "notes.png cannot be imported" in e.status
    tags = saved(e)
    (door,) = [tag for (kind, name), tag in tags.items() if kind == "image" and "door" in name]
    assert (game / door.get("file")).read_bytes() == (tmp_path / "Old door & key.PNG").read_bytes()
    assert tags["sound", "tone"].get("file") == "sounds/tone.wav"
    assert sorted(kind for kind, _ in tags if kind in {"image", "font"}) == ["font", *["image"] * 4]
    assert not list(game.rglob("notes*"))


def test_frames_by_guess_number_handle_and_figure(edit, game, saved):
    e = open_on(edit, game, "sheet")
    steps.pick_clear_color(e, (0, 0))
    steps.use_tool(e, "frames")
    e.choose("image_frames_way", "A grid")
    assert saved(e)["image", "sheet"].attrib == {
        "name": "sheet",
        "file": "sheet.png",
        "key": "#ff00ff",
        "grid": "16 16",
    }
    e.fill("image_columns", 4)
    assert e["image_frame_width"].value == 12
    e.drag(STAGE, (12, 16), (24, 8))
    assert saved(e)["image", "sheet"].get("grid") == "24 8"
    e.choose("image_frames_way", "Find figures")
    assert "12 × 13, 6 frames" in e["image_subject"].text
    e.choose("image_frames_way", "One frame")
    steps.use_tool(e, "key")
    e.click("image_key_none")
    e.save()
    assert (game / "game.xml").read_text() == GAME


def test_parts_by_hand_by_figure_and_by_frame(edit, game, saved):
    def parts():
        return [
            tag.get("rect") or tag.get("frame") for tag in saved(e).values() if tag.get("from") == "sheet"
        ]

    e = open_on(edit, game, "sheet")
    steps.cut_part(e, 4, 4, 10, 8)
    e.drag(STAGE, (9, 8), (12, 10))
    e.drag(STAGE, (17, 14), (20, 19))
    e.key("left")
    assert parts() == ["6 6 13 13"]
    e.key("shift+up")
    assert parts() == ["6 0 13 13"]
    e.key("delete")
    e.click("image_parts_figures")
    e.click("image_parts_figures")
    assert parts() == [" ".join(map(str, figure)) for figure in FIGURES]
    e.key("ctrl+z")
    steps.cut_frames(e, 16, 16)
    steps.use_tool(e, "parts")
    e.click_at(STAGE, (20, 20), clicks=2)
    e.click("image_parts_frames")
    assert parts() == ["4", "0", "1", "2", "3", "5"]


def test_the_anchor_and_the_shapes(edit, game, saved):
    e = open_on(edit, game, "sheet")
    steps.set_anchor(e, (20, 28))
    e.key("right")
    steps.draw_body(e, (4, 20), (40, 30))
    e.drag(STAGE, (40, 30), (44, 31))
    e.key("f")
    for point in [(30, 26), (44, 20), (5, 22)]:
        e.click_at(STAGE, point)
    e.key("t")
    for point in [(2, 2), (20, 2), (20, 12), (2, 12)]:
        e.click_at(STAGE, point)
    e.click_at(STAGE, (20, 2), button="right")
    sheet = saved(e)["image", "sheet"]
    assert [sheet.get(name) for name in ("anchor", "body", "foundation", "trigger")] == [
        "21 28",
        "4 20, 40 20, 44 31, 4 30",
        "5 22, 30 26, 44 20",
        "2 2, 20 12, 2 12",
    ]
    steps.pick_clear_color(e, (0, 0))
    for tool, button in [("anchor", "fit"), ("trigger", "fit"), ("body", "clear"), ("foundation", "clear")]:
        steps.use_tool(e, tool)
        e.click(f"image_{tool}_{button}")
    sheet = saved(e)["image", "sheet"]
    assert (sheet.get("anchor"), sheet.get("trigger")) == ("22 30", "2 2, 44 2, 44 30, 2 30")
    assert not {"body", "foundation"} & set(sheet.attrib)
    e.fill("inspector_param_new", "weight")
    assert saved(e)["image", "sheet"].find("param").get("name") == "weight"


def test_a_mask_is_painted_placed_and_undone(edit, game, saved):
    e = open_on(edit, game, "yard")
    steps.cut_out(e, (20, 10), (50, 10), (50, 40), (20, 40))
    assert masked(game, saved(e)["image", "yard_cutout"]) == block(20, 10, 50, 40)
    e.click("image_mask_place")
    assert not e.shows("image_mask_place")
    steps.set_anchor(e, (15, 28))
    steps.use_tool(e, "mask")
    e.click("image_mask_brush")
    e.fill("image_mask_size", 1)
    e.drag(STAGE, (10, 20), (19, 20))
    e.drag(STAGE, (49, 10), (49, 39), button="right")
    tags = saved(e)
    assert masked(game, tags["image", "yard_cutout"]) == block(20, 10, 49, 40) | block(10, 20, 20, 21)
    assert tags["image", "yard_cutout"].get("anchor") == "25 28"
    with gm.Engine() as engine:
        (thing,) = gm.load(game, engine=engine).page
        assert (thing.x, thing.y) == (35, 38)
    e.key(*["ctrl+z"] * 5)
    e.save()
    assert (game / "game.xml").read_text() == GAME
    assert not list(game.glob("*mask*"))


@pytest.mark.parametrize("tolerance", [0, 10])
def test_the_wand_takes_what_a_flood_fill_does(edit, game, saved, tolerance):
    yard = Image.open(game / "yard.png")
    noise = random.Random(7)
    for _ in range(300):
        yard.putpixel((noise.randrange(96), noise.randrange(64)), (0, 0, 0))
    yard.putpixel((25, 25), (0x80, 0x50, 0x20))
    yard.save(game / "yard.png")
    e = open_on(edit, game, "yard")
    steps.use_tool(e, "mask")
    e.key("w")
    e.fill("image_mask_tolerance", tolerance)
    e.click_at(STAGE, (25, 25))
    ImageDraw.floodfill(yard, (25, 25), (255, 255, 255), thresh=tolerance)
    flooded = {at for at in block(0, 0, 96, 64) if yard.getpixel(at) == (255, 255, 255)}
    assert masked(game, saved(e)["image", "yard_cutout"]) == flooded


def test_a_mask_that_two_share_is_copied_when_it_is_painted(edit, game, saved):
    Image.new("L", (6, 6), 255).save(game / "both.png")
    before = (game / "both.png").read_bytes()
    cutouts = "".join(f'<image name="{name}" from="yard" mask="both.png" at="8 8"/>' for name in "ab")
    (game / "game.xml").write_text(
        GAME.replace("<page", cutouts + "<page").replace("</page>", THING + "</page>")
    )
    e = open_on(edit, game, "a")
    steps.cut_out(e, (30, 30), (40, 30), (40, 40), (30, 40))
    assert masked(game, saved(e)["image", "a"]) == block(8, 8, 14, 14) | block(30, 30, 40, 40)
    assert (game / "both.png").read_bytes() == before
    assert saved(e)["image", "a"].get("anchor") == "3 6", "the thing has moved"


def test_layers_are_added_dragged_and_ordered(edit, game, saved):
    def layers():
        whole = saved(e)["image", "sheet_layers"]
        return whole.get("anchor"), [(layer.get("image"), layer.get("at")) for layer in whole]

    e = open_on(edit, game, "sheet")
    steps.use_tool(e, "layers")
    e.choose("image_layer_add", "hat")
    assert "sheet_layers" not in e["image_layer_add"].items
    e.drag(STAGE, (2, 3), (12, 1))
    assert layers() == ("24 34", [("sheet", "0 2"), ("hat", "10 0")])
    e.click("image_layer_down")
    assert layers()[1] == [("hat", "10 0"), ("sheet", "0 2")]
    e.click("image_layer_remove")
    assert layers()[1] == [("sheet", "0 2")]


def test_a_sound_shows_its_waveform_and_plays(edit, game, tmp_path, monkeypatch):
    heard = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    write_tone(tmp_path / "tone.wav")
    e = edit(game)
    steps.drop_file(e, tmp_path / "tone.wav")
    assert e["image_sound_time"].text == "0.00 of 1.00 seconds"
    e.shot(tmp_path / "shot.png")
    x, y, width, height = e["image_sound_wave"].area
    shot = Image.open(tmp_path / "shot.png").convert("RGB")
    quiet, loud = (shot.getpixel((x + width * share // 100, y + height // 4)) for share in (27, 77))
    assert loud == shot.getpixel((x + width * 27 // 100, y + height // 2)) != quiet
    e.click("image_sound_wave", (width * 9 // 10, 40))
    deadline = time.monotonic() + 60
    while e["image_sound_stop"].enabled and time.monotonic() < deadline:
        e.wait(0.01)
    assert not e["image_sound_stop"].enabled
    assert any(heard.read_bytes())
