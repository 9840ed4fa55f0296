#include "net/link/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define DIGITS "0123456789"
#define HOST_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_:%"

enum { MOST_PORT = 65535 };

static bool is_digits(const char *text) {
    return *text && !text[strspn(text, DIGITS)];
}

static bool refuse(const char *text, const char *why, Error *error) {
    return FAIL(error, ERROR_ARGUMENT,
                "\"%.300s\" is not an address: %s; write HOST:PORT, such as example.org:%d or [::1]:%d", text,
                why, LINK_DEFAULT_PORT, LINK_DEFAULT_PORT);
}

bool address_read(const char *text, Address *address, Error *error) {
    const char *host = text, *port = NULL, *colon = strchr(text, ':');
    size_t length = strlen(text);
    if (!length) return refuse(text, "it is empty", error);
    if (strchr(text, '/')) return refuse(text, "it has a slash", error);
    if (*text == '[') {
        length = strcspn(++host, "]");
        if (!length || !host[length] || (host[length + 1] && host[length + 1] != ':'))
            return refuse(text, "its brackets are wrong", error);
        if (host[length + 1]) port = host + length + 2;
    } else if (is_digits(text)) {
        length = 0;
        port = text;
    } else if (colon && !strchr(colon + 1, ':')) {
        length = (size_t)(colon - text);
        port = colon + 1;
    }
    if (length >= sizeof address->host) return refuse(text, "its host is too long", error);
    if (strspn(host, HOST_CHARACTERS) < length)
        return refuse(text, "a host has only the letters A to Z, digits, dots and hyphens", error);
    long number = !port ? LINK_DEFAULT_PORT : is_digits(port) ? strtol(port, NULL, 10) : -1;
    if (number < 0 || number > MOST_PORT) return refuse(text, "a port is a number from 0 to 65535", error);

    *address = (Address){.host = "127.0.0.1", .port = (int32_t)number};
    if (length) (void)snprintf(address->host, sizeof address->host, "%.*s", (int)length, host);
    text_make_lower(address->host);
    bool six = strchr(address->host, ':');
    (void)snprintf(address->text, sizeof address->text, "%s%s%s:%d", six ? "[" : "", address->host,
                   six ? "]" : "", address->port);
    return true;
}
