/* The last things that a player has been told. They are no part of the world, which keeps no past. */
#ifndef MODEL_TIDINGS_H
#define MODEL_TIDINGS_H

#include "model/value.h"

enum { MAX_TIDINGS = 512 };

typedef enum TidingType {
    TIDING_SPEECH,
    TIDING_NARRATION,
    TIDING_REMARK, /* Narration that nothing waits for: a description, or "Nothing happens." */
    TIDING_CHOICE, /* One has opened. It has no phrase. */
    TIDING_QUESTION,
    TIDING_REPLY, /* The option that the player took, or the answer. */
    TIDING_PAGE,
    TIDING_GOT,
    TIDING_LOST,
} TidingType;

static inline bool tiding_is_of_item(TidingType type) {
    return type == TIDING_GOT || type == TIDING_LOST;
}

/* It owns its values. */
typedef struct Tiding {
    TidingType type;
    int64_t tick;
    Value phrase;             /* What was said, or the title of the page or item. */
    Value speaker;            /* The title. */
    int64_t count;            /* Of what was got or lost, */
    int32_t icon, icon_frame; /* and its image, or NONE. */
} Tiding;

/* Zeroed is empty. Each has a serial number, from `first` up to but not including `end`. */
typedef struct Tidings {
    ARRAY(Tiding) ring;
    int64_t first, end;
    int64_t era; /* Goes up when the world is replaced, after which no earlier Ref means anything. */
} Tidings;

/* Copies it. False when memory runs out. */
bool tidings_add(Tidings *tidings, Tiding tiding);

/* NULL for one that is forgotten, or yet to come. */
const Tiding *tidings_at(const Tidings *tidings, int64_t serial);

/* Frees all, and begins the next era. */
void tidings_forget(Tidings *tidings);

#endif
