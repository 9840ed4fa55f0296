/* What the module libgame-names offers: Unicode's own rules (UTS 39) on names that deceive. */
#ifndef NET_SERVER_LIKENESS_H
#define NET_SERVER_LIKENESS_H

#include <stdint.h>

#include "base/module.h"

enum { LIKENESS_BYTES = 1024 };

typedef struct Judge Judge;

/* Each that writes is false if the text is not UTF-8, or the result does not fit. */
typedef struct NamesModule {
    ModuleHead head;
    Judge *(*open)(void);
    void (*close)(Judge *judge);
    /* Writes the one form (NFC) of all that are the same text. */
    bool (*compose)(const char *text, char out[LIKENESS_BYTES]);
    /* Whether its characters are in common use and can be seen, and its scripts belong together. */
    bool (*is_plain)(const Judge *judge, const char *text);
    /* Writes what it shares, in any letter case, with all that look like it as it stands; or with
     * `as_small`, as it would look in small letters. */
    bool (*likeness)(const Judge *judge, const char *text, bool as_small, char out[LIKENESS_BYTES]);
} NamesModule;

#endif
