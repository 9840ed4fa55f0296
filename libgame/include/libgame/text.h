/* Text. */
#ifndef LIBGAME_TEXT_H
#define LIBGAME_TEXT_H

#include <libgame/engine.h>

#endif
