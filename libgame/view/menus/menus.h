/* The state of a game's menus, which all its views share. Widgets read it and leave their requests in it.
 * Whoever runs the game carries those out between inputs, since they may replace the world or the widgets. */
#ifndef VIEW_MENUS_MENUS_H
#define VIEW_MENUS_MENUS_H

#include "view/menus/named_settings.h"
#include "view/menus/slots.h"

struct GameView;
struct Toolkit;
struct WidgetEvent;

enum { MAX_MENU_REQUESTS = 16, MAX_LANGUAGES = 128 };

/* A question, and the words of the button that agrees. */
typedef struct Doubt {
    const char *question, *yes;
    MenuAction action;
} Doubt;

/* Zeroed, they have not been started. */
typedef struct Menus {
    bool started;
    uint32_t hosted;              /* A bit for each screen that the host draws. */
    const struct GameView *stage; /* The view that shows them. It is only compared. */
    MenuScreen open[MENU_SCREENS];
    int32_t depth;
    Doubt doubt;
    uint64_t revision; /* Of all that widgets show. */

    bool ended, may_save, replaying;
    bool online; /* The game runs on a server, so it is neither paused, saved nor begun again. */
    Slots slots;
    ARRAY(struct { char code[KEY_NAME_SIZE]; }) languages; /* Those that the game is translated into. */

    const char *notice; /* The engine's words, or NULL; */
    Error cause;        /* and unless its kind is none, what went wrong. */
    uint64_t notices;

    MenuAction requests[MAX_MENU_REQUESTS];
    int32_t request_count;
    bool settings_changed, language_due, fullscreen_due;

    /* Where the player was in the settings, which a change of language builds afresh. */
    int32_t tab;
    bool chose_language;
} Menus;

static inline bool menus_show(const Menus *menus, MenuScreen screen) {
    for (int32_t i = 0; i < menus->depth; i++)
        if (menus->open[i] == screen) return true;
    return false;
}

/* The world goes on behind the ending, as its music should. */
static inline bool menus_pause(const Menus *menus) {
    return menus->depth > menus_show(menus, SCREEN_ENDING);
}

/* A script that asks for more in one go loses the rest. */
void menus_request(Menus *menus, MenuAction action);

bool menus_set(Menus *menus, Settings *settings, int32_t id, Value value, int32_t *clash, Error *error);

/* Whether a button with that action would have anything to do. */
bool menus_allow(const Menus *menus, const MenuAction *action);

/* For a view: takes the "action" of any widget in it. */
bool menus_hear(struct GameView *view, const struct WidgetEvent *event);

/* Lets markup have <slots>, <setting> and <bindings>. False when memory runs out. */
bool menus_add_kinds(struct Toolkit *toolkit);

#endif
