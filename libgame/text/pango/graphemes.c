/* Where each grapheme of a layout lies, and where its words are. */
#include "text/pango/parts.h"

static uint32_t flags_of(const PangoLogAttr *attribute, gunichar before, gunichar own) {
    /* Unicode takes each ideograph for a word, and each wide space for a gap. */
    bool joined = (g_unichar_isalpha(before) && g_unichar_isalpha(own) && !attribute->is_word_start) ||
                  (g_unichar_isspace(before) && g_unichar_isspace(own));
    return (attribute->is_word_boundary && !joined ? GRAPHEME_BOUNDARY : 0U) |
           (g_unichar_isspace(own) || g_unichar_ispunct(own) ? 0U : GRAPHEME_WORDY);
}

/* Each starts out with no width, at the end of its line, as a line's break has. */
static int32_t list_graphemes(const TextLayout *layout, Grapheme *graphemes) {
    const char *text = pango_layout_get_text(layout->pango);
    const PangoLogAttr *attribute = pango_layout_get_log_attrs_readonly(layout->pango, NULL);
    int32_t count = 0, line = 0;
    gunichar before = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at), attribute++) {
        int32_t start = (int32_t)(at - text);
        while (line + 1 < layout->metrics.line_count && layout->lines[line + 1].start <= start) line++;
        if (attribute->is_cursor_position || !count) {
            const TextLine *own = &layout->lines[line];
            int32_t x = own->area.x + (own->right_to_left ? 0 : own->area.w);
            graphemes[count++] =
                (Grapheme){start, start, line, x, x, flags_of(attribute, before, g_utf8_get_char(at))};
            before = g_utf8_get_char(at);
        }
        graphemes[count - 1].end = (int32_t)(g_utf8_next_char(at) - text);
        if (attribute[1].is_cursor_position && attribute[1].backspace_deletes_character)
            graphemes[count - 1].flags |= GRAPHEME_PIECEMEAL;
    }
    return count;
}

/* `x` is the run's left end, in Pango's units. Gives its right end. */
static int place_run(const TextLayout *layout, PangoGlyphItem *run, int x, int32_t indent) {
    const char *text = pango_layout_get_text(layout->pango), *at = text + run->item->offset;
    int *widths = g_new0(int, (gsize)run->item->num_chars + 1);
    int end = x + pango_glyph_string_get_width(run->glyphs);
    bool backward = run->item->analysis.level & 1;
    pango_glyph_item_get_logical_widths(run, text, widths);
    for (int i = 0, pen = backward ? end : x; i < run->item->num_chars; i++, at = g_utf8_next_char(at)) {
        int next = backward ? pen - widths[i] : pen + widths[i];
        int32_t left = indent + PANGO_PIXELS(MIN(pen, next)), right = indent + PANGO_PIXELS(MAX(pen, next));
        Grapheme *grapheme = &layout->graphemes[text_map_find(&layout->map, (int32_t)(at - text))];
        bool first = grapheme->start == at - text;
        if (first && backward) grapheme->flags |= GRAPHEME_RIGHT_TO_LEFT;
        grapheme->left = first ? left : min32(grapheme->left, left);
        grapheme->right = first ? right : max32(grapheme->right, right);
        pen = next;
    }
    g_free(widths);
    return end;
}

TextMap layout_map(TextLayout *layout) {
    if (!layout->graphemes) {
        layout->graphemes = g_new0(Grapheme, (gsize)pango_layout_get_character_count(layout->pango) + 1);
        layout->map =
            (TextMap){&layout->metrics, layout->graphemes, list_graphemes(layout, layout->graphemes)};
        const TextLine *line = layout->lines;
        for (const GSList *at = pango_layout_get_lines_readonly(layout->pango); at; at = at->next, line++) {
            int x = 0;
            for (const GSList *run = ((const PangoLayoutLine *)at->data)->runs; run; run = run->next)
                x = place_run(layout, run->data, x, line->area.x);
        }
    }
    return layout->map;
}
