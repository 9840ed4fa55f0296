/* For a file that cannot see the engine, since the names of its types clash with those of markup. */
#ifndef API_TOOLS_VERDICT_H
#define API_TOOLS_VERDICT_H

#include <libgame/libgame.h>

#include "base/faults.h"

/* As engine_accept(), but it frees the faults. */
bool tools_accept(gm_engine *engine, Faults *faults);

#endif
