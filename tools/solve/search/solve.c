/* The course of a search, and its limits. */
#include <string.h>

#include "base/clock.h"
#include "search.h"

enum { NANOSECONDS_BETWEEN_NEWS = 100000000, MOST_DOUBTS = 20 };

/* Learning stops at this share of a limit, so that there is room to make something of what it has found. */
#define LEARNING_SHARE 0.8

const char *search_keep(Search *search, Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    guard_need(&search->guard, copy);
    return memcpy(copy, text, length);
}

void search_doubt(Search *search, const char *text, size_t length) {
    if (search->doubts.count == MOST_DOUBTS) return;
    for (int32_t i = 0; i < search->doubts.count; i++)
        if (strncmp(search->doubts.items[i], text, length) == 0 && !search->doubts.items[i][length]) return;
    const char *kept = search_keep(search, &search->arena, text, length);
    ADD(search, &search->doubts, kept);
}

static void measure(Search *search, int64_t now) {
    SolveProgress *progress = &search->findings->reached;
    progress->seconds = (double)(now - search->began) / 1e9;
    if (search->guard.bytes > progress->bytes) progress->bytes = search->guard.bytes;
    if (!search->spanned && search->fresh.count > progress->states) progress->states = search->fresh.count;
}

void search_poll(Guard *guard) {
    Search *search = (Search *)guard;
    const SolveOptions *options = search->options;
    Findings *findings = search->findings;
    int64_t now = clock_now();
    CutOff cut = CUT_NOT;
    measure(search, now);
    if (options->seconds > 0 && findings->reached.seconds > options->seconds * search->share)
        cut = CUT_BY_TIME;
    if (options->bytes && (double)guard->bytes > (double)options->bytes * search->share) cut = CUT_BY_MEMORY;
    if (options->progress && now - search->told > NANOSECONDS_BETWEEN_NEWS) {
        search->told = now;
        findings->reached.endings = 0;
        for (int32_t i = 0; i < search->facts.count; i++)
            findings->reached.endings += fact_at(search, i)->ending != NULL;
        if (!options->progress(options->context, &findings->reached)) cut = CUT_BY_CANCEL;
    }
    if (!cut || search->share == 0) return;
    if (!findings->cut_off || cut == CUT_BY_CANCEL) findings->cut_off = cut;
    longjmp(*guard->escape, 1);
}

/* False if it was left by a jump. */
static bool run_phase(Search *search, void (*phase)(Search *search), double share) {
    jmp_buf escape;
    search->guard.escape = &escape;
    search->share = share;
    if (setjmp(escape)) {
        search->guard.escape = NULL;
        return false;
    }
    phase(search);
    search->guard.escape = NULL;
    return true;
}

static void search_free(Search *search) {
    replay_free(search);
    model_free(search);
    crew_dismiss(search);
    diagrams_free(&search->diagrams);
    gmt_coverage_free(search->coverage);
    pool_free(&search->guard, &search->steps);
    pool_free(&search->guard, &search->needs);
    for (int32_t i = 0; i < search->quests.count; i++) {
        ARRAY_FREE(&search->quests.items[i].rules);
        ARRAY_FREE(&search->quests.items[i].plan);
    }
    Ints *lists[] = {&search->offers, &search->levels, &search->movers, &search->layers, &search->plan_states,
                     &search->key,    &search->rows,   &search->chains, &search->vector, &search->queue,
                     &search->path,   &search->paths,  &search->samples};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) ARRAY_FREE(lists[i]);
    for (int32_t i = 0; i < COUNT_OF(search->scratch); i++) ARRAY_FREE(&search->scratch[i]);
    ARRAY_FREE(&search->quests);
    ARRAY_FREE(&search->attempts);
    buffer_free(&search->text);
}

static void begin_again_if_refined(Search *search) {
    if (search->refined) model_begin(search);
}

static bool run_phases(Search *search) {
    (void)run_phase(search, explore, LEARNING_SHARE);
    (void)run_phase(search, begin_again_if_refined, 0);
    if (!search->guard.starved && search->findings->cut_off != CUT_BY_CANCEL)
        (void)run_phase(search, verdict_seek, 1);
    return !search->guard.starved && run_phase(search, verdict_give, 0);
}

bool solve(const SolveOptions *options, Findings *findings, Error *error) {
    Search search = {
        .guard.poll = search_poll, .options = options, .findings = findings, .began = clock_now()};
    search.diagrams.guard = &search.guard;
    search.told = search.began;
    bool ok = crew_hire(&search, error) && (run_phases(&search) || FAIL_MEMORY(error));
    measure(&search, clock_now());
    findings->reached.endings = findings->endings.count;
    search_free(&search);
    return ok;
}

void findings_free(Findings *findings) {
    arena_free(&findings->arena);
    ARRAY_FREE(&findings->endings);
    ARRAY_FREE(&findings->dead_ends);
    ARRAY_FREE(&findings->faults);
    ARRAY_FREE(&findings->unreached);
    ARRAY_FREE(&findings->steps);
    ARRAY_FREE(&findings->links);
    ARRAY_FREE(&findings->doubts);
    *findings = (Findings){0};
}
