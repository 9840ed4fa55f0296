/* The name of what is pointed at, with what a click will do to it. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "ui/widgets/kinds.h"
#include "view/online/chat.h"
#include "view/talk/talk.h"
#include "view/talk/verbs.h"

static void show_key(const GameView *view, Widget *cap) {
    const char(*keys)[KEY_NAME_SIZE] = view->settings->keys[DEED_ACT];
    const char *key = view->attention.by_pad ? keys[KEYS_A_DEED - 1] : *keys[0] ? keys[0] : keys[1];
    char name[KEY_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s", strncmp(key, "pad ", 4) == 0 ? key + 4 : key);
    name[0] = (char)toupper((unsigned char)name[0]);
    widget_put_text(cap, "text", name);
    talk_show(cap, view->attention.mention.by_keys && *name);
}

static void update(Widget *widget) {
    GameView *view = view_of(widget);
    const Mention *mention = &view->attention.mention;
    Ref in_hand = view->attention.in_hand;
    if (!mention->object.generation || !view->now.may_act || verb_menu_is_open(view)) {
        widget_clear(widget);
        return;
    }
    if (!widget->first) {
        Widget *row = talk_add(widget, &row_kind, "names.tag", "name_tag");
        (void)talk_add(row, &label_kind, "names.key", "name_key");
        (void)talk_add(row, &label_kind, "names.text", NULL);
    }
    Widget *tag = widget->first;
    if (!tag || tag->first == tag->last) return;
    Verb verb = ref_equal(in_hand, mention->object) ? VERB_HOLD : verb_for(view, mention->object);
    Buffer *text = view_emptied(&view->sentence);
    verb_add_sentence(view, verb == VERB_HOLD && !in_hand.generation ? VERB_NONE : verb, mention->object,
                      text);
    if (text->failed) desk_fail_memory(widget->desk);
    widget_put_text(tag->last, "text", buffer_text(text));
    show_key(view, tag->first);
    widget_pin(tag, PIN_ABOVE, rect_grown(mention->at, widget_pixels(widget, widget->style.gap)));
}

/* It goes under its object sooner than cover a player's name or words. */
static void arrange(Widget *widget, Rect inside) {
    Widget *tag = widget->first;
    stack_arrange(widget, inside);
    if (!tag || !nameplates_lie_in(widget->parent, tag->area)) return;
    Rect under = tag->area;
    under.y = min32(tag->pinned.y + tag->pinned.h, inside.y + inside.h - under.h);
    widget_arrange(tag, under);
}

static void start(Widget *widget) {
    widget->passive = true;
}

const WidgetKind names_layer = {.name = "names_layer",
                                .size = sizeof(Widget),
                                .traits = LAYER_TRAITS,
                                .start = start,
                                .arrange = arrange,
                                .update = update};
