/* UTF-8 text. Nothing here depends on the host's locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/* Steps over one character and gives its code: 0 at the end (without stepping), -1 for a bad byte. */
int32_t text_next(const char **cursor);

bool text_is_utf8(const char *text);

/* Letters of any script, digits and `_`, and at least one of them. */
bool text_is_name(const char *text);
bool text_check_name(const char *text, Error *error);

bool text_is_name_character(int32_t code);

/* A space of any width, or a tab. */
bool text_is_blank(int32_t code);

/* How many characters there are. */
int32_t text_length(const char *text);

/* Lowers the capitals of the Latin, Greek and Cyrillic alphabets, in place. */
void text_make_lower(char *text);

/* Compares, taking A to Z as a to z. */
bool text_same_folded(const char *a, const char *b);

/* Turns control characters and bad bytes into `?`, so that quoted input cannot drive a terminal. */
void text_make_printable(char *text);
bool text_is_printable(const char *text);

/* A copy to free(), or NULL when memory runs out. */
char *text_copy(const char *text);

/* Finds what a misspelt name meant: start from `{.wanted = name}` and offer each candidate. */
typedef struct NearName {
    const char *wanted, *best;
    int32_t distance;
    char hint[160];
} NearName;

void near_name_offer(NearName *near, const char *candidate);

/* `; did you mean "best"?`, or "" if nothing came near. It lives in `near`. */
const char *near_name_hint(NearName *near);

#endif
