#include "view/talk/targets.h"

#include "view/talk/talk.h"

bool target_in_sight(const GameView *view, Ref object, Target *target) {
    const Viewpoint *now = &view->now;
    if (!object.generation || now->page_def == NONE) return false;
    Aspect aspect = talk_aspect(view, object);
    *target = (Target){object, aspect.bounds};
    return ref_equal(aspect.page, now->closeup.generation ? now->closeup : now->page) &&
           rect_overlaps(aspect.bounds, game_view_camera(view).seen);
}

static int32_t middle_of(const Target *target) {
    return target->bounds.x + target->bounds.w / 2;
}

static bool is_worth_trying(const GameView *view, Ref object) {
    uint32_t offers = view->session->kind->offers(view->session, object).own;
    if (ref_equal(object, view->now.player))
        offers &= view->attention.in_hand.generation ? UINT32_MAX : ~(uint32_t)OFFER_ITEM;
    return view->attention.in_hand.generation ? offers : offers & ~(uint32_t)OFFER_NAME;
}

static void offer(const GameView *view, Ref object, Rect area, Targets *targets) {
    Target target;
    if (targets->count == MAX_TARGETS || !object.generation || !is_worth_trying(view, object) ||
        !target_in_sight(view, object, &target) || !rect_overlaps(target.bounds, area))
        return;
    int32_t place = targets->count++;
    for (; place && middle_of(&targets->items[place - 1]) > middle_of(&target); place--)
        targets->items[place] = targets->items[place - 1];
    targets->items[place] = target;
}

void targets_find(const GameView *view, const Rect *within, Targets *targets) {
    const ShownPage *front = game_view_front(view);
    targets->count = 0;
    if (!front) return;
    const DrawList *list = &front->compositor.list;
    Rect area = within ? *within : front->outlook.camera.seen;
    for (int32_t i = list->first_object; i < list->end_object; i++)
        if (rect_overlaps(list->items.items[i].bounds, area))
            offer(view, list->items.items[i].object, area, targets);
    for (int32_t i = 0; list->order.shapes && i < list->items.count; i++)
        if (list->items.items[i].traits & ITEM_SHAPE) offer(view, list->items.items[i].object, area, targets);
    Refs areas = {0};
    if (!view->session->kind->areas(view->session, front->outlook.page_def, area, &areas))
        desk_fail_memory(view->widget.desk);
    for (int32_t i = 0; i < areas.count; i++) offer(view, areas.items[i], area, targets);
    ARRAY_FREE(&areas);
}
