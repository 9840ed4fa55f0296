/* How an object looks, in a form that stays the same while it walks and while its pictures play. */
#ifndef NET_WIRE_FORMS_GUISE_H
#define NET_WIRE_FORMS_GUISE_H

#include "net/wire/forms/update.h"

enum {
    GUISE_GAIT = 1,   /* It shows `walk` or `stand`, as its way has it. */
    GUISE_ACTION = 2, /* It shows `action`. With neither, it shows `frame`. */
    GUISE_ONCE = 4,
    GUISE_DETAILED = 8,
    GUISE_BUTTON = 16,
    GUISE_UNDER = 32,
    GUISE_OVER = 64,
    GUISE_PLAYBACK = 128, /* Its image has a length. */
    GUISE_RUNNING = 256,
    GUISE_LOOPS = 512,
    GUISE_ENDS = 1024,
    GUISE_STROKES = 2048,
    ALL_GUISES = 4095
};

/* One that has been read owns its strokes. */
typedef struct Guise {
    int32_t image;
    uint32_t flags;
    int32_t action, frame;
    int64_t start; /* The tick at which its action began; for a gait, at which it last began to stand. */
    Detail detail; /* With no perspective counted in. Its time is that at the tick `cued_at`. */
    int64_t cued_at;
    int32_t hover, pressed;
} Guise;

static inline Guise guise_none(void) {
    return (Guise){.image = NONE, .detail = detail_plain(), .hover = NONE, .pressed = NONE};
}

/* Writing leaves out the strokes, which come last, since they are each player's own. */
void guise_put(Buffer *out, const Guise *guise);
Guise guise_get(Intake *in, const GameDef *game);

#endif
