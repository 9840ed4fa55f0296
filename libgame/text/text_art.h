/* Text as pictures. Pango does the work, in a module that is loaded when text is first laid out. */
#ifndef TEXT_TEXT_ART_H
#define TEXT_TEXT_ART_H

#include "picture/picture.h"

/* An engine's fonts, and the texts that it has laid out lately. */
typedef struct Typesetter Typesetter;

typedef enum TextAlign { ALIGN_START, ALIGN_CENTER, ALIGN_END, ALIGN_LEFT, ALIGN_RIGHT } TextAlign;

/* Start from text_style_plain(). Colours are 0xAARRGGBB, not premultiplied. */
typedef struct TextStyle {
    const char *font; /* Families, with commas between; or NULL for the default. */
    double size;      /* In pixels. */
    uint32_t color, outline_color;
    double outline;
    int32_t width; /* To wrap at, or 0. */
    TextAlign align;
    bool bold, italic;
} TextStyle;

static inline TextStyle text_style_plain(void) {
    return (TextStyle){.size = 16, .color = 0xffffffff, .outline_color = 0xff000000};
}

/* Loads nothing yet. NULL when memory runs out. */
Typesetter *typesetter_create(void);
void typesetter_destroy(Typesetter *typesetter);

/* Adds a font file, unless it has been added. `family` gets its name, which lasts as long as the typesetter.
 */
bool typesetter_add_font(Typesetter *typesetter, const char *path, const char **family, Error *error);

/* The text is never read as markup. The caller owns the picture, and must not draw on it. `corner` gets where
 * its top left lies, from that of the text's box. */
Picture *typesetter_render(Typesetter *typesetter, const char *text, const TextStyle *style, Point *corner,
                           Error *error);

#endif
