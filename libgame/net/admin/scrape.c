#include "net/admin/scrape.h"

#include <string.h>

#include "net/admin/listings.h"

static bool has_blank_line(const uint8_t *bytes, size_t size) {
    for (size_t i = 2; i < size; i++)
        if (bytes[i] == '\n' && (bytes[i - 1] == '\n' || (bytes[i - 1] == '\r' && bytes[i - 2] == '\n')))
            return true;
    return false;
}

static bool skip(const char **cursor, const char *start) {
    size_t length = strlen(start);
    if (strncmp(*cursor, start, length) != 0) return false;
    *cursor += length;
    return true;
}

static void respond(Peer *peer, const char *status, const char *body, bool with_body) {
    Buffer out = {0};
    buffer_format(&out,
                  "HTTP/1.1 %s\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\n"
                  "Content-Length: %zu\r\nAllow: GET, HEAD\r\nConnection: close\r\n\r\n",
                  status, strlen(body));
    if (with_body) buffer_add(&out, body);
    if (!out.failed) (void)peer_send(peer, out.bytes.items, (size_t)out.bytes.count);
    buffer_free(&out);
}

bool scrape_answer(const Estate *estate, Peer *peer) {
    size_t size;
    const uint8_t *bytes = peer_input(peer, &size);
    if (!has_blank_line(bytes, size)) {
        if (size < MOST_REQUEST_BYTES) return false;
        respond(peer, "431 Request Header Fields Too Large", "The request is too long.\n", true);
        return true;
    }
    char start[32] = "";
    memcpy(start, bytes, size < sizeof start ? size : sizeof start - 1);
    const char *at = start;
    bool get = skip(&at, "GET ");
    if (!get && !skip(&at, "HEAD ")) {
        respond(peer, "405 Method Not Allowed", "Use GET.\n", true);
    } else if (!skip(&at, "/metrics ") && !skip(&at, "/metrics?")) {
        respond(peer, "404 Not Found", "There is only /metrics.\n", get);
    } else {
        Buffer page = {0};
        list_metrics(estate, &page);
        respond(peer, page.failed ? "503 Service Unavailable" : "200 OK",
                page.failed ? "" : buffer_text(&page), get);
        buffer_free(&page);
    }
    return true;
}
