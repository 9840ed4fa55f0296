#include "platform/x11.h"

#include <SDL_syswm.h>

#if defined SDL_VIDEO_DRIVER_X11 && __has_include(<xcb/shm.h>)
#include <fcntl.h>
#include <string.h>
#include <xcb/shm.h>

/* They are found at run time, so that the library needs no X11. */
/* clang-format off */
#define XCB_FUNCTIONS(F) \
    F(connect) F(connection_has_error) F(copy_area) F(create_gc) \
    F(disconnect) F(generate_id) F(get_extension_data) F(get_geometry) \
    F(get_geometry_reply) F(get_input_focus) F(get_input_focus_reply) F(poll_for_queued_event) \
    F(request_check) F(shm_attach_fd_checked) F(shm_detach) F(shm_id) \
    F(shm_put_image)
/* clang-format on */

enum { DEPTH = 24, EVENT_TYPE_BITS = 0x7f };

typedef struct Segment {
    uint64_t share;
    xcb_shm_seg_t id; /* 0 if the server refused it. */
    bool wanted;
} Segment;

struct X11 {
#define DECLARE(name) __typeof__(xcb_##name) *name; /* NOLINT(bugprone-macro-parentheses) */
    XCB_FUNCTIONS(DECLARE)
    void *library;
    xcb_connection_t *connection;
    xcb_window_t window;
    xcb_gcontext_t context;
    ARRAY(Segment) segments;
};

static bool find(void *library, const char *name, void *pointer) {
    void *symbol = SDL_LoadFunction(library, name);
    memcpy(pointer, (const void *)&symbol, sizeof symbol);
    return symbol != NULL;
}

static bool load(X11 *x11) {
    bool ok = (x11->library = SDL_LoadObject("libxcb-shm.so.0")) != NULL;
#define FIND(name) ok = ok && find(x11->library, "xcb_" #name, (void *)&x11->name);
    XCB_FUNCTIONS(FIND)
    return ok;
}

static bool join(X11 *x11, const char *display) {
    xcb_connection_t *connection = x11->connection = x11->connect(display, NULL);
    if (x11->connection_has_error(connection)) return false;
    xcb_get_geometry_cookie_t asked = x11->get_geometry(connection, x11->window);
    const xcb_query_extension_reply_t *sharing = x11->get_extension_data(connection, x11->shm_id);
    xcb_get_geometry_reply_t *geometry = x11->get_geometry_reply(connection, asked, NULL);
    bool fits = sharing && sharing->present && geometry && geometry->depth == DEPTH;
    free(geometry);
    if (!fits) return false;
    x11->context = x11->generate_id(connection);
    x11->create_gc(connection, x11->context, x11->window, 0, NULL);
    return true;
}

X11 *x11_open(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11 ||
        SDL_GetWindowPixelFormat(window) != SDL_PIXELFORMAT_RGB888)
        return NULL;
    const char *display = DisplayString(info.info.x11.display);
    X11 *x11 = display[0] == ':' ? calloc(1, sizeof *x11) : NULL;
    if (!x11) return NULL;
    x11->window = (xcb_window_t)info.info.x11.window;
    if (load(x11) && join(x11, display)) return x11;
    x11_close(x11);
    return NULL;
}

void x11_close(X11 *x11) {
    if (!x11) return;
    if (x11->connection) x11->disconnect(x11->connection);
    if (x11->library) SDL_UnloadObject(x11->library);
    ARRAY_FREE(&x11->segments);
    free(x11);
}

static xcb_shm_seg_t attach(X11 *x11, const Pages *pages) {
    int file = fcntl(pages->file, F_DUPFD_CLOEXEC, 0); /* XCB closes what it sends. */
    if (file < 0) return 0;
    xcb_shm_seg_t id = x11->generate_id(x11->connection);
    xcb_generic_error_t *refusal =
        x11->request_check(x11->connection, x11->shm_attach_fd_checked(x11->connection, id, file, true));
    if (refusal) id = 0;
    free(refusal);
    return id;
}

X11Image x11_image(X11 *x11, Pages *pages, Size size) {
    if (size.w > INT16_MAX || size.h > INT16_MAX || !pages_share(pages)) return (X11Image){0};
    int32_t i = 0;
    while (i < x11->segments.count && x11->segments.items[i].share != pages->share) i++;
    if (i == x11->segments.count) {
        if (!ARRAY_RESERVE(&x11->segments, i + 1)) return (X11Image){0};
        x11->segments.items[x11->segments.count++] =
            (Segment){.share = pages->share, .id = attach(x11, pages)};
    }
    x11->segments.items[i].wanted = true;
    return (X11Image){x11->segments.items[i].id, size};
}

void x11_sweep(X11 *x11) {
    for (int32_t i = x11->segments.count - 1; i >= 0; i--) {
        Segment *segment = &x11->segments.items[i];
        if (segment->wanted) {
            segment->wanted = false;
            continue;
        }
        if (segment->id) x11->shm_detach(x11->connection, segment->id);
        *segment = x11->segments.items[--x11->segments.count];
    }
}

void x11_put(X11 *x11, X11Image image, Point from, Rect to) {
    x11->shm_put_image(x11->connection, x11->window, x11->context, (uint16_t)image.size.w,
                       (uint16_t)image.size.h, (uint16_t)from.x, (uint16_t)from.y, (uint16_t)to.w,
                       (uint16_t)to.h, (int16_t)to.x, (int16_t)to.y, DEPTH, XCB_IMAGE_FORMAT_Z_PIXMAP, false,
                       image.segment, 0);
}

void x11_copy(X11 *x11, Point from, Rect to) {
    x11->copy_area(x11->connection, x11->window, x11->window, x11->context, (int16_t)from.x, (int16_t)from.y,
                   (int16_t)to.x, (int16_t)to.y, (uint16_t)to.w, (uint16_t)to.h);
}

/* An error comes as an event of type 0. */
static bool hear(const xcb_generic_event_t *event, Rects *missed) {
    if ((event->response_type & EVENT_TYPE_BITS) != XCB_GRAPHICS_EXPOSURE) return event->response_type != 0;
    const xcb_graphics_exposure_event_t *gap = (const xcb_graphics_exposure_event_t *)event;
    return ARRAY_PUSH(missed, (Rect){gap->x, gap->y, gap->width, gap->height});
}

bool x11_finish(X11 *x11, Rects *missed) {
    /* Any question will do: the server answers in order. */
    void *answer = x11->get_input_focus_reply(x11->connection, x11->get_input_focus(x11->connection), NULL);
    bool ok = answer != NULL;
    free(answer);
    for (xcb_generic_event_t *event; (event = x11->poll_for_queued_event(x11->connection)); free(event))
        ok &= hear(event, missed);
    return ok;
}

#else

X11 *x11_open(SDL_Window *window) {
    (void)window;
    return NULL;
}

void x11_close(X11 *x11) {
    (void)x11;
}

X11Image x11_image(X11 *x11, Pages *pages, Size size) {
    (void)x11, (void)pages, (void)size;
    return (X11Image){0};
}

void x11_sweep(X11 *x11) {
    (void)x11;
}

void x11_put(X11 *x11, X11Image image, Point from, Rect to) {
    (void)x11, (void)image, (void)from, (void)to;
}

void x11_copy(X11 *x11, Point from, Rect to) {
    (void)x11, (void)from, (void)to;
}

bool x11_finish(X11 *x11, Rects *missed) {
    (void)x11, (void)missed;
    return false;
}

#endif
