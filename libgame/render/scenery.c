#include "render/scenery.h"

#include "picture/pixel.h"

static bool prepare_layers(Library *library, const SceneryDefs *layers, Error *error) {
    for (int32_t i = 0; i < layers->count; i++) {
        const TileGrid *grid = layers->items[i].grid;
        if (!grid && !library_picture(library, layers->items[i].image, error)) return false;
        for (int64_t cell = 0; grid && cell < (int64_t)grid->columns * grid->rows; cell++)
            if (grid->cells[cell] != NONE && !library_tile(library, grid->cells[cell], error)) return false;
    }
    return true;
}

bool scenery_prepare(Library *library, const PageDef *page, Error *error) {
    return prepare_layers(library, &page->backgrounds, error) &&
           prepare_layers(library, &page->foregrounds, error);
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

void scenery_draw(const Library *library, const SceneryDefs *layers, const Canvas *canvas) {
    for (int32_t i = 0; i < layers->count; i++) {
        const SceneryDef *layer = &layers->items[i];
        if (layer->grid)
            draw_tiles(library, layer->grid, layer->at, canvas);
        else
            picture_draw(library->images.items[layer->image].picture,
                         rect_of_size(library->game->images.items[layer->image].frame), canvas, layer->at);
    }
}

static bool hides(const Library *library, const SceneryDef *layer, Rect area) {
    if (layer->grid || !library->images.items[layer->image].picture->opaque) return false;
    return rect_equal(
        rect_intersect(rect_at(layer->at, library->game->images.items[layer->image].frame), area), area);
}

void scenery_draw_ground(const Library *library, const PageDef *page, const Canvas *canvas) {
    if (!page->backgrounds.count || !hides(library, &page->backgrounds.items[0], canvas->area))
        canvas_fill(canvas, OPAQUE_BLACK | page->color);
    scenery_draw(library, &page->backgrounds, canvas);
}
