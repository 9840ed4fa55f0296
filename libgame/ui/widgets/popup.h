/* The list that a menu or a drop-down opens. It keeps no rows: it asks its source for them. */
#ifndef UI_WIDGETS_POPUP_H
#define UI_WIDGETS_POPUP_H

#include "ui/desk.h"

/* A row with no text is a separator. The texts are borrowed. */
typedef struct PopupRow {
    const char *text, *hint;
    bool enabled, checked, leads_on;
} PopupRow;

typedef struct Popup Popup;

typedef struct PopupSource {
    /* False past the last. */
    bool (*row)(Widget *source, int32_t index, PopupRow *row);
    void (*choose)(Widget *source, int32_t index, Popup *popup, Rect area);
    /* Optional: Left or Right that the popup had no use for. */
    void (*aside)(Widget *source, int32_t step);
} PopupSource;

struct Popup {
    Widget widget;
    const PopupSource *rows;
    Widget *source;
    Popup **keeper;          /* The source's pointer to it, which is cleared as it goes. */
    int32_t current, scroll; /* `current` is a row, or NONE. */
    Point pointer;
    char typed[32]; /* The letters that find a row, and when the last came. */
    int64_t typed_time;
    bool follows; /* The next layout brings that into sight. */
};

/* It takes the place of any that `keeper` has. The source closes it when it finishes. */
void popup_open(Popup **keeper, Widget *opener, Widget *source, const PopupSource *rows, Pin pin, Rect pinned,
                int32_t current);
void popup_close(Popup **keeper);

/* Closes it with all the popups that led to it. */
void popup_close_all(Popup *popup);

/* In the middle of an area. It points down, or to the right. */
void draw_chevron(const Widget *widget, Easel *easel, Rect area, bool down, uint32_t color);

#endif
