/* The character that walks about a map which brings none of its own. */
#ifndef RESOURCE_STAND_IN_H
#define RESOURCE_STAND_IN_H

#include "picture/bitmap.h"

/* Draws the sheet that model/image_def.h describes. */
bool stand_in_draw(Bitmap *bitmap, Error *error);

#endif
