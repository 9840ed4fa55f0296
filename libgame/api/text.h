/* An engine's text. */
#ifndef API_TEXT_H
#define API_TEXT_H

#include "api/engine.h"
#include "text/text_art.h"

/* Makes it at first need. NULL after an error. */
Typesetter *engine_typesetter(gm_engine *engine);

#endif
