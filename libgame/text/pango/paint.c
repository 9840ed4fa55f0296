/* Laid-out text into pixels. */
#include <string.h>

#include "text/pango/outline.h"
#include "text/pango/parts.h"

typedef void LinePainter(cairo_t *cairo, PangoLayoutLine *line);

static bool paint_lines(const TextLayout *layout, void *pixels, uint32_t color, LinePainter *paint) {
    Rect area = layout->metrics.picture;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, area.w, area.h, area.w * 4);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgba(cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, (color >> 24) / 255.0);
    const TextLine *line = layout->lines;
    for (const GSList *at = pango_layout_get_lines_readonly(layout->pango); at; at = at->next, line++) {
        cairo_new_path(cairo);
        cairo_move_to(cairo, line->area.x - area.x, line->baseline - area.y);
        paint(cairo, at->data);
    }
    bool ok = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return ok;
}

static bool paint_letters(const TextLayout *layout, void *pixels) {
    return paint_lines(layout, pixels, layout->color, pango_cairo_show_layout_line);
}

/* This leaves out the spans' colours. */
static void fill_line(cairo_t *cairo, PangoLayoutLine *line) {
    pango_cairo_layout_line_path(cairo, line);
    cairo_fill(cairo);
}

bool layout_paint(const TextLayout *layout, void *pixels) {
    if (layout->outline == 0) return paint_letters(layout, pixels);
    /* An outline goes round the letters' solid shapes, and does not show through them. */
    Size size = {layout->metrics.picture.w, layout->metrics.picture.h};
    bool ok = layout->translucent ? paint_lines(layout, pixels, UINT32_MAX, fill_line)
                                  : paint_letters(layout, pixels);
    Outline *outline = ok ? outline_trace(pixels, size, layout->outline) : NULL;
    if (!outline) return false;
    if (layout->translucent) {
        memset(pixels, 0, (size_t)size.w * (size_t)size.h * 4);
        ok = paint_letters(layout, pixels);
    }
    outline_paint(outline, pixels, layout->outline_color);
    free(outline);
    return ok;
}
