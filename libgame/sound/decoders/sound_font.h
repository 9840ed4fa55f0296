/* The file of instruments that MIDI is played with. */
#ifndef SOUND_DECODERS_SOUND_FONT_H
#define SOUND_DECODERS_SOUND_FONT_H

#include "base/error.h"

/* Gives a path to free(): the one named, or with NULL the system's. */
char *sound_font_find(const char *named, Error *error);

#endif
