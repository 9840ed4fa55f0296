/* Tracks as a player hears them, and as a host asks after them. */
#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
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

static bool add_if_heard(const World *world, const Track *track, HeardTracks *tracks) {
    if (track->skipped) return true;
    const Entity *source = entity_of(world, track->source);
    const Page *page = source ? entity_whereabouts(world, source) : NULL;
    bool in_play = page && page->def == world->page_in_play;
    if (track->source.generation && !in_play && (!page || page != player_scene(world, world->player)))
        return true;
    HeardTrack heard = describe(world, track);
    heard.on_closeup = page && !in_play;
    if (source && source->kind != &kind_page)
        heard.at = (entity_carrier(world, source) ? entity_carrier(world, source) : source)->at;
    return ARRAY_PUSH(tracks, heard);
}

bool world_listen(const World *world, HeardTracks *tracks) {
    bool ok = true;
    tracks->count = 0;
    if (world_is_rushing(world)) return true;
    for (int32_t i = 0; ok && i < world->tracks.count; i++)
        ok = add_if_heard(world, &world->tracks.items[i], tracks);
    for (const Track *track = world->finished; ok && track < world->finished + FINISHED_TRACKS; track++)
        if (track->id && world->tick - track->cued_at <= LONGEST_MISSED)
            ok = add_if_heard(world, track, tracks);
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
