/* Text: fonts, measuring and drawing. Text is never read as markup; its styles are given beside it. */
#ifndef LIBGAME_TEXT_H
#define LIBGAME_TEXT_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where lines lie in the text's box. */
enum {
    GM_ALIGN_START = 0, /* Left; or right, in a paragraph that reads from the right. */
    GM_ALIGN_CENTER = 1,
    GM_ALIGN_END = 2,
    GM_ALIGN_LEFT = 3,
    GM_ALIGN_RIGHT = 4
};

/* What a span adds to the text's style. */
enum { GM_SPAN_BOLD = 1, GM_SPAN_ITALIC = 2, GM_SPAN_UNDERLINE = 4, GM_SPAN_COLOR = 8 };

/* A part of a text that has a style of its own. */
typedef struct gm_text_span {
    int32_t start, length; /* In bytes, and of whole characters. */
    uint32_t flags;        /* GM_SPAN_ constants, or-ed together. */
    uint32_t color;        /* 0xAARRGGBB, if the flags have GM_SPAN_COLOR. */
} gm_text_span;

/* How text is to look. Colours are 0xAARRGGBB, not premultiplied. */
typedef struct gm_text_desc {
    size_t size;            /* Set by the init call. */
    const char *font;       /* Names or families, best first, with commas between. Default: sans-serif. */
    gm_handle game;         /* A game whose fonts may be chosen, by name or family. Default: none. */
    double font_size;       /* In pixels, from 1 to 1024. Default: 16. */
    int32_t bold, italic;   /* Default: 0. */
    uint32_t color;         /* Default: white. */
    uint32_t outline_color; /* Default: black. */
    double outline;         /* How far it reaches around the letters, up to 64 pixels. Default: 0. */
    int32_t width;          /* Of the box, at which lines wrap. Default: 0, that of the widest line. */
    int32_t align;          /* A GM_ALIGN_ constant. Default: GM_ALIGN_START. */
    double spacing;         /* From line to line, as a multiple of the usual, from 0.25 to 16. Default: 1. */
    const char *language;   /* Such as "ja" or "zh-TW", to choose among forms of a letter. Default: none. */
    const gm_text_span *spans; /* In order, and not overlapping. Default: none. */
    int32_t span_count;        /* Up to 1024. */
} gm_text_desc;

/* One line of a text. Places are in pixels from the top left of the text's box. */
typedef struct gm_text_line {
    int32_t start, length;       /* In bytes, without the newline. */
    int32_t x, y, width, height; /* The room that it takes. */
    int32_t baseline;            /* The y that its letters stand on. */
    int32_t right_to_left;       /* 1 if its paragraph reads from the right. */
} gm_text_line;

/* How a text is laid out. Places are in pixels from the top left of its box. */
typedef struct gm_text_info {
    int32_t width, height;                 /* Of the widest line, and of all the lines. */
    int32_t baseline;                      /* Of the first line. */
    int32_t picture_x, picture_y;          /* Where its picture starts: below 0 if ink leaves the box. */
    int32_t picture_width, picture_height; /* The size of that picture. */
    int32_t line_count;                    /* At least 1. */
    const gm_text_line *lines;             /* From the top. */
} gm_text_info;

/* Adds a TrueType or OpenType font to this engine alone. It can then be chosen by its family, and by `name`
 * unless that is NULL. `family` may be NULL; what it gets lasts as long as the engine. */
gm_status gm_font_load(gm_engine *engine, const char *path, const char *name, const char **family);

/* Does the same as gm_font_load() with the bytes of a font file. */
gm_status gm_font_load_memory(gm_engine *engine, const uint8_t *bytes, size_t size, const char *name,
                              const char **family);

/* Fills in the defaults. */
void gm_text_desc_init(gm_text_desc *desc, size_t size);

/* Lays out a text without painting it. `desc` may be NULL, for the defaults. `size` is sizeof *info. */
gm_status gm_text_measure(gm_engine *engine, const char *text, const gm_text_desc *desc, gm_text_info *info,
                          size_t size);

/* Paints a text as a new direct picture, which holds its box and any ink outside that. `desc` may be NULL. */
gm_status gm_text_render(gm_engine *engine, const char *text, const gm_text_desc *desc, gm_handle *picture);

/* Draws a text on a writable picture, with the top left of its box at x, y. `desc` may be NULL. */
gm_status gm_text_draw(gm_engine *engine, gm_handle picture, int32_t x, int32_t y, const char *text,
                       const gm_text_desc *desc);

#ifdef __cplusplus
}
#endif

#endif
