/* The veil, by the renderer. Only what has changed goes to the GPU, and only what is covered is drawn. */
#include "platform/screen_state.h"

void present_drop_veil(Screen *screen) {
    if (screen->veil) SDL_DestroyTexture(screen->veil);
    free(screen->flat);
    screen->veil = NULL;
    screen->flat = NULL;
}

/* SDL's software renderer cannot blend premultiplied pixels. For that we blend, and it copies. */
static bool create_texture(Screen *screen, Size size) {
    SDL_BlendMode over = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
        SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    screen->veil = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                     size.w, size.h);
    if (!screen->veil || SDL_SetTextureScaleMode(screen->veil, SDL_ScaleModeNearest) != 0) return false;
    if (SDL_SetTextureBlendMode(screen->veil, over) == 0) return true;
    screen->flat = calloc((size_t)size.w * (size_t)size.h, sizeof *screen->flat);
    return (screen->flat ? SDL_SetTextureBlendMode(screen->veil, SDL_BLENDMODE_NONE) : SDL_OutOfMemory()) ==
           0;
}

static bool upload(const Screen *screen, const Frame *frame, Rect area) {
    if (rect_is_empty(area)) return true;
    if (screen->flat) frame_flatten(frame, area, screen->flat, frame->size.w);
    const uint32_t *pixels = screen->flat ? screen->flat : frame->veil.pixels;
    SDL_Rect rect = sdl_rect(area);
    return SDL_UpdateTexture(screen->veil, &rect, pixels + (ptrdiff_t)area.y * frame->size.w + area.x,
                             frame->size.w * (int)sizeof *pixels) == 0;
}

static bool update(Screen *screen, const Frame *frame) {
    const Veil *veil = &frame->veil;
    bool whole = !screen->veil, ok = !whole || create_texture(screen, frame->size);
    if (!whole && !screen->flat) {
        for (int32_t i = 0; ok && i < veil->changed_count; i++) ok = upload(screen, frame, veil->changed[i]);
        return ok;
    }
    /* What we blend ourselves changes with the game under it. */
    for (int32_t i = 0; ok && i < veil->covered_count; i++) {
        Rect stale = whole ? veil->covered[i] : (Rect){0};
        for (int32_t j = 0; !whole && j < frame->damage_count; j++)
            stale = rect_union(stale, rect_intersect(veil->covered[i], frame->damage[j]));
        ok = upload(screen, frame, stale);
    }
    return ok;
}

bool present_veil(Screen *screen, const Frame *frame) {
    const Veil *veil = &frame->veil;
    if (!veil->covered_count) return true;
    if (!update(screen, frame)) return false;
    for (int32_t i = 0; i < veil->covered_count; i++) {
        SDL_Rect rect = sdl_rect(veil->covered[i]);
        if (SDL_RenderCopy(screen->renderer, screen->veil, &rect, &rect) != 0) return false;
    }
    return true;
}
