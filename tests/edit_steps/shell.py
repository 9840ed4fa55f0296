"""Starting a game, and the picture in docs/editors.md."""


def start_game(e, template="blank", folder=None):
    """From the first screen. By default the game goes in the folder that the editor was given."""
    e.click(f"template_{template}")
    if folder is not None:
        e.fill("welcome_folder", folder, submit=False)
    e.click("welcome_create")
    assert e.shows("tree"), e.dialog and e["dialog_question"].text


def add(e, tag, name):
    """Adds a page, a character, a thing, an item, a weapon, a spot or a prototype from the menu."""
    e.menu(f"new_{tag}")
    e.answer(name)


def picture(e, path):
    """Of examples/dusk."""
    e.select("ida")
    e.key("f5")
    while e["playing_log"].text.count("\n") < 2:
        e.engine.step(0.1)
        e.turn()
    e.shot(path)
