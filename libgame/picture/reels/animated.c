/* A picture that is drawn straight from its reel's frame. */
#include "picture/reels/animated.h"

#include <stdlib.h>

#include "picture/codecs/codecs.h"
#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

enum { COLORS = 256, PIECE_WIDTH = 128, PIECE_HEIGHT = 16 };

typedef struct Animated {
    Picture picture;
    Reel *reel;
    Stream *stream;
    int32_t key;
    bool ready;              /* Whether a direct frame needs no keying or premultiplying. */
    uint32_t colors[COLORS]; /* An indexed frame's, which have had both. */
    Playback playback;
} Animated;

static const uint8_t *frame_row(const Bitmap *frame, int32_t y) {
    return frame->data + (size_t)y * frame->stride;
}

static const uint32_t *frame_at(const Bitmap *frame, int32_t x, int32_t y) {
    return (const uint32_t *)(const void *)frame_row(frame, y) + x;
}

/* Sets the canvas to the frame's pixels, as they are drawn. */
static void expand(const Animated *animated, const Canvas *canvas) {
    const Bitmap *frame = &animated->reel->frame;
    Rect area = canvas->area;
    if (frame->format == BITMAP_INDEXED) {
        canvas->kernels->expand(canvas->pixels, canvas->stride, frame_row(frame, area.y) + area.x,
                                (ptrdiff_t)frame->stride, canvas_size(canvas), animated->colors);
        return;
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint32_t *from = frame_at(frame, area.x, y);
        uint32_t *to = canvas_at(canvas, area.x, y);
        for (int32_t x = 0; x < area.w; x++) to[x] = pixel_premultiply(pixel_keyed(from[x], animated->key));
    }
}

static void draw(const Picture *picture, const Canvas *canvas) {
    const Animated *animated = (const Animated *)picture;
    const Bitmap *frame = &animated->reel->frame;
    Rect area = canvas->area;
    if (frame->format == BITMAP_DIRECT && animated->ready) {
        Blit *blit = picture->opaque ? canvas->kernels->copy : canvas->kernels->blend;
        blit(canvas->pixels, canvas->stride, frame_at(frame, area.x, area.y),
             (ptrdiff_t)(frame->stride / sizeof(uint32_t)), canvas_size(canvas));
        return;
    }
    if (picture->opaque) {
        expand(animated, canvas);
        return;
    }
    uint32_t colors[PIECE_WIDTH * PIECE_HEIGHT];
    for (int32_t y = area.y; y < area.y + area.h; y += PIECE_HEIGHT) {
        for (int32_t x = area.x; x < area.x + area.w; x += PIECE_WIDTH) {
            Canvas piece = {colors, PIECE_WIDTH,
                            rect_intersect((Rect){x, y, PIECE_WIDTH, PIECE_HEIGHT}, area), canvas->kernels};
            expand(animated, &piece);
            canvas->kernels->blend(canvas_at(canvas, x, y), canvas->stride, colors, PIECE_WIDTH,
                                   canvas_size(&piece));
        }
    }
}

static void finish(Picture *picture) {
    Animated *animated = (Animated *)picture;
    animated->reel->kind->close(animated->reel);
    stream_release(animated->stream);
}

static const PictureKind kind = {.form = PICTURE_ANIMATED, .draw = draw, .finish = finish};

static void inspect_indices(Animated *animated, Rect area) {
    const Bitmap *frame = &animated->reel->frame;
    uint32_t common = OPAQUE_BLACK;
    for (int32_t i = 0; i < COLORS; i++)
        common &= animated->colors[i] = pixel_premultiply(pixel_keyed(frame->palette[i], animated->key));
    if (common == OPAQUE_BLACK) {
        animated->picture.opaque = true;
        return;
    }
    for (int32_t y = area.y; animated->picture.opaque && y < area.y + area.h; y++) {
        const uint8_t *row = frame_row(frame, y) + area.x;
        common = OPAQUE_BLACK;
        for (int32_t x = 0; x < area.w; x++) common &= animated->colors[row[x]];
        animated->picture.opaque = common == OPAQUE_BLACK;
    }
}

static void inspect_colors(Animated *animated, Rect area) {
    for (int32_t y = area.y; animated->ready && y < area.y + area.h; y++) {
        const uint32_t *row = frame_at(&animated->reel->frame, area.x, y);
        uint32_t common = OPAQUE_BLACK;
        for (int32_t x = 0; x < area.w; x++) common &= row[x];
        if (common == OPAQUE_BLACK && animated->key == NO_KEY) continue;
        for (int32_t x = 0; x < area.w; x++) {
            uint32_t drawn = pixel_premultiply(pixel_keyed(row[x], animated->key));
            animated->picture.opaque &= drawn >= OPAQUE_BLACK;
            animated->ready &= drawn == row[x];
        }
    }
}

/* Learns how the frame can be drawn. Looking only at what changed, it may miss that all has become opaque. */
static void inspect(Animated *animated, Rect area) {
    if (size_equal((Size){area.w, area.h}, animated->picture.size))
        animated->picture.opaque = animated->ready = true;
    if (animated->reel->frame.format == BITMAP_INDEXED)
        inspect_indices(animated, area);
    else
        inspect_colors(animated, area);
}

/* Takes over a reel, even if it fails. */
static Picture *create(Reel *reel, Stream *stream, int32_t key, Error *error) {
    Animated *animated = malloc(sizeof *animated);
    if (!(animated ? reel->kind->seek(reel, 0, error) : FAIL_MEMORY(error))) {
        free(animated);
        reel->kind->close(reel);
        return NULL;
    }
    *animated = (Animated){.picture = {.kind = &kind,
                                       .owners = 1,
                                       .size = reel->info.size,
                                       .bytes = reel->frame.stride * (size_t)reel->info.size.h},
                           .reel = reel,
                           .stream = stream_retain(stream),
                           .key = key,
                           .playback = {.plays = reel->info.plays}};
    inspect(animated, rect_of_size(reel->info.size));
    return &animated->picture;
}

static bool is_still(const Reel *reel) {
    return reel->info.frames == 1 && !reel->info.has_sound && !reel->damage.kind;
}

Picture *picture_open(Stream *stream, int32_t key, Error *error) {
    Reel *reel;
    Bitmap bitmap;
    if (!reel_open_fitting(stream, &reel, error)) return NULL;
    if (reel && !is_still(reel)) return create(reel, stream, key, error);
    bool ok = reel ? bitmap_from_reel(reel, &bitmap, error) : bitmap_read(stream, &bitmap, error);
    return ok ? picture_from_bitmap(&bitmap, key, error) : NULL;
}

bool picture_measure(Stream *stream, ReelInfo *info, Error *error) {
    Reel *reel;
    *info = (ReelInfo){.frames = 1, .plays = 1};
    if (!reel_open_fitting(stream, &reel, error)) return false;
    if (!reel) return bitmap_measure(stream, &info->size, error);
    info->size = reel->info.size;
    if (!is_still(reel)) *info = reel->info;
    reel->kind->close(reel);
    return true;
}

const Reel *animated_reel(const Picture *picture) {
    return picture->kind == &kind ? ((const Animated *)picture)->reel : NULL;
}

Stream *animated_stream(const Picture *picture) {
    return ((const Animated *)picture)->stream;
}

Playback *animated_playback(Picture *picture) {
    return &((Animated *)picture)->playback;
}

bool animated_show(Picture *picture, int64_t time, Error *error) {
    Animated *animated = (Animated *)picture;
    Reel *reel = animated->reel;
    time = clamp64(time, 0, reel->info.length - 1);
    if (time >= reel->start && time < reel->end) return true;
    reel->changed = (Rect){0};
    bool ok = reel->kind->seek(reel, time, error);
    if (!ok && error->kind == ERROR_DATA) reel->damage = *error;
    /* An indexed frame may have changed its indices and palette, and yet look the same. */
    inspect(animated, reel->changed);
    picture_changed(picture, reel->changed);
    return ok;
}

Picture *animated_clone(const Picture *picture, int32_t key, Error *error) {
    const Animated *animated = (const Animated *)picture;
    Reel *reel = animated->reel->kind->clone(animated->reel, error);
    return reel ? create(reel, animated->stream, key == NO_KEY ? animated->key : key, error) : NULL;
}
