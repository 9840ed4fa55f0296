/* Which of a list's items are on show, in what order, and which are selected. */
#include <string.h>

#include "model/long_list.h"
#include "ui/widgets/list.h"

Value list_cell(const ListWidget *list, int32_t index, int32_t column) {
    Value item = value_item(list->items, index);
    return item.type == VALUE_LIST ? value_item(item, column) : column ? (Value){0} : item;
}

const char *list_text(Value cell, Digits *digits) {
    if (cell.type == VALUE_TRUTH) return cell.truth ? "true" : "false";
    if (cell.type != VALUE_NUMBER) return value_as_text(cell);
    *digits = number_digits(cell.number);
    return digits->text;
}

bool list_has_children(const ListWidget *list, int32_t index) {
    return index >= 0 && index + 1 < list->rows.count && list->rows.items[index + 1].parent == index;
}

int32_t list_line_of(const ListWidget *list, int32_t index) {
    return index >= 0 && index < list->rows.count ? list->rows.items[index].line : NONE;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter | ' ' : (unsigned char)letter;
}

/* As people do: "Room 9" comes before "room 10". */
static int compare_texts(const char *a, const char *b) {
    while (*a && *b) {
        size_t run = is_digit(*a) && is_digit(*b) ? strspn(a, "0123456789") : 0;
        int order = !run ? folded(*a) - folded(*b) : (int)run - (int)strspn(b, "0123456789");
        if (run && !order) order = memcmp(a, b, run);
        if (order) return order;
        a += run ? run : 1, b += run ? run : 1;
    }
    return folded(*a) - folded(*b);
}

typedef struct SortKey {
    Value cell;
    int32_t index, way;
} SortKey;

static int compare_keys(const void *first, const void *second) {
    const SortKey *a = first, *b = second;
    Number x = value_as_number(a->cell), y = value_as_number(b->cell);
    int order = (int)a->cell.type - (int)b->cell.type;
    if (!order && a->cell.type == VALUE_TRUTH) order = a->cell.truth - b->cell.truth;
    if (!order)
        order = x != y ? (x > y) - (x < y) : compare_texts(value_as_text(a->cell), value_as_text(b->cell));
    return order ? order * a->way : a->index - b->index;
}

static bool sort_lines(ListWidget *list) {
    int32_t count = list->shown.count;
    SortKey *keys = malloc(((size_t)count + 1) * sizeof *keys);
    if (!keys) return false;
    for (int32_t i = 0; i < count; i++)
        keys[i] = (SortKey){list_cell(list, i, list->sort), i, list->descending ? -1 : 1};
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int32_t i = 0; i < count; i++) list->rows.items[list->shown.items[i] = keys[i].index].line = i;
    free(keys);
    return true;
}

void list_rebuild(ListWidget *list) {
    int32_t count = value_count(list->items);
    bool ok = ARRAY_RESERVE(&list->rows, count) && ARRAY_RESERVE(&list->shown, count);
    ListRow *rows = list->rows.items;
    list->rows.count = ok ? count : 0;
    list->shown.count = 0;
    for (int32_t i = 0; i < list->rows.count; i++) {
        int64_t level = value_as_number(value_item(list->levels, i)) / NUMBER_ONE;
        int32_t parent = level ? i - 1 : NONE;
        while (parent != NONE && rows[parent].level >= level) parent = rows[parent].parent;
        bool shown = parent == NONE || (rows[parent].line != NONE && indices_have(list->open, parent));
        rows[i] =
            (ListRow){shown ? list->shown.count : NONE, parent, parent == NONE ? 0 : rows[parent].level + 1};
        if (shown) list->shown.items[list->shown.count++] = i;
    }
    if (!ok || (list->sort != NONE && !sort_lines(list))) desk_fail_memory(list->widget.desk);
    widget_changed(&list->widget);
}

static int compare_numbers(const void *a, const void *b) {
    Number x = ((const Value *)a)->number, y = ((const Value *)b)->number;
    return (x > y) - (x < y);
}

bool indices_have(Value set, int32_t index) {
    Value wanted = value_whole(index);
    return value_count(set) &&
           bsearch(&wanted, set.list->items, (size_t)set.list->count, sizeof wanted, compare_numbers);
}

/* Takes over `items`, which is NULL if memory ran out. */
static bool store(ListWidget *list, Value *set, Value *items, int32_t count) {
    Error error = {ERROR_MEMORY, "out of memory"};
    Value made;
    int32_t kept = 0;
    bool same = true;
    if (items) qsort(items, (size_t)count, sizeof *items, compare_numbers);
    for (int32_t i = 0; items && i < count; i++) {
        Number number = items[i].number;
        if (number < 0 || number >= number_of(list->rows.count) || (kept && number == items[kept - 1].number))
            continue;
        same &= number == value_as_number(value_item(*set, kept));
        items[kept++] = items[i];
    }
    same &= kept == value_count(*set);
    bool ok = items && value_long_list(items, kept, &made, &error);
    free(items);
    if (!ok) return desk_fail(list->widget.desk, &error), false;
    value_release(set);
    *set = made;
    widget_redraw(&list->widget);
    return !same;
}

bool indices_replace(ListWidget *list, Value *set, const int32_t *indices, int32_t count) {
    Value *items = malloc(((size_t)count + 1) * sizeof *items);
    for (int32_t i = 0; items && i < count; i++) items[i] = value_whole(indices[i]);
    return store(list, set, items, count);
}

bool indices_put(ListWidget *list, Value *set, int32_t index, bool on) {
    Value *items = malloc(((size_t)value_count(*set) + 1) * sizeof *items);
    int32_t count = 0;
    for (int32_t i = 0; items && i < value_count(*set); i++)
        if (value_item(*set, i).number != number_of(index)) items[count++] = value_item(*set, i);
    if (items && on) items[count++] = value_whole(index);
    return store(list, set, items, count);
}

/* A plain list has no property `open`, so nothing would free a set that was made for it. */
void indices_tidy(ListWidget *list, Value *set) {
    if (value_count(*set)) (void)indices_put(list, set, NONE, false);
}
