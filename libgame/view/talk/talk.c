#include "view/talk/talk.h"

#include "view/online/chat.h"

const char *const speech_forms[] = {"auto", "over", "box", "off", NULL};
const char *const bar_places[] = {"bottom", "top", "off", NULL};
const char *const dialogue_places[] = {"bottom", "top", NULL};

void talk_add_layers(GameView *view) {
    const Pieces *pieces = &view->pieces;
    const struct {
        const WidgetKind *kind;
        bool wanted;
    } layers[] = {
        {&verb_menu_layer, true},
        {&hints_layer, pieces->hints},
        {&inventory_layer, pieces->inventory != BAR_OFF},
        {&choices_layer, pieces->choices},
        {&question_layer, pieces->choices},
        {&notices_layer, pieces->notices || pieces->speech != SPEECH_OFF},
        {&speech_layer, pieces->speech != SPEECH_OFF},
        {&names_layer, pieces->names},
        {&ending_layer, pieces->ending},
        {&chat_layer, view->host.chat != NULL},
        {&log_layer, pieces->log},
    };
    for (int32_t i = 0; i < COUNT_OF(layers); i++)
        if (layers[i].wanted) (void)widget_add(view->layers, layers[i].kind);
}

Widget *talk_add(Widget *parent, const WidgetKind *kind, const char *name, const char *classes) {
    Widget *widget = widget_add(parent, kind);
    if (name) widget_put_text(widget, "name", name);
    if (classes) widget_put_text(widget, "class", classes);
    return widget;
}

void talk_show(Widget *widget, bool shown) {
    if (widget && widget->visible != shown) widget_put(widget, "visible", value_truth(shown));
}

bool talk_has_keys(const GameView *view) {
    return widget_is_within(view->widget.desk->focus, &view->widget);
}

bool talk_is_free(const GameView *view, const Input *key) {
    const Widget *focus = view->widget.desk->focus;
    return !(key->modifiers & ~(uint32_t)HELD_SHIFT) && !(focus && focus->kind->traits & WIDGET_TYPES) &&
           !view->session->kind->wants_key(view->session, key->key);
}

bool talk_means(const GameView *view, const Input *input, Deed deed) {
    return input->type == INPUT_KEY_DOWN && !input->repeat && settings_means(view->settings, input, deed) &&
           talk_is_free(view, input);
}

Aspect talk_aspect(const GameView *view, Ref ref) {
    return view->session->kind->aspect(view->session, ref);
}

int32_t talk_spoken(const GameView *view, Spoken lines[MAX_SPOKEN]) {
    return view->now.hears_speech && !view->now.ended ? view->session->kind->spoken(view->session, lines) : 0;
}

void talk_put_got(GameView *view, Widget *label, const Tiding *got) {
    Buffer what = {0};
    view->host.translate(view->host.context, got->phrase, &what);
    if (got->count > 1) buffer_format(&what, " ×%lld", (long long)got->count);
    if (what.failed) desk_fail_memory(view->widget.desk);
    view_put_words(view, label, "text", got->type == TIDING_GOT ? "Got {thing}" : "Lost {thing}",
                   buffer_text(&what));
    buffer_free(&what);
}

void talk_wake_at(GameView *view, int64_t tick) {
    view->due = min64(view->due, tick);
}

void talk_watch_picture(GameView *view) {
    if (!game_view_front(view) || game_view_next_change(view) <= view->now.tick)
        talk_wake_at(view, view->now.tick + 1);
}

bool talk_is_at_top(const Widget *layer) {
    return view_of(layer)->pieces.dialogue == BAR_TOP;
}

void talk_stack(Widget *widget, Rect inside, bool at_top) {
    if (!widget || !widget->visible) return;
    Attention *attention = &view_of(widget)->attention;
    int32_t room = max32(inside.h - attention->ceiling - attention->floor, 0);
    Size size = widget_measure(widget, inside.w);
    size.h = min32(size.h, room);
    widget_arrange(widget, rect_at((Point){inside.x + (inside.w - size.w) / 2,
                                           inside.y + attention->ceiling + (at_top ? 0 : room - size.h)},
                                   size));
    if (size.h)
        *(at_top ? &attention->ceiling : &attention->floor) +=
            size.h + widget_pixels(widget->parent, widget->parent->style.gap);
}
