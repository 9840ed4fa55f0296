#include "view/soundscape.h"

#include <math.h>

#include "view/camera.h"
#include "view/opening.h"

enum {
    TICK_FRAMES = SOUND_RATE / TICKS_A_SECOND,
    FRESH_TICKS = 8, /* A track that is no older is heard from its start, so as to lose no attack. */
    MOST_LAG = SOUND_RATE / 4, /* A voice that is further behind the world jumps. */
};

#define FAR_EAR 0.2 /* What that gets of a sound that is well to one side. */

typedef struct Sounding {
    HeardTrack track; /* As it was last heard, */
    int64_t tick;     /* and when. */
    int32_t take;     /* Its sound, or that one's voice in the player's language. */
    Opening *opening;
    Voice *voice;
    bool listed;

    int64_t first, first_tick; /* It plays on from that frame, which belongs to that tick. */
    bool waiting;              /* It has not been put there yet. */
} Sounding;

/* The player; or with none, the middle of the view. On a close-up, the middle of that. */
static Point listener(const GameDef *game, const Viewpoint *now, bool on_closeup) {
    if (now->player.generation && !on_closeup) return now->focus;
    Size view = game_def_view(game),
         page = game->pages.items[on_closeup ? now->closeup_def : now->page_def].size;
    Rect seen = camera_on(on_closeup ? (Point){page.w / 2, page.h / 2} : now->focus, view, page).seen;
    return (Point){seen.x + seen.w / 2, seen.y + seen.h / 2};
}

/* What its place makes of its loudness on each side. */
static Stereo balance(const GameDef *game, const Viewpoint *now, const HeardTrack *track) {
    if (!track->placed) return (Stereo){1, 1};
    Vec from = vec_of(listener(game, now, track->on_closeup));
    double width = game_def_view(game).w, reach = track->reach ? number_to_double(track->reach) : width;
    double x = number_to_double(track->at.x - from.x), y = number_to_double(track->at.y - from.y);
    double near = fmax(1 - hypot(x, y) / reach, 0),
           far = near * (1 - (1 - FAR_EAR) * fmin(fabs(2 * x / width), 1));
    return x < 0 ? (Stereo){(float)near, (float)far} : (Stereo){(float)far, (float)near};
}

static bool has_ended(const GameDef *game, const HeardTrack *track, int64_t ticks) {
    return track->running && !track->loops &&
           track->time + microseconds_of_ticks(ticks) >= game->sounds.items[track->sound].length;
}

/* Speech and music count for more than any effect, and of equals the newest. */
static double weight(const GameDef *game, const Viewpoint *now, const HeardTrack *track) {
    Stereo sides = balance(game, now, track);
    double loudness = fmaxf(sides.left, sides.right) * number_to_double(track->gain) *
                      number_to_double(max64(track->volume, track->final_volume));
    return !track->running
               ? 0
               : loudness + (track->group == GROUP_EFFECTS ? 0 : MAX_VOLUME * MAX_VOLUME * MAX_VOLUME);
}

bool soundscape_listen(Soundscape *scape, const Session *session) {
    const GameDef *game = session->game;
    HeardTracks *heard = &scape->heard;
    heard->count = 0;
    if (!game->sounds.count) return true;
    Viewpoint now = session->kind->viewpoint(session);
    int64_t newest = now.tick < scape->viewpoint.tick ? 0 : scape->newest;
    scape->viewpoint = now;
    scape->newest = newest;
    if (!session->kind->listen(session, heard)) return false;

    double weights[MAX_HEARD_TRACKS];
    int32_t kept = 0;
    for (int32_t i = 0; i < heard->count; i++) {
        HeardTrack track = heard->items[i];
        Stereo sides = balance(game, &now, &track);
        scape->newest = max64(scape->newest, track.id);
        if ((track.id <= newest && has_ended(game, &track, 0)) || sides.left + sides.right <= 0) continue;
        double own = weight(game, &now, &track);
        int32_t place = kept;
        if (kept < MAX_HEARD_TRACKS) {
            kept++;
        } else {
            place = 0;
            for (int32_t j = 1; j < kept; j++)
                if (weights[j] < weights[place] ||
                    (weights[j] == weights[place] && heard->items[j].id < heard->items[place].id))
                    place = j;
            if (own < weights[place]) continue;
        }
        heard->items[place] = track, weights[place] = own;
    }
    heard->count = kept;
    return true;
}

static bool is_warned(const Soundscape *scape, int32_t take) {
    for (int32_t i = 0; i < scape->warned.count; i++)
        if (scape->warned.items[i] == take) return true;
    return false;
}

static void warn(Soundscape *scape, const Library *library, int32_t take, const Error *error) {
    if (is_warned(scape, take) || !ARRAY_PUSH(&scape->warned, take) || !library->warn) return;
    Place place = library->game->sounds.items[take].place;
    Error told = *error;
    if (place.file)
        error_set(&told, error->kind, "%s:%d:%d: %s", place.file, place.line, place.column, error->message);
    library->warn(library->owner, told.message);
}

static Sounding *sounding_of(Soundscape *scape, const HeardTrack *track, int32_t take) {
    for (int32_t i = 0; i < scape->soundings.count; i++) {
        Sounding *sounding = &scape->soundings.items[i];
        if (sounding->track.id == track->id && sounding->take == take) return sounding;
    }
    Sounding fresh = {.track.id = track->id, .take = take};
    return ARRAY_PUSH(&scape->soundings, fresh) ? &scape->soundings.items[scape->soundings.count - 1] : NULL;
}

/* Whether the track is what it has come to by just playing on. */
static bool plays_on(const Sounding *sounding, const HeardTrack *track, int64_t tick) {
    const HeardTrack *before = &sounding->track;
    if (!before->running || tick < sounding->tick) return false;
    if (before->loops != track->loops)
        return before->time == track->cue && sounding->tick == tick - track->age;
    return before->cue == track->cue && sounding->tick - before->age == tick - track->age;
}

/* Decides where the voice is to be put, if anywhere. */
static void cue(Sounding *sounding, Mixer *mixer, const HeardTrack *track, int64_t tick) {
    int64_t played = sounding->waiting || !sounding->voice ? 0 : mixer_played(mixer, sounding->voice);
    bool unbroken = plays_on(sounding, track, tick);
    if (track->running && unbroken && (tick - sounding->first_tick) <= (played + MOST_LAG) / TICK_FRAMES)
        return;
    if (sounding->voice) mixer_stop(mixer, sounding->voice);
    bool fresh = !unbroken && track->age <= FRESH_TICKS;
    sounding->first = frames_of_microseconds(fresh ? track->cue : track->time);
    sounding->first_tick = tick - (fresh ? track->age : 0);
    sounding->waiting = track->running;
}

static void adjust(Sounding *sounding, Mixer *mixer, const HeardTrack *track, int64_t tick, Stereo gain) {
    Voice *voice = sounding->voice;
    const HeardTrack *before = &sounding->track;
    mixer_set_gain(mixer, voice, gain, track->placed);
    mixer_set_loops(mixer, voice, track->loops);
    if (sounding->waiting || before->final_volume != track->final_volume ||
        max64(sounding->tick + before->fade_ticks - tick, 0) != track->fade_ticks)
        mixer_fade(mixer, voice, (float)number_to_double(track->volume),
                   (float)number_to_double(track->final_volume), track->fade_ticks * TICK_FRAMES);
    if (sounding->waiting) mixer_start(mixer, voice, sounding->first);
    sounding->waiting = false;
}

static void open_voice(Soundscape *scape, Sounding *sounding, Library *library, Mixer *mixer, bool waits) {
    Error error = {0};
    if (!sounding->opening)
        sounding->opening = opening_start(library, sounding->take, sounding->first, &error);
    if (sounding->opening && !waits && !opening_is_done(sounding->opening)) return;
    Source *source = sounding->opening ? opening_finish(sounding->opening, library, &error) : NULL;
    sounding->opening = NULL;
    sounding->voice = source ? mixer_add(mixer, source, &error) : NULL;
    if (!sounding->voice) warn(scape, library, sounding->take, &error);
}

static void hush(Sounding *sounding, Library *library, Mixer *mixer) {
    Error ignored;
    Source *source = sounding->opening ? opening_finish(sounding->opening, library, &ignored) : NULL;
    if (source) source->kind->close(source);
    if (sounding->voice) mixer_remove(mixer, sounding->voice);
}

/* A voice starts a little after its track, and so may have a little left when that ends. */
static bool rings_on(const Sounding *sounding, const GameDef *game, Mixer *mixer, int64_t tick) {
    if (tick < sounding->tick || !has_ended(game, &sounding->track, tick - sounding->tick)) return false;
    int64_t played = sounding->waiting || !sounding->voice ? 0 : mixer_played(mixer, sounding->voice);
    int64_t left =
        frames_of_microseconds(game->sounds.items[sounding->track.sound].length) - sounding->first - played;
    return (sounding->voice || sounding->opening) && left > 0 && left <= MOST_LAG;
}

static void sound(Soundscape *scape, Sounding *sounding, HeardTrack track, Library *library, Mixer *mixer,
                  const Taste *taste) {
    int64_t tick = scape->viewpoint.tick;
    if (!sounding->voice && (sounding->opening || (sounding->waiting && !is_warned(scape, sounding->take))))
        open_voice(scape, sounding, library, mixer, taste->waits);
    Stereo sides = balance(library->game, &scape->viewpoint, &track);
    float gain = (float)number_to_double(track.gain) * taste->levels[track.group];
    if (sounding->voice)
        adjust(sounding, mixer, &track, tick, (Stereo){gain * sides.left, gain * sides.right});
}

bool soundscape_play(Soundscape *scape, Library *library, Mixer *mixer, const Taste *taste) {
    int64_t tick = scape->viewpoint.tick;
    for (int32_t i = 0; i < scape->heard.count; i++) {
        const HeardTrack *track = &scape->heard.items[i];
        Sounding *sounding =
            sounding_of(scape, track, game_def_voice(library->game, track->sound, taste->language));
        if (!sounding) return false;
        cue(sounding, mixer, track, tick);
        sound(scape, sounding, *track, library, mixer, taste);
        sounding->track = *track, sounding->tick = tick, sounding->listed = true;
    }
    for (int32_t i = scape->soundings.count - 1; i >= 0; i--) {
        Sounding *sounding = &scape->soundings.items[i];
        bool stays = sounding->listed;
        if (!stays && rings_on(sounding, library->game, mixer, tick)) {
            stays = true;
            sounding->track.placed &= !sounding->track.on_closeup || scape->viewpoint.closeup_def != NONE;
            if (sounding->opening) sound(scape, sounding, sounding->track, library, mixer, taste);
        }
        sounding->listed = false;
        if (stays || (sounding->opening && !opening_is_done(sounding->opening))) continue;
        hush(sounding, library, mixer);
        *sounding = scape->soundings.items[--scape->soundings.count];
    }
    return true;
}

bool soundscape_is_opening(const Soundscape *scape) {
    for (int32_t i = 0; i < scape->soundings.count; i++)
        if (scape->soundings.items[i].opening) return true;
    return false;
}

void soundscape_free(Soundscape *scape, Mixer *mixer) {
    for (int32_t i = 0; i < scape->soundings.count; i++) hush(&scape->soundings.items[i], NULL, mixer);
    ARRAY_FREE(&scape->soundings);
    ARRAY_FREE(&scape->heard);
    ARRAY_FREE(&scape->warned);
    *scape = (Soundscape){0};
}
