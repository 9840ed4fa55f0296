"""What people write who come from other engines and languages, and what they are told."""

import pytest
from PIL import Image

import libgame as gm
from authoring import faults, load, write

GAME = """<game player="hero"><image name="floor" file="floor.png"/>
<page name="hall" {page}><character name="hero" title="Wren" at="4 4"/>{markup}
<script>on enter: {line}</script></page>
<page name="cave" title="Grotto"><background image="floor"/>{cave}</page></game>"""


@pytest.fixture
def text(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "floor.png")
    return lambda page="", markup="", line="pass", cave="": GAME.format(
        page=page, markup=markup, line=line, cave=cave
    )


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        ({"line": 'say Wren "Hello."'}, "that is a title, so write the name, hero"),
        ({"line": "open grotto"}, "that is a title, so write the name, cave"),
        ({"line": "set self.lit to true"}, "write self.NAME = VALUE"),
        ({"line": 'print "Hello."'}, "write say TEXT"),
        ({"line": "goto cave"}, "write go to PAGE"),
        ({"line": "// later"}, "a comment begins with #"),
        ({"line": 'player.say("Hello.")'}, "objects have no methods"),
        ({"markup": '<thing x="1"/>'}, 'write at="X Y"'),
        ({"markup": '<thing position="1 2"/>'}, 'write at="X Y"'),
        ({"markup": '<background file="floor.png"/>'}, "define an <image"),
        ({"page": 'background="floor"'}, "put a <background"),
    ],
)
def test_a_slip_is_told_what_to_write(tmp_path, text, slip, advice):
    write(tmp_path, text(**slip))
    (fault,) = faults(tmp_path)
    assert advice in fault


@pytest.mark.parametrize("line", ["go to cave", "move player to cave"])
def test_a_page_with_nowhere_to_arrive(tmp_path, text, line):
    write(tmp_path, text(line=line))
    (warning,) = gm.load(tmp_path).warnings
    assert "has no spot" in warning
    assert not load(tmp_path, text(line=line, cave='<spot name="mouth" at="4 4"/>')).warnings


def test_slips_in_python(tmp_path, text):
    game = load(tmp_path, text())
    game["hall"].add_thing("urn", description="Cracked.")
    assert game.command("look urn")[-1] == "Cracked."
    with pytest.raises(gm.ArgumentError, match=r"write game\['urn'\]"):
        game.player.walk_to("urn")
    with pytest.raises(gm.ArgumentError, match="give a spot"):
        game.player.move_to(game["cave"])
