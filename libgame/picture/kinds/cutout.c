/* A bit a pixel over another picture. No bit is set where that picture has no pixel. */
#include <stdlib.h>

#include "base/bits.h"
#include "picture/edit.h"
#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

/* A block is a word of bits wide. One look at its summary settles most of a large mask. */
enum { BLOCK_WIDTH = 64, BLOCK_HEIGHT = 16 };

typedef struct Block {
    uint64_t any, all; /* The columns that are set in any of its rows, and in all. */
} Block;

typedef struct Cutout {
    Picture picture;
    Picture *from;
    Watcher watcher;
    Point at;
    int64_t count;   /* Of the bits that are set. */
    int32_t columns; /* Of blocks. */
    Block *blocks;
    uint64_t *words; /* Each block's rows lie together. The leftmost pixel is the lowest bit. */
} Cutout;

static uint64_t *word_at(const Cutout *cutout, int32_t column, int32_t y) {
    return &cutout->words[((ptrdiff_t)(y / BLOCK_HEIGHT) * cutout->columns + column) * BLOCK_HEIGHT +
                          y % BLOCK_HEIGHT];
}

/* The part of the mask that has pixels under it. */
static Rect backed_area(const Cutout *cutout) {
    return rect_intersect(rect_moved(rect_of_size(cutout->from->size), -cutout->at.x, -cutout->at.y),
                          rect_of_size(cutout->picture.size));
}

static void draw_uncut(const Cutout *cutout, Canvas canvas) {
    canvas.area = rect_moved(canvas.area, cutout->at.x, cutout->at.y);
    cutout->from->kind->draw(cutout->from, &canvas);
}

/* Takes all of a part of a block, and keeps the pixels that are set: quicker than finding each run. They are
 * first drawn aside, unless they can be copied from where they lie. */
static void draw_ragged(const Cutout *cutout, const Canvas *canvas) {
    uint32_t pixels[BLOCK_WIDTH * BLOCK_HEIGHT];
    const Kernels *kernels = canvas->kernels;
    Rect area = canvas->area;
    const Picture *from = cutout->from;
    const uint64_t *words = word_at(cutout, area.x / BLOCK_WIDTH, area.y);
    if (from->opaque && from->kind->form == PICTURE_DIRECT) {
        const uint32_t *stored = direct_memory(from)->bytes;
        stored += (ptrdiff_t)(area.y + cutout->at.y) * from->size.w + area.x + cutout->at.x;
        kernels->stencil(canvas->pixels, canvas->stride, stored, from->size.w, canvas_size(canvas), words,
                         area.x % BLOCK_WIDTH);
        return;
    }
    if (!from->opaque)
        kernels->copy(pixels, BLOCK_WIDTH, canvas->pixels, canvas->stride, canvas_size(canvas));
    draw_uncut(cutout, (Canvas){pixels, BLOCK_WIDTH, area, kernels});
    kernels->stencil(canvas->pixels, canvas->stride, pixels, BLOCK_WIDTH, canvas_size(canvas), words,
                     area.x % BLOCK_WIDTH);
}

static void draw_block(const Cutout *cutout, const Canvas *canvas, int32_t column, int32_t row) {
    Block block = cutout->blocks[row * cutout->columns + column];
    if (!block.any) return;
    int32_t left = column * BLOCK_WIDTH;
    Rect area = rect_intersect((Rect){left, row * BLOCK_HEIGHT, BLOCK_WIDTH, BLOCK_HEIGHT}, canvas->area);
    uint64_t wanted = bits_low(area.w) << (area.x - left);
    if (!(wanted & block.any)) return;
    if (!(wanted & ~block.all)) {
        draw_uncut(cutout, canvas_part(canvas, area));
        return;
    }
    area = rect_intersect(area, backed_area(cutout));
    if (rect_is_empty(area)) return;
    Canvas part = canvas_part(canvas, area);
    draw_ragged(cutout, &part);
}

static void draw(const Picture *picture, const Canvas *canvas) {
    Rect area = canvas->area;
    for (int32_t row = area.y / BLOCK_HEIGHT; row * BLOCK_HEIGHT < area.y + area.h; row++)
        for (int32_t column = area.x / BLOCK_WIDTH; column * BLOCK_WIDTH < area.x + area.w; column++)
            draw_block((const Cutout *)picture, canvas, column, row);
}

static void finish(Picture *picture) {
    Cutout *cutout = (Cutout *)picture;
    picture_unwatch(cutout->from, &cutout->watcher);
    picture_release(cutout->from);
    free(cutout->blocks);
    free(cutout->words);
}

static bool prepare(Picture *picture, Error *error) {
    return picture_prepare(((Cutout *)picture)->from, error);
}

static void find_opaque(Cutout *cutout) {
    Size size = cutout->picture.size;
    cutout->picture.opaque = cutout->from->opaque && cutout->count == (int64_t)size.w * size.h;
}

static void follow(Watcher *watcher, Rect area) {
    Cutout *cutout = watcher->owner;
    Rect shown = {0};
    find_opaque(cutout);
    area = rect_intersect(rect_moved(area, -cutout->at.x, -cutout->at.y), backed_area(cutout));
    if (rect_is_empty(area)) return;
    for (int32_t row = area.y / BLOCK_HEIGHT; row * BLOCK_HEIGHT < area.y + area.h; row++)
        for (int32_t column = area.x / BLOCK_WIDTH; column * BLOCK_WIDTH < area.x + area.w; column++)
            if (cutout->blocks[row * cutout->columns + column].any)
                shown = rect_union(
                    shown, (Rect){column * BLOCK_WIDTH, row * BLOCK_HEIGHT, BLOCK_WIDTH, BLOCK_HEIGHT});
    picture_changed(&cutout->picture, rect_intersect(shown, area));
}

/* Nearer to white than to black, and more there than not. */
static bool is_white(uint32_t pixel) {
    return pixel >> 24 >= 128 && (pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff) >= 3 * 128;
}

/* `row` has room for a row of the mask. Gives how many bits it set. */
static int64_t read_mask(Cutout *cutout, const Bitmap *mask, uint32_t *row) {
    Rect area = backed_area(cutout);
    int64_t count = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        bitmap_read_row(mask, y, row);
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            if (!is_white(row[x])) continue;
            *word_at(cutout, x / BLOCK_WIDTH, y) |= UINT64_C(1) << x % BLOCK_WIDTH;
            count++;
        }
    }
    return count;
}

static Block summary_of(const uint64_t *rows) {
    Block block = {0, UINT64_MAX};
    for (int32_t y = 0; y < BLOCK_HEIGHT; y++) block = (Block){block.any | rows[y], block.all & rows[y]};
    return block;
}

static bool fill_in(Cutout *cutout, const Bitmap *mask) {
    size_t count = (size_t)cutout->columns * (size_t)((mask->size.h + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT);
    uint32_t *row = calloc((size_t)mask->size.w, sizeof *row);
    cutout->blocks = calloc(count, sizeof *cutout->blocks);
    cutout->words = calloc(count * BLOCK_HEIGHT, sizeof *cutout->words);
    bool ok = row && cutout->blocks && cutout->words;
    if (ok) {
        cutout->count = read_mask(cutout, mask, row);
        for (size_t i = 0; i < count; i++) cutout->blocks[i] = summary_of(cutout->words + i * BLOCK_HEIGHT);
        find_opaque(cutout);
        cutout->picture.bytes = count * (sizeof *cutout->blocks + BLOCK_HEIGHT * sizeof *cutout->words);
    }
    free(row);
    return ok;
}

static bool is_set(const Cutout *cutout, int32_t x, int32_t y) {
    return *word_at(cutout, x / BLOCK_WIDTH, y) >> x % BLOCK_WIDTH & 1;
}

static void read_band(const Picture *picture, const Edit *edit, const Canvas *band) {
    (void)edit;
    for (int32_t y = band->area.y; y < band->area.y + band->area.h; y++)
        for (int32_t x = band->area.x; x < band->area.x + band->area.w; x++)
            *canvas_at(band, x, y) = is_set((const Cutout *)picture, x, y) ? UINT32_MAX : OPAQUE_BLACK;
}

static Rect write_band(Picture *picture, const Edit *edit, const Canvas *band) {
    (void)edit;
    Cutout *cutout = (Cutout *)picture;
    Rect area = rect_intersect(band->area, backed_area(cutout)), changed = {0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            bool white = is_white(*canvas_at(band, x, y));
            if (white == is_set(cutout, x, y)) continue;
            *word_at(cutout, x / BLOCK_WIDTH, y) ^= UINT64_C(1) << x % BLOCK_WIDTH;
            cutout->count += white ? 1 : -1;
            changed = rect_union(changed, (Rect){x, y, 1, 1});
        }
    }
    return changed;
}

static bool edit(Picture *picture, const Edit *edit, Error *error) {
    Cutout *cutout = (Cutout *)picture;
    Rect area;
    bool ok = edit_in_bands(picture, edit, read_band, write_band, &area, error);
    for (int32_t row = area.y / BLOCK_HEIGHT; row * BLOCK_HEIGHT < area.y + area.h; row++)
        for (int32_t column = area.x / BLOCK_WIDTH; column * BLOCK_WIDTH < area.x + area.w; column++)
            cutout->blocks[row * cutout->columns + column] =
                summary_of(word_at(cutout, column, row * BLOCK_HEIGHT));
    find_opaque(cutout);
    picture_changed(picture, area);
    return ok;
}

bool cutout_mask(const Picture *picture, Bitmap *mask, Error *error) {
    if (!bitmap_create(mask, picture->size, BITMAP_INDEXED, error)) return false;
    for (int32_t i = 128; i < 256; i++) mask->palette[i] = UINT32_MAX;
    uint8_t *byte = mask->data;
    for (int32_t y = 0; y < picture->size.h; y++)
        for (int32_t x = 0; x < picture->size.w; x++)
            *byte++ = is_set((const Cutout *)picture, x, y) ? 255 : 0;
    return true;
}

Picture *cutout_with_mask(const Picture *picture, const Bitmap *mask, Error *error) {
    const Cutout *cutout = (const Cutout *)picture;
    return picture_cut(cutout->from, mask, cutout->at, error);
}

Picture *picture_cut(Picture *from, const Bitmap *mask, Point at, Error *error) {
    static const PictureKind kind = {
        .form = PICTURE_CUTOUT, .draw = draw, .finish = finish, .prepare = prepare, .edit = edit};
    if (from->nesting >= MAX_PICTURE_NESTING) {
        error_set(error, ERROR_LIMIT, "cut-outs of cut-outs go at most %d deep", MAX_PICTURE_NESTING);
        return NULL;
    }
    Cutout *cutout = malloc(sizeof *cutout);
    if (cutout) {
        *cutout = (Cutout){.picture = {.kind = &kind,
                                       .owners = 1,
                                       .nesting = from->nesting + 1,
                                       .layers = from->layers,
                                       .size = mask->size},
                           .from = picture_retain(from),
                           .watcher = {.changed = follow, .owner = cutout},
                           .at = at,
                           .columns = (mask->size.w + BLOCK_WIDTH - 1) / BLOCK_WIDTH};
        picture_watch(from, &cutout->watcher);
        if (fill_in(cutout, mask)) return &cutout->picture;
        picture_release(&cutout->picture);
    }
    (void)FAIL_MEMORY(error);
    return NULL;
}
