/* A text with its selection, caret and scroll bar. */
#include "ui/editing/editor.h"

/* The caret then stays, so that the window can sleep. */
enum { BLINK_NANOSECONDS = 500000000, BLINKS = 20 };

static void paint_selection(const Editor *editor, Easel *easel, const Shown *shown, Point corner,
                            uint32_t color) {
    Stretch selection = editor_selection(editor);
    int32_t start = editor_to_shown(editor, shown, selection.start),
            end = editor_to_shown(editor, shown, selection.end);
    for (Rect area; text_map_cover(&shown->map, &start, end, &area);)
        easel_fill(easel, rect_moved(area, corner.x, corner.y), 0, color);
    if (selection.start > shown->block.end || selection.end <= shown->block.end) return;
    /* The line's end is selected too. */
    const TextLine *last = &shown->map.metrics->lines[shown->map.metrics->line_count - 1];
    Rect area = rect_moved(last->area, corner.x, corner.y);
    int32_t width = area.h / 4;
    easel_fill(easel, (Rect){last->right_to_left ? area.x - width : area.x + area.w, area.y, width, area.h},
               0, color);
}

static void paint_placeholder(const Editor *editor, Easel *easel, Rect inside) {
    const Widget *widget = &editor->widget;
    Style style = widget_part(widget, "field.placeholder", widget->state);
    TextStyle text = widget_text_style(widget, &style, inside.w);
    text.align = (TextAlign)editor->text_align;
    if (editor->one_line)
        widget_draw_line(widget, easel, editor->placeholder, &style, inside, text.align);
    else
        widget_draw_text(widget, easel, editor->placeholder, &text, (Point){inside.x, inside.y});
}

/* True if the caret's block is among them. */
static bool paint_blocks(Editor *editor, Easel *easel, Rect inside, bool lit) {
    uint32_t color = widget_part(&editor->widget, "field.selection", lit ? STATE_FOCUSED : 0).fill.argb;
    int32_t block = editor->top.block, caret_block = editor_caret_block(editor);
    for (int32_t y = inside.y - editor->top.y;
         block < editor->document.blocks.count && y < inside.y + inside.h; block++) {
        Shown shown = editor_show(editor, block);
        Point corner = {inside.x + shown.shift.x, y + shown.shift.y};
        y += editor->one_line ? inside.h : max32(shown.map.metrics->size.h, 1);
        if (lit || !editor->one_line) paint_selection(editor, easel, &shown, corner, color);
        widget_draw_seen_text(&editor->widget, easel, shown.text, shown.style, corner);
    }
    return caret_block >= editor->top.block && caret_block < block;
}

static void paint_caret(Editor *editor, Easel *easel) {
    Widget *widget = &editor->widget;
    Style style = widget_part(widget, "field.caret", widget->state);
    Rect place = editor_caret_place(editor);
    place.w = widget_pixels(widget, style.width);
    widget->desk->caret = place;
    if (editor->anchor != editor->caret.offset || (editor->read_only && !widget->desk->by_keys)) return;
    int64_t blinks = (widget->desk->now - editor->moved) / BLINK_NANOSECONDS;
    if (blinks < BLINKS) widget_wake(widget, editor->moved + (blinks + 1) * BLINK_NANOSECONDS);
    if (blinks >= BLINKS || blinks % 2 == 0) easel_box(easel, place, &style, widget->scale);
}

void editor_paint(Widget *widget, Easel *easel) {
    Editor *editor = (Editor *)widget;
    Rect inside = editor_inside(editor), outer = easel->clip;
    int32_t margin = widget_pixels(widget, 2);
    Rect view = editor->one_line ? widget->area : inside;
    bool lit = editor->active || editor->open_keyboard || editor->menu;
    if (rect_is_empty(inside)) return;
    editor_settle(editor);
    easel->clip = rect_intersect(outer, (Rect){inside.x - margin, view.y, inside.w + 2 * margin, view.h});
    if (!editor->document.length && !*editor->composition) paint_placeholder(editor, easel, inside);
    bool caret_seen = paint_blocks(editor, easel, inside, lit) && lit;
    if (caret_seen) paint_caret(editor, easel);
    easel->clip = outer;
    editor_paint_gutter(editor, easel);
    if (caret_seen) suggestions_paint(editor, easel);
    Style thumb = widget_part(widget, "textarea.thumb", editor->over_thumb ? STATE_HOVER : 0);
    easel_box(easel, editor_thumb(editor), &thumb, widget->scale);
}
