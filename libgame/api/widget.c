#include "api/widget.h"

#include <string.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "api/values.h"
#include "ui/build.h"

bool host_widget_handle(Widget *widget, gm_handle *handle) {
    HostWindow *window = host_window_of(widget);
    gm_engine *engine = window->engine;
    bool ok = widget->handle || !widget->parent ||
              handles_add(&engine->handles, widget->kind == &view_kind ? GM_HANDLE_VIEW : GM_HANDLE_WIDGET,
                          widget, (Ref){0}, &widget->handle, &engine->error);
    *handle = widget->parent ? widget->handle : window->handle;
    return ok;
}

static void hear(void *context, const WidgetEvent *happened) {
    HostWindow *window = context;
    gm_engine *engine = window->engine;
    Arena lists = {0};
    gm_event event = {.type = GM_EVENT_WIDGET, .name = happened->name, .listener = window->handle};
    if (host_widget_handle(happened->widget, &event.target) &&
        plain_value_to_host(engine, happened->value, &lists, &event.value))
        events_add(&engine->events, &event);
    else
        desk_fail(&window->window.desk, &engine->error);
    arena_free(&lists);
}

static void forget(void *context, Widget *widget) {
    HostWindow *window = context;
    handles_drop(&window->engine->handles, widget->handle);
    if (widget->kind == &view_kind) host_view_forget(window, widget);
}

static void warn(void *context, const char *message) {
    HostWindow *window = context;
    events_add(&window->engine->events,
               &(gm_event){.type = GM_EVENT_WARNING, .target = window->handle, .text = message});
}

DeskHost host_of_desk(HostWindow *window) {
    return (DeskHost){hear, forget, warn, window};
}

Widget *host_widget_need(gm_engine *engine, gm_handle handle) {
    const HandleEntry *entry = handles_need(&engine->handles, handle, ANY_WIDGET, &engine->error);
    if (!entry) return NULL;
    return handle_kind(handle) == GM_HANDLE_WINDOW ? ((HostWindow *)entry->owner)->window.desk.root
                                                   : entry->owner;
}

Widget *host_widget_look_up(gm_engine *engine, gm_handle handle) {
    bool barred = engine->handles.pictures_only;
    engine->handles.pictures_only = false;
    Widget *widget = host_widget_need(engine, handle);
    engine->handles.pictures_only = barred;
    return widget;
}

Widget *host_widget_need_holder(gm_engine *engine, gm_handle handle) {
    Widget *widget = host_widget_need(engine, handle);
    if (!widget || widget->kind->traits & WIDGET_HOLDS) return widget;
    error_set(&engine->error, ERROR_ARGUMENT, "<%s> holds no other widgets", widget->kind->name);
    return NULL;
}

bool host_widget_get(gm_engine *engine, gm_handle handle, const char *name, gm_value *result) {
    Error *error = &engine->error;
    Value value;
    if (!need_pointer(result, "the place for the value", error)) return false;
    *result = (gm_value){0};
    Widget *widget = host_widget_look_up(engine, handle);
    return widget && need_text(name, "the name", error) && widget_get(widget, name, &value, error) &&
           plain_value_hand_over(engine, value, result);
}

static bool set_property(gm_engine *engine, Widget *widget, const char *name, const gm_value *given) {
    Error *error = &engine->error;
    if (!need_text(name, "the name", error) || !need_pointer(given, "the value", error)) return false;
    if (given->type == GM_VALUE_HANDLE) {
        Picture *picture = engine_need(engine, given->handle, GM_HANDLE_PICTURE);
        return picture && widget_set_picture(widget, name, picture, error);
    }
    Value value;
    bool ok = plain_value_from_host(engine, given, &value) && widget_set(widget, name, value, error);
    value_release(&value);
    return ok;
}

bool host_widget_set(gm_engine *engine, gm_handle handle, const char *name, const gm_value *given) {
    Widget *widget = host_widget_need(engine, handle);
    if (!widget) return false;
    Desk *desk = widget->desk;
    desk_enter(desk);
    bool ok = set_property(engine, widget, name, given);
    return desk_leave(desk, &engine->error) && ok;
}

bool host_widget_find(gm_engine *engine, gm_handle handle, const char *name, gm_handle *found) {
    Error *error = &engine->error;
    Widget *widget = need_result(found, error) ? host_widget_need(engine, handle) : NULL;
    if (!widget || !need_text(name, "the name", error)) return false;
    widget = widget_find(widget, name);
    return widget ? host_widget_handle(widget, found)
                  : FAIL(error, ERROR_NOT_FOUND, "there is no widget named \"%.60s\"", name);
}

bool host_widget_contents(gm_engine *engine, gm_handle handle, const gm_handle **handles, int32_t *count) {
    Widget *widget = need_list_result((const void *)handles, count, &engine->error)
                         ? host_widget_need(engine, handle)
                         : NULL;
    if (!widget) return false;
    engine->contents.count = 0;
    EACH_WIDGET(child, widget) {
        gm_handle held;
        if (child->part) continue;
        if (!host_widget_handle(child, &held)) return false;
        if (!ARRAY_PUSH(&engine->contents, held)) return FAIL_MEMORY(&engine->error);
    }
    *handles = engine->contents.items;
    *count = engine->contents.count;
    return true;
}

/* Whoever made a part still points to it. */
bool host_widget_destroy(gm_engine *engine, Widget *widget) {
    for (const Widget *at = widget; at; at = at->parent)
        if (at->part)
            return FAIL(&engine->error, ERROR_REFUSED,
                        "that widget is a part of another, and goes only with it");
    widget_destroy(widget);
    return true;
}

/* Ends the making of a widget, which is destroyed unless all has gone well. */
static bool finish_making(gm_engine *engine, Desk *desk, Widget *widget, bool ok, gm_handle *result) {
    ok = ok && widget && !desk->failed && host_widget_handle(widget, result);
    if (!ok) widget_destroy(widget);
    return desk_leave(desk, &engine->error) && ok;
}

static bool create(gm_engine *engine, gm_handle handle, const char *name, const gm_param *properties,
                   int32_t count, gm_handle *result) {
    Error *error = &engine->error;
    Widget *parent = need_result(result, error) ? host_widget_need_holder(engine, handle) : NULL;
    if (!parent || !need_text(name, "the kind", error) ||
        !need_array(properties, count, "the properties", error))
        return false;
    const WidgetKind *kind = toolkit_kind(&engine->toolkit, name, error);
    if (!kind) return false;
    desk_enter(parent->desk);
    Widget *widget = widget_add(parent, kind);
    bool ok = widget != NULL;
    /* As in markup, the value comes after its limits. */
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = 0; ok && i < count; i++)
            if ((properties[i].name && widget_sets_late(properties[i].name)) == pass)
                ok = set_property(engine, widget, properties[i].name, &properties[i].value);
    return finish_making(engine, parent->desk, widget, ok, result);
}

gm_status gm_widget_create(gm_engine *engine, gm_handle parent, const char *kind, const gm_param *properties,
                           int32_t count, gm_handle *widget) {
    return API_CALL(engine, create(engine, parent, kind, properties, count, widget));
}

static bool build(gm_engine *engine, gm_handle handle, const char *source, bool is_path, gm_handle *result) {
    Error *error = &engine->error;
    Widget *parent = need_result(result, error) ? host_widget_need_holder(engine, handle) : NULL;
    if (!parent ||
        !(is_path ? need_pointer(source, "the path", error) : need_text(source, "the markup", error)))
        return false;
    Arena arena = {0};
    Faults faults = {0};
    Blueprint blueprint = {.toolkit = &engine->toolkit, .themes = &engine->toolkit.themes, .faults = &faults};
    const Element *root = is_path ? markup_read(NULL, &arena, source, (Place){0}, &faults)
                                  : markup_parse(&arena, source, "markup", &faults);
    if (root && element_is(root, "theme"))
        fault_error(&faults, root->place, "this is a theme, and not a widget");
    desk_enter(parent->desk);
    Widget *widget = root && !faults.errors ? build_widget(&blueprint, parent, root) : NULL;
    bool ok = engine_accept(engine, &faults);
    faults_free(&faults);
    arena_free(&arena);
    return finish_making(engine, parent->desk, widget, ok, result);
}

gm_status gm_widget_load(gm_engine *engine, gm_handle parent, const char *path, gm_handle *widget) {
    return API_CALL(engine, build(engine, parent, path, true, widget));
}

gm_status gm_widget_parse(gm_engine *engine, gm_handle parent, const char *markup, gm_handle *widget) {
    return API_CALL(engine, build(engine, parent, markup, false, widget));
}

static bool settle(gm_engine *engine, Desk *desk) {
    desk_enter(desk);
    desk_settle(desk);
    return desk_leave(desk, &engine->error);
}

Widget *host_widget_need_settled(gm_engine *engine, gm_handle handle) {
    const Widget *widget = host_widget_need(engine, handle);
    return widget && settle(engine, widget->desk) ? host_widget_need(engine, handle) : NULL;
}

static bool get_area(gm_engine *engine, gm_handle handle, gm_rect *area) {
    const Widget *widget = need_pointer(area, "the place for the area", &engine->error)
                               ? host_widget_need_settled(engine, handle)
                               : NULL;
    if (!widget) return false;
    *area = widget_is_shown(widget)
                ? (gm_rect){widget->area.x, widget->area.y, widget->area.w, widget->area.h}
                : (gm_rect){0};
    return true;
}

gm_status gm_widget_get_area(gm_engine *engine, gm_handle widget, gm_rect *area) {
    return API_CALL(engine, get_area(engine, widget, area));
}

static bool focus(gm_engine *engine, gm_handle handle) {
    Widget *widget = host_widget_need(engine, handle);
    if (!widget) return false;
    if (!widget_is_reachable(widget))
        return FAIL(&engine->error, ERROR_REFUSED, "the widget is hidden, disabled, or behind a modal one");
    Desk *desk = widget->desk;
    desk_enter(desk);
    desk_settle(desk);
    widget_focus(widget);
    return desk_leave(desk, &engine->error);
}

gm_status gm_widget_focus(gm_engine *engine, gm_handle widget) {
    return API_CALL(engine, focus(engine, widget));
}

static bool reveal(gm_engine *engine, gm_handle handle) {
    Widget *widget = host_widget_need_settled(engine, handle);
    if (!widget) return false;
    Desk *desk = widget->desk;
    desk_enter(desk);
    widget_reveal(widget);
    desk_settle(desk);
    return desk_leave(desk, &engine->error);
}

gm_status gm_widget_reveal(gm_engine *engine, gm_handle widget) {
    return API_CALL(engine, reveal(engine, widget));
}

static bool get_focus(gm_engine *engine, gm_handle handle, gm_handle *result) {
    HostWindow *window =
        need_result(result, &engine->error) ? engine_need(engine, handle, GM_HANDLE_WINDOW) : NULL;
    Desk *desk = window ? &window->window.desk : NULL;
    return desk && settle(engine, desk) && (!desk->focus || host_widget_handle(desk->focus, result));
}

gm_status gm_window_get_focus(gm_engine *engine, gm_handle window, gm_handle *widget) {
    return API_CALL(engine, get_focus(engine, window, widget));
}

static bool load_theme(gm_engine *engine, const char *path) {
    Toolkit *toolkit = &engine->toolkit;
    if (!need_pointer(path, "the path", &engine->error) || !toolkit_start(toolkit, &engine->error))
        return false;
    Arena arena = {0};
    Faults faults = {0};
    Themes read = {.outer = &toolkit->themes};
    const Element *root = markup_read(NULL, &arena, path, (Place){0}, &faults);
    if (root && !element_is(root, "theme"))
        fault_error(&faults, root->place, "the root of a theme's file is <theme>, not <%.60s>", root->tag);
    else if (root)
        (void)build_theme(&(Blueprint){.toolkit = toolkit, .themes = &read, .faults = &faults}, root);
    bool ok = engine_accept(engine, &faults) && read.all.count &&
              (ARRAY_PUSH(&toolkit->themes.all, read.all.items[0]) || FAIL_MEMORY(&engine->error));
    if (ok) read.all.count = 0;
    themes_free(&read);
    faults_free(&faults);
    arena_free(&arena);
    return ok;
}

gm_status gm_theme_load(gm_engine *engine, const char *path) {
    return API_CALL(engine, load_theme(engine, path));
}
