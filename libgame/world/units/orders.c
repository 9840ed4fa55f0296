#include "world/units/orders.h"

#include <string.h>

#include "base/shapes.h"
#include "world/acts.h"
#include "world/combat.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/separate/separate.h"
#include "world/talk.h"
#include "world/units/guarding.h"
#include "world/units/places.h"
#include "world/units/sides.h"
#include "world/walking.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

/* Those who have no way to their places gather by themselves, and so on, this many times. */
enum { MOST_GATHERINGS = 8 };

typedef ARRAY(Ranked) Group;

/* A unit or a place, as it lies along and across the line of march. */
typedef struct Post {
    Number key, across;
    int32_t index;
} Post;

static int by_key(const void *a, const void *b) {
    const Post *one = a, *other = b;
    return one->key != other->key ? (one->key > other->key ? 1 : -1) : one->index - other->index;
}

static Post post_of(Vec offset, Vec way, int32_t index) {
    return (Post){offset.x * way.x + offset.y * way.y, offset.y * way.x - offset.x * way.y, index};
}

/* In ranks from the back, and each of those from the left. Units and places that are paired in this order
 * keep their neighbours, so few paths cross. */
static void form_ranks(Post *posts, int32_t count) {
    int32_t abreast = (int32_t)whole_sqrt((uint64_t)count);
    qsort(posts, (size_t)count, sizeof *posts, by_key);
    for (int32_t i = 0; i < count; i++) posts[i].key = posts[i].across;
    for (int32_t i = 0; i < count; i += abreast)
        qsort(posts + i, (size_t)min32(abreast, count - i), sizeof *posts, by_key);
}

/* Where the nearest of them can get to, and the way that it comes in. */
static bool find_middle(World *world, const Group *group, Vec goal, Vec *middle, Vec *way) {
    const Entity *lead = entity_at(world, group->items[0].slot);
    Vec sum = {0, 0};
    for (int32_t i = 0; i < group->count; i++) {
        const Entity *unit = entity_at(world, group->items[i].slot);
        sum = vec_add(sum, unit->at);
        if (unit->radius != lead->radius ? unit->radius > lead->radius
                                         : vec_distance(unit->at, goal) < vec_distance(lead->at, goal))
            lead = unit;
    }
    Walk route;
    if (!walking_plan(world, lead, goal, &route)) return false;
    *middle = walking_end(lead, &route);
    *way = vec_resized(vec_sub(*middle, (Vec){sum.x / group->count, sum.y / group->count}), NUMBER_ONE);
    if (vec_is_zero(*way)) way->x = NUMBER_ONE;
    ARRAY_FREE(&route.path);
    return true;
}

/* Sends each to a place of its own, and leaves in the group those who cannot reach theirs. */
static bool gather(World *world, Group *group, Vec goal) {
    int32_t count = group->count;
    Vec middle, way;
    Path places = {0};
    Post *posts = calloc(2 * (size_t)count, sizeof *posts);
    bool ok = posts && find_middle(world, group, goal, &middle, &way) &&
              places_for_group(world, entity_at(world, group->items[0].slot)->page, middle, group->items,
                               count, &places) &&
              (places.count || ARRAY_PUSH(&places, middle));
    for (int32_t i = 0; ok && i < count; i++) {
        posts[i] = post_of(vec_sub(entity_at(world, group->items[i].slot)->at, middle), way, i);
        posts[count + i] = post_of(vec_sub(places.items[i % places.count], middle), way, i);
    }
    if (ok) form_ranks(posts, count), form_ranks(posts + count, count);
    for (int32_t i = 0; ok && i < count; i++)
        ok = walking_start(world, entity_at(world, group->items[posts[i].index].slot),
                           places.items[posts[count + i].index % places.count], (Errand){0});
    group->count = 0;
    for (int32_t i = 0; ok && i < count; i++)
        if (!entity_at(world, group->items[i].slot)->walk->reaches)
            group->items[group->count++] = group->items[i];
    free(posts);
    ARRAY_FREE(&places);
    return ok;
}

static bool march(World *world, Group *group, Vec goal) {
    bool ok = true;
    for (int32_t i = 0, before = 0; ok && i < MOST_GATHERINGS && group->count && group->count != before;
         i++) {
        before = group->count;
        ok = gather(world, group, goal);
    }
    return ok;
}

void orders_set_on(World *world, Ref unit, Ref target, Ref player) {
    Message message = {.target = unit, .sender = target, .player = player, .cause = world->cause};
    Error error;
    if (!run_statements(world, "while sender:\n  attack sender", &message, NULL, NULL, &error))
        (void)world_got(world, error.kind != ERROR_MEMORY);
}

/* Oldest first, and each once. Those who have died since they were chosen are left out. */
static bool muster(const World *world, const Command *command, const Page *page, Group *group, Error *error) {
    for (int32_t i = 2; i < value_count(command->value); i++) {
        Ref ref = value_as_ref(value_item(command->value, i));
        const Entity *unit = entity_present(world, ref);
        if (!unit) continue;
        if (!(unit->kind->traits & KIND_CARRIES) || sides_stance(world, command->other, unit) != STANCE_OWN ||
            (unit->seat && !ref_equal(ref, command->other)))
            return REFUSE(error, "\"%s\" takes no orders from you", world_title(world, ref));
        if (unit->page != page || !world_is_seen(world, command->other, ref_of(world, unit)))
            return REFUSE(error, "\"%s\" is not here", world_title(world, ref));
        if (!ARRAY_PUSH(group, (Ranked){unit->order, ref.slot})) return FAIL_MEMORY(error);
    }
    if (!group->count) return REFUSE(error, "there is nobody to take the order");
    ranked_sort(group->items, group->count);
    int32_t kept = 1;
    for (int32_t i = 1; i < group->count; i++)
        if (group->items[i].slot != group->items[kept - 1].slot) group->items[kept++] = group->items[i];
    group->count = kept;
    return true;
}

static bool check(const World *world, const Command *command, const Entity *object, const Page *page,
                  Error *error) {
    bool attacks = strcmp(command->name, "attack") == 0;
    if (!attacks && strcmp(command->name, "move") != 0 && strcmp(command->name, "stop") != 0)
        return FAIL(error, ERROR_NOT_FOUND, "no order is named \"%.60s\"; there are move, attack and stop",
                    command->name);
    if (value_count(command->value) > MAX_ORDERED + 2)
        return FAIL(error, ERROR_LIMIT, "an order is for %d units at most", MAX_ORDERED);
    if (attacks && !(object && object->kind->traits & KIND_OBJECT))
        return FAIL(error, ERROR_ARGUMENT, "an order to attack takes an object");
    if (!act_is_allowed(world, command->other, error)) return false;
    if (object && (object->page != page || !world_is_seen(world, command->other, ref_of(world, object))))
        return REFUSE(error, "\"%s\" is not here", world_title(world, command->target));
    return !attacks || sides_stance(world, command->other, object) != STANCE_OWN ||
           REFUSE(error, "\"%s\" is on your side", world_title(world, command->target));
}

static void tell(World *world, const Command *command, Ref unit, Ref target, Vec goal) {
    Message message = {.name = "order", .target = unit, .sender = command->other, .player = command->other};
    bool filled = message_carry(world, &message, "order", value_text(command->name)) &&
                  message_carry(world, &message, "object", value_ref(target)) &&
                  message_carry(world, &message, "x", value_number(goal.x)) &&
                  message_carry(world, &message, "y", value_number(goal.y));
    (void)world_got(world, messages_post(world, message, filled));
}

static bool carry_out(World *world, const Command *command, const Entity *object, Group *group) {
    Vec goal = object ? object->at : value_as_point(command->value);
    Ref target = ref_of(world, object);
    bool attacks = strcmp(command->name, "attack") == 0;
    combat_call_off(world, group->items, group->count);
    for (int32_t i = 0; i < group->count; i++) {
        Entity *unit = entity_at(world, group->items[i].slot);
        walking_stop(world, unit);
        trait_store(world, unit, FIELD_HOME, (Value){0}); /* It wanders about where it is sent. */
        guarding_relieve(world, unit);
        tell(world, command, ref_of(world, unit), target, goal);
    }
    for (int32_t i = 0; attacks && i < group->count; i++)
        orders_set_on(world, ref_of(world, entity_at(world, group->items[i].slot)), target, command->other);
    return strcmp(command->name, "move") != 0 || march(world, group, goal);
}

bool orders_accept(World *world, const Command *command, int64_t *cause, Error *error) {
    if (!player_may_command(world, command->other)) return REFUSE(error, "only the player can give orders");
    const Page *page = player_scene(world, command->other);
    const Entity *object = entity_of(world, command->target);
    if (object->kind->traits & (KIND_PAGE | KIND_GAME)) object = NULL;
    Group group = {0};
    bool ok = check(world, command, object, page, error) && muster(world, command, page, &group, error);
    if (ok) {
        world_begin(world);
        talk_walk_away(world, command->other);
        *cause = world->cause = ++world->causes;
        ok = carry_out(world, command, object, &group) || FAIL_MEMORY(error);
    }
    ARRAY_FREE(&group);
    return ok;
}
