#include "picture/video/soundtrack.h"

#include <stdlib.h>

#include "picture/video/decoder.h"

typedef struct Soundtrack {
    Source source;
    const VideoModule *module;
    Stream *stream;
    Samples *samples;
} Soundtrack;

static int32_t read_track(Source *source, int64_t position, Stereo *frames, int32_t count, bool wait) {
    const Soundtrack *track = (Soundtrack *)source;
    if (wait) track->module->samples_read(track->samples, position, (float *)frames, count);
    return wait ? count : 0;
}

static void close_track(Source *source) {
    Soundtrack *track = (Soundtrack *)source;
    track->module->samples_close(track->samples);
    stream_release(track->stream);
    free(track);
}

Source *soundtrack_open(Stream *stream, int64_t length, int64_t first, Error *error) {
    static const SourceKind kind = {read_track, close_track};
    const VideoModule *module = module_load("video", "play a video's sound", error);
    if (!module) return NULL;
    VideoInput input = {stream_read, stream, stream_size(stream)};
    Soundtrack *track = malloc(sizeof *track);
    Samples *samples = track ? module->samples_open(&input, SOUND_RATE) : NULL;
    if (!samples) {
        free(track);
        return (void)FAIL_MEMORY(error), NULL;
    }
    *track = (Soundtrack){
        {&kind, max64(frames_of_microseconds(length), 1)}, module, stream_retain(stream), samples};
    return source_buffered(&track->source, frames_of_microseconds(first), error);
}
