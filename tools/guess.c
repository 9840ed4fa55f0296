/* A word is near a name if the two differ in one short stretch, or if one is much of the other. That takes
 * in a dropped, doubled, wrong or swapped letter, and `--full` or `screenshot`. Letter case and leading
 * dashes count for nothing. */
#include "guess.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_SLIP = 2, SHORTEST_PART = 3 };

static bool same_letter(char typed, char wanted) {
    return tolower((unsigned char)typed) == wanted;
}

void guess_offer(Guess *guess, const char *name) {
    size_t dashes = strspn(guess->typed, "-");
    const char *a = guess->typed + dashes, *b = name + strspn(name, "-");
    size_t a_left = guess->length - dashes, b_left = strlen(b), shared = 0;
    for (; a_left && b_left && same_letter(*a, *b); a++, b++) a_left--, b_left--, shared++;
    for (; a_left && b_left && same_letter(a[a_left - 1], b[b_left - 1]); shared++) a_left--, b_left--;

    bool swapped = a_left == 2 && b_left == 2 && same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    if (swapped) shared++;
    bool slip = a_left <= LONGEST_SLIP && b_left <= LONGEST_SLIP && (swapped || shared >= a_left + b_left);
    bool part = (!a_left || !b_left) && shared >= SHORTEST_PART;
    if (!(slip || part) || shared <= guess->shared) return;
    guess->best = name;
    guess->shared = shared;
}

const char *guess_hint(Guess *guess) {
    if (!guess->best) return "";
    (void)snprintf(guess->hint, sizeof guess->hint, "; did you mean \"%s\"?", guess->best);
    return guess->hint;
}
