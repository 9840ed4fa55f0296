/* A shared world in this process, with a feed and a replica for each player and no network between them. */
#ifndef TESTS_WIRE_PARTY_H
#define TESTS_WIRE_PARTY_H

#include "../random.h"
#include "../tap.h"
#include "net/wire/feed.h"
#include "net/wire/replica.h"
#include "play/guest.h"

enum { MAX_SITTERS = 400 };

typedef struct Sitter {
    Guest guest;
    Feed *feed; /* NULL for one who is only there to be seen. */
    Replica *replica;
    Session *local, *remote;
    Ref player;
    int64_t bytes, updates;
    bool lasting;  /* Of the last update. */
    uint64_t done; /* The serial of the last command that the server has carried out. */
} Sitter;

typedef struct Party {
    GameDef *game;
    World *world;
    LocalSession own;
    Broadcast *broadcast;
    Sitter *sitters[MAX_SITTERS];
    int32_t count;
} Party;

/* Bails out unless `ok`, with the cause in `trouble`. */
extern Error trouble;
void must(bool ok, const char *what);

/* `path` is from the top of the source. */
Party *party_open(const char *path);
void party_close(Party *party);
Sitter *party_join(Party *party, bool watches);
void party_tick(Party *party, int32_t ticks);

/* The world's time, in nanoseconds. */
int64_t party_now(const Party *party);

/* Runs statements as the host would. One that is at fault does nothing, and gives false. */
bool party_run(Party *party, Ref self, Ref player, const char *format, ...) TAP_FORMAT(4);

/* Gives it a new feed, as a new connection would. */
void sitter_connect(Party *party, Sitter *sitter);

/* Puts the data of the next update in a buffer, by way of its packet. False if there is no news. */
bool sitter_fetch(Sitter *sitter, Buffer *update);

/* Fetches and applies it, with no lag. */
void sitter_update(Party *party, Sitter *sitter);
bool sitter_submit(Sitter *sitter, Command command);
void sitter_walk(Sitter *sitter, Point to);

/* chance.c. What a player might do, and what a script or a host might do to a player's surroundings. */
void act_by_chance(Sitter *sitter, Random *random);
void meddle_by_chance(Party *party, Sitter *sitter, Random *random);

#endif
