/* Pictures that are others laid over each other. They have no pixels of their own, and follow every change.
 */
#ifndef PICTURE_KINDS_COMPOSED_H
#define PICTURE_KINDS_COMPOSED_H

#include "picture/picture.h"

typedef struct Layer {
    Picture *picture;
    Rect source; /* It lies inside the picture. */
    Point at;    /* Of the source's top left. */
} Layer;

/* The first is at the back. What reaches past `size` is cut off. One layer makes a part of a picture. */
Picture *picture_compose(Size size, const Layer *layers, int32_t count, Error *error);

#endif
