"""A yard with a player in it, for tests of what objects do."""

import textwrap

from PIL import Image

import libgame as gm
from authoring import load

NO_WAY = "There is no way there."

# A wall from top to bottom, at x from 160 to 168.
WALL = "<walk>\n" + ("." * 20 + "#" + "." * 19 + "\n") * 25 + "</walk>"

LIBRARY = """
<image name="crate" file="sheet.png" grid="16 16" body="0 0, 16 0, 16 16, 0 16"/>
<image name="mat" file="sheet.png" trigger="0 0, 128 0, 128 16, 0 16"/>
<image name="long" file="sheet.png" body="0 0, 128 0, 128 16, 0 16"/>
<image name="puff" file="sheet.png" grid="16 16"><action name="burst" frames="2-5" fps="10"/></image>
<image name="actor" file="sheet.png" grid="16 16">
  <action name="stand" frames="0"/><action name="walk" frames="1"/><action name="talk" frames="2"/>
  <action name="attack" frames="3 4" fps="10"/><action name="bow" frames="5-7" fps="6"/>
</image>
"""


def script(text):
    return f"<script>\n{textwrap.dedent(text)}\n</script>"


def tag(kind, name, text="", inside="", **attributes):
    """An object, with `text` as its script."""
    pairs = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f'<{kind} name="{name}"{pairs}>{inside}{script(text) if text else ""}</{kind}>'


def prototype(name, of, text="", inside="", **attributes):
    return tag("prototype", name, text, inside, **attributes).replace(" name=", f' kind="{of}" name=', 1)


class Scene:
    """Mira stands at 20 100 in the yard. A fault in a script fails the test."""

    def __init__(self, folder, *objects, top="", carried="", yard="", cellar="", **mira):
        Image.new("RGB", (128, 16), "red").save(folder / "sheet.png")
        player = tag("character", "mira", inside=carried, **{"at": "20 100", "title": "Mira", **mira})
        self.folder = folder
        self.game = load(
            folder,
            f'<game size="320 200" player="mira">{LIBRARY}{top}'
            f'<page name="yard" {yard}>{player}{"".join(objects)}</page>'
            f'<page name="cellar"><spot name="stairs" at="50 60"/>{cellar}</page></game>',
        )
        self.opening = [line for line in self("wait 0") if line != "[page: yard]"]

    def __call__(self, *commands):
        """Plays text commands, and gives what is printed."""
        lines = [line for command in commands for line in self.game.command(command)]
        assert self.game.faults == []
        return lines

    def __getitem__(self, expression):
        return self.game.evaluate(expression)

    def tick(self, ticks=1):
        self.game.tick(ticks)
        assert self.game.faults == []
        return self.game.transcript()

    def track(self, name, ticks):
        """Gives an object's position after each tick."""
        return [(self.tick(), self.game[name].position)[1] for _ in range(ticks)]

    def assert_saves(self, ticks=200):
        """A save made now goes on as the game itself does."""
        self.game.save(self.folder / "save")
        other = gm.load(self.folder)
        assert other.restore(self.folder / "save") == []
        for game in self.game, other:
            game.tick(ticks)
        assert other.hash() == self.game.hash()


def lever(text, name="lever"):
    """A thing that runs these statements when it is clicked."""
    return tag("thing", name, "on click:\n" + textwrap.indent(textwrap.dedent(text), "    "), at="20 20")
