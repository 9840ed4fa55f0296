/* Picture files. The format is told from the content, not the name. Errors name the file. */
#ifndef PICTURE_CODECS_CODECS_H
#define PICTURE_CODECS_CODECS_H

#include "files/game_files.h"
#include "picture/reels/reel.h"

/* Opens an animation or a video, or gives NULL for a format that has only stills. A frame's side may be
 * longer than a picture's can; the second refuses that. */
bool reel_open(Stream *stream, Reel **reel, Error *error);
bool reel_open_fitting(Stream *stream, Reel **reel, Error *error);

/* Copies out the first frame, and closes the reel even if it fails. */
bool bitmap_from_reel(Reel *reel, Bitmap *bitmap, Error *error);

/* These decode no pixels. */
bool bitmap_measure(Stream *stream, Size *size, Error *error);
bool bitmap_measure_file(Files *files, const char *path, Size *size, Error *error);

/* These give the smallest format that loses nothing, with 16-bit channels cut to 8 and no gamma applied. Of
 * an animation they give the first frame. */
bool bitmap_read(Stream *stream, Bitmap *bitmap, Error *error);
bool bitmap_load(Files *files, const char *path, Bitmap *bitmap, Error *error);

/* Gives a PNG or a BMP in the form that decodes fastest, unless that is much larger. Any other stream is
 * given back, retained. */
Stream *bitmap_quicken(Stream *stream, Error *error);

bool bitmap_encode_png(const Bitmap *bitmap, Bytes *file, Error *error);

/* Writes a PNG, replacing the file in one step. */
bool bitmap_save_png(const Bitmap *bitmap, const char *path, Error *error);

#endif
