/* The table of picture formats, and the step between a file and its codec. */
#include "picture/codecs/codecs.h"

#include <string.h>

#include "base/array.h"
#include "picture/codecs/codec.h"
#include "picture/reels/flipbook.h"
#include "picture/video/video.h"

/* Room for the largest picture, unpacked. */
#define MAX_PICTURE_FILE_BYTES ((size_t)1280 << 20)

enum { SHORTEST_VIDEO = 64 };

/* A format has `measure` and `decode`, or `read`, or `open`; or none, if it is known only to be named in an
 * error. */
typedef struct Codec {
    const char *name;
    size_t signature_at;
    const char *signature;
    MeasureFunction *measure;
    DecodeFunction *decode;
    ReadFunction *read;
    ReelOpen *open;
} Codec;

static const Codec codecs[] = {
    {"PNG", 0, "\x89PNG", .read = png_codec_read},
    {"packed", 0, QUICK_SIGNATURE, .measure = quick_codec_measure, .decode = quick_codec_decode},
    {"GIF", 0, "GIF8", .open = gif_reel_open},
    {"JPEG", 0, "\xff\xd8\xff", .read = jpeg_codec_read},
    {"AVI", 8, "AVI ", .open = video_reel_open},
    {"Y4M", 0, "YUV4MPEG2", .open = video_reel_open},
    {"WebP", 8, "WEBP", .open = NULL},
    {"WAV", 8, "WAVE", .open = NULL},
    {"BMP", 0, "BM", .measure = bmp_codec_measure, .decode = bmp_codec_decode},
    {"FLI", 4, "\x11\xaf", .open = flic_reel_open},
    {"FLC", 4, "\x12\xaf", .open = flic_reel_open},
    {"TIFF", 0, "II*", .open = NULL},
    {"Photoshop", 0, "8BPS", .open = NULL},
    {"GIMP", 0, "gimp xcf", .open = NULL},
    {"PDF", 0, "%PDF", .open = NULL},
    {"ZIP", 0, "PK\3\4", .open = NULL},
    {"gzip", 0, "\x1f\x8b", .open = NULL},
    {"MIDI", 0, "MThd", .open = NULL},
    {"MP3", 0, "ID3", .open = NULL},
    {"FLAC", 0, "fLaC", .open = NULL},
    {"ELF", 0, "\177ELF", .open = NULL},
};

/* FFmpeg knows more signatures than are worth listing. */
static const Codec other_video = {.name = "video", .open = video_reel_open};

/* A file's first bytes, and the format that they show. */
typedef struct Opening {
    uint8_t bytes[CODEC_HEADER_BYTES];
    size_t size;
    const Codec *codec;
} Opening;

/* A fault of the system's names it already. */
static bool name_file(const char *name, Error *error) {
    return error->kind != ERROR_FILE && FAIL(error, error->kind, "%s: %s", name, error->message);
}

static bool has_signature(const Opening *opening, const Codec *codec) {
    size_t length = strlen(codec->signature);
    return opening->size >= codec->signature_at + length &&
           memcmp(opening->bytes + codec->signature_at, codec->signature, length) == 0;
}

/* Not if it is tiny, text, or one byte over and over. */
static bool may_be_video(const Opening *opening) {
    const uint8_t *bytes = opening->bytes;
    if (opening->size < SHORTEST_VIDEO || memcmp(bytes, bytes + 1, opening->size - 1) == 0 ||
        memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0)
        return false;
    for (size_t i = 0; i < opening->size; i++)
        if (bytes[i] < '\t' || (bytes[i] > '\r' && bytes[i] < ' ')) return true;
    return false;
}

static bool find_codec(Opening *opening, Error *error) {
    static const char advice[] = "save it as PNG, JPEG, BMP, GIF, FLC or video";
    for (int32_t i = 0; i < COUNT_OF(codecs); i++) {
        const Codec *codec = opening->codec = &codecs[i];
        if (!has_signature(opening, codec)) continue;
        return codec->decode || codec->read || codec->open ||
               FAIL(error, ERROR_DATA, "%s files cannot be read as pictures; %s", codec->name, advice);
    }
    opening->codec = &other_video;
    if (!opening->size) return FAIL(error, ERROR_DATA, "the file is empty; copy or save the picture again");
    return may_be_video(opening) || FAIL(error, ERROR_DATA, "this is not a picture; %s", advice);
}

static bool identify(const Stream *stream, Opening *opening, Error *error) {
    int64_t got = stream_read(stream, 0, opening->bytes, sizeof opening->bytes, error);
    if (got < 0) return false;
    opening->size = (size_t)got;
    return find_codec(opening, error) || name_file(stream_name(stream), error);
}

bool reel_open(Stream *stream, Reel **reel, Error *error) {
    Opening opening;
    *reel = NULL;
    if (!identify(stream, &opening, error)) return false;
    if (!opening.codec->open) return true;
    *reel = opening.codec->open(stream, error);
    return *reel;
}

bool reel_open_fitting(Stream *stream, Reel **reel, Error *error) {
    if (!reel_open(stream, reel, error)) return false;
    if (!*reel || bitmap_check_size((*reel)->info.size.w, (*reel)->info.size.h, error)) return true;
    (*reel)->kind->close(*reel);
    *reel = NULL;
    return name_file(stream_name(stream), error);
}

bool bitmap_from_reel(Reel *reel, Bitmap *bitmap, Error *error) {
    const Bitmap *frame = &reel->frame;
    *bitmap = (Bitmap){0};
    bool ok = reel->kind->seek(reel, 0, error) && bitmap_create(bitmap, frame->size, frame->format, error);
    if (ok) memcpy(bitmap->palette, frame->palette, sizeof frame->palette);
    for (size_t y = 0; ok && y < (size_t)frame->size.h; y++)
        memcpy(bitmap->data + y * bitmap->stride, frame->data + y * frame->stride, bitmap->stride);
    reel->kind->close(reel);
    return ok;
}

static bool decode_whole(const Stream *stream, const Codec *codec, Bitmap *bitmap, Error *error) {
    Bytes file;
    if ((uint64_t)stream_size(stream) > MAX_PICTURE_FILE_BYTES)
        return FAIL(error, ERROR_LIMIT, "the file is too large: the limit for a picture is %zu bytes",
                    MAX_PICTURE_FILE_BYTES);
    if (!stream_read_start(stream, MAX_PICTURE_FILE_BYTES, &file, error)) return false;
    bool ok = codec->decode(file, bitmap, error);
    free(file.data);
    return ok;
}

/* With no bitmap, it only measures. */
static bool read_picture(Stream *stream, Size *size, Bitmap *bitmap, Error *error) {
    Opening opening;
    Reel *reel;
    if (!reel_open_fitting(stream, &reel, error)) return false;
    if (reel) {
        *size = reel->info.size;
        if (bitmap) return bitmap_from_reel(reel, bitmap, error);
        reel->kind->close(reel);
        return true;
    }
    if (!identify(stream, &opening, error)) return false;
    const Codec *codec = opening.codec;
    if (codec->open) return FAIL(error, ERROR_FILE, "%s: it changed while it was read", stream_name(stream));
    /* The header first, so that a large file which is no picture is never read. */
    bool ok = codec->read ? codec->read(stream, size, bitmap, error)
                          : codec->measure((Bytes){opening.bytes, opening.size}, size, error) &&
                                (!bitmap || decode_whole(stream, codec, bitmap, error));
    if (!ok && bitmap) bitmap_free(bitmap);
    return ok || name_file(stream_name(stream), error);
}

bool bitmap_measure(Stream *stream, Size *size, Error *error) {
    return read_picture(stream, size, NULL, error);
}

bool bitmap_read(Stream *stream, Bitmap *bitmap, Error *error) {
    *bitmap = (Bitmap){0};
    return read_picture(stream, &(Size){0}, bitmap, error);
}

bool bitmap_measure_file(Files *files, const char *path, Size *size, Error *error) {
    Stream *stream = files_open(files, path, error);
    bool ok = stream && bitmap_measure(stream, size, error);
    stream_release(stream);
    return ok;
}

bool bitmap_load(Files *files, const char *path, Bitmap *bitmap, Error *error) {
    *bitmap = (Bitmap){0};
    Stream *stream = files_open(files, path, error);
    bool ok = stream && bitmap_read(stream, bitmap, error);
    stream_release(stream);
    return ok;
}

Stream *bitmap_quicken(Stream *stream, Error *error) {
    Opening opening;
    Bitmap bitmap;
    Bytes file;
    bool lossless = identify(stream, &opening, error) &&
                    (opening.codec->read == png_codec_read || opening.codec->decode == bmp_codec_decode);
    /* Text may begin as a BMP does. */
    if (!lossless || !bitmap_read(stream, &bitmap, error))
        return lossless && error->kind == ERROR_MEMORY ? NULL : stream_retain(stream);
    bool ok = quick_codec_encode(&bitmap, &file, error);
    bitmap_free(&bitmap);
    if (!ok) return NULL;
    Stream *quick = (int64_t)file.size <= stream_size(stream) + stream_size(stream) / 2
                        ? stream_of_memory(file.data, file.size, stream_name(stream), error)
                        : stream_retain(stream);
    free(file.data);
    return quick;
}

bool bitmap_encode_png(const Bitmap *bitmap, Bytes *file, Error *error) {
    return png_codec_encode(bitmap, file, error);
}

bool bitmap_save_png(const Bitmap *bitmap, const char *path, Error *error) {
    Bytes file;
    if (!png_codec_encode(bitmap, &file, error)) return name_file(path, error);
    bool ok = file_replace(path, file.data, file.size, error);
    free(file.data);
    return ok;
}
