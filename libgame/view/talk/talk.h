/* The interface that a game gets with no work, and what its layers share. */
#ifndef VIEW_TALK_TALK_H
#define VIEW_TALK_TALK_H

#include "view/layers.h"

extern const WidgetKind choices_layer, ending_layer, hints_layer, inventory_layer, log_layer, names_layer,
    notices_layer, question_layer, replies_layer, speech_layer, verb_menu_layer;

extern const char *const speech_forms[], *const bar_places[], *const dialogue_places[];

/* Adds the layers that the view's properties ask for. */
void talk_add_layers(GameView *view);

/* A new widget with a name and a class, either of which may be NULL. */
Widget *talk_add(Widget *parent, const WidgetKind *kind, const char *name, const char *classes);
void talk_show(Widget *widget, bool shown);

/* Whether the keys are somewhere in the view. */
bool talk_has_keys(const GameView *view);

/* False for a key that is part of a shortcut, is being typed, or is handled by the game's scripts. */
bool talk_is_free(const GameView *view, const Input *key);

/* Whether it is a fresh press of a free key that stands for a deed. */
bool talk_means(const GameView *view, const Input *input, Deed deed);

Aspect talk_aspect(const GameView *view, Ref ref);
int32_t talk_spoken(const GameView *view, Spoken lines[MAX_SPOKEN]);

/* speech.c. Whether a line is in the box, which takes the place of the inventory bar. */
bool speech_is_boxed(const GameView *view);

/* Whether the box, choices and questions stand at the top. Notices then take the bottom. */
bool talk_is_at_top(const Widget *layer);

/* Has a label say what was got. */
void talk_put_got(GameView *view, Widget *label, const Tiding *got);

/* Has the layers updated at that tick, even if the world does nothing. */
void talk_wake_at(GameView *view, int64_t tick);

/* For a layer that goes by the last painting: has it updated again after the next, if that will differ. */
void talk_watch_picture(GameView *view);

/* Lays a widget out in the middle, at the bottom or the top of what is still free of a layer, and takes that
 * room. */
void talk_stack(Widget *widget, Rect inside, bool at_top);

#endif
