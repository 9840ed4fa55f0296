/* Text into lines, and the lines into their places. */
#include <math.h>
#include <string.h>

#include "text/pango/parts.h"

static void add_attribute(PangoAttrList *list, const TextSpan *span, PangoAttribute *attribute) {
    attribute->start_index = (guint)span->start;
    attribute->end_index = (guint)(span->start + span->length);
    pango_attr_list_insert(list, attribute);
}

static guint16 channel(uint32_t color, int shift) {
    return (guint16)((color >> shift & 0xff) * 0x101);
}

static void add_span(PangoAttrList *list, const TextSpan *span, const Families *families) {
    uint32_t color = span->color;
    if (span->flags & (SPAN_BOLD | SPAN_ITALIC))
        add_attribute(list, span, pango_attr_family_new(families->styled));
    if (span->flags & SPAN_BOLD) add_attribute(list, span, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    if (span->flags & SPAN_ITALIC) add_attribute(list, span, pango_attr_style_new(PANGO_STYLE_ITALIC));
    if (span->flags & SPAN_UNDERLINE)
        add_attribute(list, span, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (!(span->flags & SPAN_COLOR)) return;
    add_attribute(list, span,
                  pango_attr_foreground_new(channel(color, 16), channel(color, 8), channel(color, 0)));
    /* Pango takes an alpha of 0 for none given. */
    add_attribute(list, span, pango_attr_foreground_alpha_new(channel(color, 24) | 1));
}

static void add_sizing(PangoAttrList *list, const TextSizing *sizing) {
    Rect gap = rect_scaled(sizing->gap, PANGO_SCALE);
    PangoRectangle room = {0, gap.y, gap.w, gap.h}, ink = {0};
    add_attribute(list, &(TextSpan){.start = sizing->start, .length = sizing->length},
                  sizing->size > 0 ? pango_attr_size_new_absolute((int)lround(sizing->size * PANGO_SCALE))
                                   : pango_attr_shape_new(&ink, &room));
}

/* Gives where a piece ends: after a space if one comes soon, and otherwise not before an accent. */
static const char *piece_end(const char *start, const char *end) {
    enum { PIECE_BYTES = 128 };
    const char *at = start;
    for (; at < end && at - start < 3 * PIECE_BYTES; at = g_utf8_next_char(at)) {
        if (at - start < PIECE_BYTES || g_unichar_iszerowidth(g_utf8_get_char(at))) continue;
        if (at[-1] == ' ' || at[-1] == '\n' || at - start >= 2 * PIECE_BYTES) break;
    }
    return at;
}

/* For each line, Pango shapes all that is left of a run, which takes minutes for a long one in a narrow box.
 * An attribute that changes nothing cuts the runs short. */
static void cut_into_pieces(PangoAttrList *list, const char *text) {
    const char *end = text + strlen(text);
    for (const char *at = piece_end(text, end); at < end;) {
        const char *next = piece_end(at, end);
        TextSpan piece = {.start = (int32_t)(at - text), .length = (int32_t)(next - at)};
        add_attribute(list, &piece, pango_attr_fallback_new(TRUE));
        at = piece_end(next, end);
    }
}

static PangoLayout *shape(FontMap *map, const char *text, const TextStyle *style, const Families *families) {
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font,
                                      style->bold || style->italic ? families->styled : families->plain);
    pango_font_description_set_absolute_size(font, round(style->size * PANGO_SCALE));
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    PangoContext *context = font_map_context(map, font, style->language);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_font_description_free(font);

    PangoAttrList *list = pango_attr_list_new();
    /* A word that has to be cut gains no hyphen, unless the writer has put in soft ones. */
    if (!strstr(text, "\xc2\xad")) pango_attr_list_insert(list, pango_attr_insert_hyphens_new(FALSE));
    for (int32_t i = 0; i < style->span_count; i++)
        if (style->spans[i].length) add_span(list, &style->spans[i], families);
    for (int32_t i = 0; i < style->sizing_count; i++) add_sizing(list, &style->sizings[i]);
    cut_into_pieces(list, text);
    pango_layout_set_attributes(layout, list);
    pango_attr_list_unref(list);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, style->width ? style->width * PANGO_SCALE : -1);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

/* Pango's own sums would overflow. */
static bool is_in_reach(const PangoLayoutLine *line) {
    int64_t width = 0;
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) width += llabs(glyphs->glyphs[i].geometry.width);
    }
    return width <= (int64_t)MAX_TEXT_EXTENT * PANGO_SCALE;
}

/* Stacks the lines, and gives each one's ink from the left end of its baseline. */
static bool stack(TextLayout *layout, double spacing, Rect *inks) {
    Size *size = &layout->metrics.size;
    double top = 0;
    TextLine *line = layout->lines;
    for (const GSList *at = pango_layout_get_lines_readonly(layout->pango); at; at = at->next, line++) {
        PangoLayoutLine *shaped = at->data;
        PangoRectangle ink, box;
        if (!is_in_reach(shaped) || top > MAX_TEXT_EXTENT) return false;
        pango_layout_line_get_pixel_extents(shaped, &ink, &box);
        int32_t y = (int32_t)lround(top);
        *line = (TextLine){.start = shaped->start_index,
                           .length = shaped->length,
                           .area = {0, y, box.width, box.height},
                           .baseline = y - box.y,
                           .right_to_left = shaped->resolved_dir == PANGO_DIRECTION_RTL};
        *inks++ = (Rect){ink.x, ink.y, ink.width, ink.height};
        *size = (Size){max32(size->w, box.width), max32(size->h, y + box.height)};
        top += box.height * spacing;
    }
    return true;
}

static int32_t indent(const TextLine *line, TextAlign align, int32_t box_width) {
    int32_t room = box_width - line->area.w;
    if (align == ALIGN_CENTER) return room / 2;
    bool right = align == ALIGN_RIGHT || align == (line->right_to_left ? ALIGN_START : ALIGN_END);
    return right ? room : 0;
}

static void align_lines(TextLayout *layout, const TextStyle *style, const Rect *inks) {
    TextMetrics *metrics = &layout->metrics;
    int32_t width = style->width ? style->width : metrics->size.w, rim = (int32_t)ceil(style->outline);
    metrics->picture = (Rect){0, 0, max32(width, 1), max32(metrics->size.h, 1)};
    for (int32_t i = 0; i < metrics->line_count; i++) {
        TextLine *line = &layout->lines[i];
        line->area.x = indent(line, style->align, width);
        if (rect_is_empty(inks[i])) continue;
        Rect ink = {inks[i].x - rim, inks[i].y - rim, inks[i].w + 2 * rim, inks[i].h + 2 * rim};
        metrics->picture = rect_union(metrics->picture, rect_moved(ink, line->area.x, line->baseline));
    }
    if (!rect_is_empty(style->part)) metrics->picture = style->part;
}

static bool is_translucent(const TextStyle *style) {
    for (int32_t i = 0; i < style->span_count; i++)
        if (style->spans[i].flags & SPAN_COLOR && style->spans[i].color >> 24 < 255) return true;
    return style->color >> 24 < 255;
}

TextLayout *layout_create(FontMap *map, const char *text, const TextStyle *style, const Families *families) {
    PangoLayout *pango = shape(map, text, style, families);
    int32_t count = pango_layout_get_line_count(pango);
    TextLayout *layout = g_malloc(sizeof *layout + (size_t)count * sizeof *layout->lines);
    *layout = (TextLayout){.pango = pango,
                           .metrics = {.lines = layout->lines, .line_count = count},
                           .color = style->color,
                           .outline_color = style->outline_color,
                           .outline = style->outline,
                           .translucent = is_translucent(style)};
    Rect *inks = g_new0(Rect, (gsize)count);
    bool ok = stack(layout, style->spacing, inks);
    if (ok) align_lines(layout, style, inks);
    g_free(inks);
    if (ok) return layout;
    layout_destroy(layout);
    return NULL;
}

void layout_destroy(TextLayout *layout) {
    g_object_unref(layout->pango);
    g_free(layout->graphemes);
    g_free(layout);
}

const TextMetrics *layout_metrics(const TextLayout *layout) {
    return &layout->metrics;
}
