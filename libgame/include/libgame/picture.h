/* Picture pages: pixels in memory, whatever form they are kept in. */
#ifndef LIBGAME_PICTURE_H
#define LIBGAME_PICTURE_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a picture keeps its pixels. */
enum {
    GM_PICTURE_DIRECT = 1,   /* Four bytes a pixel. */
    GM_PICTURE_PALETTED = 2, /* One byte a pixel, and up to 256 colours. */
    GM_PICTURE_CUTOUT = 3    /* One bit a pixel, over another picture. */
};

/* How to make a picture from pixels in memory. Colours are four bytes, R G B A, not premultiplied. */
typedef struct gm_picture_desc {
    size_t size;            /* Set by the init call. */
    int32_t width, height;  /* In pixels. */
    const uint8_t *pixels;  /* Rows from the top, of colours or a palette's indices. NULL is all zeros. */
    size_t stride;          /* Bytes from one row to the next. Default: no gap. */
    const uint8_t *palette; /* Colours, which make the picture paletted. Default: none. */
    int32_t palette_count;  /* From 1 to 256. An index past it is opaque black. */
} gm_picture_desc;

/* What a picture is. */
typedef struct gm_picture_info {
    int32_t kind;          /* A GM_PICTURE_ constant. */
    int32_t width, height; /* In pixels. */
    int32_t opaque;        /* 1 if nothing can show through it. */
    uint64_t bytes;        /* The memory that its own pixels take. */
} gm_picture_info;

/* Fills in the defaults. */
void gm_picture_desc_init(gm_picture_desc *desc, size_t size);

/* Makes a direct or paletted picture. */
gm_status gm_picture_create(gm_engine *engine, const gm_picture_desc *desc, gm_handle *picture);

/* Reads a PNG or BMP file. One of 256 colours or fewer a pixel stays paletted. */
gm_status gm_picture_load(gm_engine *engine, const char *path, gm_handle *picture);

/* Makes a cut-out: the pixels of `from` under the white of `mask`, whose top left lies at x, y. It stores
 * only a bit a pixel, and keeps `from` alive for as long as it needs it. */
gm_status gm_picture_cut(gm_engine *engine, gm_handle from, gm_handle mask, int32_t x, int32_t y,
                         gm_handle *picture);

/* Describes a picture. `size` is sizeof *info. */
gm_status gm_picture_get_info(gm_engine *engine, gm_handle picture, gm_picture_info *info, size_t size);

/* Copies a picture out as rows of R G B A, not premultiplied. `size` is the room at `pixels`, and must be
 * at least width * height * 4. */
gm_status gm_picture_read(gm_engine *engine, gm_handle picture, uint8_t *pixels, size_t size);

/* Writes a picture as a PNG file. After a failure, an older file of that name is whole. */
gm_status gm_picture_save(gm_engine *engine, gm_handle picture, const char *path);

#ifdef __cplusplus
}
#endif

#endif
