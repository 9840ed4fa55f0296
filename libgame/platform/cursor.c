/* SDL has one cursor for all windows, so it is that of the window that the pointer is in. */
#include "platform/screen_state.h"

const char *const cursor_names[] = {"auto",      "arrow",       "text",        "hand",      "move",
                                    "crosshair", "wait",        "progress",    "forbidden", "resize_ew",
                                    "resize_ns", "resize_nwse", "resize_nesw", "none",      NULL};

static SDL_Cursor *from_pixels(uint32_t *pixels, Size size, Point hot) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, size.w, size.h, 32, size.w * (int)sizeof *pixels, SDL_PIXELFORMAT_ARGB8888);
    SDL_Cursor *cursor = surface ? SDL_CreateColorCursor(surface, hot.x, hot.y) : NULL;
    SDL_FreeSurface(surface);
    return cursor;
}

/* NULL stands for the system's own arrow. */
static SDL_Cursor *create(const CursorLook *cursor) {
    static const SDL_SystemCursor shapes[] = {
        [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
        [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,
        [CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
        [CURSOR_WAIT] = SDL_SYSTEM_CURSOR_WAIT,
        [CURSOR_PROGRESS] = SDL_SYSTEM_CURSOR_WAITARROW,
        [CURSOR_FORBIDDEN] = SDL_SYSTEM_CURSOR_NO,
        [CURSOR_RESIZE_EW] = SDL_SYSTEM_CURSOR_SIZEWE,
        [CURSOR_RESIZE_NS] = SDL_SYSTEM_CURSOR_SIZENS,
        [CURSOR_RESIZE_NWSE] = SDL_SYSTEM_CURSOR_SIZENWSE,
        [CURSOR_RESIZE_NESW] = SDL_SYSTEM_CURSOR_SIZENESW,
    };
    if (cursor->pixels) return from_pixels(cursor->pixels, cursor->size, cursor->hot);
    if (cursor->shape == CURSOR_NONE) return from_pixels(&(uint32_t){0}, (Size){1, 1}, (Point){0});
    return cursor->shape > CURSOR_ARROW ? SDL_CreateSystemCursor(shapes[cursor->shape]) : NULL;
}

void cursor_show(const Screen *screen) {
    SDL_SetCursor(screen && screen->cursor ? screen->cursor : SDL_GetDefaultCursor());
}

void screen_set_cursor(Screen *screen, const CursorLook *cursor) {
    SDL_Cursor *before = screen->cursor;
    screen->cursor = create(cursor);
    if (SDL_GetMouseFocus() == screen->window) cursor_show(screen);
    if (before) SDL_FreeCursor(before);
}
