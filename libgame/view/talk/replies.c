/* What answers speech and choices, whoever shows them: a click or a key skips a line, and a digit chooses. It
 * lies behind the other layers of this folder, and starts their Attention afresh. */
#include <string.h>

#include "view/talk/talk.h"

/* The option that a key stands for, with 0 for the tenth as on the keyboard; or else 0. */
static int32_t option_of(const char *key) {
    static const char keypad[] = "keypad ";
    if (strncmp(key, keypad, sizeof keypad - 1) == 0) key += sizeof keypad - 1;
    if (key[0] < '0' || key[0] > '9' || key[1]) return 0;
    return key[0] == '0' ? 10 : key[0] - '0';
}

static bool skips(const GameView *view, const Input *input) {
    if (input->type == INPUT_POINTER_DOWN) return input->button != BUTTON_MIDDLE;
    return input->type == INPUT_KEY_DOWN && !input->repeat &&
           (strcmp(input->key, "space") == 0 || talk_means(view, input, DEED_ACT));
}

static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    if (view->now.hears_speech && skips(view, input)) {
        view->held = (Ref){0};
        (void)view_act(view, "skip", (Ref){0}, (Value){0});
        return true;
    }
    int32_t option = input->type == INPUT_KEY_DOWN && !input->repeat ? option_of(input->key) : 0;
    if (!option || option > view->now.options) return false;
    (void)view_act(view, "choose", (Ref){0}, value_whole(option));
    return true;
}

static void arrange(Widget *widget, Rect inside) {
    (void)inside;
    Attention *attention = &view_of(widget)->attention;
    attention->ceiling = attention->floor = 0;
}

const WidgetKind replies_layer = {
    .name = "replies", .size = sizeof(Widget), .traits = LAYER_TRAITS, .arrange = arrange, .input = input};
