/* A game as one player meets it: commands go in, and what can be perceived comes out. The view knows a game
 * in no other way, so it cannot tell where the world runs. */
#ifndef MODEL_SESSION_H
#define MODEL_SESSION_H

#include "model/aspect.h"
#include "model/command.h"
#include "model/framing.h"
#include "model/sight.h"
#include "model/tidings.h"
#include "model/unit.h"

#define NEVER INT64_MAX

/* How far an animation has come in so many ticks. Rounded up, since a frame that begins on a tick must show
 * then, however its file rounds. */
static inline int64_t microseconds_of_ticks(int64_t ticks) {
    return (ticks * (1000000 / 20) + TICKS_A_SECOND / 20 - 1) / (TICKS_A_SECOND / 20);
}

/* The fewest ticks in which so many microseconds pass, and at least one. */
static inline int64_t ticks_to_cover(int64_t microseconds) {
    return max64(microseconds - 1, 0) * TICKS_A_SECOND / 1000000 + 1;
}

static inline int64_t microseconds_of_seconds(Number seconds) {
    return seconds * (1000000 / NUMBER_ONE);
}

/* Where the player is. */
typedef struct Viewpoint {
    Ref player;        /* Nothing, if there is none. */
    Ref page;          /* Nothing, if the game has no pages. */
    int32_t page_def;  /* The page's definition, or NONE. */
    Point focus;       /* Where the player stands, or last stood. */
    uint64_t revision; /* Changes when the page's figures do, except by playing their actions. */
    int64_t tick;

    Framing camera;
    Transition transition;
    bool in_cutscene;
    bool rushing; /* Through one that is being skipped: there is nothing to show or sound. */

    Ref closeup;               /* A page that is open over that one, or nothing. */
    int32_t closeup_def;       /* As above, */
    uint64_t closeup_revision; /* for that page. */
    int32_t options;           /* How many the open choice has, or 0. */
    bool asked, hears_speech;  /* Whether a question waits for its answer, and a line can be skipped. */
    bool may_act;              /* Not during a choice, a question or a cut-scene, or after the end. */
    bool ended;
} Viewpoint;

typedef ARRAY(Ref) Refs;
typedef struct Session Session;
struct Shown;

typedef struct SessionKind {
    bool (*submit)(Session *session, const Command *command, Error *error);
    Viewpoint (*viewpoint)(const Session *session);
    /* Brings a sight up to date with the figures whose frames touch an area of a page. False when memory
     * runs out. */
    bool (*perceive)(const Session *session, int32_t page_def, Rect area, Sight *sight);
    /* Where an object or a spot is, or the middle of a page. False for what is on no page. */
    bool (*locate)(const Session *session, Ref ref, Bearing *bearing);
    /* Whether anything would handle the act `key` for a key of that name. */
    bool (*wants_key)(const Session *session, const char *key);
    /* A property, or if there is none of that name a parameter; none for what has gone. The value is owned.
     */
    Value (*read)(const Session *session, Ref ref, const char *name);
    /* What something holds, oldest first. False when memory runs out. */
    bool (*contents)(const Session *session, Ref holder, Refs *contents);
    /* Lists the tracks within earshot. False when memory runs out. */
    bool (*listen)(const Session *session, HeardTracks *tracks);

    Aspect (*aspect)(const Session *session, Ref ref);
    Offers (*offers)(const Session *session, Ref ref);
    /* Adds the objects in a part of a page that have an area, no image, and something to offer. False when
     * memory runs out. */
    bool (*areas)(const Session *session, int32_t page_def, Rect area, Refs *refs);
    /* What is being said, oldest first; and how many lines that is. */
    int32_t (*spoken)(const Session *session, Spoken lines[MAX_SPOKEN]);
    /* The open choice, as a list of phrases, or the open question; otherwise none. The value is owned. */
    Value (*prompt)(const Session *session, bool choice);

    /* The game's own interfaces that are showing, from the back to the front; and how many that is. There
     * must be room for MAX_INTERFACES. */
    int32_t (*interfaces)(const Session *session, int32_t *showing);
    /* Brings what one shows up to date, unless it is. False when memory runs out. */
    bool (*interface)(const Session *session, int32_t index, struct Shown *shown);

    /* What the player could lay a hand on, of those with one of these OFFER_ bits; or nothing. */
    Ref (*faced)(const Session *session, uint32_t offers);
    /* The player and all that has a side, on a page. False when memory runs out. */
    bool (*units)(const Session *session, int32_t page_def, Units *units);
} SessionKind;

struct Session {
    const SessionKind *kind;
    const GameDef *game;
    Tidings tidings;
};

#endif
