/* Presents on X11 with the fewest copies. The server reads a sheet where it was painted, and a pan moves the
 * pixels that the window already has. Only what is scaled or under the veil is first put together, on a
 * stage. */
#ifndef PLATFORM_DIRECT_H
#define PLATFORM_DIRECT_H

#include <SDL.h>

#include "platform/sheet.h"

typedef struct Direct Direct;

/* The window must have been shown. NULL where this way is not to be had. */
Direct *direct_open(SDL_Window *window);
void direct_close(Direct *direct);

/* It returns when the server has drawn the frame. After a failure the window may hold anything. */
bool direct_present(Direct *direct, const Frame *frame);

#endif
