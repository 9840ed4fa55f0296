/* The two ways from a frame to the display. Both give the same pixels at a whole scale. */
#include "platform/screen_state.h"

/* For a display whose pixels are not laid out as ours are. */
static bool convert_onto(SDL_Surface *surface, const Frame *frame, Rect area, Error *error) {
    uint32_t *flat = calloc((size_t)frame->size.w * (size_t)(area.y + area.h), sizeof *flat);
    if (!flat) return FAIL_MEMORY(error);
    frame_flatten(frame, area, flat, frame->size.w);
    uint8_t *to = (uint8_t *)surface->pixels + (ptrdiff_t)area.y * surface->pitch +
                  (ptrdiff_t)area.x * surface->format->BytesPerPixel;
    int status = SDL_ConvertPixels(
        area.w, area.h, SDL_PIXELFORMAT_ARGB8888, flat + (ptrdiff_t)area.y * frame->size.w + area.x,
        frame->size.w * (int)sizeof *flat, surface->format->format, to, surface->pitch);
    free(flat);
    return status == 0 || FAIL_SDL(error, "draw on the window");
}

static bool copy_to_surface(Screen *screen, const Frame *frame, Error *error) {
    SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    if (!surface) return FAIL_SDL(error, "draw on the window");
    Uint32 format = surface->format->format;
    bool native = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    Rect bounds = {0};
    screen->rects.count = 0;
    for (int32_t i = 0; i < frame->damage_count; i++) {
        Rect area = rect_intersect(frame->damage[i], (Rect){0, 0, surface->w, surface->h});
        if (rect_is_empty(area)) continue;
        if (!ARRAY_PUSH(&screen->rects, sdl_rect(area))) return FAIL_MEMORY(error);
        if (native) frame_flatten(frame, area, surface->pixels, surface->pitch / (int)sizeof(uint32_t));
        bounds = rect_union(bounds, area);
    }
    if (!screen->rects.count) return true;
    if (!native && !convert_onto(surface, frame, bounds, error)) return false;
    /* It fails if the window has just been resized, and then another frame is on its way. */
    (void)SDL_UpdateWindowSurfaceRects(screen->window, screen->rects.items, screen->rects.count);
    return true;
}

bool present_by_surface(Screen *screen, const Frame *frame, Error *error) {
    if (!screen->direct) return copy_to_surface(screen, frame, error);
    if (direct_present(screen->direct, frame)) return true;
    direct_close(screen->direct);
    screen->direct = NULL;
    Rect all = rect_of_size(frame->size);
    Frame whole = *frame;
    whole.damage = &all, whole.damage_count = 1;
    return copy_to_surface(screen, &whole, error);
}

static void drop_mirror(Mirror *mirror) {
    if (mirror->texture) SDL_DestroyTexture(mirror->texture);
    if (mirror->stage) SDL_DestroyTexture(mirror->stage);
    *mirror = (Mirror){0};
}

void present_drop_mirrors(Screen *screen) {
    while (screen->mirrors.count) drop_mirror(&screen->mirrors.items[--screen->mirrors.count]);
}

/* Where a part of the plane that crosses no seam is kept. */
static SDL_Rect kept_at(const Sheet *sheet, Rect part) {
    return (SDL_Rect){part.x % sheet->size.w, part.y % sheet->size.h, part.w, part.h};
}

static bool upload(const Mirror *mirror, const Sheet *sheet, Rect part) {
    SDL_Rect rect = kept_at(sheet, part);
    const uint32_t *pixels = sheet->pixels + rect.y * sheet->stride + rect.x;
    return SDL_UpdateTexture(mirror->texture, &rect, pixels, (int)sheet->stride * (int)sizeof *pixels) == 0;
}

/* The texture wraps round as the sheet does, so a pan sends the GPU only the new strip. */
static bool update_mirror(SDL_Renderer *renderer, Mirror *mirror, const Sheet *sheet) {
    if (mirror->pixels == sheet->pixels && size_equal(mirror->size, sheet->size)) {
        for (int32_t i = 0; i < sheet->changed_count; i++)
            if (!upload(mirror, sheet, sheet->changed[i])) return false;
        return true;
    }
    drop_mirror(mirror);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC,
                                             sheet->size.w, sheet->size.h);
    if (!texture) return false;
    *mirror = (Mirror){.texture = texture, .pixels = sheet->pixels, .size = sheet->size};
    return SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest) == 0 &&
           upload(mirror, sheet, rect_of_size(sheet->size));
}

static bool render_pieces(SDL_Renderer *renderer, const Mirror *mirror, const Sheet *sheet) {
    Rect pieces[4];
    for (int32_t i = 0, count = rect_split(sheet->shown, sheet->size, pieces); i < count; i++) {
        SDL_Rect from = kept_at(sheet, pieces[i]), to = sdl_rect(sheet_to_window(sheet, pieces[i]));
        if (SDL_RenderCopy(renderer, mirror->texture, &from, &to) != 0) return false;
    }
    return true;
}

/* False for a renderer that cannot draw on a texture, which then repeats pixels. */
static bool enter_stage(SDL_Renderer *renderer, Mirror *mirror, Size size) {
    if (!size_equal(mirror->stage_size, size)) {
        if (mirror->stage) SDL_DestroyTexture(mirror->stage);
        mirror->stage =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, size.w, size.h);
        mirror->stage_size = size;
    }
    return mirror->stage && SDL_SetTextureScaleMode(mirror->stage, SDL_ScaleModeLinear) == 0 &&
           SDL_SetRenderTarget(renderer, mirror->stage) == 0;
}

static bool render_sheet(SDL_Renderer *renderer, Mirror *mirror, const Sheet *sheet) {
    SDL_Rect surround = sdl_rect(sheet->surround), place = sdl_rect(sheet->place);
    if (SDL_RenderFillRect(renderer, &surround) != 0) return false;
    if (!sheet->pixels) return true;
    if (!update_mirror(renderer, mirror, sheet)) return false;
    /* The pieces are joined before they are blended, or the seams would show. */
    Sheet staged = *sheet;
    Size size = {sheet->shown.w * sheet->grain, sheet->shown.h * sheet->grain};
    staged.place = rect_of_size(size);
    if (!sheet->grain || !enter_stage(renderer, mirror, size)) return render_pieces(renderer, mirror, sheet);
    bool ok = render_pieces(renderer, mirror, &staged);
    return SDL_SetRenderTarget(renderer, NULL) == 0 && ok &&
           SDL_RenderCopy(renderer, mirror->stage, NULL, &place) == 0;
}

bool present_by_renderer(Screen *screen, const Frame *frame, Error *error) {
    if (frame->fresh || screen->mirrors.count != frame->sheet_count) present_drop_mirrors(screen);
    if (frame->fresh) present_drop_veil(screen);
    while (screen->mirrors.count < frame->sheet_count)
        if (!ARRAY_PUSH(&screen->mirrors, (Mirror){0})) return FAIL_MEMORY(error);

    SDL_Renderer *renderer = screen->renderer;
    bool ok =
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE) == 0 && SDL_RenderClear(renderer) == 0;
    for (int32_t i = 0; ok && i < frame->sheet_count; i++)
        ok = render_sheet(renderer, &screen->mirrors.items[i], &frame->sheets[i]);
    if (!ok || !present_veil(screen, frame)) return FAIL_SDL(error, "draw on the window");
    SDL_RenderPresent(renderer);
    return true;
}
