#include "api/tools/probe/open.h"

#include "api/game.h"

gmt_probe *gmt_probe_open(gm_engine *engine, gm_handle game) {
    const Game *found = engine_need(engine, game, GM_HANDLE_GAME);
    return found ? probe_create(found->def) : NULL;
}
