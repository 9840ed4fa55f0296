/* Translations. */
#ifndef LIBGAME_LANGUAGE_H
#define LIBGAME_LANGUAGE_H

#include <libgame/value.h>

#endif
