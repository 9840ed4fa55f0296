/* Comparing the tags of languages, in which pt-br is pt_BR. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <stdbool.h>
#include <string.h>

static inline int language_fold(char letter) {
    return letter == '_' ? '-' : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Whether `language` is the first so many bytes of `code`. */
static inline bool language_is(const char *language, const char *code, size_t length) {
    if (strlen(language) != length) return false;
    while (length && language_fold(language[length - 1]) == language_fold(code[length - 1])) length--;
    return !length;
}

#endif
