#include "net/admin/office.h"

#include <string.h>

#include "base/clock.h"
#include "net/admin/scrape.h"

enum { MOST_VISITS = 16 /* At each of the two listeners. */, ORDER_BYTES = 3 * (MOST_ORDER_TEXT + 1) };

#define PATIENCE (10 * INT64_C(1000000000)) /* For a visitor to say what it wants. */

typedef struct Visit {
    Peer *peer;
    int64_t deadline;
    bool ordered; /* It then stays until its errand is done, even if the caller has gone. */
    Errand errand;
} Visit;

struct Office {
    Estate estate;
    Listener *socket;
    ARRAY(Visit *) visits;
};

static bool listen_for_orders(Office *office, const char *folder, Error *error) {
    Buffer path = {0};
    buffer_format(&path, "%s/" OFFICE_SOCKET, folder);
    ListenerDesc desc = {LISTEN_LOCAL, buffer_text(&path), .most_peers = MOST_VISITS,
                         .limits.most_input = ORDER_BYTES};
    if (path.failed) return FAIL_MEMORY(error);
    /* Some file systems cannot hold a socket, which is no reason not to play. */
    Error failure;
    office->socket = link_listen(office->estate.link, &desc, &failure);
    if (!office->socket)
        server_log(office->estate.log, LOG_LEVEL_WARNING, "libgame admin cannot reach this server: %s",
                   failure.message);
    buffer_free(&path);
    return true;
}

static bool listen_for_scrapes(Office *office, const char *address, Error *error) {
    Estate *estate = &office->estate;
    ListenerDesc desc = {LISTEN_PLAIN, address, .most_peers = MOST_VISITS,
                         .limits.most_input = MOST_REQUEST_BYTES};
    estate->metrics = link_listen(estate->link, &desc, error);
    if (!estate->metrics) return FAIL(error, error->kind, "for metrics: %s", error->message);
    server_log(estate->log, LOG_LEVEL_INFO, "metrics are at http://%s/metrics",
               listener_address(estate->metrics));
    return true;
}

Office *office_open(const Estate *estate, const char *folder, const char *metrics, Error *error) {
    Office *office = calloc(1, sizeof *office);
    if (!office) return (void)FAIL_MEMORY(error), NULL;
    office->estate = *estate;
    if ((metrics && !listen_for_scrapes(office, metrics, error)) || !listen_for_orders(office, folder, error))
        return office_close(office), NULL;
    return office;
}

const Estate *office_estate(const Office *office) {
    return &office->estate;
}

static void dismiss(Office *office, Visit *visit) {
    ARRAY_REMOVE(&office->visits, visit);
    peer_close(visit->peer);
    errand_free(&visit->errand);
    free(visit);
}

static void reply(Office *office, Visit *visit) {
    const Errand *errand = &visit->errand;
    Buffer out = {0};
    buffer_format(&out, "%d", (int)errand->error.kind);
    buffer_add_bytes(&out, "", 1);
    buffer_add(&out, errand->error.kind ? errand->error.message : buffer_text(&errand->answer));
    if (!out.failed) (void)peer_send(visit->peer, out.bytes.items, (size_t)out.bytes.count + 1);
    buffer_free(&out);
    dismiss(office, visit);
}

void office_close(Office *office) {
    if (!office) return;
    listener_stop(office->socket);
    listener_stop(office->estate.metrics);
    while (office->visits.count) {
        Visit *visit = office->visits.items[0];
        if (visit->ordered && errand_go_on(&visit->errand, &office->estate, true))
            reply(office, visit);
        else
            dismiss(office, visit);
    }
    ARRAY_FREE(&office->visits);
    free(office);
}

static void receive(Office *office, const LinkEvent *event) {
    Visit *visit = calloc(1, sizeof *visit);
    if (!visit || !ARRAY_PUSH(&office->visits, visit)) {
        free(visit);
        peer_close(event->peer);
        return;
    }
    visit->peer = event->peer;
    visit->deadline = clock_now() + PATIENCE;
    peer_set_context(visit->peer, visit);
    if (event->listener == office->socket)
        (void)peer_send(visit->peer, OFFICE_GREETING, sizeof OFFICE_GREETING);
}

bool office_read_fields(Peer *peer, const char **fields, int32_t count) {
    size_t size;
    const char *start = (const char *)peer_input(peer, &size), *at = start;
    for (int32_t i = 0; i < count; i++) {
        const char *end = memchr(at, 0, size - (size_t)(at - start));
        if (!end) return false;
        fields[i] = at;
        at = end + 1;
    }
    peer_consume(peer, (size_t)(at - start));
    return true;
}

static void take_order(Office *office, Visit *visit) {
    const char *fields[3];
    if (!office_read_fields(visit->peer, fields, 3)) return;
    visit->ordered = true;
    errand_begin(&visit->errand, &office->estate, &(Order){fields[0], fields[1], fields[2]});
    if (visit->errand.stage == ERRAND_DONE) reply(office, visit);
}

bool office_take(Office *office, const LinkEvent *event) {
    if (!event->listener || (event->listener != office->socket && event->listener != office->estate.metrics))
        return false;
    Visit *visit = event->context;
    if (event->kind == LINK_OPENED)
        receive(office, event);
    else if (visit->ordered)
        return true;
    else if (event->kind == LINK_INPUT && event->listener == office->socket)
        take_order(office, visit);
    else if (event->kind == LINK_CLOSED || scrape_answer(&office->estate, visit->peer))
        dismiss(office, visit);
    return true;
}

void office_step(Office *office, int64_t now) {
    for (int32_t i = office->visits.count - 1; i >= 0; i--) {
        Visit *visit = office->visits.items[i];
        if (visit->ordered && errand_go_on(&visit->errand, &office->estate, false))
            reply(office, visit);
        else if (!visit->ordered && now > visit->deadline)
            dismiss(office, visit);
    }
}
