/* What a game's scripts take up, found once: keys, answers, widgets, and what the search cannot bring about.
 */
#include <string.h>

#include "api/tools/probe/probe.h"
#include "model/interface_def.h"
#include "play/interfaces/reading.h"

static bool is_scenery(const Probe *probe, int32_t index) {
    const ObjectDef *def = &probe->game->objects.items[index];
    for (int32_t i = 0; i < probe->game->links.count; i++)
        if (probe->game->links.items[i].target == index) return false;
    return !def->own.scripts.count && !def->own.params.count && def->prototype == NONE && def->visible &&
           !(def->kind->traits & (KIND_PORTABLE | KIND_CARRIES)) &&
           (!def->name || table_get(&probe->slice.mentioned, def->name) == NONE);
}

/* Where no script can tell one piece of scenery from another, items are tried on one of each kind on a page.
 */
static void find_doubles(Probe *probe) {
    const GameDef *game = probe->game;
    Table seen = {0};
    probe->doubles = arena_alloc(&probe->arena, (size_t)game->objects.count + 1, sizeof *probe->doubles);
    probe_got(probe, probe->doubles);
    for (int32_t i = 0; probe->doubles && i < game->objects.count; i++) {
        if (probe->slice.tells_targets || probe->slice.lists_holdings || probe->watchers ||
            !is_scenery(probe, i))
            continue;
        probe->doubles[i] =
            table_get(&seen, game->objects.items[i].kind->name) == game->objects.items[i].page;
        probe_got(probe, table_set(&seen, game->objects.items[i].kind->name, game->objects.items[i].page));
    }
    table_free(&seen);
}

static void add_text(Probe *probe, Texts *texts, const char *text) {
    for (int32_t i = 0; i < texts->count; i++)
        if (strcmp(texts->items[i], text) == 0) return;
    if (!*text || strpbrk(text, "\n\r")) return;
    const char *copy = arena_text(&probe->arena, text);
    probe_got(probe, copy && ARRAY_PUSH(texts, copy));
}

static void add_value(Probe *probe, Texts *texts, Value value) {
    if (value.type == VALUE_TEXT) add_text(probe, texts, value.text);
    for (int32_t i = -1; value.type == VALUE_NUMBER && i <= 1; i++) {
        Digits digits = number_digits(clamp64(value.number, -INT64_MAX / 2, INT64_MAX / 2) + number_of(i));
        add_text(probe, texts, digits.text);
    }
}

static bool mentions(const Expr *expr, ExprType type) {
    bool found = expr->type == type;
    for (const Expr *child = expr->first; child && !found; child = child->next) found = mentions(child, type);
    return found;
}

static void add_constants(Probe *probe, Texts *texts, const Expr *expr) {
    if (expr->type == EXPR_CONSTANT) add_value(probe, texts, expr->value);
    for (const Expr *child = expr->first; child; child = child->next) add_constants(probe, texts, child);
}

/* Whether what is typed may be wanted to be something that no script spells out. */
static bool is_worked_out(const Expr *expr) {
    bool found = expr->type == EXPR_TEXT || expr->type >= EXPR_INDEX ||
                 (expr->type == EXPR_CALL && !word_is_among(expr->name, "lower number"));
    for (const Expr *child = expr->first; child && !found; child = child->next) found = is_worked_out(child);
    return found;
}

static void add_compared(Probe *probe, Texts *texts, const Expr *expr) {
    if (expr->type == EXPR_COMPARE) add_constants(probe, texts, expr);
    for (const Expr *child = expr->first; child; child = child->next) add_compared(probe, texts, child);
}

static void static_doubt(Probe *probe, Place place, const char *text) {
    if (place.file) buffer_format(&probe->doubts, "%s:%d: ", place.file, place.line);
    buffer_format(&probe->doubts, "%s\n", text);
}

static bool compares_loosely(const Expr *expr) {
    bool found = expr->type == EXPR_COMPARE && mentions(expr, EXPR_LOCAL) && is_worked_out(expr);
    for (const Expr *child = expr->first; child && !found; child = child->next)
        found = compares_loosely(child);
    return found;
}

static void study_routine(Probe *probe, const Sliced *sliced, bool *acts) {
    const Routine *routine = sliced->routine;
    Place place = routine_place(routine, routine->line, routine->column);
    bool asks = false;
    for (int32_t i = 0; i < routine->length; i++) {
        const Instr *instr = &routine->code[i];
        asks |= instr_is(instr, "ask");
        acts[0] |= instr_is(instr, "open");
        if (asks && sliced->live[i] && instr->op == OP_UNLESS && compares_loosely(instr->first))
            static_doubt(probe, routine_place(routine, instr->line, 0),
                         "an answer may be compared with something that is worked out, which was not tried");
    }
    if (routine->type == ROUTINE_EVERY && !sliced->effective)
        probe->idle_ticks = max64(probe->idle_ticks, ticks_of(routine->amount));
    if (routine->type != ROUTINE_ON || !routine->name) return;
    const Expr *filter = routine->filter;
    if (filter && filter->type == EXPR_NAME && table_get(&probe->filters, filter->name) == NONE)
        probe_got(probe, table_set(&probe->filters, filter->name, (int32_t)probe->filters.count));
    if (strcmp(routine->name, "key") == 0) {
        add_text(probe, &probe->keys, filter ? value_as_text(filter->value) : "f12");
        for (int32_t i = 0; !filter && i < routine->length; i++)
            if (routine->code[i].first) add_compared(probe, &probe->keys, routine->code[i].first);
    }
    acts[3] |= strcmp(routine->name, "swing") == 0;
    probe->blows |= strcmp(routine->name, "hit") == 0;
    if (sliced->effective && word_is_among(routine->name, "finish sound_end path_end order"))
        static_doubt(probe, place, "the search does not bring about what this handler waits for");
    if (sliced->effective && table_get(&probe->game->host_messages, routine->name) != NONE)
        static_doubt(probe, place, "a host may send this message, and the search has no host");
}

/* A wrong one first; then all that live statements compare with, or put in what matters. */
static void gather_answers(Probe *probe) {
    add_text(probe, &probe->answers, "something else");
    for (const Sliced *sliced = probe->slice.routines.items;
         sliced && sliced < probe->slice.routines.items + probe->slice.routines.count; sliced++) {
        for (int32_t i = 0; i < sliced->routine->length; i++) {
            const Instr *instr = &sliced->routine->code[i];
            for (const Expr *expr = sliced->live[i] ? instr->first : NULL; expr; expr = expr->next)
                (instr->op == OP_ASSIGN || instr->op == OP_CALL || instr->op == OP_RETURN ||
                         expr->purpose == FOR_PARAMS
                     ? add_constants
                     : add_compared)(probe, &probe->answers, expr);
            for (const Option *option = instr->options; option; option = option->next)
                if (option->condition) add_compared(probe, &probe->answers, option->condition);
        }
    }
}

static void study_contents(Probe *probe, const Contents *own, Place place) {
    const Params *given = &own->properties;
    for (int32_t i = 0; i < own->params.count; i++)
        if (slice_wants(&probe->slice, own->params.items[i].name))
            add_value(probe, &probe->answers, own->params.items[i].value);
    probe->followers |= params_get(given, "follows").type != VALUE_NONE;
    probe->outfits |= params_get(given, "equipped").type != VALUE_NONE;
    if (params_get(given, "returns").type)
        static_doubt(probe, place, "the search does not wait for this to come back");
    if (params_get(given, "advance_after").type)
        static_doubt(probe, place, "the search does not wait for pages to turn by themselves");
}

static void study_object(Probe *probe, const ObjectDef *def) {
    study_contents(probe, &def->own, def->place);
    probe->watchers |= strcmp(value_as_text(params_get(&def->own.properties, "notices")), "all") == 0;
    for (int32_t i = 0; i < def->carried.count; i++) study_object(probe, &def->carried.items[i]);
}

static void study_page(Probe *probe, const PageDef *page) {
    study_contents(probe, &page->own, page->place);
    offers_take_up(probe, page->own.scripts.items, page->own.scripts.count, &probe->usual);
    for (int32_t i = 0; i < page->own.scripts.count; i++)
        for (const Routine *routine = page->own.scripts.items[i].program->routines; routine;
             routine = routine->next)
            if (routine->type != ROUTINE_EVERY)
                probe_got(probe, table_set(routine->type == ROUTINE_ON ? &probe->page_handlers
                                                                       : &probe->page_functions,
                                           routine->name, 0));
}

static void add_bare(Probe *probe, gmt_verb verb, int32_t number, uint64_t copy) {
    probe_got(probe, ARRAY_PUSH(&probe->bare_acts, (gmt_act){.verb = verb, .number = number, .item = copy}));
}

static void study_interface(Probe *probe, int32_t index) {
    const WidgetDef *defs = interface_at(probe->game, index)->widgets;
    for (int32_t i = 1, repeated_to = 0; i < defs->size; i++) {
        const WidgetDef *def = &defs[i];
        if (def->each) repeated_to = max32(repeated_to, i + def->size);
        bool changed = widget_def_is_changed(def), effective = false;
        int32_t own = changed ? widget_def_trait(def, widget_def_changes(def)) : NONE;
        const Routine *binding = own == NONE ? NULL : def->traits[own].binding;
        const Expr *bound = binding ? binding->code->first : NULL;
        effective = bound && bound->type == EXPR_MEMBER && slice_wants(&probe->slice, bound->name);
        for (const Routine *routine = def->script ? def->script->routines : NULL; routine;
             routine = routine->next)
            effective |= slice_is_effective(&probe->slice, routine);
        if ((widget_def_is_pressed(def) || widget_def_takes(def) == TAKES_TRUTH) &&
            (def->script || effective)) {
            for (int32_t copy = 0; copy < (i < repeated_to ? COPIES_TRIED : 1); copy++)
                add_bare(probe, GMT_WIDGET, index * WIDGETS_APART + i, (uint64_t)copy);
        } else if (effective) {
            static_doubt(probe, def->place,
                         "of an interface, the search uses only buttons and boxes to tick");
        }
    }
}

void study_game(Probe *probe) {
    const GameDef *game = probe->game;
    bool acts[COUNT_OF(bare_words)] = {interface_count(game) > 0, game->player == NONE, game->player == NONE};
    if (params_get(&game->own.properties, "side").type)
        static_doubt(probe, (Place){0}, "the search gives no orders to the units of the game's side");
    for (int32_t i = 0; i < probe->slice.routines.count; i++)
        study_routine(probe, &probe->slice.routines.items[i], acts);
    gather_answers(probe);
    probe->followers = field_set_has(&game->assigned_fields, FIELD_FOLLOWS);
    study_contents(probe, &game->own, (Place){0});
    offers_take_up(probe, game->own.scripts.items, game->own.scripts.count, &probe->usual);
    for (int32_t i = 0; i < game->pages.count; i++) study_page(probe, &game->pages.items[i]);
    for (int32_t i = 0; i < game->objects.count; i++) study_object(probe, &game->objects.items[i]);
    for (int32_t i = 0; i < game->prototypes.count; i++) study_object(probe, &game->prototypes.items[i]);
    for (int32_t i = 0; i < interface_count(game); i++) study_interface(probe, i);
    for (int32_t i = 0; i < COUNT_OF(bare_words); i++)
        if (acts[i]) add_bare(probe, GMT_WORD, i, 0);
    for (int32_t i = 0; i < probe->keys.count; i++) add_bare(probe, GMT_PRESS, i, 0);
    find_doubles(probe);
    if (probe->idle_ticks) add_bare(probe, GMT_IDLE, 0, 0);
}
