/* A pack: an archive of a game's files, with a label that gives its version, and notes of what loading found
 * in the files. docs/packs.md describes the format. */
#ifndef FILES_PACK_H
#define FILES_PACK_H

#include "base/buffer.h"
#include "files/archive.h"
#include "files/system.h"

enum { PACK_FORMAT = 1 };

#define PACK_OWN ".libgame/"
#define PACK_LABEL PACK_OWN "pack"
#define PACK_NOTES PACK_OWN "notes"

typedef struct Pack {
    Archive *archive;
    char *start; /* The name of the game's first file, or NULL for a patch. */
    Bytes notes;
} Pack;

/* Whether a file is meant for a pack, by its name or its first bytes. */
bool pack_is_at(const char *path);

/* A small one is verified whole, and so is any if `thorough`. Close it even after a failure. */
bool pack_open(Pack *pack, const char *path, bool thorough, Error *error);
void pack_close(Pack *pack);

/* `start` is NULL for a patch. */
void pack_write_label(Buffer *label, const char *start);

/* The entry's name for a file's, which differs only for one from outside the game's folder. That may use
 * `room`. */
const char *pack_entry_name(const char *name, char room[PATH_BYTES]);

typedef struct Note {
    uint64_t key;
    const uint8_t *bytes;
    size_t size;
} Note;

/* A note is lost if its entry is changed, as with a ZIP tool. */
uint64_t pack_note_key(const ArchiveEntry *entry, uint64_t question);

/* It has no bytes if there is none. */
Note pack_find_note(const Pack *pack, uint64_t key);

/* Sorts them. */
void pack_write_notes(Buffer *out, Note *notes, int32_t count);

#endif
