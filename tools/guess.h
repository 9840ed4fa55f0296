/* Finds what a misspelt command or option meant: start from `{.typed, .length}` and offer each name. */
#ifndef TOOLS_GUESS_H
#define TOOLS_GUESS_H

#include <stddef.h>

typedef struct Guess {
    const char *typed;
    size_t length;
    const char *best;
    size_t shared;
    char hint[64];
} Guess;

void guess_offer(Guess *guess, const char *name);

/* `; did you mean "best"?`, or "" if nothing came near. It lives in `guess`. */
const char *guess_hint(Guess *guess);

#endif
