/* A game's own interfaces as widgets. The world says what they show; here the widgets are kept like that, and
 * what is done to them becomes acts. */
#ifndef VIEW_INTERFACES_INTERFACES_H
#define VIEW_INTERFACES_INTERFACES_H

#include "model/interface_def.h"
#include "view/game_view.h"

/* layer.c: holds those that are showing. */
extern const WidgetKind interfaces_layer;

/* interface.c */

/* The second takes the pointer and the keys. */
extern const WidgetKind interface_kind, modal_interface_kind;

/* Builds one anywhere in a view, whether or not it is open. It keeps its bindings up to date. */
Widget *interface_add(Widget *parent, int32_t index);
Widget *interface_add_as(Widget *parent, int32_t index, const WidgetKind *kind);
void interface_update(Widget *widget);
int32_t interface_index(const Widget *widget);

/* check_widgets.c: tries a widget and all in it under `parent`, and notes which of their traits players read.
 */
void interface_check(Blueprint *blueprint, Widget *parent, const WidgetDef *def);

/* traits.c */

/* What an attribute was last set by. Zeroed, it has not been. */
typedef struct Applying {
    bool done;
    Value value; /* Owned. */
    int64_t due; /* The tick at which its picture looks otherwise, or NEVER. */
} Applying;

/* Gives a widget an attribute, or what its binding gave, unless it has that. */
bool trait_apply(GameView *view, Widget *widget, const Trait *trait, Value value, Applying *applying,
                 Error *error);

#endif
