/* One folder or pack among a game's files. A file's *name* leads to it from the game's folder, and is the
 * same in every layer; its *path* is a layer's prefix and then the name. */
#ifndef FILES_LAYER_H
#define FILES_LAYER_H

#include "files/drafts.h"
#include "files/pack.h"
#include "files/system.h"

typedef struct Layer {
    const char *prefix;   /* As the host wrote it: "", or ending in a slash. */
    const char *anchored; /* The same from the root. */
    const char *real;     /* A folder's, with its links followed. */
    Pack pack;            /* It has no archive in a folder. */
} Layer;

/* What is noted while a game is loaded to be packed. */
typedef struct Jotting {
    const char *path;
    Note note; /* Its key is the question. */
} Jotting;

struct Files {
    _Atomic int32_t owners;
    Arena arena;
    FileOrigin origin;
    const char *start;
    ARRAY(Layer) layers;         /* From the bottom. */
    ARRAY(const char *) allowed; /* With their links followed. */
    bool reaches_tilesets;
    ARRAY(Jotting) jottings;
    Drafts drafts;
};

/* Writes the name of what `written` means in the file named `holder`. False if it is too long. */
bool files_name_of(char name[PATH_BYTES], const char *holder, const char *written);

/* Refuses a whole path that leads outside a folder. `written` is for errors. */
bool layer_check_reach(const Files *files, const Layer *layer, const char *path, const char *written,
                       Error *error);

/* The layer that a path lies in, and its name there. */
const Layer *files_layer_of(const Files *files, const char *path, const char **name);

/* Writes the path of the topmost file of that name, below layer number `top`. `written` is for errors. */
bool files_find(const Files *files, int32_t top, const char *name, const char *written, char path[PATH_BYTES],
                Error *error);

/* Writes a layer's path for a name, in the letter case that it has there. With no `written`, a missing file
 * is ERROR_NOT_FOUND, and no time is spent on its message. */
bool layer_find(const Files *files, const Layer *layer, const char *name, const char *written,
                char path[PATH_BYTES], Error *error);

/* These take a name that was found. The first gives NULL in a folder. */
const ArchiveEntry *layer_entry(const Layer *layer, const char *name);
Stream *layer_open(const Files *files, const Layer *layer, const char *name, const char *path, Error *error);
bool layer_key(const Layer *layer, const char *name, FileKey *key, Error *error);

/* Adds the names in one folder ("", or ending in a slash) that end so. False when memory runs out. */
bool layer_list(const Layer *layer, const char *folder, const char *suffix, Arena *arena, Paths *names);

#endif
