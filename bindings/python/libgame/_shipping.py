"""What tools around a game ask for: the schema of its markup, and the files that it needs."""

from pathlib import Path
from typing import NamedTuple

from ._engine import Engine, own_engine
from ._game import Game
from ._marshal import decode
from ._native import lib


class Need(NamedTuple):
    """A file of this machine's that a game needs. Its `kind` is "module", "sound_font" or "font".

    `name` is a module's name or a font's family. `asked` is the first name in the list that led to a font.
    """

    kind: str
    name: str
    path: Path
    asked: str = ""


def needs(game: Game) -> list[Need]:
    """Lists the modules, the sound font and the system's fonts that must be shipped with a game."""
    rows = (line.split("\t") for line in game._engine._get_lines(lib.gm_game_needs, game._handle))
    return [Need(kind, name, Path(path), *rest[:1]) for kind, name, path, *rest in rows]


def schema(*, engine: Engine | None = None) -> str:
    """Gives an XML Schema of games' markup, with the kinds of object and widget that `engine` has gained."""
    return own_engine(engine)._get("const char *", decode, lib.gm_engine_schema)
