"""Paints the cast, their portraits and the inventory's icons, and writes cast.xml. It takes no arguments."""

from pathlib import Path

from cast.company import COMPANY, make_icons, make_player


def main() -> None:
    game = Path(__file__).resolve().parent.parent
    (game / "cast").mkdir(exist_ok=True)
    lines = ["<!-- Written by art/make_cast.py. -->", "<library>"]
    for player in COMPANY:
        lines += make_player(player, game)
    (game / "cast.xml").write_text("\n".join([*lines, *make_icons(game), "</library>", ""]))


if __name__ == "__main__":
    main()
