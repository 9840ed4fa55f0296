#include "render/scenery.h"

#include "picture/pixel.h"
#include "resource/cels.h"

static Rect area_of(const Scenery *scenery, const SceneryLayer *layer) {
    return rect_at(layer->at, scenery->library->game->images.items[layer->image].frame);
}

static void note_change(Watcher *watcher, Rect area) {
    const SceneryLayer *layer = watcher->owner;
    Rect source = layer->cel.source;
    damage_add(layer->stale,
               rect_moved(rect_intersect(area, source), layer->at.x - source.x, layer->at.y - source.y));
}

static void show(const Scenery *scenery, SceneryLayer *layer, Cel cel) {
    Picture *before = layer->cel.picture;
    if (before == cel.picture) return;
    if (before) picture_unwatch(before, &layer->watcher);
    layer->cel = cel;
    layer->watcher = (Watcher){.changed = note_change, .owner = layer};
    if (cel.picture) picture_watch(picture_retain(cel.picture), &layer->watcher);
    if (cel.picture && before) damage_add(layer->stale, area_of(scenery, layer));
    picture_release(before);
}

void scenery_free(Scenery *scenery) {
    for (int32_t i = 0; i < scenery->backgrounds + scenery->foregrounds; i++)
        show(scenery, &scenery->layers[i], (Cel){0});
    free(scenery->layers);
    damage_free(&scenery->stale_ground);
    damage_free(&scenery->stale_front);
    *scenery = (Scenery){0};
}

static bool open_layers(Library *library, const SceneryDefs *defs, SceneryLayer *layers, Damage *stale,
                        Error *error) {
    for (int32_t i = 0; i < defs->count; i++) {
        const SceneryDef *def = &defs->items[i];
        const TileGrid *grid = def->grid;
        layers[i] = (SceneryLayer){.at = def->at, .grid = grid, .image = def->image, .stale = stale};
        if (!grid && !library_load(library, def->image, error)) return false;
        for (int64_t cell = 0; grid && cell < (int64_t)grid->columns * grid->rows; cell++)
            if (grid->cells[cell] != NONE && !library_tile(library, grid->cells[cell], error)) return false;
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
    return open_layers(library, &page->backgrounds, layers, &scenery->stale_ground, error) &&
           open_layers(library, &page->foregrounds, layers + behind, &scenery->stale_front, error);
}

bool scenery_update(Scenery *scenery, Lease *lease, Rect area, Error *error) {
    for (int32_t i = 0; i < scenery->backgrounds + scenery->foregrounds; i++) {
        SceneryLayer *layer = &scenery->layers[i];
        if (layer->grid) continue;
        Cel cel = {0};
        if (rect_overlaps(area_of(scenery, layer), area) &&
            (!cel_of_frame(&(Request){.lease = lease}, layer->image, 0, &cel, error) ||
             !picture_prepare(cel.picture, error)))
            return false;
        show(scenery, layer, cel);
    }
    return true;
}

/* The columns and rows whose tiles may touch an area, which is counted from the grid's corner. */
static Rect cells_touching(const TileGrid *grid, Rect area) {
    Rect reach = grid->reach;
    int32_t left = (int32_t)floor_div(area.x - reach.x - reach.w, grid->cell.w) + 1;
    int32_t top = (int32_t)floor_div(area.y - reach.y - reach.h, grid->cell.h) + 1;
    int32_t right = (int32_t)floor_div(area.x + area.w - 1 - reach.x, grid->cell.w) + 1;
    int32_t bottom = (int32_t)floor_div(area.y + area.h - 1 - reach.y, grid->cell.h) + 1;
    return rect_intersect((Rect){left, top, right - left, bottom - top},
                          (Rect){0, 0, grid->columns, grid->rows});
}

static void draw_tiles(const Library *library, const TileGrid *grid, Point at, const Canvas *canvas) {
    Rect cells = cells_touching(grid, rect_moved(canvas->area, -at.x, -at.y));
    for (int32_t down = 0; down < cells.h; down++) {
        int32_t row = cells.y + (grid->upward ? cells.h - 1 - down : down);
        for (int32_t across = 0; across < cells.w; across++) {
            int32_t column = cells.x + (grid->leftward ? cells.w - 1 - across : across);
            int32_t tile = grid->cells[(ptrdiff_t)row * grid->columns + column];
            if (tile == NONE) continue;
            Point offset = library->game->tiles.items[tile].offset;
            sprite_draw(
                library->tiles.items[tile].sprite, canvas,
                (Point){at.x + column * grid->cell.w + offset.x, at.y + row * grid->cell.h + offset.y});
        }
    }
}

static void draw_layers(const Scenery *scenery, int32_t first, int32_t count, const Canvas *canvas) {
    for (const SceneryLayer *layer = scenery->layers + first; count--; layer++) {
        if (layer->grid)
            draw_tiles(scenery->library, layer->grid, layer->at, canvas);
        else if (layer->cel.picture)
            picture_draw(layer->cel.picture, layer->cel.source, canvas, layer->at);
    }
}

void scenery_draw_backgrounds(const Scenery *scenery, const Canvas *canvas) {
    draw_layers(scenery, 0, scenery->backgrounds, canvas);
}

void scenery_draw_foregrounds(const Scenery *scenery, const Canvas *canvas) {
    draw_layers(scenery, scenery->backgrounds, scenery->foregrounds, canvas);
}

void scenery_draw_ground(const Scenery *scenery, const Canvas *canvas) {
    const SceneryLayer *first = scenery->layers;
    if (!scenery->backgrounds || !first->cel.picture || !first->cel.picture->opaque ||
        !rect_covers(area_of(scenery, first), canvas->area))
        canvas_fill(canvas, OPAQUE_BLACK | scenery->color);
    scenery_draw_backgrounds(scenery, canvas);
}
