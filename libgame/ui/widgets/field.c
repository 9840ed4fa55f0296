/* <field> and <textarea>: one line of text that the user edits, and many. */
#include <string.h>

#include "ui/editing/editor.h"
#include "ui/widgets/kinds.h"

/* With no block there would be nothing to show, so it does not stay. */
static void start(Widget *widget) {
    Editor *editor = (Editor *)widget;
    editor->one_line = widget->kind == &field_kind;
    editor->wrap = !editor->one_line;
    editor->rows = editor->one_line ? 1 : 5;
    editor->goal_x = NONE;
    if (document_reset(&editor->document)) return;
    desk_fail_memory(widget->desk);
    widget_destroy(widget);
}

static void finish(Widget *widget) {
    Editor *editor = (Editor *)widget;
    document_free(&editor->document);
    buffer_free(&editor->shown);
}

static Caret caret_at(const Editor *editor, int32_t index) {
    return (Caret){bytes_of_characters(document_text(&editor->document), index), false};
}

/* The caret keeps its place, and in one line it keeps to the end. */
static void take_text(Editor *editor) {
    Document *document = &editor->document;
    bool at_end = editor->one_line && editor->caret.offset == document->length;
    if (document->text) text_clean(document->text, editor->one_line);
    if (!document_reset(document)) desk_fail_memory(editor->widget.desk);
    Caret caret = at_end ? (Caret){document->length, true} : caret_at(editor, editor->caret_index);
    editor_select(editor, caret.offset, caret);
    editor->wants_reveal = editor->one_line && editor->active;
    editor->drag = DRAG_NONE;
    if (editor->one_line) editor->top.block = editor->left = 0;
}

static void changed(Widget *widget, const Property *property) {
    Editor *editor = (Editor *)widget;
    if (strcmp(property->name, "text") == 0) take_text(editor);
    if (strcmp(property->name, "read_only") == 0) *editor->composition = 0;
    if (strcmp(property->name, "anchor") == 0)
        editor_select(editor, caret_at(editor, editor->anchor_index).offset, editor->caret);
    if (strcmp(property->name, "caret") != 0) return;
    Caret caret = caret_at(editor, editor->caret_index);
    editor_select(editor, caret.offset, caret);
}

static Size measure(Widget *widget, int32_t room) {
    enum { FIELD_EMS = 13, AREA_EMS = 22 };
    const Editor *editor = (Editor *)widget;
    int32_t width =
        widget_pixels(widget, widget->style.font_size * (editor->one_line ? FIELD_EMS : AREA_EMS));
    return (Size){min32(width, room),
                  editor->rows * widget_measure_text(widget, "", &widget->style, UNBOUNDED).h};
}

static void update(Widget *widget) {
    editor_follow_drag((Editor *)widget);
}

static void set_active(Editor *editor, bool active) {
    editor->active = active;
    editor->moved = editor->widget.desk->now;
    widget_redraw(&editor->widget);
}

static bool input(Widget *widget, const Input *input) {
    Editor *editor = (Editor *)widget;
    switch (input->type) {
    case INPUT_BLUR: editor_end_composition(editor); return set_active(editor, false), true;
    case INPUT_FOCUS:
        editor->wants_reveal |= editor->one_line && !widget_is_within(widget->desk->hovered, widget);
        return set_active(editor, true), true;
    case INPUT_POINTER_DOWN:
        set_active(editor, widget_has_focus(widget));
        return editor_pointer(editor, input);
    case INPUT_POINTER_UP:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE:
    case INPUT_WHEEL: return editor_pointer(editor, input);
    default: editor->active |= input->type != INPUT_KEY_UP; return editor_key(editor, input);
    }
}

/* clang-format off */
#define EDITOR_PROPERTIES \
    {"text", PROPERTY_TEXT, .offset = offsetof(Editor, document.text)}, \
    {PROPERTY(Editor, placeholder, TEXT), .flags = PROPERTY_SPOKEN}, \
    {PROPERTY(Editor, read_only, FLAG)}, \
    {PROPERTY(Editor, max_length, WHOLE), .most = MAX_EDITED_BYTES}, \
    {PROPERTY(Editor, text_align, CHOICE), .choices = text_alignments}, \
    {"caret", PROPERTY_WHOLE, .offset = offsetof(Editor, caret_index), .most = INT32_MAX}, \
    {"anchor", PROPERTY_WHOLE, .offset = offsetof(Editor, anchor_index), .most = INT32_MAX}
/* clang-format on */

static const Property field_properties[] = {EDITOR_PROPERTIES, {PROPERTY(Editor, password, FLAG)}, {0}};

static const Property area_properties[] = {
    EDITOR_PROPERTIES,
    {PROPERTY(Editor, rows, WHOLE), .least = 1, .most = 1000},
    {PROPERTY(Editor, wrap, FLAG)},
    {PROPERTY(Editor, indents, FLAG)},
    {0},
};

#define EDITOR_KIND                                                                                          \
    .size = sizeof(Editor), .start = start, .changed = changed, .finish = finish, .measure = measure,        \
    .paint = editor_paint, .input = input, .update = update

const WidgetKind field_kind = {
    .name = "field", .traits = WIDGET_FOCUSES | WIDGET_TYPES, .properties = field_properties, EDITOR_KIND};

const WidgetKind textarea_kind = {.name = "textarea",
                                  .traits = WIDGET_FOCUSES | WIDGET_TYPES | WIDGET_STRETCHES,
                                  .properties = area_properties,
                                  EDITOR_KIND};
