"""Maps, and `lay`: walk cells that change in play."""

from staging import NO_WAY, WALL, Scene, lever, tag


def bridge(**attributes):
    return tag("map", "bridge", area="160 96 8 16", ground="flat", **attributes)


def test_it_lays_its_ground_while_it_is_shown(tmp_path):
    play = Scene(tmp_path, WALL, bridge(visible="false"), lever("bridge.visible = not bridge.visible"))
    assert play("walk 300 20") == [NO_WAY]
    assert play("click lever", "walk 300 20") == []
    play.assert_saves()
    assert play("click lever", "walk 20 20") == [NO_WAY]


def test_its_ground_goes_where_it_goes(tmp_path):
    play = Scene(tmp_path, WALL, bridge(), lever("bridge.y += 40"), lever("remove bridge", "b"))
    play("click lever")
    assert play["[ground(164, 100), ground(164, 140)]"] == ["obstacle", "flat"]
    play("click b")
    assert play["ground(164, 140)"] == "obstacle"


def test_with_no_area_it_covers_its_image(tmp_path):
    lawn = tag("map", "lawn", image="puff", at="104 112", ground="grass")
    play = Scene(tmp_path, lawn, lever('lawn.ground = "obstacle"'))
    assert [play[f"ground({x}, 100)"] for x in (95, 96, 111, 112)] == ["flat", "grass", "grass", "flat"]
    play("click lever")
    assert play["ground(100, 100)"] == "obstacle"


def test_later_maps_lie_over_earlier_ones_and_all_over_what_is_laid(tmp_path):
    moss = tag("map", "moss", area="160 96 8 8", ground="grass")
    play = Scene(tmp_path, bridge(), moss, lever("lay obstacle at 160, 0, 8, 200"), lever("hide moss", "b"))
    play("click lever")
    assert [play[f"ground(164, {y})"] for y in (90, 100, 108)] == ["obstacle", "grass", "flat"]
    play("click b")
    assert play["ground(164, 100)"] == "flat"


def test_a_bridge_that_falls_stops_a_walk(tmp_path):
    trap = tag("trigger", "trap", "on enter:\n  hide bridge", area="100 0 8 200")
    play = Scene(tmp_path, WALL, bridge(), trap)
    assert play("walk 300 100") == [NO_WAY]
    assert play["mira.x"] < 160
