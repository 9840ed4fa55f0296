/* A square of the inventory bar. It only shows: the bar takes the input. */
#ifndef VIEW_TALK_SLOT_H
#define VIEW_TALK_SLOT_H

#include "view/talk/icon.h"

typedef struct ItemSlot {
    Widget widget;
    Ref item;
    Icon icon;
    char *title, *count; /* The title stands in for an icon. */
    bool equipped;
} ItemSlot;

typedef enum Arrow { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN } Arrow;

typedef struct ArrowButton {
    Widget widget;
    Arrow arrow;
} ArrowButton;

/* The second emits "click". */
extern const WidgetKind item_slot_kind, arrow_button_kind;

/* Call it at each update. */
void item_slot_follow(ItemSlot *slot, Ref item);

#endif
