#include "api/menus/runner.h"

#include <string.h>

#include "api/arguments.h"
#include "files/files.h"
#include "files/folders.h"
#include "world/save/save.h"

static const gm_menus_desc menus_defaults = {.title = NONE, .autosave = NONE};

Milestone menus_milestone(const Game *game) {
    const World *world = game_world(game);
    return (Milestone){game->local.session.tidings.era, world_ticks(world), game->local.commands,
                       world_viewpoint(world, (Ref){0}).page_def};
}

/* Gives each view of a game in turn. `at` starts zeroed. */
static HostView *next_view(const Game *game, int32_t at[2]) {
    for (; at[0] < game->engine->windows.count; at[0]++, at[1] = 0) {
        const HostWindow *window = game->engine->windows.items[at[0]];
        while (at[1] < window->views.count)
            if (window->views.items[at[1]++]->game == game) return window->views.items[at[1] - 1];
    }
    return NULL;
}

static HostView *find_stage(const Game *game) {
    HostView *found = NULL;
    int32_t at[2] = {0};
    for (HostView *view; (view = next_view(game, at));)
        if (view->view->menus && !view->view->bare && widget_is_shown(&view->view->widget) &&
            (!found || view->view == game->menus.stage))
            found = view;
    return found;
}

HostWindow *menus_window(const Game *game) {
    const HostView *view = find_stage(game);
    if (!view) view = next_view(game, (int32_t[2]){0});
    return view ? view->window : NULL;
}

void menus_notify(Game *game, const char *words) {
    game->menus.notice = words;
    game->menus.cause.kind = ERROR_NONE;
    game->menus.notices++;
    game->menus.revision++;
}

void menus_report(Game *game, const char *words) {
    menus_notify(game, words);
    error_set(&game->menus.cause, ERROR_REFUSED, "%.400s", gm_engine_error(game->engine));
    text_make_printable(game->menus.cause.message);
    game_warn(game, "%s", gm_engine_error(game->engine));
}

static void look_at_game(Game *game) {
    Menus *menus = &game->menus;
    MenuRunner *runner = game->runner;
    bool ended = game->online ? game_viewpoint(game).ended : game_is_over(game), replaying = game->replaying;
    bool may_save =
        !ended && !game->online && !replaying && !game->save_hold && !menus_show(menus, SCREEN_TITLE);
    menus->revision += ended != menus->ended || replaying != menus->replaying || may_save != menus->may_save;
    menus->ended = ended, menus->replaying = replaying, menus->may_save = may_save;
    /* A host has put the game back to a save of its own, or its files have been read again. */
    Milestone now = menus_milestone(game);
    if (now.era == runner->kept.era && !(game->online && !ended && menus_show(menus, SCREEN_ENDING))) return;
    runner->kept = now;
    runner->page = now.page;
    menus->revision++;
    if (!ended && menus->depth && menus->open[0] == SCREEN_ENDING) menus->depth = 0;
}

static void follow_screens(Game *game) {
    Menus *menus = &game->menus;
    MenuRunner *runner = game->runner;
    const char *screen = menus->depth ? menu_screen_names[menus->open[menus->depth - 1]] : NULL;
    if (screen != runner->screen)
        game_tell(game, (gm_event){.type = GM_EVENT_MENU, .name = screen ? screen : ""});
    runner->screen = screen;
    /* The time spent in the menus is not made up for. */
    if (game->local.paused && !menus_pause(menus)) game->clock = NEVER;
    game->local.paused = menus_pause(menus) && !game->online;
    const HostView *stage = find_stage(game);
    menus->stage = stage ? stage->view : NULL;
    int32_t at[2] = {0};
    for (const HostView *view; runner->revision != menus->revision && (view = next_view(game, at));)
        widget_changed(&view->view->widget);
    runner->revision = menus->revision;
}

void menus_settle(Game *game, bool at_rest) {
    Menus *menus = &game->menus;
    MenuRunner *runner = game->runner;
    look_at_game(game);
    for (int32_t i = 0; i < menus->request_count; i++) {
        menus_carry_out(game, &menus->requests[i]);
        look_at_game(game);
    }
    menus->request_count = 0;
    int32_t page = menus_milestone(game).page;
    if (page != runner->page) menus_autosave(game);
    runner->page = page;
    preferences_apply(game);
    if (at_rest) preferences_write(game);
    follow_screens(game);
}

void host_menus_settle(gm_engine *engine, bool at_rest) {
    for (int32_t i = 0; i < engine->games.count; i++)
        if (engine->games.items[i]->runner) menus_settle(engine->games.items[i], at_rest);
}

bool host_menus_are_waiting(const gm_engine *engine) {
    for (int32_t i = 0; i < engine->games.count; i++)
        if (engine->games.items[i]->menus.request_count) return true;
    return false;
}

void host_menus_leave(HostWindow *window) {
    for (int32_t i = 0; i < window->views.count; i++) {
        Game *game = window->views.items[i]->game;
        if (game->runner) look_at_game(game), menus_autosave(game);
    }
}

void host_menus_free(Game *game) {
    if (game->runner) preferences_write(game), buffer_free(&game->runner->beginning);
    free(game->runner);
    slots_free(&game->menus.slots);
    ARRAY_FREE(&game->menus.languages);
    game->runner = NULL;
    game->menus = (Menus){0};
}

/* Its id; or its title, or else its file's name, with _ for all that a name cannot have. */
static void add_folder_name(const GameDef *def, Buffer *path) {
    const char *name = game_def_menus(def)->id ? game_def_menus(def)->id : def->title;
    if (!(name && *name) && def->root) name = files_origin(def->root)->path;
    if (!name) name = "";
    /* The end of a path tells more than its start. */
    while (strlen(name) >= SLOT_NAME_SIZE) (void)text_next(&name);
    if (!*name) buffer_add(path, "game");
    for (const char *at = name; *at; name = at)
        if (text_is_name_character(text_next(&at)))
            buffer_add_bytes(path, name, (size_t)(at - name));
        else
            buffer_add(path, "_");
}

bool game_add_user_folder(const Game *game, Buffer *path, Error *error) {
    if (!folder_of_user(path, error)) return false;
    buffer_add(path, "/libgame/");
    if (game->online)
        buffer_add(path, "on-servers");
    else
        add_folder_name(game->def, path);
    return true;
}

/* A user with no home can still play. */
static bool choose_folder(Game *game, const char *given) {
    Error *error = &game->engine->error;
    Arena arena = {0};
    Buffer path = {0};
    if (given && !*given) return FAIL(error, ERROR_ARGUMENT, "the folder's path is empty");
    if (!given && game_add_user_folder(game, &path, error)) given = buffer_text(&path);
    bool ok =
        !path.failed &&
        (!given || (path_anchor(&arena, &given) && (game->menus.slots.folder = text_copy(given)) != NULL));
    arena_free(&arena);
    buffer_free(&path);
    return ok || FAIL_MEMORY(error);
}

static bool take_hosted(const char *text, uint32_t *hosted, Error *error) {
    for (size_t length; text && (length = strcspn(text += strspn(text, " ,"), " ,")); text += length) {
        int32_t screen = 0;
        while (screen < MENU_SCREENS &&
               (strncmp(menu_screen_names[screen], text, length) != 0 || menu_screen_names[screen][length]))
            screen++;
        if (screen == MENU_SCREENS)
            return FAIL(error, ERROR_NOT_FOUND,
                        "there is no screen \"%.*s\"; there are title, pause, save, load, settings, ending "
                        "and confirm",
                        (int)min64((int64_t)length, 60), text);
        *hosted |= 1U << screen;
    }
    return true;
}

/* An author who is at work wants the game at once; a player who has its release expects a title. */
static bool begins_at_title(const Game *game) {
    const MenusDef *def = game_def_menus(game->def);
    if (game->recording || game->replaying) return false;
    if (def->start != START_AUTO) return def->start == START_TITLE;
    return def->image != NONE || def->music != NONE || def->interfaces[SCREEN_TITLE] ||
           (game->def->root && files_are_packed(game->def->root));
}

bool host_menus_start(Game *game, const gm_menus_desc *given) {
    Error *error = &game->engine->error;
    gm_menus_desc desc = menus_defaults;
    uint32_t hosted = 0;
    if (game->runner) return FAIL(error, ERROR_REFUSED, "the game's menus have been started already");
    if ((given && !DESC_READ(&desc, given, error)) ||
        !take_whole(&desc.title, NONE, NONE, 1, "title", error) ||
        !take_whole(&desc.autosave, NONE, NONE, 1, "autosave", error) ||
        !allow_text(desc.hosted, "hosted", error) || !take_hosted(desc.hosted, &hosted, error))
        return false;
    MenuRunner *runner = game->runner = malloc(sizeof *runner);
    if (!runner) return FAIL_MEMORY(error);
    Milestone now = menus_milestone(game);
    *runner = (MenuRunner){
        .begun = now, .kept = now, .page = now.page, .autosave = desc.autosave, .fullscreen = NONE};
    if (!choose_folder(game, desc.folder) ||
        !(world_save(game_world(game), false, &runner->beginning) || FAIL_MEMORY(error))) {
        host_menus_free(game);
        return false;
    }
    game->menus.started = true;
    game->menus.hosted = hosted;
    if (!slots_read(&game->menus.slots, error) || !preferences_list_languages(game))
        game_warn(game, "%s", error->message);
    preferences_read(game);
    if (desc.title == NONE ? begins_at_title(game) : desc.title)
        game->menus.open[game->menus.depth++] = SCREEN_TITLE;
    host_views_forget(game);
    menus_settle(game, true);
    return true;
}

void gm_menus_desc_init(gm_menus_desc *desc, size_t size) {
    desc_init(desc, size, &menus_defaults, sizeof menus_defaults);
}
