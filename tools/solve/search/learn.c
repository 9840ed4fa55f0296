/* Making rules of what acts come to on the engine. */
#include <string.h>

#include "base/hash.h"
#include "search.h"

static void note_lines(Search *search, const gmt_outcome *outcome, int32_t rule) {
    for (const char *at = outcome->doubts; *at; at += strcspn(at, "\n") + 1)
        search_doubt(search, at, strcspn(at, "\n"));
    for (const char *at = outcome->faults; *at; at += strcspn(at, "\n") + 1) {
        const char *gap = strstr(at, ": ");
        size_t length = strcspn(at, "\n"),
               place = gap && (size_t)(gap - at) < length ? (size_t)(gap - at) + 1 : length;
        int32_t i = 0;
        while (i < search->slips.count && strncmp(search->slips.items[i].text, at, place) != 0) i++;
        if (i == search->slips.count) {
            const char *text = search_keep(search, &search->arena, at, place);
            ADD(search, &search->slips, (Slip){.text = text, .opening = rule == NONE});
        }
        if (rule != NONE) ADD(search, &search->slips.items[i].rules, rule);
    }
}

static void refine(Search *search, const gmt_outcome *outcome) {
    for (int32_t i = 0; i < outcome->rough_count; i++) {
        for (int32_t j = 0; j < search->hands.count; j++)
            gmt_probe_refine(search->hands.items[j].probe, outcome->rough[i]);
        search->refined = true;
    }
}

static void keep_snapshot(Search *search, int32_t state, const gmt_outcome *outcome, int32_t parent,
                          int32_t rule) {
    if (search->states.items[state].snapshot || outcome->ending) return;
    size_t length = strlen(outcome->snapshot);
    const char *snapshot = search_keep(search, &search->arena, outcome->snapshot, length);
    search->guard.bytes += (int64_t)length, search->snapshot_bytes += (int64_t)length;
    State *kept = &search->states.items[state];
    kept->snapshot = snapshot, kept->parent = parent, kept->rule = rule;
    ADD(search, &search->fresh, state);
}

static int32_t state_after(Search *search, int32_t state, const gmt_outcome *outcome) {
    now_load(search, state);
    if (!outcome->refused) now_become(search, outcome);
    return now_state(search);
}

/* Lists pairs of facts. The state at hand is left as the first. */
static int32_t changes_between(Search *search, int32_t before, int32_t after) {
    Ints *changed = &search->scratch[0], *pairs = &search->rows;
    changed->count = pairs->count = 0;
    now_load(search, after);
    for (int32_t side = 0; side < 2; side++) {
        const int32_t *facts = pool_items(&search->state_keys, side ? after : before);
        for (int32_t i = 0; i < facts[-1]; i++) {
            int32_t variable = fact_at(search, facts[i])->variable;
            ADD(search, changed, variable), ADD(search, changed, search->now.items[variable]);
        }
    }
    ints_sort(changed->items, changed->count / 2, 2);
    now_load(search, before);
    for (int32_t i = 0; i < changed->count; i += 2) {
        int32_t from = search->now.items[changed->items[i]], to = changed->items[i + 1];
        if (from == to || (i && changed->items[i - 2] == changed->items[i])) continue;
        search->variables.items[changed->items[i]].varies = true;
        ADD(search, pairs, from), ADD(search, pairs, to);
    }
    return pool_add(&search->guard, &search->lists, pairs->items, pairs->count);
}

static Rule rule_of(Search *search, const Task *task, const Trial *trial, int32_t after, Ints *reads) {
    const gmt_outcome *outcome = trial->outcome;
    Rule rule = {.act = task->act,
                 .dice = trial->dice,
                 .changes = changes_between(search, task->state, after),
                 .next = NONE,
                 .witness = task->state,
                 .doubtful = *outcome->doubts || task->unfinished,
                 .free = true};
    const gmt_act *act = &search->acts.items[task->act].act;
    const int32_t *changes = pool_items(&search->lists, rule.changes);
    bool aimless = outcome->own.id && (act->verb == GMT_WALK || act->verb == GMT_SKIRT);
    rule.sensor = outcome->sensor.id;
    if (outcome->own.id || !rule.sensor)
        rule.own =
            hash_word(outcome->own.id ? outcome->own.id : act->verb, aimless ? 0 : act->target + act->item);
    rule.deed = rule.sensor ? rule.sensor + rule.own : rule.own;
    for (int32_t i = 0; i < changes[-1]; i += 2) {
        int32_t variable = fact_at(search, changes[i])->variable;
        ADD(search, reads, variable);
        rule.free &= variable < CLOCK;
        if (variable >= FIXED_VARIABLES) rule.deed = hash_word(rule.deed, (uint64_t)variable);
    }
    for (int32_t i = 0; i < outcome->read_count; i++) {
        int32_t variable = variable_for(search, outcome->reads[i], 0);
        ADD(search, reads, variable);
    }
    return rule;
}

static void learn_rules(Search *search, const Task *task) {
    Ints *reads = &search->scratch[1];
    int32_t first = search->rules.count, kept = 0;
    reads->count = 0;
    for (int32_t i = 0; i < task->trials.count; i++) {
        const gmt_outcome *outcome = task->trials.items[i].outcome;
        int32_t after = state_after(search, task->state, outcome);
        Rule rule = rule_of(search, task, &task->trials.items[i], after, reads);
        if (i + 1 < task->trials.count) rule.next = first + i + 1;
        ADD(search, &search->rules, rule);
        note_lines(search, outcome, first + i);
        keep_snapshot(search, after, outcome, task->state, first + i);
    }
    ints_sort(reads->items, reads->count, 1);
    for (int32_t i = 0; i < reads->count; i++)
        if (!kept || reads->items[kept - 1] != reads->items[i]) reads->items[kept++] = reads->items[i];
    int32_t read_set = pool_add(&search->guard, &search->lists, reads->items, kept);
    Act *act = &search->acts.items[task->act];
    ARRAY_REMOVE(&act->read_sets, read_set);
    ADD(search, &act->read_sets, read_set);
    ADD(search, &act->rules, first);
    spell_cube(search, task->act, read_set);
    int32_t needs = pool_add(&search->guard, &search->cubes, search->key.items, search->key.count);
    ADD(search, &search->cube_rules, first);
    for (; first < search->rules.count; first++) search->rules.items[first].needs = needs;
    search->spanned = false;
}

/* Each time that a known act is played again, its rule is put to the test. */
static void check_rule(Search *search, const Task *task, const gmt_outcome *outcome, int32_t rule) {
    int32_t after = state_after(search, task->state, outcome);
    now_load(search, task->state);
    now_apply(search, rule, false);
    if (now_state(search) == after) {
        keep_snapshot(search, after, outcome, task->state, rule);
        return;
    }
    search->rules.items[rule].doubtful = true;
    buffer_cut(&search->text, 0);
    buffer_format(
        &search->text,
        "what \"%.*s\" does on \"%s\" depends on something that the search leaves out, such as timing",
        (int)strcspn(outcome->commands, "\n"), outcome->commands, outcome->page);
    search_doubt(search, buffer_text(&search->text), strlen(buffer_text(&search->text)));
}

void model_learn(Search *search, const Task *task) {
    for (int32_t i = 0; i < task->trials.count; i++) refine(search, task->trials.items[i].outcome);
    if (search->refined) return;
    now_load(search, task->state);
    int32_t rule = task->rule == NONE ? now_rule(search, task->act) : task->rule;
    static const char many[] = "some act draws too many random numbers for every outcome to be tried";
    if (task->unfinished) search_doubt(search, many, sizeof many - 1);
    if (rule == NONE) learn_rules(search, task);
    for (int32_t i = 0; i < task->trials.count && rule != NONE; i++, rule = search->rules.items[rule].next)
        check_rule(search, task, task->trials.items[i].outcome, rule);
}

void model_free(Search *search) {
    Pool *pools[] = {&search->variable_keys, &search->fact_keys, &search->act_keys,
                     &search->cubes,         &search->lists,     &search->state_keys};
    for (int32_t i = 0; i < COUNT_OF(pools); i++) pool_free(&search->guard, pools[i]);
    for (int32_t i = 0; i < search->acts.count; i++)
        ARRAY_FREE(&search->acts.items[i].read_sets), ARRAY_FREE(&search->acts.items[i].rules);
    for (int32_t i = 0; i < search->slips.count; i++) ARRAY_FREE(&search->slips.items[i].rules);
    Ints *lists[] = {&search->cube_rules, &search->holders, &search->fresh, &search->now, &search->differs};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) ARRAY_FREE(lists[i]);
    ARRAY_FREE(&search->variables);
    ARRAY_FREE(&search->facts);
    ARRAY_FREE(&search->things);
    ARRAY_FREE(&search->acts);
    ARRAY_FREE(&search->rules);
    ARRAY_FREE(&search->states);
    ARRAY_FREE(&search->slips);
    ARRAY_FREE(&search->doubts);
    arena_free(&search->arena);
    gmt_outcome_free(search->opening);
    search->opening = NULL;
    search->guard.bytes -= search->snapshot_bytes;
    search->snapshot_bytes = search->first_fresh = search->reached = 0;
}

void model_begin(Search *search) {
    do {
        model_free(search);
        search->refined = search->spanned = false;
        search->opening = gmt_probe_play(search->hands.items[0].probe, NULL, NULL, NULL);
        guard_need(&search->guard, search->opening);
        refine(search, search->opening);
    } while (search->refined);
    const gmt_outcome *opening = search->opening;
    for (uint64_t key = GMT_MODE; key <= GMT_CLOCK; key++) {
        uint64_t value = 0;
        for (int32_t i = 0; i < opening->fact_count; i++)
            if (opening->facts[i].variable == key) value = opening->facts[i].value;
        (void)variable_for(search, key, value);
    }
    for (int32_t i = 0; i < opening->fact_count; i++)
        (void)variable_for(search, opening->facts[i].variable, opening->facts[i].value);
    tell_facts(search, opening);
    keep_snapshot(search, now_state(search), opening, NONE, NONE);
    note_lines(search, opening, NONE);
    search->doubts_everywhere = *opening->doubts;
}
