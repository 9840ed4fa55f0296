/* The ways in: a new account, a password, or a token from an earlier welcome. */
#include <inttypes.h>
#include <stdio.h>

#include "base/clock.h"
#include "net/server/chat_text.h"
#include "net/server/state.h"

enum { LEAST_PASSWORD_LENGTH = 8 };
enum { TOKEN_BYTES = 32, TOKEN_SECONDS = 30 * 24 * 60 * 60, LIMIT_KEY_BYTES = ADDRESS_BYTES + NAME_BYTES };

_Static_assert((int)ACCOUNT_HASH_SIZE == (int)PASSWORD_HASH_BYTES, "a hash is copied whole");

void entry_start(Server *server) {
    /* A guesser uses up their own share long before that of the others at their address, or the owner's. */
    static const int64_t shares[LOGIN_LIMITS] = {[LIMIT_GUESSES] = 1,
                                                 [LIMIT_GUESSES_BY_ADDRESS] = 3,
                                                 [LIMIT_GUESSES_BY_ACCOUNT] = 10,
                                                 [LIMIT_ENTRIES] = 10,
                                                 [LIMIT_NEW_ACCOUNTS] = 1};
    for (int32_t i = 0; i < LOGIN_LIMITS; i++) {
        int64_t count = shares[i] * server->settings.max_logins;
        server->logins[i].pace = pace_of(count, MINUTE, count);
    }
}

/* False if that limit does not hold for the connection. Tokens cannot be guessed, so no guesser can keep a
 * player from resuming. */
static bool limit_key(const Connection *connection, LoginLimit limit, char key[LIMIT_KEY_BYTES]) {
    bool by_account = limit == LIMIT_GUESSES || limit == LIMIT_GUESSES_BY_ACCOUNT;
    (void)snprintf(key, LIMIT_KEY_BYTES, "%s %s",
                   limit == LIMIT_GUESSES_BY_ACCOUNT ? "" : peer_origin(connection->peer),
                   by_account ? connection->key : "");
    if (limit < LIMIT_ENTRIES) return connection->way == WAY_LOGIN;
    return !peer_is_loopback(connection->peer) && (limit == LIMIT_ENTRIES || connection->way == WAY_REGISTER);
}

static void count_against(Connection *connection, LoginLimit first, LoginLimit last) {
    Server *server = connection->server;
    char key[LIMIT_KEY_BYTES];
    for (LoginLimit limit = first; limit <= last; limit++)
        if (limit_key(connection, limit, key) && !throttle_add(&server->logins[limit], key, server->now))
            connection->output.failed = true;
}

static void refuse(Connection *connection, Refusal code, const char *why) {
    connection->stage = CONNECTION_OUTSIDE;
    connection->server->figures.refused_logins++;
    output_packet(connection, &(Packet){.type = PACKET_REFUSED, .code = code, .text = why});
}

static bool is_throttled(Connection *connection, LoginLimit last) {
    const Server *server = connection->server;
    int64_t wait = 0;
    char key[LIMIT_KEY_BYTES], why[80];
    for (LoginLimit limit = 0; limit <= last; limit++)
        if (limit_key(connection, limit, key))
            wait = max64(wait, throttle_wait(&server->logins[limit], key, server->now));
    if (!wait) return false;
    (void)snprintf(why, sizeof why, "too many tries; try again in %" PRId64 " s",
                   (wait + SECOND - 1) / SECOND);
    refuse(connection, REFUSAL_LIMIT, why);
    return true;
}

/* False after refusing. */
static bool begin(Connection *connection, WayIn way, const char *name) {
    Server *server = connection->server;
    Error error;
    connection->way = way;
    if (!account_names_read(&server->names, name, connection->name, connection->key, &error))
        return refuse(connection, way == WAY_REGISTER ? REFUSAL_NAME : REFUSAL_CREDENTIALS, error.message),
               false;
    if (!server_may_change(server, &error)) return refuse(connection, REFUSAL_LIMIT, error.message), false;
    if (is_throttled(connection, LOGIN_LIMITS - 1)) return false;
    count_against(connection, LIMIT_ENTRIES, LIMIT_ENTRIES);
    return true;
}

static bool may_register(Connection *connection) {
    const Server *server = connection->server;
    Account other;
    Error error;
    if (server->settings.closed)
        return refuse(connection, REFUSAL_OTHER, "this server takes no new accounts"), false;
    if (store_account(server->store, connection->key, &other))
        return refuse(connection, REFUSAL_NAME, "that name is taken"), false;
    if (!account_names_allow(&server->names, connection->name, &error))
        return refuse(connection, REFUSAL_NAME, error.message), false;
    return true;
}

static bool start_hashing(Connection *connection, const char *password, Error *error) {
    Server *server = connection->server;
    PasswordCost cost = server->settings.cheap_passwords ? PASSWORD_CHEAP : PASSWORD_USUAL;
    Account account = {0};
    bool known = store_account(server->store, connection->key, &account);
    memcpy(connection->hash, account.hash, sizeof connection->hash);
    connection->job = ++server->jobs;
    if (!ARRAY_RESERVE(&server->hashing, server->hashing.count + 1)) return FAIL_MEMORY(error);
    if (connection->way == WAY_REGISTER
            ? !password_start_hash(server->link, connection->job, password, cost, error)
            : !password_start_check(server->link, connection->job, password, known ? account.hash : NULL,
                                    cost, error))
        return false;
    server->hashing.items[server->hashing.count++] = connection;
    connection->stage = CONNECTION_HASHING;
    return true;
}

/* An author who tries a game on their own machine may use any. */
static bool check_strength(const Connection *connection, const char *password, Error *error) {
    if (connection->way != WAY_REGISTER || peer_is_loopback(connection->peer)) return true;
    if (text_length(password) < LEAST_PASSWORD_LENGTH)
        return REFUSE(error, "choose a password of at least %d characters", LEAST_PASSWORD_LENGTH);
    return !text_same_folded(password, connection->name) ||
           REFUSE(error, "choose a password that is not your name");
}

void entry_by_password(Connection *connection, WayIn way, const char *name, const char *typed) {
    const Server *server = connection->server;
    char password[MOST_PASSWORD_BYTES + 1];
    Error error;
    if (!begin(connection, way, name) || (way == WAY_REGISTER && !may_register(connection))) return;
    if (!account_password_read(server->names.module, typed, password, &error) ||
        !check_strength(connection, password, &error)) {
        refuse(connection, REFUSAL_CREDENTIALS, error.message);
    } else if (!start_hashing(connection, password, &error)) {
        refuse(connection, REFUSAL_LIMIT, "the server is busy; try again");
    } else {
        count_against(connection, LIMIT_NEW_ACCOUNTS, LIMIT_NEW_ACCOUNTS);
    }
    secret_wipe(server->link, password, sizeof password);
}

void entry_give_up(Connection *connection) {
    password_cancel(connection->server->link, connection->job);
    ARRAY_REMOVE(&connection->server->hashing, connection);
}

/* Another may have taken the name while the password was hashed. */
static void open_account(Connection *connection, const char *hash) {
    Server *server = connection->server;
    Account account = {.created = clock_date()};
    Error error;
    if (!may_register(connection)) return;
    (void)snprintf(account.key, sizeof account.key, "%s", connection->key);
    (void)snprintf(account.name, sizeof account.name, "%s", connection->name);
    (void)snprintf(account.hash, sizeof account.hash, "%s", hash);
    memcpy(connection->hash, account.hash, sizeof connection->hash);
    if (!server_may_change(server, &error) ||
        !(account_names_take(&server->names, account.name) || FAIL_MEMORY(&error)) ||
        !store_put_account(server->store, &account, &error)) {
        refuse(connection, REFUSAL_LIMIT, error.message);
        return;
    }
    server->figures.registrations++;
    server_log(&server->log, LOG_LEVEL_INFO, "%s registered from %s", account.name,
               peer_address(connection->peer));
    connection->stage = CONNECTION_FETCHING;
}

/* What is typed for an unknown name may be a password, so it is not logged. */
static void refuse_guess(Connection *connection) {
    count_against(connection, LIMIT_GUESSES, LIMIT_GUESSES_BY_ACCOUNT);
    server_log(&connection->server->log, LOG_LEVEL_WARNING, "wrong password for %s from %s",
               *connection->hash ? connection->name : "an unknown name", peer_address(connection->peer));
    refuse(connection, REFUSAL_CREDENTIALS, "wrong name or password");
}

void entry_hashed(Server *server, const LinkEvent *event) {
    Connection *connection = NULL;
    for (int32_t i = 0; !connection && i < server->hashing.count; i++)
        if (server->hashing.items[i]->job == event->job) connection = server->hashing.items[i];
    if (!connection) return;
    ARRAY_REMOVE(&server->hashing, connection);
    connection_stir(connection);
    /* Guesses that were made side by side learn no more than if they had come in turn. */
    if (is_throttled(connection, LIMIT_GUESSES_BY_ACCOUNT)) return;
    if (connection->way == WAY_REGISTER && event->ok)
        open_account(connection, event->hash);
    else if (connection->way == WAY_REGISTER)
        refuse(connection, REFUSAL_LIMIT, "the server is short of memory; try again");
    else if (event->ok)
        connection->stage = CONNECTION_FETCHING;
    else
        refuse_guess(connection);
}

static ResumeToken token_of(const Server *server, Blob token) {
    ResumeToken kept = {.expires = clock_date() + TOKEN_SECONDS};
    uint8_t digest[DIGEST_BYTES];
    secret_digest(server->link, token.bytes, token.size, digest);
    for (size_t i = 0; i < sizeof digest; i++) (void)snprintf(kept.digest + 2 * i, 3, "%02x", digest[i]);
    return kept;
}

static int32_t find_token(const Connection *connection, const Account *account) {
    for (int32_t i = 0; i < ACCOUNT_TOKENS; i++)
        if (account->tokens[i].expires > clock_date() &&
            secret_same(connection->server->link, account->tokens[i].digest, connection->token.digest,
                        TOKEN_DIGEST_SIZE))
            return i;
    return NONE;
}

void entry_by_token(Connection *connection, const char *name, Blob token) {
    if (!begin(connection, WAY_RESUME, name)) return;
    connection->token = token_of(connection->server, token);
    connection->stage = CONNECTION_FETCHING;
    connection_stir(connection);
}

void entry_forget_tokens(Connection *connection) {
    Account account;
    if (!store_account(connection->server->store, connection->key, &account)) return;
    memset(account.tokens, 0, sizeof account.tokens);
    (void)store_put_account(connection->server->store, &account, &(Error){0});
}

/* It is asked again at the last moment, since an operator may have changed the account meanwhile. */
static bool is_admitted(Connection *connection, Account *account) {
    Error error;
    bool known = store_account(connection->server->store, connection->key, account);
    if (connection->way == WAY_RESUME && (!known || find_token(connection, account) == NONE))
        return refuse(connection, REFUSAL_CREDENTIALS, "that session is over; log in again"), false;
    if (connection->way != WAY_RESUME && (!known || strcmp(account->hash, connection->hash) != 0))
        return refuse(connection, REFUSAL_CREDENTIALS, "wrong name or password"), false;
    if (account->banned) {
        (void)REFUSE(&error, "this account is banned%s%s", *account->reason ? ": " : "", account->reason);
        text_make_plain(error.message);
        return refuse(connection, REFUSAL_BANNED, error.message), false;
    }
    if (!server_may_change(connection->server, &error))
        return refuse(connection, REFUSAL_LIMIT, error.message), false;
    return true;
}

/* The token that was used stays good, in case this welcome is lost. All others end here, so a client that was
 * put out cannot come back by itself. */
static bool welcome(Connection *connection, Account *account, Error *error) {
    Server *server = connection->server;
    uint8_t token[TOKEN_BYTES];
    secret_random(server->link, token, sizeof token);
    Packet packet = {.type = PACKET_WELCOME, .name = account->name, .data = {token, sizeof token}};
    int32_t used = connection->way == WAY_RESUME ? find_token(connection, account) : NONE;
    account->tokens[1] = used == NONE ? (ResumeToken){0} : account->tokens[used];
    account->tokens[0] = connection->binary ? token_of(server, packet.data) : (ResumeToken){0};
    account->seen = clock_date();
    (void)snprintf(connection->name, sizeof connection->name, "%.*s", NAME_BYTES - 1, account->name);
    if (!store_put_account(server->store, account, error) || !roster_join(connection, error)) return false;
    output_hold(connection);
    output_in_order(connection, &packet);
    if (connection->spaced && connection->way == WAY_REGISTER)
        output_in_order(
            connection,
            &(Packet){.type = PACKET_TEXT,
                      .text = "Your name is one word. All that you wrote after it is your password."});
    return true;
}

void entry_go_on(Connection *connection) {
    Server *server = connection->server;
    Account account;
    Error error;
    if (!is_admitted(connection, &account)) return;
    Connection *earlier = roster_named(server, account.name);
    if (earlier) connection_end(earlier, REFUSAL_ELSEWHERE, "this account has logged in from another place");
    Fetch fetch = store_fetch(server->store, account.name, &error);
    if (fetch == FETCH_WAITING || (fetch == FETCH_READY && welcome(connection, &account, &error))) return;
    server_log(&server->log, LOG_LEVEL_ERROR, "%s cannot join: %s", account.name, error.message);
    refuse(connection, REFUSAL_OTHER, "your character cannot join; the server's log says why");
}
