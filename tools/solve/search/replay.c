/* Turning a plan into commands that work. In play, timers do not stand still and dice are not loaded, so a
 * step may have to be waited for or tried again. */
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "search.h"

enum { TRIES_A_STEP = 48 };

void replay_free(Search *search) {
    for (int32_t i = 0; i < search->attempts.count; i++)
        if (!search->attempts.items[i].borrowed) gmt_outcome_free(search->attempts.items[i].outcome);
    search->attempts.count = 0;
}

static bool has_clock(const Search *search) {
    return search->variables.items[CLOCK].varies ||
           pool_items(&search->fact_keys, search->variables.items[CLOCK].initial)[1];
}

/* The state at hand as it would be with the clock of another. */
static int32_t with_clock_of(Search *search, int32_t other) {
    const int32_t *facts = pool_items(&search->state_keys, other);
    now_set(search, search->variables.items[CLOCK].initial);
    for (int32_t i = 0; i < facts[-1]; i++)
        if (fact_at(search, facts[i])->variable == CLOCK) now_set(search, facts[i]);
    return now_state(search);
}

/* Whether the state at hand has what a rule leaves. `count` gets how many facts that was judged by. */
static bool shows_effects(const Search *search, int32_t rule, int32_t *count) {
    const int32_t *changes = rule_changes(search, rule);
    *count = 0;
    for (int32_t i = 1; i < changes[-1]; i += 2) {
        const Fact *fact = fact_at(search, changes[i]);
        if (fact->variable == CLOCK || (fact->variable == MODE && !fact->ending && has_clock(search)))
            continue;
        if (search->now.items[fact->variable] != changes[i]) return false;
        ++*count;
    }
    return true;
}

static bool fulfils(Search *search, const Quest *quest, const Attempt *attempt) {
    if (quest->aim == AIM_FAULT)
        return strstr(attempt->outcome->faults, search->slips.items[quest->subject].text);
    now_load(search, attempt->state);
    if (quest->aim == AIM_ENDING) return search->now.items[MODE] == quest->subject;
    if (attempt->step < quest->plan.count || !attempt->planned) return !quest->plan.count;
    (void)with_clock_of(search, search->plan_states.items[quest->plan.count]);
    return space_has(search, search->dead);
}

/* Gives the new attempt, which is at the same step; or NULL if the act is refused. */
static Attempt *try_act(Search *search, int32_t from, const gmt_act *act) {
    Attempt before = search->attempts.items[from];
    guard_need(&search->guard, ARRAY_RESERVE(&search->attempts, search->attempts.count + 1));
    gmt_outcome *outcome = gmt_probe_play(search->hands.items[0].probe, before.outcome->snapshot, act, NULL);
    guard_need(&search->guard, outcome);
    if (outcome->refused) {
        gmt_outcome_free(outcome);
        return NULL;
    }
    Attempt *attempt = &search->attempts.items[search->attempts.count++];
    *attempt = (Attempt){.parent = from, .step = before.step, .cost = before.cost + 1, .outcome = outcome};
    now_load(search, before.state);
    now_become(search, outcome);
    attempt->state = now_state(search);
    return attempt;
}

static void go_on_from(Search *search, const Quest *quest, int32_t from) {
    Attempt before = search->attempts.items[from];
    if (before.outcome->ending) return;
    int32_t rule = before.step < quest->plan.count ? quest->plan.items[before.step] : NONE, count;
    const gmt_act *act = rule == NONE ? NULL : &search->acts.items[search->rules.items[rule].act].act;
    bool waits = act && act->verb == GMT_WAIT;
    if (waits) {
        now_load(search, before.state);
        bool past = shows_effects(search, rule, &count) && count;
        ADD(search, &search->attempts,
            (Attempt){.parent = from,
                      .step = before.step + 1,
                      .cost = before.cost + (past ? 0 : 2),
                      .state = before.state,
                      .outcome = before.outcome,
                      .borrowed = true});
    }
    Attempt *attempt = act ? try_act(search, from, act) : NULL;
    if (attempt && (waits || shows_effects(search, rule, &count))) {
        attempt->step++, attempt->planned = true;
    } else if (attempt) {
        /* It may have come back to somewhere on the plan. */
        int32_t step = before.step;
        while (step >= 0 &&
               with_clock_of(search, search->plan_states.items[step]) != search->plan_states.items[step])
            step--;
        attempt->step = step < 0 ? before.step : step;
        attempt->cost += step < 0 ? TRIES_A_STEP : 0;
    }
    if (has_clock(search) && (attempt = try_act(search, from, &(gmt_act){.verb = GMT_WAIT})) != NULL)
        attempt->cost++;
}

static int32_t find_attempt(Search *search, const Quest *quest) {
    Ints *tries = &search->scratch[0];
    ints_fill(&search->guard, tries, quest->plan.count + 1, 0);
    ADD(search, &search->attempts, (Attempt){.parent = NONE, .outcome = search->opening, .borrowed = true});
    for (int32_t judged = 0;;) {
        for (; judged < search->attempts.count; judged++)
            if (fulfils(search, quest, &search->attempts.items[judged])) return judged;
        Attempt *best = NULL;
        for (Attempt *each = search->attempts.items; each < search->attempts.items + search->attempts.count;
             each++)
            if (!each->tried && tries->items[each->step] < TRIES_A_STEP &&
                (!best || each->step > best->step || (each->step == best->step && each->cost < best->cost)))
                best = each;
        if (!best || search->attempts.count > 4 * (quest->plan.count + 4 * TRIES_A_STEP)) return NONE;
        best->tried = true;
        tries->items[best->step]++;
        go_on_from(search, quest, (int32_t)(best - search->attempts.items));
        search_poll(&search->guard);
    }
}

void replay_chain(Search *search, int32_t attempt, Ints *chain) {
    int32_t count = 0;
    for (int32_t at = attempt; at != NONE; at = search->attempts.items[at].parent) count++;
    ints_fill(&search->guard, chain, count, 0);
    for (; attempt != NONE; attempt = search->attempts.items[attempt].parent) chain->items[--count] = attempt;
}

static bool read_wait(const char *line, Number *seconds) {
    if (strncmp(line, "wait ", strlen("wait ")) != 0) return false;
    line += strlen("wait ");
    return number_read(&line, seconds);
}

static int64_t ticks_in(Number seconds) {
    return (seconds * 60 + NUMBER_ONE / 2) / NUMBER_ONE;
}

/* With `merge`, waits that follow each other become one. */
static Walkthrough spell(Search *search, int32_t attempt, bool merge) {
    Ints *chain = &search->scratch[0];
    Arena *arena = &search->findings->arena;
    replay_chain(search, attempt, chain);
    buffer_cut(&search->text, 0);
    for (int32_t i = 0; i < chain->count; i++)
        if (!i || !search->attempts.items[chain->items[i]].borrowed)
            buffer_add(&search->text, search->attempts.items[chain->items[i]].outcome->commands);
    size_t lines = 1;
    for (const char *at = buffer_text(&search->text); *at; at++) lines += *at == '\n';
    const char **commands = arena_alloc(arena, lines, sizeof *commands);
    guard_need(&search->guard, commands && !search->text.failed);
    int32_t count = 0;
    for (const char *at = buffer_text(&search->text); *at; at += strcspn(at, "\n") + 1) {
        Number before, more;
        if (merge && count && read_wait(commands[count - 1], &before) && read_wait(at, &more)) {
            char line[64];
            Digits digits = number_digits(((ticks_in(before) + ticks_in(more)) * NUMBER_ONE + 30) / 60);
            int length = snprintf(line, sizeof line, "wait %s", digits.text);
            commands[count - 1] = search_keep(search, arena, line, (size_t)length);
        } else {
            commands[count++] = search_keep(search, arena, at, strcspn(at, "\n"));
        }
    }
    return (Walkthrough){commands, count};
}

/* Whether a freshly loaded game comes to that very world by them. */
static bool holds_up(const Search *search, Walkthrough walk, uint64_t expected) {
    Hand hand = {0};
    uint64_t hash = 0;
    bool ok = hand_load(search->options, &hand, &(Error){0});
    for (int32_t i = -1; ok && i < walk.count; i++) {
        int32_t done = 0;
        for (const char *line = i < 0 ? "" : walk.commands[i]; ok && !done; line = NULL)
            ok = gm_game_command(hand.engine, hand.game, line, &done) == GM_OK;
    }
    ok = ok && gm_game_hash(hand.engine, hand.game, &hash) == GM_OK;
    gm_engine_destroy(hand.engine);
    return ok && hash == expected;
}

int32_t replay(Search *search, const Quest *quest, Walkthrough *walk) {
    replay_free(search);
    now_load(search, 0);
    ints_fill(&search->guard, &search->plan_states, quest->plan.count + 1, 0);
    for (int32_t i = 0; i < quest->plan.count; i++) {
        now_apply(search, quest->plan.items[i], false);
        search->plan_states.items[i + 1] = now_state(search);
    }
    int32_t attempt = find_attempt(search, quest);
    for (int32_t merge = 1; attempt != NONE && merge >= 0; merge--) {
        *walk = spell(search, attempt, merge);
        if (holds_up(search, *walk, search->attempts.items[attempt].outcome->hash)) return attempt;
    }
    return NONE;
}
