/* The menu of all that can be done to one object. */
#include "ui/widgets/popup.h"
#include "view/talk/talk.h"
#include "view/talk/verbs.h"

typedef struct VerbMenu {
    Widget widget;
    Popup *popup;
    Ref object;
    int64_t era;
    int32_t count;
    Verb verbs[VERBS];
    Buffer names[VERBS];
} VerbMenu;

static bool row(Widget *source, int32_t index, PopupRow *row) {
    const VerbMenu *menu = (VerbMenu *)source;
    if (index >= menu->count) return false;
    *row = (PopupRow){.text = buffer_text(&menu->names[index]), .enabled = true};
    return true;
}

static void choose(Widget *source, int32_t index, Popup *popup, Rect area) {
    (void)popup, (void)area;
    VerbMenu *menu = (VerbMenu *)source;
    GameView *view = view_of(source);
    popup_close(&menu->popup);
    if (menu->era == view->session->tidings.era) verb_do(view, menu->verbs[index], menu->object);
}

void verb_menu_open(GameView *view, Ref object, Rect under) {
    static const PopupSource rows = {.row = row, .choose = choose};
    VerbMenu *menu = (VerbMenu *)view->attention.menu;
    Verb verbs[VERBS], usual = verb_for(view, object);
    int32_t count = verbs_for(view, object, verbs), others = 0;
    /* A click on what has no verb of its own still reaches its page and the game. */
    for (int32_t i = 0; i < count; i++)
        others += verbs[i] != VERB_LOOK && verbs[i] != (usual ? usual : VERB_CLICK);
    if (!menu || !others || !view->now.may_act) {
        verb_do(view, VERB_LOOK, object);
        return;
    }
    menu->object = object;
    menu->era = view->session->tidings.era;
    menu->count = count;
    for (int32_t i = 0; i < count; i++) {
        menu->verbs[i] = verbs[i];
        buffer_free(&menu->names[i]);
        verb_add_name(view, verbs[i], &menu->names[i]);
        if (menu->names[i].failed) desk_fail_memory(view->widget.desk);
    }
    popup_open(&menu->popup, &menu->widget, &menu->widget, &rows, PIN_BELOW, under, NONE);
}

bool verb_menu_is_open(const GameView *view) {
    return view->attention.menu && ((const VerbMenu *)view->attention.menu)->popup;
}

static void start(Widget *widget) {
    view_of(widget)->attention.menu = widget;
}

static void update(Widget *widget) {
    VerbMenu *menu = (VerbMenu *)widget;
    if (!menu->popup) return;
    const GameView *view = view_of(widget);
    Aspect aspect = talk_aspect(view, menu->object);
    Ref page = view->now.closeup.generation ? view->now.closeup : view->now.page;
    if (!view->now.may_act || menu->era != view->session->tidings.era ||
        !(aspect.carried || ref_equal(aspect.page, page)))
        popup_close(&menu->popup);
}

static void finish(Widget *widget) {
    VerbMenu *menu = (VerbMenu *)widget;
    popup_close(&menu->popup);
    for (int32_t i = 0; i < VERBS; i++) buffer_free(&menu->names[i]);
}

const WidgetKind verb_menu_layer = {.name = "verb_menu",
                                    .size = sizeof(VerbMenu),
                                    .traits = LAYER_TRAITS,
                                    .start = start,
                                    .finish = finish,
                                    .update = update};
