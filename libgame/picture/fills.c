#include "picture/fills.h"

#include <stdlib.h>
#include <string.h>

static int32_t wrapped(int32_t value, int32_t period) {
    return (value % period + period) % period;
}

void fill_tiled(const Canvas *canvas, Rect area, const Picture *picture, Rect source, Point origin) {
    area = rect_intersect(area, canvas->area);
    if (rect_is_empty(area)) return;
    Canvas part = canvas_part(canvas, area);
    for (int32_t y = area.y - wrapped(area.y - origin.y, source.h); y < area.y + area.h; y += source.h)
        for (int32_t x = area.x - wrapped(area.x - origin.x, source.w); x < area.x + area.w; x += source.w)
            picture_draw(picture, source, &part, (Point){x, y});
}

static void read_row(const Picture *picture, Rect row, uint32_t *pixels, const Kernels *kernels) {
    memset(pixels, 0, (size_t)row.w * sizeof *pixels);
    picture->kind->draw(picture, &(Canvas){pixels, row.w, row, kernels});
}

bool fill_stretched(const Canvas *canvas, Rect area, const Picture *picture, Rect source) {
    Rect seen = rect_intersect(area, canvas->area);
    if (rect_is_empty(seen)) return true;
    uint32_t *row = malloc(((size_t)source.w + 2 * (size_t)seen.w) * sizeof *row);
    if (!row) return false;
    uint32_t *stretched = row + source.w, *columns = stretched + seen.w;
    for (int32_t x = 0; x < seen.w; x++)
        columns[x] = (uint32_t)nearest_pixel(seen.x + x - area.x, area.w, source.w);
    for (int32_t y = seen.y, last = -1; y < seen.y + seen.h; y++) {
        int32_t from = nearest_pixel(y - area.y, area.h, source.h);
        if (from != last) {
            read_row(picture, (Rect){source.x, source.y + from, source.w, 1}, row, canvas->kernels);
            for (int32_t x = 0; x < seen.w; x++) stretched[x] = row[columns[x]];
        }
        last = from;
        canvas->kernels->blend(canvas_at(canvas, seen.x, y), canvas->stride, stretched, seen.w,
                               (Size){seen.w, 1});
    }
    free(row);
    return true;
}

/* Along one axis: where each of the three slices begins and how long it is, in the source and in the area. */
typedef struct Slices {
    int32_t from[3], from_length[3], to[3], to_length[3];
} Slices;

static Slices slices_of(int32_t source, int32_t before, int32_t after, int32_t start, int32_t length) {
    int32_t first = before + after > length ? (int32_t)((int64_t)length * before / (before + after)) : before;
    int32_t last = min32(after, length - first);
    return (Slices){{0, before, source - last},
                    {first, source - before - after, last},
                    {start, start + first, start + length - last},
                    {first, length - first - last, last}};
}

bool fill_nine_slice(const Canvas *canvas, Rect area, const Picture *picture, Borders borders, bool tiled) {
    Slices across = slices_of(picture->size.w, borders.left, borders.right, area.x, area.w);
    Slices down = slices_of(picture->size.h, borders.top, borders.bottom, area.y, area.h);
    for (int32_t y = 0; y < 3; y++) {
        for (int32_t x = 0; x < 3; x++) {
            Rect from = {across.from[x], down.from[y], across.from_length[x], down.from_length[y]};
            Rect to = {across.to[x], down.to[y], across.to_length[x], down.to_length[y]};
            if (tiled)
                fill_tiled(canvas, to, picture, from, (Point){to.x, to.y});
            else if (!fill_stretched(canvas, to, picture, from))
                return false;
        }
    }
    return true;
}

/* The pixels along one axis that make up a stretched one: a triangle, as wide as two of the larger of both.
 */
typedef struct Taps {
    int32_t first, end;
    double middle, reach;
} Taps;

static Taps taps_of(int32_t index, int32_t stretched, int32_t source) {
    double scale = (double)source / stretched, reach = scale > 1 ? scale : 1, middle = (index + 0.5) * scale;
    return (Taps){max32(0, (int32_t)(middle - reach + 0.5)), min32(source, (int32_t)(middle + reach + 0.5)),
                  middle, reach};
}

static uint32_t mix(const uint32_t *pixels, ptrdiff_t step, const Taps *taps) {
    uint64_t sums[4] = {0}, total = 0;
    double slope = 65536 / taps->reach;
    for (int32_t i = taps->first; i < taps->end; i++) {
        double off = i + 0.5 - taps->middle;
        uint64_t weight = (uint64_t)(int32_t)(65537 - (off < 0 ? -off : off) * slope);
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += weight * (pixels[i * step] >> 8 * channel & 0xff);
        total += weight;
    }
    uint32_t mixed = 0;
    double share = total ? 1 / (double)total : 0;
    for (int channel = 0; channel < 4; channel++)
        mixed |= (uint32_t)((double)sums[channel] * share + 0.5) << 8 * channel;
    return mixed;
}

/* Rows first, then columns; unless the rows alone would be larger than the picture and the canvas together.
 */
bool fill_resampled(const Canvas *canvas, const Picture *picture) {
    Size from = picture->size, to = canvas_size(canvas);
    bool rows_first = (int64_t)to.w * from.h <= (int64_t)from.w * from.h + (int64_t)to.w * to.h;
    size_t count = (size_t)from.w * (rows_first ? 1 : (size_t)from.h);
    uint32_t *source =
        calloc(count + (rows_first ? (size_t)to.w * (size_t)from.h : (size_t)from.w), sizeof *source);
    if (!source) return false;
    uint32_t *half = source + count;
    if (!rows_first)
        picture->kind->draw(picture, &(Canvas){source, from.w, rect_of_size(from), canvas->kernels});
    for (int32_t y = 0; rows_first && y < from.h; y++) {
        read_row(picture, (Rect){0, y, from.w, 1}, source, canvas->kernels);
        for (int32_t x = 0; x < to.w; x++) {
            Taps across = taps_of(x, to.w, from.w);
            half[(ptrdiff_t)y * to.w + x] = mix(source, 1, &across);
        }
    }
    for (int32_t y = 0; y < to.h; y++) {
        Taps down = taps_of(y, to.h, from.h);
        for (int32_t x = 0; !rows_first && x < from.w; x++) half[x] = mix(source + x, from.w, &down);
        for (int32_t x = 0; x < to.w; x++) {
            Taps taps = rows_first ? down : taps_of(x, to.w, from.w);
            *canvas_at(canvas, x, y) = rows_first ? mix(half + x, to.w, &taps) : mix(half, 1, &taps);
        }
    }
    free(source);
    return true;
}

static bool scroll_around(const Canvas *canvas, Point by) {
    Size size = canvas_size(canvas);
    uint32_t *old = malloc((size_t)size.w * (size_t)size.h * sizeof *old);
    if (!old) return false;
    canvas->kernels->copy(old, size.w, canvas->pixels, canvas->stride, size);
    size_t around = (size_t)wrapped(by.x, size.w), rest = (size_t)size.w - around;
    for (int32_t y = 0; y < size.h; y++) {
        const uint32_t *from = old + (ptrdiff_t)wrapped(y - by.y, size.h) * size.w;
        uint32_t *to = canvas->pixels + y * canvas->stride;
        memcpy(to + around, from, rest * sizeof *to);
        memcpy(to, from + rest, around * sizeof *to);
    }
    free(old);
    return true;
}

bool canvas_scroll(const Canvas *canvas, Point by, bool wrap) {
    if (wrap) return scroll_around(canvas, by);
    Rect to = rect_intersect(rect_moved(canvas->area, by.x, by.y), canvas->area);
    for (int32_t i = 0; to.w > 0 && i < to.h; i++) {
        int32_t y = by.y > 0 ? to.y + to.h - 1 - i : to.y + i;
        memmove(canvas_at(canvas, to.x, y), canvas_at(canvas, to.x - by.x, y - by.y),
                (size_t)to.w * sizeof(uint32_t));
    }
    return true;
}
