/* Where a caret can stand in a text that has been laid out. Offsets are in bytes, and places are from the top
 * left of the text's box. */
#ifndef TEXT_CARETS_H
#define TEXT_CARETS_H

#include "text/style.h"

enum {
    GRAPHEME_RIGHT_TO_LEFT = 1,
    GRAPHEME_BOUNDARY = 2,  /* A word, or something between words, starts here. */
    GRAPHEME_WORDY = 4,     /* It is no space or punctuation. */
    GRAPHEME_PIECEMEAL = 8, /* Its writers expect Backspace to take one of its characters at a time. */
};

/* What a reader takes for one character. */
typedef struct Grapheme {
    int32_t start, end, line, left, right;
    uint32_t flags;
} Grapheme;

/* The graphemes are in the text's order. */
typedef struct TextMap {
    const TextMetrics *metrics;
    const Grapheme *graphemes;
    int32_t count;
} TextMap;

/* Where a line wraps or the direction changes, one offset has two places. */
typedef struct Caret {
    int32_t offset;
    bool trailing; /* It stands by the grapheme before it, and not by the one after. */
} Caret;

/* The index of the one that holds an offset; at the end, the count. */
static inline int32_t text_map_find(const TextMap *map, int32_t offset) {
    int32_t low = 0, high = map->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (map->graphemes[middle].end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const TextLine *text_map_line(const TextMap *map, Caret caret);

/* It has no width. */
Rect text_map_place(const TextMap *map, Caret caret);

/* The nearest caret. `under`, if given, gets the offset of the grapheme that it was found by. */
Caret text_map_hit(const TextMap *map, Point point, int32_t *under);

/* One step to the left or the right, as it is seen. False if the text ends that way. */
bool text_map_step(const TextMap *map, Caret *caret, bool right);

/* The word, or the gap, that holds an offset. */
void text_map_word(const TextMap *map, int32_t offset, int32_t *start, int32_t *end);

/* The next end of a word, or the last start of one; or else where the text ends. */
int32_t text_map_skip_word(const TextMap *map, int32_t offset, bool forward);

/* Gives the next of the rectangles that cover some text, and moves `start` past it. False after the last. */
bool text_map_cover(const TextMap *map, int32_t *start, int32_t end, Rect *area);

#endif
