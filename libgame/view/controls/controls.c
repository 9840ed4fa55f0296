#include "view/controls/controls.h"

#include <string.h>

/* clang-format off */
const char *const controls_names[] = {
    "adventure",
    "presentation",
    "direct",
    "strategy",
    "host",
    NULL,
};

/* In the same order. */
static const WidgetKind *const modules[] = {
    &adventure_layer,
    &presentation_layer,
    &direct_layer,
    &strategy_layer,
    &host_layer,
};
/* clang-format on */

_Static_assert(COUNT_OF(controls_names) == COUNT_OF(modules) + 1, "each module has a name");

const WidgetKind *controls_kind(const GameView *view) {
    return modules[view->controls];
}

bool controls_pass_on(Widget *module, const Input *input) {
    return module && module->kind->input(module, input);
}

bool controls_offer_key(GameView *view, const Input *input) {
    bool wanted = input->type == INPUT_KEY_DOWN && !input->repeat &&
                  view->session->kind->wants_key(view->session, input->key);
    if (wanted) (void)view_act(view, "key", (Ref){0}, value_text(input->key));
    return wanted;
}

bool controls_is_left_stick(const Input *input) {
    return input->type == INPUT_STICK && strcmp(input->key, "left stick") == 0;
}
