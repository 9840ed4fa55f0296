"""A game with the page's own shop."""

from pathlib import Path

import libgame as gm
from manual_blocks import TOP, blocks_of

shop = next(block.text for block in blocks_of(TOP / "docs/interfaces.md") if 'name="shop"' in block.text)
Path("shop.xml").write_text(f"""<game player="mira">{shop}<page name="yard" size="320 200">
    <character name="mira"/>
    <character name="keeper"><item name="apple"><param name="price" value="0"/></item></character>
</page></game>""")
game = gm.load("shop.xml")
