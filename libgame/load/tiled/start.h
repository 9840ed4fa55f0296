/* Where to put a player on a page whose author has not said. */
#ifndef LOAD_TILED_START_H
#define LOAD_TILED_START_H

#include "model/game_def.h"

/* Gives the middle of a walk cell near the page's center, in its largest open region and if possible clear of
 * walls; with nothing open, the center itself. False when memory runs out. */
bool page_find_start(const PageDef *page, Point *start);

#endif
