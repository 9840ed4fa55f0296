/* A host's own kinds of widget. Each is a canvas, with a slot after its struct for each property. */
#include <math.h>
#include <string.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "api/values.h"
#include "api/widget.h"
#include "ui/widgets/canvas.h"

enum { MAX_OWN_PROPERTIES = 32, MAX_CANVAS_PROPERTIES = 8, LONGEST_NAME = 64 };

typedef struct HostWidgetKind {
    WidgetKind kind;
    CanvasArtist artist;
    gm_engine *engine;
    gm_widget_kind given; /* Only its functions and `user` last. */
    Arena names;
    Params defaults;
    Property properties[MAX_CANVAS_PROPERTIES + MAX_OWN_PROPERTIES + 1];
} HostWidgetKind;

typedef struct HostWidget {
    CanvasWidget canvas;
    Value slots[]; /* None of the types is larger. */
} HostWidget;

static const gm_widget_kind defaults = {0};

void gm_widget_kind_init(gm_widget_kind *kind, size_t size) {
    desc_init(kind, size, &defaults, sizeof defaults);
}

static const HostWidgetKind *kind_of(const CanvasWidget *canvas) {
    return (const HostWidgetKind *)canvas->widget.kind;
}

/* Gives the window, or 0 if the host is not to be called: a game's checker has a desk that is in none. */
static gm_handle begin_call(CanvasWidget *canvas, gm_handle *widget) {
    gm_engine *engine = kind_of(canvas)->engine;
    Desk *desk = canvas->widget.desk;
    for (int32_t i = 0; i < engine->windows.count; i++) {
        if (&engine->windows.items[i]->window.desk != desk) continue;
        if (!host_widget_handle(&canvas->widget, widget)) return desk_fail(desk, &engine->error), 0;
        engine->handles.pictures_only = true;
        return engine->windows.items[i]->handle;
    }
    return 0;
}

static void end_call(CanvasWidget *canvas, const char *job, gm_status status) {
    Error error;
    kind_of(canvas)->engine->handles.pictures_only = false;
    if (status == GM_OK) return;
    error_set(&error, ERROR_REFUSED, "the host failed to %s a <%s>, with the status %d", job,
              canvas->widget.kind->name, status);
    desk_fail(canvas->widget.desk, &error);
}

static Size measure(CanvasWidget *canvas, int32_t room) {
    const gm_widget_kind *given = &kind_of(canvas)->given;
    const Widget *widget = &canvas->widget;
    double width = 0, height = 0;
    gm_handle handle, window = begin_call(canvas, &handle);
    if (window)
        end_call(canvas, "measure",
                 given->measure(given->user, window, handle,
                                room == UNBOUNDED ? HUGE_VAL : room / widget->scale, &width, &height));
    return (Size){widget_pixels(widget, fmin(fmax(width, 0), MAX_WIDGET_SIDE)),
                  widget_pixels(widget, fmin(fmax(height, 0), MAX_WIDGET_SIDE))};
}

static void paint(CanvasWidget *canvas) {
    const HostWidgetKind *kind = kind_of(canvas);
    gm_handle handle, picture;
    if (!picture_hand_over(kind->engine, picture_retain(canvas->picture), &picture)) {
        desk_fail(canvas->widget.desk, &kind->engine->error);
        return;
    }
    gm_handle window = begin_call(canvas, &handle);
    if (window) end_call(canvas, "paint", kind->given.paint(kind->given.user, window, handle, picture));
    if (handles_find(&kind->engine->handles, picture)) (void)gm_destroy(kind->engine, picture);
}

static void start(Widget *widget) {
    CanvasWidget *canvas = (CanvasWidget *)widget;
    const HostWidgetKind *kind = kind_of(canvas);
    canvas_kind.start(widget);
    canvas->artist = &kind->artist;
    for (int32_t i = 0; i < kind->defaults.count; i++)
        widget_put(widget, kind->defaults.items[i].name, kind->defaults.items[i].value);
}

static bool take_name(HostWidgetKind *made, const char **name, const char *what, Error *error) {
    if (!need_name(*name, what, error)) return false;
    if (strpbrk(*name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") || (**name >= '0' && **name <= '9') ||
        strlen(*name) > LONGEST_NAME)
        return FAIL(error, ERROR_ARGUMENT,
                    "%s, \"%.60s\", must be in lower case, begin with no digit, and have at most %d bytes",
                    what, *name, LONGEST_NAME);
    return keep_text(&made->names, name, error);
}

static bool add_property(HostWidgetKind *made, const gm_param *given, int32_t slot) {
    static const PropertyType types[] = {[VALUE_TRUTH] = PROPERTY_FLAG,
                                         [VALUE_NUMBER] = PROPERTY_NUMBER,
                                         [VALUE_TEXT] = PROPERTY_TEXT,
                                         [VALUE_LIST] = PROPERTY_LIST};
    Error *error = &made->engine->error, none;
    const char *name = given->name;
    Value value;
    if (!take_name(made, &name, "a property's name", error)) return false;
    if (widget_property(&made->kind, name, &none) || strcmp(name, "kind") == 0)
        return FAIL(error, ERROR_ARGUMENT, "<%s> already has a property \"%s\"", made->kind.name, name);
    if (!plain_value_from_host(made->engine, &given->value, &value)) return false;
    Property *property = made->properties;
    while (property->name) property++;
    *property = (Property){name, types[value.type],
                           offsetof(HostWidget, slots) + (size_t)slot * sizeof(Value), ANY_AMOUNT};
    bool ok =
        value.type && fabs(number_to_double(value_as_number(value))) <= MAX_AMOUNT
            ? params_set(&made->defaults, name, value) || FAIL_MEMORY(error)
            : FAIL(error, ERROR_ARGUMENT,
                   "the default of \"%s\" must be a number within 1e14 of 0, a truth, text or a list", name);
    value_release(&value);
    return ok;
}

static bool fill_in(HostWidgetKind *made) {
    const gm_widget_kind *given = &made->given;
    Error *error = &made->engine->error, none;
    made->kind = canvas_kind;
    made->kind.name = given->name;
    if (!take_name(made, &made->kind.name, "the kind's name", error) ||
        !allow_text(given->takes, "takes", error) ||
        !need_array(given->properties, given->property_count, "the properties", error))
        return false;
    if (toolkit_kind(&made->engine->toolkit, given->name, &none) || strcmp(given->name, "theme") == 0 ||
        strcmp(given->name, "script") == 0 || strcmp(given->name, "view") == 0)
        return FAIL(error, ERROR_ARGUMENT, "<%s> already has a meaning", given->name);
    if (given->property_count > MAX_OWN_PROPERTIES)
        return FAIL(error, ERROR_LIMIT, "a kind of widget has at most %d properties of its own",
                    MAX_OWN_PROPERTIES);
    made->kind.size = sizeof(HostWidget) + (size_t)given->property_count * sizeof(Value);
    made->kind.traits =
        WIDGET_HOLDS | (given->focusable ? WIDGET_FOCUSES : 0U) | (given->measure ? 0U : WIDGET_STRETCHES);
    made->kind.properties = made->properties;
    made->kind.start = start;
    made->artist = (CanvasArtist){given->measure ? measure : NULL, given->paint ? paint : NULL};
    for (int32_t i = 0; i < MAX_CANVAS_PROPERTIES && canvas_kind.properties[i].name; i++)
        made->properties[i] = canvas_kind.properties[i];
    for (int32_t i = 0; i < given->property_count; i++)
        if (!add_property(made, &given->properties[i], i)) return false;
    return params_set(&made->defaults, "takes", value_text(given->takes)) || FAIL_MEMORY(error);
}

static void free_kind(HostWidgetKind *kind) {
    params_free(&kind->defaults);
    arena_free(&kind->names);
    free(kind);
}

static bool define(gm_engine *engine, const gm_widget_kind *given) {
    gm_widget_kind taken = defaults;
    if (!DESC_READ(&taken, given, &engine->error)) return false;
    HostWidgetKind *made = calloc(1, sizeof *made);
    if (!made) return FAIL_MEMORY(&engine->error);
    made->engine = engine;
    made->given = taken;
    bool ok =
        fill_in(made) && (ARRAY_PUSH(&engine->toolkit.kinds, &made->kind) || FAIL_MEMORY(&engine->error));
    if (!ok) free_kind(made);
    return ok;
}

gm_status gm_engine_define_widget(gm_engine *engine, const gm_widget_kind *kind) {
    return API_CALL(engine, define(engine, kind));
}

void host_widget_kinds_free(gm_engine *engine) {
    for (int32_t i = 0; i < engine->toolkit.kinds.count; i++)
        if (engine->toolkit.kinds.items[i]->start == start)
            free_kind((HostWidgetKind *)engine->toolkit.kinds.items[i]);
}
