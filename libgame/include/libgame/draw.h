/* Drawing on pictures. */
#ifndef LIBGAME_DRAW_H
#define LIBGAME_DRAW_H

#include <libgame/engine.h>

#endif
