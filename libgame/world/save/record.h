/* A record: the lines of a save that tell of one thing, under a key. A server stores its world as these.
 *
 * A character and all that was made in play and belongs to it are a unit, which can be loaded alone. */
#ifndef WORLD_SAVE_RECORD_H
#define WORLD_SAVE_RECORD_H

#include "base/arena.h"
#include "base/array.h"

typedef struct Record {
    const char *key;
    const char *owner; /* The name of the character whose unit it is in, or "" for the world's. */
    int64_t edition;   /* Counts the versions of the game. It was written under this one. */
    const char *text;  /* NULL to delete it. */
} Record;

/* Zeroed is empty. */
typedef struct Records {
    ARRAY(Record) list;
    Arena arena;
    int64_t bytes; /* Of their texts. */
} Records;

/* Copies it. False when memory runs out. */
bool records_add(Records *records, const Record *record);
void records_free(Records *records);

/* The key of what was made in play, or of a run or the like. */
typedef struct RecordKey {
    char text[40];
} RecordKey;

#define KEY_MADE "@"
#define KEY_RUN "run "
#define KEY_PRESENT "present "
#define KEY_EDITION "edition "
#define KEY_CLOCK "clock"

RecordKey record_key(const char *prefix, int64_t number);

/* The number after that prefix, or -1 if the key is of another sort. */
int64_t record_number(const char *key, const char *prefix);

/* Steps to the next thing made in play that a record's text refers to, and gives its number; -1 at the end.
 */
int64_t record_next_mention(const char **at);

#endif
