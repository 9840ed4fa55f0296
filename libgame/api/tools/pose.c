#include <libgame-tools/pose.h>

#include "api/game.h"
#include "model/action_time.h"

static bool get_pose(gm_engine *engine, gm_handle handle, gm_handle image, const char *name, const char *way,
                     int64_t tick, gmt_pose *pose) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    int32_t index;
    Facing facing;
    if (!game || !engine_need(engine, image, GM_HANDLE_IMAGE) || !game_image_of(game, image, &index) ||
        !facing_parse(way, &facing, &engine->error))
        return false;
    const ImageDef *def = &game->def->images.items[index];
    const ActionDef *action = image_def_action(def, name, facing);
    if (!action) return FAIL(&engine->error, ERROR_NOT_FOUND, "the image has no action \"%.60s\"", name);
    int64_t lasts;
    int32_t frame = action->frames[action_step_at(action, tick, &lasts)];
    *pose =
        (gmt_pose){(int32_t)(action - def->actions), action->facing == facing || action->facing == FACING_ANY,
                   frame, action->frame_count > 1 ? lasts : 0};
    return true;
}

gm_status gmt_image_get_pose(gm_engine *engine, gm_handle game, gm_handle image, const char *action,
                             const char *facing, int64_t tick, gmt_pose *pose) {
    return API_CALL(engine, get_pose(engine, game, image, action, facing, tick, pose));
}
