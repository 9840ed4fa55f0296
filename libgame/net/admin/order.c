#include "net/admin/order.h"

#include <stdio.h>
#include <string.h>

#include "net/admin/listings.h"

typedef enum Need { NEVER_GIVEN, OPTIONAL, NEEDED } Need;

typedef struct Verb {
    const char *word;
    bool named;
    Need text;
    const char *text_is;
    bool needs_server;
    bool (*begin)(Errand *errand, const Estate *estate, const Order *order);
} Verb;

#define NOTE(estate, level, ...) ((estate)->log ? server_log((estate)->log, level, __VA_ARGS__) : (void)0)

static bool find_account(const Estate *estate, const char *typed, Account *account, Error *error) {
    char name[NAME_BYTES], key[NAME_BYTES];
    if (account_names_read(estate->names, typed, name, key, error) &&
        store_account(estate->store, key, account))
        return true;
    NearName near = {.wanted = typed};
    char best[ACCOUNT_NAME_SIZE] = "";
    for (int32_t i = 0; i < store_account_count(estate->store); i++) {
        store_account_at(estate->store, i, account);
        near_name_offer(&near, account->name);
        if (near.best == account->name) near.best = memcpy(best, account->name, sizeof best);
    }
    return FAIL(error, ERROR_NOT_FOUND, "there is no account named \"%.100s\"%s", typed,
                near_name_hint(&near));
}

static void await_store(Errand *errand, const Estate *estate) {
    errand->stage = ERRAND_STORING;
    errand->ticket = store_ticket(estate->store);
}

static bool put_account(Errand *errand, const Estate *estate, const Account *account) {
    if (!store_put_account(estate->store, account, &errand->error)) return false;
    await_store(errand, estate);
    return true;
}

static bool drop(const Estate *estate, const char *name, const char *what, const char *reason) {
    char why[ACCOUNT_REASON_SIZE + 64];
    (void)snprintf(why, sizeof why, "%s%s%s", what, *reason ? ": " : "", reason);
    return estate->server && server_kick(estate->server, name, why);
}

static bool check_reason(const char *reason, Error *error) {
    return strlen(reason) < ACCOUNT_REASON_SIZE ||
           FAIL(error, ERROR_LIMIT, "a reason has at most %d bytes", ACCOUNT_REASON_SIZE - 1);
}

static bool kick(Errand *errand, const Estate *estate, const Order *order) {
    Account account;
    if (!check_reason(order->text, &errand->error) ||
        !find_account(estate, order->name, &account, &errand->error))
        return false;
    if (!drop(estate, account.name, "kicked", order->text))
        return FAIL(&errand->error, ERROR_NOT_FOUND, "%s is not playing", account.name);
    NOTE(estate, LOG_LEVEL_INFO, "the operator kicked %s%s%s", account.name, *order->text ? ": " : "",
         order->text);
    await_store(errand, estate);
    return true;
}

static bool ban(Errand *errand, const Estate *estate, const Order *order) {
    Account account;
    if (!check_reason(order->text, &errand->error) ||
        !find_account(estate, order->name, &account, &errand->error))
        return false;
    account.banned = true;
    (void)snprintf(account.reason, sizeof account.reason, "%s", order->text);
    memset(account.tokens, 0, sizeof account.tokens);
    if (!put_account(errand, estate, &account)) return false;
    NOTE(estate, LOG_LEVEL_INFO, "the operator banned %s%s%s", account.name, *order->text ? ": " : "",
         order->text);
    (void)drop(estate, account.name, "banned", order->text);
    return true;
}

static bool unban(Errand *errand, const Estate *estate, const Order *order) {
    Account account;
    if (!find_account(estate, order->name, &account, &errand->error)) return false;
    account.banned = false;
    *account.reason = 0;
    if (!put_account(errand, estate, &account)) return false;
    NOTE(estate, LOG_LEVEL_INFO, "the operator lifted any ban on %s", account.name);
    return true;
}

/* Whoever had the old password may be the one who is playing, so their session and their tokens go with it.
 */
static bool set_password(Errand *errand, const Estate *estate, const Order *order) {
    static const char start[] = "$argon2id$";
    if (strncmp(order->text, start, sizeof start - 1) != 0 || strlen(order->text) >= ACCOUNT_HASH_SIZE)
        return FAIL(&errand->error, ERROR_ARGUMENT, "that is not the hash of a password");
    Account account;
    if (!find_account(estate, order->name, &account, &errand->error)) return false;
    (void)snprintf(account.hash, sizeof account.hash, "%s", order->text);
    memset(account.tokens, 0, sizeof account.tokens);
    if (!put_account(errand, estate, &account)) return false;
    NOTE(estate, LOG_LEVEL_INFO, "the operator reset the password of %s", account.name);
    (void)drop(estate, account.name, "your password was reset", "");
    return true;
}

static bool announce(Errand *errand, const Estate *estate, const Order *order) {
    (void)errand;
    server_announce(estate->server, order->text);
    NOTE(estate, LOG_LEVEL_INFO, "the operator announced: %s", order->text);
    return true;
}

static bool back_up(Errand *errand, const Estate *estate, const Order *order) {
    errand->backup = text_copy(order->text);
    if (!errand->backup) return FAIL_MEMORY(&errand->error);
    await_store(errand, estate);
    return true;
}

static bool renew(Errand *errand, const Estate *estate, const Order *order) {
    (void)order;
    if (!listener_renew(estate->listener, &errand->error)) {
        NOTE(estate, LOG_LEVEL_ERROR, "the old certificate stays in use: %s", errand->error.message);
        return false;
    }
    NOTE(estate, LOG_LEVEL_INFO, "the certificate is %s", listener_fingerprint(estate->listener));
    buffer_format(&errand->answer, "%s\n", listener_fingerprint(estate->listener));
    return true;
}

static bool status(Errand *errand, const Estate *estate, const Order *order) {
    (void)order;
    list_status(estate, &errand->answer);
    return true;
}

static bool who(Errand *errand, const Estate *estate, const Order *order) {
    (void)order;
    list_players(estate, &errand->answer);
    return true;
}

static bool accounts(Errand *errand, const Estate *estate, const Order *order) {
    (void)order;
    list_accounts(estate, &errand->answer);
    return true;
}

static const Verb verbs[] = {
    {"status", .begin = status},
    {"who", .begin = who},
    {"accounts", .begin = accounts},
    {"kick", .named = true, .text = OPTIONAL, .needs_server = true, .begin = kick},
    {"ban", .named = true, .text = OPTIONAL, .begin = ban},
    {"unban", .named = true, .begin = unban},
    {"password", .named = true, .text = OPTIONAL, .begin = set_password},
    {"announce", .text = NEEDED, .text_is = "something to say", .needs_server = true, .begin = announce},
    {"backup", .text = NEEDED, .text_is = "the name of a new file", .begin = back_up},
    {"renew", .needs_server = true, .begin = renew},
};

static const Verb *find_verb(const char *word, Error *error) {
    NearName near = {.wanted = word};
    for (const Verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++) {
        if (strcmp(verb->word, word) == 0) return verb;
        near_name_offer(&near, verb->word);
    }
    error_set(error, ERROR_ARGUMENT, "there is no order \"%.100s\"%s", word, near_name_hint(&near));
    return NULL;
}

static bool is_one_line(const char *text) {
    for (int32_t code; (code = text_next(&text));)
        if (code < ' ' || (code >= 0x7f && code < 0xa0)) return false;
    return true;
}

bool order_check(const Order *order, Error *error) {
    const Verb *verb = find_verb(order->verb, error);
    if (!verb) return false;
    if (verb->named != (*order->name != 0))
        return FAIL(error, ERROR_ARGUMENT, "%s %s", verb->word,
                    verb->named ? "needs an account's name" : "takes no name");
    if (verb->text == NEEDED && !*order->text)
        return FAIL(error, ERROR_ARGUMENT, "%s needs %s", verb->word, verb->text_is);
    if (verb->text == NEVER_GIVEN && *order->text)
        return FAIL(error, ERROR_ARGUMENT, "%s takes no text", verb->word);
    if (strlen(order->name) > MOST_ORDER_TEXT || strlen(order->text) > MOST_ORDER_TEXT)
        return FAIL(error, ERROR_LIMIT, "an order's name and text have at most %d bytes", MOST_ORDER_TEXT);
    return verb->begin == back_up || is_one_line(order->text) ||
           FAIL(error, ERROR_ARGUMENT, "the text must be one line of UTF-8, with no control characters");
}

void errand_begin(Errand *errand, const Estate *estate, const Order *order) {
    Error *error = &errand->error;
    if (!order_check(order, error)) return;
    const Verb *verb = find_verb(order->verb, error);
    if (verb->needs_server && !estate->server)
        error_set(error, ERROR_REFUSED, "%s needs a server that is running, and none has this folder",
                  verb->word);
    else if (verb->begin(errand, estate, order) && errand->answer.failed)
        (void)FAIL_MEMORY(error);
}

/* With a full disk, a backup to another disk is wanted most of all, so it goes ahead with what is stored. */
static void after_storing(Errand *errand, const Estate *estate, const char *trouble) {
    errand->stage = ERRAND_DONE;
    if (errand->backup) {
        if (store_backup_begin(estate->store, errand->backup, &errand->error)) errand->stage = ERRAND_COPYING;
    } else if (trouble) {
        error_set(&errand->error, ERROR_FILE, "%s: %s",
                  estate->server ? "it is in force, but not stored yet" : "nothing was changed", trouble);
    }
}

static void go_on_storing(Errand *errand, const Estate *estate, bool wait) {
    Error trouble;
    if (store_durable(estate->store) >= errand->ticket)
        after_storing(errand, estate, NULL);
    else if (wait)
        after_storing(errand, estate, store_flush(estate->store, &trouble) ? NULL : trouble.message);
    else if (store_trouble(estate->store))
        after_storing(errand, estate, store_trouble(estate->store));
}

static void go_on_copying(Errand *errand, const Estate *estate, bool wait) {
    Fetch progress = store_backup_poll(estate->store, wait, &errand->error);
    if (progress == FETCH_WAITING) return;
    errand->stage = ERRAND_DONE;
    if (progress == FETCH_READY)
        NOTE(estate, LOG_LEVEL_INFO, "wrote a backup to %s", errand->backup);
    else
        NOTE(estate, LOG_LEVEL_ERROR, "a backup failed: %s", errand->error.message);
}

bool errand_go_on(Errand *errand, const Estate *estate, bool wait) {
    if (errand->stage == ERRAND_STORING) go_on_storing(errand, estate, wait);
    if (errand->stage == ERRAND_COPYING) go_on_copying(errand, estate, wait);
    return errand->stage == ERRAND_DONE;
}

void errand_free(Errand *errand) {
    free(errand->backup);
    buffer_free(&errand->answer);
}
