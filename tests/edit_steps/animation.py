"""Steps in the animation editor."""

import math

ROWS = {"ruler": 10, "frames": 50, "sounds": 103, "messages": 125}


def show(e, half):
    e.pane("animation")
    e.choose("animation_halves", half)


def subject_size(stage):
    """Of a stage that has not been zoomed or panned, and so has it in the middle."""
    _, _, width, height = stage.area
    return (width - 2 * stage.left) / stage.magnify, (height - 2 * stage.top) / stage.magnify


def frame_point(e, frame):
    """The middle of a frame on the sheet."""
    width, height = subject_size(e["animation_preview"])
    row, column = divmod(frame, round(subject_size(e["animation_sheet"])[0] / width))
    return (column + 0.5) * width, (row + 0.5) * height


def moment(e, seconds, row="frames"):
    """A point of the timeline."""
    timeline = e["animation_timeline"]
    return math.ceil((timeline.left + seconds * timeline.second) * timeline.scale), ROWS[row] * timeline.scale


def add_action(e, image, name, frames, facing=None, fps=None):
    show(e, "Frames")
    e.choose("animation_image", image)
    e.click("animation_new")
    e.answer(name)
    for frame in frames:
        e.click("animation_sheet", frame_point(e, frame))
    if facing:
        e.choose("animation_facing", facing)
    if fps:
        e.fill("animation_fps", fps)


def add_cue(e, seconds, sound=None, message=None):
    """On the frame that is shown so many seconds into the action."""
    e.click("animation_timeline", moment(e, seconds))
    if sound:
        e.choose("animation_sound", sound)
    if message:
        e.fill("animation_message", message)


def draw_path(e, page, name, points, mode=None, speed=None):
    show(e, "Path")
    e.choose("animation_path_page", page)
    e.choose("animation_path_object", name)
    for point in points:
        e.click("animation_path_stage", point)
    if mode:
        e.choose("animation_path_mode", mode)
    if speed:
        e.fill("animation_path_speed", speed)


def picture(e, path):
    """For the manual, with examples/dusk open. Nothing is saved."""
    show(e, "Frames")
    e.choose("animation_image", "ida")
    e.choose("animation_actions", 2)
    add_cue(e, 0.07, "clank")
    add_cue(e, 0.37, "clank", "stride")
    e.click("animation_timeline", moment(e, 0.17))
    e.fill("animation_seconds", 0.1)
    e.click("animation_onion")
    e.hover("animation_timeline", moment(e, 0.2))
    e.shot(path)
