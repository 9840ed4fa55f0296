#include "render/compositor.h"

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
    return ((size_equal(size, compositor->frame.size) || scroll_page_resize(&compositor->frame, size)) &&
            underlay_open(&compositor->underlay, size, page->size)) ||
           FAIL_MEMORY(error);
}

/* Takes what the scenery has gathered, and has it gather for the present window. */
static bool add_stale(Compositor *compositor, Damage *stale) {
    if (!stale->any && rect_equal(stale->window, compositor->window)) return true;
    damage_add_damage(&compositor->damage, stale);
    return damage_reset(stale, compositor->window);
}

static bool find_damage(Compositor *compositor, Rect window) {
    if (!damage_reset(&compositor->damage, window)) return false;
    damage_add_uncovered(&compositor->damage, compositor->window);
    if (!underlay_update(&compositor->underlay, &compositor->scenery, &compositor->damage)) return false;
    compositor->window = window;
    bool ok = add_stale(compositor, &compositor->scenery.stale_ground) &&
              add_stale(compositor, &compositor->scenery.stale_front);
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
    bool ok;
} Listing;

static void list_rectangle(void *context, Rect area) {
    Listing *listing = context;
    Rect panes[4];
    for (int32_t i = 0, count = rect_split(area, listing->compositor->frame.size, panes); i < count; i++)
        listing->ok &= ARRAY_PUSH(&listing->compositor->changed, panes[i]);
}

static bool paint_damage(Compositor *compositor, const Painter *painter) {
    Listing listing = {compositor, true};
    damage_cover(&compositor->damage, list_rectangle, &listing);
    if (!listing.ok || !compositor->changed.count) return listing.ok;
    Rect window = rect_scaled(compositor->window, DAMAGE_CELL);
    if (!item_index_build(&compositor->index, &compositor->list, window)) return false;
    /* What was painted last is still in the cache, and most things are near where they were. */
    compositor->backwards = !compositor->backwards;
    painting_run(&(Painting){.frame = &compositor->frame,
                             .underlay = &compositor->underlay,
                             .scenery = &compositor->scenery,
                             .index = &compositor->index,
                             .areas = compositor->changed.items,
                             .area_count = compositor->changed.count,
                             .backwards = compositor->backwards},
                 painter);
    return true;
}

bool compositor_paint(Compositor *compositor, const Painter *painter, const Scene *scene, Error *error) {
    const GameDef *game = scene->library->game;
    bool same_page = holds_page(compositor, game, scene->page, scene->view);
    compositor->valid = false;
    compositor->changed.count = 0;
    if (!same_page && !turn_to_page(compositor, scene, error)) return false;
    if (!list_scene(compositor, scene, error)) return false;
    if (!find_damage(compositor, rect_cells(scene->view, DAMAGE_CELL))) return FAIL_MEMORY(error);
    if (!paint_damage(compositor, painter)) return FAIL_MEMORY(error);
    compositor->valid = true;
    return true;
}

void compositor_free(Compositor *compositor) {
    scroll_page_free(&compositor->frame);
    underlay_free(&compositor->underlay);
    scenery_free(&compositor->scenery);
    draw_list_free(&compositor->list);
    damage_free(&compositor->damage);
    item_index_free(&compositor->index);
    ARRAY_FREE(&compositor->changed);
}
