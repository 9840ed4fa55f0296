/* The expressions that build something: lists, texts and phrases. */
#include "model/phrase.h"
#include "script/thread.h"

typedef ARRAY(Value) Values;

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

/* Whatever a message carries is kept until it is delivered, so it costs more than a copy. */
int64_t value_carrying_cost(Value value) {
    return value_cost(value) * (value.type == VALUE_TEXT ? 16 : 1);
}

bool thread_make_list(Thread *thread, const Expr *expr, Value *result) {
    Values items = {0};
    Value item;
    bool ok = true;
    for (const Expr *child = expr->first; ok && child; child = child->next)
        ok = thread_spend(thread, 1) && thread_evaluate(thread, child, &item) && push(thread, &items, item);
    for (int32_t i = 0; ok && expr->purpose == FOR_PARAMS && i < items.count; i++)
        ok = thread_spend(thread, value_carrying_cost(items.items[i]));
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

bool thread_make_text(Thread *thread, const Expr *expr, Value *result) {
    return make_text(thread, expr, NULL, result);
}

bool thread_make_phrase(Thread *thread, const Expr *expr, Value *result) {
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
