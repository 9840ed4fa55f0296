/* A page drawn small, without its units. It is made a piece at a time, so a large page costs no pause and
 * little memory. */
#ifndef VIEW_CONTROLS_CHART_H
#define VIEW_CONTROLS_CHART_H

#include "view/controls/squad.h"

/* Zeroed is empty. */
typedef struct Chart {
    Picture *picture; /* NULL until it is whole. */
    Ref page;
    Size size;
    int32_t pieces_done;
    uint64_t (*sums)[4]; /* For each pixel: red, green, blue, and how many of the page's went into them. */
} Chart;

/* Goes on with the page in view at that size. True if there is more to do. A failure sticks to the desk. */
bool chart_work(Chart *chart, GameView *view, const Roster *roster, Size size);
void chart_free(Chart *chart);

#endif
