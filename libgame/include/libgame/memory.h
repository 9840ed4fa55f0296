/* The memory that resources take. */
#ifndef LIBGAME_MEMORY_H
#define LIBGAME_MEMORY_H

#include <libgame/engine.h>

#endif
