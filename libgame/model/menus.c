#include "model/menus.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "model/screen_def.h"

const char *const menu_screen_names[MENU_SCREENS] = {"title",    "pause",  "save",   "load",
                                                     "settings", "ending", "confirm"};

static const char *const verbs[MENU_VERBS] = {[MENU_BACK] = "back",
                                              [MENU_RESUME] = "resume",
                                              [MENU_NEW] = "new",
                                              [MENU_CONTINUE] = "continue",
                                              [MENU_QUIT] = "quit",
                                              [MENU_AUTOSAVE] = "autosave",
                                              [MENU_RESET_KEYS] = "reset keys",
                                              [MENU_YES] = "yes",
                                              [MENU_SAVE] = "save",
                                              [MENU_LOAD] = "load",
                                              [MENU_DELETE] = "delete"};

const MenusDef *game_def_menus(const GameDef *game) {
    static const MenusDef usual = {
        .image = NONE, .music = NONE, .slots = USUAL_SLOTS, .autosave = true, .button = true};
    return game->screen && game->screen->menus ? game->screen->menus : &usual;
}

bool slot_check_name(const char *name, Error *error) {
    return (text_is_name(name) && strlen(name) < SLOT_NAME_SIZE) ||
           FAIL(error, ERROR_ARGUMENT,
                "\"%.80s\" cannot name a slot; use letters, digits and _, in at most %d bytes", name,
                SLOT_NAME_SIZE - 1);
}

bool menu_action_read(const char *text, MenuAction *action, Error *error) {
    NearName near = {.wanted = text};
    *action = (MenuAction){0};
    for (MenuScreen screen = 0; screen < SCREEN_CONFIRM; screen++) {
        if (strcmp(text, menu_screen_names[screen]) == 0) return action->screen = screen, true;
        near_name_offer(&near, menu_screen_names[screen]);
    }
    for (MenuVerb verb = MENU_BACK; verb < MENU_VERBS; verb++) {
        size_t length = strlen(verbs[verb]);
        action->verb = verb;
        if (verb < MENU_SAVE && strcmp(text, verbs[verb]) == 0) return true;
        if (verb < MENU_SAVE) near_name_offer(&near, verbs[verb]);
        if (verb < MENU_SAVE || strncmp(text, verbs[verb], length) != 0 ||
            (text[length] && text[length] != ' '))
            continue;
        const char *slot = text + length + strspn(text + length, " ");
        (void)snprintf(action->slot, sizeof action->slot, "%s", slot);
        return slot_check_name(slot, error);
    }
    const char *hint = near_name_hint(&near);
    return FAIL(
        error, ERROR_NOT_FOUND, "the menus have no action \"%.60s\"%s", text,
        *hint ? hint
              : "; there are title, pause, save, load, settings, ending, back, resume, new, continue, quit, "
                "autosave, reset keys, yes, save SLOT, load SLOT and delete SLOT");
}
