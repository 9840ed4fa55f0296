/* Sound: where an engine's goes, how loud it is, and how a host takes it. */
#ifndef LIBGAME_SOUND_H
#define LIBGAME_SOUND_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The form of all sound. A frame is two floats from -1 to 1: left, then right. */
enum {
    GM_SOUND_RATE = 48000, /* Frames a second, which is 800 a tick. */
    GM_SOUND_CHANNELS = 2  /* Samples a frame. */
};

/* Where an engine's sound goes. */
enum {
    GM_SOUND_DEVICE = 0, /* Games in windows on the screen are heard from the sound card, if there is one. */
    GM_SOUND_HOST = 1    /* Games in any window, off screen too, are heard through gm_sound_read() alone. */
};

/* The groups of sounds, each with its own volume. */
enum {
    GM_GROUP_EFFECTS = 0, /* Videos too. */
    GM_GROUP_MUSIC = 1,
    GM_GROUP_VOICE = 2,
    GM_GROUP_MASTER = 16 /* Not a group: a volume over all of them. */
};

/* Sets how loud a GM_GROUP_ is in all of the engine's games, from 0 to 4; at first 1. It is the player's own
 * setting, so no game can see it, and no save holds it. */
gm_status gm_sound_set_volume(gm_engine *engine, int32_t group, double volume);

/* Gives that volume. */
gm_status gm_sound_get_volume(gm_engine *engine, int32_t group, double *volume);

/* Sends the engine's sound to a GM_SOUND_ output. At first that is the device, which is opened only when
 * there is something to hear. Other engines are not affected. */
gm_status gm_sound_set_output(gm_engine *engine, int32_t output);

/* Mixes the next `frames` into `samples`, which has room for twice as many floats. They are the sound from
 * each game's present tick on, so read about 800 for each tick; small differences are made up smoothly. It
 * waits for decoding, so the same calls give the same samples. It gives GM_ERROR_REFUSED unless the output is
 * GM_SOUND_HOST. */
gm_status gm_sound_read(gm_engine *engine, float *samples, int32_t frames);

#ifdef __cplusplus
}
#endif

#endif
