/* Stepping through instructions, and in and out of functions. */
#include "script/thread.h"

bool thread_overspend(Thread *thread) {
    thread->steps = MAX_STEPS + 1;
    return THREAD_FAIL(
        thread,
        "this handler used up its budget of %d steps in one tick; a loop must end, or have a wait in it",
        MAX_STEPS);
}

bool thread_enter(Thread *thread, const Routine *routine, const Value *arguments, int32_t count) {
    if (thread->frames.count == MAX_CALL_DEPTH)
        return THREAD_FAIL(thread, "functions call each other more than %d deep", MAX_CALL_DEPTH);
    int32_t first = thread->locals.count;
    if (!ARRAY_RESERVE(&thread->locals, first + routine->local_count) ||
        !ARRAY_PUSH(&thread->frames, (CallFrame){routine, 0, first}))
        return FAIL_MEMORY(thread->error);
    (void)program_retain(routine->program);
    bool ok = true;
    for (int32_t i = 0; i < routine->local_count; i++)
        ok &= value_copy(i < count ? arguments[i] : (Value){0}, &thread->locals.items[thread->locals.count++],
                         thread->error);
    return ok;
}

static void leave(Thread *thread) {
    CallFrame frame = thread->frames.items[--thread->frames.count];
    while (thread->locals.count > frame.first_local)
        value_release(&thread->locals.items[--thread->locals.count]);
    program_release(frame.routine->program);
}

void thread_leave_all(Thread *thread) {
    while (thread->frames.count) leave(thread);
}

void thread_clear(Thread *thread) {
    thread_leave_all(thread);
    value_release(&thread->result);
    thread->steps = 0;
    thread->culprit = NULL;
}

void thread_free(Thread *thread) {
    thread_clear(thread);
    ARRAY_FREE(&thread->frames);
    ARRAY_FREE(&thread->locals);
}

Place thread_place(const Thread *thread) {
    const Expr *culprit = thread->culprit;
    const Instr *instr = thread_instr(thread);
    const Routine *routine = thread_frame(thread)->routine;
    return culprit && culprit->type != EXPR_CALL ? routine_place(routine, culprit->line, culprit->column)
                                                 : routine_place(routine, instr->line, instr->column);
}

static void put(Thread *thread, int32_t local, Value value) {
    if (local != NONE) value_release(thread_local_at(thread, local));
    if (local != NONE)
        *thread_local_at(thread, local) = value;
    else
        value_release(&value);
}

void thread_pass(Thread *thread, Value result) {
    put(thread, thread_instr(thread)->result, result);
    thread_frame(thread)->at++;
}

static bool begin_each(Thread *thread, const Instr *instr) {
    Value list;
    if (!thread_evaluate(thread, instr->first, &list)) return false;
    if (list.type == VALUE_REF && !thread->stage->contents(thread, list.ref, &list)) return false;
    ValueType type = list.type;
    put(thread, instr->result, list);
    put(thread, instr->result + 1, value_number(0));
    if (type && type != VALUE_LIST)
        return THREAD_FAIL(thread, "for needs a list, a page or a character, not %s", value_type_name(type));
    thread_frame(thread)->at++;
    return true;
}

/* None is passed over, and so is what has gone since the loop began. */
static bool next_item(Thread *thread, const Instr *instr) {
    Value list = *thread_local_at(thread, instr->result), item;
    int64_t place = number_floor(value_as_number(*thread_local_at(thread, instr->result + 1)));
    if (place < 0 || place >= value_count(list)) {
        put(thread, instr->result, (Value){0});
        thread_frame(thread)->at = instr->jump;
        return true;
    }
    put(thread, instr->result + 1, value_whole(place + 1));
    item = list.list->items[place];
    if (!thread_live(thread, item).type) return true;
    if (!value_copy(item, &item, thread->error)) return false;
    put(thread, instr->first->index, item);
    thread_frame(thread)->at++;
    return true;
}

static bool enter_function(Thread *thread, const Routine *function, const Value *arguments, int32_t count) {
    if (count == function->parameter_count) return thread_enter(thread, function, arguments, count);
    return THREAD_FAIL(thread, "\"%s\" is given %d arguments", function->header, count);
}

static bool call(Thread *thread, const Instr *instr) {
    const Routine *function = thread->stage->function(thread, instr->first->name);
    Value arguments[MAX_ARGUMENTS];
    int32_t count;
    if (!function) {
        if (!thread_evaluate(thread, instr->first, arguments)) return false;
        thread_pass(thread, arguments[0]);
        return true;
    }
    bool ok = thread_arguments(thread, instr->first->first, false, arguments, &count) &&
              enter_function(thread, function, arguments, count);
    values_release(arguments, count);
    return ok;
}

static Step perform(Thread *thread, const Instr *instr) {
    if (!thread_may_change(thread)) return STEP_FAULT;
    if (thread->nested &&
        (instr->op == OP_WORD ? instr->word->traits & WORD_WAITS : instr->op != OP_CUTSCENE)) {
        (void)THREAD_FAIL(thread,
                          "this waits, so \"%s\" must be called on a line of its own, or alone after =",
                          thread_frame(thread)->routine->name);
        return STEP_FAULT;
    }
    Value arguments[MAX_ARGUMENTS];
    int32_t count;
    bool carries = instr->op == OP_WORD && instr->word->traits & WORD_CARRIES;
    Step step = thread_arguments(thread, instr->first, carries, arguments, &count)
                    ? thread->stage->perform(thread, instr, arguments, count)
                    : STEP_FAULT;
    values_release(arguments, count);
    return step;
}

/* `base` is how many frames are not this run's to leave. */
static Step give_back(Thread *thread, const Instr *instr, int32_t base) {
    Value value = {0};
    if (instr->first && !thread_evaluate(thread, instr->first, &value)) return STEP_FAULT;
    leave(thread);
    if (thread->frames.count > base) {
        thread_pass(thread, value);
        return STEP_ON;
    }
    value_release(&thread->result);
    thread->result = value;
    return STEP_END;
}

static Step step_once(Thread *thread, const Instr *instr, int32_t base) {
    bool ok = true;
    switch (instr->op) {
    case OP_JUMP: thread_frame(thread)->at = instr->jump; break;
    case OP_EACH: ok = begin_each(thread, instr); break;
    case OP_NEXT: ok = next_item(thread, instr); break;
    case OP_CALL: ok = call(thread, instr); break;
    case OP_RETURN: return give_back(thread, instr, base);
    case OP_STOP: return STEP_STOP;
    default: return perform(thread, instr);
    }
    return ok ? STEP_ON : STEP_FAULT;
}

/* Runs assignments and tests, which stay in their routine, so that its place need not be read back between
 * them. Gives the first instruction of any other sort, or NULL after a fault. */
static inline __attribute__((always_inline)) const Instr *run_straight(Thread *thread, bool *ran) {
    const Instr *code = thread_frame(thread)->routine->code;
    for (int32_t at = thread_frame(thread)->at;; thread_frame(thread)->at = at) {
        if (ran) ran[at] = true;
        const Instr *instr = &code[at++];
        bool truth;
        if (instr->op != OP_ASSIGN && instr->op != OP_UNLESS) return instr;
        thread->steps++;
        if (instr->op == OP_ASSIGN) {
            if (!thread_assign(thread, instr)) return NULL;
        } else {
            if (!thread_test(thread, instr->first, &truth)) return NULL;
            if (!truth) at = instr->jump;
        }
    }
}

static Step run_above(Thread *thread, int32_t base) {
    Step step = STEP_ON;
    while (step == STEP_ON) {
        /* Two copies of the loop, so that the usual one has no test for coverage. */
        bool *ran = thread_frame(thread)->routine->ran;
        const Instr *instr = ran ? run_straight(thread, ran) : run_straight(thread, NULL);
        if (!instr) {
            step = STEP_FAULT;
            break;
        }
        /* Only a loop or a call can go on for ever, so the budget is looked at where those turn. */
        bool turns = instr->op == OP_JUMP || instr->op == OP_CALL || instr->op == OP_NEXT;
        thread->steps += !turns;
        step = !turns || thread_spend(thread, 1) ? step_once(thread, instr, base) : STEP_FAULT;
    }
    /* A stop within an expression comes out of it as a fault with no cause. */
    return step == STEP_FAULT && thread->error->kind == ERROR_NONE ? STEP_STOP : step;
}

Step thread_run(Thread *thread) {
    return run_above(thread, 0);
}

bool thread_call(Thread *thread, const Routine *function, const Value *arguments, int32_t count,
                 Value *result) {
    int32_t base = thread->frames.count;
    if (!thread_spend(thread, 1) || !enter_function(thread, function, arguments, count)) return false;
    thread->nested++, thread->stack_used++;
    Step step = run_above(thread, base);
    thread->nested--, thread->stack_used--;
    if (step == STEP_STOP) thread->error->kind = ERROR_NONE;
    *result = thread->result;
    thread->result = (Value){0};
    return step == STEP_END;
}
