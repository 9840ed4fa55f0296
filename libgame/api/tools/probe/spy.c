/* Stands between scripts and the world, and notes what they read and do. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/tools/probe/probe.h"
#include "world/functions.h"
#include "world/stage.h"

enum { MOST_SIDES = 20, LONGEST_DEEDS = 300 };

static Probe *probe_of(const Thread *thread) {
    return (Probe *)((const Run *)thread)->world->stage;
}

static bool is_watched(const Thread *thread) {
    return !thread->only_reads || probe_of(thread)->binding;
}

static bool is_live(const Thread *thread) {
    if (!is_watched(thread)) return false;
    const Sliced *sliced =
        thread->frames.count ? slice_of(&probe_of(thread)->slice, thread_frame(thread)->routine) : NULL;
    return !sliced || sliced->live[thread_frame(thread)->at];
}

/* What is live only because it may have a fault gives no cause for doubt. */
static bool decides(const Thread *thread) {
    return is_live(thread) && thread->frames.count &&
           (thread->only_reads ||
            slice_is_effective(&probe_of(thread)->slice, thread->frames.items[0].routine));
}

#define DOUBT(thread, ...)                                                                                   \
    probe_doubt(probe_of(thread), thread_frame(thread)->routine, thread_instr(thread)->line, __VA_ARGS__)

static Entity *entity_in(const Thread *thread, Ref ref) {
    return entity_of(probe_of(thread)->world, ref);
}

static bool exists(const Thread *thread, Ref ref) {
    if (is_watched(thread)) read_part(probe_of(thread), entity_in(thread, ref), PART_LIFE, NULL);
    return world_stage.exists(thread, ref);
}

static Value role(Thread *thread, Role which) {
    if (which == ROLE_SENDER) (void)exists(thread, ((Run *)thread)->sender);
    return world_stage.role(thread, which);
}

static Value param(Thread *thread, Ref owner, const Symbol *name) {
    Probe *probe = probe_of(thread);
    if (is_live(thread) && slice_wants(&probe->slice, name->text))
        read_part(probe, entity_in(thread, owner), PART_PARAM, name->text);
    return world_stage.param(thread, owner, name);
}

/* Which of several is meant depends on where they all are. */
static bool find(Thread *thread, const Expr *name, Value *result) {
    Probe *probe = probe_of(thread);
    const World *world = probe->world;
    int32_t first = is_watched(thread) ? table_get(&world->names, name->name) : NONE;
    bool several = first > 0 && (entity_at(world, first)->next_namesake || name->page);
    for (int32_t slot = first; slot > 0; slot = entity_at(world, slot)->next_namesake) {
        read_part(probe, entity_at(world, slot), PART_LIFE, NULL);
        if (several) read_part(probe, entity_at(world, slot), PART_STATE, NULL);
    }
    if (several) read_place(probe, entity_in(thread, ((Run *)thread)->self)), read_variable(probe, GMT_SCENE);
    return world_stage.find(thread, name, result);
}

static const char *label(const Thread *thread, Ref ref, bool title) {
    if (title && is_live(thread) && field_set_has(&probe_of(thread)->game->assigned_fields, FIELD_TITLE))
        read_part(probe_of(thread), entity_in(thread, ref), PART_STATE, NULL);
    return world_stage.label(thread, ref, title);
}

/* A script asks just where something is. */
static void measure(const Thread *thread, const Entity *entity) {
    Probe *probe = probe_of(thread);
    read_place(probe, entity);
    if (entity && entity_carrier(probe->world, entity)) entity = entity_carrier(probe->world, entity);
    if (!entity || !decides(thread)) return;
    if (entity->is_player) {
        probe_want_exact(probe, entity->page);
        DOUBT(thread, "this depends on just where the player stands, and only some places were tried");
    } else if (is_mover(probe->world, entity)) {
        DOUBT(thread, "this depends on where \"%s\" has got to by itself",
              entity_label(probe->world, entity));
    }
}

static bool get(Thread *thread, Ref ref, const Expr *member, Value *result) {
    Probe *probe = probe_of(thread);
    const Entity *owner = entity_in(thread, ref);
    if (is_live(thread) && slice_wants(&probe->slice, member->name)) {
        read_part(probe, owner, PART_PARAM, member->name);
        if (field_is_meant(probe->game, member->index, owner->kind, &owner->params)) {
            read_part(probe, owner, PART_STATE, NULL);
            if (member->index == FIELD_X || member->index == FIELD_Y) measure(thread, owner);
            if (member->index == FIELD_WEAPON) read_all(probe, KIND_ARMS);
            if (word_is_among(member->name, "page closeup") &&
                (owner->is_player || owner->kind == &kind_game))
                read_variable(probe, GMT_SCENE);
            if (word_is_among(member->name, "ticks time frame facing action walking text_speed") &&
                decides(thread))
                DOUBT(thread, "this depends on \"%s\", which the search leaves out", member->name);
        }
    }
    return world_stage.get(thread, ref, member, result);
}

void spy_deed(Probe *probe, const char *format, ...) {
    Buffer *deeds = &probe->account->deeds;
    char text[LONGEST_DEEDS];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length < LONGEST_DEEDS && deeds->bytes.count < LONGEST_DEEDS && !strstr(buffer_text(deeds), text))
        buffer_format(deeds, "%s%s", deeds->bytes.count ? ", " : "", text);
}

/* What follows from a trigger on the way is that trigger's doing. */
static void blame(const Thread *thread) {
    Probe *probe = probe_of(thread);
    gmt_outcome *outcome = &probe->account->outcome;
    const Routine *routine = thread->frames.items[0].routine;
    const Entity *self = entity_in(thread, ((const Run *)thread)->self);
    const char *name = routine->type == ROUTINE_ON && routine->name ? routine->name : "";
    bool sensor = self->kind != &kind_page && word_is_among(name, "enter leave near");
    bool authors = slice_of(&probe->slice, routine) && !routine->program->outdated;
    bool follows =
        outcome->sensor.id && authors && !word_is_among(name, "click pick_up talk look use attack hit");
    if (thread->only_reads || (!sensor && (outcome->own.id || follows))) return;
    /* What runs on in the tick of an ending has not brought it about. */
    if (outcome->sensor.id && has_ended(probe->world)) return;
    gmt_culprit *culprit = sensor ? &outcome->sensor : &outcome->own;
    culprit->id = hash_text(routine->hash + (self->defined ? identity_of(probe, self) : 0),
                            entity_label(probe->world, self));
    if (authors) culprit->place = (gmt_spot){routine->program->file, routine->line, routine->column};
}

static void place_by_player(Probe *probe) {
    const Entity *player = probe_player(probe);
    read_place(probe, player);
    if (player && player->page) probe_got(probe, ARRAY_PUSH(&probe->placed, player->page->def));
}

/* A change to what blocks or notices can tell on the player even if it is undone within the act. */
static void disturb(Probe *probe, const Entity *entity, bool may_block) {
    if (!entity || !entity->page || !(entity->kind->traits & KIND_OBJECT)) return;
    bool blocks = entity->has_body || entity->kind->traits & KIND_SCENERY;
    if (!blocks && !is_sensor(entity) && !entity->page->watchers) return;
    const Entity *player = probe_player(probe);
    read_place(probe, entity);
    read_place(probe, player);
    if (blocks && may_block && player && player->page == entity->page) place_by_player(probe);
}

static bool set(Thread *thread, Ref ref, const Expr *member, Value value) {
    Probe *probe = probe_of(thread);
    const Entity *owner = entity_in(thread, ref);
    bool field = field_is_meant(probe->game, member->index, owner->kind, &owner->params);
    bool shaping = field && (word_is_among(member->name, STRUCTURE) || member->index == FIELD_IMAGE);
    bool wanted = slice_wants(&probe->slice, member->name);
    if (wanted || shaping)
        read_part(probe, owner, field ? PART_STATE : PART_PARAM, field ? NULL : member->name);
    if (shaping) disturb(probe, owner, member->index != FIELD_IMAGE);
    if (field && word_is_among(member->name, "x y radius player")) {
        read_place(probe, owner);
        if (owner->is_player || member->index == FIELD_PLAYER) place_by_player(probe);
        if (member->index == FIELD_PLAYER) read_place(probe, entity_in(thread, value_as_ref(value)));
    }
    if (wanted || (shaping && (member->index != FIELD_IMAGE || owner->has_body))) {
        Buffer text = {0};
        thread_write(thread, value, false, &text);
        spy_deed(probe, "sets %s.%s to %s", entity_label(probe->world, owner), member->name,
                 buffer_text(&text));
        buffer_free(&text);
        blame(thread);
    }
    return world_stage.set(thread, ref, member, value);
}

static bool contents(Thread *thread, Ref holder, Value *result) {
    if (is_live(thread)) {
        bool page = entity_in(thread, holder)->kind == &kind_page;
        read_all(probe_of(thread), page ? KIND_OBJECT : KIND_PORTABLE);
        if (page) read_variable(probe_of(thread), GMT_SCENE);
    }
    return world_stage.contents(thread, holder, result);
}

static bool has(Thread *thread, Ref holder, Value item) {
    if (is_live(thread)) read_sort(probe_of(thread), item);
    return world_stage.has(thread, holder, item);
}

static const Routine *function(Thread *thread, const char *name) {
    Probe *probe = probe_of(thread);
    const Entity *self = entity_in(thread, ((Run *)thread)->self);
    if (is_watched(thread) && table_get(&probe->page_functions, name) != NONE) read_place(probe, self);
    return world_stage.function(thread, name);
}

/* Puts the face that is being tried in place of what was drawn. */
static bool load_dice(Thread *thread, const Value *arguments, int32_t count, Value *result) {
    Probe *probe = probe_of(thread);
    int64_t low = count == 2 ? -number_floor(-value_as_number(arguments[0])) : 0;
    int64_t range =
        count == 2 ? number_floor(value_as_number(arguments[1])) - low + 1 : value_count(arguments[0]);
    if (range < 2) return true;
    if (range > MOST_SIDES || probe->draws == GMT_MOST_DRAWS)
        DOUBT(thread, "random has too many outcomes here for all to be tried");
    if (probe->draws == GMT_MOST_DRAWS) return true;
    int64_t sides = range > MOST_SIDES ? 3 : range, face = probe->dice->faces[probe->draws];
    probe->account->outcome.sides.faces[probe->draws++] = (uint8_t)sides;
    int64_t drawn = min64(face, sides - 1) * (range - 1) / (sides - 1);
    value_release(result);
    return value_copy(count == 2 ? value_whole(low + drawn) : value_item(arguments[0], (int32_t)drawn),
                      result, thread->error);
}

static bool built_in(Thread *thread, int32_t index, const Value *arguments, int32_t count, Value *result) {
    Probe *probe = probe_of(thread);
    const char *name = function_at(index)->name;
    if (!world_stage.built_in(thread, index, arguments, count, result)) return false;
    if (!is_live(thread)) return true;
    if (word_is_among(name, "distance sees near ground")) {
        for (int32_t i = 0; i < count; i++) measure(thread, entity_in(thread, value_as_ref(arguments[i])));
        read_place(probe, entity_in(thread, ((Run *)thread)->self));
        read_place(probe, probe_player(probe));
    }
    if (word_is_among(name, "near")) read_all(probe, KIND_OBJECT), measure(thread, probe_player(probe));
    if (word_is_among(name, "count") && count == 2) read_sort(probe, arguments[1]);
    if (word_is_among(name, "showing")) read_variable(probe, GMT_SCENE);
    if (word_is_among(name, "playing position") && decides(thread))
        DOUBT(thread, "this depends on a sound, which the search leaves out");
    return !(word_is_among(name, "random") && probe->dice && decides(thread) && !thread->only_reads) ||
           load_dice(thread, arguments, count, result);
}

static bool is_with_player(const World *world, const Entity *entity) {
    return entity &&
           (entity->is_player || (entity_carrier(world, entity) && entity_carrier(world, entity)->is_player));
}

static void read_for_word(Thread *thread, const Instr *instr, const Value *arguments, int32_t count) {
    Probe *probe = probe_of(thread);
    const World *world = probe->world;
    const Entity *self = entity_in(thread, ((Run *)thread)->self);
    const Entity *first = count ? entity_in(thread, value_as_ref(arguments[0])) : NULL;
    bool spatial = instr_is(instr, "walk move push spawn drop attack lay open close go");
    const Expr *expr = instr->first;
    for (int32_t i = 0; i < count; i++, expr = expr->next) {
        const Entity *entity = entity_in(thread, value_as_ref(arguments[i]));
        if (expr->purpose == FOR_ITEM) read_sort(probe, arguments[i]);
        if (!instr_is(instr, "send")) read_part(probe, entity, PART_STATE, NULL);
        if (spatial) read_place(probe, entity);
        if (i && entity && instr_is(instr, "walk move push spawn") && entity != first &&
            is_with_player(world, entity))
            place_by_player(probe);
        if (i && entity && instr_is(instr, "move push spawn") && is_mover(world, entity) &&
            !(first && first->is_player))
            measure(thread, entity);
    }
    if (instr_is(instr, "show hide move remove give"))
        disturb(probe, first, instr_is(instr, "show move") && first && !first->is_player);
    if (instr_is(instr, "move go") && probe->followers) read_all(probe, KIND_CARRIES);
    if (spatial)
        read_place(probe, self), read_place(probe, probe_player(probe)), read_variable(probe, GMT_SCENE);
    if (instr_is(instr, "drop") || (instr_is(instr, "push") && first)) place_by_player(probe);
    /* With no spot to go to, it keeps its x and y. */
    const Entity *last = count ? entity_in(thread, value_as_ref(arguments[count - 1])) : NULL;
    if (instr_is(instr, "move go") && last && last->kind == &kind_page && entrance_of(world, last) == last)
        place_by_player(probe);
    if (instr_is(instr, "equip") || (instr_is(instr, "give") && probe->outfits)) read_outfit(probe);
    if (instr_is(instr, "remove") && first && first->kind->traits & KIND_CARRIES)
        read_all(probe, KIND_PORTABLE);
    if (instr_is(instr, "attack")) {
        read_all(probe, KIND_ARMS);
        if (!(count == 2 ? last && last->is_player : self->is_player))
            DOUBT(thread, "others attack here, and how a fight goes depends on timing");
    }
}

static void tell_word(Thread *thread, const Instr *instr, const Value *arguments, int32_t count) {
    static const char *const deeds[][2] = {{"remove", "removes"}, {"take", "uses up"},    {"hide", "hides"},
                                           {"show", "shows"},     {"drop", "drops"},      {"spawn", "makes"},
                                           {"move", "moves"},     {"give", "hands over"}, {"lay", "lays"}};
    Probe *probe = probe_of(thread);
    bool sends = count && instr_is(instr, "send") &&
                 table_get(&probe->slice.effective_messages, value_as_text(arguments[0])) != NONE;
    if (sends || instr_is(instr, "remove take hide show drop spawn move give lay go end open")) blame(thread);
    Value what = count ? arguments[count > 1 && instr->first->purpose == FOR_NUMBER] : (Value){0};
    const Entity *entity = entity_in(thread, value_as_ref(what));
    const Entity *to = count ? entity_in(thread, value_as_ref(arguments[count - 1])) : NULL;
    for (int32_t i = 0; i < COUNT_OF(deeds) && (entity || what.type == VALUE_TEXT); i++) {
        if (!instr_is(instr, deeds[i][0])) continue;
        const char *deed = instr_is(instr, "give") && to && to->is_player ? "gives the player"
                           : instr_is(instr, "remove") && entity && entity_carrier(probe->world, entity)
                               ? "uses up"
                               : deeds[i][1];
        if (entity && entity->is_player)
            spy_deed(probe, "%s the player", deed);
        else
            spy_deed(probe, "%s \"%s\"", deed, entity ? world_title(probe->world, what.ref) : what.text);
    }
}

static Step perform(Thread *thread, const Instr *instr, const Value *arguments, int32_t count) {
    Probe *probe = probe_of(thread);
    Run *run = (Run *)thread;
    if (instr->op == OP_WORD && is_live(thread)) {
        read_for_word(thread, instr, arguments, count);
        tell_word(thread, instr, arguments, count);
        if (instr->word->traits & WORD_HOSTS)
            DOUBT(thread, "this word is a host's, and the search has no host");
    }
    for (const Option *option = instr->options; option; option = option->next)
        if (option->once) read_part(probe, entity_in(thread, run->self), PART_CHOSEN, NULL);
    Step step = world_stage.perform(thread, instr, arguments, count);
    if (step == STEP_WAIT && run->due != NEVER) time_note_wait(probe, run);
    return step;
}

Stage spy_stage(void) {
    return (Stage){role, world_stage.message, param,    find,     exists, label, get, set, contents,
                   has,  world_stage.is,      function, built_in, perform};
}
