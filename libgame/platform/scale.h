/* This stands apart because Xlib's names clash with ours. */
#ifndef PLATFORM_SCALE_H
#define PLATFORM_SCALE_H

#include <SDL.h>

/* The scale that the user has asked for, beyond the density of the display; or 0. */
double scale_of_desktop(SDL_Window *window);

#endif
