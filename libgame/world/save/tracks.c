/* The lines of a save that tell of the sounds that are playing. */
#include "world/tracks/tracks.h"

#include "base/limits.h"
#include "world/save/restoring.h"

static void write_track(Writer *writer, const Track *track) {
    write_line(writer, "track");
    write_whole(writer, track->id);
    write_text(writer, writer->world->game->sounds.items[track->sound].name);
    write_text(writer, sound_group_name(track->group));
    const int64_t counts[] = {track->cue, track->cued_at, track->fade_start, track->fade_end, track->line};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) write_whole(writer, counts[i]);
    const bool flags[] = {track->running, track->loops, track->stops, track->of_page, track->placed};
    for (int32_t i = 0; i < COUNT_OF(flags); i++) write_value(writer, value_truth(flags[i]));
    write_vec(writer, (Vec){track->fade_from, track->volume});
    write_value(writer, value_number(track->reach));
    write_vec(writer, track->at);
    const Ref refs[] = {track->source, track->owner, track->player};
    for (int32_t i = 0; i < COUNT_OF(refs); i++) write_ref(writer, refs[i]);
}

void write_tracks(Writer *writer) {
    const World *world = writer->world;
    if (!world->tracks_begun) return;
    write_line(writer, "tracks");
    write_whole(writer, world->tracks_begun);
    for (int32_t i = 0; i < world->tracks.count; i++) write_track(writer, &world->tracks.items[i]);
}

static void take_particulars(Reader *reader, Track *track) {
    const int64_t tick = reader->world->tick;
    const char *groups[SOUND_GROUPS];
    for (int32_t i = 0; i < SOUND_GROUPS; i++) groups[i] = sound_group_name(i);
    track->group = (SoundGroup)take_choice(reader, groups, SOUND_GROUPS);
    track->cue = take_whole_number(reader, 0, MAX_SOUND_SECONDS * INT64_C(1000000));
    track->cued_at = take_whole_number(reader, 0, tick);
    track->fade_start = take_whole_number(reader, 0, tick);
    track->fade_end = take_whole_number(reader, 0, tick + (int64_t)MAX_SOUND_SECONDS * TICKS_A_SECOND);
    track->line = take_whole_number(reader, 0, MAX_TICKS);
    bool *flags[] = {&track->running, &track->loops, &track->stops, &track->of_page, &track->placed};
    for (int32_t i = 0; i < COUNT_OF(flags); i++) *flags[i] = take_truth(reader);
    track->fade_from = take_amount(reader, 0, number_of(MAX_VOLUME));
    track->volume = take_amount(reader, 0, number_of(MAX_VOLUME));
    track->reach = take_amount(reader, 0, number_of(MAX_COORDINATE));
    track->at = take_position(reader);
    Ref *refs[] = {&track->source, &track->owner, &track->player};
    for (int32_t i = 0; i < COUNT_OF(refs); i++) *refs[i] = take_ref(reader);
}

static void read_track(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    int64_t last = world->tracks.count ? world->tracks.items[world->tracks.count - 1].id : 0;
    Track track = {.id = take_whole_number(reader, last + 1, world->tracks_begun)};
    const char *name = take_text(reader);
    track.sound = table_get(&world->game->sound_names, name);
    take_particulars(reader, &track);
    if (world->tracks.count == MAX_TRACKS) (void)reader_fail(reader, "too many sounds are playing");
    if (reader->failed) return;
    if (track.sound == NONE)
        restoring_report(restoring, "the sound \"%s\" was playing, but is no longer in the game", name);
    else if (reader->missing.bytes.count && !track.source.generation)
        restoring_report(restoring, "the sound \"%s\" came from %s, which is no longer in the game", name,
                         buffer_text(&reader->missing));
    else if (world_got(world, ARRAY_PUSH(&world->tracks, track)))
        track_schedule(world, &track);
}

bool restore_track_line(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    if (reader_is(reader, "tracks"))
        world->tracks_begun = take_whole_number(reader, world->tracks_begun, MAX_TICKS);
    else if (reader_is(reader, "track"))
        read_track(restoring);
    else
        return false;
    return true;
}
