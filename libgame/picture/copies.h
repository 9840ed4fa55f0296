/* New pictures from the pixels that a prepared one has now. A part lies inside it. */
#ifndef PICTURE_COPIES_H
#define PICTURE_COPIES_H

#include "picture/picture.h"

typedef enum Stretch { STRETCH_NONE, STRETCH_NEAREST, STRETCH_SMOOTH } Stretch;

/* The form is direct, paletted or compressed; or a cut-out, for all of one. */
Picture *picture_copy(Picture *picture, Rect part, PictureForm form, const Kernels *kernels, Error *error);

/* One of the same kind, which is direct, paletted, a cut-out or compressed. */
Picture *picture_resized(const Picture *picture, Size size, Stretch stretch, const Kernels *kernels,
                         Error *error);

#endif
