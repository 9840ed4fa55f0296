/* The table of items, weapons and their prototypes. */
#include <string.h>

#include "base/table.h"
#include "base/text.h"
#include "tools/edit/event/script_model.h"
#include "tools/edit/item/items.h"

typedef enum Role { NAME, KIND, PLACE, ATTRIBUTE } Role;

static const struct {
    Role role;
    const char *attribute;
    Heading heading;
} fixed[] = {
    {NAME, "name", {"Name", "What scripts call it.", 160, false}},
    {ATTRIBUTE, "title", {"Title", "What players read.", 150, false}},
    {ATTRIBUTE, "image", {"Picture", "How it looks on a page.", 130, false}},
    {PLACE, NULL, {"Starts", "Where it is when the game begins.", 130, false}},
    {ATTRIBUTE, "like", {"Prototype", "The pattern from which it takes what it does not set.", 100, false}},
    {KIND, NULL, {"Kind", "A weapon is an item that can strike.", 80, false}},
    {ATTRIBUTE, "quantity", {"Quantity", "With one, it is a stack.", 78, true}},
    {ATTRIBUTE, "slot", {"Slot", "Where it is worn. One item at a time is equipped in each.", 70, false}},
    {ATTRIBUTE, "damage", {"Damage", "What a hit carries.", 74, true}},
    {ATTRIBUTE, "reach", {"Reach", "In pixels.", 62, true}},
    {ATTRIBUTE, "rate", {"Rate", "Attacks a second.", 56, true}},
    {ATTRIBUTE, "icon", {"Icon", "How it looks in the inventory.", 130, false}},
    {ATTRIBUTE, "description", {"Description", "What looking at it tells.", 240, false}},
};

enum { FIXED = COUNT_OF(fixed) };

struct Goods {
    Editor *editor;
    Project *project;
    Cells *cells;
    Nodes rows;
    Names params, wished; /* The columns after the fixed ones, and those among them that were asked for. */
    Node current;
    Node spared; /* By the search, so that it does not vanish as it is made or edited. */
    char *filter;
    int32_t sorted;
    bool descending;
};

static void add_place(Project *project, Node holder, Buffer *text) {
    Arena arena = {0};
    const char *name = script_name_of(project, project_root(project), holder, &arena);
    if (holder == project_root(project))
        buffer_add(text, "nowhere");
    else
        buffer_format(text, node_is(project, holder, "page") ? "on %s" : "with %s",
                      name ? name : node_label(project, holder));
    arena_free(&arena);
}

static void attribute_cell(const Project *project, Node item, const char *name, Cell *cell) {
    gmt_attribute known;
    const char *own = node_get(project, item, name);
    const char *value = own || !strcmp(name, "like") ? own : node_inherited(project, item, name, NULL);
    cell->pointless = !know_attribute(project, item, name, &known);
    if (cell->pointless) return;
    buffer_add(&cell->text, value ? value : known.usual);
    cell->faint = !own;
    cell->listed = known.sort == GMT_IMAGE || known.sort == GMT_PROTOTYPE || !strcmp(name, "slot");
    if (value && known.sort == GMT_IMAGE) cell->image = project_find(project, "image", value, 0);
}

static void cell_of(const Goods *goods, Node item, int32_t column, Cell *cell) {
    Project *project = goods->project;
    bool prototype = node_is(project, item, "prototype");
    if (column >= FIXED) {
        Node param = item_param(project, item, goods->params.list.items[column - FIXED]);
        const char *value = node_get(project, param, "value");
        buffer_add(&cell->text, value ? value : "");
        cell->faint = node_parent(project, param) != item;
    } else if (fixed[column].role == NAME) {
        const char *name = node_get(project, item, "name");
        buffer_add(&cell->text, name ? name : "no name");
        cell->faint = !name, cell->image = item_picture(project, item);
        cell->icon = icon_of_tag(node_tag(project, item));
    } else if (fixed[column].role == KIND) {
        buffer_add(&cell->text, know_kind(project, item));
        cell->listed = true;
    } else if (fixed[column].role == PLACE) {
        if (prototype) buffer_add(&cell->text, "a prototype");
        if (!prototype) add_place(project, node_parent(project, item), &cell->text);
        cell->listed = !prototype, cell->pointless = cell->faint = prototype;
    } else {
        attribute_cell(project, item, fixed[column].attribute, cell);
    }
}

static void cell(void *state, int32_t row, int32_t column, Cell *cell) {
    const Goods *goods = state;
    if (node_exists(goods->project, goods->rows.items[row]))
        cell_of(goods, goods->rows.items[row], column, cell);
    else
        cell->pointless = true;
}

static void offer_place(Project *project, Node holder, Choices *choices) {
    Buffer text = {0};
    add_place(project, holder, &text);
    choices_add(choices, buffer_text(&text), holder, 0);
    buffer_free(&text);
    for (Node node = node_first(project, holder); node; node = node_next(project, node))
        if (node_is(project, node, "page") ||
            ((node_is_object(project, node) || node_is(project, node, "prototype")) &&
             gmt_kind_carries(know_kind(project, node))))
            offer_place(project, node, choices);
}

static bool descends_from(const Project *project, Node node, Node item) {
    for (int32_t depth = 0; node && depth < 64; depth++, node = item_prototype(project, node))
        if (node == item) return true;
    return false;
}

static void offer_values(const Project *project, Node item, const char *attribute, Choices *choices) {
    bool likes = !strcmp(attribute, "like"), slots = !strcmp(attribute, "slot");
    Nodes all = {0};
    Table seen = {0};
    choices->free = slots;
    if (likes || slots)
        items_list(project, &all);
    else
        (void)project_list(project, "image", &all);
    for (int32_t i = 0; i < all.count; i++) {
        Node node = all.items[i];
        const char *text = node_get(project, node, slots ? "slot" : "name");
        if (!text || table_get(&seen, text) >= 0 ||
            (likes && (!node_is(project, node, "prototype") || descends_from(project, node, item))))
            continue;
        (void)table_set(&seen, text, i);
        choices_add(choices, text, node, slots ? 0 : likes ? item_picture(project, node) : node);
    }
    table_free(&seen);
    ARRAY_FREE(&all);
}

static void offer(void *state, int32_t row, int32_t column, Choices *choices) {
    const Goods *goods = state;
    if (fixed[column].role == PLACE) offer_place(goods->project, project_root(goods->project), choices);
    if (fixed[column].role == ATTRIBUTE)
        offer_values(goods->project, goods->rows.items[row], fixed[column].attribute, choices);
    for (int32_t i = 0; fixed[column].role == KIND && gmt_kind(i); i++)
        if (gmt_kind_is_carried(gmt_kind(i))) choices_add(choices, gmt_kind(i), 0, 0);
}

static void rename_item(const Goods *goods, Node item, const char *name) {
    Renaming renaming = {0};
    if (!know_rename(goods->project, know_subject(goods->project, item), name, false, &renaming))
        editor_say(goods->editor, "%s", renaming.why);
    else if (renaming.left.list.count)
        editor_say(goods->editor, "Renamed. %d places that may mean it were left as they are, such as: %s",
                   renaming.left.list.count, renaming.left.list.items[0].line);
    else
        editor_say(goods->editor, "Renamed, wherever it is used.");
    uses_free(&renaming.left);
}

static void change(void *state, int32_t row, int32_t column, const char *text, Node node) {
    const Goods *goods = state;
    Node item = goods->rows.items[row];
    if (column >= FIXED)
        item_set_param(goods->editor, item, goods->params.list.items[column - FIXED], text);
    else if (fixed[column].role == NAME && *text)
        rename_item(goods, item, text);
    else if (fixed[column].role == NAME)
        editor_delete(goods->editor, &item, 1);
    else if (fixed[column].role == KIND && *text)
        (void)editor_check(goods->editor, know_set_kind(goods->project, item, text));
    else if (fixed[column].role == PLACE)
        item_move(goods->editor, item, node ? node : project_root(goods->project));
    else if (fixed[column].role == ATTRIBUTE)
        item_set(goods->editor, item, fixed[column].attribute, text);
}

static void select_row(void *state, int32_t row) {
    Goods *goods = state;
    goods->current = goods->spared = goods->rows.items[row];
    editor_select(goods->editor, &goods->current, 1);
}

typedef struct Ranked {
    Node node;
    Buffer text;
    int32_t place, way;
} Ranked;

/* Numbers go by their values, and what is empty goes last. */
static int by_text(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    const char *p = buffer_text(&a->text), *q = buffer_text(&b->text), *p_end = p, *q_end = q;
    Number x = 0, y = 0;
    bool p_counts = number_read(&p_end, &x) && !*p_end, q_counts = number_read(&q_end, &y) && !*q_end;
    if (!*p != !*q) return *p ? -1 : 1;
    int order = p_counts != q_counts ? q_counts - p_counts : p_counts ? (x > y) - (x < y) : strcmp(p, q);
    return order ? order * a->way : a->place - b->place;
}

static void sort_rows(Goods *goods) {
    Ranked *ranked = calloc((size_t)goods->rows.count + 1, sizeof *ranked);
    if (!ranked) return;
    for (int32_t i = 0; i < goods->rows.count; i++) {
        Cell shown = {0};
        cell_of(goods, goods->rows.items[i], goods->sorted, &shown);
        if (shown.text.bytes.items) text_make_lower(shown.text.bytes.items);
        ranked[i] = (Ranked){goods->rows.items[i], shown.text, i, goods->descending ? -1 : 1};
    }
    qsort(ranked, (size_t)goods->rows.count, sizeof *ranked, by_text);
    for (int32_t i = 0; i < goods->rows.count; i++) {
        goods->rows.items[i] = ranked[i].node;
        buffer_free(&ranked[i].text);
    }
    free(ranked);
}

/* Up, then down, and then as in the files again. */
static void sort(void *state, int32_t column) {
    Goods *goods = state;
    bool same = column == goods->sorted;
    goods->sorted = same && goods->descending ? -1 : column;
    goods->descending = same && !goods->descending;
    goods_refresh(goods, NULL);
}

static void add_column(Goods *goods, Table *seen, const char *name) {
    if (!name || table_get(seen, name) >= 0) return;
    const char *copy = arena_text(&goods->params.arena, name);
    if (copy && table_set(seen, copy, 0)) (void)ARRAY_PUSH(&goods->params.list, copy);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void find_params(Goods *goods) {
    const Project *project = goods->project;
    Table seen = {0};
    names_free(&goods->params);
    for (int32_t i = 0; i < goods->rows.count; i++)
        for (Node node = node_first(project, goods->rows.items[i]); node; node = node_next(project, node))
            if (node_is(project, node, "param")) add_column(goods, &seen, node_get(project, node, "name"));
    for (int32_t i = 0; i < goods->wished.list.count; i++)
        add_column(goods, &seen, goods->wished.list.items[i]);
    if (goods->params.list.count)
        qsort((void *)goods->params.list.items, (size_t)goods->params.list.count, sizeof(char *), by_name);
    table_free(&seen);
}

static void filter_rows(Goods *goods, Node kept) {
    int32_t count = 0;
    for (int32_t i = 0; i < goods->rows.count; i++) {
        bool matches = goods->rows.items[i] == kept;
        for (int32_t column = 0; !matches && column < FIXED; column++) {
            Cell shown = {0};
            if (!fixed[column].heading.numeric) cell_of(goods, goods->rows.items[i], column, &shown);
            matches = text_holds(buffer_text(&shown.text), goods->filter);
            buffer_free(&shown.text);
        }
        if (matches) goods->rows.items[count++] = goods->rows.items[i];
    }
    goods->rows.count = count;
}

void goods_refresh(Goods *goods, const char *filter) {
    ARRAY(Heading) headings = {0};
    Node selected = editor_current(goods->editor);
    bool searched = filter && strcmp(filter, goods->filter ? goods->filter : "") != 0;
    if (searched) free(goods->filter), goods->filter = text_copy(filter);
    if (searched) goods->spared = 0;
    if (is_item(goods->project, selected) && selected != goods->current)
        goods->current = goods->spared = selected;
    goods->rows.count = 0;
    items_list(goods->project, &goods->rows);
    find_params(goods);
    if (goods->filter && *goods->filter) filter_rows(goods, goods->spared);
    if (goods->sorted >= FIXED + goods->params.list.count) goods->sorted = -1;
    if (goods->sorted >= 0) sort_rows(goods);
    for (int32_t i = 0; i < FIXED; i++) (void)ARRAY_PUSH(&headings, fixed[i].heading);
    for (int32_t i = 0; i < goods->params.list.count; i++)
        (void)ARRAY_PUSH(&headings, (Heading){goods->params.list.items[i], "A parameter.", 90, false});
    cells_mark_order(goods->cells, goods->sorted, goods->descending);
    cells_show(goods->cells, headings.items, headings.count, goods->rows.count);
    for (int32_t i = 0; i < goods->rows.count; i++)
        if (goods->rows.items[i] == goods->current && i != cells_row(goods->cells))
            cells_go(goods->cells, i, -1);
    ARRAY_FREE(&headings);
}

void goods_add_param(Goods *goods, const char *name) {
    const char *copy = arena_text(&goods->wished.arena, name);
    if (!copy || !ARRAY_PUSH(&goods->wished.list, copy)) return;
    goods_refresh(goods, NULL);
    for (int32_t i = 0; i < goods->params.list.count; i++)
        if (!strcmp(goods->params.list.items[i], copy))
            cells_go(goods->cells, cells_row(goods->cells), FIXED + i);
}

Cells *goods_cells(const Goods *goods) {
    return goods->cells;
}

Node goods_current(const Goods *goods) {
    int32_t row = cells_row(goods->cells);
    return row < 0 ? 0 : goods->rows.items[row];
}

int32_t goods_count(const Goods *goods) {
    return goods->rows.count;
}

Goods *goods_open(Editor *editor, gm_handle parent) {
    Goods *goods = malloc(sizeof *goods);
    if (!goods) return NULL;
    *goods = (Goods){.editor = editor, .project = editor_project(editor), .sorted = -1};
    CellsUser user = {goods, cell, offer, change, .select = select_row, .sort = sort};
    goods->cells = cells_open(editor, parent, "item_table", &user);
    if (!goods->cells) return free(goods), NULL;
    return goods;
}

void goods_close(Goods *goods) {
    if (!goods) return;
    cells_close(goods->cells);
    ARRAY_FREE(&goods->rows);
    names_free(&goods->params);
    names_free(&goods->wished);
    free(goods->filter);
    free(goods);
}
