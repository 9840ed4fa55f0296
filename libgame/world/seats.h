/* What a shared world keeps for each player, so that nothing has to search among them all. Only world/ sees
 * this. A save holds none of it: it all follows from the characters' traits. */
#ifndef WORLD_SEATS_H
#define WORLD_SEATS_H

#include "world/sharing.h"
#include "world/state.h"

typedef struct Seat {
    Ref character;
    int32_t index; /* Among all. */
    Presence presence;
    bool reviewed;                /* It is in the list of those whose leaving may have come to an end. */
    struct Seat *next, *previous; /* On its page. */
    Runs attended;                /* Those that concern this player, in no order. */
    void *host;

    /* For views alone. */
    Transition transition;
    Track music[2]; /* The page's, and that which is fading out. */
} Seat;

typedef struct Seats {
    ARRAY(Seat *) all;
    ARRAY(Seat *) reviewed; /* With room for all. */
    Table names;            /* To the slots of the characters. */
    Seat nobody;            /* Has the runs that concern no player. */
    ARRAY(int32_t) kit;     /* The definitions of what a host has put in the hands of the game's player. */
} Seats;

/* NULL for anything but a player of a shared world. */
static inline Seat *seat_of(const World *world, Ref player) {
    const Entity *character = world->seats ? entity_of(world, player) : NULL;
    return character ? character->seat : NULL;
}

/* seats.c */

/* NULL when memory runs out. It is away, though its character is still on its page. */
Seat *seat_create(World *world, Entity *character, const char *name);
void seat_destroy(World *world, Entity *character);
void seats_free(World *world);

/* Each follows a player's coming to a page, or going from it. */
void seat_enter(Seat *seat, Page *page);
void seat_leave(Seat *seat, Page *page);

/* Has seats_review() look at one who is not playing. */
void seat_stir(World *world, Seat *seat);

/* joining.c */

/* These carry out COMMAND_JOIN and COMMAND_QUIT. */
bool seats_join(World *world, const char *name, Applied *applied, Error *error);
bool seats_quit(World *world, Entity *character, Error *error);

/* Sends away those who have done leaving. No message may be waiting. */
void seats_review(World *world);

/* Makes the seats of a world that has been read from a save. */
void seats_restore(World *world);

/* What a definition of the game's player, or of an item that it carries, means to a script. False for any
 * other definition. */
bool seats_find_copy(const World *world, Origin origin, const Entity *self, Ref player, Entity **found);

#endif
