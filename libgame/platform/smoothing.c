/* Bilinear scaling of a sheet. Each row of the plane is stretched once, and rows are then mixed in pairs. */
#include <string.h>

#include "platform/sheet.h"

/* The columns of the window, and of the plane, that are done at a time, so that nothing is allocated. */
enum { STRIP = 2048 };

enum { WHOLE_SHARE = 256 };

/* A pixel of what is shown, and the share that the next one has in a mix of the two. */
typedef struct Tap {
    int32_t first;
    uint16_t share;
} Tap;

static Tap tap_at(int32_t pixel, int32_t shown, int32_t place, int32_t grain) {
    int64_t length = (int64_t)shown * grain;
    int64_t at = clamp64((2 * (int64_t)pixel + 1) * length * 128 / place - 128, 0, (length - 1) * 256);
    int32_t fine = (int32_t)(at / 256);
    return (Tap){fine / grain, fine % grain == grain - 1 ? (uint16_t)(at % 256) : 0};
}

/* Some columns of the window, and the last two rows of the plane that were stretched to them. */
typedef struct Strip {
    const Sheet *sheet;
    int32_t width;
    int32_t start, reach; /* The columns of what is shown that have a share in it. */
    int32_t columns[STRIP];
    uint16_t weights[2 * STRIP];
    int32_t held[2];
    uint32_t rows[2 * STRIP]; /* An even row, and an odd one. */
} Strip;

/* Takes as many as it can of `most` columns, from `left` in the sheet's place. */
static void strip_begin(Strip *strip, const Sheet *sheet, int32_t left, int32_t most) {
    uint16_t *shares = strip->weights + STRIP;
    int32_t width = 0;
    strip->start = tap_at(left, sheet->shown.w, sheet->place.w, sheet->grain).first;
    strip->reach = 0;
    for (; width < min32(most, STRIP); width++) {
        Tap tap = tap_at(left + width, sheet->shown.w, sheet->place.w, sheet->grain);
        if (tap.first - strip->start + 2 > STRIP) break;
        strip->columns[width] = tap.first - strip->start;
        strip->weights[width] = (uint16_t)(WHOLE_SHARE - tap.share);
        shares[width] = tap.share;
        strip->reach = min32(tap.first + 2, sheet->shown.w) - strip->start;
    }
    memmove(strip->weights + width, shares, (size_t)width * sizeof *shares);
    strip->sheet = sheet;
    strip->width = width;
    strip->held[0] = strip->held[1] = -1;
}

/* A row of what is shown, stretched. It is first made straight, since it may cross the plane's seam. */
static const uint32_t *stretched(Strip *strip, int32_t y) {
    const Sheet *sheet = strip->sheet;
    uint32_t *row = strip->rows + (y % 2 ? STRIP : 0), line[STRIP + 1];
    if (strip->held[y % 2] == y) return row;
    strip->held[y % 2] = y;
    const uint32_t *from = sheet->pixels + (sheet->shown.y + y) % sheet->size.h * sheet->stride;
    int32_t x = (sheet->shown.x + strip->start) % sheet->size.w;
    int32_t before_seam = min32(strip->reach, sheet->size.w - x);
    memcpy(line, from + x, (size_t)before_seam * sizeof *line);
    memcpy(line + before_seam, from, (size_t)(strip->reach - before_seam) * sizeof *line);
    line[strip->reach] = 0; /* Read, but with no weight. */
    sheet->mixers.across(row, strip->width, line, strip->columns, strip->weights, 2);
    return row;
}

static void strip_write_row(Strip *strip, int32_t y, uint32_t *to) {
    const Sheet *sheet = strip->sheet;
    Tap tap = tap_at(y, sheet->shown.h, sheet->place.h, sheet->grain);
    const uint32_t *upper = stretched(strip, tap.first);
    const uint16_t weights[] = {(uint16_t)(WHOLE_SHARE - tap.share), tap.share};
    if (tap.share)
        sheet->mixers.down(to, strip->width, upper, stretched(strip, tap.first + 1) - upper, weights, 2);
    else
        memcpy(to, upper, (size_t)strip->width * sizeof *to);
}

void sheet_smooth(const Sheet *sheet, Rect area, uint32_t *pixels, ptrdiff_t stride) {
    Strip strip;
    for (int32_t x = area.x, end = area.x + area.w; x < end; x += strip.width) {
        strip_begin(&strip, sheet, x - sheet->place.x, end - x);
        for (int32_t y = area.y; y < area.y + area.h; y++)
            strip_write_row(&strip, y - sheet->place.y, pixels + y * stride + x);
    }
}

static Rect with_rim(Rect rect) {
    return (Rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2};
}

Rect sheet_reach(const Sheet *sheet, Rect part) {
    if (!sheet->grain) return sheet_to_window(sheet, part);
    if (!rect_overlaps(part, sheet->shown)) return (Rect){0};
    return rect_intersect(with_rim(sheet_to_window(sheet, with_rim(part))), sheet->place);
}
