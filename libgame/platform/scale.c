/* How large the user wants interfaces to be. Most systems say so by counting a window in units larger than
 * its pixels. X11 has only a setting, which SDL does not read. */
#include "platform/scale.h"

#include <SDL_syswm.h>
#include <string.h>

#ifdef SDL_VIDEO_DRIVER_X11
static double scale_in_resources(const char *line) {
    static const char name[] = "Xft.dpi:";
    for (; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (strncmp(line, name, sizeof name - 1) == 0)
            return (double)strtol(line + sizeof name - 1, NULL, 10) / 96;
    }
    return 0;
}

/* SDL has loaded Xlib, which we do not link to. */
double scale_of_desktop(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11) return 0;
    void *xlib = SDL_LoadObject("libX11.so.6");
    if (!xlib) return 0;
    void *symbol = SDL_LoadFunction(xlib, "XResourceManagerString");
    char *(*resources)(Display *);
    memcpy((void *)&resources, (const void *)&symbol, sizeof resources);
    double scale = symbol ? scale_in_resources(resources(info.info.x11.display)) : 0;
    SDL_UnloadObject(xlib);
    return scale;
}
#else
double scale_of_desktop(SDL_Window *window) {
    (void)window;
    return 0;
}
#endif
