/* How text is to look, and what is known of it once it is laid out. */
#ifndef TEXT_STYLE_H
#define TEXT_STYLE_H

#include "base/geometry.h"

enum {
    MAX_LAID_OUT_BYTES = 32768,
    MAX_TEXT_SPANS = 1024,
    MAX_TEXT_SIZE = 1024,
    MAX_TEXT_OUTLINE = 64,
    MAX_TEXT_SPACING = 16,
    MAX_TEXT_EXTENT = 1 << 20, /* Of what is measured. Pango's numbers end at twice this. */
    MAX_TEXT_SIDE = 32767,     /* Of what is painted, */
    MAX_TEXT_PIXELS = 1 << 24, /* as is this. */
    MAX_FONT_BYTES = 1 << 27,
    MAX_FONTS = 256,
    MAX_FONT_LIST = 1024, /* In bytes. */
};

/* The start and the end are those of each paragraph's own direction. */
typedef enum TextAlign { ALIGN_START, ALIGN_CENTER, ALIGN_END, ALIGN_LEFT, ALIGN_RIGHT } TextAlign;

enum { SPAN_BOLD = 1, SPAN_ITALIC = 2, SPAN_UNDERLINE = 4, SPAN_COLOR = 8, SPAN_ALL = 15 };

/* Bytes of the text that add to its style. */
typedef struct TextSpan {
    int32_t start, length;
    uint32_t flags, color;
} TextSpan;

/* Bytes of the text that have a size of their own. */
typedef struct TextSizing {
    int32_t start, length;
    double size; /* In pixels. With 0 they are one character, which leaves the room of `gap` empty. */
    Rect gap;    /* From where the baseline meets its left. */
} TextSizing;

/* Start from text_style_plain(). Colours are 0xAARRGGBB, not premultiplied. */
typedef struct TextStyle {
    const char *font; /* Names or families, with commas between; or NULL for the default. */
    double size;      /* In pixels. */
    uint32_t color, outline_color;
    double outline;
    int32_t width; /* To wrap at, or 0. */
    TextAlign align;
    bool bold, italic;
    double spacing;        /* From line to line, as a multiple of what the fonts ask for. */
    const char *language;  /* Such as "zh-TW", or NULL. */
    const TextSpan *spans; /* In order, and not overlapping. */
    int32_t span_count;
    const TextSizing *sizings; /* Only the engine gives these, so they are not checked. */
    int32_t sizing_count;
    const struct FontDef *fonts; /* A game's, whose names `font` may use. They are added when first seen. */
    int32_t font_count;
    Rect part; /* Unless it is empty, its picture is of just this. */
} TextStyle;

static inline TextStyle text_style_plain(void) {
    return (TextStyle){.size = 16, .color = 0xffffffff, .outline_color = 0xff000000, .spacing = 1};
}

/* Places are from the top left of the text's box, which is as wide as it wraps at, or as its widest line. */
typedef struct TextLine {
    int32_t start, length; /* In bytes, without the line's end. */
    Rect area;
    int32_t baseline;
    int32_t right_to_left;
} TextLine;

typedef struct TextMetrics {
    Size size;    /* The widest line, and all of them. */
    Rect picture; /* The box, with whatever ink lies outside it. Never empty. */
    const TextLine *lines;
    int32_t line_count; /* At least 1. */
} TextMetrics;

#endif
