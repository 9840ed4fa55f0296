/* What a client knows of a world that runs elsewhere, as a Session. It reads no clock: it is told the time,
 * in nanoseconds from any start. Others are shown a little in the past, so that they move smoothly. */
#ifndef NET_WIRE_REPLICA_H
#define NET_WIRE_REPLICA_H

#include "model/session.h"
#include "net/wire/packet.h"

typedef struct Replica Replica;

/* Takes what a view submits. */
typedef bool ReplicaSubmit(void *context, const Command *command, Error *error);

/* `game` outlasts it, and has the server's images, sounds, pages and interfaces at the server's indices. A
 * bound trait has any `binding` but NULL. With no game, as for a bot, nothing has an image, a sound or an
 * interface. NULL when memory runs out. */
Replica *replica_create(const GameDef *game, ReplicaSubmit *submit, void *context);
void replica_destroy(Replica *replica);
Session *replica_session(Replica *replica);

/* Takes the data of a PACKET_UPDATE that came at `now`. The first of each connection replaces all, and begins
 * a new era of the tidings. After a failure the replica is sound but may be wrong, so connect again. */
bool replica_apply(Replica *replica, Blob update, int64_t now, Error *error);

/* Moves what is shown on to that time. An update moves nothing, so a replica that nobody looks at is cheap.
 */
void replica_advance(Replica *replica, int64_t now);

/* The nanoseconds from the last advance until something moves or it reaches `tick`; either may be NEVER. */
int64_t replica_rest(const Replica *replica, int64_t tick);

/* The player's character as the server last told of it, which is what prediction starts from. */
typedef struct OwnState {
    uint64_t done;    /* The serial of the last command that is counted in. */
    int64_t tick;     /* Of the last update. */
    bool click_walks; /* No script takes a click on the bare page. */
    int32_t page_def;
    Vec at;   /* At that tick. */
    Vec goal; /* Where its way ends, or for one who steers where it leads for now; else `at`. */
    bool walking;
    Facing facing;
    Number speed, radius; /* The speed has the perspective counted in, and not the ground. */
} OwnState;

/* False if the player is on no page. */
bool replica_own(const Replica *replica, OwnState *own);

/* The walk cells of the player's page by rows, as play has left them; NULL if all is flat. They last until
 * the next update. `revision` changes when they, the page or any body on it may have. */
const uint8_t *replica_grounds(const Replica *replica, uint64_t *revision);

/* Where the player's character is taken to be. */
typedef struct Guess {
    Vec at;
    Facing facing;
    bool walking;
} Guess;

/* Shows it there, with its stride and the camera, until further notice or another page. NULL hands it back to
 * the server's account, to which it glides. */
void replica_guess(Replica *replica, const Guess *guess);

/* An object on a page, where it is shown. */
typedef struct Neighbour {
    Ref object;
    const char *title; /* It lasts until the next update. */
    int32_t image;     /* Or NONE. */
    Vec at;
    Rect bounds;
    Number radius;
    bool is_player;
} Neighbour;

/* Steps through those on a page, from a cursor of 0, in no order. False at the end. */
bool replica_next(const Replica *replica, int32_t page_def, int32_t *cursor, Neighbour *neighbour);

#endif
