/* The layer that holds the interfaces which are showing, in their order. */
#include "view/interfaces/interfaces.h"
#include "view/layers.h"

static Widget *find(const Widget *layer, int32_t index) {
    Widget *child = layer->first;
    while (child && interface_index(child) != index) child = child->next;
    return child;
}

static void update(Widget *layer) {
    GameView *view = view_of(layer);
    const Session *session = view->session;
    int32_t showing[MAX_INTERFACES], count = session->kind->interfaces(session, showing);
    bool wanted[MAX_INTERFACES] = {0}, prompted = view->now.options || view->now.asked;
    for (int32_t i = 0; i < count; i++) wanted[showing[i]] = true;
    for (Widget *child = layer->first, *next; child; child = next) {
        next = child->next;
        if (!wanted[interface_index(child)]) widget_destroy(child);
    }
    Widget *before = NULL;
    for (int32_t i = 0; i < count; i++) {
        bool modal = interface_at(session->game, showing[i])->modal;
        Widget *widget = find(layer, showing[i]);
        if (!widget)
            widget = interface_add_as(layer, showing[i], modal ? &modal_interface_kind : &interface_kind);
        if (!widget) return;
        if (before && before->next != widget) widget_raise(widget);
        /* The desk passes over what is hidden, and this may be bound to come back. */
        if (!widget->visible) interface_update(widget);
        /* A choice or a question that one of its scripts puts needs the keys. */
        if (modal) widget_put(widget, "modal", value_truth(!prompted));
        if (modal && widget->passive != prompted) {
            widget_put(widget, "passive", value_truth(prompted));
            widget_put(widget, "enabled", value_truth(!prompted));
        }
        before = widget;
    }
}

const WidgetKind interfaces_layer = {
    .name = "interfaces", .size = sizeof(Widget), .traits = LAYER_TRAITS, .update = update};
