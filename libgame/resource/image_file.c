#include "resource/image_file.h"

#include "picture/codecs/codecs.h"
#include "picture/kinds/kinds.h"
#include "picture/reels/animated.h"
#include "resource/stand_in.h"

static bool check_size(const ImageDef *def, Size size, Error *error) {
    return size_equal(size, def->size) ||
           FAIL(error, ERROR_DATA, "%s has changed its size since the game was loaded; load the game again",
                def->file);
}

static Picture *read_picture(const ImageDef *def, Error *error) {
    int32_t key = def->keyed ? (int32_t)def->key : NO_KEY;
    if (def->source == IMAGE_STAND_IN) {
        Bitmap bitmap;
        return stand_in_draw(&bitmap, error) ? picture_from_bitmap(&bitmap, key, error) : NULL;
    }
    Stream *stream = files_open(def->files, def->file, error);
    if (!stream) return NULL;
    Picture *picture = picture_open(stream, key, error);
    stream_release(stream);
    if (!picture || check_size(def, picture->size, error)) return picture;
    picture_release(picture);
    return NULL;
}

Picture *image_file_open(const ImageDef *def, Error *error) {
    Picture *picture = read_picture(def, error);
    if (!picture || !def->compressed || def->cycle_count || animated_reel(picture)) return picture;
    Picture *compressed = picture_compress(picture, error);
    picture_release(picture);
    return compressed;
}

Bitmap *image_file_new_mask(const ImageDef *def, Error *error) {
    Bitmap *mask = malloc(sizeof *mask);
    if (!mask) return (void)FAIL_MEMORY(error), NULL;
    if (!bitmap_load(def->files, def->file, mask, error)) {
        free(mask);
        return NULL;
    }
    if (check_size(def, mask->size, error)) return mask;
    image_file_free_mask(mask);
    return NULL;
}

void image_file_free_mask(Bitmap *mask) {
    if (mask) bitmap_free(mask);
    free(mask);
}

bool image_file_check(const ImageDef *def, Error *error) {
    if (def->source == IMAGE_CUTOUT) {
        Bitmap *mask = image_file_new_mask(def, error);
        if (!mask) return false;
        image_file_free_mask(mask);
        return true;
    }
    Picture *picture = read_picture(def, error);
    if (!picture) return false;
    const Reel *reel = animated_reel(picture);
    bool ok = !reel || !reel->damage.kind;
    if (!ok) *error = reel->damage;
    if (ok && def->cycle_count && (reel || !paletted_colors(picture)))
        ok = FAIL(error, ERROR_DATA,
                  "%s has no palette to cycle; save it as a still picture of at most 256 colours", def->file);
    picture_release(picture);
    return ok;
}
