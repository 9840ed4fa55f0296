"""Steps in the scene editor's tools for walk cells, tiles and trying."""


def take(e, tool):
    e.pane("scene")
    e.click(f"scene_{tool}")


def paint_ground(e, ground, first, last):
    """Covers a rectangle of the page that is shown. `ground` is as listed, such as "obstacle (blocks)"."""
    take(e, "walk")
    e.choose("walk_grounds", ground)
    e.click("walk_rectangle")
    e.drag("scene_stage", first, last)
    e.click("scene_select")


def block(e, first, last):
    paint_ground(e, "obstacle (blocks)", first, last)


def add_tiles(e, picture, size="16"):
    take(e, "tiles")
    e.click("tiles_start" if e.shows("tiles_start") else "tiles_add_set")
    e.answer(str(picture))
    e.answer(size)


def fill_with_tile(e, in_tileset, on_page):
    e.click("tiles_palette", in_tileset)
    e.click("tiles_fill")
    e.click("scene_stage", on_page)


def picture(e, path):
    """For the manual, of examples/thornwick."""
    e.select("town")
    take(e, "tiles")
    e.choose("tiles_layers", "Water")
    e.wheel("tiles_palette", 9)
    e.drag("tiles_palette", (70, 565), (100, 580))
    e.hover("scene_stage", (560, 380))
    e.shot(path)
