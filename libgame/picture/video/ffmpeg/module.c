/* The module's table. FFmpeg has one log for the whole process, so each call marks its thread, and only what
 * is logged on a marked thread is dropped. */
#include <stdatomic.h>

#include "picture/video/ffmpeg/frames.h"
#include "picture/video/ffmpeg/samples.h"

static _Thread_local bool hushed;

static void log_for_host(void *context, int level, const char *format, va_list arguments) {
    if (!hushed) av_log_default_callback(context, level, format, arguments);
}

static void hush(void) {
    static atomic_bool filtered;
    if (!filtered) av_log_set_callback(log_for_host);
    filtered = true;
    hushed = true;
}

#define QUIETLY(call) (hush(), (call), hushed = false)

static bool quiet_measure(const VideoInput *input, VideoFacts *facts, Error *error) {
    bool ok;
    QUIETLY(ok = measure(input, facts, error));
    return ok;
}

static bool quiet_frames_read(Frames *frames, int64_t time, uint32_t *pixels, VideoSpan *span, Error *error) {
    bool ok;
    QUIETLY(ok = frames_read(frames, time, pixels, span, error));
    return ok;
}

static void quiet_frames_close(Frames *frames) {
    QUIETLY(frames_close(frames));
}

static void quiet_samples_read(Samples *samples, int64_t position, float *pairs, int32_t count) {
    QUIETLY(samples_read(samples, position, pairs, count));
}

static void quiet_samples_close(Samples *samples) {
    QUIETLY(samples_close(samples));
}

const VideoModule gm_module = {
    .head = {PACKAGE_VERSION},
    .measure = quiet_measure,
    .frames_open = frames_open,
    .frames_read = quiet_frames_read,
    .frames_close = quiet_frames_close,
    .samples_open = samples_open,
    .samples_read = quiet_samples_read,
    .samples_close = quiet_samples_close,
};
