/* Files that the user drops on a window. */
#include "base/text.h"
#include "platform/screen_state.h"

/* While something is dragged, its source has the pointer, so the window has heard of no moves. */
static Point pointer_in(Screen *screen) {
    Point pointer, corner;
    (void)SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
    SDL_GetWindowPosition(screen->window, &corner.x, &corner.y);
    Point at = screen_pixel_at(screen, pointer.x - corner.x, pointer.y - corner.y);
    return rect_contains(rect_of_size(screen_state(screen).size), at) ? at : screen->pointer;
}

void drops_hear(Screen *screen, const SDL_DropEvent *event) {
    char *path = screen && event->type == SDL_DROPFILE && event->file ? text_copy(event->file) : NULL;
    if (path && !ARRAY_PUSH(&screen->drops, (Drop){path, pointer_in(screen)})) free(path);
    SDL_free(event->file);
}

bool screen_has_drops(const Screen *screen) {
    return screen->drops.count > 0;
}

bool screen_next_drop(Screen *screen, Drop *drop) {
    if (!screen_has_drops(screen)) return false;
    *drop = screen->drops.items[screen->drops_taken++];
    if (screen->drops_taken == screen->drops.count) screen->drops.count = screen->drops_taken = 0;
    return true;
}

void drops_free(Screen *screen) {
    for (Drop drop; screen_next_drop(screen, &drop);) free(drop.path);
    ARRAY_FREE(&screen->drops);
}
