/* Lines out of what a MUD client sends (RFC 854). The server declines every option, and offers one only when
 * its player asks, so a client that knows nothing of telnet sees none of it. Zeroed is the start. */
#ifndef NET_SERVER_TELNET_H
#define NET_SERVER_TELNET_H

#include "base/buffer.h"

typedef struct Telnet {
    Buffer line;
    int32_t taken; /* Bytes since the last result, with those that were no text. */
    uint8_t state, verb;
    bool after_return, overlong, whole, hiding;
} Telnet;

typedef enum TelnetResult {
    TELNET_WAITING, /* All was used, and the line goes on. */
    TELNET_LINE,    /* `line` has one until the next call. It may hold any byte but a zero or a line's end. */
    TELNET_TOO_LONG, /* One has passed the limit. The rest of it will be skipped. */
    TELNET_SKIPPED,  /* As many bytes as the limit have brought no line. */
} TelnetResult;

/* Reads up to the first result, and moves `bytes` past what it used. What is to be sent back is added to
 * `answers`. */
TelnetResult telnet_read(Telnet *telnet, const uint8_t **bytes, const uint8_t *end, int32_t longest,
                         Buffer *answers);

/* Asks the client not to show the next line as it is typed (RFC 857). */
void telnet_hide_line(Telnet *telnet, Buffer *answers);

#endif
