/* Whose each thing is, and whether it rests. A copy rests while its player is elsewhere: it has no `every`,
 * does not wander, and is in no list of its page, so that it costs nothing. */
#ifndef WORLD_SEPARATE_BELONGING_H
#define WORLD_SEPARATE_BELONGING_H

#include "world/state.h"

/* If the world is shared, freezes the patterns. Play is beginning, or a save has been read. */
void belonging_begin(World *world);

/* Works out `whose`, `apart`, `varies` and `resting` from an entity's traits. */
void belonging_refresh(World *world, Entity *entity);

/* Makes it the one player's, or with NULL everybody's. */
void belonging_give(World *world, Entity *thing, Entity *player);

/* What is spawned on a shared page by or at something that is one player's is theirs too, and so is what they
 * spawn of a separate prototype. Each of the last three may be NULL. */
void belonging_inherit(World *world, Entity *made, const Entity *maker, const Entity *place, Entity *player);

/* An item is about to be handed over. In a player's hands it is theirs alone only if it is itself separate.
 */
void belonging_hand(World *world, Entity *item, Entity *carrier);

/* The page that an object really comes to, when it is sent to one. */
Page *belonging_route(const World *world, const Entity *object, Page *page);

/* Follows an object's coming from another page, or from none. */
void belonging_travelled(World *world, Entity *object, const Page *before);

/* Follows a player's coming or going: wakes all of theirs that is at hand, and has the rest rest. */
void belonging_follow(World *world, const Entity *player);

/* Whether it, or what holds it, rests. */
bool belonging_rests(const World *world, const Entity *entity);

/* Takes all that is a player's, and that they do not carry, out of the world. It sends nothing. */
void belonging_withdraw(World *world, Entity *player);

#endif
