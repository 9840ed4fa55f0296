/* A host's own kinds of object. */
#ifndef LIBGAME_KIND_H
#define LIBGAME_KIND_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How to make a kind. The world holds all the state of its objects, so they are saved, hashed and replayed
 * like any others. */
typedef struct gm_kind_desc {
    size_t size;      /* Set by the init call. */
    const char *name; /* Also its tag in data files. Required, and in lower case. */
    const char *like; /* The engine's kind whose properties and behaviour it has. Default: "thing". */
    const gm_param
        *fields;         /* Each is an attribute and a property, with this default and for ever this type: */
    int32_t field_count; /* a number, a truth or text. At most 32, named in lower case. */
    int32_t interval;    /* The host hears "tick" at each object every so many ticks. Default: never. */
    int32_t width, height; /* With these, the host draws it: see gm_object_set_picture(). Default: 0. */
} gm_kind_desc;

/* Fills in the defaults. */
void gm_kind_desc_init(gm_kind_desc *desc, size_t size);

/* Adds a kind to every game that the engine makes or loads from now on. */
gm_status gm_engine_define_kind(gm_engine *engine, const gm_kind_desc *desc);

/* Draws an object of a kind that the host draws, as a GM_EVENT_DRAW asks: one comes when the object is born
 * or restored, and when its fields change. The picture stands in place of the frame of the object's image,
 * and what reaches past that is cut off. One with no image has a clear frame of its kind's size, anchored at
 * the bottom centre.
 *
 * The object keeps the picture, so its handle may be destroyed. 0 takes it away. Neither changes the world.
 */
gm_status gm_object_set_picture(gm_engine *engine, gm_handle object, gm_handle picture);

/* Gives an XML Schema of games' markup, with which editors complete tags and attributes. It has the kinds of
 * object and of widget that the host has added so far. */
gm_status gm_engine_schema(gm_engine *engine, const char **text);

#ifdef __cplusplus
}
#endif

#endif
