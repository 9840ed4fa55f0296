/* Stands between the API's games and the world's insides, whose names clash. */
#ifndef API_TOOLS_PROBE_OPEN_H
#define API_TOOLS_PROBE_OPEN_H

#include <libgame-tools/probe.h>

#include "model/game_def.h"

/* NULL when memory runs out. */
gmt_probe *probe_create(GameDef *game);

#endif
