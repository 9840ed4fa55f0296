#include "sound/voice.h"

#include <math.h>
#include <string.h>

#include "base/geometry.h"

/* In frames. */
enum {
    RAMP = SOUND_RATE / 200,       /* For the level to go from 0 to 1. */
    IN_STEP = SOUND_RATE / 60,     /* A lag up to this is left alone, since clocks are read no more finely. */
    OUT_OF_STEP = SOUND_RATE / 10, /* Past this it jumps. */
    PATIENCE = SOUND_RATE / 4,     /* How long it goes on after its clock has stopped. */
    SMOOTHING = SOUND_RATE / 2,
};

#define MOST_BEND 0.005 /* Of the speed: a twelfth of a semitone. */
#define FADE 0.98f
#define INAUDIBLE 1e-6f

void mix_fading(Stereo *fading, Stereo *frames, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (fabsf(fading->left) + fabsf(fading->right) < INAUDIBLE) return;
        frames[i].left += fading->left *= FADE;
        frames[i].right += fading->right *= FADE;
    }
}

static void break_off(Voice *voice) {
    voice->fading.left += voice->last.left;
    voice->fading.right += voice->last.right;
    voice->last = (Stereo){0};
    voice->level = (Stereo){0};
}

void voice_stop(Voice *voice) {
    break_off(voice);
    voice->playing = false;
}

static void voice_put(Voice *voice, int64_t position) {
    break_off(voice);
    memset(voice->taps, 0, sizeof voice->taps);
    voice->next = clamp64(position, 0, voice->source->length);
    voice->phase = VOICE_TAPS - 1;
    voice->speed = 1;
    voice->lag = 0;
    voice->unled = 0;
    voice->playing = true;
}

void voice_start(Voice *voice, int64_t position) {
    /* A voice in another language may be shorter than the time that the world goes round in. */
    voice_put(voice, voice->loops ? position % voice->source->length : position);
    if (!position) voice->level = voice->gain;
}

void voice_fade(Voice *voice, float from, float to, int64_t frames) {
    if (!voice->playing) voice->volume = from;
    voice->final_volume = to;
    voice->fade_left = max64(frames, RAMP);
}

void voice_follow(Voice *voice, int64_t position) {
    double lag = (double)(position - voice->next + VOICE_TAPS - 1) - voice->phase;
    if (voice->loops) lag = remainder(lag, (double)voice->source->length);
    voice->led = true;
    if (!voice->playing || fabs(lag) > OUT_OF_STEP) {
        voice_put(voice, position);
        return;
    }
    voice->lag += (lag - voice->lag) * fmin((double)voice->unled / SMOOTHING, 1);
    voice->unled = 0;
    double excess = fmax(fabs(voice->lag) - IN_STEP, 0);
    voice->speed = 1 + copysign(fmin(2 * excess / IN_STEP, 1) * MOST_BEND, voice->lag);
}

/* Time goes on whether the source has the frames or not. False if it has not. */
static bool pull(Voice *voice, Stereo *frames, int32_t count, bool wait) {
    Source *source = voice->source;
    bool whole = true;
    memset(frames, 0, (size_t)count * sizeof *frames);
    for (int32_t done = 0, part; done < count; done += part, voice->next += part) {
        if (voice->loops) voice->next %= source->length;
        part = count - done;
        if (voice->next >= source->length) continue;
        part = (int32_t)min64(part, source->length - voice->next);
        whole = whole && source->kind->read(source, voice->next, frames + done, part, wait) == part;
    }
    return whole;
}

/* Catmull-Rom's curve between b and c. At 0 it is exactly b. */
static float between(float a, float b, float c, float d, float t) {
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static float approach(float level, float gain) {
    const float most = 1.0f / RAMP;
    return gain - level > most ? level + most : gain - level < -most ? level - most : gain;
}

/* Takes the levels one frame on, and applies them. */
static Stereo amplify(Voice *voice, Stereo frame) {
    if (voice->fade_left) voice->volume += (voice->final_volume - voice->volume) / (double)voice->fade_left--;
    voice->level.left = approach(voice->level.left, voice->gain.left);
    voice->level.right = approach(voice->level.right, voice->gain.right);
    if (voice->mono) frame.left = frame.right = (frame.left + frame.right) / 2;
    float volume = (float)voice->volume;
    return (Stereo){frame.left * voice->level.left * volume, frame.right * voice->level.right * volume};
}

static void mix_chunk(Voice *voice, Stereo *frames, int32_t count, bool wait) {
    Stereo read[2 * MIX_CHUNK];
    double reach = voice->phase + count * voice->speed;
    int32_t taken = (int32_t)reach;
    /* Where in `read` it ends, if it does. */
    double end = voice->loops ? INFINITY : (double)(voice->source->length - voice->next + VOICE_TAPS - 1);
    memcpy(read, voice->taps, sizeof voice->taps);
    int32_t given = 0;
    for (bool whole = pull(voice, read + VOICE_TAPS, taken, wait); whole && given < count; given++) {
        double at = voice->phase + given * voice->speed;
        if (at >= end) break;
        const Stereo *tap = read + (int32_t)at;
        float t = (float)(at - (int32_t)at);
        voice->last =
            amplify(voice, (Stereo){between(tap[0].left, tap[1].left, tap[2].left, tap[3].left, t),
                                    between(tap[0].right, tap[1].right, tap[2].right, tap[3].right, t)});
        frames[given].left += voice->last.left;
        frames[given].right += voice->last.right;
    }
    memcpy(voice->taps, read + taken, sizeof voice->taps);
    voice->phase = reach - taken;
    mix_fading(&voice->fading, frames, given);
    if (given < count) break_off(voice);
    mix_fading(&voice->fading, frames + given, count - given);
}

void voice_mix(Voice *voice, Stereo *frames, int32_t count, bool wait) {
    if (voice->playing && voice->led && voice->unled >= PATIENCE) voice_stop(voice);
    if (!voice->playing) {
        mix_fading(&voice->fading, frames, count);
        return;
    }
    for (int32_t done = 0; done < count; done += MIX_CHUNK)
        mix_chunk(voice, frames + done, min32(count - done, MIX_CHUNK), wait);
    voice->unled += count;
}
