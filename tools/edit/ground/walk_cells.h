/* A page's walk cells in the project: rows of text, a picture, or none yet. Values are indices of grounds. */
#ifndef EDIT_GROUND_WALK_CELLS_H
#define EDIT_GROUND_WALK_CELLS_H

#include <libgame-tools/ground.h>

#include "tools/edit/ground/painter.h"

/* False past the last. */
bool ground_get(Editor *editor, int32_t index, gmt_ground_info *ground);

/* As the engine reads them. False if the page is not in the preview. */
bool walk_read(Editor *editor, Node page, Cells *cells, int32_t *side);

/* Each is one step of undo, and tells the author of a failure. The first keeps the form that the page has. */
bool walk_write(Editor *editor, Node page, const Cells *cells);
bool walk_set_side(Editor *editor, Node page, int32_t side);

/* With a symbol and a colour that no other has. */
Node ground_add(Editor *editor, const char *wish);

/* Its tag, which for a built-in one is added if need be. */
Node ground_node(Editor *editor, int32_t index);

#endif
