/* What the files of the text module share. text/text_module.h says what the functions do. */
#ifndef TEXT_PANGO_PARTS_H
#define TEXT_PANGO_PARTS_H

#include <pango/pangocairo.h>

#include "text/text_module.h"

/* Pango breaks and shapes the lines, and `lines` says where each of them lies. */
struct TextLayout {
    PangoLayout *pango;
    TextMetrics metrics;
    uint32_t color, outline_color;
    double outline;
    bool translucent;    /* Whether any letters are. */
    Grapheme *graphemes; /* NULL until `map` is asked for. */
    TextMap map;
    TextLine lines[];
};

FontMap *font_map_create(const char *last_resort);
void font_map_destroy(FontMap *map);
bool font_check(const void *bytes, size_t size, char family[FAMILY_BYTES]);
bool font_map_add(FontMap *map, const char *path, const char *own_family, const char *shared_family);

/* A new context, for text in that font. */
PangoContext *font_map_context(FontMap *map, const PangoFontDescription *font, const char *language);

TextLayout *layout_create(FontMap *map, const char *text, const TextStyle *style, const Families *families);
void layout_destroy(TextLayout *layout);
const TextMetrics *layout_metrics(const TextLayout *layout);
TextMap layout_map(TextLayout *layout);
bool layout_paint(const TextLayout *layout, void *pixels);
void layout_fonts_used(const TextLayout *layout, FontVisitor *visit, void *context);

#endif
