/* What definitions take from pictures: sizes, lengths, frames and walk cells. */
#ifndef RESOURCE_WALK_PICTURE_H
#define RESOURCE_WALK_PICTURE_H

#include "load/load.h"
#include "picture/reels/reel.h"

/* It always reads the files. */
extern const PictureReader picture_reader;

/* The same for a picture that a host has in hand. */
void image_take_reel(ImageDef *image, const ReelInfo *info);
bool image_find_frames(ImageDef *image, const Bitmap *sheet, int32_t gap, Arena *arena, Error *error);

#endif
