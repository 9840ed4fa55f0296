/* Bilinear scaling of a sheet. Each row of the plane is stretched once, and rows are then mixed in pairs. */
#include "platform/sheet.h"

/* The columns that are done at a time, so that nothing is allocated. */
enum { STRIP = 512 };

/* Where two neighbours are kept, and the second one's share of 256. */
typedef struct Tap {
    int32_t first, second;
    uint32_t share;
} Tap;

/* One direction of a sheet. */
typedef struct Axis {
    int32_t start, shown, place, period, grain;
} Axis;

static Tap tap_at(Axis axis, int32_t pixel) {
    int64_t length = (int64_t)axis.shown * axis.grain;
    int64_t at = clamp64((2 * (int64_t)pixel + 1) * length * 128 / axis.place - 128, 0, (length - 1) * 256);
    int32_t first = (int32_t)(at / 256 / axis.grain), second = (int32_t)((at + 255) / 256 / axis.grain);
    return (Tap){(axis.start + first) % axis.period, (axis.start + second) % axis.period,
                 (uint32_t)(at % 256)};
}

static inline uint32_t mix(uint32_t a, uint32_t b, uint32_t share) {
    uint32_t rest = 256 - share;
    uint32_t sides = (a & 0xff00ff) * rest + (b & 0xff00ff) * share + 0x800080;
    uint32_t green = (a & 0xff00) * rest + (b & 0xff00) * share + 0x8000;
    return 0xff000000 | ((sides & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

typedef struct Row {
    int32_t index;
    uint32_t pixels[STRIP];
} Row;

static void stretch(Row *row, const Sheet *sheet, int32_t index, const Tap *taps, int32_t width) {
    if (row->index == index) return;
    const uint32_t *from = sheet->pixels + index * sheet->stride;
    for (int32_t i = 0; i < width; i++)
        row->pixels[i] = mix(from[taps[i].first], from[taps[i].second], taps[i].share);
    row->index = index;
}

static void smooth_strip(const Sheet *sheet, Rect area, uint32_t *pixels, ptrdiff_t stride) {
    Axis across = {sheet->shown.x, sheet->shown.w, sheet->place.w, sheet->size.w, sheet->grain};
    Axis down = {sheet->shown.y, sheet->shown.h, sheet->place.h, sheet->size.h, sheet->grain};
    Tap taps[STRIP];
    for (int32_t i = 0; i < area.w; i++) taps[i] = tap_at(across, area.x + i - sheet->place.x);
    Row rows[2] = {{.index = -1}, {.index = -1}}, *upper = &rows[0], *lower = &rows[1];
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        Tap tap = tap_at(down, y - sheet->place.y);
        if (lower->index == tap.first) {
            Row *spare = upper;
            upper = lower, lower = spare;
        }
        stretch(upper, sheet, tap.first, taps, area.w);
        stretch(lower, sheet, tap.second, taps, area.w);
        uint32_t *to = pixels + y * stride + area.x;
        for (int32_t i = 0; i < area.w; i++) to[i] = mix(upper->pixels[i], lower->pixels[i], tap.share);
    }
}

void sheet_smooth(const Sheet *sheet, Rect area, uint32_t *pixels, ptrdiff_t stride) {
    for (int32_t done = 0; done < area.w; done += STRIP)
        smooth_strip(sheet, (Rect){area.x + done, area.y, min32(STRIP, area.w - done), area.h}, pixels,
                     stride);
}

static Rect with_rim(Rect rect) {
    return (Rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2};
}

Rect sheet_reach(const Sheet *sheet, Rect part) {
    if (!sheet->grain) return sheet_to_window(sheet, part);
    if (!rect_overlaps(part, sheet->shown)) return (Rect){0};
    return rect_intersect(with_rim(sheet_to_window(sheet, with_rim(part))), sheet->place);
}
