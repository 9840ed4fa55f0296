/* Animations and video, as pictures. */
#ifndef LIBGAME_ANIMATION_H
#define LIBGAME_ANIMATION_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a picture that was read from a GIF, FLI, FLC or video file holds, and how far it has played. Times are
 * seconds. */
typedef struct gm_animation_info {
    int64_t frames;     /* 1 for a still. */
    double length;      /* 0 for a still. */
    double time;        /* From 0 to the length. */
    double frame_start; /* When the frame that it shows began, */
    double frame_end;   /* and when the next is due. */
    int32_t plays;      /* How often it plays before it ends; 0 for ever. At first, what its file asks. */
    int32_t paused;     /* 1 if gm_animation_advance() leaves it as it is. At first, 0. */
    int32_t ended;      /* 1 if it has played to its end, and stays on its last frame. */
    int32_t has_sound;  /* 1 if its file has sound too. */
    const char *damage; /* How its file is cut short or damaged, as far as is known, or "". */
} gm_animation_info;

/* Describes any picture. `size` is sizeof *info. The text lasts as long as the picture. */
gm_status gm_animation_get_info(gm_engine *engine, gm_handle picture, gm_animation_info *info, size_t size);

/* Lets time pass for an animated picture, which never moves by itself. `ended`, which may be NULL, gets 1 if
 * this step brought it to its end.
 *
 * The first step that meets a damaged frame gives an error, though its time passes too. The last good frame
 * stands in for those that are lost. */
gm_status gm_animation_advance(gm_engine *engine, gm_handle picture, double seconds, int32_t *ended);

/* Shows the frame of a time, which is held within the length, and counts the plays from there. At a damaged
 * frame it gives an error, and shows the last good one. */
gm_status gm_animation_seek(gm_engine *engine, gm_handle picture, double seconds);

/* Undoes gm_animation_pause(). One that has ended starts again. */
gm_status gm_animation_play(gm_engine *engine, gm_handle picture);

/* Holds an animated picture where it is. Seeking still moves it. */
gm_status gm_animation_pause(gm_engine *engine, gm_handle picture);

/* Sets how often an animated picture plays before it ends, counting the play that it is in; 0 loops for ever.
 */
gm_status gm_animation_set_plays(gm_engine *engine, gm_handle picture, int32_t plays);

#ifdef __cplusplus
}
#endif

#endif
