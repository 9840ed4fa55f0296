/* Between a host's values and the world's. Each sets the engine's error if it fails. */
#ifndef API_VALUES_H
#define API_VALUES_H

#include "api/game.h"

/* Adds a host's parameters to `params`. Those of a definition, which is `lasting`, can hold no handles. */
bool params_from_host(Game *game, const gm_param *given, int32_t count, bool lasting, Params *params);

/* Lists parameters in `list`, leaving out what has died. The list borrows their text. */
bool params_to_host(Game *game, const Params *params, ParamList *list);

#endif
