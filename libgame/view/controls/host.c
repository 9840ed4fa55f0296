/* The control module that leaves all input to the host. */
#include "view/controls/controls.h"

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    Intent intent = input_intent(input);
    view->host.hand_over(view->host.context, view, input);
    /* The focus must still be able to leave the view. */
    return intent != INTENT_NEXT && intent != INTENT_PREVIOUS;
}

const WidgetKind host_layer = {
    .name = "host", .size = sizeof(Widget), .traits = LAYER_TRAITS, .input = input};
