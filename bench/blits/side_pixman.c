#include <math.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "blits.h"
#include "picture/pixel.h"

typedef struct State {
    pixman_op_t op;
    pixman_image_t *source, *mask, *target;
    pixman_indexed_t palette;
} State;

static pixman_image_t *solid(uint32_t color) {
    uint16_t levels[4];
    for (int i = 0; i < 4; i++) levels[i] = (uint16_t)((color >> 8 * i & 0xff) * 257);
    return must(
        pixman_image_create_solid_fill(&(pixman_color_t){levels[2], levels[1], levels[0], levels[3]}));
}

static pixman_image_t *image_of(pixman_format_code_t format, Size size, void *pixels) {
    return must(pixman_image_create_bits(format, size.w, size.h, pixels,
                                         size.w * (int)PIXMAN_FORMAT_BPP(format) / 8));
}

static pixman_image_t *source_of(const Job *job, pixman_indexed_t *palette) {
    Art art = job->work->art;
    if (art == COVERAGE) return solid(OPAQUE_BLACK | INK);
    /* It has no colour key, so a prepared sprite has clear pixels in its place. */
    if (art != PALETTED) return image_of(PIXMAN_a8r8g8b8, job->size, job->premultiplied);
    pixman_image_t *source = image_of(PIXMAN_c8, job->size, job->bytes);
    memcpy(palette->rgba, job->palette, sizeof job->palette);
    pixman_image_set_indexed(source, palette);
    return source;
}

static pixman_image_t *mask_of(const Job *job) {
    const Work *work = job->work;
    if (work->art == COVERAGE || work->art == CUT_OUT) return image_of(PIXMAN_a8, job->size, job->bytes);
    if (work->faded) return solid((uint32_t)OPACITY << 24);
    if (!work->tinted) return NULL;
    /* This also lets more of what is under show, so it is a true tint only over black. The true one would
     * take two passes. */
    pixman_image_t *mask = solid(OPAQUE_BLACK | TINT);
    pixman_image_set_component_alpha(mask, true);
    return mask;
}

static void transform(const Job *job, pixman_image_t *source) {
    const Work *work = job->work;
    Size size = job->size;
    Rect area = job->canvas.area;
    double angle = work->degrees * acos(-1) / 180, c = cos(angle) / work->scale, s = sin(angle) / work->scale;
    struct pixman_f_transform exact = {{{c, s, (size.w - c * area.w - s * area.h) / 2},
                                        {-s, c, (size.h + s * area.w - c * area.h) / 2},
                                        {0, 0, 1}}};
    pixman_transform_t fixed;
    pixman_transform_from_pixman_f_transform(&fixed, &exact);
    pixman_image_set_transform(source, &fixed);
    pixman_image_set_filter(source, work->smooth ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST, NULL, 0);
    if (work->degrees == 0) pixman_image_set_repeat(source, PIXMAN_REPEAT_PAD);
}

static void *open_side(const Job *job) {
    static const pixman_op_t ops[] = {
        [BLEND_OVER] = PIXMAN_OP_OVER, [BLEND_ADD] = PIXMAN_OP_ADD, [BLEND_MULTIPLY] = PIXMAN_OP_MULTIPLY};
    const Work *work = job->work;
    if (work->art == KEYED && !work->prepared) return NULL;
    State *state = must(calloc(1, sizeof *state));
    bool copies = work->blend == BLEND_OVER && (work->art == SOLID || work->art == PALETTED);
    state->op = copies ? PIXMAN_OP_SRC : ops[work->blend];
    state->source = source_of(job, &state->palette);
    state->mask = mask_of(job);
    state->target = image_of(PIXMAN_a8r8g8b8, canvas_size(&job->canvas), job->canvas.pixels);
    if (is_transformed(work)) transform(job, state->source);
    return state;
}

static void draw(const Job *job, void *opened) {
    const State *state = opened;
    for (int32_t i = 0, count = piece_count(job); i < count; i++) {
        Rect area = job->work->prepared ? piece_at(job, i) : job->canvas.area;
        pixman_image_composite32(state->op, state->source, state->mask, state->target, area.x, area.y, 0, 0,
                                 area.x, area.y, area.w, area.h);
    }
}

static void close_side(const Job *job, void *opened) {
    (void)job;
    State *state = opened;
    pixman_image_unref(state->source);
    pixman_image_unref(state->target);
    if (state->mask) pixman_image_unref(state->mask);
    free(state);
}

const Side side_pixman = {"pixman", open_side, draw, close_side};
