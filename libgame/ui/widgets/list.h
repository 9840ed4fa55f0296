/* <list> and <tree>. Rows are values and not widgets, so only those in sight cost anything. An *index* counts
 * the items as they were given, and a *line* counts those on show, from the top. */
#ifndef UI_WIDGETS_LIST_H
#define UI_WIDGETS_LIST_H

#include "ui/widgets/scroller.h"

typedef struct ListRow {
    int32_t line;   /* NONE inside a closed one. */
    int32_t parent; /* Or NONE. */
    int32_t level;
} ListRow;

typedef struct ListWidget {
    Widget widget;

    /* Properties. `selection` and `open` hold indices, in rising order. */
    Value items, selection, columns, widths, icons, levels, open;
    Picture *sheet;
    char *placeholder;
    int32_t value, icon_size, lines, sort, pointed;
    bool multiple, sortable, descending;

    ARRAY(ListRow) rows;  /* By index. */
    ARRAY(int32_t) shown; /* The index on each line. */

    /* As it was last arranged. */
    Scroller scroller;
    ARRAY(int32_t) spans; /* The width of each column. */
    Rect header;
    int32_t row_height;
    bool follows; /* The next layout brings `value` in sight. */

    int32_t anchor;  /* The index that Shift selects from. */
    int32_t pressed; /* An index, or NONE. */
    int32_t sizing;  /* The column whose edge is dragged, or NONE. */
    Point pointer;
    char typed[64];
    int64_t typed_time;
    bool echoes; /* A key has been taken as a letter, and its text is still to come. */
} ListWidget;

/* list_rows.c */

/* Call it when the items, their levels, what is open or the order has changed. */
void list_rebuild(ListWidget *list);

Value list_cell(const ListWidget *list, int32_t index, int32_t column);
const char *list_text(Value cell, Digits *digits);
bool list_has_children(const ListWidget *list, int32_t index);
int32_t list_line_of(const ListWidget *list, int32_t index);

/* For `selection` and `open`. Those that change one tell whether it now differs. */
bool indices_have(Value set, int32_t index);
bool indices_replace(ListWidget *list, Value *set, const int32_t *indices, int32_t count);
bool indices_put(ListWidget *list, Value *set, int32_t index, bool on);

/* Puts them in order, and drops those that name no item. */
void indices_tidy(ListWidget *list, Value *set);

/* list_looks.c */
Size list_measure(Widget *widget, int32_t room);
void list_arrange(Widget *widget, Rect inside);
void list_paint(Widget *widget, Easel *easel);

/* Each gives NONE if there is none there. The last finds the column whose right edge can be dragged. */
int32_t list_index_at(const ListWidget *list, Point at);
int32_t list_heading_at(const ListWidget *list, Point at);
int32_t list_edge_at(const ListWidget *list, Point at);

Rect list_column_area(const ListWidget *list, int32_t column);

/* Where a press opens or closes a row of a tree. */
Rect list_handle_area(const ListWidget *list, int32_t index);

/* list_input.c */
bool list_input(Widget *widget, const Input *input);

#endif
