#include <glob.h>
#include <math.h>
#include <string.h>

#include "platform/scale.h"
#include "platform/screen_state.h"

static Screen *first;

Screen *screen_first(void) {
    return first;
}

/* With no display, SDL quietly picks a driver that shows nothing. That is only right if the user asked for
 * it. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = SDL_getenv("SDL_VIDEODRIVER");
    return (wanted && *wanted) || (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

/* SDL counts its users, among whom the host may be. */
static bool start_video(Error *error) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    typing_set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return FAIL(error, ERROR_PLATFORM, "there is no display to open a window on (%s)", SDL_GetError());
    if (has_display()) return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return FAIL(error, ERROR_PLATFORM, "there is no display to open a window on");
}

static bool is_x11(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

static bool has_gpu(void) {
    static const char *const devices[] = {"/dev/dri/renderD*", "/dev/nvidia0", "/dev/dxg"};
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(devices) && !found; i++) {
        glob_t matches = {0};
        found = glob(devices[i], GLOB_NOSORT, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
}

static Size enlarged(Size size) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) return size;
    room.w = room.w * 9 / 10, room.h = room.h * 9 / 10;
    int32_t factor = min32(room.w / size.w, room.h / size.h);
    return factor ? (Size){size.w * factor, size.h * factor}
                  : (Size){min32(size.w, room.w * 10 / 9), min32(size.h, room.h * 10 / 9)};
}

static bool start_presenting(Screen *screen, const ScreenOptions *options, Error *error) {
    /* Without a GPU, a renderer is OpenGL in software: ten times the memory, and five times the work. */
    bool by_surface =
        options->present == PRESENT_SURFACE || (options->present == PRESENT_AUTO && is_x11() && !has_gpu());
    if (by_surface && is_x11()) {
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
        return true;
    }
    if (by_surface) return SDL_GetWindowSurface(screen->window) || FAIL_SDL(error, "draw on the window");
    screen->renderer = SDL_CreateRenderer(screen->window, -1, options->vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    SDL_RendererInfo info;
    if (!screen->renderer || SDL_GetRendererInfo(screen->renderer, &info) != 0)
        return FAIL_SDL(error, "draw on the window");
    screen->vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    return true;
}

/* The scale is known only once there is a window. What fitted the display before still does. */
static void grow_to_scale(Screen *screen, const ScreenOptions *options) {
    ScreenState state = screen_state(screen);
    double factor = (options->scale > 0 ? options->scale : state.scale) / state.density;
    Size size = options->size, wanted = {(int32_t)lround(size.w * factor), (int32_t)lround(size.h * factor)};
    SDL_Rect room;
    if (size_equal(size, wanted) || SDL_GetDisplayUsableBounds(0, &room) != 0) return;
    SDL_SetWindowSize(screen->window, clamp32(wanted.w, 1, max32(room.w, size.w)),
                      clamp32(wanted.h, 1, max32(room.h, size.h)));
    SDL_SetWindowPosition(screen->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

static bool open_window(Screen *screen, const ScreenOptions *options, Error *error) {
    Size size = options->enlarge ? enlarged(options->size) : options->size;
    Uint32 flags =
        SDL_WINDOW_HIDDEN | SDL_WINDOW_ALLOW_HIGHDPI | (options->resizable ? SDL_WINDOW_RESIZABLE : 0);
    screen->window = SDL_CreateWindow(options->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w,
                                      size.h, flags);
    if (!screen->window) return FAIL_SDL(error, "open a window");
    SDL_SetWindowData(screen->window, SCREEN_KEY, screen);
    if (!start_presenting(screen, options, error)) return false;
    double scale = scale_of_desktop(screen->window);
    screen->desktop_scale = scale > 0 ? fmin(fmax(scale, MIN_DISPLAY_SCALE), MAX_DISPLAY_SCALE) : 1;
    if (options->in_points) grow_to_scale(screen, options);
    SDL_ShowWindow(screen->window);
    if (!screen->renderer) screen->direct = direct_open(screen->window);
    return !options->fullscreen || screen_set_fullscreen(screen, true, error);
}

Screen *screen_open(const ScreenOptions *options, Error *error) {
    if (!start_video(error)) return NULL;
    Screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    screen->next = first;
    first = screen;
    if (open_window(screen, options, error)) return screen;
    screen_close(screen);
    return NULL;
}

/* SDL wakes itself by a message to the window, over a second connection to X. If the window is destroyed
 * before the server has got round to that message, Xlib ends the process. */
static void let_wake_ups_arrive(SDL_Window *window) {
    enum { GRACE_MS = 10 };
    SDL_Delay(GRACE_MS);
    SDL_HideWindow(window); /* This waits for the server. */
    SDL_Delay(GRACE_MS);
}

void screen_close(Screen *screen) {
    if (!screen) return;
    typing_let_go(screen);
    if (screen->window && is_x11()) let_wake_ups_arrive(screen->window);
    Screen **link = &first;
    while (*link != screen) link = &(*link)->next;
    *link = screen->next;
    if (!first) gamepads_stop();
    if (screen->cursor) SDL_FreeCursor(screen->cursor);
    direct_close(screen->direct);
    present_drop_mirrors(screen);
    present_drop_veil(screen);
    if (screen->renderer) SDL_DestroyRenderer(screen->renderer);
    if (screen->window) SDL_DestroyWindow(screen->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    ARRAY_FREE(&screen->mirrors);
    ARRAY_FREE(&screen->rects);
    ARRAY_FREE(&screen->inputs);
    drops_free(screen);
    free(screen);
}

ScreenState screen_state(const Screen *screen) {
    ScreenState state = {.fullscreen = SDL_GetWindowFlags(screen->window) & SDL_WINDOW_FULLSCREEN,
                         .vsync = screen->vsync,
                         .present = screen->renderer ? PRESENT_RENDERER : PRESENT_SURFACE};
    const SDL_Surface *surface = screen->renderer || is_x11() ? NULL : SDL_GetWindowSurface(screen->window);
    if (surface)
        state.size = (Size){surface->w, surface->h};
    else if (!screen->renderer ||
             SDL_GetRendererOutputSize(screen->renderer, &state.size.w, &state.size.h) != 0)
        SDL_GetWindowSize(screen->window, &state.size.w, &state.size.h);
    state.size = (Size){max32(state.size.w, 1), max32(state.size.h, 1)};
    Size units;
    SDL_GetWindowSize(screen->window, &units.w, &units.h);
    /* While it is being resized the two sizes may disagree, but X11 has only pixels. */
    state.density = is_x11() ? 1 : fmax(1, round(20.0 * state.size.w / max32(units.w, 1)) / 20);
    state.scale = state.density * screen->desktop_scale;
    return state;
}

void screen_set_title(Screen *screen, const char *title) {
    if (SDL_strcmp(SDL_GetWindowTitle(screen->window), title) != 0) SDL_SetWindowTitle(screen->window, title);
}

void screen_resize(Screen *screen, Size size) {
    Size points, pixels = screen_state(screen).size;
    SDL_GetWindowSize(screen->window, &points.w, &points.h);
    SDL_SetWindowSize(screen->window, max32(size.w * points.w / pixels.w, 1),
                      max32(size.h * points.h / pixels.h, 1));
}

bool screen_set_fullscreen(Screen *screen, bool fullscreen, Error *error) {
    return SDL_SetWindowFullscreen(screen->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0 ||
           FAIL_SDL(error, "switch full screen");
}

bool screen_present(Screen *screen, const Frame *frame, Error *error) {
    screen->presented = true;
    if (!screen->renderer) return present_by_surface(screen, frame, error);
    /* Mesa learns of a new size only as it presents, so the first frame after one may be cropped. */
    return present_by_renderer(screen, frame, error) &&
           (!frame->fresh || present_by_renderer(screen, frame, error));
}
