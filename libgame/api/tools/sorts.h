/* The engine's types, as the sorts that editors know. */
#ifndef API_TOOLS_SORTS_H
#define API_TOOLS_SORTS_H

#include <libgame-tools/language.h>

#include "script/program.h"
#include "world/fields.h"

gmt_sort sort_of_field(const Field *field);
void choices_of_field(const Field *field, char *choices, size_t room);
gmt_sort sort_of_purpose(Purpose purpose);

/* The engine's own words, with none of a host's. */
Vocabulary engine_vocabulary(void);

#endif
