/* The table of what combines with what. A row is an `on use` handler. */
#include <string.h>

#include "tools/edit/item/items.h"
#include "tools/edit/item/recipe.h"

enum { USE, ON, GIVES, SPENDS, SAYS, MORE, COLUMNS };

static const Heading headings[COLUMNS] = {
    {"Use", "The item that the player carries.", 135, false},
    {"On", "What it is used on. Two carried items combine either way round.", 135, false},
    {"Gives", "What the player gets.", 125, false},
    {"Uses up", "What is gone afterwards.", 90, false},
    {"Says", "What the player says.", 170, false},
    {"And", "What else it does. Enter opens it in the event editor.", 120, false},
};

static const char *const spendings[] = {"nothing", "the first", "the second", "both"};

struct Combinations {
    Editor *editor;
    Project *project;
    Cells *cells;
    Handlers handlers;
    ARRAY(Recipe) rows;
    Nodes items, targets; /* As the drop-downs list them. */
    Node wanted;          /* The owner of the row to go to, and its header. */
    Buffer wanted_header;
};

static void name_cell(Project *project, const Recipe *recipe, const char *name, Cell *cell) {
    buffer_add(&cell->text, name);
    cell->image = *name ? item_picture(project, know_meaning(project, GMT_ITEM, name, recipe->owner)) : 0;
}

static void cell(void *state, int32_t row, int32_t column, Cell *cell) {
    const Combinations *table = state;
    const Recipe *recipe = &table->rows.items[row];
    cell->listed = column <= SPENDS;
    switch (column) {
    case USE:
        name_cell(table->project, recipe, recipe->item, cell);
        if (!cell->image) cell->icon = "item";
        if (!*recipe->item) buffer_add(&cell->text, "anything"), cell->faint = true;
        break;
    case ON:
        buffer_add(&cell->text, node_label(table->project, recipe->owner));
        cell->image = item_picture(table->project, recipe->owner);
        cell->icon = icon_of_tag(node_tag(table->project, recipe->owner));
        break;
    case GIVES: name_cell(table->project, recipe, recipe->gives, cell); break;
    case SPENDS: buffer_add(&cell->text, spendings[recipe->spends]), cell->faint = !recipe->spends; break;
    case SAYS: buffer_add(&cell->text, recipe->says); break;
    default: buffer_add(&cell->text, recipe->more), cell->icon = "script", cell->locked = cell->faint = true;
    }
}

static void offer(void *state, int32_t row, int32_t column, Choices *choices) {
    const Combinations *table = state;
    const Nodes *nodes = column == ON ? &table->targets : &table->items;
    for (int32_t i = 0; column == SPENDS && i < COUNT_OF(spendings); i++)
        choices_add(choices, spendings[i], 0, 0);
    for (int32_t i = 0; column != SPENDS && i < nodes->count; i++) {
        Node node = nodes->items[i];
        const char *name = column == USE ? node_label(table->project, node)
                                         : script_name_of(table->project, table->rows.items[row].owner, node,
                                                          &choices->arena);
        if (name) choices_add(choices, name, node, item_picture(table->project, node));
    }
}

static bool has_handler(const Combinations *table, Node owner, const char *header) {
    Handlers handlers = {0};
    (void)handlers_of(table->project, owner, &handlers);
    const Handler *found = handlers_find(&handlers, header);
    bool has = found && found->script.owner == owner;
    handlers_free(&handlers);
    return has;
}

/* Writes a handler under a new header or owner, in place of `old`, which may be NULL. */
static void put(Combinations *table, const Recipe *old, Node owner, const char *item, const char *body) {
    Project *project = table->project;
    buffer_cut(&table->wanted_header, 0);
    buffer_format(&table->wanted_header, "on use%s%s", *item ? " " : "", item);
    const char *header = buffer_text(&table->wanted_header);
    table->wanted = owner;
    if (has_handler(table, owner, header)) {
        editor_say(table->editor, "Those two have a combination already.");
        return;
    }
    project_begin(project, old ? "Change a combination" : "New combination", NULL);
    (void)handler_set(project, owner, header, body);
    if (old) (void)handler_set(project, old->owner, old->header, NULL);
    (void)editor_check(table->editor, project_end(project));
}

static void set_body(const Combinations *table, const Recipe *recipe, const char *body) {
    project_begin(table->project, body ? "Change a combination" : "Delete a combination", NULL);
    (void)handler_set(table->project, recipe->owner, recipe->header, body);
    (void)editor_check(table->editor, project_end(table->project));
}

static void change(void *state, int32_t row, int32_t column, const char *text, Node node) {
    Combinations *table = state;
    const Recipe *recipe = &table->rows.items[row];
    Buffer body = {0};
    int32_t spends = COUNT_OF(spendings) - 1;
    while (spends && strcmp(spendings[spends], text) != 0) spends--;
    if (column == USE) recipe_with_item(recipe, text, &body);
    if (column == GIVES) recipe_with_gift(recipe, text, &body);
    if (column == SPENDS) recipe_with_spending(recipe, spends, &body);
    if (column == SAYS) recipe_with_words(recipe, text, &body);
    if (body.failed)
        editor_say(table->editor, "There is not enough memory for that.");
    else if (column <= ON && !node)
        set_body(table, recipe, NULL);
    else if (column == USE)
        put(table, recipe, recipe->owner, text, buffer_text(&body));
    else if (column == ON)
        put(table, recipe, node, recipe->item, recipe->body);
    else if (body_has_statement(buffer_text(&body)))
        set_body(table, recipe, buffer_text(&body));
    else
        editor_say(table->editor,
                   "A combination must do something. Fill in another cell first, or delete the row.");
    buffer_free(&body);
}

static void open_row(void *state, int32_t row) {
    const Combinations *table = state;
    event_show_handler(table->editor, table->rows.items[row].owner, table->rows.items[row].header);
}

void combinations_remove(Combinations *table) {
    if (cells_row(table->cells) >= 0) set_body(table, &table->rows.items[cells_row(table->cells)], NULL);
}

static bool has_own_script(const Project *project, Node node) {
    return node_get(project, node, "script") || node_child(project, node, "script");
}

static void gather(Combinations *table, Node owner) {
    Project *project = table->project;
    bool thing = node_is_object(project, owner) || node_is(project, owner, "prototype");
    if (!thing && !node_is(project, owner, "page") && owner != project_root(project)) return;
    if (thing && node_get(project, owner, "name")) (void)ARRAY_PUSH(&table->targets, owner);
    if (thing && node_get(project, owner, "name") && is_item(project, owner))
        (void)ARRAY_PUSH(&table->items, owner);
    if (has_own_script(project, owner)) {
        int32_t own = table->handlers.all.count;
        (void)handlers_of(project, owner, &table->handlers);
        while (own < table->handlers.all.count && table->handlers.all.items[own].script.owner == owner) own++;
        table->handlers.all.count = own;
    }
    for (Node node = node_first(project, owner); node; node = node_next(project, node)) gather(table, node);
}

static Node chosen(const Combinations *table, const char *widget, const Nodes *nodes) {
    int32_t index = ui_index(table->editor, ui_find(table->editor, widget));
    return index >= 0 && index < nodes->count ? nodes->items[index] : 0;
}

static void show_names(Combinations *table, const char *widget, const Nodes *nodes, Node kept) {
    Items names = {0};
    int32_t index = nodes->count ? 0 : -1;
    for (int32_t i = 0; i < nodes->count; i++) {
        const char *name = script_name_of(table->project, project_root(table->project), nodes->items[i],
                                          &table->handlers.arena);
        items_add_text(&names, name ? name : "");
        if (nodes->items[i] == kept) index = i;
    }
    ui_set_items(table->editor, ui_find(table->editor, widget), "items", &names);
    ui_set_number(table->editor, ui_find(table->editor, widget), "value", index);
}

void combinations_refresh(Combinations *table, const char *filter) {
    Node item = chosen(table, "item_use", &table->items), target = chosen(table, "item_on", &table->targets);
    int32_t wanted = -1;
    handlers_free(&table->handlers);
    table->rows.count = table->items.count = table->targets.count = 0;
    gather(table, project_root(table->project));
    for (int32_t i = 0; i < table->handlers.all.count; i++) {
        Recipe recipe;
        if (!recipe_read(&recipe, &table->handlers.all.items[i], &table->handlers.arena)) continue;
        if (recipe.owner == table->wanted && !strcmp(recipe.header, buffer_text(&table->wanted_header)))
            wanted = table->rows.count;
        if (wanted == table->rows.count || text_holds(recipe.item, filter) ||
            text_holds(recipe.body, filter) || text_holds(node_label(table->project, recipe.owner), filter))
            (void)ARRAY_PUSH(&table->rows, recipe);
    }
    show_names(table, "item_use", &table->items, item);
    for (int32_t i = 0; !target && i < table->targets.count; i++)
        if (!is_item(table->project, table->targets.items[i])) target = table->targets.items[i];
    show_names(table, "item_on", &table->targets, target);
    ui_enable(table->editor, ui_find(table->editor, "item_combine"),
              table->items.count && table->targets.count > 1);
    ui_enable(table->editor, ui_find(table->editor, "item_open_handler"), table->rows.count > 0);
    ui_enable(table->editor, ui_find(table->editor, "item_uncombine"), table->rows.count > 0);
    cells_show(table->cells, headings, COLUMNS, table->rows.count);
    if (wanted >= 0) cells_go(table->cells, wanted, -1);
    table->wanted = 0;
}

static void combine(Combinations *table) {
    Node item = chosen(table, "item_use", &table->items), target = chosen(table, "item_on", &table->targets);
    Buffer name = {0};
    if (item == target && !node_is(table->project, item, "prototype")) {
        editor_say(table->editor, "Choose two different things.");
        return;
    }
    buffer_add(&name, node_label(table->project, item));
    put(table, NULL, target, buffer_text(&name), "say player \"That works.\"\n");
    combinations_refresh(table, "");
    cells_go(table->cells, cells_row(table->cells), GIVES);
    cells_focus(table->cells);
    buffer_free(&name);
}

static void heard(void *state, const char *widget, const gm_event *event) {
    Combinations *table = state;
    if (strcmp(event->name, "click") != 0) return;
    if (!strcmp(widget, "item_combine")) combine(table);
    if (!strcmp(widget, "item_uncombine")) combinations_remove(table);
    if (!strcmp(widget, "item_open_handler") && cells_row(table->cells) >= 0)
        open_row(table, cells_row(table->cells));
}

Cells *combinations_cells(const Combinations *table) {
    return table->cells;
}

int32_t combinations_count(const Combinations *table) {
    return table->rows.count;
}

Combinations *combinations_open(Editor *editor, gm_handle bar, gm_handle parent) {
    Combinations *table = malloc(sizeof *table);
    if (!table) return NULL;
    *table = (Combinations){.editor = editor, .project = editor_project(editor)};
    gm_handle row =
        ui_add(editor, bar,
               "<row name='item_combining' gap='6'>"
               "  <label text='Use'/><dropdown name='item_use' width='130'/>"
               "  <label text='on'/><dropdown name='item_on' width='130'/>"
               "  <button name='item_combine' text='Add'><icon icon='plus'/></button>"
               "  <tool name='item_open_handler' icon='script' tooltip='Open in the event editor'/>"
               "  <tool name='item_uncombine' icon='delete' tooltip='Delete this combination'/>"
               "</row>");
    editor_listen(editor, row, heard, table);
    table->cells = cells_open(editor, parent, "item_combinations",
                              &(CellsUser){table, cell, offer, change, .open = open_row});
    if (!table->cells) return free(table), NULL;
    return table;
}

void combinations_close(Combinations *table) {
    if (!table) return;
    cells_close(table->cells);
    handlers_free(&table->handlers);
    ARRAY_FREE(&table->rows);
    ARRAY_FREE(&table->items);
    ARRAY_FREE(&table->targets);
    buffer_free(&table->wanted_header);
    free(table);
}
