/* A Tiled map as the editors hold it: the loader's own reading, and the text that it was read from. */
#ifndef API_TOOLS_MAP_H
#define API_TOOLS_MAP_H

#include <libgame-tools/ground.h>

#include "api/game.h"
#include "base/buffer.h"
#include "load/tiled/map.h"

/* A stretch of the old text, and where in `changed` its replacement lies. */
typedef struct Cut {
    const char *start, *end;
    int32_t from, to;
} Cut;

struct gmt_map {
    Map read; /* Into a game and a page of its own. */
    Loading loading;
    Faults faults;
    PageDef page;
    const char *name, *text;
    bool json;
    ARRAY(const char *) lines;

    gmt_map_info info;
    const Layer **layers; /* For each of the info's. */

    ARRAY(Cut) cuts;
    Buffer changed, result;
};

/* NULL if there is none. */
const Layer *map_layer(const gmt_map *map, int32_t index);

/* map_text.c. A change is a series of cuts that do not overlap. After each, what takes its place is added to
 * `changed`. */
void map_begin_change(gmt_map *map);
void map_cut(gmt_map *map, const char *start, const char *end);
bool map_end_change(gmt_map *map, const char **text, Error *error);

const char *map_text_at(const gmt_map *map, Place place);

/* Just past the tag, or the JSON value, that begins there, with all that it holds. */
const char *map_end_of(const gmt_map *map, const char *start);

/* The `>` that ends the XML tag which begins there. */
const char *map_end_of_tag(const char *start);

/* Cuts at an attribute, or where it would go, and writes it. */
void map_set_whole(gmt_map *map, const Element *element, const char *name, int32_t number);

/* A line end and the indentation of what begins there; nothing, unless that is the first on its line. */
void map_add_break(gmt_map *map, const char *like);

#endif
