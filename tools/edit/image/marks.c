/* What the tools draw over an image. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tools/edit/image/image.h"

#define SHADE 0xA0000000U

enum { FAR = 100000 };

static int32_t whole(double number) {
    return (int32_t)fmin(fmax(number, -FAR), FAR);
}

Point pixel_under(StagePoint point) {
    return (Point){whole(floor(point.x)), whole(floor(point.y))};
}

Point corner_at(StagePoint point) {
    return (Point){whole(round(point.x)), whole(round(point.y))};
}

bool nudge_of(const StageInput *input, Point *by) {
    if (input->act != STAGE_KEY) return false;
    int32_t step = input->shift ? 8 : 1;
    by->x = step * (!strcmp(input->key, "right") - !strcmp(input->key, "left"));
    by->y = step * (!strcmp(input->key, "down") - !strcmp(input->key, "up"));
    return by->x || by->y;
}

static Rect on_canvas(const ImageEditor *image, Rect rect) {
    Point a = corner_at(stage_to_canvas(image->stage, (StagePoint){rect.x, rect.y}));
    Point b = corner_at(stage_to_canvas(image->stage, (StagePoint){rect.x + rect.w, rect.y + rect.h}));
    return (Rect){a.x, a.y, b.x - a.x, b.y - a.y};
}

void mark_box(const ImageEditor *image, Rect rect, uint32_t color, uint32_t fill) {
    if (!rect_is_empty(rect)) stage_box(image->stage, (gm_rect){rect.x, rect.y, rect.w, rect.h}, color, fill);
}

void mark_label(const ImageEditor *image, gm_handle canvas, Rect rect, const char *text, uint32_t color) {
    Rect area = on_canvas(image, rect);
    gm_text_desc desc;
    gm_text_info info;
    gm_text_desc_init(&desc, sizeof desc);
    desc.font_size = 11 * ui_scale(image->editor), desc.color = color | 0xFF000000U;
    desc.font = ui_font(image->editor);
    if (min32(area.w, area.h) < 3.5 * desc.font_size) return;
    if (gm_text_measure(image->engine, text, &desc, &info, sizeof info) != GM_OK || info.width + 6 > area.w)
        return;
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = SHADE;
    (void)gm_picture_rectangle(image->engine, canvas,
                               &(gm_rect){area.x + 1, area.y + 1, info.width + 6, info.height}, &pen);
    (void)gm_text_draw(image->engine, canvas, area.x + 4, area.y + 1, text, &desc);
}

void mark_frames(const ImageEditor *image, gm_handle canvas, const Rects *frames, bool numbered) {
    Rect sight = rect_of_size(image_picture_size(image, canvas));
    for (int32_t i = 0; i < frames->count; i++) {
        Rect area = on_canvas(image, frames->items[i]);
        char number[16];
        if (!rect_overlaps(area, sight) || max32(area.w, area.h) < 4) continue;
        mark_box(image, frames->items[i], numbered ? MARK_PLAIN : 0x50FFFFFFU, 0);
        (void)snprintf(number, sizeof number, "%d", i);
        if (numbered) mark_label(image, canvas, frames->items[i], number, MARK_PLAIN);
    }
}
