/* A game's sounds, and its tracks. A track is one playing of a sound, and goes by a number. It is a part of
 * the game: it is timed in ticks, saved and replayed, whether or not anybody hears it. */
#ifndef LIBGAME_TRACK_H
#define LIBGAME_TRACK_H

#include <libgame/sound.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A sound file under a name. */
typedef struct gm_sound_desc {
    size_t size;          /* Set by the init call. */
    const char *name;     /* Required. */
    const char *file;     /* Required: WAV, MIDI, OGG, MP3 or FLAC. */
    const char *language; /* Such as "fr": the file is then that language's voice of the sound `name`. */
    int32_t group; /* A GM_GROUP_ value. Default: music as a page's, voice as a line's, else effects. */
    double volume; /* A factor on all its tracks, from 0 to 4. Default: 1. A voice has its sound's. */
} gm_sound_desc;

/* How to play a sound. Times are seconds. */
typedef struct gm_track_desc {
    size_t size;      /* Set by the init call. */
    double volume;    /* From 0 to 4. Default: 1. */
    double fade;      /* How long it takes to rise from silence. Default: 0. */
    double start;     /* How far into the sound it begins. Default: 0. */
    gm_handle source; /* An object that it comes from and follows, or the only page on which it is heard. */
    double x, y;      /* A point that it comes from, on the source's page or the one in view. Default: NaN. */
    double reach;     /* The pixels at which one with a place falls silent. Default, 0: the view's width. */
    int32_t loop;     /* 1 to go round until it is stopped. */
    int32_t group;    /* A GM_GROUP_ value. Default: the sound's. */
} gm_track_desc;

/* The states of a track. */
enum {
    GM_TRACK_ENDED = 0, /* Or it never was. */
    GM_TRACK_PLAYING = 1,
    GM_TRACK_PAUSED = 2
};

/* Stands for a track's number where an order is for all of a game's. */
enum { GM_ALL_TRACKS = -1 };

/* What a track is doing at the game's present tick. Of one that has ended, all is 0 or "". */
typedef struct gm_track_info {
    const char *sound; /* Its name. */
    double time;       /* How many seconds into the sound it is. */
    double length;     /* The sound's, in seconds. */
    double volume;     /* As far as any fade has come. */
    int32_t state;     /* A GM_TRACK_ value. */
    int32_t group;     /* A GM_GROUP_ value. */
    int32_t loop;      /* 1 if it goes round. */
} gm_track_info;

/* Fills in the defaults. */
void gm_sound_desc_init(gm_sound_desc *desc, size_t size);

/* Fills in the defaults. */
void gm_track_desc_init(gm_track_desc *desc, size_t size);

/* Adds a sound to a game, as <sound> does, or a voice to a sound. Only its length is read now. */
gm_status gm_game_define_sound(gm_engine *engine, gm_handle game, const gm_sound_desc *desc);

/* Gives the seconds for which a sound plays: those of its longest voice, if it has several. */
gm_status gm_sound_get_length(gm_engine *engine, gm_handle game, const char *sound, double *seconds);

/* Starts a track. `owner` is a game, page or object. If the track plays to its end, that is sent the message
 * "sound_end" with `sound` and `track`: see gm_listen(). `desc` and `track` may be NULL. */
gm_status gm_sound_play(gm_engine *engine, gm_handle owner, const char *sound, const gm_track_desc *desc,
                        int64_t *track);

/* Holds a track where it is. This and the orders below do nothing to one that has ended. */
gm_status gm_track_pause(gm_engine *engine, gm_handle game, int64_t track);

/* Lets a paused track go on. */
gm_status gm_track_resume(gm_engine *engine, gm_handle game, int64_t track);

/* Ends a track, once it has faded out for `fade` seconds, which may be 0. No message is sent. */
gm_status gm_track_stop(gm_engine *engine, gm_handle game, int64_t track, double fade);

/* Moves a track to a time in its sound. Past the end it ends, or if it loops goes round. */
gm_status gm_track_seek(gm_engine *engine, gm_handle game, int64_t track, double seconds);

/* Takes a track's volume evenly to a value from 0 to 4, in `fade` seconds. That calls off a fading stop. */
gm_status gm_track_set_volume(gm_engine *engine, gm_handle game, int64_t track, double volume, double fade);

/* With 1 a track goes round from now on; with 0 it ends when it next comes to its end. */
gm_status gm_track_set_loop(gm_engine *engine, gm_handle game, int64_t track, int32_t loop);

/* Gives a track another place, as in gm_track_desc. With a `source` of 0 and NaN for both, it has none. */
gm_status gm_track_move(gm_engine *engine, gm_handle game, int64_t track, gm_handle source, double x,
                        double y);

/* Tells what a track is doing. `size` is sizeof *info. */
gm_status gm_track_get_info(gm_engine *engine, gm_handle game, int64_t track, gm_track_info *info,
                            size_t size);

/* Lists the tracks that have not ended, oldest first: the host's, the scripts' and the page's music. */
gm_status gm_track_list(gm_engine *engine, gm_handle game, const int64_t **tracks, int32_t *count);

#ifdef __cplusplus
}
#endif

#endif
