/* Packs. */
#ifndef LIBGAME_PACK_H
#define LIBGAME_PACK_H

#include <libgame/engine.h>

#endif
