#include <libgame-tools/action.h>

#include "base/limits.h"
#include "model/action_time.h"

struct gmt_action {
    Arena arena;
    FrameList written;
    ActionDef def;
};

gmt_action *gmt_action_read(const char *frames, const char *fps) {
    static const ImageDef endless = {.layered_frames = MAX_PICTURE_PIXELS};
    Number rate = number_of(DEFAULT_FPS);
    while (fps && *fps == ' ') fps++;
    if (!frames || (fps && !number_read(&fps, &rate)) || rate < NUMBER_ONE / 1000 ||
        rate > number_of(MAX_FPS))
        return NULL;
    gmt_action *action = calloc(1, sizeof *action);
    if (!action) return NULL;
    action->def.fps = rate;
    Error error;
    if (frame_list_read(&action->written, frames, endless.layered_frames, &error) &&
        action_def_set_frames(&action->def, &endless, &action->arena, frames, &error))
        return action;
    gmt_action_free(action);
    return NULL;
}

void gmt_action_free(gmt_action *action) {
    if (!action) return;
    arena_free(&action->arena);
    ARRAY_FREE(&action->written);
    free(action);
}

double gmt_action_fps(const gmt_action *action) {
    return number_to_double(action->def.fps);
}

int32_t gmt_action_count(const gmt_action *action) {
    return action->def.frame_count;
}

int32_t gmt_action_frame(const gmt_action *action, int32_t step) {
    return action->def.frames[step];
}

double gmt_action_seconds(const gmt_action *action, int32_t step) {
    return number_to_double(action->written.items[step].seconds);
}

int32_t gmt_action_step_at(const gmt_action *action, int64_t tick) {
    int64_t lasts;
    return action_step_at(&action->def, tick, &lasts);
}

int64_t gmt_action_due(const gmt_action *action, int32_t step, int64_t tick) {
    return action_step_due(&action->def, step, false, tick);
}

int64_t gmt_action_ticks(const gmt_action *action) {
    return action_step_tick(&action->def, action->def.frame_count);
}

const char *gmt_facing_named(const char *text) {
    Facing facing;
    Error error;
    return text && facing_parse(text, &facing, &error) ? facing_name(facing) : NULL;
}
