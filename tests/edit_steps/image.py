"""What a user does in the image editor."""

from pathlib import Path

STAGE = "image_stage"


def import_file(e, path):
    """By the dialog. It is then the editor's subject, named as its file is."""
    e.pane("image")
    e.click("image_import")
    e.answer(str(path))
    return Path(path).stem


def drop_file(e, path):
    e.pane("image")
    e.drop(path)
    return Path(path).stem


def use_tool(e, tool):
    e.click(f"image_tool_{tool}")


def cut_frames(e, width, height):
    use_tool(e, "frames")
    e.fill("image_frame_width", width)
    e.fill("image_frame_height", height)


def cut_part(e, x, y, width, height):
    use_tool(e, "parts")
    e.drag(STAGE, (x, y), (x + width - 1, y + height - 1))


def pick_clear_color(e, at):
    use_tool(e, "key")
    e.click_at(STAGE, at)


def set_anchor(e, at):
    use_tool(e, "anchor")
    e.click_at(STAGE, at)


def draw_body(e, corner, opposite):
    use_tool(e, "body")
    e.drag(STAGE, corner, opposite)


def cut_out(e, *corners):
    """Adds a polygon to the subject's mask, or makes a cut-out of it."""
    use_tool(e, "mask")
    e.click("image_mask_polygon")
    for corner in (*corners, corners[0]):
        e.click_at(STAGE, corner)


def picture(e, path):
    """The manual's, of examples/dusk."""
    e.select("square_fountain")
    e.pane("image")
    use_tool(e, "mask")
    e.wheel(STAGE, -4, (620, 450))
    e.hover(STAGE, (700, 400))
    e.shot(path)
