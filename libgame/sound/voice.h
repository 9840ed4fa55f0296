/* One source as it is being played. Only the mixer sees inside it, and holds its lock over all of these. */
#ifndef SOUND_VOICE_H
#define SOUND_VOICE_H

#include "sound/source.h"

enum { MIX_CHUNK = 256, VOICE_TAPS = 4 };

typedef struct Voice {
    Source *source;
    Stereo gain, level; /* As asked for, and as far as it has come towards that. */
    bool playing, loops, mono;

    double volume, final_volume; /* A further factor, which comes to the second */
    int64_t fade_left;           /* in so many frames. */

    /* What is heard lies `phase` past the second tap. The taps are the frames before `next`. */
    Stereo taps[VOICE_TAPS];
    int64_t next;
    double phase, speed;

    bool led;      /* Whether it follows a clock, */
    int64_t unled; /* how many frames it has given since it heard from that or was started, */
    double lag;    /* and how many it is behind it, smoothed. */

    Stereo last, fading; /* What it last gave, and what is left of that from where it broke off. */
} Voice;

void voice_start(Voice *voice, int64_t position);
void voice_fade(Voice *voice, float from, float to, int64_t frames);
void voice_stop(Voice *voice);
void voice_follow(Voice *voice, int64_t position);

/* Adds it to what the frames hold. */
void voice_mix(Voice *voice, Stereo *frames, int32_t count, bool wait);

/* A wave that stops dead clicks, so its last value dies away instead. This adds that. */
void mix_fading(Stereo *fading, Stereo *frames, int32_t count);

#endif
