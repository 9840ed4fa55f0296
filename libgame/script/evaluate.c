/* Working out expressions. Within this file a value is passed back in registers: it is owned, it refers to
 * nothing that has gone, and after a failure it is none and the thread has `failed`. */
#include "script/thread.h"

/* Counted through all the calls that are going on, so that a small thread's stack is enough. */
enum { MAX_STACK_USED = 400 };

typedef Value Evaluator(Thread *thread, const Expr *expr);
typedef bool Maker(Thread *thread, const Expr *expr, Value *result);

static inline Value evaluate(Thread *thread, const Expr *expr);

static Value fail(Thread *thread, const Expr *expr) {
    thread->failed = true;
    if (!thread->culprit) thread->culprit = expr;
    return (Value){0};
}

/* Whether all went well, for a caller outside this file. */
static inline bool settle(Thread *thread) {
    bool ok = !thread->failed;
    thread->failed = false;
    return ok;
}

/* Takes over what an expression came to. Text costs by its length. */
static Value accept(Thread *thread, const Expr *expr, bool ok, Value value) {
    if (ok && (value.type != VALUE_TEXT || thread_spend(thread, value_cost(value))))
        return thread_live(thread, value);
    value_drop(value);
    return fail(thread, expr);
}

static Value copy_parts(Thread *thread, const Expr *expr, Value value) {
    Value copy;
    bool ok = value_copy_parts(value, &copy, thread->error);
    return accept(thread, expr, ok, copy);
}

/* The same for what is borrowed. */
static inline Value take(Thread *thread, const Expr *expr, Value value) {
    if (value.type <= VALUE_NUMBER) return value;
    return value.type == VALUE_REF ? thread_live(thread, value) : copy_parts(thread, expr, value);
}

static Value make(Thread *thread, const Expr *expr, Maker *maker) {
    Value value = {0};
    bool ok = maker(thread, expr, &value);
    return accept(thread, expr, ok, value);
}

static Value of_constant(Thread *thread, const Expr *expr) {
    return take(thread, expr, expr->value);
}

static Value of_text(Thread *thread, const Expr *expr) {
    return make(thread, expr, thread_make_text);
}

static Value of_list(Thread *thread, const Expr *expr) {
    return make(thread, expr, thread_make_list);
}

static Value of_local(Thread *thread, const Expr *expr) {
    Value value = *thread_local_at(thread, expr->index);
    return take(thread, expr,
                expr_may_be_label(expr) && value.type != VALUE_TEXT ? value_text(expr->name) : value);
}

static Value of_role(Thread *thread, const Expr *expr) {
    return thread->stage->role(thread, (Role)expr->index);
}

static Value of_name(Thread *thread, const Expr *expr) {
    return make(thread, expr, thread->stage->find);
}

static Value of_message(Thread *thread, const Expr *expr) {
    return take(thread, expr, thread->stage->message(thread, &expr->symbol));
}

/* Takes over what stood where an object should. */
static Value refuse_owner(Thread *thread, const Expr *member, Value value) {
    const Expr *child = member->first;
    value_drop(value);
    if (thread->failed) return (Value){0};
    thread->culprit = member;
    if (child->type == EXPR_NAME && !value.type)
        (void)THREAD_FAIL(thread, "\"%s\" has been removed, so it has no %s", child->name, member->name);
    else
        (void)THREAD_FAIL(thread, "%s is %s, so it has no %s",
                          child->name && child->type != EXPR_CONSTANT ? child->name : "this",
                          value_type_name(value.type), member->name);
    return fail(thread, member);
}

static inline Value owner_of(Thread *thread, const Expr *member) {
    Value value = evaluate(thread, member->first);
    return value.type == VALUE_REF ? value : refuse_owner(thread, member, value);
}

static Value field_of(Thread *thread, Ref owner, const Expr *member) {
    Value value = {0};
    bool ok = thread->stage->get(thread, owner, member, &value);
    return accept(thread, member, ok, value);
}

static inline Value member_of(Thread *thread, Ref owner, const Expr *member) {
    if (member->index != NONE) return field_of(thread, owner, member);
    return take(thread, member, thread->stage->param(thread, owner, &member->symbol));
}

static Value of_member(Thread *thread, const Expr *expr) {
    Value owner = owner_of(thread, expr);
    return owner.type ? member_of(thread, owner.ref, expr) : owner;
}

static bool call(Thread *thread, const Expr *expr, Value *result) {
    if (thread->stack_used > MAX_STACK_USED)
        return THREAD_FAIL(thread, "calls within expressions go too deep");
    const Routine *function = thread->stage->function(thread, expr->name);
    if (!function && expr->index == NONE)
        return THREAD_FAIL(thread, "neither this object, its page nor the game has a function \"%s\"",
                           expr->name);
    Value arguments[MAX_ARGUMENTS];
    int32_t count;
    bool ok = thread_arguments(thread, expr->first, false, arguments, &count) &&
              (function ? thread_call(thread, function, arguments, count, result)
                        : thread->stage->built_in(thread, expr->index, arguments, count, result));
    values_release(arguments, count);
    return ok;
}

static Value of_call(Thread *thread, const Expr *expr) {
    thread->stack_used += expr->height;
    Value value = make(thread, expr, call);
    thread->stack_used -= expr->height;
    return value;
}

static inline bool test(Thread *thread, const Expr *expr) {
    Value value = evaluate(thread, expr);
    if (value.type == VALUE_TRUTH) return value.truth;
    bool truth = thread_is_true(thread, value);
    value_drop(value);
    return truth;
}

static Value of_not(Thread *thread, const Expr *expr) {
    bool truth = test(thread, expr->first);
    return thread->failed ? fail(thread, expr) : value_truth(!truth);
}

static Value of_logic(Thread *thread, const Expr *expr) {
    Value value = evaluate(thread, expr->first);
    if (thread->failed || thread_is_true(thread, value) == (expr->type == EXPR_OR)) return value;
    value_drop(value);
    return evaluate(thread, expr->first->next);
}

static inline bool holds(Thread *thread, const Expr *expr, Joint joint, Value a, Value b) {
    if (a.type == VALUE_NUMBER && b.type == VALUE_NUMBER && joint <= JOINT_AT_LEAST)
        return joint_holds(joint, a.number, b.number);
    bool truth;
    if (!thread->failed && thread_compare(thread, joint, a, b, &truth)) return truth;
    (void)fail(thread, expr);
    return false;
}

static Value of_comparison(Thread *thread, const Expr *expr) {
    Value left = evaluate(thread, expr->first);
    bool truth = !thread->failed;
    for (const Expr *child = expr->first->next; truth && child; child = child->next) {
        Value right = evaluate(thread, child);
        truth = holds(thread, expr, child->joint, left, right);
        value_drop(left);
        left = right;
    }
    value_drop(left);
    return thread->failed ? (Value){0} : value_truth(truth);
}

static Value combine_any(Thread *thread, ExprType operation, Value a, Value b) {
    Value value = {0};
    if (!thread->failed) thread->failed = !thread_combine(thread, operation, a, b, &value);
    value_drop(a);
    value_drop(b);
    return value;
}

/* Takes over both, and blames nothing. */
static inline Value combine(Thread *thread, ExprType operation, Value a, Value b) {
    Number sum;
    if (a.type == VALUE_NUMBER && b.type == VALUE_NUMBER &&
        (operation == EXPR_ADD || operation == EXPR_SUBTRACT) &&
        number_add(a.number, operation == EXPR_ADD ? b.number : -b.number, &sum))
        return value_number(sum);
    return combine_any(thread, operation, a, b);
}

static Value of_operator(Thread *thread, const Expr *expr) {
    Value left = evaluate(thread, expr->first);
    if (thread->failed) return left;
    Value value = combine(thread, expr->type, left, evaluate(thread, expr->first->next));
    return value.type == VALUE_NUMBER ? value : accept(thread, expr, !thread->failed, value);
}

static Value of_negation(Thread *thread, const Expr *expr) {
    Value value = combine(thread, EXPR_SUBTRACT, value_number(0), evaluate(thread, expr->first));
    return thread->failed ? fail(thread, expr) : value;
}

static inline Value evaluate(Thread *thread, const Expr *expr) {
    static Evaluator *const evaluators[] = {
        [EXPR_CONSTANT] = of_constant, [EXPR_TEXT] = of_text,          [EXPR_LIST] = of_list,
        [EXPR_LOCAL] = of_local,       [EXPR_ROLE] = of_role,          [EXPR_NAME] = of_name,
        [EXPR_MESSAGE] = of_message,   [EXPR_MEMBER] = of_member,      [EXPR_CALL] = of_call,
        [EXPR_NOT] = of_not,           [EXPR_NEGATE] = of_negation,    [EXPR_AND] = of_logic,
        [EXPR_OR] = of_logic,          [EXPR_COMPARE] = of_comparison, [EXPR_INDEX] = of_operator,
        [EXPR_ADD] = of_operator,      [EXPR_SUBTRACT] = of_operator,  [EXPR_MULTIPLY] = of_operator,
        [EXPR_DIVIDE] = of_operator,   [EXPR_REMAINDER] = of_operator,
    };
    if (expr->type == EXPR_CONSTANT && expr->value.type == VALUE_NUMBER) return expr->value;
    return evaluators[expr->type](thread, expr);
}

/* What is not in quotes is written out as text. */
static Value of_phrase(Thread *thread, const Expr *expr) {
    if (expr->type <= EXPR_TEXT && expr->name) return make(thread, expr, thread_make_phrase);
    Value value = evaluate(thread, expr);
    if (thread->failed) return value;
    Buffer text = {0};
    thread_write(thread, value, true, &text);
    value_drop(value);
    thread->failed = !thread_take_text(thread, &text, &value);
    return value;
}

static inline Value for_its_purpose(Thread *thread, const Expr *expr) {
    return expr->purpose == FOR_PHRASE ? of_phrase(thread, expr) : evaluate(thread, expr);
}

bool thread_evaluate(Thread *thread, const Expr *expr, Value *result) {
    *result = for_its_purpose(thread, expr);
    return settle(thread);
}

bool thread_test(Thread *thread, const Expr *expr, bool *truth) {
    *truth = test(thread, expr);
    return settle(thread);
}

bool thread_owner(Thread *thread, const Expr *member, Ref *owner) {
    *owner = value_as_ref(owner_of(thread, member));
    return settle(thread);
}

bool thread_arguments(Thread *thread, const Expr *first, bool carries, Value *arguments, int32_t *count) {
    int32_t done = 0;
    for (; first && !thread->failed && !(carries && first->purpose == FOR_PARAMS); first = first->next)
        arguments[done++] = for_its_purpose(thread, first);
    *count = done;
    return settle(thread);
}

bool thread_params(Thread *thread, const Expr *pairs, Params *params) {
    for (const Expr *name = pairs->first; name && !thread->failed; name = name->next->next) {
        Value value = evaluate(thread, name->next);
        if (thread->failed) break;
        if (!thread_spend(thread, value_has_parts(value) ? 2 + value_carrying_cost(value) : 2) ||
            !(params_put(params, &name->symbol, value) || FAIL_MEMORY(thread->error)))
            (void)fail(thread, pairs);
        value_drop(value);
    }
    return settle(thread);
}

/* Each takes over the value. */

static void assign_local(Thread *thread, const Instr *instr, Value value) {
    if (instr->combines) value = combine(thread, instr->combine, of_local(thread, instr->first), value);
    if (thread->failed) return;
    Value *local = thread_local_at(thread, instr->first->index);
    value_drop(*local);
    *local = value;
}

static void assign_member(Thread *thread, const Instr *instr, Value value) {
    const Expr *member = instr->first;
    thread->failed = !thread_may_change(thread);
    Value owner = thread->failed ? (Value){0} : owner_of(thread, member);
    if (owner.type && instr->combines)
        value = combine(thread, instr->combine, member_of(thread, owner.ref, member), value);
    if (!thread->failed) thread->failed = !thread->stage->set(thread, owner.ref, member, value);
    value_drop(value);
}

bool thread_assign(Thread *thread, const Instr *instr) {
    Value value = for_its_purpose(thread, instr->first->next);
    if (!thread->failed)
        (instr->first->type == EXPR_LOCAL ? assign_local : assign_member)(thread, instr, value);
    return settle(thread);
}
