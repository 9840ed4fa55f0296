/* The store's tables in SQLite. */
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

#include "net/store/backend.h"

enum { SCHEMA = 1, APPLICATION = 0x6c67616d /* "lgam" */, BUSY_MILLISECONDS = 5000 };

static const char tables[] =
    "CREATE TABLE records (key TEXT PRIMARY KEY, owner TEXT NOT NULL, edition INTEGER NOT NULL,"
    " text TEXT NOT NULL) STRICT;"
    "CREATE INDEX units ON records (owner);"
    "CREATE TABLE accounts (key TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL,"
    " banned INTEGER NOT NULL, reason TEXT NOT NULL, created INTEGER NOT NULL, seen INTEGER NOT NULL,"
    " token1 TEXT NOT NULL, expires1 INTEGER NOT NULL, token2 TEXT NOT NULL, expires2 INTEGER NOT NULL) "
    "STRICT;";

_Static_assert(ACCOUNT_TOKENS == 2, "the table of accounts has columns for two tokens");

typedef enum Query {
    PUT_RECORD,
    DROP_RECORD,
    READ_UNIT,
    FIND_OWNER,
    PUT_ACCOUNT,
    READ_ACCOUNTS,
    QUERIES
} Query;

static const char *const queries[QUERIES] = {
    [PUT_RECORD] = ("INSERT INTO records VALUES (?1, ?2, ?3, ?4)"
                    " ON CONFLICT (key) DO UPDATE SET owner = ?2, edition = ?3, text = ?4"),
    [DROP_RECORD] = "DELETE FROM records WHERE key = ?1",
    [READ_UNIT] = "SELECT key, edition, text FROM records WHERE owner = ?1",
    [FIND_OWNER] = "SELECT owner FROM records WHERE key = ?1",
    [PUT_ACCOUNT] = "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    [READ_ACCOUNTS] = "SELECT * FROM accounts",
};

struct Database {
    sqlite3 *handle;
    sqlite3_stmt *statements[QUERIES];
    char path[];
};

static bool fail(sqlite3 *handle, const char *verb, const char *path, Error *error) {
    int code = sqlite3_errcode(handle), number = sqlite3_system_errno(handle);
    if (code == SQLITE_NOMEM) return FAIL_MEMORY(error);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return FAIL(error, ERROR_DATA, "cannot %s \"%s\": it is damaged (%s); put a backup in its place",
                    verb, path, sqlite3_errmsg(handle));
    return FAIL(error, ERROR_FILE, "cannot %s \"%s\": %s", verb, path,
                code == SQLITE_FULL                                           ? "the disk is full"
                : number && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) ? strerror(number)
                                                                              : sqlite3_errmsg(handle));
}

static bool run(Database *database, const char *sql) {
    return sqlite3_exec(database->handle, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool ask(Database *database, const char *sql, int64_t *answer, Error *error) {
    sqlite3_stmt *statement;
    bool ok = (sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL) == SQLITE_OK &&
               sqlite3_step(statement) == SQLITE_ROW) ||
              fail(database->handle, "read", database->path, error);
    *answer = ok ? sqlite3_column_int64(statement, 0) : 0;
    (void)sqlite3_finalize(statement);
    return ok;
}

static bool check_schema(Database *database, bool *empty, Error *error) {
    int64_t application, schema, count;
    if (!ask(database, "PRAGMA application_id", &application, error) ||
        !ask(database, "PRAGMA user_version", &schema, error) ||
        !ask(database, "SELECT count(*) FROM sqlite_schema", &count, error))
        return false;
    *empty = !count && !application;
    if (!*empty && application != APPLICATION)
        return FAIL(error, ERROR_DATA, "\"%s\" is another program's database; choose another data folder",
                    database->path);
    return schema <= SCHEMA ||
           FAIL(error, ERROR_DATA,
                "\"%s\" has schema %lld, and this libgame reads schemas up to %d; install a newer libgame",
                database->path, (long long)schema, SCHEMA);
}

static bool set_up(Database *database, bool empty, Error *error) {
    char marks[128];
    (void)snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                   APPLICATION, SCHEMA);
    bool ok = run(database, "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL;"
                            "PRAGMA journal_size_limit = 16777216; PRAGMA trusted_schema = OFF;"
                            "PRAGMA temp_store = MEMORY") &&
              (!empty || (run(database, "BEGIN") && run(database, tables) && run(database, marks)));
    for (Query query = 0; ok && query < QUERIES; query++)
        ok = sqlite3_prepare_v3(database->handle, queries[query], -1, SQLITE_PREPARE_PERSISTENT,
                                &database->statements[query], NULL) == SQLITE_OK;
    return ok || fail(database->handle, "open", database->path, error);
}

static bool connect_to(const char *path, sqlite3 **handle, Error *error) {
    return (sqlite3_open_v2(path, handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) == SQLITE_OK &&
            sqlite3_busy_timeout(*handle, BUSY_MILLISECONDS) == SQLITE_OK) ||
           fail(*handle, "open", path, error);
}

static void close_database(Database *database) {
    if (!database) return;
    for (Query query = 0; query < QUERIES; query++) (void)sqlite3_finalize(database->statements[query]);
    (void)sqlite3_close(database->handle);
    free(database);
}

static Database *open_database(const char *path, Error *error) {
    size_t size = strlen(path) + 1;
    Database *database = calloc(1, sizeof *database + size);
    if (!database) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    memcpy(database->path, path, size);
    bool empty;
    if (connect_to(path, &database->handle, error) && check_schema(database, &empty, error) &&
        set_up(database, empty, error))
        return database;
    close_database(database);
    return NULL;
}

/* Binding what is borrowed to a parameter that exists cannot fail. */
static void bind_text(sqlite3_stmt *statement, int place, const char *text) {
    (void)sqlite3_bind_text(statement, place, text, -1, SQLITE_STATIC);
}

static void bind_whole(sqlite3_stmt *statement, int place, int64_t whole) {
    (void)sqlite3_bind_int64(statement, place, whole);
}

static bool perform(sqlite3_stmt *statement) {
    (void)sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static bool put_record(Database *database, const Record *record) {
    sqlite3_stmt *statement = database->statements[record->text ? PUT_RECORD : DROP_RECORD];
    bind_text(statement, 1, record->key);
    if (record->text) {
        bind_text(statement, 2, record->owner);
        bind_whole(statement, 3, record->edition);
        bind_text(statement, 4, record->text);
    }
    return perform(statement);
}

static bool put_account(Database *database, const Account *account) {
    sqlite3_stmt *statement = database->statements[PUT_ACCOUNT];
    bind_text(statement, 1, account->key);
    bind_text(statement, 2, account->name);
    bind_text(statement, 3, account->hash);
    bind_whole(statement, 4, account->banned);
    bind_text(statement, 5, account->reason);
    bind_whole(statement, 6, account->created);
    bind_whole(statement, 7, account->seen);
    for (int i = 0; i < ACCOUNT_TOKENS; i++) {
        bind_text(statement, 8 + 2 * i, account->tokens[i].digest);
        bind_whole(statement, 9 + 2 * i, account->tokens[i].expires);
    }
    return perform(statement);
}

static bool write_commit(Database *database, const Commit *commit, Error *error) {
    bool ok = run(database, "BEGIN IMMEDIATE");
    for (int32_t i = 0; ok && i < commit->records.list.count; i++)
        ok = put_record(database, &commit->records.list.items[i]);
    for (int32_t i = 0; ok && i < commit->accounts.count; i++)
        ok = put_account(database, &commit->accounts.items[i]);
    if (ok && run(database, "COMMIT")) return true;
    (void)fail(database->handle, "write", database->path, error);
    (void)run(database, "ROLLBACK");
    /* The log may be what fills the disk, and once it is emptied its room can be used again. */
    (void)sqlite3_wal_checkpoint_v2(database->handle, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    return false;
}

static const char *column_text(sqlite3_stmt *statement, int column) {
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text ? (const char *)text : "";
}

#define COPY_COLUMN(to, statement, column)                                                                   \
    (void)snprintf(to, sizeof(to), "%s", column_text(statement, column))

static bool end_reading(Database *database, sqlite3_stmt *statement, bool taken, Error *error) {
    if (sqlite3_reset(statement) != SQLITE_OK) return fail(database->handle, "read", database->path, error);
    return taken || FAIL_MEMORY(error);
}

static bool read_accounts(Database *database, TakeAccount *take, void *context, Error *error) {
    sqlite3_stmt *statement = database->statements[READ_ACCOUNTS];
    bool taken = true;
    while (taken && sqlite3_step(statement) == SQLITE_ROW) {
        Account account = {.banned = sqlite3_column_int64(statement, 3) != 0,
                           .created = sqlite3_column_int64(statement, 5),
                           .seen = sqlite3_column_int64(statement, 6)};
        COPY_COLUMN(account.key, statement, 0);
        COPY_COLUMN(account.name, statement, 1);
        COPY_COLUMN(account.hash, statement, 2);
        COPY_COLUMN(account.reason, statement, 4);
        for (int i = 0; i < ACCOUNT_TOKENS; i++) {
            COPY_COLUMN(account.tokens[i].digest, statement, 7 + 2 * i);
            account.tokens[i].expires = sqlite3_column_int64(statement, 8 + 2 * i);
        }
        taken = take(context, &account);
    }
    return end_reading(database, statement, taken, error);
}

static bool read_unit(Database *database, const char *owner, TakeRecord *take, void *context, Error *error) {
    sqlite3_stmt *statement = database->statements[READ_UNIT];
    bool taken = true;
    bind_text(statement, 1, owner);
    while (taken && sqlite3_step(statement) == SQLITE_ROW)
        taken = take(context, &(Record){column_text(statement, 0), owner, sqlite3_column_int64(statement, 1),
                                        column_text(statement, 2)});
    return end_reading(database, statement, taken, error);
}

static bool find_owner(Database *database, const char *key, char owner[ACCOUNT_NAME_SIZE], Error *error) {
    sqlite3_stmt *statement = database->statements[FIND_OWNER];
    bind_text(statement, 1, key);
    (void)snprintf(owner, ACCOUNT_NAME_SIZE, "%s",
                   sqlite3_step(statement) == SQLITE_ROW ? column_text(statement, 0) : "");
    return end_reading(database, statement, true, error);
}

/* It reads one snapshot of the log, so it neither waits for commits nor holds them up. */
static bool copy_database(const char *place, const char *path, Error *error) {
    sqlite3 *handle = NULL;
    sqlite3_stmt *statement = NULL;
    bool ok = connect_to(place, &handle, error) &&
              (sqlite3_prepare_v2(handle, "VACUUM INTO ?1", -1, &statement, NULL) == SQLITE_OK ||
               fail(handle, "read", place, error));
    if (ok) bind_text(statement, 1, path);
    ok = ok && (perform(statement) || fail(handle, "copy", place, error));
    (void)sqlite3_finalize(statement);
    (void)sqlite3_close(handle);
    return ok;
}

const Backend gm_module = {
    .head = {PACKAGE_VERSION},
    .open = open_database,
    .close = close_database,
    .commit = write_commit,
    .read_accounts = read_accounts,
    .read_unit = read_unit,
    .find_owner = find_owner,
    .copy = copy_database,
};
