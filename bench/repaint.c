#include "repaint.h"

#include <string.h>

enum { BAND = 16 };

Painter painter_of(const Stage *stage) {
    Painter painter = {.stage = stage, .n_rows = stage->view_h + 2 * stage->tallest + 1};
    painter.visible = allocate(stage->n_objects, sizeof(int));
    painter.row_end = allocate(painter.n_rows + 1, sizeof(int));
    painter.order = allocate(stage->n_objects, sizeof(Object *));
    return painter;
}

static Box box_of(const Stage *stage, const Object *object) {
    return box_moved(stage->pictures[object->picture].box, object->x, object->y);
}

/* A stable counting sort on y. */
static void sort_visible(Painter *painter) {
    const Stage *stage = painter->stage;
    int count = 0, top = stage->view.top, *rows = painter->row_end;
    memset(rows, 0, (size_t)(painter->n_rows + 1) * sizeof(int));
    for (int i = 0; i < stage->n_objects; i++) {
        if (box_empty(box_within(box_of(stage, &stage->objects[i]), stage->view))) continue;
        painter->visible[count++] = i;
        rows[stage->objects[i].y - top + 1]++;
    }
    for (int row = 1; row <= painter->n_rows; row++) rows[row] += rows[row - 1];
    for (int i = 0; i < count; i++) {
        const Object *object = &stage->objects[painter->visible[i]];
        painter->order[rows[object->y - top]++] = object;
    }
}

/* A part of the page, and where its corner goes in the frame. */
typedef struct Clip {
    Box box;
    int x, y;
} Clip;

static void draw(const Stage *stage, const Object *object, const Clip *clip) {
    Box box = box_of(stage, object), part = box_within(box, clip->box);
    if (box_empty(part)) return;
    peer_draw(stage->pictures[object->picture].handle, box_moved(part, -box.left, -box.top),
              clip->x + part.left - clip->box.left, clip->y + part.top - clip->box.top);
}

static void draw_ground(const Stage *stage, const Clip *clip) {
    draw(stage, &(Object){0}, clip);
}

static void draw_foregrounds(const Stage *stage, const Clip *clip) {
    for (int i = 0; i < stage->n_foregrounds; i++) draw(stage, &stage->foregrounds[i], clip);
}

static void draw_all(const Painter *painter, Clip clip) {
    const Stage *stage = painter->stage;
    const int *rows = painter->row_end;
    draw_ground(stage, &clip);
    int end = rows[clip.box.bottom - stage->view.top + stage->tallest];
    for (int i = rows[clip.box.top - stage->view.top]; i < end; i++) draw(stage, painter->order[i], &clip);
    draw_foregrounds(stage, &clip);
}

void repaint_whole(Painter *painter) {
    sort_visible(painter);
    draw_all(painter, (Clip){.box = painter->stage->view});
}

void repaint_bands(Painter *painter) {
    const Stage *stage = painter->stage;
    const Clip whole = {.box = stage->view};
    sort_visible(painter);
    int next = 0;
    for (int y = 0; y < stage->view_h; y += BAND) {
        Box band = box_moved((Box){0, y, stage->view_w, y + BAND}, whole.box.left, whole.box.top);
        draw_ground(stage, &(Clip){box_within(band, whole.box), 0, y});
        int end = painter->row_end[y + BAND < stage->view_h ? y + BAND : painter->n_rows];
        while (next < end) draw(stage, painter->order[next++], &whole);
    }
    draw_foregrounds(stage, &whole);
}

/* Paints a part of the page, in up to four pieces where the ring wraps. */
static void mend(const Painter *painter, Box box) {
    int w = painter->stage->view_w, h = painter->stage->view_h;
    box = box_within(box, painter->stage->view);
    if (box_empty(box)) return;
    for (int top = box.top / h * h; top < box.bottom; top += h)
        for (int left = box.left / w * w; left < box.right; left += w) {
            Box piece = box_within(box, (Box){left, top, left + w, top + h});
            draw_all(painter, (Clip){piece, piece.left - left, piece.top - top});
        }
}

void repaint_rectangles(Painter *painter) {
    const Stage *stage = painter->stage;
    Box view = stage->view, kept = box_within(view, painter->shown);
    if (!stage->n_movers && memcmp(&kept, &view, sizeof view) == 0) return;
    painter->shown = view, painter->left = view.left % stage->view_w, painter->top = view.top % stage->view_h;
    sort_visible(painter);
    if (box_empty(kept)) {
        mend(painter, view);
        return;
    }
    mend(painter, (Box){view.left, view.top, view.right, kept.top});
    mend(painter, (Box){view.left, kept.bottom, view.right, view.bottom});
    mend(painter, (Box){view.left, kept.top, kept.left, kept.bottom});
    mend(painter, (Box){kept.right, kept.top, view.right, kept.bottom});
    for (int i = 0; i < stage->n_movers; i++) {
        const Object *mover = stage->movers[i];
        Box box = box_of(stage, mover);
        mend(painter, box_around(box, box_moved(box, -mover->dx, -mover->dy)));
    }
}
