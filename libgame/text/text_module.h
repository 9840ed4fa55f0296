/* What the text module does for the library, which has checked all that it passes. */
#ifndef TEXT_TEXT_MODULE_H
#define TEXT_TEXT_MODULE_H

#include <stddef.h>

#include "base/module.h"
#include "text/carets.h"

/* The system's fonts and those that were added, for one engine alone. */
typedef struct FontMap FontMap;

/* Glyphs in their places. It may outlive its map, but is not painted afterwards. */
typedef struct TextLayout TextLayout;

enum { FAMILY_BYTES = 128 };

/* Families, with commas between: for upright text of ordinary weight, and for bold or italic. */
typedef struct Families {
    const char *plain, *styled;
} Families;

typedef void FontVisitor(void *context, const char *family, const char *path);

typedef struct TextModule {
    ModuleHead head;

    /* `last_resort` is the path of a font for what no other has. Font files must last as long as the map. */
    FontMap *(*map_create)(const char *last_resort);
    void (*map_destroy)(FontMap *map);

    /* Reads every glyph of a font file, and gives its family. False if it is damaged. */
    bool (*font_check)(const void *bytes, size_t size, char family[FAMILY_BYTES]);

    /* Adds a checked font, which then belongs to these two families too. */
    bool (*font_add)(FontMap *map, const char *path, const char *own_family, const char *shared_family);

    /* NULL if it reaches past MAX_TEXT_EXTENT. It keeps none of the pointers, and ignores the style's fonts.
     */
    TextLayout *(*lay_out)(FontMap *map, const char *text, const TextStyle *style, const Families *families);
    void (*layout_destroy)(TextLayout *layout);
    const TextMetrics *(*metrics)(const TextLayout *layout);
    TextMap (*map)(TextLayout *layout);

    /* Onto clear premultiplied pixels, of the size of the metrics' picture. */
    bool (*paint)(const TextLayout *layout, void *pixels);

    /* Tells of the font of each run of glyphs. */
    void (*fonts_used)(const TextLayout *layout, FontVisitor *visit, void *context);
} TextModule;

#endif
