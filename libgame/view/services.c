/* What layers do with their game. */
#include <string.h>

#include "resource/figures.h"
#include "view/game_view.h"

GameView *view_of(const Widget *widget) {
    Widget *at = widget_owner(widget);
    while (at && at->kind != &view_kind) at = widget_owner(at);
    return (GameView *)at;
}

void view_mind_era(GameView *view) {
    Attention *attention = &view->attention;
    if (attention->era == view->session->tidings.era) return;
    attention->era = view->session->tidings.era;
    attention->in_hand = (Ref){0};
    attention->browsing = false;
}

/* What was clicked may have died since it was drawn. */
bool view_submit(GameView *view, const Command *command) {
    Error error;
    if (view->session->kind->submit(view->session, command, &error)) return true;
    if (error.kind != ERROR_HANDLE && error.kind != ERROR_REFUSED && error.kind != ERROR_LIMIT)
        desk_fail(view->widget.desk, &error);
    return false;
}

bool view_act(GameView *view, const char *name, Ref target, Value value) {
    Viewpoint now = view->session->kind->viewpoint(view->session);
    return view_submit(view, &(Command){.type = COMMAND_ACT,
                                        .name = name,
                                        .target = target.generation ? target : now.page,
                                        .other = now.player,
                                        .value = value});
}

/* Of those with no image, the smallest: it may lie within the others. */
static Ref area_at(const GameView *view, int32_t page_def, Point point) {
    const Session *session = view->session;
    Refs areas = {0};
    Ref found = {0};
    int64_t least = INT64_MAX;
    if (!session->kind->areas(session, page_def, (Rect){point.x, point.y, 1, 1}, &areas))
        desk_fail_memory(view->widget.desk);
    for (int32_t i = 0; i < areas.count; i++) {
        Rect bounds = session->kind->aspect(session, areas.items[i]).bounds;
        if ((int64_t)bounds.w * bounds.h < least)
            found = areas.items[i], least = (int64_t)bounds.w * bounds.h;
    }
    ARRAY_FREE(&areas);
    return found;
}

/* A small or thin item is picked up by any of its box, since a ring or a key is mostly holes. So it comes
 * before `behind`, which shows through them. */
static Ref small_item_at(const GameView *view, const DrawList *list, Point point, Ref behind) {
    enum { SMALL_SIDE = 32 };
    DrawSpan span = draw_list_objects_over(list, rect_at(point, (Size){1, 1}));
    for (int32_t i = span.end - 1; i >= span.first; i--) {
        const DrawItem *item = &list->items.items[i];
        if (behind.generation && ref_equal(item->object, behind)) break;
        if (rect_contains(item->bounds, point) && min32(item->bounds.w, item->bounds.h) <= SMALL_SIDE &&
            view->session->kind->offers(view->session, item->object).own & OFFER_TAKE)
            return item->object;
    }
    return behind;
}

Aim view_aim(const GameView *view) {
    Aim aim = {.front = game_view_front(view)};
    if (aim.front) aim.pointer = game_view_pointer(view, aim.front->outlook.camera);
    if (!aim.pointer.present) return aim;
    const DrawList *list = &aim.front->compositor.list;
    aim.object = small_item_at(view, list, aim.pointer.at, draw_list_pick(list, aim.pointer.at));
    /* Smoke or dust that is only there to be seen does not hide an area. */
    if (!aim.object.generation || !view->session->kind->offers(view->session, aim.object).all) {
        Ref area = area_at(view, aim.front->outlook.page_def, aim.pointer.at);
        if (area.generation) aim.object = area;
    }
    return aim;
}

Buffer *view_emptied(Buffer *buffer) {
    buffer_cut(buffer, 0);
    buffer->failed = false;
    return buffer;
}

/* It lasts until the next. */
static const char *translated(GameView *view, Value phrase) {
    view->host.translate(view->host.context, phrase, view_emptied(&view->words));
    if (view->words.failed) desk_fail_memory(view->widget.desk);
    return buffer_text(&view->words);
}

void view_put_text(GameView *view, Widget *widget, const char *property, Value phrase) {
    widget_put_text(widget, property, translated(view, phrase));
}

void view_put_words(GameView *view, Widget *widget, const char *property, const char *words,
                    const char *filling) {
    const char *start = translated(view, value_text(words)), *open = strchr(start, '{'),
               *close = open ? strchr(open, '}') : NULL;
    Buffer *text = view_emptied(&view->sentence);
    if (close) buffer_format(text, "%.*s%s", (int)(open - start), start, filling);
    buffer_add(text, close ? close + 1 : start);
    if (text->failed) desk_fail_memory(view->widget.desk);
    widget_put_text(widget, property, buffer_text(text));
}

Picture *view_picture(GameView *view, int32_t image, int32_t frame, int64_t *next_change) {
    Lease lease = {0};
    Likeness likeness;
    Canvas canvas;
    Error error;
    lease_begin(&lease, view->library, view->now.tick);
    Picture *picture =
        figure_likeness(&lease, &(Figure){.image = image, .frame = frame}, NULL, image, &likeness, &error)
            ? picture_blank(view->session->game->images.items[image].frame, view->painter->kernels, &canvas,
                            &error)
            : NULL;
    if (picture) {
        Point anchor = view->session->game->images.items[image].anchor;
        sprite_draw(likeness.sprite, &canvas,
                    (Point){likeness.corner.x + anchor.x, likeness.corner.y + anchor.y});
        picture_blank_done(picture);
    } else {
        desk_fail(view->widget.desk, &error);
    }
    if (next_change) *next_change = lease.next_change;
    lease_free(&lease);
    return picture;
}
