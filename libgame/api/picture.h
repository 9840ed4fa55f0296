/* Pictures that a host holds. */
#ifndef API_PICTURE_H
#define API_PICTURE_H

#include "api/engine.h"

/* Takes over a picture, even if it fails, and gives it a handle. NULL passes on the error that it came of. */
bool picture_hand_over(gm_engine *engine, Picture *picture, gm_handle *handle);

/* Takes over a picture in the same way, and writes it to a file whose name ends in .png. */
bool picture_save_and_release(Picture *picture, const char *path, Error *error);

bool picture_check_output(const char *path, Error *error);
bool bitmap_find_and_load(const char *written, Bitmap *bitmap, Error *error);
bool bitmap_save_and_free(Bitmap *bitmap, const char *path, Error *error);

#endif
