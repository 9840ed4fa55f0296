/* The control modules. Each is a layer that turns input into commands, and a view has one. */
#ifndef VIEW_CONTROLS_CONTROLS_H
#define VIEW_CONTROLS_CONTROLS_H

#include "view/layers.h"

/* The choices of the view's property `controls`, ended by NULL. */
extern const char *const controls_names[];

/* The module that the view has chosen. */
const WidgetKind *controls_kind(const GameView *view);

#endif
