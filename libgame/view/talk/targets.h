/* What is in sight and worth trying something on. */
#ifndef VIEW_TALK_TARGETS_H
#define VIEW_TALK_TARGETS_H

#include "view/game_view.h"

enum { MAX_TARGETS = 128 };

typedef struct Target {
    Ref object;
    Rect bounds; /* On the page. */
} Target;

typedef struct Targets {
    Target items[MAX_TARGETS];
    int32_t count;
} Targets;

/* Those of the last painting, from left to right. What has only a name counts while an item is in hand; with
 * `within`, only those that touch that part of the page. */
void targets_find(const GameView *view, const Rect *within, Targets *targets);

/* False for what is not on the page in front, or out of sight. */
bool target_in_sight(const GameView *view, Ref object, Target *target);

#endif
