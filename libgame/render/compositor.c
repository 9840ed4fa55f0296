#include "render/compositor.h"

enum {
    RESTORE_ROWS = 4, /* Cells are restored this many rows ahead of the sprites, to stay in the cache. */
    LEAST_PIXELS_TO_SHARE = 400000, /* Less is done before another thread has woken. */
    BANDS_A_THREAD = 2,
};

/* One painting, as all threads see it. Each paints bands of whole rows of cells. */
typedef struct Painting {
    const Compositor *compositor;
    const Kernels *kernels;
    int32_t bands;
} Painting;

/* A part of a band that crosses no seam. */
typedef struct Pane {
    const Painting *painting;
    Canvas ground, frame;
    const DrawItem *item;
} Pane;

static void draw_ground(void *context, Rect area) {
    const Pane *pane = context;
    Canvas part = canvas_part(&pane->ground, area);
    scenery_draw_ground(&pane->painting->compositor->scenery, &part);
}

static void copy_ground(void *context, Rect area) {
    const Pane *pane = context;
    pane->frame.kernels->copy(canvas_at(&pane->frame, area.x, area.y), pane->frame.stride,
                              canvas_at(&pane->ground, area.x, area.y), pane->ground.stride,
                              (Size){area.w, area.h});
}

static void draw_item(void *context, Rect area) {
    const Pane *pane = context;
    Canvas part = canvas_part(&pane->frame, area);
    sprite_draw(pane->item->sprite, &part, pane->item->corner);
}

static void draw_foregrounds(void *context, Rect area) {
    const Pane *pane = context;
    Canvas part = canvas_part(&pane->frame, area);
    scenery_draw_foregrounds(&pane->painting->compositor->scenery, &part);
}

/* Takes rows off the top of `waiting`, until it begins at `row`, and puts the ground back in them. */
static void restore_to(Pane *pane, Rect *waiting, int32_t row) {
    const Compositor *compositor = pane->painting->compositor;
    while (waiting->y < row) {
        Rect rows = {waiting->x, waiting->y, waiting->w, min32(RESTORE_ROWS, waiting->h)};
        damage_visit(&compositor->uncovered, rows, draw_ground, pane);
        damage_visit(&compositor->damage, rows, copy_ground, pane);
        waiting->y += rows.h, waiting->h -= rows.h;
    }
}

static void paint_pane(const Painting *painting, Rect area) {
    const Compositor *compositor = painting->compositor;
    Pane pane = {painting, scroll_page_canvas(&compositor->ground, area, painting->kernels),
                 scroll_page_canvas(&compositor->frame, area, painting->kernels), NULL};
    Rect all = rect_cells(area, DAMAGE_CELL), waiting = all;
    for (int32_t i = 0; i < compositor->list.items.count; i++) {
        pane.item = &compositor->list.items.items[i];
        Rect touched = rect_intersect(pane.item->bounds, area);
        if (rect_is_empty(touched)) continue;
        Rect cells = rect_cells(touched, DAMAGE_CELL);
        restore_to(&pane, &waiting, cells.y + cells.h);
        damage_visit(&compositor->damage, cells, draw_item, &pane);
    }
    restore_to(&pane, &waiting, all.y + all.h);
    if (compositor->scenery.foregrounds) damage_visit(&compositor->damage, all, draw_foregrounds, &pane);
}

static void paint_band(void *context, int32_t band) {
    const Painting *painting = context;
    Rect window = painting->compositor->window, panes[4];
    int32_t top = window.h * band / painting->bands, bottom = window.h * (band + 1) / painting->bands;
    Rect area = rect_scaled((Rect){window.x, window.y + top, window.w, bottom - top}, DAMAGE_CELL);
    for (int32_t i = 0, count = rect_split(area, painting->compositor->frame.size, panes); i < count; i++)
        paint_pane(painting, panes[i]);
}

Rect compositor_area(Rect view) {
    return rect_scaled(rect_cells(view, DAMAGE_CELL), DAMAGE_CELL);
}

static int32_t layers_of(const PageDef *page) {
    return page->backgrounds.count + page->foregrounds.count;
}

static bool holds_page(const Compositor *compositor, const GameDef *game, int32_t page, Rect view) {
    const PageDef *def = &game->pages.items[page];
    return compositor->valid && compositor->page == page && compositor->layers == layers_of(def) &&
           size_equal(compositor->frame.size, scroll_page_size_for((Size){view.w, view.h}, def->size));
}

bool compositor_holds(const Compositor *compositor, const Library *library, int32_t page, Rect view) {
    return holds_page(compositor, library->game, page, view) &&
           compositor->revision == library_revision(library) &&
           rect_equal(compositor->window, rect_cells(view, DAMAGE_CELL)) &&
           (!compositor->scenery.drifts || rect_equal(compositor->view, view));
}

static bool turn_to_page(Compositor *compositor, const Scene *scene, Error *error) {
    const PageDef *page = &scene->library->game->pages.items[scene->page];
    Size size = scroll_page_size_for((Size){scene->view.w, scene->view.h}, page->size);
    compositor->page = scene->page;
    compositor->layers = layers_of(page);
    compositor->window = (Rect){0};
    if (!scenery_open(&compositor->scenery, scene->library, page, error)) return false;
    draw_list_free(&compositor->list);
    if (size_equal(size, compositor->frame.size) && size_equal(size, compositor->ground.size)) return true;
    return (scroll_page_resize(&compositor->frame, size) && scroll_page_resize(&compositor->ground, size)) ||
           FAIL_MEMORY(error);
}

/* Damages the cells of its window that the last window did not hold. */
static void add_uncovered(Damage *damage, Rect last) {
    Rect window = damage->window, kept = rect_intersect(window, last);
    if (rect_is_empty(kept)) {
        damage_add_all(damage);
        return;
    }
    const Rect sides[] = {
        {window.x, window.y, window.w, kept.y - window.y},
        {window.x, kept.y + kept.h, window.w, window.y + window.h - kept.y - kept.h},
        {window.x, kept.y, kept.x - window.x, kept.h},
        {kept.x + kept.w, kept.y, window.x + window.w - kept.x - kept.w, kept.h},
    };
    for (int32_t i = 0; i < COUNT_OF(sides); i++) damage_add(damage, rect_scaled(sides[i], DAMAGE_CELL));
}

static void add_to(void *damage, Rect area) {
    damage_add(damage, area);
}

/* Takes what the scenery has gathered, and has it gather for the present window. */
static bool add_stale(Compositor *compositor, Damage *stale, bool in_ground) {
    if (!stale->any && rect_equal(stale->window, compositor->window)) return true;
    damage_visit(stale, stale->window, add_to, &compositor->damage);
    if (in_ground) damage_visit(stale, stale->window, add_to, &compositor->uncovered);
    return damage_reset(stale, compositor->window);
}

static bool find_damage(Compositor *compositor, Rect window) {
    if (!damage_reset(&compositor->damage, window) || !damage_reset(&compositor->uncovered, window))
        return false;
    add_uncovered(&compositor->damage, compositor->window);
    add_uncovered(&compositor->uncovered, compositor->window);
    compositor->window = window;
    bool ok = add_stale(compositor, &compositor->scenery.stale_ground, true) &&
              add_stale(compositor, &compositor->scenery.stale_front, false);
    changes_find(&compositor->list, &compositor->damage);
    draw_list_settle(&compositor->list);
    return ok;
}

static bool list_scene(Compositor *compositor, const Scene *scene, Error *error) {
    DrawList *list = &compositor->list;
    draw_list_begin(list, scene->library, scene->sight->tick);
    scenery_follow(&compositor->scenery, scene->view);
    compositor->view = scene->view;
    bool ok = scenery_update(&compositor->scenery, &list->lease, compositor_area(scene->view), error) &&
              draw_list_update(list, scene->sight, error) &&
              buttons_light(list, scene->sight, scene->pointer, error);
    compositor->revision = library_revision(scene->library);
    return ok;
}

typedef struct Listing {
    Compositor *compositor;
    int64_t pixels;
    bool ok;
} Listing;

static void list_rectangle(void *context, Rect area) {
    Listing *listing = context;
    listing->pixels += (int64_t)area.w * area.h;
    listing->ok &= ARRAY_PUSH(&listing->compositor->changed, area);
}

static Listing list_damage(Compositor *compositor) {
    Listing listing = {compositor, 0, true};
    Rect panes[4];
    int32_t count = rect_split(rect_scaled(compositor->window, DAMAGE_CELL), compositor->frame.size, panes);
    for (int32_t i = 0; i < count; i++)
        damage_visit(&compositor->damage, rect_cells(panes[i], DAMAGE_CELL), list_rectangle, &listing);
    return listing;
}

bool compositor_paint(Compositor *compositor, const Painter *painter, const Scene *scene, Error *error) {
    const GameDef *game = scene->library->game;
    bool same_page = holds_page(compositor, game, scene->page, scene->view);
    compositor->valid = false;
    compositor->changed.count = 0;
    if (!same_page && !turn_to_page(compositor, scene, error)) return false;
    if (!list_scene(compositor, scene, error)) return false;
    if (!find_damage(compositor, rect_cells(scene->view, DAMAGE_CELL))) return FAIL_MEMORY(error);
    Listing damaged = list_damage(compositor);
    if (!damaged.ok) return FAIL_MEMORY(error);

    Painting painting = {compositor, painter->kernels, 1};
    int32_t threads = workers_count(painter->workers);
    if (threads > 1 && damaged.pixels >= LEAST_PIXELS_TO_SHARE)
        painting.bands = min32(threads * BANDS_A_THREAD, compositor->window.h);
    if (damaged.pixels) workers_run(painter->workers, paint_band, &painting, painting.bands);
    compositor->valid = true;
    return true;
}

void compositor_free(Compositor *compositor) {
    scroll_page_free(&compositor->frame);
    scroll_page_free(&compositor->ground);
    scenery_free(&compositor->scenery);
    draw_list_free(&compositor->list);
    damage_free(&compositor->damage);
    damage_free(&compositor->uncovered);
    ARRAY_FREE(&compositor->changed);
}
