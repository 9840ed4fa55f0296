/* <field> and <textarea>: one line of text that the user edits, and many. */
#include <string.h>

#include "ui/editing/editor.h"
#include "ui/widgets/kinds.h"

enum { FIELD_EMS = 13, AREA_EMS = 22 };

static void start(Widget *widget) {
    editor_start(widget, widget->kind == &field_kind);
}

static Size measure(Widget *widget, int32_t room) {
    return editor_measure(widget, room, widget->kind == &field_kind ? FIELD_EMS : AREA_EMS);
}

static bool check_length(Value text, Error *error) {
    return strlen(value_as_text(text)) <= MAX_EDITED_BYTES ||
           FAIL(error, ERROR_LIMIT, "a text that is edited can be at most %d bytes long", MAX_EDITED_BYTES);
}

/* clang-format off */
#define EDITOR_PROPERTIES \
    {"text", PROPERTY_TEXT, .offset = offsetof(Editor, document.text), .check = check_length}, \
    {PROPERTY(Editor, placeholder, TEXT), .flags = PROPERTY_SPOKEN}, \
    {PROPERTY(Editor, read_only, FLAG)}, \
    {PROPERTY(Editor, undoes, FLAG)}, \
    {PROPERTY(Editor, max_length, WHOLE), .most = MAX_EDITED_BYTES}, \
    {PROPERTY(Editor, text_align, CHOICE), .choices = text_alignments}, \
    {PROPERTY(Editor, highlights, LIST), .flags = PROPERTY_AFRESH, .check = highlights_check}, \
    {PROPERTY(Editor, keyboard, LIST), .flags = PROPERTY_SPOKEN, .check = keyboard_check}, \
    {"caret", PROPERTY_WHOLE, .offset = offsetof(Editor, caret_index), .most = INT32_MAX, .flags = PROPERTY_AFRESH}, \
    {"anchor", PROPERTY_WHOLE, .offset = offsetof(Editor, anchor_index), .most = INT32_MAX}
/* clang-format on */

static const Property field_properties[] = {EDITOR_PROPERTIES, {PROPERTY(Editor, password, FLAG)}, {0}};

static const Property area_properties[] = {
    EDITOR_PROPERTIES,
    {PROPERTY(Editor, rows, WHOLE), .least = 1, .most = 1000},
    {PROPERTY(Editor, wrap, FLAG)},
    {PROPERTY(Editor, indent, WHOLE), .most = 16},
    {PROPERTY(Editor, indent_after, TEXT)},
    {PROPERTY(Editor, line_numbers, FLAG)},
    {PROPERTY(Editor, suggestions, LIST)},
    {0},
};

#define EDITOR_KIND                                                                                          \
    .size = sizeof(Editor), .start = start, .changed = editor_changed, .finish = editor_finish,              \
    .measure = measure, .paint = editor_paint, .input = editor_input, .update = editor_update

const WidgetKind field_kind = {
    .name = "field", .traits = WIDGET_FOCUSES | WIDGET_TYPES, .properties = field_properties, EDITOR_KIND};

const WidgetKind textarea_kind = {.name = "textarea",
                                  .traits = WIDGET_FOCUSES | WIDGET_TYPES | WIDGET_STRETCHES,
                                  .properties = area_properties,
                                  EDITOR_KIND};
