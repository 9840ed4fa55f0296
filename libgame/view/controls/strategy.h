/* The control module for strategy games: selecting units, ordering them, and scrolling. */
#ifndef VIEW_CONTROLS_STRATEGY_H
#define VIEW_CONTROLS_STRATEGY_H

#include "view/controls/controls.h"
#include "view/controls/squad.h"
#include "view/steering.h"

/* What is drawn about one unit. */
typedef struct Badge {
    Rect frame; /* In the window. */
    Point feet;
    int32_t group, health; /* NONE if it has none; the second is in thousandths. */
    int32_t selected, foe; /* Flags, as wide as the rest so that all of it can be hashed. */
    int32_t place;         /* In the roster. It settles the order of those on one spot. */
} Badge;

/* The ring under a selected unit, as it was last made. */
typedef struct Ring {
    Picture *picture;
    int32_t width, thickness;
    uint32_t color;
} Ring;

enum { RINGS = 8 };

typedef struct Strategy {
    Widget widget;
    Widget *pointing; /* The adventure module, for close-ups and buttons. */
    Widget *minimap;
    Squad squad;

    Steering steering;
    bool by_sights; /* A gamepad or the keys aim, and not the pointer, */
    Vec sights;     /* at this point of the page. */
    bool scrolling, dragging;
    int64_t scrolled; /* When the camera last moved by itself, */
    Vec owed;         /* and the part of a pixel that was left over. */
    Point pointer, grip, gripped_focus;

    bool pressing, boxing, on_button;
    Point pressed_at; /* On the page. */
    Ref last_picked;
    int32_t last_group;
    int64_t last_time; /* Of either. */

    Point ordered_at;
    bool ordered_attack;
    int64_t marked_until;

    ARRAY(Badge) badges;
    uint64_t drawn; /* A hash of what it draws. */
    Ring rings[RINGS];
    int32_t next_ring;
} Strategy;

/* NULL if the view has another module. */
Strategy *strategy_of(const GameView *view);

/* Sends those who are selected to a point, or to an object, or against it. */
void strategy_send(Strategy *strategy, Ref object, Point point);

/* scrolling.c */

/* Where the player aims on the page. A pointer that is outside the picture is held to its edge. */
Point scrolling_aim(const Strategy *strategy);
void scrolling_go_to(Strategy *strategy, Point point);
void scrolling_use_sights(Strategy *strategy, bool on);

/* False if the input has nothing to do with scrolling. */
bool scrolling_input(Strategy *strategy, const Input *input);
void scrolling_update(Strategy *strategy);

/* badges.c */

enum { MARK_NANOSECONDS = 400000000 };

void badges_update(Strategy *strategy);
void badges_paint(Widget *widget, Easel *easel);
void badges_free(Strategy *strategy);

/* The box that is being dragged, on the page. */
Rect strategy_box(const Strategy *strategy);

#endif
