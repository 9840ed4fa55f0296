#include "tools/edit/ground/painter.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "tools/edit/widgets.h"

enum { LARGEST_BRUSH = 64 };

static const struct {
    const char *name, *icon, *key, *tooltip;
} modes[PAINT_MODES] = {
    {"brush", "brush", "d", "Brush (D). Shift+click draws a line from the last cell"},
    {"rectangle", "rectangle", "r", "Rectangle (R)"},
    {"fill", "fill", "f", "Fill what is alike (F)"},
    {"eraser", "eraser", "c", "Eraser (C)"},
    {"pick", "picker", "i", "Pick from the page (I, or the right button)"},
};

bool cells_make(Cells *cells, Rect area) {
    cells_free(cells);
    if (rect_is_empty(area)) return true;
    cells->values = calloc((size_t)area.w * (size_t)area.h, sizeof *cells->values);
    if (cells->values) cells->area = area;
    return cells->values != NULL;
}

void cells_free(Cells *cells) {
    free(cells->values);
    *cells = (Cells){0};
}

bool cells_copy(Cells *cells, const Cells *from, Rect part) {
    if (!cells_make(cells, rect_intersect(part, from->area))) return false;
    part = cells->area;
    for (int32_t y = part.y; y < part.y + part.h; y++)
        memcpy(cells_at(cells, part.x, y), cells_at(from, part.x, y), (size_t)part.w * sizeof *cells->values);
    return true;
}

void painter_open(Painter *painter, const Stage *page, gm_handle column, const char *name) {
    Editor *editor = stage_editor(page);
    *painter = (Painter){.editor = editor, .page = stage_widget(page), .size = 1};
    gm_handle row = ui_add(editor, column, "<row gap='2'/>");
    for (int32_t i = 0; i < PAINT_MODES; i++) {
        char button[64];
        (void)snprintf(button, sizeof button, "%s_%s", name, modes[i].name);
        painter->buttons[i] = ui_tool(editor, row, button, modes[i].icon, modes[i].tooltip);
    }
    row = ui_add(editor, column, "<row><label text='Brush size' grow='1' align='center'/></row>");
    painter->size_field = ui_add(
        editor, row, "<number name='%s_size' min='1' max='%d' width='80' tooltip='In cells ([ and ])'/>",
        name, LARGEST_BRUSH);
    painter_set_mode(painter, PAINT_BRUSH);
}

void painter_close(Painter *painter) {
    cells_free(&painter->stamp);
}

void painter_set_mode(Painter *painter, PaintMode mode) {
    if (painter->mode < PAINT_ERASER) painter->earlier_mode = painter->mode;
    painter->mode = mode;
    for (int32_t i = 0; i < PAINT_MODES; i++)
        ui_set_flag(painter->editor, painter->buttons[i], "value", i == (int32_t)mode);
}

void painter_take_stamp(Painter *painter) {
    if (painter->mode >= PAINT_ERASER) painter_set_mode(painter, painter->earlier_mode);
}

void painter_focus(const Painter *painter) {
    ui_focus(painter->editor, painter->page);
}

bool painter_hear(Painter *painter, const gm_event *event) {
    if (!strcmp(event->name, "click")) painter_focus(painter);
    if (event->target == painter->size_field) {
        painter->size = max32(1, ui_index(painter->editor, painter->size_field));
        return true;
    }
    for (int32_t i = 0; i < PAINT_MODES; i++) {
        if (event->target != painter->buttons[i]) continue;
        painter_set_mode(painter, (PaintMode)i);
        return true;
    }
    return false;
}

static Rect between(Point a, Point b) {
    return (Rect){min32(a.x, b.x), min32(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static Rect dab_at(const Painter *painter, Point cell) {
    Size size = {painter->stamp.area.w, painter->stamp.area.h};
    if (painter->mode == PAINT_ERASER || size.w * size.h <= 1) size = (Size){painter->size, painter->size};
    return (Rect){cell.x - size.w / 2, cell.y - size.h / 2, size.w, size.h};
}

static bool brushes(const Painter *painter) {
    return !painter->picking && (painter->mode == PAINT_BRUSH || painter->mode == PAINT_ERASER);
}

Rect painter_reach(const Painter *painter) {
    if (!painter->hovering && !painter->down) return (Rect){0};
    if (brushes(painter)) return dab_at(painter, painter->last);
    bool spans = painter->down && (painter->picking || painter->mode == PAINT_RECTANGLE);
    return between(spans ? painter->first : painter->last, painter->last);
}

bool painter_would_put(const Painter *painter, Point cell, uint32_t *value) {
    const Cells *stamp = &painter->stamp;
    *value = 0;
    if (painter->picking || painter->mode == PAINT_PICK) return false;
    if (painter->mode == PAINT_ERASER) return true;
    if (!stamp->values) return false;
    Point first = painter->down ? painter->first : painter->last;
    Rect from = painter->mode == PAINT_BRUSH ? dab_at(painter, first) : between(first, painter->last);
    int32_t x = (cell.x - from.x) % stamp->area.w, y = (cell.y - from.y) % stamp->area.h;
    *value = *cells_at(stamp, stamp->area.x + (x < 0 ? x + stamp->area.w : x),
                       stamp->area.y + (y < 0 ? y + stamp->area.h : y));
    return *value || !painter->has_holes;
}

static void cover(Painter *painter, Cells *cells, Rect area) {
    area = rect_intersect(area, cells->area);
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            uint32_t value, *cell = cells_at(cells, x, y);
            if (!painter_would_put(painter, (Point){x, y}, &value) || *cell == value) continue;
            *cell = value;
            painter->changed = rect_union(painter->changed, (Rect){x, y, 1, 1});
        }
    }
}

/* A quick pointer leaves no gaps. */
static void stroke(Painter *painter, Cells *cells, Point from, Point to) {
    int64_t dx = to.x - from.x, dy = to.y - from.y, steps = max64(1, max64(llabs(dx), llabs(dy)));
    for (int64_t i = 0; i <= steps; i++)
        cover(painter, cells,
              dab_at(painter, (Point){from.x + (int32_t)floor_div(2 * dx * i + steps, 2 * steps),
                                      from.y + (int32_t)floor_div(2 * dy * i + steps, 2 * steps)}));
}

typedef struct Flood {
    const Cells *cells;
    uint32_t value;
    bool *seen; /* A stamp may hold the value that it covers. */
} Flood;

static bool floods(const Flood *flood, int32_t x, int32_t y) {
    if (!rect_contains(flood->cells->area, (Point){x, y})) return false;
    const uint32_t *cell = cells_at(flood->cells, x, y);
    return *cell == flood->value && !flood->seen[cell - flood->cells->values];
}

static bool fill(Painter *painter, Cells *cells, Point start) {
    if (!rect_contains(cells->area, start)) return true;
    Flood flood = {cells, *cells_at(cells, start.x, start.y),
                   calloc((size_t)cells->area.w * (size_t)cells->area.h, sizeof(bool))};
    ARRAY(Point) seeds = {0};
    bool ok = flood.seen && ARRAY_PUSH(&seeds, start);
    while (ok && seeds.count) {
        Point at = seeds.items[--seeds.count];
        while (floods(&flood, at.x, at.y) && floods(&flood, at.x - 1, at.y)) at.x--;
        int32_t left = at.x;
        for (; ok && floods(&flood, at.x, at.y); at.x++) {
            flood.seen[cells_at(cells, at.x, at.y) - cells->values] = true;
            for (int32_t y = at.y - 1; ok && y <= at.y + 1; y += 2)
                if (floods(&flood, at.x, y) && (at.x == left || !floods(&flood, at.x - 1, y)))
                    ok = ARRAY_PUSH(&seeds, (Point){at.x, y});
        }
        cover(painter, cells, (Rect){left, at.y, at.x - left, 1});
    }
    ARRAY_FREE(&seeds);
    free(flood.seen);
    return ok;
}

static void take_key(Painter *painter, const StageInput *input) {
    const char *key = input->key;
    if (text_same_folded(key, "escape") && !brushes(painter)) painter->down = painter->picking = false;
    if (painter->down || input->ctrl || input->alt) return;
    for (int32_t i = 0; i < PAINT_MODES; i++)
        if (text_same_folded(key, modes[i].key)) painter_set_mode(painter, (PaintMode)i);
    painter->size = clamp32(painter->size + !strcmp(key, "]") - !strcmp(key, "["), 1, LARGEST_BRUSH);
    ui_set_number(painter->editor, painter->size_field, "value", painter->size);
}

static Painted press(Painter *painter, Cells *cells, const StageInput *input) {
    painter->down = true;
    painter->picking = input->right || input->alt || painter->mode == PAINT_PICK;
    painter->first = painter->last;
    if (!brushes(painter)) return PAINTED_NOTHING;
    if (input->shift && painter->has_painted) painter->first = painter->stroke_end;
    stroke(painter, cells, painter->first, painter->last);
    return PAINTED_SOME;
}

static Painted release(Painter *painter, Cells *cells) {
    Rect reach = painter_reach(painter);
    bool picked = painter->picking, ok = true;
    if (picked && rect_overlaps(reach, cells->area)) {
        ok = cells_copy(&painter->stamp, cells, reach);
        painter_take_stamp(painter);
    } else if (!picked && painter->mode == PAINT_RECTANGLE) {
        cover(painter, cells, reach);
    } else if (!picked && painter->mode == PAINT_FILL) {
        painter->first = painter->last;
        ok = fill(painter, cells, painter->last);
    }
    if (!ok) editor_say(painter->editor, "There is not enough memory for that.");
    if (brushes(painter)) painter->has_painted = true, painter->stroke_end = painter->last;
    painter->down = painter->picking = false;
    return picked ? PAINTED_PICKED : PAINTED_ALL;
}

Painted painter_input(Painter *painter, Cells *cells, const StageInput *input, Point cell) {
    if (input->act == STAGE_KEY) {
        take_key(painter, input);
        return PAINTED_NOTHING;
    }
    painter->hovering = input->act != STAGE_LEAVE;
    if (!painter->hovering) return PAINTED_NOTHING;
    Point before = painter->last;
    painter->last = cell;
    if (!painter->down) return input->act == STAGE_PRESS ? press(painter, cells, input) : PAINTED_NOTHING;
    if (brushes(painter)) stroke(painter, cells, before, cell);
    if (input->act == STAGE_RELEASE) return release(painter, cells);
    return brushes(painter) ? PAINTED_SOME : PAINTED_NOTHING;
}
