/* Turns SDL's events into input, and queues each with the window that it is for. */
#include "platform/screen_state.h"

enum { MILLION = 1000000, LONGEST_WAIT_MS = 3600000 };

static Screen *screen_of(Uint32 window_id) {
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    return window ? SDL_GetWindowData(window, SCREEN_KEY) : NULL;
}

/* Input that there is no memory for is lost. */
static void queue(Screen *screen, Input input) {
    if (screen && input.type) (void)ARRAY_PUSH(&screen->inputs, input);
}

/* On a dense display, SDL counts the pointer's position in units larger than pixels. */
static Point pixel_at(Screen *screen, int32_t x, int32_t y) {
    Size points, pixels = screen_state(screen).size;
    SDL_GetWindowSize(screen->window, &points.w, &points.h);
    return (Point){x * pixels.w / max32(points.w, 1), y * pixels.h / max32(points.h, 1)};
}

static void queue_button(const SDL_MouseButtonEvent *event) {
    Screen *screen = screen_of(event->windowID);
    if (!screen || (event->button != SDL_BUTTON_LEFT && event->button != SDL_BUTTON_RIGHT)) return;
    queue(screen, (Input){.type = event->state == SDL_PRESSED ? INPUT_POINTER_DOWN : INPUT_POINTER_UP,
                          .at = pixel_at(screen, event->x, event->y),
                          .button = event->button == SDL_BUTTON_LEFT ? BUTTON_LEFT : BUTTON_RIGHT});
}

/* Of several moves in a row, only the last matters. */
static void queue_motion(const SDL_MouseMotionEvent *event) {
    Screen *screen = screen_of(event->windowID);
    if (!screen) return;
    if (screen_has_input(screen) && screen->inputs.items[screen->inputs.count - 1].type == INPUT_POINTER_MOVE)
        screen->inputs.count--;
    queue(screen, (Input){.type = INPUT_POINTER_MOVE, .at = pixel_at(screen, event->x, event->y)});
}

static void queue_key(const SDL_KeyboardEvent *event) {
    Input input = {.type = event->state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                   .repeat = event->repeat};
    SDL_utf8strlcpy(input.key, SDL_GetKeyName(event->keysym.sym), sizeof input.key);
    input_fold_key(&input);
    if (input.key[0]) queue(screen_of(event->windowID), input);
}

static InputType type_of(const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_CLOSE: return INPUT_CLOSE;
    case SDL_WINDOWEVENT_FOCUS_LOST: return INPUT_BLUR;
    case SDL_WINDOWEVENT_LEAVE: return INPUT_POINTER_LEAVE;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return INPUT_EXPOSE;
    default: return INPUT_NONE;
    }
}

static void sort_out(Screen *waiting, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: queue_button(&event->button); break;
    case SDL_MOUSEMOTION: queue_motion(&event->motion); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: queue_key(&event->key); break;
    case SDL_WINDOWEVENT:
        queue(screen_of(event->window.windowID), (Input){.type = type_of(&event->window)});
        break;
    case SDL_RENDER_DEVICE_RESET: queue(waiting, (Input){.type = INPUT_EXPOSE}); break;
    default: break;
    }
}

void screen_wait(Screen *screen, int64_t nanoseconds) {
    SDL_Event event;
    if (nanoseconds > 0) {
        int milliseconds = (int)min64((nanoseconds - 1) / MILLION + 1, LONGEST_WAIT_MS);
        if (SDL_WaitEventTimeout(&event, milliseconds)) sort_out(screen, &event);
    }
    while (SDL_PollEvent(&event)) sort_out(screen, &event);
}

bool screen_has_input(const Screen *screen) {
    return screen->inputs_taken < screen->inputs.count;
}

bool screen_next_input(Screen *screen, Input *input) {
    if (!screen_has_input(screen)) return false;
    *input = screen->inputs.items[screen->inputs_taken++];
    if (!screen_has_input(screen)) screen->inputs.count = screen->inputs_taken = 0;
    return true;
}
