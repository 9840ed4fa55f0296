/* Pictures that their maker draws when they are needed, and that keep what it drew. */
#ifndef PICTURE_KINDS_HOSTED_H
#define PICTURE_KINDS_HOSTED_H

#include "picture/picture.h"

typedef struct Artist Artist;
struct Artist {
    /* Called from picture_prepare(). After a failure it is asked again. */
    bool (*draw)(Artist *artist, Picture *picture, Rect area, Error *error);
    void (*finish)(Artist *artist);
    bool prompt; /* It draws before it returns, so the area is cleared for it and is the clip rectangle. */
};

/* Takes over the artist, unless it fails. */
Picture *picture_hosted(Size size, Artist *artist, Error *error);

/* The artist will be asked for that area. */
void hosted_invalidate(Picture *picture, Rect area);

#endif
