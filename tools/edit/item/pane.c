/* The item editor: its tool bar, and its two tables. */
#include <string.h>

#include "base/text.h"
#include "tools/edit/item/items.h"

static const char cell_hint[] = "Click a cell twice, or press Enter, to change it. Delete empties it.";

typedef struct ItemPane {
    Editor *editor;
    Goods *goods;
    Combinations *combinations;
    bool combining;
    Node selected;
} ItemPane;

static gm_handle find(const ItemPane *pane, const char *name) {
    return ui_find(pane->editor, name);
}

static Cells *front_cells(const ItemPane *pane) {
    return pane->combining ? combinations_cells(pane->combinations) : goods_cells(pane->goods);
}

static void refresh(void *state) {
    ItemPane *pane = state;
    Editor *editor = pane->editor;
    const Project *project = editor_project(editor);
    Buffer filter = {0};
    cells_advance(front_cells(pane));
    if (editor_current(editor) != pane->selected && is_item(project, editor_current(editor)))
        pane->combining = false;
    pane->selected = editor_current(editor);
    buffer_add(&filter, ui_text(editor, find(pane, "item_search"), "text"));
    if (pane->combining)
        combinations_refresh(pane->combinations, buffer_text(&filter));
    else
        goods_refresh(pane->goods, buffer_text(&filter));
    bool any = (pane->combining ? combinations_count(pane->combinations) : goods_count(pane->goods)) > 0;
    Node item = goods_current(pane->goods);
    ui_set_text(editor, find(pane, "item_show_items"), "class", pane->combining ? "slim" : "slim chosen");
    ui_set_text(editor, find(pane, "item_show_combinations"), "class",
                pane->combining ? "slim chosen" : "slim");
    ui_show(editor, find(pane, "item_making"), !pane->combining);
    ui_show(editor, find(pane, "item_combining"), pane->combining);
    ui_enable(editor, find(pane, "item_changing"), item != 0);
    ui_enable(editor, find(pane, "item_prototype"), node_is_object(project, item));
    cells_set_visible(goods_cells(pane->goods), any && !pane->combining);
    cells_set_visible(combinations_cells(pane->combinations), any && pane->combining);
    ui_show(editor, find(pane, "item_blank"), !any);
    ui_show(editor, find(pane, "item_blank_new"), !pane->combining && !*buffer_text(&filter));
    ui_set_text(editor, find(pane, "item_blank_text"), "text",
                *buffer_text(&filter) ? "Nothing matches the search."
                : pane->combining
                    ? "Nothing combines yet. Choose an item and what it is used on, and press Add."
                    : "Items are what characters pick up, carry and use. This game has none yet.");
    buffer_free(&filter);
}

/* Its name is then ready to be typed over. */
static void show_new(ItemPane *pane, Node item) {
    if (!item) return;
    editor_select(pane->editor, &item, 1);
    refresh(pane);
    cells_go(goods_cells(pane->goods), cells_row(goods_cells(pane->goods)), 0);
    cells_edit(goods_cells(pane->goods));
}

static void add_param(void *state, const char *name) {
    ItemPane *pane = state;
    if (!text_is_name(name)) {
        editor_say(pane->editor, "A parameter's name is letters, digits and _, with no spaces.");
        return;
    }
    goods_add_param(pane->goods, name);
    cells_edit(goods_cells(pane->goods));
}

static bool command(void *state, const char *name) {
    ItemPane *pane = state;
    if (strcmp(name, "duplicate") != 0 || pane->combining || !goods_current(pane->goods)) return false;
    show_new(pane, item_duplicate(pane->editor, goods_current(pane->goods)));
    return true;
}

static void click(ItemPane *pane, const char *widget) {
    Editor *editor = pane->editor;
    cells_finish(front_cells(pane));
    Node item = goods_current(pane->goods);
    if (!strcmp(widget, "item_new") || !strcmp(widget, "item_blank_new"))
        show_new(pane, item_create(editor, "item"));
    if (!strcmp(widget, "item_new_weapon")) show_new(pane, item_create(editor, "weapon"));
    if (!strcmp(widget, "item_duplicate")) (void)command(pane, "duplicate");
    if (!strcmp(widget, "item_prototype")) show_new(pane, item_make_prototype(editor, item));
    if (!strcmp(widget, "item_delete")) editor_delete(editor, &item, 1);
    if (!strcmp(widget, "item_param"))
        editor_ask_text(editor, "Name of the new parameter", "", add_param, pane);
}

static void heard(void *state, const char *widget, const gm_event *event) {
    ItemPane *pane = state;
    if (!strcmp(event->name, "click") && !strncmp(widget, "item_show_", strlen("item_show_"))) {
        cells_finish(front_cells(pane));
        pane->combining = !strcmp(widget, "item_show_combinations");
        editor_say(pane->editor, "%s", cell_hint);
        refresh(pane);
        cells_focus(front_cells(pane));
    } else if (!strcmp(event->name, "click")) {
        click(pane, widget);
    } else if (!strcmp(widget, "item_search")) {
        refresh(pane);
    }
}

static double advance(void *state, double seconds) {
    (void)seconds;
    cells_advance(front_cells(state));
    return -1;
}

static void close_pane(void *state) {
    ItemPane *pane = state;
    goods_close(pane->goods);
    combinations_close(pane->combinations);
    free(pane);
}

static const char markup[] =
    "<column grow='1' gap='0'>"
    "  <row class='toolbar'>"
    "    <button name='item_show_items' text='Items' focusable='false'/>"
    "    <button name='item_show_combinations' text='Combinations' focusable='false'/>"
    "    <separator padding='5 3'/>"
    "    <row name='item_bar' grow='1' padding='0 6'>"
    "      <row name='item_making' gap='4'>"
    "        <button name='item_new' text='New item'><icon icon='item'/></button>"
    "        <button name='item_new_weapon' text='New weapon'><icon icon='weapon'/></button>"
    "        <row name='item_changing' gap='2'>"
    "          <tool name='item_duplicate' icon='duplicate' tooltip='Duplicate (Ctrl+D)'/>"
    "          <tool name='item_prototype' icon='prototype' tooltip='Make a prototype of it, for others to "
    "be like'/>"
    "          <tool name='item_delete' icon='delete' tooltip='Delete (Delete, on its name)'/>"
    "          <button name='item_param' text='Parameter…' tooltip='Add a column of your own, such as a "
    "price'>"
    "            <icon icon='plus'/>"
    "          </button>"
    "        </row>"
    "      </row>"
    "    </row>"
    "    <field name='item_search' undoes='false' placeholder='Search' width='110'/>"
    "  </row>"
    "  <column name='item_blank' class='blank' grow='1' justify='center'>"
    "    <label name='item_blank_text' align='center'/>"
    "    <button name='item_blank_new' class='primary' text='New item' align='center'/>"
    "  </column>"
    "</column>";

static void *open_pane(Editor *editor, gm_handle column) {
    ItemPane *pane = calloc(1, sizeof *pane);
    if (!pane) return NULL;
    gm_handle all = ui_add(editor, column, "%s", markup);
    pane->editor = editor;
    pane->goods = goods_open(editor, all);
    pane->combinations = combinations_open(editor, find(pane, "item_bar"), all);
    if (!pane->goods || !pane->combinations) return close_pane(pane), NULL;
    editor_listen(editor, all, heard, pane);
    return pane;
}

static const char *hint(void *state) {
    (void)state;
    return cell_hint;
}

const Pane item_pane = {
    .name = "item",
    .title = "Item",
    .open = open_pane,
    .close = close_pane,
    .suits = is_item,
    .refresh = refresh,
    .advance = advance,
    .hint = hint,
    .command = command,
};
