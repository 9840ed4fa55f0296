/* The inventory bar, and the item that is in hand. */
#include "ui/widgets/kinds.h"
#include "view/talk/cursors.h"
#include "view/talk/slot.h"
#include "view/talk/talk.h"

enum { MAX_SLOTS = 12 };

typedef struct Inventory {
    Widget widget;
    Refs items;
    int32_t first, current; /* Among them: the first that is shown, and the one that the keys are on. */
    bool folded;
    Widget *bar, *earlier, *slots, *later, *fold;
} Inventory;

typedef struct Bar {
    Widget widget;
    VerbCursor cursor;
    bool dragging;
} Bar;

static ItemSlot *hovered_slot(const Inventory *inventory) {
    Widget *hovered = inventory->widget.desk->hovered;
    return hovered && inventory->slots && hovered->parent == inventory->slots ? (ItemSlot *)hovered : NULL;
}

static void put_back(GameView *view) {
    view->attention.in_hand = (Ref){0};
    widget_changed(&view->widget);
}

/* False if the pointer is on nothing that the item can be used on. */
static bool use_at_pointer(GameView *view) {
    Ref object = view_aim(view).object;
    if (!object.generation || verb_for(view, object) != VERB_APPLY) return false;
    verb_do(view, VERB_APPLY, object);
    return true;
}

static void press_slot(Bar *bar, GameView *view, const ItemSlot *slot, PointerButton button) {
    Ref in_hand = view->attention.in_hand;
    if (in_hand.generation && (button == BUTTON_RIGHT || ref_equal(in_hand, slot->item))) {
        put_back(view);
    } else if (button == BUTTON_RIGHT) {
        verb_menu_open(view, slot->item, slot->widget.area);
    } else if (button == BUTTON_LEFT) {
        verb_do(view, verb_for(view, slot->item), slot->item);
        bar->dragging = !in_hand.generation;
    }
}

/* An item that is let go anywhere else stays in hand. */
static void let_go(Bar *bar, GameView *view, const ItemSlot *slot) {
    if (bar->dragging && slot && verb_for(view, slot->item) == VERB_APPLY)
        verb_do(view, VERB_APPLY, slot->item);
    if (bar->dragging && bar->widget.desk->hovered == &view->widget) (void)use_at_pointer(view);
    bar->dragging = false;
}

static bool bar_input(Widget *widget, const Input *input) {
    Inventory *inventory = (Inventory *)widget->parent;
    GameView *view = view_of(widget);
    const ItemSlot *slot = hovered_slot(inventory);
    view_refresh(view);
    view_mind_era(view);
    switch (input->type) {
    case INPUT_POINTER_DOWN:
        if (slot) press_slot((Bar *)widget, view, slot, input->button);
        return true;
    case INPUT_POINTER_UP:
        if (input->button == BUTTON_LEFT) let_go((Bar *)widget, view, slot);
        return true;
    case INPUT_POINTER_MOVE:
        /* While the bar has the pointer, the game would not hear where an item is dragged. */
        if (widget->desk->hovered == &view->widget) (void)layers_input(&view->widget, input);
        return true;
    case INPUT_WHEEL:
        inventory->first += (input->dx + input->dy > 0) - (input->dx + input->dy < 0);
        return true;
    default: return false;
    }
}

static void dress_bar(Widget *widget) {
    if (((Bar *)widget)->cursor.verb) verb_cursor_dress(&((Bar *)widget)->cursor, widget);
}

static void finish_bar(Widget *widget) {
    verb_cursor_free(&((Bar *)widget)->cursor);
}

static const WidgetKind bar_kind = {.name = "inventory_bar",
                                    .size = sizeof(Bar),
                                    .finish = finish_bar,
                                    .restyled = dress_bar,
                                    .measure = row_measure,
                                    .arrange = row_arrange,
                                    .input = bar_input};

static Widget *add_arrow(Widget *bar, const char *name, Arrow arrow) {
    Widget *button = talk_add(bar, &arrow_button_kind, name, NULL);
    if (button) ((ArrowButton *)button)->arrow = arrow;
    return button;
}

static bool need_bar(Inventory *inventory) {
    if (inventory->bar) return inventory->fold != NULL;
    Widget *bar = inventory->bar = talk_add(&inventory->widget, &bar_kind, "inventory_bar.all", NULL);
    inventory->earlier = add_arrow(bar, "inventory_bar.earlier", ARROW_LEFT);
    inventory->slots = talk_add(bar, &row_kind, NULL, "inventory_slots");
    inventory->later = add_arrow(bar, "inventory_bar.later", ARROW_RIGHT);
    inventory->fold = inventory->slots ? add_arrow(bar, "inventory_bar.fold", ARROW_DOWN) : NULL;
    return inventory->fold != NULL;
}

/* Room is left for the three arrows. */
static int32_t slots_that_fit(const Widget *layer) {
    Style bar = widget_part(layer, "inventory_bar", 0), slots = widget_part(layer, "inventory_slots", 0),
          slot = widget_part(layer, "inventory_slot", 0), arrow = widget_part(layer, "inventory_arrow", 0);
    int32_t gap = widget_pixels(layer, slots.gap),
            room = widget_inset(layer, &bar, widget_inset(layer, &layer->style, layer->area)).w -
                   3 * (widget_pixels(layer, arrow.width) + widget_pixels(layer, bar.gap));
    return clamp32((room + gap) / max32(widget_pixels(layer, slot.width) + gap, 1), 1, MAX_SLOTS);
}

/* Gives the slot that the keys are on, if any. */
static ItemSlot *show_slots(Inventory *inventory, const Attention *attention, int32_t shown) {
    ItemSlot *current = NULL;
    Widget *slot = inventory->slots->first;
    for (int32_t i = inventory->first; i < inventory->first + shown; i++, slot = slot->next) {
        if (!slot && !(slot = widget_add(inventory->slots, &item_slot_kind))) return NULL;
        if (attention->browsing && i == inventory->current) current = (ItemSlot *)slot;
        item_slot_follow((ItemSlot *)slot, inventory->items.items[i]);
        widget_set_state(slot, STATE_SELECTED, ref_equal(inventory->items.items[i], attention->in_hand));
        widget_set_state(slot, STATE_FOCUSED, current == (ItemSlot *)slot);
    }
    while (slot && inventory->slots->last != slot) widget_destroy(inventory->slots->last);
    widget_destroy(slot);
    return current;
}

static void show_arrows(Inventory *inventory, const GameView *view, int32_t shown) {
    bool overflows = shown < inventory->items.count && !inventory->folded;
    talk_show(inventory->slots, !inventory->folded);
    talk_show(inventory->earlier, overflows);
    talk_show(inventory->later, overflows);
    widget_put(inventory->earlier, "enabled", value_truth(inventory->first > 0));
    widget_put(inventory->later, "enabled", value_truth(inventory->first + shown < inventory->items.count));
    ((ArrowButton *)inventory->fold)->arrow =
        inventory->folded == (view->pieces.inventory == BAR_TOP) ? ARROW_DOWN : ARROW_UP;
}

/* A new item is brought into sight. */
static void list_items(Inventory *inventory, GameView *view) {
    int32_t before = inventory->items.count;
    if (!view->session->kind->contents(view->session, view->now.player, &inventory->items))
        desk_fail_memory(view->widget.desk);
    if (before && inventory->items.count > before) inventory->first = inventory->items.count;
    inventory->current = max32(min32(inventory->current, inventory->items.count - 1), 0);
}

static void update(Widget *widget) {
    Inventory *inventory = (Inventory *)widget;
    GameView *view = view_of(widget);
    Attention *attention = &view->attention;
    if (!view->now.player.generation && !inventory->bar) return;
    list_items(inventory, view);
    bool visible = inventory->items.count && view->now.may_act;
    attention->browsing &= visible;
    if (attention->in_hand.generation && !(visible && talk_aspect(view, attention->in_hand).carried))
        put_back(view);
    visible = visible && (attention->browsing || view->pieces.inventory != view->pieces.dialogue ||
                          !speech_is_boxed(view));
    talk_show(inventory->bar, visible);
    if (!visible || !need_bar(inventory)) return;

    int32_t shown = min32(slots_that_fit(widget), inventory->items.count);
    if (attention->browsing)
        inventory->first = clamp32(inventory->first, inventory->current - shown + 1, inventory->current);
    inventory->first = clamp32(inventory->first, 0, inventory->items.count - shown);
    const ItemSlot *slot = show_slots(inventory, attention, shown);
    show_arrows(inventory, view, shown);
    desk_settle(widget->desk);
    if (!slot) slot = hovered_slot(inventory);
    if (slot) attention->mention = (Mention){slot->item, slot->widget.area, attention->browsing};
    verb_cursor_follow(&((Bar *)inventory->bar)->cursor, inventory->bar, VERB_NONE);
}

static void arrange(Widget *widget, Rect inside) {
    talk_stack(((Inventory *)widget)->bar, inside, view_of(widget)->pieces.inventory == BAR_TOP);
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    Inventory *inventory = (Inventory *)widget;
    if (!text_same_folded(event->name, "click")) return false;
    if (event->widget == inventory->fold) inventory->folded = !inventory->folded;
    if (event->widget == inventory->earlier) inventory->first -= slots_that_fit(widget);
    if (event->widget == inventory->later) inventory->first += slots_that_fit(widget);
    widget_changed(widget);
    return true;
}

static bool browse(Inventory *inventory, GameView *view, const Input *input) {
    Intent intent = input_intent(input);
    int32_t count = inventory->items.count;
    Ref item = inventory->items.items[inventory->current];
    if (intent == INTENT_LEFT || intent == INTENT_PREVIOUS ||
        settings_means(view->settings, input, DEED_LEFT)) {
        inventory->current = (inventory->current + count - 1) % count;
    } else if (intent == INTENT_RIGHT || intent == INTENT_NEXT ||
               settings_means(view->settings, input, DEED_RIGHT)) {
        inventory->current = (inventory->current + 1) % count;
    } else if ((intent == INTENT_ACCEPT && !input->repeat) || talk_means(view, input, DEED_ACT)) {
        if (verb_for(view, item) == VERB_APPLY)
            verb_do(view, VERB_APPLY, item);
        else
            verb_menu_open(view, item, view->attention.mention.at);
    } else if (intent != INTENT_CANCEL && talk_means(view, input, DEED_LOOK)) {
        verb_do(view, VERB_LOOK, item);
    } else if (intent || talk_means(view, input, DEED_INVENTORY)) {
        view->attention.browsing = input->repeat;
    } else {
        return false;
    }
    return true;
}

static bool take_key(Inventory *inventory, GameView *view, const Input *input) {
    Attention *attention = &view->attention;
    if (attention->browsing && inventory->items.count) return browse(inventory, view, input);
    if (attention->in_hand.generation && input_intent(input) == INTENT_CANCEL) return put_back(view), true;
    if (!view->now.may_act || !talk_means(view, input, DEED_INVENTORY)) return false;
    list_items(inventory, view);
    inventory->folded = false;
    attention->browsing = inventory->items.count > 0;
    return attention->browsing;
}

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    if (input->type == INPUT_KEY_DOWN) return take_key((Inventory *)widget, view, input);
    if (input->type != INPUT_POINTER_DOWN) return false;
    view->attention.browsing = false;
    if (!view->attention.in_hand.generation || view->now.hears_speech) return false;
    if (input->button == BUTTON_RIGHT) return put_back(view), true;
    return input->button == BUTTON_LEFT && use_at_pointer(view);
}

static void finish(Widget *widget) {
    ARRAY_FREE(&((Inventory *)widget)->items);
}

const WidgetKind inventory_layer = {.name = "inventory_layer",
                                    .size = sizeof(Inventory),
                                    .traits = LAYER_TRAITS,
                                    .finish = finish,
                                    .arrange = arrange,
                                    .input = input,
                                    .hear = hear,
                                    .update = update};
