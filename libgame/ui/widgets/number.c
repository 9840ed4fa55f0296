/* <number>: a field that holds a number, with two arrows that step it. While the user types, its text may be
 * unfinished or out of range; its value never is. */
#include <math.h>
#include <string.h>

#include "ui/editing/editor.h"
#include "ui/widgets/kinds.h"

#define FARTHEST 1e11

enum { EMS = 5, LONGEST = 24, FIRST_REPEAT_NANOSECONDS = 400000000, REPEAT_NANOSECONDS = 60000000 };

typedef struct NumberField {
    Editor editor;
    double value, min, max, step;
    int32_t decimals, precision;
    int64_t repeat_due; /* While an arrow is held. */
} NumberField;

static Number exact(double value) {
    Number number = 0;
    (void)number_from_double(value, &number);
    return number;
}

static double within(const NumberField *field, double value) {
    return fmax(field->min, fmin(value, field->max));
}

/* The smallest difference that can be typed: as `decimals` or `precision` says, or finer if the step needs
 * it. */
static Number grain_of(const NumberField *field) {
    Number grain = NUMBER_ONE;
    int32_t wanted = max32(field->decimals, field->precision);
    for (int32_t places = 0; grain > 1 && (places < wanted || exact(field->step) % grain); places++)
        grain /= 10;
    return grain;
}

static void show_value(NumberField *field) {
    Editor *editor = &field->editor;
    Digits digits = number_digits(exact(field->value));
    size_t length = strlen(digits.text);
    if (field->decimals && !strchr(digits.text, '.')) digits.text[length++] = '.';
    while (field->decimals && digits.text + length - strchr(digits.text, '.') <= field->decimals)
        digits.text[length++] = '0';
    digits.text[length] = 0;
    if (strcmp(digits.text, document_text(&editor->document)) == 0) return;
    char *text = text_copy(digits.text);
    if (!text) {
        desk_fail_memory(editor->widget.desk);
        return;
    }
    free(editor->document.text);
    editor->document.text = text;
    editor_take_text(editor);
}

static void set_value(NumberField *field, double value) {
    if (value == field->value) return;
    field->value = value;
    widget_changed(&field->editor.widget);
    widget_emit(&field->editor.widget, "change", value_number(exact(value)));
}

/* A comma is a decimal point too, as it is on many keypads. */
static bool read_typed(const NumberField *field, double *value) {
    char text[LONGEST + 2] = "0";
    const char *typed = document_text(&field->editor.document), *at = text;
    size_t length = 1;
    for (const char *from = typed + (*typed == '-' || *typed == '+'); *from && length <= LONGEST; from++)
        text[length++] = (char)(*from == ',' ? '.' : *from);
    if (text[length - 1] == '.') text[--length] = 0;
    Number number, grain = grain_of(field);
    if (length == 1 || strspn(text, "0123456789.") < length) return false;
    if (!number_read(&at, &number)) number = exact(10 * FARTHEST), at = "";
    *value = number_to_double((min64(number, exact(10 * FARTHEST)) + grain / 2) / grain * grain *
                              (*typed == '-' ? -1 : 1));
    return !*at;
}

static void edited(Editor *editor) {
    NumberField *field = (NumberField *)editor;
    double value;
    if (read_typed(field, &value) && value == within(field, value)) set_value(field, value);
}

static bool is_typed_in(const NumberField *field) {
    return field->editor.document.edits.count > 0;
}

/* What is out of range goes to the nearer limit, and what is no number back to the value. */
static double typed_value(const NumberField *field) {
    double value;
    return is_typed_in(field) && read_typed(field, &value) ? within(field, value) : field->value;
}

static void settle_on(NumberField *field, double value) {
    set_value(field, value);
    show_value(field);
    (void)document_reset(&field->editor.document);
}

static void step_by(NumberField *field, int32_t steps) {
    if (field->editor.read_only) return;
    settle_on(field, within(field, number_to_double(exact(typed_value(field)) + steps * exact(field->step))));
}

/* The arrows are its two children. */

static int32_t way_of(const Widget *arrow) {
    return arrow->next ? 1 : -1;
}

static void arrow_paint(Widget *arrow, Easel *easel) {
    Spot points[3];
    for (int32_t i = 0; i < 3; i++)
        points[i] = (Spot){arrow->area.x + (arrow->area.w - 1) / 2.0 + (i - 1) * 3.5 * arrow->scale,
                           arrow->area.y + (arrow->area.h - 1) / 2.0 +
                               (i == 1 ? -1.25 : 2.25) * way_of(arrow) * arrow->scale};
    easel_line(easel, points, 3, 1.5 * arrow->scale, arrow->style.color.argb);
}

static bool arrow_input(Widget *arrow, const Input *input) {
    NumberField *field = (NumberField *)arrow->parent;
    if (input->type != INPUT_POINTER_DOWN || input->button != BUTTON_LEFT) return false;
    field->repeat_due = arrow->desk->now + FIRST_REPEAT_NANOSECONDS;
    step_by(field, way_of(arrow));
    return true;
}

static void arrow_update(Widget *arrow) {
    NumberField *field = (NumberField *)arrow->parent;
    if (!(arrow->state & STATE_PRESSED)) return;
    if (arrow->desk->now >= field->repeat_due) {
        field->repeat_due = arrow->desk->now + REPEAT_NANOSECONDS;
        step_by(field, way_of(arrow));
    }
    widget_wake(arrow, field->repeat_due);
}

static const WidgetKind arrow_kind = {.name = "number.step",
                                      .size = sizeof(Widget),
                                      .paint = arrow_paint,
                                      .input = arrow_input,
                                      .update = arrow_update};

static void start(Widget *widget) {
    NumberField *field = (NumberField *)widget;
    editor_start(widget, true);
    field->editor.allowed = "0123456789.,-+";
    field->editor.edited = edited;
    field->editor.max_length = LONGEST;
    field->min = -FARTHEST;
    field->max = FARTHEST;
    field->step = 1;
    for (int32_t i = 0; i < 2; i++) {
        Widget *arrow = widget_add(widget, &arrow_kind);
        if (arrow) arrow->part = true;
    }
    if (!widget->dead) show_value(field);
}

static void changed(Widget *widget, const Property *property) {
    NumberField *field = (NumberField *)widget;
    double before = field->value;
    field->value = within(field, field->value);
    if (before != field->value || !is_typed_in(field) || strcmp(property->name, "value") == 0)
        show_value(field);
    editor_changed(widget, property);
}

static void restyled(Widget *widget) {
    const NumberField *field = (NumberField *)widget;
    EACH_WIDGET(arrow, widget) {
        arrow->visible = !field->editor.read_only && widget->style.padding.right >= 16;
        arrow->enabled = way_of(arrow) > 0 ? field->value < field->max : field->value > field->min;
    }
}

static Size measure(Widget *widget, int32_t room) {
    return editor_measure(widget, room, EMS);
}

/* The arrows stand in its right padding. */
static void arrange(Widget *widget, Rect inside) {
    int32_t margin = widget_pixels(widget, 3), left = inside.x + inside.w + margin;
    Rect room = rect_grown(widget->area, -margin), area = {left, room.y, room.x + room.w - left, room.h / 2};
    EACH_SHOWN(arrow, widget) {
        widget_arrange(arrow, area);
        area.y += room.h - area.h;
    }
}

static int32_t steps_of(const char *key) {
    static const struct {
        const char *key;
        int32_t steps;
    } keys[] = {{"up", 1},         {"down", -1},     {"pageup", 10},
                {"pagedown", -10}, {"pad right", 1}, {"pad left", -1}};
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(keys[i].key, key) == 0) return keys[i].steps;
    return 0;
}

static bool input(Widget *widget, const Input *input) {
    NumberField *field = (NumberField *)widget;
    bool key = input->type == INPUT_KEY_DOWN;
    int32_t steps = key ? steps_of(input->key) : 0;
    /* Unless it has the keys, the wheel is for what holds it. */
    if (input->type == INPUT_WHEEL && widget_has_focus(widget)) steps = (input->dy < 0) - (input->dy > 0);
    if (steps && !field->editor.read_only) return step_by(field, steps), true;
    if (key && (strcmp(input->key, "return") == 0 || strcmp(input->key, "keypad enter") == 0)) {
        settle_on(field, typed_value(field));
        if (!input->repeat) widget_emit(widget, "submit", value_number(exact(field->value)));
        return true;
    }
    bool used = editor_input(widget, input);
    if (input->type == INPUT_BLUR && !field->editor.away) settle_on(field, typed_value(field));
    return used;
}

static const Property properties[] = {
    {PROPERTY(NumberField, value, NUMBER), .least = -FARTHEST, .most = FARTHEST},
    {PROPERTY(NumberField, min, NUMBER), .least = -FARTHEST, .most = FARTHEST},
    {PROPERTY(NumberField, max, NUMBER), .least = -FARTHEST, .most = FARTHEST},
    {PROPERTY(NumberField, step, NUMBER), .least = 0.0001, .most = FARTHEST},
    {PROPERTY(NumberField, decimals, WHOLE), .most = 4},
    {PROPERTY(NumberField, precision, WHOLE), .most = 4},
    {PROPERTY(Editor, read_only, FLAG)},
    {PROPERTY(Editor, undoes, FLAG)},
    {PROPERTY(Editor, text_align, CHOICE), .choices = text_alignments},
    {"text", PROPERTY_TEXT, .offset = offsetof(Editor, document.text), .flags = PROPERTY_READ_ONLY},
    {0},
};

const WidgetKind number_kind = {.name = "number",
                                .size = sizeof(NumberField),
                                .traits = WIDGET_FOCUSES | WIDGET_TYPES,
                                .properties = properties,
                                .start = start,
                                .changed = changed,
                                .finish = editor_finish,
                                .restyled = restyled,
                                .measure = measure,
                                .arrange = arrange,
                                .paint = editor_paint,
                                .input = input,
                                .update = editor_update};
