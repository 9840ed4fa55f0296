/* Words for a player, kept so that they can be put into any language when they are shown. The world only ever
 * acts on the plain text, so it runs alike in all.
 *
 * A phrase is a list: the plain text, the text as written with its {expressions}, the context for a
 * translator, and then each expression as written and as worked out. Plain text alone is a phrase too. */
#ifndef MODEL_PHRASE_H
#define MODEL_PHRASE_H

#include <string.h>

#include "base/table.h"
#include "model/value.h"

enum { PHRASE_PLAIN, PHRASE_WRITTEN, PHRASE_CONTEXT, PHRASE_PARTS };

static inline const char *phrase_plain(Value phrase) {
    return value_as_text(phrase.type == VALUE_LIST ? value_item(phrase, PHRASE_PLAIN) : phrase);
}

/* Which of the phrase's expressions is written at the start of `text`; NONE if none is. */
static inline int32_t phrase_part_at(Value phrase, const char *text) {
    for (int32_t i = PHRASE_PARTS; *text == '{' && i < value_count(phrase); i += 2) {
        const char *written = value_as_text(value_item(phrase, i));
        if (*written && strncmp(text, written, strlen(written)) == 0) return i;
    }
    return NONE;
}

#endif
