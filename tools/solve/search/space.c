/* The rules as diagrams: all the states that they lead to, and those in which some act has no rule yet. */
#include "search.h"

enum { SAMPLES_AN_ACT = 4 };

static Variable *variable_of(const Search *search, int32_t fact) {
    return &search->variables.items[fact_at(search, fact)->variable];
}

static void add_row(Search *search, int32_t from, int32_t to) {
    int32_t level = variable_of(search, from)->level;
    if (level != NONE)
        ADD(search, &search->rows, level), ADD(search, &search->rows, from), ADD(search, &search->rows, to);
}

static Chain chain_for(Search *search, int32_t rule, Way way) {
    const int32_t *needs = rule_needs(search, rule), *changes = rule_changes(search, rule);
    search->rows.count = 0;
    for (int32_t i = 1, j = 0; i < needs[-1]; i++) {
        bool changed = way != WAY_NOWHERE && j < changes[-1] && changes[j] == needs[i];
        add_row(search, changed ? changes[j + (way == WAY_BACKWARDS)] : needs[i],
                changed ? changes[j + (way == WAY_FORWARDS)] : needs[i]);
        j += 2 * changed;
    }
    guard_beat(&search->guard);
    return chain_of(&search->diagrams, search->rows.items, search->rows.count / 3);
}

Relation space_rule(Search *search, int32_t rule, Way way) {
    return relation_of(&search->diagrams, (Chain[]){chain_for(search, rule, way)}, 1);
}

Relation space_rules(Search *search, Among among, Way way) {
    search->chains.count = 0;
    for (int32_t i = 0; i < search->rules.count; i++) {
        if (among == AMONG_DOUBTFUL ? !search->rules.items[i].doubtful : !rule_changes(search, i)[-1])
            continue;
        Chain chain = chain_for(search, i, way);
        ADD(search, &search->chains, chain);
    }
    return relation_of(&search->diagrams, search->chains.items, search->chains.count);
}

static void now_to_vector(Search *search) {
    for (int32_t i = 0; i < search->levels.count; i++)
        search->vector.items[i] = search->now.items[search->levels.items[i]];
}

bool space_has(Search *search, Set set) {
    for (int32_t i = 0; i < search->differs.count; i++) {
        const Variable *variable = &search->variables.items[search->differs.items[i]];
        if (variable->level == NONE && search->now.items[search->differs.items[i]] != variable->initial)
            return false;
    }
    now_to_vector(search);
    return set_has(&search->diagrams, set, search->vector.items);
}

void space_pick(Search *search, Set set) {
    set_pick(&search->diagrams, set, search->vector.items);
    now_load(search, 0);
    for (int32_t i = 0; i < search->levels.count; i++) now_set(search, search->vector.items[i]);
}

Set space_start(Search *search) {
    now_load(search, 0);
    now_to_vector(search);
    return set_of(&search->diagrams, search->vector.items, search->levels.count);
}

/* Facts may be NONE, and may come twice. */
static Chain chain_needing(Search *search, const int32_t *facts, int32_t count) {
    search->rows.count = 0;
    for (int32_t i = 0; i < count; i++) {
        bool again = facts[i] == NONE;
        for (int32_t j = 0; j < i; j++) again |= facts[j] == facts[i];
        if (!again) add_row(search, facts[i], facts[i]);
    }
    return chain_of(&search->diagrams, search->rows.items, search->rows.count / 3);
}

Set space_with(Search *search, Set set, int32_t fact) {
    return set_outside(&search->diagrams, set, chain_needing(search, &fact, 1), 0);
}

/* Takes states that differ in what the act has read so far, since each of those needs a rule of its own. */
static void take_samples(Search *search, int32_t act, Set open, Ints *samples) {
    Ints *facts = &search->scratch[2];
    for (int32_t i = 0; open && i < SAMPLES_AN_ACT; i++) {
        space_pick(search, open);
        int32_t state = now_state(search);
        if (search->states.items[state].batch != search->sampling) ADD(search, samples, state);
        search->states.items[state].batch = search->sampling;
        const Ints *read_sets = &search->acts.items[act].read_sets;
        facts->count = 0;
        for (int32_t j = 0; j < read_sets->count; j++) {
            const int32_t *variables = pool_items(&search->lists, read_sets->items[j]);
            for (int32_t k = 0; k < variables[-1]; k++)
                if (search->variables.items[variables[k]].level != NONE)
                    ADD(search, facts, search->now.items[variables[k]]);
        }
        Relation alike =
            relation_of(&search->diagrams, (Chain[]){chain_needing(search, facts->items, facts->count)}, 1);
        open = set_outside(&search->diagrams, open, 0, alike);
    }
}

/* For each of the offers, which are open wherever these four facts hold. */
static void find_unknown(Search *search, const int32_t guard[4], Ints *samples) {
    Diagrams *all = &search->diagrams;
    Ints *covers = &search->scratch[3];
    Chain needed = search->offers.count ? chain_needing(search, guard, 4) : 0;
    for (int32_t i = 0; i < search->offers.count; i++) {
        int32_t act = search->offers.items[i];
        while (covers->count <= act) ADD(search, covers, NONE);
        if (covers->items[act] == NONE) {
            const Ints *rules = &search->acts.items[act].rules;
            ints_fill(&search->guard, &search->chains, rules->count, 0);
            for (int32_t j = 0; j < rules->count; j++)
                search->chains.items[j] = chain_for(search, rules->items[j], WAY_NOWHERE);
            covers->items[act] = relation_of(all, search->chains.items, rules->count);
        }
        if (relation_covers(all, covers->items[act], needed)) continue;
        Set open = set_outside(all, search->reached, needed, covers->items[act]);
        if (samples)
            take_samples(search, act, open, samples);
        else
            search->unknown = set_union(all, search->unknown, open);
    }
    search->offers.count = 0;
}

static void find_unknown_on(Search *search, int32_t mode, int32_t scene, int32_t thing, Ints *samples) {
    int32_t guard[4] = {mode, scene, search->things.items[thing].fact, NONE};
    offer_on(search, thing, NONE);
    find_unknown(search, guard, samples);
    for (int32_t item = 0; item < search->things.count; item++) {
        const Thing *used = &search->things.items[item];
        guard[3] = used->fact;
        if (!used->is.carried || used->is.holder != fact_at(search, mode)->holder ||
            (guard[2] != guard[3] && variable_of(search, guard[2]) == variable_of(search, guard[3])))
            continue;
        offer_on(search, thing, item);
        find_unknown(search, guard, samples);
    }
    guard_beat(&search->guard);
}

/* These are the acts of now_list_offers(), for every state at once. */
static void find_all_unknown(Search *search, Ints *samples) {
    Ints *scenes = &search->scratch[0];
    search->scratch[3].count = search->offers.count = scenes->count = 0;
    for (int32_t i = 0; i < search->facts.count; i++)
        if (fact_at(search, i)->variable == SCENE) ADD(search, scenes, i);
    for (int32_t mode = 0; mode < search->facts.count; mode++) {
        const Fact *fact = fact_at(search, mode);
        if (fact->variable != MODE) continue;
        for (int32_t i = 0; i < fact->act_count; i++) {
            int32_t act = act_bare(search, &fact->acts[i]);
            ADD(search, &search->offers, act);
        }
        find_unknown(search, (int32_t[]){mode, NONE, NONE, NONE}, samples);
        for (int32_t thing = 0; fact->holder && thing < search->things.count; thing++) {
            const gmt_thing *target = &search->things.items[thing].is;
            if (target->carried && target->holder == fact->holder)
                find_unknown_on(search, mode, NONE, thing, samples);
            for (int32_t i = 0; !target->carried && i < scenes->count; i++)
                if (fact_at(search, scenes->items[i])->holder == target->holder)
                    find_unknown_on(search, mode, scenes->items[i], thing, samples);
        }
    }
}

void space_span(Search *search, Ints *samples) {
    /* What was reached before still is, so while the levels stand it need not be found again. */
    Set known = search->reached;
    search->spanned = false;
    search->movers.count = search->unknown = search->reached = 0;
    for (int32_t i = 0; i < search->rules.count; i++)
        if (rule_changes(search, i)[-1])
            ADD(search, &search->movers, rule_mode(search, i)), ADD(search, &search->movers, i);
    ints_sort(search->movers.items, search->movers.count / 2, 2);
    for (int32_t i = 0; i < search->variables.count; i++)
        if (search->variables.items[i].varies && search->variables.items[i].level == NONE) known = 0;
    if (!known) {
        diagrams_begin(&search->diagrams);
        order_variables(search);
        ints_fill(&search->guard, &search->vector, search->levels.count, 0);
        known = space_start(search);
    }
    search->reached =
        set_closure(&search->diagrams, known, space_rules(search, AMONG_CHANGES, WAY_FORWARDS), EVERYWHERE);
    search->findings->reached.states = set_count(&search->diagrams, search->reached);
    search->sampling = ++search->visits;
    find_all_unknown(search, samples);
    search->spanned = !samples || !samples->count;
}
