/* The player's settings: their file, and what they do to the game and its window. */
#include <stdio.h>
#include <string.h>

#include "api/language.h"
#include "api/menus/runner.h"
#include "api/online/online.h"
#include "files/folders.h"
#include "play/language/shelf.h"

void preferences_read(Game *game) {
    Buffer path = {0};
    Faults faults = {0};
    if (slots_path(&game->menus.slots, "settings", ".xml", &path, &(Error){0}) &&
        file_is_there(buffer_text(&path)))
        settings_read(&game->settings, buffer_text(&path), &faults);
    game->runner->settings_damaged = faults.errors;
    if (faults.errors)
        game_warn(game, "%s\nthose settings are left as they usually are", faults_text(&faults));
    /* A language that the host has chosen holds until the player chooses another. */
    game->menus.language_due = *game->settings.language && catalog_is_empty(&game->transcript.catalog) &&
                               !*game->transcript.catalog.language;
    game->menus.fullscreen_due = game->settings.fullscreen;
    faults_free(&faults);
    buffer_free(&path);
}

/* A file that could not all be read is put aside, and not written over. */
void preferences_write(Game *game) {
    Menus *menus = &game->menus;
    Error *error = &game->engine->error;
    if (!menus->settings_changed) return;
    menus->settings_changed = false;
    Buffer path = {0}, aside = {0};
    bool ok = slots_path(&menus->slots, "settings", ".xml", &path, error) &&
              folder_make(menus->slots.folder, error);
    if (ok && game->runner->settings_damaged && file_is_there(buffer_text(&path)))
        ok = slots_path(&menus->slots, "settings", ".old.xml", &aside, error) &&
             file_rename(buffer_text(&path), buffer_text(&aside), error);
    game->runner->settings_damaged &= !ok;
    if (!ok || !settings_write(&game->settings, buffer_text(&path), error))
        menus_report(game, "The settings could not be saved.");
    buffer_free(&path);
    buffer_free(&aside);
}

bool preferences_apply_language(Game *game) {
    char *wanted = game->settings.language, *spoken = game->runner->language;
    game->menus.language_due = false;
    bool ok = game_set_language(game, *wanted ? wanted : NULL, NULL);
    memcpy(ok ? spoken : wanted, ok ? wanted : spoken, KEY_NAME_SIZE);
    return ok;
}

/* F11 changes the setting too, but a window that its host opened so does not. */
static void apply_fullscreen(Game *game) {
    HostWindow *host = menus_window(game);
    if (!host) return;
    Window *window = &host->window;
    MenuRunner *runner = game->runner;
    if (game->menus.fullscreen_due) {
        if (window->state.fullscreen != game->settings.fullscreen &&
            !window_set_fullscreen(window, game->settings.fullscreen, &game->engine->error))
            menus_report(game, "That could not be done.");
    } else if (runner->fullscreen == !window->state.fullscreen) {
        game->settings.fullscreen = window->state.fullscreen;
        game->menus.settings_changed = true;
    }
    game->menus.fullscreen_due = false;
    runner->fullscreen = window->state.fullscreen;
}

/* How long speech lasts is the world's business, so the speed goes in as a command, which a recording keeps.
 * A save that is loaded brings the speed of whoever made it. */
static void apply_text_speed(Game *game) {
    Value wanted = setting_get(&game->settings, SETTING_TEXT_SPEED), now = {0};
    if (game->replaying || game->online ||
        !world_get(game_world(game), world_root(), "text_speed", &now, &(Error){0}) ||
        now.number == wanted.number)
        return;
    Command command = {
        .type = COMMAND_SET_FIELD, .target = world_root(), .name = "text_speed", .value = wanted};
    uint64_t before = game->local.commands;
    (void)local_session_apply(&game->local, &command, NULL, &(Error){0});
    game->local.commands = before; /* It is no progress. */
}

void preferences_apply(Game *game) {
    if (game->menus.language_due && !preferences_apply_language(game))
        menus_report(game, "That could not be done.");
    apply_fullscreen(game);
    apply_text_speed(game);
}

static int by_code(const void *a, const void *b) {
    return strcmp(a, b);
}

bool preferences_list_languages(Game *game) {
    Menus *menus = &game->menus;
    Arena arena = {0};
    Paths paths = {0};
    menus->languages.count = 0;
    if (game->online) return online_list_languages(game->online, menus) || FAIL_MEMORY(&game->engine->error);
    bool ok = !game->def->root ||
              (shelf_list(game->def->root, &arena, &paths, &game->engine->error) &&
               (ARRAY_RESERVE(&menus->languages, paths.count + 1) || FAIL_MEMORY(&game->engine->error)));
    for (int32_t i = 0; ok && i < paths.count && menus->languages.count < MAX_LANGUAGES; i++) {
        const char *slash = strrchr(paths.items[i], '/'), *name = slash ? slash + 1 : paths.items[i];
        char *code = menus->languages.items[menus->languages.count].code;
        int length = snprintf(code, KEY_NAME_SIZE, "%.*s", (int)(strlen(name) - strlen(".po")), name);
        bool fresh = length < KEY_NAME_SIZE && shelf_is_code(code) && text_is_utf8(code);
        for (int32_t j = 0; fresh && j < menus->languages.count; j++)
            fresh = strcmp(menus->languages.items[j].code, code) != 0;
        menus->languages.count += fresh;
    }
    if (menus->languages.count)
        qsort(menus->languages.items, (size_t)menus->languages.count, sizeof *menus->languages.items,
              by_code);
    ARRAY_FREE(&paths);
    arena_free(&arena);
    return ok;
}
