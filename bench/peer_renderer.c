/* SDL2's renderer, presenting to a real window. The form is its driver: "software", "opengl" or "opengles2".
 */
#include <SDL.h>
#include <SDL_syswm.h>
#include <stdlib.h>

#include "peer.h"

static SDL_Renderer *renderer;
static Display *display; /* NULL for the software driver, which waits for the server by itself. */

const char *peer_version(void) {
    static char text[16];
    SDL_version version;
    SDL_GetVersion(&version);
    SDL_snprintf(text, sizeof text, "%d.%d.%d", version.major, version.minor, version.patch);
    return text;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other peers draw on it. */
bool peer_open(uint32_t *frame, int w, int h, const char *form) {
    (void)frame;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, form);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");          /* Naming a driver turns it off. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* Or the software driver presents through OpenGL. */
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("peer", 0, 0, w, h, 0) : NULL;
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    SDL_RendererInfo info;
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0 || SDL_strcmp(info.name, form) != 0 ||
        !SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11)
        return false;
    if (!(info.flags & SDL_RENDERER_SOFTWARE)) display = system.info.x11.display;
    SDL_PumpEvents();
    return true;
}

void *peer_picture(uint32_t *pixels, int w, int h, bool opaque) {
    Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Texture *texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, w, h);
    bool ok = texture && SDL_UpdateTexture(texture, NULL, pixels, w * 4) == 0 &&
              SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND) == 0;
    free(pixels);
    return ok ? texture : NULL;
}

void peer_draw(void *picture, Box part, int x, int y) {
    int w = part.right - part.left, h = part.bottom - part.top;
    SDL_RenderCopy(renderer, picture, &(SDL_Rect){part.left, part.top, w, h}, &(SDL_Rect){x, y, w, h});
}

void peer_present(void) {
    SDL_RenderPresent(renderer);
    if (display) XSync(display, False);
}
