/* Reading a unit, and then those that it refers to, round by round. */
#ifndef NET_STORE_FETCH_H
#define NET_STORE_FETCH_H

#include "net/store/backend.h"
#include "net/store/clerk.h"
#include "world/save/ledger.h"

/* It starts as `{.backend, .database, .name}`. */
typedef struct Fetching {
    const Backend *backend;
    Database *database;
    char name[ACCOUNT_NAME_SIZE]; /* "" for the world's. */
    Records records;
    Table owners;            /* Those whose units have been read. */
    Table keys;              /* Those that have been read or looked for. */
    ARRAY(RecordKey) wanted; /* For the next round. */

    Job job;
    bool begun;
    int64_t durable; /* The serial that was, when it began. */
    int64_t asked;   /* When it was last asked after. */
} Fetching;

/* One round, as a job's work. */
bool fetching_read(void *fetching, Error *error);

/* Lists in `wanted` what the records refer to and is neither among them nor loaded. */
bool fetching_review(Fetching *fetching, const Ledger *ledger, Error *error);

/* Forgets all that has been read. */
void fetching_clear(Fetching *fetching);

#endif
