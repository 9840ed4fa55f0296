/* What the manual's fragments of C may name. */
#include <libgame/libgame.h>
#include <stdio.h>
#include <string.h>

extern gm_engine *engine;
extern gm_handle game, window, picture, sheet;
