"""A whole game, made from an empty folder and some pictures by the mouse and keys alone, and then played."""

import shutil

import pytest
from PIL import Image, ImageDraw

import libgame as gm
from edit_steps import animation, character, event, ground, image, item, scene, shell

ROOM, FIGURE = (320, 200), (16, 32)
CLEAR, HALL, FLOOR = (255, 0, 255), (90, 70, 60), (150, 120, 80)
COAT, WOOD = (0, 0, 255), (120, 60, 20)
DOOR, WALL = (250, 100), 96
WON = "[end: won]"


@pytest.fixture
def art(tmp_path):
    folder = tmp_path / "art"
    folder.mkdir()
    for name, above, below in [("hall", HALL, FLOOR), ("garden", "skyblue", "green")]:
        room = Image.new("RGB", ROOM, below)
        room.paste(above, (0, 0, 320, WALL))
        room.save(folder / f"{name}.png")
    sheet = Image.new("RGB", (48, 32), CLEAR)
    for frame in range(3):
        ImageDraw.Draw(sheet).ellipse((16 * frame + 2, 2 * frame, 16 * frame + 13, 31), COAT)
    sheet.save(folder / "walker.png")
    for name, size, color in [("porter", FIGURE, "red"), ("door", (30, 50), WOOD), ("key", (12, 6), "gold")]:
        Image.new("RGB", size, color).save(folder / f"{name}.png")
    return folder


def bring_in_the_pictures(e, art):
    for name in ("hall", "garden", "porter", "door"):
        image.drop_file(e, art / f"{name}.png")
    image.import_file(e, art / "key.png")
    image.import_file(e, art / "walker.png")
    image.pick_clear_color(e, (0, 0))
    image.cut_frames(e, *FIGURE)
    animation.add_action(e, "walker", "walk", [1, 2])


def lay_out_the_rooms(e):
    scene.new_page(e, "Garden")
    scene.add_background(e, "garden")
    scene.show_page(e, "start")
    scene.add_background(e, "hall")
    ground.block(e, (1, 1), (318, 90))
    scene.place(e, "door", DOOR)
    scene.link_exit(e, (DOOR[0], DOOR[1] - 10), "garden", (60, 150))


def cast_the_parts(e):
    e.select("start")
    character.add(e, "Mira", "walker")
    character.add(e, "Porter", "porter")
    item.new_item(e, "key", title="brass key", picture="key")
    character.give(e, "porter", "key")
    item.combine(e, "key", "door", uses_up="the first", says="It turns.")


def write_the_story(e):
    event.show(e, "door", within="start")
    event.select_line(e, 4)
    event.logic(e, "set", key="unlocked")
    event.select_line(e, 1)
    event.logic(e, "if", relation="is not true", key="unlocked")
    event.do(e, "reply", text="It is locked.")
    event.logic(e, "stop")

    event.show(e, "porter", "dialogue")
    e.click("event_add_a_say")
    e.type("Good evening.")
    e.click("event_add_a_choose")
    e.click("event_add_a_option")
    e.type("The key, please.")
    event.fill_in(e, once=True)
    e.click("event_add_a_say")
    e.type("Here it is.")
    event.do(e, "give", item="key")

    event.show(e, "garden")
    event.when(e, "enter")
    event.do(e, "end", text="won")


def test_all_six_editors_make_a_game_that_is_won_only_with_the_key(edit, cli, art, tmp_path):
    game = tmp_path / "game"
    game.mkdir()
    e = edit(game)
    shell.start_game(e)
    bring_in_the_pictures(e, art)
    lay_out_the_rooms(e)
    cast_the_parts(e)
    write_the_story(e)
    assert e.problems == []
    e.save()
    shutil.rmtree(art)
    checked = cli("check", game)
    assert (checked.returncode, checked.stderr) == (0, "")

    def play(*commands):
        return cli("play", game, "-", input="\n".join(commands))

    ask = ("talk porter", "choose The key, please.")
    won = play(*ask, "use key on door", "expect not (player has key)", "click door")
    assert won.returncode == 0, won.stdout + won.stderr
    assert "Porter: Good evening." in won.stdout and "Porter: Here it is." in won.stdout
    assert "[page: Garden]" in won.stdout and WON in won.stdout

    for before in [(), ("talk porter", "choose 1"), ask]:
        shut = play(*before, "click door", "expect player.page == start")
        assert shut.returncode == 0, shut.stdout + shut.stderr
        assert "Mira: It is locked." in shut.stdout and WON not in shut.stdout
    assert play("use key on door").returncode == 1

    # What a walkthrough cannot tell: the pictures, the wall and the walking.
    with gm.load(game) as loaded:
        mira = loaded.player
        x, y = map(int, mira.position)
        loaded.screenshot().save(tmp_path / "shot.png")
        shot = Image.open(tmp_path / "shot.png").convert("RGB")
        assert shot.size == ROOM
        seen = [shot.getpixel(at) for at in [(5, 5), (x, y - 16), (x - 8, y - 32), (DOOR[0], DOOR[1] - 25)]]
        assert seen == [HALL, COAT, FLOOR, WOOD]
        mira.head_for((20, 20))
        frames = set()
        for _ in range(300):
            loaded.advance(1 / 60)
            if mira.action == "walk":
                frames.add(mira.frame)
        assert frames == {1, 2}
        assert mira.x < 30 and mira.y >= WALL
