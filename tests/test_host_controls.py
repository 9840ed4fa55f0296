"""Choosing a control module, and a host's own."""

import random

import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, load, write
from libgame._native import ffi, lib


def start(folder, view=""):
    Image.new("RGB", (10, 20), "gray").save(folder / "man.png")
    game = load(
        folder,
        f"""<game size="160 100" player="mira">{view}<image name="man" file="man.png"/>
        <page name="yard" size="400 300">
          <character name="mira" image="man" at="200 150"/>
          <thing name="post" image="man" at="240 150">
        <script>\non click:\n  self.at_x = message.x\n</script></thing>
        </page></game>""",
    )
    window = gm.Window(game, present="offscreen", size=(400, 200))
    window.paint()
    return game, window, window.views[0]


def test_the_host_overrides_the_files_choice_and_gives_it_back(tmp_path):
    game, window, view = start(tmp_path, '<view controls="strategy"/>')
    assert view.controls == "strategy"
    game.set_controls("host")
    assert (view.controls, window.add_view(game).controls) == ("host", "host")
    game.set_controls(None)
    assert view.controls == "strategy"
    with pytest.raises(gm.ArgumentError, match="adventure"):
        game.set_controls("racing")


def test_an_unknown_module_is_a_fault(tmp_path):
    places = write(tmp_path, '<game><view ▸controls="strategie"/><page name="p" size="9 9"/></game>')
    assert_fault(tmp_path, places, "strategy")


def test_points_go_between_the_window_and_the_page(tmp_path):
    game, _, view = start(tmp_path)
    assert view.project((200, 150)) == (201, 101)
    assert view.locate((280, 90)) == gm.ViewPoint((240, 145), game["yard"], game["post"])
    assert view.locate((40, 0)) == gm.ViewPoint((120, 100), game["yard"], None)
    assert view.locate((39, 0)) == gm.ViewPoint((119, 100), None, None)
    assert view.objects_in((190, 140, 46, 2)) == [game["mira"], game["post"]]
    assert view.objects_in((206, 0, 28, 300)) == []


def test_a_python_module_gets_the_input_and_gives_the_same_commands(tmp_path):
    game, window, view = start(tmp_path)
    got = []

    @game.on_input
    def control(given):
        got.append(given)
        if given.kind == "pointer_down" and given.button == "right":
            game.act_click(given.at, given.object)
        if given.kind == "stick":
            game.act_steer(given.by)

    window.click((100, 100))
    window.click((280, 90), "right")
    window.press("shift+w")
    game.engine.step()
    game.tick(30)
    assert game["mira"].position == (200, 150) and game["post"].params["at_x"] == 240
    press = next(given for given in got if given.kind == "pointer_down")
    assert press == gm.Input("pointer_down", view, (150, 150), (100, 100), game["yard"], None, "left", 1)
    assert gm.Input("key_down", view, key="w", binding="up", repeat=False, shift=True) in got
    window.stick(0, 0.5)
    game.engine.step()
    game.tick(60)
    assert game["mira"].position == pytest.approx((200, 180), abs=0.6)


def test_a_c_function_takes_the_input_and_may_destroy_the_window(tmp_path):
    game, window, _ = start(tmp_path)
    names = []

    @ffi.callback("gm_input_handler")
    def handler(engine, event, _context):
        names.append(ffi.string(event.name))
        if names[-1] == b"key_down":
            assert lib.gm_act_steer(engine, event.game, 1, 0) == lib.GM_OK
        if names[-1] == b"key_up":
            assert lib.gm_destroy(engine, event.listener) == lib.GM_OK

    game.set_controls("host")
    game._call(lib.gm_game_on_input, handler, ffi.NULL)
    window.press("k")
    game.tick(60)
    assert names[:2] == [b"key_down", b"key_up"] and not window.alive
    assert game["mira"].position == (260, 150)


@pytest.mark.parametrize("module", ["direct", "strategy"])
def test_any_input_replays_exactly_and_outlasts_loads_and_reloads(tmp_path, source_dir, module):
    path = source_dir / f"examples/harbour/{module}.xml"
    dice, game = random.Random(1), gm.load(path)
    window = gm.Window(game, present="offscreen")
    keys = ["w", "a", "s", "d", "e", "q", "i", "space", "1", "left ctrl", "left shift", "pad a", "pad x"]

    def point():
        return dice.randint(-5, 485), dice.randint(-5, 275)

    def fumble(times):
        for _ in range(times):
            button = dice.choice(["left", "right", "middle"])
            call, *arguments = dice.choice(
                [
                    (window.key_down, dice.choice(keys)),
                    (window.key_up, dice.choice(keys)),
                    (window.pointer_down, point(), button),
                    (window.pointer_up, point(), button),
                    (window.stick, dice.uniform(-1, 1), dice.uniform(-1, 1)),
                    (window.press, "ctrl+a"),
                    (window.advance, 0.1),
                    (game.tick, 20),
                    (window.paint,),
                ]
            )
            call(*arguments)

    game.save(tmp_path / "first.save")
    for upset in game.reload, lambda: game.restore(tmp_path / "first.save"):
        fumble(80)
        upset()
        assert window.views[0].selection == []
    game.record(tmp_path / "r.replay")
    fumble(200)
    game.record(None)
    again = gm.load(path)
    again.replay(tmp_path / "r.replay")
    assert (again.hash(), game.faults) == (game.hash(), [])
