/* A player's camera, as scripts move it. A pan or a shake is stored once, as a trait of the player, and where
 * the camera is at any tick is worked out from that: so neither gives a tick any work. */
#ifndef WORLD_STAGING_CAMERA_H
#define WORLD_STAGING_CAMERA_H

#include "world/words.h"

enum { MAX_SHAKE = 256 };

/* All that it takes to frame any tick. */
typedef struct CameraPlan {
    Bearing goal;
    Ref followed;
    bool away;   /* The goal is not the player. */
    bool glides; /* The pan began on the goal's page. */
    Point from;
    int64_t departs, pan_ticks;
    int64_t shakes_from, shake_ticks, strength;
} CameraPlan;

/* `page` is the size of the goal's. */
Framing camera_plan_framing(const CameraPlan *plan, Size view, Size page, int64_t tick);

/* There must be a page in play. */
CameraPlan camera_plan(const World *world, const Entity *actor);
Framing camera_framing(const World *world, const Entity *actor);

/* The page that a pan has taken the camera to, or NULL. */
const Page *camera_page(const World *world, const Entity *actor);

/* Puts it back on the player, at once. */
void camera_release(World *world, Entity *actor);

/* If it follows an object that is about to be removed, it stays where that was. */
void camera_leave_behind(World *world, const Entity *object);

WordFunction word_pan, word_shake;

#endif
