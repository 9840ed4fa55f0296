/* Packed with zstd until it is prepared, and then a direct or paletted picture inside. */
#include <string.h>
#include <zstd.h>

#include "picture/kinds/kinds.h"

enum { LEVEL = 1 }; /* Packing happens while a game loads. */

typedef struct Compressed {
    Picture picture;
    Picture *unpacked;
    Watcher watcher;
    void *packed; /* NULL once the unpacked pixels have changed. */
    size_t packed_size;
    bool indexed;
    uint32_t palette[PALETTE_COLORS];
} Compressed;

static void count_bytes(Compressed *compressed) {
    compressed->picture.bytes =
        compressed->packed_size + (compressed->unpacked ? compressed->unpacked->bytes : 0);
}

static void follow(Watcher *watcher, Rect area) {
    Compressed *compressed = watcher->owner;
    free(compressed->packed);
    compressed->packed = NULL;
    compressed->packed_size = 0;
    compressed->picture.opaque = compressed->unpacked->opaque;
    count_bytes(compressed);
    picture_changed(&compressed->picture, area);
}

/* `from` is direct or paletted. */
static bool pack(Compressed *compressed, const Picture *from) {
    const uint32_t *palette = paletted_colors(from);
    compressed->indexed = palette != NULL;
    if (palette) memcpy(compressed->palette, palette, sizeof compressed->palette);
    if (compressed->packed) return true;
    const void *bytes = palette ? from->kind->bitmap(from)->data : direct_memory(from)->bytes;
    size_t room = ZSTD_compressBound(from->bytes);
    void *packed = malloc(room);
    size_t size = packed ? ZSTD_compress(packed, room, bytes, from->bytes, LEVEL) : 0;
    void *fitted = size && !ZSTD_isError(size) ? realloc(packed, size) : NULL;
    if (!fitted) {
        free(packed);
        return false;
    }
    compressed->packed = fitted;
    compressed->packed_size = size;
    return true;
}

static bool unpack_to(const Compressed *compressed, void *bytes, size_t size, Error *error) {
    return ZSTD_decompress(bytes, size, compressed->packed, compressed->packed_size) == size ||
           FAIL_MEMORY(error);
}

static Picture *unpack(const Compressed *compressed, Error *error) {
    Size size = compressed->picture.size;
    if (compressed->indexed) {
        Bitmap bitmap;
        if (!bitmap_create(&bitmap, size, BITMAP_INDEXED, error)) return NULL;
        memcpy(bitmap.palette, compressed->palette, sizeof bitmap.palette);
        if (unpack_to(compressed, bitmap.data, bitmap.stride * (size_t)size.h, error))
            return picture_from_bitmap(&bitmap, NO_KEY, error);
        bitmap_free(&bitmap);
        return NULL;
    }
    Canvas canvas;
    Picture *direct = picture_blank(size, &kernels_scalar, &canvas, error);
    if (!direct || !unpack_to(compressed, canvas.pixels, direct->bytes, error)) {
        picture_release(direct);
        return NULL;
    }
    picture_blank_done(direct);
    return direct;
}

static bool prepare(Picture *picture, Error *error) {
    Compressed *compressed = (Compressed *)picture;
    if (compressed->unpacked) return true;
    compressed->unpacked = unpack(compressed, error);
    if (!compressed->unpacked) return false;
    picture_watch(compressed->unpacked, &compressed->watcher);
    count_bytes(compressed);
    return true;
}

static void drop_unpacked(Compressed *compressed) {
    if (compressed->unpacked) picture_unwatch(compressed->unpacked, &compressed->watcher);
    picture_release(compressed->unpacked);
    compressed->unpacked = NULL;
    count_bytes(compressed);
}

static bool unload(Picture *picture) {
    Compressed *compressed = (Compressed *)picture;
    if (!compressed->unpacked || !pack(compressed, compressed->unpacked)) return false;
    drop_unpacked(compressed);
    return true;
}

static Picture *inner(const Picture *picture) {
    return ((const Compressed *)picture)->unpacked;
}

static void draw(const Picture *picture, const Canvas *canvas) {
    const Picture *unpacked = inner(picture);
    if (unpacked) unpacked->kind->draw(unpacked, canvas);
}

static void finish(Picture *picture) {
    drop_unpacked((Compressed *)picture);
    free(((Compressed *)picture)->packed);
}

Picture *picture_compress(Picture *picture, Error *error) {
    static const PictureKind kind = {.form = PICTURE_COMPRESSED,
                                     .draw = draw,
                                     .finish = finish,
                                     .prepare = prepare,
                                     .unload = unload,
                                     .inner = inner};
    if (!picture_prepare(picture, error)) return NULL;
    Picture *from = picture_inner(picture);
    from = from->kind->form == PICTURE_DIRECT || from->kind->form == PICTURE_PALETTED
               ? picture_retain(from)
               : picture_flatten(from, rect_of_size(from->size), &kernels_scalar, error);
    if (!from) return NULL;
    Compressed *compressed = malloc(sizeof *compressed);
    if (compressed)
        *compressed =
            (Compressed){.picture = {.kind = &kind, .owners = 1, .size = from->size, .opaque = from->opaque},
                         .watcher = {.changed = follow, .owner = compressed}};
    bool ok = compressed && pack(compressed, from);
    picture_release(from);
    if (!ok) {
        free(compressed);
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    count_bytes(compressed);
    return &compressed->picture;
}
