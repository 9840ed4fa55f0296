/* The images that a map makes for its objects: IMAGE_TILE, IMAGE_LABEL and IMAGE_SHAPE. */
#ifndef RESOURCE_MAP_ART_H
#define RESOURCE_MAP_ART_H

#include "resource/cels.h"

/* The image as it is `time` microseconds into its animation. `due` gets how many more it stays so. */
bool map_art_cel(Request *request, int32_t image, int64_t time, int64_t *due, Cel *cel, Error *error);

#endif
