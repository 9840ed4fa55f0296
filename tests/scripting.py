"""Small games for testing scripts. In a script, ▸ marks where a fault is expected."""

import textwrap
import warnings

import libgame as gm
from authoring import load, write

WORLD = """<game player="mira">
<prototype name="coin" kind="item" quantity="1"/>
<prototype name="bat" kind="character"/>
<item name="lamp" title="brass lamp"/>
{game}
<page name="yard" title="The yard" size="320 200">
<spot name="gate" at="200 100"/>
<character name="mira" title="Mira" at="20 100"/>
<character name="bob" title="Bob" at="100 100"/>
<item name="rope" title="coil of rope" at="60 100"/>
<thing name="well" title="old well" at="140 100" script="well.script"/>
{yard}
</page>
<page name="cellar" title="The cellar" size="320 200"><spot name="stairs" at="8 8"/>{cellar}</page>
</game>"""


def script(text):
    return f"<script>\n{textwrap.dedent(text)}\n</script>"


def thing(name, text, attributes='at="30 30"', tag="thing"):
    return f'<{tag} name="{name}" {attributes}>{script(text)}</{tag}>'


def on_click(lines):
    return "on click:\n" + textwrap.indent(textwrap.dedent(lines).strip("\n"), "    ") + "\n"


def write_game(folder, text="", game="", yard="", cellar=""):
    """Writes a game in which the well has that script, and gives the places of all marks."""
    places = write(folder, textwrap.dedent(text), "well.script")
    return places + write(folder, WORLD.format(game=game, yard=yard, cellar=cellar))


def start(folder, text="", game="", yard="", cellar=""):
    """That game, free of faults and warnings, past its opening."""
    write(folder, textwrap.dedent(text), "well.script")
    return opened(load(folder, WORLD.format(game=game, yard=yard, cellar=cellar)))


def opened(game):
    play(game, "wait 0")
    return game


def play(game, *commands):
    """The lines of commands that must cause no fault."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", gm.ScriptWarning)
        return [line for command in commands for line in game.command(command)]


def suffer(game, *commands):
    """The lines of commands, and the faults that they cause."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", gm.ScriptWarning)
        lines = [line for command in commands for line in game.command(command)]
    return lines, [str(warning.message) for warning in caught]


def told(folder, lines, more="", **markup):
    """What the player is told by a click on a well that runs those lines."""
    return play(start(folder, on_click(lines) + textwrap.dedent(more), **markup), "click well")
