#include "world/runs.h"

#include "world/entity.h"
#include "world/errands.h"
#include "world/journal.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/seats.h"
#include "world/snippets.h"
#include "world/stage.h"
#include "world/talk.h"
#include "world/timers.h"
#include "world/tracks/tracks.h"

const char *const wait_names[WAIT_COUNT] = {"ready", "time",   "walk",   "playback", "speech", "sound",
                                            "turn",  "choice", "answer", "host",     "parts"};
const char *const outcome_names[OUTCOME_COUNT] = {"done", "again", "failed", "broken", "fault", "stopped"};

static bool take_slot(World *world, int32_t *slot, Error *error) {
    if (world->free_runs.count) {
        *slot = world->free_runs.items[--world->free_runs.count];
        return true;
    }
    *slot = world->runs.count;
    if (*slot == MAX_RUNS)
        return FAIL(error, ERROR_LIMIT, "%d handlers are waiting already, which is the most", MAX_RUNS);
    return (ARRAY_RESERVE(&world->free_runs, *slot + 1) && ARRAY_RESERVE(&world->attended, *slot + 1) &&
            ARRAY_PUSH(&world->runs, NULL)) ||
           FAIL_MEMORY(error);
}

static bool add_spare(World *world, Error *error) {
    Run *run = ARRAY_RESERVE(&world->spare_runs, min32(world->runs.count + 1, MOST_SPARES))
                   ? calloc(1, sizeof *run)
                   : NULL;
    if (!run) return FAIL_MEMORY(error);
    world->spare_runs.items[world->spare_runs.count++] = run;
    return true;
}

Run *run_create(World *world, Ref self, int64_t id, Error *error) {
    int32_t slot;
    if ((!world->spare_runs.count && !add_spare(world, error)) || !take_slot(world, &slot, error))
        return NULL;
    Run *run = world->spare_runs.items[--world->spare_runs.count];
    Entity *owner = entity_of(world, self);
    run->thread.stage = world->stage;
    run->thread.error = &world->error;
    run->world = world;
    run->ref = (RunRef){slot, id ? id : ++world->runs_begun};
    run->self = self;
    run->every = run->attended = NONE;
    run->due = NEVER;
    run->next = owner->first_run;
    if (run->next) run->next->previous = run;
    return owner->first_run = world->runs.items[slot] = run;
}

void run_pin(Run *run, Entity *object) {
    for (Run *parent; (parent = run_of(run->world, run->parent)) != NULL;) run = parent;
    if (world_got(run->world, ARRAY_PUSH(&run->pins, ref_of(run->world, object)))) object->pins++;
    journal_note_run(run->world, run->ref);
}

static void free_parts(Run *run) {
    thread_free(&run->thread);
    params_free(&run->message);
    value_release(&run->value);
    ARRAY_FREE(&run->pins);
    free(run);
}

/* Leaves it as if it were zeroed, but for the room in its arrays and what run_create() sets. */
static void keep_spare(World *world, Run *run) {
    thread_clear(&run->thread);
    if (run->message.count) params_clear(&run->message);
    value_release(&run->value);
    run->player = run->sender = run->target = run->subject = (Ref){0};
    run->cause = run->budget_tick = 0;
    run->for_host = run->part_failed = false;
    run->applied = NULL;
    run->pins.count = run->parts = 0;
    run->parent = (RunRef){0};
    run->wait = WAIT_READY;
    run->outcome = OUTCOME_DONE;
    run->previous = NULL;
    world->spare_runs.items[world->spare_runs.count++] = run;
}

void run_destroy(Run *run) {
    World *world = run->world;
    Entity *owner = entity_of(world, run->self);
    *(run->previous ? &run->previous->next : &owner->first_run) = run->next;
    if (run->next) run->next->previous = run->previous;
    if (run->every != NONE) owner->every_busy &= ~(UINT64_C(1) << run->every);
    if (run->attended != NONE) run_unattend(run);
    world->runs.items[run->ref.slot] = NULL;
    journal_note_run(world, run->ref);
    world->free_runs.items[world->free_runs.count++] = run->ref.slot;
    for (int32_t i = 0; i < run->pins.count; i++) object_unpin(world, run->pins.items[i]);
    if (world->spare_runs.count < world->spare_runs.capacity)
        keep_spare(world, run);
    else
        free_parts(run);
}

void runs_free(World *world) {
    for (int32_t i = 0; i < world->runs.count; i++)
        if (world->runs.items[i]) free_parts(world->runs.items[i]);
    for (int32_t i = 0; i < world->spare_runs.count; i++) free_parts(world->spare_runs.items[i]);
    ARRAY_FREE(&world->spare_runs);
    ARRAY_FREE(&world->runs);
    ARRAY_FREE(&world->free_runs);
    ARRAY_FREE(&world->attended);
}

static void describe(const World *world, Place place, Ref self, const Routine *routine, const char *cause,
                     Error *text) {
    const Entity *owner = entity_of(world, self);
    const char *header = routine->program->context[0] ? routine->header : "";
    error_set(text, ERROR_DATA, "%.400s:%d:%d: %.100s%s%.100s: %s", place.file, place.line, place.column,
              owner ? entity_label(world, owner) : "", *header ? ", " : "", header, cause);
    text_make_printable(text->message);
}

void runs_report(const World *world, Place place, Ref self, const Routine *routine, const char *cause) {
    Error text;
    describe(world, place, self, routine, cause, &text);
    world_report(world, (Report){.type = REPORT_FAULT, .subject = self, .text = value_text(text.message)});
}

static void tell_end(Run *run, Step step) {
    World *world = run->world;
    Thread *thread = &run->thread;
    Outcome outcome = step == STEP_END ? OUTCOME_DONE : step == STEP_FAULT ? OUTCOME_FAULT : run->outcome;
    if (step == STEP_STOP && outcome != OUTCOME_FAILED && outcome != OUTCOME_BROKEN)
        outcome = OUTCOME_STOPPED;
    Report report = {.type = run->for_host ? REPORT_DONE : REPORT_FAULT,
                     .player = run->seat ? run->seat->character : (Ref){0},
                     .subject = run->self,
                     .number = run->ref.id,
                     .text = value_text(outcome_names[outcome]),
                     .value = thread->result};
    Error text;
    if (step == STEP_FAULT && world_got(world, thread->error->kind != ERROR_MEMORY)) {
        describe(world, thread_place(thread), run->self, thread->frames.items[0].routine,
                 thread->error->message, &text);
        *(run->for_host ? &report.value : &report.text) = value_text(text.message);
        if (!run->for_host) world_report(world, report);
    }
    if (run->applied) {
        run->applied->faulted = step == STEP_FAULT;
        (void)world_got(world, value_copy(report.value, &run->applied->value, thread->error));
    } else if (run->for_host) {
        world_report(world, report);
    }
}

static void end(Run *run, Step step) {
    if (step == STEP_FAULT || run->for_host || run->applied) tell_end(run, step);
    Run *parent = run_of(run->world, run->parent);
    if (parent) parent->part_failed |= step != STEP_END;
    if (parent) journal_note_run(run->world, parent->ref);
    if (parent && !--parent->parts && parent->wait == WAIT_PARTS) run_wake(parent, OUTCOME_AGAIN);
    run_destroy(run);
}

/* Goes on from the word at which it waited. */
static Step conclude(Run *run) {
    if (run->outcome == OUTCOME_AGAIN && !run->value.type) return STEP_ON;
    Value value = run->value;
    Outcome outcome = run->outcome;
    run->value = (Value){0};
    run->outcome = OUTCOME_AGAIN;
    Step step = STEP_ON;
    if (outcome == OUTCOME_DONE && run->seat && errand_was_forestalled(run, value)) outcome = OUTCOME_FAILED;
    if (outcome == OUTCOME_DONE && thread_instr(&run->thread)->op != OP_CHOOSE) return run_give(run, value);
    if (outcome == OUTCOME_DONE) step = talk_pick(run, value);
    if (step == STEP_FAULT && run->thread.error->kind == ERROR_NONE)
        step = STEP_STOP; /* See thread_call(). */
    if (outcome == OUTCOME_FAILED || outcome == OUTCOME_BROKEN) step = run_fail(run, outcome);
    if (outcome == OUTCOME_FAULT) step = RUN_FAULT(run, "%s", value_as_text(value));
    value_release(&value);
    return outcome == OUTCOME_STOPPED ? STEP_STOP : step;
}

static void go_on(Run *run) {
    World *world = run->world;
    int64_t cause = world->cause, posted = world->posted;
    if (run->budget_tick != world->tick) run->thread.steps = 0;
    int32_t steps = run->thread.steps;
    const Routine *routine = run->thread.frames.items[0].routine;
    bool lasting = routine->program->context[0] && !routine->program->outdated;
    run->budget_tick = world->tick;
    world->cause = run->cause;
    world->actor = run->self;
    world->acting = run->player;

    Step step = entity_living(world, run->self) ? conclude(run) : STEP_STOP;
    if (step == STEP_ON) step = thread_run(&run->thread);
    /* A tick's budget is a multiple of a handler's, so whoever uses it up passes such a mark. */
    int64_t marks = world->steps / MAX_STEPS;
    world->steps += run->thread.steps - steps;
    if (lasting && (world->posted != posted || world->steps / MAX_STEPS != marks || !world->culprit))
        world->culprit = routine, world->culprit_self = run->self;
    if (step != STEP_WAIT) end(run, step);
    world->cause = cause;
    world->actor = world->acting = (Ref){0};
}

static Run *prepare(World *world, const Routine *routine, Ref self, const Message *message, Error *error) {
    Run *run = run_create(world, self, 0, error);
    if (!run) return NULL;
    run->player = message->player;
    run->sender = message->sender;
    run->target = message->target;
    run->cause = message->cause;
    run->outcome = OUTCOME_AGAIN;
    if (run->cause || (world->seats && run_party(run))) run_attend(run);
    if ((!message->params.count || params_set_all(&run->message, &message->params)) &&
        thread_enter(&run->thread, routine, NULL, 0))
        return run;
    run_destroy(run);
    (void)FAIL_MEMORY(error);
    return NULL;
}

static Run *prepare_handler(World *world, const Routine *routine, Ref self, const Message *message) {
    Error error;
    Run *run = prepare(world, routine, self, message, &error);
    if (!run && world_got(world, error.kind != ERROR_MEMORY))
        runs_report(world, routine_place(routine, routine->line, routine->column), self, routine,
                    error.message);
    return run;
}

void run_begin_with(World *world, const Routine *routine, const Message *message, Value arguments) {
    Run *run = prepare_handler(world, routine, message->target, message);
    if (!run) return;
    for (int32_t i = 0; i < min32(value_count(arguments), routine->parameter_count); i++)
        (void)world_got(
            world, value_copy(value_item(arguments, i), thread_local_at(&run->thread, i), &world->error));
    go_on(run);
}

void run_begin(World *world, const Routine *routine, Ref self, const Message *message, int32_t every) {
    Run *run = prepare_handler(world, routine, self, message);
    if (!run) return;
    run->every = every;
    if (every != NONE) entity_of(world, self)->every_busy |= UINT64_C(1) << every;
    if (message->pins) run_pin(run, entity_of(world, self));
    go_on(run);
}

void run_begin_taking(World *world, const Routine *routine, Message *message) {
    Params carried = message->params;
    message->params.count = 0;
    Run *run = prepare_handler(world, routine, message->target, message);
    message->params = run ? run->message : carried;
    if (!run) return;
    run->message = carried;
    if (message->pins) run_pin(run, entity_of(world, message->target));
    go_on(run);
}

bool run_statements(World *world, const char *source, const Message *message, const Params *locals,
                    Applied *applied, Error *error) {
    const Routine *routine = snippets_get(world, source, locals, error);
    Run *run = routine ? prepare(world, routine, message->target, message, error) : NULL;
    if (!run) return false;
    RunRef ref = run->ref;
    run->for_host = applied != NULL;
    run->applied = applied;
    for (int32_t i = 0; locals && i < locals->count; i++)
        (void)world_got(world, value_copy(locals->items[i].value, thread_local_at(&run->thread, i), error));
    world_begin(world);
    go_on(run);
    run = run_of(world, ref);
    if (run && applied) applied->number = ref.id, run->applied = NULL;
    return true;
}

Step run_give(Run *run, Value value) {
    thread_pass(&run->thread, value);
    return STEP_ON;
}

Step run_fail(Run *run, Outcome outcome) {
    int32_t otherwise = thread_instr(&run->thread)->jump;
    const Entity *subject = entity_living(run->world, run->subject);
    run->subject = (Ref){0};
    if (otherwise != NONE) {
        thread_frame(&run->thread)->at = otherwise;
        return STEP_ON;
    }
    if (outcome == OUTCOME_FAILED && subject && subject->is_player)
        player_remark(run->world, ref_of(run->world, subject), REMARK_NO_WAY);
    run->outcome = outcome;
    return STEP_STOP;
}

static void count_waiter(Run *run, int32_t change) {
    if (run->wait == WAIT_SOUND) run->world->sound_waiters += change;
    if (run->speech_link) run_hush(run);
    Entity *speaker = run->wait == WAIT_SPEECH ? entity_of(run->world, run->subject) : NULL;
    if (!speaker) return;
    speaker->speaking += change;
    pose_update(run->world, speaker);
}

static void set_due(Run *run, int64_t due) {
    run->due = due;
    journal_note_run(run->world, run->ref);
    if (due != NEVER) timers_add(run->world, (Timer){due, run->ref.id, TIMER_RUN, run->ref.slot, 0});
}

Step run_wait(Run *run, Wait wait, int64_t due, Ref subject, Value value, Outcome outcome) {
    value_release(&run->value);
    if (!value_copy(value, &run->value, run->thread.error)) return STEP_FAULT;
    run->wait = wait;
    run->subject = subject;
    run->outcome = outcome;
    set_due(run, due);
    count_waiter(run, 1);
    if (wait >= WAIT_SPEECH && wait <= WAIT_HOST) run_attend(run);
    if (run->seat) run_seat(run);
    return STEP_WAIT;
}

static void end_wait(Run *run) {
    Wait wait = run->wait;
    count_waiter(run, -1);
    if (wait == WAIT_SPEECH) tracks_end_line(run->world, run->ref.id);
    run->wait = WAIT_READY;
    run->due = NEVER;
    if (wait != WAIT_WALK && wait != WAIT_READY) run->subject = (Ref){0};
    if (wait == WAIT_CHOICE || wait == WAIT_ANSWER) talk_next_turn(run->world, run_player(run));
}

void run_wake(Run *run, Outcome outcome) {
    end_wait(run);
    run->outcome = outcome;
    set_due(run, run->world->tick);
}

void run_resume(Run *run) {
    end_wait(run);
    go_on(run);
}

Step run_part(Run *run, const Instr *instr) {
    const CallFrame *frame = thread_frame(&run->thread);
    Message message = {.target = run->target,
                       .sender = run->sender,
                       .player = run->player,
                       .params = run->message,
                       .cause = run->cause};
    Run *part = prepare(run->world, frame->routine, run->self, &message, run->thread.error);
    if (!part) return STEP_FAULT;
    for (int32_t i = 0; i < frame->routine->local_count; i++)
        (void)world_got(run->world, value_copy(*thread_local_at(&run->thread, i),
                                               thread_local_at(&part->thread, i), run->thread.error));
    thread_frame(&part->thread)->at = frame->at;
    thread_frame(&run->thread)->at = instr->jump;
    part->parent = run->ref;
    run->parts++;
    run->world->posted++;
    run_wake(part, OUTCOME_DONE);
    return STEP_ON;
}

Step run_join(Run *run) {
    if (run->parts) return run_wait(run, WAIT_PARTS, NEVER, (Ref){0}, (Value){0}, OUTCOME_AGAIN);
    return run->part_failed ? STEP_STOP : run_done(run);
}

void runs_end_of(const Entity *entity) {
    for (Run *run = entity->first_run; run; run = run->next) run_wake(run, OUTCOME_STOPPED);
}

bool run_is_in_cutscene(const Run *run) {
    for (int32_t depth = 0; depth < run->thread.frames.count; depth++) {
        const CallFrame *frame = &run->thread.frames.items[depth];
        if (frame->routine->code[frame->at].in_cutscene) return true;
    }
    return false;
}

bool runs_in_cutscene(const World *world, Ref player) {
    EACH_RUN_OF(run, world, player)
    if (run_is_in_cutscene(run)) return true;
    return false;
}
