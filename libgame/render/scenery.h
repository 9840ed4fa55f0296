/* Drawing a page's backgrounds and foregrounds, whether they are whole pictures or tiles. */
#ifndef RENDER_SCENERY_H
#define RENDER_SCENERY_H

#include "resource/library.h"

/* Loads all that the page's scenery needs. After that, drawing it cannot fail, and changes nothing. */
bool scenery_prepare(Library *library, const PageDef *page, Error *error);

/* The canvas is in the page's coordinates. */
void scenery_draw(const Library *library, const SceneryDefs *layers, const Canvas *canvas);

/* The page's colour, and its backgrounds over that. */
void scenery_draw_ground(const Library *library, const PageDef *page, const Canvas *canvas);

#endif
