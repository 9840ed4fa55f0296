/* What an interface shows of the world, besides its pictures. All of it is the session's. */
#ifndef WORLD_ASPECTS_H
#define WORLD_ASPECTS_H

#include "world/world.h"

struct Entity;

Aspect world_aspect(const World *world, Ref player, Ref ref);
Offers world_offers(const World *world, Ref player, Ref ref);
bool world_areas(const World *world, Ref player, int32_t page_def, Rect area, Refs *refs);
int32_t world_spoken(const World *world, Ref player, Spoken lines[MAX_SPOKEN]);

/* Keeps a report, if an interface has a use for it. False when memory runs out. */
bool world_note_tiding(const World *world, const Report *report, Tidings *tidings);

/* What the player would be saying by a command, if it is a choice or an answer; or else none. It is owned. */
Value world_reply(const World *world, const Command *command);

/* As in Aspect, of one that is on a page. */
Rect aspect_bounds(const World *world, const struct Entity *object);

#endif
