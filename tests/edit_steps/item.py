"""What a user does in the item editor."""

ITEMS, COMBINATIONS = "item_table", "item_combinations"


def go_to(e, heading, table=ITEMS):
    """Moves along the current row, by the keys."""
    if not e[table].focused:
        e.click("item_search")
        e.key("tab")
    way = e[table].headings.index(heading) - int(e[table].column)
    e.key(*["right" if way > 0 else "left"] * abs(way))


def set_cell(e, heading, text, table=ITEMS):
    go_to(e, heading, table)
    e.key("return")
    e.type(str(text))
    e.key("return")


def new_item(e, name, kind="item", **cells):
    """`cells` go by their headings, as in picture="key", starts="on yard"."""
    e.pane("item")
    e.click("item_show_items")
    e.click("item_new" if kind == "item" else "item_new_weapon")
    e.type(name)
    e.key("return")
    for heading, text in cells.items():
        set_cell(e, heading.capitalize(), text)


def combine(e, item, target, **cells):
    """As in gives="rod", uses_up="both", says="There."."""
    e.pane("item")
    e.click("item_show_combinations")
    e.choose("item_use", item)
    e.choose("item_on", target)
    e.click("item_combine")
    for heading, text in cells.items():
        set_cell(e, heading.capitalize().replace("_", " "), text, COMBINATIONS)


def picture(e, path):
    """The manual's, of examples/thornwick."""
    e.select("steel_sword", within="Prototypes")
    e.pane("item")
    go_to(e, "Picture")
    e.key("return")
    e.shot(path)
