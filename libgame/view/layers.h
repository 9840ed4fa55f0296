/* The layers of a view. Each has LAYER_TRAITS, and finds its view by view_of(). It gets the pointer's moves
 * and the loss of the keys whoever else uses them. */
#ifndef VIEW_LAYERS_H
#define VIEW_LAYERS_H

#include "view/game_view.h"

enum { LAYER_TRAITS = WIDGET_CLEAR | WIDGET_STRETCHES | WIDGET_HOLDS };

extern const WidgetKind adventure_layer;
extern const WidgetKind cutscene_layer, presentation_layer;
extern const WidgetKind menus_layer, faults_layer;

#endif
