"""Steps in the character editor."""


def show(e, name, tab):
    e.pane("character")
    e.choose("character_list", name)
    e.choose("character_tabs", tab)


def add(e, title, image=None):
    """Adds a character to the page that was last selected. The first becomes the player."""
    e.pane("character")
    e.click("character_new")
    e.answer(title)
    if image:
        e.choose("character_image", image)


def make_player(e, name):
    show(e, name, "Looks")
    e.click("character_player")


def give(e, name, item):
    show(e, name, "Belongings")
    e.choose("character_give", item)


def patrol(e, name, *stops):
    show(e, name, "Behaviour")
    e.choose("character_habit", "Patrols")
    for stop in stops:
        e.click("character_stage", stop)


def picture(e, path):
    """For the manual, of examples/thornwick."""
    show(e, "hero", "Looks")
    e.shot(path)
