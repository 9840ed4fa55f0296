/* A client's side of an edition: it asks for what its cache lacks, checks each file against its hash, and
 * builds the game's definitions. Nothing here waits: its owner carries the packets. */
#ifndef NET_EDITION_FETCH_H
#define NET_EDITION_FETCH_H

#include "net/edition/description.h"

typedef struct Fetch Fetch;

/* `cache` is a folder, which it makes. It borrows the link. NULL after an error. */
Fetch *fetch_create(const char *cache, const Link *link, Error *error);
void fetch_destroy(Fetch *fetch);

/* For each new connection. It asks which edition the server has, and then again for what was unanswered. No
 * piece that has come is lost. */
void fetch_resume(Fetch *fetch);

/* Whether the server has come back with another. A new fetch is needed then. */
bool fetch_is_outdated(const Fetch *fetch);

/* Checks a little more of what is in the cache, if that is due. After a failure here or in fetch_take() the
 * fetch is of no use. */
bool fetch_work(Fetch *fetch, Error *error);
bool fetch_has_work(const Fetch *fetch);

/* Gives the next PACKET_FETCH to send, if it is time for one. It lasts until the next. */
bool fetch_next(Fetch *fetch, Packet *request);

/* Takes the data of a PACKET_PIECE. */
bool fetch_take(Fetch *fetch, Blob piece, Error *error);

/* NULL until that has come. */
const Description *fetch_description(const Fetch *fetch);

/* The bytes that painting needs, and how many of those are there. */
typedef struct FetchProgress {
    int64_t done, total;
    bool ready;
} FetchProgress;

FetchProgress fetch_progress(const Fetch *fetch);

/* Whether a sound and its voices can be played, or an interface shown. If not, what it needs is fetched next.
 */
bool fetch_has_sound(Fetch *fetch, int32_t sound);
bool fetch_has_interface(Fetch *fetch, int32_t interface);

#endif
