/* The queue of messages, and who hears them. */
#ifndef WORLD_MESSAGES_H
#define WORLD_MESSAGES_H

#include "world/state.h"

/* Queues a message and takes over what it owns. It is dropped, and this is false, if memory runs out or
 * the caller could not fill it in. */
bool messages_post(World *world, Message message, bool filled);

/* Makes room for that many announcements, which then cannot fail. */
bool messages_reserve(World *world, int32_t count);
void messages_announce(World *world, const Entity *target, const char *name);

/* No name means every message. False when memory runs out. */
bool messages_listen(Entity *listener, const char *name, bool listens);

/* Delivers all that wait, in order. False if memory ran out for what one set off. */
bool messages_deliver(World *world);
void messages_free(World *world);

#endif
