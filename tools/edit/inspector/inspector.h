/* The inspector and its parts, which panes can embed. Each adds its widgets to a column, hears their events,
 * and changes the project by itself. Each `open` gives NULL after a failure, and each `close` takes NULL. */
#ifndef EDIT_INSPECTOR_INSPECTOR_H
#define EDIT_INSPECTOR_INSPECTOR_H

#include "tools/edit/editor.h"
#include "tools/edit/knowledge/knowledge.h"

/* It shows the selection. The application opens it in its right-hand column, and refreshes it. */
extern const Pane inspector_pane;

/* A row for each of `attributes`, which has spaces between; with NULL, for all, under headings. The widget of
 * an attribute is named NAME_ATTRIBUTE, as in "character_speed". */
typedef struct Form Form;
Form *form_open(Editor *editor, gm_handle column, const char *name, const char *attributes);
void form_close(Form *form);

/* Shows those tags, as they are now. Call it from a pane's `refresh`. */
void form_show(Form *form, const Node *nodes, int32_t count);

/* The <param>s of an object, a page, an image or the game, with those that it inherits. Its widgets are
 * NAME_new (a field for a name), NAME_add, and for each NAME_value_PARAM and NAME_remove_PARAM. */
typedef struct ParamTable ParamTable;
ParamTable *param_table_open(Editor *editor, gm_handle column, const char *name);
void param_table_close(ParamTable *table);
void param_table_show(ParamTable *table, const Node *nodes, int32_t count);

/* Dialogs. Asks for a new name, and updates every use. */
void editor_rename(Editor *editor, Subject subject);

/* Lists the uses, and jumps to the one that is chosen. */
void editor_find_uses(Editor *editor, Subject subject);

/* Deletes tags as one step of undo; but if something else uses them, shows what and asks first. */
void editor_delete(Editor *editor, const Node *nodes, int32_t count);

#endif
