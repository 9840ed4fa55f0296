/* The queue of messages, and who hears them. */
#ifndef WORLD_MESSAGES_H
#define WORLD_MESSAGES_H

#include "world/state.h"

/* Queues a message and takes over what it owns. It is dropped, and this is false, if memory runs out or
 * the caller could not fill it in. */
bool messages_add(World *world, Message *message, bool filled);

/* The same, where filling it in is a part of the call: the message is read only after that. */
#define messages_post(world, message, filled) messages_add(world, &(message), filled)

/* Gives a message that carries nothing yet the room that an earlier one had. */
static inline void messages_give_room(World *world, Message *message) {
    if (!message->params.capacity && world->spare_params.count)
        message->params = world->spare_params.items[--world->spare_params.count];
}

/* Adds to what a message carries. The name is a literal. False when memory runs out. */
bool message_carry(World *world, Message *message, const char *name, Value value);

/* For one that is not queued after all. */
void message_free(World *world, Message *message);

/* Queues a message of any name. It copies the name and the parameters, which may be NULL. */
bool messages_send(World *world, Message message, const Params *params);

/* Makes room for that many announcements, which then cannot fail. One to what is removed takes over a pin. */
bool messages_reserve(World *world, int32_t count);
void messages_announce(World *world, const Entity *target, const char *name);

/* No name means every message. False when memory runs out. */
bool messages_listen(Entity *listener, const char *name, bool listens);

/* Whether the host listens for that very name there. */
bool messages_is_heard(const Entity *listener, const char *name);

static inline int32_t messages_waiting(const World *world) {
    return world->messages.count - world->delivered;
}

/* Delivers the oldest. */
void messages_deliver(World *world);

/* These drop messages from that place in the queue on: all of them, or those that belong to a storm. Those
 * are the ones that `sender` sent, that have that name, or that have the name of the newest. */
void messages_drop_from(World *world, int32_t first);
void messages_drop_storm(World *world, int32_t first, Ref sender, const char *name);
void messages_free(World *world);

#endif
