#include "resource/tile.h"

#include <math.h>

#include "picture/pixel.h"

/* From the middle of a baked pixel to a place in the flipped tile. */
typedef struct Sampler {
    double x, y; /* The tile's centre among the baked pixels. */
    double sine, cosine;
    double scale_x, scale_y;
    Size size; /* Of the flipped tile. */
} Sampler;

static Sampler sampler_of(const TileDef *tile) {
    const double radians_a_degree = 3.14159265358979323846 / 180;
    const TileWarp *warp = &tile->warp;
    Size size = tile_flipped_size(tile);
    if (!warp->box.w) return (Sampler){size.w / 2.0, size.h / 2.0, 0, 1, 1, 1, size};
    double angle = number_to_double(warp->turn) * radians_a_degree;
    return (Sampler){number_to_double(warp->center.x),
                     number_to_double(warp->center.y),
                     sin(angle),
                     cos(angle),
                     size.w / number_to_double(warp->size.x),
                     size.h / number_to_double(warp->size.y),
                     size};
}

static uint32_t sample(const TileDef *tile, const Sampler *sampler, const Canvas *plain, Point baked) {
    /* A place on the line between two pixels falls to the same side on every machine. */
    const double nudge = 1e-6;
    double x = baked.x + 0.5 - nudge - sampler->x, y = baked.y + 0.5 - nudge - sampler->y;
    Size size = sampler->size;
    double u = (x * sampler->cosine + y * sampler->sine) * sampler->scale_x + size.w / 2.0;
    double v = (y * sampler->cosine - x * sampler->sine) * sampler->scale_y + size.h / 2.0;
    if (tile->warp.repeats) u = fmod(u, size.w), v = fmod(v, size.h);
    if (u < 0 || v < 0 || u >= size.w || v >= size.h) return 0;
    int32_t across = tile->flips & FLIP_X ? size.w - 1 - (int32_t)u : (int32_t)u;
    int32_t down = tile->flips & FLIP_Y ? size.h - 1 - (int32_t)v : (int32_t)v;
    return tile->flips & FLIP_DIAGONAL ? *canvas_at(plain, down, across) : *canvas_at(plain, across, down);
}

/* As Tiled does it, which takes what is clear in a pixel for white. */
static uint32_t tinted(uint32_t pixel, uint32_t tint) {
    return pixel_scale(pixel_scale(pixel_multiply(tint | OPAQUE_BLACK, pixel), pixel >> 24), tint >> 24);
}

static void transform(const TileDef *tile, const Canvas *plain, const Canvas *baked) {
    Size size = canvas_size(baked);
    Sampler sampler = sampler_of(tile);
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            uint32_t pixel = sample(tile, &sampler, plain, (Point){x, y});
            if (tile->shade) pixel = tinted(pixel, ~tile->shade);
            *canvas_at(baked, x, y) = pixel_scale(pixel, tile->opacity);
        }
    }
}

Picture *tile_bake(const TileDef *tile, const Picture *sheet, Error *error) {
    Rect bounds = tile_bounds(tile);
    Canvas from, to;
    Picture *plain = picture_blank((Size){tile->source.w, tile->source.h}, &kernels_scalar, &from, error);
    Picture *baked = plain ? picture_blank((Size){bounds.w, bounds.h}, &kernels_scalar, &to, error) : NULL;
    if (baked) {
        picture_draw(sheet, tile->source, &from, (Point){0, 0});
        transform(tile, &from, &to);
        picture_blank_done(baked);
    }
    picture_release(plain);
    return baked;
}
