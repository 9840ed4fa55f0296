/* Short walkthroughs for games that are too large for exact distances. A plan is taken as its deeds, each
 * known by what it does; between them the player goes, and opens talks, by the shortest way. */
#include <string.h>

#include "search.h"

/* The queue has rows of a state, the row that it came from, and the rule by which. */
enum { ROW = 3 };

/* These are the search's scratch. */
enum { FREE, ALIKE, DEEDS, LEFT, TRIED };

static bool is_free(const Search *search, int32_t rule) {
    return search->rules.items[rule].free && !fact_at(search, rule_mode(search, rule))->ending;
}

/* ALIKE leads from each deed round all the rules that do the same. */
static void sort_rules(Search *search, const Ints *plan) {
    Ints *alike = &search->scratch[ALIKE];
    search->scratch[FREE].count = search->scratch[DEEDS].count = 0;
    ints_fill(&search->guard, alike, search->rules.count, NONE);
    for (int32_t i = 1; i < search->movers.count; i += 2)
        if (is_free(search, search->movers.items[i]))
            ADD(search, &search->scratch[FREE], search->movers.items[i]);
    for (int32_t i = 0; i < plan->count; i++) {
        int32_t deed = plan->items[i];
        if (is_free(search, deed)) continue;
        ADD(search, &search->scratch[DEEDS], deed);
        if (alike->items[deed] != NONE) continue;
        alike->items[deed] = deed;
        for (int32_t j = 1; j < search->movers.count; j += 2) {
            int32_t other = search->movers.items[j];
            if (other != deed && search->rules.items[other].deed == search->rules.items[deed].deed &&
                !is_free(search, other))
                alike->items[other] = alike->items[deed], alike->items[deed] = other;
        }
    }
}

/* A rule that does that deed in the state at hand, or NONE. */
static int32_t rule_for(const Search *search, int32_t deed) {
    for (int32_t rule = deed;;) {
        if (now_fits(search, rule, false)) return rule;
        if ((rule = search->scratch[ALIKE].items[rule]) == deed) return NONE;
    }
}

/* Goes from the state at hand to the nearest where one of some deeds can be done, and does it; or with none,
 * to one of the goal's. It gives which, or NONE, and adds the rules to TRIED. */
static int32_t go_and_do(Search *search, const int32_t *deeds, int32_t count, Set goal) {
    Ints *queue = &search->queue, *tried = &search->scratch[TRIED];
    const Ints *free_rules = &search->scratch[FREE];
    int32_t visit = ++search->visits, start = now_state(search);
    ints_fill(&search->guard, queue, ROW, NONE);
    queue->items[0] = start, search->states.items[start].visit = visit;
    for (int32_t row = 0; row < queue->count; row += ROW) {
        now_load(search, queue->items[row]);
        int32_t which = 0, rule = NONE;
        while (which < count && (rule = rule_for(search, deeds[which])) == NONE) which++;
        if (count ? rule != NONE : space_has(search, goal)) {
            int32_t first = tried->count;
            for (int32_t at = row; at; at = queue->items[at + 1]) ADD(search, tried, queue->items[at + 2]);
            ints_reverse(tried->items + first, tried->count - first);
            if (count) ADD(search, tried, rule), now_apply(search, rule, false);
            return which;
        }
        for (int32_t i = 0; i < free_rules->count; i++) {
            if (!now_fits(search, free_rules->items[i], false)) continue;
            now_apply(search, free_rules->items[i], false);
            int32_t state = now_state(search);
            now_apply(search, free_rules->items[i], true);
            if (search->states.items[state].visit == visit) continue;
            search->states.items[state].visit = visit;
            ADD(search, queue, state), ADD(search, queue, row), ADD(search, queue, free_rules->items[i]);
        }
        guard_beat(&search->guard);
    }
    return NONE;
}

/* Whether the deeds from `first` on, in their order, lead from a state to the goal. */
static bool leads_on(Search *search, int32_t state, int32_t first, Set goal) {
    const Ints *deeds = &search->scratch[DEEDS];
    search->scratch[TRIED].count = 0;
    now_load(search, state);
    for (int32_t i = first; i < deeds->count; i++)
        if (go_and_do(search, &deeds->items[i], 1, 0) == NONE) return false;
    return go_and_do(search, NULL, 0, goal) != NONE;
}

static void take_out(Ints *ints, int32_t at, int32_t count) {
    ints->count -= count;
    memmove(ints->items + at, ints->items + at + count, (size_t)(ints->count - at) * sizeof *ints->items);
}

/* The last first, since what only served it can then go too. Two in a row may undo each other. */
static void leave_out_deeds(Search *search, Set goal) {
    Ints *deeds = &search->scratch[DEEDS], *before = &search->scratch[LEFT];
    before->count = 0;
    now_load(search, 0);
    for (int32_t i = 0; i < deeds->count; i++) {
        int32_t state = now_state(search);
        ADD(search, before, state);
        if (go_and_do(search, &deeds->items[i], 1, 0) == NONE) return;
    }
    for (int32_t i = deeds->count - 1; i >= 0; i--) {
        for (int32_t count = 1; count <= 2 && i + count <= deeds->count; count++) {
            if (!leads_on(search, before->items[i], i + count, goal)) continue;
            take_out(deeds, i, count);
            break;
        }
    }
}

/* Does whichever is nearest, each time. */
static bool leads_by_nearest(Search *search, Set goal) {
    Ints *left = &search->scratch[LEFT];
    left->count = search->scratch[TRIED].count = 0;
    for (int32_t i = 0; i < search->scratch[DEEDS].count; i++)
        ADD(search, left, search->scratch[DEEDS].items[i]);
    now_load(search, 0);
    while (left->count) {
        int32_t which = go_and_do(search, left->items, left->count, 0);
        if (which == NONE) return false;
        take_out(left, which, 1);
    }
    return go_and_do(search, NULL, 0, goal) != NONE;
}

static void keep_if_shorter(Search *search, Ints *plan) {
    Ints tried = search->scratch[TRIED];
    if (tried.count < plan->count) search->scratch[TRIED] = *plan, *plan = tried;
}

/* In a new order, more may turn out to be idle. */
void trim_plan(Search *search, Quest *quest) {
    for (int32_t before = INT32_MAX; quest->plan.count < before;) {
        before = quest->plan.count;
        sort_rules(search, &quest->plan);
        leave_out_deeds(search, quest->from);
        if (leads_on(search, 0, 0, quest->from)) keep_if_shorter(search, &quest->plan);
        if (leads_by_nearest(search, quest->from)) keep_if_shorter(search, &quest->plan);
    }
}
