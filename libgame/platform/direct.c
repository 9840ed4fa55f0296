#include "platform/direct.h"

#include "base/table.h"
#include "platform/x11.h"

typedef struct Put {
    X11Image image;
    Point from;
    Rect to;
} Put;

struct Direct {
    X11 *x11;
    Pages stage; /* Of the window's size. Only the parts that are used take up memory. */
    X11Image stage_image;
    ARRAY(X11Image) images; /* One a sheet. */
    Sheet last;             /* The last frame's only sheet, or zeroed. Its pointers are only compared. */
    Rects due;              /* What is still to be drawn. */
    ARRAY(Put) puts;
};

Direct *direct_open(SDL_Window *window) {
    Direct *direct = calloc(1, sizeof *direct);
    if (direct && (direct->x11 = x11_open(window))) return direct;
    free(direct);
    return NULL;
}

void direct_close(Direct *direct) {
    if (!direct) return;
    x11_close(direct->x11);
    pages_free(&direct->stage);
    ARRAY_FREE(&direct->images);
    ARRAY_FREE(&direct->due);
    ARRAY_FREE(&direct->puts);
    free(direct);
}

static X11Image image_of(X11 *x11, const Sheet *sheet) {
    bool as_painted = sheet->place.w == sheet->shown.w && sheet->place.h == sheet->shown.h;
    if (!sheet->memory || !as_painted) return (X11Image){0};
    return x11_image(x11, sheet->memory, (Size){(int32_t)sheet->stride, sheet->size.h});
}

static bool share(Direct *direct, const Frame *frame) {
    if (!size_equal(direct->stage_image.size, frame->size)) {
        pages_free(&direct->stage);
        if (!pages_take_shared(&direct->stage,
                               (size_t)frame->size.w * (size_t)frame->size.h * sizeof(uint32_t)))
            return false;
    }
    direct->stage_image = x11_image(direct->x11, &direct->stage, frame->size);
    direct->images.count = 0;
    for (int32_t i = 0; i < frame->sheet_count; i++)
        if (!ARRAY_PUSH(&direct->images, image_of(direct->x11, &frame->sheets[i]))) return false;
    x11_sweep(direct->x11);
    return direct->stage_image.segment != 0;
}

static bool add(Rects *rects, Rect area) {
    return rect_is_empty(area) || ARRAY_PUSH(rects, area);
}

/* Adds the rest of an area, around a part of it. */
static bool add_around(Rects *rects, Rect area, Rect part) {
    int32_t right = part.x + part.w, bottom = part.y + part.h;
    return add(rects, (Rect){area.x, area.y, area.w, part.y - area.y}) &&
           add(rects, (Rect){area.x, part.y, part.x - area.x, part.h}) &&
           add(rects, (Rect){right, part.y, area.x + area.w - right, part.h}) &&
           add(rects, (Rect){area.x, bottom, area.w, area.y + area.h - bottom});
}

/* Panning */

/* How far the window's pixels have moved, if that is all that a pan has done to them. */
static Point shift_between(const Sheet *last, const Sheet *sheet) {
    Rect shown = sheet->shown, place = sheet->place;
    if (!sheet->pixels || sheet->pixels != last->pixels || sheet->grain || last->grain ||
        !rect_equal(place, last->place) || !rect_equal(sheet->surround, last->surround) ||
        shown.w != last->shown.w || shown.h != last->shown.h || !rect_overlaps(shown, last->shown) ||
        place.w % shown.w || place.h % shown.h)
        return (Point){0};
    return (Point){(last->shown.x - shown.x) * (place.w / shown.w),
                   (last->shown.y - shown.y) * (place.h / shown.h)};
}

/* The veil does not move with a pan, so it is due where it is and where the copy has dragged it. */
static bool add_veil(Rects *due, const Rect *areas, int32_t count, Point shift) {
    for (int32_t i = 0; i < count; i++) {
        Rect dragged = rect_moved(areas[i], shift.x, shift.y);
        if (rect_overlaps(areas[i], dragged) ? !add(due, rect_union(areas[i], dragged))
                                             : !add(due, areas[i]) || !add(due, dragged))
            return false;
    }
    return true;
}

static int64_t pixels_in(const Rect *areas, int32_t count) {
    int64_t pixels = 0;
    for (int32_t i = 0; i < count; i++) pixels += (int64_t)areas[i].w * areas[i].h;
    return pixels;
}

/* Follows a pan by a copy within the window, and lists what that leaves due. False if it does not pay. */
static bool slide(Direct *direct, const Frame *frame) {
    if (frame->fresh || frame->sheet_count != 1) return false;
    const Sheet *sheet = frame->sheets;
    const Veil *veil = &frame->veil;
    Point shift = shift_between(&direct->last, sheet);
    /* A server copies rightwards within one row by a loop that is slower than drawing afresh. */
    if (!shift.y && shift.x >= 0) return false;
    Rect seen = rect_intersect(rect_intersect(sheet->place, sheet->surround), rect_of_size(frame->size));
    Rect kept = rect_intersect(seen, rect_moved(seen, shift.x, shift.y));
    Rects *due = &direct->due;
    bool ok = !rect_is_empty(kept) && add_around(due, seen, kept) &&
              add_veil(due, veil->covered, veil->covered_count, shift) &&
              add_veil(due, veil->changed, veil->changed_count, shift);
    for (int32_t i = 0; ok && i < sheet->changed_count; i++)
        ok = add(due, rect_intersect(sheet_to_window(sheet, sheet->changed[i]), kept));
    if (!ok || pixels_in(due->items, due->count) > pixels_in(&seen, 1) / 2) return false;
    x11_copy(direct->x11, (Point){kept.x - shift.x, kept.y - shift.y}, kept);
    return true;
}

/* Drawing */

/* Cuts an area down to a part that has one source, and gives the sheet that is, or NONE for the stage. */
static int32_t narrow(const Direct *direct, const Frame *frame, Rect *area) {
    int32_t top = frame->sheet_count - 1;
    while (top >= 0 && !rect_overlaps(frame->sheets[top].surround, *area)) top--;
    if (top < 0) return NONE;
    *area = rect_intersect(*area, frame->sheets[top].surround);
    if (!direct->images.items[top].segment || !rect_overlaps(*area, frame->sheets[top].place)) return NONE;
    *area = rect_intersect(*area, frame->sheets[top].place);
    for (int32_t i = 0; i < frame->veil.covered_count; i++) {
        if (!rect_overlaps(*area, frame->veil.covered[i])) continue;
        *area = rect_intersect(*area, frame->veil.covered[i]);
        return NONE;
    }
    return top;
}

static bool plan_from_sheet(Direct *direct, const Sheet *sheet, X11Image image, Rect area) {
    int32_t dx = sheet->shown.x - sheet->place.x, dy = sheet->shown.y - sheet->place.y;
    Rect pieces[4];
    for (int32_t i = 0, count = rect_split(rect_moved(area, dx, dy), sheet->size, pieces); i < count; i++) {
        Point from = {pieces[i].x % sheet->size.w, pieces[i].y % sheet->size.h};
        if (!ARRAY_PUSH(&direct->puts, (Put){image, from, rect_moved(pieces[i], -dx, -dy)})) return false;
    }
    return true;
}

static bool plan_from_stage(Direct *direct, const Frame *frame, Rect area) {
    frame_flatten(frame, area, direct->stage.start, frame->size.w);
    return ARRAY_PUSH(&direct->puts, (Put){direct->stage_image, {area.x, area.y}, area});
}

/* Nothing is sent until all is ready, so that the server draws it in one go. Leaves due what was missed. */
static bool draw_due(Direct *direct, const Frame *frame) {
    direct->puts.count = 0;
    for (int32_t i = 0; i < direct->due.count; i++) {
        Rect area = rect_intersect(direct->due.items[i], rect_of_size(frame->size)), part = area;
        if (rect_is_empty(area)) continue;
        int32_t sheet = narrow(direct, frame, &part);
        bool ok = sheet == NONE
                      ? plan_from_stage(direct, frame, part)
                      : plan_from_sheet(direct, &frame->sheets[sheet], direct->images.items[sheet], part);
        if (!ok || !add_around(&direct->due, area, part)) return false;
    }
    for (int32_t i = 0; i < direct->puts.count; i++) {
        const Put *put = &direct->puts.items[i];
        x11_put(direct->x11, put->image, put->from, put->to);
    }
    direct->due.count = 0;
    return x11_finish(direct->x11, &direct->due);
}

static bool list_damage(Direct *direct, const Frame *frame) {
    direct->due.count = 0;
    for (int32_t i = 0; i < frame->damage_count; i++)
        if (!add(&direct->due, frame->damage[i])) return false;
    return true;
}

bool direct_present(Direct *direct, const Frame *frame) {
    bool ok = share(direct, frame) && (slide(direct, frame) || list_damage(direct, frame));
    direct->last = frame->sheet_count == 1 ? frame->sheets[0] : (Sheet){0};
    while (ok && direct->due.count) ok = draw_due(direct, frame);
    return ok;
}
