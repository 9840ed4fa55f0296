/* The sounds that are playing. The world knows them only by their measured lengths, so they begin and end at
 * the same ticks with or without a sound card. */
#ifndef WORLD_TRACKS_TRACKS_H
#define WORLD_TRACKS_TRACKS_H

#include "world/fields.h"
#include "world/state.h"

/* tracks.c. Adding or ending one moves the others. */

/* NULL once it has ended. */
Track *track_find(const World *world, int64_t id);
int64_t track_time(const World *world, const Track *track);
Number track_volume(const World *world, const Track *track);

/* The tick at which it ends, or NEVER. */
int64_t track_due(const World *world, const Track *track);
void track_schedule(World *world, const Track *track);

/* A sound at its own volume, from its start, with no place and no owner. */
Track track_of(const World *world, int32_t sound, SoundGroup usual);

/* Gives it its id. NULL after an error. */
Track *track_start(World *world, Track track, Error *error);
void track_cue(World *world, Track *track, int64_t time, bool running);

/* Goes to a volume in so many ticks. If it `stops`, it ends there, and with no ticks at once. */
void track_fade(World *world, Track *track, Number volume, int64_t ticks, bool stops);
void track_stop(World *world, Track *track);

/* What its timer does. */
void track_finish(World *world, Track *track);

/* Ties it to what it comes from, which may be NULL. */
void track_set_source(const World *world, Track *track, const Entity *source, bool placed);

/* In a shared world, music that a player sets off is theirs alone, and so is whatever else comes from
 * nowhere. It ends as they go away. */
bool track_is_for_another(const World *world, Ref player, const Track *track);
void tracks_end_own(World *world, Ref player);

/* Each follows the end of something: an object's being on its page, and a run's spoken line. */
void tracks_leave_behind(World *world, const Entity *object);
void tracks_end_line(World *world, int64_t run);

/* A close-up's, or else its page's, or else the game's. */
Value tracks_setting(const World *world, Ref player, FieldId id);

/* Cross-fades to the music of the page in view, if that is news. */
void tracks_follow_page(World *world);

/* orders.c */

typedef enum TrackOrder {
    ORDER_PAUSE,
    ORDER_RESUME,
    ORDER_STOP, /* `fade` */
    ORDER_FADE, /* `volume`, `fade` */
    ORDER_SEEK, /* `start` */
    ORDER_LOOP, /* `loop` */
    ORDER_MOVE, /* `source`, `at` */
    ORDER_PLAY, /* All of those, and `sound`, `group` and `reach`. */
    TRACK_ORDERS
} TrackOrder;

/* Every track, those of one sound, or one. */
typedef struct Selection {
    int32_t sound; /* Or NONE. */
    int64_t id;    /* Or 0. */
} Selection;

static inline bool selection_has(Selection selection, const Track *track) {
    return (selection.sound == NONE || selection.sound == track->sound) &&
           (!selection.id || selection.id == track->id);
}

/* Reads a sound's name, or what `play` gave: that, '#' and the track's id. */
bool selection_read(const World *world, const char *text, Selection *selection, Error *error);

/* The newest, or NULL. */
Track *selection_find(const World *world, Selection selection);

/* Refuses an option that is unknown or out of range. */
bool tracks_check_option(const GameDef *game, const char *name, Value value, Error *error);
bool track_take_options(World *world, Track *track, const Params *options, Error *error);
bool tracks_order(World *world, TrackOrder order, Selection selection, const Params *options, Error *error);

/* Carries out COMMAND_SOUND. `id` gets that of a new track. */
bool tracks_apply(World *world, const Command *command, int64_t *id, Error *error);

#endif
