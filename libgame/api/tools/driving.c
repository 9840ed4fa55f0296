#include <libgame-tools/driving.h>

#include "api/game.h"

static bool drive(gm_engine *engine, gm_handle handle, int32_t ticks) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    game->local.driven = ticks >= 0;
    game->local.driven_until = world_ticks(game_world(game)) + ticks;
    game->clock = NEVER;
    return true;
}

gm_status gmt_game_drive(gm_engine *engine, gm_handle game, int32_t ticks) {
    return API_CALL(engine, drive(engine, game, ticks));
}
