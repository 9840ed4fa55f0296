/* PNG, through libpng, which neither prints nor aborts: its errors jump back here and become an Error.
 * Rows go straight between libpng and the bitmap. */
#include <png.h>
#include <string.h>

#include "base/array.h"
#include "picture/codecs/codec.h"
#include "picture/codecs/reader.h"

enum {
    SIGNATURE_BYTES = 8,
    BEST_DEFLATE_RATIO = 1032,
    COMPRESSION_LEVEL = 3, /* The last of zlib's fast levels. */
};

/* What libpng's callbacks share. It lives above the setjmp, so a jump leaves it intact. */
typedef struct Job {
    png_structp png;
    png_infop info;
    Error *error;
    bool out_of_memory;
    Reader *input;
    ARRAY(uint8_t) output;
} Job;

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    void *memory = malloc(size);
    if (!memory) ((Job *)png_get_mem_ptr(png))->out_of_memory = true;
    return memory;
}

static void release(png_structp png, png_voidp memory) {
    (void)png;
    free(memory);
}

static void on_error(png_structp png, png_const_charp message) {
    const Job *job = png_get_error_ptr(png);
    if (job->out_of_memory)
        (void)FAIL_MEMORY(job->error);
    else
        error_set(job->error, ERROR_DATA, "the PNG is damaged (%s); copy or save it again", message);
    png_longjmp(png, 1);
}

/* libpng drops a damaged optional chunk with a warning, but without this one the pixels would be wrong. */
static void on_warning(png_structp png, png_const_charp message) {
    if (strcmp(message, "tRNS: CRC error") == 0) on_error(png, message);
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
    Job *job = png_get_io_ptr(png);
    if (reader_take(job->input, bytes, count) == count) return;
    if (job->input->fault.kind)
        *job->error = job->input->fault;
    else
        (void)FAIL_CUT_SHORT(job->error);
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t count) {
    Job *job = png_get_io_ptr(png);
    if (!ARRAY_RESERVE(&job->output, job->output.count + (int64_t)count)) {
        job->out_of_memory = true;
        png_error(png, "out of memory");
    }
    memcpy(job->output.items + job->output.count, bytes, count);
    job->output.count += (int32_t)count;
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static bool is_little_endian(void) {
    const uint32_t one = 1;
    return *(const uint8_t *)&one == 1;
}

/* Between PNG's R G B A and the bytes of a uint32_t 0xAARRGGBB. */
static void set_channel_order(png_structp png) {
    if (is_little_endian())
        png_set_bgr(png);
    else
        png_set_swap_alpha(png);
}

static bool measure(Bytes start, Size *size, Error *error) {
    static const uint8_t opening[] = {0, 0, 0, 13, 'I', 'H', 'D', 'R'};
    const size_t size_at = SIGNATURE_BYTES + sizeof opening;
    if (start.size < size_at + 8) return FAIL_CUT_SHORT(error);
    if (png_sig_cmp(start.data, 0, SIGNATURE_BYTES) != 0)
        return FAIL(error, ERROR_DATA, "the PNG is damaged, as by being copied as text; copy it again");
    if (memcmp(start.data + SIGNATURE_BYTES, opening, sizeof opening) != 0)
        return FAIL(error, ERROR_DATA, "the PNG is damaged (it has no header); copy or save it again");
    uint32_t width = png_get_uint_32(start.data + size_at),
             height = png_get_uint_32(start.data + size_at + 4);
    if (!bitmap_check_size(width, height, error)) return false;
    *size = (Size){(int32_t)width, (int32_t)height};
    return true;
}

static BitmapFormat smallest_format(const Job *job) {
    int type = png_get_color_type(job->png, job->info), depth = png_get_bit_depth(job->png, job->info);
    if (type != PNG_COLOR_TYPE_PALETTE && type != PNG_COLOR_TYPE_GRAY) return BITMAP_DIRECT;
    /* A clear grey of 16 bits cannot be told from its neighbours once it is cut to 8. */
    if (depth == 16 && png_get_valid(job->png, job->info, PNG_INFO_tRNS)) return BITMAP_DIRECT;
    return depth == 1 ? BITMAP_BITS : BITMAP_INDEXED;
}

static void read_colors(const Job *job, uint32_t *palette) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int count = 0, alpha_count = 0;
    png_get_PLTE(job->png, job->info, &colors, &count);
    png_get_tRNS(job->png, job->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < count; i++)
        palette[i] =
            color_of(colors[i].red, colors[i].green, colors[i].blue, i < alpha_count ? alphas[i] : 255);
}

static void read_greys(const Job *job, uint32_t *palette) {
    uint32_t white = (1U << min32(png_get_bit_depth(job->png, job->info), 8)) - 1;
    for (uint32_t i = 0; i <= white; i++) palette[i] = 0xff000000 | (i * 255 / white) * 0x010101;
    png_color_16p clear;
    if (png_get_tRNS(job->png, job->info, NULL, NULL, &clear)) palette[clear->gray & white] &= 0xffffff;
}

/* Sets libpng to give rows in the bitmap's format. */
static void match_format(const Job *job, Bitmap *bitmap) {
    png_set_strip_16(job->png);
    if (bitmap->format == BITMAP_DIRECT) {
        png_set_expand(job->png);
        png_set_gray_to_rgb(job->png);
        png_set_add_alpha(job->png, 0xff, is_little_endian() ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
        set_channel_order(job->png);
        return;
    }
    if (png_get_color_type(job->png, job->info) == PNG_COLOR_TYPE_PALETTE)
        read_colors(job, bitmap->palette);
    else
        read_greys(job, bitmap->palette);
    if (bitmap->format == BITMAP_INDEXED) png_set_packing(job->png);
}

static bool read_picture(Job *job, Size size, Bitmap *bitmap) {
    size_t file_size = (size_t)stream_size(job->input->stream);
    png_set_read_fn(job->png, job, read_bytes);
    /* Text, profiles and the like are skipped, never unpacked. */
    png_set_keep_unknown_chunks(job->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_check_for_invalid_index(job->png, 0);
    png_read_info(job->png, job->info);
    if ((uint64_t)png_get_rowbytes(job->png, job->info) * (uint64_t)size.h / BEST_DEFLATE_RATIO > file_size)
        return fail_too_few_bytes(job->error, size, file_size);
    if (!bitmap_create(bitmap, size, smallest_format(job), job->error)) return false;

    match_format(job, bitmap);
    int passes = png_set_interlace_handling(job->png);
    png_read_update_info(job->png, job->info);
    if (png_get_rowbytes(job->png, job->info) != bitmap->stride) png_error(job->png, "unknown layout");
    for (int pass = 0; pass < passes; pass++)
        for (int32_t y = 0; y < size.h; y++)
            png_read_row(job->png, bitmap->data + (size_t)y * bitmap->stride, NULL);
    return true;
}

static bool try_reading(Job *job, Size size, Bitmap *bitmap) {
    if (setjmp(png_jmpbuf(job->png))) return false;
    return read_picture(job, size, bitmap);
}

bool png_codec_read(const Stream *stream, Size *size, Bitmap *bitmap, Error *error) {
    uint8_t start[CODEC_HEADER_BYTES];
    int64_t got = stream_read(stream, 0, start, sizeof start, error);
    if (got < 0 || !measure((Bytes){start, (size_t)got}, size, error)) return false;
    if (!bitmap) return true;
    Reader reader = {.stream = stream};
    Job job = {.error = error, .input = &reader};
    job.png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &job, on_error, on_warning, &job, allocate, release);
    job.info = png_create_info_struct(job.png);
    bool ok = job.info ? try_reading(&job, *size, bitmap) : FAIL_MEMORY(error);
    png_destroy_read_struct(&job.png, &job.info, NULL);
    return ok;
}

static int colors_needed(const Bitmap *bitmap) {
    if (bitmap->format == BITMAP_BITS) return 2;
    int32_t highest = 0;
    for (size_t i = 0, count = bitmap->stride * (size_t)bitmap->size.h; i < count; i++)
        highest = max32(highest, bitmap->data[i]);
    return highest + 1;
}

static void write_colors(const Job *job, const Bitmap *bitmap) {
    png_color colors[COUNT_OF(bitmap->palette)] = {{0}};
    png_byte alphas[COUNT_OF(bitmap->palette)];
    int count = colors_needed(bitmap), alpha_count = 0;
    for (int i = 0; i < count; i++) {
        uint32_t color = bitmap->palette[i];
        colors[i] = (png_color){(png_byte)(color >> 16), (png_byte)(color >> 8), (png_byte)color};
        alphas[i] = (png_byte)(color >> 24);
        if (alphas[i] != 255) alpha_count = i + 1;
    }
    png_set_PLTE(job->png, job->info, colors, count);
    if (alpha_count) png_set_tRNS(job->png, job->info, alphas, alpha_count, NULL);
}

static void write_picture(Job *job, const Bitmap *bitmap) {
    bool direct = bitmap->format == BITMAP_DIRECT;
    png_set_write_fn(job->png, job, write_bytes, flush_nothing);
    png_set_compression_level(job->png, COMPRESSION_LEVEL);
    png_set_filter(job->png, PNG_FILTER_TYPE_BASE, direct ? PNG_FILTER_SUB : PNG_FILTER_NONE);
    png_set_IHDR(job->png, job->info, (png_uint_32)bitmap->size.w, (png_uint_32)bitmap->size.h,
                 bitmap->format == BITMAP_BITS ? 1 : 8, direct ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (!direct) write_colors(job, bitmap);
    png_write_info(job->png, job->info);
    if (direct) set_channel_order(job->png);
    for (int32_t y = 0; y < bitmap->size.h; y++)
        png_write_row(job->png, bitmap->data + (size_t)y * bitmap->stride);
    png_write_end(job->png, NULL);
}

static bool try_writing(Job *job, const Bitmap *bitmap) {
    if (setjmp(png_jmpbuf(job->png))) return false;
    write_picture(job, bitmap);
    return true;
}

bool png_codec_encode(const Bitmap *bitmap, Bytes *file, Error *error) {
    Job job = {.error = error};
    job.png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, &job, on_error, on_warning, &job, allocate, release);
    job.info = png_create_info_struct(job.png);
    bool ok = job.info ? try_writing(&job, bitmap) : FAIL_MEMORY(error);
    png_destroy_write_struct(&job.png, &job.info);
    if (!ok) ARRAY_FREE(&job.output);
    *file = (Bytes){job.output.items, (size_t)job.output.count};
    return ok;
}
