#include "view/talk/icon.h"

#include "view/talk/talk.h"

bool icon_follow(Icon *icon, GameView *view, int32_t image, int32_t frame) {
    int64_t tick = view->now.tick;
    bool stale = icon->picture
                     ? icon->image != image || icon->frame != frame || tick >= icon->due || tick < icon->made
                     : image != NONE;
    if (stale) {
        icon_free(icon);
        *icon =
            (Icon){.image = image, .frame = frame, .made = tick, .smooth = view->scaling == SCALING_SMOOTH};
        if (image != NONE) icon->picture = view_picture(view, image, frame, &icon->due);
    }
    if (icon->picture) talk_wake_at(view, icon->due);
    return stale;
}

void icon_draw(const Icon *icon, Easel *easel, Rect area) {
    if (!icon->picture) return;
    Size own = icon->picture->size;
    int32_t times = icon->smooth ? 0 : min32(area.w / own.w, area.h / own.h);
    Size size = {own.w * times, own.h * times};
    if (!times)
        size = (Size){(int32_t)clamp64((int64_t)own.w * area.h / own.h, 1, area.w),
                      (int32_t)clamp64((int64_t)own.h * area.w / own.w, 1, area.h)};
    easel_picture(easel,
                  rect_at((Point){area.x + (area.w - size.w) / 2, area.y + (area.h - size.h) / 2}, size),
                  icon->picture, rect_of_size(own), !times);
}

void icon_free(Icon *icon) {
    picture_release(icon->picture);
    *icon = (Icon){0};
}

typedef struct IconWidget {
    Widget widget;
    Icon icon;
} IconWidget;

void icon_widget_follow(Widget *widget, int32_t image, int32_t frame) {
    if (!widget) return;
    if (icon_follow(&((IconWidget *)widget)->icon, view_of(widget), image, frame)) widget_redraw(widget);
    talk_show(widget, image != NONE);
}

static void paint(Widget *widget, Easel *easel) {
    icon_draw(&((IconWidget *)widget)->icon, easel, widget_inset(widget, &widget->style, widget->area));
}

static void finish(Widget *widget) {
    icon_free(&((IconWidget *)widget)->icon);
}

const WidgetKind icon_kind = {
    .name = "game_icon", .size = sizeof(IconWidget), .finish = finish, .paint = paint};
