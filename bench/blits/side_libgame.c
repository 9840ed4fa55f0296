#include <stdlib.h>
#include <string.h>

#include "blits.h"
#include "picture/pixel.h"
#include "picture/sprite.h"

typedef struct State {
    Picture *picture;
    Look look;
    Sprite **sprites;
} State;

static Bitmap bitmap_of(const Job *job, BitmapFormat format) {
    Bitmap bitmap;
    Error error;
    if (!bitmap_create(&bitmap, job->size, format, &error)) must(NULL);
    memcpy(bitmap.data, format == BITMAP_INDEXED ? (void *)job->bytes : job->straight,
           bitmap.stride * (size_t)job->size.h);
    memcpy(bitmap.palette, job->palette, sizeof bitmap.palette);
    return bitmap;
}

static Picture *picture_of(const Job *job) {
    Error error;
    Art art = job->work->art;
    Bitmap bitmap = bitmap_of(job, art == PALETTED ? BITMAP_INDEXED : BITMAP_DIRECT);
    Picture *whole =
        must(picture_from_bitmap(&bitmap, art == KEYED && job->work->prepared ? KEY : NO_KEY, &error));
    if (art != CUT_OUT) return whole;
    Bitmap mask = bitmap_of(job, BITMAP_INDEXED);
    mask.palette[0] = OPAQUE_BLACK, mask.palette[255] = UINT32_MAX;
    Picture *cut = must(picture_cut(whole, &mask, (Point){0, 0}, &error));
    bitmap_free(&mask);
    picture_release(whole);
    return cut;
}

static void *open_side(const Job *job) {
    const Work *work = job->work;
    State *state = must(malloc(sizeof *state));
    *state = (State){.picture = picture_of(job),
                     .look = {.key = work->art == KEYED ? KEY : NO_KEY,
                              .tint = work->tinted ? TINT : 0xffffff,
                              .opacity = work->faded ? OPACITY : 255,
                              .scale_x = work->scale,
                              .scale_y = work->scale,
                              .degrees = work->degrees,
                              .smooth = work->smooth,
                              .blend = work->blend}};
    if (!work->prepared) return state;
    state->sprites = must(calloc((size_t)piece_count(job), sizeof(Sprite *)));
    for (int32_t i = 0; i < piece_count(job); i++) {
        Error error;
        state->sprites[i] = must(sprite_create(state->picture, piece_at(job, i)));
        if (!sprite_prepare(state->sprites[i], true, job->canvas.kernels, &error)) must(NULL);
    }
    return state;
}

static void draw(const Job *job, void *opened) {
    const State *state = opened;
    const Canvas *canvas = &job->canvas;
    Size size = job->size;
    if (state->sprites) {
        for (int32_t i = 0, count = piece_count(job); i < count; i++) {
            Rect piece = piece_at(job, i);
            sprite_draw(state->sprites[i], canvas, (Point){piece.x, piece.y});
        }
    } else if (job->work->art == COVERAGE) {
        canvas->kernels->mask(canvas->pixels, canvas->stride, job->bytes, size.w, size, OPAQUE_BLACK | INK);
    } else {
        picture_blit(state->picture, rect_of_size(size), &state->look, size.w / 2.0, size.h / 2.0, canvas,
                     canvas->area.w / 2.0, canvas->area.h / 2.0);
    }
}

static void close_side(const Job *job, void *opened) {
    State *state = opened;
    for (int32_t i = 0; state->sprites && i < piece_count(job); i++) sprite_destroy(state->sprites[i]);
    free(state->sprites);
    picture_release(state->picture);
    free(state);
}

const Side side_libgame = {"libgame", open_side, draw, close_side};
