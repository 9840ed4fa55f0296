/* Picture files. The format is told from the content, not the name. Errors name the file. */
#ifndef PICTURE_CODECS_CODECS_H
#define PICTURE_CODECS_CODECS_H

#include "picture/bitmap.h"

/* Reads no more than the header. */
bool bitmap_measure_file(const char *path, Size *size, Error *error);

/* Gives the smallest format that loses nothing, with 16-bit channels cut to 8 and no gamma applied. */
bool bitmap_load(const char *path, Bitmap *bitmap, Error *error);

/* Writes a PNG, replacing the file in one step. */
bool bitmap_save_png(const Bitmap *bitmap, const char *path, Error *error);

#endif
