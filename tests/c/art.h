/* Seeded pictures of every form. They are noise, so that a pixel out of place always shows. */
#ifndef TESTS_ART_H
#define TESTS_ART_H

#include "pixels.h"
#include "random.h"

/* The colour of the holes in ART_KEYED. */
enum { ART_KEY = 0xff00ff };

typedef enum Finish {
    ART_SOLID,
    ART_SOFT,   /* Any alpha in any pixel. */
    ART_PATCHY, /* Clear, solid and soft patches, which a sprite turns into runs of each kind. */
    ART_KEYED,  /* Solid, with patches of ART_KEY. */
    ART_MASK,   /* Black and white, in patches and in speckles. */
} Finish;

typedef struct Art {
    gm_handle picture;
    Pixels pixels; /* What the picture should hold. */
} Art;

Art art_create(gm_engine *engine, Random *random, Finish finish, bool paletted, int32_t width,
               int32_t height);

#endif
