/* Notices that files have been saved, by looking at them now and then. That works on every system and network
 * share, and however an editor goes about saving. Zeroed is empty. */
#ifndef FILES_WATCH_H
#define FILES_WATCH_H

#include "base/array.h"
#include "base/table.h"

typedef struct Watched {
    char *path;
    uint64_t stamp;
    bool changed; /* Until its user clears this. */
} Watched;

typedef struct Watch {
    ARRAY(Watched) files;
    Table paths;
    bool stirring; /* Something had changed at the last look. */
    int64_t due;   /* When to look next, by clock_now(). */
} Watch;

/* Adds a file as it now is, unless it is known. False when memory runs out. */
bool watch_add(Watch *watch, const char *path);

/* The same for the folder that holds it, which changes when a file comes or goes. */
bool watch_add_folder_of(Watch *watch, const char *path);

/* NULL for a file that is not watched. */
const Watched *watch_find(const Watch *watch, const char *path);

/* Looks, if that is due. True once files have changed and then stayed as they are, so that none is caught
 * half written. */
bool watch_look(Watch *watch);
void watch_free(Watch *watch);

#endif
