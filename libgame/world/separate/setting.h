/* The property `separate`: "all", "none", or the values that are, with spaces between. */
#ifndef WORLD_SEPARATE_SETTING_H
#define WORLD_SEPARATE_SETTING_H

#include "world/kind.h"

/* Whether the text has that word. */
bool setting_has(const char *setting, const char *word);

/* Whether it names values, and so is none of "all", "none" and "". */
bool setting_varies(const char *setting);

/* Whether it makes that parameter separate. */
bool setting_has_param(const char *setting, const char *name);

/* Refuses a word that means nothing for that kind, with those parameters. */
bool setting_check(const char *setting, const Kind *kind, const Params *params, Error *error);

#endif
