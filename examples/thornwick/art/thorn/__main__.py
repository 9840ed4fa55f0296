"""Make the game's pictures, sounds, maps and art.xml again. In art/, run `python3 -m thorn`."""

from pathlib import Path

from . import catalog, effects, hud, items, monsters, music, noises, people, portraits, props, title
from .dungeon import dungeon
from .grounds import PAINTERS
from .outdoors import field, town
from .tilesets import Tiles

GAME = Path(__file__).resolve().parents[2]


def _library() -> None:
    text = "<!-- Written by art/thorn. -->\n<library>\n"
    for figures in (
        people.figures(), portraits.figures(), monsters.figures(), items.figures(), props.figures(),
        effects.figures(), hud.figures(), title.figures(),
    ):  # fmt: skip
        text += "".join(figure.write(GAME) for figure in figures) + "\n"
    music.write(GAME / "sounds")
    for name, tune in music.TUNES.items():
        text += f'  <sound name="{name}" file="sounds/{name}.mid" volume="{tune.volume}"/>\n'
    for name in noises.write(GAME / "sounds"):
        text += f'  <sound name="{name}" file="sounds/{name}.wav"/>\n'
    (GAME / "art.xml").write_text(text + "</library>\n")


def _maps() -> None:
    folder, scenery, indoors = GAME / "maps", catalog.props(), ("moss", "pool")
    land = Tiles("land", [ground for ground in PAINTERS if ground not in indoors])
    barrow = Tiles("barrow", indoors)
    town(land, scenery, folder)
    field(land, scenery, folder)
    dungeon(barrow, scenery, folder)
    for tileset in land, barrow, scenery:
        tileset.write(folder)


for part in "maps", "sounds":
    (GAME / part).mkdir(exist_ok=True)
_library()
_maps()
