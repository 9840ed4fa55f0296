/* A game as one player meets it: commands go in, and what can be perceived comes out. The view knows a game
 * in no other way, so it cannot tell where the world runs. */
#ifndef MODEL_SESSION_H
#define MODEL_SESSION_H

#include "model/command.h"

#define NEVER INT64_MAX

/* Where the player is. */
typedef struct Viewpoint {
    Ref player;        /* Nothing, if there is none. */
    Ref page;          /* Nothing, if the game has no pages. */
    int32_t page_def;  /* The page's definition, or NONE. */
    Point focus;       /* What the camera centres on. */
    uint64_t revision; /* Changes when the page's figures do, except by playing their actions. */
    int64_t tick;
} Viewpoint;

/* An object as it is seen. */
typedef struct Figure {
    Ref object;
    uint32_t order; /* Breaks ties of depth. */
    int32_t image, frame;
    Point at; /* Its anchor. */
} Figure;

typedef struct Sight {
    ARRAY(Figure) figures; /* In no order. */
    int64_t next_change;   /* The first tick at which one shows another frame, or NEVER. */
} Sight;

typedef struct Session Session;

typedef struct SessionKind {
    bool (*submit)(Session *session, const Command *command, Error *error);
    Viewpoint (*viewpoint)(const Session *session);
    /* Lists the figures whose frames touch an area of a page. False when memory runs out. */
    bool (*perceive)(const Session *session, int32_t page_def, Rect area, Sight *sight);
} SessionKind;

struct Session {
    const SessionKind *kind;
    const GameDef *game;
};

#endif
