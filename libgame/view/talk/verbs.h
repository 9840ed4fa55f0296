/* What a player can do to an object, and the words for it. */
#ifndef VIEW_TALK_VERBS_H
#define VIEW_TALK_VERBS_H

#include "view/game_view.h"

typedef enum Verb {
    VERB_NONE, /* A click that only walks there. */
    VERB_HOLD, /* Takes an item in hand, to use it on something. */
    VERB_PRESS,
    VERB_LEAVE,
    VERB_CLICK,
    VERB_TAKE,
    VERB_TALK,
    VERB_USE,
    VERB_ATTACK,
    VERB_LOOK,
    VERB_EQUIP,
    VERB_UNEQUIP,
    VERB_DROP,
    VERB_APPLY, /* Uses the item in hand on it. */
    VERBS
} Verb;

/* What a click on it does. */
Verb verb_for(const GameView *view, Ref object);

/* All that is worth trying on it, in the order of a menu; and how many that is. */
int32_t verbs_for(const GameView *view, Ref object, Verb verbs[VERBS]);

void verb_do(GameView *view, Verb verb, Ref object);

/* Add "Talk" and "Talk to Keeper", in the player's language. */
void verb_add_name(const GameView *view, Verb verb, Buffer *text);
void verb_add_sentence(GameView *view, Verb verb, Ref object, Buffer *text);

/* verb_menu.c. Offers those verbs, under a part of the window. If there is no more than looking besides what
 * a click does, or the view is bare, it looks at once. */
void verb_menu_open(GameView *view, Ref object, Rect under);
bool verb_menu_is_open(const GameView *view);

#endif
