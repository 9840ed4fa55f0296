/* A byte a pixel, and up to 256 colours. */
#include "picture/kinds/paletted.h"

#include <stdlib.h>
#include <string.h>

#include "picture/edit.h"
#include "picture/pixel.h"

enum { PIECE_WIDTH = 128, PIECE_HEIGHT = 16 };

static void expand(const Paletted *paletted, const Canvas *canvas) {
    ptrdiff_t stride = paletted->picture.size.w;
    canvas->kernels->expand(canvas->pixels, canvas->stride,
                            paletted->bitmap.data + canvas->area.y * stride + canvas->area.x, stride,
                            canvas_size(canvas), paletted->premultiplied);
}

static void draw(const Picture *picture, const Canvas *canvas) {
    if (picture->opaque) {
        expand((const Paletted *)picture, canvas);
        return;
    }
    uint32_t colors[PIECE_WIDTH * PIECE_HEIGHT];
    Rect area = canvas->area;
    for (int32_t y = area.y; y < area.y + area.h; y += PIECE_HEIGHT) {
        for (int32_t x = area.x; x < area.x + area.w; x += PIECE_WIDTH) {
            Canvas piece = {colors, PIECE_WIDTH,
                            rect_intersect((Rect){x, y, PIECE_WIDTH, PIECE_HEIGHT}, area), canvas->kernels};
            expand((const Paletted *)picture, &piece);
            canvas->kernels->blend(canvas_at(canvas, x, y), canvas->stride, colors, PIECE_WIDTH,
                                   canvas_size(&piece));
        }
    }
}

static const Bitmap *kept_bitmap(const Picture *picture) {
    return &((const Paletted *)picture)->bitmap;
}

static void let_go(Indices *indices) {
    if (--indices->sharers) return;
    memory_release(indices->memory);
    free(indices->usage);
    free(indices);
}

static void finish(Picture *picture) {
    let_go(((Paletted *)picture)->indices);
}

/* Takes over the bytes, unless it fails. */
static Indices *indices_of(uint8_t *bytes) {
    Indices *indices = bytes ? malloc(sizeof *indices) : NULL;
    Memory *memory = indices ? memory_adopt(bytes) : NULL;
    if (memory) *indices = (Indices){.memory = memory, .sharers = 1};
    if (!memory) free(indices);
    return memory ? indices : NULL;
}

Memory *paletted_memory(Picture *picture) {
    Paletted *paletted = (Paletted *)picture;
    if (paletted->indices->sharers == 1) return paletted->indices->memory;
    uint8_t *bytes = malloc(picture->bytes);
    Indices *own = indices_of(bytes);
    if (!own) {
        free(bytes);
        return NULL;
    }
    paletted->bitmap.data = memcpy(bytes, paletted->bitmap.data, picture->bytes);
    let_go(paletted->indices);
    paletted->indices = own;
    return own->memory;
}

static bool find_hole(Paletted *paletted, int32_t from, int32_t to) {
    while (from < to && paletted->premultiplied[paletted->bitmap.data[from]] >= OPAQUE_BLACK) from++;
    if (from < to) paletted->hole = from;
    return from < to;
}

void paletted_find_opaque(Paletted *paletted, Rect area) {
    Picture *picture = &paletted->picture;
    int32_t width = picture->size.w;
    uint32_t common = OPAQUE_BLACK;
    for (int32_t i = 0; i < PALETTE_COLORS; i++) common &= paletted->premultiplied[i];
    if (common == OPAQUE_BLACK)
        picture->opaque = true;
    else if (picture->opaque)
        for (int32_t y = area.y; picture->opaque && y < area.y + area.h; y++)
            picture->opaque = !find_hole(paletted, y * width + area.x, y * width + area.x + area.w);
    else
        picture->opaque = !find_hole(paletted, paletted->hole, width * picture->size.h) &&
                          !find_hole(paletted, 0, paletted->hole);
}

void paletted_changed(Picture *picture, Rect area) {
    Paletted *paletted = (Paletted *)picture;
    if (rect_is_empty(area)) return;
    if (paletted->indices->usage) usage_update(paletted->indices->usage, &paletted->bitmap, area);
    paletted_find_opaque(paletted, area);
    picture_changed(picture, area);
}

static void read_band(const Picture *picture, const Edit *edit, const Canvas *band) {
    const Paletted *paletted = (const Paletted *)picture;
    if (!edit->indices) {
        expand(paletted, band);
        return;
    }
    for (int32_t y = band->area.y; y < band->area.y + band->area.h; y++)
        for (int32_t x = band->area.x; x < band->area.x + band->area.w; x++)
            *canvas_at(band, x, y) = OPAQUE_BLACK | paletted->bitmap.data[y * picture->size.w + x];
}

/* A pixel whose colour is as it was keeps its index, though the palette may hold that colour twice. */
static Rect write_band(Picture *picture, const Edit *edit, const Canvas *band) {
    Paletted *paletted = (Paletted *)picture;
    Matcher matcher;
    matcher_start(&matcher, paletted->premultiplied);
    Rect area = band->area, changed = {0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint32_t *colors = canvas_at(band, area.x, y);
        uint8_t *row = paletted->bitmap.data + (ptrdiff_t)y * picture->size.w + area.x;
        int32_t left = area.w, right = 0;
        for (int32_t x = 0; x < area.w; x++) {
            if (!edit->indices && colors[x] == paletted->premultiplied[row[x]]) continue;
            uint8_t index = edit->indices ? (uint8_t)colors[x] : matcher_find(&matcher, colors[x]);
            if (index == row[x]) continue;
            row[x] = index;
            left = min32(left, x), right = x + 1;
        }
        if (right) changed = rect_union(changed, (Rect){area.x + left, y, right - left, 1});
    }
    return changed;
}

static bool edit(Picture *picture, const Edit *edit, Error *error) {
    if (!paletted_memory(picture)) return FAIL_MEMORY(error);
    Rect changed;
    bool ok = edit_in_bands(picture, edit, read_band, write_band, &changed, error);
    paletted_changed(picture, changed);
    return ok;
}

static void widen_row(uint8_t *bytes, const uint8_t *bits, size_t width) {
    static const uint8_t nibbles[16][4] = {{0, 0, 0, 0}, {0, 0, 0, 1}, {0, 0, 1, 0}, {0, 0, 1, 1},
                                           {0, 1, 0, 0}, {0, 1, 0, 1}, {0, 1, 1, 0}, {0, 1, 1, 1},
                                           {1, 0, 0, 0}, {1, 0, 0, 1}, {1, 0, 1, 0}, {1, 0, 1, 1},
                                           {1, 1, 0, 0}, {1, 1, 0, 1}, {1, 1, 1, 0}, {1, 1, 1, 1}};
    size_t x = 0;
    for (; x + 8 <= width; x += 8, bits++) {
        memcpy(bytes + x, nibbles[*bits >> 4], 4);
        memcpy(bytes + x + 4, nibbles[*bits & 15], 4);
    }
    for (; x < width; x++) bytes[x] = *bits >> (7 - x % 8) & 1;
}

static bool widen_bits(Bitmap *bitmap) {
    size_t width = (size_t)bitmap->size.w, height = (size_t)bitmap->size.h;
    uint8_t *bytes = malloc(width * height);
    if (!bytes) return false;
    for (size_t y = 0; y < height; y++)
        widen_row(bytes + y * width, bitmap->data + y * bitmap->stride, width);
    free(bitmap->data);
    bitmap->data = bytes;
    bitmap->stride = width;
    bitmap->format = BITMAP_INDEXED;
    return true;
}

static const PictureKind kind = {
    .form = PICTURE_PALETTED, .draw = draw, .bitmap = kept_bitmap, .finish = finish, .edit = edit};

Picture *paletted_create(Bitmap *bitmap, int32_t key) {
    if (bitmap->format == BITMAP_BITS && !widen_bits(bitmap)) return NULL;
    Paletted *paletted = malloc(sizeof *paletted);
    Indices *indices = paletted ? indices_of(bitmap->data) : NULL;
    if (!indices) {
        free(paletted);
        return NULL;
    }
    *paletted = (Paletted){.picture = {.kind = &kind,
                                       .owners = 1,
                                       .size = bitmap->size,
                                       .bytes = bitmap->stride * (size_t)bitmap->size.h},
                           .bitmap = *bitmap,
                           .indices = indices};
    bitmap->data = NULL;
    for (int32_t i = 0; i < PALETTE_COLORS; i++) {
        paletted->bitmap.palette[i] = pixel_keyed(bitmap->palette[i], key);
        paletted->premultiplied[i] = pixel_premultiply(paletted->bitmap.palette[i]);
    }
    paletted_find_opaque(paletted, rect_of_size(bitmap->size));
    return &paletted->picture;
}

Paletted *paletted_of(const Picture *picture) {
    Picture *inner = picture_inner(picture);
    return inner->kind == &kind ? (Paletted *)inner : NULL;
}

Picture *paletted_share(Picture *picture, Error *error) {
    if (!picture_prepare(picture, error)) return NULL;
    const Paletted *from = paletted_of(picture);
    Paletted *shared = from ? malloc(sizeof *shared) : NULL;
    if (!shared) {
        (void)(from ? FAIL_MEMORY(error) : FAIL(error, ERROR_ARGUMENT, "the picture has no palette"));
        return NULL;
    }
    *shared = *from;
    shared->picture = (Picture){.kind = &kind,
                                .owners = 1,
                                .size = picture->size,
                                .opaque = from->picture.opaque,
                                .bytes = from->picture.bytes};
    shared->indices->sharers++;
    /* What a host can still write to is not shared. */
    if (!memory_is_lent(shared->indices->memory) || paletted_memory(&shared->picture))
        return &shared->picture;
    picture_release(&shared->picture);
    (void)FAIL_MEMORY(error);
    return NULL;
}
