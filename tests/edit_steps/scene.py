"""What an author does in the scene editor. Points are the page's."""

STAGE = "scene_stage"


def show_page(e, page):
    e.pane("scene")
    e.choose("scene_page", page)


def new_page(e, title):
    e.pane("scene")
    e.click("scene_new_page")
    e.answer(title)


def place(e, name, at, kind=None):
    """Puts an image or a prototype on the page. `kind` is a tag, such as "item" or "background"."""
    e.click("scene_select")
    e.choose("scene_kind", f"As a{'n' * (kind[0] in 'aeiou')} {kind}" if kind else 0)
    e.fill("scene_find", name)
    e.click_at(STAGE, at)
    e.key("escape")


def add_background(e, image):
    e.click("scene_scenery")
    e.choose("scene_add_background", image)
    e.click("scene_select")


def add_spot(e, at):
    e.click("scene_spot")
    e.click_at(STAGE, at)
    e.key("escape")


def add_trigger(e, corner, other):
    e.click("scene_trigger")
    e.drag(STAGE, corner, other)


def _give_exit(e, door):
    e.drag(STAGE, *door) if isinstance(door[0], tuple) else e.click_at(STAGE, door)


def link_exit(e, door, page, arrival, back=None):
    """`door` is a point on an object, or the two corners of an area. `back` is such a door and an arrival."""
    e.click("scene_exit")
    if e["scene_exit_back"].value != bool(back):
        e.click("scene_exit_back")
    _give_exit(e, door)
    e.choose("scene_exit_page", page)
    e.click_at(STAGE, arrival)
    if back:
        _give_exit(e, back[0])
        e.click_at(STAGE, back[1])


def picture(e, path):
    """For the manual, with examples/dusk open."""
    show_page(e, "square")
    e.wheel(STAGE, -2, (640, 270))
    e.click_at(STAGE, (790, 330))
    e.hover(STAGE, (600, 150))
    e.shot(path)
