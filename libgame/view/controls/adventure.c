/* The control module for point-and-click adventures. */
#include <string.h>

#include "view/layers.h"
#include "view/steering.h"

typedef struct Adventure {
    Widget widget;
    Steering steering;
} Adventure;

static void click(GameView *view, const Aim *aim) {
    (void)view_submit(view,
                      &(Command){.type = COMMAND_CLICK,
                                 .target = aim->object.generation ? aim->object : aim->front->outlook.page,
                                 .other = view->now.player,
                                 .point = vec_of(aim->pointer.at)});
}

static void press(GameView *view, PointerButton button) {
    if (button == BUTTON_LEFT) view->held = (Ref){0};
    Aim aim = view_aim(view);
    if (view->now.hears_speech) {
        (void)view_act(view, "skip", (Ref){0}, (Value){0});
    } else if (button == BUTTON_RIGHT && aim.object.generation) {
        (void)view_act(view, "look", aim.object, (Value){0});
    } else if (button == BUTTON_RIGHT || !aim.pointer.present) {
        if (aim.front == &view->closeup && ref_equal(view->closeup.outlook.page, view->now.closeup))
            (void)view_act(view, "close", (Ref){0}, (Value){0});
    } else if (buttons_find(&aim.front->sight, aim.object)) {
        view->held = aim.object;
    } else {
        click(view, &aim);
    }
}

static void release(GameView *view) {
    Ref held = view->held;
    view->held = (Ref){0};
    Aim aim = view_aim(view);
    if (held.generation && aim.front && ref_equal(aim.object, held)) click(view, &aim);
}

/* The option that a key stands for, with 0 for the tenth as on the keyboard; or else 0. */
static int32_t option_of(const char *key) {
    static const char keypad[] = "keypad ";
    if (strncmp(key, keypad, sizeof keypad - 1) == 0) key += sizeof keypad - 1;
    if (key[0] < '0' || key[0] > '9' || key[1]) return 0;
    return key[0] == '0' ? 10 : key[0] - '0';
}

/* The act that a key stands for just now, or NULL. */
static const char *act_of_key(const GameView *view, const Viewpoint *now, const char *key, Value *value) {
    if (now->hears_speech && strcmp(key, "space") == 0) return "skip";
    if (now->closeup_def != NONE && strcmp(key, "escape") == 0) return "close";
    int32_t option = option_of(key);
    if (option && option <= now->options) {
        *value = value_whole(option);
        return "choose";
    }
    *value = value_text(key);
    return view->session->kind->wants_key(view->session, key) ? "key" : NULL;
}

static bool take_key(GameView *view, Steering *steering, const Input *input) {
    const Viewpoint *now = &view->now;
    bool down = input->type == INPUT_KEY_DOWN;
    /* Nobody walks in a close-up, so there the arrows are keys like any other. */
    if (steering_input(steering, input) && now->player.generation && (!down || now->closeup_def == NONE)) {
        (void)view_submit(view, &(Command){.type = COMMAND_STEER,
                                           .target = now->player,
                                           .other = now->player,
                                           .point = steering_heading(steering)});
        return true;
    }
    Value value = {0};
    const char *name = down && !input->repeat ? act_of_key(view, now, input->key, &value) : NULL;
    if (name) (void)view_act(view, name, (Ref){0}, value);
    return name != NULL;
}

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    if (input->type > INPUT_BLUR || input->button == BUTTON_MIDDLE) return false;
    if (input->type == INPUT_BLUR) view->held = (Ref){0};
    if (input->type == INPUT_POINTER_DOWN) return press(view, input->button), true;
    if (input->type != INPUT_POINTER_UP) return take_key(view, &((Adventure *)widget)->steering, input);
    if (input->button == BUTTON_LEFT) release(view);
    return true;
}

const WidgetKind adventure_layer = {
    .name = "adventure", .size = sizeof(Adventure), .traits = LAYER_TRAITS, .input = input};
