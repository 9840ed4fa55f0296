#include "world/stage.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/functions.h"
#include "world/handlers.h"
#include "world/interfaces/interfaces.h"
#include "world/inventory.h"
#include "world/player.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/separate/clones.h"
#include "world/separate/scripts.h"
#include "world/separate/separate.h"
#include "world/snippets.h"
#include "world/words.h"

/* Keeps a slow path from making its caller save registers. */
#ifdef __GNUC__
#define APART __attribute__((noinline))
#else
#define APART
#endif

static World *world_of(const Thread *thread) {
    return ((const Run *)thread)->world;
}

static Value role_of(Thread *thread, Role role) {
    const Run *run = (Run *)thread;
    Ref ref = role == ROLE_SELF     ? run->self
              : role == ROLE_PLAYER ? run->player
              : role == ROLE_SENDER ? run->sender
                                    : world_root();
    return entity_living(run->world, ref) ? value_ref(ref) : (Value){0};
}

/* Finds a short name among the first few with no call. NULL does not mean that it is not there. */
static inline const Param *glance(const Params *params, const Symbol *name) {
    for (int32_t i = 0; i < params->count && i < 8; i++)
        if (params->items[i].symbol.prefix == name->prefix)
            return name->prefix & 0xff ? NULL : &params->items[i];
    return NULL;
}

static APART Value search_message(const Run *run, const Symbol *name) {
    Value value = params_find(&run->message, name);
    return value.type || strcmp(name->text, "target") != 0 ? value : value_ref(run->target);
}

static Value message_of(Thread *thread, const Symbol *name) {
    const Run *run = (Run *)thread;
    const Param *param = glance(&run->message, name);
    return param ? param->value : search_message(run, name);
}

/* What it finds may be a pattern, or have gone. */
static Finding find_original(const World *world, const Entity *self, Ref player, const Expr *name,
                             Entity **found) {
    if (world->seats && copies_find(world, name->name, self, player, found)) return FOUND;
    const Page *pages[2] = {entity_whereabouts(world, self), player_scene(world, player)};
    if (!name->page) return names_resolve(world, name->name, pages, false, found);
    pages[0] = pages[1] = NULL;
    if (names_resolve(world, name->page, pages, false, found) != FOUND || (*found)->kind != &kind_page)
        return FOUND_NOTHING;
    pages[0] = (*found)->page;
    return names_resolve(world, name->name, pages, true, found);
}

Finding stage_find(const World *world, const Entity *self, Ref player, const Expr *name, Entity **found) {
    Finding finding = find_original(world, self, player, name, found);
    if (finding == FOUND && *found)
        *found = clones_meant(world, *found, self, separate_side_of(world, ref_of(world, self), player));
    return finding;
}

static bool is_outdated(const Thread *thread) {
    return thread_frame(thread)->routine->program->outdated;
}

/* What a name in a handler from an older save has become. */
static const char *renamed(const Thread *thread, const char *name) {
    const Params *renames = &world_of(thread)->game->renames;
    if (!name || !is_outdated(thread)) return name;
    size_t length = strlen(name);
    for (int32_t i = 0; i < renames->count; i++)
        if (strncmp(renames->items[i].name, name, length) == 0 && renames->items[i].name[length] == ' ')
            return renames->items[i].name + length + 1;
    return name;
}

static bool find(Thread *thread, const Expr *written, Value *result) {
    Run *run = (Run *)thread;
    const World *world = run->world;
    Expr name = {.name = renamed(thread, written->name), .page = renamed(thread, written->page)};
    Entity *found;
    Finding finding = find_original(world, entity_of(world, run->self), run->player, &name, &found);
    if (finding == FOUND && found && world->lineage && !separate_find(run, &found)) return false;
    if (finding == FOUND && found && entity_is_gone(found)) found = NULL;
    if (finding == FOUND && (found || written->purpose != FOR_ITEM)) {
        *result = value_ref(ref_of(world, found));
        return true;
    }
    bool is_prototype = !name.page && table_get(&world->game->prototype_names, name.name) != NONE;
    if (is_prototype || (written->purpose == FOR_ITEM && finding != FOUND_NOTHING))
        return value_copy(value_text(name.name), result, thread->error);
    if (finding == FOUND_SEVERAL)
        return THREAD_FAIL(thread, "several things are named \"%s\"; write \"%s of PAGE\" to say which",
                           name.name, name.name);
    if (name.page)
        return THREAD_FAIL(thread, "nothing is named \"%s\" on a page \"%s\"", name.name, name.page);
    NearName near = {.wanted = name.name};
    table_offer_keys(&world->names, &near);
    return THREAD_FAIL(thread, "nothing is named \"%s\"%s", name.name, near_name_hint(&near));
}

static bool exists(const Thread *thread, Ref ref) {
    return entity_living(world_of(thread), ref) != NULL;
}

static const char *label(const Thread *thread, Ref ref, bool title) {
    return title ? world_title(world_of(thread), ref)
                 : entity_label(world_of(thread), entity_of(world_of(thread), ref));
}

/* What a parameter's name in a handler from an older save has become. */
static Symbol present_name(const Thread *thread, const Entity *owner, const Symbol *name) {
    const Contents *own = entity_contents(world_of(thread), owner);
    Value present = own ? params_find(&own->renamed, name) : (Value){0};
    return present.type ? symbol_of(present.text, present.keeping) : *name;
}

static APART Value search_params(Thread *thread, const Entity *owner, const Symbol *name) {
    Symbol present = is_outdated(thread) ? present_name(thread, owner, name) : *name;
    return params_find(&owner->params, &present);
}

static APART Value search_shared(Thread *thread, const Entity *owner, const Symbol *name) {
    Symbol present = is_outdated(thread) ? present_name(thread, owner, name) : *name;
    Value value;
    if (!separate_param((Run *)thread, owner, &present, &value))
        value = params_find(&owner->params, &present);
    return separate_value((Run *)thread, value);
}

static Value param_of(Thread *thread, Ref ref, const Symbol *name) {
    const Entity *owner = entity_at(world_of(thread), ref.slot);
    if (world_of(thread)->separating) return search_shared(thread, owner, name);
    const Param *param = glance(&owner->params, name);
    return param && !is_outdated(thread) ? param->value : search_params(thread, owner, name);
}

static bool set_param(Thread *thread, Entity *owner, const Symbol *name, Value value) {
    World *world = world_of(thread);
    if (!is_outdated(thread) && !world->separating)
        return param_put(world, owner, name, value, thread->error);
    Symbol present = is_outdated(thread) ? present_name(thread, owner, name) : *name;
    return separate_put_param((Run *)thread, owner, &present, value);
}

static bool get(Thread *thread, Ref ref, const Expr *member, Value *result) {
    const World *world = world_of(thread);
    const Entity *owner = entity_of(world, ref);
    Value own;
    if (!field_is_meant(world->game, member->index, owner->kind, &owner->params))
        return value_copy(param_of(thread, ref, &member->symbol), result, thread->error);
    if (world->separating && separate_field((Run *)thread, owner, (FieldId)member->index, &own))
        return value_copy(own, result, thread->error);
    return field_get(world, owner, (FieldId)member->index, result, thread->error);
}

bool stage_reads_clock(const Expr *member) {
    return member->index == FIELD_TICKS || member->index == FIELD_TIME || member->index == FIELD_FRAME;
}

static bool set(Thread *thread, Ref ref, const Expr *member, Value value) {
    World *world = world_of(thread);
    Entity *owner = entity_at(world, ref.slot);
    if (member->index == NONE || !field_is_meant(world->game, member->index, owner->kind, &owner->params))
        return set_param(thread, owner, &member->symbol, value);
    const Field *field = &fields[member->index];
    if (!(field->flags & FIELD_FOR_SCRIPTS) || (owner->kind == &kind_spot && member->index != FIELD_TITLE))
        return THREAD_FAIL(thread, "a %s's %s cannot be set", owner->kind->name, field->name);
    if (field->type == TYPE_TRUTH) value = value_truth(thread_is_true(thread, value));
    return separate_put_field((Run *)thread, owner, (FieldId)member->index, value);
}

bool stage_list(Thread *thread, Ranked *entities, int32_t count, Value *result) {
    const World *world = world_of(thread);
    Value *items = malloc(((size_t)count + 1) * sizeof *items);
    if (!items) return FAIL_MEMORY(thread->error);
    ranked_sort(entities, count);
    for (int32_t i = 0; i < count; i++)
        items[i] = value_ref(ref_of(world, entity_at(world, entities[i].slot)));
    bool ok = thread_spend(thread, count) && value_list(items, count, result, thread->error);
    free(items);
    return ok;
}

/* A page's objects, a character's items, or the game's pages. */
static bool contents(Thread *thread, Ref ref, Value *result) {
    const World *world = world_of(thread);
    const Entity *holder = entity_of(world, ref);
    uint32_t wanted = holder->kind == &kind_game ? KIND_PAGE : KIND_OBJECT;
    ARRAY(Ranked) held = {0};
    bool ok = true;
    *result = (Value){0};
    const Entity *viewer = separate_viewer_of(world, ((Run *)thread)->self, ((Run *)thread)->player);
    for (int32_t slot = holder->first_held; slot && ok; slot = entity_at(world, slot)->next_held) {
        const Entity *each = entity_at(world, slot);
        /* All that a player carries can be listed, whoever asks. */
        if (each->kind->traits & wanted &&
            (wanted == KIND_PAGE || holder->is_player || entity_meets(world, viewer, each)))
            ok = ARRAY_PUSH(&held, (Ranked){each->order, slot}) || FAIL_MEMORY(thread->error);
    }
    ok = ok && stage_list(thread, held.items, held.count, result);
    ARRAY_FREE(&held);
    return ok;
}

bool stage_spend_on_items(Thread *thread, Ref carrier) {
    enum { ITEMS_A_STEP = 8 };
    const World *world = world_of(thread);
    const Entity *holder = entity_of(world, carrier);
    int32_t count = 0, slot = holder && holder->kind->traits & KIND_CARRIES ? holder->first_held : 0;
    for (; slot; slot = entity_at(world, slot)->next_held) count++;
    return thread_spend(thread, count / ITEMS_A_STEP);
}

static bool has(Thread *thread, Ref holder, Value item) {
    (void)stage_spend_on_items(thread, holder); /* The next turn of a loop reports it. */
    return inventory_count(world_of(thread), entity_of(world_of(thread), holder), item) > 0;
}

static bool is(Thread *thread, Ref ref, Value sort) {
    if (sort.type != VALUE_TEXT) return ref_equal(ref, value_as_ref(sort));
    return world_is(world_of(thread), ref, renamed(thread, sort.text));
}

/* An interface's or the object's own, or else its page's, or the game's. */
static const Routine *function(Thread *thread, const char *name) {
    const World *world = world_of(thread);
    const Entity *self = entity_of(world, ((Run *)thread)->self);
    const Page *page = entity_whereabouts(world, self);
    const Routine *found = interface_function(world, interface_of_run((Run *)thread), name);
    if (!found) found = handlers_function(self, name);
    if (!found && page) found = handlers_function(entity_at(world, page->slot), name);
    return found ? found : handlers_function(entity_at(world, 0), name);
}

const Stage world_stage = {role_of, message_of, param_of, find, exists,   label,          get,
                           set,     contents,   has,      is,   function, functions_call, words_perform};

bool world_evaluate(World *world, Ref player, const char *expression, Value *value, bool *truth, Buffer *text,
                    Error *error) {
    Vocabulary vocabulary = world_vocabulary(world->game);
    Faults faults = {0};
    *value = (Value){0};
    Program *program = snippets_accept(
        program_read_expression(expression, (Place){"", 1, 1}, &vocabulary, &faults), &faults, error);
    if (!program) {
        const char *cause = strchr(error->message, ' ');
        return error->kind == ERROR_DATA && cause ? FAIL(error, ERROR_DATA, "%s", cause + 1) : false;
    }
    Run run = {.thread = {.stage = &world_stage, .error = error, .only_reads = true},
               .world = world,
               .self = world_root(),
               .player = player_character(world, player)};
    uint64_t random = world->random;
    world->acting = run.player;
    bool ok = thread_enter(&run.thread, program->routines, NULL, 0) && thread_run(&run.thread) != STEP_FAULT;
    world->random = random;
    world->acting = (Ref){0};
    *truth = thread_is_true(&run.thread, run.thread.result);
    if (text) thread_write(&run.thread, run.thread.result, false, text);
    ok = ok && value_copy(run.thread.result, value, error);
    thread_free(&run.thread);
    program_release(program);
    return ok;
}
