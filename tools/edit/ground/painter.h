/* The brush, rectangle, fill, eraser and picker that walk cells and tiles share. Points are cells. */
#ifndef EDIT_GROUND_PAINTER_H
#define EDIT_GROUND_PAINTER_H

#include "base/geometry.h"
#include "tools/edit/stage/stage.h"

/* A value for each cell of an area, by rows. Zeroed is empty. */
typedef struct Cells {
    Rect area;
    uint32_t *values;
} Cells;

/* All its values become 0. False when memory runs out, and then it is empty. */
bool cells_make(Cells *cells, Rect area);
void cells_free(Cells *cells);

/* Makes `cells` a copy of a part of others. */
bool cells_copy(Cells *cells, const Cells *from, Rect part);

static inline uint32_t *cells_at(const Cells *cells, int32_t x, int32_t y) {
    return &cells->values[(ptrdiff_t)(y - cells->area.y) * cells->area.w + (x - cells->area.x)];
}

typedef enum PaintMode { PAINT_BRUSH, PAINT_RECTANGLE, PAINT_FILL, PAINT_ERASER, PAINT_PICK } PaintMode;
enum { PAINT_MODES = PAINT_PICK + 1 };

typedef struct Painter {
    Editor *editor;
    gm_handle page, buttons[PAINT_MODES], size_field;
    PaintMode mode, earlier_mode;
    Cells stamp;    /* It repeats, from where a stroke began. */
    bool has_holes; /* A 0 in the stamp leaves the cell as it is. */
    int32_t size;   /* Of a brush that is one value, and of the eraser. */

    bool hovering, down, picking, has_painted;
    Point first, last, stroke_end;
    Rect changed; /* Its user empties this. */
} Painter;

typedef enum Painted { PAINTED_NOTHING, PAINTED_SOME, PAINTED_ALL, PAINTED_PICKED } Painted;

/* Adds the buttons NAME_brush, NAME_rectangle, NAME_fill, NAME_eraser and NAME_pick, and NAME_size. */
void painter_open(Painter *painter, const Stage *page, gm_handle column, const char *name);
void painter_close(Painter *painter);
void painter_set_mode(Painter *painter, PaintMode mode);

/* After the stamp has been chosen: the eraser and the picker give way to a tool that paints it. */
void painter_take_stamp(Painter *painter);

/* Gives the keys back to the page, where they choose tools. */
void painter_focus(const Painter *painter);

/* Whether the event was from one of its widgets. */
bool painter_hear(Painter *painter, const gm_event *event);

/* Tells whether a stroke has gone on or is at its end, or the stamp has been picked from the cells. */
Painted painter_input(Painter *painter, Cells *cells, const StageInput *input, Point cell);

/* The cells that the pointer would act on, and what it would put in one of them; false if nothing. */
Rect painter_reach(const Painter *painter);
bool painter_would_put(const Painter *painter, Point cell, uint32_t *value);

#endif
