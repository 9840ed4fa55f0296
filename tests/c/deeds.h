/* The things that can happen on a stage. */
#ifndef TESTS_DEEDS_H
#define TESTS_DEEDS_H

#include "stage.h"

/* Does one, picked by the stage's own generator, and gives its name. */
const char *deeds_do_any(Stage *stage);

#endif
