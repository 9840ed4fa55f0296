#include "world/tracks/words.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/staging/skipping.h"
#include "world/tracks/tracks.h"

static const char *name_of(const World *world, int32_t sound) {
    return world->game->sounds.items[sound].name;
}

static void report(const World *world, const Track *track) {
    if (!track->loops && skipping_is_on(world)) return;
    world_report(world, (Report){.type = REPORT_SOUND,
                                 .player = track->player,
                                 .subject = track->owner,
                                 .text = value_text(name_of(world, track->sound))});
}

/* With no argument it is all of them. Each track that is looked at is a part of the handler's work. */
static bool select_tracks(Thread *thread, const Value *arguments, int32_t count, Selection *selection) {
    const World *world = ((Run *)thread)->world;
    *selection = (Selection){NONE, 0};
    return thread_spend(thread, world->tracks.count / 16) &&
           (!count || selection_read(world, value_as_text(arguments[0]), selection, thread->error));
}

static bool set_option(const Call *call, Params *options, const char *name, Value value) {
    return params_set(options, name, value) || FAIL_MEMORY(call->run->thread.error);
}

static bool add_place(const Call *call, Params *options) {
    Destination to;
    if (!call_destination(call, 1, &to)) return false;
    Value target = call->arguments[1];
    if (to.entity) return set_option(call, options, "source", target);
    Value point = point_value(call->world, to.at);
    bool ok = set_option(call, options, "at", point) &&
              set_option(call, options, "source", value_ref(call->run->self));
    value_release(&point);
    return ok;
}

/* What follows the sound: a place, options, both or neither. */
static bool read_options(const Call *call, Params *options) {
    Call rest = *call;
    Value pairs = strstr(call->instr->word->usage, "PARAMS") ? call->arguments[--rest.count] : (Value){0};
    for (int32_t i = 0; i < value_count(pairs); i += 2) {
        const char *name = value_as_text(value_item(pairs, i));
        Value value = value_item(pairs, i + 1);
        if (!tracks_check_option(call->world->game, name, value, call->run->thread.error) ||
            !set_option(call, options, name, value))
            return false;
    }
    return rest.count == 1 || add_place(&rest, options);
}

static Track *same_loop(const World *world, const Track *like) {
    for (int32_t i = 0; i < world->tracks.count; i++) {
        Track *track = &world->tracks.items[i];
        if (track->loops && !track->of_page && track->sound == like->sound && track->placed == like->placed &&
            ref_equal(track->source, like->source) && track->at.x == like->at.x &&
            track->at.y == like->at.y && !track_is_for_another(world, like->player, track))
            return track;
    }
    return NULL;
}

static Step give_track(Run *run, const Track *track) {
    Buffer text = {0};
    Value value;
    buffer_format(&text, "%s#%lld", name_of(run->world, track->sound), (long long)track->id);
    return thread_take_text(&run->thread, &text, &value) ? run_give(run, value) : STEP_FAULT;
}

static Step start(const Call *call, bool loops) {
    Run *run = call->run;
    World *world = call->world;
    Selection selection;
    if (!select_tracks(&run->thread, call->arguments, 1, &selection)) return STEP_FAULT;
    Track track = track_of(world, selection.sound, GROUP_EFFECTS);
    track.loops = loops, track.owner = run->self, track.player = run_player(run);
    Params options = {0};
    bool ok = read_options(call, &options) && track_take_options(world, &track, &options, run->thread.error);
    params_free(&options);
    if (!ok) return STEP_FAULT;
    /* With no place, what lasts or is out of earshot stays with whoever plays it. */
    bool heard = player_hears(run, track.source.generation ? track.source : run->self);
    const Entity *self = entity_of(world, run->self);
    bool for_page = world->seats && self->page && track.group != GROUP_MUSIC;
    if (!track.source.generation && (track.loops || !heard || for_page))
        track_set_source(world, &track, self, false);

    Track *going = loops ? same_loop(world, &track) : NULL;
    if (going && going->stops) track_fade(world, going, track.volume, track.fade_end - world->tick, false);
    if (going) return give_track(run, going);
    if (!(going = track_start(world, track, run->thread.error))) return STEP_FAULT;
    if (heard) report(world, going);
    return give_track(run, going);
}

Step word_play(const Call *call) {
    return start(call, false);
}

Step word_loop(const Call *call) {
    return start(call, true);
}

/* `names` are those of the options that the arguments after the sound give. */
static Step give_order(const Call *call, TrackOrder order, const char *const *names, int32_t count) {
    Thread *thread = &call->run->thread;
    Selection selection;
    Params options = {0};
    int32_t first = strstr(call->instr->word->usage, "SOUND") != NULL;
    bool ok = select_tracks(thread, call->arguments, first, &selection);
    for (int32_t i = 0; ok && i < count && first + i < call->count; i++)
        ok = set_option(call, &options, names[i], call->arguments[first + i]);
    ok = ok && tracks_order(call->world, order, selection, &options, thread->error);
    params_free(&options);
    return ok ? run_done(call->run) : STEP_FAULT;
}

Step word_pause(const Call *call) {
    return give_order(call, ORDER_PAUSE, NULL, 0);
}

Step word_resume(const Call *call) {
    return give_order(call, ORDER_RESUME, NULL, 0);
}

Step word_silence(const Call *call) {
    return give_order(call, ORDER_STOP, (const char *[]){"fade"}, 1);
}

Step word_fade(const Call *call) {
    return give_order(call, ORDER_FADE, (const char *[]){"volume", "fade"}, 2);
}

Step word_seek(const Call *call) {
    return give_order(call, ORDER_SEEK, (const char *[]){"start"}, 1);
}

Step word_wait_for(const Call *call) {
    Selection selection;
    if (!select_tracks(&call->run->thread, call->arguments, 1, &selection)) return STEP_FAULT;
    if (!selection_find(call->world, selection)) return run_done(call->run);
    return run_wait(call->run, WAIT_SOUND, NEVER, (Ref){0}, value_text(name_of(call->world, selection.sound)),
                    OUTCOME_AGAIN);
}

bool tracks_speak(Run *run, Value sound, Ref speaker, int64_t *ticks) {
    World *world = run->world;
    Selection selection;
    if (!select_tracks(&run->thread, &sound, 1, &selection)) return false;
    Track track = track_of(world, selection.sound, GROUP_VOICE);
    track.owner = speaker, track.player = run_player(run), track.line = run->ref.id;
    bool heard = player_hears(run, speaker);
    if (!heard || world->seats) track_set_source(world, &track, entity_of(world, speaker), false);
    if (!track_start(world, track, run->thread.error)) return false;
    if (heard) report(world, &track);
    *ticks = track_due(world, &track) - world->tick;
    return true;
}

void tracks_sound_off(World *world, const Entity *object, const Entity *place, Ref player) {
    int32_t sound = table_get(&world->game->sound_names, value_as_text(trait(world, object, FIELD_SOUND)));
    if (sound == NONE) return;
    Track track = track_of(world, sound, GROUP_EFFECTS);
    track.owner = ref_of(world, object), track.player = player;
    if (place) track_set_source(world, &track, place, true);
    Error error;
    if (track_start(world, track, &error))
        report(world, &track);
    else
        (void)world_got(world, error.kind != ERROR_MEMORY);
}

bool playing_of(Thread *thread, const Value *arguments, int32_t count, Value *result) {
    Selection selection;
    if (!select_tracks(thread, arguments, count, &selection)) return false;
    *result = value_truth(selection_find(((Run *)thread)->world, selection) != NULL);
    return true;
}

bool position_of(Thread *thread, const Value *arguments, int32_t count, Value *result) {
    const World *world = ((Run *)thread)->world;
    Selection selection;
    if (!select_tracks(thread, arguments, count, &selection)) return false;
    const Track *track = selection_find(world, selection);
    *result = track ? value_number(track_time(world, track) / microseconds_of_seconds(1)) : (Value){0};
    return true;
}
