/* The built-in kinds of widget. */
#ifndef UI_WIDGETS_KINDS_H
#define UI_WIDGETS_KINDS_H

#include "ui/desk.h"

extern const WidgetKind button_kind;
extern const WidgetKind canvas_kind;
extern const WidgetKind checkbox_kind;
extern const WidgetKind column_kind;
extern const WidgetKind command_kind;
extern const WidgetKind dropdown_kind;
extern const WidgetKind field_kind;
extern const WidgetKind list_kind;
extern const WidgetKind picture_kind;
extern const WidgetKind progress_kind;
extern const WidgetKind radio_kind;
extern const WidgetKind scroll_kind;
extern const WidgetKind scrollbar_kind;
extern const WidgetKind separator_kind;
extern const WidgetKind slider_kind;
extern const WidgetKind spacer_kind;
extern const WidgetKind splitter_kind;
extern const WidgetKind switch_kind;
extern const WidgetKind textarea_kind;
extern const WidgetKind number_kind;
extern const WidgetKind richtext_kind;
extern const WidgetKind grid_kind;
extern const WidgetKind label_kind;
extern const WidgetKind menu_kind;
extern const WidgetKind menubar_kind;
extern const WidgetKind row_kind;
extern const WidgetKind stack_kind;
extern const WidgetKind tabs_kind;
extern const WidgetKind tree_kind;
extern const WidgetKind window_kind;

/* For all that is pressed as a button is. Sets `fired` on Accept, and when the pointer is let go over it. */
bool widget_takes_press(Widget *widget, const Input *input, bool *fired);

/* The part of a widget that is pressed or dragged, with the ring if keys have given the widget the focus. */
void widget_draw_handle(const Widget *widget, Easel *easel, const Style *style, Rect area);

/* The limits of a property that counts something. */
#define MAX_AMOUNT 1e14
#define ANY_AMOUNT .least = -MAX_AMOUNT, .most = MAX_AMOUNT

/* For kinds that lay out their children as a row or a column does. */
Size row_measure(Widget *widget, int32_t room);
void row_arrange(Widget *widget, Rect inside);
Size column_measure(Widget *widget, int32_t room);
void column_arrange(Widget *widget, Rect inside);

/* The names of a TextAlign. */
extern const char *const text_alignments[];

#endif
