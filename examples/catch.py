"""A whole game. Walk with the arrow keys, and catch ten apples before three have hit the ground."""

import random
from pathlib import Path

import libgame as gm

ART = Path(__file__).parent / "harbour"
WAYS = enumerate(["down", "left", "right", "up"])  # The rows of the hero's sheet.
WALKS = [gm.Action("walk", range(5 * row + 1, 5 * row + 5), facing=way) for row, way in WAYS]

game = gm.Game("Windfall", size=(288, 180))
scene = gm.Image(ART / "harbour.png", rect=(284, 104, 288, 180))
square = game.add_page("square", background=scene, walk=["#" * 36] * 19 + ["." * 36] * 2 + ["#" * 36] * 2)
sheet = gm.Image(ART / "hero.png", grid=(16, 28), anchor=(8, 26), actions=[gm.Action("stand", "0"), *WALKS])
hero = square.add_character("hero", image=sheet, at=(144, 160), speed=130, radius=3, player=True)
hero.params.update(caught=0, missed=0)

board = gm.Picture((288, 20), engine=game.engine)  # What is drawn on it shows at once.
square.add_foreground(board)
font = gm.Font(size=12, bold=True, color="#ffffff", outline=2, outline_color="#302030", width=288)


def show(text: str) -> None:
    board.fill((0, 0, 0, 0))
    font.draw(board, text, (0, 2), align="center")


async def fall(apple: gm.Object) -> None:
    while apple.y < 176 and not (abs(apple.x - hero.x) < 14 and -28 < apple.y - hero.y < 0):
        await game.wait(0)  # One tick.
    hero.params["caught" if apple.y < 176 else "missed"] += 1
    apple.remove()


@hero.on("birth")
async def shake_the_trees(message: gm.Message) -> None:
    while (caught := hero.params["caught"]) < 10 and hero.params["missed"] < 3:
        show(f"Caught {caught} of 10      Missed {hero.params['missed']} of 3")
        place = random.randrange(24, 264), 0
        await fall(
            square.add_thing("apple", image=ART / "apple.png", at=place, velocity=(0, 60 + 3 * caught))
        )
    show(f"Caught {caught} of 10")
    await hero.say("Apple pie tonight!" if caught == 10 else "Cider, then.")
    game.end("won" if caught == 10 else "lost")


if __name__ == "__main__":
    game.run(menus=False)
