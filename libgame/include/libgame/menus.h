/* A game's menus, and what they keep for the player: save slots and settings. */
#ifndef LIBGAME_MENUS_H
#define LIBGAME_MENUS_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How to start a game's menus. */
typedef struct gm_menus_desc {
    size_t size;        /* Set by the init call. */
    const char *folder; /* For slots and settings. Default: the game's own, in the user's data folder. */
    int32_t title;      /* 1 to begin at the title screen, or 0 in play. Default: -1, as the game says. */
    int32_t autosave;   /* 1 or 0. Default: -1, as the game says. */
    const char *hosted; /* The screens that the host draws itself, such as "title pause". Default: none. */
} gm_menus_desc;

/* What a game's menus are doing. */
typedef struct gm_menus_info {
    int32_t started; /* 1 after gm_menus_start(). */
    int32_t paused;  /* 1 while they hold the game's clock and sound. */
    const char
        *screen; /* In front: "title", "pause", "save", "load", "settings", "ending", "confirm" or "". */
    const char *folder; /* Of the slots and settings, or "". It is made when it is first written to. */
} gm_menus_info;

/* The states of a slot. */
enum {
    GM_SLOT_SOUND = 0,   /* It is as it was saved. */
    GM_SLOT_DAMAGED = 1, /* It has been changed or cut short, or cannot be read. */
    GM_SLOT_LATER = 2    /* A later version of the library saved it. */
};

/* A slot. One that is not sound has only its name and state. */
typedef struct gm_slot_info {
    const char *name; /* "1", "2" and so on; "autosave_1" or "autosave_2"; or any that was asked for. */
    const char *page; /* The title of the page in play, in the player's language. */
    int64_t date;     /* When it was saved, in seconds since 1970. */
    int64_t ticks;    /* For how long the game had been played. */
    int32_t state;    /* A GM_SLOT_ constant. */
} gm_slot_info;

/* Fills in the defaults. */
void gm_menus_desc_init(gm_menus_desc *desc, size_t size);

/* Gives a game its menus, reads the player's settings, and lets it autosave. "New game" goes back to the game
 * as it is now. `desc` may be NULL. gm_game_run() does this itself, unless it has been done; a second call
 * gives GM_ERROR_REFUSED, as do all the calls below until the first, but for gm_menus_get_info(). */
gm_status gm_menus_start(gm_engine *engine, gm_handle game, const gm_menus_desc *desc);

/* Describes a game's menus. `size` is sizeof *info. GM_EVENT_MENU tells when the screen changes. */
gm_status gm_menus_get_info(gm_engine *engine, gm_handle game, gm_menus_info *info, size_t size);

/* Does what a button with that action would, but asks the player nothing. "title", "pause", "save", "load",
 * "settings" and "ending" open a screen; "back" closes one, and "resume" all. The rest are "new", "continue",
 * "quit", "autosave", "reset keys", "yes", "save SLOT", "load SLOT" and "delete SLOT". A slot's name is
 * letters, digits and _. What a load could not keep comes as a GM_EVENT_WARNING. */
gm_status gm_menus_do(gm_engine *engine, gm_handle game, const char *action);

/* Looks at a game's slots afresh, and gives how many there are. */
gm_status gm_menus_count_slots(gm_engine *engine, gm_handle game, int32_t *count);

/* Describes a slot. They are numbered from 0, the newest first. `size` is sizeof *info. */
gm_status gm_menus_get_slot(gm_engine *engine, gm_handle game, int32_t index, gm_slot_info *info,
                            size_t size);

/* Reads a slot's thumbnail into a new picture. It gives 0 if there is none. */
gm_status gm_menus_copy_thumbnail(gm_engine *engine, gm_handle game, const char *slot, gm_handle *picture);

/* Reads one of the player's settings: "volume", "music_volume", "effects_volume" and "voice_volume", from 0
 * to 1; "text_speed", from 0.25 to 4; "text_size", from 0.75 to 2; "fullscreen"; "language", a code or "";
 * and for each deed, such as "pause", the names of its keys: "pause_key", "pause_other_key" and "pause_pad".
 */
gm_status gm_menus_get_setting(gm_engine *engine, gm_handle game, const char *name, gm_value *value);

/* Changes a setting as the player would, and writes the player's file; if it cannot, there is a warning. A
 * key that another deed has is swapped for the one that it replaces. */
gm_status gm_menus_set_setting(gm_engine *engine, gm_handle game, const char *name, const gm_value *value);

#ifdef __cplusplus
}
#endif

#endif
