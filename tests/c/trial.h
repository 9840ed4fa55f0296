/* One call with one argument spoilt. The call passes each argument through a function here, which gives it
 * back as it is unless it is the victim. So a call is written once, and tried with every flaw in every place.
 */
#ifndef TESTS_TRIAL_H
#define TESTS_TRIAL_H

#include "fixture.h"

typedef enum Flaw {
    FLAW_NONE,
    FLAW_NO_ENGINE,
    FLAW_NULL,
    FLAW_NEGATIVE_COUNT,
    FLAW_ZERO_HANDLE,
    FLAW_STALE_HANDLE,
    FLAW_FOREIGN_HANDLE,
    FLAW_WRONG_KIND,
    FLAW_WRONG_GAME,
    FLAW_MADE_UP_HANDLE,
    FLAW_UNSET_SIZE,
    FLAW_UNKNOWN_MEMBER, /* From a later header, with a new member in use. */
    FLAW_LONGER_DESC,    /* From a later header, with the new members zero. */
    FLAW_SHORTER_DESC,   /* From an earlier header, with junk past its end. */
    FLAW_DEFAULT_TAIL,   /* What that should mean: the members past its end at their defaults. */
} Flaw;

/* Or'ed into a set of kinds. */
#define KIND(name) (1U << GM_HANDLE_##name)
enum { OPTIONAL = 1U << HANDLE_KINDS, SAME_GAME = OPTIONAL << 1 };

typedef struct Trial {
    Fixture fixture;
    const Fixture *foreign;
    Flaw flaw;
    int32_t victim; /* Counts down through every way to give the call this flaw. Below 0, one was used. */
    size_t desc[sizeof(Descs) / sizeof(size_t)];
} Trial;

gm_engine *trial_engine(Trial *trial);

/* Gives a live handle of `kind`. `allowed` is all that the argument may be. */
gm_handle trial_handle(Trial *trial, int32_t kind, uint32_t allowed);

/* The same for a server of the small game, which is started only for the calls that need one. */
gm_handle trial_server(Trial *trial);

/* The same for a client, which has not connected. */
gm_handle trial_client(Trial *trial);

/* True if a pointer that is required should be NULL. */
bool trial_drops_pointer(Trial *trial);

int32_t trial_count(Trial *trial, int32_t count);
size_t trial_size(Trial *trial, size_t size);

/* `good` is a member of the fixture's. */
const void *trial_desc(Trial *trial, const void *good);

#endif
