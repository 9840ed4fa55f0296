/* Drawing one picture on another. */
#include <math.h>
#include <string.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "base/limits.h"
#include "picture/edit.h"
#include "picture/fills.h"
#include "picture/kinds/kinds.h"
#include "picture/looks/look.h"
#include "picture/pixel.h"

_Static_assert((int)GM_BLEND_OVER == BLEND_OVER && (int)GM_BLEND_COPY == BLEND_COPY &&
                   (int)GM_BLEND_ADD == BLEND_ADD && (int)GM_BLEND_MULTIPLY == BLEND_MULTIPLY,
               "as the header says");

enum { MOST_SCALE = 4096, FARTHEST_PIVOT = 65536 };

typedef struct Transfer {
    Picture *to, *from;
    Rect source, area; /* Of `from` and of `to`. */
    Look look;
    bool indices;
    double pivot_x, pivot_y, x, y; /* Of a blit. */
    Point origin;                  /* Of tiles. */
    gm_nine_slice slice;
} Transfer;

/* A paletted picture as Edit.indices has it, and clear where it is not to be drawn. */
typedef struct IndexView {
    Picture picture;
    const Bitmap *bitmap;
    bool drawn[PALETTE_COLORS];
} IndexView;

static const gm_blit_desc blit_defaults = {.pivot_x = NAN,
                                           .pivot_y = NAN,
                                           .key = NO_KEY,
                                           .tint = 0xffffff,
                                           .opacity = 1,
                                           .scale_x = 1,
                                           .scale_y = 1};
static const gm_nine_slice slice_defaults = {0};

void gm_blit_desc_init(gm_blit_desc *desc, size_t size) {
    desc_init(desc, size, &blit_defaults, sizeof blit_defaults);
}

void gm_nine_slice_init(gm_nine_slice *slice, size_t size) {
    desc_init(slice, size, &slice_defaults, sizeof slice_defaults);
}

static void draw_indices(const Picture *picture, const Canvas *canvas) {
    const IndexView *view = (const IndexView *)picture;
    for (int32_t y = canvas->area.y; y < canvas->area.y + canvas->area.h; y++) {
        const uint8_t *row = view->bitmap->data + (size_t)y * view->bitmap->stride;
        for (int32_t x = canvas->area.x; x < canvas->area.x + canvas->area.w; x++)
            if (view->drawn[row[x]]) *canvas_at(canvas, x, y) = OPAQUE_BLACK | row[x];
    }
}

static void view_indices(IndexView *view, const Picture *from, const Look *look) {
    static const PictureKind kind = {.form = PICTURE_COMPOSED, .draw = draw_indices};
    from = picture_inner(from);
    *view = (IndexView){.picture = {.kind = &kind, .owners = 1, .size = from->size},
                        .bitmap = from->kind->bitmap(from)};
    for (int32_t i = 0; i < PALETTE_COLORS; i++) {
        uint32_t color = view->bitmap->palette[i];
        view->drawn[i] = (int32_t)(color & 0xffffff) != look->key &&
                         (color >> 24 || look->ignores_alpha || look->blend == BLEND_COPY);
    }
}

static bool keeps_colors(const Look *look) {
    return look->tint == 0xffffff && !look->brightness && look->opacity == 255 && !look->smooth &&
           (look->blend == BLEND_OVER || look->blend == BLEND_COPY);
}

/* Whether writing the indices gives the colours that drawing would. */
static bool indices_will_do(const Transfer *job) {
    const uint32_t *ours = paletted_colors(job->to), *theirs = paletted_colors(job->from);
    const Look *look = &job->look;
    if (!ours || !theirs || !keeps_colors(look) || memcmp(ours, theirs, PALETTE_COLORS * sizeof *ours) != 0)
        return false;
    if (look->ignores_alpha) return false;
    if (look->blend == BLEND_COPY) return look->key == NO_KEY;
    for (int32_t i = 0; i < PALETTE_COLORS; i++)
        if (ours[i] >> 24 && ours[i] < OPAQUE_BLACK) return false;
    return true;
}

/* A source that may show the picture that is drawn on is copied first. */
static bool transfer(gm_engine *engine, Transfer job,
                     bool (*paint)(const Canvas *canvas, const void *context)) {
    Error *error = &engine->error;
    if (!picture_check_writable(job.to, error)) return false;
    if (!rect_overlaps(job.area, picture_clip(job.to))) return true;
    bool entangled = job.from == job.to || (job.from->nesting && job.to->watchers);
    Edit edit = {job.area, paint, &job, engine->painter.kernels,
                 .indices = job.indices || indices_will_do(&job)};
    IndexView view;
    if (edit.indices) {
        view_indices(&view, job.from, &job.look);
        job.from = &view.picture;
        job.look.key = NO_KEY, job.look.ignores_alpha = false, job.look.blend = BLEND_OVER;
    }
    if (!entangled) return picture_edit(job.to, edit, error);
    job.from = picture_flatten(job.from, job.source, edit.kernels, error);
    job.source.x = job.source.y = 0;
    bool ok = job.from && picture_edit(job.to, edit, error);
    picture_release(job.from);
    return ok;
}

/* A host's code may run while either is prepared, so the source is retained. */
static bool begin(gm_engine *engine, gm_handle to, gm_handle from, Transfer *job) {
    *job = (Transfer){.from = picture_need_ready(engine, from), .look = look_plain()};
    if (!job->from) return false;
    job->source = rect_of_size(picture_retain(job->from)->size);
    job->to = picture_need_ready(engine, to);
    return job->to != NULL;
}

static bool take_look(gm_blit_desc *desc, Look *look, Error *error) {
    if (!take_color(&desc->key, "the key", error) || !take_color(&desc->tint, "the tint", error) ||
        !need_real(desc->brightness, -1, 1, "the brightness", error) ||
        !need_real(desc->opacity, 0, 1, "the opacity", error) ||
        !need_real(desc->scale_x, 1.0 / MOST_SCALE, MOST_SCALE, "the scale", error) ||
        !need_real(desc->scale_y, 1.0 / MOST_SCALE, MOST_SCALE, "the scale", error) ||
        !need_real(desc->degrees, -1e15, 1e15, "the angle", error) ||
        !take_whole(&desc->blend, GM_BLEND_OVER, GM_BLEND_OVER, GM_BLEND_MULTIPLY, "the blend", error))
        return false;
    *look = (Look){.key = desc->key,
                   .ignores_alpha = desc->ignores_alpha != 0,
                   .tint = (uint32_t)desc->tint & 0xffffff,
                   .brightness = (int32_t)lround(desc->brightness * 255),
                   .opacity = (int32_t)lround(desc->opacity * 255),
                   .flip_x = desc->flip_x != 0,
                   .flip_y = desc->flip_y != 0,
                   .scale_x = desc->scale_x,
                   .scale_y = desc->scale_y,
                   .degrees = fmod(desc->degrees, 360),
                   .smooth = desc->smooth != 0,
                   .blend = (BlendMode)desc->blend};
    return true;
}

static bool take_pivot(const gm_blit_desc *desc, Transfer *job, Error *error) {
    if (!need_real(desc->x, -MAX_COORDINATE, MAX_COORDINATE, "x", error) ||
        !need_real(desc->y, -MAX_COORDINATE, MAX_COORDINATE, "y", error))
        return false;
    job->x = desc->x, job->y = desc->y, job->pivot_x = desc->pivot_x, job->pivot_y = desc->pivot_y;
    if (!isnan(desc->pivot_x) || !isnan(desc->pivot_y))
        return need_real(desc->pivot_x, -FARTHEST_PIVOT, FARTHEST_PIVOT, "the pivot's x", error) &&
               need_real(desc->pivot_y, -FARTHEST_PIVOT, FARTHEST_PIVOT, "the pivot's y", error);
    if (job->look.degrees == 0) {
        /* The corner that ends up at the top left, which keeps whole positions whole. */
        job->pivot_x = job->look.flip_x ? job->source.w : 0;
        job->pivot_y = job->look.flip_y ? job->source.h : 0;
        return true;
    }
    job->pivot_x = job->source.w / 2.0, job->pivot_y = job->source.h / 2.0;
    job->x += job->pivot_x * job->look.scale_x, job->y += job->pivot_y * job->look.scale_y;
    return true;
}

static bool paint_blit(const Canvas *canvas, const void *context) {
    const Transfer *job = context;
    picture_blit(job->from, job->source, &job->look, job->pivot_x, job->pivot_y, canvas, job->x, job->y);
    return true;
}

static bool blit(gm_engine *engine, Transfer *job, const gm_blit_desc *given) {
    Error *error = &engine->error;
    gm_blit_desc desc = blit_defaults;
    if ((given && !DESC_READ(&desc, given, error)) || !take_part(desc.area, job->from, &job->source, error) ||
        !take_look(&desc, &job->look, error) || !take_pivot(&desc, job, error))
        return false;
    job->indices = desc.indices != 0;
    if (job->indices && (!paletted_colors(job->to) || !paletted_colors(job->from)))
        return FAIL(error, ERROR_ARGUMENT, "to copy indices, both pictures need a palette");
    if (job->indices && !keeps_colors(&job->look))
        return FAIL(error, ERROR_ARGUMENT,
                    "indices cannot be tinted, brightened, faded, smoothed, added or multiplied");
    /* From the pixel that the pivot lands in, so a fraction may reach one more. */
    Rect bounds = look_bounds(&job->look, (Size){job->source.w, job->source.h}, job->pivot_x, job->pivot_y);
    int32_t x = (int32_t)floor(job->x), y = (int32_t)floor(job->y);
    job->area = (Rect){bounds.x + x, bounds.y + y, bounds.w + (job->x > x), bounds.h + (job->y > y)};
    return transfer(engine, *job, paint_blit);
}

gm_status gm_picture_blit(gm_engine *engine, gm_handle picture, gm_handle source, const gm_blit_desc *desc) {
    Transfer job = {0};
    gm_status status = API_CALL(engine, begin(engine, picture, source, &job) && blit(engine, &job, desc));
    picture_release(job.from);
    return status;
}

static bool paint_tiles(const Canvas *canvas, const void *context) {
    const Transfer *job = context;
    fill_tiled(canvas, job->area, job->from, job->source, job->origin);
    return true;
}

static bool tile(gm_engine *engine, Transfer *job, const gm_rect *area, Point offset) {
    if (!take_area(area, job->to, &job->area, &engine->error) ||
        !need_place(offset.x, offset.y, &engine->error))
        return false;
    job->origin = (Point){job->area.x + offset.x, job->area.y + offset.y};
    return transfer(engine, *job, paint_tiles);
}

gm_status gm_picture_tile(gm_engine *engine, gm_handle picture, const gm_rect *area, gm_handle source,
                          int32_t x, int32_t y) {
    Transfer job = {0};
    gm_status status =
        API_CALL(engine, begin(engine, picture, source, &job) && tile(engine, &job, area, (Point){x, y}));
    picture_release(job.from);
    return status;
}

static bool paint_slices(const Canvas *canvas, const void *context) {
    const Transfer *job = context;
    const gm_nine_slice *slice = &job->slice;
    return fill_nine_slice(canvas, job->area, job->from,
                           (Borders){slice->left, slice->top, slice->right, slice->bottom},
                           slice->tiled != 0);
}

static bool nine_slice(gm_engine *engine, Transfer *job, const gm_rect *area, const gm_nine_slice *given) {
    Error *error = &engine->error;
    gm_nine_slice *slice = &job->slice;
    Size size = job->from->size;
    return take_area(area, job->to, &job->area, error) && DESC_READ(slice, given, error) &&
           need_whole(slice->left, 0, size.w - 1, "the left border", error) &&
           need_whole(slice->top, 0, size.h - 1, "the top border", error) &&
           need_whole(slice->right, 0, size.w - 1 - slice->left, "the right border", error) &&
           need_whole(slice->bottom, 0, size.h - 1 - slice->top, "the bottom border", error) &&
           transfer(engine, *job, paint_slices);
}

gm_status gm_picture_nine_slice(gm_engine *engine, gm_handle picture, const gm_rect *area, gm_handle source,
                                const gm_nine_slice *slice) {
    Transfer job = {0};
    gm_status status =
        API_CALL(engine, begin(engine, picture, source, &job) && nine_slice(engine, &job, area, slice));
    picture_release(job.from);
    return status;
}
