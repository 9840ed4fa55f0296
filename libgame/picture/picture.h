/* Picture pages: one interface to anything that can be drawn, and a kind behind it for each way to keep the
 * pixels. A picture is counted, and goes with its last owner. Any number of threads may draw it at once. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "picture/bitmap.h"
#include "picture/canvas.h"

typedef struct Picture Picture;
struct Edit;

typedef enum PictureForm {
    PICTURE_DIRECT = 1,
    PICTURE_PALETTED,
    PICTURE_CUTOUT,
    PICTURE_COMPRESSED,
    PICTURE_COMPOSED, /* Those with a look too. */
    PICTURE_ANIMATED,
    PICTURE_HOSTS,
} PictureForm;

/* Told whenever a picture changes. Its owner keeps the picture alive, and stops watching before it lets go.
 */
typedef struct Watcher Watcher;
struct Watcher {
    void (*changed)(Watcher *watcher, Rect area);
    void *owner;
    Watcher *next, *previous;
};

enum { CHANGES_KEPT = 8 };

typedef struct PictureKind {
    PictureForm form;
    /* Draws over all of the canvas, whose area is in the picture's own pixels and lies inside it. */
    void (*draw)(const Picture *picture, const Canvas *canvas);
    /* Optional: the pixels as a file would hold them, where the kind keeps them so. */
    const Bitmap *(*bitmap)(const Picture *picture);
    /* Frees what it owns besides itself. */
    void (*finish)(Picture *picture);
    /* Optional: gets it, and all that it shows, ready to be drawn. See picture_prepare(). */
    bool (*prepare)(Picture *picture, Error *error);
    /* Optional: drops what can be made again. See picture_unload(). */
    bool (*unload)(Picture *picture);
    /* Optional: the picture that holds its pixels once it is prepared, and whose changes it follows. */
    Picture *(*inner)(const Picture *picture);
    /* Optional: draws on it, and tells of the change. See picture_edit(). */
    bool (*edit)(Picture *picture, const struct Edit *edit, Error *error);
} PictureKind;

/* Each kind's own struct begins with this. */
struct Picture {
    const PictureKind *kind;
    int32_t owners;
    int32_t nesting; /* How many pictures deep its drawing goes. */
    int32_t layers;  /* How many its drawing meets, at any depth. */
    Size size;
    bool opaque;
    size_t bytes;

    uint64_t revision;          /* How often its pixels have changed. */
    Rect changes[CHANGES_KEPT]; /* The last ones, each at its revision before, modulo. */
    Watcher *watchers;          /* While there are any, its size cannot change. */

    /* For the host that draws on it. */
    Rect clip;
    bool clipped;
    struct gm_memory *locked; /* What it has been given to write to. */
};

enum { NO_KEY = -1, MAX_PICTURE_NESTING = 32, MAX_PICTURE_LAYERS = 65536 };

/* Takes over a bitmap, even if it fails. Pixels of the colour `key`, 0xRRGGBB or NO_KEY, become clear. */
Picture *picture_from_bitmap(Bitmap *bitmap, int32_t key, Error *error);

/* A direct picture that is all clear, and a canvas over it to give it its first pixels. */
Picture *picture_blank(Size size, const Kernels *kernels, Canvas *canvas, Error *error);

/* Call it when those are drawn. */
void picture_blank_done(Picture *picture);

/* The pixels of `from` under the white of a mask, whose top left lies at `at`. */
Picture *picture_cut(Picture *from, const Bitmap *mask, Point at, Error *error);

/* Drawing cannot fail, and may be on any thread; so this comes first, on the engine's. It unpacks what is
 * compressed, and has a host draw what is the host's. It is cheap when there is nothing to do. */
static inline bool picture_prepare(Picture *picture, Error *error) {
    return !picture->kind->prepare || picture->kind->prepare(picture, error);
}

/* What holds a prepared picture's pixels: itself, unless it is compressed or a host's. */
Picture *picture_inner(const Picture *picture);

/* Whatever changes pixels says so, having set `opaque`. */
void picture_changed(Picture *picture, Rect area);

/* Gives up to CHANGES_KEPT rectangles that hold all that has changed since a revision. */
int32_t picture_changes_since(const Picture *picture, uint64_t revision, Rect *areas);

void picture_watch(Picture *picture, Watcher *watcher);
void picture_unwatch(Picture *picture, Watcher *watcher);

Picture *picture_retain(Picture *picture);
void picture_release(Picture *picture);

/* Draws the part `source`, which lies inside the picture, with its top left at `at`. */
void picture_draw(const Picture *picture, Rect source, const Canvas *canvas, Point at);

/* A direct copy of a part, which lies inside a prepared picture. */
Picture *picture_flatten(const Picture *picture, Rect source, const Kernels *kernels, Error *error);

/* Copies a prepared picture out, with straight alpha. */
bool picture_to_bitmap(const Picture *picture, Bitmap *bitmap, Error *error);

#endif
