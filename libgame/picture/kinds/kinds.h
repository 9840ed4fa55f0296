/* The kinds that keep pixels of their own. */
#ifndef PICTURE_KINDS_KINDS_H
#define PICTURE_KINDS_KINDS_H

#include "picture/memory.h"
#include "picture/picture.h"

enum { PALETTE_COLORS = 256 };

/* Each takes the bitmap's data, and gives NULL when memory runs out. */
Picture *direct_create(Bitmap *bitmap, int32_t key);
Picture *paletted_create(Bitmap *bitmap, int32_t key);

/* A new picture with the pixels that another has now, which are packed until it is prepared. The other is not
 * kept or released. */
Picture *picture_compress(Picture *picture, Error *error);

/* Drops what can be made again, and tells whether there was any. Prepare it before it is next drawn. */
bool picture_unload(Picture *picture);

/* A new picture with the same indices and a palette of its own. The indices are copied only when either is
 * drawn on. The other may be compressed, and is not kept or released. One with no palette is an error. */
Picture *paletted_share(Picture *picture, Error *error);

/* The 256 colours of a prepared picture, with straight alpha; NULL if it is not paletted. */
const uint32_t *paletted_colors(const Picture *picture);

/* These damage only where the colours are used, and do nothing to a picture with no palette. Cycling moves
 * each colour `steps` up, around the range. The range lies inside the palette. */
void paletted_set_colors(Picture *picture, int32_t first, int32_t count, const uint32_t *colors);
void paletted_cycle(Picture *picture, int32_t first, int32_t count, int32_t steps);

/* Where the pixels lie, for one who writes them and then tells where. NULL when memory runs out. */
Memory *direct_memory(const Picture *picture);
Memory *paletted_memory(Picture *picture);
void direct_moved(Picture *picture); /* Its memory has other bytes. */
void direct_changed(Picture *picture, Rect area);
void paletted_changed(Picture *picture, Rect area);

/* A cut-out's mask, with the index 255 where it is set and 0 elsewhere. */
bool cutout_mask(const Picture *picture, Bitmap *mask, Error *error);

/* Another cut-out at the same place of the same picture. */
Picture *cutout_with_mask(const Picture *picture, const Bitmap *mask, Error *error);

static inline uint32_t pixel_keyed(uint32_t pixel, int32_t key) {
    return (int32_t)(pixel & 0xffffff) == key ? 0 : pixel;
}

#endif
