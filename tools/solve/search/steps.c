/* Which steps of a walkthrough make which possible. A step needs the one that last changed something that it
 * reads, unless the rules show that it does the same without; and all that its way there needed. */
#include <string.h>

#include "search.h"

static bool is_deed(const Search *search, int32_t rule) {
    const int32_t *changes = rule_changes(search, rule);
    return changes[-1] && (fact_at(search, changes[changes[-1] - 1])->variable >= FIXED_VARIABLES ||
                           fact_at(search, rule_mode(search, rule))->ending);
}

/* Whether two rules leave the same, where the player stands and what they are asked apart. */
static bool do_alike(const Search *search, int32_t rule, int32_t other) {
    const int32_t *a = rule_changes(search, rule), *b = rule_changes(search, other);
    if (fact_at(search, rule_mode(search, rule))->ending)
        return rule_mode(search, rule) == rule_mode(search, other);
    for (int32_t i = 0; i < a[-1]; i += 2) {
        int32_t variable = fact_at(search, a[i])->variable;
        bool found = variable == STAND || variable == CLOCK;
        for (int32_t j = 0; j < b[-1]; j += 2)
            found |= variable == MODE ? fact_at(search, b[j])->variable == MODE : b[j + 1] == a[i + 1];
        if (!found) return false;
    }
    return true;
}

static bool needs_fact(const Search *search, int32_t rule, int32_t fact) {
    const int32_t *needs = rule_needs(search, rule);
    for (int32_t i = 1; i < needs[-1]; i++)
        if (needs[i] == fact) return true;
    return false;
}

/* For a step that opens a choice, doing the same means offering the same options. */
static bool is_incidental(const Search *search, int32_t rule, int32_t before) {
    const Ints *others = &search->acts.items[search->rules.items[rule].act].rules;
    for (int32_t i = 0; i < others->count; i++) {
        int32_t other = others->items[i];
        if (needs_fact(search, other, before) && do_alike(search, rule, other) &&
            (is_deed(search, rule) || rule_mode(search, rule) == rule_mode(search, other)))
            return true;
    }
    return false;
}

static int32_t list_with(Search *search, int32_t list, const int32_t *more, int32_t count) {
    Ints *all = &search->rows;
    int32_t kept = 0;
    all->count = 0;
    for (int32_t i = 0; i < pool_length(&search->needs, list); i++)
        ADD(search, all, pool_items(&search->needs, list)[i]);
    for (int32_t i = 0; i < count; i++) ADD(search, all, more[i]);
    ints_sort(all->items, all->count, 1);
    for (int32_t i = 0; i < all->count; i++)
        if (!kept || all->items[kept - 1] != all->items[i]) all->items[kept++] = all->items[i];
    return pool_add(&search->guard, &search->needs, all->items, kept);
}

/* A step that another ending has too, with the same needs, is the same step. */
static int32_t add_step(Search *search, int32_t rule, const gmt_outcome *outcome, int32_t needs) {
    Findings *findings = search->findings;
    Arena *arena = &findings->arena;
    uint64_t deed = search->rules.items[rule].deed;
    int32_t key[] = {(int32_t)(deed & INT32_MAX), (int32_t)(deed >> 33), needs,
                     outcome->ending ? rule_mode(search, rule) : NONE};
    int32_t step = pool_add(&search->guard, &search->steps, key, COUNT_OF(key));
    if (step < findings->steps.count) return step;
    gmt_spot place = outcome->own.id ? outcome->own.place : outcome->sensor.place;
    const char *file = place.file;
    ChartStep made = {
        search_keep(search, arena, outcome->commands, strcspn(outcome->commands, "\n")),
        search_keep(search, arena, outcome->page, strlen(outcome->page)),
        search_keep(search, arena, outcome->gains, strlen(outcome->gains)),
        outcome->ending ? search_keep(search, arena, outcome->ending, strlen(outcome->ending)) : NULL,
        {file ? search_keep(search, arena, file, strlen(file)) : NULL, place.line, place.column}};
    ADD(search, &findings->steps, made);
    return step;
}

void puzzles_add(Search *search, const Quest *quest, int32_t attempt) {
    /* By fact: the step that brought it about, and the fact before; for a scene, what getting there needs. */
    Ints *chain = &search->scratch[0], *writers = &search->scratch[1], *formers = &search->scratch[2];
    replay_chain(search, attempt, chain);
    ints_fill(&search->guard, writers, search->facts.count, NONE);
    ints_fill(&search->guard, formers, search->facts.count, NONE);
    int32_t none = pool_add(&search->guard, &search->needs, NULL, 0), talk = none;
    now_load(search, 0);
    writers->items[search->now.items[SCENE]] = none;
    for (int32_t i = 1; i < chain->count; i++) {
        const Attempt *each = &search->attempts.items[chain->items[i]];
        if (!each->planned) continue;
        int32_t rule = quest->plan.items[each->step - 1], there = writers->items[search->now.items[SCENE]];
        const int32_t *read = rule_needs(search, rule), *changes = rule_changes(search, rule);
        int32_t needs =
            list_with(search, talk, pool_items(&search->needs, there), pool_length(&search->needs, there));
        for (int32_t j = 1; j < read[-1]; j++)
            if (fact_at(search, read[j])->variable >= FIXED_VARIABLES && writers->items[read[j]] != NONE &&
                !is_incidental(search, rule, formers->items[read[j]]))
                needs = list_with(search, needs, &writers->items[read[j]], 1);
        int32_t step = is_deed(search, rule) ? add_step(search, rule, each->outcome, needs) : NONE;
        if (step != NONE) needs = list_with(search, none, &step, 1);
        for (int32_t j = 0; j < changes[-1]; j += 2) {
            int32_t to = changes[j + 1];
            if (fact_at(search, to)->variable != SCENE)
                writers->items[to] = step, formers->items[to] = changes[j];
            else if (writers->items[to] == NONE)
                writers->items[to] = needs;
        }
        now_apply(search, rule, false);
        talk = fact_at(search, search->now.items[MODE])->holder ? none : needs;
    }
}

/* Links each step to those that it needs, but for any that it needs by way of another. */
void puzzles_link(Search *search) {
    Ints *implied = &search->scratch[0];
    for (int32_t step = 0; step < search->findings->steps.count; step++) {
        ints_fill(&search->guard, implied, step, 0);
        const int32_t *direct = pool_items(&search->needs, pool_items(&search->steps, step)[2]);
        for (int32_t from = step - 1, next = direct[-1] - 1; from >= 0; from--) {
            bool needed = next >= 0 && direct[next] == from;
            next -= needed;
            if (needed && !implied->items[from])
                ADD(search, &search->findings->links, (ChartLink){from, step});
            const int32_t *further = pool_items(&search->needs, pool_items(&search->steps, from)[2]);
            for (int32_t i = 0; (needed || implied->items[from]) && i < further[-1]; i++)
                implied->items[further[i]] = 1;
        }
    }
}
