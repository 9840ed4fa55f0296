/* The table of picture formats, and the step between a file and its codec. */
#include "picture/codecs/codecs.h"

#include <string.h>

#include "base/array.h"
#include "picture/codecs/codec.h"

/* Room for the largest picture, unpacked. */
#define MAX_PICTURE_FILE_BYTES ((size_t)1280 << 20)

typedef struct Codec {
    const char *name;
    size_t signature_at;
    const char *signature;
    MeasureFunction *measure; /* Both are NULL for a format that is known only to be named in an error. */
    DecodeFunction *decode;
} Codec;

static const Codec codecs[] = {
    {"PNG", 0, "\x89PNG", png_codec_measure, png_codec_decode},
    {"BMP", 0, "BM", bmp_codec_measure, bmp_codec_decode},
    {"GIF", 0, "GIF8", NULL, NULL},
    {"JPEG", 0, "\xff\xd8\xff", NULL, NULL},
    {"WebP", 8, "WEBP", NULL, NULL},
    {"TIFF", 0, "II*", NULL, NULL},
    {"Photoshop", 0, "8BPS", NULL, NULL},
    {"AVI", 8, "AVI ", NULL, NULL},
    {"FLI", 4, "\x11\xaf", NULL, NULL},
    {"FLC", 4, "\x12\xaf", NULL, NULL},
};

static bool has_signature(Bytes start, const Codec *codec) {
    size_t length = strlen(codec->signature);
    return start.size >= codec->signature_at + length &&
           memcmp(start.data + codec->signature_at, codec->signature, length) == 0;
}

static bool find_codec(Bytes start, const Codec **codec, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(codecs); i++) {
        *codec = &codecs[i];
        if (!has_signature(start, *codec)) continue;
        return codecs[i].decode ||
               FAIL(error, ERROR_DATA, "%s files cannot be read yet; save it as PNG or BMP", codecs[i].name);
    }
    if (!start.size) return FAIL(error, ERROR_DATA, "the file is empty; copy or save the picture again");
    return FAIL(error, ERROR_DATA, "this is not a PNG or BMP picture; save it as one of those");
}

static bool name_file(const char *path, Error *error) {
    return FAIL(error, error->kind, "%s: %s", path, error->message);
}

bool bitmap_measure_file(const char *path, Size *size, Error *error) {
    Bytes start;
    const Codec *codec;
    if (!file_read_start(path, CODEC_HEADER_BYTES, &start, error)) return false;
    bool ok = find_codec(start, &codec, error) && codec->measure(start, size, error);
    free(start.data);
    return ok || name_file(path, error);
}

bool bitmap_load(const char *path, Bitmap *bitmap, Error *error) {
    Size size;
    Bytes file;
    const Codec *codec;
    *bitmap = (Bitmap){0};
    /* The header first, so that a large file which is no picture is never read. */
    if (!bitmap_measure_file(path, &size, error) || !file_read(path, MAX_PICTURE_FILE_BYTES, &file, error))
        return false;
    bool ok = find_codec(file, &codec, error) && codec->decode(file, bitmap, error);
    free(file.data);
    if (!ok) bitmap_free(bitmap);
    return ok || name_file(path, error);
}

bool bitmap_save_png(const Bitmap *bitmap, const char *path, Error *error) {
    Bytes file;
    if (!png_codec_encode(bitmap, &file, error)) return name_file(path, error);
    bool ok = file_replace(path, file.data, file.size, error);
    free(file.data);
    return ok;
}
