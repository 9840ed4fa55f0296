/* What the pointer, the keys and a gamepad do to a list or a tree. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "ui/widgets/list.h"

enum { NARROWEST_POINTS = 24 };

static bool is_key(const Input *input, const char *key) {
    return strcmp(input->key, key) == 0;
}

static void tell_change(ListWidget *list) {
    Error error;
    Value value;
    /* A listener may set the selection, while later ones still have this. */
    if (!value_copy(list->multiple ? list->selection : value_whole(list->value), &value, &error)) return;
    widget_emit(&list->widget, "change", value);
    value_release(&value);
}

/* Ctrl with a press turns one row on or off, and with a key only moves. */
static void choose(ListWidget *list, int32_t index, uint32_t modifiers, bool toggles) {
    int32_t from = list_line_of(list, list->anchor), to = list_line_of(list, index);
    bool differs = false;
    if (!list->multiple) modifiers = 0;
    list->value = index;
    list->follows = true;
    widget_changed(&list->widget);
    if (modifiers & HELD_SHIFT && from != NONE && to != NONE) {
        differs =
            indices_replace(list, &list->selection, list->shown.items + min32(from, to), abs(to - from) + 1);
    } else {
        list->anchor = index;
        if (!(modifiers & (HELD_CTRL | HELD_GUI)))
            differs = indices_replace(list, &list->selection, &index, 1);
        else if (toggles)
            differs = indices_put(list, &list->selection, index, !indices_have(list->selection, index));
    }
    if (differs) tell_change(list);
}

static bool set_open(ListWidget *list, int32_t index, bool open) {
    if (!list_has_children(list, index) || !indices_put(list, &list->open, index, open)) return false;
    list_rebuild(list);
    if (list->value != NONE && list_line_of(list, list->value) == NONE) choose(list, index, 0, false);
    widget_emit(&list->widget, open ? "expand" : "collapse", value_whole(index));
    return true;
}

static void submit(ListWidget *list, int32_t index) {
    (void)set_open(list, index, !indices_have(list->open, index));
    widget_emit(&list->widget, "submit", value_whole(index));
}

static void sort_by(ListWidget *list, int32_t column, bool descending) {
    list->sort = column;
    list->descending = descending;
    list->follows = true;
    list_rebuild(list);
    widget_emit(&list->widget, "sort", value_whole(column));
}

/* Those before it keep the widths that they have, so that the edge stays under the pointer. */
static void resize_column(ListWidget *list, int32_t x) {
    Widget *widget = &list->widget;
    Error error = {ERROR_MEMORY, "out of memory"};
    Value *widths = calloc((size_t)list->spans.count + 1, sizeof *widths), made;
    for (int32_t i = 0; widths && i < list->spans.count; i++) {
        double pixels = i < list->sizing    ? list->spans.items[i]
                        : i == list->sizing ? (double)x - list_column_area(list, i).x
                                            : 0;
        widths[i] =
            i > list->sizing
                ? value_number(value_as_number(value_item(list->widths, i)))
                : value_whole(clamp64(llround(pixels / widget->scale), NARROWEST_POINTS, MAX_WIDGET_SIDE));
    }
    if (widths && value_list(widths, list->spans.count, &made, &error))
        widget_put(widget, "widths", made), value_release(&made);
    else
        desk_fail(widget->desk, &error);
    free(widths);
}

static void point_at(ListWidget *list, Point at) {
    Point before = list->pointer;
    list->pointer = at;
    list->pointed = list_index_at(list, at);
    if (list_index_at(list, before) != list_index_at(list, at) ||
        list_heading_at(list, before) != list_heading_at(list, at))
        widget_redraw(&list->widget);
}

/* The right button selects what its menu will be about. */
static void press(ListWidget *list, const Input *input) {
    int32_t index = list_index_at(list, input->at), heading = list_heading_at(list, input->at);
    list->pressed = NONE;
    if (input->button == BUTTON_RIGHT && index != NONE && !indices_have(list->selection, index))
        choose(list, index, 0, false);
    if (input->button != BUTTON_LEFT || (list->sizing = list_edge_at(list, input->at)) != NONE) return;
    if (heading != NONE && list->sortable) sort_by(list, heading, heading == list->sort && !list->descending);
    if (index == NONE) return;
    if (list_has_children(list, index) && rect_contains(list_handle_area(list, index), input->at)) {
        (void)set_open(list, index, !indices_have(list->open, index));
    } else if (input->clicks == 2 && index == list->value && !input->modifiers) {
        submit(list, index);
    } else {
        list->pressed = index;
        choose(list, index, input->modifiers, true);
    }
}

static void release(ListWidget *list, const Input *input) {
    int32_t index = list->pressed;
    list->pressed = list->sizing = NONE;
    if (index != NONE && index == list_index_at(list, input->at))
        widget_emit(&list->widget, "click", value_whole(index));
}

static bool begins_with(const ListWidget *list, int32_t index, const char *start) {
    Digits digits;
    char text[sizeof list->typed];
    size_t length = strlen(start);
    (void)snprintf(text, sizeof text, "%.*s", (int)length, list_text(list_cell(list, index, 0), &digits));
    text_make_lower(text);
    return strcmp(text, start) == 0;
}

static bool find(ListWidget *list, const char *start, int32_t from) {
    for (int32_t i = 0; i < list->shown.count; i++) {
        int32_t index = list->shown.items[(from + i) % list->shown.count];
        if (begins_with(list, index, start)) return choose(list, index, 0, false), true;
    }
    return false;
}

static bool is_typing(const ListWidget *list) {
    return *list->typed && list->widget.desk->now - list->typed_time < TYPING_NANOSECONDS;
}

/* The same letter again goes on to the next row that begins with it. */
static bool type_ahead(ListWidget *list, const char *letters) {
    char more[sizeof list->typed];
    int32_t line = list_line_of(list, list->value);
    size_t before = is_typing(list) ? strlen(list->typed) : 0;
    if (before + strlen(letters) >= sizeof more) return true;
    memcpy(more, letters, strlen(letters) + 1);
    text_make_lower(more);
    if (before && strcmp(list->typed, more) == 0) {
        char twice[2 * sizeof more];
        (void)snprintf(twice, sizeof twice, "%s%s", more, more);
        if (!begins_with(list, list->value, twice)) before = 0;
    }
    memcpy(list->typed + before, more, strlen(more) + 1);
    list->typed_time = list->widget.desk->now;
    return find(list, list->typed, before ? max32(line, 0) : line + 1) || before;
}

/* At an end the arrows move the focus on, but not while one is held down. */
static bool move(ListWidget *list, const Input *input) {
    Intent intent = input_intent(input);
    int32_t line = list_line_of(list, list->value), last = list->shown.count - 1, to;
    int32_t page = max32(list->scroller.port.h / max32(list->row_height, 1) - 1, 1);
    bool arrow = intent == INTENT_UP || intent == INTENT_DOWN;
    if (arrow)
        to = line + (intent == INTENT_UP ? -1 : 1);
    else if (is_key(input, "pageup") || is_key(input, "pad left trigger"))
        to = line - page;
    else if (is_key(input, "pagedown") || is_key(input, "pad right trigger"))
        to = line + page;
    else if (is_key(input, "home") || is_key(input, "end"))
        to = is_key(input, "home") ? 0 : last;
    else
        return false;
    if (last < 0) return false;
    to = clamp32(to, 0, last);
    *list->typed = 0;
    if (arrow && to == line) return input->repeat || input->modifiers;
    choose(list, list->shown.items[to], input->modifiers, false);
    return true;
}

/* Through each column, rising and then falling. */
static void step_order(ListWidget *list, bool onward) {
    int32_t count = 2 * max32(list->spans.count, 1),
            now = list->sort == NONE ? (onward ? -1 : 0) : 2 * list->sort + list->descending;
    int32_t next = (now + (onward ? 1 : count - 1)) % count;
    sort_by(list, next / 2, next % 2);
}

static bool move_aside(ListWidget *list, const Input *input, bool right) {
    int32_t index = list_line_of(list, list->value) == NONE ? NONE : list->value;
    if (list->sortable && input->modifiers & HELD_CTRL) return step_order(list, right), true;
    if (set_open(list, index, right)) return true;
    int32_t to = index == NONE                    ? NONE
                 : !right                         ? list->rows.items[index].parent
                 : list_has_children(list, index) ? index + 1
                                                  : NONE;
    if (to == NONE) return scroller_key(&list->scroller, &list->widget, input);
    choose(list, to, 0, false);
    return true;
}

static bool take_key(ListWidget *list, const Input *input) {
    Intent intent = input_intent(input);
    bool space = is_key(input, "space"), ctrl = input->modifiers & (HELD_CTRL | HELD_GUI),
         on_row = list_line_of(list, list->value) != NONE;
    if (input->modifiers & HELD_ALT) return false;
    list->echoes = space || text_length(input->key) == 1;
    if (list->echoes && !ctrl && (!space || is_typing(list)))
        return type_ahead(list, space ? " " : input->key);
    if (list->multiple && ctrl && is_key(input, "a")) {
        if (indices_replace(list, &list->selection, list->shown.items, list->shown.count)) tell_change(list);
        return true;
    }
    if (list->multiple && on_row && (space || is_key(input, "pad x")))
        return choose(list, list->value, HELD_CTRL, true), true;
    if (list->sortable && is_key(input, "pad back")) return step_order(list, true), true;
    if (intent == INTENT_ACCEPT && on_row && !input->repeat) submit(list, list->value);
    if (intent == INTENT_ACCEPT) return on_row;
    if (intent == INTENT_LEFT || intent == INTENT_RIGHT)
        return move_aside(list, input, intent == INTENT_RIGHT);
    /* A gamepad has no Ctrl, so where many can be selected it only moves. */
    Input key = *input;
    if (strncmp(key.key, "pad ", 4) == 0 && list->multiple) key.modifiers |= HELD_CTRL;
    return move(list, &key);
}

bool list_input(Widget *widget, const Input *input) {
    ListWidget *list = (ListWidget *)widget;
    if (input->type == INPUT_POINTER_MOVE) point_at(list, input->at);
    if (input->type == INPUT_POINTER_LEAVE) list->pointed = NONE;
    if (scroller_input(&list->scroller, widget, input)) return true;
    switch (input->type) {
    case INPUT_POINTER_DOWN: press(list, input); return true;
    case INPUT_POINTER_UP: release(list, input); return true;
    case INPUT_POINTER_MOVE:
        if (list->sizing != NONE) resize_column(list, input->at.x);
        return true;
    case INPUT_BLUR: list->pressed = list->sizing = NONE; return false;
    case INPUT_KEY_DOWN: return take_key(list, input);
    case INPUT_KEY_UP: return list->echoes = false;
    case INPUT_TEXT: return list->echoes || (*input->text && type_ahead(list, input->text));
    default: return false;
    }
}
