/* What kinds of widget measure and paint with: parts, padding and text. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "markup/markup.h"
#include "ui/desk.h"

int32_t widget_pixels(const Widget *widget, double points) {
    int32_t pixels = (int32_t)lround(fmax(-UNBOUNDED, fmin(points * widget->scale, UNBOUNDED)));
    return points > 0 ? max32(pixels, 1) : pixels;
}

Style widget_part(const Widget *widget, const char *part, uint32_t state) {
    Style style = style_inherited(&widget->style);
    const char *suffix = strchr(part, '.');
    char name[128];
    theme_apply(widget->theme, part, state, &style);
    for (const char *at = widget->classes; suffix && at && *(at += strspn(at, BLANKS));
         at += strcspn(at, BLANKS)) {
        (void)snprintf(name, sizeof name, "%.*s%s", (int)strcspn(at, BLANKS), at, suffix);
        theme_apply(widget->theme, name, state, &style);
    }
    theme_fill_in(widget->theme, &style);
    return style;
}

Rect widget_inset(const Widget *widget, const Style *style, Rect area) {
    int32_t left = widget_pixels(widget, style->padding.left),
            top = widget_pixels(widget, style->padding.top);
    return (Rect){area.x + left, area.y + top,
                  max32(area.w - left - widget_pixels(widget, style->padding.right), 0),
                  max32(area.h - top - widget_pixels(widget, style->padding.bottom), 0)};
}

static int32_t limited(const Widget *widget, int32_t length, double fixed, double least, double most) {
    if (fixed > 0) return widget_pixels(widget, fixed);
    return max32(min32(length, most > 0 ? widget_pixels(widget, most) : UNBOUNDED),
                 widget_pixels(widget, least));
}

Size widget_padded(const Widget *widget, const Style *style, Size contents) {
    const Sides *padding = &style->padding;
    contents.w += widget_pixels(widget, padding->left) + widget_pixels(widget, padding->right);
    contents.h += widget_pixels(widget, padding->top) + widget_pixels(widget, padding->bottom);
    return (Size){limited(widget, contents.w, style->width, style->min_width, style->max_width),
                  limited(widget, contents.h, style->height, style->min_height, style->max_height)};
}

TextStyle widget_text_style(const Widget *widget, const Style *style, int32_t room) {
    TextStyle text = text_style_plain();
    text.font = style->font;
    text.size = fmax(1, fmin(style->font_size * widget->scale, MAX_TEXT_SIZE));
    text.outline = fmin(style->outline * widget->scale, MAX_TEXT_OUTLINE);
    text.color = style->color.argb;
    text.outline_color = style->outline_color.argb;
    text.bold = style->bold;
    text.italic = style->italic;
    text.width = room > MAX_TEXT_SIDE ? 0 : max32(room, 1);
    if (!widget->lettering) return text;
    text.language = widget->lettering->language;
    text.fonts = widget->lettering->fonts;
    text.font_count = widget->lettering->font_count;
    return text;
}

/* One text that cannot be shown must not take the rest of the window with it. */
static void text_failed(Desk *desk, const Error *error) {
    if (error->kind == ERROR_MEMORY) desk_fail(desk, error);
    if (error->kind == ERROR_MEMORY || desk->warned || !desk->host.warn) return;
    desk->warned = true;
    desk->host.warn(desk->host.context, error->message);
}

const TextMetrics *widget_lay_out_text(const Widget *widget, const char *text, const TextStyle *style) {
    static const TextLine no_line = {0};
    static const TextMetrics nothing = {.picture = {0, 0, 1, 1}, .lines = &no_line, .line_count = 1};
    Error error;
    const TextMetrics *metrics =
        typesetter_measure(widget->desk->toolkit->typesetter, text ? text : "", style, &error);
    if (!metrics) text_failed(widget->desk, &error);
    return metrics ? metrics : &nothing;
}

TextMap widget_map_text(const Widget *widget, const char *text, const TextStyle *style) {
    Error error;
    TextMap map;
    return typesetter_map(widget->desk->toolkit->typesetter, text, style, &map, &error)
               ? map
               : (TextMap){.metrics = widget_lay_out_text(widget, text, style)};
}

Size widget_measure_text(const Widget *widget, const char *text, const Style *style, int32_t room) {
    TextStyle lettering = widget_text_style(widget, style, room);
    return widget_lay_out_text(widget, text, &lettering)->size;
}

void widget_draw_text(const Widget *widget, Easel *easel, const char *text, const TextStyle *style,
                      Point corner) {
    Error error;
    Point offset;
    if (!text || !*text) return;
    Picture *picture = typesetter_render(widget->desk->toolkit->typesetter, text, style, &offset, &error);
    if (!picture) {
        text_failed(widget->desk, &error);
        return;
    }
    easel_picture(easel, rect_at((Point){corner.x + offset.x, corner.y + offset.y}, picture->size), picture,
                  rect_of_size(picture->size), false);
    picture_release(picture);
}

void widget_draw_seen_text(const Widget *widget, Easel *easel, const char *text, TextStyle style,
                           Point corner) {
    enum { TILE = 256, LARGE = 2048 };
    Rect whole = widget_lay_out_text(widget, text, &style)->picture;
    Rect seen = rect_intersect(rect_moved(easel->clip, -corner.x, -corner.y), whole);
    if (rect_is_empty(seen)) return;
    if (whole.w > LARGE || whole.h > LARGE)
        style.part = rect_intersect(rect_scaled(rect_cells(seen, TILE), TILE), whole);
    widget_draw_text(widget, easel, text, &style, corner);
}

static const char *cut_to(Buffer *cut, const char *text, int32_t bytes) {
    while (bytes && ((text[bytes] & 0xc0) == 0x80 || text[bytes - 1] == ' ')) bytes--;
    buffer_cut(cut, 0);
    buffer_add_bytes(cut, text, (size_t)bytes);
    buffer_add(cut, "\xe2\x80\xa6");
    return buffer_text(cut);
}

static const char *shortened(const Widget *widget, Buffer *cut, const char *text, const TextStyle *style,
                             int32_t room) {
    enum { LONGEST_LINE = 2048 };
    int32_t fits = 0, too_long = (int32_t)min64((int64_t)strcspn(text, "\n"), LONGEST_LINE) + 1;
    if (!text[too_long - 1] && widget_lay_out_text(widget, text, style)->size.w <= room) return text;
    while (too_long - fits > 1) {
        int32_t middle = (fits + too_long) / 2;
        *(widget_lay_out_text(widget, cut_to(cut, text, middle), style)->size.w <= room ? &fits : &too_long) =
            middle;
    }
    return cut_to(cut, text, fits);
}

void widget_draw_line(const Widget *widget, Easel *easel, const char *text, const Style *style, Rect area,
                      TextAlign align) {
    if (!text || !*text) return;
    Buffer cut = {0};
    TextStyle lettering = widget_text_style(widget, style, UNBOUNDED);
    text = shortened(widget, &cut, text, &lettering, area.w);
    Size size = widget_lay_out_text(widget, text, &lettering)->size;
    int32_t spare = area.w - size.w, x = align == ALIGN_CENTER                        ? spare / 2
                                         : align == ALIGN_END || align == ALIGN_RIGHT ? spare
                                                                                      : 0;
    widget_draw_text(widget, easel, text, &lettering, (Point){area.x + x, area.y + (area.h - size.h) / 2});
    easel->failed |= cut.failed;
    buffer_free(&cut);
}

void widget_wake(const Widget *widget, int64_t time) {
    widget->desk->wake = min64(widget->desk->wake, time);
}
