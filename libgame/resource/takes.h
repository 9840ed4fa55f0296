/* The pool of decoders. All that show the same frame of an animation share one; the rest get their own. */
#ifndef RESOURCE_TAKES_H
#define RESOURCE_TAKES_H

#include "resource/lease.h"

/* An animation at some time. */
typedef struct Take {
    Picture *picture;
    int32_t image;
    int64_t start, end; /* Of the time for which it is right. */
    Ref driver;         /* The object that last moved it on; nothing stands for scenery. */
    uint64_t painting;  /* The last that used it. */
    int32_t holders;
} Take;

/* Holds a take of an image that is itself a reel, at a time within its length. Damage is only warned of: then
 * it shows the last good frame, or if there is none, nothing. */
const Take *takes_hold(Lease *lease, int32_t image, int64_t time, Ref driver, Error *error);

/* Closes the longest unused of those that nobody holds, until few are left. */
void takes_trim(Library *library);

/* Closes all of an image that nobody holds. */
void takes_drop(Library *library, int32_t image);
void takes_free(Library *library);

#endif
