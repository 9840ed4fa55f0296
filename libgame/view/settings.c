#include "view/settings.h"

#include <string.h>

/* clang-format off */
const DeedName deed_names[] = {
    [DEED_LEFT] = {"left", "Move left"},
    [DEED_RIGHT] = {"right", "Move right"},
    [DEED_UP] = {"up", "Move up"},
    [DEED_DOWN] = {"down", "Move down"},
    [DEED_ACT] = {"act", "Act"},
    [DEED_ATTACK] = {"attack", "Attack"},
    [DEED_LOOK] = {"look", "Look"},
    [DEED_INVENTORY] = {"inventory", "Inventory"},
    [DEED_HINTS] = {"hints", "Show what can be used"},
    [DEED_LOG] = {"log", "Past dialogue"},
    [DEED_SKIP] = {"skip", "Skip a cut-scene"},
    [DEED_PAUSE] = {"pause", "Pause"},
};
/* clang-format on */

_Static_assert(sizeof deed_names / sizeof *deed_names == DEEDS, "each deed has a name");

Settings settings_default(void) {
    return (Settings){.text_size = 1,
                      .text_speed = 1,
                      .volume = 1,
                      .volumes = {1, 1, 1},
                      .keys = {
                          [DEED_LEFT] = {"left", "a", "pad left"},
                          [DEED_RIGHT] = {"right", "d", "pad right"},
                          [DEED_UP] = {"up", "w", "pad up"},
                          [DEED_DOWN] = {"down", "s", "pad down"},
                          [DEED_ACT] = {"e", "return", "pad a"},
                          [DEED_ATTACK] = {"space", "x", "pad x"},
                          [DEED_LOOK] = {"q", "", "pad b"},
                          [DEED_INVENTORY] = {"i", "", "pad y"},
                          [DEED_HINTS] = {"h", "", "pad left trigger"},
                          [DEED_LOG] = {"l", "", "pad back"},
                          [DEED_SKIP] = {"backspace", "", "pad right trigger"},
                          [DEED_PAUSE] = {"escape", "", "pad start"},
                      }};
}

bool settings_means(const Settings *settings, const Input *input, Deed deed) {
    for (int32_t i = 0; (input->type == INPUT_KEY_DOWN || input->type == INPUT_KEY_UP) && i < KEYS_A_DEED;
         i++)
        if (strcmp(settings->keys[deed][i], input->key) == 0) return true;
    return false;
}
