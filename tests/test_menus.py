"""A game's menus, slots and settings, as a player and a host meet them."""

import os
import re
import shutil
import warnings
from datetime import datetime, timezone

import numpy as np
import pytest

import libgame as gm
from authoring import load
from interfaces import painted_by
from listening import TICK, Listener, level, pitch, write_tones

GAME = """<game title="Two rooms" size="480 270" player="ann" language="en">{}
  <page name="hall" title="The hall" color="#c03020" size="480 270">
    <character name="ann" at="20 20"/><spot name="door" at="9 9"/></page>
  <page name="attic" title="The attic" color="#2030c0" size="480 270"><spot name="hatch" at="9 9"/></page>
</game>"""


class Player:
    """Paints after each input, as a window on the screen does."""

    def __init__(self, folder, more="", **options):
        self.game = load(folder, GAME.format(more))
        self.menus, self.saves = self.game.menus, folder / "saves"
        self.menus.start(self.saves, **options)
        self.window = gm.Window(self.game, present="offscreen", scale=2)
        self.window.paint()

    def press(self, *keys):
        for key in keys:
            self.window.key_down(key)
            self.window.key_up(key)
            self.window.paint()

    def click(self, *names):
        for name in names:
            self.window.paint()
            self.front[name].click()
            self.window.paint()

    def run(self, lines):
        self.game.execute(lines)
        self.game.tick()
        self.window.paint()

    @property
    def front(self):
        return self.window[f"{self.menus.screen}_screen"]

    @property
    def gold(self):
        return self.game.params.get("gold")

    @property
    def slots(self):
        return [slot.name for slot in self.menus.slots]


@pytest.fixture
def play(tmp_path):
    return lambda more="", **options: Player(tmp_path, more, **options)


@pytest.mark.parametrize("key", ["escape", "pad start"])
def test_the_pause_menu_stops_the_clock_and_lets_the_loop_sleep(play, key):
    player = play()
    player.game["ann"].velocity = 60, 0
    player.press(key)
    assert (player.menus.screen, player.game.advance(0.1)) == ("pause", 0)
    player.game.engine.step(0)
    assert painted_by(player.window, lambda: player.window.advance(5)) == 0
    player.press("right", key)
    assert (player.menus.screen, player.game.advance(0.1)) == (None, 6)
    assert player.game["ann"].position == (26, 20)


def test_escape_first_closes_a_close_up_and_yields_to_a_script(play):
    player = play()
    player.run("open attic")
    player.press("escape")
    player.game.tick()
    assert (player.menus.screen, player.game.evaluate("game.closeup")) == (None, None)
    player = play('<script>on key "escape":\n  game.gold = 1</script>')
    player.press("escape")
    player.game.tick()
    assert (player.menus.screen, player.gold) == (None, 1)


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        ('choose:\n "No":\n  pass\n "Yes":\n  game.gold = 1', ["down", "return"]),
        ('let name = ask "Who?"\ngame.gold = 1', ["return"]),
    ],
)
def test_a_game_is_saved_and_loaded_in_the_middle_of_a_question(play, lines, keys):
    player = play()
    player.run(lines)
    player.press("escape")
    player.click("save", "slot_1", "back", "load", "slot_1")
    player.press("escape", "escape", *keys)
    player.game.tick()
    assert (player.menus.screen, player.gold) == (None, 1)


@pytest.mark.parametrize("controls", ["adventure", "direct", "strategy", "presentation"])
def test_every_control_module_can_be_paused(play, controls):
    player = play(f'<view controls="{controls}"/>')
    player.press("escape")
    assert player.menus.screen == "pause"


def test_the_mouse_alone_reaches_the_menu_and_the_click_goes_no_further(play):
    player = play()
    assert "menu_button" not in player.window
    player.window.pointer_move((800, 20))
    player.window.paint()
    player.window["menu_button"].click()
    player.window.paint()
    player.window.click((30, 500))
    assert player.menus.screen == "pause"
    player.click("resume")
    player.game.tick(30)
    assert player.game["ann"].position == (20, 20)


def test_the_button_keeps_clear_of_an_author_s_widgets_in_its_corner(play):
    player = play(
        """<interface name="hud"><column><row justify="end">
             <button name="map" text="M"><script>on click: game.mapped = true</script></button>
           </row></column></interface>"""
    )
    window = player.window
    window.paint()
    window.pointer_move(window["map"].center)
    window.paint()
    _, top, _, height = window["map"].area
    assert top + height <= window["menu_button"].area[1] < top + height + 30
    window.click(window["map"].center)
    player.game.tick()
    assert (player.game.params["mapped"], player.menus.screen) == (True, None)
    window.pointer_move(window["menu_button"].center)
    window.paint()
    window.click(window["menu_button"].center)
    window.paint()
    assert player.menus.screen == "pause"


def test_a_gamepad_alone_saves_and_loads(play):
    player = play()
    player.run("game.gold = 1")
    player.press("pad start", "pad down", "pad a", "pad right", "pad right", "pad a")
    assert player.slots == ["2"]
    player.press("pad b", "pad b")
    player.run("game.gold = 2")
    player.press("pad start", "pad down", "pad down", "pad a", "pad a")
    assert (player.menus.screen, player.gold) == ("confirm", 2)
    player.press("pad right", "pad a")
    assert (player.menus.screen, player.gold) == (None, 1)


def test_a_slot_has_its_page_date_and_picture_and_is_an_ordinary_save(play):
    player = play(autosave=False)
    player.run("move player to hatch")
    player.menus.do("save 1")
    (slot,), saved = player.menus.slots, player.game.hash()
    assert (slot.name, slot.state, slot.page, slot.ticks) == ("1", "sound", "The attic", 1)
    assert abs((datetime.now(timezone.utc) - slot.date).total_seconds()) < 600
    picture = np.array(player.menus.thumbnail("1"))
    assert picture.shape == (144, 256, 4)
    assert (picture == (0x20, 0x30, 0xC0, 255)).all()
    assert player.menus.thumbnail("2") is None
    other = play().game
    other.restore(player.saves / "1.save")
    assert other.hash() == saved


def test_replacing_and_deleting_ask_first(play):
    player = play()
    player.menus.do("save 1")
    before = (player.saves / "1.save").read_bytes()
    player.run("game.gold = 1")
    player.press("escape")
    player.click("save", "slot_1", "back", "delete_1", "back")
    assert (player.saves / "1.save").read_bytes() == before
    player.click("slot_1", "yes")
    assert b'"gold" 1' in (player.saves / "1.save").read_bytes()
    assert player.window.focus.name == "slot_1"
    player.click("delete_1", "yes")
    assert os.listdir(player.saves) == []


@pytest.mark.parametrize(
    ("spoil", "state"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: text.replace(b'"gold" 1', b'"gold" 9'), "damaged"),
        (lambda text: b"", "damaged"),
        (lambda text: text[:18], "damaged"),
        (lambda text: text.replace(b"slot 1", b"slot 2"), "later"),
    ],
)
def test_a_spoilt_slot_says_so_and_changes_nothing(play, spoil, state):
    player = play()
    player.run("game.gold = 1")
    player.menus.do("save 1")
    path = player.saves / "1.save"
    path.write_bytes(spoil(path.read_bytes()))
    before = player.game.hash()
    with pytest.raises(gm.DataError, match=rf"1\.save:1:1: .*{state}"):
        player.menus.do("load 1")
    player.press("escape")
    player.click("load", "slot_1")
    with pytest.warns(gm.ScriptWarning, match=state):
        player.game.tick(0)
    assert state in player.front["slot_1"]["page"].text.lower()
    assert player.window["menu_notice"]["words"].text == "The game could not be loaded."
    assert (player.menus.slots[0].state, player.game.hash()) == (state, before)


def test_autosaves_take_turns_and_never_replace_the_last_good_one(play):
    player = play()
    for gold, place in (1, "hatch"), (2, "door"):
        player.run(f"game.gold = {gold}\nmove player to {place}")
    assert [slot.page for slot in player.menus.slots] == ["The hall", "The attic"]
    newest, older = (player.saves / f"{name}.save" for name in player.slots)
    newest.write_text("cut")
    good = older.read_bytes()
    again = play(title=True)
    again.click("continue")
    assert (again.gold, again.game.page.name) == (1, "attic")
    again.run("game.gold = 3")
    again.window.request_close()
    assert older.read_bytes() == good
    assert b'"gold" 3' in newest.read_bytes()


def test_a_game_that_was_only_looked_at_or_has_ended_writes_nothing(play):
    player = play()
    player.menus.do("settings")
    player.game.tick(100)
    player.window.request_close()
    player = play()
    player.run('move player to hatch\nend "won"')
    player.window.request_close()
    assert not player.saves.exists()


def test_quitting_asks_only_if_something_would_be_lost(play):
    for more, screen in ("", "pause"), ('<menus autosave="false"/>', "confirm"):
        player = play(more)
        player.run("game.gold = 1")
        player.press("escape")
        player.click("quit")
        assert (player.menus.screen, player.window.closing) == (screen, not more)
    player.click("yes")
    assert (player.window.closing, len(player.slots)) == (True, 1)


def test_a_folder_that_cannot_be_written_is_told_once_and_play_goes_on(play, tmp_path):
    (tmp_path / "saves").write_text("in the way")
    player = play()
    player.game.execute("move player to hatch")
    with pytest.warns(gm.ScriptWarning, match="cannot make"):
        player.game.tick()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        player.run("move player to door")
    player.press("escape")
    player.click("quit")
    assert (player.menus.screen, player.window.closing) == ("confirm", False)


@pytest.mark.parametrize(
    ("more", "packed", "screen"),
    [
        ("", False, None),
        ("", True, "title"),
        ('<menus start="title"/>', False, "title"),
        ('<menus start="play"/>', True, None),
    ],
)
def test_the_title_shows_in_a_pack_or_when_the_author_says(tmp_path, more, packed, screen):
    game = load(tmp_path, GAME.format(more))
    if packed:
        gm.pack(tmp_path, tmp_path / "game.pak")
        game = gm.load(tmp_path / "game.pak")
    game.menus.start()
    assert game.menus.screen == screen


def test_the_ending_leads_to_a_new_game_like_the_first(play):
    player = play(title=True)
    start = player.game.hash()
    assert not player.front["continue"].visible
    player.press("escape", "return")
    player.run('game.gold = 1\nend "won"')
    player.press("space")
    assert player.menus.screen is None
    player.window.advance(2)
    player.game.engine.step(0)
    player.window.paint()
    assert (player.menus.screen, player.menus.paused) == ("ending", False)
    player.click("new")
    assert (player.menus.screen, player.game.hash()) == (None, start)


def test_pause_holds_the_sound_and_the_title_has_its_own(tmp_path):
    write_tones(tmp_path)
    ear = Listener(tmp_path, page='music="scale"', game='crossfade="0"', more='<menus music="hum"/>')
    menus = ear.game.menus
    menus.start()
    assert pitch(ear.read(120 * TICK)[-6 * TICK :]) == 200
    menus.do("new")
    assert pitch(ear.hear(90)[-6 * TICK :]) == 400
    menus.do("pause")
    assert not ear.read(120 * TICK)[TICK:].any()
    menus.do("resume")
    menus["volume"], menus["music_volume"], menus["effects_volume"] = 0.5, 0.5, 0
    assert level(ear.settled(), 400) == (0.25, 0.25)
    ear.output.close()


def test_settings_are_changed_by_keys_and_last(play):
    player = play()
    player.menus.do("settings")
    player.window.paint()
    player.press("down", "return", "down", "return", "down", "right", "down", "space")
    player.press("pad right shoulder", "down", "left", "left")
    again = play()
    chosen = [again.menus[name] for name in ("text_size", "text_speed", "fullscreen", "volume")]
    assert (chosen, again.window.fullscreen) == ([1.25, 1.25, True, 0.9], True)
    again.press("f11")
    assert play().menus["fullscreen"] is False


def test_a_language_is_listed_by_its_own_name_and_switched_live(play, tmp_path):
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages/zh_CN.po").write_text(
        'msgid ""\nmsgstr "Language: zh_CN\\n"\n\nmsgid "The hall"\nmsgstr "大厅"\n', encoding="utf-8"
    )
    (tmp_path / "de.po").write_text("msgid")
    player = play()
    player.menus.do("save 1")
    player.menus.do("settings")
    player.window.paint()
    assert player.front["language"]["control"].items == ["English", "Deutsch", "简体中文"]
    player.press("down", "return", "down", "down", "return")
    assert (player.front["back"].text, player.window.focus) == ("返回", player.front["language"]["control"])
    with pytest.raises(gm.DataError, match=r"de\.po:1"):
        player.menus["language"] = "de"
    assert (player.menus["language"], play().menus.slots[0].page) == ("zh_CN", "大厅")


def test_the_list_shows_a_hosts_language_whose_header_is_more_exact_than_its_file(play, tmp_path):
    (tmp_path / "zh.po").write_text('msgid ""\nmsgstr "Language: zh_CN\\n"\n')
    player = play()
    player.game.set_language("zh")
    player.menus.do("settings")
    player.window.paint()
    assert player.front["language"]["control"].value == 1


def test_keys_are_bound_swapped_cleared_and_reset(play):
    player = play()
    menus = player.menus
    menus.do("settings")
    player.window.paint()
    player.press("left", "right", "right")
    for cell, keys in [
        ("left_key", ["w"]),
        ("left_pad", ["k", "pad b"]),
        ("right_key", ["escape"]),
        ("up_key", ["delete"]),
    ]:
        player.click(cell)
        player.press(*keys)
        assert ("Move up" in player.front["hint"].text) == (cell == "left_key")
    names = "left_key", "up_other_key", "left_pad", "look_pad", "right_key", "up_key"
    assert [play().menus[name] for name in names] == ["w", "left", "pad b", "pad left", "right", ""]
    menus["pause_key"] = "P"
    player.press("p")
    assert menus.screen is None
    player.press("escape")
    assert menus.screen is None
    menus.do("reset keys")
    assert (player.saves / "settings.xml").read_text().split() == ["<settings", 'format="1">', "</settings>"]


@pytest.mark.parametrize(
    ("text", "cause", "volume"),
    [
        (
            '<settings format="1"><setting name="volume" value="0.5"/>\n'
            '<setting name="text_size" value="99"/></settings>',
            ":2:1: ",
            0.5,
        ),
        ('<settings format="2"/>', "later version", 1),
        ("<settings", ":1:", 1),
    ],
)
def test_damaged_settings_are_told_and_kept(play, tmp_path, text, cause, volume):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/settings.xml").write_text(text)
    with pytest.warns(gm.ScriptWarning, match=cause):
        menus = play().menus
    assert (menus["volume"], menus["text_size"]) == (volume, 1)
    menus["look_key"] = "<"
    assert (play().menus["look_key"], (tmp_path / "saves/settings.old.xml").read_text()) == ("<", text)


def test_text_speed_shortens_speech_and_a_replay_needs_no_settings(play, tmp_path):
    player = play()
    player.menus.do("save slow")
    player.game.record(tmp_path / "it.replay")
    player.menus["text_speed"] = 2
    player.menus.do("load slow")
    player.game.execute('say "Twenty letters here."\ngame.gold = game.ticks')
    player.game.tick(200)
    assert player.gold == (60 + 3 * 20) / 2
    player.game.record(None)
    other = gm.load(tmp_path)
    other.replay(tmp_path / "it.replay")
    assert other.hash() == player.game.hash()


def test_an_authors_buttons_and_scripts_work_the_menus(play):
    player = play()
    button = player.window.views[0].add("button", "Quick", action="save quick", place="center")
    button.click()
    button.click()
    assert (player.slots, player.menus.screen) == (["quick"], None)
    player.run('game.gold = 1\nmenu "save inn_{game.gold}"\nmenu "settings"')
    assert (player.slots, player.menus.screen) == (["inn_1", "quick"], "settings")


def test_an_author_replaces_a_screen_with_an_interface(play):
    player = play("""<menus pause_screen="rest"/><interface name="rest"><column place="center">
        <label name="purse" text="Gold: {game.gold}"/><setting name="loud" for="volume"/>
        <button name="keep" text="Keep" action="save inn"/><slots for="load"/></column></interface>""")
    player.run("game.gold = 7")
    assert "purse" not in player.window
    player.press("escape", "left")
    player.click("keep")
    assert (player.front["purse"].text, player.menus["volume"], player.menus.paused) == (
        "Gold: 7",
        0.95,
        True,
    )
    player.press("escape")
    player.run("game.gold = 0")
    player.press("escape")
    player.click("slot_inn")
    assert (player.gold, player.menus.screen) == (7, None)


@pytest.mark.parametrize("size", [(480, 270), (960, 540)])
def test_the_largest_text_leaves_a_way_back(play, size):
    player = play()
    player.window.size = size
    player.menus["text_size"] = 2
    for screen in "settings", "save":
        player.menus.do(screen)
        player.click("back")
        assert player.menus.screen is None


def test_the_menus_outlast_a_reload_and_a_new_game_has_the_changes(play, tmp_path):
    player = play()
    player.run("game.gold = 1")
    player.menus.do("title")
    (tmp_path / "game.xml").write_text(GAME.format('<param name="gold" value="5"/>'))
    player.game.reload()
    player.click("new")
    assert (player.gold, player.game.ticks) == (5, 0)


def test_a_host_draws_a_screen_itself(play):
    player, screens = play(hosted=["pause"]), []
    player.menus.on_screen(screens.append)
    player.press("escape")
    player.window.click((300, 300))
    assert (player.menus.paused, "pause_screen" in player.window) == (True, False)
    player.press("escape")
    player.game.tick(30)
    assert (screens, player.game["ann"].position) == (["pause", ""], (20, 20))


def test_only_one_view_of_a_game_shows_its_menus(play):
    player = play()
    other = gm.Window(player.game, present="offscreen")
    other.paint()
    other.press("escape")
    other.paint()
    player.window.paint()
    assert ("pause_screen" in other, "pause_screen" in player.window) == (True, False)
    other.close()
    player.window.paint()
    assert "pause_screen" in player.window


@pytest.mark.parametrize(("more", "name"), [("", "Two_rooms"), ('<menus id="rooms_2"/>', "rooms_2")])
def test_the_folder_is_the_games_own_among_the_users_data(tmp_path, user_data, more, name):
    menus = load(tmp_path, GAME.format(more)).menus
    menus.start()
    menus.do("save 1")
    assert (menus.folder, sorted(os.listdir(menus.folder))) == (
        user_data / "libgame" / name,
        ["1.png", "1.save"],
    )


def test_a_title_or_a_slot_never_leads_out_of_the_folder(user_data):
    menus = gm.Game("../../up").menus
    menus.start()
    assert menus.folder == user_data / "libgame" / "______up"
    with pytest.raises(gm.ArgumentError, match="cannot name a slot"):
        menus.do("save ../up")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('<menus image="nothing"/>', "nothing"),
        ('<menus music="nothing"/>', "nothing"),
        ('<menus start="soon"/>', "auto, title or play"),
        ('<menus slots="1.5"/>', "whole"),
        ('<menus id="a/b"/>', "letters"),
        ("<menus/><menus/>", "one <menus>"),
        ('<menus pause_screen="nothing"/>', "nothing"),
        ('<interface name="it"><button action="saev"/></interface>', 'did you mean "save"'),
        ('<script>on birth:\n menu "setings"</script>', 'did you mean "settings"'),
    ],
)
def test_faults_are_found_before_play(tmp_path, more, cause):
    with pytest.raises(gm.DataError, match=rf"game\.xml:\d+:\d+: .*{re.escape(cause)}"):
        load(tmp_path, GAME.format(more))


def test_a_hosts_mistakes_are_named(play):
    menus = play().menus
    for name, value, cause in [
        ("volum", 1, "did you mean"),
        ("volume", 2, "volume"),
        ("act_pad", "k", "gamepad"),
        ("act_key", 1, "key"),
        ("language", "../x", "code"),
    ]:
        with pytest.raises(gm.Error, match=cause):
            menus[name] = value
    for action, cause in (
        ("continue", "nothing is saved"),
        ("load 3", "nothing is saved"),
        ("yes", "asked nothing"),
    ):
        with pytest.raises(gm.Error, match=cause):
            menus.do(action)


@pytest.mark.skipif(not shutil.which("xdotool"), reason="xdotool is needed")
@pytest.mark.usefixtures("display")
def test_run_goes_from_the_title_through_play_to_an_autosave(cli, tiny, tmp_path):
    from test_window import wait_for, xdotool

    with cli.start("run", tiny, "--title", "--saves", tmp_path / "saves") as process:
        try:
            window = wait_for("the window", lambda: xdotool("search", "--onlyvisible", "--name", "The Well"))
            xdotool("windowfocus", "--sync", window)
            xdotool("key", "Return", "Right", "Escape", "Up", "Return")
            assert process.wait(60) == 0
        finally:
            process.kill()
    assert sorted(os.listdir(tmp_path / "saves")) == ["autosave_1.png", "autosave_1.save"]
