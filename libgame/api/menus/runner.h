/* What carries out the requests of a game's menus, and keeps the game in step with them. */
#ifndef API_MENUS_RUNNER_H
#define API_MENUS_RUNNER_H

#include "api/window.h"

/* How far a game had come. */
typedef struct Milestone {
    int64_t era, ticks;
    uint64_t commands;
    int32_t page;
} Milestone;

typedef struct MenuRunner {
    Buffer beginning; /* A save of what "new" goes back to. */
    Milestone begun;
    Milestone kept;   /* When it was last saved or loaded. */
    int32_t page;     /* As last seen, so that a change is autosaved. */
    int32_t autosave; /* The host's word, or NONE. */
    bool autosave_failed, settings_damaged;

    /* As they were when the game was last brought into step. */
    uint64_t revision;
    const char *screen;
    int32_t fullscreen; /* NONE before any window. */
    char language[KEY_NAME_SIZE];
} MenuRunner;

/* runner.c. These three do nothing for a game that has no menus. */

/* Call it after input and ticks, and before painting. `at_rest` is false while a setting may be being
 * dragged. */
void host_menus_settle(gm_engine *engine, bool at_rest);
bool host_menus_are_waiting(const gm_engine *engine);
void host_menus_free(Game *game);

/* Autosaves the games in a window that the user has asked to close. */
void host_menus_leave(HostWindow *window);

/* `desc` may be NULL. */
bool host_menus_start(Game *game, const gm_menus_desc *desc);

void menus_settle(Game *game, bool at_rest);
Milestone menus_milestone(const Game *game);

/* The window that shows the menus, or else any that shows the game; or NULL. */
HostWindow *menus_window(const Game *game);

/* Tells the player; and of a failure, whose cause is the engine's error, the host too. */
void menus_notify(Game *game, const char *words);
void menus_report(Game *game, const char *words);

/* actions.c. Each failure is the engine's error. */
bool menus_perform(Game *game, const MenuAction *action);

/* The same for a player or a script, with nobody to hand a failure to. */
void menus_carry_out(Game *game, const MenuAction *action);

/* If it is on, and there is anything to keep. */
void menus_autosave(Game *game);

/* preferences.c */
void preferences_read(Game *game);
void preferences_write(Game *game);
void preferences_apply(Game *game);
bool preferences_apply_language(Game *game);
bool preferences_list_languages(Game *game);

/* Adds the path of the folder in which the user keeps this game's files, unless they choose another. */
bool game_add_user_folder(const Game *game, Buffer *path, Error *error);

#endif
