/* The lines of a save that tell of waiting handlers and messages. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "world/entity.h"
#include "world/handlers.h"
#include "world/messages.h"
#include "world/playback.h"
#include "world/player.h"
#include "world/save/restoring.h"
#include "world/snippets.h"
#include "world/talk.h"
#include "world/tracks/tracks.h"

enum { LAST_LINE = 100000000 };

typedef struct Id {
    char text[24];
} Id;

static Id id_of(int64_t number) {
    Id id;
    (void)snprintf(id.text, sizeof id.text, "%" PRId64, number);
    return id;
}

Run *restored_run(const Restoring *restoring, int64_t number) {
    Id id = id_of(number);
    int32_t slot = table_get(&restoring->run_slots, id.text);
    return slot == NONE ? NULL : run_of(restoring->world, (RunRef){slot, number});
}

static void read_source(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    Place place = {take_text(reader), 0, 1};
    place.line = (int32_t)take_whole_number(reader, 0, LAST_LINE);
    const char *context = take_text(reader), *text = take_text(reader), *given[MAX_ARGUMENTS];
    Vocabulary vocabulary = world_vocabulary(restoring->world->game);
    vocabulary.given = given;
    while (reader->taken < reader->values.count && vocabulary.given_count < MAX_ARGUMENTS && !reader->failed)
        given[vocabulary.given_count++] = take_name(reader);
    Faults faults = {0};
    Error error = {0};
    Source source = {
        snippets_accept(program_read(text, place, context, &vocabulary, &faults), &faults, &error),
        text_copy(error.message)};
    if (source.program) source.program->outdated = true;
    if (world_got(restoring->world,
                  source.cause && error.kind != ERROR_MEMORY && ARRAY_PUSH(&restoring->sources, source)))
        return;
    program_release(source.program);
    free(source.cause);
}

static void drop_run(Restoring *restoring) {
    Run *run = restoring->run, *parent = run_of(restoring->world, run->parent);
    if (parent) parent->parts--, parent->part_failed = true;
    run->pins.count = 0; /* They have not been counted yet. */
    run_destroy(run);
    restoring->run = NULL;
    restoring->carried = NULL;
}

void restore_run_end(Restoring *restoring) {
    if (!restoring->run) return;
    (void)reader_fail(&restoring->reader, "the run before this line has no \"wait\"");
    drop_run(restoring);
}

static void read_run(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    int64_t number = take_whole_number(reader, 1, world->runs_begun);
    Ref self = take_ref(reader);
    Id id = id_of(number);
    Error error;
    if (restored_run(restoring, number)) (void)reader_fail(reader, "two runs have one number");
    if (reader->failed) return;
    if (!entity_present(world, self)) {
        restoring_report(restoring, "a waiting handler of %s was left out with it",
                         buffer_text(&reader->missing));
        return;
    }
    Run *run = restoring->run = run_create(world, self, number, &error);
    if (!world_got(world, run && table_set(&restoring->run_slots, id.text, run->ref.slot))) return;
    run->player = take_ref(reader);
    run->sender = take_ref(reader);
    run->target = take_ref(reader);
    run->cause = take_whole_number(reader, 0, world->causes);
    run->every = (int32_t)take_whole_number(reader, NONE, MAX_EVERY - 1);
    Run *parent = restored_run(restoring, take_whole_number(reader, 0, number - 1));
    if (parent) run->parent = parent->ref, parent->parts++;
    run->part_failed = take_truth(reader);
    run->for_host = take_truth(reader) && restoring->with_host;
    restoring->carried = &run->message;
    restoring->carried_for = self;
    restoring_report_missing(restoring, "waiting handler", entity_of(world, self));
}

static bool same_text(const Routine *a, const Routine *b) {
    return a->hash == b->hash && strcmp(a->source, b->source) == 0;
}

static void list_functions(Restoring *restoring) {
    const GameDef *game = restoring->world->game;
    restoring->functions_listed = true;
    for (int32_t i = 0; i < game->programs.count; i++) {
        for (const Routine *routine = game->programs.items[i]->routines; routine; routine = routine->next) {
            if (routine->type != ROUTINE_FUNCTION) continue;
            RoutineKey key = routine_key(routine);
            (void)world_got(restoring->world, ARRAY_PUSH(&restoring->functions, routine) &&
                                                  table_set(&restoring->function_places, key.text,
                                                            restoring->functions.count - 1));
        }
    }
}

/* The game's own routine of that very text, if it still has it, so that faults name its present lines. */
static const Routine *present_form(Restoring *restoring, const Entity *self, const Routine *saved) {
    Handlers handlers = handlers_of(self, saved->type, saved->name);
    for (const Routine *routine; (routine = handlers_next(&handlers)) != NULL;)
        if (same_text(routine, saved)) return routine;
    if (saved->type != ROUTINE_FUNCTION) return saved;

    /* It may be the game's, or that of any page on which the object has been. */
    if (!restoring->functions_listed) list_functions(restoring);
    RoutineKey key = routine_key(saved);
    int32_t place = table_get(&restoring->function_places, key.text);
    return place != NONE && same_text(restoring->functions.items[place], saved)
               ? restoring->functions.items[place]
               : saved;
}

static void read_frame(Restoring *restoring, Run *run) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    Thread *thread = &run->thread;
    int64_t number = restoring->first_source +
                     take_whole_number(reader, 0, restoring->sources.count - restoring->first_source - 1),
            line = take_whole_number(reader, 0, LAST_LINE);
    Op op = (Op)take_choice(reader, waiting_ops, WAITING_OP_COUNT);
    int64_t earlier = take_whole_number(reader, 0, MAX_NESTING);
    if (reader->failed) return;
    const Entity *self = entity_of(world, run->self);
    Source source = restoring->sources.items[number];
    if (!source.program || !source.program->routines) {
        restoring_report(restoring,
                         "a waiting handler of \"%s\" was left out, since it can no longer be read: %s",
                         entity_label(world, self), source.cause);
        drop_run(restoring);
        return;
    }
    const Routine *routine = present_form(restoring, self, source.program->routines);
    int32_t at = 0;
    while (at < routine->length &&
           (routine->code[at].op != op || routine->code[at].line - routine->line != line || earlier--))
        at++;
    if (at == routine->length || (thread->frames.count && thread_instr(thread)->op != OP_CALL))
        (void)reader_fail(reader, "a handler cannot wait at that place");
    else if (thread_enter(thread, routine, NULL, 0))
        thread_frame(thread)->at = at;
    else if (world_got(world, thread->error->kind != ERROR_MEMORY))
        (void)reader_fail(reader, "%s", thread->error->message);
}

static void read_local(Restoring *restoring, Run *run) {
    const char *name = take_text(&restoring->reader);
    Value value = take_value(&restoring->reader);
    const Routine *routine = run->thread.frames.count ? thread_frame(&run->thread)->routine : NULL;
    for (int32_t i = 0; routine && i < routine->local_count; i++) {
        if (strcmp(routine->local_names[i], name) != 0) continue;
        value_release(thread_local_at(&run->thread, i));
        (void)world_got(restoring->world,
                        value_copy(value, thread_local_at(&run->thread, i), run->thread.error));
        restoring_report_missing(restoring, "waiting handler", entity_of(run->world, run->self));
        return;
    }
    restoring_report(restoring, "a waiting handler of \"%s\" has no \"%s\", so that was left out",
                     entity_label(run->world, entity_of(run->world, run->self)), name);
}

static void read_pin(Restoring *restoring, Run *run) {
    (void)world_got(restoring->world, ARRAY_PUSH(&run->pins, take_ref(&restoring->reader)));
}

/* The author may have put the `every` handlers in another order. */
static void find_every(const World *world, Run *run) {
    Entity *self = entity_of(world, run->self);
    Handlers handlers = handlers_of(self, ROUTINE_EVERY, NULL);
    int32_t found = NONE;
    for (int32_t i = 0; i < MAX_EVERY && handlers_next(&handlers); i++)
        if (handlers.routine->hash == run->thread.frames.items[0].routine->hash &&
            (found == NONE || i == run->every))
            found = i;
    if (found != NONE) run->every = found;
    self->every_busy |= UINT64_C(1) << run->every;
}

static void read_wait(Restoring *restoring, Run *run) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    Wait wait = (Wait)take_choice(reader, wait_names, WAIT_COUNT);
    int64_t due = clamp64(number_floor(value_as_number(take_value(reader))), world->tick, 2 * MAX_TICKS);
    Ref subject = take_ref(reader);
    Outcome outcome = (Outcome)take_choice(reader, outcome_names, OUTCOME_COUNT);
    Value value = take_value(reader);
    Op op = run->thread.frames.count ? thread_instr(&run->thread)->op : OP_CALL;
    if (op == OP_CALL || (wait == WAIT_CHOICE && (op != OP_CHOOSE || !value_count(value))) ||
        (wait == WAIT_ANSWER && op != OP_WORD))
        (void)reader_fail(reader, "a handler cannot wait for that at its place");
    if (reader->failed) return;
    bool timed = wait == WAIT_READY || wait == WAIT_TIME || wait == WAIT_SPEECH;
    (void)world_got(world, run_wait(run, wait, timed ? due : NEVER, subject, value, outcome) == STEP_WAIT);
    if (run->every != NONE) find_every(world, run);
    for (int32_t i = 0; i < run->thread.frames.count; i++)
        if (run->cause ||
            run->thread.frames.items[i].routine->code[run->thread.frames.items[i].at].in_cutscene)
            run_attend(run);
    restoring->run = NULL;
    restoring->carried = NULL;
}

static void read_message(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    Message message = {.name = take_name(reader)};
    message.target = take_ref(reader);
    message.sender = take_ref(reader);
    message.player = take_ref(reader);
    message.cause = take_whole_number(reader, 0, world->causes);
    message.act = take_truth(reader);
    message.pins = take_truth(reader);
    if (!message.target.generation && strcmp(message.name, "birth") != 0)
        restoring_report(restoring, "the message \"%s\" to %s was left out with it", message.name,
                         buffer_text(&reader->missing));
    if (!message.target.generation || !world_got(world, messages_send(world, message, NULL))) return;
    restoring->carried = &world->messages.items[world->messages.count - 1].params;
    restoring->carried_for = message.target;
    restoring_report_missing(restoring, "message", entity_of(world, message.target));
}

bool restore_run_line(Restoring *restoring) {
    static const struct {
        const char *word;
        void (*begin)(Restoring *restoring);
        void (*go_on)(Restoring *restoring, Run *run);
    } lines[] = {{"source", read_source, NULL}, {"run", read_run, NULL},     {"message", read_message, NULL},
                 {"frame", NULL, read_frame},   {"local", NULL, read_local}, {"pin", NULL, read_pin},
                 {"wait", NULL, read_wait}};
    Reader *reader = &restoring->reader;
    if (reader_is(reader, "carry")) {
        const char *name = take_name(reader);
        if (!restoring->carried) return true;
        (void)world_got(restoring->world, params_set(restoring->carried, name, take_value(reader)));
        restoring_report_missing(restoring, "message", entity_of(restoring->world, restoring->carried_for));
        return true;
    }
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        if (!reader_is(reader, lines[i].word)) continue;
        if (lines[i].begin) {
            restore_run_end(restoring);
            restoring->carried = NULL;
            lines[i].begin(restoring);
        } else if (restoring->run) {
            lines[i].go_on(restoring, restoring->run);
        }
        return true;
    }
    return false;
}

static bool pin(const World *world, Ref ref) {
    Entity *entity = entity_of(world, ref);
    if (entity && entity->removed) entity->pins++;
    return entity && entity->removed;
}

void restore_runs_pin(Restoring *restoring) {
    World *world = restoring->world;
    for (int32_t i = 0; i < world->messages.count; i++) {
        Message *message = &world->messages.items[i];
        message->pins = message->pins && pin(world, message->target);
    }
    for (int32_t i = 0; i < world->runs.count; i++) {
        Run *run = world->runs.items[i];
        int32_t kept = 0;
        for (int32_t j = 0; run && j < run->pins.count; j++)
            if (pin(world, run->pins.items[j])) run->pins.items[kept++] = run->pins.items[j];
        if (run) run->pins.count = kept;
    }
}

/* None is left waiting for what can no longer come. */
static bool has_lost_sound(const World *world, const Run *run) {
    if (run->wait != WAIT_SOUND) return false;
    int32_t sound = table_get(&world->game->sound_names, value_as_text(run->value));
    return sound == NONE || !selection_find(world, (Selection){sound, 0});
}

void restore_runs_finish(Restoring *restoring) {
    World *world = restoring->world;
    const Entity *asker = NULL; /* Many may wait on one player, and finding a prompt is a search. */
    bool prompted = false;
    for (int32_t i = 0; i < world->runs.count; i++) {
        Run *run = world->runs.items[i];
        if (!run) continue;
        const Entity *walker = entity_of(world, run->subject);
        if (run->wait == WAIT_PLAYBACK) playback_restore_wait(world, run);
        if (run->wait == WAIT_TURN && player_actor(world, run->player) != asker) {
            asker = player_actor(world, run->player);
            prompted = talk_prompt(world, run->player) != NULL;
        }
        if (run->wait == WAIT_WALK && !(walker && walker->walk && walker->walk->errand.run.id == run->ref.id))
            run_wake(run, OUTCOME_BROKEN);
        else if ((run->wait == WAIT_PARTS && !run->parts) || has_lost_sound(world, run) ||
                 (run->wait == WAIT_HOST && !restoring->with_host) || (run->wait == WAIT_TURN && !prompted))
            run_wake(run, OUTCOME_AGAIN);
    }
}
