/* What the files of the paletted kind share. */
#ifndef PICTURE_KINDS_PALETTED_H
#define PICTURE_KINDS_PALETTED_H

#include "picture/kinds/kinds.h"

/* Where each index is used. It is made when a colour first changes. */
typedef struct Usage Usage;

typedef struct Indices {
    Memory *memory;
    int32_t sharers;
    Usage *usage; /* To free(). */
} Indices;

typedef struct Paletted {
    Picture picture;
    Bitmap bitmap; /* Its data are those of `indices`. */
    Indices *indices;
    int32_t hole; /* A pixel that is not opaque, if any is. */
    uint32_t premultiplied[PALETTE_COLORS];
} Paletted;

/* NULL unless that is what holds the picture's pixels. */
Paletted *paletted_of(const Picture *picture);

/* Sets `opaque` after a change to that area. */
void paletted_find_opaque(Paletted *paletted, Rect area);

void usage_update(Usage *usage, const Bitmap *bitmap, Rect area);

/* Finds the nearest colour of a palette, the lowest index among equals, and remembers recent answers. */
enum { MATCHER_BITS = 10 };
typedef struct Matcher {
    const uint32_t *palette;
    int32_t searches;
    int32_t order[PALETTE_COLORS]; /* After a few: each colour's sum of channels above its index, sorted. */
    uint32_t colors[1 << MATCHER_BITS];
    uint8_t indices[1 << MATCHER_BITS];
} Matcher;

/* Colours are premultiplied. */
void matcher_start(Matcher *matcher, const uint32_t *palette);
uint8_t matcher_find(Matcher *matcher, uint32_t color);

#endif
