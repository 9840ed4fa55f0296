/* For the editors: what an object with an image would show. Not installed. */
#ifndef LIBGAME_TOOLS_POSE_H
#define LIBGAME_TOOLS_POSE_H

#include <libgame/engine.h>

typedef struct gmt_pose {
    int32_t action; /* Which of the image's actions serves, counted from 0. */
    int32_t suits;  /* 1 if that one is for this facing or for any, and 0 if it is only the nearest. */
    int32_t frame;
    int64_t lasts; /* The ticks until another frame, or 0 for ever. */
} gmt_pose;

/* So many ticks into an action that goes round and round. */
gm_status gmt_image_get_pose(gm_engine *engine, gm_handle game, gm_handle image, const char *action,
                             const char *facing, int64_t tick, gmt_pose *pose);

#endif
