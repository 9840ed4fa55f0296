/* A page as its author sees it, with what is hidden from players. For the editors only. */
#ifndef LIBGAME_TOOLS_SCENE_H
#define LIBGAME_TOOLS_SCENE_H

#include <libgame/libgame.h>

/* Paints an area of a page, with no parallax, into a new picture that has a pixel for each `step` of the
 * page's each way. What is hidden is faint. The area lies in the page. */
gm_status gmt_page_paint(gm_engine *engine, gm_handle page, const gm_rect *area, int32_t step,
                         gm_handle *picture);

/* Gives the frontmost object that draws on a pixel, or 0. */
gm_status gmt_page_pick(gm_engine *engine, gm_handle page, int32_t x, int32_t y, gm_handle *object);

/* Where an object or a spot is. */
typedef struct gmt_whereabouts {
    const char *kind; /* It lasts as long as the game. */
    double x, y;
    gm_rect frame; /* Holds its picture, or is empty. */
    gm_rect area;  /* Its own, or is empty. */
    int32_t visible;
    int32_t scenery; /* 1 if it is drawn under or over all others. */
    int32_t shapes;  /* A bit for each GMT_SHAPE_ that its image has. */
} gmt_whereabouts;

gm_status gmt_object_locate(gm_engine *engine, gm_handle object, gmt_whereabouts *whereabouts);

enum { GMT_SHAPE_BODY, GMT_SHAPE_FOUNDATION, GMT_SHAPE_TRIGGER };

/* Gives a shape of an object's image as it lies on the page, as x y pairs that last until the next call. */
gm_status gmt_object_shape(gm_engine *engine, gm_handle object, int32_t which, const double **points,
                           int32_t *count);

#endif
