/* Looking at and listening to a sound file, apart from any game. */
#ifndef LIBGAME_TOOLS_AUDITION_H
#define LIBGAME_TOOLS_AUDITION_H

#include <libgame/engine.h>

enum { GMT_WAVE_COLUMNS = 2048 };

typedef struct gmt_audition gmt_audition;

/* The lowest and highest level, from -1 to 1, in each equal share of a sound. */
typedef struct gmt_wave {
    float low[GMT_WAVE_COLUMNS], high[GMT_WAVE_COLUMNS];
    int32_t known; /* How many have been worked out. */
    double length; /* In seconds. */
} gmt_wave;

/* It copies the bytes, and reads only their headers. `name` is for errors. */
gm_status gmt_audition_open(gm_engine *engine, const uint8_t *bytes, size_t size, const char *name,
                            gmt_audition **audition);
void gmt_audition_close(gmt_audition *audition);

/* It lasts as long as the audition, and grows by each scan, which decodes a little more. */
const gmt_wave *gmt_audition_wave(const gmt_audition *audition);
gm_status gmt_audition_scan(gm_engine *engine, gmt_audition *audition);

/* Plays it on the sound card, from so many seconds in. */
gm_status gmt_audition_play(gm_engine *engine, gmt_audition *audition, double start, double volume);
void gmt_audition_stop(gmt_audition *audition);

/* How many seconds in it is, or -1 if it is not playing. */
double gmt_audition_time(const gmt_audition *audition);

#endif
