/* The loop. It sleeps outside libuv, on libuv's own descriptor, which lets a signal end the sleep and times
 * it to better than a millisecond. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for ppoll(). */
#include <fcntl.h>
#include <poll.h>
#include <sodium.h>
#include <unistd.h>

#include "net/link/uv/state.h"

enum { SECOND = 1000 * MILLISECOND, HANDSHAKE_TIME = 2 * MILLISECOND };

static int start_uv(Loop *loop) {
    int failure = uv_loop_init(&loop->uv);
    if (!failure && (failure = uv_async_init(&loop->uv, &loop->waker, NULL))) (void)uv_loop_close(&loop->uv);
    return failure;
}

/* libuv aborts when it closes a descriptor below 3, which it would be given if the host had closed one. */
static int start_uv_past_standard_files(Loop *loop) {
    int held[STDERR_FILENO + 2], count = 0;
    do held[count] = open("/dev/null", O_RDONLY | O_CLOEXEC);
    while (held[count++] <= STDERR_FILENO && count < STDERR_FILENO + 2);
    int failure = start_uv(loop);
    while (count--)
        if (held[count] >= 0) (void)close(held[count]);
    return failure;
}

Link *loop_create(Error *error) {
    if (sodium_init() < 0) return (void)FAIL(error, ERROR_PLATFORM, "libsodium would not start"), NULL;
    Loop *loop = calloc(1, sizeof *loop);
    if (!loop) return (void)FAIL_MEMORY(error), NULL;
    int failure = start_uv_past_standard_files(loop);
    if (failure) {
        error_set(error, ERROR_PLATFORM, "cannot use the network: %s", uv_strerror(failure));
        free(loop);
        return NULL;
    }
    loop->head.module = &gm_module;
    ring_init(&loop->doors);
    ring_init(&loop->connections);
    ring_init(&loop->news);
    ring_init(&loop->unsent);
    ring_init(&loop->unread);
    ring_init(&loop->shaking);
    return &loop->head;
}

void loop_destroy(Link *link) {
    Loop *loop = (Loop *)link;
    hasher_stop(&loop->hasher);
    for (Ring *at; (at = ring_take(&loop->connections));) {
        Connection *connection = RING_ITEM(at, Connection, in_loop);
        if (connection->stage == STAGE_OPEN) connection_close(&connection->head);
        if (connection->stage == STAGE_PARTING) traffic_read(connection);
        connection_free(connection);
    }
    for (Ring *at; (at = ring_take(&loop->doors));) door_free(RING_ITEM(at, Door, in_loop));
    uv_close((uv_handle_t *)&loop->waker, NULL);
    (void)uv_run(&loop->uv, UV_RUN_DEFAULT);
    (void)uv_loop_close(&loop->uv);
    SSL_CTX_free(loop->client_tls);
    X509_STORE_free(loop->authorities);
    BIO_meth_free(loop->transport);
    free(loop);
}

void loop_flush(Link *link) {
    for (Ring *at; (at = ring_take(&((Loop *)link)->unsent));)
        traffic_write(RING_ITEM(at, Connection, in_unsent));
}

static void shake_hands(Loop *loop) {
    uint64_t end = uv_hrtime() + HANDSHAKE_TIME;
    for (Ring *at; (at = ring_take(&loop->shaking));) {
        connection_shake(RING_ITEM(at, Connection, in_shaking));
        if (uv_hrtime() >= end) return;
    }
}

static void turn(Loop *loop) {
    (void)uv_run(&loop->uv, UV_RUN_NOWAIT);
    shake_hands(loop);
    for (Ring *at; (at = ring_take(&loop->unread));) traffic_read(RING_ITEM(at, Connection, in_unread));
    loop_flush(&loop->head);
}

int64_t loop_rest(const Link *link) {
    const Loop *loop = (const Loop *)link;
    if (!ring_is_alone(&loop->news) || !ring_is_alone(&loop->unsent) || !ring_is_alone(&loop->unread) ||
        !ring_is_alone(&loop->shaking) || hasher_has_news(&loop->hasher))
        return 0;
    int milliseconds = uv_backend_timeout(&loop->uv); /* Zero while it has yet to start watching something. */
    return milliseconds < 0 ? -1 : (int64_t)milliseconds * MILLISECOND;
}

void loop_step(Link *link, int64_t longest_wait) {
    Loop *loop = (Loop *)link;
    loop_flush(link);
    uv_update_time(&loop->uv);
    int64_t rest = loop_rest(link);
    if (longest_wait >= 0 && (rest < 0 || longest_wait < rest)) rest = longest_wait;
    if (rest) {
        struct timespec wait = {.tv_sec = rest / SECOND, .tv_nsec = rest % SECOND};
        uint64_t start = uv_hrtime();
        (void)ppoll(&(struct pollfd){.fd = loop_descriptor(link), .events = POLLIN}, 1,
                    rest < 0 ? NULL : &wait, NULL);
        link->slept += (int64_t)(uv_hrtime() - start);
    }
    turn(loop);
}

void loop_wake(Link *link) {
    (void)uv_async_send(&((Loop *)link)->waker);
}

int loop_descriptor(const Link *link) {
    return uv_backend_fd(&((const Loop *)link)->uv);
}

bool loop_next(Link *link, LinkEvent *event) {
    Loop *loop = (Loop *)link;
    if (ring_is_alone(&loop->news)) return hasher_next(loop, event);
    Connection *connection = RING_ITEM(loop->news.next, Connection, in_news);
    *event = (LinkEvent){.peer = &connection->head,
                         .listener = connection->door ? &connection->door->head : NULL,
                         .context = connection->head.context,
                         .why = "",
                         .hash = ""};
    if (connection->tell_opened) {
        event->kind = LINK_OPENED;
        connection->tell_opened = false;
    } else if (connection->tell_input) {
        event->kind = LINK_INPUT;
        connection->tell_input = false;
    } else {
        event->kind = LINK_CLOSED;
        event->end = connection->end;
        event->why = connection->why ? connection->why : "out of memory";
        connection->tell_closed = false;
    }
    if (!connection->tell_input && !connection->tell_closed) ring_leave(&connection->in_news);
    return true;
}
