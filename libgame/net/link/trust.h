/* Which servers a client trusts. A file has a line for each: its address, and the fingerprint of its
 * certificate. A `path` of NULL is $LIBGAME_KNOWN_HOSTS, or else libgame/known_hosts in the user's data
 * folder. */
#ifndef NET_LINK_TRUST_H
#define NET_LINK_TRUST_H

#include "net/link/link.h"

/* Pins a certificate that is the first seen at `address`, or that an authority vouches for. ERROR_REFUSED if
 * another is pinned. link_connect() calls it. */
bool trust_check(const char *path, const char *address, const char *fingerprint, bool vouched, Error *error);

/* Pins this one in place of any other, when the user has said so. */
bool trust_pin(const char *path, const char *address, const char *fingerprint, Error *error);

bool trust_is_fingerprint(const char *text);

#endif
