/* What a player hears of a game: the videos on the page in play and on its close-up. It keeps a voice in step
 * with each. It goes by their times alone, so it need not be told of a seek, a restore or a replay. */
#ifndef VIEW_HEARING_H
#define VIEW_HEARING_H

#include "model/session.h"
#include "resource/library.h"
#include "sound/mixer.h"

enum { MAX_HEARD_VIDEOS = 32 };

/* A video at a time. Those that are alike are heard as one. */
typedef struct Cue {
    int32_t image; /* The one that has the file. */
    int64_t time;
    bool running, loops;
    Voice *voice; /* NULL if its file would not open. */
} Cue;

typedef struct Cues {
    Cue items[MAX_HEARD_VIDEOS];
    int32_t count;
} Cues;

/* Zeroed is empty. */
typedef struct Hearing {
    const GameDef *game;   /* Only compared: it may have been freed. */
    int32_t silent_images; /* How many of the first are known to have no sound. */
    Sight sight;
    Cues found, playing;
    int64_t found_tick, playing_tick;
} Hearing;

/* Finds what there is to hear now. False when memory runs out. */
bool hearing_listen(Hearing *hearing, const Session *session, Mixer *mixer);

/* Whether any of that is running. */
bool hearing_is_busy(const Hearing *hearing);

/* Brings the voices into step with it. `late` is the microseconds since the game's last tick. */
void hearing_play(Hearing *hearing, Library *library, Mixer *mixer, int64_t late, float gain);

/* It is empty afterwards. */
void hearing_free(Hearing *hearing, Mixer *mixer);

#endif
