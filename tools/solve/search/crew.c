/* Plays acts on every core. Each hand has an engine of its own, and only reads the search. */
#include <stdatomic.h>
#include <unistd.h>

#include "base/clock.h"
#include "search.h"

enum { MOST_TRIALS = 400, NANOSECONDS_A_SHIFT = 100000000 };

bool hand_load(const SolveOptions *options, Hand *hand, Error *error) {
    if (gm_engine_create(NULL, &hand->engine) == GM_OK &&
        options->load(options->context, hand->engine, &hand->game) == GM_OK)
        return true;
    return hand->engine ? FAIL(error, ERROR_DATA, "%s", gm_engine_error(hand->engine)) : FAIL_MEMORY(error);
}

bool crew_hire(Search *search, Error *error) {
    long count = search->options->threads ? search->options->threads : sysconf(_SC_NPROCESSORS_ONLN);
    count = count < 1 ? 1 : count > MAX_WORKERS ? MAX_WORKERS : count;
    for (int32_t i = 0; i < count; i++) {
        if (!ARRAY_PUSH(&search->hands, (Hand){0})) return FAIL_MEMORY(error);
        Hand *hand = &search->hands.items[i];
        if (!hand_load(search->options, hand, error)) return false;
        hand->probe = gmt_coverage_start(hand->engine, hand->game) == GM_OK
                          ? gmt_probe_open(hand->engine, hand->game)
                          : NULL;
        if (!hand->probe) return FAIL_MEMORY(error);
    }
    search->workers = workers_create((int32_t)count, error);
    return search->workers;
}

static void forget_tasks(Search *search) {
    for (int32_t i = 0; i < search->tasks.count; i++) {
        Task *task = &search->tasks.items[i];
        for (int32_t j = 0; j < task->trials.count; j++) gmt_outcome_free(task->trials.items[j].outcome);
        ARRAY_FREE(&task->trials);
    }
    search->tasks.count = 0;
}

void crew_dismiss(Search *search) {
    forget_tasks(search);
    ARRAY_FREE(&search->tasks);
    if (search->workers) workers_destroy(search->workers);
    for (int32_t i = 0; i < search->hands.count; i++) {
        gmt_probe_close(search->hands.items[i].probe);
        gm_engine_destroy(search->hands.items[i].engine);
    }
    ARRAY_FREE(&search->hands);
}

/* As an odometer does. False after the last. */
static bool turn_dice(gmt_dice *dice, const gmt_dice *sides) {
    for (int32_t i = GMT_MOST_DRAWS - 1; i >= 0; i--) {
        if (++dice->faces[i] < sides->faces[i]) return true;
        dice->faces[i] = 0;
    }
    return false;
}

/* One throw of the dice. False if that was the last. */
static bool play_once(const Search *search, gmt_probe *probe, Task *task) {
    Trial trial = {.dice = task->dice};
    trial.outcome = gmt_probe_play(probe, search->states.items[task->state].snapshot,
                                   &search->acts.items[task->act].act, &trial.dice);
    task->failed = !trial.outcome || !ARRAY_PUSH(&task->trials, trial);
    if (task->failed) gmt_outcome_free(trial.outcome);
    bool more = !task->failed && task->rule == NONE && turn_dice(&task->dice, &trial.outcome->sides);
    task->unfinished = more && task->trials.count == MOST_TRIALS;
    return more && !task->unfinished;
}

typedef struct Shift {
    const Search *search;
    atomic_int next;
    int64_t until;
} Shift;

static void work(void *context, int32_t part) {
    Shift *shift = context;
    const Search *search = shift->search;
    for (int32_t index; (index = atomic_fetch_add(&shift->next, 1)) < search->tasks.count;) {
        Task *task = &search->tasks.items[index];
        while (!task->done) {
            task->done = !play_once(search, search->hands.items[part].probe, task);
            if (clock_now() > shift->until) return;
        }
    }
}

void crew_work(Search *search) {
    for (int32_t learnt = 0; learnt < search->tasks.count && !search->refined;) {
        Shift shift = {.search = search, .next = learnt, .until = clock_now() + NANOSECONDS_A_SHIFT};
        int32_t left = search->tasks.count - learnt;
        workers_run(search->workers, work, &shift, left < search->hands.count ? left : search->hands.count);
        for (; learnt < search->tasks.count && search->tasks.items[learnt].done && !search->refined;
             learnt++) {
            Task *task = &search->tasks.items[learnt];
            guard_need(&search->guard, !task->failed);
            search->findings->reached.acts += task->trials.count;
            model_learn(search, task);
        }
        search_poll(&search->guard);
    }
    forget_tasks(search);
}
