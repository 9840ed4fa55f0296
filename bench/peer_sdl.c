/* SDL2: surface blits onto an XRGB8888 frame. Forms: "plain", and "rle" for RLEACCEL. */
#include <SDL.h>
#include <stdlib.h>

#include "peer.h"

static SDL_Surface *target;
static bool rle;

const char *peer_version(void) {
    static char text[16];
    SDL_version version;
    SDL_GetVersion(&version);
    SDL_snprintf(text, sizeof text, "%d.%d.%d", version.major, version.minor, version.patch);
    return text;
}

bool peer_open(uint32_t *frame, int w, int h, const char *form) {
    rle = SDL_strcmp(form, "rle") == 0;
    target = SDL_CreateRGBSurfaceWithFormatFrom(frame, w, h, 32, w * 4, SDL_PIXELFORMAT_RGB888);
    return target && (rle || SDL_strcmp(form, "plain") == 0);
}

void *peer_picture(uint32_t *pixels, int w, int h, bool opaque) {
    Uint32 format = opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, 32, w * 4, format);
    if (!surface || opaque) return surface;

    /* A surface that owns its pixels can drop them once they are run-length encoded. */
    SDL_Surface *owner = SDL_DuplicateSurface(surface);
    SDL_FreeSurface(surface);
    free(pixels);
    if (!owner) return NULL;
    SDL_SetSurfaceBlendMode(owner, SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceRLE(owner, rle);
    return owner;
}

void peer_draw(void *picture, Box part, int x, int y) {
    /* The part is already clipped, so SDL need not do that again. */
    SDL_Rect from = {part.left, part.top, part.right - part.left, part.bottom - part.top};
    SDL_LowerBlit(picture, &from, target, &(SDL_Rect){x, y, from.w, from.h});
}

void peer_present(void) {
}
