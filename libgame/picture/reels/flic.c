/* FLI and FLC, of Autodesk Animator and Animator Pro: 256 colours, and each frame told as changes to the
 * last. The ring frame, which leads back to the first, is not one of the header's count and is never read. */
#include <string.h>

#include "base/array.h"
#include "picture/codecs/codec.h"
#include "picture/pixel.h"
#include "picture/reels/flipbook.h"

enum { FILE_HEADER = 128, FRAME_HEADER = 16, CHUNK_HEADER = 6, FIRST_OFFSET_AT = 80 };
enum { FLI = 0xaf11, FRAME = 0xf1fa };
enum { COLORS_256 = 4, WORD_DELTA = 7, COLORS_64 = 11, BYTE_DELTA = 12, BLACK = 13, RUNS = 15, COPY = 16 };
enum { JIFFIES = 70, USUAL_JIFFIES = 5, PIXELS_A_BYTE = 128 };

typedef struct Flic {
    Flipbook book;
    int64_t beats, beats_a_second; /* A frame lasts that many. */
} Flic;

typedef struct Chunk {
    int64_t end;
    uint32_t type;
} Chunk;

static int64_t time_of(const Flic *flic, int64_t frame) {
    int64_t beats = frame * flic->beats, rate = flic->beats_a_second;
    return beats / rate * MICROSECONDS + beats % rate * MICROSECONDS / rate;
}

static int32_t take(Flipbook *book, size_t bytes) {
    return (int32_t)reader_number(&book->reader, bytes);
}

static int32_t take_signed(Flipbook *book) {
    return (take(book, 1) ^ 0x80) - 0x80;
}

static bool read_chunk(Flipbook *book, Chunk *chunk, Error *error) {
    int64_t start = book->reader.at, size = reader_number(&book->reader, 4);
    *chunk = (Chunk){start + size, reader_number(&book->reader, 2)};
    return (!book->reader.ran_out && size >= CHUNK_HEADER) ||
           FAIL_DAMAGED(book, "a chunk has no length", error);
}

/* Passes over what is no frame, such as an editor's settings. */
static bool find_frame(Flipbook *book, Chunk *frame, Error *error) {
    for (;; book->reader.at = frame->end) {
        int64_t start = book->reader.at;
        if (!read_chunk(book, frame, error)) return false;
        if (frame->type != FRAME) continue;
        /* Some writers count a last byte of padding that they leave out. */
        book->reader.ran_out = frame->end - 1 > stream_size(book->stream);
        return (!book->reader.ran_out && frame->end - start >= FRAME_HEADER) ||
               FAIL_DAMAGED(book, "a frame has no header", error);
    }
}

static bool within(const Flipbook *book, const Chunk *chunk) {
    return book->reader.at <= chunk->end && !book->reader.ran_out;
}

static bool read_colors(Flipbook *book, const Chunk *chunk) {
    int32_t index = 0;
    for (int32_t packets = take(book, 2); packets > 0 && within(book, chunk); packets--) {
        index += take(book, 1);
        int32_t count = take(book, 1);
        if (!count) count = COUNT_OF(book->sheet.palette);
        if (index + count > COUNT_OF(book->sheet.palette)) return false;
        while (count--) {
            uint8_t parts[3];
            (void)reader_take(&book->reader, parts, sizeof parts);
            uint32_t color = color_of(parts[0], parts[1], parts[2], 0);
            if (chunk->type == COLORS_64) color = (color & 0x3f3f3f) << 2 | (color >> 4 & 0x030303);
            book->sheet.palette[index++] = OPAQUE_BLACK | color;
        }
    }
    return true;
}

/* Puts `count` units of one or two pixels at a point, and moves that on; if the count is negative, one unit
 * so many times. A last word may hang over the end of an odd row. */
static bool put(Flipbook *book, Point *at, int32_t count, int32_t unit) {
    int32_t length = abs(count) * unit, inside = min32(length, book->sheet.size.w - at->x);
    if (at->y >= book->sheet.size.h || inside < 0 || length - inside >= unit) return false;
    uint8_t *to = book->sheet.data + (size_t)at->y * book->sheet.stride + at->x;
    if (count < 0) {
        uint8_t pixels[2];
        (void)reader_take(&book->reader, pixels, (size_t)unit);
        for (int32_t i = 0; i < inside; i++) to[i] = pixels[i & (unit - 1)];
    } else {
        (void)reader_take(&book->reader, to, (size_t)inside);
        book->reader.at += length - inside;
    }
    book->touched = rect_union(book->touched, (Rect){at->x, at->y, inside, 1});
    at->x += inside;
    return true;
}

static bool read_packets(Flipbook *book, const Chunk *chunk, int32_t y, int32_t packets, int32_t unit) {
    for (Point at = {0, y}; packets > 0; packets--) {
        at.x += take(book, 1);
        if (!put(book, &at, take_signed(book), unit) || !within(book, chunk)) return false;
    }
    return within(book, chunk);
}

static bool read_byte_delta(Flipbook *book, const Chunk *chunk) {
    int32_t y = take(book, 2);
    for (int32_t lines = take(book, 2); lines > 0; lines--)
        if (!read_packets(book, chunk, y++, take(book, 1), 1)) return false;
    return true;
}

static bool read_word_delta(Flipbook *book, const Chunk *chunk) {
    enum { PACKETS, UNDEFINED, LAST_PIXEL, SKIP_LINES };
    Size size = book->sheet.size;
    for (int32_t lines = take(book, 2), y = 0; lines > 0;) {
        int32_t word = take(book, 2), code = word >> 14;
        if (code == UNDEFINED || y >= size.h || !within(book, chunk)) return false;
        if (code == SKIP_LINES) {
            y += 0x10000 - word;
        } else if (code == LAST_PIXEL) {
            book->sheet.data[(size_t)(y + 1) * book->sheet.stride - 1] = (uint8_t)word;
            book->touched = rect_union(book->touched, (Rect){size.w - 1, y, 1, 1});
        } else {
            if (!read_packets(book, chunk, y++, word, 2)) return false;
            lines--;
        }
    }
    return true;
}

static bool read_runs(Flipbook *book, const Chunk *chunk) {
    for (int32_t y = 0; y < book->sheet.size.h; y++) {
        book->reader.at++; /* The count of packets, which a wide row overflows. */
        for (Point at = {0, y}; at.x < book->sheet.size.w;)
            if (!put(book, &at, -take_signed(book), 1) || !within(book, chunk)) return false;
    }
    return true;
}

/* Some writers pad each row to two or four bytes, which only the chunk's length shows. */
static bool read_copy(Flipbook *book, const Chunk *chunk) {
    Size size = book->sheet.size;
    int64_t start = book->reader.at, stride = (chunk->end - start) / size.h;
    if (stride < size.w) return false;
    if (stride != (size.w + 1) / 2 * 2 && stride != (size.w + 3) / 4 * 4) stride = size.w;
    for (int32_t y = 0; y < size.h; y++) {
        book->reader.at = start + y * stride;
        (void)put(book, &(Point){0, y}, size.w, 1);
    }
    return true;
}

static void blacken(Flipbook *book) {
    memset(book->sheet.data, 0, book->sheet.stride * (size_t)book->sheet.size.h);
    book->touched = rect_of_size(book->sheet.size);
}

static bool apply(Flipbook *book, const Chunk *chunk) {
    switch (chunk->type) {
    case COLORS_256:
    case COLORS_64: return read_colors(book, chunk);
    case WORD_DELTA: return read_word_delta(book, chunk);
    case BYTE_DELTA: return read_byte_delta(book, chunk);
    case RUNS: return read_runs(book, chunk);
    case COPY: return read_copy(book, chunk);
    case BLACK: blacken(book); return true;
    default: return true; /* A thumbnail, or a later program's own. */
    }
}

static bool draw(Flipbook *book, int64_t *duration, Error *error) {
    Chunk frame, chunk;
    if (!find_frame(book, &frame, error)) return false;
    chunk.end = book->reader.at - CHUNK_HEADER + FRAME_HEADER;
    for (int32_t chunks = take(book, 2); chunks > 0 && chunk.end + CHUNK_HEADER <= frame.end; chunks--) {
        book->reader.at = chunk.end;
        if (!read_chunk(book, &chunk, error)) return false;
        chunk.end = min64(chunk.end, frame.end);
        if (!apply(book, &chunk) || !within(book, &chunk))
            return FAIL_DAMAGED(book, "a frame's data does not fit it", error);
    }
    book->reader.at = frame.end;
    *duration = time_of((Flic *)book, book->next.frame + 1) - book->next.time;
    return true;
}

static void wipe(Flipbook *book) {
    blacken(book);
    for (int32_t i = 0; i < COUNT_OF(book->sheet.palette); i++) book->sheet.palette[i] = OPAQUE_BLACK;
}

static bool read_header(Flic *flic, int32_t *frames, Error *error) {
    Flipbook *book = &flic->book;
    book->reader.at = 4;
    bool old = take(book, 2) == FLI;
    *frames = take(book, 2);
    int32_t width = take(book, 2), height = take(book, 2), depth = take(book, 2);
    book->reader.at += 2;
    flic->beats = reader_number(&book->reader, old ? 2 : 4);
    flic->beats_a_second = old || !flic->beats ? JIFFIES : 1000;
    if (!flic->beats) flic->beats = USUAL_JIFFIES;
    book->reader.at = FIRST_OFFSET_AT;
    int64_t stated = reader_number(&book->reader, 4);
    book->first_offset =
        !old && stated > FILE_HEADER && stated < stream_size(book->stream) ? stated : FILE_HEADER;
    if (book->reader.ran_out || (depth && depth != 8))
        return FAIL_DAMAGED(book, "its pixels are not of 8 bits", error);
    return flipbook_set_size(book, (Size){width, height}, PIXELS_A_BYTE, error);
}

static bool survey(Flic *flic, Error *error) {
    ReelInfo *info = &flic->book.reel.info;
    int32_t frames;
    if (!read_header(flic, &frames, error)) return false;
    for (Chunk frame = {.end = flic->book.first_offset}; info->frames < frames;) {
        flic->book.reader.at = frame.end;
        if (!find_frame(&flic->book, &frame, error)) return false;
        info->length = time_of(flic, ++info->frames);
    }
    return true;
}

Reel *flic_reel_open(Stream *stream, Error *error) {
    static const FlipbookKind kind = {.size = sizeof(Flic), .wipe = wipe, .draw = draw};
    Flipbook *book = flipbook_create(&kind, stream, error);
    return book ? flipbook_opened(book, survey((Flic *)book, error), error) : NULL;
}
