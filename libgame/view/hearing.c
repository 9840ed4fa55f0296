#include "view/hearing.h"

#include "picture/video/soundtrack.h"

/* In microseconds. Times that are worked out from ticks differ by their rounding. */
enum { SAME_TIME = 100 };

static int64_t distance(int64_t a, int64_t b, const ImageDef *image) {
    int64_t apart = (max64(a, b) - min64(a, b)) % image->length;
    return min64(apart, image->length - apart);
}

/* What a part, a cut-out or a composed image is made from is heard through it. */
static int32_t sounding_file(const GameDef *game, int32_t index) {
    while (index != NONE && game->images.items[index].source != IMAGE_FILE) {
        const ImageDef *image = &game->images.items[index];
        index = image->source == IMAGE_PART || image->source == IMAGE_CUTOUT ? image->from : NONE;
        for (int32_t i = 0; index == NONE && i < image->layer_count; i++)
            if (game->images.items[image->layers[i].image].has_sound) index = image->layers[i].image;
    }
    return index != NONE && game->images.items[index].has_sound ? index : NONE;
}

static void add_cue(Cues *cues, const GameDef *game, Cue cue) {
    if (!game->images.items[cue.image].has_sound || (cue.image = sounding_file(game, cue.image)) == NONE)
        return;
    const ImageDef *image = &game->images.items[cue.image];
    if (cue.loops) cue.time %= image->length;
    cue.running &= cue.time < image->length;
    Cue *room = cues->count < MAX_HEARD_VIDEOS ? &cues->items[cues->count] : NULL;
    for (Cue *other = cues->items; other < cues->items + cues->count; other++) {
        if (other->image == cue.image && other->running == cue.running &&
            (!cue.running || distance(other->time, cue.time, image) <= SAME_TIME)) {
            other->loops |= cue.loops;
            return;
        }
        if (!room && cue.running && !other->running) room = other;
    }
    if (room) *room = cue;
    if (room == cues->items + cues->count) cues->count++;
}

static void add_scenery(Hearing *hearing, const GameDef *game, const SceneryDefs *scenery) {
    for (int32_t i = 0; i < scenery->count; i++) {
        int32_t image = scenery->items[i].image;
        if (scenery->items[i].grid) continue;
        add_cue(&hearing->found, game,
                (Cue){image, microseconds_of_ticks(hearing->found_tick), true,
                      game->images.items[image].loops, NULL});
    }
}

static bool add_page(Hearing *hearing, const Session *session, int32_t page_def) {
    if (page_def == NONE) return true;
    const PageDef *page = &session->game->pages.items[page_def];
    add_scenery(hearing, session->game, &page->backgrounds);
    add_scenery(hearing, session->game, &page->foregrounds);
    Sight *sight = &hearing->sight;
    if (!session->kind->perceive(session, page_def, rect_of_size(page->size), sight)) return false;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        const Figure *figure = &sight->figures.items[i];
        if (!figure->detail) continue;
        const Detail *detail = &sight->details.items[figure->detail - 1];
        add_cue(&hearing->found, session->game,
                (Cue){figure->image, detail->time, detail->running, detail->loops, NULL});
    }
    return true;
}

bool hearing_listen(Hearing *hearing, const Session *session, Mixer *mixer) {
    const GameDef *game = session->game;
    if (hearing->game != game) hearing_free(hearing, mixer);
    hearing->game = game;
    hearing->found.count = 0;
    while (hearing->silent_images < game->images.count &&
           !game->images.items[hearing->silent_images].has_sound)
        hearing->silent_images++;
    if (hearing->silent_images >= game->images.count) return true;
    Viewpoint now = session->kind->viewpoint(session);
    hearing->found_tick = now.tick;
    return now.rushing ||
           (add_page(hearing, session, now.closeup_def) && add_page(hearing, session, now.page_def));
}

bool hearing_is_busy(const Hearing *hearing) {
    for (int32_t i = 0; i < hearing->found.count; i++)
        if (hearing->found.items[i].running) return true;
    return false;
}

/* Whether `cue` is what `earlier` has come to by just playing on. */
static bool plays_on(const Hearing *hearing, const Cue *earlier, const Cue *cue) {
    int64_t ticks = hearing->found_tick - hearing->playing_tick;
    if (!earlier->running || !cue->running || ticks < 0) return false;
    const ImageDef *image = &hearing->game->images.items[cue->image];
    return distance(earlier->time + microseconds_of_ticks(ticks), cue->time, image) <= SAME_TIME;
}

/* Gives a cue the voice of an earlier one of the same video, if there is one. */
static bool inherit(Hearing *hearing, Cue *cue, bool only_playing_on) {
    Cues *playing = &hearing->playing;
    for (Cue *earlier = playing->items; earlier < playing->items + playing->count; earlier++) {
        if (earlier->image != cue->image || (only_playing_on && !plays_on(hearing, earlier, cue))) continue;
        cue->voice = earlier->voice;
        *earlier = playing->items[--playing->count];
        return true;
    }
    return false;
}

static Voice *open_voice(Library *library, Mixer *mixer, const Cue *cue) {
    const ImageDef *image = &library->game->images.items[cue->image];
    Error error;
    Stream *stream = files_open(image->files, image->file, &error);
    Source *source = stream ? soundtrack_open(stream, image->length, cue->time, &error) : NULL;
    stream_release(stream);
    Voice *voice = source ? mixer_add(mixer, source, &error) : NULL;
    if (!voice) library_warn(library, cue->image, &error);
    return voice;
}

static void remove_voices(Cues *cues, Mixer *mixer) {
    for (int32_t i = 0; i < cues->count; i++)
        if (cues->items[i].voice) mixer_remove(mixer, cues->items[i].voice);
    cues->count = 0;
}

void hearing_play(Hearing *hearing, Library *library, Mixer *mixer, int64_t late, float gain) {
    Cues *found = &hearing->found;
    bool unbroken[MAX_HEARD_VIDEOS];
    for (int32_t i = 0; i < found->count; i++) unbroken[i] = inherit(hearing, &found->items[i], true);
    for (int32_t i = 0; i < found->count; i++) {
        Cue *cue = &found->items[i];
        if (!unbroken[i] && !inherit(hearing, cue, false)) cue->voice = open_voice(library, mixer, cue);
        if (!cue->voice) continue;
        mixer_set_gain(mixer, cue->voice, (Stereo){gain, gain}, false);
        mixer_set_loops(mixer, cue->voice, cue->loops);
        if (!unbroken[i]) mixer_stop(mixer, cue->voice);
        /* A clock that has not moved says nothing new. */
        if (cue->running && (!unbroken[i] || hearing->found_tick != hearing->playing_tick))
            mixer_follow(mixer, cue->voice, frames_of_microseconds(cue->time + late));
    }
    remove_voices(&hearing->playing, mixer);
    hearing->playing = *found;
    hearing->playing_tick = hearing->found_tick;
}

void hearing_free(Hearing *hearing, Mixer *mixer) {
    remove_voices(&hearing->playing, mixer);
    sight_free(&hearing->sight);
    *hearing = (Hearing){0};
}
