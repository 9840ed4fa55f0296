/* The server's side of keeping replicas true. A broadcast encodes each change to a watched page once, and a
 * feed picks from that, and from its player's session, what one client lacks. Neither changes the world. */
#ifndef NET_WIRE_FEED_H
#define NET_WIRE_FEED_H

#include "net/wire/packet.h"
#include "world/world.h"

/* A feed is meant to be written once in so many ticks. Writing sooner, as after a command, does no harm, and
 * neither does waiting for a slow client: the next update covers all since the last. */
enum { TICKS_AN_UPDATE = 6 };

typedef struct Broadcast Broadcast;
typedef struct Feed Feed;

/* Each gives NULL when memory runs out. The world outlasts the broadcast, and that its feeds. */
Broadcast *broadcast_create(const World *world);
void broadcast_destroy(Broadcast *broadcast);

/* `session` is one player's, in that world, and outlasts the feed. Its tidings are sent from the serial
 * `first_tiding` on. The first update tells all, so each connection takes a new feed. */
Feed *feed_create(Broadcast *broadcast, const Session *session, int64_t first_tiding);
void feed_destroy(Feed *feed);

/* Adds a framed PACKET_UPDATE, or nothing if there is no news. Call it between ticks. `done` is the serial of
 * the client's last command that the world has been given and has ticked since. `lasting` is set if the
 * update tells of an inventory, an interface, an ending or the player's dialogue, and so must wait for the
 * commit that holds this tick. Updates must arrive in order. False when memory runs out, after which the feed
 * is of no use. */
bool feed_write(Feed *feed, uint64_t done, Buffer *out, bool *lasting);

#endif
