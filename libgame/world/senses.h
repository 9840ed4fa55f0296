/* Sensors: objects that notice who enters their area or comes near. Each one who is noticed keeps a list of
 * the sensors that have done so, and is looked at again only after it, or a sensor near it, has moved. */
#ifndef WORLD_SENSES_H
#define WORLD_SENSES_H

#include "world/state.h"

/* Works out how far an entity senses. It is on no page meanwhile. */
void senses_refresh(World *world, Entity *entity);

/* Follows a move of an entity that is on a page, or is about to leave it. */
void senses_follow(World *world, Entity *entity);

/* Has sensors look at it again. That never does harm. */
void senses_stir(World *world, Entity *entity);

/* Sends `leave` now for one who is being removed, while handlers can still tell who it was. */
void senses_forget(World *world, Entity *entity);

/* Sends `enter`, `leave` and `near` for all that has been stirred. */
void senses_look(World *world);

/* Its trigger area as a polygon about `origin`, which may use `corners`. It has no points if there is none.
 */
Shape senses_area(const World *world, const Entity *entity, Vec corners[4], Vec *origin);

#endif
