#include <libgame-tools/audition.h>

#include "api/engine.h"
#include "base/geometry.h"
#include "sound/decoders/decoders.h"
#include "sound/decoders/sound_file.h"
#include "sound/mixer.h"

/* Few enough that a score, which is the slowest, does not hold up a frame. */
enum { FRAMES_A_SCAN = 32768 };

struct gmt_audition {
    Stream *stream;
    SoundPass *pass;
    gmt_wave wave;
    Clip *clip;
    Mixer *mixer;
    Voice *voice;
    int64_t first, length; /* In the mixer's frames. */
};

static bool open_audition(const uint8_t *bytes, size_t size, const char *name, gmt_audition **result,
                          Error *error) {
    gmt_audition *audition = calloc(1, sizeof *audition);
    int64_t length;
    *result = NULL;
    if (!audition) return FAIL_MEMORY(error);
    audition->stream = stream_of_memory(bytes, size, name, error);
    if (!audition->stream || !sound_measure(audition->stream, &length, error)) {
        gmt_audition_close(audition);
        return false;
    }
    audition->wave.length = (double)length / 1e6;
    *result = audition;
    return true;
}

gm_status gmt_audition_open(gm_engine *engine, const uint8_t *bytes, size_t size, const char *name,
                            gmt_audition **audition) {
    return API_CALL(engine, open_audition(bytes, size, name, audition, &engine->error));
}

void gmt_audition_close(gmt_audition *audition) {
    if (!audition) return;
    gmt_audition_stop(audition);
    if (audition->mixer) mixer_destroy(audition->mixer);
    clip_release(audition->clip);
    sound_pass_close(audition->pass);
    stream_release(audition->stream);
    free(audition);
}

const gmt_wave *gmt_audition_wave(const gmt_audition *audition) {
    return &audition->wave;
}

static void take_levels(gmt_wave *wave, const SoundPass *pass) {
    const SoundFacts *facts = &pass->file.facts;
    for (int32_t i = 0; i < pass->count; i++) {
        wave->known = (int32_t)((pass->position + i) * GMT_WAVE_COLUMNS / facts->frames);
        for (int32_t channel = 0; channel < facts->channels; channel++) {
            float level = (float)sample_level(pass->samples[i * facts->channels + channel], facts->real);
            if (level < wave->low[wave->known]) wave->low[wave->known] = level < -1 ? -1 : level;
            if (level > wave->high[wave->known]) wave->high[wave->known] = level > 1 ? 1 : level;
        }
    }
}

static bool scan(gmt_audition *audition, const char *font, Error *error) {
    if (audition->wave.known == GMT_WAVE_COLUMNS) return true;
    if (!audition->pass) audition->pass = sound_pass_open(audition->stream, font, error);
    SoundPass *pass = audition->pass;
    bool ok = pass != NULL;
    for (int32_t done = 0; ok && (ok = sound_pass_next(pass, error)) && pass->count;) {
        take_levels(&audition->wave, pass);
        if ((done += pass->count) >= FRAMES_A_SCAN) return true;
    }
    sound_pass_close(pass);
    audition->pass = NULL;
    audition->wave.known = GMT_WAVE_COLUMNS;
    return ok;
}

gm_status gmt_audition_scan(gm_engine *engine, gmt_audition *audition) {
    return API_CALL(engine, scan(audition, engine->sound_font, &engine->error));
}

static bool play(gmt_audition *audition, double start, float volume, const char *font, Error *error) {
    gmt_audition_stop(audition);
    if (!audition->clip) audition->clip = clip_load(audition->stream, font, error);
    if (audition->clip && !audition->mixer) audition->mixer = mixer_create(error);
    if (!audition->mixer) return false;
    audition->first = max64((int64_t)(start * SOUND_RATE), 0);
    Source *source = clip_source(audition->clip, audition->first, error);
    if (!source) return false;
    audition->length = source->length;
    audition->voice = mixer_add(audition->mixer, source, error);
    if (!audition->voice) return false;
    if (!mixer_connect(audition->mixer)) {
        gmt_audition_stop(audition);
        return FAIL(error, ERROR_PLATFORM, "there is no sound card to play it on");
    }
    mixer_set_gain(audition->mixer, audition->voice, (Stereo){volume, volume}, false);
    mixer_start(audition->mixer, audition->voice, audition->first);
    return true;
}

gm_status gmt_audition_play(gm_engine *engine, gmt_audition *audition, double start, double volume) {
    return API_CALL(engine, play(audition, start, (float)volume, engine->sound_font, &engine->error));
}

void gmt_audition_stop(gmt_audition *audition) {
    if (!audition->voice) return;
    mixer_remove(audition->mixer, audition->voice);
    mixer_disconnect(audition->mixer);
    audition->voice = NULL;
}

double gmt_audition_time(const gmt_audition *audition) {
    if (!audition->voice) return -1;
    int64_t at = audition->first + mixer_played(audition->mixer, audition->voice);
    return at < audition->length ? (double)at / SOUND_RATE : -1;
}
