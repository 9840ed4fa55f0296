"""What a newcomer meets in a first game."""

import pytest

import libgame as gm
from authoring import load, write

GAME = """<game player="me"><item name="coin" quantity="99"/>
<page name="yard" size="300 100"><character name="me" at="10 50"/>{}</page>
<page name="shed" size="99 99"><spot name="inside" at="5 5"/></page></game>"""


def scripted(name, script, more=""):
    return GAME.format(
        f'<character name="{name}" at="200 50"><script>\n{script}\n</script></character>{more}'
    )


def test_a_fight_goes_blow_by_blow(tmp_path):
    script = """on near 60:
    while distance(self, player) < 120:
        attack player
        game.bites += 1
on hit:
    game.blows += 1"""
    game = load(tmp_path, scripted("rat", script))
    for _ in range(3):
        game.command("attack rat")
    assert game.params["blows"] == 3
    assert 1 <= game.params["bites"] <= 4


def test_a_follower_is_there_when_the_player_arrives(tmp_path):
    dog = '<character name="dog" at="20 50" follows="me"/>'
    game = load(
        tmp_path, scripted("door", "on click:\n    walk player to self\n    move player to inside", dog)
    )
    game.command("click door")
    assert game["dog"].page == game["shed"]


def test_nothing_is_told_after_the_end(tmp_path):
    game = load(tmp_path, scripted("bob", 'on talk:\n    end "a"\nevery 1 seconds:\n    say "Tick."'))
    assert game.command("talk bob")[-1] == "[end: a]"
    assert game.command("wait 5") == []


def test_check_knows_what_other_engines_call_things(tmp_path):
    write(tmp_path, scripted("bob", "on start:\n    pass"))
    (warning,) = gm.check(tmp_path)
    assert 'nothing sends the message "start"; did you mean "birth"?' in warning


def test_a_value_of_ones_own_is_a_parameter(tmp_path):
    game = load(tmp_path, GAME.format(""))
    with pytest.raises(AttributeError, match="params"):
        game["me"].health = 3
    write(tmp_path, GAME.format('<thing health="3"/>'))
    with pytest.raises(gm.DataError, match="<param"):
        gm.load(tmp_path)
