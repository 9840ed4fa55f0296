#include "picture/video/video.h"

#include <stdlib.h>
#include <string.h>

#include "base/lookahead.h"
#include "picture/video/decoder.h"

/* The one that is shown, and those decoded ahead. */
enum { QUEUED_FRAMES = 4 };

typedef struct VideoFile {
    const VideoModule *module;
    Stream *stream;
    VideoFacts facts;
} VideoFile;

typedef struct VideoReel {
    Reel reel;
    VideoFile file;
    Frames *frames; /* The thread's, once that has started. */
    Lookahead *ahead;
} VideoReel;

typedef struct Decoded {
    bool has_pixels, damaged;
    Error error; /* If it has none. */
    uint32_t pixels[];
} Decoded;

static VideoInput video_input(const Stream *stream) {
    return (VideoInput){stream_read, stream, stream_size(stream)};
}

static bool name_error(const Stream *stream, Error *error) {
    return FAIL(error, error->kind, "%.700s: %.300s", stream_name(stream), error->message);
}

static void decode(void *context, int64_t time, Piece *piece) {
    const VideoReel *video = context;
    Decoded *decoded = piece->data;
    VideoSpan span;
    decoded->has_pixels =
        video->file.module->frames_read(video->frames, time, decoded->pixels, &span, &decoded->error);
    if (!decoded->has_pixels) span = (VideoSpan){time, video->file.facts.length, true};
    decoded->damaged = span.damaged;
    piece->start = span.start;
    piece->end = span.end;
}

static bool start(VideoReel *video, int64_t time, Error *error) {
    Reel *reel = &video->reel;
    VideoInput input = video_input(video->file.stream);
    if (!video->frames) video->frames = video->file.module->frames_open(&input, &video->file.facts);
    if (!video->frames) return FAIL_MEMORY(error);
    if (!reel->frame.data && !bitmap_create(&reel->frame, reel->info.size, BITMAP_DIRECT, error))
        return false;
    size_t bytes = sizeof(Decoded) + reel->frame.stride * (size_t)reel->info.size.h;
    LookaheadPlan plan = {decode, video, reel->info.length, time, QUEUED_FRAMES, bytes};
    video->ahead = lookahead_start(&plan, error);
    return video->ahead != NULL;
}

/* Gives the smallest rectangle that holds all that differed. */
static Rect copy_changes(Bitmap *frame, const uint32_t *from) {
    int32_t width = frame->size.w, left = width, right = 0, top = -1, bottom = 0;
    uint32_t *to = (uint32_t *)frame->data;
    for (int32_t y = 0; y < frame->size.h; y++, from += width, to += width) {
        if (memcmp(to, from, frame->stride) == 0) continue;
        int32_t first = 0, last = width;
        while (first < left && to[first] == from[first]) first++;
        while (last > right && to[last - 1] == from[last - 1]) last--;
        left = first, right = last, bottom = y + 1;
        if (top < 0) top = y;
        memcpy(to + left, from + left, (size_t)(right - left) * sizeof *to);
    }
    return top < 0 ? (Rect){0} : (Rect){left, top, right - left, bottom - top};
}

static bool seek(Reel *reel, int64_t time, Error *error) {
    VideoReel *video = (VideoReel *)reel;
    bool first = !video->ahead;
    time = clamp64(time, 0, reel->info.length - 1);
    reel->changed = (Rect){0};
    if (first && !start(video, time, error)) return name_error(video->file.stream, error);
    const Piece *piece = lookahead_get(video->ahead, time, true);
    const Decoded *decoded = piece->data;
    if (decoded->has_pixels && (first || piece->start != reel->start || piece->end != reel->end))
        reel->changed = copy_changes(&reel->frame, decoded->pixels);
    if (first) reel->changed = rect_of_size(reel->info.size);
    reel->start = piece->start;
    reel->end = piece->end;
    if (!decoded->damaged) return true;
    if (decoded->has_pixels)
        error_set(error, ERROR_DATA, "the video is damaged from %.3f to %.3f seconds",
                  (double)piece->start / MICROSECONDS, (double)piece->end / MICROSECONDS);
    else
        *error = decoded->error;
    return name_error(video->file.stream, error);
}

static void close_reel(Reel *reel) {
    VideoReel *video = (VideoReel *)reel;
    lookahead_stop(video->ahead);
    if (video->frames) video->file.module->frames_close(video->frames);
    bitmap_free(&reel->frame);
    stream_release(video->file.stream);
    free(video);
}

static Reel *clone_reel(const Reel *reel, Error *error);

static const ReelKind kind = {.seek = seek, .clone = clone_reel, .close = close_reel, .module = "video"};

static Reel *create(const VideoFile *file, Error *error) {
    VideoReel *video = malloc(sizeof *video);
    if (!video) return (void)FAIL_MEMORY(error), NULL;
    const VideoFacts *facts = &file->facts;
    ReelInfo info = {.size = facts->size,
                     .frames = facts->frames,
                     .length = facts->length,
                     .plays = 1,
                     .has_sound = facts->has_sound};
    *video = (VideoReel){.reel = {.kind = &kind, .info = info}, .file = *file};
    stream_retain(file->stream);
    if (facts->cut_short)
        error_set(&video->reel.damage, ERROR_DATA, "%.800s: the video is cut short after %.3f seconds",
                  stream_name(file->stream), (double)facts->length / MICROSECONDS);
    return &video->reel;
}

static Reel *clone_reel(const Reel *reel, Error *error) {
    return create(&((const VideoReel *)reel)->file, error);
}

Reel *video_reel_open(Stream *stream, Error *error) {
    VideoFile file = {.module = module_load("video", "read it as a video", error), .stream = stream};
    VideoInput input = video_input(stream);
    if (file.module && file.module->measure(&input, &file.facts, error)) return create(&file, error);
    name_error(stream, error);
    return NULL;
}
