#include "net/admin/operator.h"

#include <string.h>

#include "base/clock.h"
#include "files/files.h"
#include "files/folders.h"
#include "net/admin/office.h"
#include "net/link/secrets.h"

#define MILLISECONDS INT64_C(1000000)

enum { PASSWORD_LETTERS = 20, LETTERS_TO_A_GROUP = 5, PATIENCE_SECONDS = 60, MOST_ANSWER_BYTES = 1 << 30 };

/* An order as a server takes it, and what that points to. */
typedef struct Draft {
    Order order;
    Arena arena;
    char password[2 * PASSWORD_LETTERS], hash[PASSWORD_HASH_BYTES];
} Draft;

/* 100 bits, in letters that are not mistaken for each other. */
static void invent_password(const Link *link, char *password) {
    static const char letters[32] = "abcdefghijkmnpqrstuvwxyz23456789";
    uint8_t bytes[PASSWORD_LETTERS];
    secret_random(link, bytes, sizeof bytes);
    for (int i = 0; i < PASSWORD_LETTERS; i++) {
        if (i && i % LETTERS_TO_A_GROUP == 0) *password++ = '-';
        *password++ = letters[bytes[i] % sizeof letters];
    }
    *password = 0;
}

/* A password is hashed on this side, so a flood of logins cannot keep the operator from changing one. */
static bool draft_make(Draft *draft, const Link *link, const Order *order, Error *error) {
    draft->order = *order;
    if (strcmp(order->verb, "backup") == 0)
        return path_anchor(&draft->arena, &draft->order.text) || FAIL_MEMORY(error);
    if (strcmp(order->verb, "password") != 0) return true;
    if (!*order->text) invent_password(link, draft->password);
    const char *typed = *order->text ? order->text : draft->password;
    char password[MOST_PASSWORD_BYTES + 1];
    draft->order.text = draft->hash;
    return account_password_read(module_load("names", "judge names", &(Error){0}), typed, password, error) &&
           password_hash_now(link, password, PASSWORD_USUAL, draft->hash, error);
}

static bool draft_finish(Draft *draft, bool ok, Buffer *answer, Error *error) {
    if (ok && *draft->password) buffer_format(answer, "%s\n", draft->password);
    arena_free(&draft->arena);
    return ok && (!answer->failed || FAIL_MEMORY(error));
}

static bool carry_out(const Estate *estate, const Order *order, Buffer *answer, Error *error) {
    Errand errand = {0};
    errand_begin(&errand, estate, order);
    /* If the server fails, the errand is still seen to its end. */
    for (bool serving = estate->server; !errand_go_on(&errand, estate, !serving);)
        serving = server_step(estate->server, 10 * MILLISECONDS, error);
    bool ok = !errand.error.kind;
    if (ok)
        buffer_add(answer, buffer_text(&errand.answer));
    else
        *error = errand.error;
    errand_free(&errand);
    return ok;
}

bool operator_order_own(const Estate *estate, const Order *order, Buffer *answer, Error *error) {
    Draft draft = {0};
    bool ok = order_check(order, error) && draft_make(&draft, estate->link, order, error) &&
              carry_out(estate, &draft.order, answer, error);
    return draft_finish(&draft, ok, answer, error);
}

static bool order_stopped(const char *folder, const Order *order, Buffer *answer, Error *error) {
    AccountNames names = {.module = module_load("names", "judge names", &(Error){0})};
    Estate estate = {.store = store_open(folder, false, (StoreHost){0}, error), .names = &names};
    if (!estate.store) return false;
    bool ok = carry_out(&estate, order, answer, error);
    store_close(estate.store);
    return ok;
}

typedef enum Heard { HEARD, HEARD_NOBODY, HEARD_FAILURE } Heard;

/* With a negative deadline it waits without end. */
static Heard hear(Link *link, Peer *peer, const char **fields, int32_t count, int64_t deadline,
                  Error *error) {
    while (!office_read_fields(peer, fields, count)) {
        if (deadline >= 0 && clock_now() > deadline) {
            error_set(error, ERROR_PLATFORM, "it has not answered in %d seconds", PATIENCE_SECONDS);
            return HEARD_FAILURE;
        }
        link_step(link, 1000 * MILLISECONDS);
        for (LinkEvent event; link_next(link, &event);) {
            if (event.kind != LINK_CLOSED) continue;
            if (office_read_fields(peer, fields, count)) return HEARD;
            error_set(error, ERROR_PLATFORM, "%s", event.why);
            return event.end == LINK_UNREACHABLE ? HEARD_NOBODY : HEARD_FAILURE;
        }
    }
    return HEARD;
}

static bool converse(Link *link, Peer *peer, const char *folder, const Order *order, Buffer *answer,
                     Error *error) {
    const char *fields[2];
    /* The order is sent only to a server that answers, so one that is given up is not carried out later. */
    Heard heard = hear(link, peer, fields, 1, clock_now() + 1000 * MILLISECONDS * PATIENCE_SECONDS, error);
    if (heard == HEARD_NOBODY) return order_stopped(folder, order, answer, error);
    if (heard == HEARD_FAILURE)
        return FAIL(error, ERROR_PLATFORM, "cannot reach the server of \"%.600s\": %s", folder,
                    error->message);
    if (strcmp(fields[0], OFFICE_GREETING) != 0)
        return FAIL(error, ERROR_REFUSED, "another version of libgame serves \"%.600s\"; use that one",
                    folder);
    const char *const parts[] = {order->verb, order->name, order->text};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) (void)peer_send(peer, parts[i], strlen(parts[i]) + 1);
    if (hear(link, peer, fields, 2, -1, error) != HEARD)
        return FAIL(error, ERROR_PLATFORM,
                    "the server stopped before it answered, so the order may not have been carried out");
    long kind = strtol(fields[0], NULL, 10);
    if (kind)
        return FAIL(error, kind > 0 && kind < ERROR_REFUSED ? (ErrorKind)kind : ERROR_REFUSED, "%s",
                    fields[1]);
    buffer_add(answer, fields[1]);
    return true;
}

static bool call(Link *link, const char *folder, const Order *order, Buffer *answer, Error *error) {
    Buffer path = {0};
    buffer_format(&path, "%s/" OFFICE_SOCKET, folder);
    ConnectDesc desc = {buffer_text(&path), .local = true, .limits.most_input = MOST_ANSWER_BYTES};
    bool ok = !path.failed || FAIL_MEMORY(error);
    if (ok && file_is_there(desc.address)) {
        Peer *peer = link_connect(link, &desc, error);
        ok = peer && converse(link, peer, folder, order, answer, error);
    } else if (ok) {
        ok = order_stopped(folder, order, answer, error);
    }
    buffer_free(&path);
    return ok;
}

/* Of several, none is guessed, since an order may be a ban. */
static bool find_folder(Arena *arena, const char **folder, Error *error) {
    Buffer home = {0}, path = {0}, all = {0};
    Paths games = {0};
    int32_t count = 0;
    bool ok = folder_of_user(&home, error);
    buffer_add(&home, "/libgame");
    ok = ok && folder_list(buffer_text(&home), "", arena, &games, error);
    for (int32_t i = 0; ok && i < games.count; i++) {
        buffer_cut(&path, 0);
        buffer_format(&path, "%s/%s/server", buffer_text(&home), games.items[i]);
        if (strcmp(games.items[i], "..") != 0 && file_is_there(buffer_text(&path)))
            buffer_format(&all, "%s%s", count++ ? ", " : "", buffer_text(&path));
    }
    *folder = arena_text(arena, buffer_text(&all));
    ok = ok && ((*folder && !home.failed && !path.failed && !all.failed) || FAIL_MEMORY(error));
    if (ok && count != 1)
        ok = count
                 ? FAIL(error, ERROR_ARGUMENT, "name the data folder, for there are several: %.800s", *folder)
                 : FAIL(error, ERROR_ARGUMENT, "name the data folder, for no server has one in %.800s",
                        buffer_text(&home));
    ARRAY_FREE(&games);
    buffer_free(&home);
    buffer_free(&path);
    buffer_free(&all);
    return ok;
}

bool operator_order(const char *folder, const Order *order, Buffer *answer, Error *error) {
    Link *link = order_check(order, error) ? link_create(error) : NULL;
    if (!link) return false;
    Draft draft = {0};
    bool ok = (folder || find_folder(&draft.arena, &folder, error)) &&
              draft_make(&draft, link, order, error) && call(link, folder, &draft.order, answer, error);
    link_destroy(link);
    return draft_finish(&draft, ok, answer, error);
}
