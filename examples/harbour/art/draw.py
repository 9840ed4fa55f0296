"""Draws every picture of the harbour into the folder above this one. Needs Pillow and numpy."""

from pathlib import Path

import lantern
import people
import plants
import props
import village
import wares
from canvas import save
from palette import PINK


def main() -> None:
    """Write the PNG files that game.xml names."""
    folder = Path(__file__).resolve().parent.parent
    background, walk, masks = village.draw()
    save(folder / "harbour.png", [background])
    walk.save(folder / "harbour_walk.png", optimize=True)
    for name, mask in masks.items():
        mask.save(folder / f"{name}_mask.png", optimize=True)

    facings = "down", "left", "right", "up"
    save(folder / "hero.png", *([people.hero(facing, frame) for frame in range(5)] for facing in facings))
    for name in "sailor", "grocer":
        save(folder / f"{name}.png", [people.villager(name, frame) for frame in range(2)])
    save(folder / "apple_tree.png", [plants.tree(22, 1, fruit=11)])
    save(folder / "cherry_tree.png", [plants.tree(22, 2, PINK)])
    for still in (
        props.barrel,
        props.crate,
        props.lamp,
        props.fence,
        props.stall,
        props.bunting,
        lantern.lantern,
        lantern.beams,
        wares.coin,
        wares.apple,
        wares.bread,
        wares.tonic,
        wares.oil,
        wares.flint,
        wares.sling,
    ):
        save(folder / f"{still.__name__}.png", [still()])
    for moving in props.fountain, props.boat, props.flag, props.gull, props.smoke, lantern.flame:
        save(folder / f"{moving.__name__}.png", [moving(frame) for frame in range(4)])
    save(folder / "cat.png", *([props.cat(frame, left=left) for frame in range(3)] for left in (False, True)))
    for name, tone, sunk in ("striker", 2, 0), ("striker_hover", 3, 0), ("striker_pressed", 3, 3):
        save(folder / f"{name}.png", [lantern.striker(tone, sunk)])


if __name__ == "__main__":
    main()
