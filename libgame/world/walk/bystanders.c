#include "world/walk/bystanders.h"

enum { CORNERS = 8, HALF_SIDE = 4143 /* Of an octagon round a disc of radius NUMBER_ONE. */ };

/* No walker's own body has this id. */
#define BYSTANDER_ID INT32_MAX

typedef struct Bystander {
    Box box;
    Vec at, corners[CORNERS];
} Bystander;

bool bystanders_add(Bystanders *bystanders, Vec at, Number radius) {
    if (!radius) return true;
    Number r = radius, s = r * HALF_SIDE / NUMBER_ONE;
    Bystander added = {box_grown(box_of(at, at), r),
                       at,
                       {{r, s}, {s, r}, {-s, r}, {-r, s}, {-r, -s}, {-s, -r}, {s, -r}, {r, -s}}};
    bystanders->box = box_with(box_with(bystanders->all.count ? bystanders->box : added.box, added.box.low),
                               added.box.high);
    return ARRAY_PUSH(&bystanders->all, added);
}

bool bystanders_visit(const Bystanders *bystanders, Box box, BodyVisitor *visit, void *context) {
    if (!box_overlaps(box, bystanders->box)) return false;
    for (int32_t i = 0; i < bystanders->all.count; i++) {
        Bystander *one = &bystanders->all.items[i];
        if (!box_overlaps(one->box, box)) continue;
        Body body = {
            .id = BYSTANDER_ID, .polygon = {one->corners, CORNERS}, .offset = one->at, .box = one->box};
        if (visit(context, &body)) return true;
    }
    return false;
}
