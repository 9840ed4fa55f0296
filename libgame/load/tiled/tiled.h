/* Maps made in Tiled. `path` opens as it is, and lives as long as the game. False after recording a fault. */
#ifndef LOAD_TILED_TILED_H
#define LOAD_TILED_TILED_H

#include "load/load.h"

/* Whether a file that is given as a game is a map, by its name. A world counts, to be refused as one. */
bool tiled_is_map_path(const char *path);

struct Loader;

/* Adds the map's scenery, parameters and walk cells to a page that is to be the game's next, and which takes
 * its size if it has none. The map's objects and links go on the end of the game's. */
bool tiled_read_page(struct Loader *loader, PageDef *page, const char *path, Place cited);

/* The same for a host, which may yet add what scripts name; so those are not checked against the game. */
bool tiled_load_page(const Loading *loading, PageDef *page, const char *path);

/* Makes an empty game into one of a single page, the map, with the stand-in as its player. */
bool tiled_load_game(const Loading *loading, const char *path);

#endif
