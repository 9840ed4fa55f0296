#include "world/functions.h"

#include <string.h>

#include "base/shapes.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/interfaces/interfaces.h"
#include "world/inventory.h"
#include "world/page.h"
#include "world/player.h"
#include "world/runs.h"
#include "world/separate/separate.h"
#include "world/sight.h"
#include "world/stage.h"
#include "world/tracks/words.h"

#define FUNCTION(name) static bool name(Thread *thread, const Value *arguments, int32_t count, Value *result)

static World *world_of(const Thread *thread) {
    return ((const Run *)thread)->world;
}

static const Entity *viewer_of(const Thread *thread) {
    const Run *run = (const Run *)thread;
    return separate_viewer_of(run->world, run->self, run->player);
}

static bool give(Value value, Value *result) {
    *result = value;
    return true;
}

FUNCTION(random_of) {
    if (count == 1 && arguments[0].type != VALUE_LIST)
        return THREAD_FAIL(thread, "write random(low, high), or random(list)");
    if (count == 1) {
        int32_t index = (int32_t)world_random(world_of(thread), 0, max32(value_count(arguments[0]) - 1, 0));
        return value_copy(value_item(arguments[0], index), result, thread->error);
    }
    Number low;
    if (!thread_number(thread, arguments[0], "random", &low)) return false;
    int64_t least = -number_floor(-low), most = number_floor(value_as_number(arguments[1]));
    if (least > most)
        return THREAD_FAIL(thread, "random has no whole number between its ends; write the lower first");
    return give(value_whole(world_random(world_of(thread), least, most)), result);
}

/* What is carried is where its carrier is. */
static const Entity *standing(const World *world, Value value) {
    const Entity *entity = entity_of(world, value_as_ref(value));
    return entity && entity_carrier(world, entity) ? entity_carrier(world, entity) : entity;
}

static bool point_of(Thread *thread, Value value, Vec *point) {
    const Entity *entity = standing(world_of(thread), value);
    *point = entity ? entity->at : value_as_point(value);
    return (entity ? entity->kind->traits & (KIND_OBJECT | KIND_SPOT) : value_is_point(value)) ||
           THREAD_FAIL(thread, "this needs an object, a spot, or a point as [x, y]");
}

FUNCTION(distance_of) {
    (void)count;
    Vec a, b;
    return point_of(thread, arguments[0], &a) && point_of(thread, arguments[1], &b) &&
           give(value_number(vec_distance(a, b)), result);
}

FUNCTION(sees_of) {
    (void)count;
    const World *world = world_of(thread);
    const Entity *looker = standing(world, arguments[0]), *target = standing(world, arguments[1]);
    Vec from, to;
    if (!point_of(thread, arguments[0], &from) || !point_of(thread, arguments[1], &to)) return false;
    const Page *page = looker   ? looker->page
                       : target ? target->page
                                : entity_whereabouts(world, entity_of(world, ((Run *)thread)->self));
    if (!page && !looker && !target) page = player_scene(world, ((Run *)thread)->player);
    if (!page || (target && (target->page != page ||
                             (target->kind->traits & KIND_OBJECT &&
                              !entity_sees(world, looker ? looker : viewer_of(thread), target)))))
        return give(value_truth(false), result);
    return thread_spend(thread, number_floor(vec_distance(from, to)) / page_cell_side(world, page)) &&
           give(value_truth(sight_is_clear(world, page, looker, from, target, to)), result);
}

FUNCTION(near_of) {
    (void)count;
    const World *world = world_of(thread);
    const Entity *centre = standing(world, arguments[0]);
    Number radius = clamp64(value_as_number(arguments[1]), -1, INT64_MAX / 4);
    Vec at;
    if (!point_of(thread, arguments[0], &at)) return false;
    const Page *page =
        centre ? centre->page : entity_whereabouts(world, entity_of(world, ((Run *)thread)->self));
    ARRAY(Ranked) found = {0};
    Search search = page && radius >= 0 ? page_search(page, ROLL_ALL, at, at, radius) : (Search){0};
    bool ok = true;
    int64_t looked = 0;
    const Entity *viewer = viewer_of(thread);
    for (const Entity *other; ok && (other = search_next(world, &search)) != NULL; looked++)
        if (other != centre && entity_sees(world, viewer, other) && other->kind->traits & KIND_OBJECT &&
            vec_distance(at, other->at) <= radius)
            ok = ARRAY_PUSH(&found, (Ranked){other->order, slot_of(world, other)}) ||
                 FAIL_MEMORY(thread->error);
    ok = ok && thread_spend(thread, looked / 8) && stage_list(thread, found.items, found.count, result);
    ARRAY_FREE(&found);
    return ok;
}

FUNCTION(contents_of) {
    (void)count;
    return thread->stage->contents(thread, arguments[0].ref, result);
}

FUNCTION(count_of) {
    const Entity *holder = entity_of(world_of(thread), value_as_ref(arguments[0]));
    if (count == 2 && arguments[0].type && !holder)
        return THREAD_FAIL(thread, "write count(WHO, ITEM), or count(list)");
    if (count == 2)
        return stage_spend_on_items(thread, value_as_ref(arguments[0])) &&
               give(value_whole(holder ? inventory_count(world_of(thread), holder, arguments[1]) : 0),
                    result);
    if (holder) return THREAD_FAIL(thread, "write count(WHO, ITEM), or count(contents(WHO))");
    return give(value_whole(arguments[0].type == VALUE_TEXT ? text_length(arguments[0].text)
                                                            : value_count(arguments[0])),
                result);
}

static bool extreme(Thread *thread, const Value *arguments, int32_t count, bool most, Value *result) {
    if (count == 1 && arguments[0].type == VALUE_LIST)
        count = arguments[0].list->count, arguments = arguments[0].list->items;
    for (int32_t i = 0; i < count; i++) {
        Number number;
        if (!thread_number(thread, arguments[i], most ? "max" : "min", &number)) return false;
        if (!i || (number > result->number) == most) *result = value_number(number);
    }
    return thread_spend(thread, count / 16);
}

FUNCTION(min_of) {
    return extreme(thread, arguments, count, false, result);
}

FUNCTION(max_of) {
    return extreme(thread, arguments, count, true, result);
}

FUNCTION(abs_of) {
    (void)thread, (void)count;
    return give(value_number(llabs(value_as_number(arguments[0]))), result);
}

FUNCTION(floor_of) {
    (void)count;
    Value part;
    return thread_combine(thread, EXPR_REMAINDER, arguments[0], value_whole(1), &part) &&
           thread_combine(thread, EXPR_SUBTRACT, arguments[0], part, result);
}

FUNCTION(round_of) {
    Value raised;
    return thread_combine(thread, EXPR_ADD, arguments[0], value_number(NUMBER_ONE / 2), &raised) &&
           floor_of(thread, &raised, count, result);
}

FUNCTION(range_of) {
    int64_t first = count == 2 ? number_floor(value_as_number(arguments[0])) : 0;
    int64_t length = max64(number_floor(value_as_number(arguments[count - 1])) - first, 0);
    if (length > MAX_LIST_WEIGHT)
        return THREAD_FAIL(thread, "a list holds at most %d items", MAX_LIST_WEIGHT);
    Value *items = malloc(((size_t)length + 1) * sizeof *items);
    if (!items) return FAIL_MEMORY(thread->error);
    for (int64_t i = 0; i < length; i++) items[i] = value_whole(first + i);
    bool ok = thread_spend(thread, length / 16) && value_list(items, (int32_t)length, result, thread->error);
    free(items);
    return ok;
}

FUNCTION(number_from) {
    (void)thread, (void)count;
    if (arguments[0].type != VALUE_TEXT) return give(arguments[0], result);
    const char *at = arguments[0].text + strspn(arguments[0].text, " \t");
    Number number;
    return give(number_read(&at, &number) && !at[strspn(at, " \t")] ? value_number(number) : (Value){0},
                result);
}

FUNCTION(lower_of) {
    (void)count;
    if (!value_copy(value_text(value_as_text(arguments[0])), result, thread->error)) return false;
    text_make_lower((char *)result->text);
    return true;
}

FUNCTION(ground_of) {
    const World *world = world_of(thread);
    const Run *run = (Run *)thread;
    const Entity *entity = standing(world, arguments[0]);
    const Page *page = entity ? entity->page : entity_whereabouts(world, entity_of(world, run->self));
    Vec at = {value_as_number(arguments[0]), value_as_number(arguments[count - 1])};
    if (count == 1 && !point_of(thread, arguments[0], &at)) return false;
    if (!page && !entity) page = player_scene(world, run->player);
    Error far;
    int32_t ground = page && field_check_vec(at, "", &far) ? page_ground_at(world, page, at) : NONE;
    return ground == NONE ||
           value_copy(value_text(world->game->grounds.items[ground].name), result, thread->error);
}

enum { NUMBER = MAY_BE_NUMBER | MAY_BE_NONE, PLACE = MAY_BE_OBJECT | MAY_BE_LIST };

static const Function functions[] = {
    {"random", "random(low, high) or random(list)", 1, 2, NUMBER | MAY_BE_LIST, NUMBER, MAY_BE_ANY,
     random_of},
    {"distance", "distance(a, b)", 2, 2, PLACE, PLACE, MAY_BE_NUMBER, distance_of},
    {"sees", "sees(a, b)", 2, 2, PLACE, PLACE, MAY_BE_TRUTH, sees_of},
    {"near", "near(OBJECT, PIXELS)", 2, 2, PLACE, NUMBER, MAY_BE_LIST, near_of},
    {"contents", "contents(PAGE) or contents(WHO)", 1, 1, MAY_BE_OBJECT, 0, MAY_BE_LIST, contents_of},
    {"count", "count(WHO, ITEM) or count(list)", 1, 2, PLACE | MAY_BE_TEXT | MAY_BE_NONE,
     MAY_BE_OBJECT | MAY_BE_TEXT | MAY_BE_NONE, MAY_BE_NUMBER, count_of},
    {"min", "min(a, b, ...) or min(list)", 1, MAX_ARGUMENTS, NUMBER | MAY_BE_LIST, NUMBER, NUMBER, min_of},
    {"max", "max(a, b, ...) or max(list)", 1, MAX_ARGUMENTS, NUMBER | MAY_BE_LIST, NUMBER, NUMBER, max_of},
    {"abs", "abs(number)", 1, 1, NUMBER, 0, MAY_BE_NUMBER, abs_of},
    {"floor", "floor(number)", 1, 1, NUMBER, 0, MAY_BE_NUMBER, floor_of},
    {"round", "round(number)", 1, 1, NUMBER, 0, MAY_BE_NUMBER, round_of},
    {"range", "range(count) or range(first, end)", 1, 2, NUMBER, NUMBER, MAY_BE_LIST, range_of},
    {"number", "number(text)", 1, 1, NUMBER | MAY_BE_TEXT, 0, NUMBER, number_from},
    {"lower", "lower(text)", 1, 1, MAY_BE_TEXT | MAY_BE_NONE, 0, MAY_BE_TEXT, lower_of},
    {"ground", "ground(OBJECT) or ground(x, y)", 1, 2, PLACE | NUMBER, NUMBER, MAY_BE_TEXT | MAY_BE_NONE,
     ground_of},
    {"showing", "showing(\"INTERFACE\")", 1, 1, MAY_BE_TEXT, 0, MAY_BE_TRUTH, interface_showing_of},
    {"playing", "playing(\"SOUND\")", 1, 1, MAY_BE_TEXT, 0, MAY_BE_TRUTH, playing_of},
    {"position", "position(\"SOUND\")", 1, 1, MAY_BE_TEXT, 0, NUMBER, position_of},
};

const Function *function_at(int32_t index) {
    return index >= 0 && index < COUNT_OF(functions) ? &functions[index] : NULL;
}

int32_t function_named(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(functions); i++)
        if (strcmp(functions[i].name, name) == 0) return i;
    return NONE;
}

bool functions_call(Thread *thread, int32_t index, const Value *arguments, int32_t count, Value *result) {
    const Function *function = &functions[index];
    if (count < function->fewest || count > function->most)
        return THREAD_FAIL(thread, "write %s", function->usage);
    for (int32_t i = 0; i < count; i++)
        if (!((i ? function->rest_take : function->first_takes) >> arguments[i].type & 1))
            return THREAD_FAIL(thread, "%s cannot take %s; write %s", function->name,
                               value_type_name(arguments[i].type), function->usage);
    return function->call(thread, arguments, count, result);
}
