/* A dialog that lists uses, and goes to the one that is chosen. */
#ifndef EDIT_INSPECTOR_USE_LIST_H
#define EDIT_INSPECTOR_USE_LIST_H

#include "tools/edit/inspector/row.h"

/* It takes the uses over. With tags to delete, it has a button that does that. */
void use_list_open(Editor *editor, const char *title, const char *note, Uses *uses, const Nodes *doomed);

/* Such as "door", or "the message alarm". */
void subject_describe(Subject subject, Buffer *text);

#endif
