/* Reading the file of an image. These touch no library, so any thread may call them. */
#ifndef RESOURCE_IMAGE_FILE_H
#define RESOURCE_IMAGE_FILE_H

#include "model/image_def.h"
#include "picture/picture.h"

/* A new picture of an IMAGE_FILE or an IMAGE_STAND_IN: keyed, and compressed if it asks to be. */
Picture *image_file_open(const ImageDef *def, Error *error);

/* A cut-out's mask. */
Bitmap *image_file_new_mask(const ImageDef *def, Error *error);
void image_file_free_mask(Bitmap *mask);

/* Reads the file, whatever it is for, and keeps nothing. */
bool image_file_check(const ImageDef *def, Error *error);

#endif
