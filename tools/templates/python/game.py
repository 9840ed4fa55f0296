"""The rules of the game. To play it: python3 game.py"""

from pathlib import Path

import libgame as gm

APPLES = 3


def make_game() -> gm.Game:
    """Load the scene, and give it its handlers."""
    game = gm.load(Path(__file__).parent)
    hero, grocer = game["hero"], game["grocer"]
    assert isinstance(hero, gm.Object) and isinstance(grocer, gm.Object)

    # A handler runs until it must wait, and goes on in a later tick.
    @grocer.on("talk")
    async def talk(message: gm.Message) -> None:
        await hero.walk_to(grocer)
        if game.evaluate("count(player, apple)") == APPLES:
            await grocer.say("Every one! Keep the bruised one for yourself.")
            game.execute('play chime\nend "won"')
            return
        await grocer.say("My apples have rolled all over the quay.")
        if await game.choose("How many?", "I will find them.") == 0:
            await grocer.say(f"There were {APPLES}.")

    return game


if __name__ == "__main__":
    make_game().run()
