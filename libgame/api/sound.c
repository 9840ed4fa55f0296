/* Which of an engine's games are heard, and where their sound goes. */
#include "api/sound.h"

#include "api/arguments.h"
#include "api/window.h"
#include "view/hearing.h"
#include "view/soundscape.h"

_Static_assert((int)GM_SOUND_RATE == (int)SOUND_RATE, "a host gets the mixer's own frames");

/* In nanoseconds: well within the time for which a voice goes on untold. */
enum { LONGEST_REST = 50000000, REST_WHILE_OPENING = 2000000 };

typedef struct HeardGame {
    gm_handle game;
    bool shown;
    Hearing hearing;
    Soundscape scape;
} HeardGame;

typedef struct HostSound {
    Mixer *mixer;
    ARRAY(HeardGame) games;
    int32_t output;
    bool connected, no_device, busy, opening;
    double master, volumes[SOUND_GROUPS];
} HostSound;

static HostSound *need_sound(gm_engine *engine) {
    if (engine->sound) return engine->sound;
    Mixer *mixer = mixer_create(&engine->error);
    if (!mixer) return NULL;
    engine->sound = calloc(1, sizeof *engine->sound);
    if (engine->sound || FAIL_MEMORY(&engine->error))
        *engine->sound = (HostSound){.mixer = mixer, .master = 1, .volumes = {1, 1, 1}};
    else
        mixer_destroy(mixer);
    return engine->sound;
}

static void hush(HostSound *sound, HeardGame *heard) {
    hearing_free(&heard->hearing, sound->mixer);
    soundscape_free(&heard->scape, sound->mixer);
}

void host_sound_free(gm_engine *engine) {
    HostSound *sound = engine->sound;
    if (!sound) return;
    for (int32_t i = 0; i < sound->games.count; i++) hush(sound, &sound->games.items[i]);
    ARRAY_FREE(&sound->games);
    mixer_destroy(sound->mixer);
    free(sound);
}

void host_sound_forget(const Game *game) {
    HostSound *sound = game->engine->sound;
    for (int32_t i = 0; sound && i < sound->games.count; i++) {
        HeardGame *heard = &sound->games.items[i];
        if (heard->game == game->handle) hush(sound, heard);
    }
}

static HeardGame *heard_game(HostSound *sound, gm_handle game) {
    for (int32_t i = 0; i < sound->games.count; i++)
        if (sound->games.items[i].game == game) return &sound->games.items[i];
    return ARRAY_PUSH(&sound->games, (HeardGame){.game = game}) ? &sound->games.items[sound->games.count - 1]
                                                                : NULL;
}

/* All stands still but the title's music, which is no part of the world. */
static bool hear_menus(HeardGame *heard, const Game *game) {
    HeardTracks *tracks = &heard->scape.heard;
    for (int32_t i = 0; i < tracks->count; i++) tracks->items[i].running = false;
    for (int32_t i = 0; i < heard->hearing.found.count; i++) heard->hearing.found.items[i].running = false;
    int32_t music = game_def_menus(game->def)->music;
    return music == NONE || !menus_show(&game->menus, SCREEN_TITLE) ||
           ARRAY_PUSH(tracks, (HeardTrack){.id = NONE,
                                           .sound = music,
                                           .group = GROUP_MUSIC,
                                           .running = true,
                                           .loops = true,
                                           .gain = game->def->sounds.items[music].volume,
                                           .volume = NUMBER_ONE,
                                           .final_volume = NUMBER_ONE});
}

static bool hear(HostSound *sound, Game *game) {
    HeardGame *heard = heard_game(sound, game->handle);
    if (!heard) return false;
    if (heard->shown) return true;
    heard->shown = true;
    LocalSession local = game->local;
    local.dress = NULL; /* Or the host would be asked to draw what is out of sight. */
    const Session *session = game->remote ? game->remote : &local.session;
    if (!hearing_listen(&heard->hearing, session, sound->mixer) || !soundscape_listen(&heard->scape, session))
        return false;
    if (local.paused && !hear_menus(heard, game)) return false;
    bool busy = hearing_is_busy(&heard->hearing);
    if ((busy || heard->scape.heard.count) && sound->output == GM_SOUND_DEVICE && !sound->connected &&
        !sound->no_device) {
        sound->connected = mixer_connect(sound->mixer);
        sound->no_device = !sound->connected;
    }
    if (sound->output == GM_SOUND_DEVICE && !sound->connected) return true;
    sound->busy |= busy;
    Taste taste = {.language = game->transcript.catalog.language, .waits = sound->output == GM_SOUND_HOST};
    for (int32_t i = 0; i < SOUND_GROUPS; i++)
        taste.levels[i] =
            (float)(sound->master * sound->volumes[i] * game->settings.volume * game->settings.volumes[i]);
    hearing_play(&heard->hearing, &game->library, sound->mixer, max64(local.owed, 0) / 1000 / TICKS_A_SECOND,
                 taste.levels[GROUP_EFFECTS]);
    bool ok = soundscape_play(&heard->scape, &game->library, sound->mixer, &taste);
    sound->opening |= soundscape_is_opening(&heard->scape);
    return ok;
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
        hush(sound, heard);
        *heard = sound->games.items[--sound->games.count];
    }
}

static bool hear_windows(gm_engine *engine, HostSound *sound) {
    bool ok = true, any = false;
    sound->busy = sound->opening = false;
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

bool host_sound_settle(gm_engine *engine) {
    for (int32_t i = 0; i < engine->windows.count; i++) {
        const HostWindow *window = engine->windows.items[i];
        for (int32_t view = 0; view < window->views.count; view++)
            if (window->views.items[view]->game->def->sounds.count) return host_sound_step(engine);
    }
    return true;
}

int64_t host_sound_rest(const gm_engine *engine) {
    const HostSound *sound = engine->sound;
    if (!sound || !sound->connected) return NEVER;
    return sound->opening ? REST_WHILE_OPENING : sound->busy ? LONGEST_REST : NEVER;
}

static double *volume_of(gm_engine *engine, int32_t group) {
    if (group != GM_GROUP_MASTER && (group < 0 || group >= SOUND_GROUPS))
        return (void)FAIL(&engine->error, ERROR_ARGUMENT, "the group is a GM_GROUP_ value, not %d", group),
               NULL;
    HostSound *sound = need_sound(engine);
    return !sound ? NULL : group == GM_GROUP_MASTER ? &sound->master : &sound->volumes[group];
}

static bool set_volume(gm_engine *engine, int32_t group, double volume) {
    double *kept = volume_of(engine, group);
    if (!kept || !need_number(volume, 0, number_of(MAX_VOLUME), "the volume", &(Number){0}, &engine->error))
        return false;
    *kept = volume;
    return true;
}

gm_status gm_sound_set_volume(gm_engine *engine, int32_t group, double volume) {
    return API_CALL(engine, set_volume(engine, group, volume));
}

static bool get_volume(gm_engine *engine, int32_t group, double *volume) {
    if (!need_pointer(volume, "the place for the volume", &engine->error)) return false;
    const double *kept = volume_of(engine, group);
    *volume = kept ? *kept : 0;
    return kept != NULL;
}

gm_status gm_sound_get_volume(gm_engine *engine, int32_t group, double *volume) {
    return API_CALL(engine, get_volume(engine, group, volume));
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
