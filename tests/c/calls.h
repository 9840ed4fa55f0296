/* A good call of every public function that takes an engine and gives a status. */
#ifndef TESTS_CALLS_H
#define TESTS_CALLS_H

#include "trial.h"

typedef struct Call {
    const char *name;
    gm_status (*make)(Trial *trial);
} Call;

/* The last has no name. */
extern const Call calls[];

#endif
