/* What the module libgame-video does for the library. It starts no thread, and what it opens is used by one
 * at a time. Times are microseconds from the first frame. */
#ifndef PICTURE_VIDEO_DECODER_H
#define PICTURE_VIDEO_DECODER_H

#include "base/geometry.h"
#include "base/module.h"
#include "files/stream.h"

enum { MAX_VIDEO_SIDE = 16384, MAX_VIDEO_PIXELS = 1 << 25, MAX_VIDEO_HOURS = 1000 };

/* All that the module can read. */
typedef struct VideoInput {
    int64_t (*read)(const Stream *stream, int64_t offset, void *bytes, size_t size, Error *error);
    const Stream *stream;
    int64_t size;
} VideoInput;

typedef struct VideoFacts {
    Size size;
    int64_t frames, length;
    bool has_sound, cut_short;
    bool can_jump; /* Whether decoding from a key frame gives what decoding from the start does. */
    int idct;      /* FFmpeg's number for the exact transform that suits it. */
} VideoFacts;

/* The time for which a frame is shown. A damaged stretch shows the last good frame before it. */
typedef struct VideoSpan {
    int64_t start, end;
    bool damaged;
} VideoSpan;

typedef struct Frames Frames;
typedef struct Samples Samples;

/* Its errors do not name the stream. */
typedef struct VideoModule {
    ModuleHead head;
    bool (*measure)(const VideoInput *input, VideoFacts *facts, Error *error);

    /* Opening reads nothing, and fails only for lack of memory. Reading is fastest in order. */
    Frames *(*frames_open)(const VideoInput *input, const VideoFacts *facts);
    bool (*frames_read)(Frames *frames, int64_t time, uint32_t *pixels, VideoSpan *span, Error *error);
    void (*frames_close)(Frames *frames);

    /* In stereo, `rate` a second, and counted from the first frame. What is missing or damaged is silence. */
    Samples *(*samples_open)(const VideoInput *input, int32_t rate);
    void (*samples_read)(Samples *samples, int64_t position, float *pairs, int32_t count);
    void (*samples_close)(Samples *samples);
} VideoModule;

#endif
