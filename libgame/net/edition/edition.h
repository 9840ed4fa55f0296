/* What a server offers of its game: all that a client needs to draw and hear it, and no script, object or
 * parameter. It is a set of files that go by their hashes. One, the description, names the others. */
#ifndef NET_EDITION_EDITION_H
#define NET_EDITION_EDITION_H

#include "model/session.h"
#include "net/link/secrets.h"
#include "net/wire/packet.h"

struct Library;

enum { EDITION_PIECE = 32 << 10 };

/* A file's hash is made piece by piece. It starts as zeros, and each piece makes it the SHA-256 of itself and
 * the piece's SHA-256. */
typedef struct FileId {
    uint8_t hash[DIGEST_BYTES];
    int64_t size;
} FileId;

void file_id_add(FileId *id, const Link *link, const void *piece, size_t size);

typedef struct Edition Edition;

/* It reads each file of the library's game once, and borrows the game. NULL after an error. */
Edition *edition_create(const struct Library *library, const Link *link, Error *error);
void edition_destroy(Edition *edition);

/* Gives the PACKET_PIECE that answers a PACKET_FETCH, which lasts until the next call. `player` is the
 * session of whoever asks, which tells what they may know by now. */
Packet edition_answer(Edition *edition, const Session *player, const Packet *fetch);

#endif
