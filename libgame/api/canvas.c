/* What a host needs to draw a widget, and to speak for it. */
#include "ui/widgets/canvas.h"

#include <math.h>
#include <string.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "api/values.h"
#include "api/widget.h"

static CanvasWidget *as_canvas(gm_engine *engine, Widget *widget) {
    if (!widget || widget_is_canvas(widget)) return (CanvasWidget *)widget;
    error_set(&engine->error, ERROR_ARGUMENT, "<%s> is not drawn by the host", widget->kind->name);
    return NULL;
}

static bool get_picture(gm_engine *engine, gm_handle handle, gm_handle *result) {
    CanvasWidget *canvas = need_result(result, &engine->error)
                               ? as_canvas(engine, host_widget_need_settled(engine, handle))
                               : NULL;
    if (!canvas) return false;
    Desk *desk = canvas->widget.desk;
    desk_enter(desk);
    Picture *picture = widget_is_shown(&canvas->widget) ? canvas_picture(canvas) : NULL;
    return desk_leave(desk, &engine->error) &&
           (!picture || picture_hand_over(engine, picture_retain(picture), result));
}

gm_status gm_widget_get_picture(gm_engine *engine, gm_handle canvas, gm_handle *picture) {
    return API_CALL(engine, get_picture(engine, canvas, picture));
}

static bool repaint(gm_engine *engine, gm_handle handle, double seconds) {
    CanvasWidget *canvas = as_canvas(engine, host_widget_look_up(engine, handle));
    if (!canvas || !need_real(seconds, 0, MAX_SECONDS, "the time", &engine->error)) return false;
    canvas_repaint(canvas, canvas->widget.desk->now + llround(seconds * 1e9));
    return true;
}

gm_status gm_widget_repaint(gm_engine *engine, gm_handle canvas, double seconds) {
    return API_CALL(engine, repaint(engine, canvas, seconds));
}

static bool emit(gm_engine *engine, gm_handle handle, const char *name, const gm_value *given) {
    Widget *widget = host_widget_need(engine, handle);
    Value value = {0};
    if (!widget || !need_name(name, "the event's name", &engine->error) ||
        (given && !plain_value_from_host(engine, given, &value)))
        return false;
    Desk *desk = widget->desk;
    desk_enter(desk);
    widget_emit(widget, name, value);
    value_release(&value);
    return desk_leave(desk, &engine->error);
}

gm_status gm_widget_emit(gm_engine *engine, gm_handle widget, const char *name, const gm_value *value) {
    return API_CALL(engine, emit(engine, widget, name, value));
}

static bool list_color(uint32_t argb, Value *value, Error *error) {
    const Value parts[] = {value_whole(argb >> 16 & 255), value_whole(argb >> 8 & 255),
                           value_whole(argb & 255), value_whole(argb >> 24)};
    return value_list(parts, COUNT_OF(parts), value, error);
}

static bool read_style(const Widget *widget, const char *name, Value *value, Error *error) {
    NearName near = {.wanted = name};
    const Property *property = property_find(style_properties, name, &near);
    if (property && property->type != PROPERTY_INK)
        return property_get(property, &widget->style, value, error);
    if (property) {
        Ink ink;
        memcpy(&ink, (const char *)&widget->style + property->offset, sizeof ink);
        return list_color(ink.argb, value, error);
    }
    for (int32_t i = 0; swatch_names[i]; i++) {
        if (strcmp(swatch_names[i], name) == 0)
            return list_color(widget->theme->colors[SWATCH_BACKGROUND + i], value, error);
        near_name_offer(&near, swatch_names[i]);
    }
    return FAIL(error, ERROR_NOT_FOUND, "there is no style or colour \"%.60s\"%s", name,
                near_name_hint(&near));
}

/* One that is hidden has styles that may borrow from what has gone. */
static bool get_style(gm_engine *engine, gm_handle handle, const char *name, gm_value *result) {
    Error *error = &engine->error;
    Value value;
    if (!need_pointer(result, "the place for the value", error)) return false;
    *result = (gm_value){0};
    const Widget *widget =
        (engine->handles.pictures_only ? host_widget_look_up : host_widget_need_settled)(engine, handle);
    return widget && need_text(name, "the name", error) &&
           (widget_is_shown(widget) ||
            FAIL(error, ERROR_REFUSED, "a widget has its styles only while it is shown")) &&
           read_style(widget, name, &value, error) && plain_value_hand_over(engine, value, result);
}

gm_status gm_widget_get_style(gm_engine *engine, gm_handle widget, const char *name, gm_value *value) {
    return API_CALL(engine, get_style(engine, widget, name, value));
}
