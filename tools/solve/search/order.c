/* The order of the levels, on which the size of a diagram depends most. Across each cut between two levels it
 * must tell apart the values of all the variables on one side that bear on the other, so those are kept few.
 */
#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "search.h"

/* About so many steps are spent on it. */
enum { MOST_WORK = 40000000, WIDEST_CUT = 200 };

static bool is_ordered(const Search *search, int32_t variable) {
    return variable >= FIXED_VARIABLES && search->variables.items[variable].varies;
}

static int32_t variable_at(const Search *search, const int32_t *facts, int32_t index) {
    return fact_at(search, facts[index])->variable;
}

/* NONE if it can be done anywhere. */
static int32_t scene_of(const Search *search, int32_t rule) {
    const int32_t *needs = rule_needs(search, rule);
    return needs[-1] > 2 && variable_at(search, needs, 2) == SCENE ? needs[2] : NONE;
}

/* For each scene, a rule that has to be opened on the way there, or NONE: what is done there waits on that.
 */
static void find_gates(Search *search, Ints *gates) {
    enum { UNSEEN = -2 };
    ints_fill(&search->guard, gates, search->facts.count, UNSEEN);
    gates->items[search->variables.items[SCENE].initial] = NONE;
    for (int32_t i = 0; i < search->rules.count; i++) {
        const int32_t *changes = rule_changes(search, i), *needs = rule_needs(search, i);
        for (int32_t j = 0; j < changes[-1]; j += 2) {
            if (variable_at(search, changes, j) != SCENE || gates->items[changes[j + 1]] != UNSEEN) continue;
            bool shut = false;
            for (int32_t k = 1; k < needs[-1]; k++)
                shut |= is_ordered(search, variable_at(search, needs, k)) &&
                        needs[k] != search->variables.items[variable_at(search, needs, k)].initial;
            gates->items[changes[j + 1]] = shut ? i : gates->items[changes[j]];
        }
    }
}

/* Lists each pair of variables of which one changes by the other, once. */
static void list_ties(Search *search, Ints *ties) {
    Ints *gates = &search->scratch[1];
    Pool *listed = &search->diagrams.edges; /* It takes any list. */
    find_gates(search, gates);
    ties->count = 0;
    for (int32_t i = 1; i < search->movers.count; i += 2) {
        int32_t rule = search->movers.items[i], scene = scene_of(search, rule);
        const int32_t *changes = rule_changes(search, rule),
                      causes[] = {rule, scene == NONE ? NONE : gates->items[scene]};
        for (int32_t j = 0; j < COUNT_OF(causes) && causes[j] >= 0; j++) {
            const int32_t *needs = rule_needs(search, causes[j]);
            for (int32_t k = 1; k < needs[-1]; k++) {
                for (int32_t at = 0; at < changes[-1] && is_ordered(search, variable_at(search, needs, k));
                     at += 2) {
                    int32_t tie[] = {variable_at(search, needs, k), variable_at(search, changes, at)};
                    ints_sort(tie, 2, 1);
                    if (tie[0] >= FIXED_VARIABLES &&
                        pool_add(&search->guard, listed, tie, 2) == ties->count / 2)
                        ADD(search, ties, tie[0]), ADD(search, ties, tie[1]);
                }
            }
        }
        guard_beat(&search->guard);
    }
}

/* Depth first, which is near the best for chains. */
static void first_order(Search *search, const Ints *ties, Ints *order) {
    Ints *stack = &search->scratch[1];
    order->count = stack->count = 0;
    for (int32_t i = search->variables.count - 1; i >= 0; i--)
        if (is_ordered(search, i)) ADD(search, stack, i);
    while (stack->count) {
        int32_t variable = stack->items[--stack->count];
        if (search->variables.items[variable].level != NONE) continue;
        search->variables.items[variable].level = order->count;
        ADD(search, order, variable);
        for (int32_t i = ties->count - 1; i >= 0; i--)
            if (ties->items[i] == variable) ADD(search, stack, ties->items[i ^ 1]);
        guard_beat(&search->guard);
    }
}

/* A guess at the size. `ties` and `order` go by the numbers of the first order, and `room` has five for each.
 */
static double cost_of(const Ints *ties, const int32_t *order, int32_t count, int32_t *room) {
    int32_t *place = room, *first = place + count, *last = first + count, *above = last + count,
            *below = above + count;
    for (int32_t i = 0; i < count; i++) place[order[i]] = first[i] = last[i] = i, above[i] = below[i] = 0;
    for (const int32_t *tie = ties->items; tie < ties->items + ties->count; tie += 2) {
        int32_t a = place[tie[0]], b = place[tie[1]], low = a < b ? a : b, high = a + b - low;
        if (high > last[low]) last[low] = high;
        if (low < first[high]) first[high] = low;
    }
    for (int32_t i = 0; i < count; i++) above[i]++, above[last[i]]--, below[first[i]]++, below[i]--;
    double cost = 0;
    for (int32_t i = 0, from_above = 0, from_below = 0; i < count; i++) {
        from_above += above[i], from_below += below[i];
        int32_t width = from_above < from_below ? from_above : from_below;
        cost += ldexp(1, width < WIDEST_CUT ? width : WIDEST_CUT);
    }
    return cost;
}

/* Turns a stretch round, or has the two parts of one change places. */
static void stir(int32_t *order, int32_t count, uint64_t luck) {
    enum { SHORT = 8 };
    int32_t a = (int32_t)((luck & 0xffffff) % (uint64_t)count),
            b = (int32_t)((luck >> 24 & 0xffffff) % (uint64_t)count);
    int32_t low = a < b ? a : b, length = abs(a - b) + 1,
            part = (int32_t)(luck >> 48 & 0xff) % (luck >> 56 & 3 ? SHORT : length) % length;
    if (luck >> 58 & 1) part = length - part;
    ints_reverse(order + low, length);
    if (luck >> 59 & 3) ints_reverse(order + low, part);
    if (luck >> 61 & 3) ints_reverse(order + low + part, length - part);
}

/* Keeps each change that makes it no worse, or early on not much. */
static void improve(Search *search, const Ints *ties, Ints *order) {
    Ints *other = &search->scratch[3], *room = &search->scratch[4];
    int32_t count = order->count;
    ints_fill(&search->guard, other, count, 0);
    ints_fill(&search->guard, room, 5 * count, 0);
    double cost = cost_of(ties, order->items, count, room->items);
    double rounds = fmin(8.0 * count * count, MOST_WORK / (1.0 + count + ties->count / 2.0));
    for (int32_t round = 0; round < rounds && count > 2; round++) {
        memcpy(other->items, order->items, (size_t)count * sizeof *order->items);
        stir(other->items, count, hash_word(0, (uint64_t)round));
        double tried = cost_of(ties, other->items, count, room->items);
        if (tried <= cost * (1 + 0.05 * (1 - round / rounds))) {
            memcpy(order->items, other->items, (size_t)count * sizeof *order->items);
            cost = tried;
        }
        guard_beat(&search->guard);
    }
}

void order_variables(Search *search) {
    Ints *ties = &search->scratch[0], *first = &search->scratch[2], *order = &search->scratch[1];
    search->levels.count = 0;
    for (int32_t i = 0; i < search->variables.count; i++) search->variables.items[i].level = NONE;
    list_ties(search, ties);
    first_order(search, ties, first);
    for (int32_t i = 0; i < ties->count; i++) ties->items[i] = search->variables.items[ties->items[i]].level;
    ints_fill(&search->guard, order, first->count, 0);
    for (int32_t i = 0; i < order->count; i++) order->items[i] = i;
    if (ties->count) improve(search, ties, order);
    for (int32_t i = 0; i < FIXED_VARIABLES; i++)
        if (i == MODE || search->variables.items[i].varies) ADD(search, &search->levels, i);
    for (int32_t i = 0; i < order->count; i++) ADD(search, &search->levels, first->items[order->items[i]]);
    for (int32_t i = 0; i < search->levels.count; i++)
        search->variables.items[search->levels.items[i]].level = i;
}
