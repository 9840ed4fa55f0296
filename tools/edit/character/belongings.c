#include <string.h>

#include "base/text.h"
#include "tools/edit/character/sections.h"
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/widgets.h"

/* A chain of prototypes that comes back to itself is a fault, which must not hang the editor. */
enum { LONGEST_CHAIN = 64 };

typedef struct Row {
    Node item;
    gm_handle equip, count, edit, remove;
} Row;

struct Belongings {
    Editor *editor;
    Node character;
    uint64_t revision;
    gm_handle table, offers;
    ParamTable *params;
    ARRAY(Row) rows;
    Nodes offered;
};

static bool is_portable(const Project *project, Node node) {
    if (!node_is_object(project, node) && !node_is(project, node, "prototype")) return false;
    return text_same_folded(know_kind(project, node), "item") ||
           text_same_folded(know_kind(project, node), "weapon");
}

static const char *title_of(const Project *project, Node item) {
    const char *title = node_inherited(project, item, "title", NULL), *like = node_get(project, item, "like");
    return title ? title : like && !node_get(project, item, "name") ? like : node_label(project, item);
}

static bool is_equipped(const Project *project, Node item) {
    const char *text = node_inherited(project, item, "equipped", NULL);
    return text && (text_same_folded(text, "true") || text_same_folded(text, "yes") || !strcmp(text, "1"));
}

/* "" if it cannot be equipped. */
static const char *slot_of(const Project *project, Node item) {
    const char *slot = node_inherited(project, item, "slot", NULL);
    return slot ? slot : text_same_folded(know_kind(project, item), "weapon") ? "hand" : "";
}

static void show_row(const Belongings *belongings, const Row *row) {
    const Project *project = editor_project(belongings->editor);
    double count = 1;
    (void)node_numbers(project, row->item, "quantity", &count, 1);
    if (ui_number(belongings->editor, row->count, "value") != count)
        ui_set_number(belongings->editor, row->count, "value", count);
    ui_set_flag(belongings->editor, row->equip, "value", is_equipped(project, row->item));
}

static void add_row(Belongings *belongings, Node item, Node holder) {
    Editor *editor = belongings->editor;
    Project *project = editor_project(editor);
    int32_t index = belongings->rows.count;
    const char *icon = node_inherited(project, item, "icon", NULL);
    Node image = icon ? project_find(project, "image", icon, 0) : cast_image(project, item);
    gm_handle line = ui_add(editor, belongings->table, "<row gap='8'/>");
    ui_set_picture(editor, ui_add(editor, line, "<picture width='28' height='28'/>"), "image",
                   preview_frame(project, image, 0));
    gm_handle label = ui_add(editor, line, "<label grow='1' align='center'/>");
    ui_set_text(editor, label, "text", title_of(project, item));
    if (holder != belongings->character)
        ui_set_format(editor, ui_add(editor, line, "<label class='muted' align='center'/>"), "text",
                      "from %s", node_label(project, holder));
    Row row = {.item = item};
    row.equip =
        ui_add(editor, line, "<checkbox name='character_equip_%d' text='Equipped' align='center'/>", index);
    row.count = ui_add(
        editor, line,
        "<number name='character_count_%d' min='1' max='1000000' width='76' tooltip='How many'/>", index);
    row.edit =
        ui_add(editor, line,
               "<tool name='character_item_%d' icon='pencil' tooltip='Open it in the item editor'/>", index);
    row.remove =
        ui_add(editor, line, "<tool name='character_take_%d' icon='close' tooltip='Take it away'/>", index);
    bool own = holder == belongings->character;
    ui_enable(editor, row.equip, own && (*slot_of(project, item) || is_equipped(project, item)));
    if (!*slot_of(project, item))
        ui_set_text(editor, row.equip, "tooltip", "Only what has a slot can be equipped");
    ui_enable(editor, row.count, own);
    ui_enable(editor, row.remove, own);
    if (ARRAY_PUSH(&belongings->rows, row)) show_row(belongings, &row);
}

/* Items that nobody carries, which move here; and prototypes, of which one is made. */
static void list_offers(Belongings *belongings) {
    static const char *const tags[] = {"item", "weapon", "prototype"};
    const Project *project = editor_project(belongings->editor);
    Nodes all = {0};
    Items names = {0};
    for (int32_t i = 0; i < COUNT_OF(tags); i++) (void)project_list(project, tags[i], &all);
    belongings->offered.count = 0;
    items_add_text(&names, "Give it…");
    for (int32_t i = 0; i < all.count; i++) {
        Node node = all.items[i], holder = node_parent(project, node);
        if (!is_portable(project, node) || !node_get(project, node, "name") ||
            cast_is_member(project, holder))
            continue;
        if (!node_is(project, node, "prototype") && !node_is(project, belongings->character, "character"))
            continue;
        if (ARRAY_PUSH(&belongings->offered, node)) items_add_text(&names, node_label(project, node));
    }
    items_add_text(&names, "A new item…");
    ui_set_items(belongings->editor, belongings->offers, "items", &names);
    ui_set_number(belongings->editor, belongings->offers, "value", 0);
    ARRAY_FREE(&all);
}

void belongings_show(Belongings *belongings, Node character) {
    Project *project = editor_project(belongings->editor);
    param_table_show(belongings->params, &character, character != 0);
    if (belongings->character == character && belongings->revision == project_revision(project)) return;
    belongings->character = character;
    belongings->revision = project_revision(project);
    belongings->rows.count = 0;
    ui_clear(belongings->editor, belongings->table);
    Node holder = character;
    for (int32_t i = 0; holder && i < LONGEST_CHAIN; i++, holder = cast_prototype(project, holder))
        for (Node item = node_first(project, holder); item; item = node_next(project, item))
            if (is_portable(project, item)) add_row(belongings, item, holder);
    if (!belongings->rows.count) ui_label(belongings->editor, belongings->table, "Nothing yet.", "muted");
    list_offers(belongings);
}

static void give_new(void *state, const char *title) {
    Belongings *belongings = state;
    Project *project = editor_project(belongings->editor);
    project_begin(project, "Add an item", NULL);
    Node item = node_add(project, belongings->character, 0, "item",
                         (const char *[]){"name", project_fresh_name(project, NULL, title), NULL});
    if (item && strcmp(node_label(project, item), title) != 0) (void)node_set(project, item, "title", title);
    (void)editor_check(belongings->editor, project_end(project));
}

static void give(Belongings *belongings, int32_t index) {
    Project *project = editor_project(belongings->editor);
    ui_set_number(belongings->editor, belongings->offers, "value", 0);
    if (index == belongings->offered.count)
        editor_ask_text(belongings->editor, "Name of the new item", "", give_new, belongings);
    if (index < 0 || index >= belongings->offered.count) return;
    Node node = belongings->offered.items[index];
    project_begin(project, "Give an item", NULL);
    if (node_is(project, node, "prototype"))
        (void)node_add(project, belongings->character, 0, know_kind(project, node),
                       (const char *[]){"like", node_label(project, node), NULL});
    else if (node_move(project, node, belongings->character, 0))
        (void)node_set(project, node, "at", NULL);
    (void)editor_check(belongings->editor, project_end(project));
}

static void set_equipped(Project *project, Node item, bool equipped) {
    bool usual = is_equipped(project, cast_prototype(project, item));
    (void)node_set(project, item, "equipped", equipped == usual ? NULL : equipped ? "true" : "false");
}

/* As in play, what had the slot gives it up. */
static void equip(Belongings *belongings, Node item, bool equipped) {
    Project *project = editor_project(belongings->editor);
    project_begin(project, equipped ? "Equip" : "Unequip", NULL);
    for (Node other = node_first(project, belongings->character); other; other = node_next(project, other))
        if (equipped && other != item && is_portable(project, other) && is_equipped(project, other) &&
            !strcmp(slot_of(project, other), slot_of(project, item)))
            set_equipped(project, other, false);
    set_equipped(project, item, equipped);
    (void)editor_check(belongings->editor, project_end(project));
}

/* One with a name may be used by scripts, so it stays in the game. */
static void take_away(Belongings *belongings, Node item) {
    Project *project = editor_project(belongings->editor);
    bool stays = node_get(project, item, "name") && node_is(project, belongings->character, "character");
    project_begin(project, "Take an item away", NULL);
    if (!stays)
        (void)node_remove(project, item);
    else if (node_move(project, item, project_root(project), 0))
        (void)node_set(project, item, "equipped", NULL);
    if (editor_check(belongings->editor, project_end(project)) && stays)
        editor_say(belongings->editor, "%s is nowhere now, until it is given or placed.",
                   node_label(project, item));
}

static void set_count(Belongings *belongings, Node item, double count) {
    Project *project = editor_project(belongings->editor);
    project_begin(project, "Change a quantity", "character_count");
    (void)node_set_numbers(project, item, "quantity", &count, 1);
    /* The rows stay, and with them the caret. */
    if (editor_check(belongings->editor, project_end(project)))
        belongings->revision = project_revision(project);
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Belongings *belongings = state;
    bool changes = !strcmp(event->name, "change"), clicks = !strcmp(event->name, "click");
    (void)widget;
    if (changes && event->target == belongings->offers) give(belongings, (int32_t)event->value.number - 1);
    for (int32_t i = 0; i < belongings->rows.count; i++) {
        Row row = belongings->rows.items[i];
        if (changes && event->target == row.equip) equip(belongings, row.item, event->value.boolean);
        if (changes && event->target == row.count) set_count(belongings, row.item, event->value.number);
        if (clicks && event->target == row.edit) editor_show(belongings->editor, row.item, &item_pane);
        if (clicks && event->target == row.remove) take_away(belongings, row.item);
    }
}

Belongings *belongings_open(Editor *editor, gm_handle column) {
    Belongings *belongings = calloc(1, sizeof *belongings);
    if (!belongings) return NULL;
    belongings->editor = editor;
    gm_handle all = ui_add(editor, column, "<scroll grow='1' padding='12' gap='10'/>");
    gm_handle heading =
        ui_add(editor, all, "<row><label text='Carries' class='section' grow='1' align='center'/></row>");
    belongings->offers = ui_add(editor, heading, "<dropdown name='character_give' width='180'/>");
    belongings->table = ui_add(editor, all, "<column gap='4'/>");
    ui_add(editor, all, "<separator/>");
    ui_label(editor, all, "Parameters", "section");
    belongings->params = param_table_open(editor, all, "character_param");
    editor_listen(editor, all, hear, belongings);
    return belongings;
}

void belongings_close(Belongings *belongings) {
    if (!belongings) return;
    param_table_close(belongings->params);
    ARRAY_FREE(&belongings->rows);
    ARRAY_FREE(&belongings->offered);
    free(belongings);
}
