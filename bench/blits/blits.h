/* One kind of blit at one size, and the libraries that race to do it. */
#ifndef BLITS_H
#define BLITS_H

#include "picture/looks/look.h"

enum { KEY = 0xff00ff, TINT = 0xe0a040, OPACITY = 160, INK = 0x3060c0 };

/* The source of prepared work is cut into sprites of this size, which divides the target's. */
enum { PIECE_WIDTH = 64, PIECE_HEIGHT = 48 };

typedef enum Art { SOLID, SOFT, KEYED, PALETTED, COVERAGE, CUT_OUT } Art;

typedef struct Work {
    const char *name;
    Art art;
    BlendMode blend;
    bool prepared, tinted, faded, smooth;
    double scale, degrees;
} Work;

/* What all sides read, and where all draw. Rows have no gaps between them. */
typedef struct Job {
    const Work *work;
    Canvas canvas;
    Size size; /* The source's. */
    uint32_t *straight, *premultiplied;
    uint8_t *bytes; /* Indices, or a mask. */
    uint32_t palette[256];
} Job;

typedef struct Side {
    const char *name;
    void *(*open)(const Job *job); /* NULL if the library has no such blit. */
    void (*draw)(const Job *job, void *state);
    void (*close)(const Job *job, void *state);
} Side;

extern const Side side_libgame, side_pixman, side_sdl;

/* Ends the program if it is given NULL. */
void *must(void *made);

static inline bool is_transformed(const Work *work) {
    return work->scale != 1 || work->degrees != 0;
}

static inline int32_t piece_count(const Job *job) {
    return job->work->prepared ? job->size.w / PIECE_WIDTH * (job->size.h / PIECE_HEIGHT) : 1;
}

static inline Rect piece_at(const Job *job, int32_t index) {
    if (!job->work->prepared) return rect_of_size(job->size);
    int32_t across = job->size.w / PIECE_WIDTH;
    return (Rect){index % across * PIECE_WIDTH, index / across * PIECE_HEIGHT, PIECE_WIDTH, PIECE_HEIGHT};
}

#endif
