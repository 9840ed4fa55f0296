/* What the files of the debug overlay share. */
#ifndef VIEW_DEBUG_PARTS_H
#define VIEW_DEBUG_PARTS_H

#include "view/debug/record.h"
#include "view/game_view.h"

typedef struct DebugOverlay {
    Widget widget;
    GameView *view;
    DebugRecord *record;
    Widget *plan, *switches, *pointer, *times, *messages, *console;
} DebugOverlay;

static inline DebugOverlay *overlay_of(const Widget *widget) {
    return view_of(widget)->debug.overlay;
}

/* The theme's part that gives it its colour. */
const char *debug_part_style(DebugPart part);

/* Adds a widget with a name and classes, either of which may be NULL. */
Widget *debug_add(Widget *parent, const WidgetKind *kind, const char *name, const char *classes);

/* switches.c */
void debug_add_switches(Widget *parent);

/* plan.c: all that is drawn on the page. */
extern const WidgetKind debug_plan_kind;
void debug_plan_damaged(Widget *widget, const Sheet *sheet);

/* The ground at a point of the page in view, or NULL. */
const char *debug_plan_ground(const Widget *widget, Point point);

/* cells.c. Zeroed is empty. */
typedef struct CellPicture {
    Picture *picture; /* A pixel for each cell. */
    uint64_t hash;
} CellPicture;

/* Of those that are in view. */
uint64_t debug_hash_cells(const GameView *view, const PageDef *page, const uint8_t *cells);
void debug_paint_cells(CellPicture *kept, const Widget *widget, Easel *easel, const PageDef *page,
                       const uint8_t *cells);

/* times.c */
extern const WidgetKind debug_times_kind;
void debug_times_add(Widget *widget, const Sheet *sheet, int64_t nanoseconds);

/* messages.c */
extern const WidgetKind debug_messages_kind;

/* console.c */
extern const WidgetKind debug_console_kind;
void debug_console_focus(Widget *widget);

#endif
