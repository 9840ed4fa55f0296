/* Pictures that a host holds. */
#ifndef API_PICTURE_H
#define API_PICTURE_H

#include "api/engine.h"

/* Takes over a picture, even if it fails, and gives it a handle. NULL passes on the error that it came of. */
bool picture_hand_over(gm_engine *engine, Picture *picture, gm_handle *handle);

/* The picture that a handle names, prepared; or NULL after an error. A host's code may run in it, so any
 * other picture that was looked up before must have been retained. */
Picture *picture_need_ready(gm_engine *engine, gm_handle handle);

/* NULL stands for all of the picture. The second refuses one that is empty or reaches outside it. */
bool take_area(const gm_rect *given, const Picture *picture, Rect *area, Error *error);
bool take_part(const gm_rect *given, const Picture *picture, Rect *area, Error *error);
bool need_whole(int32_t value, int32_t least, int32_t most, const char *what, Error *error);
bool need_real(double value, double least, double most, const char *what, Error *error);
bool need_place(int32_t x, int32_t y, Error *error);

static inline gm_rect rect_for_host(Rect rect) {
    return rect_is_empty(rect) ? (gm_rect){0} : (gm_rect){rect.x, rect.y, rect.w, rect.h};
}

/* Takes over a picture in the same way, and writes it to a file whose name ends in .png. */
bool picture_save_and_release(Picture *picture, const char *path, Error *error);

bool picture_check_output(const char *path, Error *error);
bool bitmap_find_and_load(const char *written, Bitmap *bitmap, Error *error);
bool bitmap_save_and_free(Bitmap *bitmap, const char *path, Error *error);

#endif
