#include "platform/sheet.h"

#include <string.h>

static int32_t scaled_up(int32_t value, int32_t to, int32_t from) {
    return (int32_t)(((int64_t)value * to + from - 1) / from);
}

Rect sheet_to_window(const Sheet *sheet, Rect part) {
    Rect shown = sheet->shown, place = sheet->place;
    part = rect_moved(rect_intersect(part, shown), -shown.x, -shown.y);
    if (rect_is_empty(part)) return (Rect){0};
    if (place.w == shown.w && place.h == shown.h) return rect_moved(part, place.x, place.y);
    int32_t x = scaled_up(part.x, place.w, shown.w), y = scaled_up(part.y, place.h, shown.h);
    return (Rect){place.x + x, place.y + y, scaled_up(part.x + part.w, place.w, shown.w) - x,
                  scaled_up(part.y + part.h, place.h, shown.h) - y};
}

Point sheet_from_window(const Sheet *sheet, Point pixel) {
    Rect shown = sheet->shown, place = sheet->place;
    return (Point){shown.x + (int32_t)((int64_t)(pixel.x - place.x) * shown.w / place.w),
                   shown.y + (int32_t)((int64_t)(pixel.y - place.y) * shown.h / place.h)};
}

/* `from` is a row of the plane, and `left` is in the window. */
static void stretch_row(const Sheet *sheet, const uint32_t *from, uint32_t *to, int32_t left, int32_t width) {
    int32_t shown = sheet->shown.w, place = sheet->place.w, period = sheet->size.w;
    int32_t x = sheet_from_window(sheet, (Point){left, sheet->place.y}).x % period;
    if (shown == place) {
        int32_t before_seam = min32(width, period - x);
        memcpy(to, from + x, (size_t)before_seam * sizeof *to);
        memcpy(to + before_seam, from, (size_t)(width - before_seam) * sizeof *to);
        return;
    }
    int32_t step = shown / place, rest = shown % place;
    int32_t owed = (int32_t)((int64_t)(left - sheet->place.x) * shown % place);
    for (int32_t i = 0; i < width; i++) {
        to[i] = from[x];
        x += step, owed += rest;
        if (owed >= place) x++, owed -= place;
        if (x >= period) x -= period;
    }
}

static void flatten_sheet(const Sheet *sheet, Rect area, uint32_t *pixels, ptrdiff_t stride) {
    for (int32_t y = area.y, last = -1; area.w > 0 && y < area.y + area.h; y++) {
        int32_t row = sheet_from_window(sheet, (Point){area.x, y}).y % sheet->size.h;
        uint32_t *to = pixels + y * stride + area.x;
        if (row == last)
            memcpy(to, to - stride, (size_t)area.w * sizeof *to);
        else
            stretch_row(sheet, sheet->pixels + row * sheet->stride, to, area.x, area.w);
        last = row;
    }
}

static void fill_black(Rect area, uint32_t *pixels, ptrdiff_t stride) {
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++) pixels[y * stride + x] = 0xff000000;
}

void frame_flatten(const Frame *frame, Rect area, uint32_t *pixels, ptrdiff_t stride) {
    int32_t first = frame->sheet_count - 1;
    while (first >= 0 && !rect_covers(frame->sheets[first].surround, area)) first--;
    if (first < 0) fill_black(area, pixels, stride);
    for (int32_t i = max32(first, 0); i < frame->sheet_count; i++) {
        const Sheet *sheet = &frame->sheets[i];
        Rect part = rect_intersect(sheet->surround, area);
        if (!sheet->pixels || !rect_covers(sheet->place, part)) fill_black(part, pixels, stride);
        if (sheet->pixels)
            (sheet->grain ? sheet_smooth : flatten_sheet)(sheet, rect_intersect(sheet->place, part), pixels,
                                                          stride);
    }
    const Veil *veil = &frame->veil;
    for (int32_t i = 0; i < veil->covered_count; i++) {
        Rect part = rect_intersect(veil->covered[i], area);
        if (rect_is_empty(part)) continue;
        veil->blend(pixels + part.y * stride + part.x, stride,
                    veil->pixels + (ptrdiff_t)part.y * frame->size.w + part.x, frame->size.w,
                    (Size){part.w, part.h});
    }
}
