/* What scripts and hosts can do to tracks. Both give the particulars as named options. */
#include <string.h>

#include "base/limits.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/tracks/tracks.h"

#define UP_TO(whole) .type = TYPE_NUMBER, .most = (whole)*NUMBER_ONE

static const Field known_options[] = {
    {.name = "volume", UP_TO(MAX_VOLUME)},
    {.name = "fade", UP_TO(MAX_SOUND_SECONDS)},
    {.name = "start", UP_TO(MAX_SOUND_SECONDS)},
    {.name = "reach", UP_TO(MAX_COORDINATE)},
    {.name = "loop", .type = TYPE_TRUTH},
    {.name = "group", .type = TYPE_CHOICE, .choices = "effects music voice"},
    {.name = "source", .type = TYPE_OBJECT},
    {.name = "at", .type = TYPE_POINT},
    {.name = "sound", .type = TYPE_SOUND},
};

enum { OPTIONS_FOR_SCRIPTS = 6 };

static bool check_among(const GameDef *game, int32_t count, const char *name, Value value, Error *error) {
    for (int32_t i = 0; i < count; i++)
        if (strcmp(known_options[i].name, name) == 0)
            return field_check(game, &known_options[i], value, error);
    return FAIL(error, ERROR_ARGUMENT,
                "a sound has no option \"%.100s\"; there are volume, fade, start, reach, loop and group",
                name);
}

bool tracks_check_option(const GameDef *game, const char *name, Value value, Error *error) {
    return check_among(game, OPTIONS_FOR_SCRIPTS, name, value, error);
}

static bool check_options(const World *world, const Params *options, Error *error) {
    for (const Param *option = options->items; option && option < options->items + options->count; option++)
        if (!check_among(world->game, COUNT_OF(known_options), option->name, option->value, error))
            return false;
    return true;
}

bool selection_read(const World *world, const char *text, Selection *selection, Error *error) {
    const char *mark = text + strcspn(text, "#"), *digits = mark + (*mark != 0);
    Number id = 0;
    if (*mark && (!number_read(&digits, &id) || *digits || id < NUMBER_ONE)) mark += strlen(mark);
    Buffer name = {0};
    buffer_add_bytes(&name, text, (size_t)(mark - text));
    selection->id = number_floor(id);
    bool ok = name.failed ? FAIL_MEMORY(error)
                          : table_need(&world->game->sound_names, "sound", buffer_text(&name),
                                       &selection->sound, error);
    buffer_free(&name);
    return ok;
}

/* What one player sets off leaves another's own sounds alone. */
static bool is_meant(const World *world, Selection selection, const Track *track) {
    return selection_has(selection, track) &&
           !(world->acting.generation && track_is_for_another(world, world->acting, track));
}

Track *selection_find(const World *world, Selection selection) {
    for (int32_t i = world->tracks.count - 1; i >= 0; i--)
        if (is_meant(world, selection, &world->tracks.items[i])) return &world->tracks.items[i];
    return NULL;
}

static Number number_option(const Params *options, const char *name) {
    return value_as_number(params_get(options, name));
}

/* Past the end, a loop goes round. */
static int64_t start_option(const World *world, const Track *track, const Params *options) {
    int64_t length = world->game->sounds.items[track->sound].length,
            time = microseconds_of_seconds(number_option(options, "start"));
    return track->loops && length ? time % length : min64(time, length);
}

/* A point is on the source's page, or else on the one in view. */
static void place(const World *world, Track *track, const Params *options) {
    const Entity *source = entity_of(world, value_as_ref(params_get(options, "source")));
    Value at = params_get(options, "at");
    if (at.type) {
        const Page *page = source ? entity_whereabouts(world, source) : NULL;
        if (!page) page = player_scene(world, player_at_hand(world));
        source = page ? entity_at(world, page->slot) : NULL;
    }
    track->at = value_as_point(at);
    track_set_source(world, track, source, at.type || (source && source->kind != &kind_page));
}

bool track_take_options(World *world, Track *track, const Params *options, Error *error) {
    if (!check_options(world, options, error)) return false;
    for (int32_t i = 0; i < SOUND_GROUPS; i++)
        if (strcmp(sound_group_name(i), value_as_text(params_get(options, "group"))) == 0)
            track->group = (SoundGroup)i;
    if (params_get(options, "loop").type) track->loops = params_get(options, "loop").truth;
    if (params_get(options, "volume").type) track->volume = number_option(options, "volume");
    track->cue = start_option(world, track, options);
    track->reach = number_option(options, "reach");
    track->fade_start = world->tick;
    track->fade_end = world->tick + ticks_of_fade(number_option(options, "fade"));
    place(world, track, options);
    return true;
}

static void obey(World *world, TrackOrder order, Track *track, const Params *options) {
    int64_t time = track_time(world, track), ticks = ticks_of_fade(number_option(options, "fade"));
    bool loops = params_get(options, "loop").type && params_get(options, "loop").truth;
    switch (order) {
    case ORDER_PAUSE:
    case ORDER_RESUME:
        if (track->running != (order == ORDER_RESUME)) track_cue(world, track, time, !track->running);
        break;
    case ORDER_STOP: track_fade(world, track, 0, ticks, true); break;
    case ORDER_FADE: track_fade(world, track, number_option(options, "volume"), ticks, false); break;
    case ORDER_SEEK: track_cue(world, track, start_option(world, track, options), track->running); break;
    case ORDER_LOOP:
        if (track->loops != loops) track->loops = loops, track_cue(world, track, time, track->running);
        break;
    default: place(world, track, options);
    }
}

bool tracks_order(World *world, TrackOrder order, Selection selection, const Params *options, Error *error) {
    if (!check_options(world, options, error)) return false;
    for (int32_t i = world->tracks.count - 1; i >= 0; i--)
        if (is_meant(world, selection, &world->tracks.items[i]))
            obey(world, order, &world->tracks.items[i], options);
    return true;
}

static bool play(World *world, const Command *command, int64_t *id, Error *error) {
    int32_t sound;
    if (!table_need(&world->game->sound_names, "sound", value_as_text(params_get(command->params, "sound")),
                    &sound, error))
        return false;
    Track track = track_of(world, sound, GROUP_EFFECTS);
    track.owner = command->target;
    if (!track_take_options(world, &track, command->params, error)) return false;
    world_begin(world);
    const Track *started = track_start(world, track, error);
    if (started) *id = started->id;
    return started != NULL;
}

bool tracks_apply(World *world, const Command *command, int64_t *id, Error *error) {
    static const char *const names[TRACK_ORDERS] = {"pause", "resume", "stop", "fade",
                                                    "seek",  "loop",   "move", "play"};
    for (TrackOrder order = 0; order < TRACK_ORDERS; order++) {
        if (strcmp(names[order], command->name) != 0) continue;
        if (order == ORDER_PLAY) return play(world, command, id, error);
        return tracks_order(world, order, (Selection){NONE, command->number}, command->params, error);
    }
    return FAIL(error, ERROR_ARGUMENT, "a sound cannot be told to \"%s\"", command->name);
}
