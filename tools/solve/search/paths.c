/* Ways to states. They are found backwards: whatever leads to a reached state from another is on some way. */
#include "search.h"

/* Exact distances are given up once they have taken so many nodes. */
enum { MOST_NODES_FOR_DISTANCES = 1000000 };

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

static void reverse(int32_t *items, int32_t count) {
    for (int32_t i = 0; i < count / 2; i++) {
        int32_t kept = items[i];
        items[i] = items[count - 1 - i];
        items[count - 1 - i] = kept;
    }
}

void path_as_found(Search *search, int32_t rule, Ints *rules) {
    rules->count = 0;
    ADD(search, rules, rule);
    for (int32_t state = search->rules.items[rule].witness; state; state = search->states.items[state].parent)
        ADD(search, rules, search->states.items[state].rule);
    reverse(rules->items, rules->count);
}

/* Goes back from a state of a layer, by the least free travel and one other step, to the layer before; or in
 * the first, to the start. The rules are added last first. */
static int32_t step_back(Search *search, int32_t state, int32_t layer, bool free_travel, Ints *rules) {
    begin_queue(search, state);
    for (int32_t row = 0; row < search->queue.count; row += ROW) {
        int32_t before = search->queue.items[row] || layer ? NONE : 0, by = NONE, end;
        now_load(search, search->queue.items[row]);
        for (int32_t i = movers_here(search, &end); i < end && before == NONE; i += 2) {
            int32_t rule = search->movers.items[i + 1];
            if (free_travel && search->rules.items[rule].travel)
                enqueue(search, state_before(search, rule, search->layers.items[layer]), row, rule);
            else if (layer)
                before = state_before(search, by = rule, search->layers.items[layer - 1]);
        }
        if (before == NONE) continue;
        int32_t first = rules->count;
        add_rules_from(search, row, rules);
        reverse(rules->items + first, rules->count - first);
        if (layer) ADD(search, rules, by);
        return before;
    }
    return NONE;
}

static void plan(Search *search, Quest *quest, Set from, bool free_travel) {
    space_pick(search, from);
    int32_t state = now_state(search);
    quest->plan.count = 0;
    for (int32_t i = 0; i < quest->rules.count && !quest->plan.count; i++) {
        int32_t rule = quest->rules.items[i];
        if (!now_fits(search, rule, false)) continue;
        now_apply(search, rule, false);
        if (quest->aim != AIM_DEAD_END || space_has(search, search->dead)) ADD(search, &quest->plan, rule);
        now_apply(search, rule, true);
    }
    for (int32_t layer = search->layers.count - 1; layer >= 0 && state != NONE; layer--)
        state = step_back(search, state, layer, free_travel, &quest->plan);
    reverse(quest->plan.items, quest->plan.count);
    quest->planned = true;
}

/* Each layer holds the states that are one step further from the start. False if it gave up. */
static bool plan_by_layers(Search *search, bool free_travel) {
    Diagrams *all = &search->diagrams;
    Relation steps = space_rules(search, free_travel ? AMONG_DEEDS : AMONG_ALL, WAY_FORWARDS);
    Relation travel = free_travel ? space_rules(search, AMONG_TRAVEL, WAY_FORWARDS) : 0;
    int64_t most = (int64_t)all->nodes.lists.count + MOST_NODES_FOR_DISTANCES;
    search->layers.count = 0;
    for (Set layer = space_start(search), seen = 0; layer; layer = set_image(all, layer, steps)) {
        layer = set_minus(all, set_closure(all, layer, travel, EVERYWHERE), seen);
        seen = set_union(all, seen, layer);
        ADD(search, &search->layers, layer);
        bool done = true;
        for (int32_t i = 0; i < search->quests.count; i++) {
            Quest *quest = &search->quests.items[i];
            Set from = quest->planned ? 0 : set_meet(all, layer, quest->from);
            if (from) plan(search, quest, from, free_travel);
            search->findings->travel_uncounted |= from && free_travel;
            done &= quest->planned || !quest->from;
        }
        if (done) break;
        if (!free_travel && all->nodes.lists.count > most) return false;
    }
    return true;
}

void paths_plan(Search *search) {
    if (!plan_by_layers(search, false)) (void)plan_by_layers(search, true);
}
