#include "sound/mixer.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/thread.h"
#include "platform/speaker.h"
#include "sound/voice.h"

_Static_assert((int)SOUND_RATE == (int)SPEAKER_RATE && sizeof(Stereo) == 2 * sizeof(float),
               "the speaker takes frames as they are");

struct Mixer {
    Feed feed;
    bool connected;
    Lock *lock; /* Guards the rest, and the voices. */
    ARRAY(Voice *) voices;
    Stereo fading; /* What is left of those that were removed. */
};

static void mix(Mixer *mixer, Stereo *frames, int32_t count, bool wait) {
    lock_take(mixer->lock);
    for (int32_t i = 0; i < mixer->voices.count; i++) voice_mix(mixer->voices.items[i], frames, count, wait);
    mix_fading(&mixer->fading, frames, count);
    lock_leave(mixer->lock);
}

static void feed_speaker(Feed *feed, float *samples, int32_t frames) {
    mix((Mixer *)feed, (Stereo *)samples, frames, false);
}

void mixer_read(Mixer *mixer, Stereo *frames, int32_t count) {
    memset(frames, 0, (size_t)count * sizeof *frames);
    mix(mixer, frames, count, true);
    clip_samples((float *)frames, 2 * (size_t)count);
}

Mixer *mixer_create(Error *error) {
    Mixer *mixer = malloc(sizeof *mixer);
    if (!mixer) return (void)FAIL_MEMORY(error), NULL;
    *mixer = (Mixer){.feed.add = feed_speaker, .lock = lock_create(error)};
    if (mixer->lock) return mixer;
    free(mixer);
    return NULL;
}

void mixer_destroy(Mixer *mixer) {
    if (!mixer) return;
    mixer_disconnect(mixer);
    ARRAY_FREE(&mixer->voices);
    lock_destroy(mixer->lock);
    free(mixer);
}

bool mixer_connect(Mixer *mixer) {
    if (!mixer->connected) mixer->connected = speaker_connect(&mixer->feed);
    return mixer->connected;
}

void mixer_disconnect(Mixer *mixer) {
    if (mixer->connected) speaker_disconnect(&mixer->feed);
    mixer->connected = false;
}

Voice *mixer_add(Mixer *mixer, Source *source, Error *error) {
    Voice *voice = malloc(sizeof *voice);
    if (voice) *voice = (Voice){.source = source, .gain = {1, 1}, .volume = 1, .final_volume = 1};
    lock_take(mixer->lock);
    bool added = voice && ARRAY_PUSH(&mixer->voices, voice);
    lock_leave(mixer->lock);
    if (added) return voice;
    source->kind->close(source);
    free(voice);
    return (void)FAIL_MEMORY(error), NULL;
}

void mixer_remove(Mixer *mixer, Voice *voice) {
    lock_take(mixer->lock);
    voice_stop(voice);
    mixer->fading.left += voice->fading.left;
    mixer->fading.right += voice->fading.right;
    int32_t kept = 0;
    for (int32_t i = 0; i < mixer->voices.count; i++)
        if (mixer->voices.items[i] != voice) mixer->voices.items[kept++] = mixer->voices.items[i];
    mixer->voices.count = kept;
    lock_leave(mixer->lock);
    voice->source->kind->close(voice->source);
    free(voice);
}

#define LOCKED(mixer, work) (lock_take((mixer)->lock), (work), lock_leave((mixer)->lock))

void mixer_set_gain(Mixer *mixer, Voice *voice, Stereo gain, bool mono) {
    LOCKED(mixer, (voice->gain = gain, voice->mono = mono));
}

void mixer_fade(Mixer *mixer, Voice *voice, float from, float to, int64_t frames) {
    LOCKED(mixer, voice_fade(voice, from, to, frames));
}

int64_t mixer_played(Mixer *mixer, const Voice *voice) {
    int64_t played;
    LOCKED(mixer, played = voice->unled);
    return played;
}

void mixer_set_loops(Mixer *mixer, Voice *voice, bool loops) {
    LOCKED(mixer, voice->loops = loops);
}

void mixer_start(Mixer *mixer, Voice *voice, int64_t position) {
    LOCKED(mixer, voice_start(voice, position));
}

void mixer_stop(Mixer *mixer, Voice *voice) {
    LOCKED(mixer, voice_stop(voice));
}

void mixer_follow(Mixer *mixer, Voice *voice, int64_t position) {
    LOCKED(mixer, voice_follow(voice, position));
}
