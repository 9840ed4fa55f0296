#include "world/messages.h"

#include <string.h>

#include "world/acts.h"
#include "world/entity.h"
#include "world/handlers.h"
#include "world/interfaces/interfaces.h"
#include "world/seats.h"
#include "world/separate/belonging.h"
#include "world/separate/clones.h"

/* No message has this name, since it is not one. */
static const char every_message[] = "*";

enum { MOST_SPELLINGS = 256 };

bool message_carry(World *world, Message *message, const char *name, Value value) {
    Symbol symbol = symbol_of(name, KEEP_FREELY);
    messages_give_room(world, message);
    return params_put(&message->params, &symbol, value);
}

void message_free(World *world, Message *message) {
    if (message->counts_name) shared_text_release(message->name);
    if (!message->params.capacity) return;
    if (message->params.count) params_clear(&message->params);
    if (world->spare_params.count == MOST_SPARES || !ARRAY_PUSH(&world->spare_params, message->params))
        params_free(&message->params);
}

/* Handlers that answer each other never let the queue run dry, so it slides back before it grows. */
static void slide(World *world) {
    Message *all = world->messages.items;
    world->messages.count = messages_waiting(world);
    memmove(all, all + world->delivered, (size_t)world->messages.count * sizeof *all);
    world->delivered = 0;
}

bool messages_add(World *world, Message *message, bool filled) {
    if (!message->cause) message->cause = world->cause;
    world->posted++;
    if (world->messages.count == world->messages.capacity && world->delivered > world->messages.count / 4 * 3)
        slide(world);
    if (filled && ARRAY_PUSH(&world->messages, *message)) return true;
    message_free(world, message);
    return false;
}

/* Turns a name that would have to be copied into one that the world lends, until the next call. */
static bool spell(World *world, Symbol *name) {
    Params *known = &world->spellings;
    int32_t index;
    if (name->keeping != KEEP_BY_COPYING) return true;
    if (known->count == MOST_SPELLINGS) params_clear(known);
    if (!params_locate(known, name, &index) && !params_put(known, name, value_truth(true))) return false;
    *name = known->items[index].symbol;
    return true;
}

bool messages_send(World *world, Message message, const Params *params) {
    Symbol name = symbol_of(message.name, KEEP_BY_COPYING);
    bool filled = message.counts_name = spell(world, &name) && symbol_keep(&name);
    message.name = name.text;
    for (int32_t i = 0; filled && params && i < params->count; i++) {
        name = params->items[i].symbol;
        messages_give_room(world, &message);
        filled = spell(world, &name) && params_put(&message.params, &name, params->items[i].value);
    }
    return messages_post(world, message, filled);
}

bool messages_reserve(World *world, int32_t count) {
    return ARRAY_RESERVE(&world->messages, (int64_t)world->messages.count + count);
}

void messages_announce(World *world, const Entity *target, const char *name) {
    Message message = {.name = name, .target = ref_of(world, target), .pins = target->removed};
    if (target->removed) message.player = world->acting, message.sender = world->actor;
    (void)messages_post(world, message, true);
}

bool messages_listen(Entity *listener, const char *name, bool listens) {
    return params_set(&listener->listens, name ? name : every_message,
                      listens ? value_truth(true) : (Value){0});
}

bool messages_is_heard(const Entity *listener, const char *name) {
    return listener->listens.count && params_get(&listener->listens, name).type;
}

static void tell_host(const World *world, const Message *message, const Entity *listener) {
    if (!world->host.hear) return;
    world->host.hear(world->host.context,
                     &(Delivery){message->name, message->target, ref_of(world, listener), message->sender,
                                 message->player, &message->params, message->cause});
}

/* The target, its page and the game; or fewer. */
static int32_t chain_of(const World *world, const Entity *target, Ref chain[3]) {
    const Page *page = entity_whereabouts(world, target);
    int32_t count = 0;
    chain[count++] = ref_of(world, target);
    if (page && target->kind != &kind_page) chain[count++] = ref_of(world, entity_at(world, page->slot));
    if (target->kind != &kind_game) chain[count++] = world_root();
    return count;
}

/* The host hears a message once, at the first place on the chain where it listens. A page's `enter` and
 * `leave` are its own, so it does not hear those of its triggers. */
static void offer_to_host(const World *world, const Message *message, const Ref *chain, int32_t count,
                          int32_t handled_at) {
    for (int32_t i = 0; i < count; i++) {
        const Entity *listener = entity_of(world, chain[i]);
        if (!listener->listens.count && !listener->kind->interval) continue;
        bool crossing = i && listener->page &&
                        (strcmp(message->name, "enter") == 0 || strcmp(message->name, "leave") == 0);
        bool wanted = (i <= handled_at && !crossing && messages_is_heard(listener, message->name)) ||
                      (listener->kind->interval && strcmp(message->name, "tick") == 0);
        if (!wanted && !messages_is_heard(listener, every_message)) continue;
        tell_host(world, message, listener);
        return;
    }
}

static void deliver_act(World *world, const Message *message, const Ref *chain, int32_t count) {
    Message act = *message;
    bool ground = act_is_on_ground(world, message);
    act_begin(world, message);
    for (int32_t i = 0; i < count; i++) {
        bool scripted = !ground && handlers_take(world, chain[i], &act, false) != FIT_NONE;
        bool handled = scripted || messages_is_heard(entity_of(world, chain[i]), act.name);
        if (!handled && !i && (act_turn_round(world, &act) || act_is_pick_up(world, &act))) {
            offer_to_host(world, message, chain, count, 0);
            if (act_is_pick_up(world, &act)) act_by_default(world, &act);
            return;
        }
        if (!handled) continue;
        offer_to_host(world, &act, chain, count, i);
        if (scripted) (void)handlers_take(world, chain[i], &act, true);
        return;
    }
    offer_to_host(world, &act, chain, count, count);
    act_by_default(world, &act);
}

/* What befalls a player, or what they carry, is their own affair unless another player set it off. A blow
 * always is, and its `sender` is who dealt it. */
static void name_player(const World *world, const Entity *target, Message *message) {
    const Seat *own = seat_around(world, target);
    if (!own || message->act || strcmp(message->name, "birth") == 0) return;
    if (!seat_of(world, message->player) || strcmp(message->name, "hit") == 0 ||
        (target->seat && strcmp(message->name, "death") == 0))
        message->player = own->character;
}

/* The character, its page and the game all hear of those. */
static bool is_coming_or_going(const World *world, const Message *message) {
    return seat_of(world, message->target) && ref_equal(message->sender, message->target) &&
           (strcmp(message->name, "join") == 0 || strcmp(message->name, "quit") == 0);
}

void messages_deliver(World *world) {
    Message message = world->messages.items[world->delivered++];
    if (!messages_waiting(world)) world->messages.count = world->delivered = 0;
    if (!message.player.generation) message.player = world->player;
    if (world->separating && !clones_admit(world, &message)) return;
    const Entity *target = entity_living(world, message.target);
    if (target && world->seats) name_player(world, target, &message);
    Ref chain[3];
    int32_t count = target ? chain_of(world, target, chain) : 0;
    world->cause = message.cause;
    if (count && message.act && strcmp(message.name, INTERFACE_MESSAGE) == 0) {
        interface_deliver(world, &message);
        message.act = false;
    }
    if (count && world->host.trace)
        world->host.trace(world->host.context, &(Delivery){message.name,
                                                           message.target,
                                                           {0},
                                                           message.sender,
                                                           message.player,
                                                           &message.params,
                                                           message.cause});
    if (count && message.act && !act_is_forestalled(world, &message) && !target->removed) {
        deliver_act(world, &message, chain, count);
    } else if (count && !message.act) {
        offer_to_host(world, &message, chain, count, count);
        if (is_coming_or_going(world, &message))
            for (int32_t i = 0; i < count; i++) (void)handlers_take(world, chain[i], &message, true);
        else
            handlers_deliver(world, &message);
    }
    /* Only now, so that the page's handler still finds their copies. */
    if (world->separating && strcmp(message.name, "leave") == 0 && seat_of(world, message.sender))
        belonging_follow(world, entity_of(world, message.sender));
    if (message.pins) object_unpin(world, message.target);
    world->cause = 0;
    message_free(world, &message);
}

static void drop(World *world, Message *message) {
    if (message->pins) object_unpin(world, message->target);
    message_free(world, message);
}

static void keep_first(World *world, int32_t count) {
    world->messages.count = count;
    if (!messages_waiting(world)) world->messages.count = world->delivered = 0;
}

void messages_drop_from(World *world, int32_t first) {
    first = clamp32(first, world->delivered, world->messages.count);
    for (int32_t i = first; i < world->messages.count; i++) drop(world, &world->messages.items[i]);
    keep_first(world, first);
}

void messages_drop_storm(World *world, int32_t first, Ref sender, const char *name) {
    Message *all = world->messages.items;
    int32_t count = world->messages.count, kept = clamp32(first, world->delivered, count);
    for (int32_t i = kept; i < count; i++) {
        if (ref_equal(all[i].sender, sender) || strcmp(all[i].name, name) == 0 ||
            strcmp(all[i].name, all[count - 1].name) == 0)
            drop(world, &all[i]);
        else
            all[kept++] = all[i];
    }
    keep_first(world, kept);
}

void messages_free(World *world) {
    for (int32_t i = world->delivered; i < world->messages.count; i++)
        message_free(world, &world->messages.items[i]);
    ARRAY_FREE(&world->messages);
    for (int32_t i = 0; i < world->spare_params.count; i++) params_free(&world->spare_params.items[i]);
    ARRAY_FREE(&world->spare_params);
    params_free(&world->spellings);
}
