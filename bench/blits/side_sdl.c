#include <SDL.h>
#include <stdlib.h>

#include "blits.h"
#include "picture/pixel.h"

typedef struct State {
    SDL_Surface *screen;
    SDL_Surface *pieces[];
} State;

static SDL_Surface *paletted_surface(const Job *job) {
    SDL_Surface *surface = must(SDL_CreateRGBSurfaceWithFormatFrom(job->bytes, job->size.w, job->size.h, 8,
                                                                   job->size.w, SDL_PIXELFORMAT_INDEX8));
    for (int i = 0; i < 256; i++) {
        uint32_t color = job->palette[i];
        SDL_Color entry = {(Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255};
        SDL_SetPaletteColors(surface->format->palette, &entry, i, 1);
    }
    return surface;
}

static SDL_Surface *direct_surface(const Job *job, Rect piece) {
    static const SDL_BlendMode modes[] = {[BLEND_OVER] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_MULTIPLY] = SDL_BLENDMODE_MOD};
    const Work *work = job->work;
    SDL_Surface *surface = must(SDL_CreateRGBSurfaceWithFormatFrom(
        job->straight + piece.y * job->size.w + piece.x, piece.w, piece.h, 32, job->size.w * 4,
        work->art == SOFT ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888));
    if (work->art == SOFT || work->blend != BLEND_OVER) SDL_SetSurfaceBlendMode(surface, modes[work->blend]);
    if (work->art == KEYED) SDL_SetColorKey(surface, SDL_TRUE, OPAQUE_BLACK | KEY);
    if (work->faded) SDL_SetSurfaceAlphaMod(surface, OPACITY);
    if (work->tinted) SDL_SetSurfaceColorMod(surface, TINT >> 16, TINT >> 8 & 0xff, TINT & 0xff);
    if (work->prepared) SDL_SetSurfaceRLE(surface, 1);
    return surface;
}

/* Surfaces have no masks or rotation, and scale smoothly only when they copy. */
static void *open_side(const Job *job) {
    const Work *work = job->work;
    if (work->art == COVERAGE || work->art == CUT_OUT || work->degrees != 0 ||
        (work->smooth && work->art == SOFT))
        return NULL;
    Rect area = job->canvas.area;
    State *state = must(malloc(sizeof *state + (size_t)piece_count(job) * sizeof(SDL_Surface *)));
    state->screen = must(SDL_CreateRGBSurfaceWithFormatFrom(job->canvas.pixels, area.w, area.h, 32,
                                                            area.w * 4, SDL_PIXELFORMAT_RGB888));
    for (int32_t i = 0; i < piece_count(job); i++)
        state->pieces[i] =
            work->art == PALETTED ? paletted_surface(job) : direct_surface(job, piece_at(job, i));
    return state;
}

static void draw(const Job *job, void *opened) {
    const State *state = opened;
    if (job->work->smooth) {
        SDL_SoftStretchLinear(state->pieces[0], NULL, state->screen, NULL);
    } else if (is_transformed(job->work)) {
        SDL_BlitScaled(state->pieces[0], NULL, state->screen, NULL);
    } else {
        for (int32_t i = 0, count = piece_count(job); i < count; i++) {
            Rect piece = piece_at(job, i);
            SDL_BlitSurface(state->pieces[i], NULL, state->screen, &(SDL_Rect){piece.x, piece.y, 0, 0});
        }
    }
}

static void close_side(const Job *job, void *opened) {
    State *state = opened;
    for (int32_t i = 0; i < piece_count(job); i++) SDL_FreeSurface(state->pieces[i]);
    SDL_FreeSurface(state->screen);
    free(state);
}

const Side side_sdl = {"SDL2", open_side, draw, close_side};
