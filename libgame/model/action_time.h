/* When an action shows what. Ticks count from its start, and a step is a place in its list of frames. */
#ifndef MODEL_ACTION_TIME_H
#define MODEL_ACTION_TIME_H

#include "model/image_def.h"

/* The first tick that shows a step, in the first round. Its `frame_count` gives the length of that round. */
int64_t action_step_tick(const ActionDef *action, int32_t step);

/* The step of one that goes round and round. `lasts` gets the ticks until the next. */
int32_t action_step_at(const ActionDef *action, int64_t tick, int64_t *lasts);

/* The first tick from `tick` on in which a step begins, even one that is too short to be seen; or NEVER. */
int64_t action_step_due(const ActionDef *action, int32_t step, bool once, int64_t tick);

/* What a frame adds to an action's `ends`. With no seconds, it goes by `fps`. */
int64_t action_frame_span(Number seconds, Number fps);

#endif
