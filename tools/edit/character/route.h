/* A character's patrol, as points to drag. In the project it is a list of names, most often of spots. */
#ifndef EDIT_CHARACTER_ROUTE_H
#define EDIT_CHARACTER_ROUTE_H

#include "tools/edit/character/cast.h"
#include "tools/edit/knowledge/knowledge.h"

typedef struct Stop {
    const char *name;
    StagePoint at;
    bool shown; /* False if it is not on the page. */
} Stop;

/* Zeroed is empty. The outline has a point for each stop that is shown, until the author changes it. */
typedef struct Route {
    ARRAY(Stop) stops;
    Arena names;
    Outline outline;
} Route;

void route_read(Route *route, Editor *editor, Node character);
void route_free(Route *route);

/* Moves, adds and takes away spots, so that the patrol is as the outline. A spot that something else uses is
 * not deleted. It is to be called within a step of undo. */
void route_write(const Route *route, Project *project, Node character);

#endif
