/* The control modules. Each is a layer that turns input into commands, and a view has one. */
#ifndef VIEW_CONTROLS_CONTROLS_H
#define VIEW_CONTROLS_CONTROLS_H

#include "view/layers.h"

/* The choices of the view's property `controls`, ended by NULL. */
extern const char *const controls_names[];

/* The module that the view has chosen. */
const WidgetKind *controls_kind(const GameView *view);

extern const WidgetKind direct_layer, strategy_layer, host_layer, minimap_kind;

/* For modules. The first two are true if the input was used. */

/* To another module that one holds, which may be NULL. */
bool controls_pass_on(Widget *module, const Input *input);

/* To the game's `on key` handlers. */
bool controls_offer_key(GameView *view, const Input *input);

bool controls_is_left_stick(const Input *input);

#endif
