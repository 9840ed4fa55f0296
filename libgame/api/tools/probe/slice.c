#include "api/tools/probe/slice.h"

#include <string.h>

#include "model/interface_def.h"
#include "world/fields.h"

#define SHOWY_WORDS                                                                                          \
    "say face animate play loop pause resume silence fade seek preload menu pan shake transition fill draw"

bool word_is_among(const char *word, const char *words) {
    size_t length = strcspn(word, " ");
    for (size_t each; (each = strcspn(words, " ")) != 0; words += each + (words[each] != 0))
        if (each == length && strncmp(word, words, length) == 0) return true;
    return false;
}

static bool has(const Table *table, const char *name) {
    return table_get(table, name) != NONE;
}

static void add(Slice *slice, Table *table, const char *name) {
    if (has(table, name)) return;
    slice->failed |= !table_set(table, name, 0);
    slice->changed = true;
}

static void mark(Slice *slice, bool *flag) {
    slice->changed |= !*flag;
    *flag = true;
}

static void want(Slice *slice, Sliced *sliced, const Expr *expr) {
    if (expr->type == EXPR_LOCAL) mark(slice, &sliced->locals[expr->index]);
    if (expr->type == EXPR_MEMBER) add(slice, &slice->members, expr->name);
    if (expr->type == EXPR_MESSAGE) add(slice, &slice->keys, expr->name);
    if (expr->type == EXPR_TEXT) add(slice, &slice->members, "title");
    if (expr->type == EXPR_CALL) add(slice, &slice->results, expr->name);
    slice->lists_holdings |= expr->type == EXPR_CALL && word_is_among(expr->name, "contents near");
    for (const Expr *child = expr->first; child; child = child->next) {
        slice->lists_holdings |= expr->type == EXPR_COMPARE && child->type == EXPR_NAME &&
                                 (child->joint == JOINT_IN || child->joint == JOINT_NOT_IN);
        want(slice, sliced, child);
    }
}

static bool calls(const Expr *expr, const Table *functions) {
    bool found = expr->type == EXPR_CALL && has(functions, expr->name);
    for (const Expr *child = expr->first; child && !found; child = child->next)
        found = calls(child, functions);
    return found;
}

static bool may_fault(const Expr *expr) {
    bool divides = expr->type == EXPR_DIVIDE || expr->type == EXPR_REMAINDER;
    const Expr *by = divides ? expr->first->next : NULL;
    bool risky =
        expr->type == EXPR_INDEX || (by && !(by->type == EXPR_CONSTANT && value_as_number(by->value))) ||
        (expr->type == EXPR_MEMBER && expr->first->type != EXPR_ROLE && expr->first->type != EXPR_NAME);
    for (const Expr *child = expr->first; child && !risky; child = child->next) risky = may_fault(child);
    return risky;
}

/* It must be worked out rightly even if nothing needs its value. */
static bool stirs(const Slice *slice, const Expr *expr) {
    return may_fault(expr) || calls(expr, &slice->live_functions);
}

static bool is_effect(const Slice *slice, const Instr *instr) {
    for (const Expr *expr = instr->first; expr; expr = expr->next)
        if (calls(expr, &slice->effective_functions)) return true;
    const Expr *first = instr->first;
    if (first && instr->op == OP_ASSIGN && first->type == EXPR_MEMBER)
        return slice_wants(slice, first->name) || word_is_among(first->name, STRUCTURE) ||
               (slice->shaped_images && first->index == FIELD_IMAGE);
    if (first && instr_is(instr, "send"))
        return first->type != EXPR_CONSTANT || has(&slice->effective_messages, value_as_text(first->value));
    return instr->op == OP_CHOOSE || (instr->op == OP_WORD && !instr_is(instr, SHOWY_WORDS " wait"));
}

static bool has_parts(const Routine *routine) {
    for (int32_t i = 0; i < routine->length; i++)
        if (routine->code[i].op == OP_PART) return true;
    return false;
}

static bool is_seed(const Slice *slice, const Sliced *sliced, const Instr *instr) {
    const Routine *routine = sliced->routine;
    bool function = routine->type == ROUTINE_FUNCTION;
    if (instr->op == OP_ASSIGN)
        return instr->first->type == EXPR_LOCAL && sliced->locals[instr->first->index];
    if (instr->op == OP_CALL) return instr->result != NONE && sliced->locals[instr->result];
    if (instr->op == OP_RETURN) return function && has(&slice->results, routine->name);
    if (instr->op == OP_EACH) return sliced->locals[instr->result];
    if (instr->op == OP_NEXT) return sliced->locals[instr->first->index];
    if (instr->op == OP_STOP) return function || has_parts(routine);
    if (instr->op == OP_PART) return sliced->any_live;
    if (instr_is(instr, "wait")) return sliced->effective;
    return instr_is(instr, "send");
}

static void want_operands(Slice *slice, Sliced *sliced, const Instr *instr) {
    bool effect = is_effect(slice, instr), showy = instr_is(instr, SHOWY_WORDS);
    const Expr *expr = instr->first;
    if (instr->op == OP_NEXT) {
        mark(slice, &sliced->locals[instr->result]);
        mark(slice, &sliced->locals[instr->result + 1]);
        return;
    }
    if (instr->op == OP_EACH) slice->lists_holdings |= expr->type == EXPR_NAME || expr->type == EXPR_ROLE;
    if (instr->op == OP_CALL && expr->index == NONE &&
        !(instr->result != NONE && sliced->locals[instr->result])) {
        expr = expr->first;
    } else if (instr->op == OP_ASSIGN) {
        bool kept = effect || is_seed(slice, sliced, instr);
        if (expr->type == EXPR_MEMBER) want(slice, sliced, expr->first);
        if (kept && instr->combines) want(slice, sliced, expr);
        expr = expr->next, showy = !kept;
    }
    for (; expr; expr = expr->next) {
        bool read_out = expr->purpose == FOR_PHRASE && !instr_is(instr, "end");
        if (expr->purpose == FOR_PARAMS) {
            for (const Expr *name = expr->first; name; name = name->next->next)
                if (has(&slice->keys, value_as_text(name->value)) || stirs(slice, name->next))
                    want(slice, sliced, name->next);
        } else if (!(read_out || (showy && expr->purpose != FOR_OBJECT)) || stirs(slice, expr)) {
            want(slice, sliced, expr);
        }
    }
    for (const Option *option = instr->options; option; option = option->next) {
        if (option->condition) want(slice, sliced, option->condition);
        if (stirs(slice, option->text)) want(slice, sliced, option->text);
    }
}

enum { UNKNOWN = -1 };

/* Marks one branch whose two ways lead to different live instructions, if there is one. `next` has room for
 * the end too. */
static bool mark_branch(Slice *slice, Sliced *sliced, int32_t *next) {
    const Routine *routine = sliced->routine;
    int32_t end = routine->length;
    for (int32_t i = 0; i <= end; i++) next[i] = i == end || sliced->live[i] ? i : UNKNOWN;
    for (bool again = true; again;) {
        again = false;
        for (int32_t i = end - 1; i >= 0; i--) {
            const Instr *instr = &routine->code[i];
            if (sliced->live[i]) continue;
            bool leaves = instr->op == OP_RETURN || instr->op == OP_STOP || instr->op == OP_PART_END;
            int32_t on = leaves ? end : next[instr->op == OP_JUMP ? instr->jump : i + 1];
            int32_t other = instr->op == OP_UNLESS || instr->op == OP_NEXT ? next[instr->jump] : UNKNOWN;
            if (on != UNKNOWN && other != UNKNOWN && on != other) {
                mark(slice, &sliced->live[i]);
                return true;
            }
            if (on == UNKNOWN) on = other;
            again |= next[i] != on;
            next[i] = on;
        }
    }
    return false;
}

static void refine(Slice *slice, Sliced *sliced, int32_t *room) {
    const Routine *routine = sliced->routine;
    bool function = routine->type == ROUTINE_FUNCTION;
    for (int32_t i = routine->length - 1; i >= 0; i--) {
        const Instr *instr = &routine->code[i];
        bool effect = is_effect(slice, instr), live = effect || is_seed(slice, sliced, instr);
        /* A word has a fault, which ends the handler, if the one that it names has gone. */
        for (const Expr *expr = instr->first; expr && !live; expr = expr->next)
            live = stirs(slice, expr) ||
                   (instr->op == OP_WORD && expr->purpose == FOR_OBJECT && expr->type != EXPR_ROLE);
        if (effect) mark(slice, &sliced->effective);
        if (live) mark(slice, &sliced->live[i]);
        if (!sliced->live[i]) continue;
        mark(slice, &sliced->any_live);
        want_operands(slice, sliced, instr);
    }
    while (mark_branch(slice, sliced, room)) continue;
    if (function && sliced->any_live) add(slice, &slice->live_functions, routine->name);
    if (sliced->effective && routine->name && routine->type != ROUTINE_EVERY)
        add(slice, function ? &slice->effective_functions : &slice->effective_messages, routine->name);
}

static bool names(const Expr *expr, const char *name) {
    return expr && expr->type == EXPR_NAME && strcmp(expr->name, name) == 0;
}

/* How many effects come before the routine leaves, with every later test taken as true. */
static int32_t effects_from(const Slice *slice, const Routine *routine, int32_t at, const char *item) {
    int32_t count = 0;
    while (at < routine->length && routine->code[at].op != OP_STOP && routine->code[at].op != OP_RETURN) {
        const Instr *instr = &routine->code[at];
        if (instr_is(instr, "give") && names(instr->first, item)) return 0;
        count += is_effect(slice, instr);
        at = instr->op == OP_JUMP && instr->jump > at ? instr->jump : at + 1;
    }
    return count;
}

/* Finds tests that let something happen only while an item is not carried. */
static void find_burdens(Slice *slice, const Routine *routine, int32_t at, const Expr *test, bool negated) {
    if (test->type == EXPR_NOT || test->type == EXPR_AND || test->type == EXPR_OR)
        for (const Expr *child = test->first; child; child = child->next)
            find_burdens(slice, routine, at, child, negated != (test->type == EXPR_NOT));
    const Expr *item = test->type == EXPR_COMPARE ? test->first->next : NULL;
    if (!item || item->joint != JOINT_HAS || item->type != EXPR_NAME) return;
    int32_t ways[2] = {at + 1, routine->code[at].jump};
    if (!effects_from(slice, routine, ways[negated], "") &&
        effects_from(slice, routine, ways[!negated], item->name))
        add(slice, &slice->burdens, item->name);
}

/* `compared` is whether all that becomes of it is that it is compared with something. */
static void note_mentions(Slice *slice, const Expr *expr, bool live, bool compared) {
    if (expr->type == EXPR_NAME) add(slice, &slice->mentioned, expr->name);
    if (expr->type == EXPR_CONSTANT && expr->purpose != FOR_PHRASE)
        add(slice, &slice->mentioned, value_as_text(expr->value));
    slice->tells_targets |=
        live && !compared && expr->type == EXPR_MESSAGE && strcmp(expr->name, "target") == 0;
    compared = expr->type == EXPR_COMPARE || (expr->type == EXPR_LIST && compared) ||
               (expr->type == EXPR_MEMBER && word_is_among(expr->name, "carrier page kind"));
    for (const Expr *child = expr->first; child; child = child->next)
        note_mentions(slice, child, live, compared);
}

static void conclude(Slice *slice, const Sliced *sliced, Table *listed) {
    for (int32_t i = 0; i < sliced->routine->length; i++) {
        const Instr *instr = &sliced->routine->code[i];
        const Expr *first = instr->first;
        for (const Expr *expr = first; expr; expr = expr->next)
            note_mentions(slice, expr, sliced->live[i], false);
        for (const Option *option = instr->options; option; option = option->next)
            if (option->condition) note_mentions(slice, option->condition, true, false);
        if (!first) continue;
        slice->tells_targets |= sliced->live[i] && instr->op == OP_EACH && first->type == EXPR_MEMBER;
        if (instr->op == OP_UNLESS && sliced->live[i]) find_burdens(slice, sliced->routine, i, first, false);
        if (instr->op != OP_ASSIGN || first->type != EXPR_MEMBER || !slice_wants(slice, first->name) ||
            has(listed, first->name))
            continue;
        add(slice, listed, first->name);
        slice->failed |= !ARRAY_PUSH(&slice->assigned, first->name);
    }
}

static int compare_sliced(const void *left, const void *right) {
    uint64_t a = ((const Sliced *)left)->routine->hash, b = ((const Sliced *)right)->routine->hash;
    return (a > b) - (a < b);
}

const Sliced *slice_of(const Slice *slice, const Routine *routine) {
    if (!slice->routines.count) return NULL;
    const Sliced *found = bsearch(&(Sliced){.routine = routine}, slice->routines.items,
                                  (size_t)slice->routines.count, sizeof(Sliced), compare_sliced);
    return found && found->routine->length == routine->length &&
                   found->routine->local_count == routine->local_count
               ? found
               : NULL;
}

static void want_binding(Slice *slice, const Routine *binding) {
    Sliced *sliced = binding ? (Sliced *)slice_of(slice, binding) : NULL;
    if (sliced) sliced->live[0] = true;
}

/* What decides whether a widget can be used, and what it turns over. */
static void want_bindings(Slice *slice, const InterfaceDef *interface) {
    for (const WidgetDef *def = interface->widgets; def < interface->widgets + interface->widgets->size;
         def++) {
        bool usable = false;
        for (int32_t i = 0; i < def->size; i++)
            usable |= def[i].script || widget_def_takes(&def[i]) == TAKES_TRUTH;
        if (!usable) continue;
        want_binding(slice, def->each);
        const char *traits[] = {"visible", "enabled",
                                widget_def_takes(def) == TAKES_TRUTH ? widget_def_changes(def) : "visible"};
        for (int32_t i = 0; i < COUNT_OF(traits); i++) {
            int32_t index = widget_def_trait(def, traits[i]);
            if (index != NONE) want_binding(slice, def->traits[index].binding);
        }
    }
}

/* Gives the length of the longest. */
static int32_t list_routines(Slice *slice) {
    const GameDef *game = slice->game;
    int32_t longest = 0;
    for (int32_t i = 0; i < game->programs.count; i++) {
        for (const Routine *routine = game->programs.items[i]->routines; routine; routine = routine->next) {
            bool *flags =
                arena_alloc(&slice->arena, (size_t)routine->length + (size_t)routine->local_count + 1, 1);
            slice->failed |=
                !flags || !ARRAY_PUSH(&slice->routines,
                                      (Sliced){routine, flags, flags + routine->length, false, false});
            longest = max32(longest, routine->length);
        }
    }
    if (slice->routines.count)
        qsort(slice->routines.items, (size_t)slice->routines.count, sizeof(Sliced), compare_sliced);
    return longest;
}

bool slice_make(Slice *slice, const GameDef *game) {
    *slice = (Slice){.game = game, .changed = true};
    for (int32_t i = 0; i < game->images.count; i++)
        slice->shaped_images |= game->images.items[i].body.count || game->images.items[i].trigger.count;
    int32_t *room = arena_alloc(&slice->arena, (size_t)list_routines(slice) + 1, sizeof *room);
    if (!room || slice->failed) return false;
    for (int32_t i = 0; i < interface_count(game); i++) want_bindings(slice, interface_at(game, i));
    while (slice->changed && !slice->failed) {
        slice->changed = false;
        for (int32_t i = 0; i < slice->routines.count; i++) refine(slice, &slice->routines.items[i], room);
    }
    Table listed = {0};
    for (int32_t i = 0; i < slice->routines.count; i++) conclude(slice, &slice->routines.items[i], &listed);
    table_free(&listed);
    return !slice->failed;
}

void slice_free(Slice *slice) {
    Table *tables[] = {&slice->members,
                       &slice->keys,
                       &slice->results,
                       &slice->burdens,
                       &slice->live_functions,
                       &slice->effective_functions,
                       &slice->effective_messages,
                       &slice->mentioned};
    for (int32_t i = 0; i < COUNT_OF(tables); i++) table_free(tables[i]);
    ARRAY_FREE(&slice->routines);
    ARRAY_FREE(&slice->assigned);
    arena_free(&slice->arena);
}
