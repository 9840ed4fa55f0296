/* Picture pages: pixels in memory, whatever form they are kept in. */
#ifndef LIBGAME_PICTURE_H
#define LIBGAME_PICTURE_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a picture keeps its pixels. */
enum {
    GM_PICTURE_DIRECT = 1,     /* Four bytes a pixel. */
    GM_PICTURE_PALETTED = 2,   /* One byte a pixel, and up to 256 colours. */
    GM_PICTURE_CUTOUT = 3,     /* One bit a pixel, over another picture. */
    GM_PICTURE_COMPRESSED = 4, /* Packed until it is used, and then direct or paletted inside. */
    GM_PICTURE_COMPOSED = 5,   /* Other pictures, or a part of one. It cannot be drawn on. */
    GM_PICTURE_ANIMATED = 6,   /* An animation or a video. It cannot be drawn on. */
    GM_PICTURE_HOSTED = 7      /* Drawn by the host, when it is needed. */
};

/* A rectangle of whole pixels. Each number lies within 1,000,000 of zero, and no side is negative. */
typedef struct gm_rect {
    int32_t x, y;          /* Of its top left. */
    int32_t width, height; /* With either at 0, it is empty. */
} gm_rect;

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
    uint64_t revision;     /* It grows whenever its pixels change. */
    gm_rect clip;          /* What can be drawn on. */
    int32_t loaded;        /* 0 while it is compressed, hosted or spilled, with no pixels ready. */
    int32_t locked;        /* 1 between gm_picture_lock() and gm_picture_unlock(). */
} gm_picture_info;

/* Where to read a picture from. Give either a path or bytes. */
typedef struct gm_picture_source {
    size_t size;          /* Set by the init call. */
    const char *path;     /* A file. */
    const uint8_t *bytes; /* What a file would hold. */
    size_t byte_count;    /* How many `bytes` there are. */
    int64_t offset;       /* Where in either the picture begins. */
    int64_t length;       /* How many bytes it has. Default: -1, for all the rest. */
    int32_t key;          /* A colour 0xRRGGBB that becomes clear. Default: -1, for none. */
} gm_picture_source;

/* A layer of a composed picture. */
typedef struct gm_layer {
    gm_handle picture; /* What it shows. */
    int32_t x, y;      /* Where its top left lies. */
} gm_layer;

/* A kind of picture that the host draws. Its pictures keep a copy of this. */
typedef struct gm_picture_kind {
    size_t size; /* Set by the init call. */
    /* Draws `area` of `picture`, which has been cleared and is its clip rectangle. It runs on the thread that
     * uses the engine, inside the call that needs the pixels, and may call only what makes, draws on, reads
     * or destroys pictures. A status other than GM_OK fails that call. Default: none, and the host gets a
     * GM_EVENT_PAINT. */
    gm_status (*draw)(void *user, gm_handle picture, const gm_rect *area);
    /* Told when nothing uses a picture any more. It must not call the library. Default: none. */
    void (*release)(void *user);
} gm_picture_kind;

/* Fills in the defaults. */
void gm_picture_desc_init(gm_picture_desc *desc, size_t size);

/* Makes a direct or paletted picture. */
gm_status gm_picture_create(gm_engine *engine, const gm_picture_desc *desc, gm_handle *picture);

/* Reads a picture, an animation or a video, whose format is told from its content. A picture of 256 colours
 * or fewer a pixel stays paletted. */
gm_status gm_picture_load(gm_engine *engine, const char *path, gm_handle *picture);

/* Fills in the defaults. */
void gm_picture_source_init(gm_picture_source *source, size_t size);

/* Does as gm_picture_load(), from a part of a file or from memory. */
gm_status gm_picture_open(gm_engine *engine, const gm_picture_source *source, gm_handle *picture);

/* Makes a picture with the pixels that `from` has now in `area`, or with NULL in all of it. `kind` is
 * GM_PICTURE_DIRECT, GM_PICTURE_COMPRESSED or GM_PICTURE_PALETTED, which chooses a palette if there is none.
 * GM_DEFAULT keeps the kind where a copy can, and otherwise gives a direct picture. */
gm_status gm_picture_copy(gm_engine *engine, gm_handle from, const gm_rect *area, int32_t kind,
                          gm_handle *picture);

/* Makes a picture that shows a part of another, and follows its changes. It has no pixels of its own. */
gm_status gm_picture_part(gm_engine *engine, gm_handle from, const gm_rect *area, gm_handle *picture);

/* Makes a picture that shows others, the first at the back, and follows their changes. With a width and a
 * height of 0, it reaches as far right and down as they do. */
gm_status gm_picture_compose(gm_engine *engine, int32_t width, int32_t height, const gm_layer *layers,
                             int32_t count, gm_handle *picture);

/* Fills in the defaults. */
void gm_picture_kind_init(gm_picture_kind *kind, size_t size);

/* Makes a picture that the host is asked to draw when it is first needed, and again after
 * gm_picture_invalidate() or gm_picture_unload(). `kind` may be NULL, for the defaults; its functions get
 * `user`. After a failure neither is called. */
gm_status gm_picture_host(gm_engine *engine, const gm_picture_kind *kind, void *user, int32_t width,
                          int32_t height, gm_handle *picture);

/* Says that an area of a hosted picture, or with NULL all of it, must be drawn again before it is used. */
gm_status gm_picture_invalidate(gm_engine *engine, gm_handle picture, const gm_rect *area);

/* Frees the pixels that a picture can make again: a compressed one is packed, and a hosted one will be asked
 * for anew. It does nothing to one that has none, or is locked. */
gm_status gm_picture_unload(gm_engine *engine, gm_handle picture);

/* Gives a rectangle that holds every pixel that has changed since a revision; it is empty if none has. Only
 * the last 8 changes are remembered, and for an older revision it is the whole picture. */
gm_status gm_picture_get_changes(gm_engine *engine, gm_handle picture, uint64_t revision, gm_rect *area);

/* Makes a cut-out: the pixels of `from` under the white of `mask`, whose top left lies at x, y. It stores
 * only a bit a pixel, and keeps `from` alive for as long as it needs it. */
gm_status gm_picture_cut(gm_engine *engine, gm_handle from, gm_handle mask, int32_t x, int32_t y,
                         gm_handle *picture);

/* Describes a picture. `size` is sizeof *info. */
gm_status gm_picture_get_info(gm_engine *engine, gm_handle picture, gm_picture_info *info, size_t size);

/* Copies a picture out as rows of R G B A, not premultiplied. `size` is the room at `pixels`, and must be
 * at least width * height * 4. */
gm_status gm_picture_read(gm_engine *engine, gm_handle picture, uint8_t *pixels, size_t size);

/* Gives one pixel as 0xAARRGGBB, not premultiplied. */
gm_status gm_picture_get_pixel(gm_engine *engine, gm_handle picture, int32_t x, int32_t y, uint32_t *color);

/* Writes a picture as a PNG file. After a failure, an older file of that name is whole. */
gm_status gm_picture_save(gm_engine *engine, gm_handle picture, const char *path);

#ifdef __cplusplus
}
#endif

#endif
