#include "api/game.h"

#include <math.h>
#include <string.h>

#include "api/arguments.h"
#include "api/debug.h"
#include "api/journal.h"
#include "api/kinds.h"
#include "api/menus/runner.h"
#include "api/online/online.h"
#include "api/picture.h"
#include "api/players.h"
#include "api/reload.h"
#include "api/server.h"
#include "api/sound.h"
#include "api/text.h"
#include "api/upkeep.h"
#include "api/widget.h"
#include "base/limits.h"
#include "files/files.h"
#include "resource/first_picture.h"
#include "resource/noted.h"
#include "view/screenshot.h"
#include "world/save/save.h"

_Static_assert(GM_TICKS_A_SECOND == TICKS_A_SECOND && GM_MAX_CATCH_UP == MAX_CATCH_UP, "as the header says");

static const gm_game_desc game_defaults = {0};
static const gm_ground_desc ground_defaults = {.color = -1, .cost = 1, .speed = 1};
static const gm_shot_desc shot_defaults = {0};

static void drop_all(Handles *handles, HandleList *list) {
    for (int32_t i = 0; i < list->count; i++) handles_drop(handles, list->items[i]);
    ARRAY_FREE(list);
}

void game_destroy(Game *game) {
    Handles *handles = &game->engine->handles;
    host_server_destroy(game->server);
    host_views_destroy_of(game);
    host_menus_free(game);
    upkeep_end(game);
    host_sound_forget(game);
    recording_free(game);
    replaying_free(game);
    reload_stop_watching(game);
    drawings_free(game);
    debug_free(game);
    drop_all(handles, &game->entity_handles);
    drop_all(handles, &game->image_handles);
    handles_drop(handles, game->handle);
    players_free(game);
    world_destroy(game_world(game));
    library_free(&game->library);
    if (game->online)
        online_forget_game(game->online);
    else
        game_def_destroy(game->def);
    faults_free(&game->warnings);
    transcript_free(&game->transcript);
    tidings_forget(&game->local.session.tidings);
    text_play_free(&game->text_play);
    free(game->save_hold);
    free(game);
}

bool game_anchor_files(Game *game) {
    for (; game->anchored_images < game->def->images.count; game->anchored_images++) {
        ImageDef *image = &game->def->images.items[game->anchored_images];
        if (image->file && !image->files && !path_anchor(&game->def->arena, &image->file))
            return FAIL_MEMORY(&game->engine->error);
    }
    return true;
}

static bool listen_for_words(Game *game) {
    gm_engine *engine = game->engine;
    Buffer name = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < engine->words.count; i++) {
        buffer_cut(&name, 0);
        buffer_format(&name, "%s" WORD_MARK, engine->words.items[i]);
        ok = (!name.failed || FAIL_MEMORY(&engine->error)) &&
             target_apply((Target){game, world_root()},
                          (Command){.type = COMMAND_LISTEN, .name = buffer_text(&name)});
    }
    buffer_free(&name);
    return ok;
}

/* An empty game with all that the host has added to the engine. */
static GameDef *create_def(const gm_engine *engine, Error *error) {
    GameDef *def = game_def_create();
    if (def) def->sound_font = engine->sound_font;
    bool ok = def ? kinds_add_to(engine, def, error) : FAIL_MEMORY(error);
    for (int32_t i = 0; ok && i < engine->words.count; i++)
        ok = load_word(def, engine->words.items[i], error);
    if (!ok) game_def_destroy(def);
    return ok ? def : NULL;
}

bool game_add_script(gm_engine *engine, GameDef *def, const char *text, const char *owner, Scripts *scripts) {
    if (!text) return true;
    if (!need_text(text, "the script", &engine->error)) return false;
    Faults faults = {0};
    Buffer lines = {0};
    for (size_t length; *text;
         text += length + (text[length] != 0) + (text[length] == '\r' && text[length + 1] == '\n')) {
        buffer_add_bytes(&lines, text, length = strcspn(text, "\r"));
        if (text[length]) buffer_add(&lines, "\n");
    }
    if (lines.failed) fault_memory(&faults);
    (void)load_script(&(Loading){.game = def, .faults = &faults}, buffer_text(&lines),
                      (Place){"<script>", 1, 1}, owner, scripts, scripts_next_level(scripts));
    buffer_free(&lines);
    return engine_accept(engine, &faults);
}

/* A watcher must find the files too. */
static bool anchor_watched(Game *game) {
    GameDef *def = game->def;
    return path_anchor_all(&def->arena, def->files.items, def->files.count) ||
           FAIL_MEMORY(&game->engine->error);
}

static void warn_of_picture(void *game, const char *message) {
    game_warn(game, "%s", message);
}

static bool equip_library(Game *game) {
    Library *library = &game->library;
    library->kernels = game->engine->painter.kernels;
    library->typesetter = engine_typesetter(game->engine);
    library->transcript = &game->transcript;
    library->warn = warn_of_picture;
    library->owner = game;
    return library->typesetter && kinds_prepare_library(library, &game->engine->error);
}

/* Takes over the warnings, and unless it is online the definitions, even if it fails. */
static Game *start(gm_engine *engine, GameDef *def, Faults warnings, Online *online, gm_handle *handle) {
    Game *game = malloc(sizeof *game);
    if (!game) {
        if (!online) game_def_destroy(def);
        faults_free(&warnings);
        return (void)FAIL_MEMORY(&engine->error), NULL;
    }
    *game = (Game){.engine = engine,
                   .def = def,
                   .library = {.game = def},
                   .warnings = warnings,
                   .settings = settings_default(),
                   .clock = NEVER,
                   .online = online};
    (void)language_take(game->transcript.authors_language, def->language ? def->language : "");
    game->local = local_session_of(def, world_create(def, &engine->error));
    if (game_world(game)) world_set_host(game_world(game), game_as_host(game));
    if (!game_world(game) || !game_anchor_files(game) || !anchor_watched(game) || !equip_library(game) ||
        !upkeep_start(game) || !listen_for_words(game) ||
        !handles_add(&engine->handles, GM_HANDLE_GAME, game, world_root(), &game->handle, &engine->error)) {
        game_destroy(game);
        return NULL;
    }
    drawings_renew(game);
    *handle = game->handle;
    return game;
}

Game *game_start_online(gm_engine *engine, GameDef *def, Online *online, Session *remote) {
    Game *game = start(engine, def, (Faults){0}, online, &(gm_handle){0});
    if (game) game->remote = remote;
    return game;
}

void gm_game_desc_init(gm_game_desc *desc, size_t size) {
    desc_init(desc, size, &game_defaults, sizeof game_defaults);
}

static bool create(gm_engine *engine, const gm_game_desc *given, gm_handle *game) {
    Error *error = &engine->error;
    gm_game_desc desc = game_defaults;
    Size view;
    if (!need_result(game, error) || (given && !DESC_READ(&desc, given, error)) ||
        !allow_text(desc.title, "the title", error) ||
        !take_size(desc.width, desc.height, MAX_VIEW_SIDE, &view, error))
        return false;
    GameDef *def = create_def(engine, error);
    if (!def || !keep_text(&def->arena, &desc.title, error) ||
        !game_add_script(engine, def, desc.script, "game", &def->own.scripts)) {
        game_def_destroy(def);
        return false;
    }
    def->title = desc.title;
    def->view = view;
    def->seed = desc.seed;
    return start(engine, def, (Faults){0}, NULL, game) != NULL;
}

gm_status gm_game_create(gm_engine *engine, const gm_game_desc *desc, gm_handle *game) {
    return API_CALL(engine, create(engine, desc, game));
}

static void begin_first_picture(void *first, Files *files) {
    if (first) first_picture_begin(first, files);
}

static GameDef *load_def(gm_engine *engine, const FileOrigin *origin, FirstPicture *first, Faults *faults) {
    Error error;
    PictureReader reader = noted_reader();
    Loading loading = {.game = create_def(engine, &error),
                       .faults = faults,
                       .pictures = &reader,
                       .strict = origin->thorough,
                       .opened = begin_first_picture,
                       .context = first};
    if (loading.game)
        load_game(&loading, origin);
    else
        fault_from(faults, (Place){0}, &error);
    GameDef *def = loading.game;
    Toolkit *toolkit = def && def->screen ? engine_toolkit(engine) : NULL;
    if (toolkit) screen_check(def, toolkit, faults);
    if (def && def->screen && !toolkit) fault_memory(faults);
    return def;
}

GameDef *game_load_def(gm_engine *engine, const FileOrigin *origin, Faults *faults) {
    return load_def(engine, origin, NULL, faults);
}

bool game_load(gm_engine *engine, const FileOrigin *origin, bool preload, gm_handle *game) {
    if (!need_result(game, &engine->error) || !need_pointer(origin->path, "the path", &engine->error))
        return false;
    Faults faults = {0};
    FirstPicture first = {0};
    GameDef *def = load_def(engine, origin, preload ? &first : NULL, &faults);
    bool accepted = engine_accept(engine, &faults);
    if (!accepted) game_def_destroy(def);
    Game *started = accepted ? start(engine, def, faults, NULL, game) : NULL;
    first_picture_end(&first, started ? &started->library : NULL);
    return started != NULL;
}

gm_status gm_game_load(gm_engine *engine, const char *path, gm_handle *game) {
    return API_CALL(engine, game_load(engine, &(FileOrigin){.path = path}, false, game));
}

GameDef *game_check_def(gm_engine *engine, FileOrigin origin, Faults *faults) {
    if (!need_pointer(origin.path, "the path", &engine->error)) return NULL;
    origin.thorough = true;
    GameDef *def = game_load_def(engine, &origin, faults);
    if (def && !faults->out_of_memory) library_check(def, faults);
    if (engine_accept(engine, faults)) return def;
    game_def_destroy(def);
    return NULL;
}

bool game_check(gm_engine *engine, const FileOrigin *origin, const char **warnings) {
    if (warnings) *warnings = "";
    Faults faults = {0};
    GameDef *def = game_check_def(engine, *origin, &faults);
    if (!def) return false;
    game_def_destroy(def);
    engine_give_warnings(engine, &faults, warnings);
    return true;
}

gm_status gm_game_check(gm_engine *engine, const char *path, const char **warnings) {
    return API_CALL(engine, game_check(engine, &(FileOrigin){.path = path}, warnings));
}

static bool get_warnings(gm_engine *engine, gm_handle handle, const char **warnings) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_pointer(warnings, "the place for the warnings", &engine->error)) return false;
    *warnings = faults_text(&game->warnings);
    return true;
}

gm_status gm_game_warnings(gm_engine *engine, gm_handle game, const char **warnings) {
    return API_CALL(engine, get_warnings(engine, game, warnings));
}

void gm_ground_desc_init(gm_ground_desc *desc, size_t size) {
    desc_init(desc, size, &ground_defaults, sizeof ground_defaults);
}

static bool take_symbol(const char *text, int32_t *symbol, Error *error) {
    if (!text) return true;
    *symbol = text_next(&text);
    return (*symbol > 0 && !*text) || FAIL(error, ERROR_ARGUMENT, "a ground's symbol is one character");
}

static bool define_ground(gm_engine *engine, gm_handle handle, const gm_ground_desc *given) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    gm_ground_desc desc = ground_defaults;
    if (!game || !DESC_READ(&desc, given, error) || !need_name(desc.name, "the ground's name", error))
        return false;

    int32_t index = game_def_find_ground(game->def, desc.name);
    GroundDef old =
        index == NONE ? (GroundDef){.symbol = NONE, .color = NONE} : game->def->grounds.items[index];
    GroundDef ground = {desc.name, old.symbol, old.color, NUMBER_ONE, NUMBER_ONE};
    if (!take_symbol(desc.symbol, &ground.symbol, error) || !take_color(&desc.color, "the color", error) ||
        !take_whole(&desc.blocks, 0, 0, 1, "blocks", error) ||
        !take_number(desc.cost, NUMBER_ONE / 10, number_of(MAX_GROUND_COST), "a ground's cost", &ground.cost,
                     error) ||
        !take_number(desc.speed, NUMBER_ONE / 100, number_of(100), "a ground's speed", &ground.speed, error))
        return false;
    if (desc.color != NONE) ground.color = desc.color;
    if (desc.blocks) ground.cost = 0;
    if (!game_def_set_ground(game->def, ground, error)) return false;
    game->added_to = true;
    world_ground_changed(game_world(game), index == NONE ? game->def->grounds.count - 1 : index);
    return true;
}

gm_status gm_game_define_ground(gm_engine *engine, gm_handle game, const gm_ground_desc *desc) {
    return API_CALL(engine, define_ground(engine, game, desc));
}

static bool find(gm_engine *engine, gm_handle handle, const char *name, gm_handle *found) {
    Error *error = &engine->error;
    Target near;
    Ref ref;
    return need_result(found, error) &&
           target_of(engine, handle, KIND_BIT(GM_HANDLE_GAME) | ANY_PAGE, &near) &&
           need_text(name, "the name", error) &&
           world_find(game_world(near.game), near.ref, name, &ref, error) &&
           game_handle_of(near.game, ref, found);
}

gm_status gm_find(gm_engine *engine, gm_handle game, const char *name, gm_handle *found) {
    return API_CALL(engine, (names_widget(game) ? host_widget_find : find)(engine, game, name, found));
}

static bool list_contents(gm_engine *engine, gm_handle handle, const gm_handle **handles, int32_t *count) {
    Target holder;
    if (!need_list_result((const void *)handles, count, &engine->error) ||
        !target_of(engine, handle, ANY_ENTITY, &holder))
        return false;
    Refs refs = {0};
    bool ok = (world_contents(game_world(holder.game), holder.ref, &refs) &&
               ARRAY_RESERVE(&engine->contents, refs.count)) ||
              FAIL_MEMORY(&engine->error);
    for (int32_t i = 0; ok && i < refs.count; i++)
        ok = game_handle_of(holder.game, refs.items[i], &engine->contents.items[i]);
    *handles = engine->contents.items;
    *count = ok ? refs.count : 0;
    ARRAY_FREE(&refs);
    return ok;
}

gm_status gm_contents(gm_engine *engine, gm_handle holder, const gm_handle **handles, int32_t *count) {
    return API_CALL(engine, (names_widget(holder) ? host_widget_contents : list_contents)(engine, holder,
                                                                                          handles, count));
}

static bool tick(gm_engine *engine, gm_handle handle, int64_t ticks) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    bool ok = game && game_check_not_served(game, "be ticked by its host") &&
              (ticks >= 0 || FAIL(&engine->error, ERROR_ARGUMENT, "the count of ticks is negative")) &&
              local_session_tick(&game->local, ticks, &engine->error);
    if (ok && game->runner) menus_settle(game, false);
    return ok;
}

gm_status gm_game_tick(gm_engine *engine, gm_handle game, int64_t ticks) {
    return API_CALL(engine, tick(engine, game, ticks));
}

static bool tick_some(gm_engine *engine, gm_handle handle, int64_t *left, int32_t most_busy) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    if (most_busy < 1) return FAIL(&engine->error, ERROR_ARGUMENT, "at least one busy tick must be allowed");
    do {
        const World *world = game_world(game);
        int64_t now = world_ticks(world), ticks = *left;
        /* A count that is refused goes whole, so that nothing runs before the error. */
        if (game->replaying)
            ticks = min64(ticks, 1);
        else if (ticks <= MAX_TICKS - now)
            ticks = min64(ticks, max64(world_next_work(world) - now, 1));
        bool was_replaying = game->replaying != NULL;
        if (!tick(engine, handle, ticks)) return false;
        *left -= ticks;
        if (was_replaying && !game->replaying) break;
    } while (*left && --most_busy);
    return true;
}

gm_status gm_game_tick_some(gm_engine *engine, gm_handle game, int64_t ticks, int32_t most_busy,
                            int64_t *left) {
    gm_status status = API_CALL(engine, tick_some(engine, game, &ticks, most_busy));
    if (left) *left = ticks;
    return status;
}

static bool advance(gm_engine *engine, gm_handle handle, double seconds, int64_t *ticks) {
    if (ticks) *ticks = 0;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    if (!(seconds >= 0 && seconds <= MAX_SECONDS))
        return FAIL(&engine->error, ERROR_ARGUMENT, "the seconds must be from 0 to %d, not %g", MAX_SECONDS,
                    seconds);
    int64_t before = world_ticks(game_world(game));
    bool ok = debug_advance(game, llround(seconds * 1e9));
    if (ticks) *ticks = world_ticks(game_world(game)) - before;
    if (ok && game->runner) menus_settle(game, false);
    return ok;
}

gm_status gm_game_advance(gm_engine *engine, gm_handle game, double seconds, int64_t *ticks) {
    return API_CALL(engine, advance(engine, game, seconds, ticks));
}

static bool get_hash(gm_engine *engine, gm_handle handle, uint64_t *hash) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_result(hash, &engine->error)) return false;
    *hash = world_hash(game_world(game));
    return true;
}

gm_status gm_game_hash(gm_engine *engine, gm_handle game, uint64_t *hash) {
    return API_CALL(engine, get_hash(engine, game, hash));
}

void gm_shot_desc_init(gm_shot_desc *desc, size_t size) {
    desc_init(desc, size, &shot_defaults, sizeof shot_defaults);
}

static bool screenshot(gm_engine *engine, gm_handle handle, const gm_shot_desc *given, gm_handle *picture) {
    Error *error = &engine->error;
    gm_shot_desc desc = shot_defaults;
    Game *game = need_result(picture, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    Ref page;
    if (!game || (given && !DESC_READ(&desc, given, error)) ||
        !game_ref_of(game, desc.page, ANY_PAGE, &page) || !take_whole(&desc.whole, 0, 0, 1, "whole", error))
        return false;
    int32_t page_def = desc.page ? world_page_def(game_world(game), page) : NONE;
    upkeep_before_shot(game, page_def);
    Picture *shot = screenshot_take(&game->local.session, &game->library, engine->painter.kernels, page_def,
                                    desc.whole, error);
    upkeep_after_painting(engine);
    return picture_hand_over(engine, shot, picture);
}

gm_status gm_game_screenshot(gm_engine *engine, gm_handle game, const gm_shot_desc *desc,
                             gm_handle *picture) {
    return API_CALL(engine, screenshot(engine, game, desc, picture));
}
