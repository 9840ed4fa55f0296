/* The state at hand: its facts, the acts that they offer, and the rules of those. */
#include <string.h>

#include "search.h"

static int32_t low_of(uint64_t hash) {
    return (int32_t)(hash & INT32_MAX);
}

static int32_t high_of(uint64_t hash) {
    return (int32_t)(hash >> 31 & INT32_MAX);
}

static int32_t fact_for(Search *search, int32_t variable, uint64_t value) {
    int32_t fact =
        pool_add(&search->guard, &search->fact_keys, (int32_t[]){variable, low_of(value), high_of(value)}, 3);
    if (fact == search->facts.count) ADD(search, &search->facts, (Fact){.variable = variable});
    return fact;
}

int32_t variable_for(Search *search, uint64_t key, uint64_t initial) {
    int32_t variable =
        pool_add(&search->guard, &search->variable_keys, (int32_t[]){low_of(key), high_of(key)}, 2);
    if (variable < search->variables.count) return variable;
    int32_t fact = fact_for(search, variable, initial);
    ADD(search, &search->variables, (Variable){.initial = fact, .level = NONE});
    ADD(search, &search->now, fact);
    return variable;
}

void now_set(Search *search, int32_t fact) {
    int32_t variable = fact_at(search, fact)->variable;
    if (search->now.items[variable] == fact) return;
    if (search->now.items[variable] == search->variables.items[variable].initial)
        ADD(search, &search->differs, variable);
    search->now.items[variable] = fact;
}

void now_load(Search *search, int32_t state) {
    for (int32_t i = 0; i < search->differs.count; i++)
        search->now.items[search->differs.items[i]] =
            search->variables.items[search->differs.items[i]].initial;
    search->differs.count = 0;
    const int32_t *facts = pool_items(&search->state_keys, state);
    for (int32_t i = 0; i < facts[-1]; i++) now_set(search, facts[i]);
}

int32_t now_state(Search *search) {
    Ints *differs = &search->differs, *key = &search->key;
    ints_sort(differs->items, differs->count, 1);
    key->count = 0;
    for (int32_t i = 0, last = NONE; i < differs->count; i++) {
        int32_t variable = differs->items[i];
        if (variable == last || search->now.items[variable] == search->variables.items[variable].initial)
            continue;
        differs->items[key->count] = last = variable;
        ADD(search, key, search->now.items[variable]);
    }
    differs->count = key->count;
    int32_t state = pool_add(&search->guard, &search->state_keys, key->items, key->count);
    if (state < search->states.count) return state;
    ADD(search, &search->states, (State){.parent = NONE, .rule = NONE});
    search->guard.bytes += (int64_t)sizeof(State), search->snapshot_bytes += (int64_t)sizeof(State);
    return state;
}

void now_apply(Search *search, int32_t rule, bool backwards) {
    const int32_t *changes = rule_changes(search, rule);
    for (int32_t i = 0; i < changes[-1]; i += 2) now_set(search, changes[i + !backwards]);
}

static bool holds(const Search *search, int32_t fact) {
    return search->now.items[search->facts.items[fact].variable] == fact;
}

/* Both lists are in the order of their variables. */
bool now_fits(const Search *search, int32_t rule, bool backwards) {
    const int32_t *needs = rule_needs(search, rule), *changes = rule_changes(search, rule);
    for (int32_t i = 1, j = 0; i < needs[-1]; i++) {
        bool changed = backwards && j < changes[-1] && changes[j] == needs[i];
        if (!holds(search, changed ? changes[j + 1] : needs[i])) return false;
        j += 2 * changed;
    }
    return true;
}

int32_t rule_mode(const Search *search, int32_t rule) {
    const int32_t *changes = rule_changes(search, rule);
    return changes[-1] && fact_at(search, changes[0])->variable == MODE ? changes[1]
                                                                        : rule_needs(search, rule)[1];
}

void tell_facts(Search *search, const gmt_outcome *outcome) {
    Fact *mode = &search->facts.items[search->now.items[MODE]];
    if (!mode->told) {
        mode->told = true;
        mode->holder = outcome->actor;
        mode->act_count = outcome->act_count;
        mode->acts = outcome->act_count ? arena_copy(&search->arena, outcome->acts,
                                                     (size_t)outcome->act_count, sizeof(gmt_act))
                                        : NULL;
        guard_need(&search->guard, mode->acts || !mode->act_count);
        if (outcome->ending)
            mode->ending = search_keep(search, &search->arena, outcome->ending, strlen(outcome->ending));
    }
    if (!outcome->ending) search->facts.items[search->now.items[SCENE]].holder = outcome->scene;

    /* Those of one variable are kept together. */
    Ints *news = &search->rows;
    news->count = 0;
    for (int32_t i = 0; i < outcome->thing_count; i++) {
        int32_t variable = variable_for(search, outcome->things[i].variable, 0),
                fact = search->now.items[variable];
        if (!fact_at(search, fact)->told) ADD(search, news, fact), ADD(search, news, i);
    }
    ints_sort(news->items, news->count / 2, 2);
    for (int32_t i = 0; i < news->count; i += 2) {
        Fact *fact = &search->facts.items[news->items[i]];
        if (!fact->told) fact->first_thing = search->things.count;
        fact->told = true;
        fact->thing_count++;
        ADD(search, &search->things, (Thing){outcome->things[news->items[i + 1]], news->items[i]});
        if (!search->variables.items[fact->variable].holds) ADD(search, &search->holders, fact->variable);
        search->variables.items[fact->variable].holds = true;
    }
}

void now_become(Search *search, const gmt_outcome *outcome) {
    int32_t visit = ++search->visits;
    for (int32_t i = 0; i < outcome->fact_count; i++) {
        int32_t variable = variable_for(search, outcome->facts[i].variable, 0);
        now_set(search, fact_for(search, variable, outcome->facts[i].value));
        search->variables.items[variable].visit = visit;
    }
    for (int32_t i = 0; !outcome->ending && i < search->variables.count; i++) {
        const int32_t *value = pool_items(&search->fact_keys, search->now.items[i]);
        if (search->variables.items[i].visit != visit && (value[1] || value[2]))
            now_set(search, fact_for(search, i, 0));
    }
    tell_facts(search, outcome);
}

static int32_t act_for(Search *search, gmt_act act, int32_t thing, int32_t item) {
    int32_t number = pool_add(&search->guard, &search->act_keys,
                              (int32_t[]){(int32_t)act.verb, act.number, thing, item}, 4);
    if (number == search->acts.count) ADD(search, &search->acts, (Act){.act = act});
    return number;
}

int32_t act_bare(Search *search, const gmt_act *act) {
    return act_for(search, *act, NONE, (int32_t)act->item);
}

static bool suits(const gmt_thing *item, const gmt_thing *target) {
    for (int32_t i = 0; i < GMT_SORT_WORDS; i++)
        if (item->is[i] & target->takes[i]) return true;
    return false;
}

void offer_on(Search *search, int32_t thing, int32_t item) {

    const gmt_thing *target = &search->things.items[thing].is;
    if (item != NONE) {
        const gmt_thing *used = &search->things.items[item].is;
        if (*used->is && (suits(used, target) || (target->carried && suits(target, used)))) {
            int32_t act = act_for(search, (gmt_act){GMT_USE, 0, target->id, used->id}, thing, item);
            ADD(search, &search->offers, act);
        }
        return;
    }
    for (gmt_verb verb = GMT_CLICK; verb < GMT_CHOOSE; verb++) {
        for (int32_t i = 0; target->verbs >> verb & 1 && i < (verb == GMT_SKIRT ? target->places : 1); i++) {
            int32_t act = act_for(search, (gmt_act){verb, i, target->id, 0}, thing, NONE);
            ADD(search, &search->offers, act);
        }
    }
}

void now_list_offers(Search *search) {
    const Fact *mode = fact_at(search, search->now.items[MODE]);
    uint64_t scene = fact_at(search, search->now.items[SCENE])->holder;
    Ints *near = &search->rows;
    search->offers.count = near->count = 0;
    for (int32_t i = 0; i < mode->act_count; i++) {
        int32_t act = act_bare(search, &mode->acts[i]);
        ADD(search, &search->offers, act);
    }
    for (int32_t i = 0; mode->holder && i < search->holders.count; i++) {
        const Fact *fact = fact_at(search, search->now.items[search->holders.items[i]]);
        for (int32_t j = fact->first_thing; j < fact->first_thing + fact->thing_count; j++)
            if (search->things.items[j].is.holder ==
                (search->things.items[j].is.carried ? mode->holder : scene))
                ADD(search, near, j);
    }
    for (int32_t i = 0; i < near->count; i++) offer_on(search, near->items[i], NONE);
    for (int32_t i = 0; i < near->count; i++)
        for (int32_t j = 0; search->things.items[near->items[i]].is.carried && j < near->count; j++)
            offer_on(search, near->items[j], near->items[i]);
}

void spell_cube(Search *search, int32_t act, int32_t read_set) {
    const int32_t *variables = pool_items(&search->lists, read_set);
    ints_fill(&search->guard, &search->key, variables[-1] + 1, act);
    for (int32_t i = 0; i < variables[-1]; i++) search->key.items[i + 1] = search->now.items[variables[i]];
}

int32_t now_rule(Search *search, int32_t act) {
    const Ints *read_sets = &search->acts.items[act].read_sets;
    for (int32_t i = 0; i < read_sets->count; i++) {
        spell_cube(search, act, read_sets->items[i]);
        int32_t cube = pool_find(&search->cubes, search->key.items, search->key.count);
        if (cube != NONE) return search->cube_rules.items[cube];
    }
    return NONE;
}
