/* What the operators make of values. */
#include <string.h>

#include "script/thread.h"

/* Copying or comparing this many items or bytes costs about as much as a statement. */
enum { ITEMS_A_STEP = 16, BYTES_A_STEP = 256 };

bool thread_is_true(const Thread *thread, Value value) {
    switch (value.type) {
    case VALUE_TRUTH: return value.truth;
    case VALUE_NUMBER: return value.number != 0;
    case VALUE_TEXT: return *value.text != 0;
    case VALUE_REF: return thread->stage->exists(thread, value.ref);
    case VALUE_LIST: return value.list->count > 0;
    default: return false;
    }
}

bool thread_equal(const Thread *thread, Value a, Value b) {
    a = thread_live(thread, a), b = thread_live(thread, b);
    if (a.type != b.type) return false;
    switch (a.type) {
    case VALUE_TRUTH: return a.truth == b.truth;
    case VALUE_NUMBER: return a.number == b.number;
    case VALUE_TEXT: return strcmp(a.text, b.text) == 0;
    case VALUE_REF: return ref_equal(a.ref, b.ref);
    case VALUE_LIST:
        for (int32_t i = 0; a.list->count == b.list->count && i < a.list->count; i++)
            if (!thread_equal(thread, a.list->items[i], b.list->items[i])) return false;
        return a.list->count == b.list->count;
    default: return true;
    }
}

int64_t value_cost(Value value) {
    if (value.type == VALUE_LIST) return value.list->weight / ITEMS_A_STEP;
    return value.type == VALUE_TEXT ? (int64_t)strlen(value.text) / BYTES_A_STEP : 0;
}

bool thread_number(Thread *thread, Value value, const char *what, Number *number) {
    *number = value_as_number(value);
    return value.type == VALUE_NUMBER || value.type == VALUE_NONE ||
           THREAD_FAIL(thread, "%s needs a number, not %s%s", what, value_type_name(value.type),
                       value.type == VALUE_TEXT && *what == '+'
                           ? "; to put a value into text, write \"text {value}\""
                           : "");
}

void thread_write(const Thread *thread, Value value, bool titles, Buffer *buffer) {
    value = thread_live(thread, value);
    switch (value.type) {
    case VALUE_TRUTH: buffer_add(buffer, value.truth ? "true" : "false"); break;
    case VALUE_NUMBER: buffer_add_number(buffer, value.number); break;
    case VALUE_TEXT: buffer_add(buffer, value.text); break;
    case VALUE_REF: buffer_add(buffer, thread->stage->label(thread, value.ref, titles)); break;
    case VALUE_LIST:
        buffer_add(buffer, titles ? "" : "[");
        for (int32_t i = 0; i < value.list->count && buffer->bytes.count <= MAX_LIST_WEIGHT * 16; i++) {
            buffer_add(buffer, i ? ", " : "");
            thread_write(thread, value.list->items[i], titles, buffer);
        }
        buffer_add(buffer, titles ? "" : "]");
        break;
    default: buffer_add(buffer, "none");
    }
}

bool thread_take_text(Thread *thread, Buffer *buffer, Value *result) {
    *result = (Value){0};
    bool ok = (!buffer->failed || FAIL_MEMORY(thread->error)) &&
              (buffer->bytes.count <= MAX_TEXT_BYTES ||
               THREAD_FAIL(thread, "a text has at most %d bytes", MAX_TEXT_BYTES)) &&
              thread_spend(thread, buffer->bytes.count / BYTES_A_STEP) &&
              value_copy(value_text(buffer_text(buffer)), result, thread->error);
    buffer_free(buffer);
    return ok;
}

static bool holds(const Thread *thread, Value list, Value item) {
    for (int32_t i = 0; i < value_count(list); i++)
        if (thread_equal(thread, list.list->items[i], item)) return true;
    return false;
}

/* None is an empty list, so that a parameter can be added to before it is set. */
static bool combine_lists(Thread *thread, bool add, Value a, Value b, Value *result) {
    if (!thread_spend(thread, value_cost(b) + value_cost(a) * (add ? 1 : value_count(b)))) return false;
    ARRAY(Value) items = {0};
    if (!ARRAY_RESERVE(&items, value_count(a) + value_count(b) + 1) || !items.items)
        return FAIL_MEMORY(thread->error);
    for (int32_t i = 0; i < value_count(a); i++)
        if (add || !holds(thread, b, value_item(a, i))) items.items[items.count++] = value_item(a, i);
    for (int32_t i = 0; add && i < value_count(b); i++) items.items[items.count++] = value_item(b, i);
    bool ok = value_list(items.items, items.count, result, thread->error);
    ARRAY_FREE(&items);
    return ok;
}

static bool pick(Thread *thread, Value list, Value index, Value *result) {
    Number number;
    if (list.type != VALUE_LIST)
        return THREAD_FAIL(thread, "[] needs a list, not %s", value_type_name(list.type));
    if (!thread_number(thread, index, "[]", &number)) return false;
    int64_t place = number_floor(number) + (number < 0 ? list.list->count : 0);
    Digits digits = number_digits(number);
    if (number % NUMBER_ONE || place < 0 || place >= list.list->count)
        return THREAD_FAIL(thread, "there is no item %s in a list of %d; they count from 0", digits.text,
                           list.list->count);
    return value_copy(thread_live(thread, list.list->items[place]), result, thread->error);
}

static bool calculate(Thread *thread, ExprType operation, Number a, Number b, Number *result) {
    if (operation >= EXPR_DIVIDE && !b) return THREAD_FAIL(thread, "division by zero");
    if (operation == EXPR_REMAINDER) {
        *result = a % b && (a < 0) != (b < 0) ? a % b + b : a % b;
        return true;
    }
    bool fits = operation == EXPR_MULTIPLY ? number_multiply(a, b, result)
                : operation == EXPR_DIVIDE ? number_divide(a, b, result)
                                           : number_add(a, operation == EXPR_ADD ? b : -b, result);
    return fits || THREAD_FAIL(thread, "overflow: the result is too large for a number");
}

static bool both_are(ValueType type, Value a, Value b) {
    return (a.type == type || !a.type) && (b.type == type || !b.type) && (a.type || b.type);
}

bool thread_combine(Thread *thread, ExprType operation, Value a, Value b, Value *result) {
    static const char *const signs[] = {"+", "-", "*", "/", "%"};
    *result = (Value){0};
    if (operation == EXPR_INDEX) return pick(thread, a, b, result);
    if (operation <= EXPR_SUBTRACT && both_are(VALUE_LIST, a, b))
        return combine_lists(thread, operation == EXPR_ADD, a, b, result);
    if (operation == EXPR_ADD && both_are(VALUE_TEXT, a, b)) {
        Buffer joined = {0};
        buffer_add(&joined, value_as_text(a));
        buffer_add(&joined, value_as_text(b));
        return thread_take_text(thread, &joined, result);
    }
    const char *sign = signs[operation - EXPR_ADD];
    Number x, y, number;
    if (!thread_number(thread, a, sign, &x) || !thread_number(thread, b, sign, &y) ||
        !calculate(thread, operation, x, y, &number))
        return false;
    *result = value_number(number);
    return true;
}

static bool order(Thread *thread, Joint joint, Value a, Value b, bool *truth) {
    Number x = 0, y = 0;
    if (a.type == VALUE_TEXT && b.type == VALUE_TEXT)
        x = strcmp(a.text, b.text);
    else if (!thread_number(thread, a, "comparing", &x) || !thread_number(thread, b, "comparing", &y))
        return false;
    *truth = joint_holds(joint, x, y);
    return true;
}

static bool contains(Thread *thread, Value whole, Value part, bool *truth) {
    *truth = holds(thread, whole, part);
    if (whole.type == VALUE_LIST || whole.type == VALUE_NONE) return true;
    if (whole.type == VALUE_REF) {
        Value contents;
        bool ok = thread->stage->contents(thread, whole.ref, &contents);
        *truth = holds(thread, contents, part);
        value_release(&contents);
        return ok;
    }
    if (whole.type != VALUE_TEXT || part.type != VALUE_TEXT)
        return THREAD_FAIL(thread, "in cannot look for %s in %s", value_type_name(part.type),
                           value_type_name(whole.type));
    *truth = strstr(whole.text, part.text) != NULL;
    return true;
}

bool thread_compare(Thread *thread, Joint joint, Value a, Value b, bool *truth) {
    if (!thread_spend(thread, value_cost(b))) return false;
    bool ok = true;
    switch (joint) {
    case JOINT_EQUAL:
    case JOINT_UNEQUAL: *truth = thread_equal(thread, a, b); break;
    case JOINT_IN:
    case JOINT_NOT_IN: ok = contains(thread, b, a, truth); break;
    case JOINT_IS:
    case JOINT_IS_NOT:
        *truth = a.type == VALUE_REF ? thread->stage->is(thread, a.ref, b) : thread_equal(thread, a, b);
        break;
    case JOINT_HAS:
        *truth = a.type == VALUE_REF && thread->stage->has(thread, a.ref, b);
        return a.type == VALUE_REF || !a.type ||
               THREAD_FAIL(thread, "has needs an object, not %s", value_type_name(a.type));
    default: return order(thread, joint, a, b, truth);
    }
    if (joint == JOINT_UNEQUAL || joint == JOINT_NOT_IN || joint == JOINT_IS_NOT) *truth = !*truth;
    return ok;
}
