"""A player's acts: who handles them, who `player` is, and walks that arrive or do not."""

import math

import pytest

import libgame as gm
from staging import NO_WAY, WALL, Scene, lever, script, tag

GO = 'on click:\n  walk player to self\n  say "Here."'
GO_OR = 'on click:\n  walk player to self\n  else:\n    say "Else."\n  say "After."'


class TestWhoHandles:
    @pytest.mark.parametrize(
        "command", ["click rock", "look rock", "talk rock", "use rope on rock", "attack rock"]
    )
    @pytest.mark.parametrize("first", range(3))
    def test_the_object_then_its_page_then_the_game(self, tmp_path, command, first):
        texts = [f'on {command.split()[0]}:\n  say "{i} {{message.target}} {{player}}"' for i in range(3)]
        own, page, game = ["on birth:\n  pass"] * first + texts[first:]
        play = Scene(
            tmp_path, tag("thing", "rock", own), script(page), top=script(game), carried=tag("item", "rope")
        )
        assert play(command) == [f"{first} rock Mira"]

    def test_the_use_of_another_item_is_not_handled(self, tmp_path):
        well = tag("thing", "well", 'on use rope:\n  say "Tied."')
        carried = tag("item", "rope") + tag("item", "fish")
        play = Scene(tmp_path, well, top=script('on use:\n  say "Not {message.item}."'), carried=carried)
        assert play("use rope on well", "use fish on well") == ["Tied.", "Not fish."]

    def test_other_messages_stay_with_their_object(self, tmp_path):
        bell = tag("thing", "bell", "on look:\n  send ring to self\n  send ring to yard")
        assert Scene(tmp_path, bell, script('on ring:\n  say "Once."'), top='<message name="ring"/>')(
            "look bell"
        ) == ["Once."]

    def test_player_goes_along_a_chain_of_messages(self, tmp_path):
        bob = tag(
            "character", "bob", 'on ring:\n  say "{player} {sender}"\non birth:\n  self.by = player', at="0 0"
        )
        pit = tag("trigger", "pit", "on enter:\n  send ring to bob", area="90 90 20 20", notices="all")
        play = Scene(tmp_path, bob, pit, lever("move bob to pit"))
        assert play("click lever", "walk pit") == ["bob pit", "Mira pit"]
        assert play["bob.by == mira"]

    def test_a_hidden_object_takes_no_acts(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "ghost", GO, visible="false"), lever("show ghost"))
        with pytest.raises(gm.RefusedError):
            play("click ghost")
        assert play("click lever", "click ghost") == ["Here."]

    def test_a_button_is_not_walked_to_and_plays_its_sound_and_video(self, tmp_path):
        (tmp_path / "a.wav").touch()
        button = tag("button", "go", image="crate", at="200 20", sound="beep", video="puff")
        play = Scene(tmp_path, button, top='<sound name="beep" file="a.wav"/>')
        heard = []
        play.game.on_output(lambda output: heard.append(output.text))
        play.game.act("click", play.game["go"])
        play.tick(23)
        assert (heard, play["[go.image, go.frame, mira.x]"]) == (["beep"], ["puff", 5, 20])
        play.tick()
        assert play["go.image"] == "crate"


class TestArriving:
    @pytest.mark.parametrize(("x", "said"), [(183, "Here."), (185, NO_WAY)])
    @pytest.mark.parametrize("image", [{}, {"image": "mat"}])
    def test_within_24_pixels_of_the_anchor(self, tmp_path, x, said, image):
        play = Scene(tmp_path, WALL, tag("thing", "rock", GO, at=f"{x} 100", **image))
        assert play("click rock") == [said]
        assert play["mira.x"] == pytest.approx(160, abs=0.1)

    @pytest.mark.parametrize(("x", "said"), [(247, "Here."), (249, NO_WAY)])
    def test_within_24_pixels_of_the_body(self, tmp_path, x, said):
        assert Scene(tmp_path, WALL, tag("thing", "log", GO, at=f"{x} 100", image="long"))("click log") == [
            said
        ]

    def test_the_approach_is_gone_to_and_the_object_faced(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "desk", GO, at="100 100", approach="40 0"))
        assert play("click desk") == ["Here."]
        assert play["[mira.x, mira.y, mira.facing]"] == [140, 100, "left"]

    def test_one_who_moves_is_caught_up_with(self, tmp_path):
        play = Scene(
            tmp_path,
            tag(
                "thing",
                "cart",
                "on click:\n  walk player to self\n  self.vy = 0",
                at="100 20",
                velocity="0 30",
            ),
        )
        play("click cart")
        assert play["cart.vy == 0 and cart.y > 60 and distance(mira, cart) <= 24"]

    @pytest.mark.parametrize(("text", "said"), [(GO, [NO_WAY]), (GO_OR, ["Else.", "After."])])
    @pytest.mark.parametrize("why", ["wall", "speed"])
    def test_a_walk_that_cannot_arrive(self, tmp_path, text, said, why):
        rock = tag("thing", "rock", text, at="250 100")
        play = Scene(tmp_path, rock, WALL) if why == "wall" else Scene(tmp_path, rock, speed=0)
        assert play("click rock") == said

    def test_else_is_skipped_on_arrival(self, tmp_path):
        assert Scene(tmp_path, tag("thing", "rock", GO_OR))("click rock") == ["After."]

    @pytest.mark.parametrize(("text", "said"), [(GO, []), (GO_OR, ["Else.", "After."])])
    @pytest.mark.parametrize("command", ["walk 20 20", "click lever", "talk lever"])
    def test_a_walk_that_the_player_breaks_off(self, tmp_path, text, said, command):
        play = Scene(
            tmp_path, tag("thing", "rock", text, at="250 100"), tag("thing", "lever", "on talk:\n  pass")
        )
        play.game.act("click", play.game["rock"])
        play.tick(30)
        assert play(command, "wait 9") == said

    def test_looking_breaks_nothing_off(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "rock", GO, at="250 100", description="Grey."))
        play.game.act("click", play.game["rock"])
        play.game.act("look", play.game["rock"])
        assert play("wait 9") == ["Grey.", "Here."]

    @pytest.mark.parametrize("target", ["mira", "lever"])
    def test_nobody_walks_to_another_page_and_only_a_player_is_told(self, tmp_path, target):
        bob = tag("character", "bob")
        play = Scene(
            tmp_path, lever(f'walk bob to {target}\nsay "Here."'), lever("walk mira to bob", "b"), cellar=bob
        )
        assert play("click lever") == []
        assert play("click b") == [NO_WAY]

    def test_a_hidden_body_blocks_nobody(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "log", image="long", at="100 108"), lever("hide log"))
        assert len(play.game["yard"].find_path((20, 100), (200, 100))) > 2
        play("click lever")
        play.game["mira"].walk_to((200, 100))
        assert all(math.isclose(y, 100) for _, y in play.track("mira", 180))
