"""The inspector and renaming, and the picture in docs/edit-inspector.md. Each acts on what is selected."""

SECTIONS = ("looks", "speech", "transitions", "playback", "shared", "more")


def reach(e, name):
    """Opens the section that holds a widget."""
    for section in SECTIONS:
        if not e.shows(name) and e.shows(f"inspector_section_{section}"):
            e.click(f"inspector_section_{section}")
            if not e.shows(name):
                e.click(f"inspector_section_{section}")
    return e[name]


def set_attribute(e, attribute, value):
    """`value` is text, a number, a truth, a name from a drop-down, or a point."""
    if isinstance(value, tuple):
        parts = ("width", "height") if attribute == "size" else ("x", "y", "width", "height")
        for part, number in zip(parts, value, strict=False):
            e.fill(reach(e, f"inspector_{attribute}_{part}"), number)
        return
    widget = reach(e, f"inspector_{attribute}")
    if widget.kind == "dropdown":
        e.choose(widget, value)
    elif widget.kind != "checkbox":
        e.fill(widget, value)
    elif widget.value != value:
        e.click(widget)


def set_parameter(e, name, value):
    if not e.shows(f"inspector_param_value_{name}"):
        e.fill("inspector_param_new", name)
    e.fill(f"inspector_param_value_{name}", value)


def rename(e, name, keep_saves=False):
    e.click("inspector_name")
    if keep_saves:
        e.click("rename_keep_saves")
    e.answer(name)


def picture(e, path):
    """Of examples/thornwick."""
    e.select("wolf", within="Prototypes")
    e.click("inspector_section_movement")
    e.shot(path)
