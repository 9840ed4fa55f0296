/* What a player has chosen for a game, in all its views. None of it changes what the world does, except
 * through commands. */
#ifndef VIEW_SETTINGS_H
#define VIEW_SETTINGS_H

#include "model/sounds.h"
#include "platform/input.h"

/* What a key can be bound to. */
typedef enum Deed {
    DEED_LEFT,
    DEED_RIGHT,
    DEED_UP,
    DEED_DOWN,
    DEED_ACT,
    DEED_ATTACK,
    DEED_LOOK,
    DEED_INVENTORY,
    DEED_HINTS,
    DEED_LOG,
    DEED_SKIP,
    DEED_PAUSE,
    DEEDS
} Deed;

/* What settings call each, and what players do. */
typedef struct DeedName {
    const char *name, *words;
} DeedName;

extern const DeedName deed_names[];

enum { KEYS_A_DEED = 3 }; /* Two on the keyboard, and one on a gamepad. */

typedef struct Settings {
    double text_size, text_speed; /* Factors. */
    double volume, volumes[SOUND_GROUPS];
    bool fullscreen;
    char language[KEY_NAME_SIZE]; /* The code of one of the game's, or "". */
    char keys[DEEDS][KEYS_A_DEED][KEY_NAME_SIZE];
} Settings;

Settings settings_default(void);

/* Whether a key, going down or up, is bound to a deed. */
bool settings_means(const Settings *settings, const Input *input, Deed deed);

#endif
