/* A video's sound, as a source for a voice. */
#ifndef PICTURE_VIDEO_SOUNDTRACK_H
#define PICTURE_VIDEO_SOUNDTRACK_H

#include "files/stream.h"
#include "sound/source.h"

/* It retains the stream, is as long as the pictures, and decodes ahead from `first`; both in microseconds. */
Source *soundtrack_open(Stream *stream, int64_t length, int64_t first, Error *error);

#endif
