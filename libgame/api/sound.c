#include "api/engine.h"

void host_sound_free(gm_engine *engine) {
    free(engine->sound);
}
