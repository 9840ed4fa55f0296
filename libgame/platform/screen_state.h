/* What the files of platform/ share. */
#ifndef PLATFORM_SCREEN_STATE_H
#define PLATFORM_SCREEN_STATE_H

#include <SDL.h>

#include "base/array.h"
#include "platform/screen.h"

/* The name under which an SDL window keeps its Screen. */
#define SCREEN_KEY "libgame"

/* A copy of a sheet, on the GPU. */
typedef struct Mirror {
    SDL_Texture *texture;
    const uint32_t *pixels;
    Size size;
} Mirror;

struct Screen {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL if it presents by the surface. */
    bool vsync;
    ARRAY(Mirror) mirrors; /* One a sheet. */
    ARRAY(SDL_Rect) rects;
    ARRAY(Input) inputs;
    int32_t inputs_taken;
};

bool present_by_surface(Screen *screen, const Frame *frame, Error *error);
bool present_by_renderer(Screen *screen, const Frame *frame, Error *error);
void present_drop_mirrors(Screen *screen);

#define FAIL_SDL(error, what) FAIL(error, ERROR_PLATFORM, "cannot %s: %s", what, SDL_GetError())

static inline SDL_Rect sdl_rect(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}

#endif
