#include "world/inventory.h"

#include <string.h>

#include "base/limits.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/gliding.h"
#include "world/looks.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/senses.h"
#include "world/separate/belonging.h"
#include "world/separate/clones.h"
#include "world/separate/returns.h"

#define EACH_HELD(item, world, holder)                                                                       \
    for (Entity * (item) = held_at(world, (holder)->first_held); (item);                                     \
         (item) = held_at(world, (item)->next_held))

static Entity *held_at(const World *world, int32_t slot) {
    return slot ? entity_at(world, slot) : NULL;
}

static bool is_stack(const World *world, const Entity *item) {
    return trait_given(world, item, FIELD_QUANTITY).type != VALUE_NONE;
}

static int64_t quantity_of(const World *world, const Entity *item) {
    return number_floor(value_as_number(trait(world, item, FIELD_QUANTITY)));
}

static bool stack_together(const World *world, const Entity *a, const Entity *b) {
    if (!is_stack(world, a) || !is_stack(world, b) || a->prototype != b->prototype ||
        !ref_equal(a->whose, b->whose))
        return false;
    const ObjectDef *def = origin_def(world->game, a->origin);
    return a->prototype != NONE || (def && def == origin_def(world->game, b->origin));
}

/* A named stack that has joined another, or is used up, still stands for its sort. */
static bool is_like_one_gone(const World *world, const Entity *item, const char *name) {
    if (item->prototype == NONE || !is_stack(world, item)) return false;
    for (int32_t slot = table_get(&world->names, name); slot > 0;
         slot = entity_at(world, slot)->next_namesake) {
        const Entity *other = entity_at(world, slot);
        const ObjectDef *def = other->removed ? origin_def(world->game, other->origin) : NULL;
        if (def && def->prototype == item->prototype &&
            params_get(&def->own.properties, fields[FIELD_QUANTITY].name).type)
            return true;
    }
    return false;
}

/* In a player's hands, one copy of an item is as good as another. */
static bool stands_for(const World *world, const Entity *item, const Entity *other) {
    return world->lineage && entity_at(world, item->holder)->is_player &&
           clones_original(world, item) == clones_original(world, other);
}

bool inventory_matches(const World *world, const Entity *item, Value sort) {
    if (sort.type == VALUE_TEXT)
        return entity_is(world, item, sort.text) || is_like_one_gone(world, item, sort.text);
    const Entity *other = entity_of(world, value_as_ref(sort));
    return other && (other == item || stack_together(world, item, other) || stands_for(world, item, other));
}

int64_t inventory_count(const World *world, const Entity *holder, Value sort) {
    const Entity *very = entity_of(world, value_as_ref(sort));
    if (very && !is_stack(world, very) && !(world->lineage && holder->is_player))
        return !very->removed && very->holder == slot_of(world, holder);
    int64_t count = 0;
    EACH_HELD(item, world, holder)
    if (inventory_matches(world, item, sort)) count = min64(count + quantity_of(world, item), MAX_TICKS);
    return count;
}

static bool is_equipped(const World *world, const Entity *item) {
    return trait(world, item, FIELD_EQUIPPED).truth;
}

static Entity *oldest_held(const World *world, const Entity *holder, Value sort) {
    Entity *found = NULL;
    EACH_HELD(item, world, holder)
    if ((!found || item->order < found->order) && inventory_matches(world, item, sort)) found = item;
    return found;
}

Entity *inventory_weapon(const World *world, const Entity *character) {
    Entity *found = NULL;
    EACH_HELD(item, world, character)
    if ((!found || item->order < found->order) && item->kind->traits & KIND_ARMS && is_equipped(world, item))
        found = item;
    return found;
}

static void tell(const World *world, ReportType type, const Entity *carrier, const Entity *item,
                 int64_t count) {
    Ref ref = ref_of(world, item);
    if (carrier->is_player)
        world_report(world, (Report){.type = type,
                                     .player = ref_of(world, carrier),
                                     .subject = ref,
                                     .text = value_text(world_title(world, ref)),
                                     .number = count});
}

void inventory_tell_loss(const Run *run, const Entity *item, int64_t count) {
    const World *world = run->world;
    const Entity *carrier = entity_carrier(world, item), *taker = entity_of(world, run->player);
    if (world->lineage && carrier && taker && taker->is_player && taker != carrier)
        tell(world, REPORT_LOST, carrier, item, count ? count : quantity_of(world, item));
}

static void set_equipped(World *world, Entity *item, bool equipped) {
    const Entity *carrier = entity_carrier(world, item);
    if (!carrier || is_equipped(world, item) == equipped) return;
    trait_store(world, item, FIELD_EQUIPPED, value_truth(equipped));
    looks_dress(world, item);
    Ref who = ref_of(world, carrier);
    Message message = {.name = equipped ? "equipped" : "unequipped",
                       .target = ref_of(world, item),
                       .sender = who,
                       .player = who};
    (void)world_got(world, messages_post(world, message, true));
    tell(world, equipped ? REPORT_EQUIPPED : REPORT_UNEQUIPPED, carrier, item, 1);
}

const char *inventory_slot(const World *world, const Entity *item) {
    Value slot = trait(world, item, FIELD_SLOT);
    return slot.type ? slot.text : item->kind->traits & KIND_ARMS ? "hand" : "";
}

static void equip(World *world, Entity *item) {
    const Entity *carrier = entity_carrier(world, item);
    for (const char *slot = inventory_slot(world, item); *slot;) {
        Entity *rival = NULL;
        EACH_HELD(other, world, carrier)
        if (other != item && is_equipped(world, other) && strcmp(inventory_slot(world, other), slot) == 0 &&
            (!rival || other->order < rival->order))
            rival = other;
        if (!rival || world->starved) break;
        set_equipped(world, rival, false);
    }
    set_equipped(world, item, true);
}

void inventory_let_go(World *world, Entity *item) {
    if (item->kind->traits & KIND_PORTABLE) set_equipped(world, item, false);
}

static void set_quantity(World *world, Entity *item, int64_t quantity) {
    trait_store(world, item, FIELD_QUANTITY, value_whole(quantity));
}

static Entity *stack_for(const World *world, const Entity *carrier, const Entity *item) {
    Entity *found = NULL;
    if (is_stack(world, item)) EACH_HELD(other, world, carrier) {
            bool room = quantity_of(world, other) + quantity_of(world, item) <= MAX_QUANTITY;
            if (other != item && room && stack_together(world, item, other) &&
                (!found || other->order < found->order))
                found = other;
        }
    return found;
}

/* The part lives on in the stack, so it has no death. The handler that gave it may still speak of it. */
static bool join(Run *run, Entity *stack, Entity *part) {
    World *world = run->world;
    set_quantity(world, stack, quantity_of(world, stack) + quantity_of(world, part));
    if (is_equipped(world, part)) trait_store(world, stack, FIELD_EQUIPPED, value_truth(true));
    looks_dress(world, stack);
    if (!object_withdraw(world, part)) return FAIL_MEMORY(run->thread.error);
    run_pin(run, part);
    object_unpin(world, ref_of(world, part));
    return true;
}

/* What has been picked up no longer flies or drifts. */
static void bring_to_rest(World *world, Entity *item) {
    motion_place(world, item, item->at);
    if (item->is_shot) trait_store(world, item, FIELD_SHOT, (Value){0});
    if (!vec_is_zero(item->velocity)) note_velocity_written(item);
    item->velocity = (Vec){0, 0};
    item->is_shot = false;
    if (!item->glide) return;
    trait_store(world, item, FIELD_PATH, (Value){0});
    gliding_restart(world, item);
}

static bool hand_to(Run *run, Entity *item, Entity *carrier) {
    World *world = run->world;
    if (entity_carrier(world, item) == carrier) return true;
    returns_note(world, item);
    belonging_hand(world, item, carrier);
    inventory_let_go(world, item);
    /* One that is defined as equipped is so in the first hands that it comes to. */
    bool equips = is_equipped(world, item);
    if (equips) trait_store(world, item, FIELD_EQUIPPED, value_truth(false));
    tell(world, REPORT_GOT, carrier, item, quantity_of(world, item));
    Entity *stack = stack_for(world, carrier, item);
    senses_forget(world, item);
    bring_to_rest(world, item);
    entity_set_holder(world, item, slot_of(world, carrier));
    /* Of two stacks, one with a name is kept, since scripts may speak of it. */
    bool kept = !stack || (item->name && !stack->name);
    if (stack && !(kept ? join(run, item, stack) : join(run, stack, item))) return false;
    if (equips) equip(world, kept ? item : stack);
    return true;
}

/* Takes some of a stack as an item of its own, which is nowhere. With all of it, it is the item itself. */
static Entity *split(Run *run, Entity *item, int64_t count) {
    World *world = run->world;
    int64_t all = quantity_of(world, item);
    if (count >= all) return item;
    ObjectDef def = object_def_default(item->kind);
    def.title = item->title;
    def.image = item->image;
    def.prototype = item->prototype;
    def.speed = item->speed;
    def.radius = item->radius;
    def.facing = item->facing;
    def.own.params = item->params;
    def.own.properties = item->traits;
    Ref source = ref_of(world, item), made;
    if (!object_create(world, &(Birth){.def = &def, .origin = item->origin, .split = true}, &made,
                       run->thread.error))
        return NULL;
    Entity *part = entity_of(world, made);
    set_quantity(world, entity_of(world, source), all - count);
    set_quantity(world, part, count);
    trait_store(world, part, FIELD_EQUIPPED, value_truth(false));
    return part;
}

/* Makes items of a prototype: one stack, or one item after another. A count of 0 is as many as it defines. */
static bool make_for(const Call *call, int32_t prototype, int64_t count, Ref carrier) {
    World *world = call->world;
    const ObjectDef *def = &world->game->prototypes.items[prototype];
    if (!(def->kind->traits & KIND_PORTABLE))
        return THREAD_FAIL(&call->run->thread, "\"%s\" is a %s, which cannot be carried", def->name,
                           def->kind->name);
    for (int64_t left = max64(count, 1); left; left--) {
        Ref made;
        if (!thread_spend(&call->run->thread, 10) ||
            !object_spawn(world, prototype, 0, (Vec){0, 0}, &made, call->run->thread.error))
            return false;
        Entity *item = entity_of(world, made);
        if (count && is_stack(world, item)) set_quantity(world, item, left), left = 1;
        if (!hand_to(call->run, item, entity_of(world, carrier))) return false;
    }
    return true;
}

static int32_t prototype_of(const Call *call, int32_t index) {
    return table_get(&call->world->game->prototype_names, value_as_text(call->arguments[index]));
}

static Entity *call_item(const Call *call, int32_t index) {
    return call_entity(call, index, KIND_PORTABLE, "an item or a weapon");
}

/* One who is dying can still be parted from what it carries. */
static Entity *call_owner(const Call *call, int32_t index) {
    Entity *owner = entity_living(call->world, value_as_ref(call->arguments[index]));
    return owner && owner->kind->traits & KIND_CARRIES ? owner : call_character(call, index);
}

static bool call_count(const Call *call, int64_t *count) {
    Number number;
    if (!call_number(call, 0, 0, number_of(MAX_QUANTITY), "a count", &number)) return false;
    *count = number_floor(number);
    return number % NUMBER_ONE == 0 || THREAD_FAIL(&call->run->thread, "a count is a whole number");
}

static Step give(const Call *call, int32_t index, int64_t count) {
    Entity *carrier = call_character(call, index + 1);
    if (!carrier) return STEP_FAULT;
    Ref who = ref_of(call->world, carrier);
    int32_t prototype = prototype_of(call, index);
    if (prototype != NONE) return make_for(call, prototype, count, who) ? run_done(call->run) : STEP_FAULT;
    if (count && call->arguments[index].type != VALUE_REF) return run_fail(call->run, OUTCOME_FAILED);
    Entity *item = call_item(call, index);
    if (item && count > quantity_of(call->world, item)) return run_fail(call->run, OUTCOME_FAILED);
    if (item && entity_carrier(call->world, item) == carrier) return run_done(call->run);
    if (item) inventory_tell_loss(call->run, item, count);
    if (item && count) item = split(call->run, item, count);
    return item && hand_to(call->run, item, entity_of(call->world, who)) ? run_done(call->run) : STEP_FAULT;
}

Step word_give(const Call *call) {
    return give(call, 0, 0);
}

Step word_give_some(const Call *call) {
    int64_t count;
    return !call_count(call, &count) ? STEP_FAULT : count ? give(call, 1, count) : run_done(call->run);
}

typedef enum Fate { FATE_USED_UP, FATE_DROPPED, FATE_GIVEN } Fate;

/* Parts a character from that many of a sort, oldest first; or, if there are fewer, fails and parts it from
 * none. */
static Step part_with(const Call *call, Ref holder, Value sort, int64_t count, Fate fate, Ref taker) {
    World *world = call->world;
    Run *run = call->run;
    if (inventory_count(world, entity_of(world, holder), sort) < count) return run_fail(run, OUTCOME_FAILED);
    while (count && !ref_equal(holder, taker)) {
        Entity *item = oldest_held(world, entity_of(world, holder), sort);
        int64_t all = quantity_of(world, item), some = min64(count, all);
        count -= some;
        if (fate != FATE_DROPPED) inventory_tell_loss(run, item, some);
        if (fate == FATE_USED_UP && some < all) {
            set_quantity(world, item, all - some);
            break;
        }
        item = thread_spend(&run->thread, 10) ? split(run, item, some) : NULL;
        if (!item || (fate == FATE_USED_UP && !object_remove(world, item, run->thread.error)) ||
            (fate == FATE_GIVEN && !hand_to(run, item, entity_of(world, taker))))
            return STEP_FAULT;
        if (fate == FATE_USED_UP) run_pin(run, item);
        const Entity *carrier = entity_of(world, holder);
        if (fate == FATE_DROPPED) motion_move(world, item, entity_whereabouts(world, carrier), carrier->at);
        if (fate == FATE_DROPPED) tell(world, REPORT_DROPPED, carrier, item, some);
    }
    return run_done(run);
}

Step word_give_from(const Call *call) {
    int64_t count;
    if (!call_count(call, &count) || !call_owner(call, 2) || !call_character(call, 3)) return STEP_FAULT;
    return part_with(call, call->arguments[2].ref, call->arguments[1], count, FATE_GIVEN,
                     call->arguments[3].ref);
}

Step word_take(const Call *call) {
    int64_t count = 1;
    if ((call->count == 3 && !call_count(call, &count)) || !call_owner(call, call->count - 1))
        return STEP_FAULT;
    return part_with(call, call->arguments[call->count - 1].ref, call->arguments[call->count - 2], count,
                     FATE_USED_UP, (Ref){0});
}

/* Whose item is meant where the script does not say: its carrier's, or else the character's own, or the
 * player's. */
static Entity *carrier_meant(const Call *call, Value sort) {
    const World *world = call->world;
    const Entity *item = entity_of(world, value_as_ref(sort));
    Entity *self = entity_of(world, call->run->self), *player = entity_present(world, call->run->player);
    if (item && entity_carrier(world, item)) return entity_carrier(world, item);
    return self->kind->traits & KIND_CARRIES && (!player || inventory_count(world, self, sort)) ? self
                                                                                                : player;
}

Step word_drop(const Call *call) {
    bool counted = call->instr->first->purpose == FOR_NUMBER;
    Value sort = call->arguments[counted];
    const Entity *carrier =
        call->count > counted + 1 ? call_owner(call, counted + 1) : carrier_meant(call, sort);
    int64_t count = 0;
    if ((counted && !call_count(call, &count)) || (!carrier && call->count > counted + 1)) return STEP_FAULT;
    const Entity *item =
        carrier && entity_whereabouts(call->world, carrier) ? oldest_held(call->world, carrier, sort) : NULL;
    if (!item) return run_fail(call->run, OUTCOME_FAILED);
    return part_with(call, ref_of(call->world, carrier), sort,
                     counted ? count : quantity_of(call->world, item), FATE_DROPPED, (Ref){0});
}

Step word_equip(const Call *call) {
    World *world = call->world;
    Value sort = call->arguments[call->count - 1];
    const Entity *carrier = call->count == 2 ? call_character(call, 0) : carrier_meant(call, sort);
    if (!carrier && call->count == 2) return STEP_FAULT;
    Entity *item = carrier ? oldest_held(world, carrier, sort) : NULL;
    if (!item) return run_fail(call->run, OUTCOME_FAILED);
    equip(world, item);
    return run_done(call->run);
}

Step word_unequip(const Call *call) {
    const Entity *carrier = carrier_meant(call, call->arguments[0]);
    Entity *item = carrier ? oldest_held(call->world, carrier, call->arguments[0]) : NULL;
    if (item) set_equipped(call->world, item, false);
    return run_done(call->run);
}
