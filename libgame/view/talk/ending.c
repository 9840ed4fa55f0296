/* The card that says that the game is over. */
#include "ui/widgets/kinds.h"
#include "view/talk/talk.h"

static void update(Widget *widget) {
    GameView *view = view_of(widget);
    if (!view->now.ended) widget_clear(widget);
    if (!view->now.ended || widget->first) return;
    Widget *card = talk_add(widget, &label_kind, "ending.text", "ending_text");
    widget_put_text(card, "place", "center");
    widget_put(card, "passive", value_truth(true));
    view_put_text(view, card, "text", value_text("The End"));
}

const WidgetKind ending_layer = {
    .name = "ending_layer", .size = sizeof(Widget), .traits = LAYER_TRAITS, .update = update};
