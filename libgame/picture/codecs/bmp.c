/* BMP of Windows and OS/2: 1 to 32 bits a pixel, bit fields and run lengths. Every read is checked against
 * the file's length; the lengths that the header states are ignored, since writers get them wrong. */
#include <string.h>

#include "picture/codecs/codec.h"

enum {
    FILE_HEADER = 14,
    /* The second header's length tells its version. */
    CORE_HEADER = 12,
    INFO_HEADER = 40,
    ALPHA_HEADER = 56,
    LONGEST_HEADER = 124,
};

enum { PLAIN, RUNS_8, RUNS_4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };
enum { END_OF_ROW, END_OF_PICTURE, JUMP };
enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

/* Two bytes of runs give at most 255 pixels, but skipping is free: this many more are believed. */
enum { PIXELS_A_RUN_BYTE = 128, MAX_SKIPPED_PIXELS = 1 << 24 };

typedef struct Header {
    Size size;
    bool top_down;
    uint32_t length, bits, compression, color_count;
    uint32_t masks[CHANNELS];
    size_t palette_at, pixels_at;
} Header;

typedef struct Channel {
    uint32_t shift, top;
    uint8_t levels[256];
} Channel;

typedef struct Runs {
    const uint8_t *at, *end;
    int64_t x, y; /* y counts the file's rows. */
    const Header *header;
    Bitmap *bitmap;
} Runs;

static uint32_t read16(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static uint32_t read32(const uint8_t *bytes) {
    return read16(bytes) | read16(bytes + 2) << 16;
}

static bool fail_damaged(Error *error, const char *what, uint32_t value) {
    return FAIL(error, ERROR_DATA, "the BMP is damaged or of an unknown kind (%s %u); save it again as PNG",
                what, value);
}

static bool has_runs(const Header *header) {
    return header->compression == RUNS_8 || header->compression == RUNS_4;
}

static bool check_layout(const Header *header, Error *error) {
    uint32_t bits = header->bits;
    bool fits;
    switch (header->compression) {
    case PLAIN: fits = bits == 1 || bits == 2 || bits == 4 || (bits && bits <= 32 && bits % 8 == 0); break;
    case RUNS_8: fits = bits == 8; break;
    case RUNS_4: fits = bits == 4; break;
    case BIT_FIELDS:
    case ALPHA_BIT_FIELDS: fits = bits == 16 || bits == 24 || bits == 32; break;
    default: return fail_damaged(error, "compression", header->compression);
    }
    return fits || fail_damaged(error, "depth", bits);
}

/* Without a mask that says so, spare bits are not alpha: many writers leave junk there. */
static bool read_masks(Bytes file, Header *header, Error *error) {
    static const uint32_t fives[CHANNELS] = {0x7c00, 0x3e0, 0x1f},
                          eights[CHANNELS] = {0xff0000, 0xff00, 0xff};
    if (header->compression != BIT_FIELDS && header->compression != ALPHA_BIT_FIELDS) {
        memcpy(header->masks, header->bits == 16 ? fives : eights, sizeof header->masks);
        return true;
    }
    bool alpha = header->compression == ALPHA_BIT_FIELDS || header->length >= ALPHA_HEADER;
    size_t count = alpha ? CHANNELS : ALPHA, at = FILE_HEADER + INFO_HEADER, end = at + count * 4;
    if (file.size < end) return FAIL_CUT_SHORT(error);
    for (size_t i = 0; i < count; i++) header->masks[i] = read32(file.data + at + i * 4);
    if (header->palette_at < end) header->palette_at = end;
    return true;
}

static size_t color_bytes(const Header *header) {
    return header->length == CORE_HEADER ? 3 : 4;
}

static void locate_pixels(Header *header, size_t stated) {
    uint32_t most = header->bits <= 8 ? 1U << header->bits : 0;
    if (!header->color_count || header->color_count > most) header->color_count = most;
    header->pixels_at = header->palette_at + header->color_count * color_bytes(header);
    /* Some writers state 0, or forget to count the palette. */
    if (stated <= header->palette_at) return;
    if (stated < header->pixels_at)
        header->color_count = (uint32_t)((stated - header->palette_at) / color_bytes(header));
    header->pixels_at = stated;
}

static bool read_header(Bytes file, Header *header, Error *error) {
    if (file.size < FILE_HEADER + CORE_HEADER) return FAIL_CUT_SHORT(error);
    uint32_t length = read32(file.data + FILE_HEADER);
    if (length < CORE_HEADER || length > LONGEST_HEADER) return fail_damaged(error, "header length", length);
    if (file.size < FILE_HEADER + length) return FAIL_CUT_SHORT(error);

    /* OS/2 may end the header early; what is left out is zero. */
    uint8_t info[LONGEST_HEADER] = {0};
    memcpy(info, file.data + FILE_HEADER, length);
    bool core = length == CORE_HEADER;
    int64_t width = (int32_t)(core ? read16(info + 4) : read32(info + 4));
    int64_t height = (int32_t)(core ? read16(info + 6) : read32(info + 8));
    *header = (Header){.top_down = height < 0,
                       .length = length,
                       .bits = read16(info + (core ? 10 : 14)),
                       .compression = read32(info + 16),
                       .color_count = read32(info + 32),
                       .palette_at = FILE_HEADER + length};
    if (height < 0) height = -height;
    if (!bitmap_check_size(width, height, error) || !check_layout(header, error) ||
        !read_masks(file, header, error))
        return false;
    header->size = (Size){(int32_t)width, (int32_t)height};
    locate_pixels(header, read32(file.data + 10));
    return true;
}

bool bmp_codec_measure(Bytes start, Size *size, Error *error) {
    Header header;
    if (!read_header(start, &header, error)) return false;
    *size = header.size;
    return true;
}

static size_t row_bytes(const Header *header) {
    return ((size_t)header->size.w * header->bits + 7) / 8;
}

static size_t padded_row_bytes(const Header *header) {
    return (row_bytes(header) + 3) / 4 * 4;
}

/* The last row need not be padded. */
static bool holds_pixels(Bytes file, const Header *header) {
    if (header->pixels_at > file.size) return false;
    uint64_t room = file.size - header->pixels_at, rows = (uint64_t)header->size.h;
    if (has_runs(header))
        return rows * (uint64_t)header->size.w <= room * PIXELS_A_RUN_BYTE + MAX_SKIPPED_PIXELS;
    return (rows - 1) * padded_row_bytes(header) + row_bytes(header) <= room;
}

static uint8_t *bitmap_row(const Bitmap *bitmap, const Header *header, int64_t file_row) {
    return bitmap->data +
           (size_t)(header->top_down ? file_row : header->size.h - 1 - file_row) * bitmap->stride;
}

/* The index at `x` among packed ones, the leftmost in a byte's top bits. */
static uint8_t packed_index(const uint8_t *bytes, uint32_t bits, size_t x) {
    return (uint8_t)((uint32_t)bytes[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1U << bits) - 1));
}

static void read_indices(const uint8_t *pixels, const Header *header, Bitmap *bitmap) {
    for (int32_t y = 0; y < header->size.h; y++) {
        const uint8_t *from = pixels + (size_t)y * padded_row_bytes(header);
        uint8_t *row = bitmap_row(bitmap, header, y);
        if (header->bits == 1 || header->bits == 8)
            memcpy(row, from, bitmap->stride);
        else
            for (size_t x = 0; x < bitmap->stride; x++) row[x] = packed_index(from, header->bits, x);
    }
}

/* Keeps at most the top 8 bits of a field. One that is absent reads as 0. */
static bool prepare_channel(Channel *channel, uint32_t mask, Error *error) {
    *channel = (Channel){.top = mask};
    if (!mask) return true;
    for (; !(channel->top & 1); channel->top >>= 1) channel->shift++;
    if (channel->top & (channel->top + 1)) return fail_damaged(error, "bit mask", mask);
    for (; channel->top > 255; channel->top >>= 1) channel->shift++;
    for (uint32_t i = 0; i <= channel->top; i++)
        channel->levels[i] = (uint8_t)((i * 255 + channel->top / 2) / channel->top);
    return true;
}

static uint32_t level(const Channel *channel, uint32_t pixel) {
    return channel->levels[pixel >> channel->shift & channel->top];
}

static bool read_colors(const uint8_t *pixels, const Header *header, Bitmap *bitmap, Error *error) {
    Channel channels[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        if (!prepare_channel(&channels[i], header->masks[i], error)) return false;
    if (!header->masks[ALPHA]) channels[ALPHA].levels[0] = 255;

    uint32_t step = header->bits / 8, seen = 0;
    for (int32_t y = 0; y < header->size.h; y++) {
        const uint8_t *from = pixels + (size_t)y * padded_row_bytes(header);
        uint32_t *row = (void *)bitmap_row(bitmap, header, y);
        for (int32_t x = 0; x < header->size.w; x++, from += step) {
            uint32_t pixel =
                step == 4 ? read32(from) : read16(from) | (step == 3 ? (uint32_t)from[2] << 16 : 0);
            row[x] = color_of(level(&channels[RED], pixel), level(&channels[GREEN], pixel),
                              level(&channels[BLUE], pixel), level(&channels[ALPHA], pixel));
            seen |= row[x];
        }
    }
    if (seen >> 24) return true;
    /* Alpha that is zero throughout was declared but never filled in. */
    uint32_t *all = (void *)bitmap->data;
    for (size_t i = 0; i < (size_t)header->size.w * (size_t)header->size.h; i++) all[i] |= 0xff000000;
    return true;
}

/* Puts `count` indices, of which the first `period` are at `bytes` and the rest repeat them. What passes the
 * row's end is padding. */
static void put_run(Runs *runs, const uint8_t *bytes, size_t count, size_t period) {
    uint8_t *row = bitmap_row(runs->bitmap, runs->header, runs->y);
    for (size_t i = 0; i < count && runs->x < runs->header->size.w; i++)
        row[runs->x++] = packed_index(bytes, runs->header->bits, i % period);
}

/* False if the file ends first. */
static bool read_run(Runs *runs) {
    if (runs->end - runs->at < 2) return false;
    const uint8_t *code = runs->at;
    runs->at += 2;
    if (code[0]) {
        put_run(runs, code + 1, code[0], 8 / runs->header->bits);
    } else if (code[1] == END_OF_ROW) {
        runs->x = 0;
        runs->y++;
    } else if (code[1] == END_OF_PICTURE) {
        runs->y = runs->header->size.h;
    } else if (code[1] == JUMP) {
        if (runs->end - runs->at < 2) return false;
        runs->x += *runs->at++;
        runs->y += *runs->at++;
    } else {
        int64_t length = (code[1] * runs->header->bits + 7) / 8;
        if (runs->end - runs->at < length) return false;
        put_run(runs, runs->at, code[1], code[1]);
        runs->at += min64(length + length % 2, runs->end - runs->at);
    }
    return true;
}

/* Skipped pixels keep index 0. No end mark is needed after the last pixel. */
static bool read_runs(Bytes file, const Header *header, Bitmap *bitmap, Error *error) {
    Runs runs = {file.data + header->pixels_at, file.data + file.size, 0, 0, header, bitmap};
    while (runs.y + (runs.x >= header->size.w) < header->size.h)
        if (!read_run(&runs)) return FAIL_CUT_SHORT(error);
    return true;
}

bool bmp_codec_decode(Bytes file, Bitmap *bitmap, Error *error) {
    Header header;
    if (!read_header(file, &header, error)) return false;
    if (!holds_pixels(file, &header)) return fail_too_few_bytes(error, header.size, file.size);
    BitmapFormat format = header.bits == 1 ? BITMAP_BITS : header.bits <= 8 ? BITMAP_INDEXED : BITMAP_DIRECT;
    if (!bitmap_create(bitmap, header.size, format, error)) return false;
    if (format == BITMAP_DIRECT) return read_colors(file.data + header.pixels_at, &header, bitmap, error);

    for (size_t i = 0; i < header.color_count; i++) {
        const uint8_t *color = file.data + header.palette_at + i * color_bytes(&header);
        bitmap->palette[i] = color_of(color[2], color[1], color[0], 255);
    }
    if (has_runs(&header)) return read_runs(file, &header, bitmap, error);
    read_indices(file.data + header.pixels_at, &header, bitmap);
    return true;
}
