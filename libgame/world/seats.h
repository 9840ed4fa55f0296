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
    struct Run *first_run;        /* Of those that concern this player, in no order. */
    void *host;

    /* For views alone. */
    Transition transition;
    Track music[2]; /* The page's, and that which is fading out. */
} Seat;

typedef struct Seats {
    ARRAY(Seat *) all;
    ARRAY(Ranked) reviewed;   /* Their characters, with room for all. */
    Table names;              /* To the slots of the characters. */
    struct Run *first_speech; /* Of the lines that everybody hears. */
    Seat nobody;              /* Has the runs that concern no player. */
    int32_t pattern;          /* The definition that players are copies of, */
    ARRAY(int32_t) kit;       /* and those of what a host has put in its hands. */
} Seats;

/* NULL for anything but a player of a shared world. */
static inline Seat *seat_of(const World *world, Ref player) {
    const Entity *character = world->seats ? entity_of(world, player) : NULL;
    return character ? character->seat : NULL;
}

/* The seat of the player that an entity is, or is carried by; or NULL. */
static inline Seat *seat_around(const World *world, const Entity *entity) {
    return entity->seat || entity->holder <= 0 ? entity->seat : entity_at(world, entity->holder)->seat;
}

/* One who is away keeps a page as holder, unlisted. */
static inline bool entity_is_away(const Entity *entity) {
    return entity->seat && entity->seat->presence == PRESENCE_AWAY;
}

/* seats.c */

/* NULL when memory runs out. */
Seat *seat_create(World *world, Entity *character, const char *name);

/* For a character that is gone. */
void seat_destroy(World *world, Entity *character);
void seats_free(World *world);

/* Each follows a player's coming to a page, or going from it. */
void seat_enter(World *world, Seat *seat, Page *page);
void seat_leave(Seat *seat, Page *page);

/* Has seats_review() look at one who is not playing. */
void seat_stir(World *world, Seat *seat);

/* joining.c */

/* These carry out COMMAND_JOIN, which shares the world if need be, and with no name does only that; and
 * COMMAND_QUIT. */
bool seats_join(World *world, const char *name, Applied *applied, Error *error);
bool seats_quit(World *world, Entity *character, Error *error);

/* Sends away those who have done leaving. No message may be waiting. */
void seats_review(World *world);

/* Makes the seats of a world that has been read from a save. */
void seats_restore(World *world);

/* copies.c */

/* Lists what the game's player is given besides what it is defined with. False when memory runs out. */
bool copies_prepare(World *world);

/* Makes a copy of the game's player, with all that it carries, and gives it a seat. */
bool copies_make(World *world, const char *name, Ref *made, Error *error);

/* Has the host hear at a copy what it listens for at the original. */
void copies_inherit(World *world, Entity *copy);

/* What the name of the game's player, or of an item that it starts with, means to a script of `self`: the
 * copy that belongs to whoever acts. False if it means no such thing. */
bool copies_find(const World *world, const char *name, const Entity *self, Ref player, Entity **found);

#endif
