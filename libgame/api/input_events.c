/* The input that a view leaves to its host. */
#include <string.h>

#include "api/controls.h"
#include "api/widget.h"

enum { MOST_PARAMS = 18 };

typedef struct Filling {
    gm_param params[MOST_PARAMS];
    int32_t count;
} Filling;

static void put(Filling *filling, const char *name, gm_value value) {
    int32_t at = filling->count++;
    for (; at && strcmp(filling->params[at - 1].name, name) > 0; at--)
        filling->params[at] = filling->params[at - 1];
    filling->params[at] = (gm_param){name, value};
}

static void put_number(Filling *filling, const char *name, double number) {
    put(filling, name, (gm_value){.type = GM_VALUE_NUMBER, .number = number});
}

static void put_truth(Filling *filling, const char *name, bool truth) {
    put(filling, name, (gm_value){.type = GM_VALUE_BOOL, .boolean = truth});
}

static void put_text(Filling *filling, const char *name, const char *text) {
    put(filling, name, (gm_value){.type = GM_VALUE_TEXT, .text = text});
}

static bool put_place(Filling *filling, GameView *view, Point at) {
    gm_view_point point;
    if (!host_view_locate(view, at, &point)) return false;
    put_number(filling, "window_x", at.x);
    put_number(filling, "window_y", at.y);
    put_number(filling, "x", point.x);
    put_number(filling, "y", point.y);
    if (point.page) put(filling, "page", (gm_value){.type = GM_VALUE_HANDLE, .handle = point.page});
    if (point.object) put(filling, "object", (gm_value){.type = GM_VALUE_HANDLE, .handle = point.object});
    return true;
}

static void put_key(Filling *filling, const Settings *settings, const Input *input) {
    put_truth(filling, "repeat", input->repeat);
    for (Deed deed = 0; deed < DEEDS; deed++) {
        if (!settings_means(settings, input, deed)) continue;
        put_text(filling, "binding", deed_names[deed].name);
        return;
    }
}

static bool fill_in(Filling *filling, GameView *view, const Input *input) {
    static const char *const buttons[] = {
        [BUTTON_LEFT] = "left", [BUTTON_RIGHT] = "right", [BUTTON_MIDDLE] = "middle"};
    InputType type = input->type;
    bool presses = type == INPUT_POINTER_DOWN || type == INPUT_POINTER_UP,
         is_key = type == INPUT_KEY_DOWN || type == INPUT_KEY_UP;
    put_truth(filling, "shift", input->modifiers & HELD_SHIFT);
    put_truth(filling, "ctrl", input->modifiers & HELD_CTRL);
    put_truth(filling, "alt", input->modifiers & HELD_ALT);
    if (presses) put_text(filling, "button", buttons[input->button]);
    if (type == INPUT_POINTER_DOWN) put_number(filling, "clicks", input->clicks);
    if (type == INPUT_WHEEL || type == INPUT_STICK)
        put_number(filling, "dx", input->dx), put_number(filling, "dy", input->dy);
    if (is_key || type == INPUT_STICK) put_text(filling, "key", input->key);
    if (is_key) put_key(filling, view->settings, input);
    if (type == INPUT_TEXT) put_text(filling, "text", input->text);
    return !(presses || type == INPUT_POINTER_MOVE || type == INPUT_WHEEL) ||
           put_place(filling, view, input->at);
}

void host_controls_hand_over(void *context, GameView *view, const Input *input) {
    static const char *const names[] = {[INPUT_POINTER_DOWN] = "pointer_down",
                                        [INPUT_POINTER_UP] = "pointer_up",
                                        [INPUT_KEY_DOWN] = "key_down",
                                        [INPUT_KEY_UP] = "key_up",
                                        [INPUT_BLUR] = "blur",
                                        [INPUT_POINTER_MOVE] = "pointer_move",
                                        [INPUT_POINTER_LEAVE] = "pointer_leave",
                                        [INPUT_WHEEL] = "wheel",
                                        [INPUT_TEXT] = "text",
                                        [INPUT_STICK] = "stick",
                                        [INPUT_FOCUS] = "focus"};
    Game *game = context;
    gm_engine *engine = game->engine;
    Filling filling = {0};
    if ((int32_t)input->type >= COUNT_OF(names) || !names[input->type]) return;
    if (!fill_in(&filling, view, input)) {
        desk_fail(view->widget.desk, &engine->error);
        return;
    }
    events_add(game->on_input ? &engine->inputs : &engine->events,
               &(gm_event){.type = GM_EVENT_INPUT,
                           .name = names[input->type],
                           .params = filling.params,
                           .param_count = filling.count,
                           .game = game->handle,
                           .target = view->widget.handle,
                           .listener = host_window_of(&view->widget)->handle,
                           .tick = view->now.tick});
}

void host_controls_call(gm_engine *engine) {
    /* Input that a handler gives waits until it has returned. */
    if (engine->calls_host) return;
    engine->calls_host = true;
    while (events_waiting(&engine->inputs)) {
        gm_event event = events_take(&engine->inputs);
        const HandleEntry *entry = handles_find(&engine->handles, event.game);
        const Game *game = entry ? entry->owner : NULL;
        if (game && game->on_input) game->on_input(engine, &event, game->input_context);
    }
    engine->calls_host = false;
}
