/* A game's sounds. Each is read when it is first asked for. */
#ifndef RESOURCE_SOUNDS_H
#define RESOURCE_SOUNDS_H

#include "resource/library.h"

/* It touches no library, so any thread may call it. */
Clip *sound_def_load(const SoundDef *def, Error *error);

/* Decodes every sound file of a game, and records what is wrong. */
void sounds_check(const GameDef *game, Faults *faults);

/* Makes room for all sounds. */
bool library_reach_sounds(Library *library, Error *error);

/* These two are for whoever loads a sound on a thread of their own. The first is NULL unless it is loaded,
 * and lends it; the second retains it. */
Clip *library_clip_at_hand(Library *library, int32_t sound);
void library_keep_clip(Library *library, int32_t sound, Clip *clip);

#endif
