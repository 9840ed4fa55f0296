/* Drawing on a picture of any writable kind. Every operation sees a canvas, however the pixels are kept. */
#ifndef PICTURE_EDIT_H
#define PICTURE_EDIT_H

#include "picture/picture.h"

typedef struct Edit {
    Rect area; /* Holds all that it may change. */
    /* Called once for each band of the area. False when memory runs out. */
    bool (*paint)(const Canvas *canvas, const void *context);
    const void *context;
    const Kernels *kernels;
    bool indices; /* On a paletted picture, each pixel of the canvas is OPAQUE_BLACK plus an index. */
    bool whole;   /* There must be only one band. */
} Edit;

/* Whether it can be drawn on now. This prepares it, if it has no pixels ready. */
bool picture_check_writable(Picture *picture, Error *error);

/* What may be drawn on: all of it, unless it has a clip rectangle. */
Rect picture_clip(const Picture *picture);

/* Paints inside the clip rectangle, and tells of the change. A paletted picture takes the nearest colours. A
 * cut-out's mask is seen as white on black. */
bool picture_edit(Picture *picture, Edit edit, Error *error);

/* For the kinds that do not keep a canvas. A writer gives the area that it has changed. */
typedef void BandReader(const Picture *picture, const Edit *edit, const Canvas *band);
typedef Rect BandWriter(Picture *picture, const Edit *edit, const Canvas *band);
bool edit_in_bands(Picture *picture, const Edit *edit, BandReader *read, BandWriter *write, Rect *changed,
                   Error *error);

#endif
