/* Which objects one client knows, and how well. It knows those that are *seen* on a page before its player,
 * and those that are *mentioned*: carried, speaking, or shown by an interface. On a crowded page only the
 * nearest are seen, and when there is more news than its allowance covers, the nearest go first. */
#ifndef NET_WIRE_SENDING_INTEREST_H
#define NET_WIRE_SENDING_INTEREST_H

#include "net/wire/sending/broadcast.h"

/* Players are counted apart, so that no crowd hides the game itself. */
typedef enum Sort { SORT_THINGS, SORT_PLAYERS, SORTS } Sort;

/* A page before the player. */
typedef struct Watch {
    Scene *scene; /* NULL if this is not in use. */
    Point focus;
    uint64_t read; /* Of the scene's news. */
    bool fresh;
    int32_t counts[SORTS];
    uint32_t reach[SORTS]; /* From the focus, where not all are seen; else UINT32_MAX. */
    int64_t looked;        /* The tick of the last update. */
} Watch;

/* Its place among them is its handle. */
typedef struct Known {
    Ref ref;        /* Nothing, if the handle is free. */
    Record *record; /* NULL unless it is seen, */
    Watch *watch;   /* and there. */
    uint64_t label; /* What the client has. Each is 0 before it has been told. */
    uint32_t look_version, way_version;
    uint64_t strokes;
    uint32_t mentioned, chosen; /* The last update, and survey, that did so. */
    uint16_t waited;            /* For so many updates, if it is queued. */
    uint8_t sort;
    bool queued;
} Known;

typedef struct Interest {
    Broadcast *broadcast;
    const Session *session;
    Ref player;
    Watch watches[PAGE_ROLES];
    ARRAY(Known) known;
    SlotMap handles;
    ARRAY(int32_t) free_handles, queue, mentions, old_mentions;
    uint32_t update, survey;
    uint64_t outlook; /* What bears on all labels. */
    int64_t allowance[SORTS], tick;
    bool failed; /* Memory has run out. */
} Interest;

/* An update calls these in this order. They write to the broadcast's body. */
void interest_begin(Interest *interest, const Viewpoint *now);
void interest_mention(Interest *interest, Ref ref);
void interest_mention_all(Interest *interest, Value value);

/* Tells whether the label of something carried was written. */
bool interest_finish(Interest *interest);

/* NULL if that page is not watched. */
Scene *interest_scene(const Interest *interest, Ref page);
void interest_free(Interest *interest);

#endif
