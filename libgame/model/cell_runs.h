/* Walk cells in the short form that a pack notes, so that a page's are laid out only if play comes to need
 * them. In turn: how many cells repeat the row above, how many then are of one ground, and that ground. */
#ifndef MODEL_CELL_RUNS_H
#define MODEL_CELL_RUNS_H

#include "base/buffer.h"
#include "base/geometry.h"

typedef struct CellRuns {
    const uint8_t *bytes; /* NULL once they are laid out. */
    size_t size;
    int32_t ground_count;
} CellRuns;

void cell_runs_write(Buffer *out, const uint8_t *cells, Size count);

/* Into cells that are zero. Any bytes at all give cells of grounds that exist. */
void cell_runs_lay_out(CellRuns *runs, uint8_t *cells, Size count);

#endif
