#include "render/painting.h"

#include "render/batch.h"

enum {
    STRIP_WIDTH = 1024, /* The rows in use stay in the cache, and few sprites are cut. */
    GROUND_PIXELS = 8192,
    LEAST_PIXELS_TO_SHARE = 400000, /* Less is done before another thread has woken. */
    BANDS_A_THREAD = 4,
    LEAST_MEAN_BAND = 16,
};

/* A painting as all threads see it. Each paints whole bands of the window, so no two touch one pixel. */
typedef struct Shares {
    const Painting *painting;
    const Kernels *kernels;
    int32_t bands;
} Shares;

/* Lays the ground from row `laid` to at least `row`, and gives the row that it came to. */
static int32_t lay_ground(const Painting *painting, const Canvas *canvas, int32_t laid, int32_t row) {
    Rect area = canvas->area;
    int32_t end = min32(max32(row, laid + GROUND_PIXELS / area.w), area.y + area.h);
    Canvas part = canvas_part(canvas, (Rect){area.x, laid, area.w, end - laid});
    underlay_draw(painting->underlay, painting->scenery, &part);
    return end;
}

/* Items come roughly from the top down, and the ground is laid just ahead of them, to be still in the cache.
 */
static void paint_strip(const Painting *painting, const Canvas *canvas) {
    int32_t laid = canvas->area.y, bottom = laid + canvas->area.h;
    ItemSearch search = item_search(painting->index, canvas->area);
    for (Batch batch; batch_take(&batch, &search, canvas->kernels);) {
        for (const BatchItem *item = batch.items; item < batch.items + batch.count; item++) {
            if (item->top >= item->bottom) continue;
            if (laid < item->bottom) laid = lay_ground(painting, canvas, laid, item->bottom);
            Canvas above = *canvas;
            above.area.h = item->bottom - above.area.y;
            sprite_draw(item->sprite, &above, item->corner);
        }
    }
    if (laid < bottom) lay_ground(painting, canvas, laid, bottom);
    scenery_draw_foregrounds(painting->scenery, canvas);
}

static void paint_area(const Shares *shares, Rect area) {
    for (int32_t strips = (area.w + STRIP_WIDTH - 1) / STRIP_WIDTH; strips; strips--) {
        Rect strip = {area.x, area.y, area.w / strips, area.h};
        Canvas canvas = scroll_page_canvas(shares->painting->frame, strip, shares->kernels);
        paint_strip(shares->painting, &canvas);
        area.x += strip.w, area.w -= strip.w;
    }
}

/* Each band is lower than the last, so that the threads end together. */
static int32_t top_of_band(const Shares *shares, int32_t band) {
    int64_t height = shares->painting->index->window.h, all = shares->bands, left = all - band;
    return (int32_t)(height - height * left * left / (all * all));
}

static void paint_band(void *context, int32_t band) {
    const Shares *shares = context;
    const Painting *painting = shares->painting;
    Rect window = painting->index->window;
    int32_t top = top_of_band(shares, band), bottom = top_of_band(shares, band + 1);
    Rect rows = {window.x, window.y + top, window.w, bottom - top};
    for (int32_t i = 0; i < painting->area_count; i++) {
        Rect area =
            rect_intersect(painting->areas[painting->backwards ? painting->area_count - 1 - i : i], rows);
        if (!rect_is_empty(area)) paint_area(shares, area);
    }
}

void painting_run(const Painting *painting, const Painter *painter) {
    int64_t pixels = 0;
    for (int32_t i = 0; i < painting->area_count; i++) pixels += rect_pixels(painting->areas[i]);
    int32_t threads = workers_count(painter->workers);
    int32_t bands = min32(threads * BANDS_A_THREAD, max32(painting->index->window.h / LEAST_MEAN_BAND, 1));
    Shares shares = {painting, painter->kernels, threads > 1 && pixels >= LEAST_PIXELS_TO_SHARE ? bands : 1};
    workers_run(painter->workers, paint_band, &shares, shares.bands);
}
