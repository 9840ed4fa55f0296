/* <icon> and <tool>. listeners.c turns a tool's release into its click. */
#include <math.h>

#include "tools/edit/shell/shell.h"

static gm_status measure(void *engine, gm_handle window, gm_handle widget, double room, double *width,
                         double *height) {
    (void)engine, (void)window, (void)widget, (void)room;
    *width = *height = ICON_POINTS;
    return GM_OK;
}

static void draw_rounded(gm_engine *engine, gm_handle picture, gm_picture_info size, double radius,
                         uint32_t color) {
    enum { STEPS = 4 };
    double points[4 * STEPS * 2], *point = points;
    for (int32_t corner = 0; corner < 4; corner++)
        for (int32_t i = 0; i < STEPS; i++) {
            double angle = (corner + i / (STEPS - 1.0)) * acos(0);
            *point++ = (corner == 0 || corner == 3 ? size.width - radius : radius) + radius * cos(angle);
            *point++ = (corner < 2 ? size.height - radius : radius) + radius * sin(angle);
        }
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = color;
    pen.smooth = 1;
    (void)gm_picture_polygon(engine, picture, points, 4 * STEPS, &pen);
}

static gm_status paint(void *engine, gm_handle window, gm_handle widget, gm_handle picture) {
    gm_picture_info size;
    gm_value scale, lit, icon;
    (void)window;
    gm_status status = gm_picture_get_info(engine, picture, &size, sizeof size);
    if (status == GM_OK) status = gm_get(engine, widget, "scale", &scale);
    if (status == GM_OK) status = gm_get(engine, widget, "value", &lit);
    if (status != GM_OK) return status;
    uint32_t color = style_color(engine, widget, lit.boolean ? "accent" : "color");
    if (lit.boolean) draw_rounded(engine, picture, size, 5 * scale.number, (color & 0xffffff) | 0x40000000);
    status = gm_get(engine, widget, "icon", &icon);
    if (status != GM_OK || icon.type != GM_VALUE_TEXT) return status;
    char *name = text_copy(icon.text);
    if (!name) return GM_ERROR_MEMORY;
    /* An icon that is given a size fills it, and a tool keeps a margin. */
    gm_value kind;
    bool is_tool = gm_get(engine, widget, "kind", &kind) == GM_OK && same(kind.text, "tool");
    double side = fmin(size.width, size.height);
    if (is_tool) side = fmin(side, round(ICON_POINTS * scale.number));
    icon_draw(engine, picture, name, floor((size.width - side) / 2), floor((size.height - side) / 2), side,
              color);
    free(name);
    return GM_OK;
}

gm_status icon_kinds_define(gm_engine *engine) {
    static const gm_param properties[] = {{"icon", {.type = GM_VALUE_TEXT, .text = ""}},
                                          {"value", {.type = GM_VALUE_BOOL}}};
    gm_widget_kind kind;
    gm_widget_kind_init(&kind, sizeof kind);
    kind.name = "icon";
    kind.properties = properties;
    kind.property_count = COUNT_OF(properties);
    kind.user = engine;
    kind.measure = measure;
    kind.paint = paint;
    gm_status status = gm_engine_define_widget(engine, &kind);
    kind.name = "tool";
    return status == GM_OK ? gm_engine_define_widget(engine, &kind) : status;
}
