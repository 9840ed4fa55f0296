/* Tracks as a player hears them, and as a host asks after them. */
#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/seats.h"
#include "world/separate/separate.h"
#include "world/tracks/tracks.h"

/* A view that has missed a few ticks is still told of the short sounds in them. */
enum { LONGEST_MISSED = 8 };

static HeardTrack describe(const World *world, const Track *track) {
    Value level = trait(world, entity_at(world, 0), (FieldId)(FIELD_EFFECTS_VOLUME + (int)track->group));
    return (HeardTrack){.id = track->id,
                        .sound = track->sound,
                        .group = track->group,
                        .time = track_time(world, track),
                        .running = track->running,
                        .loops = track->loops,
                        .age = world->tick - track->cued_at,
                        .cue = track->cue,
                        .gain = world->game->sounds.items[track->sound].volume * value_as_number(level) /
                                NUMBER_ONE,
                        .volume = track_volume(world, track),
                        .final_volume = track->volume,
                        .fade_ticks = max64(track->fade_end - world->tick, 0),
                        .placed = track->placed,
                        .at = track->at,
                        .reach = track->reach};
}

static bool add_if_heard(const World *world, Ref player, const Track *track, HeardTracks *tracks) {
    if (track->skipped || track_is_for_another(world, player, track)) return true;
    const Entity *source = entity_of(world, track->source);
    if (source && !entity_meets(world, entity_of(world, player), source)) return true;
    const Page *page = source ? entity_whereabouts(world, source) : NULL;
    bool in_play = page && page == player_page(world, player);
    if (track->source.generation && !in_play && (!page || page != player_scene(world, player))) return true;
    HeardTrack heard = describe(world, track);
    heard.on_closeup = page && !in_play;
    if (source && source->kind != &kind_page)
        heard.at = (entity_carrier(world, source) ? entity_carrier(world, source) : source)->at;
    return ARRAY_PUSH(tracks, heard);
}

/* Each player of a shared world has the music of their own page. Nothing depends on it, so it is brought up
 * to date only as it is heard. Its ids lie past those of any other track. */
static void follow_page(const World *world, Seat *seat) {
    Track *now = &seat->music[0], *before = &seat->music[1], old = *now;
    int32_t sound = table_get(&world->game->sound_names,
                              value_as_text(tracks_setting(world, seat->character, FIELD_MUSIC)));
    if (before->fade_end <= world->tick) before->id = 0;
    if (sound == (now->loops ? now->sound : NONE)) return;
    int64_t end =
        world->tick + ticks_of_fade(value_as_number(tracks_setting(world, seat->character, FIELD_CROSSFADE)));
    *now = sound == NONE ? (Track){0} : track_of(world, sound, GROUP_MUSIC);
    now->id = max64(old.id, MAX_TICKS) + 1;
    now->loops = sound != NONE;
    if (!old.loops) return;
    *before = old;
    before->fade_from = track_volume(world, &old);
    before->volume = 0;
    now->fade_start = before->fade_start = world->tick;
    now->fade_end = before->fade_end = end;
}

bool world_listen(const World *world, Ref player, HeardTracks *tracks) {
    bool ok = true;
    tracks->count = 0;
    if (world_is_rushing(world)) return true;
    for (int32_t i = 0; ok && i < world->tracks.count; i++)
        ok = add_if_heard(world, player, &world->tracks.items[i], tracks);
    for (const Track *track = world->finished; ok && track < world->finished + FINISHED_TRACKS; track++)
        if (track->id && world->tick - track->cued_at <= LONGEST_MISSED)
            ok = add_if_heard(world, player, track, tracks);
    Seat *seat = seat_of(world, player);
    if (seat) follow_page(world, seat);
    for (int32_t i = 1; ok && seat && i >= 0; i--)
        if (seat->music[i].id && seat->music[i].loops)
            ok = add_if_heard(world, player, &seat->music[i], tracks);
    return ok;
}

bool world_track(const World *world, int64_t id, HeardTrack *found) {
    const Track *track = track_find(world, id);
    if (track) *found = describe(world, track);
    return track != NULL;
}

int64_t world_track_at(const World *world, int32_t index) {
    return index < world->tracks.count ? world->tracks.items[index].id : 0;
}
