/* A note that makes no sense is passed over. One that is merely wrong is caught when its picture is decoded.
 */
#include "resource/noted.h"

#include "base/hash.h"
#include "base/little_endian.h"
#include "model/image_sources.h"
#include "picture/sheets/parts.h"
#include "resource/walk_picture.h"

enum { SIDE_BYTES = 2, RECT_BYTES = 4 * SIDE_BYTES };

static bool take_size(const int64_t *numbers, Size *size) {
    Error unfit;
    if (!bitmap_check_size(numbers[0], numbers[1], &unfit)) return false;
    *size = (Size){(int32_t)numbers[0], (int32_t)numbers[1]};
    return true;
}

static bool measure(Files *files, const char *path, Size *size, Error *error) {
    int64_t noted[2];
    if (files_recall_numbers(files, path, "size", noted, COUNT_OF(noted)) && take_size(noted, size))
        return true;
    return picture_reader.measure(files, path, size, error) &&
           files_note_numbers(files, path, "size", (int64_t[]){size->w, size->h}, COUNT_OF(noted), error);
}

static bool inspect(Files *files, const char *path, ImageDef *image, Error *damage, Error *error) {
    int64_t noted[4];
    Size size;
    if (files_recall_numbers(files, path, "image", noted, COUNT_OF(noted)) && take_size(noted, &size) &&
        noted[2] >= 0) {
        image_take_reel(image, &(ReelInfo){.size = size, .length = noted[2], .has_sound = noted[3] != 0});
        damage->kind = ERROR_NONE;
        return true;
    }
    return picture_reader.inspect(files, path, image, damage, error) &&
           files_note_numbers(files, path, "image",
                              (int64_t[]){image->size.w, image->size.h, image->length, image->has_sound},
                              COUNT_OF(noted), error);
}

static bool recall_frames(const ImageDef *image, uint64_t question, Rects *found) {
    const uint8_t *bytes;
    size_t size;
    if (!files_recall(image->files, image->file, question, &bytes, &size)) return false;
    for (; size >= RECT_BYTES; size -= RECT_BYTES) {
        int32_t sides[4];
        for (int i = 0; i < 4; i++, bytes += SIDE_BYTES)
            sides[i] = (int32_t)little_endian_read(bytes, SIDE_BYTES);
        Rect rect = {sides[0], sides[1], sides[2], sides[3]};
        if (!rect.w || !rect.h || rect.x + rect.w > image->size.w || rect.y + rect.h > image->size.h ||
            !ARRAY_PUSH(found, rect))
            return false;
    }
    return found->count > 0;
}

static bool note_frames(const ImageDef *image, uint64_t question, Error *error) {
    size_t size = (size_t)image->found_count * RECT_BYTES;
    uint8_t *bytes = malloc(size), *at = bytes;
    if (!bytes) return FAIL_MEMORY(error);
    for (const Rect *rect = image->found; rect < image->found + image->found_count; rect++) {
        const int32_t sides[] = {rect->x, rect->y, rect->w, rect->h};
        for (int i = 0; i < 4; i++, at += SIDE_BYTES) little_endian_write(at, (uint64_t)sides[i], SIDE_BYTES);
    }
    bool ok = files_note(image->files, image->file, question, bytes, size, error);
    free(bytes);
    return ok;
}

static bool find_frames(ImageDef *image, int32_t gap, Arena *arena, Error *error) {
    uint64_t question =
        hash_word(hash_word(hash_text(0, "frames"), (uint64_t)gap), image->keyed ? image->key : UINT32_MAX);
    Rects found = {0};
    bool ok =
        recall_frames(image, question, &found)
            ? image_def_set_found(image, arena, found.items, found.count, error)
            : picture_reader.find_frames(image, gap, arena, error) && note_frames(image, question, error);
    ARRAY_FREE(&found);
    return ok;
}

static bool check_palette(const ImageDef *image, Error *error) {
    return files_recall_numbers(image->files, image->file, "palette", NULL, 0) ||
           (picture_reader.check_palette(image, error) &&
            files_note_numbers(image->files, image->file, "palette", NULL, 0, error));
}

PictureReader noted_reader(void) {
    PictureReader reader = picture_reader;
    reader.measure = measure;
    reader.inspect = inspect;
    reader.find_frames = find_frames;
    reader.check_palette = check_palette;
    return reader;
}
