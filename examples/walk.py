"""Builds a page in code. Click or use the arrow keys to walk, and click a barrel to push it off the quay."""

from pathlib import Path

import libgame as gm

ART = Path(__file__).parent / "harbour"

# The sheet has a row for each way of facing: one frame of standing, then four of walking.
actions = []
for row, facing in enumerate(["down", "left", "right", "up"]):
    actions.append(gm.Action("stand", [5 * row], facing=facing))
    actions.append(gm.Action("walk", range(5 * row + 1, 5 * row + 5), facing=facing))
hero_image = gm.Image(ART / "hero.png", grid=(16, 28), anchor=(8, 26), actions=actions)
barrel_image = gm.Image(ART / "barrel.png", anchor=(8, 18), body=[(1, 12), (15, 12), (15, 19), (1, 19)])

game = gm.Game("A walk", size=(480, 270))
harbour = game.add_page("harbour", background=ART / "harbour.png", walk=ART / "harbour_walk.png")
hero = harbour.add_character("hero", image=hero_image, at=(392, 240), speed=80, radius=3, player=True)
hero.params["barrels"] = 0

# The oak is painted into the background. As a cut-out, it can be walked behind.
oak_image = gm.Image(ART / "harbour.png", mask=ART / "oak_mask.png", at=(548, 136), anchor=(51, 94))
harbour.add_thing("oak", image=oak_image)


async def push(message: gm.Message) -> None:
    barrel = message.target
    await hero.walk_to((barrel.x, barrel.y - 12))  # If the player walks off meanwhile, the handler ends here.
    barrel.off("click")
    hero.facing = "down"
    barrel.velocity = (0, 80)
    await game.wait(1)
    barrel.remove()
    hero.params["barrels"] += 1
    print(f"Splash! That makes {hero.params['barrels']}.", flush=True)


for x in 320, 360, 520:
    harbour.add_thing(image=barrel_image, at=(x, 240)).on("click")(push)

game.run()
