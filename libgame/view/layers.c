#include "view/layers.h"

#include <math.h>
#include <string.h>

#include "view/controls/controls.h"
#include "view/debug/record.h"
#include "view/interfaces/interfaces.h"
#include "view/menus/menus.h"
#include "view/online/chat.h"
#include "view/talk/talk.h"

/* A game's interface is sized as if its picture were this many points high, unless that makes it too small to
 * read. */
#define POINTS_HIGH 540.0
#define LEAST_SCALE 0.75

static const WidgetKind layers_kind = {
    .name = "layers", .size = sizeof(Widget), .traits = LAYER_TRAITS | WIDGET_CLIPS};

/* From the back to the front. */
static void add_layers(GameView *view) {
    Widget *layers = view->layers;
    /* The control module. */
    (void)widget_add(layers, controls_kind(view));
    (void)widget_add(layers, &replies_layer);

    if (view->host.chat && !view->bare) (void)widget_add(layers, &nameplates_layer);

    /* The author's interfaces. */
    if (interface_count(view->session->game)) (void)widget_add(layers, &interfaces_layer);

    if (view->bare) return;
    (void)widget_add(layers, &cutscene_layer);

    /* Names and hints, the inventory, speech and choices. */
    talk_add_layers(view);

    /* Menus. */
    if (view->menus && view->host.menus->started) (void)widget_add(layers, &menus_layer);

    /* What is wrong with the files, and the debug overlay. */
    if (view->host.debug && *view->host.debug->reload_faults(view->host.context))
        (void)widget_add(layers, &faults_layer);
    (void)widget_add(layers, &debug_key_layer);
}

/* The layers go behind what a host has put in the view. */
static bool need_layers(GameView *view) {
    Widget *widget = &view->widget;
    view_refresh(view);
    view_mind_era(view);
    dress_put_on(view);
    if (view->layers) return true;
    view->layers = widget_add(widget, &layers_kind);
    if (!view->layers) return false;
    view->layers->part = true;
    widget_lower(view->layers);
    const GameDef *game = view->session->game;
    const char *language = view->host.language(view->host.context);
    view->lettering.language = *language ? language : NULL;
    view->lettering.translate = view->host.translate;
    view->lettering.translator = view->host.context;
    view->lettering.fonts = game->fonts.items;
    view->lettering.font_count = game->fonts.count;
    add_layers(view);
    return true;
}

void layers_drop(GameView *view) {
    widget_destroy(view->layers);
    view->layers = NULL;
    view->attention = (Attention){0};
    view->lettering.fonts = NULL;
    view->lettering.font_count = 0;
    widget_changed(&view->widget);
}

void layers_update(Widget *widget) {
    GameView *view = (GameView *)widget;
    if (!need_layers(view)) return;
    view->due = NEVER;
    view->attention.mention = (Mention){0};
    Rect place = game_view_place(view);
    double zoom =
        fmax(round(place.h / POINTS_HIGH / widget->scale * 8) / 8, LEAST_SCALE) * view->settings->text_size;
    Value value = value_number(0);
    (void)number_from_double(fmin(zoom, 16), &value.number);
    widget_put(view->layers, "zoom", value);
    widget_pin(view->layers, PIN_AT, place);
    /* The layers go by their places as they update. */
    desk_settle(widget->desk);
}

bool layers_input(Widget *widget, const Input *input) {
    GameView *view = (GameView *)widget;
    bool moves = input->type == INPUT_POINTER_MOVE || input->type == INPUT_POINTER_LEAVE;
    bool for_all = moves || input->type == INPUT_BLUR || input->type == INPUT_KEY_UP, used = false;
    if (moves) view->pointed_at = input->type == INPUT_POINTER_MOVE, view->pointer = input->at;
    if (!view->layers && (for_all || input->type == INPUT_FOCUS)) return false;
    if (!need_layers(view)) return false;
    if (input->type == INPUT_KEY_DOWN || input->type == INPUT_STICK)
        view->attention.by_pad = input->type == INPUT_STICK || strncmp(input->key, "pad ", 4) == 0;
    for (Widget *layer = view->layers->last; layer && !layer->dead && (for_all || !used);
         layer = layer->previous)
        used |= layer->visible && layer->kind->input && layer->kind->input(layer, input);
    return used;
}
