#include <libgame-tools/endings.h>

#include "api/game.h"

bool gmt_ending_is_loss(gm_engine *engine, gm_handle game, const char *name) {
    Target target;
    return engine && name && target_of(engine, game, KIND_BIT(GM_HANDLE_GAME), &target) &&
           game_def_is_loss(target.game->def, name);
}
