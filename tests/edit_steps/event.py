"""What a test does in the event editor. Each acts on the selected object, page or game."""


def show(e, owner=None, view="rules", within=None):
    """`view` is "rules", "dialogue", "text" or "messages"."""
    if owner is not None:
        e.select(owner, within)
    e.pane("event")
    e.click(f"event_{view}")


def fill_in(e, **slots):
    """Fills in the selected line's blanks by their roles, such as who="the player" or text="Hello."."""
    for role, value in slots.items():
        name = f"event_its_{role}"
        widget = e[name]
        if widget.kind == "checkbox":
            if widget.value != value:
                e.click(name)
        elif widget.kind == "field":
            e.fill(name, value)
        elif value in widget.items:
            e.choose(name, value)
        else:
            e.choose(name, len(widget.items) - 1)
            e.answer(value)


def when(e, message, **slots):
    """Adds a rule, such as when(e, "use", item="key")."""
    e.menu(f"event_add_when_{message}", "event_when")
    fill_in(e, **slots)


def do(e, word, **slots):
    """Adds a step, such as do(e, "say", text="Hello."), after the selected line or into it."""
    e.menu(f"event_add_{word}", "event_do")
    fill_in(e, **slots)


def logic(e, step, **slots):
    """The same for "if", "else", "set" and so on."""
    e.menu(f"event_add_{step}", "event_logic")
    fill_in(e, **slots)


def select_line(e, index):
    """Lines count from 0, with comments but not blank lines."""
    e.click(f"event_row_{index}", (26, 12))


def picture(e, path):
    """The manual's, of examples/dusk."""
    show(e, "maud", "dialogue")
    select_line(e, 39)
    select_line(e, 35)
    e.shot(path)
