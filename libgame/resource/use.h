/* What a library knows of how its images and sounds are used. */
#ifndef RESOURCE_USE_H
#define RESOURCE_USE_H

#include <stddef.h>

#include "model/budget.h"

/* An image or a sound. */
typedef struct Resource {
    Shelf shelf;
    int32_t index;
} Resource;

/* Reasons to keep one, weakest first. What an image is made from has at least the claims that it has. */
enum {
    CLAIM_TOUCHED = 1, /* Only during a review. */
    CLAIM_NEAR = 2,    /* The present page may need it, or one that it leads to. */
    CLAIM_ASKED = 4,   /* A host or a script has named its page. */
    CLAIM_COMING = 8,  /* The next painting may need it. */
    CLAIM_IN_USE = 16, /* A view points to it, or it is playing. */
};

typedef struct Use {
    bool touched; /* Since the last review. Setting this is all that a painting does. */
    uint8_t claims;
    bool fetching; /* The thread has been told to read it. */
    bool spent;    /* All that could go has gone, and it has not been used since. */
    int32_t loads;
    int64_t idle;           /* In nanoseconds, at the last review. */
    int64_t bytes, largest; /* Then, and ever. */
} Use;

typedef struct Ledger {
    bool grown;    /* Something has been loaded since the last review. */
    bool sounding; /* A sound has been asked for since then, or was playing. */
    int64_t bytes[SHELVES], peak[SHELVES];
    int64_t loads, preloads, releases;
} Ledger;

#endif
