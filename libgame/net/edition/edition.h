/* What a server offers of its game: all that a client needs to draw and hear it, and no script, object or
 * parameter. A client asks for it piece by piece, and each request has one answer. */
#ifndef NET_EDITION_EDITION_H
#define NET_EDITION_EDITION_H

#include "base/buffer.h"
#include "model/session.h"

enum {
    DIGEST_BYTES = 32,
    EDITION_PIECE = 32 << 10,
    MAX_EDITION_ANSWER = EDITION_PIECE + 64,
    MAX_EDITION_REQUESTS = 8, /* That a client leaves unanswered at once. */
};

/* SHA-256, which lies in the link's module. */
typedef void Digester(const void *bytes, size_t size, uint8_t digest[DIGEST_BYTES]);

typedef struct Edition Edition;

/* It reads each of the game's files once, and borrows the game. NULL after an error. */
Edition *edition_create(const GameDef *game, Digester *digester, Error *error);
void edition_destroy(Edition *edition);

/* Adds the answer to a request. `player` is the session of whoever asks, which tells what they may know by
 * now. A request that makes no sense is ERROR_DATA. */
bool edition_answer(Edition *edition, const Session *player, const uint8_t *request, size_t size,
                    Buffer *answer, Error *error);

#endif
