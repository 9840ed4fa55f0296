/* Writing a game's files into a pack. */
#ifndef FILES_PACKING_H
#define FILES_PACKING_H

#include "files/game_files.h"

typedef struct Packing {
    Files *files;       /* Which have been noting. */
    const Paths *paths; /* In any order, and any number of times each. */
    bool patch;         /* Only what the top layer changes. */
    /* Gives a file in the form that loads fastest, which may be the same stream, retained. */
    Stream *(*convert)(Stream *stream, Error *error);
} Packing;

bool packing_write(const Packing *packing, const char *target, Error *error);

#endif
