#include "model/game_def.h"

#include <string.h>

#include "base/limits.h"

const GroundDef usual_grounds[USUAL_GROUNDS] = {
    [GROUND_FLAT] = {"flat", '.', 0xffffff, NUMBER_ONE, NUMBER_ONE},
    [GROUND_GRASS] = {"grass", ',', 0x00ff00, NUMBER_ONE * 3 / 2, NUMBER_ONE},
    [GROUND_OBSTACLE] = {"obstacle", '#', 0x000000, 0, NUMBER_ONE},
};

GameDef *game_def_create(void) {
    GameDef *game = calloc(1, sizeof *game);
    if (!game) return NULL;
    game->player = NONE;
    game->budget = budget_usual();
    for (int32_t i = 0; i < USUAL_GROUNDS; i++) {
        if (ARRAY_PUSH(&game->grounds, usual_grounds[i])) continue;
        game_def_destroy(game);
        return NULL;
    }
    return game;
}

void game_def_destroy(GameDef *game) {
    if (!game) return;
    for (int32_t i = 0; i < game->images.count; i++) params_free(&game->images.items[i].params);
    for (int32_t i = 0; i < game->pages.count; i++) page_def_free(&game->pages.items[i]);
    for (int32_t i = 0; i < game->prototypes.count; i++) object_def_free(&game->prototypes.items[i]);
    for (int32_t i = 0; i < game->objects.count; i++) object_def_free(&game->objects.items[i]);
    for (int32_t i = 0; i < game->programs.count; i++) game->release_program(game->programs.items[i]);
    contents_free(&game->own);
    params_free(&game->renames);
    table_free(&game->host_messages);
    table_free(&game->endings);
    ARRAY_FREE(&game->programs);
    ARRAY_FREE(&game->kinds);
    ARRAY_FREE(&game->fonts);
    ARRAY_FREE(&game->files);
    ARRAY_FREE(&game->images);
    ARRAY_FREE(&game->sounds);
    ARRAY_FREE(&game->grounds);
    ARRAY_FREE(&game->tiles);
    ARRAY_FREE(&game->pages);
    ARRAY_FREE(&game->prototypes);
    ARRAY_FREE(&game->objects);
    ARRAY_FREE(&game->links);
    table_free(&game->image_names);
    table_free(&game->map_images);
    table_free(&game->map_tiles);
    table_free(&game->sound_names);
    table_free(&game->prototype_names);
    files_release(game->root);
    arena_free(&game->arena);
    free(game);
}

Size game_def_view(const GameDef *game) {
    const Size largest = {1280, 720};
    if (game->view.w) return game->view;
    Size page = game->pages.count ? game->pages.items[0].size : largest;
    return (Size){min32(page.w, largest.w), min32(page.h, largest.h)};
}

int32_t game_def_find_ground(const GameDef *game, const char *name) {
    for (int32_t i = 0; i < game->grounds.count; i++)
        if (strcmp(game->grounds.items[i].name, name) == 0) return i;
    return NONE;
}

static bool check_ground(const GameDef *game, const GroundDef *ground, int32_t index, Error *error) {
    if (ground->cost && (ground->cost < NUMBER_ONE / 10 || ground->cost > number_of(MAX_GROUND_COST)))
        return FAIL(error, ERROR_ARGUMENT, "a ground's cost is from 0.1 to %d", MAX_GROUND_COST);
    if (ground->speed < NUMBER_ONE / 100 || ground->speed > number_of(100))
        return FAIL(error, ERROR_ARGUMENT, "a ground's speed is a factor from 0.01 to 100");
    if (ground->symbol != NONE && ground->symbol <= ' ')
        return FAIL(error, ERROR_ARGUMENT, "a ground's symbol is one character that can be seen");
    if (index == NONE && game->grounds.count == MAX_GROUNDS)
        return FAIL(error, ERROR_LIMIT, "a game has at most %d kinds of ground", MAX_GROUNDS);
    for (int32_t i = 0; i < game->grounds.count; i++) {
        const GroundDef *other = &game->grounds.items[i];
        bool same_symbol = ground->symbol != NONE && ground->symbol == other->symbol;
        if (i != index && (same_symbol || (ground->color != NONE && ground->color == other->color)))
            return FAIL(error, ERROR_ARGUMENT, "the ground \"%s\" already has that %s; choose another",
                        other->name, same_symbol ? "symbol" : "color");
    }
    return true;
}

bool game_def_set_ground(GameDef *game, GroundDef ground, Error *error) {
    int32_t index = game_def_find_ground(game, ground.name);
    if (!check_ground(game, &ground, index, error)) return false;
    ground.name = arena_text(&game->arena, ground.name);
    if (!ground.name) return FAIL_MEMORY(error);
    if (index == NONE) return ARRAY_PUSH(&game->grounds, ground) || FAIL_MEMORY(error);
    game->grounds.items[index] = ground;
    return true;
}

Point game_def_scenery_at(const GameDef *game, int32_t image) {
    const ImageDef *def = &game->images.items[image];
    return def->source == IMAGE_CUTOUT ? def->cut_at : (Point){0, 0};
}

Size page_def_extent(const GameDef *game, const PageDef *page) {
    Size extent = {0, 0};
    for (int32_t i = 0; i < page->backgrounds.count; i++) {
        const SceneryDef *scenery = &page->backgrounds.items[i];
        const TileGrid *grid = scenery->grid;
        Size size = grid ? (Size){grid->columns * grid->cell.w, grid->rows * grid->cell.h}
                         : game->images.items[scenery->image].frame;
        extent = (Size){max32(extent.w, scenery->at.x + size.w), max32(extent.h, scenery->at.y + size.h)};
    }
    return extent;
}

int32_t page_def_cell_side(const PageDef *page) {
    return page->cell ? page->cell : WALK_CELL;
}

Size page_def_cells(const PageDef *page) {
    int32_t side = page_def_cell_side(page);
    return (Size){(page->size.w + side - 1) / side, (page->size.h + side - 1) / side};
}

const uint8_t *page_def_grounds(const PageDef *page) {
    if (page->runs && page->runs->bytes) cell_runs_lay_out(page->runs, page->cells, page_def_cells(page));
    return page->cells;
}

void page_def_free(PageDef *page) {
    ARRAY_FREE(&page->backgrounds);
    ARRAY_FREE(&page->foregrounds);
    contents_free(&page->own);
}

void contents_free(Contents *contents) {
    params_free(&contents->params);
    params_free(&contents->renamed);
    params_free(&contents->properties);
    ARRAY_FREE(&contents->scripts);
}

Vec object_def_position(const GameDef *game, const ObjectDef *object) {
    const ImageDef *image = object->image == NONE ? NULL : &game->images.items[object->image];
    Rect area = object->area;
    if (object->has_at) return object->at;
    if (image && image->source == IMAGE_CUTOUT) return vec_add(vec_of(image->cut_at), vec_of(image->anchor));
    return rect_is_empty(area) ? object->at : vec_of((Point){area.x + area.w / 2, area.y + area.h / 2});
}

ObjectDef object_def_default(const struct Kind *kind) {
    return (ObjectDef){.kind = kind,
                       .prototype = NONE,
                       .image = NONE,
                       .page = NONE,
                       .carrier = NONE,
                       .speed = number_of(DEFAULT_SPEED),
                       .visible = true};
}

/* Copies all but the name and what is carried. */
static bool copy_unnamed(ObjectDef *object, const ObjectDef *from) {
    *object = *from;
    object->name = object->was = NULL;
    object->own = (Contents){0};
    memset(&object->carried, 0, sizeof object->carried);
    for (int32_t i = 0; i < from->own.scripts.count; i++)
        if (!ARRAY_PUSH(&object->own.scripts, from->own.scripts.items[i])) return false;
    return params_set_all(&object->own.params, &from->own.params) &&
           params_set_all(&object->own.renamed, &from->own.renamed) &&
           params_set_all(&object->own.properties, &from->own.properties);
}

bool object_def_like(ObjectDef *object, const GameDef *game, int32_t prototype) {
    const ObjectDef *from = &game->prototypes.items[prototype];
    if (!copy_unnamed(object, from) || !ARRAY_RESERVE(&object->carried, from->carried.count)) return false;
    object->prototype = prototype;
    for (int32_t i = 0; i < from->carried.count; i++) {
        ObjectDef *item = &object->carried.items[object->carried.count++];
        if (!copy_unnamed(item, &from->carried.items[i])) return false;
        if (!item->title) item->title = from->carried.items[i].name;
    }
    return true;
}

void object_def_free(ObjectDef *object) {
    for (int32_t i = 0; i < object->carried.count; i++) contents_free(&object->carried.items[i].own);
    ARRAY_FREE(&object->carried);
    contents_free(&object->own);
}
