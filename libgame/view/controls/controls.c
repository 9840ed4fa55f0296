#include "view/controls/controls.h"

/* clang-format off */
const char *const controls_names[] = {
    "adventure",
    "presentation",
    NULL,
};

/* In the same order. */
static const WidgetKind *const modules[] = {
    &adventure_layer,
    &presentation_layer,
};
/* clang-format on */

_Static_assert(COUNT_OF(controls_names) == COUNT_OF(modules) + 1, "each module has a name");

const WidgetKind *controls_kind(const GameView *view) {
    return modules[view->controls];
}
