/* A map by itself as a game: one page, and the stand-in to walk about it. */
#include <string.h>

#include "load/loader.h"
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
        actions[image.action_count++] = (ActionDef){"stand", facings[row], &frames[row][1], 1, .fps = fps};
        actions[image.action_count++] =
            (ActionDef){"walk", facings[row], frames[row], COUNT_OF(frames[row]), .fps = fps};
    }
    return ARRAY_PUSH(&game->images, image);
}

static bool means_start(const char *word) {
    static const char *const words[] = {player_name,    "start",        "spawn",
                                        "player_start", "player-start", "player start"};
    for (int32_t i = 0; word && i < COUNT_OF(words); i++)
        if (text_same_folded(word, words[i])) return true;
    return false;
}

static bool find_start(const GameDef *game, Vec *at) {
    for (int32_t i = 0; i < game->objects.count; i++) {
        const ObjectDef *object = &game->objects.items[i];
        if (!means_start(object->name) && !means_start(object->title) &&
            !means_start(value_as_text(params_get(&object->own.params, "class"))))
            continue;
        *at = object->at;
        return true;
    }
    Point start;
    if (!page_find_start(&game->pages.items[0], &start)) return false;
    *at = vec_of(start);
    return true;
}

static bool add_stand_in(GameDef *game, Size cell) {
    ObjectDef player = object_def_default(kind_find(NULL, "character"));
    player.name = player_name;
    player.place = game->pages.items[0].place;
    player.page = 0;
    player.has_at = true;
    player.radius = number_of(PLAYER_RADIUS);
    player.speed = number_of(clamp32(cell.w * TILES_A_SECOND, SLOWEST, FASTEST));
    return find_start(game, &player.at) && ARRAY_PUSH(&game->objects, player);
}

/* Only a character can have that name. */
static bool add_player(GameDef *game, Size cell) {
    for (game->player = 0; game->player < game->objects.count; game->player++) {
        const char *name = game->objects.items[game->player].name;
        if (name && strcmp(name, player_name) == 0) break;
    }
    if (game->player == game->objects.count && !add_stand_in(game, cell)) return false;
    ObjectDef *player = &game->objects.items[game->player];
    if (player->image != NONE) return true;
    player->image = game->images.count;
    return add_stand_in_image(game, player->place);
}

bool tiled_is_map_path(const char *path) {
    return path_has_suffix(path, ".tmx") || path_has_suffix(path, ".tmj") || path_has_suffix(path, ".json") ||
           path_has_suffix(path, ".world");
}

static bool read_game(Loader *loader, const char *path) {
    GameDef *game = loader->game;
    PageDef page = {.place = {path, 1, 1}};
    Size cell;
    if (!loader_got(loader, name_page(&game->arena, &page, path) && ARRAY_RESERVE(&game->pages, 1) &&
                                table_set(&loader->game_names, page.name, 0)))
        return false;
    bool sound = tiled_read_map(loader, &page, path, (Place){0}, &cell);
    game->pages.items[game->pages.count++] = page;
    if (loader->incomplete) return sound;
    Size largest = game_def_view(game);
    game->view = (Size){min32(cell.w * VIEW_COLUMNS, largest.w), min32(cell.h * VIEW_ROWS, largest.h)};
    game->title = page.title;
    if (loader_got(loader, add_player(game, cell))) check_scripts(loader);
    return sound;
}

bool tiled_load_game(const Loading *loading, const char *path) {
    Loader loader = {.loading = loading, .game = loading->game};
    bool sound = read_game(&loader, path);
    loader_free(&loader);
    return sound;
}
