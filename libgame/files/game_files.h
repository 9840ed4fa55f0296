/* Where a game's files are: in folders or packs laid over each other, which it cannot leave unless its host
 * allows that. NULL stands for all of the system's files, with which a host's own paths are read. Any thread
 * may call any of these, but for those that note. */
#ifndef FILES_GAME_FILES_H
#define FILES_GAME_FILES_H

#include "base/array.h"
#include "files/stream.h"

enum { MAX_OVERLAYS = 256 };

typedef struct Files Files;
typedef ARRAY(const char *) Paths;

/* What a host says of where a game is. */
typedef struct FileOrigin {
    const char *path;            /* A folder, the game's first file, or a pack. */
    const char *const *overlays; /* Folders or packs, each over those before it. */
    const char *const *allowed;  /* Further folders that may be read. */
    int32_t overlay_count, allowed_count;
    bool thorough; /* Packs are verified whole, and their notes are not believed. */
    bool noting;   /* It is being loaded to be packed. */

    /* An editor's, for a plain folder. See drafts.h. */
    const struct Drafts *drafts;
    struct Memo *memo;
    bool scriptless; /* It is only to be looked at, so its scripts and interfaces are passed over. */
} FileOrigin;

/* `is_map` tells whether the first file, by its name, may reach tilesets anywhere. */
Files *files_of_origin(const FileOrigin *origin, bool (*is_map)(const char *path), Error *error);

/* A copy that does not depend on the working folder. */
const FileOrigin *files_origin(const Files *files);

/* The path of the game's first file. */
const char *files_start(const Files *files);

/* Whether the game itself, under any overlays, is a pack. */
bool files_are_packed(const Files *files);

Files *files_retain(Files *files);
void files_release(Files *files);

/* As path_resolve(), where no holder means the game's folder. What it gives is for errors and for the calls
 * below: the system may not know it. */
const char *files_resolve(const Files *files, Arena *arena, const char *holder, const char *written,
                          Error *error);

/* The other way: what leads to one of those paths from the game's folder. */
const char *files_name(const Files *files, const char *path);

/* Whether `written` led to `path` only by way of another letter case. */
bool files_differ_in_case(const char *written, const char *path);

/* The stream is the caller's alone, and may outlive the files. */
Stream *files_open(Files *files, const char *path, Error *error);

/* Fails as files_open() would for a file that is missing or odd, but reads nothing. */
bool files_check(Files *files, const char *path, Error *error);

/* As file_read() and file_key(). */
bool files_read(Files *files, const char *path, size_t limit, Bytes *bytes, Error *error);
bool files_key(const Files *files, const char *path, FileKey *key, Error *error);

/* Adds the path of each file that ends so in one of the game's folders: "", or a name that ends in a slash.
 */
bool files_list(const Files *files, const char *folder, const char *suffix, Arena *arena, Paths *paths,
                Error *error);

/* A pack keeps what loading has worked out from a file, so that opening it need not read the file. `question`
 * is a hash of what was asked, and of all else that the answer depends on. What is recalled lasts as long as
 * the files, and is to be trusted no more than they are. Only memory can fail. */
bool files_are_noting(const Files *files);
bool files_note(Files *files, const char *path, uint64_t question, const void *bytes, size_t size,
                Error *error);
bool files_recall(const Files *files, const char *path, uint64_t question, const uint8_t **bytes,
                  size_t *size);

/* The same for an answer that is a few numbers. */
enum { MAX_NOTED_NUMBERS = 8 };
bool files_note_numbers(Files *files, const char *path, const char *question, const int64_t *numbers,
                        int32_t count, Error *error);
bool files_recall_numbers(const Files *files, const char *path, const char *question, int64_t *numbers,
                          int32_t count);

#endif
