/* Drawing on pictures. Colours are 0xAARRGGBB, not premultiplied.
 *
 * A paletted picture takes the nearest colour that it has. On a cut-out it is the mask that is drawn on:
 * white shows the picture under it, and black hides it. A compressed picture is unpacked first. Composed and
 * animated pictures can only be drawn from. A source may be the picture that is drawn on, or one that shows
 * it. */
#ifndef LIBGAME_DRAW_H
#define LIBGAME_DRAW_H

#include <libgame/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How what is drawn meets what is there. */
enum {
    GM_BLEND_OVER = 0,    /* It lies over it, as its alpha says. */
    GM_BLEND_COPY = 1,    /* It replaces it, alpha and all. */
    GM_BLEND_ADD = 2,     /* It lightens it. */
    GM_BLEND_MULTIPLY = 3 /* It darkens it. */
};

/* How to draw one picture on another. The members from `key` on apply in their order. */
typedef struct gm_blit_desc {
    size_t size;             /* Set by the init call. */
    const gm_rect *area;     /* The part of the source to draw, which lies inside it. Default: all. */
    double x, y;             /* Where the pivot lands; with none, the top left before it is turned. */
    double pivot_x, pivot_y; /* From the part's top left. Default: NaN, to flip and turn about its middle. */
    int32_t key;             /* A colour 0xRRGGBB that is not drawn. Default: -1, for none. */
    int32_t ignores_alpha;   /* 1 takes every pixel as opaque. */
    int32_t tint;            /* 0xRRGGBB, by which colours are multiplied. Default: white. */
    double brightness;       /* From -1, black, to 1, white. */
    double opacity;          /* From 0 to 1, the default. */
    int32_t flip_x, flip_y;  /* 1 mirrors it. */
    double scale_x, scale_y; /* From 1/4096 to 4096. Default: 1. */
    double degrees;          /* Clockwise. */
    int32_t smooth;          /* 1 mixes neighbouring pixels, and 0 takes the nearest. */
    int32_t blend;           /* A GM_BLEND_ constant. */
    int32_t indices;         /* 1 copies indices as they are, between pictures whose palettes differ. */
} gm_blit_desc;

/* How to draw a shape. */
typedef struct gm_pen {
    size_t size;    /* Set by the init call. */
    uint32_t color; /* Default: opaque black. */
    int32_t index; /* On a paletted picture, an index to write in place of a colour. Default: -1, for none. */
    double width;  /* Of a line or an outline. With 0, the default, a shape is filled and a line is thin. */
    int32_t smooth; /* 1 softens the edges, unless there is an index. */
    int32_t blend;  /* A GM_BLEND_ constant. */
} gm_pen;

/* How to fill an area with a frame: its corners stay as they are, and its sides and middle are fitted. */
typedef struct gm_nine_slice {
    size_t size;                      /* Set by the init call. */
    int32_t left, top, right, bottom; /* How thick the source's borders are. */
    int32_t tiled;                    /* 1 repeats the sides and the middle, and 0 stretches them. */
} gm_nine_slice;

/* What becomes of a picture's pixels when its size changes. */
enum {
    GM_RESIZE_KEEP = 0,    /* They stay at the top left. What is new is clear, or index 0 if no colour is. */
    GM_RESIZE_NEAREST = 1, /* They are stretched, and each is the nearest. */
    GM_RESIZE_SMOOTH = 2   /* They are stretched and mixed. */
};

/* What the memory of a locked picture holds. */
enum {
    GM_PIXELS_COLORS = 1,  /* A uint32_t 0xAARRGGBB a pixel, premultiplied: no channel is above the alpha. */
    GM_PIXELS_INDICES = 2, /* A byte a pixel: an index of the palette. */
    GM_PIXELS_MASK = 3     /* A byte a pixel: from 128 up, the cut-out shows. It is a copy of the bits. */
};

/* The memory of a locked picture. */
typedef struct gm_memory gm_memory;

/* Direct access to a picture's pixels. */
typedef struct gm_pixels {
    uint8_t *bytes;        /* Rows from the top. */
    size_t stride;         /* Bytes from one row to the next. */
    int32_t width, height; /* In pixels. */
    int32_t format;        /* A GM_PIXELS_ constant. */
    gm_memory *memory;     /* For gm_memory_keep(). */
} gm_pixels;

/* Fills in the defaults. */
void gm_blit_desc_init(gm_blit_desc *desc, size_t size);

/* Fills in the defaults. */
void gm_pen_init(gm_pen *pen, size_t size);

/* Fills in the defaults. */
void gm_nine_slice_init(gm_nine_slice *slice, size_t size);

/* Holds all later drawing on a picture to an area. NULL lifts it. */
gm_status gm_picture_set_clip(gm_engine *engine, gm_handle picture, const gm_rect *area);

/* Draws `source` on `picture`. `desc` may be NULL, for the defaults. Between pictures of one palette, indices
 * are kept wherever the colours would be. */
gm_status gm_picture_blit(gm_engine *engine, gm_handle picture, gm_handle source, const gm_blit_desc *desc);

/* Sets every pixel of an area to a colour, alpha and all. Here and below, a NULL area is the whole picture.
 */
gm_status gm_picture_fill(gm_engine *engine, gm_handle picture, const gm_rect *area, uint32_t color);

/* Covers an area with copies of `source`, one of which has its top left x, y from the area's. */
gm_status gm_picture_tile(gm_engine *engine, gm_handle picture, const gm_rect *area, gm_handle source,
                          int32_t x, int32_t y);

/* Covers an area with a frame. In one too small for the borders, they are cut in proportion. */
gm_status gm_picture_nine_slice(gm_engine *engine, gm_handle picture, const gm_rect *area, gm_handle source,
                                const gm_nine_slice *slice);

/* Draws a rectangle. An outline lies inside the area, and is a whole number of pixels wide. */
gm_status gm_picture_rectangle(gm_engine *engine, gm_handle picture, const gm_rect *area, const gm_pen *pen);

/* Draws the ellipse that fits an area. An outline lies inside it. */
gm_status gm_picture_ellipse(gm_engine *engine, gm_handle picture, const gm_rect *area, const gm_pen *pen);

/* Draws a line through the middles of `count` pixels, given as x y pairs; 65,536 at most. */
gm_status gm_picture_line(gm_engine *engine, gm_handle picture, const double *points, int32_t count,
                          const gm_pen *pen);

/* Fills a polygon by the even-odd rule, with whole coordinates at the corners of pixels. With a pen that has
 * a width, it draws a closed line instead. */
gm_status gm_picture_polygon(gm_engine *engine, gm_handle picture, const double *points, int32_t count,
                             const gm_pen *pen);

/* Draws a rectangle with a rim `depth` pixels wide, which is `light` at the top and left and `shade` at the
 * bottom and right. A negative depth swaps those, so that it looks sunken. */
gm_status gm_picture_bevel(gm_engine *engine, gm_handle picture, const gm_rect *area, int32_t depth,
                           uint32_t face, uint32_t light, uint32_t shade);

/* Moves the pixels inside the clip rectangle. What they uncover stays as it was, or with `wrap` gets those
 * that left at the other side. */
gm_status gm_picture_scroll(gm_engine *engine, gm_handle picture, int32_t dx, int32_t dy, int32_t wrap);

/* Changes a picture's size, and lifts its clip. `how` is a GM_RESIZE_ constant. It is refused for a hosted
 * picture, and while a game or another picture shows this one. */
gm_status gm_picture_resize(gm_engine *engine, gm_handle picture, int32_t width, int32_t height, int32_t how);

/* Gives the colours of a paletted picture, or of a compressed one that is paletted inside. `count` gets 256,
 * or 0 if there is no palette. `colors` has room for 256. */
gm_status gm_picture_get_palette(gm_engine *engine, gm_handle picture, uint32_t *colors, int32_t *count);

/* Sets `count` colours from the index `first` on. Only the places where they are used count as changed. */
gm_status gm_picture_set_palette(gm_engine *engine, gm_handle picture, int32_t first, const uint32_t *colors,
                                 int32_t count);

/* Moves each of `count` colours from the index `first` on `steps` places up, around that range. */
gm_status gm_picture_cycle_palette(gm_engine *engine, gm_handle picture, int32_t first, int32_t count,
                                   int32_t steps);

/* Gives a picture's own memory, to read and write until it is unlocked or destroyed. Meanwhile it cannot be
 * drawn on, resized or locked again. `size` is sizeof *pixels. */
gm_status gm_picture_lock(gm_engine *engine, gm_handle picture, gm_pixels *pixels, size_t size);

/* Ends a lock. `changed` holds all that was written, and with NULL is the whole picture. Channels there that
 * are above their alpha are brought down to it. */
gm_status gm_picture_unlock(gm_engine *engine, gm_handle picture, const gm_rect *changed);

/* Keeps a lock's memory from being freed, even with its picture or engine, for a language whose arrays may
 * outlive those. What is written after the lock has ended may or may not be shown. */
void gm_memory_keep(gm_memory *memory);

/* Undoes one gm_memory_keep(), on any thread. NULL is allowed in both. */
void gm_memory_drop(gm_memory *memory);

#ifdef __cplusplus
}
#endif

#endif
