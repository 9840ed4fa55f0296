/* A map by itself as a game: one page, and the stand-in to walk about it. */
#include <string.h>

#include "load/tiled/map.h"
#include "load/tiled/start.h"
#include "load/tiled/tiled.h"
#include "world/kind.h"

enum {
    VIEW_COLUMNS = 30,
    VIEW_ROWS = 20,
    PLAYER_RADIUS = 3, /* It fits a way one walk cell wide. */
    TILES_A_SECOND = 6,
    SLOWEST = 96,
    FASTEST = 384,
};

static const char player_name[] = "player";

/* The title is the file's name without its suffix, and the name is as near to that as a name can be. */
static bool name_page(Arena *arena, PageDef *page, const char *path) {
    const char *slash = strrchr(path, '/');
    char *title = arena_text(arena, slash ? slash + 1 : path);
    if (!title) return false;
    char *dot = strrchr(title, '.');
    if (dot && dot != title) *dot = '\0';
    text_make_printable(title);
    page->title = title;
    bool taken = text_same_folded(title, player_name) || text_same_folded(title, "game");
    page->name = taken ? "map" : tiled_make_name(arena, title);
    return page->name != NULL;
}

static bool add_stand_in_image(GameDef *game, Place place) {
    static const Facing facings[STAND_IN_ROWS] = {FACING_DOWN, FACING_LEFT, FACING_RIGHT, FACING_UP};
    /* A stride, the standing frame, the other stride, and the standing frame again. */
    static const int32_t frames[STAND_IN_ROWS][4] = {
        {1, 0, 2, 0}, {4, 3, 5, 3}, {7, 6, 8, 6}, {10, 9, 11, 9}};
    ImageDef image = {.place = place,
                      .source = IMAGE_STAND_IN,
                      .from = NONE,
                      .size = {STAND_IN_WIDTH * STAND_IN_COLUMNS, STAND_IN_HEIGHT * STAND_IN_ROWS}};
    ActionDef *actions = arena_alloc(&game->arena, 2 * STAND_IN_ROWS, sizeof *actions);
    Error error;
    if (!actions || !image_def_set_grid(&image, (Size){STAND_IN_WIDTH, STAND_IN_HEIGHT}, &error))
        return false;
    image.actions = actions;
    for (int32_t row = 0; row < STAND_IN_ROWS; row++) {
        const Number fps = number_of(DEFAULT_FPS);
        actions[image.action_count++] = (ActionDef){"stand", facings[row], &frames[row][1], 1, fps};
        actions[image.action_count++] =
            (ActionDef){"walk", facings[row], frames[row], COUNT_OF(frames[row]), fps};
    }
    return ARRAY_PUSH(&game->images, image);
}

static bool add_player(GameDef *game, const PageDef *page, Size cell) {
    Point start;
    if (!page_find_start(page, &start) || !add_stand_in_image(game, page->place)) return false;
    ObjectDef player = object_def_default(kind_find(NULL, "character"));
    player.name = player_name;
    player.place = page->place;
    player.image = game->images.count - 1;
    player.page = 0;
    player.has_at = true;
    player.at = vec_of(start);
    player.radius = number_of(PLAYER_RADIUS);
    player.speed = number_of(clamp32(cell.w * TILES_A_SECOND, SLOWEST, FASTEST));
    if (!ARRAY_PUSH(&game->objects, player)) return false;
    game->player = game->objects.count - 1;
    return true;
}

bool tiled_is_map_path(const char *path) {
    return path_has_suffix(path, ".tmx") || path_has_suffix(path, ".tmj") || path_has_suffix(path, ".json") ||
           path_has_suffix(path, ".world");
}

bool tiled_load_game(const Loading *loading, const char *path) {
    GameDef *game = loading->game;
    PageDef empty = {.place = {path, 1, 1}, .music = NONE};
    Size cell;
    if (name_page(&game->arena, &empty, path) && ARRAY_PUSH(&game->pages, empty)) {
        PageDef *page = &game->pages.items[0];
        if (!tiled_read_map(loading, page, path, (Place){0}, &cell)) return false;
        Size largest = game_def_view(game);
        game->view = (Size){min32(cell.w * VIEW_COLUMNS, largest.w), min32(cell.h * VIEW_ROWS, largest.h)};
        game->title = page->title;
        if (add_player(game, page, cell)) return true;
    }
    fault_memory(loading->faults);
    return false;
}
