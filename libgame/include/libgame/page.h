/* Pages: continuous scenes, their scenery, and the ways across them. */
#ifndef LIBGAME_PAGE_H
#define LIBGAME_PAGE_H

#include <libgame/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How to make a page. */
typedef struct gm_page_desc {
    size_t size;           /* Set by the init call. */
    const char *name;      /* Required, and not in use in the game. */
    const char *title;     /* Default: the name. */
    int32_t width, height; /* Default: the map's, the background's, the walk cells', or else the view's. */
    uint32_t color;        /* 0xRRGGBB, under the backgrounds. Default: black. */
    gm_handle background;  /* An image. Default: none. */
    const char *map;       /* A Tiled map. Default: none. */
    const char *walk_file; /* Walk cells as a picture: the page's size, or a pixel a cell. */
    const char *walk_rows; /* Or as lines of text, a character a cell. Default: all is flat. */
    const char *script;    /* The text of its script. Default: none. */
    int32_t cell;          /* The side of a walk cell in pixels, from 1 to 256. Default: 8. */
} gm_page_desc;

/* Where scenery is drawn. */
enum {
    GM_BACKGROUND = 0, /* Under all objects. */
    GM_FOREGROUND = 1  /* Over all objects. */
};

/* A question for the path search. */
typedef struct gm_path_desc {
    size_t size;           /* Set by the init call. */
    double from_x, from_y; /* The start. */
    double to_x, to_y;     /* The goal. */
    double radius;         /* How far the path keeps from obstacles and bodies. Default: 0. */
    int32_t nearest;       /* 1 to end as near as can be to a goal that is out of reach. Default: 0. */
} gm_path_desc;

/* Fills in the defaults. */
void gm_page_desc_init(gm_page_desc *desc, size_t size);

/* Adds a page to a game. Warnings about its map join those of gm_game_warnings(). */
gm_status gm_page_create(gm_engine *engine, gm_handle game, const gm_page_desc *desc, gm_handle *page);

/* Adds an image to a page's scenery, over what that layer already has, with its top left at x, y. With
 * GM_DEFAULT for these, a cut-out lies where it was cut, and any other image at 0, 0. */
gm_status gm_page_add_scenery(gm_engine *engine, gm_handle page, int32_t layer, gm_handle image, int32_t x,
                              int32_t y);

/* Gives the name of the ground at a point of a page. */
gm_status gm_page_get_ground(gm_engine *engine, gm_handle page, double x, double y, const char **ground);

/* Sets the ground of every walk cell that a rectangle of pixels touches. Walkers find a new way if they
 * must. */
gm_status gm_page_set_ground(gm_engine *engine, gm_handle page, int32_t x, int32_t y, int32_t width,
                             int32_t height, const char *ground);

/* Fills in the defaults. */
void gm_path_desc_init(gm_path_desc *desc, size_t size);

/* Finds a path that crosses no obstacle or body and prefers cheap ground. It gives `count` points as x y
 * pairs, from the start to the goal. A count of 0, with GM_OK, means that there is no way. */
gm_status gm_page_find_path(gm_engine *engine, gm_handle page, const gm_path_desc *desc,
                            const double **points, int32_t *count);

#ifdef __cplusplus
}
#endif

#endif
