#include "world/tracks/tracks.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/player.h"
#include "world/separate/separate.h"
#include "world/staging/skipping.h"
#include "world/timers.h"

static const SoundDef *def_of(const World *world, const Track *track) {
    return &world->game->sounds.items[track->sound];
}

static int compare_ids(const void *id, const void *track) {
    int64_t a = *(const int64_t *)id, b = ((const Track *)track)->id;
    return (a > b) - (a < b);
}

Track *track_find(const World *world, int64_t id) {
    if (!world->tracks.count) return NULL;
    return bsearch(&id, world->tracks.items, (size_t)world->tracks.count, sizeof(Track), compare_ids);
}

int64_t track_time(const World *world, const Track *track) {
    int64_t length = def_of(world, track)->length;
    int64_t time = track->cue + (track->running ? microseconds_of_ticks(world->tick - track->cued_at) : 0);
    return track->loops && length ? time % length : min64(time, length);
}

Number track_volume(const World *world, const Track *track) {
    int64_t left = track->fade_end - world->tick;
    if (left <= 0) return track->volume;
    return track->volume + (track->fade_from - track->volume) * left / (track->fade_end - track->fade_start);
}

static int64_t last_tick(const World *world, const Track *track) {
    if (!track->running || track->loops) return NEVER;
    return track->cued_at + ticks_to_cover(def_of(world, track)->length - track->cue);
}

int64_t track_due(const World *world, const Track *track) {
    return min64(last_tick(world, track), track->stops ? track->fade_end : NEVER);
}

void track_schedule(World *world, const Track *track) {
    int64_t due = track_due(world, track);
    if (due != NEVER) timers_add(world, (Timer){due, track->id, TIMER_TRACK, 0, 0});
}

Track track_of(const World *world, int32_t sound, SoundGroup usual) {
    int32_t group = world->game->sounds.items[sound].group;
    return (Track){.sound = sound,
                   .group = group == NONE ? usual : (SoundGroup)group,
                   .cued_at = world->tick,
                   .running = true,
                   .volume = NUMBER_ONE};
}

/* The oldest effect gives way. */
static bool make_room(World *world, Error *error) {
    for (int32_t i = 0; world->tracks.count >= MAX_TRACKS && i < world->tracks.count; i++) {
        Track *track = &world->tracks.items[i];
        if (!track->loops && track->group == GROUP_EFFECTS) track_stop(world, track);
    }
    return world->tracks.count < MAX_TRACKS ||
           FAIL(error, ERROR_LIMIT, "%d sounds are playing already, which is the most; silence some",
                MAX_TRACKS);
}

Track *track_start(World *world, Track track, Error *error) {
    if (!make_room(world, error)) return NULL;
    track.id = world->tracks_begun + 1;
    track.skipped = !track.loops && track.group != GROUP_MUSIC && skipping_is_on(world);
    if (!ARRAY_PUSH(&world->tracks, track)) return (void)FAIL_MEMORY(error), NULL;
    world->tracks_begun++;
    track_schedule(world, &track);
    return &world->tracks.items[world->tracks.count - 1];
}

void track_cue(World *world, Track *track, int64_t time, bool running) {
    track->cue = time;
    track->cued_at = world->tick;
    track->running = running;
    track_schedule(world, track);
}

void track_fade(World *world, Track *track, Number volume, int64_t ticks, bool stops) {
    track->fade_from = track_volume(world, track);
    track->volume = volume;
    track->fade_start = world->tick;
    track->fade_end = world->tick + ticks;
    track->stops = stops;
    if (stops && !ticks)
        track_stop(world, track);
    else if (stops)
        track_schedule(world, track);
}

void track_stop(World *world, Track *track) {
    for (int32_t i = 0; world->sound_waiters && i < world->attended.count; i++) {
        Run *run = world->attended.items[i];
        if (run->wait == WAIT_SOUND && strcmp(value_as_text(run->value), def_of(world, track)->name) == 0)
            run_wake(run, OUTCOME_AGAIN);
    }
    Track *end = world->tracks.items + --world->tracks.count;
    memmove(track, track + 1, (size_t)(end - track) * sizeof *track);
}

static void announce_end(World *world, const Track *track) {
    Message message = {.name = "sound_end",
                       .target = entity_present(world, track->owner) ? track->owner : world_root(),
                       .player = entity_living(world, track->player) ? track->player : world->player};
    bool filled = message_carry(world, &message, "sound", value_text(def_of(world, track)->name)) &&
                  message_carry(world, &message, "track", value_whole(track->id));
    (void)world_got(world, messages_post(world, message, filled));
}

void track_finish(World *world, Track *track) {
    if (last_tick(world, track) <= world->tick) {
        if (!track->line) announce_end(world, track);
        world->finished[track->id % FINISHED_TRACKS] = *track;
    }
    track_stop(world, track);
}

/* One that is placed stays where its object was. */
static void unhook(const World *world, Track *track, const Entity *object) {
    const Page *page = entity_whereabouts(world, object);
    const Entity *carrier = object->removed ? NULL : entity_carrier(world, object);
    track->at = (carrier ? carrier : object)->at;
    track->source = ref_of(world, entity_at(world, page ? page->slot : 0));
}

void track_set_source(const World *world, Track *track, const Entity *source, bool placed) {
    track->source = source && source->kind != &kind_game ? ref_of(world, source) : (Ref){0};
    track->placed = placed && track->source.generation;
    if (source && source->removed) unhook(world, track, source);
}

void tracks_leave_behind(World *world, const Entity *object) {
    for (int32_t i = world->tracks.count - 1; i >= 0; i--) {
        Track *track = &world->tracks.items[i];
        if (!ref_equal(track->source, ref_of(world, object))) continue;
        if (track->loops)
            track_stop(world, track);
        else
            unhook(world, track, object);
    }
}

static bool is_one_players(const World *world, const Track *track) {
    return world->seats && track->player.generation &&
           (!track->source.generation || (track->group == GROUP_MUSIC && !track->placed));
}

bool track_is_for_another(const World *world, Ref player, const Track *track) {
    return is_one_players(world, track) && !ref_equal(track->player, player);
}

void tracks_end_own(World *world, Ref player) {
    for (int32_t i = world->tracks.count - 1; i >= 0; i--) {
        Track *track = &world->tracks.items[i];
        if (is_one_players(world, track) && ref_equal(track->player, player)) track_stop(world, track);
    }
}

void tracks_end_line(World *world, int64_t run) {
    for (int32_t i = world->tracks.count - 1; i >= 0; i--)
        if (world->tracks.items[i].line == run) track_stop(world, &world->tracks.items[i]);
}

Value tracks_setting(const World *world, Ref player, FieldId id) {
    const Page *scene = player_scene(world, player), *page = player_page(world, player);
    const Entity *hearer = entity_of(world, player);
    Value value = scene ? separate_trait(world, hearer, entity_at(world, scene->slot), id) : (Value){0};
    if (!value.type && page) value = separate_trait(world, hearer, entity_at(world, page->slot), id);
    return value.type ? value : trait(world, entity_at(world, 0), id);
}

void tracks_follow_page(World *world) {
    if (!world->game->sounds.count || !world->begun || world->seats) return;
    Entity *game = entity_at(world, 0);
    Value wanted = tracks_setting(world, world->player, FIELD_MUSIC),
          before = trait(world, game, FIELD_PAGE_MUSIC);
    if (strcmp(value_as_text(wanted), value_as_text(before)) == 0) return;
    int32_t sound = table_get(&world->game->sound_names, value_as_text(wanted));
    int64_t ticks = ticks_of_fade(value_as_number(tracks_setting(world, world->player, FIELD_CROSSFADE)));
    bool follows = false, revived = false;
    for (int32_t i = world->tracks.count - 1; i >= 0; i--) {
        Track *track = &world->tracks.items[i];
        if (!track->of_page) continue;
        follows = true;
        revived |= track->sound == sound;
        if (track->sound == sound)
            track_fade(world, track, NUMBER_ONE, ticks, false);
        else if (!track->stops)
            track_fade(world, track, 0, ticks, true);
    }
    if (sound != NONE && !revived) {
        Track track = track_of(world, sound, GROUP_MUSIC);
        track.loops = track.of_page = true;
        /* Out of silence it begins as it was written. */
        if (follows) track.fade_start = world->tick, track.fade_end = world->tick + ticks;
        Error error;
        (void)world_got(world, track_start(world, track, &error) || error.kind != ERROR_MEMORY);
    }
    trait_store(world, game, FIELD_PAGE_MUSIC, wanted);
}
