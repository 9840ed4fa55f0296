/* Each tick adds a rate to an action's progress, and each step takes some of that. Both are whole, so no
 * error builds up. */
#include "model/action_time.h"

#include "model/session.h"

static int64_t rate_of(const ActionDef *action) {
    return action->ends ? NUMBER_ONE : action->fps;
}

static int64_t start_of(const ActionDef *action, int32_t step) {
    return !step ? 0 : action->ends ? action->ends[step - 1] : number_of(TICKS_A_SECOND) * step;
}

static int64_t round_of(const ActionDef *action) {
    return max64(start_of(action, action->frame_count), 1);
}

static int64_t progress_at(const ActionDef *action, int64_t tick) {
    int64_t round = round_of(action);
    return tick % round * rate_of(action) % round;
}

static int64_t ticks_for(const ActionDef *action, int64_t progress) {
    return (progress + rate_of(action) - 1) / rate_of(action);
}

int64_t action_step_tick(const ActionDef *action, int32_t step) {
    return ticks_for(action, start_of(action, step));
}

int32_t action_step_at(const ActionDef *action, int64_t tick, int64_t *lasts) {
    int64_t progress = progress_at(action, tick);
    int32_t step = action->ends ? 0 : (int32_t)(progress / number_of(TICKS_A_SECOND));
    for (int32_t last = action->ends ? action->frame_count - 1 : 0; step < last;) {
        int32_t middle = (step + last) / 2;
        if (action->ends[middle] > progress)
            last = middle;
        else
            step = middle + 1;
    }
    *lasts = ticks_for(action, start_of(action, step + 1) - progress);
    return step;
}

int64_t action_step_due(const ActionDef *action, int32_t step, bool once, int64_t tick) {
    int64_t first = action_step_tick(action, step), round = round_of(action);
    if (first >= tick) return first;
    if (once) return NEVER;
    /* A tick takes in all the progress after that of the one before. */
    int64_t ahead = (start_of(action, step) - progress_at(action, tick - 1) - 1 + round) % round;
    return tick + ahead / rate_of(action);
}

int64_t action_frame_span(Number seconds, Number fps) {
    return seconds ? seconds * TICKS_A_SECOND : number_of(TICKS_A_SECOND) * NUMBER_ONE / fps;
}
