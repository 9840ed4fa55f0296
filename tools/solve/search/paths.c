/* Ways to states. They are found backwards: whatever leads to a reached state from another is on some way. */
#include "search.h"

/* Exact distances are given up once they have taken so many nodes, and not tried among so many states. */
enum { MOST_NODES_FOR_DISTANCES = 4000000 };
#define MOST_STATES_FOR_DISTANCES 1e10

/* Gives the range of the movers that leave the mode at hand. */
static int32_t movers_here(const Search *search, int32_t *end) {
    const Ints *movers = &search->movers;
    int32_t low = 0, high = movers->count / 2, mode = search->now.items[MODE];
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (movers->items[2 * middle] < mode)
            low = middle + 1;
        else
            high = middle;
    }
    for (*end = 2 * low; *end < movers->count && movers->items[*end] == mode;) *end += 2;
    return 2 * low;
}

/* The state from which a rule leads to the one at hand, if that is in the set; or NONE. */
static int32_t state_before(Search *search, int32_t rule, Set set) {
    if (!now_fits(search, rule, true)) return NONE;
    now_apply(search, rule, true);
    int32_t state = space_has(search, set) ? now_state(search) : NONE;
    now_apply(search, rule, false);
    guard_beat(&search->guard);
    return state;
}

/* The queue has rows of a state, the row that it leads to, and the rule by which. */
enum { ROW = 3 };

static void enqueue(Search *search, int32_t state, int32_t row, int32_t rule) {
    if (state == NONE || search->states.items[state].visit == search->visits) return;
    search->states.items[state].visit = search->visits;
    ADD(search, &search->queue, state), ADD(search, &search->queue, row), ADD(search, &search->queue, rule);
}

static void begin_queue(Search *search, int32_t state) {
    search->visits++;
    search->queue.count = 0;
    enqueue(search, state, NONE, NONE);
}

static void add_rules_from(Search *search, int32_t row, Ints *rules) {
    for (const int32_t *rows = search->queue.items; rows[row + 1] != NONE; row = rows[row + 1])
        ADD(search, rules, rows[row + 2]);
}

/* It goes on from whichever state differs least from the start. */
int32_t path_from_known(Search *search, int32_t state, Ints *rules) {
    Ints *open = &search->scratch[0];
    begin_queue(search, state);
    ints_fill(&search->guard, open, 1, 0);
    for (int32_t found = search->states.items[state].snapshot ? 0 : NONE;;) {
        if (found != NONE) {
            add_rules_from(search, found, rules);
            return search->queue.items[found];
        }
        int32_t best = 0, end;
        if (!open->count) return NONE;
        for (int32_t i = 1; i < open->count; i++)
            if (pool_length(&search->state_keys, search->queue.items[open->items[i]]) <
                pool_length(&search->state_keys, search->queue.items[open->items[best]]))
                best = i;
        int32_t row = open->items[best];
        ARRAY_REMOVE(open, row);
        now_load(search, search->queue.items[row]);
        for (int32_t i = movers_here(search, &end); i < end && found == NONE; i += 2) {
            int32_t rule = search->movers.items[i + 1], at = search->queue.count;
            enqueue(search, state_before(search, rule, search->reached), row, rule);
            if (search->queue.count == at) continue;
            ADD(search, open, at);
            if (search->states.items[search->queue.items[at]].snapshot) found = at;
        }
    }
}

void path_as_found(Search *search, int32_t state, Ints *rules) {
    for (rules->count = 0; state; state = search->states.items[state].parent)
        ADD(search, rules, search->states.items[state].rule);
    ints_reverse(rules->items, rules->count);
}

/* Adds the rules that lead to a state of the last layer, last first. */
static void walk_back(Search *search, Ints *rules) {
    for (int32_t layer = search->layers.count - 2, end; layer >= 0; layer--) {
        for (int32_t i = movers_here(search, &end); i < end; i += 2) {
            int32_t rule = search->movers.items[i + 1];
            if (state_before(search, rule, search->layers.items[layer]) == NONE) continue;
            ADD(search, rules, rule);
            now_apply(search, rule, true);
            break;
        }
    }
}

/* In the state at hand, which is one of its `from`. */
static void add_last_step(Search *search, Quest *quest) {
    for (int32_t i = 0; i < quest->rules.count && !quest->planned; i++) {
        int32_t rule = quest->rules.items[i];
        if (!now_fits(search, rule, false)) continue;
        now_apply(search, rule, false);
        quest->planned = quest->aim != AIM_DEAD_END || space_has(search, search->dead);
        if (quest->planned) ADD(search, &quest->plan, rule);
        now_apply(search, rule, true);
    }
}

static void finish_plan(Search *search, Quest *quest) {
    now_load(search, 0);
    for (int32_t i = 0; i < quest->plan.count; i++) now_apply(search, quest->plan.items[i], false);
    add_last_step(search, quest);
}

/* Each layer holds the states that one step more can reach. */
static void plan_by_layers(Search *search) {
    Diagrams *all = &search->diagrams;
    Relation steps = space_rules(search, AMONG_CHANGES, WAY_FORWARDS);
    int64_t most = (int64_t)all->nodes.lists.count + MOST_NODES_FOR_DISTANCES;
    bool done = false;
    for (Set layer = space_start(search); !done && all->nodes.lists.count < most;) {
        ADD(search, &search->layers, layer);
        done = true;
        for (int32_t i = 0; i < search->quests.count; i++) {
            Quest *quest = &search->quests.items[i];
            Set from = quest->planned ? 0 : set_meet(all, layer, quest->from);
            done &= quest->planned || from || !quest->from;
            if (!from) continue;
            space_pick(search, from);
            walk_back(search, &quest->plan);
            ints_reverse(quest->plan.items, quest->plan.count);
            finish_plan(search, quest);
        }
        if (!done) layer = set_union(all, layer, set_image(all, layer, steps));
    }
}

void paths_plan(Search *search) {
    if (search->findings->reached.states < MOST_STATES_FOR_DISTANCES) plan_by_layers(search);
    for (int32_t i = 0; i < search->quests.count; i++) {
        Quest *quest = &search->quests.items[i];
        if (quest->planned || !quest->from) continue;
        space_pick(search, quest->from);
        search->path.count = quest->plan.count = 0;
        int32_t known = path_from_known(search, now_state(search), &search->path);
        if (known) path_as_found(search, known, &quest->plan);
        for (int32_t j = 0; j < search->path.count; j++) ADD(search, &quest->plan, search->path.items[j]);
        trim_plan(search, quest);
        search->findings->maybe_longer = true;
        finish_plan(search, quest);
    }
}
