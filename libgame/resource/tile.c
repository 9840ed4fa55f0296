#include "resource/tile.h"

#include "picture/pixel.h"

static void transform(const TileDef *tile, const Canvas *plain, const Canvas *baked) {
    Size size = canvas_size(baked);
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            int32_t across = tile->flips & FLIP_X ? size.w - 1 - x : x;
            int32_t down = tile->flips & FLIP_Y ? size.h - 1 - y : y;
            Point from = tile->flips & FLIP_DIAGONAL ? (Point){down, across} : (Point){across, down};
            *canvas_at(baked, x, y) = pixel_scale(*canvas_at(plain, from.x, from.y), tile->opacity);
        }
    }
}

Picture *tile_bake(const TileDef *tile, const Picture *sheet, Error *error) {
    Size size = {tile->source.w, tile->source.h}, turned = {size.h, size.w};
    Canvas from, to;
    Picture *plain = picture_blank(size, &kernels_scalar, &from, error);
    Picture *baked =
        plain ? picture_blank(tile->flips & FLIP_DIAGONAL ? turned : size, &kernels_scalar, &to, error)
              : NULL;
    if (baked) {
        picture_draw(sheet, tile->source, &from, (Point){0, 0});
        transform(tile, &from, &to);
        picture_blank_done(baked);
    }
    picture_release(plain);
    return baked;
}
