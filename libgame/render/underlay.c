#include "render/underlay.h"

/* Keeping it again costs a whole painting, which a camera that creeps should not pay at every step. */
enum { PAINTINGS_TO_SETTLE = 8 };

bool underlay_open(Underlay *underlay, Size frame, Size page) {
    underlay->scrolls = page.w > frame.w || page.h > frame.h;
    underlay->kept = false;
    underlay->restless = 0;
    return size_equal(frame, underlay->copy.size) || scroll_page_resize(&underlay->copy, frame);
}

/* A copy is no quicker than a colour, or one opaque picture in true colour. It is a little quicker than one
 * with a palette, but under a pan it must be written as well as read. */
static bool is_worth_keeping(const Underlay *underlay, const Scenery *scenery) {
    const SceneryLayer *layer = scenery->layers;
    if (scenery->backgrounds != 1) return scenery->backgrounds;
    if (layer->def.grid || layer->def.blend != SCENERY_OVER) return true;
    if (!layer->cel.picture) return underlay->kept;
    const Picture *picture = picture_inner(layer->cel.picture);
    PictureForm form = picture->kind->form;
    return !picture->opaque || !(form == PICTURE_DIRECT || (form == PICTURE_PALETTED && underlay->scrolls));
}

bool underlay_update(Underlay *underlay, const Scenery *scenery, Damage *damage) {
    if (damage_is_general(&scenery->stale_ground))
        underlay->restless = PAINTINGS_TO_SETTLE;
    else if (underlay->restless)
        underlay->restless--;
    bool was_kept = underlay->kept;
    underlay->kept = !underlay->restless && is_worth_keeping(underlay, scenery);
    if (!underlay->kept) return true;

    Rect last = underlay->stale.window;
    if (!damage_reset(&underlay->stale, damage->window)) return false;
    damage_add_uncovered(&underlay->stale, was_kept ? last : (Rect){0});
    damage_add_damage(&underlay->stale, &scenery->stale_ground);
    if (!was_kept) damage_add_all(damage);
    return true;
}

typedef struct Renewal {
    const Scenery *scenery;
    Canvas copy;
} Renewal;

static void renew(void *context, Rect cells) {
    const Renewal *renewal = context;
    Canvas part = canvas_part(&renewal->copy, rect_intersect(cells, renewal->copy.area));
    scenery_draw_ground(renewal->scenery, &part);
}

void underlay_draw(const Underlay *underlay, const Scenery *scenery, const Canvas *canvas) {
    if (!underlay->kept) {
        scenery_draw_ground(scenery, canvas);
        return;
    }
    Canvas copy = scroll_page_canvas(&underlay->copy, canvas->area, canvas->kernels);
    damage_visit(&underlay->stale, rect_cells(canvas->area, DAMAGE_CELL), renew, &(Renewal){scenery, copy});
    canvas->kernels->copy(canvas->pixels, canvas->stride, copy.pixels, copy.stride, canvas_size(canvas));
}

void underlay_free(Underlay *underlay) {
    scroll_page_free(&underlay->copy);
    damage_free(&underlay->stale);
}
