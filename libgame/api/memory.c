#include "api/memory.h"

bool memory_equip(Game *game) {
    return ARRAY_PUSH(&game->engine->games, game) || FAIL_MEMORY(&game->engine->error);
}

void memory_forget(Game *game) {
    ARRAY_REMOVE(&game->engine->games, game);
}

int64_t memory_rest(const gm_engine *engine) {
    (void)engine;
    return NEVER;
}

void memory_step(gm_engine *engine) {
    (void)engine;
}
