/* Laid-out text into pixels. */
#include "text/pango/parts.h"

typedef void LinePainter(cairo_t *cairo, PangoLayoutLine *line);

static void set_color(cairo_t *cairo, uint32_t color) {
    cairo_set_source_rgba(cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, (color >> 24) / 255.0);
}

static void paint_lines(cairo_t *cairo, const TextLayout *layout, LinePainter *paint) {
    const TextLine *line = layout->lines;
    Rect picture = layout->metrics.picture;
    for (const GSList *at = pango_layout_get_lines_readonly(layout->pango); at; at = at->next, line++) {
        cairo_new_path(cairo);
        cairo_move_to(cairo, line->area.x - picture.x, line->baseline - picture.y);
        paint(cairo, at->data);
    }
}

static void stroke_line(cairo_t *cairo, PangoLayoutLine *line) {
    pango_cairo_layout_line_path(cairo, line);
    cairo_stroke(cairo);
}

static void fill_line(cairo_t *cairo, PangoLayoutLine *line) {
    pango_cairo_layout_line_path(cairo, line);
    cairo_fill(cairo);
}

/* It is drawn solid and coloured afterwards, so that it is no darker where it overlaps itself. */
static void paint_outline(cairo_t *cairo, const TextLayout *layout) {
    cairo_set_line_width(cairo, 2 * layout->outline);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    paint_lines(cairo, layout, stroke_line);
    if (layout->translucent) { /* It must not show through the letters. */
        cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT);
        paint_lines(cairo, layout, fill_line);
    }
    cairo_set_operator(cairo, CAIRO_OPERATOR_IN);
    set_color(cairo, layout->outline_color);
    cairo_paint(cairo);
    cairo_set_operator(cairo, layout->translucent ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
}

bool layout_paint(const TextLayout *layout, void *pixels) {
    Rect area = layout->metrics.picture;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, area.w, area.h, area.w * 4);
    cairo_t *cairo = cairo_create(surface);
    if (layout->outline > 0) paint_outline(cairo, layout);
    set_color(cairo, layout->color);
    paint_lines(cairo, layout, pango_cairo_show_layout_line);
    bool ok = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return ok;
}
