#include "view/staging/transition.h"

#include "picture/pixel.h"

static void stop(Changeover *changeover) {
    changeover->playing = (Transition){0};
    scroll_page_free(&changeover->before);
    scroll_page_free(&changeover->after);
    scroll_page_free(&changeover->frame);
}

static bool is_due(const Transition *transition, int64_t tick) {
    return transition->style && tick >= transition->start && tick < transition->start + transition->length;
}

static void flatten(Sheet sheet, const ScrollPage *onto) {
    sheet.surround = sheet.place;
    frame_flatten(&(Frame){.sheets = &sheet, .sheet_count = 1}, rect_of_size(onto->size), onto->pixels,
                  onto->stride);
}

bool changeover_prepare(Changeover *changeover, const Viewpoint *now, Size view, bool wanted) {
    const Transition *next = &now->transition;
    const Viewpoint *seen = &changeover->seen;
    bool fresh = next->serial != seen->transition.serial || next->start != seen->transition.start,
         moved = now->page_def != seen->page_def || now->closeup_def != seen->closeup_def,
         begins = fresh && (moved || next->scripted);
    if (begins && wanted && is_due(next, now->tick) && changeover->last.pixels) {
        /* One that breaks in on another starts from that one's picture. */
        if (!changeover->playing.style &&
            !(scroll_page_resize(&changeover->before, view) && scroll_page_resize(&changeover->after, view) &&
              scroll_page_resize(&changeover->frame, view)))
            return stop(changeover), false;
        flatten(changeover->last, &changeover->before);
        changeover->playing = *next;
        changeover->seen.tick = NEVER;
    } else if (changeover->playing.style && (begins || !is_due(&changeover->playing, now->tick))) {
        stop(changeover);
    }
    changeover->last = (Sheet){0};
    return true;
}

/* Draws a part of a picture, moved by some way. */
static void put(const ScrollPage *frame, const Kernels *kernels, const ScrollPage *picture, Rect part,
                Point by) {
    Rect to = rect_intersect(rect_moved(rect_intersect(part, rect_of_size(frame->size)), by.x, by.y),
                             rect_of_size(frame->size));
    if (rect_is_empty(to)) return;
    kernels->copy(frame->pixels + to.y * frame->stride + to.x, frame->stride,
                  picture->pixels + (to.y - by.y) * picture->stride + (to.x - by.x), picture->stride,
                  (Size){to.w, to.h});
}

static void lay_over(const ScrollPage *frame, const Kernels *kernels, const ScrollPage *picture,
                     int64_t opacity) {
    kernels->blend_tinted(frame->pixels, frame->stride, picture->pixels, picture->stride, frame->size,
                          (Tint){(uint32_t)opacity * UINT32_C(0x01010101), 0});
}

static void compose(const Changeover *changeover, const Kernels *kernels, int64_t done) {
    const Transition *playing = &changeover->playing;
    const ScrollPage *frame = &changeover->frame, *before = &changeover->before, *after = &changeover->after;
    const Point still = {0, 0};
    Rect whole = changeover->whole;
    int64_t length = playing->length;
    Point way = {(playing->way == FACING_RIGHT) - (playing->way == FACING_LEFT),
                 (playing->way == FACING_DOWN) - (playing->way == FACING_UP)},
          gone = {way.x * (int32_t)framing_ease(whole.w, done, length),
                  way.y * (int32_t)framing_ease(whole.h, done, length)},
          behind = {gone.x - way.x * whole.w, gone.y - way.y * whole.h};
    if (playing->style == TRANSITION_FADE) {
        kernels->fill(frame->pixels, frame->stride, frame->size, OPAQUE_BLACK);
        lay_over(frame, kernels, 2 * done < length ? before : after, 255 * llabs(length - 2 * done) / length);
    } else if (playing->style == TRANSITION_DISSOLVE) {
        put(frame, kernels, before, whole, still);
        lay_over(frame, kernels, after, 255 * done / length);
    } else if (playing->style == TRANSITION_WIPE) {
        put(frame, kernels, before, rect_moved(whole, gone.x, gone.y), still);
        put(frame, kernels, after, rect_moved(whole, behind.x, behind.y), still);
    } else {
        put(frame, kernels, before, whole, gone);
        put(frame, kernels, after, whole, behind);
    }
}

void changeover_apply(Changeover *changeover, const Viewpoint *now, const Kernels *kernels, Sheet *sheet) {
    const ScrollPage *frame = &changeover->frame;
    if (changeover->playing.style) {
        bool changed = now->tick != changeover->seen.tick || sheet->changed_count;
        Rect whole = changeover->whole = rect_of_size(frame->size);
        if (changed) {
            flatten(*sheet, &changeover->after);
            compose(changeover, kernels, now->tick - changeover->playing.start);
        }
        *sheet = (Sheet){.pixels = frame->pixels,
                         .stride = frame->stride,
                         .size = frame->size,
                         .shown = whole,
                         .place = whole,
                         .changed = &changeover->whole,
                         .changed_count = changed};
    }
    changeover->seen = *now;
    changeover->last = *sheet;
    changeover->last.changed_count = 0;
}

void changeover_free(Changeover *changeover) {
    stop(changeover);
    *changeover = (Changeover){0};
}
