/* When to commit, and what to do while that goes on. One commit is under way at a time, so all that changes
 * meanwhile shares the next. */
#include "net/store/store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "files/folders.h"
#include "files/private.h"
#include "net/store/accounts.h"
#include "net/store/backup.h"
#include "net/store/fetch.h"
#include "world/sharing.h"

#define SECOND INT64_C(1000000000)

/* How long each may go unwritten when nobody waits. Moves are spread over that time, a share to a commit. */
#define CHANGES_WAIT (SECOND / 5)
#define MOVES_WAIT (5 * SECOND)
#define CLOCK_WAIT (30 * SECOND)
#define RETRY_WAIT (SECOND / 2)
#define FETCH_KEPT (2 * SECOND)

/* A cut is made within one tick, so a busy world has more of them, and not larger ones. */
enum { MANY_CHANGES = 128, MOST_MOVES = 64 };

enum { EDITIONS_KEPT = 3 };

struct Store {
    StoreHost host;
    Arena arena;
    const char *folder, *place;
    FileLock *lock;
    const Backend *backend;
    Database *database;
    Clerk *clerk;

    Accounts accounts;
    Ledger *ledger;
    World *world;

    Commit commit;
    Job job;
    int64_t took;   /* By the job. */
    int64_t serial; /* Of the last cut. If that is not durable, it is in `commit`. */
    int64_t durable;
    bool given, hurried; /* The job has yet to be collected; somebody waits for the next cut. */
    int64_t now, cut_at, tried_at, cut_tick;
    bool troubled;
    Error trouble;

    ARRAY(Fetching *) fetches;
    Table fetch_places; /* By name. */
    Backup *backup;
    StoreFigures figures;
};

/* Opening */

static const char *path_in(Store *store, const char *name, Error *error) {
    Buffer text = {0};
    buffer_format(&text, "%s/%s", store->folder, name);
    const char *path = text.failed ? NULL : arena_text(&store->arena, buffer_text(&text));
    buffer_free(&text);
    if (!path) (void)FAIL_MEMORY(error);
    return path;
}

static bool lock_folder(Store *store, const char *folder, bool create, Error *error) {
    store->folder = arena_text(&store->arena, folder);
    if (!store->folder || !path_anchor(&store->arena, &store->folder)) return FAIL_MEMORY(error);
    const char *lock = path_in(store, "lock", error);
    store->place = path_in(store, STORE_FILE, error);
    if (!lock || !store->place || (create && !folder_make(folder, error))) return false;
    if (!create && !file_is_there(store->place))
        return FAIL(error, ERROR_NOT_FOUND, "\"%s\" is not a server's data folder: it has no " STORE_FILE,
                    folder);
    store->lock = file_lock(lock, error);
    if (!store->lock && error->kind == ERROR_REFUSED)
        return FAIL(error, ERROR_REFUSED,
                    "another server is using \"%s\"; stop it, or choose another data folder", folder);
    return store->lock != NULL;
}

static bool write_commit(void *context, Error *error) {
    Store *store = context;
    int64_t start = clock_now();
    bool ok = store->backend->commit(store->database, &store->commit, error);
    store->took = clock_now() - start;
    return ok;
}

Store *store_open(const char *folder, bool create, StoreHost host, Error *error) {
    Store *store = calloc(1, sizeof *store);
    if (store) {
        store->host = host;
        store->job.work = write_commit;
        store->job.context = store;
        store->ledger = ledger_create();
    }
    if (((store && store->ledger) || FAIL_MEMORY(error)) &&
        (store->backend = module_load("sqlite", "keep a server's data", error)) != NULL &&
        lock_folder(store, folder, create, error) && file_make_private(store->place, error) &&
        (store->database = store->backend->open(store->place, error)) != NULL &&
        store->backend->read_accounts(store->database, accounts_take, &store->accounts, error) &&
        (store->clerk = clerk_start(host, error)) != NULL)
        return store;
    store_close(store);
    return NULL;
}

static void commit_free(Commit *commit) {
    records_free(&commit->records);
    ARRAY_FREE(&commit->accounts);
}

static void drop_fetch(Store *store, int32_t place) {
    Fetching *fetching = store->fetches.items[place], *last = store->fetches.items[--store->fetches.count];
    store->fetches.items[place] = last;
    (void)table_set(&store->fetch_places, last->name, place);
    table_remove(&store->fetch_places, fetching->name);
    fetching_clear(fetching);
    free(fetching);
}

void store_close(Store *store) {
    if (!store) return;
    clerk_stop(store->clerk);
    if (store->backup) (void)backup_end(store->backup, &(Error){0});
    while (store->fetches.count) drop_fetch(store, 0);
    ARRAY_FREE(&store->fetches);
    table_free(&store->fetch_places);
    commit_free(&store->commit);
    ledger_destroy(store->ledger);
    accounts_free(&store->accounts);
    if (store->database) store->backend->close(store->database);
    file_unlock(store->lock);
    arena_free(&store->arena);
    free(store);
}

/* The world */

static const char *path_of_edition(Store *store, int64_t edition, Error *error) {
    char name[48];
    (void)snprintf(name, sizeof name, "edition-%" PRId64 ".db", edition);
    return path_in(store, name, error);
}

/* A new version of the game may drop what the old one had, at once or as each player comes back. */
static bool keep_edition(Store *store, Error *error) {
    int64_t edition = ledger_outdated(store->ledger);
    if (!edition) return true;
    const char *path = path_of_edition(store, edition, error),
               *oldest = path_of_edition(store, edition - EDITIONS_KEPT, error);
    return path && oldest && backup_write(store->backend, store->place, path, error) &&
           file_remove(oldest, error);
}

bool store_restore(Store *store, World *own, World **world, Faults *faults) {
    Fetching all = {.backend = store->backend, .database = store->database};
    Error error;
    *world = NULL;
    if (!world_share(own, &error)) {
        fault_from(faults, (Place){0}, &error);
        return false;
    }
    bool read;
    do read = fetching_read(&all, &error) && fetching_review(&all, store->ledger, &error);
    while (read && all.wanted.count);
    bool stored = all.records.list.count != 0;
    *world = read && stored ? ledger_restore(store->ledger, own, &all.records, store->place, faults) : NULL;
    fetching_clear(&all);
    if (read && (!*world || keep_edition(store, &error))) return *world || !stored;
    fault_from(faults, (Place){0}, &error);
    world_destroy(*world);
    *world = NULL;
    return false;
}

bool store_attach(Store *store, World *world, Error *error) {
    if (!ledger_attach(store->ledger, world, error)) return false;
    store->world = world;
    store->hurried = true;
    return true;
}

static Fetching *add_fetch(Store *store, const char *name) {
    Fetching *fetching =
        ARRAY_RESERVE(&store->fetches, store->fetches.count + 1) ? malloc(sizeof *fetching) : NULL;
    if (!fetching || !table_set(&store->fetch_places, name, store->fetches.count)) {
        free(fetching);
        return NULL;
    }
    *fetching = (Fetching){.backend = store->backend,
                           .database = store->database,
                           .job = {.work = fetching_read, .context = fetching}};
    memcpy(fetching->name, name, strlen(name) + 1);
    return store->fetches.items[store->fetches.count++] = fetching;
}

static bool load(Store *store, const Fetching *fetching, Error *error) {
    Faults faults = {0};
    bool ok = ledger_load(store->ledger, store->serial + 1, &fetching->records, store->place, &faults);
    if (!ok)
        (void)(faults.out_of_memory ? FAIL_MEMORY(error)
                                    : FAIL(error, ERROR_DATA, "%s", faults_text(&faults)));
    else if (faults.warnings && store->host.warn)
        store->host.warn(store->host.context, faults_text(&faults));
    faults_free(&faults);
    return ok;
}

static Fetch advance(Store *store, Fetching *fetching, Error *error) {
    if (fetching->job.busy) return FETCH_WAITING;
    int64_t loss = ledger_last_loss(store->ledger);
    if (fetching->begun && loss > fetching->durable) fetching_clear(fetching);
    if (!fetching->begun) {
        if (loss > store->durable) return FETCH_WAITING;
        fetching->begun = true;
        fetching->durable = store->durable;
    } else if (!fetching->job.ok) {
        *error = fetching->job.error;
        return FETCH_FAILED;
    } else if (!fetching_review(fetching, store->ledger, error)) {
        return FETCH_FAILED;
    } else if (!fetching->wanted.count) {
        return load(store, fetching, error) ? FETCH_READY : FETCH_FAILED;
    }
    clerk_give(store->clerk, &fetching->job, false);
    return FETCH_WAITING;
}

Fetch store_fetch(Store *store, const char *name, Error *error) {
    if (ledger_has_unit(store->ledger, name)) return FETCH_READY;
    if (!*name || strlen(name) >= ACCOUNT_NAME_SIZE) {
        error_set(error, ERROR_ARGUMENT, "a player's name has from 1 to %d bytes", ACCOUNT_NAME_SIZE - 1);
        return FETCH_FAILED;
    }
    int32_t place = table_get(&store->fetch_places, name);
    Fetching *fetching = place == NONE ? add_fetch(store, name) : store->fetches.items[place];
    if (!fetching) {
        (void)FAIL_MEMORY(error);
        return FETCH_FAILED;
    }
    fetching->asked = store->now;
    Fetch fetch = advance(store, fetching, error);
    if (fetch != FETCH_WAITING) drop_fetch(store, table_get(&store->fetch_places, name));
    return fetch;
}

/* A character that has changed since a fetch began must stay, or that might bring its old records back. */
static void shed(Store *store, bool just_cut) {
    int64_t settled = store->durable;
    for (int32_t i = store->fetches.count - 1; i >= 0; i--) {
        const Fetching *fetching = store->fetches.items[i];
        if (!fetching->job.busy && store->now - fetching->asked > FETCH_KEPT)
            drop_fetch(store, i);
        else if (fetching->begun)
            settled = min64(settled, fetching->durable);
    }
    if (store->world) ledger_shed(store->ledger, settled, just_cut);
}

/* Commits */

static void collect(Store *store) {
    if (!store->given || store->job.busy) return;
    store->given = false;
    store->troubled = !store->job.ok;
    if (store->troubled) {
        store->trouble = store->job.error;
        store->figures.failures++;
        return;
    }
    store->durable = store->serial;
    store->figures.commits++;
    store->figures.commit_nanoseconds += store->took;
    store->figures.records += store->commit.records.list.count;
    store->figures.bytes += store->commit.records.bytes;
    commit_free(&store->commit);
}

static void give(Store *store) {
    store->given = true;
    store->tried_at = store->now;
    clerk_give(store->clerk, &store->job, true);
}

static void cut(Store *store, int32_t moves) {
    if ((store->world && !ledger_cut(store->ledger, store->serial + 1, moves, &store->commit.records)) ||
        !accounts_cut(&store->accounts, &store->commit)) {
        store->troubled = !FAIL_MEMORY(&store->trouble);
        store->tried_at = store->now;
        return;
    }
    store->serial++;
    store->hurried = false;
    store->cut_at = store->now;
    store->cut_tick = store->world ? world_ticks(store->world) : 0;
    give(store);
}

static void cut_if_due(Store *store) {
    int64_t waited = min64(store->now - store->cut_at, CLOCK_WAIT);
    int64_t moves = ledger_moves(store->ledger);
    bool changed = slot_queue_count(&store->accounts.changed) || ledger_has_changes(store->ledger);
    bool ticked = store->world && world_ticks(store->world) != store->cut_tick;
    int32_t share = (int32_t)min64((moves * waited + MOVES_WAIT - 1) / MOVES_WAIT, MOST_MOVES);
    bool pressing = store->hurried || ledger_changes(store->ledger) >= MANY_CHANGES;
    int64_t patience = changed && pressing              ? 0
                       : changed || share == MOST_MOVES ? CHANGES_WAIT
                       : moves                          ? MOVES_WAIT
                                                        : CLOCK_WAIT;
    if (store->troubled || ((changed || moves || ticked) && waited >= patience)) {
        cut(store, share);
    } else if (store->hurried) {
        store->durable = ++store->serial;
        store->hurried = false;
    }
}

void store_step(Store *store, int64_t now) {
    store->now = now;
    collect(store);
    int64_t serial = store->serial;
    bool may_try = !store->given && (!store->troubled || now - store->tried_at >= RETRY_WAIT);
    if (may_try && store->durable < store->serial)
        give(store);
    else if (may_try)
        cut_if_due(store);
    shed(store, store->serial != serial);
}

int64_t store_ticket(Store *store) {
    if (!store->hurried && store->host.wake) store->host.wake(store->host.context);
    store->hurried = true;
    return store->serial + 1;
}

int64_t store_durable(const Store *store) {
    return store->durable;
}

const char *store_trouble(const Store *store) {
    return store->troubled ? store->trouble.message : NULL;
}

static void await(Store *store) {
    clerk_await(store->clerk, &store->job);
    collect(store);
}

bool store_flush(Store *store, Error *error) {
    await(store);
    if (store->durable < store->serial) give(store);
    await(store);
    if (store->durable == store->serial) cut(store, INT32_MAX);
    await(store);
    if (store->troubled) *error = store->trouble;
    return !store->troubled;
}

StoreFigures store_figures(const Store *store) {
    StoreFigures figures = store->figures;
    figures.characters = ledger_units(store->ledger);
    return figures;
}

/* Accounts */

bool store_account(const Store *store, const char *key, Account *account) {
    const Account *found = accounts_find(&store->accounts, key);
    if (found) *account = *found;
    return found != NULL;
}

bool store_put_account(Store *store, const Account *account, Error *error) {
    return accounts_put(&store->accounts, account) || FAIL_MEMORY(error);
}

int32_t store_account_count(const Store *store) {
    return store->accounts.all.count;
}

void store_account_at(const Store *store, int32_t index, Account *account) {
    *account = *store->accounts.all.items[index];
}

/* Backups */

bool store_backup_begin(Store *store, const char *path, Error *error) {
    if (store->backup)
        return FAIL(error, ERROR_REFUSED, "a backup is being made already; wait for it to end");
    store->backup = backup_begin(store->backend, store->place, path, store->host, error);
    return store->backup != NULL;
}

Fetch store_backup_poll(Store *store, bool wait, Error *error) {
    Backup *backup = store->backup;
    if (backup && !wait && !backup_is_done(backup)) return FETCH_WAITING;
    store->backup = NULL;
    return !backup || backup_end(backup, error) ? FETCH_READY : FETCH_FAILED;
}
