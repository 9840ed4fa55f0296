"""A walkthrough, which needs no display. To play it: pytest"""

from game import APPLES, make_game


def test_the_game_can_be_won() -> None:
    with make_game() as game:
        game.command("talk Marigold")
        assert game.command("choose How many?") == [f"Marigold: There were {APPLES}."]
        for _ in range(APPLES):
            game.command("click apple")
        game.command("talk Marigold")
        assert game.ending == "won"
