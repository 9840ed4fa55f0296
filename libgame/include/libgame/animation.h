/* Animations and video, as pictures. */
#ifndef LIBGAME_ANIMATION_H
#define LIBGAME_ANIMATION_H

#include <libgame/engine.h>

#endif
