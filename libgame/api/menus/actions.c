/* What each action of the menus does. */
#include <stdio.h>
#include <string.h>

#include "api/menus/runner.h"
#include "api/online/online.h"
#include "api/save.h"
#include "api/upkeep.h"
#include "picture/copies.h"
#include "view/screenshot.h"

enum { THUMBNAIL_SIDE = 256 };

/* NULL if it cannot be made, which is no reason to lose a save. */
static Picture *take_thumbnail(Game *game) {
    const Kernels *kernels = game->engine->painter.kernels;
    Error ignored;
    upkeep_before_shot(game, NONE);
    Picture *shot = screenshot_take(&game->local.session, &game->library, kernels, NONE, false, &ignored);
    upkeep_after_painting(game->engine);
    int32_t side = shot ? max32(shot->size.w, shot->size.h) : 0;
    if (side <= THUMBNAIL_SIDE) return shot;
    Size size = {max32(shot->size.w * THUMBNAIL_SIDE / side, 1),
                 max32(shot->size.h * THUMBNAIL_SIDE / side, 1)};
    Picture *small = picture_resized(shot, size, STRETCH_SMOOTH, kernels, &ignored);
    picture_release(shot);
    return small;
}

static bool save(Game *game, const char *name) {
    Error *error = &game->engine->error;
    const Menus *menus = &game->menus;
    if (!menus->may_save && !game->save_hold)
        return FAIL(error, ERROR_REFUSED, "the game cannot be saved %s",
                    menus->ended       ? "once it has ended"
                    : menus->replaying ? "during a replay"
                                       : "at the title screen");
    Viewpoint now = world_viewpoint(game_world(game), game->local.player);
    Slot slot = {.ticks = now.tick};
    Buffer text = {0};
    (void)snprintf(slot.name, sizeof slot.name, "%s", name);
    (void)snprintf(slot.page, sizeof slot.page, "%s",
                   now.page.generation ? world_title(game_world(game), now.page) : "");
    bool ok = game_write_save(game, &text);
    Picture *thumbnail = ok ? take_thumbnail(game) : NULL;
    ok = ok && slots_write(&game->menus.slots, slot, buffer_text(&text), thumbnail, error);
    picture_release(thumbnail);
    buffer_free(&text);
    if (ok) game->runner->kept = menus_milestone(game);
    return ok;
}

/* Time alone is no progress: a game that was only looked at must not push a real autosave out. */
static bool has_progress(const Game *game) {
    Milestone now = menus_milestone(game), kept = game->runner->kept;
    return !game->menus.ended && !game->menus.replaying && !menus_show(&game->menus, SCREEN_TITLE) &&
           (now.commands != kept.commands || now.page != kept.page);
}

void menus_autosave(Game *game) {
    MenuRunner *runner = game->runner;
    bool on = runner->autosave == NONE ? game_def_menus(game->def)->autosave : runner->autosave;
    if (!on || !game->menus.may_save || !has_progress(game)) return;
    bool failed = !save(game, slots_next_autosave(&game->menus.slots));
    if (failed && !runner->autosave_failed) menus_report(game, "The game could not be saved.");
    runner->autosave_failed = failed;
}

static bool enter_play(Game *game, const char *losses) {
    if (losses && *losses) game_warn(game, "%s", losses);
    text_play_free(&game->text_play);
    game->menus.depth = 0;
    return true;
}

static bool load(Game *game, const char *name) {
    Error *error = &game->engine->error;
    Buffer path = {0};
    const char *losses = NULL;
    bool ok = slots_check(&game->menus.slots, name, error) &&
              slots_path(&game->menus.slots, name, ".save", &path, error) &&
              game_restore(game, buffer_text(&path), &losses);
    buffer_free(&path);
    return ok && enter_play(game, losses);
}

static bool load_newest(Game *game) {
    Slots *slots = &game->menus.slots;
    if (!slots_read(slots, &game->engine->error)) return false;
    if (!slots->all.count) return FAIL(&game->engine->error, ERROR_NOT_FOUND, "nothing is saved yet");
    const Slot newest = slots->all.items[0];
    return load(game, newest.name);
}

/* A game that has not moved is left alone, so that what its host has begun in it goes on. */
static bool begin_again(Game *game) {
    Milestone now = menus_milestone(game), begun = game->runner->begun;
    bool moved = now.era != begun.era || now.ticks != begun.ticks;
    return (!moved || game_restore_text(game, buffer_text(&game->runner->beginning), NULL, NULL)) &&
           enter_play(game, NULL);
}

static bool open_screen(Game *game, MenuScreen screen) {
    Menus *menus = &game->menus;
    if (screen == SCREEN_SETTINGS && !menus_show(menus, screen)) menus->tab = 0;
    if (screen == SCREEN_TITLE || screen == SCREEN_ENDING) menus->depth = 0;
    if (menus->depth && menus->open[menus->depth - 1] == SCREEN_CONFIRM) menus->depth--;
    while (menus_show(menus, screen)) menus->depth--;
    menus->open[menus->depth++] = screen;
    /* Another run of the game, or the player, may have been at the files. */
    if (screen == SCREEN_SETTINGS) return preferences_list_languages(game);
    return (screen != SCREEN_SAVE && screen != SCREEN_LOAD) ||
           slots_read(&menus->slots, &game->engine->error);
}

static bool quit(Game *game) {
    HostWindow *window = menus_window(game);
    if (!window) return FAIL(&game->engine->error, ERROR_REFUSED, "no window shows the game");
    window->window.closing = true;
    host_window_closes(window);
    return true;
}

/* What the player must agree to first, if anything. */
static Doubt doubt_of(const Game *game, const MenuAction *action) {
    static const char loss[] = "What you have done since the last save will be lost.";
    const Menus *menus = &game->menus;
    bool loses = has_progress(game);
    if (action->verb == MENU_DELETE) return (Doubt){"Delete this save for good?", "Delete", *action};
    if (action->verb == MENU_SAVE && menus_show(menus, SCREEN_SAVE) &&
        slots_find(&menus->slots, action->slot))
        return (Doubt){"Replace this save?", "Replace", *action};
    if (action->verb == MENU_LOAD && loses && menus_show(menus, SCREEN_LOAD) && menus_allow(menus, action))
        return (Doubt){loss, "Load", *action};
    if (action->verb == MENU_NEW && loses) return (Doubt){loss, "New game", *action};
    if (action->verb == MENU_QUIT && loses) return (Doubt){loss, "Quit", *action};
    if (action->verb == MENU_OPEN && action->screen == SCREEN_TITLE && loses)
        return (Doubt){loss, "Title screen", *action};
    return (Doubt){0};
}

/* Closes the question, and gives what it was about. */
static bool take_answer(Game *game, MenuAction *action) {
    Menus *menus = &game->menus;
    if (!menus_show(menus, SCREEN_CONFIRM))
        return FAIL(&game->engine->error, ERROR_REFUSED, "the menus have asked nothing");
    menus->depth--;
    *action = menus->doubt.action;
    action->careful = false;
    return true;
}

bool menus_perform(Game *game, const MenuAction *action) {
    Menus *menus = &game->menus;
    MenuAction agreed;
    if (menus->online && !menus_allow(menus, action))
        return FAIL(&game->engine->error, ERROR_REFUSED, "a game on a server is kept by the server");
    if (game->online && action->verb == MENU_OPEN && action->screen == SCREEN_TITLE)
        return client_quit(game->online->host->client), true; /* The login form stands for the title. */
    menus->revision++;
    if (action->verb == MENU_QUIT || action->verb == MENU_NEW ||
        (action->verb == MENU_OPEN && action->screen == SCREEN_TITLE))
        menus_autosave(game);
    Doubt doubt = action->careful ? doubt_of(game, action) : (Doubt){0};
    if (doubt.question) return menus->doubt = doubt, open_screen(game, SCREEN_CONFIRM);
    switch (action->verb) {
    case MENU_OPEN: return open_screen(game, action->screen);
    case MENU_BACK:
        menus->depth -= menus->depth > (menus_show(menus, SCREEN_TITLE) || menus_show(menus, SCREEN_ENDING));
        return true;
    case MENU_RESUME: menus->depth = 0; return true;
    case MENU_NEW: return begin_again(game);
    case MENU_CONTINUE: return load_newest(game);
    case MENU_QUIT: return quit(game);
    case MENU_AUTOSAVE: return save(game, slots_next_autosave(&menus->slots));
    case MENU_RESET_KEYS: {
        const Settings usual = settings_default();
        memcpy(game->settings.keys, usual.keys, sizeof usual.keys);
        return menus->settings_changed = true;
    }
    case MENU_YES: return take_answer(game, &agreed) && menus_perform(game, &agreed);
    case MENU_SAVE: return save(game, action->slot);
    case MENU_LOAD: return load(game, action->slot);
    default: return slots_delete(&menus->slots, action->slot, &game->engine->error);
    }
}

void menus_carry_out(Game *game, const MenuAction *action) {
    MenuVerb verb = action->verb == MENU_YES ? game->menus.doubt.action.verb : action->verb;
    bool saves = verb == MENU_SAVE || verb == MENU_AUTOSAVE;
    if (!menus_perform(game, action))
        menus_report(game, saves                                        ? "The game could not be saved."
                           : verb == MENU_LOAD || verb == MENU_CONTINUE ? "The game could not be loaded."
                                                                        : "That could not be done.");
    else if (saves && !menus_show(&game->menus, SCREEN_CONFIRM))
        menus_notify(game, "Saved.");
}
