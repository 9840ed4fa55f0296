/* The half of the animation editor in which an object's path is drawn on its page. */
#ifndef EDIT_ANIMATION_PATHS_H
#define EDIT_ANIMATION_PATHS_H

#include "tools/edit/editor.h"

typedef struct Paths Paths;

/* Each is as a Pane's. */
Paths *paths_open(Editor *editor, gm_handle column);
void paths_close(Paths *paths);
void paths_refresh(Paths *paths);
double paths_advance(Paths *paths, double seconds);
bool paths_command(Paths *paths, const char *name);

#endif
