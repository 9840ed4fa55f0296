#include <math.h>
#include <string.h>

#include "base/text.h"
#include "tools/edit/item/table_state.h"

typedef struct Brush {
    const Cells *cells;
    gm_handle picture;
    gm_text_desc text;
    uint32_t ink, muted, line, accent;
} Brush;

static void box(const Brush *brush, Rect area, uint32_t color, int32_t width) {
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = color, pen.width = width;
    (void)gm_picture_rectangle(brush->cells->engine, brush->picture,
                               &(gm_rect){area.x, area.y, area.w, area.h}, &pen);
}

static bool clip(const Brush *brush, Rect area, Rect within) {
    area = rect_intersect(area, within);
    return !rect_is_empty(area) && gm_picture_set_clip(brush->cells->engine, brush->picture,
                                                       &(gm_rect){area.x, area.y, area.w, area.h}) == GM_OK;
}

void cells_draw_image(const Cells *cells, gm_handle picture, Node image, Rect square) {
    gm_handle frame = preview_frame(editor_project(cells->editor), image, 0);
    gm_picture_info info;
    gm_blit_desc blit;
    if (!frame || gm_picture_get_info(cells->engine, frame, &info, sizeof info) != GM_OK) return;
    double scale = (double)square.w / max32(info.width, info.height);
    gm_blit_desc_init(&blit, sizeof blit);
    blit.smooth = scale < 1;
    blit.scale_x = blit.scale_y = scale < 1 ? scale : floor(scale);
    blit.x = floor(square.x + (square.w - info.width * blit.scale_x) / 2);
    blit.y = floor(square.y + (square.h - info.height * blit.scale_y) / 2);
    (void)gm_picture_blit(cells->engine, picture, frame, &blit);
}

/* One line of it, which ends in an ellipsis if there is more than fits. */
static void write_text(Brush *brush, Rect area, const char *text, uint32_t color, bool to_right) {
    gm_engine *engine = brush->cells->engine;
    size_t length = strcspn(text, "\n");
    Buffer line = {0};
    gm_text_info info = {0};
    brush->text.color = color;
    for (length = length < 256 ? length : 256; length;
         length = length * (size_t)area.w / ((size_t)info.width + 1)) {
        while (length && (text[length] & 0xC0) == 0x80) length--;
        buffer_cut(&line, 0);
        buffer_add_bytes(&line, text, length);
        buffer_add(&line, text[length] ? "…" : "");
        if (gm_text_measure(engine, buffer_text(&line), &brush->text, &info, sizeof info) != GM_OK ||
            info.width <= area.w || area.w <= 0)
            break;
    }
    (void)gm_text_draw(engine, brush->picture, to_right ? area.x + area.w - info.width : area.x,
                       area.y + (area.h - info.height) / 2, buffer_text(&line), &brush->text);
    buffer_free(&line);
}

static Rect inset(Rect area, int32_t left, int32_t right) {
    return (Rect){area.x + left, area.y, area.w - left - right, area.h};
}

/* At the right of an area, and gives what is left of that. */
static Rect draw_arrow(const Brush *brush, Rect area, const char *icon) {
    int32_t side = cells_pixels(brush->cells, 12), top = area.y + (area.h - side) / 2;
    icon_draw(brush->cells->engine, brush->picture, icon, area.x + area.w - side, top, side, brush->muted);
    return inset(area, 0, side);
}

static void draw_rules(const Brush *brush, Rect area) {
    box(brush, (Rect){area.x + area.w - 1, area.y, 1, area.h}, brush->line, 0);
    box(brush, (Rect){area.x, area.y + area.h - 1, area.w, 1}, brush->line, 0);
}

static void draw_cell(Brush *brush, int32_t row, int32_t column, Rect area) {
    const Cells *cells = brush->cells;
    int32_t pad = cells_pixels(cells, 7), side = cells_pixels(cells, THUMB_POINTS);
    bool current = row == cells->row && column == cells->column;
    Cell cell = {0};
    cells->user.cell(cells->user.state, row, column, &cell);
    if (cell.pointless) box(brush, area, 0x30000000U, 0);
    if (row == cells->row || row == cells->hovered)
        box(brush, area, row == cells->row ? faded(brush->accent, 0x30) : faded(brush->ink, 0x0C), 0);
    draw_rules(brush, area);
    Rect room = inset(area, pad, pad), square = {area.x + pad / 2, area.y + (area.h - side) / 2, side, side};
    Rect small = rect_grown(square, -side / 5);
    if (cell.image)
        cells_draw_image(cells, brush->picture, cell.image, square);
    else if (cell.icon)
        icon_draw(cells->engine, brush->picture, cell.icon, small.x, small.y, small.w, brush->muted);
    if (cell.image || cell.icon) room = inset(room, side, 0);
    if (current && cell.listed) room = draw_arrow(brush, room, "unfolded");
    write_text(brush, room, buffer_text(&cell.text), cell.faint ? brush->muted : brush->ink,
               cells->headings.items[column].numeric);
    if (current) box(brush, area, brush->accent, cells_pixels(cells, 2));
    buffer_free(&cell.text);
}

static void draw_column(Brush *brush, int32_t column) {
    const Cells *cells = brush->cells;
    const Heading *heading = &cells->headings.items[column];
    Rect top = cells_cell_area(cells, -1, column), within = rect_of_size(cells->room);
    int32_t pad = cells_pixels(cells, 7);
    if (column) within = inset(within, cells_cell_area(cells, -1, 0).w, 0);
    if (!clip(brush, top, within)) return;
    box(brush, top, faded(brush->ink, 0x14), 0);
    draw_rules(brush, top);
    Rect room = inset(top, pad, pad);
    if (column == cells->sorted) room = draw_arrow(brush, room, cells->descending ? "down" : "up");
    write_text(brush, room, heading->title, column == cells->column ? brush->ink : brush->muted,
               heading->numeric);
    within.y += top.h, within.h -= top.h;
    for (int32_t row = cells->scroll.y / cells_pixels(cells, ROW_POINTS); row < cells->rows; row++) {
        Rect area = cells_cell_area(cells, row, column);
        if (!clip(brush, area, within)) break;
        draw_cell(brush, row, column, area);
    }
}

void cells_paint(Cells *cells) {
    Editor *editor = cells->editor;
    Brush brush = {.cells = cells,
                   .ink = ui_color(editor, "text"),
                   .muted = ui_color(editor, "muted"),
                   .line = ui_color(editor, "line"),
                   .accent = ui_color(editor, "accent")};
    gm_value size;
    if (gm_widget_get_style(cells->engine, cells->canvas, "font_size", &size) != GM_OK ||
        gm_widget_get_picture(cells->engine, cells->canvas, &brush.picture) != GM_OK || !brush.picture)
        return;
    gm_text_desc_init(&brush.text, sizeof brush.text);
    brush.text.font_size = size.number * cells->scale;
    brush.text.font = ui_font(cells->editor);
    (void)gm_picture_fill(cells->engine, brush.picture, NULL, 0);
    for (int32_t column = 0; column < cells->headings.count; column++) draw_column(&brush, column);
    (void)gm_picture_set_clip(cells->engine, brush.picture, NULL);
    (void)gm_destroy(cells->engine, brush.picture);
}
