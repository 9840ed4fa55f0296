/* A game's menus, as its files describe them and as buttons, scripts and hosts tell them what to do. */
#ifndef MODEL_MENUS_H
#define MODEL_MENUS_H

#include "base/error.h"

#include <stdint.h>

typedef enum MenuScreen {
    SCREEN_TITLE,
    SCREEN_PAUSE,
    SCREEN_SAVE,
    SCREEN_LOAD,
    SCREEN_SETTINGS,
    SCREEN_ENDING,
    SCREEN_CONFIRM,
    MENU_SCREENS
} MenuScreen;

extern const char *const menu_screen_names[MENU_SCREENS];

enum { SLOT_NAME_SIZE = 64, MAX_SLOTS = 200, MAX_NUMBERED_SLOTS = 99, USUAL_SLOTS = 6 };

typedef enum MenuStart { START_AUTO, START_TITLE, START_PLAY } MenuStart;

/* <menus>. Its text lies in the game's arena. */
typedef struct MenusDef {
    const char *id; /* Names the player's folder; or NULL. */
    MenuStart start;
    int32_t image, music; /* Of the title screen, or NONE. */
    int32_t slots;
    bool autosave, button;
    const char *interfaces[MENU_SCREENS]; /* The names of those that replace the engine's screens; or NULL. */
} MenusDef;

struct GameDef;

/* The game's own, or else the defaults. */
const MenusDef *game_def_menus(const struct GameDef *game);

typedef enum MenuVerb {
    MENU_OPEN,
    MENU_BACK,
    MENU_RESUME,
    MENU_NEW,
    MENU_CONTINUE,
    MENU_QUIT,
    MENU_AUTOSAVE,
    MENU_RESET_KEYS,
    MENU_YES,
    MENU_SAVE, /* From here on they take a slot. */
    MENU_LOAD,
    MENU_DELETE,
    MENU_VERBS
} MenuVerb;

typedef struct MenuAction {
    MenuVerb verb;
    MenuScreen screen;
    char slot[SLOT_NAME_SIZE];
    bool careful; /* The player is asked before it loses anything. */
} MenuAction;

/* Reads "settings", "save quick" and the like. */
bool menu_action_read(const char *text, MenuAction *action, Error *error);

bool slot_check_name(const char *name, Error *error);

#endif
