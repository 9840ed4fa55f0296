/* What the files of platform/ share. */
#ifndef PLATFORM_SCREEN_STATE_H
#define PLATFORM_SCREEN_STATE_H

#include <SDL.h>

#include "base/array.h"
#include "platform/direct.h"
#include "platform/screen.h"

/* The name under which an SDL window keeps its Screen. */
#define SCREEN_KEY "libgame"

/* A copy of a sheet, on the GPU. */
typedef struct Mirror {
    SDL_Texture *texture;
    const uint32_t *pixels;
    Size size;
    SDL_Texture *stage; /* What is shown of it in one piece, for blending; or NULL. */
    Size stage_size;
} Mirror;

struct Screen {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL if it presents by the surface. */
    Direct *direct;         /* In place of SDL's surface, or NULL. */
    bool vsync, presented;
    double desktop_scale;
    Point pointer;
    SDL_Cursor *cursor; /* NULL for the arrow. */
    SDL_Texture *veil;
    uint32_t *flat;        /* The veil over the sheets, for a renderer that cannot blend it. */
    ARRAY(Mirror) mirrors; /* One a sheet. */
    ARRAY(SDL_Rect) rects;
    ARRAY(Input) inputs;
    int32_t inputs_taken;
    ARRAY(Drop) drops;
    int32_t drops_taken;
    Rect caret;          /* As SDL was last told. */
    bool stopped_typing; /* It has turned off the text input, which a host's windows share. */
    Screen *next;        /* Of all that are open. */
};

/* The first of all that are open. */
Screen *screen_first(void);

/* The one that has the keyboard, or NULL. */
Screen *screen_with_keys(void);

/* It takes NULL. Input that there is no memory for is lost. */
void screen_queue(Screen *screen, const Input *input);

/* On a dense display, SDL counts the pointer's position in units larger than pixels. */
Point screen_pixel_at(Screen *screen, int32_t x, int32_t y);

/* It takes NULL, and frees what the event holds. */
void drops_hear(Screen *screen, const SDL_DropEvent *event);
void drops_free(Screen *screen);

/* Gives the pointer a screen's cursor, or with NULL the arrow. */
void cursor_show(const Screen *screen);

/* Starting again does nothing. */
void gamepads_start(void);
void gamepads_stop(void);
void gamepads_hear(const SDL_Event *event);

/* Has SDL make events of what they have done. Gives the nanoseconds until the next look. */
int64_t gamepads_look(int64_t now);

bool present_by_surface(Screen *screen, const Frame *frame, Error *error);
bool present_by_renderer(Screen *screen, const Frame *frame, Error *error);
void present_drop_mirrors(Screen *screen);

/* After a failure, SDL has the cause. */
bool present_veil(Screen *screen, const Frame *frame);
void present_drop_veil(Screen *screen);

/* typing.c */
void typing_set_hints(void);
void typing_let_go(Screen *screen);

/* Of an event of text or of composition. It frees what the event holds. */
Input typing_input(const SDL_Event *event);

#define FAIL_SDL(error, what) FAIL(error, ERROR_PLATFORM, "cannot %s: %s", what, SDL_GetError())

static inline SDL_Rect sdl_rect(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}

#endif
