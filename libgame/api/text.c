#include "api/text.h"

Typesetter *engine_typesetter(gm_engine *engine) {
    if (!engine->typesetter) engine->typesetter = typesetter_create();
    if (!engine->typesetter) (void)FAIL_MEMORY(&engine->error);
    return engine->typesetter;
}
