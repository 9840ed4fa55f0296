/* Objects: what stands on a page, walks about, or is carried. */
#ifndef LIBGAME_OBJECT_H
#define LIBGAME_OBJECT_H

#include <libgame/image.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How to make an object or a prototype. With `like`, what is left at its default comes from that. */
typedef struct gm_object_desc {
    size_t size;        /* Set by the init call. */
    const char *kind;   /* An object's tag, such as "item", or "spot". Default: "thing". */
    const char *like;   /* The name of a prototype to copy. Default: none. */
    const char *name;   /* Default: none. */
    const char *title;  /* Default: the name. */
    gm_handle image;    /* Default: none, so it is not drawn. */
    double x, y;        /* Its anchor on the page. Default: where a cut-out was cut, or else 0, 0. */
    double vx, vy;      /* Pixels a second, straight through anything. Default: 0. */
    double speed;       /* Of walking, in pixels a second. Default: 60. */
    double radius;      /* How far it keeps from obstacles as it walks. Default: 0. */
    const char *facing; /* Default: "down". */
    int32_t visible;    /* If 0, it is not drawn, takes no clicks and blocks nobody. Default: 1. */
    int32_t area_x, area_y, area_width, area_height; /* A trigger's area. Default: none. */
    const gm_param *params;                          /* Its first parameters. */
    int32_t param_count;                             /* Default: 0. */
    const gm_param *properties; /* Those of its kind that a data file can give, such as a weapon's reach. They
                                   name objects by text. */
    int32_t property_count;     /* Default: 0. */
    const char *script; /* The text of its script. Once play has begun, only a prototype can be given one. */
} gm_object_desc;

/* Fills in the defaults. */
void gm_object_desc_init(gm_object_desc *desc, size_t size);

/* Makes an object and sends it "birth". `holder` is a page; for an item or weapon it may also be a character,
 * who then carries it, or the game, which leaves it nowhere.
 *
 * What is made before the first tick, act or run is a part of the game, as if a data file had defined it: a
 * save finds it by its name, and keeps only what has changed. */
gm_status gm_object_create(gm_engine *engine, gm_handle holder, const gm_object_desc *desc,
                           gm_handle *object);

/* Adds a prototype to a game: a pattern for `like`, which is on no page. It needs a name, and its parameters
 * hold no handles. */
gm_status gm_game_define_prototype(gm_engine *engine, gm_handle game, const gm_object_desc *desc);

/* Takes an object off its page at once and sends it "death", as it does to all that it carries. The handle
 * can be read until the tick after the one that delivers the message. */
gm_status gm_object_remove(gm_engine *engine, gm_handle object);

/* Puts an object at a point at once, and ends its walk. `page` may be 0 for the one that it is on. */
gm_status gm_object_move(gm_engine *engine, gm_handle object, gm_handle page, double x, double y);

/* Starts an object walking to a point, or to the nearest point that it can reach. When it stops there it is
 * sent "arrive", with the point asked for as `x` and `y`, and `reached` true if it stands on that. */
gm_status gm_object_walk(gm_engine *engine, gm_handle object, double x, double y);

/* Keeps an object walking in a direction, sliding along what is in its way, as the arrow keys do. Only the
 * direction of dx, dy counts. 0, 0 stops it, and ends any other walk too. */
gm_status gm_object_steer(gm_engine *engine, gm_handle object, double dx, double dy);

/* Reads the positions of `count` objects into x y pairs. */
gm_status gm_objects_get_positions(gm_engine *engine, const gm_handle *objects, int32_t count,
                                   double *positions);

/* Moves `count` objects to x y pairs. If any handle or number is bad, none moves. */
gm_status gm_objects_set_positions(gm_engine *engine, const gm_handle *objects, int32_t count,
                                   const double *positions);

/* Sets the velocities of `count` objects from x y pairs. If any handle or number is bad, none is set. */
gm_status gm_objects_set_velocities(gm_engine *engine, const gm_handle *objects, int32_t count,
                                    const double *velocities);

#ifdef __cplusplus
}
#endif

#endif
