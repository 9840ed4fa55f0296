/* Lines are only ever added, each in one write, so clients that pin at once lose nothing. The last line for
 * an address is the one that counts. */
#include "net/link/trust.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "files/files.h"
#include "files/folders.h"
#include "files/log.h"
#include "net/link/address.h"

#define FORMAT "libgame-known-hosts"
#define FORMAT_VERSION "1"
#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MOST_FILE_BYTES = 16 << 20, DIGITS = 64, PREFIX = sizeof "sha256:" - 1 };

typedef struct Pins {
    Buffer path;
    Address address;
    char pinned[FINGERPRINT_BYTES];
    int32_t line;
    bool headed, ends_in_mid_line;
} Pins;

bool trust_is_fingerprint(const char *text) {
    return strncmp(text, "sha256:", PREFIX) == 0 && strspn(text + PREFIX, "0123456789abcdef") == DIGITS &&
           !text[PREFIX + DIGITS];
}

static bool find_file(const char *given, Buffer *path, Error *error) {
    if (!given) given = getenv("LIBGAME_KNOWN_HOSTS");
    if (given && *given) {
        buffer_add(path, given);
    } else {
        if (!folder_of_user(path, error)) return false;
        buffer_add(path, "/libgame/known_hosts");
    }
    return !path->failed || FAIL_MEMORY(error);
}

static bool read_line(Pins *pins, char *line, int32_t number, Error *error) {
    const char *path = buffer_text(&pins->path);
    char *rest;
    const char *first = strtok_r(line, BLANKS, &rest);
    if (!first || *first == '#') return true;
    const char *second = strtok_r(NULL, BLANKS, &rest);
    if (second && strcmp(first, FORMAT) == 0) {
        pins->headed = true;
        return strcmp(second, FORMAT_VERSION) == 0 ||
               FAIL(error, ERROR_DATA, "%s:%d: a later libgame wrote this file; use that one", path, number);
    }
    Address address;
    /* To pass over a damaged line would be to trust anyone at its address. */
    if (!second || !trust_is_fingerprint(second) || !address_read(first, &address, error))
        return FAIL(error, ERROR_DATA,
                    "%s:%d: this is not HOST:PORT and a fingerprint; mend or remove the line", path, number);
    if (strcmp(address.text, pins->address.text) != 0) return true;
    (void)snprintf(pins->pinned, sizeof pins->pinned, "%s", second);
    pins->line = number;
    return true;
}

static bool read_pins(Pins *pins, const char *path, const char *address, Error *error) {
    if (!address_read(address, &pins->address, error) || !find_file(path, &pins->path, error)) return false;
    path = buffer_text(&pins->path);
    if (!file_is_there(path)) return true;
    Bytes bytes;
    if (!file_read(path, MOST_FILE_BYTES, &bytes, error)) return false;
    char *line = (char *)bytes.data;
    bool ok = strlen(line) == bytes.size || FAIL(error, ERROR_DATA, "%s: it is not UTF-8 text", path);
    pins->ends_in_mid_line = bytes.size && line[bytes.size - 1] != '\n';
    if (strncmp(line, BYTE_ORDER_MARK, 3) == 0) line += 3;
    for (int32_t number = 1; ok && line; number++) {
        char *end = strpbrk(line, "\r\n");
        if (end && end[0] == '\r' && end[1] == '\n') *end++ = 0;
        if (end) *end++ = 0;
        ok = read_line(pins, line, number, error);
        line = end;
    }
    free(bytes.data);
    return ok;
}

static bool make_folder_of(const char *path, Error *error) {
    const char *slash = strrchr(path, '/');
    if (!slash || slash == path) return true;
    Buffer folder = {0};
    buffer_add_bytes(&folder, path, (size_t)(slash - path));
    bool ok = folder.failed ? FAIL_MEMORY(error) : folder_make(buffer_text(&folder), error);
    buffer_free(&folder);
    return ok;
}

static bool add_pin(const Pins *pins, const char *fingerprint, Error *error) {
    if (strcmp(pins->pinned, fingerprint) == 0) return true;
    const char *path = buffer_text(&pins->path);
    char text[ADDRESS_BYTES + FINGERPRINT_BYTES + 64];
    (void)snprintf(text, sizeof text, "%s%s%s %s\n", pins->ends_in_mid_line ? "\n" : "",
                   pins->headed ? "" : FORMAT " " FORMAT_VERSION "\n", pins->address.text, fingerprint);
    return make_folder_of(path, error) && log_add_once(path, text, strlen(text), error);
}

bool trust_check(const char *path, const char *address, const char *fingerprint, bool vouched, Error *error) {
    Pins pins = {0};
    bool ok = read_pins(&pins, path, address, error);
    if (ok && !vouched && *pins.pinned && strcmp(pins.pinned, fingerprint) != 0)
        ok = FAIL(
            error, ERROR_REFUSED,
            "the certificate of %s has changed, so someone may be posing as it. It was %s and is now %s. "
            "If the server's operator confirms the new one, remove the lines for this address from %s "
            "(line %d)",
            pins.address.text, pins.pinned, fingerprint, buffer_text(&pins.path), pins.line);
    ok = ok && add_pin(&pins, fingerprint, error);
    buffer_free(&pins.path);
    return ok;
}

bool trust_pin(const char *path, const char *address, const char *fingerprint, Error *error) {
    if (!trust_is_fingerprint(fingerprint))
        return FAIL(error, ERROR_ARGUMENT,
                    "a fingerprint is sha256: and 64 hexadecimal digits in lower case");
    return trust_check(path, address, fingerprint, true, error);
}
