/* The project as the engine reads it now, unsaved changes and all. Each is worked out when it is first asked
 * for after a change, so handles last only until then. */
#ifndef EDIT_PROJECT_PREVIEW_H
#define EDIT_PROJECT_PREVIEW_H

#include "tools/edit/project/project.h"

/* A game that runs no scripts, so their faults do not matter. It is the last that would load, or 0. An editor
 * may move or tick what is in it, and then calls preview_spoil() to have it made afresh. */
gm_handle preview_game(Project *project);
void preview_spoil(Project *project);

/* False while faults keep it from showing the latest changes. */
bool preview_is_current(Project *project);

/* It grows whenever that game is made afresh. */
uint64_t preview_revision(Project *project);

/* Between a tag and its page, spot, object or image in that game, in constant time. 0 for none. */
gm_handle preview_handle(Project *project, Node node);
Node preview_node(Project *project, gm_handle handle);

/* One frame of an <image> of any form, or 0. The picture is lent until the next change. */
gm_handle preview_frame(Project *project, Node image, int32_t frame);

typedef struct Problem {
    Location location; /* Its file may be NULL. */
    const char *text;
    bool warning;
} Problem;

/* What `libgame check` would say. */
const Problem *project_problems(Project *project, int32_t *count);

/* A new game to play, which the caller destroys; or 0, and project_error() has the faults. */
gm_handle project_load_game(Project *project);

/* The game's folder with the unsaved files laid over it, for the engine's other gmt_ calls. NULL after an
 * error. */
struct gmt_folder *project_sources(Project *project);

#endif
