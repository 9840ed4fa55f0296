/* A video's sound, by its position. */
#ifndef PICTURE_VIDEO_FFMPEG_SAMPLES_H
#define PICTURE_VIDEO_FFMPEG_SAMPLES_H

#include "picture/video/decoder.h"

Samples *samples_open(const VideoInput *input, int32_t rate);
void samples_read(Samples *samples, int64_t position, float *pairs, int32_t count);
void samples_close(Samples *samples);

#endif
