/* Finding states in which some act is not known yet. The diagrams would find them all, but slowly, one step
 * of the story at a time; so most are found by looking at what each act comes to, and by roaming. */
#include "base/hash.h"
#include "search.h"

enum { MOST_TASKS = 256, FIRST_QUOTA = 2000, ROAMS = 2 };

/* Sets tasks for the unknown acts of a state. One that has a task already may turn out to need no other, so
 * it is left out, and this gives false. */
static bool set_tasks(Search *search, int32_t state, int32_t batch) {
    bool all = true;
    now_load(search, state);
    now_list_offers(search);
    for (int32_t i = 0; i < search->offers.count; i++) {
        int32_t act = search->offers.items[i];
        if (now_rule(search, act) != NONE) continue;
        if (search->acts.items[act].batch == batch) {
            all = false;
            continue;
        }
        search->acts.items[act].batch = batch;
        ADD(search, &search->tasks, (Task){.state = state, .act = act, .rule = NONE});
    }
    return all;
}

/* Tries the unknown acts of so many of the states that have newly been played. */
static void look_at_fresh(Search *search, int32_t quota) {
    enum { MOST_PUT_OFF = 8 };
    Ints *fresh = &search->fresh;
    while (search->first_fresh < fresh->count && quota > 0 && !search->refined) {
        int32_t batch = ++search->visits, end = search->first_fresh, put_off[MOST_PUT_OFF], count = 0;
        for (; end < fresh->count && search->tasks.count < MOST_TASKS && count < MOST_PUT_OFF; end++) {
            if (!set_tasks(search, fresh->items[end], batch)) put_off[count++] = fresh->items[end];
            guard_beat(&search->guard);
        }
        quota -= end - count - search->first_fresh;
        for (search->first_fresh = end; count;) fresh->items[--search->first_fresh] = put_off[--count];
        crew_work(search);
    }
}

/* `paths` has a state, a count and that many rules for each. They are all played, a step of each at a time.
 */
static void play_paths(Search *search, Ints *paths) {
    for (bool going = true; going && !search->refined;) {
        int32_t batch = ++search->visits;
        going = false;
        for (int32_t at = 0; at < paths->count; at += 2 + paths->items[at + 1]) {
            int32_t *path = paths->items + at;
            for (int32_t i = 2; i < 2 + path[1] && *path != NONE; i++) {
                int32_t rule = path[i] < NONE ? -2 - path[i] : path[i];
                if (rule == NONE) continue;
                now_load(search, *path);
                now_apply(search, rule, false);
                int32_t next = now_state(search);
                State *state = &search->states.items[next];
                if (state->snapshot) {
                    *path = next, path[i] = NONE;
                    continue;
                }
                /* One that has been tried is marked, so that a path that went astray is given up. */
                if (path[i] < NONE) *path = NONE;
                if (path[i] < NONE) break;
                if (state->batch != batch) {
                    const Rule *known = &search->rules.items[rule];
                    ADD(search, &search->tasks,
                        (Task){.state = *path, .act = known->act, .rule = rule, .dice = known->dice});
                }
                state->batch = batch, path[i] = -2 - rule, going = true;
                break;
            }
        }
        crew_work(search);
    }
}

/* Of the rules that change the state at hand and do not end the game, one that has been used least. */
static int32_t least_used(Search *search, uint64_t luck, bool *unknown) {
    int32_t best = NONE;
    uint64_t least = UINT64_MAX;
    now_list_offers(search);
    *unknown = false;
    for (int32_t i = 0; i < search->offers.count; i++) {
        int32_t rule = now_rule(search, search->offers.items[i]);
        *unknown |= rule == NONE;
        for (; rule != NONE; rule = search->rules.items[rule].next) {
            uint64_t rank =
                (uint64_t)search->rules.items[rule].uses << 16 | (hash_word(luck, (uint64_t)rule) & 0xffff);
            if (rank < least && rule_changes(search, rule)[-1] &&
                !fact_at(search, rule_mode(search, rule))->ending)
                best = rule, least = rank;
        }
    }
    return best;
}

/* Wanders by the rules alone, and plays on the engine only to get to where something is unknown. */
static void roam(Search *search, uint64_t seed) {
    Ints *path = &search->paths, *trail = &search->path; /* The states along it. */
    int32_t state = 0, tried = 0, lessons = 0;
    for (int32_t i = 0; i < search->rules.count; i++) search->rules.items[i].uses = 0;
    for (int32_t idle = 0; idle < 100 + 8 * tried && lessons < FIRST_QUOTA && !search->refined; idle++) {
        if (search->states.items[state].snapshot) {
            ints_fill(&search->guard, path, 2, state);
            trail->count = 0;
        }
        bool unknown;
        now_load(search, state);
        int32_t rule = least_used(search, seed = hash_word(seed, 1), &unknown);
        if (unknown) {
            path->items[1] = path->count - 2;
            play_paths(search, path);
            if (search->refined || !search->states.items[state].snapshot) return;
            (void)set_tasks(search, state, ++search->visits);
            crew_work(search);
            idle = 0, lessons++;
            continue;
        }
        if (rule == NONE) return;
        tried += !search->rules.items[rule].uses++;
        now_apply(search, rule, false);
        state = now_state(search);
        int32_t place = search->states.items[state].place;
        if (place < trail->count && trail->items[place] == state) {
            trail->count = place + 1, path->count = place + 3;
        } else {
            search->states.items[state].place = trail->count;
            ADD(search, trail, state), ADD(search, path, rule);
        }
        if (idle % 64 == 0) search_poll(&search->guard);
    }
}

/* False if there is nothing more to learn. */
static bool learn_from_samples(Search *search) {
    Ints *samples = &search->samples, *paths = &search->paths;
    int32_t known = search->rules.count;
    samples->count = paths->count = 0;
    space_span(search, samples);
    for (int32_t i = 0; i < samples->count; i++) {
        int32_t at = paths->count;
        ADD(search, paths, 0), ADD(search, paths, 0);
        int32_t start = path_from_known(search, samples->items[i], paths);
        paths->items[at] = start, paths->items[at + 1] = paths->count - at - 2;
    }
    play_paths(search, paths);
    for (int32_t i = 0; i < samples->count && !search->refined; i++)
        if (search->states.items[samples->items[i]].snapshot) ADD(search, &search->fresh, samples->items[i]);
    look_at_fresh(search, search->fresh.count - search->first_fresh);
    return search->refined || search->rules.count > known;
}

void explore(Search *search) {
    for (bool more = true; more;) {
        model_begin(search);
        for (uint64_t i = 0; i < ROAMS && !search->refined; i++) {
            look_at_fresh(search, FIRST_QUOTA);
            roam(search, i);
        }
        for (int32_t quota = FIRST_QUOTA; more && !search->refined;
             quota += quota < INT32_MAX / 2 ? quota / 2 : 0) {
            look_at_fresh(search, quota);
            if (!search->refined) more = learn_from_samples(search);
        }
    }
}
