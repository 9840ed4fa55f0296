/* Working out expressions. */
#include "model/phrase.h"
#include "script/thread.h"

/* Counted through all the calls that are going on, so that a small thread's stack is enough. */
enum { MAX_STACK_USED = 400 };

typedef ARRAY(Value) Values;

void values_release(Value *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) value_release(&values[i]);
}

/* Takes over the value, even if it fails. */
static bool push(Thread *thread, Values *values, Value value) {
    if (ARRAY_PUSH(values, value)) return true;
    value_release(&value);
    return FAIL_MEMORY(thread->error);
}

static bool push_text(Thread *thread, Values *values, const char *text) {
    Value copy;
    return value_copy(value_text(text), &copy, thread->error) && push(thread, values, copy);
}

static bool finish_list(Thread *thread, bool ok, Values *values, Value *result) {
    ok = ok && value_list(values->items, values->count, result, thread->error);
    values_release(values->items, values->count);
    ARRAY_FREE(values);
    return ok;
}

static bool make_list(Thread *thread, const Expr *expr, Value *result) {
    Values items = {0};
    Value item;
    bool ok = true;
    for (const Expr *child = expr->first; ok && child; child = child->next)
        ok = thread_spend(thread, 1) && thread_evaluate(thread, child, &item) && push(thread, &items, item);
    /* Whatever a message carries is kept until it is delivered, so it costs more than a copy. */
    for (int32_t i = 0; ok && expr->purpose == FOR_PARAMS && i < items.count; i++)
        ok = thread_spend(thread, value_cost(items.items[i]) * (items.items[i].type == VALUE_TEXT ? 16 : 1));
    return finish_list(thread, ok, &items, result);
}

/* `parts`, if there are any, get each expression as written and as worked out. */
static bool make_text(Thread *thread, const Expr *expr, Values *parts, Value *result) {
    Buffer text = {0};
    bool ok = true;
    for (const Expr *child = expr->first; ok && child && text.bytes.count <= MAX_TEXT_BYTES;
         child = child->next) {
        int32_t start = text.bytes.count;
        Value value;
        ok = thread_evaluate(thread, child, &value);
        thread_write(thread, value, true, &text);
        value_release(&value);
        if (ok && parts && child->source)
            ok = push_text(thread, parts, child->source) &&
                 push_text(thread, parts, buffer_text(&text) + start);
    }
    if (ok) return thread_take_text(thread, &text, result);
    buffer_free(&text);
    return false;
}

static bool make_phrase(Thread *thread, const Expr *expr, Value *result) {
    const Routine *routine = thread_frame(thread)->routine;
    Values parts = {0};
    Buffer context = {0};
    Value plain = {0};
    buffer_format(&context, "%s, %s", routine->program->context, routine->header);
    bool ok = push(thread, &parts, plain) && push_text(thread, &parts, expr->name) &&
              push_text(thread, &parts, buffer_text(&context)) &&
              (expr->type == EXPR_TEXT ? make_text(thread, expr, &parts, &plain)
                                       : value_copy(expr->value, &plain, thread->error));
    if (ok) parts.items[PHRASE_PLAIN] = plain;
    buffer_free(&context);
    return finish_list(thread, ok, &parts, result);
}

bool thread_owner(Thread *thread, const Expr *member, Ref *owner) {
    const Expr *child = member->first;
    Value value;
    if (!thread_evaluate(thread, child, &value)) return false;
    ValueType type = value.type;
    *owner = value_as_ref(value);
    value_release(&value);
    if (type == VALUE_REF) return true;
    thread->culprit = member;
    if (child->type == EXPR_NAME && !type)
        return THREAD_FAIL(thread, "\"%s\" has been removed, so it has no %s", child->name, member->name);
    return THREAD_FAIL(thread, "%s is %s, so it has no %s",
                       child->name && child->type != EXPR_CONSTANT ? child->name : "this",
                       value_type_name(type), member->name);
}

static bool call(Thread *thread, const Expr *expr, Value *result) {
    const Routine *function = thread->stage->function(thread, expr->name);
    if (!function && expr->index == NONE)
        return THREAD_FAIL(thread, "neither this object, its page nor the game has a function \"%s\"",
                           expr->name);
    Value arguments[MAX_ARGUMENTS];
    int32_t count;
    bool ok = thread_arguments(thread, expr->first, arguments, &count) &&
              (function ? thread_call(thread, function, arguments, count, result)
                        : thread->stage->built_in(thread, expr->index, arguments, count, result));
    values_release(arguments, count);
    return ok;
}

static bool compare(Thread *thread, const Expr *expr, Value *result) {
    Value left, right;
    bool truth = true, ok = thread_evaluate(thread, expr->first, &left);
    for (const Expr *child = expr->first->next; ok && truth && child; child = child->next) {
        ok = thread_evaluate(thread, child, &right) &&
             thread_compare(thread, child->joint, left, right, &truth);
        value_release(&left);
        left = right;
    }
    value_release(&left);
    if (ok) *result = value_truth(truth);
    return ok;
}

static bool combine(Thread *thread, const Expr *expr, Value *result) {
    bool negates = expr->type == EXPR_NEGATE;
    Value left = value_number(0), right = {0};
    bool ok = (negates || thread_evaluate(thread, expr->first, &left)) &&
              thread_evaluate(thread, negates ? expr->first : expr->first->next, &right) &&
              thread_combine(thread, negates ? EXPR_SUBTRACT : expr->type, left, right, result);
    value_release(&left);
    value_release(&right);
    return ok;
}

static Value local_of(const Thread *thread, const Expr *expr) {
    Value value = *thread_local_at(thread, expr->index);
    return value.type != VALUE_TEXT && expr_may_be_label(expr) ? value_text(expr->name) : value;
}

static bool work_out(Thread *thread, const Expr *expr, Value *result) {
    Ref owner;
    bool truth;
    switch (expr->type) {
    case EXPR_CONSTANT: return value_copy(expr->value, result, thread->error);
    case EXPR_TEXT: return make_text(thread, expr, NULL, result);
    case EXPR_LIST: return make_list(thread, expr, result);
    case EXPR_LOCAL: return value_copy(local_of(thread, expr), result, thread->error);
    case EXPR_ROLE: *result = value_ref(thread->stage->role(thread, (Role)expr->index)); return true;
    case EXPR_NAME: return thread->stage->find(thread, expr, result);
    case EXPR_MESSAGE: return value_copy(thread->stage->message(thread, expr->name), result, thread->error);
    case EXPR_MEMBER:
        return thread_owner(thread, expr, &owner) && thread->stage->get(thread, owner, expr, result);
    case EXPR_CALL: return call(thread, expr, result);
    case EXPR_COMPARE: return compare(thread, expr, result);
    case EXPR_NOT:
        if (!thread_test(thread, expr->first, &truth)) return false;
        *result = value_truth(!truth);
        return true;
    case EXPR_AND:
    case EXPR_OR:
        if (!thread_evaluate(thread, expr->first, result)) return false;
        if (thread_is_true(thread, *result) == (expr->type == EXPR_OR)) return true;
        value_release(result);
        return thread_evaluate(thread, expr->first->next, result);
    default: return combine(thread, expr, result);
    }
}

bool thread_evaluate(Thread *thread, const Expr *expr, Value *result) {
    *result = (Value){0};
    bool ok =
        ++thread->stack_used <= MAX_STACK_USED || THREAD_FAIL(thread, "calls within expressions go too deep");
    bool phrase = expr->purpose == FOR_PHRASE && expr->type <= EXPR_TEXT && expr->name;
    ok = ok && (phrase ? make_phrase : work_out)(thread, expr, result);
    thread->stack_used--;
    /* Unlike a list, text is copied. */
    if (ok && result->type == VALUE_TEXT && !thread_spend(thread, value_cost(*result))) {
        value_release(result);
        ok = false;
    }
    if (!ok && !thread->culprit) thread->culprit = expr;
    *result = thread_live(thread, *result);
    if (!ok || phrase || expr->purpose != FOR_PHRASE) return ok;
    Buffer text = {0};
    thread_write(thread, *result, true, &text);
    value_release(result);
    return thread_take_text(thread, &text, result);
}

bool thread_test(Thread *thread, const Expr *expr, bool *truth) {
    Value value;
    bool ok = thread_evaluate(thread, expr, &value);
    *truth = thread_is_true(thread, value);
    value_release(&value);
    return ok;
}

bool thread_arguments(Thread *thread, const Expr *first, Value *arguments, int32_t *count) {
    for (*count = 0; first; first = first->next)
        if (!thread_evaluate(thread, first, &arguments[(*count)++])) return false;
    return true;
}
