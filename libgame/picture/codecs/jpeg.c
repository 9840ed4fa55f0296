/* JPEG, through libjpeg, which neither prints nor exits: its errors jump back here and become an Error. The
 * picture is turned upright as its EXIF data says. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
/* These two need stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

#include "picture/codecs/codec.h"

enum {
    PIXELS_A_BYTE = 512,   /* A block of 64 takes a bit at least, */
    FREE_PIXELS = 1 << 24, /* except with arithmetic coding. */
    MAX_SCANS = 500,
    EXIF_MARKER = JPEG_APP0 + 1,
    ORIENTATION_TAG = 0x112,
};

/* What libjpeg's callbacks share. It lives above the setjmp, so a jump leaves it intact. */
typedef struct Job {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr source;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    Error *error;
    const Stream *stream;
    int64_t offset;
    bool may_end, ended;
    uint8_t buffer[8192];
} Job;

/* How the file's rows lie in the upright picture. */
typedef struct Turn {
    bool transposed, mirrored, upside_down;
} Turn;

static void on_error(j_common_ptr jpeg) {
    Job *job = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        (void)FAIL_MEMORY(job->error);
    else if (job->ended)
        (void)FAIL_CUT_SHORT(job->error);
    else
        error_set(job->error, ERROR_DATA, "the JPEG is damaged or of an unknown kind (%s); save it again",
                  message);
    longjmp(job->failure, 1);
}

/* After these warnings libjpeg would make pixels up. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_error(jpeg);
}

/* Each scan goes over all of the picture, however few bytes it has. */
static void on_progress(j_common_ptr jpeg) {
    Job *job = jpeg->client_data;
    if (job->jpeg.input_scan_number <= MAX_SCANS) return;
    error_set(job->error, ERROR_LIMIT, "the JPEG has more than %d scans; save it again", MAX_SCANS);
    longjmp(job->failure, 1);
}

static boolean fill_buffer(j_decompress_ptr jpeg) {
    static const uint8_t end_mark[] = {0xff, JPEG_EOI};
    Job *job = jpeg->client_data;
    int64_t got = stream_read(job->stream, job->offset, job->buffer, sizeof job->buffer, job->error);
    if (!got && !job->may_end) (void)FAIL_CUT_SHORT(job->error);
    if (got < 0 || (!got && !job->may_end)) longjmp(job->failure, 1);
    job->offset += got;
    job->ended = !got;
    job->source.next_input_byte = got ? job->buffer : end_mark;
    job->source.bytes_in_buffer = got ? (size_t)got : sizeof end_mark;
    return TRUE;
}

static void skip_bytes(j_decompress_ptr jpeg, long count) {
    Job *job = jpeg->client_data;
    if (count <= 0) return;
    int64_t here = min64(count, (int64_t)job->source.bytes_in_buffer);
    job->source.next_input_byte += here;
    job->source.bytes_in_buffer -= (size_t)here;
    job->offset += count - here;
}

static void do_nothing(j_decompress_ptr jpeg) {
    (void)jpeg;
}

/* A number in TIFF data, whose first byte tells the order of bytes. Past the end is 0. */
static uint32_t tiff_number(Bytes tiff, uint64_t at, uint32_t bytes) {
    uint32_t value = 0;
    for (uint32_t i = 0; at + bytes <= tiff.size && i < bytes; i++)
        value = value << 8 | tiff.data[at + (tiff.data[0] == 'M' ? i : bytes - 1 - i)];
    return value;
}

static uint32_t read_orientation(const Job *job) {
    enum { EXIF_HEADER = 6, ENTRY = 12, VALUE_AT = 8 };
    for (jpeg_saved_marker_ptr marker = job->jpeg.marker_list; marker; marker = marker->next) {
        if (marker->data_length <= EXIF_HEADER || memcmp(marker->data, "Exif\0", EXIF_HEADER) != 0) continue;
        Bytes tiff = {marker->data + EXIF_HEADER, marker->data_length - EXIF_HEADER};
        uint64_t list = tiff_number(tiff, 4, 4),
                 end = list + 2 + (uint64_t)tiff_number(tiff, list, 2) * ENTRY;
        for (uint64_t at = list + 2; at < end && at < tiff.size; at += ENTRY)
            if (tiff_number(tiff, at, 2) == ORIENTATION_TAG) return tiff_number(tiff, at + VALUE_AT, 2);
    }
    return 1;
}

static Turn turn_of(uint32_t orientation) {
    uint32_t bit = orientation <= 8 ? 1U << orientation : 0;
    return (Turn){.transposed = bit & (1U << 5 | 1U << 6 | 1U << 7 | 1U << 8),
                  .mirrored = bit & (1U << 2 | 1U << 3 | 1U << 6 | 1U << 7),
                  .upside_down = bit & (1U << 3 | 1U << 4 | 1U << 7 | 1U << 8)};
}

/* Inks are stored inverted, as Photoshop has always written them. */
static uint32_t color_at(const uint8_t *sample, bool inks) {
    if (!inks) return color_of(sample[0], sample[1], sample[2], 255);
    uint32_t white = sample[3];
    return color_of((sample[0] * white + 127) / 255, (sample[1] * white + 127) / 255,
                    (sample[2] * white + 127) / 255, 255);
}

static void put_row(const Job *job, const uint8_t *row, int32_t number, Turn turn, Bitmap *bitmap) {
    Size size = bitmap->size;
    int32_t x = turn.transposed ? number : 0, y = turn.transposed ? 0 : number;
    ptrdiff_t at =
        (ptrdiff_t)(turn.upside_down ? size.h - 1 - y : y) * size.w + (turn.mirrored ? size.w - 1 - x : x);
    ptrdiff_t step = turn.transposed ? (turn.upside_down ? -size.w : size.w) : (turn.mirrored ? -1 : 1);
    int channels = job->jpeg.output_components;
    uint32_t *colors = (void *)bitmap->data;
    for (JDIMENSION i = 0; i < job->jpeg.output_width; i++, row += channels, at += step) {
        if (channels == 1)
            bitmap->data[at] = *row;
        else
            colors[at] = color_at(row, channels == 4);
    }
}

static bool read_pixels(Job *job, Size size, Turn turn, Bitmap *bitmap) {
    j_decompress_ptr jpeg = &job->jpeg;
    bool grey = jpeg->num_components == 1;
    if (((int64_t)size.w * size.h - FREE_PIXELS) / PIXELS_A_BYTE > stream_size(job->stream))
        return fail_too_few_bytes(job->error, size, (size_t)stream_size(job->stream));
    jpeg->out_color_space = grey ? JCS_GRAYSCALE : jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    /* In these, a missing end mark can be told from missing pixels. */
    job->may_end = !jpeg_has_multiple_scans(jpeg) && !jpeg->arith_code;
    jpeg_start_decompress(jpeg);
    if (!bitmap_create(bitmap, size, grey ? BITMAP_INDEXED : BITMAP_DIRECT, job->error)) return false;
    for (uint32_t i = 0; grey && i < 256; i++) bitmap->palette[i] = color_of(i, i, i, 255);
    JSAMPARRAY rows = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                              jpeg->output_width * (JDIMENSION)jpeg->output_components, 1);
    for (int32_t y = 0; y < (int32_t)jpeg->output_height; y++) {
        jpeg_read_scanlines(jpeg, rows, 1);
        put_row(job, rows[0], y, turn, bitmap);
    }
    return true;
}

static bool read_picture(Job *job, Size *size, Bitmap *bitmap) {
    j_decompress_ptr jpeg = &job->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->src = &job->source;
    jpeg->progress = &job->progress;
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    Turn turn = turn_of(read_orientation(job));
    int32_t width = (int32_t)jpeg->image_width, height = (int32_t)jpeg->image_height;
    *size = turn.transposed ? (Size){height, width} : (Size){width, height};
    return bitmap_check_size(size->w, size->h, job->error) &&
           (!bitmap || read_pixels(job, *size, turn, bitmap));
}

static bool try_reading(Job *job, Size *size, Bitmap *bitmap) {
    if (setjmp(job->failure)) return false;
    return read_picture(job, size, bitmap);
}

bool jpeg_codec_read(const Stream *stream, Size *size, Bitmap *bitmap, Error *error) {
    Job job = {.source = {.init_source = do_nothing,
                          .fill_input_buffer = fill_buffer,
                          .skip_input_data = skip_bytes,
                          .resync_to_restart = jpeg_resync_to_restart,
                          .term_source = do_nothing},
               .progress.progress_monitor = on_progress,
               .error = error,
               .stream = stream};
    job.jpeg.err = jpeg_std_error(&job.errors);
    job.jpeg.client_data = &job;
    job.errors.error_exit = on_error;
    job.errors.emit_message = on_message;
    bool ok = try_reading(&job, size, bitmap);
    jpeg_destroy_decompress(&job.jpeg);
    return ok;
}
