/* Painting from nothing, in the plainest way. Screenshots use it, and the compositor must agree with it. */
#ifndef RENDER_REPAINT_H
#define RENDER_REPAINT_H

#include "model/session.h"
#include "resource/library.h"

/* The canvas is in the page's coordinates, and is the view that parallax goes by. */
bool repaint_page(Library *library, int32_t page, const Sight *sight, const Canvas *canvas, Error *error);

/* A new picture of all of a page's scenery, without parallax. It is clear where there is none. */
Picture *repaint_scenery(Library *library, int32_t page, const Kernels *kernels, Error *error);

#endif
