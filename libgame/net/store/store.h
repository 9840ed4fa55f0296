/* What a server keeps: its accounts, its characters and its world, in a data folder.
 *
 * Changes are gathered into commits, which another thread writes. Each has a serial, and holds the world as
 * it stood between two ticks. To tell a player of a change, take store_ticket() as it is made, and hold the
 * words until store_durable() has reached that.
 *
 * All of these are called from one thread, and only those that say so wait for the disk. */
#ifndef NET_STORE_STORE_H
#define NET_STORE_STORE_H

#include "base/faults.h"
#include "world/world.h"

typedef struct Store Store;

/* Any of these may be NULL. */
typedef struct StoreHost {
    void (*wake)(void *context); /* From another thread: store_step() has something to do. */
    void (*warn)(void *context, const char *text); /* For the operator: what a character could not keep. */
    void *context;
} StoreHost;

/* Locks the folder, and reads the accounts. With `create` it makes what is not there. A folder that another
 * store has open is ERROR_REFUSED. It waits. */
Store *store_open(const char *folder, bool create, StoreHost host, Error *error);

/* It writes nothing: call store_flush() first. A world that is attached must not have been destroyed yet. */
void store_close(Store *store);

/* The world */

/* Shares the game's own world, and gives the stored one, read with its definitions; or NULL in `world` if
 * none is stored yet. It takes the place of the game's own, as a restored save does. What could not be kept
 * is recorded as warnings. If the game has changed, the data is first copied aside. False after recording an
 * error. It waits. */
bool store_restore(Store *store, World *own, World **world, Faults *faults);

/* Keeps that world from now on: the one that store_restore() gave, or else a new one. Those who were playing
 * when the last server stopped quit here. */
bool store_attach(Store *store, World *world, Error *error);

typedef enum Fetch { FETCH_WAITING, FETCH_READY, FETCH_FAILED } Fetch;

/* Brings the character of that name into the world, still away, if one is stored. Call it again after each
 * store_step() while it is waiting. Once it is ready, join that name before the next store_step(): the world
 * then has the character, or there is none and joining makes it. One who has quit is let go of unasked. */
Fetch store_fetch(Store *store, const char *name, Error *error);

/* Commits */

/* Call it between ticks, after each and when woken. It takes in what the other thread has done, and begins a
 * commit if one is due. `now` is clock_now(). */
void store_step(Store *store, int64_t now);

/* The serial of the commit that will hold every change up to the next store_step(), and is then hurried. If
 * only positions have changed, that step makes it durable with no writing. */
int64_t store_ticket(Store *store);
int64_t store_durable(const Store *store);

/* NULL, or why nothing can be written, such as a full disk. Meanwhile the server must not tick the world or
 * take commands, registrations or joins. The store keeps trying, and has lost nothing. */
const char *store_trouble(const Store *store);

/* Writes everything, positions too, and waits for that. */
bool store_flush(Store *store, Error *error);

/* Accounts */

enum { ACCOUNT_NAME_SIZE = 128, ACCOUNT_KEY_SIZE = 256, ACCOUNT_HASH_SIZE = 128, ACCOUNT_REASON_SIZE = 256 };
enum { ACCOUNT_TOKENS = 2, TOKEN_DIGEST_SIZE = 65 };

/* It lets a client resume with no password. Only a digest is kept, as text. */
typedef struct ResumeToken {
    char digest[TOKEN_DIGEST_SIZE]; /* Empty for none. */
    int64_t expires;                /* As clock_date(). */
} ResumeToken;

typedef struct Account {
    char key[ACCOUNT_KEY_SIZE];   /* The name in small letters. */
    char name[ACCOUNT_NAME_SIZE]; /* As it was registered, and as its character is joined. */
    char hash[ACCOUNT_HASH_SIZE]; /* Of the password. */
    bool banned;
    char reason[ACCOUNT_REASON_SIZE]; /* For the ban. */
    int64_t created, seen;            /* As clock_date(). */
    ResumeToken tokens[ACCOUNT_TOKENS];
} Account;

/* Copies out the account with that key. False if there is none. */
bool store_account(const Store *store, const char *key, Account *account);

/* Adds it, or replaces the one with its key. It is found at once, and is a part of the next commit. */
bool store_put_account(Store *store, const Account *account, Error *error);

/* In no order. */
int32_t store_account_count(const Store *store);
void store_account_at(const Store *store, int32_t index, Account *account);

/* Backups */

/* Begins to copy all that is durable to a new file, while commits go on. One runs at a time. To restore it,
 * put it in an empty data folder as STORE_FILE. */
bool store_backup_begin(Store *store, const char *path, Error *error);

/* How that is getting on. With `wait`, it is never FETCH_WAITING. */
Fetch store_backup_poll(Store *store, bool wait, Error *error);

#define STORE_FILE "world.db"

/* For metrics. */
typedef struct StoreFigures {
    int64_t commits, failures, records, bytes; /* Since it was opened. */
    int64_t commit_nanoseconds;                /* That all those commits took. */
    int64_t characters;                        /* That are loaded. */
} StoreFigures;

StoreFigures store_figures(const Store *store);

#endif
