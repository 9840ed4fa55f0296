/* What the files of the table share. Lengths are in pixels, unless they are headings'. */
#ifndef EDIT_ITEM_TABLE_STATE_H
#define EDIT_ITEM_TABLE_STATE_H

#include "base/geometry.h"
#include "tools/edit/item/table.h"

enum { ROW_POINTS = 34, HEADING_POINTS = 28, THUMB_POINTS = 28 };

#define CELLS_KEYS "wheel|left|right|up|down|home|end|pageup|pagedown|return|space|backspace|delete"

struct Cells {
    Editor *editor;
    gm_engine *engine;
    CellsUser user;
    gm_handle all, canvas, across, down, overlay, field, list;

    ARRAY(Heading) headings;
    Arena arena;
    int32_t rows, row, column, hovered, sorted;
    bool descending;
    Size room;
    Point scroll;
    double scale;
    int32_t resized; /* The column whose edge is held, or -1. */

    bool editing, typed;
    uint64_t revision; /* The project's, when the edit began. After a change, the row may be another. */
    Choices choices;
    ARRAY(int32_t) matches;
};

static inline int32_t cells_pixels(const Cells *cells, double points) {
    return (int32_t)(points * cells->scale + 0.5);
}

/* Where a cell lies on the canvas. The row -1 is the headings. */
Rect cells_cell_area(const Cells *cells, int32_t row, int32_t column);

/* table_paint.c */

void cells_paint(Cells *cells);

/* Fits an image's first frame into a square. */
void cells_draw_image(const Cells *cells, gm_handle picture, Node image, Rect square);

/* table_edit.c */

void cells_end_edit(Cells *cells, bool keep);

/* Takes the events of the field and its list, and the keys that they leave. */
void cells_hear_edit(Cells *cells, const gm_event *event);

#endif
