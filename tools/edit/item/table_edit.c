/* Editing a cell: a field over it, and under that the choices that hold what has been typed. */
#include <string.h>

#include "base/text.h"
#include "tools/edit/item/table_state.h"

enum { LIST_WIDTH = 230, LIST_HEIGHT = 250, THUMBS_ACROSS = 32, MOST_THUMBS = 1024 };

void choices_add(Choices *choices, const char *text, Node node, Node image) {
    const char *copy = arena_text(&choices->arena, text);
    if (copy) (void)ARRAY_PUSH(&choices->list, (Choice){copy, node, image});
}

bool text_holds(const char *text, const char *part) {
    char *whole = text_copy(text), *wanted = text_copy(part);
    if (whole && wanted) text_make_lower(whole), text_make_lower(wanted);
    bool holds = whole && wanted && strstr(whole, wanted);
    free(whole);
    free(wanted);
    return holds;
}

/* With nothing typed, all are listed, and the one that is `wanted` is marked. */
static void show_matches(Cells *cells, const char *wanted) {
    Items texts = {0}, icons = {0};
    int32_t best = -1;
    cells->matches.count = 0;
    for (int32_t i = 0; i < cells->choices.list.count; i++) {
        const Choice *choice = &cells->choices.list.items[i];
        if ((cells->typed && !text_holds(choice->text, wanted)) || !ARRAY_PUSH(&cells->matches, i)) continue;
        if (!strcmp(choice->text, wanted) || (best < 0 && cells->typed && *wanted && !cells->choices.free))
            best = cells->matches.count - 1;
        items_add_text(&texts, choice->text);
        items_add_number(&icons, choice->image && i < MOST_THUMBS ? i : -1);
    }
    ui_set_items(cells->editor, cells->list, "items", &texts);
    ui_set_items(cells->editor, cells->list, "icons", &icons);
    ui_set_number(cells->editor, cells->list, "value", best);
    ui_show(cells->editor, cells->list,
            cells->matches.count || (cells->choices.list.count && !cells->choices.free));
}

static void show_thumbnails(Cells *cells) {
    int32_t side = cells_pixels(cells, THUMB_POINTS), count = min32(cells->choices.list.count, MOST_THUMBS);
    gm_picture_desc desc;
    gm_handle picture = 0;
    gm_picture_desc_init(&desc, sizeof desc);
    desc.width = THUMBS_ACROSS * side, desc.height = (count / THUMBS_ACROSS + 1) * side;
    for (int32_t i = 0; i < count; i++) {
        Node image = cells->choices.list.items[i].image;
        if (image && (picture || gm_picture_create(cells->engine, &desc, &picture) == GM_OK))
            cells_draw_image(cells, picture, image,
                             (Rect){i % THUMBS_ACROSS * side, i / THUMBS_ACROSS * side, side, side});
    }
    ui_set_picture(cells->editor, cells->list, "sheet", picture);
    ui_set_number(cells->editor, cells->list, "icon_size", side);
    if (picture) (void)gm_destroy(cells->engine, picture);
}

static void place(const Cells *cells, gm_handle widget, const char *property, int32_t pixels) {
    ui_set_number(cells->editor, widget, property, max32(pixels, 0) / cells->scale);
}

static void place_overlay(const Cells *cells) {
    Rect cell = cells_cell_area(cells, cells->row, cells->column);
    int32_t width = max32(cell.w, cells_pixels(cells, LIST_WIDTH)), below = cells->room.h - cell.y - cell.h;
    int32_t height = cells_pixels(cells, LIST_HEIGHT);
    bool under = below >= min32(height, cell.y);
    place(cells, cells->field, "x", cell.x);
    place(cells, cells->field, "y", cell.y);
    place(cells, cells->field, "width", cell.w);
    place(cells, cells->field, "height", cell.h);
    ui_set_text(cells->editor, cells->list, "place", under ? "top left" : "bottom left");
    place(cells, cells->list, "x", min32(cell.x, cells->room.w - width));
    place(cells, cells->list, "y", under ? cell.y + cell.h : cells->room.h - cell.y);
    place(cells, cells->list, "width", width);
    place(cells, cells->list, "max_height", min32(height, under ? below : cell.y));
}

static void take(const Cells *cells, const char *keys) {
    Items names = {0};
    for (const char *at = keys; *at; at += *at == '|') {
        char name[16] = "";
        memcpy(name, at, strcspn(at, "|"));
        items_add_text(&names, name);
        at += strlen(name);
    }
    ui_set_items(cells->editor, cells->canvas, "takes", &names);
}

void cells_edit(Cells *cells) {
    Editor *editor = cells->editor;
    Cell cell = {0};
    if (cells->row < 0) return;
    cells_go(cells, cells->row, cells->column);
    cells->user.cell(cells->user.state, cells->row, cells->column, &cell);
    if (cell.locked) {
        cells->user.open(cells->user.state, cells->row);
    } else if (!cell.pointless) {
        const char *text = cell.faint ? "" : buffer_text(&cell.text);
        arena_free(&cells->choices.arena);
        cells->choices.list.count = 0, cells->choices.free = !cell.listed;
        cells->editing = true, cells->typed = false;
        cells->revision = project_revision(editor_project(editor));
        if (cell.listed) cells->user.choices(cells->user.state, cells->row, cells->column, &cells->choices);
        show_thumbnails(cells);
        show_matches(cells, text);
        place_overlay(cells);
        ui_set_text(editor, cells->field, "text", text);
        ui_set_text(editor, cells->field, "placeholder", cell.faint ? buffer_text(&cell.text) : "");
        take(cells, "wheel|up|down|escape|tab");
        ui_show(editor, cells->overlay, true);
        ui_focus(editor, cells->field);
        ui_set_number(editor, cells->field, "caret", text_length(text));
        ui_set_number(editor, cells->field, "anchor", 0);
    }
    buffer_free(&cell.text);
}

void cells_end_edit(Cells *cells, bool keep) {
    Editor *editor = cells->editor;
    if (!cells->editing) return;
    int32_t index = ui_index(editor, cells->list);
    char *text = text_copy(ui_text(editor, cells->field, "text"));
    cells->editing = false;
    if (ui_has_focus(editor, cells->field)) ui_focus(editor, cells->canvas);
    ui_show(editor, cells->overlay, false);
    take(cells, CELLS_KEYS);
    if (keep && cells->typed && text && cells->revision == project_revision(editor_project(editor))) {
        Choice choice = {.text = text};
        if (index >= 0 && index < cells->matches.count)
            choice = cells->choices.list.items[cells->matches.items[index]];
        if (choice.text == text && *text && !cells->choices.free)
            editor_say(editor, "\"%s\" is not among the choices, so nothing has changed.", text);
        else
            cells->user.change(cells->user.state, cells->row, cells->column, choice.text, choice.node);
    }
    free(text);
}

static void press_key(Cells *cells, const char *key, bool shift) {
    int32_t way = !strcmp(key, "down") - !strcmp(key, "up");
    if (way && cells->matches.count) {
        int32_t index = ui_index(cells->editor, cells->list) + way;
        ui_set_number(cells->editor, cells->list, "value", clamp32(index, 0, cells->matches.count - 1));
        cells->typed = true;
        return;
    }
    int32_t across = strcmp(key, "tab") != 0 ? 0 : shift ? -1 : 1;
    cells_end_edit(cells, way || across);
    cells_go(cells, cells->row + way, max32(cells->column + across, 0));
    if (way && cells->user.select) cells->user.select(cells->user.state, cells->row);
}

void cells_hear_edit(Cells *cells, const gm_event *event) {
    if (!cells->editing) return;
    if (!strcmp(event->name, "key")) {
        press_key(cells, event->value.items[0].text, strstr(event->value.items[1].text, "shift") != NULL);
    } else if (event->target == cells->field && !strcmp(event->name, "change")) {
        cells->typed = true;
        show_matches(cells, event->value.text);
    } else if (!strcmp(event->name, event->target == cells->list ? "click" : "submit")) {
        cells->typed |= event->target == cells->list;
        ui_focus(cells->editor, cells->field);
        cells_end_edit(cells, true);
    }
}

void cells_advance(Cells *cells) {
    if (cells->editing && !ui_has_focus(cells->editor, cells->field) &&
        !ui_has_focus(cells->editor, cells->canvas))
        cells_end_edit(cells, true);
}

void cells_finish(Cells *cells) {
    cells_end_edit(cells, true);
}
