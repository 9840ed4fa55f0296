/* Addresses as users write them. */
#ifndef NET_LINK_ADDRESS_H
#define NET_LINK_ADDRESS_H

#include "net/link/link.h"

typedef struct Address {
    char host[256]; /* In lower case, with no brackets. */
    int32_t port;
    char text[ADDRESS_BYTES]; /* HOST:PORT, the same for every way of writing it. */
} Address;

/* Reads HOST:PORT, [IPV6]:PORT, HOST, :PORT or PORT. What is left out is 127.0.0.1, or LINK_DEFAULT_PORT. */
bool address_read(const char *text, Address *address, Error *error);

#endif
