/* Draws on a window of a local X server, straight from memory that the server shares (MIT-SHM).
 *
 * It has a connection of its own, by XCB, so that a failure is an answer and not the end of the process, and
 * none of its events reach SDL. Requests are sent together, by x11_finish(). */
#ifndef PLATFORM_X11_H
#define PLATFORM_X11_H

#include <SDL.h>

#include "base/array.h"
#include "base/geometry.h"
#include "base/pages.h"

typedef struct X11 X11;
typedef ARRAY(Rect) Rects;

/* NULL for a window of another system, a distant server, or pixels that are not laid out as ours are. */
X11 *x11_open(SDL_Window *window);
void x11_close(X11 *x11);

/* Pixels that the server can read. */
typedef struct X11Image {
    uint32_t segment; /* 0 if it cannot. */
    Size size;        /* Its width is the stride. */
} X11Image;

/* Shares the pages, if that has not been done. */
X11Image x11_image(X11 *x11, Pages *pages, Size size);

/* Has the server let go of all that x11_image() has not been asked for since the last sweep. */
void x11_sweep(X11 *x11);

void x11_put(X11 *x11, X11Image image, Point from, Rect to);

/* Moves pixels within the window. */
void x11_copy(X11 *x11, Point from, Rect to);

/* Waits until all is drawn, so that images can be changed. Adds to `missed` what a copy could not fill, since
 * its source was hidden. False after any failure. */
bool x11_finish(X11 *x11, Rects *missed);

#endif
