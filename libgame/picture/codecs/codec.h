/* What a picture format provides. To add one, write its file and give it a row in codecs.c.
 *
 * A codec works on bytes that begin with its signature. Its errors leave the file's name to the caller. */
#ifndef PICTURE_CODECS_CODEC_H
#define PICTURE_CODECS_CODEC_H

#include "files/stream.h"
#include "picture/bitmap.h"

/* Measuring is given this much of a file's start, or all of a shorter file. */
enum { CODEC_HEADER_BYTES = 256 };

typedef bool MeasureFunction(Bytes start, Size *size, Error *error);

/* The bitmap comes zeroed, and the caller frees it after a failure. */
typedef bool DecodeFunction(Bytes file, Bitmap *bitmap, Error *error);

/* Both in one, for a format that is read in pieces. With no bitmap, it only measures. */
typedef bool ReadFunction(const Stream *stream, Size *size, Bitmap *bitmap, Error *error);

ReadFunction jpeg_codec_read, png_codec_read;
MeasureFunction bmp_codec_measure, quick_codec_measure;
DecodeFunction bmp_codec_decode, quick_codec_decode;

#define QUICK_SIGNATURE "\x89GMPX"

/* Each gives bytes to free(). No zero byte follows them. */
bool png_codec_encode(const Bitmap *bitmap, Bytes *file, Error *error);
bool quick_codec_encode(const Bitmap *bitmap, Bytes *file, Error *error);

#define FAIL_CUT_SHORT(error) FAIL(error, ERROR_DATA, "the picture is cut short; copy or save it again")

static inline bool fail_too_few_bytes(Error *error, Size size, size_t file_size) {
    return FAIL(error, ERROR_DATA,
                "the picture is cut short or damaged: %zu bytes cannot hold %d by %d pixels; copy or save it "
                "again",
                file_size, size.w, size.h);
}

static inline uint32_t color_of(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
    return alpha << 24 | red << 16 | green << 8 | blue;
}

#endif
