/* All that a store asks of a database. A connection is used by one thread at a time. */
#ifndef NET_STORE_BACKEND_H
#define NET_STORE_BACKEND_H

#include "base/module.h"
#include "net/store/store.h"
#include "world/save/record.h"

typedef struct Database Database;

/* All of it is written, or none. Records are written in their order. */
typedef struct Commit {
    Records records;
    ARRAY(Account) accounts;
} Commit;

/* What these are given is borrowed. They are false when memory runs out. */
typedef bool TakeRecord(void *context, const Record *record);
typedef bool TakeAccount(void *context, const Account *account);

typedef struct Backend {
    ModuleHead head;

    /* An empty database is given its tables. One of a later schema, or another program's, is refused. */
    Database *(*open)(const char *place, Error *error);
    void (*close)(Database *database);

    /* It is durable once this is true. After a failure it may be tried again. */
    bool (*commit)(Database *database, const Commit *commit, Error *error);

    bool (*read_accounts)(Database *database, TakeAccount *take, void *context, Error *error);
    bool (*read_unit)(Database *database, const char *owner, TakeRecord *take, void *context, Error *error);

    /* Gives "" for the world's, and for a record that is not there. */
    bool (*find_owner)(Database *database, const char *key, char owner[ACCOUNT_NAME_SIZE], Error *error);

    /* Copies what is durable into an empty file, by a connection of its own. */
    bool (*copy)(const char *place, const char *path, Error *error);
} Backend;

#endif
