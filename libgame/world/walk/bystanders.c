#include "world/walk/bystanders.h"

enum { CORNERS = 8, HALF_SIDE = 4143 /* Of an octagon round a disc of radius NUMBER_ONE. */ };

/* No walker's own body has this id. */
#define BYSTANDER_ID INT32_MAX

typedef struct Bystander {
    Box box;
    Vec at, corners[CORNERS];
} Bystander;

static void take_in(Bystanders *bystanders, Box box, bool first) {
    bystanders->box = first ? box : box_with(box_with(bystanders->box, box.low), box.high);
}

bool bystanders_add(Bystanders *bystanders, Vec at, Number radius) {
    if (!radius) return true;
    Number r = radius, s = r * HALF_SIDE / NUMBER_ONE;
    Bystander added = {box_grown(box_of(at, at), r),
                       at,
                       {{r, s}, {s, r}, {-s, r}, {-r, s}, {-r, -s}, {-s, -r}, {s, -r}, {r, -s}}};
    take_in(bystanders, added.box, !bystanders_any(bystanders));
    return ARRAY_PUSH(&bystanders->all, added);
}

bool bystanders_add_fixture(Bystanders *bystanders, Shape polygon, Vec offset) {
    Body body = {.id = BYSTANDER_ID, .polygon = polygon, .offset = offset};
    body.box = box_of(body_point(&body, 0), body_point(&body, 0));
    for (int32_t i = 1; i < polygon.count; i++) body.box = box_with(body.box, body_point(&body, i));
    take_in(bystanders, body.box, !bystanders_any(bystanders));
    return ARRAY_PUSH(&bystanders->fixtures, body);
}

void bystanders_clear(Bystanders *bystanders, bool fixtures) {
    *(fixtures ? &bystanders->fixtures.count : &bystanders->all.count) = 0;
    for (int32_t i = 0; i < bystanders->all.count; i++) take_in(bystanders, bystanders->all.items[i].box, !i);
    for (int32_t i = 0; i < bystanders->fixtures.count; i++)
        take_in(bystanders, bystanders->fixtures.items[i].box, !i);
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
    for (int32_t i = 0; i < bystanders->fixtures.count; i++) {
        const Body *body = &bystanders->fixtures.items[i];
        if (box_overlaps(body->box, box) && visit(context, body)) return true;
    }
    return false;
}
