/* Pictures that show a reel. They never move by themselves: whoever has the time gives it. */
#ifndef PICTURE_REELS_ANIMATED_H
#define PICTURE_REELS_ANIMATED_H

#include "picture/picture.h"
#include "picture/reels/reel.h"

/* For a host that plays one. Only the API reads it. */
typedef struct Playback {
    int64_t time;
    double spare;   /* What its steps have had beyond whole microseconds. */
    int32_t plays;  /* How often it is to be played; 0 for ever. */
    int32_t played; /* How often it has been, if that is limited. */
    bool paused;
    bool told; /* Of damage. */
} Playback;

/* Reads any picture, animation or video. One that moves shows its first frame. */
Picture *picture_open(Stream *stream, int32_t key, Error *error);

/* Of a file, with no pixels decoded. A still has one frame and no length. */
bool picture_measure(Stream *stream, ReelInfo *info, Error *error);

/* NULL for a picture that is not animated. The rest take only those that are. */
const Reel *animated_reel(const Picture *picture);
Stream *animated_stream(const Picture *picture);
Playback *animated_playback(Picture *picture);

/* Shows the frame of that time, held within the length, and tells of the part that has changed. After a
 * failure it shows the last good frame. */
bool animated_show(Picture *picture, int64_t time, Error *error);

/* Another of the same reel, with a time of its own. With a key other than NO_KEY, that is its key. */
Picture *animated_clone(const Picture *picture, int32_t key, Error *error);

#endif
