/* The tracks that a player hears, each with a voice. A voice is started where the world says, and then runs
 * on the card's own clock, so that music goes on evenly through a slow frame. */
#ifndef VIEW_SOUNDSCAPE_H
#define VIEW_SOUNDSCAPE_H

#include "model/session.h"
#include "resource/library.h"
#include "sound/mixer.h"

enum { MAX_HEARD_TRACKS = 64 };

/* How the player has chosen to hear games. */
typedef struct Taste {
    float levels[SOUND_GROUPS];
    const char *language;
    bool waits; /* For sounds to open, so that the samples never depend on timing. */
} Taste;

/* Zeroed is empty. */
typedef struct Soundscape {
    HeardTracks heard;
    Viewpoint viewpoint;
    ARRAY(struct Sounding) soundings;
    int64_t newest;        /* Of the ids that have been heard. */
    ARRAY(int32_t) warned; /* The sounds that would not open. */
} Soundscape;

/* Finds what there is to hear now. Each of these two is false when memory runs out. */
bool soundscape_listen(Soundscape *scape, const Session *session);

/* Brings the voices into step with that. */
bool soundscape_play(Soundscape *scape, Library *library, Mixer *mixer, const Taste *taste);

/* Whether some sound has yet to open, so that it should soon be played again. */
bool soundscape_is_opening(const Soundscape *scape);

/* It is empty afterwards. Call it before the game's definitions go. */
void soundscape_free(Soundscape *scape, Mixer *mixer);

#endif
