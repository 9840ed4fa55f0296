/* What authors make separate for each player of a shared world.
 *
 * A separate page or object is a *pattern*: it lies frozen, nobody perceives it, and each player gets a copy
 * when they first need one. A copy of a page is a Page of its own with the same `def`. A copy of an object
 * lies on the shared page, and is `whose` its player. An object may also stay one, and have only some values
 * separate. In a world that is not shared none of this happens, and no entity is `apart`. */
#ifndef WORLD_SEPARATE_SEPARATE_H
#define WORLD_SEPARATE_SEPARATE_H

#include "world/state.h"

bool separate_is_for(const World *world, const Entity *viewer, const Entity *object);
bool separate_is_shown(const World *world, const Entity *viewer, const Entity *object);

/* In these two the viewer is a player, any other object, or NULL for nobody in particular. Where an object is
 * not `apart`, the answers are the same for all players. Neither asks which page the viewer is on. */

/* Whether the object is in the viewer's world at all, so that it can be heard, hidden or not. */
static inline bool entity_meets(const World *world, const Entity *viewer, const Entity *object) {
    return !(object->apart || (viewer && viewer->apart)) || separate_is_for(world, viewer, object);
}

/* The same, and that it is visible to them. This is to be asked in place of `object->visible`. */
static inline bool entity_sees(const World *world, const Entity *viewer, const Entity *object) {
    return object->apart || (viewer && viewer->apart) ? separate_is_shown(world, viewer, object)
                                                      : object->visible;
}

/* The page of that definition as the player has it: their copy, if they have one. */
Page *separate_page(const World *world, const Entity *player, int32_t page_def);

/* The player whose copy an entity is, or lies on, or is carried by; or NULL. Patterns have none. */
Entity *separate_owner(const World *world, const Entity *entity);

/* A player is their own; anything else has its owner's. The entity may be NULL. */
Entity *separate_side(const World *world, const Entity *entity);

/* For whom a script of `self` reads and sets what is separate: its player, or else its owner. */
Entity *separate_side_of(const World *world, Ref self, Ref player);

/* As whom that script looks about it. */
const Entity *separate_viewer_of(const World *world, Ref self, Ref player);

static inline bool separate_is_pattern(const Entity *entity) {
    return entity->whose.generation && !entity->whose.slot;
}

/* As trait_given(), as the player has it. */
Value separate_trait(const World *world, const Entity *player, const Entity *entity, int32_t field);

#endif
