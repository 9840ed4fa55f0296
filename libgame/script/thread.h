/* A handler that is running or waiting. All that the language cannot do by itself, it asks of its user. */
#ifndef SCRIPT_THREAD_H
#define SCRIPT_THREAD_H

#include "base/buffer.h"
#include "script/program.h"

enum { MAX_CALL_DEPTH = 200, MAX_STEPS = 1000000 };

typedef struct Thread Thread;

typedef enum Step {
    STEP_ON,    /* Go on from the present instruction. */
    STEP_WAIT,  /* Stay at it. */
    STEP_END,   /* The handler returned. */
    STEP_STOP,  /* It was cut short. */
    STEP_FAULT, /* The thread's error says why. */
} Step;

/* Results are owned, and arguments are borrowed. What is false has set the thread's error. */
typedef struct Stage {
    Value (*role)(Thread *thread, Role role); /* None if it has gone. */
    /* These two give what is borrowed. The second is for a member that no field is named like. */
    Value (*message)(Thread *thread, const Symbol *name);
    Value (*param)(Thread *thread, Ref owner, const Symbol *name);
    bool (*find)(Thread *thread, const Expr *name, Value *result);
    bool (*exists)(const Thread *thread, Ref ref);
    const char *(*label)(const Thread *thread, Ref ref, bool title);
    bool (*get)(Thread *thread, Ref owner, const Expr *member, Value *result);
    bool (*set)(Thread *thread, Ref owner, const Expr *member, Value value);
    bool (*contents)(Thread *thread, Ref holder, Value *result);
    bool (*has)(Thread *thread, Ref holder, Value item);
    bool (*is)(Thread *thread, Ref object, Value sort);
    const Routine *(*function)(Thread *thread, const char *name);
    bool (*built_in)(Thread *thread, int32_t function, const Value *arguments, int32_t count, Value *result);
    /* Carries out an instruction from OP_WORD on. Unless it waits, it moves the thread past it. */
    Step (*perform)(Thread *thread, const Instr *instr, const Value *arguments, int32_t count);
} Stage;

typedef struct CallFrame {
    const Routine *routine; /* Its program is retained. */
    int32_t at, first_local;
} CallFrame;

/* It starts as `{.stage, .error}`. */
struct Thread {
    const Stage *stage;
    Error *error;
    ARRAY(CallFrame) frames;
    ARRAY(Value) locals;
    Value result;
    int32_t steps;      /* Its user clears this, to give it a new budget. */
    int32_t nested;     /* How many calls within expressions are going on. Those cannot wait. */
    int32_t stack_used; /* By the expressions that are being worked out. */
    bool only_reads;
    bool failed;         /* The expression that is being worked out has. */
    const Expr *culprit; /* After a fault: the part of the present instruction that caused it, if any. */
};

#define THREAD_FAIL(thread, ...) FAIL((thread)->error, ERROR_DATA, __VA_ARGS__)

static inline CallFrame *thread_frame(const Thread *thread) {
    return &thread->frames.items[thread->frames.count - 1];
}

static inline const Instr *thread_instr(const Thread *thread) {
    return &thread_frame(thread)->routine->code[thread_frame(thread)->at];
}

static inline Value *thread_local_at(const Thread *thread, int32_t index) {
    return &thread->locals.items[thread_frame(thread)->first_local + index];
}

/* What refers to something that has gone is none. */
static inline Value thread_live(const Thread *thread, Value value) {
    return value.type == VALUE_REF && !thread->stage->exists(thread, value.ref) ? (Value){0} : value;
}

/* thread.c */

/* Begins a routine, over those that it is in. It copies the arguments. */
bool thread_enter(Thread *thread, const Routine *routine, const Value *arguments, int32_t count);
Step thread_run(Thread *thread);

/* Moves past the present word, and takes over what it gave. */
void thread_pass(Thread *thread, Value result);

/* Counts work that grows with the size of a value. False once the budget is spent. */
bool thread_overspend(Thread *thread);
static inline bool thread_spend(Thread *thread, int64_t steps) {
    if (steps > MAX_STEPS - thread->steps) return thread_overspend(thread);
    thread->steps += (int32_t)steps;
    return true;
}

/* False, with the error set, if it only reads. */
static inline bool thread_may_change(Thread *thread) {
    return !thread->only_reads ||
           THREAD_FAIL(thread, "an expression that is only looked at cannot change the game");
}

/* Where the fault lies. */
Place thread_place(const Thread *thread);
void thread_leave_all(Thread *thread);

/* Makes it as it started, but for the room in its arrays. */
void thread_clear(Thread *thread);
void thread_free(Thread *thread);

/* Runs a function to its end. */
bool thread_call(Thread *thread, const Routine *function, const Value *arguments, int32_t count,
                 Value *result);

/* evaluate.c. The result is owned, and none after a failure. */
bool thread_evaluate(Thread *thread, const Expr *expr, Value *result);
bool thread_test(Thread *thread, const Expr *expr, bool *truth);

/* Works out at most MAX_ARGUMENTS, each for its purpose, and without PARAMS if `carries`. Either way, release
 * `count` of them. */
bool thread_arguments(Thread *thread, const Expr *first, bool carries, Value *arguments, int32_t *count);

static inline void values_release(Value *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) value_release(&values[i]);
}

/* Adds the names and values of a word's PARAMS. */
bool thread_params(Thread *thread, const Expr *pairs, Params *params);

/* Carries out an OP_ASSIGN, and stays at it. */
bool thread_assign(Thread *thread, const Instr *instr);

/* The object whose member this is. */
bool thread_owner(Thread *thread, const Expr *member, Ref *owner);

/* compose.c: an EXPR_LIST, an EXPR_TEXT, and text in quotes that is FOR_PHRASE. */
bool thread_make_list(Thread *thread, const Expr *expr, Value *result);
bool thread_make_text(Thread *thread, const Expr *expr, Value *result);
bool thread_make_phrase(Thread *thread, const Expr *expr, Value *result);

/* What it costs to hand a value to a word's PARAMS. */
int64_t value_carrying_cost(Value value);

/* operators.c */
bool thread_is_true(const Thread *thread, Value value);
bool thread_equal(const Thread *thread, Value a, Value b);
bool thread_combine(Thread *thread, ExprType operation, Value a, Value b, Value *result);
bool thread_compare(Thread *thread, Joint joint, Value a, Value b, bool *truth);

/* The steps that copying or comparing it costs. */
int64_t value_cost(Value value);

/* None counts as 0. `what` is who needs it. */
bool thread_number(Thread *thread, Value value, const char *what, Number *number);

/* Writes a value as `print` does, or with `titles` as it shows within text. */
void thread_write(const Thread *thread, Value value, bool titles, Buffer *buffer);

/* Makes owned text of a buffer, which it frees. */
bool thread_take_text(Thread *thread, Buffer *buffer, Value *result);

#endif
