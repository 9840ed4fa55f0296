#include "world/messages.h"

#include "world/entity.h"
#include "world/walking.h"

/* No message has this name, since it is not one. */
static const char every_message[] = "*";

static void message_free(Message *message) {
    free(message->own_name);
    params_free(&message->params);
}

bool messages_post(World *world, Message message, bool filled) {
    if (filled && ARRAY_PUSH(&world->messages, message)) return true;
    message_free(&message);
    return false;
}

bool messages_reserve(World *world, int32_t count) {
    return ARRAY_RESERVE(&world->messages, (int64_t)world->messages.count + count);
}

void messages_announce(World *world, const Entity *target, const char *name) {
    world->messages.items[world->messages.count++] = (Message){.name = name, .target = ref_of(world, target)};
}

bool messages_listen(Entity *listener, const char *name, bool listens) {
    return params_set(&listener->listens, name ? name : every_message,
                      listens ? value_truth(true) : (Value){0});
}

static bool hears(const Entity *entity, const char *name) {
    const Params *listens = &entity->listens;
    return listens->count && (params_get(listens, name).type || params_get(listens, every_message).type);
}

static const Entity *find_listener(const World *world, const Entity *target, const char *name) {
    if (hears(target, name)) return target;
    const Page *page = entity_whereabouts(world, target);
    if (page && hears(entity_at(world, page->slot), name)) return entity_at(world, page->slot);
    return hears(entity_at(world, 0), name) ? entity_at(world, 0) : NULL;
}

static bool deliver(World *world, const Message *message) {
    const Entity *target = entity_of(world, message->target);
    if (!target) return true;
    const Entity *listener = find_listener(world, target, message->name);
    if (listener) {
        world->hear(world->host, &(Delivery){message->name, message->target, ref_of(world, listener),
                                             message->sender, &message->params});
        return true;
    }
    Entity *sender = message->walks ? entity_of(world, message->sender) : NULL;
    if (!sender || !sender->page || sender->page != entity_whereabouts(world, target)) return true;
    Vec goal = {params_get(&message->params, "x").number, params_get(&message->params, "y").number};
    return walking_start(world, sender, goal);
}

bool messages_deliver(World *world) {
    bool ok = true;
    for (int32_t i = 0; i < world->messages.count; i++) {
        Message message = world->messages.items[i];
        ok &= deliver(world, &message);
        message_free(&message);
    }
    world->messages.count = 0;
    return ok;
}

void messages_free(World *world) {
    for (int32_t i = 0; i < world->messages.count; i++) message_free(&world->messages.items[i]);
    ARRAY_FREE(&world->messages);
}
