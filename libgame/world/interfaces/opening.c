/* Which interfaces are open. A player's trait lists those that scripts have opened or closed, the latest
 * last; the rest are as they are written. It goes by names, so it outlasts changes to the game's files. */
#include <string.h>

#include "world/fields.h"
#include "world/handlers.h"
#include "world/interfaces/interfaces.h"
#include "world/player.h"
#include "world/separate/separate.h"

enum { NOTE_NAME, NOTE_OPEN, NOTE_OPENER, NOTE_PARTS };

static Value notes_of(const World *world, Ref player) {
    return trait(world, player_actor(world, player), FIELD_INTERFACES);
}

static const char *name_in(Value note) {
    return value_as_text(value_item(note, NOTE_NAME));
}

/* Its place among the notes, or NONE. */
static int32_t find_note(Value notes, const InterfaceDef *def) {
    for (int32_t i = 0; i < value_count(notes); i++)
        if (strcmp(name_in(value_item(notes, i)), def->name) == 0) return i;
    return NONE;
}

static bool is_open(Value notes, const InterfaceDef *def) {
    int32_t place = find_note(notes, def);
    return place == NONE ? def->open : shown_is_true(value_item(value_item(notes, place), NOTE_OPEN));
}

bool interface_is_showing(const World *world, Ref player, int32_t index) {
    const InterfaceDef *def = interface_at(world->game, index);
    const Page *scene = player_scene(world, player);
    return (def->page == NONE || (scene && scene->def == def->page)) && is_open(notes_of(world, player), def);
}

int32_t interfaces_showing(const World *world, Ref player, int32_t showing[MAX_INTERFACES]) {
    int32_t count = 0, ranks[MAX_INTERFACES];
    for (int32_t i = 0; i < interface_count(world->game); i++) {
        if (!interface_is_showing(world, player, i)) continue;
        const InterfaceDef *def = interface_at(world->game, i);
        int32_t rank = def->modal ? find_note(notes_of(world, player), def) + 2 : 0, at = count++;
        for (; at && ranks[at - 1] > rank; at--) ranks[at] = ranks[at - 1], showing[at] = showing[at - 1];
        ranks[at] = rank, showing[at] = i;
    }
    return count;
}

int32_t interfaces_modal(const World *world, Ref player) {
    int32_t showing[MAX_INTERFACES], count = interfaces_showing(world, player, showing);
    return count && interface_at(world->game, showing[count - 1])->modal ? showing[count - 1] : NONE;
}

Message interface_message(const World *world, Ref player, int32_t index) {
    const InterfaceDef *def = interface_at(world->game, index);
    Value notes = notes_of(world, player);
    Ref opener = value_as_ref(value_item(value_item(notes, find_note(notes, def)), NOTE_OPENER));
    return (Message){
        .name = INTERFACE_MESSAGE,
        .target = ref_of(
            world, entity_at(world, def->page == NONE
                                        ? 0
                                        : separate_page(world, entity_of(world, player), def->page)->slot)),
        .sender = ref_of(world, entity_living(world, opener)),
        .player = player,
        .cause = world->cause,
        .act = true};
}

void interface_set_open(World *world, Ref player, int32_t index, bool open, Ref opener) {
    const InterfaceDef *def = interface_at(world->game, index);
    Value notes = notes_of(world, player), kept[MAX_INTERFACES + 1], note = {0}, list = {0};
    bool was_open = is_open(notes, def);
    int32_t count = 0;
    Error error;
    if ((!open && !was_open) || (world->seats && !player_actor(world, player)->seat)) return;
    if (!open) interface_announce(world, player, index, "close");
    for (int32_t i = 0; i < value_count(notes) && count < MAX_INTERFACES; i++) {
        int32_t other = interface_named(world->game, name_in(value_item(notes, i)));
        if (other != NONE && other != index) kept[count++] = value_item(notes, i);
    }
    const Value parts[NOTE_PARTS] = {value_text(def->name), value_truth(open), value_ref(opener)};
    bool ok = value_list(parts, NOTE_PARTS, &note, &error);
    if (open || def->open) kept[count++] = note;
    if (world_got(world, ok && (!count || value_list(kept, count, &list, &error))))
        trait_store(world, player_actor(world, player), FIELD_INTERFACES, list);
    value_release(&note);
    value_release(&list);
    if (open && def->modal && interface_is_showing(world, player, index)) player_halt(world, player);
    if (open && !was_open) interface_announce(world, player, index, "open");
}

int32_t interface_of_run(const Run *run) {
    Value name = params_get(&run->message, INTERFACE_MESSAGE);
    return name.type == VALUE_TEXT ? interface_named(run->world->game, name.text) : NONE;
}

const Routine *interface_function(const World *world, int32_t index, const char *name) {
    const ScriptDef script = {index == NONE ? NULL : interface_at(world->game, index)->widgets->script, 0};
    Handlers functions = handlers_among(&script, script.program != NULL, ROUTINE_FUNCTION, name);
    return handlers_next(&functions);
}

static int32_t index_of(const World *world, Value name, Error *error) {
    int32_t index = interface_needed(world->game, value_as_text(name), error);
    if (index == NONE) error->kind = ERROR_DATA;
    return index;
}

static Step set_by_word(const Call *call, bool open) {
    Run *run = call->run;
    int32_t index = index_of(call->world, call->arguments[0], run->thread.error);
    if (index == NONE) return STEP_FAULT;
    /* One interface hands its opener on to another, so that a shop's second page knows the keeper too. */
    Ref opener = interface_of_run(run) == NONE ? run->self : run->sender;
    interface_set_open(call->world, run_player(run), index, open, open ? opener : (Ref){0});
    return run_done(run);
}

Step word_open_interface(const Call *call) {
    return set_by_word(call, true);
}

Step word_close_interface(const Call *call) {
    return set_by_word(call, false);
}

bool interface_showing_of(Thread *thread, const Value *arguments, int32_t count, Value *result) {
    const Run *run = (Run *)thread;
    int32_t index = index_of(run->world, arguments[count - 1], thread->error);
    if (index != NONE) *result = value_truth(interface_is_showing(run->world, run->player, index));
    return index != NONE;
}
