/* What authors are told of attributes. The schema and the table of fields say which there are: one with no
 * note here is still shown, with its field's type, under "More". */
#ifndef API_TOOLS_ATTRIBUTE_NOTES_H
#define API_TOOLS_ATTRIBUTE_NOTES_H

#include <libgame-tools/language.h>

typedef struct AttributeNote {
    const char *tags; /* With spaces between. NULL is for the game, pages, spots and objects. */
    const char *name, *title, *group;
    gmt_sort sort; /* GMT_VALUE leaves it, and all after `help`, to the field. */
    const char *help, *usual, *choices;
    double least, most;
} AttributeNote;

/* The first that fits, or NULL. They lie in one array, in the order in which they are shown. */
const AttributeNote *attribute_note(const char *tag, bool is_entity, const char *name);

/* Where a group stands among the others. */
int32_t attribute_group_rank(const char *group);

#endif
