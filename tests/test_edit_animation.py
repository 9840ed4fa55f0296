"""The animation editor, judged by the files that it saves and by what the engine makes of them."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from edit_steps.animation import add_action, add_cue, draw_path, frame_point, moment, show
from listening import write_tones

GAME = """<game size="200 120">
  <sound name="beep" file="beep.wav"/>
  <image name="smith" file="smith.png" grid="16 16">
    <!-- At rest. -->
    <action name="stand" facing="west" frames="0 1 2 3" fps="5">
      <cue step="1" sound="beep" message="struck"/>
    </action>
  </image>
  <image name="plain" file="plain.png" grid="16 16"/>
  <page name="forge">
    <thing name="smith" image="smith" at="40 60" facing="left">
      <script>on struck: game.blows += 1</script>
    </thing>
  </page>
</game>
"""


def color(frame):
    return 30 * frame + 10, 200, 255 - 30 * frame


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    sheet = Image.new("RGB", (64, 32))
    for frame in range(8):
        x, y = frame % 4 * 16, frame // 4 * 16
        sheet.paste(color(frame), (x, y, x + 16, y + 16))
        sheet.putpixel((x + 1, y + 2), (255, 0, 0))
    sheet.save(folder / "smith.png")
    sheet.save(folder / "plain.png")
    write_tones(folder)
    (folder / "game.xml").write_text(GAME)
    return folder


@pytest.fixture
def e(edit, folder):
    editing = edit(folder)
    editing.pane("animation")
    return editing


def saved(e, folder, path="image/action"):
    e.save()
    assert gm.load(folder).warnings == []
    return ET.parse(folder / "game.xml").findall(path)


def timeline(e, folder):
    action = saved(e, folder)[0]
    return action.get("frames"), [tuple(cue.attrib.values()) for cue in action]


def test_an_action_is_made_from_the_sheet(e, folder):
    add_action(e, "plain", "walk", [6, 1], facing="down left", fps=12)
    e.drag("animation_sheet", frame_point(e, 5), frame_point(e, 2))
    e.click("animation_timeline", moment(e, 0.01))
    e.click("animation_sheet", frame_point(e, 7), button="right")
    wanted = {"name": "walk", "frames": "7 1 5-2", "facing": "down_left", "fps": "12"}
    assert saved(e, folder)[1].attrib == wanted


def test_cues_go_with_their_frames_and_one_line_changes(e, folder):
    e.drag("animation_timeline", moment(e, 0.7), moment(e, 0.5), moment(e, 0.45))
    e.save()
    assert (folder / "game.xml").read_text() == GAME.replace("0 1 2 3", "0 1 3 2")
    e.drag("animation_timeline", moment(e, 0.3), moment(e, 0.78))
    assert timeline(e, folder) == ("0 3-1", [("3", "beep", "struck")])
    e.click("animation_timeline", moment(e, 0.1))
    e.key("delete")
    assert timeline(e, folder) == ("3-1", [("2", "beep", "struck")])
    e.key("ctrl+z", "ctrl+z", "ctrl+z")
    e.save()
    assert (folder / "game.xml").read_text() == GAME


def test_a_run_of_frames_is_copied_reversed_and_deleted(e, folder):
    e.click("animation_timeline", moment(e, 0.5))
    e.click("animation_timeline", moment(e, 0.7), hold="shift")
    e.key("ctrl+d")
    e.click("animation_frames_reverse")
    e.key("ctrl+x", "home", "ctrl+v")
    assert timeline(e, folder) == ("0 3-1 2 3", [("3", "beep", "struck")])
    e.click("animation_timeline", moment(e, 0.1))
    e.key("ctrl+a", "delete")
    assert "needs a frame" in e.status


def test_a_frame_is_stretched_typed_and_put_back(e, folder):
    e.drag("animation_timeline", moment(e, 0.4), moment(e, 0.7))
    assert timeline(e, folder)[0] == "0 1:0.5 2 3"
    e.click("animation_timeline", moment(e, 0.1))
    e.fill("animation_seconds", "0.25")
    assert timeline(e, folder)[0] == "0:0.25 1:0.5 2 3"
    e.click("animation_timeline", moment(e, 0.75), clicks=2)
    assert timeline(e, folder)[0] == "0:0.25 1-3"


def test_sounds_and_messages_are_added_moved_and_taken_away(e, folder):
    add_cue(e, 0.1, sound="beep")
    e.drag("animation_timeline", moment(e, 0.3, "messages"), moment(e, 0.7, "messages"))
    e.click("animation_timeline", moment(e, 0.3, "sounds"), button="right")
    e.click("animation_timeline", moment(e, 0.1, "messages"))
    e.type("struck")
    e.click("animation_timeline", moment(e, 0.5))
    e.fill("animation_message", "no good")
    assert "only letters" in e.status
    assert timeline(e, folder)[1] == [("0", "beep", "struck"), ("3", "struck")]


def test_a_message_leads_to_its_handler(e, folder):
    add_cue(e, 0.5, message="rested")
    e.click("animation_handle")
    assert e.front == "event"
    assert "on rested:" in saved(e, folder, ".//script")[0].text


def test_the_preview_agrees_with_the_engine_tick_for_tick(edit, folder):
    (folder / "game.xml").write_text(GAME.replace('"0 1 2 3" fps="5"', '"0:0.03 1 5:0.11 7" fps="23"'))
    e, game = edit(folder), gm.load(folder)
    e.pane("animation")
    e.click("animation_play")
    x, y = e.point("animation_preview", (8, 6))
    for _ in range(32):
        with e.window.capture() as picture:
            assert picture.get_at((x, y))[:3] == color(game["smith"].frame)
        e.wait(1 / 60)
        game.tick()
    e.click("animation_timeline", moment(e, 0.2, "ruler"))
    assert e["animation_time"].text == "4 of 4"
    assert not e["animation_play"].value


def test_an_action_is_mirrored_and_copied_for_other_facings(e, folder):
    before = np.array(Image.open(folder / "smith.png").convert("RGBA"))
    e.click("animation_mirror")
    e.answer("Mirror")
    e.click("animation_duplicate")
    actions = [(each.get("facing"), each.get("frames"), len(each)) for each in saved(e, folder)]
    assert actions == [("west", "0 1 2 3", 1), ("right", "8-11", 1), ("down", "8-11", 1)]
    after = np.array(Image.open(folder / "smith.png").convert("RGBA"))
    assert (after[:32] == before).all()
    assert (after[32:] == np.hstack([frame[:, ::-1] for frame in np.hsplit(before[:16], 4)])).all()
    e.choose("animation_facing", "left")
    assert "already" in e.status


def test_mirroring_leaves_a_picture_that_another_image_shows(edit, folder):
    (folder / "game.xml").write_text(GAME.replace("plain.png", "smith.png"))
    before = (folder / "smith.png").read_bytes()
    e = edit(folder)
    e.pane("animation")
    e.click("animation_mirror")
    e.answer("Mirror")
    assert [each.get("file") for each in saved(e, folder, "image")] == ["smith_mirrored.png", "smith.png"]
    assert (folder / "smith.png").read_bytes() == before


def test_a_path_is_drawn_dragged_and_tried(e, folder):
    draw_path(e, "forge", "smith", [(100, 60), (150, 20), (100, 100)], "Back and forth", 30)
    e.drag("animation_path_stage", (100, 100), (100, 90))
    e.click("animation_path_stage", (150, 20), button="right")
    e.click("animation_path_stage", (40, 60), button="right")
    e.drag("animation_path_stage", (40, 60), (10, 10))
    smith = saved(e, folder, "page/thing")[0]
    assert [smith.get(name) for name in ("at", "path", "path_mode")] == ["40 60", "60 0, 60 30", "bounce"]
    assert e["animation_path_time"].text == "6.0 s a round"
    e.click("animation_path_play")
    for _ in range(10):
        e.wait(0.1)
    with e.window.capture() as picture:
        assert picture.get_at(e.point("animation_path_stage", (70, 50)))[:3] == color(0)
    e.click("animation_path_mode")
    e.key("escape", "delete")
    e.click("animation_path_clear")
    assert saved(e, folder, "page/thing")[0].get("path") is None


def test_an_object_is_chosen_by_a_click(e):
    show(e, "Path")
    e.click("animation_path_stage", (40, 52))
    assert e["animation_path_object"].value == 0


@pytest.mark.parametrize(("frames", "mended"), [("0 x", "4"), ("0 99", "4 4")])
def test_frames_that_are_at_fault_can_be_mended(e, folder, frames, mended):
    (folder / "game.xml").write_text(GAME.replace("0 1 2 3", frames))
    e.wait(3)
    e.click("animation_timeline")
    e.key("ctrl+a")
    e.click("animation_sheet", frame_point(e, 4), button="right" if "99" in frames else "left")
    e.save()
    assert ET.parse(folder / "game.xml").find("image/action").get("frames") == mended


def test_with_no_image_it_leads_to_the_image_editor(edit, folder):
    (folder / "game.xml").write_text('<game><page name="a"/></game>')
    e = edit(folder)
    e.pane("animation")
    e.click("animation_to_images")
    assert e.front == "image"
