/* A project's characters, and the prototypes of characters. */
#ifndef EDIT_CHARACTER_CAST_H
#define EDIT_CHARACTER_CAST_H

#include "tools/edit/stage/stage.h"

bool cast_is_member(const Project *project, Node node);

/* The characters come first. */
void cast_list(const Project *project, Nodes *cast);

/* Each is 0 if there is none. */
Node cast_player(Project *project);
Node cast_image(const Project *project, Node member);
Node cast_prototype(const Project *project, Node member);

/* Where somebody can stand, near the middle of a page. */
StagePoint cast_free_place(Editor *editor, Node page, double radius);

/* Where an object or a spot of the preview is. False if it is not there. */
bool cast_locate(Editor *editor, gm_handle object, StagePoint *at);

/* These are steps of undo, and tell the author of a failure. A game's first character becomes its player. */
Node cast_add(Editor *editor, Node page, const char *title, Node prototype);
bool cast_make_player(Editor *editor, Node character);

#endif
