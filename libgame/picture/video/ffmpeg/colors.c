#include "picture/video/ffmpeg/colors.h"

#include <libavutil/imgutils.h>
#include <libswscale/swscale.h>

/* The factors have 13 binary places. */
typedef struct Matrix {
    int16_t black, luma, v_red, u_green, v_green, u_blue;
} Matrix;

enum { RUN = 32 };

static bool is_full_range(const AVFrame *frame) {
    enum AVPixelFormat format = frame->format;
    return frame->color_range == AVCOL_RANGE_JPEG || format == AV_PIX_FMT_YUVJ420P ||
           format == AV_PIX_FMT_YUVJ422P || format == AV_PIX_FMT_YUVJ444P || format == AV_PIX_FMT_YUVJ440P ||
           format == AV_PIX_FMT_YUVJ411P;
}

static int16_t factor(int64_t value, int64_t times, int64_t over) {
    return (int16_t)floor_div(value * times / over + 4, 8);
}

static Matrix matrix_of(const AVFrame *frame) {
    const int *table = sws_getCoefficients((int)frame->colorspace);
    bool full = is_full_range(frame);
    int times = full ? 224 : 255;
    return (Matrix){.black = full ? 0 : 16,
                    .luma = factor(1 << 16, 255, full ? 255 : 219),
                    .v_red = factor(table[0], times, 255),
                    .u_blue = factor(table[1], times, 255),
                    .u_green = factor(-table[2], times, 255),
                    .v_green = factor(-table[3], times, 255)};
}

static inline int16_t part(int value, int16_t by) {
    return (int16_t)((int16_t)(value * 8) * by >> 16);
}

static inline uint8_t level(int16_t value) {
    value = (int16_t)(value < 0 ? 0 : value);
    return (uint8_t)(value > 255 ? 255 : value);
}

/* A fixed length and 16 bits, so that compilers make vector code of it. */
static void convert_run(Matrix m, const uint8_t *restrict y, const uint8_t *restrict u,
                        const uint8_t *restrict v, uint32_t *restrict pixels) {
    int16_t red[RUN], green[RUN], blue[RUN];
    for (size_t i = 0; i < RUN / 2; i++) {
        red[2 * i] = red[2 * i + 1] = part(v[i] - 128, m.v_red);
        green[2 * i] = green[2 * i + 1] =
            (int16_t)(part(u[i] - 128, m.u_green) + part(v[i] - 128, m.v_green));
        blue[2 * i] = blue[2 * i + 1] = part(u[i] - 128, m.u_blue);
    }
    for (size_t i = 0; i < RUN; i++) {
        int16_t luma = part(y[i] - m.black, m.luma);
        pixels[i] = UINT32_C(0xff000000) | (uint32_t)level((int16_t)(luma + red[i])) << 16 |
                    (uint32_t)level((int16_t)(luma + green[i])) << 8 | level((int16_t)(luma + blue[i]));
    }
}

/* For these formats, which nearly all video has, libswscale's usual loops round by the processor, and its
 * exact ones are slow and place the colour otherwise. This gives everywhere what it gives on x86. */
static bool convert_planes(const AVFrame *frame, uint32_t *pixels) {
    bool halved = frame->format == AV_PIX_FMT_YUV420P || frame->format == AV_PIX_FMT_YUVJ420P;
    if (!halved && frame->format != AV_PIX_FMT_YUV422P && frame->format != AV_PIX_FMT_YUVJ422P) return false;
    if (frame->height % 2) return false;
    Matrix matrix = matrix_of(frame);
    size_t width = (size_t)frame->width, whole = width - width % RUN, rest = width - whole;
    for (ptrdiff_t row = 0; row < frame->height; row++, pixels += width) {
        const uint8_t *y = frame->data[0] + row * frame->linesize[0];
        const uint8_t *u = frame->data[1] + (row >> halved) * frame->linesize[1];
        const uint8_t *v = frame->data[2] + (row >> halved) * frame->linesize[2];
        for (size_t x = 0; x < whole; x += RUN) convert_run(matrix, y + x, u + x / 2, v + x / 2, pixels + x);
        if (!rest) continue;
        uint8_t last[3][RUN] = {{0}};
        uint32_t converted[RUN];
        memcpy(last[0], y + whole, rest);
        memcpy(last[1], u + whole / 2, (rest + 1) / 2);
        memcpy(last[2], v + whole / 2, (rest + 1) / 2);
        convert_run(matrix, last[0], last[1], last[2], converted);
        memcpy(pixels + whole, converted, rest * sizeof *pixels);
    }
    return true;
}

/* libswscale may write past the end of a row, so it gets a padded frame. */
static bool make_room(Colors *colors, Size size) {
    if (!colors->scaled) colors->scaled = av_frame_alloc();
    AVFrame *scaled = colors->scaled;
    if (!scaled || scaled->data[0]) return scaled != NULL;
    scaled->format = AV_PIX_FMT_RGB32;
    scaled->width = size.w;
    scaled->height = size.h;
    return av_frame_get_buffer(scaled, 0) >= 0;
}

bool colors_convert(Colors *colors, const AVFrame *frame, Size size, uint32_t *pixels) {
    bool same_size = size_equal(size, (Size){frame->width, frame->height});
    if (same_size && convert_planes(frame, pixels)) return true;
    /* These only have their bits moved, and the exact flags would send them round by YUV. */
    bool moved = same_size && (frame->format == AV_PIX_FMT_RGB555 || frame->format == AV_PIX_FMT_RGB565 ||
                               frame->format == AV_PIX_FMT_RGB24 || frame->format == AV_PIX_FMT_BGR24);
    int flags = SWS_BICUBIC | (moved ? 0 : SWS_BITEXACT | SWS_ACCURATE_RND);
    colors->scaler = sws_getCachedContext(colors->scaler, frame->width, frame->height, frame->format, size.w,
                                          size.h, AV_PIX_FMT_RGB32, flags, NULL, NULL, NULL);
    if (!colors->scaler || !make_room(colors, size)) return false;
    const int *table = sws_getCoefficients((int)frame->colorspace);
    (void)sws_setColorspaceDetails(colors->scaler, table, is_full_range(frame), table, 0, 0, 1 << 16,
                                   1 << 16);
    AVFrame *scaled = colors->scaled;
    if (sws_scale(colors->scaler, (const uint8_t *const *)frame->data, frame->linesize, 0, frame->height,
                  scaled->data, scaled->linesize) < 0)
        return false;
    int row = size.w * (int)sizeof *pixels;
    av_image_copy_plane((uint8_t *)pixels, row, scaled->data[0], scaled->linesize[0], row, size.h);
    return true;
}

void colors_free(Colors *colors) {
    sws_freeContext(colors->scaler);
    av_frame_free(&colors->scaled);
}
