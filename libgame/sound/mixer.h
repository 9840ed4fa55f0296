/* An engine's own voices, and their sum. One thread gives the orders, and another may mix meanwhile. No order
 * makes a click. */
#ifndef SOUND_MIXER_H
#define SOUND_MIXER_H

#include "sound/source.h"

typedef struct Mixer Mixer;
typedef struct Voice Voice;

Mixer *mixer_create(Error *error);

/* Its voices have been removed. */
void mixer_destroy(Mixer *mixer);

/* Has the process's device play it, or stop. False if there is no device. */
bool mixer_connect(Mixer *mixer);
void mixer_disconnect(Mixer *mixer);

/* Gives the next frames in place of the device, and waits for slow sources. */
void mixer_read(Mixer *mixer, Stereo *frames, int32_t count);

/* It takes the source over, even if it fails. The voice has a gain of 1, and is silent until it is started.
 */
Voice *mixer_add(Mixer *mixer, Source *source, Error *error);
void mixer_remove(Mixer *mixer, Voice *voice);

/* For each side. A `mono` voice has the mean of its two sides in both, before that. */
void mixer_set_gain(Mixer *mixer, Voice *voice, Stereo gain, bool mono);

/* Takes a further factor evenly to `to` in so many frames. `from` counts only if it is not playing. */
void mixer_fade(Mixer *mixer, Voice *voice, float from, float to, int64_t frames);
void mixer_set_loops(Mixer *mixer, Voice *voice, bool loops);

/* Plays it from a position. At 0 its attack is left as sharp as it is. */
void mixer_start(Mixer *mixer, Voice *voice, int64_t position);
void mixer_stop(Mixer *mixer, Voice *voice);

/* The frames that it has given since it was started. */
int64_t mixer_played(Mixer *mixer, const Voice *voice);

/* Tells it where another clock says that it is. It makes up a small lag by its speed, and a large one by a
 * jump. From then on it falls silent when it has not been told for a quarter of a second. */
void mixer_follow(Mixer *mixer, Voice *voice, int64_t position);

#endif
