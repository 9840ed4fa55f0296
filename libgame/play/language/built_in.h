/* The words of the engine's own interface, and the Chinese for all that the engine says. A game's translation
 * comes before these. */
#ifndef PLAY_LANGUAGE_BUILT_IN_H
#define PLAY_LANGUAGE_BUILT_IN_H

#include "play/language/po.h"

/* NULL if the engine does not say that, or does not speak that language. */
const char *built_in_find(const char *language, const char *text);

void built_in_add_to(Template *template);

#endif
