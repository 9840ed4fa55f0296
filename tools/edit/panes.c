/* The editors, in the order of their tabs. */
#include "tools/edit/inspector/inspector.h"
#include "tools/edit/shell/shell.h"

/* clang-format off */
const Pane *const panes[] = {
    &scene_pane,

    &image_pane,

    &item_pane,

    &animation_pane,

    &character_pane,

    &event_pane,

    NULL,
};
/* clang-format on */

const Pane *const side_pane = &inspector_pane;
