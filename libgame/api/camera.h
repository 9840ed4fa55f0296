/* What a view's camera needs of its host: see ViewHost. The context is the game. */
#ifndef API_CAMERA_H
#define API_CAMERA_H

#include "api/game.h"

bool host_camera_find(void *context, const char *name, uint64_t *handle, Error *error);
Ref host_camera_resolve(void *context, uint64_t handle);

#endif
