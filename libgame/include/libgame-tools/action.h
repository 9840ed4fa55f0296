/* The timing of an <action>, as the engine works it out. For the editors only. */
#ifndef LIBGAME_TOOLS_ACTION_H
#define LIBGAME_TOOLS_ACTION_H

#include <libgame/libgame.h>

typedef struct gmt_action gmt_action;

/* Reads those two attributes; `fps` may be NULL. Frames that an image lacks are not refused. It is NULL if
 * they are at fault, or memory runs out. */
gmt_action *gmt_action_read(const char *frames, const char *fps);
void gmt_action_free(gmt_action *action);

double gmt_action_fps(const gmt_action *action);
int32_t gmt_action_count(const gmt_action *action);

/* A step is a place in its frames. Its seconds are 0 unless it has a time of its own. */
int32_t gmt_action_frame(const gmt_action *action, int32_t step);
double gmt_action_seconds(const gmt_action *action, int32_t step);

/* The step that is shown so many ticks from its start, as it goes round and round. */
int32_t gmt_action_step_at(const gmt_action *action, int64_t tick);

/* The first tick from `tick` on in which a step begins, and so its cues happen. */
int64_t gmt_action_due(const gmt_action *action, int32_t step, int64_t tick);

/* How many ticks one round takes. */
int64_t gmt_action_ticks(const gmt_action *action);

/* The usual name of a facing that is written in any way, such as "west"; NULL for NULL, or for no facing. */
const char *gmt_facing_named(const char *text);

#endif
