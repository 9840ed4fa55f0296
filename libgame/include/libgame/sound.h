/* Sound. */
#ifndef LIBGAME_SOUND_H
#define LIBGAME_SOUND_H

#include <libgame/engine.h>

#endif
