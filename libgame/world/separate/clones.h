/* Making copies of originals, and finding the one that is meant. Whatever makes one may move all entities. */
#ifndef WORLD_SEPARATE_CLONES_H
#define WORLD_SEPARATE_CLONES_H

#include "world/separate/lineage.h"

/* Makes a copy with all that starts in it, and notes each with the keeper, which is a slot. NULL after a
 * failure, and with no error if it has nowhere to be. */
Entity *clones_make(World *world, int32_t keeper, const Kin *kin, Error *error);

/* An empty copy of a page, which is nobody's yet. NULL when memory runs out. */
Entity *clones_make_page(World *world, int32_t page_def);

/* What an entity, living or not, means to a script of `self` that runs for `player`; either may be NULL. It
 * is NULL if that has gone. Where the player has no copy yet, it is the pattern. */
Entity *clones_meant(const World *world, Entity *entity, const Entity *self, const Entity *player);

/* The same, but it makes the copy. False after a failure. */
bool clones_need(World *world, Entity **entity, Ref self, Ref player, Error *error);

/* Gives a player all that they should have where they now are. */
void clones_furnish(World *world, Ref player);

/* Sends a message that is about to be delivered to the right copy, for the right player. False if it has
 * taken the message over, so that it is not to be delivered now. */
bool clones_admit(World *world, Message *message);

/* The original that an entity is a copy of, or else itself. */
const Entity *clones_original(const World *world, const Entity *entity);

/* The host hears at copies what it listens for at their original. The second is false when memory runs out.
 */
void clones_inherit(World *world, Entity *entity);
bool clones_listen(World *world, const Entity *original, const char *name, bool listens);

#endif
