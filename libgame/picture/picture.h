/* Picture pages: one interface to anything that can be drawn, and a kind behind it for each way to keep the
 * pixels. A picture is counted, and goes with its last owner. Any number of threads may draw it at once. */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "picture/bitmap.h"
#include "picture/canvas.h"

typedef struct Picture Picture;

typedef enum PictureForm { PICTURE_DIRECT = 1, PICTURE_PALETTED, PICTURE_CUTOUT } PictureForm;

typedef struct PictureKind {
    PictureForm form;
    /* Draws over all of the canvas, whose area is in the picture's own pixels and lies inside it. */
    void (*draw)(const Picture *picture, const Canvas *canvas);
    /* Optional: the pixels as a file would hold them, where the kind keeps them so. */
    const Bitmap *(*bitmap)(const Picture *picture);
    /* Frees what it owns besides itself. */
    void (*finish)(Picture *picture);
} PictureKind;

/* Each kind's own struct begins with this. */
struct Picture {
    const PictureKind *kind;
    int32_t owners;
    int32_t nesting; /* How many pictures deep its drawing goes. */
    Size size;
    bool opaque;
    size_t bytes;
};

enum { NO_KEY = -1, MAX_PICTURE_NESTING = 32 };

/* Takes over a bitmap, even if it fails. Pixels of the colour `key`, 0xRRGGBB or NO_KEY, become clear. */
Picture *picture_from_bitmap(Bitmap *bitmap, int32_t key, Error *error);

/* A direct picture that is all clear, and a canvas over it to give it its first pixels. */
Picture *picture_blank(Size size, const Kernels *kernels, Canvas *canvas, Error *error);

/* Call it when those are drawn. */
void picture_blank_done(Picture *picture);

/* The pixels of `from` under the white of a mask, whose top left lies at `at`. */
Picture *picture_cut(Picture *from, const Bitmap *mask, Point at, Error *error);

Picture *picture_retain(Picture *picture);
void picture_release(Picture *picture);

/* Draws the part `source`, which lies inside the picture, with its top left at `at`. */
void picture_draw(const Picture *picture, Rect source, const Canvas *canvas, Point at);

/* Copies it out, with straight alpha. */
bool picture_to_bitmap(const Picture *picture, Bitmap *bitmap, Error *error);

#endif
