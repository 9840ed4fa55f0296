/* The numbers at the left of a textarea's lines. */
#include <stdio.h>

#include "ui/editing/editor.h"

/* A long line is several blocks, each of which starts where the last ended. */
static bool starts_line(const Document *document, int32_t block) {
    return !block || document->blocks.items[block - 1].end != document->blocks.items[block].start;
}

int32_t editor_gutter_width(const Editor *editor) {
    if (!editor->line_numbers) return 0;
    const Widget *widget = &editor->widget;
    Style style = widget_part(widget, "textarea.number", 0);
    int32_t digits = 2;
    for (int32_t count = editor->document.blocks.count; count >= 100; count /= 10) digits++;
    /* Measuring would spoil the layout that a caller holds. No digit is wider than two thirds of an em. */
    return widget_padded(widget, &style, (Size){widget_pixels(widget, digits * style.font_size * 2 / 3), 0})
        .w;
}

void editor_paint_gutter(Editor *editor, Easel *easel) {
    if (!editor->line_numbers) return;
    const Widget *widget = &editor->widget;
    const Document *document = &editor->document;
    Rect inside = editor_inside(editor), outer = easel->clip;
    int32_t width = editor_gutter_width(editor), number = 0;
    int32_t height = widget_measure_text(widget, "", &widget->style, UNBOUNDED).h;
    for (int32_t i = 0; i < editor->top.block; i++) number += starts_line(document, i);
    easel->clip = rect_intersect(outer, (Rect){widget->area.x, inside.y, widget->area.w, inside.h});
    for (int32_t i = editor->top.block, y = inside.y - editor->top.y;
         i < document->blocks.count && y < inside.y + inside.h; i++) {
        if (starts_line(document, i)) {
            char text[16];
            (void)snprintf(text, sizeof text, "%d", ++number);
            Style style =
                widget_part(widget, "textarea.number", i == editor_caret_block(editor) ? STATE_SELECTED : 0);
            widget_draw_line(widget, easel, text, &style,
                             widget_inset(widget, &style, (Rect){inside.x - width, y, width, height}),
                             ALIGN_RIGHT);
        }
        y += max32(editor_show(editor, i).map.metrics->size.h, 1);
    }
    easel->clip = outer;
}
