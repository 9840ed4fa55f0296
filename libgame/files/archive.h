/* ZIP files. Any number of threads may read one at once. It is counted, and its streams keep it open. */
#ifndef FILES_ARCHIVE_H
#define FILES_ARCHIVE_H

#include "base/text.h"
#include "files/stream.h"

enum {
    MAX_ARCHIVE_ENTRIES = 1000000,
    MAX_UNPACKED_BYTES = 256 << 20, /* Of one compressed entry. */
};

/* Of all the compressed entries. */
#define MAX_UNPACKED_TOTAL (INT64_C(2) << 30)

typedef struct Archive Archive;

typedef struct ArchiveEntry {
    const char *name;
    int64_t size;
    uint32_t checksum;
    bool compressed, sound; /* The second, once its checksum has been found right. */
} ArchiveEntry;

/* Refuses one that has a name which leads out of it, or that unpacks past a limit. It reads no entry. */
Archive *archive_open(const char *path, Error *error);
void archive_release(Archive *archive);

int32_t archive_count(const Archive *archive);
const ArchiveEntry *archive_entry(const Archive *archive, int32_t index);

/* Whether an entry may have that name. */
bool archive_allows_name(const char *name);

/* Gives the entry of exactly that name, or NONE. */
int32_t archive_find(Archive *archive, const char *name);

/* The same, but failing that another letter case will do. */
bool archive_find_folded(Archive *archive, const char *name, int32_t *index, Error *error);

/* Neither gives a byte of an entry that is damaged. `name` is the stream's. */
Stream *archive_stream(Archive *archive, int32_t index, const char *name, Error *error);
bool archive_verify(Archive *archive, int32_t index, Error *error);

/* What to write. The contents are asked for in order, and only one is held at a time. */
typedef struct ArchivePlan {
    ArchiveEntry *entries; /* Each gets its size and its checksum before the next is asked for. */
    int32_t count;
    Stream *(*contents)(void *context, int32_t index, Error *error);
    void *context;
} ArchivePlan;

/* Replaces the file in one step. The same plan gives the same bytes. */
bool archive_write(const ArchivePlan *plan, const char *path, Error *error);

#endif
