/* Which of an engine's games are heard, and where their sound goes. */
#include "api/sound.h"

#include "api/arguments.h"
#include "api/window.h"
#include "view/hearing.h"

_Static_assert((int)GM_SOUND_RATE == (int)SOUND_RATE, "a host gets the mixer's own frames");

/* In nanoseconds: well within the time for which a voice goes on untold. */
enum { LONGEST_REST = 50000000 };

typedef struct HeardGame {
    gm_handle game;
    bool shown;
    Hearing hearing;
} HeardGame;

typedef struct HostSound {
    Mixer *mixer;
    ARRAY(HeardGame) games;
    int32_t output;
    bool connected, no_device, busy;
} HostSound;

static HostSound *need_sound(gm_engine *engine) {
    if (engine->sound) return engine->sound;
    Mixer *mixer = mixer_create(&engine->error);
    if (!mixer) return NULL;
    engine->sound = calloc(1, sizeof *engine->sound);
    if (engine->sound || FAIL_MEMORY(&engine->error))
        engine->sound->mixer = mixer;
    else
        mixer_destroy(mixer);
    return engine->sound;
}

void host_sound_free(gm_engine *engine) {
    HostSound *sound = engine->sound;
    if (!sound) return;
    for (int32_t i = 0; i < sound->games.count; i++)
        hearing_free(&sound->games.items[i].hearing, sound->mixer);
    ARRAY_FREE(&sound->games);
    mixer_destroy(sound->mixer);
    free(sound);
}

void host_sound_forget(const Game *game) {
    HostSound *sound = game->engine->sound;
    for (int32_t i = 0; sound && i < sound->games.count; i++) {
        HeardGame *heard = &sound->games.items[i];
        if (heard->game == game->handle) hearing_free(&heard->hearing, sound->mixer);
    }
}

static HeardGame *heard_game(HostSound *sound, gm_handle game) {
    for (int32_t i = 0; i < sound->games.count; i++)
        if (sound->games.items[i].game == game) return &sound->games.items[i];
    return ARRAY_PUSH(&sound->games, (HeardGame){.game = game}) ? &sound->games.items[sound->games.count - 1]
                                                                : NULL;
}

static bool hear(HostSound *sound, Game *game) {
    HeardGame *heard = heard_game(sound, game->handle);
    if (!heard) return false;
    if (heard->shown) return true;
    heard->shown = true;
    LocalSession local = game->local;
    local.dress = NULL; /* Or the host would be asked to draw what is out of sight. */
    if (!hearing_listen(&heard->hearing, &local.session, sound->mixer)) return false;
    bool busy = hearing_is_busy(&heard->hearing);
    if (busy && sound->output == GM_SOUND_DEVICE && !sound->connected && !sound->no_device) {
        sound->connected = mixer_connect(sound->mixer);
        sound->no_device = !sound->connected;
    }
    if (sound->output == GM_SOUND_DEVICE && !sound->connected) return true;
    sound->busy |= busy;
    hearing_play(&heard->hearing, &game->library, sound->mixer, max64(local.owed, 0) / 1000 / TICKS_A_SECOND);
    return true;
}

static void disconnect(HostSound *sound) {
    mixer_disconnect(sound->mixer);
    sound->connected = sound->no_device = false;
}

/* Lets go of the games that nothing has shown since the last call. */
static void forget_unshown(HostSound *sound) {
    for (int32_t i = sound->games.count - 1; i >= 0; i--) {
        HeardGame *heard = &sound->games.items[i];
        if (heard->shown) {
            heard->shown = false;
            continue;
        }
        hearing_free(&heard->hearing, sound->mixer);
        *heard = sound->games.items[--sound->games.count];
    }
}

static bool hear_windows(gm_engine *engine, HostSound *sound) {
    bool ok = true, any = false;
    sound->busy = false;
    for (int32_t i = 0; i < engine->windows.count; i++) {
        const HostWindow *window = engine->windows.items[i];
        if (sound->output == GM_SOUND_DEVICE && !window->window.screen) continue;
        any = true;
        for (int32_t view = 0; ok && view < window->views.count; view++)
            ok = hear(sound, window->views.items[view]->game);
    }
    forget_unshown(sound);
    if (!any) disconnect(sound);
    return ok || FAIL_MEMORY(&engine->error);
}

bool host_sound_step(gm_engine *engine) {
    HostSound *sound = need_sound(engine);
    if (!sound) return false;
    /* With no device there is nothing to do until the windows have gone, and another is opened. */
    if (sound->output == GM_SOUND_HOST || (sound->no_device && engine->windows.count)) return true;
    return hear_windows(engine, sound);
}

int64_t host_sound_rest(const gm_engine *engine) {
    return engine->sound && engine->sound->connected && engine->sound->busy ? LONGEST_REST : NEVER;
}

static bool set_output(gm_engine *engine, int32_t output) {
    if (output != GM_SOUND_DEVICE && output != GM_SOUND_HOST)
        return FAIL(&engine->error, ERROR_ARGUMENT, "the output is GM_SOUND_DEVICE or GM_SOUND_HOST, not %d",
                    output);
    HostSound *sound = need_sound(engine);
    if (!sound) return false;
    if (sound->output == output) return true;
    disconnect(sound);
    forget_unshown(sound);
    sound->output = output;
    return true;
}

gm_status gm_sound_set_output(gm_engine *engine, int32_t output) {
    return API_CALL(engine, set_output(engine, output));
}

static bool read_sound(gm_engine *engine, float *samples, int32_t frames) {
    HostSound *sound = engine->sound;
    if (!need_array(samples, frames, "the samples", &engine->error)) return false;
    if (!sound || sound->output != GM_SOUND_HOST)
        return FAIL(&engine->error, ERROR_REFUSED,
                    "the sound goes to the device; first set its output to the host");
    if (!hear_windows(engine, sound)) return false;
    if (frames) mixer_read(sound->mixer, (Stereo *)samples, frames);
    return true;
}

gm_status gm_sound_read(gm_engine *engine, float *samples, int32_t frames) {
    return API_CALL(engine, read_sound(engine, samples, frames));
}
