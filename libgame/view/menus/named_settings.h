/* Settings by their names, as hosts, <setting> and the player's file give them. */
#ifndef VIEW_MENUS_NAMED_SETTINGS_H
#define VIEW_MENUS_NAMED_SETTINGS_H

#include "base/faults.h"
#include "model/value.h"
#include "view/settings.h"

enum { SETTINGS_FORMAT = 1, SETTING_NAME_SIZE = 48, PAD_KEY = KEYS_A_DEED - 1 };

typedef enum SettingId {
    SETTING_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_VOICE_VOLUME,
    SETTING_TEXT_SPEED,
    SETTING_TEXT_SIZE,
    SETTING_FULLSCREEN,
    SETTING_LANGUAGE,
    FIRST_KEY_SETTING, /* KEYS_A_DEED follow for each deed. */
    SETTING_COUNT = FIRST_KEY_SETTING + DEEDS * KEYS_A_DEED
} SettingId;

/* Of those before the keys, and ended by NULL. */
extern const char *const setting_names[];

/* It may be written in `name`. */
const char *setting_name(int32_t id, char name[SETTING_NAME_SIZE]);

/* NONE after an error. */
int32_t setting_named(const char *name, Error *error);

/* It borrows its text from the settings. */
Value setting_get(const Settings *settings, int32_t id);

/* A key that another deed has is swapped for the one that it replaces; `clash`, which may be NULL, gets that
 * deed or NONE. */
bool setting_set(Settings *settings, int32_t id, Value value, int32_t *clash, Error *error);

bool key_is_on_pad(const char *key);

/* Takes what it can from a file, and records the rest. */
void settings_read(Settings *settings, const char *path, Faults *faults);

/* Writes what differs from the defaults, so that later defaults reach the player. */
bool settings_write(const Settings *settings, const char *path, Error *error);

#endif
