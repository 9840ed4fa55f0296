/* What scripts say of sounds. */
#ifndef WORLD_TRACKS_WORDS_H
#define WORLD_TRACKS_WORDS_H

#include "world/words.h"

WordFunction word_play, word_loop, word_pause, word_resume, word_silence, word_fade, word_seek, word_wait_for;

/* Plays the voice of the line that the run is about to say, and gives its length in ticks. */
bool tracks_speak(Run *run, Value sound, Ref speaker, int64_t *ticks);

/* Plays the `sound` of a button or a weapon, from a place or with NULL from none. */
void tracks_sound_off(World *world, const Entity *object, const Entity *place, Ref player);

/* The functions playing() and position(). */
bool playing_of(Thread *thread, const Value *arguments, int32_t count, Value *result);
bool position_of(Thread *thread, const Value *arguments, int32_t count, Value *result);

#endif
