#include "render/scenery.h"

#include "picture/pixel.h"
#include "render/blending.h"
#include "render/tile_grid.h"
#include "resource/cels.h"

enum { BLEND_SIDE = 64, MOST_DRIFT = 1 << 27 };

static void move_layer(const Scenery *scenery, SceneryLayer *layer, Point at) {
    layer->at = at;
    layer->bounds = layer->def.grid
                        ? tile_grid_bounds(layer->def.grid, at)
                        : rect_at(at, scenery->library->game->images.items[layer->def.image].frame);
}

static GridView view_of(const Scenery *scenery, const SceneryLayer *layer) {
    return (GridView){scenery->library, layer->def.grid, layer->at, scenery->tick};
}

static void note_change(Watcher *watcher, Rect area) {
    const SceneryLayer *layer = watcher->owner;
    Rect source = layer->cel.source;
    damage_add(layer->stale,
               rect_moved(rect_intersect(area, source), layer->at.x - source.x, layer->at.y - source.y));
}

static void show(SceneryLayer *layer, Cel cel) {
    Picture *before = layer->cel.picture;
    if (before == cel.picture) return;
    if (before) picture_unwatch(before, &layer->watcher);
    layer->cel = cel;
    layer->watcher = (Watcher){.changed = note_change, .owner = layer};
    if (cel.picture) picture_watch(picture_retain(cel.picture), &layer->watcher);
    if (cel.picture && before) damage_add(layer->stale, layer->bounds);
    picture_release(before);
}

void scenery_free(Scenery *scenery) {
    for (int32_t i = 0; i < scenery->backgrounds + scenery->foregrounds; i++)
        show(&scenery->layers[i], (Cel){0});
    free(scenery->layers);
    damage_free(&scenery->stale_ground);
    damage_free(&scenery->stale_front);
    *scenery = (Scenery){0};
}

static bool open_layers(Scenery *scenery, Library *library, const SceneryDefs *defs, SceneryLayer *layers,
                        Damage *stale, Error *error) {
    for (int32_t i = 0; i < defs->count; i++) {
        const SceneryDef *def = &defs->items[i];
        layers[i] = (SceneryLayer){.def = *def, .stale = stale};
        move_layer(scenery, &layers[i], def->at);
        scenery->drifts |= !vec_is_zero(def->drift);
        if (!(def->grid ? tile_grid_load(library, def->grid, error)
                        : library_load(library, def->image, error)))
            return false;
    }
    return true;
}

bool scenery_open(Scenery *scenery, Library *library, const PageDef *page, Error *error) {
    int32_t behind = page->backgrounds.count, before = page->foregrounds.count;
    scenery_free(scenery);
    SceneryLayer *layers = calloc((size_t)behind + (size_t)before + 1, sizeof *layers);
    if (!layers) return FAIL_MEMORY(error);
    *scenery = (Scenery){.library = library,
                         .color = page->color,
                         .layers = layers,
                         .backgrounds = behind,
                         .foregrounds = before};
    return open_layers(scenery, library, &page->backgrounds, layers, &scenery->stale_ground, error) &&
           open_layers(scenery, library, &page->foregrounds, layers + behind, &scenery->stale_front, error);
}

/* To the nearest pixel. The way is given twice over, since the middle of a view may lie between pixels. */
static int32_t drift_along(Number share, int64_t twice_the_way) {
    return (int32_t)clamp64(floor_div(share * twice_the_way + NUMBER_ONE, 2 * NUMBER_ONE), -MOST_DRIFT,
                            MOST_DRIFT);
}

void scenery_follow(Scenery *scenery, Rect view) {
    for (int32_t i = 0; scenery->drifts && i < scenery->backgrounds + scenery->foregrounds; i++) {
        SceneryLayer *layer = &scenery->layers[i];
        const SceneryDef *def = &layer->def;
        Point at = {def->at.x + drift_along(def->drift.x, 2 * (view.x - def->pivot.x) + view.w),
                    def->at.y + drift_along(def->drift.y, 2 * (view.y - def->pivot.y) + view.h)};
        if (at.x == layer->at.x && at.y == layer->at.y) continue;
        damage_add(layer->stale, layer->bounds);
        move_layer(scenery, layer, at);
        damage_add(layer->stale, layer->bounds);
    }
}

/* Gives the tick at which the grid next changes in the area. Until then its cells need no second look. */
static int64_t animate_grid(const Scenery *scenery, SceneryLayer *layer, Rect area, int64_t before) {
    Rect part = rect_moved(area, -layer->at.x, -layer->at.y);
    if (scenery->tick < before || scenery->tick >= layer->due || !rect_equal(part, layer->animated)) {
        GridView view = view_of(scenery, layer);
        layer->due = tile_grid_animate(&view, area, before, layer->stale);
        layer->animated = part;
    }
    return layer->due;
}

bool scenery_update(Scenery *scenery, Lease *lease, Rect area, Error *error) {
    int64_t before = scenery->tick;
    scenery->tick = lease->tick;
    for (int32_t i = 0; i < scenery->backgrounds + scenery->foregrounds; i++) {
        SceneryLayer *layer = &scenery->layers[i];
        if (layer->def.grid) {
            if (layer->def.grid->animated)
                lease->next_change = min64(lease->next_change, animate_grid(scenery, layer, area, before));
            continue;
        }
        Cel cel = {0};
        if (rect_overlaps(layer->bounds, area) &&
            (!cel_of_frame(&(Request){.lease = lease}, layer->def.image, 0, &cel, error) ||
             !picture_prepare(cel.picture, error)))
            return false;
        show(layer, cel);
    }
    return true;
}

static void draw_layer(const Scenery *scenery, const SceneryLayer *layer, const Canvas *canvas) {
    if (layer->def.grid) {
        GridView view = view_of(scenery, layer);
        tile_grid_draw(&view, canvas);
    } else if (layer->cel.picture) {
        picture_draw(layer->cel.picture, layer->cel.source, canvas, layer->at);
    }
}

/* Draws a square of the layer by itself, and mixes that into the canvas. */
static void blend_square(const Scenery *scenery, const SceneryLayer *layer, const Canvas *canvas, Rect area) {
    uint32_t pixels[BLEND_SIDE * BLEND_SIDE];
    Canvas alone = {pixels, BLEND_SIDE, area, canvas->kernels};
    canvas_fill(&alone, 0);
    draw_layer(scenery, layer, &alone);
    for (int32_t y = area.y; y < area.y + area.h; y++)
        blend_row(layer->def.blend, canvas_at(canvas, area.x, y), canvas_at(&alone, area.x, y), area.w);
}

static void draw_layers(const Scenery *scenery, int32_t first, int32_t count, const Canvas *canvas) {
    for (const SceneryLayer *layer = scenery->layers + first; count--; layer++) {
        Rect area = rect_intersect(layer->bounds, canvas->area);
        if (rect_is_empty(area)) continue;
        if (layer->def.blend == SCENERY_OVER) {
            draw_layer(scenery, layer, canvas);
            continue;
        }
        for (int32_t y = area.y; y < area.y + area.h; y += BLEND_SIDE)
            for (int32_t x = area.x; x < area.x + area.w; x += BLEND_SIDE)
                blend_square(scenery, layer, canvas,
                             rect_intersect(area, (Rect){x, y, BLEND_SIDE, BLEND_SIDE}));
    }
}

void scenery_draw_backgrounds(const Scenery *scenery, const Canvas *canvas) {
    draw_layers(scenery, 0, scenery->backgrounds, canvas);
}

void scenery_draw_foregrounds(const Scenery *scenery, const Canvas *canvas) {
    draw_layers(scenery, scenery->backgrounds, scenery->foregrounds, canvas);
}

static bool hides(const Scenery *scenery, const SceneryLayer *layer, Rect area) {
    if (layer->def.blend != SCENERY_OVER || !rect_covers(layer->bounds, area)) return false;
    if (!layer->def.grid) return layer->cel.picture && layer->cel.picture->opaque;
    GridView view = view_of(scenery, layer);
    return tile_grid_hides(&view, area);
}

/* It begins with the foremost layer that hides all behind it. */
void scenery_draw_ground(const Scenery *scenery, const Canvas *canvas) {
    int32_t first = scenery->backgrounds - 1;
    while (first >= 0 && !hides(scenery, &scenery->layers[first], canvas->area)) first--;
    if (first < 0) canvas_fill(canvas, OPAQUE_BLACK | scenery->color);
    first = max32(first, 0);
    draw_layers(scenery, first, scenery->backgrounds - first, canvas);
}
