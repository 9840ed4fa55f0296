/* Walk cells, read from a picture. */
#ifndef RESOURCE_WALK_PICTURE_H
#define RESOURCE_WALK_PICTURE_H

#include "load/load.h"

/* What the loader is given, so that it need know nothing of pixels. */
extern const PictureReader picture_reader;

#endif
