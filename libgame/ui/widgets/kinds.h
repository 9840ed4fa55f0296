/* The built-in kinds of widget. */
#ifndef UI_WIDGETS_KINDS_H
#define UI_WIDGETS_KINDS_H

#include "ui/desk.h"

extern const WidgetKind button_kind;
extern const WidgetKind column_kind;
extern const WidgetKind command_kind;
extern const WidgetKind dropdown_kind;
extern const WidgetKind field_kind;
extern const WidgetKind textarea_kind;
extern const WidgetKind grid_kind;
extern const WidgetKind label_kind;
extern const WidgetKind menu_kind;
extern const WidgetKind menubar_kind;
extern const WidgetKind row_kind;
extern const WidgetKind stack_kind;
extern const WidgetKind tabs_kind;
extern const WidgetKind window_kind;

/* For all that is pressed as a button is. Sets `fired` on Accept, and when the pointer is let go over it. */
bool widget_takes_press(Widget *widget, const Input *input, bool *fired);

/* For kinds that lay out their children as a row or a column does. */
Size row_measure(Widget *widget, int32_t room);
void row_arrange(Widget *widget, Rect inside);
Size column_measure(Widget *widget, int32_t room);
void column_arrange(Widget *widget, Rect inside);

/* The names of a TextAlign. */
extern const char *const text_alignments[];

#endif
