/* A player's saves, each under a name: NAME.save and NAME.png in one folder. A slot is an ordinary save, led
 * by two comments that say what it is and let damage be found without a world. */
#ifndef VIEW_MENUS_SLOTS_H
#define VIEW_MENUS_SLOTS_H

#include "base/buffer.h"
#include "model/menus.h"
#include "picture/picture.h"

enum { SLOT_FORMAT = 1, SLOT_TITLE_SIZE = 256 };

typedef enum SlotState { SLOT_SOUND, SLOT_DAMAGED, SLOT_LATER } SlotState;

/* One that is not sound has only its name. */
typedef struct Slot {
    char name[SLOT_NAME_SIZE];
    SlotState state;
    int64_t serial; /* Tells which is newer, whatever has been done to the clock. */
    int64_t date, ticks;
    char page[SLOT_TITLE_SIZE]; /* Its title, as the author wrote it. */
} Slot;

typedef struct Slots {
    char *folder;    /* NULL if the user has none. */
    ARRAY(Slot) all; /* As they were last read, the newest first. */
    uint64_t revision;
} Slots;

/* The path of NAME and an ending, in `path`; or NULL after an error. */
const char *slots_path(const Slots *slots, const char *name, const char *ending, Buffer *path, Error *error);

bool slots_read(Slots *slots, Error *error);
const Slot *slots_find(const Slots *slots, const char *name);

/* Reads one again, and fails unless it is sound. */
bool slots_check(Slots *slots, const char *name, Error *error);

/* `slot` gives the name, ticks and page. After a failure what was there is whole. `picture` may be NULL. */
bool slots_write(Slots *slots, Slot slot, const char *save, const Picture *picture, Error *error);
bool slots_delete(Slots *slots, const char *name, Error *error);

/* NULL if it has none that can be read. */
Picture *slots_picture(const Slots *slots, const char *name);

/* Autosaves take turns in two slots. This gives the one that does not hold the last good one. */
const char *slots_next_autosave(Slots *slots);
bool slot_is_autosave(const char *name);

void slots_free(Slots *slots);

#endif
