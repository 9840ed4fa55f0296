/* A dialog that lists uses, and goes to the one that is chosen. */
#ifndef EDIT_INSPECTOR_USE_LIST_H
#define EDIT_INSPECTOR_USE_LIST_H

#include "tools/edit/inspector/row.h"

/* What can be done beside going to a use. Zeroed is nothing. */
typedef struct Offer {
    const Nodes *doomed;         /* These can be deleted all the same. */
    const char *old_name, *name; /* A use of the first can be given the second. */
} Offer;

/* It takes the uses over. */
void use_list_open(Editor *editor, const char *title, const char *note, Uses *uses, Offer offer);

/* Such as "door", or "the message alarm". */
void subject_describe(Subject subject, Buffer *text);

#endif
