/* The table's cells, its scrolling, and moving about it. */
#include <string.h>

#include "tools/edit/item/table_state.h"

enum { LEAST_WIDTH = 40, EDGE_POINTS = 4 };

static int32_t width_of(const Cells *cells, int32_t column) {
    return column < cells->headings.count ? cells_pixels(cells, cells->headings.items[column].width) : 0;
}

Rect cells_cell_area(const Cells *cells, int32_t row, int32_t column) {
    int32_t x = column ? -cells->scroll.x : 0, top = cells_pixels(cells, HEADING_POINTS);
    int32_t height = cells_pixels(cells, ROW_POINTS);
    for (int32_t i = 0; i < column; i++) x += width_of(cells, i);
    if (row < 0) return (Rect){x, 0, width_of(cells, column), top};
    return (Rect){x, top + row * height - cells->scroll.y, width_of(cells, column), height};
}

static void show_bar(Cells *cells, gm_handle bar, int32_t *value, int32_t whole, int32_t room) {
    int32_t most = max32(whole - room, 0);
    *value = clamp32(*value, 0, most);
    ui_show(cells->editor, bar, most > 0 && room > 0);
    ui_set_number(cells->editor, bar, "max", most);
    ui_set_number(cells->editor, bar, "page", max32(room, 1));
    ui_set_number(cells->editor, bar, "value", *value);
}

static void measure(Cells *cells) {
    gm_rect area = ui_area(cells->editor, cells->canvas);
    cells->room = (Size){area.width, area.height}, cells->scale = ui_scale(cells->editor);
    Rect end = cells_cell_area(cells, cells->rows, cells->headings.count);
    show_bar(cells, cells->across, &cells->scroll.x, end.x + cells->scroll.x, area.width);
    show_bar(cells, cells->down, &cells->scroll.y, end.y + cells->scroll.y, area.height);
}

static void repaint(Cells *cells) {
    measure(cells);
    (void)gm_widget_repaint(cells->engine, cells->canvas, 0);
}

void cells_go(Cells *cells, int32_t row, int32_t column) {
    if (row != cells->row) cells_end_edit(cells, false);
    measure(cells);
    cells->row = cells->rows ? clamp32(row, 0, cells->rows - 1) : -1;
    cells->column = clamp32(column < 0 ? cells->column : column, 0, cells->headings.count - 1);
    Rect cell = cells_cell_area(cells, max32(cells->row, 0), cells->column);
    if (cells->room.h) {
        int32_t left = width_of(cells, 0), top = cells_pixels(cells, HEADING_POINTS);
        if (cells->column) cells->scroll.x += min32(cell.x - left, max32(cell.x + cell.w - cells->room.w, 0));
        cells->scroll.y += min32(cell.y - top, max32(cell.y + cell.h - cells->room.h, 0));
    }
    ui_set_number(cells->editor, cells->canvas, "row", cells->row);
    ui_set_number(cells->editor, cells->canvas, "column", cells->column);
    repaint(cells);
}

static void go_by_hand(Cells *cells, int32_t row, int32_t column) {
    cells_go(cells, row, max32(column, 0));
    if (cells->row >= 0 && cells->user.select) cells->user.select(cells->user.state, cells->row);
}

static int32_t column_at(const Cells *cells, int32_t x) {
    for (int32_t i = 0; i < cells->headings.count; i++) {
        Rect area = cells_cell_area(cells, -1, i);
        if (x < area.x + area.w) return i;
    }
    return -1;
}

/* -1 for the headings, and `rows` or more below the last. */
static int32_t row_at(const Cells *cells, int32_t y) {
    y -= cells_pixels(cells, HEADING_POINTS);
    return y < 0 ? -1 : (y + cells->scroll.y) / cells_pixels(cells, ROW_POINTS);
}

static int32_t edge_at(const Cells *cells, Point at) {
    int32_t reach = cells_pixels(cells, EDGE_POINTS), column = column_at(cells, at.x - reach);
    return row_at(cells, at.y) < 0 && column != column_at(cells, at.x + reach) ? column : -1;
}

static void press(Cells *cells, Point at, bool left) {
    int32_t row = row_at(cells, at.y), column = column_at(cells, at.x);
    bool again = row == cells->row && column == cells->column && !cells->editing;
    cells_end_edit(cells, true);
    cells->resized = left ? edge_at(cells, at) : -1;
    if (cells->resized >= 0 || column < 0 || row >= cells->rows) return;
    if (row >= 0) go_by_hand(cells, row, column);
    if (row >= 0 && again && left) cells_edit(cells);
    if (row < 0 && cells->user.sort) cells->user.sort(cells->user.state, column);
}

static void point(Cells *cells, Point at) {
    int32_t row = row_at(cells, at.y), column = column_at(cells, at.x), resized = cells->resized;
    if (resized >= 0) {
        int32_t width = at.x - cells_cell_area(cells, -1, resized).x;
        cells->headings.items[resized].width = max32((int32_t)(width / cells->scale), LEAST_WIDTH);
    }
    ui_set_text(cells->editor, cells->canvas, "cursor",
                resized >= 0 || edge_at(cells, at) >= 0 ? "resize_ew" : "arrow");
    ui_set_text(cells->editor, cells->canvas, "tooltip",
                row < 0 && column >= 0 ? cells->headings.items[column].help : NULL);
    if (row != cells->hovered || resized >= 0) repaint(cells);
    cells->hovered = row;
}

static void press_key(Cells *cells, const char *key, const char *held) {
    int32_t row = cells->row, column = cells->column,
            page = cells->room.h / cells_pixels(cells, ROW_POINTS) - 1;
    if (row < 0) return;
    if (!strcmp(key, "return") || !strcmp(key, "space")) {
        cells_edit(cells);
    } else if (!strcmp(key, "backspace") || !strcmp(key, "delete")) {
        Cell cell = {0};
        cells->user.cell(cells->user.state, row, column, &cell);
        buffer_free(&cell.text);
        if (!cell.locked && !cell.pointless) cells->user.change(cells->user.state, row, column, "", 0);
    } else {
        int32_t end = !strcmp(key, "end") - !strcmp(key, "home");
        row += !strcmp(key, "down") - !strcmp(key, "up");
        row += page * (!strcmp(key, "pagedown") - !strcmp(key, "pageup"));
        column += !strcmp(key, "right") - !strcmp(key, "left") + end * cells->headings.count;
        go_by_hand(cells, strstr(held, "ctrl") ? row + end * cells->rows : row, column);
    }
}

static void hear_pointer(Cells *cells, const char *name, const gm_value *items) {
    Point at = {(int32_t)items[0].number, (int32_t)items[1].number};
    if (!strcmp(name, "press")) press(cells, at, !strcmp(items[3].text, "left"));
    if (!strcmp(name, "move")) point(cells, at);
    if (!strcmp(name, "release")) cells->resized = -1;
    if (!strcmp(name, "wheel") && !cells->editing) {
        bool sideways = strstr(items[2].text, "shift") != NULL;
        double stride = cells_pixels(cells, 2 * ROW_POINTS);
        cells->scroll.x += (int32_t)(stride * (items[3].number + (sideways ? items[4].number : 0)));
        cells->scroll.y += (int32_t)(stride * (sideways ? 0 : items[4].number));
        repaint(cells);
    }
}

static void heard(void *state, const char *widget, const gm_event *event) {
    Cells *cells = state;
    bool key = !strcmp(event->name, "key");
    (void)widget;
    if (event->target == cells->across || event->target == cells->down) {
        cells_end_edit(cells, true);
        *(event->target == cells->down ? &cells->scroll.y : &cells->scroll.x) = (int32_t)event->value.number;
        repaint(cells);
    } else if (event->target != cells->canvas || (key && cells->editing)) {
        cells_hear_edit(cells, event);
    } else if (key) {
        press_key(cells, event->value.items[0].text, event->value.items[1].text);
    } else if (!strcmp(event->name, "paint")) {
        measure(cells);
        cells_paint(cells);
    } else if (!strcmp(event->name, "leave")) {
        cells->hovered = -1;
    } else if (event->value.count >= 3) {
        hear_pointer(cells, event->name, event->value.items);
    }
}

void cells_show(Cells *cells, const Heading *headings, int32_t columns, int32_t rows) {
    Arena arena = {0};
    Items titles = {0};
    if (!ARRAY_RESERVE(&cells->headings, columns)) return;
    for (int32_t i = 0; i < columns; i++) {
        Heading heading = headings[i], *old = &cells->headings.items[i];
        if (i < cells->headings.count && !strcmp(old->title, heading.title)) heading.width = old->width;
        heading.title = arena_text(&arena, heading.title);
        heading.help = arena_text(&arena, heading.help ? heading.help : "");
        if (!heading.title) heading.title = "";
        *old = heading;
        items_add_text(&titles, heading.title);
    }
    arena_free(&cells->arena);
    if (rows != cells->rows || columns != cells->headings.count) cells_end_edit(cells, false);
    cells->arena = arena, cells->headings.count = columns, cells->rows = rows;
    cells->row = min32(max32(cells->row, 0), rows - 1), cells->column = min32(cells->column, columns - 1);
    if (cells->resized >= columns) cells->resized = -1;
    ui_set_items(cells->editor, cells->canvas, "headings", &titles);
    ui_set_number(cells->editor, cells->canvas, "count", rows);
    ui_set_number(cells->editor, cells->canvas, "row", cells->row);
    repaint(cells);
}

void cells_mark_order(Cells *cells, int32_t column, bool descending) {
    cells->sorted = column, cells->descending = descending;
}

void cells_set_visible(Cells *cells, bool visible) {
    ui_show(cells->editor, cells->all, visible);
}

void cells_focus(Cells *cells) {
    ui_focus(cells->editor, cells->canvas);
}

int32_t cells_row(const Cells *cells) {
    return cells->row;
}

static void define_kind(gm_engine *engine) {
    const gm_param properties[] = {{"headings", {.type = GM_VALUE_LIST}},
                                   {"count", {.type = GM_VALUE_NUMBER}},
                                   {"row", {.type = GM_VALUE_NUMBER}},
                                   {"column", {.type = GM_VALUE_NUMBER}}};
    gm_widget_kind kind;
    gm_widget_kind_init(&kind, sizeof kind);
    kind.name = "cells", kind.focusable = 1;
    kind.properties = properties, kind.property_count = COUNT_OF(properties);
    kind.takes = CELLS_KEYS;
    /* It is refused for all but an engine's first table, and any other failure shows in making the widget. */
    (void)gm_engine_define_widget(engine, &kind);
}

Cells *cells_open(Editor *editor, gm_handle parent, const char *name, const CellsUser *user) {
    Cells *cells = malloc(sizeof *cells);
    if (!cells) return NULL;
    *cells = (Cells){.editor = editor, .engine = editor_engine(editor), .user = *user, .scale = 1};
    cells->row = cells->hovered = cells->sorted = cells->resized = -1;
    define_kind(cells->engine);
    cells->all = ui_add(editor, parent, "<column grow='1' gap='0'/>");
    gm_handle row = ui_add(editor, cells->all, "<row grow='1' gap='0'/>");
    cells->canvas = ui_add(editor, row, "<cells name='%s' grow='1' min_height='60' ring='#00000000'/>", name);
    cells->down = ui_add(editor, row, "<scrollbar vertical='true' focusable='false' align='fill'/>");
    cells->across = ui_add(editor, cells->all, "<scrollbar focusable='false' align='fill'/>");
    cells->overlay = ui_add(editor, cells->canvas, "<stack visible='false'/>");
    cells->field =
        ui_add(editor, cells->overlay, "<field name='%s_field' place='top left' min_width='0'/>", name);
    cells->list = ui_add(
        editor, cells->overlay,
        "<list name='%s_choices' place='top left' focusable='false' class='thumbs' shadow='10' fill='raised' "
        "placeholder='Nothing is called that'/>",
        name);
    editor_listen(editor, cells->all, heard, cells);
    return cells;
}

void cells_close(Cells *cells) {
    if (!cells) return;
    ARRAY_FREE(&cells->headings);
    ARRAY_FREE(&cells->matches);
    ARRAY_FREE(&cells->choices.list);
    arena_free(&cells->choices.arena);
    arena_free(&cells->arena);
    free(cells);
}
