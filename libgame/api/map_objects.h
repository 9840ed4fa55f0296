/* The objects of a map that a host gives a page. They are made as the host's own are, once the page is there.
 */
#ifndef API_MAP_OBJECTS_H
#define API_MAP_OBJECTS_H

#include "api/game.h"

/* Zeroed is empty. Its links count from its first object. */
typedef struct MapObjects {
    ARRAY(ObjectDef) objects;
    ARRAY(LinkDef) links;
} MapObjects;

/* Reads a map into a page that is not yet the game's. False after recording a fault. */
bool map_objects_load(Game *game, const Loading *loading, PageDef *page, const char *path, MapObjects *held);
bool map_objects_place(Target page, MapObjects *held);
void map_objects_free(MapObjects *held);

#endif
