/* What the pointer does to a text: selecting, the wheel and the scroll bar. */
#include <math.h>

#include "ui/editing/editor.h"

enum { DRAG_STEP_NANOSECONDS = 40000000, WHEEL_POINTS = 56 };

static Stretch line_at(const Editor *editor, int32_t offset) {
    const char *text = document_text(&editor->document);
    Stretch line = {offset, offset};
    while (line.start && text[line.start - 1] != '\n') line.start--;
    while (text[line.end] && text[line.end++] != '\n') continue;
    return line;
}

/* The word or line that a drag takes whole. A password does not give its words away. */
static Stretch unit_at(Editor *editor, int32_t offset) {
    if (editor->drag == DRAG_LINES || editor->password) return line_at(editor, offset);
    Stretch word;
    Shown shown = editor_show(editor, document_block(&editor->document, offset));
    text_map_word(&shown.map, editor_to_shown(editor, &shown, offset), &word.start, &word.end);
    return (Stretch){editor_from_shown(editor, &shown, word.start),
                     editor_from_shown(editor, &shown, word.end)};
}

static void drag_to(Editor *editor, Point point, bool first) {
    Rect reach = rect_grown(editor->widget.area, widget_pixels(&editor->widget, 200));
    int32_t under;
    Caret caret = editor_hit(
        editor,
        (Point){clamp32(point.x, reach.x, reach.x + reach.w), clamp32(point.y, reach.y, reach.y + reach.h)},
        &under);
    Stretch unit =
        editor->drag == DRAG_LETTERS ? (Stretch){caret.offset, caret.offset} : unit_at(editor, under);
    if (first) editor->gripped = unit;
    bool back = unit.start < editor->gripped.start;
    if (editor->drag != DRAG_LETTERS)
        caret = (Caret){back ? unit.start : max32(unit.end, editor->gripped.end), !back};
    editor_select(editor, back ? editor->gripped.end : editor->gripped.start, caret);
}

static bool is_in_view(const Editor *editor, Point point) {
    Rect inside = editor_inside(editor);
    if (editor->one_line) point.y = inside.y;
    if (editor->wrap) point.x = inside.x;
    return rect_contains(inside, point);
}

/* Outside, it goes by the clock, so that its speed is not that of the hand. */
static bool drag_is_due(const Editor *editor, Point point) {
    return is_in_view(editor, point) || editor->widget.desk->now - editor->moved >= DRAG_STEP_NANOSECONDS;
}

void editor_follow_drag(Editor *editor) {
    const Desk *desk = editor->widget.desk;
    if (desk->captor != &editor->widget) editor->drag = DRAG_NONE;
    if (!editor->drag || editor->drag == DRAG_THUMB || is_in_view(editor, desk->pointer)) return;
    if (drag_is_due(editor, desk->pointer)) drag_to(editor, desk->pointer, false);
    widget_wake(&editor->widget, editor->moved + DRAG_STEP_NANOSECONDS);
}

static bool is_on_bar(Editor *editor, Point point) {
    Rect inside = editor_inside(editor);
    return point.x >= inside.x + inside.w && !rect_is_empty(editor_thumb(editor));
}

static void press(Editor *editor, const Input *input) {
    if (is_on_bar(editor, input->at)) {
        Rect thumb = editor_thumb(editor);
        int32_t into = input->at.y - thumb.y;
        editor->drag = DRAG_THUMB;
        editor->thumb_grip = into >= 0 && into < thumb.h ? into : thumb.h / 2;
        if (editor->thumb_grip != into) editor_move_thumb(editor, input->at.y - editor->thumb_grip);
        return;
    }
    editor_end_composition(editor);
    editor->drag = (Drag)clamp32(input->clicks, DRAG_LETTERS, DRAG_LINES);
    editor->gripped = (Stretch){editor->anchor, editor->anchor};
    drag_to(editor, input->at, !(input->modifiers & HELD_SHIFT));
}

static void hover(Editor *editor, bool over_thumb) {
    if (editor->over_thumb != over_thumb) widget_redraw(&editor->widget);
    editor->over_thumb = over_thumb;
}

static bool turn_wheel(Editor *editor, const Input *input) {
    double notch = WHEEL_POINTS * editor->widget.scale;
    int32_t dx = (int32_t)lround(input->dx * notch), dy = (int32_t)lround(input->dy * notch);
    return input->modifiers & HELD_SHIFT ? editor_scroll(editor, dx + dy, 0) : editor_scroll(editor, dx, dy);
}

bool editor_pointer(Editor *editor, const Input *input) {
    editor_settle(editor);
    if (input->type == INPUT_WHEEL) return turn_wheel(editor, input);
    if (input->type == INPUT_POINTER_LEAVE) return hover(editor, false), true;
    if (input->button != BUTTON_LEFT) return false;
    if (input->type == INPUT_POINTER_DOWN) return press(editor, input), true;
    if (editor->drag == DRAG_THUMB) {
        if (input->at.y - editor->thumb_grip != editor_thumb(editor).y)
            editor_move_thumb(editor, input->at.y - editor->thumb_grip);
    } else if (editor->drag && (input->type == INPUT_POINTER_UP || drag_is_due(editor, input->at))) {
        drag_to(editor, input->at, false);
    }
    if (input->type == INPUT_POINTER_UP) editor->drag = DRAG_NONE;
    hover(editor, editor->drag
                      ? editor->drag == DRAG_THUMB
                      : rect_contains(editor->widget.area, input->at) && is_on_bar(editor, input->at));
    return true;
}
