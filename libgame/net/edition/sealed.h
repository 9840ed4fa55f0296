/* Translations for clients. A PO file would give away every line of a game, so each translation is locked
 * with a key that is made from its original: a client can open only those of what its player has been told.
 */
#ifndef NET_EDITION_SEALED_H
#define NET_EDITION_SEALED_H

#include "net/link/secrets.h"
#include "play/language/catalog.h"

bool sealed_write(const Catalog *catalog, const Link *link, Buffer *out, Error *error);

/* Fills an empty catalogue from such a file. It borrows the link. */
bool sealed_read(Catalog *catalog, const char *path, const Link *link, Error *error);

#endif
