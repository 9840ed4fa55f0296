/* A video's frames, by their time. */
#ifndef PICTURE_VIDEO_FFMPEG_FRAMES_H
#define PICTURE_VIDEO_FFMPEG_FRAMES_H

#include "picture/video/ffmpeg/colors.h"
#include "picture/video/ffmpeg/container.h"

typedef struct Good {
    AVFrame *frame;
    int64_t start; /* INT64_MAX if there is no such frame. */
    bool after_damage;
} Good;

struct Frames {
    Container container;
    VideoFacts facts;
    AVCodecContext *decoder; /* NULL until the first frame has been decoded. */
    Colors colors;
    int64_t origin; /* Of the first frame, in the file's microseconds. */
    Good now, next; /* Only the next tells how long a frame lasts. */
    bool wants_key_packet, wants_key_frame, draining, at_end;
};

Frames *frames_open(const VideoInput *input, const VideoFacts *facts);
void frames_close(Frames *frames);

/* Opens the file afresh, and decodes its first good frame. */
bool frames_rewind(Frames *frames, Error *error);

bool frames_read(Frames *frames, int64_t time, uint32_t *pixels, VideoSpan *span, Error *error);

/* Whether the decoder tells a key frame from the data, and so need not believe the container. */
bool codec_knows_keys(enum AVCodecID codec);

/* measure.c */
bool measure(const VideoInput *input, VideoFacts *facts, Error *error);

#endif
