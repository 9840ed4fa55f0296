/* Sounds in play, as a player hears them. One playing of a sound is a track. */
#ifndef MODEL_SOUNDS_H
#define MODEL_SOUNDS_H

#include "base/array.h"
#include "base/geometry.h"

typedef enum SoundGroup { GROUP_EFFECTS, GROUP_MUSIC, GROUP_VOICE, SOUND_GROUPS } SoundGroup;

enum { MAX_VOLUME = 4, MAX_SOUND_SECONDS = 86400, MAX_TRACKS = 4096 };

static inline const char *sound_group_name(int32_t group) {
    return group == GROUP_MUSIC ? "music" : group == GROUP_VOICE ? "voice" : "effects";
}

typedef struct HeardTrack {
    int64_t id;
    int32_t sound;
    SoundGroup group;
    int64_t time; /* In microseconds, at the viewpoint's tick. */
    bool running, loops;
    int64_t cue, age; /* The time that it began or last went on from, and the ticks since. */

    Number gain;                 /* Its sound's own volume and its group's. */
    Number volume, final_volume; /* Now, and once its fade is over, */
    int64_t fade_ticks;          /* which is in so many ticks. */

    bool placed, on_closeup;
    Vec at;
    Number reach; /* Or 0 for the usual. */
} HeardTrack;

typedef ARRAY(HeardTrack) HeardTracks;

#endif
