/* Turns SDL's events into input, and queues each with the window that it is for. */
#include "base/clock.h"
#include "platform/screen_state.h"

enum { MILLION = 1000000, LONGEST_WAIT_MS = 3600000 };

static Screen *screen_of(Uint32 window_id) {
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    return window ? SDL_GetWindowData(window, SCREEN_KEY) : NULL;
}

Screen *screen_with_keys(void) {
    SDL_Window *window = SDL_GetKeyboardFocus();
    return window ? SDL_GetWindowData(window, SCREEN_KEY) : NULL;
}

void screen_queue(Screen *screen, const Input *input) {
    if (screen && input->type) (void)ARRAY_PUSH(&screen->inputs, *input);
}

static void queue(Screen *screen, Input input) {
    screen_queue(screen, &input);
}

Point screen_pixel_at(Screen *screen, int32_t x, int32_t y) {
    Size points, pixels = screen_state(screen).size;
    SDL_GetWindowSize(screen->window, &points.w, &points.h);
    return (Point){x * pixels.w / max32(points.w, 1), y * pixels.h / max32(points.h, 1)};
}

static void queue_button(const SDL_MouseButtonEvent *event) {
    Screen *screen = screen_of(event->windowID);
    if (!screen || event->button > SDL_BUTTON_RIGHT) return;
    screen->pointer = screen_pixel_at(screen, event->x, event->y);
    queue(screen, (Input){.type = event->state == SDL_PRESSED ? INPUT_POINTER_DOWN : INPUT_POINTER_UP,
                          .at = screen->pointer,
                          .button = event->button == SDL_BUTTON_LEFT    ? BUTTON_LEFT
                                    : event->button == SDL_BUTTON_RIGHT ? BUTTON_RIGHT
                                                                        : BUTTON_MIDDLE});
}

static void queue_wheel(const SDL_MouseWheelEvent *event) {
    Screen *screen = screen_of(event->windowID);
    if (!screen) return;
    queue(screen,
          (Input){.type = INPUT_WHEEL, .at = screen->pointer, .dx = event->preciseX, .dy = -event->preciseY});
}

/* Of several moves in a row, only the last matters. */
static void queue_motion(const SDL_MouseMotionEvent *event) {
    Screen *screen = screen_of(event->windowID);
    if (!screen) return;
    if (screen_has_input(screen) && screen->inputs.items[screen->inputs.count - 1].type == INPUT_POINTER_MOVE)
        screen->inputs.count--;
    screen->pointer = screen_pixel_at(screen, event->x, event->y);
    queue(screen, (Input){.type = INPUT_POINTER_MOVE, .at = screen->pointer});
}

static uint32_t modifiers_of(Uint16 held) {
    return (held & KMOD_SHIFT ? HELD_SHIFT : 0) | (held & KMOD_CTRL ? HELD_CTRL : 0) |
           (held & KMOD_ALT ? HELD_ALT : 0) | (held & KMOD_GUI ? HELD_GUI : 0);
}

/* Digits, and the letters of a keyboard that has no Latin ones, go by their places: so "1" and "ctrl+c" can
 * be pressed on any. */
static const char *name_of(const SDL_Keysym *key) {
    bool digit = key->scancode >= SDL_SCANCODE_1 && key->scancode <= SDL_SCANCODE_0;
    bool letter = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    bool foreign = key->sym > 0x7f && !(key->sym & SDLK_SCANCODE_MASK);
    return digit || (letter && foreign) ? SDL_GetScancodeName(key->scancode) : SDL_GetKeyName(key->sym);
}

static void queue_key(const SDL_KeyboardEvent *event) {
    Input input = {.type = event->state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                   .repeat = event->repeat,
                   .modifiers = modifiers_of(event->keysym.mod)};
    SDL_utf8strlcpy(input.key, name_of(&event->keysym), sizeof input.key);
    input_fold_key(&input);
    if (input.key[0]) queue(screen_of(event->windowID), input);
}

static InputType type_of(const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_CLOSE: return INPUT_CLOSE;
    case SDL_WINDOWEVENT_FOCUS_GAINED: return INPUT_FOCUS;
    case SDL_WINDOWEVENT_FOCUS_LOST: return INPUT_BLUR;
    case SDL_WINDOWEVENT_LEAVE: return INPUT_POINTER_LEAVE;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return INPUT_EXPOSE;
    default: return INPUT_NONE;
    }
}

static void queue_window(const SDL_WindowEvent *event) {
    Screen *screen = screen_of(event->windowID);
    if (screen && event->event == SDL_WINDOWEVENT_ENTER) cursor_show(screen);
    if (screen && event->event == SDL_WINDOWEVENT_LEAVE) cursor_show(NULL);
    queue(screen, (Input){.type = type_of(event)});
}

static void sort_out(const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: queue_button(&event->button); break;
    case SDL_MOUSEMOTION: queue_motion(&event->motion); break;
    case SDL_MOUSEWHEEL: queue_wheel(&event->wheel); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: queue_key(&event->key); break;
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT: queue(screen_of(event->text.windowID), typing_input(event)); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: drops_hear(screen_of(event->drop.windowID), &event->drop); break;
    case SDL_WINDOWEVENT: queue_window(&event->window); break;
    case SDL_RENDER_DEVICE_RESET:
        for (Screen *screen = screen_first(); screen; screen = screen->next)
            queue(screen, (Input){.type = INPUT_EXPOSE});
        break;
    default: gamepads_hear(event);
    }
}

static bool sort_out_all(void) {
    bool any = false;
    for (SDL_Event event; SDL_PollEvent(&event); any = true) sort_out(&event);
    return any;
}

void screen_wait(Screen *screen, int64_t nanoseconds) {
    /* Finding gamepads can take a while, so the first frame does not wait for it. */
    if (screen->presented) gamepads_start();
    for (int64_t start = clock_now(), now = start;; now = clock_now()) {
        int64_t pause = min64(gamepads_look(now), nanoseconds - (now - start));
        if (sort_out_all() || pause <= 0) return;
        SDL_Event event;
        if (!SDL_WaitEventTimeout(&event, (int)min64((pause - 1) / MILLION + 1, LONGEST_WAIT_MS))) continue;
        sort_out(&event);
        (void)sort_out_all();
        return;
    }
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
