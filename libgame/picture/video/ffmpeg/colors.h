/* A decoded frame into pixels. */
#ifndef PICTURE_VIDEO_FFMPEG_COLORS_H
#define PICTURE_VIDEO_FFMPEG_COLORS_H

#include <libavutil/frame.h>

#include "base/geometry.h"

/* Zeroed is ready. */
typedef struct Colors {
    struct SwsContext *scaler;
    AVFrame *scaled;
} Colors;

/* To 0xAARRGGBB with straight alpha, the same on any machine. A frame of another size is stretched. */
bool colors_convert(Colors *colors, const AVFrame *frame, Size size, uint32_t *pixels);
void colors_free(Colors *colors);

#endif
